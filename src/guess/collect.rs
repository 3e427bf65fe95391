//! Chooses the cases that the oracle is asked about. Whatever the bounds are, it starts from the smallest cases and goes
//! as far as the budget allows.
//!
//! There are two kinds. *Swept* cases are all the settings of the few numbers of the shortest case. *Drawn* cases are
//! random, at sizes that grow in length and in magnitude, each for as long as the oracle keeps up. *Spare* cases are no
//! examples until they refute a formula: they are the very smallest, and those probes that the oracle can answer.

use super::Request;
use super::asker::{Asker, Solved};
use super::duel::Duel;
use super::search::Rival;
use super::sweep::Sweep;
use crate::inputs::{Explorer, Growth, Inputs, Size, Smallest};
use crate::math::Dice;
use crate::oracle::Budget;
use crate::problem::Problem;
use crate::problem::case::{Case, Value};
use std::collections::HashSet;

/// The numbers in the cases among which the shortest is looked for.
const SMALL_MAGNITUDE: u64 = 4;

/// One batch may take at most this part of the budget, so that a size that is out of reach does not take it all.
const BATCHES_AT_LEAST: u64 = 16;

/// The sizes that are in reach are drawn from again, up to so many times, until there are so many drawn cases.
const MOST_VISITS: usize = 12;
const ENOUGH_DRAWN: usize = 4000;

/// To test a formula, so many cases are drawn for each that is asked about, at so many of the largest sizes.
const DRAWN_PER_CHOSEN: usize = 12;
const SIZES_TESTED: usize = 12;

/// So many of the smallest cases are looked at, and so many of them are solved if they are new.
const MOST_LISTED: usize = 20_000;
const MOST_SMALLEST: usize = 1500;

/// The ends of runs are looked for only if there are at most so many.
const MOST_RUNS: usize = 100;

/// The steps for one probe. A program's probes end with the first that it does not answer.
const STEPS_PER_PROBE: u64 = 150_000;
const STEPS_PER_ELEMENT: u64 = 30;

/// Sorts cases into kinds, of which a test should have about equally many.
pub type Classifier<'a> = &'a dyn Fn(&Case) -> Option<(usize, i64)>;

type Solving<'a> = fn(&mut Asker<'a>, &[Case], &mut Budget) -> Result<Vec<Solved>, String>;

pub struct Collector<'a> {
    pub asker: Asker<'a>,
    pub swept: Vec<Solved>,
    pub drawn: Vec<Solved>,
    pub spare: Vec<Solved>,
    pub explorer: Explorer<'a>,
    problem: &'a Problem,
    sample_cases: Vec<Case>,
    sweep: Sweep<'a>,
    seen: HashSet<Case>,
    dice: Dice,
    growth: Growth,
}

