//! The stones that the first winning move takes.

use super::Moves;
use std::io::Write;

pub fn taken(out: &mut impl Write, piles: &[u64], found: &Moves) -> std::io::Result<()> {
    let (at, left) = found.move_at(0);
    write!(out, "{}", piles[at] - left[0])
}
