//! Number theory and random numbers, for any layer.

mod dice;
mod numbers;

pub use dice::Dice;
pub use numbers::*;
