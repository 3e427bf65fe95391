//! The operations that formulas are made of. Each has one row: its name in a report, its Python text, and its code.
//!
//! `groups` and `grid/laws` list those that they try, and `guess` gives a cost to those that it tries.

use crate::math;
use Python::{Helper, Inline};

/// Larger numbers are not factored: a search does it too often to wait for Pollard's rho.
const LARGEST_FACTORED: u64 = 1 << 40;

/// How a rule file writes an operation on one number.
pub enum Python {
    /// An expression, where `{}` stands for the operand.
    Inline(&'static str),
    /// A function that the file must define: its name, and what it returns for `n`.
    Helper(&'static str, &'static str),
}

/// Makes an enum of a table's rows, and a method of each column. A `?` in the code means that there is no result.
macro_rules! operations {
    ($kind:ident($($operand:ident),+: $number:ty), $text:ty; $($row:ident: $name:expr, $python:expr, $code:expr;)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum $kind { $($row),+ }

        impl $kind {
            pub fn name(self) -> &'static str { match self { $(Self::$row => $name),+ } }

            pub fn python(self) -> $text { match self { $(Self::$row => $python),+ } }

            #[inline(always)]
            fn code(self, $($operand: $number),+) -> Option<$number> { Some(match self { $(Self::$row => $code),+ }) }
        }
    };
}

operations! {
    Unary(n: u64), Python;
    Abs: "the absolute value", Inline("abs({})"), n;
    Parity: "n mod 2", Helper("parity", "n % 2"), n % 2;
    Popcount: "the number of 1 bits", Inline("popcount({})"), n.count_ones().into();
    BitLength: "the number of bits", Inline("{}.bit_length()"), (u64::BITS - n.leading_zeros()).into();
    Halvings: "log2(n), rounded up", Helper("halvings", "max(n - 1, 0).bit_length()"),
        (u64::BITS - n.saturating_sub(1).leading_zeros()).into();
    ZeroBits: "the number of 0 bits", Helper("zero_bits", "n.bit_length() - popcount(n)"),
        (n.count_zeros() - n.leading_zeros()).into();
    TrailingZeros: "the number of trailing 0 bits", Inline("ctz({})"), (n.trailing_zeros() % u64::BITS).into();
    TrailingOnes: "the number of trailing 1 bits", Helper("trailing_ones", "ctz(n + 1)"), n.trailing_ones().into();
    BitRuns: "the number of runs of equal bits", Helper("bit_runs", "popcount(n ^ n >> 1)"),
        (n ^ n >> 1).count_ones().into();
    LowestBit: "the lowest set bit", Helper("lowest_bit", "n & -n"), n & n.wrapping_neg();
    OddPart: "n without its factors 2", Helper("odd_part", "n >> ctz(n)"), n >> (n.trailing_zeros() % u64::BITS);
    DigitSum: "the sum of the decimal digits", Inline("sum(digits({}))"), math::digit_sum(n);
    DigitCount: "the number of decimal digits", Inline("len(str({}))"), u64::from(n.max(1).ilog10()) + 1;
    DecimalZeros: "the number of trailing decimal zeros", Helper("decimal_zeros", "len(str(n)) - len(str(n).rstrip(\"0\"))"),
        (1..=n.max(1).ilog10()).filter(|&zeros| n % 10u64.pow(zeros) == 0).count() as u64 + u64::from(n == 0);

    SquareRoot: "the square root, rounded down", Inline("isqrt({})"), n.isqrt();
    IsSquare: "whether n is a square", Helper("is_square", "isqrt(n) ** 2 == n"), (n.isqrt().pow(2) == n).into();
    TriangularRoot: "the largest k with k(k+1)/2 <= n", Helper("triangular_root", "(isqrt(8 * n + 1) - 1) // 2"),
        ((signed_product(8, n)? + 1).isqrt() - 1) / 2;
    Golden: "n times the golden ratio, rounded down", Helper("golden", "(n + isqrt(5 * n * n)) // 2"),
        (n + signed_product(signed_product(5, n)?, n)?.isqrt()) / 2;

    IsPrime: "whether n is prime", Inline("is_prime({})"), (fold_primes(n, 0, |count, _, _| count + 1)? == 1).into();
    FactorCount: "the number of prime factors", Inline("len(factors({}))"), fold_primes(n, 0, |count, _, _| count + 1)?;
    OddFactorCount: "the number of odd prime factors", Helper("odd_factors", "len(factors(n)) - ctz(n)"),
        fold_primes(n, 0, |count, prime, _| count + prime % 2)?;
    DistinctFactorCount: "the number of different primes in n", Inline("len(distinct(factors({})))"),
        fold_primes(n, 0, |count, _, exponent| count + u64::from(exponent == 1))?;
    DivisorCount: "the number of divisors", Inline("len(divisors({}))"),
        fold_primes(n, n.min(1), |count, _, exponent| count / exponent * (exponent + 1))?;
    LeastFactor: "the least prime factor", Inline("min(factors({}), default=1)"),
        fold_primes(n, 1, |least, prime, _| if least == 1 { prime } else { least })?;
    GreatestFactor: "the largest prime factor", Inline("max(factors({}), default=1)"),
        fold_primes(n, 1, |_, prime, _| prime)?;
    // `{}` stands for a list of the primes, which the file must define too.
    PrimeCount: "how many primes are at most n", Helper("prime_count", "bisect_left({}, n + 1)"), math::prime_count(n)?;
}

// In both texts, `{}` stands for each operand in turn. A bool is 0 or 1.
operations! {
    Binary(a, b: i128), &'static str;
    Add: "{} + {}", "{} + {}", a + b;
    Subtract: "{} - {}", "{} - {}", a - b;
    Multiply: "{} * {}", "{} * {}", a.checked_mul(b)?;
    Divide: "{} // {}", "{} // {}", (b > 0).then(|| a.div_euclid(b))?;
    DivideUp: "{} / {}, rounded up", "-(-{} // {})", (b > 0).then(|| -(-a).div_euclid(b))?;
    Modulo: "{} mod {}", "{} % {}", (b > 0).then(|| a.rem_euclid(b))?;
    Min: "min({}, {})", "min({}, {})", a.min(b);
    Max: "max({}, {})", "max({}, {})", a.max(b);
    Gcd: "gcd({}, {})", "gcd({}, {})", math::gcd(a.unsigned_abs() as u64, b.unsigned_abs() as u64).into();
    Xor: "{} xor {}", "{} ^ {}", a ^ b;
    BitAnd: "{} & {}", "{} & {}", a & b;
    BitOr: "{} | {}", "{} | {}", a | b;
    Equal: "{} = {}", "{} == {}", (a == b).into();
    NotEqual: "{} != {}", "{} != {}", (a != b).into();
    Less: "{} < {}", "{} < {}", (a < b).into();
    AtMost: "{} <= {}", "{} <= {}", (a <= b).into();
    Greater: "{} > {}", "{} > {}", (a > b).into();
    AtLeast: "{} >= {}", "{} >= {}", (a >= b).into();
    And: "{} and {}", "{} and {}", a & b;
    Or: "{} or {}", "{} or {}", a | b;
}

impl Unary {
    /// The result, unless the rule language gives an error or `n` is too large. `N` has at most 64 bits.
    pub fn apply<N: Into<i128> + TryFrom<u64>>(self, n: N) -> Option<N> {
        let n = Some(n.into()).filter(|&n| n >= 0 || self == Unary::Abs)?;
        self.code(n.unsigned_abs() as u64)?.try_into().ok()
    }
}

impl Binary {
    /// The result, if it fits in `N`, which has at most 64 bits. Formulas divide only by positive numbers.
    #[inline(always)]
    pub fn apply<N: Into<i128> + TryFrom<i128>>(self, a: N, b: N) -> Option<N> {
        self.code(a.into(), b.into())?.try_into().ok()
    }

