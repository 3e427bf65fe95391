//! Lasker's Nim: take any number from one pile, or split a pile in two.
//!
//! SG(n) = n + 1 if n mod 4 = 3, n - 1 if n mod 4 = 0 and n > 0, and else n. Takes alone would make it Nim, but the
//! split 1 + (4k + 2) has the value 4k + 3. No split of n has the value SG(n).

/// The pile 2^64 - 1 has the SG value 2^64.
pub fn lasker_value(pile: u64) -> u128 {
    let is_raised = pile % 4 == 3;
    let is_lowered = pile % 4 == 0 && pile > 0;
    u128::from(pile) + u128::from(is_raised) - u128::from(is_lowered)
}
