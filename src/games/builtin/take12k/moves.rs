//! Tries each of the three takes.

use super::{Moves, take12k_value};

pub fn take12k_moves(jump: u64, pile: u64, target: u64, found: &mut Moves) {
    for &take in &[1, 2, jump][..jump.clamp(2, 3) as usize] {
        if take <= pile && take12k_value(jump, pile - take) == target {
            found.add(&[pile - take]);
        }
    }
}
