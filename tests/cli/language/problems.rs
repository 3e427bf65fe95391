//! The folders of `tests/problems`. Each has a bare rule, and a solution that shares no code with it.

use super::has_python;
use crate::desk::{GRUNDY, Report, feed};
use crate::samples::{pairs, root};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

/// The bare rule answers these at their full limits.
const SEARCH_IS_ENOUGH: [&str; 15] = [
    "atcoder-abc195_e",
    "atcoder-abc206_f",
    "atcoder-abc209_e",
    "atcoder-abc239_d",
    "atcoder-abc270_d",
    "atcoder-abc278_f",
    "atcoder-abc368_f",
    "atcoder-abc380_f",
    "cf-1370c",
    "hr-a-chessboard-game",
    "hr-permutation-game",
    "hr-tower-breakers-again",
    "hr-tower-breakers-revisited",
    "kickstart-2015-gnumbers",
    "lc-1025",
];

/// A move may add to a number in these, so that even a tiny case can be out of reach.
const TOO_WIDE: [&str; 2] = ["cf-1451f", "hr-poker-nim"];

fn folder(id: &str) -> PathBuf {
    root().join("tests/problems").join(id)
}

fn folders() -> Vec<PathBuf> {
    let folders: Vec<PathBuf> = fs::read_dir(folder("")).unwrap().map(|entry| entry.unwrap().path()).collect();
    assert!(folders.len() > SEARCH_IS_ENOUGH.len());
    folders
}

#[track_caller]
fn output(command: &mut Command, input: &str) -> String {
    let Report { code, out, err } = feed(command, input);
    assert_eq!(code, 0, "{command:?}: {out}{err}");
    out
}

fn by_rule(folder: &Path, input: &str) -> String {
    output(Command::new(GRUNDY).arg(folder), input)
}

fn by_solution(folder: &Path, input: &str) -> String {
    output(Command::new("python3").arg(folder.join("solution.py")), input)
}

fn compare_on_generated_input(folder: &Path, size: &str) {
    let input = output(Command::new(GRUNDY).arg("generate").arg(folder).args(["--size", size]), "");
    assert!(by_rule(folder, &input) == by_solution(folder, &input), "{folder:?} differs at --size {size}");
}

#[test]
fn each_rule_answers_the_sample_of_its_statement() {
    for line in include_str!("samples.txt").lines().filter(|line| !line.starts_with('#')) {
        let columns: Vec<String> = line.split(" | ").map(|column| column.replace(" / ", "\n")).collect();
        let [id, input, answer] = &columns[..] else { panic!("{line}") };
        assert_eq!(by_rule(&folder(id), input).trim_end(), answer, "{id}");
    }
}

#[test]
fn each_rule_answers_its_pairs_which_are_valid() {
    for folder in folders() {
        let pairs = pairs(&folder);
        assert!(!pairs.is_empty(), "{folder:?}");
        for (input, answer) in pairs {
            let printed = by_rule(&folder, &fs::read_to_string(&input).unwrap());
            assert_eq!(printed, fs::read_to_string(answer).unwrap(), "{input:?}");
            output(Command::new(GRUNDY).arg("validate").args([&folder, &input]), "");
        }
    }
}

#[test]
#[ignore = "slow: make test-all"]
fn each_rule_agrees_with_its_solution_on_tiny_inputs() {
    if has_python() {
        let is_in_reach = |folder: &&PathBuf| !TOO_WIDE.iter().any(|id| folder.ends_with(id));
        folders().iter().filter(is_in_reach).for_each(|folder| compare_on_generated_input(folder, "tiny"));
    }
}

#[test]
#[ignore = "slow: make test-all"]
fn the_bare_rule_reaches_the_full_limits_where_search_is_enough() {
    if has_python() {
        SEARCH_IS_ENOUGH.iter().for_each(|id| compare_on_generated_input(&folder(id), "max"));
    }
}
