//! Answers cases by a rule file.

use super::report::Report;
use crate::games::rule_file::{self, Error, Outcome, Printed, Progress, Solver};
use crate::problem::case::Case;
use crate::problem::read::{Listener, Reader, SolveError, Step};
use crate::problem::rule_game::{RuleGame, value_of};
use crate::problem::{Ask, Method, Problem};
use std::ops::Range;
use std::rc::Rc;

/// `--answer moves` lists at most this many.
const MOST_MOVES: usize = 1_000_000;

/// How hard a rule file's solver tries.
#[derive(Clone, Default)]
pub struct Effort {
    /// The steps that a question may take, in place of the usual limit.
    pub budget: Option<u64>,
    /// If set, the search answers where it needs at most so many steps, and the file's formula only beyond that.
    pub search_first: Option<u64>,
    /// Hears how far a long search has got, and stops it by returning false.
    pub watcher: Option<Rc<dyn Fn(Progress) -> bool>>,
}

pub struct Answerer<'a> {
    report: &'a Report<'a>,
    /// The formula's solver, the search, or both in that order.
    solvers: Vec<Solver>,
    /// The search that [`Effort::search_first`] asks for.
    first_try: Option<Solver>,
}

impl<'a> Answerer<'a> {
    pub fn new(report: &'a Report<'a>, game: &RuleGame, effort: &Effort) -> Answerer<'a> {
        let solver = |method: rule_file::Method, budget: Option<u64>| {
            let mut solver = game.solver(method);
            if let Some(steps) = budget {
                solver.set_budget(steps);
            }
            if let Some(watcher) = effort.watcher.clone() {
                solver.set_watcher(Box::new(move |progress| watcher(progress)));
            }
            solver
        };
        let methods: &[rule_file::Method] = match report.problem.method {
            Method::Auto => &[rule_file::Method::Formula],
            Method::Table => &[rule_file::Method::Search],
            Method::Both => &[rule_file::Method::Formula, rule_file::Method::Search],
        };
        let has_choice = report.problem.method == Method::Auto && game.file.has_formula() && game.file.has_moves();
        Answerer {
            report,
            solvers: methods.iter().map(|&method| solver(method, effort.budget)).collect(),
            first_try: effort
                .search_first
                .filter(|_| has_choice)
                .map(|steps| solver(rule_file::Method::Search, Some(steps))),
        }
    }

    fn set_fields(&mut self, reader: &Reader, case: &Case, fields: Range<usize>) -> Step<()> {
        for field in fields {
            let value =
                value_of(&self.report.problem.layout, case, field).map_err(|reason| reader.refuse_case(reason))?;
            for solver in self.solvers.iter_mut().chain(&mut self.first_try) {
                solver.set_field(field, &value);
            }
        }
        Ok(())
    }

    fn texts(&mut self) -> Result<Vec<String>, Error> {
        let problem = self.report.problem;
        match self.first_try.as_mut().map(|search| answer(problem, search)) {
            None | Some(Err(Error::OutOfReach(_))) => {
                self.solvers.iter_mut().map(|solver| answer(problem, solver)).collect()
            }
            Some(searched) => Ok(vec![searched?]),
        }
    }
}

impl Listener for Answerer<'_> {
    fn head(&mut self, reader: &mut Reader, case: &mut Case) -> Step<()> {
        self.set_fields(reader, case, self.report.problem.layout.head())
    }

    fn question(&mut self, reader: &mut Reader, case: &mut Case) -> Step<()> {
        self.set_fields(reader, case, self.report.problem.layout.query())?;
        let texts = self.texts().map_err(|error| refusal(reader, error))?;
        self.report.answers(reader, &texts)?;
        if self.report.problem.explain {
            for line in self.solvers[0].explain().map_err(|error| refusal(reader, error))? {
                reader.output.remark(&line);
            }
        }
        Ok(())
    }
}

fn refusal(reader: &Reader, error: Error) -> SolveError {
    let message = reader.located(reader.scanner.marked(), &error.to_string());
    if let Error::Failed(_) = error { SolveError::Input(message) } else { SolveError::OutOfReach(message) }
}

fn answer(problem: &Problem, solver: &mut Solver) -> Result<String, Error> {
    let wording = &problem.wording;
    if problem.has_own_answer {
        return Ok(match solver.answer()? {
            Printed::Verdict(wins) => wording.word(wins).into(),
            Printed::Text(text) => text,
        });
    }
    Ok(match problem.ask {
        Ask::Winner => match solver.outcome()? {
            Outcome::Draw => wording.draw.clone().unwrap_or_default(),
            outcome => wording.word(outcome == Outcome::Win).into(),
        },
        Ask::Value => solver.value()?.to_string(),
        Ask::Count => solver.count_winning_moves()?.to_string(),
        Ask::Moves(format) => {
            let positions = solver.positions_after_winning_moves(if format.wants_all { MOST_MOVES + 1 } else { 1 })?;
            let texts: Vec<String> = positions.iter().map(ToString::to_string).collect();
            match texts.len() {
                0 => "none".into(),
                1..=MOST_MOVES => texts.join(", "),
                _ => {
                    return Err(Error::OutOfReach(format!(
                        "there are more winning moves than the limit of {MOST_MOVES}"
                    )));
                }
            }
        }
    })
}
