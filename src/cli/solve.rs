//! `grundy [PROBLEM] [FILE]`: answers the cases in the input.

use super::terminal::Progress;
use super::{COMMANDS, Outcome, resolve, warn};
use crate::options::{Args, QUOTE};
use crate::os;
use crate::problem::{Effort, Feed, Input, Subject, game_named};
use crate::spelling::did_you_mean;
use std::cell::RefCell;
use std::fs::{self, File};
use std::io::{self, IsTerminal, Read};
use std::path::Path;
use std::rc::Rc;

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
    let effort = if problem.rule_game().is_some() { showing_progress() } else { Effort::default() };
    let sink = &mut *os::raw_stdout()?;
    let solved = match source {
        Source::File(file) => problem.solve_file(&effort, &name, &file, sink),
        Source::Stream(mut bytes, feed) => {
            if feed == Feed::Terminal && io::stderr().is_terminal() && matches!(problem.subject, Subject::Tagged) {
                warn("type a case, such as `nim 3 1 2 3`; `grundy --help` says more");
            }
            problem.solve_with(&effort, Input { name: &name, bytes: &mut *bytes, feed }, sink)
        }
    };
    drop(effort);
    let solved = solved?;
    solved.warning.iter().chain(&solved.disagreement).for_each(|message| warn(message));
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

/// The line of progress is rubbed out when this is dropped.
fn showing_progress() -> Effort {
    let progress = RefCell::new(Progress::after_a_moment());
    let watcher = move |done: crate::games::rule_file::Progress| {
        progress.borrow_mut().show(|| format!("searching: {} states", done.states));
        true
    };
    Effort { watcher: Some(Rc::new(watcher)), ..Effort::default() }
}

/// What a word that is no file may have been meant as. `spill` is for one that may be the rest of an option's value.
fn hint(word: &str, spill: &str) -> String {
    if game_named(word).is_ok() {
        return format!("; cases come on stdin: echo '{word} ...' | grundy");
    }
    let hint = did_you_mean(word, COMMANDS.iter().map(|command| command.name));
    if hint.is_empty() && !word.contains(['.', '/']) { spill.into() } else { hint }
}

enum Source {
    /// A regular file.
    File(File),
    Stream(Box<dyn Read>, Feed),
}

/// The file, or standard input for `-` or none, with its name in messages.
fn source(path: Option<String>) -> Result<(String, Source), String> {
    if let Some(path) = path.filter(|path| path != "-") {
        let file = File::open(&path).map_err(|error| format!("{path}: {error}"))?;
        let is_regular = file.metadata().is_ok_and(|metadata| metadata.is_file());
        return Ok((path, if is_regular { Source::File(file) } else { Source::Stream(Box::new(file), Feed::Pipe) }));
    }
    if let Some(file) = os::stdin_file() {
        return Ok(("stdin".into(), Source::File(file)));
    }
    let feed = if io::stdin().is_terminal() { Feed::Terminal } else { Feed::Pipe };
    if feed == Feed::Pipe {
        os::widen_stdin_pipe();
    }
    Ok(("stdin".into(), Source::Stream(os::raw_stdin().map_err(|error| format!("stdin: {error}"))?, feed)))
}

/// The same, for a command that only reads on.
pub fn open(path: Option<String>) -> Result<(String, Box<dyn Read>, Feed), String> {
    Ok(match source(path)? {
        (name, Source::File(file)) => (name, Box::new(file), Feed::File),
        (name, Source::Stream(bytes, feed)) => (name, bytes, feed),
    })
}