    pub fn gives_bool(self) -> bool {
        self.opposite().is_some() || matches!(self, Binary::And | Binary::Or)
    }

    /// For a comparison, the one that holds where it does not.
    pub fn opposite(self) -> Option<Binary> {
        use Binary::*;
        let pairs = [(Equal, NotEqual), (Less, AtLeast), (Greater, AtMost)];
        pairs.into_iter().flat_map(|(a, b)| [(a, b), (b, a)]).find(|pair| pair.0 == self).map(|pair| pair.1)
    }
}

/// A text of the tables, with an operand in place of each `{}`.
pub fn fill(text: &str, operands: &[&str]) -> String {
    text.split("{}").zip(operands.iter().chain(&[""])).flat_map(|(before, operand)| [before, operand]).collect()
}

/// `a * b`, if it fits in the signed 64 bits of the rule language.
fn signed_product(a: u64, b: u64) -> Option<u64> {
    a.checked_mul(b).filter(|&product| i64::try_from(product).is_ok())
}

/// Folds the ascending prime factors of `n`. `step` gets the result so far, a prime, and that prime's exponent so far.
fn fold_primes(n: u64, mut result: u64, step: impl Fn(u64, u64, u64) -> u64) -> Option<u64> {
    let (mut last, mut exponent) = (1, 0);
    (n <= LARGEST_FACTORED).then(|| {
        math::factor(n.max(1), |prime| {
            exponent = if prime == last { exponent + 1 } else { 1 };
            last = prime;
            result = step(result, prime, exponent);
        });
        result
    })
}
