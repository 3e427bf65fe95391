//! A user's checker, which judges an output in place of comparing it.

use super::files::copy_as_plain_text;
use super::validator::{Calling, Opinion, Protocol, Role, Validator};
use super::{Judgement, Limits, Program, RunError, Verdict, fresh_file, output_limit};
use std::path::{Path, PathBuf};

/// No scale has fewer points for a right answer.
const FEWEST_FULL_POINTS: f64 = 1.0;

pub(super) struct Checker {
    validator: Validator,
    stdin: PathBuf,
    has_accepted_an_answer: bool,
}

impl Checker {
    pub fn start(program: &Program, calling: &Calling) -> Result<Checker, RunError> {
        let validator = Validator::start(program, Role::Checker, calling)?;
        let nothing = validator.runner.scratch().join("empty.txt");
        fresh_file(&nothing)?;
        let stdin = if calling.protocol == Protocol::Kattis { validator.output.clone() } else { nothing };
        Ok(Checker { validator, stdin, has_accepted_an_answer: false })
    }

    /// A private temporary folder.
    pub fn scratch(&self) -> &Path {
        self.validator.runner.scratch()
    }

    /// A testlib checker is also asked about the answer itself: at the start, and before any output is called wrong.
    /// The answer file of a Kattis package need not be an output.
    pub fn judge(&mut self, input: &Path, output: &Path, answer: Option<&Path>) -> Result<Judgement, RunError> {
        self.validator.set_test(input, answer)?;
        let opinion = self.ask(output)?;
        let is_trusted = matches!(opinion, Opinion::Accepts) && self.has_accepted_an_answer;
        let mut full_points = None;
        if let Some(answer) = answer.filter(|_| self.validator.protocol == Protocol::Testlib && !is_trusted) {
            full_points = match self.ask(answer)? {
                Opinion::Rejects(reason) => {
                    return Err(self.validator.broken(&format!("it rejects the answer itself: {reason}")));
                }
                Opinion::Accepts => None,
                Opinion::Scores(points, _) => points.map(|points| points.max(FEWEST_FULL_POINTS)),
            };
            self.has_accepted_an_answer = true;
        }
        Ok(match opinion {
            Opinion::Accepts => Judgement::accepted(),
            Opinion::Scores(Some(points), _) if full_points.is_some_and(|full| points >= full) => Judgement::accepted(),
            Opinion::Rejects(reason) | Opinion::Scores(_, reason) => {
                Judgement::new(Verdict::WrongAnswer, format!("checker: {reason}"))
            }
        })
    }

    fn ask(&mut self, output: &Path) -> Result<Opinion, RunError> {
        self.validator.clear()?;
        copy_as_plain_text(output, &self.validator.output)?;
        let run = self.validator.runner.run(&self.stdin, Limits::GENEROUS, output_limit(0))?;
        self.validator.opinion(&run)
    }
}
