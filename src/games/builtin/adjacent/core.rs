//! Take s adjacent stones from anywhere in a row, for s in a set: the octal game with a 7 for each s.

use super::Take;

pub fn adjacent_takes(set: &[u64]) -> Vec<Take> {
    let mut takes: Vec<Take> = set.iter().map(|&take| (take, 7)).collect();
    takes.sort_unstable();
    takes.dedup();
    takes
}
