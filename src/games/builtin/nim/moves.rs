//! A Nim pile reaches a value by shrinking to it.

use super::Moves;

pub fn nim_moves(pile: u64, target: u64, found: &mut Moves) {
    if target < pile {
        found.add(&[target]);
    }
}
