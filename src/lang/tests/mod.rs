//! Tests of the parser and the checker. What programs give when they run is tested through the command line.

mod accepted;
mod manual;
mod messages;
mod mutations;
mod promises;
mod sizes;

use super::{Error, Field, Program, Script, Type};

const ACCEPTED: &str = include_str!("accepted.txt");
const SHARED: &str = include_str!("shared.txt");
const REFUSED: &str = include_str!("refused.txt");

/// Checks a file against the fields `n`, `k`, `a`, `piles`, `s`, `words` and `grid`.
fn check(text: &str) -> Result<Program, Error> {
    let numbers = || Type::list_of(Type::Int);
    let fields = [
        ("n", Type::Int),
        ("k", Type::Int),
        ("a", numbers()),
        ("piles", numbers()),
        ("s", Type::Str),
        ("words", Type::list_of(Type::Str)),
        ("grid", Type::list_of(numbers())),
    ];
    Script::parse("rule.py", text)?.check(&fields.map(|(name, ty)| Field { name: name.into(), ty }))
}

/// The entries of a file in which each starts with a line `#### title`. An entry without a `def` is the body of
/// `answer`.
fn entries(file: &str) -> Vec<(&str, String)> {
    let entries = file.split("#### ").skip(1).map(|entry| entry.split_once('\n').unwrap());
    let as_answer =
        |body: &str| body.lines().fold("def answer():\n".to_owned(), |text, line| text + "    " + line + "\n");
    entries
        .map(|(title, text)| (title, if text.contains("def ") { text.to_owned() } else { as_answer(text) }))
        .collect()
}
