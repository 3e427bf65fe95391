//! Runs a program on one made input after another.

use super::{Ending, Judge, Judgement, Limits, Run, RunError, Runner, about, fresh_file, output_limit};
use crate::oracle::{Budget, Reason, Stop};
use crate::problem::{Problem, SolveError};
use std::fs;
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

/// A run, and the verdict on it.
pub struct Tried {
    pub run: Run,
    pub judgement: Judgement,
}

impl<'a> Trial<'a> {
    pub fn new(runner: Runner, judge: Judge, problem: &'a Problem, limits: Limits) -> Trial<'a> {
        let [input, answer] = ["trial.in", "trial.out"].map(|name| runner.scratch().join(name));
        Trial { runner, judge, problem, limits, input, answer }
    }

    /// Runs the program, and judges its output by the answer file.
    pub fn run(&mut self) -> Result<Tried, RunError> {
        let run = self.runner.run(&self.input, self.limits, output_limit(size_of(&self.answer)?))?;
        self.judged(run)
    }

    /// The same, but stopped when the budget ends, and then there is no verdict.
    pub fn run_within(&mut self, budget: Budget) -> Result<Option<Tried>, RunError> {
        let time_left = budget.time_left();
        let has_time_for_two_runs = time_left > 2 * self.limits.time;
        if has_time_for_two_runs {
            return self.run().map(Some);
        }
        let limits = Limits { time: self.limits.time.min(time_left), ..self.limits };
        let run = self.runner.run_once(&self.input, limits, output_limit(size_of(&self.answer)?))?;
        let is_cut_short = matches!(run.ending, Ending::Time(_)) && limits.time < self.limits.time;
        if is_cut_short { Ok(None) } else { self.judged(run).map(Some) }
    }

    /// Runs the program where there is no answer. It is accepted if it ends well and within its limits.
    pub fn run_unchecked(&mut self) -> Result<Tried, RunError> {
        let run = self.runner.run(&self.input, self.limits, output_limit(size_of(&self.input)?))?;
        Ok(Tried { judgement: Judgement::of_ending(&run).unwrap_or_else(Judgement::accepted), run })
    }

    fn judged(&mut self, run: Run) -> Result<Tried, RunError> {
        Ok(Tried { judgement: self.judge.judge(self.problem, &run, &self.input, &self.answer)?, run })
    }
}

fn size_of(path: &Path) -> Result<u64, String> {
    Ok(fs::metadata(path).map_err(about(path))?.len())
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
