//! The holdout: the largest examples, by each length and each number. A long formula is fitted without them.
//!
//! The examples are small, and a few `if`s can overfit any small table. Such a formula fails on the next size, and a
//! true one does not. So the largest sizes are kept as a test.

use super::costs;
use super::task::{Datum, Example, Task};

/// For each example, whether it is held out.
pub fn of(task: &Task, examples: &[Example]) -> Vec<bool> {
    let mut is_held_out = vec![false; examples.len()];
    for (index, input) in task.inputs.iter().enumerate().filter(|(_, input)| input.is_of_case()) {
        let measures: &[fn(&Datum) -> u64] =
            if input.is_text() { &[Datum::length] } else { &[Datum::length, Datum::largest_number] };
        for measure in measures {
            let sizes: Vec<u64> = examples.iter().map(|example| measure(&example.data[index])).collect();
            let limit = largest_fitted(sizes.clone());
            for (is_held_out, &size) in is_held_out.iter_mut().zip(&sizes) {
                *is_held_out |= size > limit;
            }
        }
    }
    is_held_out
}

/// The largest of these sizes that is not held out.
fn largest_fitted(mut sizes: Vec<u64>) -> u64 {
    sizes.sort_unstable();
    let mut distinct = sizes.clone();
    distinct.dedup();
    let is_choice = distinct.len() < costs::MIN_SIZES || distinct[distinct.len() - 1] <= costs::MIN_SIZES as u64;
    if is_choice {
        return u64::MAX;
    }
    let by_share = sizes[((1.0 - costs::HOLDOUT_SHARE) * sizes.len() as f64) as usize];
    by_share.min(distinct[distinct.len() - 2])
}
