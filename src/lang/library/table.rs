//! Every built-in function and method: its name, its type, its code, its names in the exports and its line in the manual.

use super::code;
use super::containers::*;
use super::row::Form::{ByKind, Iterator, Special, Written, WrittenIterator};
use super::row::Gives::{Bool, Integer, Natural, Numbers, Same, Str};
use super::row::Kind::{Counter, Deque, Dict, FrozenSet, List, Set};
use super::row::Origin::{Module, Ours, Python, Solver};
use super::row::Takes::{Item, Number, NumberOr, Row, SortedList, Text};
use super::row::Way::{self, Changes, Reads};
use super::row::{Builtin, Constant, Form, Kind, Operation};
use crate::lang::primitives::numbers::{fits, not_negative};
use crate::lang::primitives::text;

const MANY: usize = usize::MAX;

#[rustfmt::skip]
pub static FUNCTIONS: &[Builtin] = &[
    Builtin::new("range(start, stop, step)", Python, 1, 3, Iterator),
    Builtin::new("len(xs)", Python, 1, 1, Special),
    Builtin::new("sum(xs, start=0)", Python, 1, 2, Special),
    Builtin::new("min(xs, key=f, default=0)", Python, 1, MANY, Special),
    Builtin::new("max(xs, key=f, default=0)", Python, 1, MANY, Special),
    Builtin::plain("abs(n)", Python, ABS),
    Builtin::new("sorted(xs, key=f, reverse=False)", Python, 1, 1, Special),
    Builtin::new("reversed(xs)", Python, 1, 1, Iterator),
    Builtin::new("enumerate(xs, start=0)", Python, 1, 2, Iterator),
    Builtin::new("zip(xs, ys)", Python, 1, MANY, Iterator),
    Builtin::new("any(xs)", Python, 1, 1, Special),
    Builtin::new("all(xs)", Python, 1, 1, Special),
    Builtin::new("list(xs)", Python, 0, 1, Special),
    Builtin::new("tuple(xs)", Python, 0, 1, Special),
    Builtin::new("int(s, base=10)", Python, 1, 2, Special),
    Builtin::new("bool(x)", Python, 1, 1, Special),
    Builtin::new("str(n)", Python, 1, 1, Special),
    Builtin::plain("ord(letter)", Python, Operation::new("ord", &[Text], Natural, code::ord)),
    Builtin::plain("chr(code)", Python, Operation::new("chr", &[Number], Str, code::chr)),
    Builtin::new("pow(a, b, modulus)", Python, 2, 3, Special),
    Builtin::new("divmod(a, b)", Python, 2, 2, Special),
    Builtin::new("next(generator, default)", Python, 1, 2, Special),
    Builtin::new("set(xs)", Python, 0, 1, Special),
    Builtin::new("frozenset(xs)", Python, 0, 1, Special),
    Builtin::new("dict(pairs)", Python, 0, 1, Special),
    Builtin::new("float(\"inf\")", Python, 1, 1, Special),
    Builtin::new("format(n, spec)", Python, 2, 2, Special),
    Builtin::new("bin(n)", Python, 1, 1, Written),
    Builtin::new("map(f, xs)", Python, 2, 3, WrittenIterator),
    Builtin::new("filter(f, xs)", Python, 2, 2, WrittenIterator),
    Builtin::new("iter(xs)", Python, 1, 1, WrittenIterator),
    Builtin::new("defaultdict(int, entries)", Module("collections"), 1, 2, Special),
    Builtin::new("Counter(xs)", Module("collections"), 0, 1, Special),
    Builtin::new("deque(xs)", Module("collections"), 0, 1, Special),
    Builtin::new("deepcopy(xs)", Module("copy"), 1, 1, Special),
    Builtin::new("reduce(f, xs, first)", Module("functools"), 2, 3, Written),
    Builtin::new("heappush(heap, x)", Module("heapq"), 2, 2, Written),
    Builtin::new("heappop(heap)", Module("heapq"), 1, 1, Written),
    Builtin::new("heappushpop(heap, x)", Module("heapq"), 2, 2, Written),
    Builtin::new("heapreplace(heap, x)", Module("heapq"), 2, 2, Written),
    Builtin::new("heapify(xs)", Module("heapq"), 1, 1, Written),
    Builtin::new("nsmallest(n, xs)", Module("heapq"), 2, 2, Written),
    Builtin::new("nlargest(n, xs)", Module("heapq"), 2, 2, Written),
    Builtin::new("add(a, b)", Module("operator"), 2, 2, Written),
    Builtin::new("mul(a, b)", Module("operator"), 2, 2, Written),
    Builtin::new("and_(a, b)", Module("operator"), 2, 2, Written),
    Builtin::new("or_(a, b)", Module("operator"), 2, 2, Written),
    Builtin::new("setrecursionlimit(n)", Module("sys"), 1, 1, Special),
    Builtin::new("lcm(a, b)", Module("math"), 2, 2, Written),
    Builtin::new("prod(xs)", Module("math"), 1, 1, Written),
    Builtin::new("factorial(n)", Module("math"), 1, 1, Written),
    Builtin::new("comb(n, k)", Module("math"), 2, 2, Written),
    Builtin::new("isinf(x)", Module("math"), 1, 1, Written),
    Builtin::new("gcd(a, b)", Module("math"), 2, MANY, Special),
    Builtin::plain("isqrt(n)", Module("math"),
        Operation::new("isqrt", &[Number], Natural, |_, _, words| {
            Ok(not_negative("the argument of isqrt()", words[0])?.isqrt() as i64)
        })),
    Builtin::plain("bisect_left(xs, x)", Module("bisect"),
        Operation::new("bisect_left", &[SortedList, Item], Natural, code::bisect::<false>)),
    Builtin::plain("bisect_right(xs, x)", Module("bisect"),
        Operation::new("bisect_right", &[SortedList, Item], Natural, code::bisect::<true>)),
    Builtin::new("bisect(xs, x)", Module("bisect"), 2, 2, Written),
    Builtin::new("insort(xs, x)", Module("bisect"), 2, 2, Written),
    Builtin::new("accumulate(xs, func=f, initial=0)", Module("itertools"), 1, 2, WrittenIterator),
    Builtin::new("chain(xs, ys)", Module("itertools"), 2, 3, WrittenIterator),
    Builtin::new("count(start=0, step=1)", Module("itertools"), 0, 2, WrittenIterator),
    Builtin::new("groupby(xs, key=f)", Module("itertools"), 1, 2, Iterator),
    Builtin::new("pairwise(xs)", Module("itertools"), 1, 1, WrittenIterator),
    Builtin::new("permutations(xs, r=2)", Module("itertools"), 1, 2, WrittenIterator),
    Builtin::new("combinations_with_replacement(xs, size)", Module("itertools"), 2, 2, WrittenIterator),
    Builtin::new("combinations(xs, size)", Module("itertools"), 2, 2, Iterator),
    Builtin::new("product(xs, repeat=n)", Module("itertools"), 1, MANY, Iterator),
    Builtin::plain("divisors(n)", Ours("the divisors, ascending; none for 0"),
        Operation::new("divisors", &[Number], Numbers, code::divisors)),
    Builtin::plain("factors(n)", Ours("the prime factors, ascending and with repeats; none for 0"),
        Operation::new("factors", &[Number], Numbers, code::factors)),
    Builtin::plain("is_prime(n)", Ours("a bool"), Operation::new("is_prime", &[Number], Bool, code::is_prime)),
    Builtin::plain("digits(n, base=10)", Ours("the digits, the highest first; `[0]` for 0"),
        Operation::new("digits", &[Number, NumberOr(10)], Numbers, code::digits)),
    Builtin::plain("popcount(n)", Ours("the number of one bits"),
        Operation::new("popcount", &[Number], Natural, |_, _, words| {
            Ok(not_negative("the argument of popcount()", words[0])?.count_ones().into())
        })),
    Builtin::plain("ctz(n)", Ours("the number of zero bits at the low end, which is 0 for 0"),
        Operation::new("ctz", &[Number], Natural, |_, _, words| {
            Ok((not_negative("the argument of ctz()", words[0])?.trailing_zeros() % u64::BITS).into())
        })),
    Builtin::new("xor([a, b])", Ours("the xor of the numbers"), 1, 1, Special),
    Builtin::new("mex([a, b])", Ours("the least number from 0 up that is not among the numbers"), 1, 1, Special),
    Builtin::new("distinct(xs)", Ours("the items, ascending and without repeats"), 1, 1, Special),
    Builtin::new("parts([a, b])", Solver, 1, 1, Special),
    Builtin::new("wins((a, b))", Solver, 1, 1, Special),
    Builtin::new("draws((a, b))", Solver, 1, 1, Special),
    Builtin::new("sg((a, b))", Solver, 1, 1, Special),
];

