//! The piles of one value form a chain up from `target · divisor`, each just out of reach of the next.

use super::Moves;

/// A move leaves the pile's size, followed by its divisor if it has `its_own`.
pub fn fraction_moves(divisor: u64, pile: u64, its_own: bool, target: u64, found: &mut Moves) {
    let least = pile - pile / divisor;
    if target > pile / divisor {
        return;
    }
    let mut left = target * divisor;
    while left < least {
        let step = left / (divisor - 1) + 1;
        let room = (divisor - 1 - left % (divisor - 1)).min(least - left);
        left = left.saturating_add(((room - 1) / step + 1).saturating_mul(step));
    }
    if left < pile {
        found.add(&[left, divisor][..1 + usize::from(its_own)]);
    }
}
