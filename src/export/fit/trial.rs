//! Runs a rule file as its submission would: on small cases, and then on ever larger ones.

use super::estimate::{Basis, Estimate, Load, projected_sum};
use crate::export::{Build, Language};
use crate::games::rule_file::Method;
use crate::inputs::{Aim, Explorer, Grows, Growth, Inputs, Size, Smallest, judge_formula, ladder};
use crate::lang::run::Footprint;
use crate::oracle::{Budget, Leeway, Oracle, Reason, Reference, RuleOracle, Stop};
use crate::problem::case::{Case, Value};
use crate::problem::layout::Shape;
use crate::problem::rule_game::show_fields;
use crate::problem::{self, RuleGame};
use std::sync::mpsc::Sender;

/// The steps for setting the formula against the rule.
const STEPS_FOR_THE_FORMULA: u64 = 10_000_000;
/// Errors are looked for in so many of the smallest cases, and as many random ones, with these steps each.
const SMALL_CASES: usize = 200;
const STEPS_OF_A_SMALL_CASE: u64 = 20_000;
/// The most steps for one larger case.
const STEPS_OF_A_CASE: u64 = 60_000_000;
/// Cases of one size are answered until there are so many, or they have taken these steps, drawing included. So are queries.
const SAMPLED: usize = 1000;
const STEPS_OF_A_SAMPLE: u64 = 4_000_000;
const STEPS_TO_DRAW_AN_ELEMENT: u64 = 20;

pub enum Finding {
    /// A low and a high one. They take the place of any earlier ones.
    Estimates([Estimate; 2]),
    WrongFormula(String),
    /// The fields of a valid case, and what went wrong with it.
    Error(String, Stop),
}

pub struct Trial<'a> {
    pub inputs: Inputs<'a>,
    pub build: Build,
    pub leeway: Leeway,
    /// Without any stated bound, only the formula is tried.
    pub has_bounds: bool,
    pub budget: Budget,
    pub sender: Sender<Finding>,
}

/// Why a size gave no load.
enum Miss {
    /// With what the solver had done by then.
    OutOfReach(Load),
    /// No case could be drawn, or Python's numbers are needed. That tells nothing about speed.
    Unknown,
    /// An error has been reported.
    Error,
}

