//! A program of the judge's, a checker or an interactor: how it is called, and what its exit code means.

use super::files::{copy_as_plain_text, last_lines};
use super::{Ending, Program, Run, RunError, Runner, about, fresh_file};
use std::ffi::OsString;
use std::fs;
use std::path::{MAIN_SEPARATOR_STR, Path, PathBuf};

/// testlib's exit codes. A presentation error is a wrong answer here.
const ACCEPTED: i32 = 0;
const WRONG_ANSWER: i32 = 1;
const PRESENTATION_ERROR: i32 = 2;
const POINTS: i32 = 7;
/// How testlib's message starts for `_pc(N)`. The exit code is then N, so it can be that of any other verdict.
const PARTIALLY_CORRECT: &str = "partially correct";

const KATTIS_ACCEPTED: i32 = 42;
const KATTIS_WRONG_ANSWER: i32 = 43;
/// The files of the feedback folder that say why.
const KATTIS_MESSAGES: [&str; 3] = ["judgemessage.txt", "judgeerror.txt", "teammessage.txt"];
/// With this file, a validator asks for another run of the program.
const KATTIS_NEXT_PASS: &str = "nextpass.in";

/// Python exits with 1 at any uncaught exception. A missing or malformed reply raises one of these.
const FROM_A_BAD_REPLY: [&str; 7] =
    ["EOFError", "ValueError", "AssertionError", "IndexError", "KeyError", "StopIteration", "UnicodeDecodeError"];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Protocol {
    #[default]
    Testlib,
    Kattis,
}

impl Protocol {
    pub const NAMES: [(&str, Protocol); 2] = [("testlib", Protocol::Testlib), ("kattis", Protocol::Kattis)];

    /// Whether an output can still be right after this exit code.
    pub(super) fn may_accept(self, exit_code: Option<i32>) -> bool {
        matches!(
            (self, exit_code),
            (Protocol::Testlib, Some(ACCEPTED | POINTS)) | (Protocol::Kattis, Some(KATTIS_ACCEPTED))
        )
    }
}

/// How the validators of a problem are called.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Calling {
    pub protocol: Protocol,
    /// A Kattis package's own arguments, which come last.
    pub flags: Vec<String>,
}

#[derive(Clone, Copy)]
pub(super) enum Role {
    Checker,
    Interactor,
}

/// What a validator that works says of a program.
pub(super) enum Opinion {
    Accepts,
    /// With its reason.
    Rejects(String),
    /// With the points if it gave any, and its message.
    Scores(Option<f64>, String),
}

pub(super) struct Validator {
    pub runner: Runner,
    pub protocol: Protocol,
    role: Role,
    input: PathBuf,
    answer: PathBuf,
    /// What a checker reads, and a testlib interactor writes.
    pub output: PathBuf,
    feedback: PathBuf,
}

impl Validator {
    /// Builds it, if it is a source file.
    pub fn start(program: &Program, role: Role, calling: &Calling) -> Result<Validator, RunError> {
        let mut runner = Runner::start(program)?;
        let [input, output, answer, feedback] =
            ["input.txt", "output.txt", "answer.txt", "feedback"].map(|name| runner.scratch().join(name));
        runner.arguments = match (calling.protocol, role) {
            (Protocol::Testlib, Role::Checker) => [&input, &output, &answer].map(OsString::from).into(),
            (Protocol::Testlib, Role::Interactor) => [&input, &output].map(OsString::from).into(),
            (Protocol::Kattis, _) => {
                let mut folder = feedback.clone().into_os_string();
                folder.push(MAIN_SEPARATOR_STR);
                let files = [input.clone().into(), answer.clone().into(), folder];
                files.into_iter().chain(calling.flags.iter().map(OsString::from)).collect()
            }
        };
        Ok(Validator { runner, protocol: calling.protocol, role, input, answer, output, feedback })
    }

    /// It reads plain copies. Where there is no answer, it gets an empty file.
    pub fn set_test(&self, input: &Path, answer: Option<&Path>) -> Result<(), String> {
        copy_as_plain_text(input, &self.input)?;
        match answer {
            Some(answer) => copy_as_plain_text(answer, &self.answer),
            None => fresh_file(&self.answer).map(drop),
        }
    }

