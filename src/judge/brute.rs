//! A user's brute force, as the source of right answers.

use super::files::copy_as_plain_text;
use super::{Ending, Judgement, Limits, Program, Run, RunError, Runner, about, fresh_file, output_limit};
use crate::inputs::write_input;
use crate::problem::Problem;
use crate::problem::case::Case;
use crate::scan::read_text;
use std::fs;
use std::path::Path;
use std::time::Duration;

/// How Python says that an input was too large for a program.
const TOO_LARGE_FOR_PYTHON: [&str; 2] = ["RecursionError", "MemoryError"];

/// What came of asking for the right answer.
pub enum Reply<T> {
    Answered(T),
    /// The input is too much for it, in time, memory or depth. The text says which.
    TooSlow(String),
    /// It is broken. The text says how, and may have several lines.
    Crashed(String),
}

pub struct Brute {
    runner: Runner,
    /// Its quickest run, which is about the time that it takes to start.
    quickest: Option<Duration>,
    has_printed: bool,
}

impl Brute {
    /// Builds it, if it is a source file.
    pub fn start(program: &Program) -> Result<Brute, RunError> {
        Ok(Brute { runner: Runner::start(program)?, quickest: None, has_printed: false })
    }

    /// Its output for these cases, each of which is the list of its queries.
    pub fn answer(
        &mut self,
        problem: &Problem,
        cases: &[Vec<Case>],
        time: Duration,
    ) -> Result<Reply<String>, RunError> {
        let [input, answer] = ["brute.in", "brute.out"].map(|name| self.runner.scratch().join(name));
        write_input(problem, cases, &mut fresh_file(&input)?).map_err(about(&input))?;
        Ok(match self.answer_file(&input, &answer, time)? {
            Reply::Answered(()) => Reply::Answered(read_text(&answer)?),
            Reply::TooSlow(how) => Reply::TooSlow(how),
            Reply::Crashed(how) => Reply::Crashed(how),
        })
    }

    /// Writes its output to `answer`. It gets `time`, beside what it needs to start.
    pub fn answer_file(&mut self, input: &Path, answer: &Path, time: Duration) -> Result<Reply<()>, RunError> {
        let limits = Limits { time: time + 2 * self.quickest.unwrap_or_default(), ..Limits::GENEROUS };
        let input_bytes = fs::metadata(input).map_err(about(input))?.len();
        let run = self.runner.run_once(input, limits, output_limit(input_bytes))?;
        if run.ending != Ending::Finished {
            return Ok(failure(&run));
        }
        self.has_printed |= run.output_bytes > 0;
        if !self.has_printed {
            return Ok(Reply::Crashed("it printed nothing: does it write to a file, or to stderr?".into()));
        }
        self.quickest = Some(self.quickest.map_or(run.time, |quickest| quickest.min(run.time)));
        copy_as_plain_text(&run.output, answer)?;
        Ok(Reply::Answered(()))
    }
}

fn failure(run: &Run) -> Reply<()> {
    let python_error = TOO_LARGE_FOR_PYTHON.into_iter().find(|error| run.stderr.contains(error));
    match (&run.ending, python_error) {
        (Ending::Time(limit), _) => Reply::TooSlow(format!("it took more than {:.1} s", limit.as_secs_f64())),
        (Ending::Memory(_), _) => Reply::TooSlow(format!("it was {}", run.ending)),
        (_, Some(error)) => Reply::TooSlow(format!("it crashed with a {error}")),
        _ => {
            let stderr = Judgement::of_ending(run).map_or(String::new(), |judgement| judgement.remarks());
            Reply::Crashed(format!("{}\n{stderr}", run.ending).trim_end().into())
        }
    }
}
