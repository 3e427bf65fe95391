//! Every built-in function and method: its name, its type, its code, its names in the exports and its line in the manual.

use super::code;
use super::row::Form::{Change, Iterator, Special};
use super::row::Gives::{Bool, Integer, Natural, Numbers, Str};
use super::row::Origin::{Module, Ours, Python, Solver};
use super::row::Takes::{Item, Number, NumberOr, Row, SortedList, Text};
use super::row::{Builtin, Operation};
use crate::lang::primitives::numbers::{fits, not_negative};
use crate::lang::primitives::text;

const MANY: usize = usize::MAX;

#[rustfmt::skip]
pub static FUNCTIONS: &[Builtin] = &[
    Builtin::new("range(start, stop, step)", Python, 1, 3, Iterator),
    Builtin::new("len(xs)", Python, 1, 1, Special),
    Builtin::new("sum(xs, start=0)", Python, 1, 2, Special).with_keyword("start"),
    Builtin::new("min(xs, default=0)", Python, 1, MANY, Special).with_keyword("default"),
    Builtin::new("max(xs, default=0)", Python, 1, MANY, Special).with_keyword("default"),
    Builtin::plain("abs(n)", Python, ABS),
    Builtin::new("sorted(xs, reverse=False)", Python, 1, 1, Special).with_keyword("reverse"),
    Builtin::new("reversed(xs)", Python, 1, 1, Iterator),
    Builtin::new("enumerate(xs, start=0)", Python, 1, 2, Iterator).with_keyword("start"),
    Builtin::new("zip(xs, ys)", Python, 1, MANY, Iterator),
    Builtin::new("any(xs)", Python, 1, 1, Special),
    Builtin::new("all(xs)", Python, 1, 1, Special),
    Builtin::new("list(xs)", Python, 0, 1, Special),
    Builtin::new("tuple(xs)", Python, 0, 1, Special),
    Builtin::new("int(s, base=10)", Python, 1, 2, Special).with_keyword("base"),
    Builtin::new("bool(x)", Python, 1, 1, Special),
    Builtin::new("str(n)", Python, 1, 1, Special),
    Builtin::plain("ord(letter)", Python, Operation::new("ord", &[Text], Natural, code::ord)),
    Builtin::plain("chr(code)", Python, Operation::new("chr", &[Number], Str, code::chr)),
    Builtin::new("pow(a, b, modulus)", Python, 2, 3, Special),
    Builtin::new("divmod(a, b)", Python, 2, 2, Special),
    Builtin::new("next(generator, default)", Python, 1, 2, Special),
    Builtin::new("gcd(a, b)", Module("math"), 2, MANY, Special),
    Builtin::plain("isqrt(n)", Module("math"),
        Operation::new("isqrt", &[Number], Natural, |_, _, words| {
            Ok(not_negative("the argument of isqrt()", words[0])?.isqrt() as i64)
        })),
    Builtin::plain("bisect_left(xs, x)", Module("bisect"),
        Operation::new("bisect_left", &[SortedList, Item], Natural, code::bisect::<false>)),
    Builtin::plain("bisect_right(xs, x)", Module("bisect"),
        Operation::new("bisect_right", &[SortedList, Item], Natural, code::bisect::<true>)),
    Builtin::new("combinations(xs, size)", Module("itertools"), 2, 2, Iterator),
    Builtin::new("product(xs, repeat=n)", Module("itertools"), 1, MANY, Iterator).with_keyword("repeat"),
    Builtin::plain("divisors(n)", Ours("the divisors, ascending; none for 0"),
        Operation::new("divisors", &[Number], Numbers, code::divisors)),
    Builtin::plain("factors(n)", Ours("the prime factors, ascending and with repeats; none for 0"),
        Operation::new("factors", &[Number], Numbers, code::factors)),
    Builtin::plain("is_prime(n)", Ours("a bool"), Operation::new("is_prime", &[Number], Bool, code::is_prime)),
    Builtin::plain("digits(n, base=10)", Ours("the digits, the highest first; `[0]` for 0"),
        Operation::new("digits", &[Number, NumberOr(10)], Numbers, code::digits)).with_keyword("base"),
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

pub static METHODS: &[Builtin] = &[
    Builtin::new("append(x)", Python, 1, 1, Change),
    Builtin::new("extend(xs)", Python, 1, 1, Change),
    Builtin::new("pop(index)", Python, 0, 1, Special),
    Builtin::new("remove(x)", Python, 1, 1, Change),
    Builtin::new("sort(reverse=False)", Python, 0, 0, Change).with_keyword("reverse"),
    Builtin::new("copy()", Python, 0, 0, Special),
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

const ABS: Operation = Operation {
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
