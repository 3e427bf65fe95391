//! Magnitudes: bounds on absolute values at the problem's bounds, by which terms that could overflow are left out.

use crate::pattern::vocabulary::{Binary, Unary};

/// The largest number up to which a formula may list the primes, which a submission must do in time.
const MAX_PRIME_TABLE: f64 = 1e7;

/// Whether numbers of this magnitude fit in the rule language's 64 bits.
pub fn is_safe(magnitude: f64) -> bool {
    magnitude < i64::MAX as f64
}

/// It is infinite if the operation cannot be used on so large an operand.
pub fn of_unary(operation: Unary, operand: f64) -> f64 {
    use Unary::*;
    match operation {
        Abs | LowestBit | OddPart | LeastFactor | GreatestFactor => operand,
        Popcount | ZeroBits | TrailingZeros | TrailingOnes | BitRuns | BitLength | Halvings => 64.0,
        FactorCount | OddFactorCount | DistinctFactorCount => 64.0,
        DigitCount | DecimalZeros => 19.0,
        DigitSum => 9.0 * 19.0,
        Parity | IsPrime | IsSquare => 1.0,
        SquareRoot | DivisorCount => 2.0 * operand.sqrt(),
        TriangularRoot if is_safe(8.0 * operand) => 2.0 * operand.sqrt(),
        Golden if is_safe(5.0 * operand * operand) => 2.0 * operand,
        PrimeCount if operand <= MAX_PRIME_TABLE => operand,
        TriangularRoot | Golden | PrimeCount => f64::INFINITY,
    }
}

pub fn of_binary(operation: Binary, a: f64, b: f64) -> f64 {
    match operation {
        Binary::Add | Binary::Subtract => a + b,
        Binary::Multiply => a * b,
        Binary::Divide => a,
        Binary::DivideUp if is_safe(a + b) => a,
        Binary::DivideUp => f64::INFINITY,
        Binary::Modulo => b,
        Binary::Min | Binary::Max | Binary::Gcd => a.max(b),
        Binary::Xor | Binary::BitAnd | Binary::BitOr => 2.0 * a.max(b),
        _ => 1.0,
    }
}
