//! From examples to a short formula. This folder knows no games and uses nothing outside itself.
//!
//! A round draws a `sample` of the examples, lists terms on it from the cheapest up (`atoms`, `bank`,
//! `comprehension`), makes guards and results of them (`check`, `pool`), and joins these into a `chain` of `if`s. What
//! fits the sample is tested on all the examples, and those that refute it go into the next sample. Effort is counted in
//! terms, not in time, so the same examples and seed give the same formula.

mod atoms;
mod bank;
mod chain;
mod check;
mod comprehension;
mod formula;
mod frontier;
mod hashing;
mod hints;
mod operation;
mod parallel;
mod pool;
mod print;
mod rows;
mod sample;
mod sequence;
mod series;
mod style;
mod task;
mod term;
mod tidy;

pub use formula::Formula;
pub use print::print;
pub use task::{Datum, Example, Goal, Input, Kind, Task};

use atoms::Atoms;
use pool::Pool;
use sample::Sample;
use std::collections::HashSet;
use std::time::Instant;

/// How many formulas that fit a sample are tested on all the examples.
const MOST_TESTED: usize = 12;

/// How many of the examples that refute a formula go into the next sample, and for how many formulas.
const COUNTEREXAMPLES_EACH: usize = 8;
const MOST_REFUTED: usize = 3;

/// How many samples are tried with one effort, while each gives new counterexamples.
const MOST_ROUNDS: usize = 3;

/// The efforts of the passes, and the dearest formula that ends the search at each. A dearer one is kept while the next
/// pass looks for a shorter. Later passes double the effort.
const PASSES: [(usize, usize); 4] = [(6_000, 10), (30_000, 22), (150_000, 36), (600_000, usize::MAX)];

/// A formula as cheap as this may be fitted on the examples beyond the frontier too: it cannot be a patchwork.
const SHORT_COST: usize = 26;

/// No formula over lists or words costs more. Their search reaches so little that a longer one is likely a patchwork.
const HIGHEST_LIST_COST: usize = 35;

/// A formula that is wrong on a few of the examples, or that they are too few to support.
#[derive(Clone)]
pub struct NearMiss {
    pub formula: Formula,
    /// The places of the examples that refute it.
    pub wrong: Vec<usize>,
    /// The bits that it takes to say it and its errors, as a share of those that the results take without it.
    pub share: f64,
}

/// Which examples a round may fit on.
#[derive(Clone, Copy, PartialEq)]
enum Reach {
    InsideFrontier,
    All,
}

/// The search for one formula.
pub struct Search {
    pub task: Task,
    /// Sorted by size.
    examples: Vec<Example>,
    is_beyond_frontier: Vec<bool>,
    atoms: Atoms,
    /// Places in `examples`, the latest last.
    counterexamples: Vec<usize>,
    /// The cheapest formula so far that holds on all the examples and is supported by them.
    best: Option<Formula>,
    /// Formulas that were given once, and are not given again.
    given: Vec<Formula>,
    near_miss: Option<Formula>,
    seed: u64,
}

impl Search {
    pub fn new(task: Task, mut examples: Vec<Example>, seed: u64) -> Search {
        let mut seen = HashSet::new();
        examples.retain(|example| seen.insert(example.data.clone()));
        examples.sort_by_cached_key(|example| task.size_of(example));
        Search {
            is_beyond_frontier: frontier::beyond(&task, &examples),
            atoms: atoms::of(&task, &examples),
            task,
            examples,
            counterexamples: Vec::new(),
            best: None,
            given: Vec::new(),
            near_miss: None,
            seed,
        }
    }

    pub fn examples(&self) -> &[Example] {
        &self.examples
    }

    /// Starts again with these examples too. Those that refute the formulas so far go into the next sample.
    pub fn add(&mut self, more: Vec<Example>) {
        let renewed = Search::new(self.task.clone(), [&self.examples[..], &more].concat(), self.seed);
        let earlier = std::mem::replace(self, renewed);
        for formula in &earlier.given {
            self.learn_from(&self.refuting(formula));
        }
        self.near_miss = earlier.given.last().cloned();
        self.given = earlier.given;
        self.consider(earlier.best.into_iter().chain(earlier.near_miss).collect());
    }

    /// One pass, counted from 0. It gives a new formula that holds on all the examples and is supported by them, if
    /// there is one and no shorter one is likely to come.
    pub fn pass(&mut self, pass: usize, deadline: Instant) -> Option<Formula> {
        let last_listed = PASSES.len() - 1;
        let (effort, good_enough) = PASSES[pass.min(last_listed)];
        let effort = effort << pass.saturating_sub(last_listed);
        let mut atoms = self.atoms.clone();
        atoms.terms.extend(series::atoms(&self.task, &self.examples));
        if pass > 0 {
            atoms.hints.extend(hints::remainders_by_period(&self.task, &self.examples, deadline));
            self.consider(series::periodic_formulas(&self.task, &self.examples));
        }
        for _ in 0..MOST_ROUNDS {
            if self.round(&atoms, effort, Reach::InsideFrontier, deadline) == 0 || self.best.is_some() {
                break;
            }
        }
        let is_done = |search: &Search| search.best.as_ref().is_some_and(|best| best.cost() <= good_enough);
        if !is_done(self) && self.counterexamples.iter().any(|&place| self.is_beyond_frontier[place]) {
            self.round(&atoms, effort / 2, Reach::All, deadline);
        }
        if let (None, Some(near_miss), 1..) = (&self.best, &self.near_miss, pass) {
            atoms.hints.extend(hints::parts_of(near_miss, &self.task));
            self.round(&atoms, effort / 2, Reach::InsideFrontier, deadline);
        }
        if is_done(self) { self.take_best() } else { None }
    }

