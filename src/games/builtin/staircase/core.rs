//! Staircase Nim: move stones one stair down; from the first stair they leave the game. Stones moved onto an odd stair
//! can be moved straight on, so only the odd stairs count, as Nim piles.

pub fn staircase_value(piles: &[u64]) -> u64 {
    piles.iter().step_by(2).fold(0, |sum, pile| sum ^ pile)
}
