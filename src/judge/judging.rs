//! From a run and an answer file to a verdict.

use super::checker::Checker;
use super::compare::{Comparison, Mode, spacing_difference};
use super::{Judgement, Program, Run, RunError, Verdict, about, fresh_file};
use crate::problem::Problem;
use crate::scan::Text;
use std::fs::File;
use std::io::{self, Cursor, Read, Seek, Write};
use std::path::Path;

/// What counts as the right output: what a checker accepts, or else what compares equal to the answer.
pub struct Judge {
    comparison: Comparison,
    checker: Option<Checker>,
}

impl Judge {
    /// Builds the checker, if it is a source file.
    pub fn new(comparison: Comparison, checker: Option<&Program>) -> Result<Judge, RunError> {
        Ok(Judge { comparison, checker: checker.map(Checker::start).transpose()? })
    }

    /// The output is looked at only if the program ended well and within its limits.
    pub fn judge(&mut self, problem: &Problem, run: &Run, input: &Path, answer: &Path) -> Result<Judgement, RunError> {
        if let Some(judgement) = Judgement::of_ending(run) {
            return Ok(judgement);
        }
        let mut judgement = match &mut self.checker {
            Some(checker) => checker.judge(input, &run.output, answer)?,
            None => {
                let output = File::open(&run.output).map_err(about(&run.output))?;
                self.compare(problem, output, answer).map_err(about(answer))?
            }
        };
        if judgement.verdict == Verdict::WrongAnswer {
            judgement.stderr = run.stderr.clone();
            if run.output_bytes == 0 {
                judgement.notes.push("stdout was empty: does the program write to a file, or to stderr?".into());
            } else if let Some(reading) = reading(problem) {
                judgement.notes.push(format!("the statement can be read in two ways, and we chose this: {reading}"));
            }
        }
        Ok(judgement)
    }

    /// Judges an output that was made in this process.
    pub fn judge_bytes(
        &mut self,
        problem: &Problem,
        output: &[u8],
        input: &Path,
        answer: &Path,
    ) -> Result<Judgement, RunError> {
        let Some(checker) = &mut self.checker else {
            return Ok(self.compare(problem, Cursor::new(output), answer).map_err(about(answer))?);
        };
        let path = checker.scratch().join("solver.txt");
        fresh_file(&path)?.write_all(output).map_err(about(&path))?;
        checker.judge(input, &path, answer)
    }

    fn compare(&self, problem: &Problem, mut output: impl Read + Seek, answer: &Path) -> io::Result<Judgement> {
        let mut answer = File::open(answer)?;
        // Most outputs are the answer to the byte, and one pass shows that.
        let mut spacing = None;
        if self.comparison.mode != Mode::Exact {
            spacing = spacing_difference(self.comparison.ignore_case, &mut answer, &mut output)?;
            if spacing.is_none() {
                return Ok(Judgement::accepted());
            }
        }
        let Some(difference) = self.comparison.first_difference(rewound(&mut answer)?, rewound(&mut output)?)? else {
            let sentence =
                |place| format!("the spacing differs, which HDU, POJ and UVa call a Presentation Error: {place}");
            return Ok(Judgement { spacing: spacing.map(sentence), ..Judgement::accepted() });
        };
        if self.comparison.mode == Mode::Tokens && problem.accepts(&self.whole(answer)?, &self.whole(output)?) {
            return Ok(Judgement::accepted());
        }
        Ok(Judgement { line: Some(difference.line), ..Judgement::new(Verdict::WrongAnswer, difference.to_string()) })
    }

    /// All of a file, as it is compared.
    fn whole(&self, mut file: impl Read + Seek) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        Text::new(rewound(&mut file)?)?.read_to_end(&mut bytes)?;
        if self.comparison.ignore_case {
            bytes.make_ascii_lowercase();
        }
        Ok(bytes)
    }
}

fn rewound<F: Seek>(file: &mut F) -> io::Result<&mut F> {
    file.rewind()?;
    Ok(file)
}

fn reading(problem: &Problem) -> Option<&'static str> {
    problem.entry?.1.reading()
}
