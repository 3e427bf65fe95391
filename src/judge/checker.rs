//! A user's checker, as testlib's are called: `CMD INPUT OUTPUT ANSWER`.

use super::files::copy_as_plain_text;
use super::{Ending, Judgement, Limits, Program, RunError, Runner, Verdict, fresh_file, output_limit};
use std::path::{Path, PathBuf};

/// testlib's exit codes. A presentation error is a wrong answer here.
const ACCEPTED: i32 = 0;
const WRONG_ANSWER: i32 = 1;
const PRESENTATION_ERROR: i32 = 2;

/// What a checker that works says of an output.
enum Opinion {
    Accepts,
    /// With its reason.
    Rejects(String),
}

pub(super) struct Checker {
    runner: Runner,
    /// The plain copies that it reads, and an empty file for its standard input.
    input: PathBuf,
    output: PathBuf,
    answer: PathBuf,
    nothing: PathBuf,
    has_accepted_an_answer: bool,
}

impl Checker {
    pub fn start(program: &Program) -> Result<Checker, RunError> {
        let mut runner = Runner::start(program)?;
        let [input, output, answer, nothing] =
            ["input.txt", "output.txt", "answer.txt", "empty.txt"].map(|name| runner.scratch().join(name));
        runner.add_arguments(&[input.clone(), output.clone(), answer.clone()]);
        fresh_file(&nothing)?;
        Ok(Checker { runner, input, output, answer, nothing, has_accepted_an_answer: false })
    }

    /// A private temporary folder.
    pub fn scratch(&self) -> &Path {
        self.runner.scratch()
    }

    /// The checker is also asked about the answer itself: at the start, and before any output is called wrong.
    pub fn judge(&mut self, input: &Path, output: &Path, answer: &Path) -> Result<Judgement, RunError> {
        copy_as_plain_text(input, &self.input)?;
        copy_as_plain_text(answer, &self.answer)?;
        let opinion = self.ask(output)?;
        if matches!(opinion, Opinion::Rejects(_)) || !self.has_accepted_an_answer {
            if let Opinion::Rejects(reason) = self.ask(answer)? {
                return Err(broken(&format!("it rejects the answer itself: {reason}")));
            }
            self.has_accepted_an_answer = true;
        }
        Ok(match opinion {
            Opinion::Accepts => Judgement::accepted(),
            Opinion::Rejects(reason) => Judgement::new(Verdict::WrongAnswer, format!("checker: {reason}")),
        })
    }

    fn ask(&mut self, output: &Path) -> Result<Opinion, RunError> {
        copy_as_plain_text(output, &self.output)?;
        let run = self.runner.run(&self.nothing, Limits::GENEROUS, output_limit(0))?;
        let said = run.stderr.lines().map(str::trim).collect::<Vec<&str>>().join("; ");
        let failure = match (&run.ending, run.exit_code) {
            (Ending::Finished, Some(ACCEPTED)) => return Ok(Opinion::Accepts),
            (Ending::Failed(how), Some(WRONG_ANSWER | PRESENTATION_ERROR)) => {
                return Ok(Opinion::Rejects(if said.is_empty() { how.clone() } else { said }));
            }
            _ => run.ending.to_string(),
        };
        Err(broken(&if said.is_empty() { failure } else { format!("{failure}: {said}") }))
    }
}

fn broken(reason: &str) -> RunError {
    RunError::BrokenChecker(format!("the checker is broken, so nothing is known of the program: {reason}"))
}
