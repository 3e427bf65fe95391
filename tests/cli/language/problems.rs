//! The bare rule of each problem in `tests/problems`, against its pairs, its solution and its catalogue entry.

use crate::desk::{Desk, GRUNDY, Report, feed, rule_problem_ids};
use crate::problems::{self, Problem};
use crate::rule_games::programs::has_python;
use crate::samples::pairs;
use std::ffi::OsStr;
use std::fs;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::process::Command;

/// The bare rule answers these at their full limits.
const SEARCH_IS_ENOUGH: [&str; 21] = [
    "atcoder-abc195_e",
    "atcoder-abc201_d",
    "atcoder-abc206_f",
    "atcoder-abc209_e",
    "atcoder-abc239_d",
    "atcoder-abc270_d",
    "atcoder-abc278_f",
    "atcoder-abc349_e",
    "atcoder-abc368_f",
    "atcoder-abc380_f",
    "cf-1370c",
    "cf-616b",
    "cf-69d",
    "cf-859c",
    "cf-917b",
    "hr-a-chessboard-game",
    "hr-permutation-game",
    "hr-tower-breakers-again",
    "hr-tower-breakers-revisited",
    "kickstart-2015-gnumbers",
    "lc-1025",
];

/// These have so many moves or states that only the smallest cases are within the reach of a search.
const NARROWER_BOUNDS: [(&str, &str); 4] = [
    ("cf-1451f", "n,m=1..2 a=0..3"),
    ("cf-1627b", "n,m=1..3"),
    ("cf-1848a", "n,m=1..4 k=1..2"),
    ("hr-poker-nim", "n,k=1..2 c=1..3"),
];

fn folder(desk: &Desk, id: &str) -> PathBuf {
    Problem::named(id).folder_in(&desk.0)
}

fn folders(desk: &Desk) -> Vec<PathBuf> {
    let folders: Vec<PathBuf> = problems::all().iter().map(|problem| problem.folder_in(&desk.0)).collect();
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

fn by_entry(id: &str, input: &str) -> String {
    output(Command::new(GRUNDY).args(["--problem", id]), input)
}

/// An input for a folder or a catalogue id.
fn generated(problem: impl AsRef<OsStr>, options: &[&str]) -> String {
    output(Command::new(GRUNDY).arg("generate").arg(problem).args(options), "")
}

fn tiny_input(folder: &Path, seed: u64) -> String {
    let seed = seed.to_string();
    let mut options = vec!["--size", "tiny", "--seed", &seed];
    if let Some((_, bounds)) = NARROWER_BOUNDS.iter().find(|(id, _)| folder.ends_with(id)) {
        options.extend(["--bounds", bounds]);
    }
    generated(folder, &options)
}

#[test]
fn each_rule_answers_the_sample_of_its_statement() {
    let desk = Desk::new();
    for line in include_str!("samples.txt").lines().filter(|line| !line.starts_with('#')) {
        let columns: Vec<String> = line.split(" | ").map(|column| column.replace(" / ", "\n")).collect();
        let [id, input, answer] = &columns[..] else { panic!("{line}") };
        assert_eq!(by_rule(&folder(&desk, id), input).trim_end(), answer, "{id}");
    }
}

#[test]
fn each_rule_answers_its_pairs_which_are_valid() {
    let desk = Desk::new();
    for folder in folders(&desk) {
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
fn each_entry_has_the_options_and_the_answers_of_its_folder() {
    let desk = Desk::new();
    for id in rule_problem_ids() {
        let options = Problem::named(&id).options;
        let (problem, limits) =
            options.split_once("--time-limit").unwrap_or((&options, "1 (assumed) --memory-limit 256"));
        let entry = output(Command::new(GRUNDY).args(["problems", &id]), "");
        assert!(entry.contains(&format!("  options: {}\n", problem.trim())), "{entry}");
        let limits =
            limits.trim().replace(" (assumed) --memory-limit", " s (assumed),").replace(" --memory-limit", " s,");
        assert!(entry.contains(&format!("  limits: {limits} MB")) && entry.contains("\ndef "), "{entry}");
        for (input, answer) in pairs(&folder(&desk, &id)) {
            assert_eq!(by_entry(&id, &fs::read_to_string(input).unwrap()), fs::read_to_string(answer).unwrap(), "{id}");
        }
    }
}

#[test]
#[ignore = "slow: make test-all"]
fn each_rule_agrees_with_its_solution_on_a_tiny_input() {
    let desk = Desk::new();
    for folder in folders(&desk).iter().filter(|_| has_python()) {
        let input = tiny_input(folder, 0);
        assert_eq!(by_rule(folder, &input), by_solution(folder, &input), "{folder:?}:\n{input}");
    }
}

#[test]
#[ignore = "slow: make test-all"]
fn the_bare_rule_reaches_the_full_limits_where_search_is_enough() {
    let desk = Desk::new();
    for folder in SEARCH_IS_ENOUGH.map(|id| folder(&desk, id)).iter().filter(|_| has_python()) {
        let input = generated(folder, &["--size", "max"]);
        assert!(by_rule(folder, &input) == by_solution(folder, &input), "{folder:?}");
    }
}

fn entries_with_formulas() -> Vec<String> {
    let is_bare =
        |id: &str| output(Command::new(GRUNDY).args(["problems", id]), "").ends_with(&Problem::named(id).rule);
    let ids: Vec<String> = rule_problem_ids().into_iter().filter(|id| !is_bare(id)).collect();
    assert!(!ids.is_empty());
    ids
}

fn compare_formulas_with_search(seeds: Range<u64>) {
    let desk = Desk::new();
    for id in entries_with_formulas() {
        let folder = folder(&desk, &id);
        for input in seeds.clone().map(|seed| tiny_input(&folder, seed)) {
            assert_eq!(by_entry(&id, &input), by_rule(&folder, &input), "{id}:\n{input}");
        }
    }
}

#[test]
fn each_formula_agrees_with_the_search() {
    compare_formulas_with_search(0..3);
}

#[test]
#[ignore = "slow: make test-all"]
fn each_formula_agrees_with_the_search_on_many_inputs() {
    compare_formulas_with_search(3..30);
}

#[test]
#[ignore = "slow: make test-all"]
fn each_formula_reaches_the_full_limits() {
    let desk = Desk::new();
    for id in entries_with_formulas().iter().filter(|_| has_python()) {
        let input = generated(id, &["--size", "max"]);
        assert!(by_entry(id, &input) == by_solution(&folder(&desk, id), &input), "{id}");
    }
}
