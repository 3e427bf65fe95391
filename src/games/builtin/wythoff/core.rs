//! Wythoff's game: take any number from one pile, or the same number from both.
//!
//! The losing pairs are (⌊dφ⌋, ⌊dφ⌋ + d). Since φ² = φ + 1, `x ≤ dφ` is the same as `x² ≤ d(x + d)`, which needs no
//! floating point.

/// Whether the player to move loses. Exact for every `u64`; O(1).
#[inline]
pub fn is_losing(a: u64, b: u64) -> bool {
    let (low, high) = (u128::from(a.min(b)), u128::from(a.max(b)));
    let gap = u128::from(a.abs_diff(b));
    let (square, bound) = (low * low, gap * high);
    (square <= bound) & (bound + gap <= square + 2 * low)
}
