//! The moves of Lasker's Nim: a take, then the splits of a pile of more than 2.

use super::{Moves, swapped_halves, swapped_take};

pub fn lasker_moves(pile: u64, target: u128, found: &mut Moves) {
    swapped_take(4, pile, target, found);
    if pile > 2 {
        for small in swapped_halves(4, pile, target, found.room) {
            found.add(&[small, pile - small]);
        }
    }
}
