//! The cuts of the first side, then those of the second, the smallest part first.

use super::{Moves, Sheets};

pub fn cutting_moves(game: &mut Sheets, a: u64, b: u64, target: u64, found: &mut Moves) {
    let cuts = (2..=a / 2).map(|cut| [cut, b, a - cut, b]).chain((2..=b / 2).map(|cut| [a, cut, a, b - cut]));
    cuts.filter(|to| game.value(to[0], to[1]) ^ game.value(to[2], to[3]) == target).for_each(|to| found.add(&to));
}