/// Each with its module.
pub static CONSTANTS: &[(&str, &str, Constant)] = &[
    ("math", "inf", Constant::Infinity),
    ("sys", "maxsize", Constant::Number(i64::MAX)),
    ("string", "ascii_lowercase", Constant::Text("abcdefghijklmnopqrstuvwxyz")),
    ("string", "ascii_uppercase", Constant::Text("ABCDEFGHIJKLMNOPQRSTUVWXYZ")),
    ("string", "ascii_letters", Constant::Text("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ")),
    ("string", "digits", Constant::Text("0123456789")),
];

const SETS: &[Kind] = &[Set, FrozenSet];
const DICTS: &[Kind] = &[Dict, Counter];

const fn method(usage: &'static str, fewest: usize, most: usize, form: Form) -> Builtin {
    Builtin::new(usage, Python, fewest, most, form)
}

#[rustfmt::skip]
pub static METHODS: &[Builtin] = &[
    method("append(x)", 1, 1, ByKind(&[(&[List], Way::Special), (&[Deque], Changes(&PUSH_BACK))])),
    method("extend(xs)", 1, 1, ByKind(&[(&[List], Way::Special), (&[Deque], Way::Written("extend"))])),
    method("pop(index)", 0, 2, ByKind(&[
        (&[List], Way::Special), (&[Set], Changes(&POP_LEAST)), (&[Deque], Changes(&POP_BACK)), (DICTS, Changes(&POP_KEY)),
    ])),
    method("remove(x)", 1, 1, ByKind(&[(&[List], Way::Special), (&[Set], Changes(&REMOVE))])),
    method("sort(key=f, reverse=False)", 0, 0, ByKind(&[(&[List], Way::Special)])),
    method("insert(index, x)", 2, 2, ByKind(&[(&[List], Changes(&INSERT))])),
    method("reverse()", 0, 0, ByKind(&[(&[List], Changes(&REVERSE))])),
    method("clear()", 0, 0, ByKind(&[
        (&[List], Changes(&CLEAR_LIST)), (&[Set], Changes(&CLEAR_SET)), (&[Deque], Changes(&CLEAR_DEQUE)),
        (DICTS, Changes(&CLEAR_DICT)),
    ])),
    method("copy()", 0, 0, ByKind(&[(&[List, Set, FrozenSet, Deque, Dict, Counter], Way::Special)])),
    method("add(x)", 1, 1, ByKind(&[(&[Set], Changes(&ADD))])),
    method("discard(x)", 1, 1, ByKind(&[(&[Set], Changes(&DISCARD))])),
    method("update(xs)", 1, 1, ByKind(&[
        (&[Set], Changes(&ADD_ALL)), (&[Dict], Way::Written("update")), (&[Counter], Way::Written("add_counts")),
    ])),
    method("difference_update(xs)", 1, 1, ByKind(&[(&[Set], Changes(&DISCARD_ALL))])),
    method("intersection_update(xs)", 1, 1, ByKind(&[(&[Set], Changes(&KEEP_COMMON))])),
    method("symmetric_difference_update(xs)", 1, 1, ByKind(&[(&[Set], Changes(&TOGGLE_ALL))])),
    method("union(xs)", 1, 1, ByKind(&[(SETS, Reads(&UNION))])),
    method("difference(xs)", 1, 1, ByKind(&[(SETS, Reads(&DIFFERENCE))])),
    method("intersection(xs)", 1, 1, ByKind(&[(SETS, Reads(&INTERSECTION))])),
    method("symmetric_difference(xs)", 1, 1, ByKind(&[(SETS, Reads(&SYMMETRIC_DIFFERENCE))])),
    method("issubset(xs)", 1, 1, ByKind(&[(SETS, Reads(&IS_SUBSET))])),
    method("issuperset(xs)", 1, 1, ByKind(&[(SETS, Reads(&IS_SUPERSET))])),
    method("isdisjoint(xs)", 1, 1, ByKind(&[(SETS, Reads(&IS_DISJOINT))])),
    method("appendleft(x)", 1, 1, ByKind(&[(&[Deque], Changes(&PUSH_FRONT))])),
    method("popleft()", 0, 0, ByKind(&[(&[Deque], Changes(&POP_FRONT))])),
    method("extendleft(xs)", 1, 1, ByKind(&[(&[Deque], Way::Written("extendleft"))])),
    method("rotate(steps)", 0, 1, ByKind(&[(&[Deque], Way::Written("rotate"))])),
    method("get(key, default)", 1, 2, ByKind(&[(DICTS, Way::Written("get"))])),
    method("setdefault(key, default)", 2, 2, ByKind(&[(DICTS, Way::Written("setdefault"))])),
    method("most_common(n)", 0, 1, ByKind(&[(&[Counter], Way::Written("most_common"))])),
    method("subtract(xs)", 1, 1, ByKind(&[(&[Counter], Way::Written("subtract"))])),
    method("elements()", 0, 0, WrittenIterator),
    method("keys()", 0, 0, Iterator),
    method("values()", 0, 0, Iterator),
    method("items()", 0, 0, Iterator),
    method("cache_clear()", 0, 0, Special),
    method("split(sep, most)", 0, 2, Written),
    method("replace(old, new, most)", 2, 3, Written),
    method("find(part, start)", 1, 2, Written),
    method("rfind(part)", 1, 1, Written),
    method("strip(letters)", 0, 1, Written),
    method("lstrip(letters)", 0, 1, Written),
    method("rstrip(letters)", 0, 1, Written),
    method("upper()", 0, 0, Written),
    method("lower()", 0, 0, Written),
    method("isdigit()", 0, 0, Written),
    method("isalpha()", 0, 0, Written),
    method("isalnum()", 0, 0, Written),
    method("isspace()", 0, 0, Written),
    method("islower()", 0, 0, Written),
    method("isupper()", 0, 0, Written),
    method("ljust(width, fill)", 1, 2, Written),
    method("rjust(width, fill)", 1, 2, Written),
    method("zfill(width)", 1, 1, Written),
    Builtin::new("count(x)", Python, 1, 1, Special),
    Builtin::new("index(x)", Python, 1, 1, Special),
    Builtin::new("join(strings)", Python, 1, 1, Special),
    Builtin::plain_method("startswith(part)", Operation::new("starts_with", &[Text, Text], Bool, code::starts_with)),
    Builtin::plain_method("endswith(part)", Operation::new("ends_with", &[Text, Text], Bool, code::ends_with)),
    Builtin::plain_method(
        "bit_length()",
        Operation::new("bit_length", &[Number], Natural, |_, _, words| {
            Ok((u64::BITS - words[0].unsigned_abs().leading_zeros()).into())
        }),
    ),
    Builtin::plain_method("bit_count()", BIT_COUNT),
];

