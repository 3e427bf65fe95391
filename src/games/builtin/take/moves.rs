//! Walks down the piles that a take can leave, and jumps over those of another value.

use super::{Moves, take_rest};

/// `kept` stones lie under the pile and are never taken.
pub fn take_moves(min: u64, max: u64, pile: u64, kept: u64, target: u64, found: &mut Moves) {
    let mut next = pile.checked_sub(kept).and_then(|free| free.checked_sub(min));
    while let Some(left) = next.filter(|&left| pile - kept - left <= max && found.is_open()) {
        let rest = take_rest(min, max, left);
        next = match (rest / min).cmp(&target) {
            std::cmp::Ordering::Less => left.checked_sub(rest + 1),
            std::cmp::Ordering::Greater => Some(left - (rest - (target + 1) * min + 1)),
            std::cmp::Ordering::Equal => {
                found.add(&[left + kept]);
                left.checked_sub(1)
            }
        };
    }
}
