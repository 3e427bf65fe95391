//! Answers cases by a rule file.

use super::guess_guard::GuessGuard;
use super::report::Report;
use crate::games::rule_file::{self, Solver, Work};
use crate::games::{Budget, Stop};
use crate::problem::Method;
use crate::problem::case::Case;
use crate::problem::guess::{note_for, refusal_for};
use crate::problem::read::{Listener, Reader, Step};
use crate::problem::rule_game::{RuleGame, value_of};
use std::ops::Range;
use std::rc::Rc;
use std::time::Duration;

/// Once a case has been skipped, each later one gets these steps, and all of them this time.
const STEPS_AFTER_A_SKIP: u64 = 20_000_000;
const TIME_AFTER_A_SKIP: Duration = Duration::from_secs(2);

/// Places in [`Answerer::solvers`]: the one that answers most cases, and the search that stands in for a guess.
const USUAL: usize = 0;
const STAND_IN: usize = 1;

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
    /// With a guard there are both, and it says which one answers.
    guard: Option<GuessGuard<'a>>,
    budget: Option<Budget>,
    skips: bool,
    answered: u64,
    pub skipped: Option<Skipped>,
}

impl<'a> Answerer<'a> {
    pub fn new(report: &'a Report<'a>, game: &RuleGame, options: &SolveOptions) -> Answerer<'a> {
        let guard = GuessGuard::of(report.problem);
        let mut solvers = match report.problem.method {
            Method::Auto if guard.is_none() => vec![game.solver(rule_file::Method::Formula)],
            Method::Table => vec![game.solver(rule_file::Method::Search)],
            Method::Auto | Method::Both => {
                vec![game.solver(rule_file::Method::Formula), game.solver(rule_file::Method::Search)]
            }
        };
        if let Some(progress) = &options.progress {
            solvers.iter_mut().for_each(|solver| solver.report_to(Rc::clone(progress)));
        }
        Answerer { report, solvers, guard, budget: options.budget, skips: options.skips, answered: 0, skipped: None }
    }

    fn set_fields(&mut self, reader: &Reader, case: &Case, fields: Range<usize>) -> Step<()> {
        for field in fields {
            let value =
                value_of(&self.report.problem.layout, case, field).map_err(|reason| reader.refuse_case(reason))?;
            self.solvers.iter_mut().for_each(|solver| solver.set_field(field, &value));
        }
        Ok(())
    }

    /// What each solver that answers the case prints, and the place of the first of them.
    fn texts(&mut self, reader: &Reader, case: &Case) -> Result<(Vec<String>, usize), Stop> {
        let problem = self.report.problem;
        let budget = self.budget;
        let text = |solver: &mut Solver| {
            solver.within_any(budget, |solver| problem.answer_by(solver)).map(|printed| problem.wording.text(&printed))
        };
        let Some(guard) = &self.guard else {
            return Ok((self.solvers.iter_mut().map(text).collect::<Result<_, _>>()?, USUAL));
        };
        let Some(misfit) = guard.misfit(case, &mut self.solvers[USUAL])? else {
            return Ok((vec![text(&mut self.solvers[USUAL])?], USUAL));
        };
        if problem.guess_behind(rule_file::Method::Search).is_some() {
            return Err(Stop::fault(refusal_for(&misfit)));
        }
        self.report.note.get_or_init(|| reader.located(reader.scanner.marked(), &note_for(&misfit)));
        let with_note = |stop: Stop| Stop::new(stop.reason, format!("{stop}\n{}", note_for(&misfit)));
        Ok((vec![text(&mut self.solvers[STAND_IN]).map_err(with_note)?], STAND_IN))
    }

    fn explanation(&mut self, solver: usize) -> Result<Vec<String>, Stop> {
        let solver = &mut self.solvers[solver];
        if self.report.problem.has_fast_answer && solver.method == rule_file::Method::Formula {
            return Ok(vec!["fast_answer() gave this".into()]);
        }
        solver.within_any(self.budget, Solver::explain)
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
        if let Some(guard) = &mut self.guard {
            guard.see_head(case);
        }
        self.set_fields(reader, case, self.report.problem.layout.head())
    }

    fn question(&mut self, reader: &mut Reader, case: &mut Case) -> Step<()> {
        self.set_fields(reader, case, self.report.problem.layout.query())?;
        let (texts, solver) = match self.texts(reader, case) {
            Err(stop) if self.skips && stop.is_out_of_reach() => return self.skip(reader, stop),
            texts => texts.map_err(|stop| reader.locate_stop(stop))?,
        };
        self.report.answers(reader, &texts)?;
        self.answered += 1;
        if let Some(skipped) = &mut self.skipped {
            skipped.answered = self.answered;
        }
        if self.report.problem.explain {
            for line in self.explanation(solver).map_err(|stop| reader.locate_stop(stop))? {
                reader.output.remark(&line);
            }
        }
        Ok(())
    }
}
