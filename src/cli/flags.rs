//! The limits and the way of judging, which `check`, `time` and `stress` share.

use super::{Failure, warn};
use crate::judge::{Judging, Limits, MEGABYTE, Mode, Package, Program, Protocol, RunError, Runner, Tolerance};
use crate::options::Args;
use crate::problem::Problem;
use std::ops::RangeInclusive;
use std::path::Path;
use std::time::Duration;

/// What the two limits may be.
const SECONDS: RangeInclusive<f64> = 0.001..=86400.0;
const MEGABYTES: RangeInclusive<f64> = 1.0..=1e7;

pub struct JudgeFlags {
    seconds: Option<f64>,
    megabytes: Option<f64>,
    /// The same two, as a Kattis package states them.
    of_package: [Option<f64>; 2],
    is_sanitized: bool,
    pub judging: Judging,
}

impl JudgeFlags {
    /// Takes the two limits, `--sanitize` and the options that say what is right. `place` is the input or the folder
    /// that they are for, which may be in a Kattis package.
    pub fn take(args: &mut Args, place: Option<&Path>) -> Result<JudgeFlags, String> {
        let package = place.map(Package::around).transpose()?.flatten();
        Ok(JudgeFlags {
            seconds: args.amount("--time-limit", "seconds", SECONDS)?,
            megabytes: args.amount("--memory-limit", "megabytes", MEGABYTES)?,
            of_package: [("time_limit", SECONDS), ("memory", MEGABYTES)]
                .map(|(key, range)| package.as_ref()?.limit(key).filter(|limit| range.contains(limit))),
            is_sanitized: args.switch("--sanitize")?,
            judging: take_judging(args, package)?,
        })
    }

    /// The program of `--cmd`, built if it is a source file.
    pub fn start(&self, line: &str) -> Result<Runner, RunError> {
        Runner::start(&Program { is_sanitized: self.is_sanitized, ..Program::new("--cmd", line) })
    }

    /// Why the solver cannot stand in for a program, if it cannot.
    pub fn need_of_a_program(&self) -> Option<String> {
        let option = match self.judging.interactor {
            Some(_) => Some("an interactor"),
            None => self.is_sanitized.then_some("--sanitize"),
        };
        option.map(|option| format!("{option} needs --cmd, the program to test"))
    }

    /// Each limit from its flag, or else from the package or the problem, or else a generous one.
    pub fn over(&self, problem: &Problem) -> Limits {
        let entry = problem.entry.map(|(_, entry)| entry);
        let stated = |amount| (amount, false);
        let [seconds, megabytes] = self.of_package;
        let mut limits = Limits::GENEROUS;
        if let Some((seconds, is_assumed)) = self.seconds.or(seconds).map(stated).or(entry.map(|entry| entry.seconds()))
        {
            limits.time = Duration::from_secs_f64(seconds);
            limits.time_is_assumed = is_assumed;
        }
        if let Some((megabytes, is_assumed)) =
            self.megabytes.or(megabytes).map(stated).or(entry.map(|entry| entry.megabytes()))
        {
            limits.memory = (megabytes * MEGABYTE as f64) as u64;
            limits.memory_is_assumed = is_assumed;
        }
        if self.is_sanitized { limits.widened() } else { limits }
    }

    /// That of the command line or the folder.
    pub fn time_limit(&self) -> Option<Duration> {
        self.seconds.map(Duration::from_secs_f64)
    }

    /// Whether the command line or the folder gives a limit.
    pub fn has_limit(&self) -> bool {
        self.seconds.or(self.megabytes).is_some()
    }
}

/// The `--cmd` of a command that tests one program. To take the last would seem to pass the others.
pub fn take_only_command(args: &mut Args) -> Result<Option<String>, String> {
    let mut commands = args.values("--cmd")?;
    if commands.len() > 1 { Err("only check takes several --cmd".into()) } else { Ok(commands.pop()) }
}

/// The options go before what the package says. `--compare` also goes before its checker.
fn take_judging(args: &mut Args, package: Option<Package>) -> Result<Judging, String> {
    let checker = Program::take("--checker", args)?;
    let interactor = Program::take("--interactor", args)?;
    let mut judging = match package {
        None => Judging::default(),
        Some(package) if interactor.is_some() || checker.is_some() && !package.is_interactive() => package.bare(),
        Some(package) => package.judging()?,
    };
    if let Some(mode) = args.choice("--compare", &Mode::NAMES)? {
        (judging.comparison.mode, judging.comparison.ignore_case, judging.checker) = (mode, false, None);
    }
    judging.checker = checker.or(judging.checker);
    judging.interactor = interactor.or(judging.interactor);
    judging.comparison.ignore_case |= args.switch("--ignore-case")?;
    if let Some(error) = args.amount("--tolerance", "an error", 0.0..=1e9)? {
        judging.comparison.tolerance = Some(Tolerance::both(error));
    }
    judging.calling.protocol = args.choice("--protocol", &Protocol::NAMES)?.unwrap_or(judging.calling.protocol);
    Ok(judging)
}

/// For an option of the command line that changes nothing under any of these.
pub fn warn_of_idle_options<'a>(given: &Args, judgings: impl Iterator<Item = &'a Judging> + Clone) {
    let has_validator = |judging: &Judging| judging.checker.is_some() || judging.interactor.is_some();
    if given.has_own("--protocol") && !judgings.clone().any(has_validator) {
        warn("warning: --protocol applies only to a checker or an interactor");
    }
    if given.has_own("--tolerance") && judgings.clone().all(has_validator) {
        warn("warning: --tolerance does not apply where a checker or an interactor judges");
    }
}

impl From<RunError> for Failure {
    fn from(error: RunError) -> Failure {
        Failure::Refused(error.into())
    }
}
