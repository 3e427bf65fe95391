//! The stones that the first winning move takes, and from which pile; on the next line, all the piles after it.

use super::Moves;
use std::io::Write;

pub fn taken_index(out: &mut impl Write, piles: &[u64], found: &Moves) -> std::io::Result<()> {
    let (at, left) = found.move_at(0);
    write!(out, "{} {}", piles[at] - left[0], at + 1)?;
    for (index, &pile) in piles.iter().enumerate() {
        write!(out, "{}{}", if index == 0 { "\n" } else { " " }, if index == at { left[0] } else { pile })?;
    }
    Ok(())
}
