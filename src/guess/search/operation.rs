//! The operations on numbers that terms are made of.
//!
//! Each has a cost, which is about the number of bits that it takes to say it. The search tries cheap terms first, so
//! the costs decide both what is found in time and which of two equal terms is printed: the one that a person would use.

use std::sync::LazyLock;

/// The largest number for which a formula may list all the primes.
pub const PRIME_TABLE_LIMIT: f64 = 1e7;

/// Numbers below this are factored by a table.
const SIEVE_SIZE: usize = 1 << 20;

/// The search does not factor numbers above this: trial division would be too slow.
const LARGEST_FACTORED: i64 = 1 << 40;

/// An operation on one number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Unary {
    Abs,
    Popcount,
    TrailingZeros,
    BitLength,
    LowestBit,
    OddPart,
    SquareRoot,
    /// The largest k with k(k+1)/2 <= n.
    TriangularRoot,
    /// ⌊nφ⌋.
    Golden,
    FactorCount,
    DistinctFactorCount,
    LeastFactor,
    GreatestFactor,
    DivisorCount,
    /// How many primes are at most n.
    PrimeCount,
    DigitSum,
    IsPrime,
    IsSquare,
}

impl Unary {
    /// Those that give a number, with their costs.
    pub const COSTS: [(Unary, usize); 16] = [
        (Unary::Abs, 2),
        (Unary::FactorCount, 5),
        (Unary::Popcount, 5),
        (Unary::TrailingZeros, 4),
        (Unary::BitLength, 5),
        (Unary::LowestBit, 6),
        (Unary::OddPart, 6),
        (Unary::SquareRoot, 6),
        (Unary::LeastFactor, 5),
        (Unary::Golden, 5),
        (Unary::TriangularRoot, 7),
        (Unary::DistinctFactorCount, 7),
        (Unary::GreatestFactor, 7),
        (Unary::DivisorCount, 7),
        (Unary::DigitSum, 7),
        (Unary::PrimeCount, 6),
    ];

    /// The result, or `None` where the rule language gives an error or the number is too large for us.
    pub fn apply(self, n: i64) -> Option<i64> {
        if n < 0 {
            return if self == Unary::Abs { n.checked_abs() } else { None };
        }
        let trailing_zeros = if n == 0 { 0 } else { n.trailing_zeros() };
        Some(match self {
            Unary::Abs => n,
            Unary::Popcount => n.count_ones().into(),
            Unary::TrailingZeros => trailing_zeros.into(),
            Unary::BitLength => (i64::BITS - n.leading_zeros()).into(),
            Unary::LowestBit => n & -n,
            Unary::OddPart => n >> trailing_zeros,
            Unary::SquareRoot => n.isqrt(),
            Unary::TriangularRoot => ((n.checked_mul(8)? + 1).isqrt() - 1) / 2,
            Unary::Golden => (n + n.checked_mul(n)?.checked_mul(5)?.isqrt()) / 2,
            Unary::FactorCount => prime_powers(n)?.map(|(_, exponent)| exponent).sum(),
            Unary::DistinctFactorCount => prime_powers(n)?.count() as i64,
            Unary::LeastFactor => prime_powers(n)?.next().map_or(1, |(prime, _)| prime),
            Unary::GreatestFactor => prime_powers(n)?.last().map_or(1, |(prime, _)| prime),
            Unary::DivisorCount if n == 0 => 0,
            Unary::DivisorCount => prime_powers(n)?.map(|(_, exponent)| exponent + 1).product(),
            Unary::PrimeCount => prime_count(n)?,
            Unary::DigitSum => digit_sum(n),
            Unary::IsPrime => (prime_powers(n)?.next() == Some((n, 1))).into(),
            Unary::IsSquare => (n.isqrt().pow(2) == n).into(),
        })
    }

    /// A bound on the result, from one on the operand. It is infinite if the operation cannot be used that far.
    pub fn magnitude(self, operand: f64) -> f64 {
        let fits = |largest_step: f64| largest_step < i64::MAX as f64;
        match self {
            Unary::Abs | Unary::LowestBit | Unary::OddPart | Unary::LeastFactor | Unary::GreatestFactor => operand,
            Unary::Popcount | Unary::TrailingZeros | Unary::BitLength => 64.0,
            Unary::FactorCount | Unary::DistinctFactorCount => 64.0,
            Unary::DigitSum => 9.0 * 19.0,
            Unary::IsPrime | Unary::IsSquare => 1.0,
            Unary::SquareRoot | Unary::DivisorCount => 2.0 * operand.sqrt(),
            Unary::TriangularRoot if fits(8.0 * operand) => 2.0 * operand.sqrt(),
            Unary::Golden if fits(5.0 * operand * operand) => 2.0 * operand,
            Unary::PrimeCount if operand <= PRIME_TABLE_LIMIT => operand,
            Unary::TriangularRoot | Unary::Golden | Unary::PrimeCount => f64::INFINITY,
        }
    }
}

/// An operation on two numbers. Comparisons give 0 or 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Binary {
    Add,
    Subtract,
    Multiply,
    Divide,
    Modulo,
    Min,
    Max,
    Xor,
    BitAnd,
    BitOr,
    Gcd,
    Equal,
    NotEqual,
    Less,
    AtMost,
    Greater,
    AtLeast,
    And,
    Or,
}

