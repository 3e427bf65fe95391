//! Number theory and random numbers, for any layer.

mod dice;

pub use dice::Dice;
