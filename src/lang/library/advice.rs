//! What to write in place of the names of Python that the language lacks.

/// The whole message for a module that the language lacks.
pub fn missing_module(name: &str) -> String {
    let instead = match name {
        "threading" | "resource" => "remove it, as calls can go millions deep",
        _ => "do without its names: `grundy help language` lists those that there are, which need no import",
    };
    format!("there is no module `{name}`; {instead}")
}

/// The whole message for a function or constant of Python that the language lacks.
pub fn missing_function(name: &str) -> Option<String> {
    let instead = match name {
        "OrderedDict" => "a plain dict keeps the order of insertion",
        "print" | "stdout" => "return what is to be printed from `def answer():`",
        "input" | "open" | "stdin" => "name the input's values with --layout, and use those names",
        "__name__" => "`grundy` reads the input and calls `answer()`, so remove this `if`",
        "sqrt" => "write `isqrt(n)`, which rounds down",
        "floor" | "round" => "`a // b` rounds down",
        "ceil" => "`(a + b - 1) // b` rounds up",
        "log" | "log2" => "`n.bit_length() - 1` is the logarithm to base 2, rounded down",
        "namedtuple" => "use a plain tuple",
        "copy" => "write `xs.copy()`",
        "itemgetter" => "write `lambda item: item[0]`",
        "cmp_to_key" => "give `key=` a function of one item, which may return a tuple",
        "islice" => "write `x for _, x in zip(range(n), xs)`",
        "isinstance" | "type" => "a name has one type, or else it is `None`",
        "true" => "write `True`",
        "false" => "write `False`",
        _ => return None,
    };
    Some(format!("there is no `{name}`; {instead}"))
}

/// The whole message for a method of Python that the language lacks, or for such a function after its module's name.
pub fn missing_method(name: &str) -> Option<String> {
    let instead = match name {
        "format" => "write an f-string: `f\"{a} {b}\"`",
        "popitem" => "take a key with `list(d)[-1]`, and `pop` that",
        "fromkeys" => "write `{key: value for key in keys}`",
        "from_iterable" => "write `x for row in rows for x in row`",
        "translate" | "maketrans" => "write `\"\".join(new[c] for c in s)`, with a dict",
        _ => return missing_function(name),
    };
    Some(format!("there is no method `{name}`; {instead}"))
}
