//! The splits of Grundy's game, the smallest part first.

use super::{Moves, Splits};

pub fn splits_to(pile: u64, target: u64, found: &mut Moves, mut value: impl FnMut(u64) -> u64) {
    for small in 1..(pile + 1) / 2 {
        if value(small) ^ value(pile - small) == target {
            found.add(&[small, pile - small]);
        }
        if !found.is_open() {
            break;
        }
    }
}

pub fn grundy_moves(game: &mut Splits, pile: u64, target: u64, found: &mut Moves) {
    splits_to(pile, target, found, |pile| game.value(pile));
}
