//! The limits and the way of judging, which `check`, `time` and `stress` share.

use super::Failure;
use crate::judge::{Comparison, Judge, Limits, MEGABYTE, Mode, Program, RunError};
use crate::options::Args;
use crate::problem::Problem;
use std::time::Duration;

pub struct JudgeFlags {
    seconds: Option<f64>,
    megabytes: Option<f64>,
    comparison: Comparison,
    checker: Option<Program>,
}

impl JudgeFlags {
    /// Takes `--time-limit`, `--memory-limit`, `--compare`, `--ignore-case` and `--checker`.
    pub fn take(args: &mut Args) -> Result<JudgeFlags, String> {
        Ok(JudgeFlags {
            seconds: args.amount("--time-limit", "seconds", 0.001..=86400.0)?,
            megabytes: args.amount("--memory-limit", "megabytes", 1.0..=1e7)?,
            comparison: Comparison {
                mode: args.choice("--compare", &Mode::NAMES)?.unwrap_or_default(),
                ignore_case: args.switch("--ignore-case")?,
            },
            checker: args.command("--checker")?.map(|(line, folder)| Program { flag: "--checker", line, folder }),
        })
    }

    /// Each limit from its flag, or else from the problem, or else a generous one.
    pub fn over(&self, problem: &Problem) -> Limits {
        let entry = problem.entry.map(|(_, entry)| entry);
        let stated = |amount| (amount, false);
        let mut limits = Limits::GENEROUS;
        if let Some((seconds, is_assumed)) = self.seconds.map(stated).or(entry.map(|entry| entry.seconds())) {
            limits.time = Duration::from_secs_f64(seconds);
            limits.time_is_assumed = is_assumed;
        }
        if let Some((megabytes, is_assumed)) = self.megabytes.map(stated).or(entry.map(|entry| entry.megabytes())) {
            limits.memory = (megabytes * MEGABYTE as f64) as u64;
            limits.memory_is_assumed = is_assumed;
        }
        limits
    }

    /// That of the command line or the folder.
    pub fn time_limit(&self) -> Option<Duration> {
        self.seconds.map(Duration::from_secs_f64)
    }

    /// Whether the command line or the folder gives a limit.
    pub fn has_limit(&self) -> bool {
        self.seconds.or(self.megabytes).is_some()
    }

    /// Builds the checker, if it is a source file.
    pub fn judge(&self) -> Result<Judge, RunError> {
        Judge::new(self.comparison, self.checker.as_ref())
    }

    /// Whether the two give the same [`Judge`].
    pub fn judges_like(&self, other: &JudgeFlags) -> bool {
        self.comparison == other.comparison && self.checker == other.checker
    }
}

impl From<RunError> for Failure {
    fn from(error: RunError) -> Failure {
        Failure::Refused(error.into())
    }
}
