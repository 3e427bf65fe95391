//! Take s adjacent stones from a ring, for s in a set. The first move opens the ring into a row, so the ring's value is
//! the mex of those rows' values.

use super::{Known, mex};

pub fn ring_value<V: Copy + Into<u64>>(rows: Known<V>, pile: u64) -> u64 {
    let rests = rows.takes.iter().filter_map(|take| pile.checked_sub(take.0));
    mex(&rests.map(|rest| rows.value(rest)).collect::<Vec<u64>>())
}
