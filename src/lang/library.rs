//! The names that the language has, and what to write in place of those of Python that it lacks.

pub struct Signature {
    /// A call of it, which shows every keyword that it has.
    pub usage: &'static str,
    /// The fewest and the most arguments without a keyword.
    pub arguments: (usize, usize),
}

impl Signature {
    pub fn name(&self) -> &'static str {
        self.usage.split('(').next().unwrap_or_default()
    }
}

const fn signature(usage: &'static str, fewest: usize, most: usize) -> Signature {
    Signature { usage, arguments: (fewest, most) }
}

const MANY: usize = usize::MAX;

pub const FUNCTIONS: &[Signature] = &[
    signature("range(start, stop, step)", 1, 3),
    signature("len(xs)", 1, 1),
    signature("sum(xs, start=0)", 1, 2),
    signature("min(xs, default=0)", 1, MANY),
    signature("max(xs, default=0)", 1, MANY),
    signature("abs(n)", 1, 1),
    signature("sorted(xs, reverse=False)", 1, 1),
    signature("reversed(xs)", 1, 1),
    signature("enumerate(xs, start=0)", 1, 2),
    signature("zip(xs, ys)", 1, MANY),
    signature("any(xs)", 1, 1),
    signature("all(xs)", 1, 1),
    signature("list(xs)", 0, 1),
    signature("tuple(xs)", 0, 1),
    signature("int(s, base=10)", 1, 2),
    signature("bool(x)", 1, 1),
    signature("str(n)", 1, 1),
    signature("ord(letter)", 1, 1),
    signature("chr(code)", 1, 1),
    signature("pow(a, b, modulus)", 2, 3),
    signature("divmod(a, b)", 2, 2),
    signature("next(generator, default)", 1, 2),
    signature("gcd(a, b)", 2, MANY),
    signature("isqrt(n)", 1, 1),
    signature("bisect_left(xs, x)", 2, 2),
    signature("bisect_right(xs, x)", 2, 2),
    signature("combinations(xs, size)", 2, 2),
    signature("product(xs, repeat=n)", 1, MANY),
    signature("divisors(n)", 1, 1),
    signature("factors(n)", 1, 1),
    signature("is_prime(n)", 1, 1),
    signature("digits(n, base=10)", 1, 2),
    signature("popcount(n)", 1, 1),
    signature("ctz(n)", 1, 1),
    signature("xor([a, b])", 1, 1),
    signature("mex([a, b])", 1, 1),
    signature("distinct(xs)", 1, 1),
    signature("parts([a, b])", 1, 1),
    signature("wins((a, b))", 1, 1),
    signature("draws((a, b))", 1, 1),
    signature("sg((a, b))", 1, 1),
];

/// Those of [`FUNCTIONS`] that give an iterable and no value.
pub const ITERATORS: &[&str] = &["range", "reversed", "enumerate", "zip", "combinations", "product"];

pub const METHODS: &[Signature] = &[
    signature("append(x)", 1, 1),
    signature("extend(xs)", 1, 1),
    signature("pop(index)", 0, 1),
    signature("remove(x)", 1, 1),
    signature("sort(reverse=False)", 0, 0),
    signature("copy()", 0, 0),
    signature("count(x)", 1, 1),
    signature("index(x)", 1, 1),
    signature("join(strings)", 1, 1),
    signature("startswith(part)", 1, 1),
    signature("endswith(part)", 1, 1),
    signature("bit_length()", 0, 0),
    signature("bit_count()", 0, 0),
];

pub fn find(signatures: &'static [Signature], name: &str) -> Option<&'static Signature> {
    signatures.iter().find(|signature| signature.name() == name)
}

pub fn names<'a>(signatures: &'static [Signature]) -> impl Iterator<Item = &'a str> {
    signatures.iter().map(|signature| signature.name())
}

/// Modules whose names can only be used in type hints.
pub const HINT_MODULES: &[&str] = &["typing", "collections.abc", "__future__"];

