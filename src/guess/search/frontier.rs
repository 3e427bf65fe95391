//! The frontier: the largest examples, by each length and each number. A long formula is fitted without them.
//!
//! The search reaches only small cases, and any short table can be patched together from a few `if`s. A patchwork
//! fails on the next size, and a true formula does not; so the largest sizes are kept as a test.

use super::task::{Datum, Example, Kind, Task};
use std::collections::BTreeSet;

/// About this share of the examples is beyond the frontier, for each measure.
const SHARE_BEYOND: f64 = 0.12;

/// A measure with fewer values than this is a choice, and not a size.
const FEWEST_SIZES: usize = 3;

/// For each example, whether it is beyond the frontier.
pub fn beyond(task: &Task, examples: &[Example]) -> Vec<bool> {
    let mut is_beyond = vec![false; examples.len()];
    for (input, described) in task.inputs.iter().enumerate() {
        let mut measures: Vec<fn(&Datum) -> u64> = vec![Datum::length];
        if !matches!(described.kind, Kind::Word | Kind::Words) {
            measures.push(Datum::largest_number);
        }
        for measure in measures {
            let sizes: Vec<u64> = examples.iter().map(|example| measure(&example.data[input])).collect();
            let limit = largest_inside(&sizes);
            for (is_beyond, &size) in is_beyond.iter_mut().zip(&sizes) {
                *is_beyond |= size > limit;
            }
        }
    }
    is_beyond
}

fn largest_inside(sizes: &[u64]) -> u64 {
    let distinct: Vec<u64> = sizes.iter().copied().collect::<BTreeSet<_>>().into_iter().collect();
    let is_choice = distinct.len() < FEWEST_SIZES || distinct[distinct.len() - 1] <= FEWEST_SIZES as u64;
    if is_choice {
        return u64::MAX;
    }
    let mut sorted = sizes.to_vec();
    sorted.sort_unstable();
    let by_share = sorted[((1.0 - SHARE_BEYOND) * sizes.len() as f64) as usize];
    by_share.min(distinct[distinct.len() - 2])
}
