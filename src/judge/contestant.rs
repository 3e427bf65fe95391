//! One pair through one program, or through the built-in solver.

use super::pairs::Pair;
use super::{Ending, Judge, Judgement, Limits, Run, RunError, Runner, Task, Tried, Verdict, about};
use crate::games::rule_file::Work;
use crate::oracle::{Budget, Reason, Stop};
use crate::problem::{Feed, Input, Problem, Skipped, SolveError, SolveOptions, Solved, Subject};
use crate::scan::read_text;
use std::fs::{self, File};
use std::path::Path;
use std::rc::Rc;
use std::time::{Duration, Instant};

pub enum Contestant {
    /// It runs in this process.
    Solver,
    Program(Box<Runner>),
}

pub struct Test<'pair, 'problem> {
    pub pair: &'pair Pair,
    pub problem: &'problem Problem,
    pub limits: Limits,
    /// What the solver may take, in place of its limit on steps.
    pub solver_time: Option<Duration>,
    pub progress: Rc<dyn Fn(Work)>,
}

/// What became of one pair under one program.
pub struct Row<'a> {
    pub pair: &'a Pair,
    /// Or why the pair could not be judged.
    pub judgement: Result<Judgement, String>,
    /// Wall time, if anything ran.
    pub time: Option<Duration>,
    /// If a user's program ran.
    pub run: Option<Run>,
    /// From the built-in solver.
    pub warning: Option<String>,
}

impl Row<'_> {
    pub fn verdict(&self) -> Option<Verdict> {
        self.judgement.as_ref().ok().map(|judgement| judgement.verdict)
    }

    pub fn passed(&self) -> bool {
        self.verdict() == Some(Verdict::Accepted)
    }

    pub fn detail(&self) -> &str {
        self.judgement.as_ref().map_or_else(|reason| reason, |judgement| &judgement.detail)
    }

    pub fn memory(&self) -> Option<u64> {
        self.run.as_ref()?.memory
    }

    pub fn cpu_time(&self) -> Option<Duration> {
        self.run.as_ref().map(|run| run.cpu_time)
    }
}

impl Contestant {
    /// An error is bad usage. Whatever else keeps this pair from a verdict is in its row.
    pub fn take<'a>(&mut self, test: &Test<'a, '_>, judge: &mut Judge) -> Result<Row<'a>, RunError> {
        let mut row = Row { pair: test.pair, judgement: Err(String::new()), time: None, run: None, warning: None };
        let judgement = require_regular_file(&test.pair.input).and_then(|()| match self {
            Contestant::Solver => solve(test, judge, &mut row),
            Contestant::Program(runner) => run(runner, test, judge, &mut row),
        });
        row.judgement = match judgement {
            Err(error @ RunError::CannotStart(_)) => return Err(error),
            other => other.map_err(String::from),
        };
        Ok(row)
    }
}

/// Opening a named pipe would wait.
fn require_regular_file(input: &Path) -> Result<(), RunError> {
    let is_regular = fs::metadata(input).map_err(about(input))?.is_file();
    if is_regular { Ok(()) } else { Err(about(input)("not a regular file").into()) }
}

/// Puts the run's figures in `row`.
fn run(runner: &mut Runner, test: &Test, judge: &mut Judge, row: &mut Row) -> Result<Judgement, RunError> {
    let answer = match &test.pair.answer {
        Err(missing) if !judge.is_interactive() => return Err(missing.clone().into()),
        answer => answer.as_deref().ok(),
    };
    let Test { problem, limits, .. } = *test;
    let task = Task { problem, input: &test.pair.input, answer, limits, has_second_chance: true };
    let Tried { run, judgement } = judge.try_out(runner, &task)?;
    row.time = Some(run.time);
    row.run = Some(run);
    Ok(judgement)
}

