//! From a program and a test to a verdict.

use super::checker::Checker;
use super::compare::{Comparison, Mode};
use super::files::size_of;
use super::interactor::Interactor;
use super::validator::{Calling, Protocol};
use super::{Judgement, Limits, Program, Run, RunError, Runner, Verdict, about, fresh_file, output_limit};
use crate::problem::Problem;
use crate::scan::Text;
use std::fs::File;
use std::io::{self, Cursor, Read, Seek, Write};
use std::path::Path;

/// What counts as right: what an interactor and a checker accept, or else what compares equal to the answer.
#[derive(Clone, Default, PartialEq)]
pub struct Judging {
    pub comparison: Comparison,
    pub checker: Option<Program>,
    pub interactor: Option<Program>,
    pub calling: Calling,
}

impl Judging {
    /// Whether an answer file would be looked at.
    pub fn reads_answers(&self) -> bool {
        self.interactor.is_none() || self.checker.is_some() || self.calling.protocol == Protocol::Kattis
    }
}

/// A [`Judging`] whose programs are ready to run.
pub struct Judge {
    comparison: Comparison,
    /// An interactor holds its own.
    checker: Option<Checker>,
    interactor: Option<Interactor>,
}

/// One test for a program.
#[derive(Clone, Copy)]
pub struct Task<'a> {
    pub problem: &'a Problem,
    pub input: &'a Path,
    /// Without one, and without an interactor, a program is accepted if it ends well and within its limits.
    pub answer: Option<&'a Path>,
    pub limits: Limits,
    /// Whether a run that was kept waiting is made again. With an interactor it always is.
    pub has_second_chance: bool,
}

/// A run, and the verdict on it.
pub struct Tried {
    pub run: Run,
    pub judgement: Judgement,
}

impl Judge {
    /// Builds those that are source files.
    pub fn new(Judging { comparison, checker, interactor, calling }: &Judging) -> Result<Judge, RunError> {
        let mut checker = checker.as_ref().map(|program| Checker::start(program, calling)).transpose()?;
        let interactor = interactor.as_ref().map(|program| Interactor::start(program, checker.take(), calling));
        Ok(Judge { comparison: *comparison, interactor: interactor.transpose()?, checker })
    }

    pub fn is_interactive(&self) -> bool {
        self.interactor.is_some()
    }

    pub fn try_out(&mut self, runner: &mut Runner, task: &Task) -> Result<Tried, RunError> {
        if let Some(interactor) = &mut self.interactor {
            return interactor.play(runner, task);
        }
        let Task { problem, input, answer, limits, has_second_chance } = *task;
        let run_by = if has_second_chance { Runner::run } else { Runner::run_once };
        let run = run_by(runner, input, limits, output_limit(size_of(answer.unwrap_or(input))?))?;
        let judgement = match answer {
            Some(answer) => self.judge(problem, &run, input, answer)?,
            None => Judgement::of_ending(&run).unwrap_or_else(Judgement::accepted),
        };
        Ok(Tried { run, judgement })
    }

    /// The output is looked at only if the program ended well and within its limits.
    fn judge(&mut self, problem: &Problem, run: &Run, input: &Path, answer: &Path) -> Result<Judgement, RunError> {
        if let Some(judgement) = Judgement::of_ending(run) {
            return Ok(judgement);
        }
        let mut judgement = match &mut self.checker {
            Some(checker) => checker.judge(input, &run.output, Some(answer))?,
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
        checker.judge(input, &path, Some(answer))
    }

    fn compare(&self, problem: &Problem, mut output: impl Read + Seek, answer: &Path) -> io::Result<Judgement> {
        let mut answer = File::open(answer)?;
        // Most outputs are the answer to the byte, and one pass shows that.
        let mut spacing = None;
        if self.comparison.mode != Mode::Exact {
            spacing = self.comparison.spacing_difference(&mut answer, &mut output)?;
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