/// The names that can be imported from a module.
pub fn module_members(module: &str) -> Option<&'static [&'static str]> {
    match module {
        "math" => Some(&["gcd", "isqrt"]),
        "itertools" => Some(&["combinations", "product"]),
        "functools" => Some(&["cache", "lru_cache"]),
        "bisect" => Some(&["bisect_left", "bisect_right"]),
        _ => None,
    }
}

pub const NO_SETS: &str = "there are no sets; use a list: `x in xs` searches it, and `distinct(xs)` drops repeats";
pub const NO_DICTS: &str =
    "there are no dicts; to remember results, put `@cache` above a function, or else index a list by number";
pub const NO_SPREAD: &str =
    "`*` can only spread a named tuple over a function of this file; write the arguments out, or use a loop";
pub const NO_NONE: &str = "there is no `None`; use a value of the same type, such as -1, \"\" or []";

/// The whole message for a function or constant of Python that the language lacks.
pub fn missing_function(name: &str) -> Option<String> {
    let instead = match name {
        "set" | "frozenset" => return Some(NO_SETS.into()),
        "dict" | "defaultdict" => return Some(NO_DICTS.into()),
        "print" => "return what is to be printed from `def answer():`",
        "input" | "open" | "stdin" => "name the input's values with --layout, and use those names",
        "float" | "inf" => "there are only whole numbers: for infinity write `10**18`",
        "sqrt" => "write `isqrt(n)`, which rounds down",
        "floor" | "round" => "`a // b` rounds down",
        "ceil" => "`(a + b - 1) // b` rounds up",
        "log" | "log2" => "`n.bit_length() - 1` is the logarithm to base 2, rounded down",
        "lcm" => "write `a // gcd(a, b) * b`",
        "map" => "write `f(x) for x in xs`",
        "filter" => "write `x for x in xs if f(x)`",
        "reduce" => "write a loop, or `xor(xs)` for the xor of a list",
        "prod" | "factorial" | "comb" | "accumulate" => "write a loop",
        "permutations" => "write a generator that calls itself",
        "pairwise" => "write `zip(xs, xs[1:])`",
        "chain" => "join lists with `+`",
        "Counter" => "write `xs.count(x)`",
        "deque" => "use a list: `for v in queue:` also reaches what is appended on the way",
        "deepcopy" => "write `[row[:] for row in grid]`",
        "bin" => "`digits(n, 2)` gives the bits, and `popcount(n)` counts the ones",
        "bisect" => "write `bisect_right`",
        "true" => "write `True`",
        "false" => "write `False`",
        _ => return None,
    };
    Some(format!("there is no `{name}`; {instead}"))
}

/// The whole message for a method of Python that the language lacks.
pub fn missing_method(name: &str) -> Option<String> {
    let instead = match name {
        "add" | "discard" => return Some(NO_SETS.into()),
        "get" | "items" | "keys" | "values" | "setdefault" => return Some(NO_DICTS.into()),
        "insert" => "write `xs = xs[:i] + [x] + xs[i:]`",
        "reverse" => "write `xs = xs[::-1]`",
        "clear" => "write `xs = []`",
        "popleft" => "write `xs.pop(0)`",
        "find" => "write `s.index(part) if part in s else -1`",
        "replace" => "join slices: `s[:i] + new + s[i + 1:]`",
        "format" => "write an f-string: `f\"{a} {b}\"`",
        "split" | "strip" => "--layout splits the input into words and numbers",
        "isdigit" => "write `\"0\" <= c <= \"9\"`",
        "islower" => "write `\"a\" <= c <= \"z\"`",
        "isupper" => "write `\"A\" <= c <= \"Z\"`",
        "lower" | "upper" => "use `ord` and `chr`: a small letter is 32 after its capital",
        _ => return None,
    };
    Some(format!("there is no method `{name}`; {instead}"))
}
