//! A program as the user names it: what to start for it, and whether a failed run ever got as far as the program.

use super::launcher::{Invocation, Launcher, Target};
use super::script::script_of;
use super::source::Source;
use super::{Ending, Run, RunError, program_folder};
use crate::options::Args;
use crate::os::{self, shell};
use std::collections::BTreeSet;
use std::fs;
use std::path::{self, Path, PathBuf};

/// The CMD of an option such as `--cmd`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Program {
    /// The option that gave it, for messages.
    pub flag: &'static str,
    pub line: String,
    /// The folder that it runs in, and that its paths start from; `None` for the current one.
    pub folder: Option<PathBuf>,
    /// Whether it is to be built with run-time checks.
    pub is_sanitized: bool,
}

impl Program {
    pub fn new(flag: &'static str, line: impl Into<String>) -> Program {
        Program { flag, line: line.into(), folder: None, is_sanitized: false }
    }

    /// The value of an option, if it is given.
    pub fn take(flag: &'static str, args: &mut Args) -> Result<Option<Program>, String> {
        Ok(args.command(flag)?.map(|(line, folder)| Program { folder, ..Program::new(flag, line) }))
    }

    fn folder(&self) -> &Path {
        self.folder.as_deref().unwrap_or(Path::new(""))
    }

    /// What to start. A source file is first built, in the launcher's folder.
    pub(super) fn prepare(&self, launcher: &Launcher) -> Result<Invocation, RunError> {
        let file = self.whole_file();
        let invocation = if let Some(source) = file.as_deref().and_then(Source::at) {
            let built = if self.is_sanitized { source.build_with_checks(launcher) } else { source.build(launcher) };
            built.map_err(|error| self.named_in(error))?
        } else if self.is_sanitized {
            let cause =
                format!("--sanitize builds a C, C++ or Rust source file, and there is none named {}", self.line);
            return Err(self.named_in(RunError::CannotStart(cause)));
        } else if let Some(file) = file {
            Invocation::direct(&file, [""; 0])?
        } else if let Some(folder) = self.whole_folder() {
            program_folder::build(&folder, launcher).map_err(|error| self.named_in(error))?
        } else if let Some([first, arguments @ ..]) = os::plain_words(&self.line).as_deref()
            && let Some(file) = shell::program_named(first, self.folder())
        {
            Invocation::direct(&file, arguments)?
        } else {
            Invocation::of(Target::ShellLine(self.line.clone()))
        };
        Ok(Invocation { folder: self.folder().into(), ..invocation })
    }

    /// All that can be read of it: the line, and each file that the line names.
    pub fn contents(&self) -> Vec<Vec<u8>> {
        let words =
            self.line.split_whitespace().map(String::from).chain(os::plain_words(&self.line).unwrap_or_default());
        let named = words.filter_map(|word| shell::program_at(&self.folder().join(word)));
        let files: BTreeSet<PathBuf> = named.chain(self.whole_file()).collect();
        [self.line.clone().into()].into_iter().chain(files.iter().filter_map(|file| fs::read(file).ok())).collect()
    }

    /// The whole line as a path, with or without quotes.
    fn as_path(&self) -> String {
        match os::plain_words(&self.line).as_deref() {
            Some([only]) => only.clone(),
            _ => self.line.trim().into(),
        }
    }

    /// The folder that the line names. A bare name is none.
    fn whole_folder(&self) -> Option<PathBuf> {
        let path = self.as_path();
        Some(self.folder().join(&path)).filter(|folder| path.contains(path::is_separator) && folder.is_dir())
    }

    /// The file that the line names. A bare name is first a command on `PATH`.
    pub(super) fn whole_file(&self) -> Option<PathBuf> {
        let path = self.as_path();
        let is_bare = !path.contains(path::is_separator);
        if is_bare && shell::find_on_path(&path).is_some() && Source::at(&self.folder().join(&path)).is_none() {
            return None;
        }
        shell::program_at(&self.folder().join(path))
    }

    /// If the failure of this run came from the shell or an interpreter, which found nothing to run: that as an error.
    pub(super) fn failure_to_start(&self, target: &Target, run: &Run) -> Option<RunError> {
        let Ending::Failed(how) = &run.ending else { return None };
        let exit_code = run.exit_code.filter(|_| run.output_bytes == 0)?;
        if let Some(script) = script_of(&self.line).filter(|script| !self.folder().join(script).exists()) {
            return Some(self.did_not_start(&format!("there is no file {script}")));
        }
        // A program's own `return 127` comes without a complaint. So does a missing DLL, but its code is negative.
        if run.stderr.is_empty() {
            return (exit_code < 0 && shell::means_not_started(exit_code)).then(|| self.did_not_start(how));
        }
        let is_bad_line = || matches!(target, Target::ShellLine(line) if shell::cannot_run(line, self.folder()));
        (shell::means_not_started(exit_code) || is_bad_line()).then(|| self.did_not_start(&run.stderr))
    }

    pub(super) fn did_not_start(&self, reason: &str) -> RunError {
        let Program { flag, line, folder, .. } = self;
        let place = folder.as_ref().map_or(String::new(), |folder| format!(" in {}", folder.display()));
        RunError::CannotStart(format!(
            "{flag} did not start{place}: {line}\n    {}\n    write it as in a shell (./main, 'python3 main.py'), or give a source file",
            reason.replace('\n', "\n    ")
        ))
    }

    /// Puts the option's name before the reason why its source cannot be run.
    fn named_in(&self, error: RunError) -> RunError {
        match error {
            RunError::CannotStart(reason) => RunError::CannotStart(format!("{}: {reason}", self.flag)),
            other => other,
        }
    }
}