    /// Leaves nothing of what its last run wrote.
    pub fn clear(&self) -> Result<(), String> {
        let _ = fs::remove_dir_all(&self.feedback);
        fs::create_dir(&self.feedback).map_err(about(&self.feedback))?;
        fresh_file(&self.output).map(drop)
    }

    /// What its latest run comes to.
    pub fn opinion(&self, run: &Run) -> Result<Opinion, RunError> {
        if let (Role::Interactor, Protocol::Testlib) = (self.role, self.protocol)
            && let Some(exception) = uncaught_exception(&run.stderr).filter(|_| run.exit_code == Some(WRONG_ANSWER))
        {
            let is_from_reply = FROM_A_BAD_REPLY.iter().any(|name| exception.starts_with(name));
            return if is_from_reply { Ok(Opinion::Rejects(exception)) } else { Err(self.broken(&exception)) };
        }
        let lines = self.message(run);
        let said = lines.join("; ");
        let reason = if said.is_empty() { run.ending.to_string() } else { said.clone() };
        let exit_code = run.exit_code.filter(|_| matches!(run.ending, Ending::Finished | Ending::Failed(_)));
        let is_partial = lines.iter().any(|line| line.starts_with(PARTIALLY_CORRECT));
        match (self.protocol, exit_code) {
            (Protocol::Testlib, Some(_)) if is_partial => Ok(Opinion::Scores(None, reason)),
            (Protocol::Testlib, Some(POINTS)) => {
                let points_in = |line: &String| line.strip_prefix("points ")?.split(' ').next()?.parse().ok();
                Ok(Opinion::Scores(lines.iter().find_map(points_in), reason))
            }
            (Protocol::Kattis, Some(KATTIS_ACCEPTED)) if self.feedback.join(KATTIS_NEXT_PASS).exists() => {
                Err(self.broken("it asks for another pass, and grundy runs only one"))
            }
            (Protocol::Testlib, Some(ACCEPTED)) | (Protocol::Kattis, Some(KATTIS_ACCEPTED)) => Ok(Opinion::Accepts),
            (Protocol::Testlib, Some(WRONG_ANSWER | PRESENTATION_ERROR))
            | (Protocol::Kattis, Some(KATTIS_WRONG_ANSWER)) => Ok(Opinion::Rejects(reason)),
            (protocol, _) => {
                let hint = match (protocol, exit_code) {
                    (Protocol::Testlib, Some(KATTIS_ACCEPTED | KATTIS_WRONG_ANSWER)) => {
                        " (is it for --protocol kattis?)"
                    }
                    (Protocol::Kattis, Some(ACCEPTED)) => " (Kattis wants 42 or 43; is it for --protocol testlib?)",
                    _ => "",
                };
                let colon = if said.is_empty() { "" } else { ": " };
                Err(self.broken(&format!("{}{hint}{colon}{said}", run.ending)))
            }
        }
    }

    /// The last lines of all that it wrote for us.
    fn message(&self, run: &Run) -> Vec<String> {
        let of_feedback = KATTIS_MESSAGES.map(|name| last_lines(&self.feedback.join(name)).unwrap_or_default());
        let printed = last_lines(&run.output).unwrap_or_default();
        let texts = of_feedback.iter().chain([&run.stderr, &printed]);
        texts.flat_map(|text| text.lines()).map(|line| line.trim().into()).collect()
    }

    pub fn broken(&self, reason: &str) -> RunError {
        let name = match self.role {
            Role::Checker => "checker",
            Role::Interactor => "interactor",
        };
        RunError::BrokenValidator(format!("the {name} is broken, so nothing is known of the program: {reason}"))
    }
}

/// If standard error ends with a traceback of Python's: the exception, and where it was raised.
fn uncaught_exception(stderr: &str) -> Option<String> {
    let place = stderr.lines().rev().find_map(|line| line.strip_prefix("  File "))?;
    let exception = stderr.lines().last()?;
    let name = exception.split(':').next()?;
    (name.ends_with("Error") || name == "StopIteration").then(|| format!("{exception} (at {place})"))
}
