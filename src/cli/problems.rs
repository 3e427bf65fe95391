//! `grundy problems [WORD]`: lists and searches the catalogue.

use super::{Outcome, print};
use crate::options::Args;
use crate::problem::catalogue::{self, Entry};

pub fn run(args: Args) -> Outcome {
    let word = args.finish(usize::MAX)?.join(" ");
    let unknown = match catalogue::find(&word) {
        Ok((_, entry)) => return print(&details(entry)),
        Err(unknown) => unknown,
    };
    let lines: String = catalogue::entries().filter(|entry| entry.has_words(&word)).map(heading).collect();
    if lines.is_empty() { Err(unknown.into()) } else { print(&lines) }
}

fn heading(entry: Entry) -> String {
    let ids: Vec<&str> = entry.ids().collect();
    let aliases = if ids.len() > 1 { format!(" (also {})", ids[1..].join(", ")) } else { String::new() };
    format!("{:22} {}{aliases}\n", ids[0], entry.summary())
}

fn details(entry: Entry) -> String {
    let [time, memory] = [(entry.seconds(), "s"), (entry.megabytes(), "MB")]
        .map(|((limit, is_assumed), unit)| format!("{limit} {unit}{}", if is_assumed { " (assumed)" } else { "" }));
    let notes: String = entry.notes().chain(entry.reading()).map(|note| format!("  note: {note}\n")).collect();
    let rule = entry.rule().map(|text| format!("\n{text}")).unwrap_or_default();
    format!("{}  options: {}\n  limits: {time}, {memory}\n{notes}{rule}", heading(entry), entry.options())
}
