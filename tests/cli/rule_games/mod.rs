//! Rule files as games: the machine against CPython, the search, and the limits.

mod against_python;
mod built_in;
mod errors;
mod long_loops;
pub mod programs;
mod solving;

use crate::desk::{Desk, Report, feed, words};

/// Solves an input by a rule file with these options.
fn solve(rule: &str, options: &str, input: &str) -> Report {
    let desk = Desk::new();
    std::fs::write(desk.0.join("rule.py"), rule).unwrap();
    feed(desk.grundy(&["--rule", "rule.py"]).args(words(options)), input)
}

/// The output of a run that must go well, with `|` between its lines.
#[track_caller]
fn answers(rule: &str, options: &str, input: &str) -> String {
    let report = solve(rule, options, input);
    assert_eq!((report.code, report.err.as_str()), (0, ""), "{rule}");
    report.out.trim_end_matches('\n').replace('\n', "|")
}