/// Puts the solver's time and warning in `row`.
fn solve(test: &Test, judge: &mut Judge, row: &mut Row) -> Result<Judgement, RunError> {
    if judge.is_interactive() {
        return Err(RunError::Other("the problem is interactive, so it needs a program: give --cmd".into()));
    }
    let answer = test.pair.answer.as_deref().map_err(String::clone)?;
    if let Subject::Unknown = test.problem.subject {
        return Err(RunError::Other("the problem has a layout and no game, so it needs a program: give --cmd".into()));
    }
    let path = &test.pair.input;
    let mut file = File::open(path).map_err(about(path))?;
    let input = Input { name: &test.pair.name(), bytes: &mut file, feed: Feed::File };
    let options = SolveOptions {
        budget: test.solver_time.map(Budget::of_time),
        progress: Some(Rc::clone(&test.progress)),
        skips: true,
    };
    let mut output = Vec::new();
    let start = Instant::now();
    let solved = test.problem.solve(&options, input, &mut output);
    row.time = Some(start.elapsed());
    let limit_passed = test.solver_time.filter(|&limit| row.time > Some(limit));
    match (solved, limit_passed) {
        (Ok(Solved { disagreement: Some(detail), .. }), _) => Ok(Judgement::new(Verdict::WrongAnswer, detail)),
        (Ok(Solved { skipped: Some(skipped), .. }), _) => judge_in_part(test, &output, &skipped, answer, judge),
        (Err(SolveError::Output(error)), _) => Err(RunError::Other(error.to_string())),
        (_, Some(limit)) => Ok(Judgement::new(Verdict::TimeLimit, Ending::Time(limit).to_string())),
        (Ok(solved), None) => {
            row.warning = solved.warning.or(solved.note).or(test.problem.note_on_guess());
            judge.judge_bytes(test.problem, &output, path, answer)
        }
        (Err(error), None) => Ok(Judgement::new(Verdict::RuntimeError, Stop::from(error).message)),
    }
}

/// Judges the cases that were answered, by taking the answer file's lines for the others. If answers have several lines,
/// nothing says where a skipped one ends, so the rest of the output is not compared.
fn judge_in_part(
    test: &Test,
    output: &[u8],
    skipped: &Skipped,
    answer: &Path,
    judge: &mut Judge,
) -> Result<Judgement, RunError> {
    let expected = read_text(answer)?;
    let expected: Vec<&[u8]> = expected.trim_end().lines().map(str::as_bytes).collect();
    let mut lines: Vec<Option<&[u8]>> = Vec::new();
    let mut places = skipped.places.iter().peekable();
    let mut end = 0;
    for line in output.split_inclusive(|&byte| byte == b'\n') {
        end += line.len();
        let is_skipped = std::iter::from_fn(|| places.next_if(|&&place| place < end)).count() > 0;
        lines.push((!is_skipped).then_some(line.trim_ascii_end()));
    }
    let is_aligned = lines.len() == expected.len();
    if !is_aligned {
        lines.truncate(lines.iter().take_while(|line| line.is_some()).count());
        lines.resize(lines.len().max(expected.len()), None);
    }
    let whole: Vec<&[u8]> =
        lines.iter().enumerate().map(|(index, line)| line.unwrap_or_else(|| expected[index])).collect();
    let judgement =
        judge.judge_bytes(test.problem, &[whole.join(&b'\n'), vec![b'\n']].concat(), &test.pair.input, answer)?;
    if judgement.verdict != Verdict::Accepted {
        return Ok(judgement);
    }

    let right = if test.problem.wording.join {
        0
    } else if is_aligned {
        skipped.answered
    } else {
        skipped.answered_before
    };
    let mut detail = format!("{right} right, {} out of reach", skipped.places.len());
    if right < skipped.answered {
        detail += &format!(", {} not compared", skipped.answered - right);
    }
    Ok(match test.solver_time.filter(|_| skipped.first.reason == Reason::Time) {
        Some(limit) => Judgement::new(Verdict::TimeLimit, format!("{detail}\n{}", Ending::Time(limit))),
        None => Judgement::new(Verdict::RuntimeError, format!("{detail}\n{}", skipped.first)),
    })
}
