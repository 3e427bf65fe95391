//! Take any number from one pile, or split a pile in three.
//!
//! SG(n) = n + 1 if n mod 8 = 7, n - 1 if n mod 8 = 0 and n > 0, and else n. Takes alone would make it Nim, but the
//! split 1 + 2 + (8k + 4) has the value 8k + 7. No split of n has the value SG(n).

/// The pile 2^64 - 1 has the SG value 2^64.
pub fn split3_value(pile: u64) -> u128 {
    let is_raised = pile % 8 == 7;
    let is_lowered = pile % 8 == 0 && pile > 0;
    u128::from(pile) + u128::from(is_raised) - u128::from(is_lowered)
}