impl Binary {
    /// Those that give a number, with their costs.
    pub const COSTS: [(Binary, usize); 11] = [
        (Binary::Add, 2),
        (Binary::Subtract, 2),
        (Binary::Modulo, 2),
        (Binary::Multiply, 3),
        (Binary::Divide, 3),
        (Binary::Min, 3),
        (Binary::Max, 3),
        (Binary::Xor, 5),
        (Binary::Gcd, 6),
        (Binary::BitAnd, 6),
        (Binary::BitOr, 7),
    ];

    pub fn is_commutative(self) -> bool {
        !matches!(self, Binary::Subtract | Binary::Divide | Binary::Modulo)
    }

    pub fn gives_bool(self) -> bool {
        self.opposite().is_some() || matches!(self, Binary::And | Binary::Or)
    }

    /// For a comparison, the one that holds where it does not.
    pub fn opposite(self) -> Option<Binary> {
        Some(match self {
            Binary::Equal => Binary::NotEqual,
            Binary::NotEqual => Binary::Equal,
            Binary::Less => Binary::AtLeast,
            Binary::AtLeast => Binary::Less,
            Binary::Greater => Binary::AtMost,
            Binary::AtMost => Binary::Greater,
            _ => return None,
        })
    }

    /// The result, or `None` on overflow. Formulas divide only by positive numbers.
    #[inline(always)]
    pub fn apply(self, a: i64, b: i64) -> Option<i64> {
        Some(match self {
            Binary::Add => a.checked_add(b)?,
            Binary::Subtract => a.checked_sub(b)?,
            Binary::Multiply => a.checked_mul(b)?,
            Binary::Divide | Binary::Modulo if b <= 0 => return None,
            Binary::Divide => a.div_euclid(b),
            Binary::Modulo => a.rem_euclid(b),
            Binary::Min => a.min(b),
            Binary::Max => a.max(b),
            Binary::Xor => a ^ b,
            Binary::BitAnd | Binary::And => a & b,
            Binary::BitOr | Binary::Or => a | b,
            Binary::Gcd => gcd(a.checked_abs()?, b.checked_abs()?),
            Binary::Equal => (a == b).into(),
            Binary::NotEqual => (a != b).into(),
            Binary::Less => (a < b).into(),
            Binary::AtMost => (a <= b).into(),
            Binary::Greater => (a > b).into(),
            Binary::AtLeast => (a >= b).into(),
        })
    }

    /// A bound on the result, from bounds on the operands.
    pub fn magnitude(self, a: f64, b: f64) -> f64 {
        match self {
            Binary::Add | Binary::Subtract => a + b,
            Binary::Multiply => a * b,
            Binary::Divide => a,
            Binary::Modulo => b,
            Binary::Min | Binary::Max | Binary::Gcd => a.max(b),
            Binary::Xor | Binary::BitAnd | Binary::BitOr => 2.0 * a.max(b),
            _ => 1.0,
        }
    }
}

/// The greatest common divisor of two numbers that are not negative.
pub fn gcd(a: i64, b: i64) -> i64 {
    if b == 0 { a } else { gcd(b, a % b) }
}

fn digit_sum(n: i64) -> i64 {
    if n == 0 { 0 } else { n % 10 + digit_sum(n / 10) }
}

/// The least prime factor of each number, or 0 for a prime.
static LEAST_FACTORS: LazyLock<Vec<u16>> = LazyLock::new(|| {
    let mut least = vec![0; SIEVE_SIZE];
    for factor in 2..SIEVE_SIZE.isqrt() {
        if least[factor] != 0 {
            continue;
        }
        for multiple in (factor * factor..SIEVE_SIZE).step_by(factor) {
            if least[multiple] == 0 {
                least[multiple] = factor as u16;
            }
        }
    }
    least
});

static PRIMES: LazyLock<Vec<i64>> =
    LazyLock::new(|| (2..SIEVE_SIZE).filter(|&n| LEAST_FACTORS[n] == 0).map(|n| n as i64).collect());

fn least_factor(n: i64) -> i64 {
    match LEAST_FACTORS.get(n as usize) {
        Some(0) => n,
        Some(&factor) => factor.into(),
        None => PRIMES.iter().copied().take_while(|prime| prime * prime <= n).find(|prime| n % prime == 0).unwrap_or(n),
    }
}

/// The primes that divide `n`, ascending, each with its exponent.
fn prime_powers(n: i64) -> Option<impl Iterator<Item = (i64, i64)>> {
    let mut rest = n;
    let next_power = move || {
        if rest < 2 {
            return None;
        }
        let prime = least_factor(rest);
        let mut exponent = 0;
        while rest % prime == 0 {
            rest /= prime;
            exponent += 1;
        }
        Some((prime, exponent))
    };
    (n <= LARGEST_FACTORED).then(|| std::iter::from_fn(next_power))
}

fn prime_count(n: i64) -> Option<i64> {
    (n < SIEVE_SIZE as i64).then(|| PRIMES.partition_point(|&prime| prime <= n) as i64)
}