pub const ABS: Operation = Operation {
    takes: &[Number],
    gives: Natural,
    run: |_, _, words| fits(words[0].checked_abs()),
    cpp: "std::llabs",
    rust: "i64::abs",
};

// The checker picks among the rest by the number or the types of a call's arguments.

/// More arguments nest.
pub const GCD: Operation = Operation::new("gcd", &[Number, Number], Natural, code::gcd);
/// `pow(base, exponent, modulus)`
pub const POW_MOD: Operation = Operation::new("pow_mod", &[Number, Number, Number], Integer, code::pow_mod);
/// `int(string, base)`
pub const PARSE_INT: Operation = Operation::new("parse_int", &[Text, Number], Integer, code::parse_int);
/// Also `bin(n).count("1")`.
pub const BIT_COUNT: Operation =
    Operation::new("popcount", &[Number], Natural, |_, _, words| Ok(words[0].unsigned_abs().count_ones().into()));
pub const COUNT: Operation = Operation::new("count_of", &[Row, Item], Natural, |heap, shape, words| {
    Ok(heap.matches(shape, words)?.count() as i64)
});
pub const INDEX_OF: Operation = Operation::new("index_of", &[Row, Item], Natural, code::index_of);
pub const COUNT_SUBSTRING: Operation =
    Operation::new("count_substring", &[Text, Text], Natural, |heap, _, words| text::count(heap, words[0], words[1]));
