//! A take, then the splits in three: each smallest part in turn, and the rest split in two.

use super::{Moves, split3_value, swapped_halves, swapped_take};

pub fn split3_moves(pile: u64, target: u128, found: &mut Moves) {
    swapped_take(8, pile, target, found);
    let before = found.count() as u64;
    let mut small = 1;
    // Without a take, the target is so high that the parts' values share no bit above their lowest three. Then the
    // first move has one such bit at the most in its smallest part.
    let is_first = found.room == 1 && before == 0;
    while small <= pile / 3 && target <= u128::from(pile) + 3 && found.is_open() {
        found.tries -= 1;
        // A middle part below `small` makes a split that has been found already.
        let most = found.room.saturating_add(found.count() as u64 - before);
        for middle in swapped_halves(8, pile - small, target ^ split3_value(small), most) {
            if middle >= small {
                found.add(&[small, middle, pile - small - middle]);
            }
        }
        let is_past_power_of_two = small > 16 && (small - 8).is_power_of_two();
        small = if is_first && is_past_power_of_two { 2 * (small - 8) - 1 } else { small + 1 };
    }
}
