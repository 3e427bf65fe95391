//! Answers cases by a rule file.

use super::report::Report;
use crate::games::rule_file::{self, Solver, Work};
use crate::games::{Budget, Stop};
use crate::problem::Method;
use crate::problem::case::Case;
use crate::problem::read::{Listener, Reader, Step};
use crate::problem::rule_game::{RuleGame, value_of};
use std::ops::Range;
use std::rc::Rc;
use std::time::Duration;

/// Once a case has been skipped, each later one gets these steps, and all of them this time.
const STEPS_AFTER_A_SKIP: u64 = 20_000_000;
const TIME_AFTER_A_SKIP: Duration = Duration::from_secs(2);

/// How a rule file is run.
#[derive(Default)]
pub struct SolveOptions {
    /// For the whole input, in place of the limit on steps for each case.
    pub budget: Option<Budget>,
    /// Hears how far a long search has got.
    pub progress: Option<Rc<dyn Fn(Work)>>,
    /// Whether a case that is out of reach gets `?` for its answer, and is no error.
    pub skips: bool,
}

/// The cases that were out of reach.
pub struct Skipped {
    /// For each, a byte of the output on the line of its `?`.
    pub places: Vec<usize>,
    pub first: Stop,
    /// How many were answered: before the first of these, and in all.
    pub answered_before: u64,
    pub answered: u64,
}

pub struct Answerer<'a> {
    report: &'a Report<'a>,
    /// The formula's solver, the search, or both in that order.
    solvers: Vec<Solver>,
    budget: Option<Budget>,
    skips: bool,
    answered: u64,
    pub skipped: Option<Skipped>,
}

impl<'a> Answerer<'a> {
    pub fn new(report: &'a Report<'a>, game: &RuleGame, options: &SolveOptions) -> Answerer<'a> {
        let mut solvers = match report.problem.method {
            Method::Auto => vec![game.solver(rule_file::Method::Formula)],
            Method::Table => vec![game.solver(rule_file::Method::Search)],
            Method::Both => vec![game.solver(rule_file::Method::Formula), game.solver(rule_file::Method::Search)],
        };
        if let Some(progress) = &options.progress {
            solvers.iter_mut().for_each(|solver| solver.report_to(Rc::clone(progress)));
        }
        Answerer { report, solvers, budget: options.budget, skips: options.skips, answered: 0, skipped: None }
    }

    fn set_fields(&mut self, reader: &Reader, case: &Case, fields: Range<usize>) -> Step<()> {
        for field in fields {
            let value =
                value_of(&self.report.problem.layout, case, field).map_err(|reason| reader.refuse_case(reason))?;
            self.solvers.iter_mut().for_each(|solver| solver.set_field(field, &value));
        }
        Ok(())
    }

    fn texts(&mut self) -> Result<Vec<String>, Stop> {
        let problem = self.report.problem;
        let answer = |solver: &mut Solver| solver.within_any(self.budget, |solver| problem.answer_by(solver));
        self.solvers.iter_mut().map(answer).map(|printed| Ok(problem.wording.text(&printed?))).collect()
    }

    fn explanation(&mut self) -> Result<Vec<String>, Stop> {
        let problem = self.report.problem;
        if problem.has_fast_answer && problem.method != Method::Table {
            return Ok(vec!["fast_answer() gave this".into()]);
        }
        self.solvers[0].within_any(self.budget, Solver::explain)
    }

    fn skip(&mut self, reader: &mut Reader, stop: Stop) -> Step<()> {
        self.report.answers(reader, &["?".into()])?;
        let skipped = self.skipped.get_or_insert_with(|| {
            self.budget = Some(Budget::of_time(TIME_AFTER_A_SKIP).with_steps(STEPS_AFTER_A_SKIP));
            let first = reader.locate_stop(stop);
            Skipped { places: Vec::new(), first, answered_before: self.answered, answered: self.answered }
        });
        skipped.places.push(reader.output.length() - 1);
        Ok(())
    }
}

impl Listener for Answerer<'_> {
    fn head(&mut self, reader: &mut Reader, case: &mut Case) -> Step<()> {
        self.set_fields(reader, case, self.report.problem.layout.head())
    }

    fn question(&mut self, reader: &mut Reader, case: &mut Case) -> Step<()> {
        self.set_fields(reader, case, self.report.problem.layout.query())?;
        let texts = match self.texts() {
            Err(stop) if self.skips && stop.is_out_of_reach() => return self.skip(reader, stop),
            texts => texts.map_err(|stop| reader.locate_stop(stop))?,
        };
        self.report.answers(reader, &texts)?;
        self.answered += 1;
        if let Some(skipped) = &mut self.skipped {
            skipped.answered = self.answered;
        }
        if self.report.problem.explain {
            for line in self.explanation().map_err(|stop| reader.locate_stop(stop))? {
                reader.output.remark(&line);
            }
        }
        Ok(())
    }
}