impl<'a> Collector<'a> {
    pub fn new(request: &Request<'a>, asker: Asker<'a>) -> Result<Collector<'a>, String> {
        let problem = request.problem;
        let explorer = Explorer::new(problem);
        let sample_cases: Vec<Case> = request.samples.iter().map(|sample| sample.case.clone()).collect();
        let shortest = Size::within(1, 1, SMALL_MAGNITUDE).unsteered();
        let mut generator =
            Inputs { problem, samples: &sample_cases }.generator(shortest, request.seed, Some(request.time))?;
        let sweep = Sweep::new(problem, &explorer, &mut generator)?;
        drop(generator);
        Ok(Collector {
            asker,
            swept: Vec::new(),
            drawn: Vec::new(),
            spare: Vec::new(),
            explorer,
            problem,
            sample_cases,
            sweep,
            seen: HashSet::new(),
            dice: Dice::new(request.seed),
            growth: Growth::over_grid(problem),
        })
    }

    /// Whether the swept numbers are all that a case has.
    pub fn is_all_swept(&self) -> bool {
        self.sweep.is_whole_case
    }

    /// Finds more cases, from where it last stopped.
    pub fn collect(&mut self, budget: Budget) -> Result<(), String> {
        let mut budget = self.asker.scaled(budget);
        if self.sweep.is_whole_case || self.asker.is_search() {
            let share = if self.sweep.is_whole_case { budget.steps * 2 / 3 } else { budget.steps / 4 };
            let mut sweeping = budget.with_steps(share);
            self.go_on_sweeping(&mut sweeping)?;
            budget.spend(share - sweeping.steps);
        }
        let (per_batch, for_run_ends) = (budget.part(BATCHES_AT_LEAST), budget.part(2));
        let mut climbing = budget.with_steps(budget.steps * 3 / 4);
        budget.spend(climbing.steps);
        self.climb(&mut climbing, per_batch)?;
        budget.steps += climbing.steps;
        for size in self.growth.reached.repeat(MOST_VISITS) {
            if budget.is_spent() || self.drawn.len() >= ENOUGH_DRAWN {
                break;
            }
            let cases = self.batch_at(size, budget);
            self.solve_drawn(cases, per_batch, &mut budget)?;
        }
        self.find_run_ends(for_run_ends)
    }

    /// Where a case is one number and its answer seldom changes: halves the gaps in which it does, the lowest first.
    fn find_run_ends(&mut self, mut budget: Budget) -> Result<(), String> {
        while self.is_all_swept() && self.problem.layout.fields.len() == 1 && !budget.is_spent() {
            let mut solved: Vec<&Solved> = self.swept.iter().chain(&self.drawn).collect();
            solved.sort_by_key(|solved| solved.case.number(0, 0));
            let changes: Vec<&[&Solved]> = solved.windows(2).filter(|pair| !pair[0].is_answered_as(pair[1])).collect();
            let middle = |pair: &&[&Solved]| Case {
                values: vec![Value::Number(pair[0].case.number(0, 0).midpoint(pair[1].case.number(0, 0)))],
            };
            let middles: Vec<Case> = changes.iter().map(middle).filter(|_| changes.len() <= MOST_RUNS).collect();
            let middle =
                middles.into_iter().filter_map(|case| self.explorer.admit(case)).find(|case| !self.seen.contains(case));
            let (solved, _) = self.solve(Vec::from_iter(middle), &mut budget, Asker::solve_in_turn)?;
            if solved.is_empty() {
                break;
            }
            self.drawn.extend(solved);
        }
        Ok(())
    }

    /// Finds more of the largest cases in reach, as many of each kind, so that a rare kind is tested too.
    pub fn collect_by_kind(&mut self, classify: Classifier, mut budget: Budget) -> Result<(), String> {
        let per_batch = budget.part(4);
        let batch = self.asker.batch();
        for size in self.growth.reached.clone().into_iter().rev().take(SIZES_TESTED) {
            if budget.is_spent() {
                break;
            }
            let mut kinds = Vec::new();
            let mut cases = self.draw(size, DRAWN_PER_CHOSEN * batch, budget);
            cases.retain(|case| {
                let kind = classify(case);
                kinds.push(kind);
                kinds.iter().filter(|&&other| other == kind).count() <= batch.div_ceil(4)
            });
            self.solve_drawn(cases, per_batch, &mut budget)?;
        }
        Ok(())
    }

    /// Solves cases in which a formula and its rivals differ. It gives those that were out of reach.
    pub fn settle(
        &mut self,
        duel: &Duel,
        rivals: &[Rival],
        probes: &[Case],
        mut budget: Budget,
    ) -> Result<Vec<Case>, String> {
        let known: Vec<&Case> = self.drawn.iter().map(|solved| &solved.case).chain(probes).collect();
        let mut cases = duel.cases(rivals, &known, &mut self.explorer, &mut self.dice);
        let per_batch = self.asker.scaled(budget.part(4));
        for batch in cases.chunks(self.asker.batch()) {
            if !budget.is_spent() {
                self.solve_drawn(batch.to_vec(), per_batch, &mut budget)?;
            }
        }
        cases.retain(|case| !self.seen.contains(case));
        Ok(cases)
    }

    /// Solves the smallest cases, and says whether every case within the bounds has now been solved.
    pub fn collect_smallest(&mut self, budget: Budget) -> Result<bool, String> {
        let mut budget = self.asker.scaled(budget);
        let mut smallest = Smallest::new(self.problem, budget);
        let valid =
            smallest.by_ref().take(MOST_LISTED).filter_map(|case| self.explorer.admit(self.explorer.alone(case)));
        let new: Vec<Case> = valid.filter(|case| !self.seen.contains(case)).take(MOST_SMALLEST).collect();
        let (solved, is_whole) = self.solve(new, &mut budget, Asker::solve_in_turn)?;
        self.spare.extend(solved);
        Ok(is_whole && smallest.next().is_none() && smallest.is_complete() && self.problem.layout.group.is_none())
    }

    /// Solves those of the probes that are quick, the lightest first. A few of the largest cases get steps of their own.
    pub fn try_probes(&mut self, probes: &[Case], largest: &[Case], budget: Budget) {
        let mut budget = self.asker.scaled(budget);
        let mut probes = probes.to_vec();
        probes.sort_by_cached_key(Case::weight);
        let limit_met = self.asker.limit_met.clone();
        let is_search = self.asker.is_search();
        let (at_a_time, steps) = if is_search { (1, STEPS_PER_PROBE) } else { (self.asker.batch(), u64::MAX) };
        for case in largest {
            self.try_spare(
                std::slice::from_ref(case),
                &mut budget.with_steps(STEPS_PER_PROBE + STEPS_PER_ELEMENT * case.weight().length),
            );
        }
        for cases in probes.chunks(at_a_time) {
            if !budget.lend(steps, |left| self.try_spare(cases, left)) && !is_search {
                break;
            }
        }
        self.asker.limit_met = limit_met;
    }

    /// Whether all were solved. They may be too large for the oracle's own numbers, and that is no fault.
    fn try_spare(&mut self, cases: &[Case], budget: &mut Budget) -> bool {
        let (solved, is_whole) = self.solve(cases.to_vec(), budget, Asker::solve_in_turn).unwrap_or_default();
        self.spare.extend(solved);
        is_whole
    }

    fn go_on_sweeping(&mut self, budget: &mut Budget) -> Result<(), String> {
        while !budget.is_spent() {
            let cases = self.sweep.next_cases(&mut self.explorer);
            if cases.is_empty() {
                break;
            }
            let (solved, is_whole) = self.solve(cases, budget, Asker::solve_in_turn)?;
            self.swept.extend(solved);
            if !is_whole {
                break;
            }
            self.sweep.advance();
        }
        Ok(())
    }

    /// Tries ever larger sizes, the cheapest first. Those that are out of reach stay open for the next time.
    fn climb(&mut self, budget: &mut Budget, per_batch: Budget) -> Result<(), String> {
        while !budget.is_spent()
            && let Some(size) = self.growth.next()
        {
            let cases = self.batch_at(size, *budget);
            let cost = self.solve_drawn(cases, per_batch, budget)?;
            self.growth.record(cost);
        }
        self.growth.retry();
        Ok(())
    }

    /// Random cases of this size, and neighbours of recent cases with a rare answer.
    fn batch_at(&mut self, size: Size, budget: Budget) -> Vec<Case> {
        let batch = self.asker.batch();
        let mut cases = self.draw(size, batch, budget);
        let recent = &self.drawn[self.drawn.len().saturating_sub(4 * batch)..];
        let mut rarest_first: Vec<(usize, &Solved)> = recent
            .iter()
            .rev()
            .map(|solved| (recent.iter().filter(|other| solved.is_answered_as(other)).count(), solved))
            .collect();
        rarest_first.sort_by_key(|(count, _)| *count);
        for (_, solved) in rarest_first.into_iter().take_while(|(count, _)| 2 * count <= recent.len()).take(batch / 4) {
            cases.extend(self.explorer.neighbour(&solved.case, &mut self.dice));
        }
        cases
    }

    /// There may be no valid case of this size, and then there are none.
    fn draw(&mut self, size: Size, count: usize, budget: Budget) -> Vec<Case> {
        let inputs = Inputs { problem: self.problem, samples: &self.sample_cases };
        let mut cases = Vec::new();
        if let Ok(mut generator) = inputs.generator(size, self.dice.next(), Some(budget.time_left())) {
            while cases.len() < count
                && let Ok(queries) = generator.next()
            {
                cases.extend(queries.into_iter().take(count).map(|query| self.explorer.alone(query)));
            }
        }
        cases
    }

    /// Takes the steps of a batch from the budget, and gives them. `None` if some of its cases were out of reach.
    fn solve_drawn(&mut self, cases: Vec<Case>, per_batch: Budget, budget: &mut Budget) -> Result<Option<u64>, String> {
        let mut left = per_batch;
        let (solved, is_whole) = self.solve(cases, &mut left, Asker::solve)?;
        self.drawn.extend(solved);
        budget.spend(per_batch.steps - left.steps);
        Ok(is_whole.then_some(per_batch.steps - left.steps))
    }

    /// Those of the cases that are new, as far as they are in reach, and whether all were.
    fn solve(
        &mut self,
        mut cases: Vec<Case>,
        budget: &mut Budget,
        by: Solving<'a>,
    ) -> Result<(Vec<Solved>, bool), String> {
        let mut in_batch = HashSet::new();
        cases.retain(|case| !self.seen.contains(case) && in_batch.insert(case.clone()));
        let solved = by(&mut self.asker, &cases, budget)?;
        self.seen.extend(solved.iter().map(|solved| solved.case.clone()));
        let is_whole = solved.len() == cases.len();
        Ok((solved, is_whole))
    }
}
