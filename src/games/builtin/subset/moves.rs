//! The one winning move takes from every odd pile.

use super::{Moves, subset_wins};

pub fn subset_moves(piles: &[u64], found: &mut Moves) {
    if subset_wins(piles) {
        found.add(&piles.iter().map(|pile| pile - pile % 2).collect::<Vec<u64>>());
    }
}
