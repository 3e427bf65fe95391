//! Anti-Nim: Nim, but who cannot move wins. If some pile is above 1, the player to move wins when the xor is not 0,
//! as in Nim: the winner of Nim also gets to cut the last large pile, to 0 or 1. If none is, the player wins when the
//! xor is 0.

/// From the xor and the or of all piles.
pub fn antinim_verdict(xor: u64, or: u64) -> bool {
    (or > 1) == (xor != 0)
}

pub fn antinim_wins(piles: &[u64]) -> bool {
    antinim_verdict(piles.iter().fold(0, |xor, pile| xor ^ pile), piles.iter().fold(0, |or, pile| or | pile))
}
