//! The ways to a formula that is too long for a round to list: from one that came close, from a single fold, and from an
//! observed period.

use super::atoms::{Atoms, LoopAtoms};
use super::comprehension::Comprehension;
use super::formula::Formula;
use super::sample::Sample;
use super::task::{Example, Goal, Kind, Task};
use super::term::{Term, TermRef, binary};
use super::{FitOn, Search, costs, lines, repair};
use crate::pattern::vocabulary::Binary;
use std::collections::HashSet;
use std::sync::Arc;
use std::time::Instant;

impl Search {
    /// Formulas that are one fold with a long body, over the cheapest lists.
    pub(super) fn single_folds(&self, atoms: &Atoms, effort: usize, deadline: Instant) -> Vec<Formula> {
        let allowed: Vec<usize> = (0..self.examples.len()).filter(|&index| !self.is_held_out[index]).collect();
        let Some(sample) = Sample::draw(&self.task, &self.examples, &allowed, &self.counterexamples, self.seed) else {
            return Vec::new();
        };
        let rows = &sample.examples[..sample.all.count()];
        let few: Vec<&Example> =
            rows.iter().rev().copied().step_by(rows.len().div_ceil(costs::ROWS_FOR_ONE_FOLD)).collect();
        let mut starts: Vec<&LoopAtoms> = atoms.comprehensions.iter().collect();
        starts.sort_by_key(|start| start.cost);
        let comprehensions = starts.into_iter().filter_map(|start| Comprehension::new(start, &self.task, &few));
        let folds = comprehensions
            .take(costs::MAX_DEEP_COMPREHENSIONS)
            .filter_map(|each| each.one_fold(&few, effort, deadline));
        let mut formulas: Vec<Formula> = folds.map(|otherwise| Formula { arms: Vec::new(), otherwise }).collect();
        formulas.sort_by_key(Formula::cost);
        formulas
    }

    /// Tries small changes to what came close.
    pub(super) fn repair(&mut self, atoms: &Atoms, deadline: Instant) {
        let close = self.best.iter().chain(self.given.last()).chain(&self.near_miss).chain(self.recent.iter().rev());
        for formula in Vec::from_iter(close.take(if self.best.is_some() { 1 } else { usize::MAX }).cloned()) {
            let is_short = formula.cost() <= costs::MAX_SHORT_FORMULA || self.given.contains(&formula);
            let allowed =
                self.examples.iter().zip(&self.is_held_out).filter(|&(_, &is_held_out)| is_short || !is_held_out);
            let repaired =
                repair::repaired(&formula, atoms, &Vec::from_iter(allowed.map(|(example, _)| example)), deadline);
            self.consider(
                repaired.filter(|repaired| repaired.cost() <= costs::max_formula(&self.task)).into_iter().collect(),
            );
        }
    }

    /// Searches around the best formula for a shorter one, or else around the near miss, whose parts are then hints.
    /// A second round keeps the first arms, and so has all of its sample for the examples that they leave.
    pub(super) fn look_closer(&mut self, atoms: &Atoms, effort: usize, deadline: Instant) {
        for _ in 0..costs::MAX_NARROW_ROUNDS {
            let mut close = self.best.iter().chain(&self.near_miss).chain(self.recent.iter().rev());
            let Some(closest) =
                close.find(|&formula| self.best.is_some() || !self.looked_at.contains(formula)).cloned()
            else {
                return;
            };
            self.looked_at.push(closest.clone());
            let mut narrow = atoms.narrowed_to(&closest, &self.task);
            if self.best.is_none() {
                narrow.add_hints(self.hints_around(&closest));
            }
            if self.best.is_none() || self.task.has_lists() {
                self.round(&narrow, effort, FitOn::AllButHoldout, deadline);
            }
            let right_arms = closest.right_arms(&self.examples);
            if !right_arms.is_empty() && self.best.as_ref().is_none_or(|best| *best == closest) {
                self.round(&narrow, effort, FitOn::RestOf(right_arms), deadline);
            }
            if self.best.is_some() || self.near_miss.as_ref().is_none_or(|near_miss| self.looked_at.contains(near_miss))
            {
                return;
            }
        }
    }

    /// Its parts, and then the passes of the others that came close.
    fn hints_around(&self, closest: &Formula) -> Vec<TermRef> {
        let own = closest.hints(&self.task).into_iter().take(costs::MAX_HINTS * 2 / 3);
        let of_others = self.recent.iter().rev().flat_map(|formula| formula.hints(&self.task));
        let mut seen = HashSet::new();
        let all = own.chain(of_others.filter(|hint| hint.is_pass()));
        all.filter(|hint| seen.insert(hint.clone())).take(costs::MAX_HINTS).collect()
    }

    /// Hints `n % period`, where the results repeat along n, and the period is a term of the other inputs. The observed
    /// periods are the examples of a search for that term.
    pub(super) fn remainders_by_period(&self, deadline: Instant) -> Vec<TermRef> {
        let mut hints = Vec::new();
        for input in self.task.inputs_of(Kind::Number) {
            let periods = lines::periods_along(input, &self.examples);
            if periods.len() < costs::MIN_LINES {
                continue;
            }
            let mut search =
                Search::new(Task { goal: Goal::Value, is_complete: false, ..self.task.clone() }, periods, 0);
            search.round(&search.atoms.clone(), costs::PASSES[0].terms_to_try, FitOn::All, deadline);
            let Some(formula) = search.best.or(search.near_miss) else { continue };
            for period in formula.arms.iter().map(|arm| &arm.result).chain([&formula.otherwise]) {
                hints.push(binary(Binary::Modulo, &Arc::new(Term::Input(input)), &period.term));
            }
        }
        hints
    }
}
