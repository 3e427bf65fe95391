//! A line for each winning move: its pile before and after.

use super::Moves;
use std::io::Write;

pub fn before_after(out: &mut impl Write, piles: &[u64], found: &Moves) -> std::io::Result<()> {
    (0..found.count()).try_for_each(|index| {
        let (at, left) = found.move_at(index);
        write!(out, "{}{} {}", if index == 0 { "" } else { "\n" }, piles[at], left[0])
    })
}
