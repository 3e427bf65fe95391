//! A move on a ring leaves one row.

use super::{Known, Moves};

pub fn ring_moves<V: Copy + Into<u64>>(rows: Known<V>, pile: u64, target: u64, found: &mut Moves) {
    let rests = rows.takes.iter().filter_map(|take| pile.checked_sub(take.0));
    rests.filter(|&rest| rows.value(rest) == target).for_each(|rest| found.add(&[rest]));
}
