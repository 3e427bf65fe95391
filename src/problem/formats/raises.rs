//! The winning bids in an auction, where a bid may pass the price: the one winning take, or every bid from the price up.

use super::Moves;
use std::io::Write;

pub fn raises(out: &mut impl Write, max: u64, piles: &[u64], found: &Moves) -> std::io::Result<()> {
    let least = piles[0] - found.move_at(0).1[0];
    write!(out, "{}", least)?;
    (least..if least == piles[0] { max } else { least }).try_for_each(|bid| write!(out, " {}", bid + 1))
}
