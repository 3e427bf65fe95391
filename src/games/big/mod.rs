//! Piles of 2^64 and more.

mod core;
mod stand_in;

pub use self::core::Big;
pub use stand_in::stand_in;

use super::SourceFile;
use std::fmt;

/// The most digits in a pile.
pub const DIGITS: usize = 10_000;

pub const BIG: SourceFile = source!("big", "core");
pub const STAND_IN: SourceFile = source!("stand_in", "stand_in");

impl fmt::Display for Big {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (top, rest) = self.0.split_last().unwrap_or((&0, &[]));
        write!(f, "{top}")?;
        rest.iter().rev().try_for_each(|limb| write!(f, "{limb:018}"))
    }
}

impl From<u64> for Big {
    fn from(number: u64) -> Big {
        Big::new(&number.to_string())
    }
}
