//! A user's checker, as testlib's are called: `CMD INPUT OUTPUT ANSWER`.

use super::files::{copy_as_plain_text, last_lines};
use super::{Ending, Judgement, Limits, Program, RunError, Runner, Verdict, about, fresh_file, output_limit};
use std::path::{Path, PathBuf};

/// testlib's exit codes. A presentation error is a wrong answer here.
const ACCEPTED: i32 = 0;
const WRONG_ANSWER: i32 = 1;
const PRESENTATION_ERROR: i32 = 2;
const POINTS: i32 = 7;

/// How testlib's message starts for `_pc(N)`. The exit code is then N, so it can be that of any other verdict.
const PARTIALLY_CORRECT: &str = "partially correct";
/// No scale has fewer points for a right answer.
const FEWEST_FULL_POINTS: f64 = 1.0;

/// What a checker that works says of an output.
enum Opinion {
    Accepts,
    /// With its reason.
    Rejects(String),
    /// With the points if it gave any, and its message.
    Scores(Option<f64>, String),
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
        if matches!(opinion, Opinion::Accepts) && self.has_accepted_an_answer {
            return Ok(Judgement::accepted());
        }
        let full_points = match self.ask(answer)? {
            Opinion::Rejects(reason) => return Err(broken(&format!("it rejects the answer itself: {reason}"))),
            Opinion::Accepts => None,
            Opinion::Scores(points, _) => points.map(|points| points.max(FEWEST_FULL_POINTS)),
        };
        self.has_accepted_an_answer = true;
        Ok(match opinion {
            Opinion::Accepts => Judgement::accepted(),
            Opinion::Scores(Some(points), _) if full_points.is_some_and(|full| points >= full) => Judgement::accepted(),
            Opinion::Rejects(reason) | Opinion::Scores(_, reason) => {
                Judgement::new(Verdict::WrongAnswer, format!("checker: {reason}"))
            }
        })
    }

    fn ask(&mut self, output: &Path) -> Result<Opinion, RunError> {
        copy_as_plain_text(output, &self.output)?;
        let run = self.runner.run(&self.nothing, Limits::GENEROUS, output_limit(0))?;
        let printed = last_lines(&run.output).map_err(about(&run.output))?;
        let lines: Vec<&str> = run.stderr.lines().chain(printed.lines()).map(str::trim).collect();
        let said = lines.join("; ");
        let is_partial = lines.iter().any(|line| line.starts_with(PARTIALLY_CORRECT));
        let failure = match (&run.ending, run.exit_code) {
            (Ending::Finished | Ending::Failed(_), Some(_)) if is_partial => return Ok(Opinion::Scores(None, said)),
            (Ending::Failed(how), Some(POINTS)) => {
                let points =
                    lines.iter().find_map(|line| line.strip_prefix("points ")?.split(' ').next()?.parse().ok());
                return Ok(Opinion::Scores(points, if said.is_empty() { how.clone() } else { said }));
            }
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
