//! `grundy guess`. Each search that must succeed gets far more time than it needs, so that no test depends on the load.

mod answers;
mod formulas;
mod ties;
mod traps;
mod writing;

use crate::desk::{Desk, Report, feed};
use std::fs;

/// Small bounds make for few examples, and so for a quick test.
const TAKE_UP_TO_3: &str =
    "def moves(n):\n    for take in (1, 2, 3):\n        if take <= n:\n            yield n - take\n";
const SMALL_PILE: &str = "--bounds n=0..300";

/// A desk whose folder `samples` is this problem.
fn problem(options: &str, rule: impl AsRef<[u8]>) -> Desk {
    let desk = Desk::new();
    desk.file("options", options).file("rule.py", rule);
    desk
}

fn guess(desk: &Desk, more: &[&str]) -> Report {
    desk.run(&[&["guess", "samples", "--seconds", "3000"], more].concat())
}

fn rule_file(desk: &Desk) -> Vec<u8> {
    fs::read(desk.0.join("samples/rule.py")).unwrap()
}

/// Writes the guess, and gives what it printed and the answers to this input.
#[track_caller]
fn guess_and_solve(options: &str, rule: &str, input: &str) -> (String, String) {
    let desk = problem(options, rule);
    let guessed = guess(&desk, &["--write"]);
    assert_eq!(guessed.code, 0, "{}{}", guessed.out, guessed.err);
    vouch_for_guess(&desk);
    let solved = feed(&mut desk.grundy(&["samples"]), input);
    assert_eq!(solved.code, 0, "{}", solved.err);
    (guessed.out, solved.out.split_whitespace().collect::<Vec<_>>().join(" "))
}

/// Deletes the line that ties the guess to its rule and its bounds.
fn vouch_for_guess(desk: &Desk) {
    let rule = String::from_utf8(rule_file(desk)).unwrap();
    desk.file("rule.py", rule.split_inclusive('\n').filter(|line| !line.starts_with("# Made for")).collect::<String>());
}

#[test]
fn a_guess_says_what_it_is_and_what_it_held_on() {
    let report = guess(&problem(SMALL_PILE, TAKE_UP_TO_3), &[]);
    assert_eq!(report.code, 0);
    assert!(
        report.out.starts_with("# A guess, and a proof: it held on all 301 cases within the bounds.\n"),
        "{}",
        report.out
    );
    assert!(report.out.ends_with("def first_wins():\n    return n % 4 != 0\n"), "{}", report.out);
}

#[test]
fn it_is_no_proof_if_a_case_within_the_bounds_is_out_of_reach() {
    let desk = problem("--bounds n=0..1e9", TAKE_UP_TO_3);
    let first = guess(&desk, &["--write"]);
    assert!(first.says("the induction").out.starts_with("# A guess, not a proof: it held on "), "{}", first.out);
    guess(&desk, &["--write", "--bounds", "n=0..9"]).says("it held on all 10 cases");
    assert_eq!(String::from_utf8(rule_file(&desk)).unwrap().matches("held").count(), 1);
}

#[test]
fn it_prints_a_remainder_and_not_a_trick_with_bits() {
    guess(&problem("--bounds n=1..300", TAKE_UP_TO_3), &[]).says("return n % 4 != 0\n");
}

#[test]
fn the_same_seed_gives_the_same_text() {
    let rule = "def moves(a):\n    if a:\n        yield a[1:]\n        for left in range(1, a[0]):\n            yield [left] + a[1:]\n";
    let desk = problem("--layout 'n a[n]' --bounds 'n=1..8 a=1..5'", rule);
    let first = guess(&desk, &["--seed", "7"]);
    assert_eq!((first.code, &first.out), (0, &guess(&desk, &["--seed", "7"]).out));
}

#[test]
fn noise_gives_none_and_nothing_is_written() {
    let noise = "def answer():\n    return pow(n + 5, 1234577, 1000000007) // 1000 % 2 == 0\n";
    let desk = problem("--layout n --bounds n=1..400", noise);
    let report = desk.run(&["guess", "samples", "--write", "--seconds", "2"]);
    assert_eq!(report.code, 1);
    assert!(report.out.starts_with("none: ") && !report.out.contains("def "), "{}", report.out);
    assert_eq!(rule_file(&desk), noise.as_bytes());
}

#[test]
fn a_sample_refutes_what_small_cases_suggest() {
    let rule = "def answer():\n    return n % 2 == 0 and n != 777777776\n";
    let desk = problem("--layout n --bounds n=1..1e9 --win Yes --lose No", rule);
    desk.pair("1", "777777776\n", "No\n");
    let report = desk.run(&["guess", "samples", "--seconds", "2"]);
    assert_eq!(report.code, 1, "{}", report.out);
}

#[test]
fn a_rule_that_fails_its_sample_is_refused() {
    let desk = problem("--bounds n=0..300 --win Yes --lose No", TAKE_UP_TO_3);
    desk.pair("1", "3\n4\n", "Yes\nYes\n");
    guess(&desk, &[]).refuses("1.in, case 2: the sample says that the first player wins, and the rule does not");
    let desk = problem("--layout n --bounds n=0..300", "def answer():\n    return [n, n // 2]\n");
    desk.pair("1", "3\n5\n", "3 1\n5 3\n");
    guess(&desk, &[]).refuses("1.in, case 2: the sample says that the answer is \"5 3\", and the rule does not");
}

#[test]
fn cases_that_overflow_the_rule_are_left_out_with_a_warning() {
    let rule = TAKE_UP_TO_3.replace("take <= n", "2**take <= 2**n");
    let report = guess(&problem(SMALL_PILE, rule), &[]);
    assert_eq!(report.says("n % 4 != 0").says("n up to 62").says("some larger cases are left out").code, 0);
}

#[test]
fn what_has_no_such_formula_is_refused_with_the_reason() {
    let desk = Desk::new();
    desk.run(&["guess", "nim"]).refuses("nim is built in");
    desk.run(&["guess", "--layout", "n"]).refuses("a rule file with moves(), or --brute");
    guess(&problem(SMALL_PILE, "def moves(n):\n    if n > 0:\n        yield n // (n - 5) * 0\n"), &[])
        .refuses("rule.py:3:");
}
