//! What a submission makes of the stated bounds. Input past them costs only time.

use super::{ALL, TODAYS, Trial, assert_trials, export, run};

/// Each entry has its options, its bounds, a part of its C++ source, some input, and the rule.
fn entries() -> impl Iterator<Item = [&'static str; 5]> {
    let entry = |text: &'static str| text.splitn(5, '\n').collect::<Vec<&str>>().try_into().unwrap();
    include_str!("bounds.txt").split("#### ").skip(1).map(entry)
}

/// The solver is not told the bounds.
fn trials() -> Vec<Trial> {
    let trial = |[options, bounds, _, input, rule]: [&str; 5]| {
        Trial::new(rule, &format!("{options} --bounds '{bounds}'"), input, &run(&[], rule, options, input))
    };
    entries().map(trial).collect()
}

#[test]
fn the_bounds_choose_the_memo_the_stack_and_the_primes() {
    for [options, bounds, part, _, rule] in entries() {
        let source = export(rule, &format!("{options} --bounds '{bounds}'"), "cpp");
        match part.strip_prefix("no ") {
            Some(absent) => assert!(!source.contains(absent), "{absent} in\n{source}"),
            None => assert!(source.contains(part), "{part} in\n{source}"),
        }
    }
}

#[test]
fn answers_are_right_within_the_bounds_and_past_them() {
    assert_trials(&trials()[..6], &TODAYS);
}

#[test]
#[ignore = "slow: make test-all"]
fn every_kind_of_memo_under_every_compiler() {
    assert_trials(&trials(), &ALL);
}
