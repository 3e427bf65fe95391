//! `grundy check`: runs sample pairs through the built-in solver or the user's program.

mod json;
mod report;

use super::flags::JudgeFlags;
use super::terminal::Progress;
use super::{Outcome, resolve, warn};
use crate::judge::pairs::{self, Pair};
use crate::judge::{Judge, Judgement, Runner, Verdict, about, output_limit};
use crate::options::Args;
use crate::problem::{Feed, Input, Problem, SolveError, Solved};
use report::Row;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Instant;

pub fn run(mut args: Args) -> Outcome {
    let command = args.value("--cmd")?;
    let as_json = args.switch("--json")?;
    if command.is_none() && (args.has("--time-limit") || args.has("--memory-limit")) {
        warn("warning: limits apply only with --cmd");
    }
    let (pairs, barren) = find_pairs(std::mem::take(&mut args.operands))?;

    // Every `options` file is read before anything runs, so that a mistake in one does not cut a report short.
    let mut groups = Vec::new();
    for group in pairs.chunk_by(|left, right| left.folders == right.folders) {
        let mut args = args.clone();
        let problem = resolve::in_folders(&mut args, &group[0].folders)?;
        groups.push((group, problem, JudgeFlags::take(&mut args)?));
        args.finish(0)?;
    }
    let mut runner = command.map(|line| Runner::start(&crate::judge::Program::new("--cmd", line))).transpose()?;
    let (mut out, mut progress, mut rows) = (io::stdout().lock(), Progress::new(), Vec::new());
    let table = report::Table::new(&pairs, runner.is_some());
    for (group, problem, flags) in &groups {
        let (mut judge, limits) = (flags.judge()?, flags.over(problem));
        for pair in *group {
            progress.show(|| format!("{}/{} {}", rows.len() + 1, pairs.len(), pair.input.display()));
            let mut row = Row::new(pair);
            row.judgement = answer_of(pair).and_then(|(answer, size)| match &mut runner {
                Some(runner) => {
                    let run = runner.run(&pair.input, limits, output_limit(size))?;
                    (row.time, row.memory, row.stderr) = (Some(run.time), run.memory, run.stderr.clone());
                    Ok(judge.judge(problem, &run, &pair.input, answer)?)
                }
                None => solve(problem, &mut judge, answer, &mut row),
            });
            if !as_json {
                progress.clear();
                out.write_all(table.row(&row).as_bytes())?;
            }
            rows.push(row);
        }
    }
    progress.clear();
    out.write_all(if as_json { json::report(&rows, &barren) } else { table.summary(&rows) }.as_bytes())?;
    out.flush()?;
    for path in &barren {
        warn(&about(path)("no sample pairs, such as 1.in with 1.out"));
    }
    Ok(barren.is_empty() && rows.iter().all(Row::passed))
}

/// The pairs under all the paths, and the paths that have none.
fn find_pairs(mut paths: Vec<String>) -> Result<(Vec<Pair>, Vec<PathBuf>), String> {
    if paths.is_empty() {
        paths.push("samples".into());
    }
    let (mut found, mut barren) = (Vec::new(), Vec::new());
    for path in paths.into_iter().map(PathBuf::from) {
        let among_samples = Path::new("samples").join(&path);
        let path = if !path.exists() && among_samples.is_dir() { among_samples } else { path };
        match pairs::find(&path)? {
            pairs if pairs.is_empty() => barren.push(path),
            pairs => found.extend(pairs),
        }
    }
    // `check folder/*` names the answers and the options too.
    barren.retain(|path| path.is_dir() || !found.iter().any(|pair| pair.uses(path)));
    Ok((found, barren))
}

/// The answer file and its size, once it is sure that opening the input will not wait, as it would for a named pipe.
fn answer_of(pair: &Pair) -> Result<(&Path, u64), String> {
    if !fs::metadata(&pair.input).map_err(about(&pair.input))?.is_file() {
        return Err(about(&pair.input)("not a regular file"));
    }
    let answer = pair.answer.as_ref()?;
    Ok((answer, fs::metadata(answer).map_err(about(answer))?.len()))
}

/// Runs the built-in solver in this process.
fn solve(problem: &Problem, judge: &mut Judge, answer: &Path, row: &mut Row) -> Result<Judgement, String> {
    let path = &row.pair.input;
    let (mut input, mut output, start) = (File::open(path).map_err(about(path))?, Vec::new(), Instant::now());
    let solved = problem.solve(Input { name: &row.name, bytes: &mut input, feed: Feed::File }, &mut output);
    row.time = Some(start.elapsed());
    match solved {
        Ok(Solved { disagreement: Some(detail), .. }) => Ok(Judgement::new(Verdict::WrongAnswer, detail)),
        Ok(solved) => {
            row.warning = solved.warning;
            Ok(judge.judge_bytes(problem, &output, path, answer)?)
        }
        Err(SolveError::Input(message) | SolveError::OutOfReach(message)) => {
            Ok(Judgement::new(Verdict::RuntimeError, message))
        }
        Err(SolveError::Output(error)) => Err(error.to_string()),
    }
}
