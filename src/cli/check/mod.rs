//! `grundy check`: runs sample pairs through the built-in solver, or through the user's programs.

mod grid;
mod json;
mod paths;
mod report;
mod results;

use super::flags::{JudgeFlags, warn_of_idle_options};
use super::terminal::{self, Progress};
use super::{Failure, Outcome, print, resolve, warn};
use crate::judge::pairs::Pair;
use crate::judge::{Contestant, Judge, Test, about, has_own_settings};
use crate::options::Args;
use crate::problem::Problem;
use grid::Grid;
use paths::Selection;
use report::Report;
use results::Results;
use std::path::PathBuf;

/// Pairs that follow each other and lie in the same folder.
struct Group<'a> {
    pairs: &'a [Pair],
    problem: Problem,
    flags: JudgeFlags,
}

/// How the results are shown.
enum View {
    OneProgram(Report),
    SeveralPrograms(Grid),
    Json,
}

pub fn run(mut args: Args) -> Outcome {
    let commands = args.values("--cmd")?;
    let as_json = args.switch("--json")?;
    // A mistake on the command line is told first, and is not blamed on a folder.
    let given = JudgeFlags::take(&mut args.clone(), None)?;
    if let Some(need) = given.need_of_a_program().filter(|_| commands.is_empty()) {
        return Err(need.into());
    }
    if commands.is_empty() && args.has("--memory-limit") {
        warn("warning: --memory-limit applies only with --cmd");
    }
    let Selection { pairs, without_pairs, notes } = Selection::of(&take_paths(&mut args)?, args.has("--interactor"))?;
    let groups = read_problems(&pairs, &args)?;
    warn_of_idle_options(&args, groups.iter().map(|group| &group.flags.judging));

    let (mut contestants, mut results) = enter(commands, &given)?;
    let view = match results.len() {
        _ if as_json => View::Json,
        1 => View::OneProgram(Report::new(&pairs)),
        _ => View::SeveralPrograms(Grid::new(&pairs, &results)),
    };
    run_all(&groups, &mut contestants, &mut results, &view)?;
    print(&view.summary(&results, &without_pairs))?;

    for note in notes.into_iter().chain(results.iter().filter_map(Results::spacing_note)) {
        warn(&format!("note: {note}"));
    }
    for path in &without_pairs {
        warn(&about(path)("no sample pairs, such as 1.in with 1.out"));
    }
    Ok(without_pairs.is_empty() && results.iter().all(Results::all_passed))
}

/// The operands. Without any, the folder that `--problem` names is where its pairs are.
fn take_paths(args: &mut Args) -> Result<Vec<String>, String> {
    if !args.operands.is_empty() {
        return Ok(std::mem::take(&mut args.operands));
    }
    let problem = args.clone().value("--problem")?;
    Ok(problem.into_iter().filter(|name| resolve::is_folder(name)).collect())
}

/// Every folder's options are read before anything runs, so that a mistake in one does not cut a report short.
fn read_problems<'a>(pairs: &'a [Pair], given: &Args) -> Result<Vec<Group<'a>>, String> {
    let read = |pairs: &'a [Pair], folders: &[PathBuf]| {
        let mut args = given.clone();
        let problem = resolve::in_folders(&mut args, folders)?;
        let place = pairs.first().map(|pair| pair.input.as_path());
        let flags = JudgeFlags::take(&mut args, place).map_err(|error| match folders.first() {
            Some(folder) => format!("the options for {}: {error}", folder.display()),
            None => error,
        })?;
        args.finish(0)?;
        Ok(Group { pairs, problem, flags })
    };
    if pairs.is_empty() {
        return Ok(vec![read(pairs, &[])?]);
    }
    let are_alike = |left: &Pair, right: &Pair| {
        left.folders == right.folders && !has_own_settings(&left.input) && !has_own_settings(&right.input)
    };
    pairs.chunk_by(are_alike).map(|pairs| read(pairs, &pairs[0].folders)).collect()
}

/// A contestant for each command, or else the built-in solver; and for each, its results so far.
fn enter<'a>(commands: Vec<String>, flags: &JudgeFlags) -> Result<(Vec<Contestant>, Vec<Results<'a>>), Failure> {
    if commands.is_empty() {
        return Ok((vec![Contestant::Solver], vec![Results::new(None)]));
    }
    let start = |line: &String| flags.start(line).map(|runner| Contestant::Program(Box::new(runner)));
    let contestants = commands.iter().map(start).collect::<Result<_, _>>()?;
    Ok((contestants, commands.into_iter().map(Some).map(Results::new).collect()))
}

/// Runs each pair through every contestant, and prints its line as soon as that is done.
fn run_all<'a>(
    groups: &[Group<'a>],
    contestants: &mut [Contestant],
    results: &mut [Results<'a>],
    view: &View,
) -> Result<(), Failure> {
    let total: usize = groups.iter().map(|group| group.pairs.len()).sum();
    let mut progress = Progress::new();
    // A checker or an interactor is built once for all the groups in a row that have it.
    for groups in groups.chunk_by(|left, right| left.flags.judging == right.flags.judging) {
        let mut judge = Judge::new(&groups[0].flags.judging)?;
        for Group { pairs, problem, flags } in groups {
            for pair in *pairs {
                let label = format!("{}/{total} {}", results[0].rows.len() + 1, pair.input.display());
                progress.show(|| label.clone());
                let searching = terminal::search_progress(format!("{label}: "));
                let (limits, solver_time) = (flags.over(problem), flags.time_limit());
                let test = Test { pair, problem, limits, solver_time, progress: searching };
                for (contestant, results) in contestants.iter_mut().zip(&mut *results) {
                    results.rows.push(contestant.take(&test, &mut judge)?);
                }
                drop(test);
                if let Some(line) = view.last_row(pair, results) {
                    progress.clear();
                    print(&line)?;
                }
            }
        }
    }
    Ok(())
}

impl View {
    /// What to print for the pair that has just been run.
    fn last_row(&self, pair: &Pair, results: &[Results]) -> Option<String> {
        match self {
            View::OneProgram(report) => results[0].rows.last().map(|row| report.row(row)),
            View::SeveralPrograms(grid) => Some(grid.last_row(pair, results)),
            View::Json => None,
        }
    }

    fn summary(&self, results: &[Results], without_pairs: &[PathBuf]) -> String {
        match self {
            View::Json => json::report(results, without_pairs),
            _ if results[0].rows.is_empty() => String::new(),
            View::OneProgram(report) => report.summary(&results[0]),
            View::SeveralPrograms(grid) => grid.summary(results),
        }
    }
}
