//! Take one stone from each of any piles. When all piles are even, any move makes one odd, and the answer is to take
//! from the same piles again. So the player to move wins just when a pile is odd.

pub fn subset_wins(piles: &[u64]) -> bool {
    piles.iter().any(|pile| pile % 2 == 1)
}
