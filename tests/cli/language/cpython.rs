//! Runs rule files on one fixed case, by `grundy` and by CPython.

use crate::desk::{Desk, Report, feed};
use crate::rule_games::programs::has_python;
use crate::samples::root;
use std::fs;
use std::process::Command;

pub const LAYOUT: &str = "n k a[4] piles[3] s:word words[3]:word grid[2][2]";
pub const INPUT: &str = "7 2  3 1 4 1  2 5 3  abcab  to be ok  1 0 2 3";
const FIELDS: &str = "n, k, a, piles, s = 7, 2, [3, 1, 4, 1], [2, 5, 3], 'abcab'
words, grid = ['to', 'be', 'ok'], [[1, 0], [2, 3]]";

const ACCEPTED: &str = include_str!("../../../src/lang/tests/accepted.txt");
pub const SHARED: &str = include_str!("../../../src/lang/tests/shared.txt");

/// Each title, with its rule.
pub fn entries(file: &str) -> impl Iterator<Item = (&str, &str)> {
    file.split("#### ").skip(1).map(|entry| entry.split_once('\n').unwrap())
}

/// Saves the rule under this name, and runs it.
pub fn by_grundy(desk: &Desk, name: &str, rule: &str) -> Report {
    fs::write(desk.0.join(name), rule).unwrap();
    feed(&mut desk.grundy(&["--rule", name, "--layout", LAYOUT]), INPUT)
}

/// The answers of saved rules.
pub fn by_python(desk: &Desk, names: &[String]) -> Vec<String> {
    let mut python = Command::new("python3");
    python.arg(root().join("tests/cli/language/cpython.py")).arg(FIELDS).args(names).current_dir(&desk.0);
    let report = feed(&mut python, "");
    assert_eq!((report.code, report.out.lines().count()), (0, names.len()), "{}", report.err);
    report.out.lines().map(String::from).collect()
}

#[test]
fn each_corner_of_the_language_gives_the_result_of_cpython() {
    if !has_python() {
        return;
    }
    let desk = Desk::new();
    let entries: Vec<(&str, &str)> = [ACCEPTED, SHARED].into_iter().flat_map(entries).collect();
    let names: Vec<String> = entries.iter().map(|(title, _)| format!("{title}.py")).collect();
    let reports: Vec<Report> =
        names.iter().zip(&entries).map(|(name, (_, rule))| by_grundy(&desk, name, rule)).collect();
    for ((name, report), expected) in names.iter().zip(reports).zip(by_python(&desk, &names)) {
        assert_eq!(report.out, expected + "\n", "{name}: {}", report.err);
    }
}
