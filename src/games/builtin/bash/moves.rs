//! In Bash's game, just one take leads to each other remainder.

use super::{Moves, bash_value};

pub fn bash_moves(max: u64, pile: u64, target: u64, found: &mut Moves) {
    let value = bash_value(max, pile);
    if target < value {
        found.add(&[pile - (value - target)]);
    } else if value < target && target <= max && max < pile {
        found.add(&[pile - (max - (target - value) + 1)]);
    }
}
