//! Runs one program on input files, under limits.

use super::files::{copy_as_plain_text, last_lines};
use super::launcher::{Feed, Invocation, Launcher, Measures, Request};
use super::sanitize::Report;
use super::{Ending, Limits, Program, Run, RunError, about};
use crate::scan::has_byte_order_mark;
use std::env;
use std::ffi::OsString;
use std::fs::File;
use std::path::{Path, PathBuf};

/// One program, ready to be run many times. Nothing that it starts or stores outlasts this.
pub struct Runner {
    pub(super) launcher: Launcher,
    invocation: Invocation,
    /// These follow the program's own, in every run.
    pub(super) arguments: Vec<OsString>,
    program: Program,
    /// Once the program has been seen to run, every failure is its own.
    has_started: bool,
}

impl Runner {
    /// Builds the program, if it is a source file. That it cannot start may show only at the first run.
    pub fn start(program: &Program) -> Result<Runner, RunError> {
        if program.line.trim().is_empty() {
            return Err(RunError::CannotStart(format!("{} is empty", program.flag)));
        }
        let launcher = Launcher::start()?;
        let invocation = program.prepare(&launcher)?;
        Ok(Runner { launcher, invocation, arguments: Vec::new(), program: program.clone(), has_started: false })
    }

    /// Runs this binary with `arguments`.
    pub fn built_in(arguments: &[String]) -> Result<Runner, String> {
        let binary = env::current_exe().map_err(|error| format!("cannot find grundy's own file: {error}"))?;
        let invocation = Invocation::direct(&binary, arguments)?;
        let program = Program::new("the built-in solver", binary.to_string_lossy());
        Ok(Runner { launcher: Launcher::start()?, invocation, arguments: Vec::new(), program, has_started: true })
    }

    /// A private temporary folder. Names that start with `program.` are taken.
    pub fn scratch(&self) -> &Path {
        self.launcher.folder()
    }

    /// Runs the program with `input` as its standard input. A file with a byte order mark reaches it as plain UTF-8.
    ///
    /// A run that passes the time limit while its CPU time does not is made once more, and the second one counts.
    pub fn run(&mut self, input: &Path, limits: Limits, output_limit: u64) -> Result<Run, RunError> {
        let run = self.run_once(input, limits, output_limit)?;
        if run.was_kept_waiting() { self.run_once(input, limits, output_limit) } else { Ok(run) }
    }

    /// Like [`Runner::run`], but never a second time.
    pub fn run_once(&mut self, input: &Path, limits: Limits, output_limit: u64) -> Result<Run, RunError> {
        let measures = self.launcher.run(self.request(Feed::File(self.plain_input(input)?), limits, output_limit));
        self.run_of(measures, limits, output_limit)
    }

    pub(super) fn request(&self, feed: Feed, limits: Limits, output_limit: u64) -> Request {
        let mut invocation = self.invocation.clone();
        invocation.arguments.extend_from_slice(&self.arguments);
        Request { invocation, feed, time_limit: limits.time_until_killed(), memory_limit: limits.memory, output_limit }
    }

    /// What the launcher's latest run comes to.
    pub(super) fn run_of(
        &mut self,
        measures: Result<Measures, RunError>,
        limits: Limits,
        output_limit: u64,
    ) -> Result<Run, RunError> {
        let measures = measures.map_err(|error| match error {
            RunError::CannotStart(reason) => self.program.did_not_start(&reason),
            other => other,
        })?;
        let mut run = Run {
            ending: Ending::of(&measures, limits, output_limit),
            limits,
            exit_code: measures.exit_code,
            time: measures.time,
            cpu_time: measures.usage.cpu_time,
            memory: Some(measures.usage.peak_memory).filter(|&bytes| bytes > 0),
            address_space: Some(measures.usage.peak_address_space).filter(|&bytes| bytes > 0),
            output: self.launcher.stdout(),
            output_bytes: measures.output_bytes,
            stderr: last_lines(&self.launcher.stderr()).unwrap_or_default(),
        };
        if !self.has_started
            && let Some(error) = self.program.failure_to_start(&self.invocation.target, &run)
        {
            return Err(error);
        }
        self.has_started |= matches!(run.ending, Ending::Finished | Ending::Failed(_));
        if self.program.is_sanitized
            && let Ending::Failed(how) = &mut run.ending
            && let Some(report) =
                self.program.whole_file().and_then(|file| Report::read(&self.launcher.stderr(), &file))
        {
            *how = report.headline;
            run.stderr = report.code;
        }
        Ok(run)
    }

    fn plain_input(&self, input: &Path) -> Result<PathBuf, String> {
        if !File::open(input).and_then(has_byte_order_mark).map_err(about(input))? {
            return Ok(input.into());
        }
        let copy = self.scratch().join("program.stdin");
        copy_as_plain_text(input, &copy)?;
        Ok(copy)
    }
}
