//! Euclid's game: take a multiple of the smaller number from the larger; the game ends at a 0.
//!
//! For a >= b > 0, let q = a / b (rounded down) and g = SG(a mod b, b). Then SG(a, b) = q if q > g, else q - 1. The
//! pairs (a mod b + i * b, b), for i = 1 to q, can each move to all with a smaller i. So they take the values 0, 1, 2
//! and so on, leaving out g.

/// It recurses as deep as Euclid's algorithm: 92 steps at most.
pub fn euclid_value(a: u64, b: u64) -> u64 {
    let (low, high) = (a.min(b), a.max(b));
    if low == 0 {
        return 0;
    }
    let quotient = high / low;
    if quotient > euclid_value(high % low, low) { quotient } else { quotient - 1 }
}
