//! Anti-Nim: Nim, but who cannot move wins. While a pile is above 1 the winner is that of Nim, because the player who
//! is winning Nim also gets to cut the last large pile, to 0 or 1. Once none is, an even number of stones wins.

/// From the xor and the or of all piles.
pub fn antinim_verdict(xor: u64, or: u64) -> bool {
    (or > 1) == (xor != 0)
}

pub fn antinim_wins(piles: &[u64]) -> bool {
    antinim_verdict(piles.iter().fold(0, |xor, pile| xor ^ pile), piles.iter().fold(0, |or, pile| or | pile))
}
