//! The sample: the few examples that terms are compared on. All the others only test what it gives.

use super::costs;
use super::hashing::mix;
use super::rows::{Rows, SAMPLE_ROWS};
use super::task::{Example, Goal, Task};
use std::collections::{BTreeMap, BTreeSet};

/// `SAMPLE_ROWS` examples. If there are fewer, the first is repeated.
pub struct Sample<'a> {
    pub goal: Goal,
    pub examples: Vec<&'a Example>,
    pub results: [i32; SAMPLE_ROWS],
    /// The rows that are not repeats.
    pub all: Rows,
    /// The rows whose result is not 0.
    pub wins: Rows,
    /// The rows of each answer, unless the results are numbers.
    pub answers: Vec<Rows>,
    /// The largest number in each row's case.
    pub sizes: Vec<u64>,
    most_promising_errors: usize,
}

impl<'a> Sample<'a> {
    /// Takes the latest counterexamples, the smallest examples, and others of all sizes and of all outcomes.
    ///
    /// `examples` are sorted by size. `allowed` and `counterexamples` are indices in them.
    pub fn draw(
        task: &Task,
        examples: &'a [Example],
        allowed: &[usize],
        counterexamples: &[usize],
        seed: u64,
    ) -> Option<Sample<'a>> {
        let usable: Vec<usize> = allowed.iter().copied().filter(|&index| fits(task, &examples[index])).collect();
        let latest = counterexamples.iter().rev().filter(|index| usable.binary_search(index).is_ok());
        let mut chosen: BTreeSet<usize> = latest.take(costs::MAX_COUNTEREXAMPLES).copied().collect();
        chosen.extend(usable.iter().take(costs::SMALLEST_EXAMPLES));
        let groups = groups(task.goal, examples, &usable);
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
        Sample::of(task, chosen.into_iter().map(|index| &examples[index]).collect())
    }

    fn of(task: &Task, mut examples: Vec<&'a Example>) -> Option<Sample<'a>> {
        let count = examples.len();
        examples.resize(SAMPLE_ROWS, examples.first()?);
        let results = std::array::from_fn(|row| examples[row].result as i32);
        let distinct = &results[..count];
        let errors_of = |constant: &i32| distinct.iter().filter(|&result| result != constant).count();
        let fewest_errors = distinct.iter().map(errors_of).min()?;
        let answer_count = match task.goal {
            Goal::Winner => 2,
            Goal::Choice(count) => count,
            Goal::Value => 0,
        };
        let size_of = |example: &&Example| task.case_of(example).map(|(_, datum)| datum.largest_number()).max();
        Some(Sample {
            goal: task.goal,
            answers: (0..answer_count).map(|answer| Rows::such_that(|row| results[row] == answer as i32)).collect(),
            sizes: examples.iter().map(|example| size_of(example).unwrap_or(0)).collect(),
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

/// The examples in groups, from each of which the sample takes as many. A number that most examples have gets a third.
fn groups(goal: Goal, examples: &[Example], usable: &[usize]) -> Vec<Vec<usize>> {
    let mut by_result: BTreeMap<i64, Vec<usize>> = BTreeMap::new();
    for &index in usable {
        by_result.entry(examples[index].result).or_default().push(index);
    }
    if goal != Goal::Value && !usable.is_empty() {
        return by_result.into_values().rev().collect();
    }
    match by_result.into_iter().find(|(_, group)| 2 * group.len() > usable.len()) {
        Some((usual, group)) => {
            let others: Vec<usize> = usable.iter().copied().filter(|&index| examples[index].result != usual).collect();
            vec![group, others.clone(), others]
        }
        None => vec![usable.to_vec()],
    }
}

fn fits(task: &Task, example: &Example) -> bool {
    let numbers: Vec<i64> =
        task.case_of(example).flat_map(|(_, datum)| datum.numbers()).chain([example.result]).collect();
    numbers.len() <= costs::MAX_SAMPLE_LENGTH
        && numbers.iter().all(|number| number.unsigned_abs() <= costs::MAX_SAMPLE_NUMBER)
}