impl Trial<'_> {
    pub fn run(&self) {
        let problem = self.inputs.problem;
        let Some(game) = problem.rule_game() else { return };
        if let Some(mut reference) = Reference::of_game(problem, problem::Method::Auto, self.leeway) {
            judge_formula(
                problem,
                &mut reference,
                Budget::of_time(self.budget.time / 4).with_steps(STEPS_FOR_THE_FORMULA),
            );
            if let Some(wrong) = reference.wrong_formula {
                return self.send(Finding::WrongFormula(wrong.sentence));
            }
        }
        if !self.has_bounds || self.try_small_cases(game).is_err() {
            return;
        }
        // If even the shortest lists are out of reach, it is the numbers that are too large.
        if self.climb(game, Grows::Lists) == Some(false) && self.climb(game, Grows::Numbers) == Some(false) {
            self.send_estimates([Load { steps: f64::INFINITY, ..Load::default() }; 2], Basis::SmallerCases);
        }
    }

    /// Nobody listens once the time is up.
    fn send(&self, finding: Finding) {
        _ = self.sender.send(finding);
    }

    fn send_estimates(&self, loads: [Load; 2], basis: Basis) {
        self.send(Finding::Estimates(
            loads.map(|load| Estimate::of_rule(self.inputs.problem, load, self.build, basis)),
        ));
    }

    fn try_small_cases(&self, game: &RuleGame) -> Result<(), ()> {
        let problem = self.inputs.problem;
        let mut explorer = Explorer::new(problem);
        let smallest = Smallest::new(problem, self.budget.with_steps(STEPS_OF_A_SMALL_CASE)).take(SMALL_CASES);
        let mut cases: Vec<Case> =
            smallest.filter_map(|case| explorer.admit(case)).filter(|_| !problem.layout.is_listing()).collect();
        let time = self.budget.time / 10;
        if let Ok(mut generator) = self.inputs.generator(Size::MIXED.unsteered(), 1, Some(time)) {
            cases.extend(std::iter::from_fn(|| generator.next().ok()).flatten().take(SMALL_CASES));
        }
        let mut oracle = RuleOracle::new(problem, game, Method::Formula);
        let mut is_error =
            |case: &Case| matches!(self.answer(&mut oracle, case, STEPS_OF_A_SMALL_CASE), Err(Miss::Error));
        if cases.iter().any(&mut is_error) { Err(()) } else { Ok(()) }
    }

    /// What one case or query takes. Its `keys` are those that it adds to a memo which is kept.
    fn answer(&self, oracle: &mut RuleOracle, case: &Case, steps: u64) -> Result<Load, Miss> {
        let (work_before, keys_before) = (oracle.solver.work(), oracle.solver.footprint().keys);
        let answer = oracle.answer(case, &mut self.budget.with_steps(steps));
        let work = oracle.solver.work().since(work_before);
        let is_memo_kept = oracle.solver.footprint().keys == keys_before + work.states;
        let states = work.states as f64;
        let load = Load { steps: work.steps as f64, states, keys: if is_memo_kept { states } else { 0.0 }, words: 0.0 };
        match answer {
            Ok(_) => Ok(load),
            Err(Stop { reason: Reason::Overflow, .. }) if self.build.language == Language::Python => Err(Miss::Unknown),
            Err(stop @ Stop { reason: Reason::Overflow | Reason::Fault, .. }) => {
                let layout = &self.inputs.problem.layout;
                self.send(Finding::Error(show_fields(layout, case, 0..layout.fields.len()), stop));
                Err(Miss::Error)
            }
            Err(_) => Err(Miss::OutOfReach(load)),
        }
    }

    /// Grows the lists or the numbers, with the other at its bounds. False if too few sizes were in reach to project from.
    fn climb(&self, game: &RuleGame, grows: Grows) -> Option<bool> {
        let explorer = Explorer::new(self.inputs.problem);
        let (longest, largest) = explorer.extent();
        let (scale_of, bound): (fn(Size) -> u64, u64) =
            if grows == Grows::Lists { (|size| size.count, longest) } else { (|size| size.number, largest) };
        let at_bounds = |size: Size| match grows {
            Grows::Lists => Size::within(u64::MAX, size.count, u64::MAX),
            _ => Size::within(u64::MAX, u64::MAX, size.number),
        };
        let mut growth = Growth::along([ladder(self.inputs.problem, grows).into_iter().map(at_bounds).collect()]);
        let mut previous: Option<(f64, Load)> = None;
        let mut most = Load::default();
        let mut projections = [Load::default(); 2];
        while let Some(size) = growth.next() {
            let (load, is_whole) = match self.measure(game, size) {
                Ok(load) => (load, true),
                Err(Miss::OutOfReach(_)) if growth.reached.len() < 2 => return Some(false),
                Err(Miss::OutOfReach(so_far)) => (so_far, false),
                Err(Miss::Unknown) => (Load::default(), true),
                Err(Miss::Error) => return None,
            };
            growth.record(is_whole.then_some(0));
            if load.steps == 0.0 {
                continue;
            }
            most = most.with(load, f64::max);
            let scale = (scale_of(size).min(bound) as f64).max(1.0);
            if let Some((smaller, earlier)) = previous.replace((scale, load)) {
                // The cost may come from a count that ends early, as 2^n does for n up to 15 beside m up to 105.
                let counts = explorer.count_bounds().filter(|&count| grows == Grows::Lists && count as f64 > smaller);
                for (projection, end) in projections.iter_mut().zip([counts.fold(bound, u64::min), bound]) {
                    // Each figure is taken to grow by a power of the scale.
                    let rungs_ahead = (end as f64 / scale).max(1.0).ln() / (scale / smaller).ln();
                    let latest =
                        load.with(earlier, |now, before| now * (now / before.max(1.0)).max(1.0).powf(rungs_ahead));
                    // A size that was given up says only how much it takes at least.
                    *projection = if is_whole { latest } else { latest.with(*projection, f64::max) };
                }
            }
            if growth.reached.len() > 1 || growth.is_complete() {
                let basis = if growth.is_complete() { Basis::CasesAtBounds } else { Basis::SmallerCases };
                self.send_estimates(projections.map(|projection| most.with(projection, f64::max)), basis);
            }
        }
        Some(true)
    }

    /// An input of this size with as many cases as the bounds allow: the heavier of one with large elements in its lists,
    /// and one with any.
    fn measure(&self, game: &RuleGame, size: Size) -> Result<Load, Miss> {
        let load = self.measure_input(game, Size { aim: Aim::Numbers, ..size.unsteered() })?;
        if self.inputs.problem.layout.fields.iter().all(|field| field.shape == Shape::Single) {
            return Ok(load);
        }
        Ok(load.with(self.measure_input(game, Size { aim: Aim::Singles, ..size.unsteered() })?, f64::max))
    }

    fn measure_input(&self, game: &RuleGame, size: Size) -> Result<Load, Miss> {
        let problem = self.inputs.problem;
        let mut generator = self.inputs.generator(size, 1, Some(self.budget.time_left())).map_err(|_| Miss::Unknown)?;
        let mut oracle = RuleOracle::new(problem, game, Method::Formula);
        let words_of = |held: Footprint| held.words + if self.build.has_deep_stack { held.stack } else { 0 };
        let words_at_start = words_of(oracle.solver.footprint());
        let mut peak = Load::default();
        let mut elements = 0;
        let mut of_cases = Vec::new();
        let is_enough =
            |loads: &[Load], spent: u64| loads.len() >= SAMPLED || loads.len() >= 2 && spent > STEPS_OF_A_SAMPLE;
        while (of_cases.len() as u64) < generator.cases && !is_enough(&of_cases, oracle.solver.work().cost() + elements)
        {
            let (queries, count) = self.queries_of(generator.next().map_err(|_| Miss::Unknown)?);
            elements +=
                STEPS_TO_DRAW_AN_ELEMENT * (queries[0].bulk(0..problem.layout.fields.len()) + queries.len() as u64);
            let before = oracle.solver.work();
            let mut of_queries = Vec::new();
            for query in &queries {
                of_queries.push(self.answer(&mut oracle, query, STEPS_OF_A_CASE)?);
                let held = oracle.solver.footprint();
                peak.keys = peak.keys.max(held.keys as f64);
                peak.words = peak.words.max(words_of(held).saturating_sub(words_at_start) as f64);
                if is_enough(&of_queries, oracle.solver.work().since(before).cost()) {
                    break;
                }
            }
            of_cases.push(sum_of(&of_queries, count));
        }
        Ok(sum_of(&of_cases, generator.cases as f64).with(peak, f64::max))
    }

    /// The queries of a case, and how many it has. Those of a listing are drawn as its last one only.
    fn queries_of(&self, drawn: Vec<Case>) -> (Vec<Case>, f64) {
        let layout = &self.inputs.problem.layout;
        let listed = layout.repeat().filter(|_| layout.is_listing()).and_then(|listing| listing.times_in(&drawn[0]));
        let Some(listed) = listed else {
            let count = drawn.len() as f64;
            return (drawn, count);
        };
        let field = layout.query().start;
        let earlier = |back: i128| {
            let mut query = drawn[0].clone();
            query.values[field] = Value::Number(query.number(field, 0) - back);
            query
        };
        ((0..listed.clamp(1, SAMPLED as i128)).map(earlier).collect(), listed as f64)
    }
}

/// The load of so many cases or queries, from that of the first ones.
fn sum_of(loads: &[Load], count: f64) -> Load {
    let sum = |figure: fn(&Load) -> f64| projected_sum(&loads.iter().map(figure).collect::<Vec<f64>>(), count);
    Load { steps: sum(|load| load.steps), states: sum(|load| load.states), keys: sum(|load| load.keys), words: 0.0 }
}
