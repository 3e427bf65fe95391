//! A formula: a chain of `if`s, and whether the examples are enough to believe it.

use super::costs;
use super::task::{Datum, Example, Goal, Task};
use super::term::{Term, TermRef};
use std::collections::BTreeMap;
use std::sync::Arc;

/// A term, and what it costs to say it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Priced {
    pub term: TermRef,
    pub cost: usize,
}

/// `if guard: return result`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Arm {
    pub guard: Priced,
    pub result: Priced,
}

impl Arm {
    pub fn cost(&self) -> usize {
        costs::IF + self.guard.cost + self.result.cost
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
    pub fn terms(&self) -> Vec<&TermRef> {
        let in_arms = self.arms.iter().flat_map(|arm| [&arm.guard.term, &arm.result.term]);
        in_arms.chain([&self.otherwise.term]).collect()
    }

    /// Its terms that give a number, the passes first. A formula that is right in special cases has parts of the true one.
    pub(super) fn hints(&self, task: &Task) -> Vec<TermRef> {
        let is_hint = |term: &&TermRef| {
            let is_compound = term.is_pass()
                || matches!(***term, Term::Unary(..) | Term::Binary(..) | Term::Length(_) | Term::CountBelow(..));
            is_compound && !term.is_bool(task)
        };
        let mut hints: Vec<TermRef> =
            self.terms().into_iter().rev().flat_map(Term::parts).filter(is_hint).cloned().collect();
        hints.sort_by_key(|hint| !hint.is_pass());
        hints
    }

    /// The formula with something made of each result.
    pub fn with_results(mut self, change: impl Fn(&TermRef) -> TermRef) -> Formula {
        for result in self.arms.iter_mut().map(|arm| &mut arm.result).chain([&mut self.otherwise]) {
            result.term = change(&result.term);
        }
        self
    }

    /// The same for each guard too.
    pub fn with_terms(mut self, change: impl Fn(&TermRef) -> TermRef) -> Formula {
        self.arms.iter_mut().for_each(|arm| arm.guard.term = change(&arm.guard.term));
        self.with_results(change)
    }

    /// A bound on its results at the problem's bounds.
    pub fn magnitude(&self, task: &Task) -> f64 {
        (0..=self.arms.len()).map(|branch| self.result_of(branch).term.magnitude(task, &[])).fold(0.0, f64::max)
    }

    /// Whether it reads none but so many of the first inputs.
    pub fn reads_only_first(&self, count: usize) -> bool {
        let reads_later = |term: &&TermRef| {
            let bodies = term.parts().into_iter().flat_map(|part| part.bodies()).flat_map(Term::parts);
            let mut parts = term.parts().into_iter().chain(bodies);
            parts.any(|part| matches!(**part, Term::Input(input) if input >= count))
                || term.lists().iter().any(|list| list.last_input() >= count)
        };
        !self.terms().iter().any(reads_later)
    }

    /// Its first arms, as far as they are right on all the examples that they take. If all are, only the first.
    pub(super) fn right_arms(&self, examples: &[Example]) -> &[Arm] {
        let wrong = examples.iter().filter(|example| !self.holds_on(example));
        &self.arms
            [..wrong.map(|example| self.branch(&example.data).unwrap_or(0)).min().unwrap_or(1).min(self.arms.len())]
    }

    /// Adds to its cost what the hints in it have saved.
    pub(super) fn charge_for(&mut self, hints: &[TermRef]) {
        let is_used = |hint: &&TermRef| self.terms().iter().any(|term| term.contains(hint));
        self.otherwise.cost += hints.iter().filter(is_used).count() * costs::HINT_SAVING;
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
        let per_cost = if self.cost() <= costs::MAX_TINY_FORMULA {
            costs::EVIDENCE_PER_TINY_COST
        } else {
            costs::EVIDENCE_PER_COST
        };
        self.evidence(examples) >= per_cost * (self.cost() + 2) as f64
            && (0..self.arms.len()).all(|arm| self.is_arm_supported(arm, examples))
            && (0..=self.arms.len()).all(|branch| self.is_result_supported(branch, examples))
            && !self.is_table_in_disguise(examples)
    }

    /// Whether its `if`s only list the results for the few values that its counts and other leaves take in small cases.
    fn is_table_in_disguise(&self, examples: &[Example]) -> bool {
        let is_operation = |part: &&TermRef| !part.operands().is_empty() || matches!(***part, Term::Number(_));
        let parts = self.terms().into_iter().flat_map(Term::parts);
        let (operations, leaves): (Vec<&TermRef>, Vec<&TermRef>) = parts.partition(is_operation);
        let values_in = |example: &Example| Vec::from_iter(leaves.iter().map(|leaf| leaf.evaluate(&example.data)));
        let by_leaves: BTreeMap<Vec<Option<i64>>, i64> =
            examples.iter().map(|example| (values_in(example), example.result)).collect();
        self.arms.len() > 1
            && information(by_leaves.into_values()) < costs::BITS_PER_OPERATION * operations.len() as f64
    }

    /// The bits that the examples, sorted by size, say about the formula.
    fn evidence(&self, examples: &[Example]) -> f64 {
        let bits = information(examples.iter().map(|example| example.result));
        let beyond_smallest = &examples[examples.len() / costs::SMALLEST_PART..];
        let is_near_constant = beyond_smallest.windows(2).all(|pair| pair[0].result == pair[1].result);
        let does_number_count = is_near_constant && self.cost() <= costs::MAX_NEAR_CONSTANT;
        if does_number_count { bits + examples.len() as f64 / costs::EXAMPLES_PER_BIT } else { bits }
    }

    /// Whether saying the arm is shorter than listing the examples that would be wrong without it.
    fn is_arm_supported(&self, arm: usize, examples: &[Example]) -> bool {
        let mut without = self.clone();
        let removed = without.arms.remove(arm);
        let is_right = examples.iter().map(|example| i64::from(without.holds_on(example)));
        let wrong = examples.iter().filter(|example| !without.holds_on(example)).count();
        2 * wrong > examples.len() || information(is_right) >= (removed.guard.cost + removed.result.cost) as f64
    }

    fn is_result_supported(&self, branch: usize, examples: &[Example]) -> bool {
        let cost = self.result_of(branch).cost;
        let taking_it = examples.iter().filter(|example| self.branch(&example.data) == Some(branch));
        cost <= costs::PLAIN_RESULT || information(taking_it.map(|example| example.result)) >= cost as f64
    }
}

/// The term that gives `table[key]`. For a winner it names the keys of the rarer outcome.
pub fn look_up(goal: Goal, table: Vec<i64>, key: &Priced) -> Priced {
    if goal != Goal::Winner {
        let cost = key.cost + costs::TABLE_ENTRY * table.len();
        return Priced { term: Arc::new(Term::Table(table, key.term.clone())), cost };
    }
    let keys_of =
        |result: i64| (0..table.len() as i64).filter(|&key| table[key as usize] == result).collect::<Vec<_>>();
    let among = |result: i64| Arc::new(Term::Among(key.term.clone(), keys_of(result)));
    let term = if keys_of(1).len() <= keys_of(0).len() { among(1) } else { Arc::new(Term::Not(among(0))) };
    Priced { term, cost: key.cost + table.len() }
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
