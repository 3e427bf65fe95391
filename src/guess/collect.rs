//! Chooses the cases that the reference is asked about. Whatever the bounds are, it starts from the smallest cases and
//! goes as far as the work allows.
//!
//! There are two kinds. *Swept* cases are all the settings of the few numbers of the shortest case. *Drawn* cases are
//! random, at sizes that grow in length and in magnitude, each for as long as the reference keeps up.

use super::Request;
use super::reference::{Reference, Solved, Work};
use super::sweep::Sweep;
use crate::inputs::{Explorer, Generator, Size};
use crate::math::Dice;
use crate::problem::Problem;
use crate::problem::case::Case;
use std::collections::{BTreeSet, HashSet};

/// The lengths and the magnitudes that cases are drawn at.
const LENGTHS: [u64; 15] = [2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 14, 17, 22, 30, 40];
const MAGNITUDES: [u64; 22] = [
    1,
    2,
    3,
    4,
    6,
    9,
    13,
    20,
    35,
    70,
    130,
    300,
    600,
    1100,
    2500,
    5000,
    10_000,
    20_000,
    70_000,
    300_000,
    1_100_000,
    1_000_000_000,
];

/// One batch may take at most this part of the work, so that a size that is out of reach does not take it all.
const BATCHES_AT_LEAST: u64 = 16;

/// The sizes that are in reach are drawn from again, up to so many times, until there are so many drawn cases.
const MOST_VISITS: usize = 12;
const ENOUGH_DRAWN: usize = 4000;

/// To test a formula, so many cases are drawn for each that is asked about, at so many of the largest sizes.
const DRAWN_PER_CHOSEN: usize = 12;
const SIZES_TESTED: usize = 12;

/// Places in `LENGTHS` and `MAGNITUDES`.
type Rung = (usize, usize);

/// Sorts cases into kinds, of which a test should have about equally many.
pub type Classifier<'a> = &'a dyn Fn(&Case) -> Option<(usize, i64)>;

pub struct Collector<'a> {
    pub reference: &'a mut dyn Reference,
    pub swept: Vec<Solved>,
    pub drawn: Vec<Solved>,
    pub explorer: Explorer<'a>,
    problem: &'a Problem,
    sample_cases: Vec<Case>,
    sweep: Sweep,
    seen: HashSet<Case>,
    dice: Dice,
    /// The rungs to try next, each after the steps that a case took on the rung before it.
    open: BTreeSet<(u64, Rung)>,
    opened: BTreeSet<Rung>,
    /// The rungs that the reference kept up with, in the order tried.
    reached: Vec<Rung>,
}

