//! Chooses the cases that the oracle is asked about. Whatever the bounds are, it starts from the smallest cases and goes
//! as far as the budget allows.
//!
//! There are two kinds. *Swept* cases are all the settings of the few numbers of the shortest case. *Drawn* cases are
//! random, at sizes that grow in length and in magnitude, each for as long as the oracle keeps up.

use super::Request;
use super::asker::{Asker, Solved};
use super::sweep::Sweep;
use crate::inputs::{Explorer, Growth, Inputs, Size};
use crate::math::Dice;
use crate::oracle::Budget;
use crate::problem::Problem;
use crate::problem::case::Case;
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

/// Sorts cases into kinds, of which a test should have about equally many.
pub type Classifier<'a> = &'a dyn Fn(&Case) -> Option<(usize, i64)>;

pub struct Collector<'a> {
    pub asker: Asker<'a>,
    pub swept: Vec<Solved>,
    pub drawn: Vec<Solved>,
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
        let per_batch = budget.part(BATCHES_AT_LEAST);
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

    fn go_on_sweeping(&mut self, budget: &mut Budget) -> Result<(), String> {
        while !budget.is_spent() {
            let cases = self.sweep.next_cases(&mut self.explorer);
            if cases.is_empty() {
                break;
            }
            let (solved, is_whole) = self.solve(cases, budget)?;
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

    /// Random cases of this size, and neighbours of recent cases of the rarer outcome.
    fn batch_at(&mut self, size: Size, budget: Budget) -> Vec<Case> {
        let batch = self.asker.batch();
        let mut cases = self.draw(size, batch, budget);
        let recent = &self.drawn[self.drawn.len().saturating_sub(4 * batch)..];
        let is_win_rarer = 2 * recent.iter().filter(|solved| solved.wins).count() < recent.len();
        for solved in recent.iter().rev().filter(|solved| solved.wins == is_win_rarer).take(batch / 4) {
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
        let (solved, is_whole) = self.solve(cases, &mut left)?;
        self.drawn.extend(solved);
        budget.spend(per_batch.steps - left.steps);
        Ok(is_whole.then_some(per_batch.steps - left.steps))
    }

    /// Those of the cases that are new, as far as they are in reach, and whether all were.
    fn solve(&mut self, mut cases: Vec<Case>, budget: &mut Budget) -> Result<(Vec<Solved>, bool), String> {
        let mut in_batch = HashSet::new();
        cases.retain(|case| !self.seen.contains(case) && in_batch.insert(case.clone()));
        let winners = self.asker.winners(&cases, budget)?;
        let is_whole = winners.len() == cases.len();
        self.seen.extend(cases[..winners.len()].iter().cloned());
        Ok((cases.into_iter().zip(winners).map(|(case, wins)| Solved { case, wins }).collect(), is_whole))
    }
}
