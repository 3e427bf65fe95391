//! Where the right answers to a made input come from: a brute force, a built-in solver, or a rule file.

use super::{Brute, Program, Reply, RunError, about, fresh_file};
use crate::problem::{Effort, Feed, Input, Problem, SolveError, Subject};
use std::fs::File;
use std::path::Path;
use std::rc::Rc;
use std::time::{Duration, Instant};

/// The search of a rule file goes before its formula, as far as it reaches with these steps for a whole input.
const SEARCH_STEPS: u64 = 1_000_000;
/// A formula is worth waiting for: it gets this many times as long as a search alone.
const FORMULA_PATIENCE: u32 = 4;

pub struct Reference<'a> {
    problem: &'a Problem,
    brute: Option<Brute>,
}

impl<'a> Reference<'a> {
    /// A brute force goes before the problem's game. `None` if there is neither.
    pub fn start(problem: &'a Problem, brute: Option<&Program>) -> Result<Option<Reference<'a>>, RunError> {
        let brute = brute.map(Brute::start).transpose()?;
        let has_answers = brute.is_some() || !matches!(problem.subject, Subject::Unknown);
        Ok(has_answers.then_some(Reference { problem, brute }))
    }

    pub fn is_brute(&self) -> bool {
        self.brute.is_some()
    }

    /// Whether it is a built-in solver, which answers all that is generated.
    pub fn always_keeps_up(&self) -> bool {
        !self.is_brute() && self.problem.binding().is_some()
    }

    /// Whether some of its answers may rest on a user's formula.
    pub fn has_formula(&self) -> bool {
        !self.is_brute() && self.problem.rule_game().is_some_and(|game| game.file.has_formula())
    }

    pub fn name(&self) -> &'static str {
        match &self.problem.subject {
            _ if self.is_brute() => "the brute force",
            Subject::RuleFile(_) => "the rule file",
            _ => "the solver",
        }
    }

    /// Writes the answer to an input of so many cases or queries. Only a built-in solver may take longer than `time`.
    pub fn answer(&mut self, input: &Path, answer: &Path, cases: u64, time: Duration) -> Result<Reply<()>, RunError> {
        if let Some(brute) = &mut self.brute {
            return brute.answer_file(input, answer, time);
        }
        let time = if self.has_formula() { time * FORMULA_PATIENCE } else { time };
        let effort = Effort { search_first: Some(SEARCH_STEPS / cases.max(1)), ..effort_within(time) };
        let start = Instant::now();
        let mut bytes = File::open(input).map_err(about(input))?;
        let made = Input { name: "the generated input", bytes: &mut bytes, feed: Feed::File };
        match self.problem.solve_with(&effort, made, &mut fresh_file(answer)?) {
            Ok(_) => Ok(Reply::Answered(())),
            Err(SolveError::OutOfReach(_)) if start.elapsed() >= time => {
                Ok(Reply::TooSlow(format!("it took more than {:.1} s", time.as_secs_f64())))
            }
            Err(SolveError::OutOfReach(reason)) => Ok(Reply::TooSlow(reason)),
            Err(SolveError::Input(reason)) if self.always_keeps_up() => {
                Err(format!("{reason}; smaller --bounds would keep within the solver's limits").into())
            }
            Err(SolveError::Input(reason)) => Ok(Reply::Crashed(reason)),
            Err(SolveError::Output(error)) => Err(about(answer)(error).into()),
        }
    }
}

/// Stops the work of a rule file after this long.
pub fn effort_within(time: Duration) -> Effort {
    let deadline = Instant::now() + time;
    Effort { watcher: Some(Rc::new(move |_| Instant::now() < deadline)), ..Effort::default() }
}
