//! One pair through one program, or through the built-in solver.

use super::results::{Row, name_of};
use crate::judge::pairs::Pair;
use crate::judge::{Judge, Judgement, Limits, RunError, Runner, Verdict, about, output_limit};
use crate::problem::{Feed, Input, Problem, SolveError, Solved, Subject};
use std::fs::{self, File};
use std::path::Path;
use std::time::Instant;

pub enum Contestant {
    /// It runs in this process.
    Solver,
    Program(Box<Runner>),
}

pub struct Test<'pair, 'problem> {
    pub pair: &'pair Pair,
    pub problem: &'problem Problem,
    pub limits: Limits,
}

impl Contestant {
    /// An error is bad usage. Whatever else keeps this pair from a verdict is in its row.
    pub fn take<'a>(&mut self, test: &Test<'a, '_>, judge: &mut Judge) -> Result<Row<'a>, RunError> {
        let mut row = Row { pair: test.pair, judgement: Err(String::new()), time: None, run: None, warning: None };
        let judgement = answer_of(test.pair).map_err(RunError::Other).and_then(|answer| match self {
            Contestant::Solver => solve(test, answer, judge, &mut row),
            Contestant::Program(runner) => run(runner, test, answer, judge, &mut row),
        });
        row.judgement = match judgement {
            Err(error @ RunError::CannotStart(_)) => return Err(error),
            other => other.map_err(String::from),
        };
        Ok(row)
    }
}

/// The answer file, once it is sure that opening the input will not wait, as it would for a named pipe.
fn answer_of(pair: &Pair) -> Result<&Path, String> {
    if !fs::metadata(&pair.input).map_err(about(&pair.input))?.is_file() {
        return Err(about(&pair.input)("not a regular file"));
    }
    Ok(pair.answer.as_ref()?)
}

/// Puts the run's figures in `row`.
fn run(
    runner: &mut Runner,
    test: &Test,
    answer: &Path,
    judge: &mut Judge,
    row: &mut Row,
) -> Result<Judgement, RunError> {
    let answer_bytes = fs::metadata(answer).map_err(about(answer))?.len();
    let run = row.run.insert(runner.run(&test.pair.input, test.limits, output_limit(answer_bytes))?);
    row.time = Some(run.time);
    judge.judge(test.problem, run, &test.pair.input, answer)
}

/// Puts the solver's time and warning in `row`.
fn solve(test: &Test, answer: &Path, judge: &mut Judge, row: &mut Row) -> Result<Judgement, RunError> {
    if let Subject::Unknown = test.problem.subject {
        return Err(RunError::Other("the problem has a layout and no game, so it needs a program: give --cmd".into()));
    }
    let path = &test.pair.input;
    let mut file = File::open(path).map_err(about(path))?;
    let input = Input { name: &name_of(test.pair), bytes: &mut file, feed: Feed::File };
    let mut output = Vec::new();
    let start = Instant::now();
    let solved = test.problem.solve(input, &mut output);
    row.time = Some(start.elapsed());
    match solved {
        Ok(Solved { disagreement: Some(detail), .. }) => Ok(Judgement::new(Verdict::WrongAnswer, detail)),
        Ok(solved) => {
            row.warning = solved.warning;
            judge.judge_bytes(test.problem, &output, path, answer)
        }
        Err(SolveError::Input(message) | SolveError::OutOfReach(message)) => {
            Ok(Judgement::new(Verdict::RuntimeError, message))
        }
        Err(SolveError::Output(error)) => Err(RunError::Other(error.to_string())),
    }
}
