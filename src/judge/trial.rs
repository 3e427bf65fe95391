//! Runs a program on one made input after another.

use super::files::size_of;
use super::{Ending, Judge, Limits, RunError, Runner, Task, Tried, about, fresh_file};
use crate::oracle::{Budget, Reason, Stop};
use crate::problem::{Problem, SolveError};
use std::io::Write;
use std::path::{Path, PathBuf};

pub struct Trial<'a> {
    runner: Runner,
    judge: Judge,
    problem: &'a Problem,
    limits: Limits,
    /// The files of the latest input, and of the right answer to it.
    pub input: PathBuf,
    pub answer: PathBuf,
}

impl<'a> Trial<'a> {
    pub fn new(runner: Runner, judge: Judge, problem: &'a Problem, limits: Limits) -> Trial<'a> {
        let [input, answer] = ["trial.in", "trial.out"].map(|name| runner.scratch().join(name));
        Trial { runner, judge, problem, limits, input, answer }
    }

    pub fn is_interactive(&self) -> bool {
        self.judge.is_interactive()
    }

    /// Runs the program, and judges it: by the answer file too, if the input has been answered.
    pub fn run(&mut self, is_answered: bool) -> Result<Tried, RunError> {
        self.try_out(is_answered, self.limits, true)
    }

    /// The same for an answered input, but stopped when the budget ends, and then there is no verdict.
    pub fn run_within(&mut self, budget: Budget) -> Result<Option<Tried>, RunError> {
        let time_left = budget.time_left();
        let has_time_for_two_runs = time_left > 2 * self.limits.time;
        let limits = Limits { time: self.limits.time.min(time_left), ..self.limits };
        let tried = self.try_out(true, limits, has_time_for_two_runs)?;
        let is_cut_short = matches!(tried.run.ending, Ending::Time(_)) && limits.time < self.limits.time;
        Ok((!is_cut_short).then_some(tried))
    }

    fn try_out(&mut self, is_answered: bool, limits: Limits, has_second_chance: bool) -> Result<Tried, RunError> {
        let answer = is_answered.then_some(self.answer.as_path());
        let task = Task { problem: self.problem, input: &self.input, answer, limits, has_second_chance };
        self.judge.try_out(&mut self.runner, &task)
    }
}

/// Makes a file anew, and returns its size.
pub fn fill(path: &Path, write: impl FnOnce(&mut dyn Write) -> Result<(), SolveError>) -> Result<u64, Stop> {
    let unusable = |message: String| Stop::new(Reason::Unusable, message);
    match write(&mut fresh_file(path).map_err(unusable)?) {
        Ok(()) => size_of(path).map_err(unusable),
        Err(SolveError::Output(error)) => Err(unusable(about(path)(error))),
        Err(error) => Err(error.into()),
    }
}
