//! A submission changes lists, sets and dicts as CPython does. Only sharing may be refused, and not in Python.

use super::twins::assert_in_python;
use super::{LENIENT, Trial, assert_trials};
use crate::desk::Desk;
use crate::rule_games::programs::{Program, Sharing, has_python};
use std::ops::Range;

fn is_refused(trial: &Trial) -> bool {
    let desk = Desk::new();
    desk.file("rule.py", &trial.rule).file("options", &trial.options);
    let report = desk.run(&["export", "samples", "--lang", "cpp"]);
    let has_place = report.err.split_once("rule.py:").is_some_and(|(_, rest)| rest.starts_with(char::is_numeric));
    let is_refusal = report.code == 2 && has_place && report.err.contains("--lang python");
    assert!(report.code == 0 || is_refusal, "{}{}", trial.rule, report.err);
    is_refusal
}

fn assert_changes(seeds: Range<u64>, functions: usize, sharing: Sharing) {
    if !has_python() {
        return;
    }
    let mut trials: Vec<Trial> = seeds.map(|seed| Trial::of(&Program::changes(seed, functions, sharing))).collect();
    trials.iter().for_each(assert_in_python);
    trials.retain(|trial| sharing == Sharing::Without || !is_refused(trial));
    assert!(!trials.is_empty(), "every program is refused");
    assert_trials(&trials, &LENIENT);
}

#[test]
fn a_program_without_sharing_is_translated() {
    assert_changes(0..1, 8, Sharing::Without);
}

#[test]
fn a_program_with_sharing_is_translated_or_refused() {
    assert_changes(0..5, 1, Sharing::With);
}

#[test]
#[ignore = "slow: make test-all"]
fn many_programs_with_and_without_sharing() {
    assert_changes(1..4, 16, Sharing::Without);
    assert_changes(5..45, 1, Sharing::With);
}
