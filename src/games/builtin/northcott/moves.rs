//! The first player's piece `a` advances until the gap is the target.

use super::{Moves, northcott_value};

pub fn northcott_moves(a: u64, b: u64, target: u64, found: &mut Moves) {
    if target < northcott_value(a, b) {
        found.add(&[if a < b { b - target - 1 } else { b + target + 1 }, b]);
    }
}
