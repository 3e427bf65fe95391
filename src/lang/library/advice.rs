//! What to write in place of the names of Python that the language lacks.

pub const NO_SETS: &str = "there are no sets; use a list: `x in xs` searches it, and `distinct(xs)` drops repeats";
pub const NO_DICTS: &str =
    "there are no dicts; to remember results, put `@cache` above a function, or else index a list by number";
pub const NO_KEYS: &str = "an index is one number, and there are no dicts; to remember results, put `@cache` above a \
                           function, or for a list of lists write `grid[i][j]`";
pub const NO_KEY_FUNCTION: &str = "there is no `key=`; compare tuples `(key, item)` instead";
pub const NO_SPREAD: &str =
    "`*` can only spread a named tuple over a function of this file; write the arguments out, or use a loop";
pub const NO_NONE: &str = "there is no `None`; use a value of the same type, such as -1, \"\" or []";

const NO_HEAP: &str = "keep the items in a list, and take out the least with `xs.remove(min(xs))`";

/// The whole message for a module that the language lacks.
pub fn missing_module(name: &str) -> String {
    let instead = match name {
        "sys" => "remove this line: a rule file needs no imports, as --layout reads the input and calls can go deep",
        "collections" => "to remember results, put `@cache` above a function; to count or to queue, use a list",
        "heapq" => NO_HEAP,
        "copy" => "write `xs[:]`, or `[row[:] for row in grid]`",
        _ => "do without its names: `grundy help language` lists those that there are, which need no import",
    };
    format!("there is no module `{name}`; {instead}")
}

/// The whole message for a function or constant of Python that the language lacks.
pub fn missing_function(name: &str) -> Option<String> {
    let instead = match name {
        "set" | "frozenset" => return Some(NO_SETS.into()),
        "dict" | "defaultdict" | "OrderedDict" => return Some(NO_DICTS.into()),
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
        "heappush" | "heappop" | "heapify" => NO_HEAP,
        "namedtuple" => "use a plain tuple",
        "setrecursionlimit" => "remove it, as calls can go millions deep",
        "deepcopy" => "write `[row[:] for row in grid]`",
        "bin" => "`digits(n, 2)` gives the bits, and `popcount(n)` counts the ones",
        "bisect" => "write `bisect_right`",
        "true" => "write `True`",
        "false" => "write `False`",
        _ => return None,
    };
    Some(format!("there is no `{name}`; {instead}"))
}

/// The whole message for a method of Python that the language lacks, or for such a function after its module's name.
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
        _ => return missing_function(name),
    };
    Some(format!("there is no method `{name}`; {instead}"))
}
