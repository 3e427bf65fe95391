//! The last pile is the first stair.

use super::{Moves, add_takes, ordered_stairs, stair_takes};

pub fn ordered_moves(piles: &[u64], found: &mut Moves) {
    let mut takes = stair_takes(&ordered_stairs(piles));
    takes.reverse();
    add_takes(piles, &takes, found);
}
