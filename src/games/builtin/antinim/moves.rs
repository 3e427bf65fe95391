//! An anti-Nim move leaves the xor 0 if another pile is above 1, and the xor 1 if not.

use super::Moves;

pub fn antinim_moves(piles: &[u64], found: &mut Moves) {
    let sum = piles.iter().fold(0, |sum, pile| sum ^ pile);
    let large = piles.iter().filter(|&&pile| pile > 1).count();
    for (at, &pile) in piles.iter().enumerate() {
        let others_are_small = large == usize::from(pile > 1);
        let left = sum ^ pile ^ u64::from(others_are_small);
        if left < pile {
            found.at = at;
            found.add(&[left]);
        }
    }
}
