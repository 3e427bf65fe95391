//! What became of each pair, for a script to read.

use super::results::Results;
use crate::judge::Row;
use std::path::{Path, PathBuf};
use std::slice;
use std::time::Duration;

/// A key, and its value as JSON; `None` is `null`.
type Member = (&'static str, Option<String>);

/// One object, which sums up all the runs, and then those of each program. `without_pairs` are the paths that have no pairs.
pub fn report(programs: &[Results], without_pairs: &[PathBuf]) -> String {
    let each = programs.iter().map(|program| {
        let command = ("cmd", program.command.as_deref().map(string));
        object([command].into_iter().chain(summary(slice::from_ref(program), without_pairs)).collect())
    });
    let mut members = summary(programs, without_pairs);
    members.push(("programs", Some(lines(each))));
    object(members) + "\n"
}

fn summary(programs: &[Results], without_pairs: &[PathBuf]) -> Vec<Member> {
    let runs = || programs.iter().flat_map(|program| program.rows.iter().map(move |row| (program, row)));
    let slowest = programs.iter().filter_map(Results::slowest).max_by_key(|(_, time)| *time);
    vec![
        ("ok", Some((programs.iter().all(Results::all_passed) && without_pairs.is_empty()).to_string())),
        ("passed", Some(programs.iter().map(Results::passed).sum::<usize>().to_string())),
        ("total", Some(runs().count().to_string())),
        ("slowest", slowest.map(|(pair, _)| path(&pair.input))),
        ("without_pairs", Some(list(without_pairs.iter().map(|empty| path(empty))))),
        ("pairs", Some(lines(runs().map(|(program, row)| object(pair(program, row)))))),
    ]
}

fn pair(program: &Results, row: &Row) -> Vec<Member> {
    let unless_empty = |text: &str| (!text.is_empty()).then(|| string(text));
    let stderr = row.warning.as_deref().or(row.run.as_ref().map(|run| run.stderr.as_str()));
    let notes = row.judgement.iter().flat_map(|judgement| judgement.notes.iter().chain(&judgement.spacing));
    let dialogue = row.judgement.iter().map(|judgement| &judgement.dialogue).filter(|lines| !lines.is_empty());
    let mut members = vec![
        ("name", Some(path(&row.pair.input))),
        ("answer", row.pair.answer.as_deref().ok().map(path)),
        ("verdict", row.verdict().map(|verdict| string(&verdict.to_string()))),
        ("seconds", row.time.map(seconds)),
        ("memory_bytes", row.memory().map(|bytes| bytes.to_string())),
        ("line", row.judgement.as_ref().ok().and_then(|judgement| judgement.line).map(|line| line.to_string())),
        ("detail", unless_empty(row.detail())),
        ("stderr", stderr.and_then(unless_empty)),
        ("cpu_seconds", row.cpu_time().map(seconds)),
        ("notes", Some(list(notes.map(|note| string(note))))),
        ("cmd", program.command.as_deref().map(string)),
    ];
    members.extend(dialogue.map(|lines| ("dialogue", Some(list(lines.iter().map(|line| string(line)))))));
    members
}

fn object(members: Vec<Member>) -> String {
    let members = members.iter().map(|(key, value)| format!("\"{key}\": {}", value.as_deref().unwrap_or("null")));
    format!("{{{}}}", members.collect::<Vec<String>>().join(", "))
}

/// An array on one line.
fn list(items: impl Iterator<Item = String>) -> String {
    format!("[{}]", items.collect::<Vec<String>>().join(", "))
}

/// An array with an indented line for each item.
fn lines(items: impl Iterator<Item = String>) -> String {
    let items = items.map(|item| format!("\n{item}").replace('\n', "\n  "));
    format!("[{}\n]", items.collect::<Vec<String>>().join(","))
}

fn seconds(time: Duration) -> String {
    format!("{:.6}", time.as_secs_f64())
}

fn path(path: &Path) -> String {
    string(&path.to_string_lossy())
}

fn string(text: &str) -> String {
    let escaped = text.chars().map(|character| match character {
        '"' | '\\' => format!("\\{character}"),
        _ if character.is_control() => format!("\\u{:04x}", u32::from(character)),
        _ => character.into(),
    });
    format!("\"{}\"", escaped.collect::<String>())
}
