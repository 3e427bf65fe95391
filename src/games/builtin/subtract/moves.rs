//! The moves of a subtraction game are its takes, the smallest first.

use super::{Moves, Subtraction};

pub fn subtraction_moves(game: &mut Subtraction, set: &[u64], pile: u64, target: u64, found: &mut Moves) {
    takes_to(set, pile, found, |left| game.value(left) == target);
}

pub fn takes_to(set: &[u64], pile: u64, found: &mut Moves, mut is_wanted: impl FnMut(u64) -> bool) {
    let mut lefts: Vec<u64> =
        set.iter().filter_map(|&take| pile.checked_sub(take)).filter(|&left| is_wanted(left)).collect();
    lefts.sort_unstable();
    lefts.dedup();
    lefts.iter().rev().for_each(|&left| found.add(&[left]));
}
