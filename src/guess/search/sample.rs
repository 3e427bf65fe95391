//! The sample: the few examples that terms are compared on. All the others only test what it gives.

use super::costs;
use super::hashing::mix;
use super::rows::{Rows, SAMPLE_ROWS};
use super::task::{Example, Goal};
use std::collections::BTreeSet;

/// `SAMPLE_ROWS` examples. If there are fewer, the first is repeated.
pub struct Sample<'a> {
    pub goal: Goal,
    pub examples: Vec<&'a Example>,
    pub results: [i32; SAMPLE_ROWS],
    /// The rows that are not repeats.
    pub all: Rows,
    /// The rows whose result is not 0.
    pub wins: Rows,
    most_promising_errors: usize,
}

impl<'a> Sample<'a> {
    /// Takes the latest counterexamples, the smallest examples, and others of all sizes and of both outcomes.
    ///
    /// `examples` are sorted by size. `allowed` and `counterexamples` are indices in them.
    pub fn draw(
        goal: Goal,
        examples: &'a [Example],
        allowed: &[usize],
        counterexamples: &[usize],
        seed: u64,
    ) -> Option<Sample<'a>> {
        let usable: Vec<usize> = allowed.iter().copied().filter(|&index| fits(&examples[index])).collect();
        let latest = counterexamples.iter().rev().filter(|index| usable.binary_search(index).is_ok());
        let mut chosen: BTreeSet<usize> = latest.take(costs::MAX_COUNTEREXAMPLES).copied().collect();
        chosen.extend(usable.iter().take(costs::SMALLEST_EXAMPLES));
        let groups: Vec<Vec<usize>> = match goal {
            Goal::Winner => {
                let (won, lost) = usable.iter().partition(|&&index| examples[index].result != 0);
                vec![won, lost]
            }
            Goal::Value => vec![usable.clone()],
        };
        for draw in 0..8 * SAMPLE_ROWS {
            let group = &groups[draw % groups.len()];
            if chosen.len() < SAMPLE_ROWS && !group.is_empty() {
                let uniform = (mix(mix(seed) ^ draw as u64) >> 11) as f64 / (1u64 << 53) as f64;
                // Squaring favours the small examples, in which special cases are less rare.
                chosen.insert(group[(uniform * uniform * group.len() as f64) as usize]);
            }
        }
        let others: Vec<usize> = usable.into_iter().filter(|index| !chosen.contains(index)).collect();
        chosen.extend(others.into_iter().take(SAMPLE_ROWS - chosen.len()));
        Sample::of(goal, chosen.into_iter().map(|index| &examples[index]).collect())
    }

    fn of(goal: Goal, mut examples: Vec<&'a Example>) -> Option<Sample<'a>> {
        let count = examples.len();
        examples.resize(SAMPLE_ROWS, examples.first()?);
        let results = std::array::from_fn(|row| examples[row].result as i32);
        let distinct = &results[..count];
        let errors_of = |constant: &i32| distinct.iter().filter(|&result| result != constant).count();
        let fewest_errors = distinct.iter().map(errors_of).min()?;
        Some(Sample {
            goal,
            examples,
            results,
            all: Rows::such_that(|row| row < count),
            wins: Rows::such_that(|row| results[row] != 0),
            most_promising_errors: (costs::PROMISING_SHARE * fewest_errors as f64) as usize,
        })
    }

    /// The rows in which these values are not the results.
    pub fn wrong_rows(&self, values: &[i32]) -> Rows {
        let values = &values[..SAMPLE_ROWS];
        Rows::such_that(|row| values[row] != self.results[row])
    }

    /// Whether a result that is wrong in these rows is clearly better than a constant.
    pub fn is_promising(&self, wrong: Rows) -> bool {
        (wrong & self.all).count() <= self.most_promising_errors
    }
}

fn fits(example: &Example) -> bool {
    let numbers: Vec<i64> = example.data.iter().flat_map(|datum| datum.numbers()).chain([example.result]).collect();
    numbers.len() <= costs::MAX_SAMPLE_LENGTH
        && numbers.iter().all(|number| number.unsigned_abs() <= costs::MAX_SAMPLE_NUMBER)
}
