//! From examples to a short formula. This folder knows no games, and uses only `pattern`.
//!
//! A round draws a `sample` of the examples, and lists terms on it from the cheapest up (`atoms`, `bank`,
//! `comprehension`). It makes guards and results of them (`check`, `pool`), `solve`s for longer ones, and joins these into
//! a `chain` of `if`s. What fits the sample is tested on all the examples, and those that refute it go into the next sample.
//! A pass is a few rounds, then goes `deeper`, and tries more terms than the last. The numbers that steer all this are in
//! `costs`.

mod atoms;
mod bank;
mod chain;
mod check;
mod comprehension;
pub mod costs;
mod deeper;
mod formula;
mod hashing;
mod holdout;
mod lines;
mod loops;
mod magnitude;
mod order;
pub mod parallel;
mod piece;
mod pool;
mod print;
mod repair;
mod rivals;
mod rows;
mod sample;
mod sequence;
mod solve;
mod style;
mod task;
pub mod term;
mod tidy;

pub use formula::Formula;
pub use order::term_of_sorted;
pub use print::{Printer, free_name, quoted};
pub use rivals::Rival;
pub use task::{Datum, Definition, Example, Goal, Input, Kind, Role, Task};

use atoms::Atoms;
use formula::Arm;
use pool::Pool;
use sample::Sample;
use std::collections::HashSet;
use std::time::Instant;

/// A formula that is wrong on a few of the examples, or that they are too few to support.
#[derive(Clone)]
pub struct NearMiss {
    pub formula: Formula,
    /// The indices of the examples that refute it.
    pub wrong: Vec<usize>,
    /// The bits that it takes to say it and its errors, as a share of those that the results take without it.
    pub share: f64,
}

/// Which examples a round may fit on.
#[derive(Clone, Copy, PartialEq)]
enum FitOn<'a> {
    AllButHoldout,
    All,
    /// As the first, and only those that these arms leave. Every formula then starts with them.
    RestOf(&'a [Arm]),
}

/// The search for one formula.
pub struct Search {
    pub task: Task,
    /// Sorted by size.
    examples: Vec<Example>,
    is_held_out: Vec<bool>,
    atoms: Atoms,
    /// Indices in `examples`, the latest last.
    counterexamples: Vec<usize>,
    /// The cheapest formula so far that holds on all the examples and is supported by them.
    best: Option<Formula>,
    /// Formulas that were given once, and are not given again.
    given: Vec<Formula>,
    near_miss: Option<Formula>,
    /// What came closest in the latest rounds, the latest last.
    recent: Vec<Formula>,
    /// Those around which it has searched. A near miss that leads nowhere then gives way to a recent one.
    looked_at: Vec<Formula>,
    seed: u64,
}

