//! Number theory, random numbers and a checksum, for any layer.

mod checksum;
mod dice;
mod interval;
mod numbers;
mod union_find;

pub use checksum::checksum;
pub use dice::Dice;
pub use interval::{Interval, Spread};
pub use numbers::*;
pub use union_find::UnionFind;
