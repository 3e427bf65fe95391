//! A winning move on a staircase lowers an odd stair, or raises one from the stair above it.

use super::{Moves, staircase_value};

/// For each stair, the stones that a winning move takes from it, or 0.
pub fn stair_takes(piles: &[u64]) -> Vec<u64> {
    let sum = staircase_value(piles);
    let take = |at: usize| match (at % 2, piles[at - at % 2]) {
        (0, odd) => odd.saturating_sub(odd ^ sum),
        (_, odd) => (odd ^ sum).saturating_sub(odd),
    };
    (0..piles.len()).map(|at| if take(at) <= piles[at] { take(at) } else { 0 }).collect()
}

/// Adds the moves that take `takes[at]` from `numbers[at]`.
pub fn add_takes(numbers: &[u64], takes: &[u64], found: &mut Moves) {
    for at in (0..numbers.len()).filter(|&at| takes[at] > 0) {
        found.at = at;
        found.add(&[numbers[at] - takes[at]]);
    }
}
