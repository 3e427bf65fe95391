//! What became of each pair, for a script to read.

use super::results::Results;
use crate::judge::Row;
use std::path::{Path, PathBuf};
use std::time::Duration;

/// A key, and its value as JSON; `None` is `null`.
type Member = (&'static str, Option<String>);

/// One object, with a line for each pair. `without_pairs` are the paths that have no pairs.
pub fn report(programs: &[Results], without_pairs: &[PathBuf]) -> String {
    if let [only] = programs {
        return object(program(only, without_pairs, pair)) + "\n";
    }
    let each = programs.iter().map(|results| {
        let mut members = vec![("cmd", results.command.as_deref().map(string))];
        members.extend(program(results, without_pairs, pair_in_full));
        object(members)
    });
    let is_ok = programs.iter().all(Results::all_passed) && without_pairs.is_empty();
    object(vec![("ok", Some(is_ok.to_string())), ("programs", Some(lines(each)))]) + "\n"
}

fn program(results: &Results, without_pairs: &[PathBuf], pair: fn(&Row) -> Vec<Member>) -> Vec<Member> {
    vec![
        ("ok", Some((results.all_passed() && without_pairs.is_empty()).to_string())),
        ("passed", Some(results.passed().to_string())),
        ("total", Some(results.rows.len().to_string())),
        ("slowest", results.slowest().map(|(pair, _)| path(&pair.input))),
        ("without_pairs", Some(list(without_pairs.iter().map(|empty| path(empty))))),
        ("pairs", Some(lines(results.rows.iter().map(|row| object(pair(row)))))),
    ]
}

fn pair(row: &Row) -> Vec<Member> {
    let unless_empty = |text: &str| (!text.is_empty()).then(|| string(text));
    let stderr = row.warning.as_deref().or(row.run.as_ref().map(|run| run.stderr.as_str()));
    vec![
        ("name", Some(path(&row.pair.input))),
        ("answer", row.pair.answer.as_deref().ok().map(path)),
        ("verdict", row.verdict().map(|verdict| string(&verdict.to_string()))),
        ("seconds", row.time.map(seconds)),
        ("memory_bytes", row.memory().map(|bytes| bytes.to_string())),
        ("line", row.judgement.as_ref().ok().and_then(|judgement| judgement.line).map(|line| line.to_string())),
        ("detail", unless_empty(row.detail())),
        ("stderr", stderr.and_then(unless_empty)),
    ]
}

/// With the keys that only the report on several programs has. Scripts rely on the other being as it is.
fn pair_in_full(row: &Row) -> Vec<Member> {
    let notes = row.judgement.iter().flat_map(|judgement| judgement.notes.iter().chain(&judgement.spacing));
    let mut members = pair(row);
    members.push(("cpu_seconds", row.cpu_time().map(seconds)));
    members.push(("notes", Some(list(notes.map(|note| string(note))))));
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