    /// The cheapest formula so far that holds and is supported, however long it is.
    pub fn take_best(&mut self) -> Option<Formula> {
        self.given.extend(self.best.clone());
        self.best.take()
    }

    /// Searches on one sample. Gives the number of new counterexamples to what fitted it, within its reach.
    fn round(&mut self, atoms: &Atoms, effort: usize, reach: Reach, deadline: Instant) -> usize {
        self.seed = hashing::mix(self.seed);
        let is_allowed = |&place: &usize| reach == Reach::All || !self.is_beyond_frontier[place];
        let allowed: Vec<usize> = (0..self.examples.len()).filter(is_allowed).collect();
        let drawn = Sample::draw(self.task.goal, &self.examples, &allowed, &self.counterexamples, self.seed);
        let Some(sample) = drawn.filter(|_| Instant::now() < deadline) else { return 0 };
        let pool = Pool::new(&self.task, atoms, &sample, effort, deadline);
        if Instant::now() >= deadline {
            return 0;
        }
        let highest_cost = match reach {
            Reach::All => SHORT_COST,
            Reach::InsideFrontier if atoms.comprehensions.is_empty() => chain::HIGHEST_COST,
            Reach::InsideFrontier => HIGHEST_LIST_COST,
        };
        let highest_cost = self.best.as_ref().map_or(highest_cost, |best| highest_cost.min(best.cost() - 1));
        let mut found = chain::search(self.task.goal, &pool, &sample, effort / 8, highest_cost, deadline);
        for formula in found.exact.iter_mut().chain(&mut found.closest) {
            hints::charge_for(&atoms.hints, formula);
        }
        found.exact.retain(|formula| !self.given.contains(formula));
        found.exact.truncate(MOST_TESTED);
        let known = self.counterexamples.len();
        self.consider(found.exact);
        let new = self.counterexamples[known..].iter().filter(|place| allowed.binary_search(place).is_ok()).count();
        self.consider(found.closest.into_iter().collect());
        new
    }

    /// The formula that came closest, of those that were not given.
    pub fn near_miss(&self) -> Option<NearMiss> {
        let formula = self.near_miss.clone()?;
        let wrong = self.refuting(&formula);
        Some(NearMiss { share: self.share(&formula, &wrong), formula, wrong })
    }

    /// Tests formulas on all the examples, in order, until one holds.
    fn consider(&mut self, candidates: Vec<Formula>) {
        let mut best_share = self.near_miss().map_or(f64::INFINITY, |near_miss| near_miss.share);
        for (rank, formula) in candidates.into_iter().enumerate() {
            let is_outdone = self.best.as_ref().is_some_and(|best| best.cost() <= formula.cost());
            let is_refuted = || !self.examples.iter().rev().all(|example| formula.holds_on(example));
            if is_outdone || self.given.contains(&formula) || (rank >= MOST_REFUTED && is_refuted()) {
                continue;
            }
            let wrong = self.refuting(&formula);
            if wrong.is_empty() && formula.is_supported_by(&self.examples) {
                self.best = Some(formula);
                return;
            }
            self.learn_from(&wrong);
            let share = self.share(&formula, &wrong);
            if share < best_share {
                best_share = share;
                self.near_miss = Some(formula);
            }
        }
    }

    fn refuting(&self, formula: &Formula) -> Vec<usize> {
        (0..self.examples.len()).filter(|&place| !formula.holds_on(&self.examples[place])).collect()
    }

    /// Takes some of these examples, of all sizes, into the next sample.
    fn learn_from(&mut self, wrong: &[usize]) {
        let unknown: Vec<usize> = wrong.iter().copied().filter(|place| !self.counterexamples.contains(place)).collect();
        let step = unknown.len().div_ceil(COUNTEREXAMPLES_EACH).max(1);
        self.counterexamples.extend(unknown.into_iter().step_by(step));
    }

    fn share(&self, formula: &Formula, wrong: &[usize]) -> f64 {
        let which = formula::information((0..self.examples.len()).map(|place| i64::from(place < wrong.len())));
        let results = formula::information(self.examples.iter().map(|example| example.result)).max(1.0);
        let corrections = results * wrong.len() as f64 / self.examples.len() as f64;
        (formula.cost() as f64 + which + corrections) / results
    }
}