pub const INDEX_OF_SUBSTRING: Operation =
    Operation::new("index_of_substring", &[Text, Text], Natural, code::index_of_substring);
/// `part in string`, with the string first.
pub const HAS_SUBSTRING: Operation = Operation::new("has_substring", &[Text, Text], Bool, |heap, _, words| {
    Ok(text::find(heap, words[0], words[1], 0)?.is_some().into())
});
/// `a + b`, where either may be `inf` or `-inf`. So are the next two.
pub const ADD_EXTENDED: Operation =
    Operation::new("inf_add", &[Number, Number], Integer, |_, _, words| code::add_extended(words[0], words[1]));
pub const SUBTRACT_EXTENDED: Operation =
    Operation::new("inf_subtract", &[Number, Number], Integer, |_, _, words| code::add_extended(words[0], -words[1]));
pub const MULTIPLY_EXTENDED: Operation =
    Operation::new("inf_multiply", &[Number, Number], Integer, code::multiply_extended);
/// The name of an operation that only tests its argument, and that a submission leaves out.
pub const LEFT_OUT: &str = "checked";
/// The list itself, unless one list is in it twice: Python's `deepcopy` would keep that.
pub const APART: Operation = Operation::new(LEFT_OUT, &[Row], Same, code::apart);
/// The number itself, where `inf` is an error.
pub const FINITE: Operation = Operation::new(LEFT_OUT, &[Number], Integer, code::finite);
