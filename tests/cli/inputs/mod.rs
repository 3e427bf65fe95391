//! Inputs for any problem: `generate` and `validate` on the layouts without a game, on rule files, and with `--brute`.

#[cfg(unix)]
mod brute;
mod games;
mod layouts;
#[cfg(unix)]
mod rules;
mod validate;

use crate::desk::{Desk, Report, words};

pub fn run(desk: &Desk, line: &str) -> Report {
    desk.run(&words(line).iter().map(String::as_str).collect::<Vec<&str>>())
}

/// The tokens of a file on the desk, with spaces between them.
pub fn tokens_in(desk: &Desk, path: &str) -> String {
    let text = std::fs::read_to_string(desk.0.join(path)).unwrap();
    text.split_whitespace().collect::<Vec<&str>>().join(" ")
}

fn numbers(line: &str) -> Vec<i64> {
    line.split_whitespace().map(|word| word.parse().unwrap()).collect()
}