impl<'a> Collector<'a> {
    pub fn new(request: &Request<'a>, reference: &'a mut dyn Reference) -> Result<Collector<'a>, String> {
        let problem = request.problem;
        let explorer = Explorer::new(problem);
        let sample_cases: Vec<Case> = request.samples.iter().map(|sample| sample.case.clone()).collect();
        let shortest = Size::within(1, 1, MAGNITUDES[3]).unsteered();
        let mut generator = Generator::with_samples(problem, shortest, request.seed, &sample_cases)?;
        let sweep = Sweep::new(problem, &explorer, &mut generator)?;
        Ok(Collector {
            reference,
            swept: Vec::new(),
            drawn: Vec::new(),
            explorer,
            problem,
            sample_cases,
            sweep,
            seen: HashSet::new(),
            dice: Dice::new(request.seed),
            open: BTreeSet::from([(0, (0, 0))]),
            opened: BTreeSet::new(),
            reached: Vec::new(),
        })
    }

    /// Whether the swept numbers are all that a case has.
    pub fn is_all_swept(&self) -> bool {
        self.sweep.is_whole_case
    }

    /// Finds more cases, from where it last stopped.
    pub fn collect(&mut self, work: Work) -> Result<(), String> {
        let mut work = Work { steps: work.steps * self.reference.slowness(), ..work };
        let is_sweep_wanted = self.sweep.is_whole_case || self.reference.as_search().is_some();
        let share = if self.sweep.is_whole_case { work.steps * 2 / 3 } else { work.steps / 4 };
        if is_sweep_wanted {
            work.spend(self.go_on_sweeping(Work { steps: share, ..work })?);
        }
        let per_batch = work.part(BATCHES_AT_LEAST);
        let mut climbing = Work { steps: work.steps * 3 / 4, ..work };
        work.spend(climbing.steps);
        self.climb(&mut climbing, per_batch)?;
        work.steps += climbing.steps;
        for rung in self.reached.repeat(MOST_VISITS) {
            if work.is_spent() || self.drawn.len() >= ENOUGH_DRAWN {
                break;
            }
            let cases = self.batch_at(rung);
            work.spend(self.solve_drawn(cases, per_batch)?.steps);
        }
        Ok(())
    }

    /// Finds more of the largest cases in reach, as many of each kind, so that a rare kind is tested too.
    pub fn collect_by_kind(&mut self, classify: Classifier, mut work: Work) -> Result<(), String> {
        let per_batch = work.part(4);
        let batch = self.reference.batch();
        for rung in self.reached.clone().into_iter().rev().take(SIZES_TESTED) {
            if work.is_spent() {
                break;
            }
            let mut kinds = Vec::new();
            let mut cases = self.draw(rung, DRAWN_PER_CHOSEN * batch);
            cases.retain(|case| {
                let kind = classify(case);
                kinds.push(kind);
                kinds.iter().filter(|&&other| other == kind).count() <= batch.div_ceil(4)
            });
            work.spend(self.solve_drawn(cases, per_batch)?.steps);
        }
        Ok(())
    }

    /// Gives the steps that it took.
    fn go_on_sweeping(&mut self, allowed: Work) -> Result<u64, String> {
        let mut work = allowed;
        while !work.is_spent() {
            let mut cases = self.sweep.next_cases(&mut self.explorer);
            if cases.is_empty() {
                break;
            }
            cases.retain(|case| !self.seen.contains(case));
            let answers = self.reference.answer(&cases, work)?;
            work.spend(answers.steps);
            let is_cut = answers.wins.len() < cases.len();
            for (case, wins) in cases.into_iter().zip(answers.wins) {
                self.seen.insert(case.clone());
                self.swept.push(Solved { case, wins });
            }
            if is_cut {
                break;
            }
            self.sweep.advance();
        }
        Ok(allowed.steps - work.steps)
    }

    /// Tries ever larger sizes, the cheapest first. Those that are out of reach stay open for the next time.
    fn climb(&mut self, work: &mut Work, per_batch: Work) -> Result<(), String> {
        let mut out_of_reach = Vec::new();
        while !work.is_spent()
            && let Some((steps_before, rung)) = self.open.pop_first()
        {
            let cases = self.batch_at(rung);
            let batch = self.solve_drawn(cases, per_batch)?;
            work.spend(batch.steps);
            if batch.is_cut {
                out_of_reach.push((steps_before, rung));
                continue;
            }
            self.reached.push(rung);
            let (longest, largest) = self.explorer.extent();
            let (length, magnitude) = rung;
            let longer = (length + 1 < LENGTHS.len() && LENGTHS[length] < longest).then_some((length + 1, magnitude));
            let larger = (magnitude + 1 < MAGNITUDES.len() && MAGNITUDES[magnitude] < largest)
                .then_some((length, magnitude + 1));
            for next in longer.into_iter().chain(larger) {
                if self.opened.insert(next) {
                    self.open.insert((batch.steps, next));
                }
            }
        }
        self.open.extend(out_of_reach);
        Ok(())
    }

    /// Random cases of this size, and neighbours of recent cases of the rarer outcome.
    fn batch_at(&mut self, rung: Rung) -> Vec<Case> {
        let batch = self.reference.batch();
        let mut cases = self.draw(rung, batch);
        let recent = &self.drawn[self.drawn.len().saturating_sub(4 * batch)..];
        let is_win_rarer = 2 * recent.iter().filter(|solved| solved.wins).count() < recent.len();
        for solved in recent.iter().rev().filter(|solved| solved.wins == is_win_rarer).take(batch / 4) {
            cases.extend(self.explorer.neighbour(&solved.case, &mut self.dice));
        }
        cases
    }

    /// There may be no valid case of this size, and then there are none.
    fn draw(&mut self, (length, magnitude): Rung, count: usize) -> Vec<Case> {
        let size = Size::within(1, LENGTHS[length], MAGNITUDES[magnitude]).unsteered();
        let mut cases = Vec::new();
        if let Ok(mut generator) = Generator::with_samples(self.problem, size, self.dice.next(), &self.sample_cases) {
            while cases.len() < count
                && let Ok(queries) = generator.next()
            {
                cases.extend(queries.into_iter().take(count).map(|query| self.explorer.alone(query)));
            }
        }
        cases
    }

    fn solve_drawn(&mut self, mut cases: Vec<Case>, work: Work) -> Result<Batch, String> {
        let mut in_batch = HashSet::new();
        cases.retain(|case| !self.seen.contains(case) && in_batch.insert(case.clone()));
        let answers = self.reference.answer(&cases, work)?;
        let batch = Batch { steps: answers.steps, is_cut: answers.wins.len() < cases.len() };
        for (case, wins) in cases.into_iter().zip(answers.wins) {
            self.seen.insert(case.clone());
            self.drawn.push(Solved { case, wins });
        }
        Ok(batch)
    }
}

/// How the reference fared with some cases.
struct Batch {
    steps: u64,
    /// Whether some were out of reach.
    is_cut: bool,
}