impl Search {
    pub fn new(task: Task, mut examples: Vec<Example>, seed: u64) -> Search {
        let mut seen = HashSet::new();
        examples.retain(|example| seen.insert(example.data.clone()));
        examples.sort_by_cached_key(|example| task.size_of(example));
        Search {
            is_held_out: if task.is_complete { vec![false; examples.len()] } else { holdout::of(&task, &examples) },
            atoms: atoms::of(&task, &examples),
            task,
            examples,
            counterexamples: Vec::new(),
            best: None,
            given: Vec::new(),
            near_miss: None,
            recent: Vec::new(),
            looked_at: Vec::new(),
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
        self.recent = earlier.recent;
        self.given = earlier.given;
        self.consider(earlier.best.into_iter().chain(earlier.near_miss).collect());
    }

    /// One pass, counted from 0. It gives a new formula that holds on all the examples and is supported by them, if
    /// there is one and no shorter one is likely to come.
    pub fn pass(&mut self, pass: usize, deadline: Instant) -> Option<Formula> {
        let last_listed = costs::PASSES.len() - 1;
        let costs::Pass { terms_to_try, accept_if_cost_at_most, max_atom_cost, max_cost_of_loop_step } =
            costs::PASSES[pass.min(last_listed)];
        let effort = terms_to_try << pass.saturating_sub(last_listed);
        let mut atoms = self.atoms.up_to(max_atom_cost);
        atoms.terms.extend(loops::atoms(&self.task, max_cost_of_loop_step, deadline));
        atoms.terms.extend(lines::atoms(&self.task, &self.examples));
        if pass > 0 {
            atoms.hints.extend(self.remainders_by_period(deadline));
            self.consider(lines::periodic_formulas(&self.task, &self.examples));
        }
        // A formula that was given has been refuted since, and may have been nearly right.
        if !self.given.is_empty() {
            self.repair(&atoms, deadline);
        }
        let is_repaired = self.best.is_some() && !self.given.is_empty();
        for _ in (0..costs::MAX_ROUNDS).filter(|_| !is_repaired) {
            if self.round(&atoms, effort, FitOn::AllButHoldout, deadline) == 0 || self.best.is_some() {
                break;
            }
        }
        let leeway = if self.task.goal == Goal::Value { costs::ACCEPTED_FOR_A_NUMBER } else { 1 };
        let accepted_cost = accept_if_cost_at_most.saturating_mul(leeway);
        let costs_at_most = |search: &Search, cost: usize| search.best.as_ref().is_some_and(|best| best.cost() <= cost);
        if !costs_at_most(self, accepted_cost) && self.counterexamples.iter().any(|&index| self.is_held_out[index]) {
            self.round(&atoms, effort / 2, FitOn::All, deadline);
        }
        if pass > 0 && self.task.goal == Goal::Value && self.best.is_none() {
            self.consider(self.single_folds(&atoms, effort / costs::EFFORT_PER_DEEP_EFFORT, deadline));
        }
        if pass > 0 {
            self.repair(&atoms, deadline);
        }
        if pass > 0 && !costs_at_most(self, costs::MAX_UNPOLISHED) {
            self.look_closer(&atoms, (effort / 2).max(costs::NARROW_EFFORT), deadline);
        }
        if costs_at_most(self, accepted_cost) { self.take_best() } else { None }
    }

    /// The cheapest formula so far that holds and is supported, however long it is.
    pub fn take_best(&mut self) -> Option<Formula> {
        self.given.extend(self.best.clone());
        self.best.take()
    }

    /// Tries about `effort` terms on one sample. Gives the number of new counterexamples that it may fit on.
    fn round(&mut self, atoms: &Atoms, effort: usize, fit_on: FitOn, deadline: Instant) -> usize {
        self.seed = hashing::mix(self.seed);
        let first_arms = if let FitOn::RestOf(arms) = fit_on { arms } else { &[] };
        let is_left =
            |example: &Example| first_arms.iter().all(|arm| arm.guard.term.evaluate(&example.data) == Some(0));
        let is_allowed =
            |&index: &usize| (fit_on == FitOn::All || !self.is_held_out[index]) && is_left(&self.examples[index]);
        let allowed: Vec<usize> = (0..self.examples.len()).filter(is_allowed).collect();
        let drawn = Sample::draw(&self.task, &self.examples, &allowed, &self.counterexamples, self.seed);
        let Some(sample) = drawn.filter(|_| Instant::now() < deadline) else { return 0 };
        let pool = Pool::new(&self.task, atoms, &sample, effort, deadline);
        if Instant::now() >= deadline {
            return 0;
        }
        let max_cost = match fit_on {
            FitOn::All => costs::MAX_SHORT_FORMULA,
            FitOn::AllButHoldout | FitOn::RestOf(_) => costs::max_formula(&self.task),
        };
        let max_cost = self.best.as_ref().map_or(max_cost, |best| max_cost.min(best.cost() - 1));
        let max_cost = max_cost.saturating_sub(first_arms.iter().map(Arm::cost).sum());
        let mut found = chain::search(&pool, &sample, effort / costs::TRIED_PER_GUARD, max_cost, deadline);
        for formula in found.exact.iter_mut().chain(&mut found.closest) {
            formula.charge_for(&atoms.hints);
            formula.arms.splice(0..0, first_arms.iter().cloned());
        }
        found.exact.retain(|formula| !self.given.contains(formula));
        found.exact.truncate(costs::MAX_TESTED);
        let closest = found.exact.first().or(found.closest.as_ref()).filter(|closest| !self.recent.contains(closest));
        self.recent.extend(closest.cloned());
        self.recent.drain(..self.recent.len().saturating_sub(costs::MAX_RECENT));
        let known = self.counterexamples.len();
        self.consider(found.exact);
        let new = self.counterexamples[known..].iter().filter(|index| allowed.binary_search(index).is_ok()).count();
        self.consider(found.closest.into_iter().collect());
        new
    }

    /// The formula that came closest, of those that were not given.
    pub fn near_miss(&self) -> Option<NearMiss> {
        Some(self.rated(self.near_miss.clone()?))
    }

    pub fn rated(&self, formula: Formula) -> NearMiss {
        let wrong = self.refuting(&formula);
        NearMiss { share: self.share(&formula, &wrong), formula, wrong }
    }

    /// Tests formulas on all the examples, in order, until one holds.
    fn consider(&mut self, candidates: Vec<Formula>) {
        let mut best_share = self.near_miss().map_or(f64::INFINITY, |near_miss| near_miss.share);
        for (rank, formula) in candidates.into_iter().enumerate() {
            let is_outdone = self.best.as_ref().is_some_and(|best| best.cost() <= formula.cost());
            let is_refuted = || !self.examples.iter().rev().all(|example| formula.holds_on(example));
            if is_outdone || self.given.contains(&formula) || (rank >= costs::MAX_REFUTED && is_refuted()) {
                continue;
            }
            let wrong = self.refuting(&formula);
            if wrong.is_empty() && (self.task.is_complete || formula.is_supported_by(&self.examples)) {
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
        (0..self.examples.len()).filter(|&index| !formula.holds_on(&self.examples[index])).collect()
    }

    /// Takes some of these examples, of all sizes, into the next sample.
    fn learn_from(&mut self, wrong: &[usize]) {
        let unknown: Vec<usize> = wrong.iter().copied().filter(|index| !self.counterexamples.contains(index)).collect();
        let step = unknown.len().div_ceil(costs::COUNTEREXAMPLES_EACH).max(1);
        self.counterexamples.extend(unknown.into_iter().step_by(step));
    }

    /// See [`NearMiss::share`].
    fn share(&self, formula: &Formula, wrong: &[usize]) -> f64 {
        let which = formula::information((0..self.examples.len()).map(|index| i64::from(index < wrong.len())));
        let results = formula::information(self.examples.iter().map(|example| example.result)).max(1.0);
        let corrections = results * wrong.len() as f64 / self.examples.len() as f64;
        (formula.cost() as f64 + which + corrections) / results
    }
}
