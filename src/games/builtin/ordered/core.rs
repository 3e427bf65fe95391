//! Take from one pile, but keep the piles in non-decreasing order. That moves stones from the difference before the
//! pile to the difference after it, so the differences, read from the right, are a staircase.

pub fn ordered_stairs(piles: &[u64]) -> Vec<u64> {
    [&[0], piles].concat().windows(2).rev().map(|pair| pair[1] - pair[0]).collect()
}
