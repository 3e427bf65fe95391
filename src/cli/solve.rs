//! `grundy [PROBLEM] [FILE]`: answers the cases in the input.

use super::input::{Source, source};
use super::{COMMANDS, Outcome, resolve, terminal, warn};
use crate::options::{Args, QUOTE};
use crate::os;
use crate::problem::{Feed, Input, SolveOptions, Subject, game_named};
use crate::spelling::did_you_mean;
use std::fs;
use std::io::{self, IsTerminal};
use std::path::Path;

pub fn run(mut args: Args) -> Outcome {
    let spill = if args.describes_problem() { QUOTE } else { "" };
    if starts_with_problem(&args) {
        let name = args.operands.remove(0);
        args.push("--problem", &name);
    }
    let problem = resolve::problem_or_tags(&mut args)?.problem;
    if let Some(first) = args.operands.first().filter(|first| *first != "-") {
        fs::metadata(first).map_err(|error| format!("{first}: {error}{}", hint(first, spill)))?;
    }
    let (name, source) = source(args.finish(1)?.pop())?;
    problem.note_on_guess().inspect(|note| warn(note));
    let progress = problem.rule_game().map(|_| terminal::search_progress(String::new()));
    let options = SolveOptions { progress, ..SolveOptions::default() };
    let sink = &mut *os::raw_stdout()?;
    let solved = match source {
        Source::File(file) => problem.solve_file(&options, &name, &file, sink),
        Source::Stream(mut bytes, feed) => {
            if feed == Feed::Terminal && io::stderr().is_terminal() && matches!(problem.subject, Subject::Tagged) {
                warn("type a case, such as `nim 3 1 2 3`; `grundy --help` says more");
            }
            problem.solve(&options, Input { name: &name, bytes: &mut *bytes, feed }, sink)
        }
    };
    drop(options);
    let solved = solved?;
    [&solved.note, &solved.warning, &solved.disagreement].into_iter().flatten().for_each(|message| warn(message));
    Ok(solved.disagreement.is_none())
}

/// An input file goes before an id or a tag of the same name, and `grundy nim 3 1 2 3` gets a hint.
fn starts_with_problem(args: &Args) -> bool {
    let [first, rest @ ..] = &args.operands[..] else { return false };
    let path = Path::new(first);
    let is_input =
        path.exists() && !path.is_dir() && !first.ends_with(".py") && path.file_stem() != Some("options".as_ref());
    let has_numbers = rest.first().is_some_and(|next| next.starts_with(char::is_numeric) && !Path::new(next).exists());
    !args.has("--problem") && !is_input && !has_numbers && (path.is_dir() || resolve::is_problem(first))
}

/// What a word that is no file may have been meant as. `spill` is for one that may be the rest of an option's value.
fn hint(word: &str, spill: &str) -> String {
    if game_named(word).is_ok() {
        return format!("; cases come on stdin: echo '{word} ...' | grundy");
    }
    let hint = did_you_mean(word, COMMANDS.iter().map(|command| command.name));
    if hint.is_empty() && !word.contains(['.', '/']) { spill.into() } else { hint }
}
