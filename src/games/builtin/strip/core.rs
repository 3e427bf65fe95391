//! Coins on a strip of cells from 1: slide one left, never onto or over another. That moves empty cells from the gap
//! before it to the gap after it, so the gaps, read from the right, are a staircase.

pub fn strip_stairs(coins: &[u64]) -> Vec<u64> {
    let mut cells = [&[0], coins].concat();
    cells.sort_unstable();
    cells.windows(2).rev().map(|pair| (pair[1] - pair[0]).wrapping_sub(1)).collect()
}
