//! A rule file as the referee and the reference.

use super::{numbers, run, tokens_in};
use crate::desk::{Desk, GRUNDY};
use std::collections::HashSet;
use std::fs;

const TAKE_1_TO_3: &str =
    "def moves(n):\n    for take in (1, 2, 3):\n        if take <= n:\n            yield n - take\n";
const NIM: &str = "def moves(pile):\n    yield from range(pile)\n";

fn desk_with(rule: &str, options: &str) -> Desk {
    let desk = Desk::new();
    desk.file("task/rule.py", rule).file("task/options", options);
    desk
}

/// The lines of an input whose only rule is this condition.
#[track_caller]
fn lines_where(condition: &str, options: &str, size: &str) -> Vec<String> {
    let desk = desk_with(&format!("def first_wins():\n    return True\n\ndef valid():\n    {condition}\n"), options);
    let report = run(&desk, &format!("generate samples/task --size {size}"));
    assert_eq!(report.code, 0, "{}", report.err);
    report.out.lines().map(String::from).collect()
}

#[test]
fn rare_cases_are_reached_by_small_changes() {
    let no_equal_neighbours = "return all(s[i] != s[i + 1] for i in range(len(s) - 1))";
    let word = &lines_where(no_equal_neighbours, "--cases one --layout s:word --bounds s=3..2e4", "max")[0];
    assert!(word.len() == 20_000 && word.as_bytes().windows(2).all(|pair| pair[0] != pair[1]));
    assert!(word.bytes().collect::<HashSet<u8>>().len() > 10);

    let even = &lines_where("return n % 2 == 0", "--cases one --layout 'n a[n]' --bounds n=1..999", "max")[0];
    assert!(even == "998" || even == "996");

    let three_lists = "--layout 'n m l / a[n] / b[m] / c[l]' --bounds cases=20..20";
    let lines = lines_where("return n + m + l <= 12", three_lists, "max");
    let sums: Vec<i64> = lines.iter().step_by(4).map(|line| numbers(line).iter().sum()).collect();
    assert!(sums.iter().all(|&sum| sum <= 12) && sums.iter().filter(|&&sum| sum == 12).count() > 10);

    let parents = "return all(p[i] <= i + 1 for i in range(n - 1))";
    let lines = lines_where(parents, "--cases one --layout 'n p[n-1]' --bounds 'n=2..500 p=1..n'", "max");
    assert!(lines[0] == "500" && numbers(&lines[1]).iter().zip(1..).all(|(&parent, most)| parent <= most));
}

#[test]
fn a_sample_is_a_start_where_chance_finds_none() {
    let rule = "def first_wins():\n    return True\n\ndef valid():\n    return key == 918273645\n";
    let desk = desk_with(rule, "--cases count --layout 'key x' --bounds cases=9..9");
    run(&desk, "generate samples/task").refuses("found no case that passes valid()");
    desk.pair("task/1", "1\n918273645 5\n", "1\n");
    let cases: HashSet<Vec<i64>> = run(&desk, "generate samples/task").out.lines().skip(1).map(numbers).collect();
    assert!(cases.len() > 5 && cases.iter().all(|case| case[0] == 918273645));
    desk.pair("task/2", "1\n3 5\n", "1\n");
    run(&desk, "validate samples/task samples/task/2.in").says("2.in:2:1: case 1: the rule file's valid() is False");
}

#[test]
fn about_half_of_the_cases_lose_where_the_rule_can_tell() {
    let wythoff = "def moves(a, b):\n    for k in range(1, max(a, b) + 1):\n        for x, y in ((a - k, b), (a, b - k), (a - k, b - k)):\n            if min(x, y) >= 0:\n                yield x, y\n";
    let nim_by_formula = format!("{NIM}\ndef value(pile):\n    return pile\n");
    let games = [
        (TAKE_1_TO_3, "--bounds n=1..1000"),
        (wythoff, "--bounds a,b=0..40"),
        (NIM, "--layout 'k piles[k]' --bounds 'k=2..9 piles=0..99'"),
        (&nim_by_formula, "--layout 'k piles[k]' --bounds 'k=2..9 piles=1..1e18'"),
    ];
    for (rule, options) in games {
        let desk = desk_with(rule, options);
        desk.file("made.in", run(&desk, "generate samples/task").out);
        let losses = run(&desk, "samples/task samples/made.in").out.matches('0').count();
        assert!((30..=70).contains(&losses), "{options}: {losses} of 100 lose");
    }
}

#[test]
fn the_search_is_the_reference_as_far_as_it_reaches_and_then_the_formula() {
    let bash = |options: &str| format!("{GRUNDY} --game bash --layout pile {options}");
    let with_formula = |formula: &str| {
        desk_with(&format!("{TAKE_1_TO_3}\ndef first_wins():\n    return {formula}\n"), "--bounds n=1..1e18")
    };
    let stress = |desk: &Desk, options: &str| {
        run(desk, &format!("stress samples/task --cmd '{}' {options}", bash("--with max=3")))
    };

    let wrong_when_small = with_formula("n % 4 != 0 or n == 4");
    assert_eq!(stress(&wrong_when_small, "--size tiny --seconds 0").says("no failure").code, 0);
    let right = with_formula("n % 4 != 0");
    assert_eq!(stress(&right, "--size largest-numbers --seconds 0").says("no failure").code, 0);
    let report = run(
        &right,
        &format!("stress samples/task --cmd '{}' --cases one --bounds n=1e17+5..1e17+5", bash("--with max=4")),
    );
    assert_eq!(report.says("the expected answer rests on the rule file's formula").code, 1);

    let bare = desk_with(TAKE_1_TO_3, "--bounds n=1..1e18");
    run(&bare, "time samples/task --cmd cat").says("largest-numbers  ran").says("the rule file did not keep up");
}

#[test]
fn a_failure_is_saved_with_its_rule() {
    let desk = desk_with(TAKE_1_TO_3, "--cases one --bounds n=1..99");
    run(&desk, "stress samples/task --cmd 'echo 1'").says("saved as samples/task/stress-1.in").says("explanation:");
    assert_eq!(tokens_in(&desk, "samples/task/stress-1.in"), "4");
    run(&desk, "check samples/task --cmd 'echo 1'").gives("WA");

    fs::write(desk.0.join("three.py"), TAKE_1_TO_3).unwrap();
    run(&desk, "stress --rule three.py --cmd 'echo 1'").says("saved as samples/three/stress-1.in");
    fs::remove_file(desk.0.join("three.py")).unwrap();
    run(&desk, "check samples/three").gives("AC");
}

#[test]
fn an_error_in_the_rule_is_not_the_programs_fault() {
    let desk = desk_with("def answer():\n    return 6 // (n - 1)\n", "--layout n --bounds n=1..1");
    run(&desk, "stress samples/task --cmd cat").says("rule.py:2:").refuses("the rule file crashed");
}

#[test]
#[ignore = "slow: make test-all"]
fn real_problems_get_valid_input_at_every_size() {
    let desk = Desk::new();
    for folder in crate::problems::all().iter().map(|problem| problem.folder_in(&desk.0)) {
        for size in ["tiny", "mixed", "max"] {
            let made = run(&desk, &format!("generate '{}' --size {size}", folder.display()));
            assert_eq!(made.code, 0, "{folder:?} {size}: {}", made.err);
            desk.file("made.in", made.out);
            run(&desk, &format!("validate '{}' samples/made.in", folder.display())).says("made.in: valid");
        }
    }
}
