//! All that is known about a problem.

mod examples;
mod questions;

use super::Request;
use super::asker::Solved;
use super::collect::Collector;
use super::derived::CaseInputs;
use super::fields::Fields;
use super::limits::Extent;
use super::parts::Parts;
use super::probes::{at_bounds, probes};
use super::search::Input;
use super::states::States;
use super::trial::Trial;
use crate::games::rule_file::Play;
use crate::lang::Type;
use crate::oracle::Budget;
use crate::problem::Problem;
use crate::problem::case::Case;
use std::cell::OnceCell;

pub struct Evidence<'a> {
    request: &'a Request<'a>,
    problem: &'a Problem,
    collector: Collector<'a>,
    pub inputs: CaseInputs<'a>,
    pub states: Option<States<'a>>,
    parts: Option<Parts<'a>>,
    /// Cases of every size. Those that are quick are solved when the first formula is tested.
    pub probes: Vec<Case>,
    has_tried_probes: bool,
    at_bounds: OnceCell<Vec<Vec<Case>>>,
    /// Whether every case within the bounds has been solved.
    pub is_complete: bool,
}

impl<'a> Evidence<'a> {
    pub fn new(request: &'a Request<'a>, mut collector: Collector<'a>, trial: &Trial) -> Result<Evidence<'a>, String> {
        let problem = request.problem;
        let is_searched = collector.asker.is_search();
        let probes = probes(request, &mut collector.explorer);
        let explorer = &collector.explorer;
        let inputs = CaseInputs::new(problem, Fields::new(problem, explorer, |_| true)?, trial, &probes);
        let mut states = None;
        let mut parts = None;
        if let Some(game) = problem.rule_game().filter(|game| is_searched && game.file.play == Play::Normal) {
            states = States::new(problem, game, explorer)?;
            let program = game.file.program();
            let has_own_start = program.hooks.start.is_some_and(|start| !program.functions[start].is_implicit);
            // Otherwise a part is a state, and `value` says more.
            if game.file.has_start() && (has_own_start || program.state != Some(Type::Int)) {
                parts = Parts::new(problem, explorer)?;
            }
        }
        let (has_tried_probes, is_complete) = (false, false);
        Ok(Evidence {
            request,
            problem,
            collector,
            inputs,
            states,
            parts,
            probes,
            has_tried_probes,
            at_bounds: OnceCell::new(),
            is_complete,
        })
    }

    pub fn limit_met(&self) -> Option<&String> {
        self.collector.asker.limit_met.as_ref()
    }

    /// Whether the examples come from the rule file.
    pub fn is_by_rule(&self) -> bool {
        self.collector.asker.is_search()
    }

    /// The cases that the oracle has answered, but for the spare ones.
    pub fn cases(&self) -> impl Iterator<Item = &Solved> {
        self.collector.swept.iter().chain(&self.collector.drawn)
    }

    pub fn all_cases(&self) -> impl Iterator<Item = &Solved> {
        self.cases().chain(&self.collector.spare)
    }

    /// For each of a few shapes, some cases at the bounds.
    pub fn at_bounds(&self) -> &[Vec<Case>] {
        self.at_bounds.get_or_init(|| at_bounds(self.request))
    }

    pub fn extent_of_answers(&self) -> Extent {
        let printed = self.all_cases().filter_map(|solved| solved.printed.as_deref());
        printed.map(Extent::of_answer).fold(Extent::default(), Extent::with)
    }

    /// That of the solved cases, with the sums of their lists and their answers.
    pub fn extent(&self) -> Result<Extent, String> {
        let mut extent = self.extent_of_answers();
        for solved in self.all_cases() {
            for datum in self.inputs.given.data_of(self.problem, &solved.case)? {
                let sum = datum.numbers().into_iter().map(i64::unsigned_abs).fold(0, u64::saturating_add);
                extent = extent.with(Extent { longest: datum.length(), largest: sum });
            }
        }
        Ok(extent)
    }

    /// The same of all cases within the bounds, without their answers.
    pub fn extent_of_bounds(&self) -> Extent {
        let of_input =
            |input: &Input| Extent { longest: input.longest as u64, largest: (input.longest * input.magnitude) as u64 };
        self.inputs.given.inputs.iter().map(of_input).fold(Extent::default(), Extent::with)
    }

    /// A formula can only be as right as the oracle is.
    fn check_samples(&mut self, mut budget: Budget) -> Result<(), String> {
        let per_sample = budget.part(4).steps;
        let asker = &mut self.collector.asker;
        for sample in self.request.samples {
            if budget.is_spent() || !asker.is_search() {
                break;
            }
            let solved =
                budget.lend(per_sample, |left| asker.solve_in_turn(std::slice::from_ref(&sample.case), left))?;
            if let Some(claim) = solved.first().and_then(|solved| sample.objection_to(solved, self.problem)) {
                let place = &sample.place;
                return Err(format!(
                    "{place}: the sample says that {claim}, and the rule does not; mend the rule first"
                ));
            }
        }
        Ok(())
    }
}
