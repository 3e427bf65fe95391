//! A formula: a chain of `if`s, and whether the examples are enough to believe it.

use super::task::{Datum, Example};
use super::term::Shared;
use std::collections::BTreeMap;

/// A formula is believed only if the examples hold this many times as many bits as it does.
const EVIDENCE_PER_COST: f64 = 3.0;

/// A result as cheap as `n == 2` needs no evidence of its own.
const PLAIN_RESULT_COST: usize = 6;

/// For a game that all but the smallest cases end alike in: which part of the examples are the smallest, the dearest
/// formula for their exceptions, and how many examples count as a bit of evidence.
const SMALLEST_PART: usize = 10;
const SETTLED_COST: usize = 16;
const EXAMPLES_PER_BIT: f64 = 16.0;

/// A term, and what it costs to say it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Priced {
    pub term: Shared,
    pub cost: usize,
}

/// `if guard: return result`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Arm {
    pub guard: Priced,
    pub result: Priced,
}

impl Arm {
    /// What the `if` itself costs.
    pub const COST: usize = 2;

    pub fn cost(&self) -> usize {
        Arm::COST + self.guard.cost + self.result.cost
    }
}

/// The result of the first arm whose guard holds, or else `otherwise`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Formula {
    pub arms: Vec<Arm>,
    pub otherwise: Priced,
}

impl Formula {
    pub fn cost(&self) -> usize {
        self.arms.iter().map(Arm::cost).sum::<usize>() + self.otherwise.cost
    }

    /// The first arm whose guard holds; the number of arms stands for `otherwise`.
    pub fn branch(&self, data: &[Datum]) -> Option<usize> {
        for (branch, arm) in self.arms.iter().enumerate() {
            if arm.guard.term.evaluate(data)? != 0 {
                return Some(branch);
            }
        }
        Some(self.arms.len())
    }

    /// Its guards and its results.
    pub fn terms(&self) -> Vec<&Shared> {
        let in_arms = self.arms.iter().flat_map(|arm| [&arm.guard.term, &arm.result.term]);
        in_arms.chain([&self.otherwise.term]).collect()
    }

    fn result_of(&self, branch: usize) -> &Priced {
        self.arms.get(branch).map_or(&self.otherwise, |arm| &arm.result)
    }

    pub fn evaluate(&self, data: &[Datum]) -> Option<i64> {
        self.result_of(self.branch(data)?).term.evaluate(data)
    }

    pub fn holds_on(&self, example: &Example) -> bool {
        self.evaluate(&example.data) == Some(example.result)
    }

    /// Whether these examples, on all of which it holds, say far more than the formula was free to choose.
    ///
    /// That must be so for the whole and for each branch: thousands of examples say nothing about a branch that only
    /// three of them take.
    pub fn is_supported_by(&self, examples: &[Example]) -> bool {
        self.evidence(examples) >= EVIDENCE_PER_COST * (self.cost() + 2) as f64
            && (0..self.arms.len()).all(|arm| self.is_arm_supported(arm, examples))
            && (0..=self.arms.len()).all(|branch| self.is_result_supported(branch, examples))
    }

    /// The bits that the examples, sorted by size, say about the formula.
    fn evidence(&self, examples: &[Example]) -> f64 {
        let bits = information(examples.iter().map(|example| example.result));
        // Where all but the smallest cases end alike, the results hold next to no bits: their number is the evidence.
        let beyond_smallest = &examples[examples.len() / SMALLEST_PART..];
        let is_settled = beyond_smallest.windows(2).all(|pair| pair[0].result == pair[1].result);
        if is_settled && self.cost() <= SETTLED_COST { bits + examples.len() as f64 / EXAMPLES_PER_BIT } else { bits }
    }

    /// Whether saying the arm is shorter than listing the examples that would be wrong without it.
    fn is_arm_supported(&self, arm: usize, examples: &[Example]) -> bool {
        let mut without = self.clone();
        let removed = without.arms.remove(arm);
        let is_right = examples.iter().map(|example| i64::from(without.holds_on(example)));
        let wrong = examples.iter().filter(|example| !without.holds_on(example)).count();
        2 * wrong > examples.len() || information(is_right) >= (removed.cost() - Arm::COST) as f64
    }

    fn is_result_supported(&self, branch: usize, examples: &[Example]) -> bool {
        let cost = self.result_of(branch).cost;
        let taking_it = examples.iter().filter(|example| self.branch(&example.data) == Some(branch));
        cost <= PLAIN_RESULT_COST || information(taking_it.map(|example| example.result)) >= cost as f64
    }
}

/// The bits that it takes to write these results down, given how often each occurs.
pub fn information(results: impl Iterator<Item = i64>) -> f64 {
    let mut counts: BTreeMap<i64, f64> = BTreeMap::new();
    for result in results {
        *counts.entry(result).or_default() += 1.0;
    }
    let total: f64 = counts.values().sum();
    counts.values().map(|count| count * (total / count).log2()).sum()
}
