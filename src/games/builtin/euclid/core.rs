//! Euclid's game: take a multiple of the smaller number from the larger; the game ends at a 0.
//!
//! The q moves lead down a chain that ends in the next step of Euclid's algorithm. Each link reaches all below it, so
//! the links take the values 0, 1, 2 and so on, leaving out the value of that end.

/// It recurses as deep as Euclid's algorithm: 92 steps at most.
pub fn euclid_value(a: u64, b: u64) -> u64 {
    let (low, high) = (a.min(b), a.max(b));
    high.checked_div(low).map_or(0, |links| links - u64::from(links <= euclid_value(high % low, low)))
}
