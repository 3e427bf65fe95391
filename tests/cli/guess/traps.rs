//! A game whose pattern changes beyond the reach of the search gets the right formula, or none.

use super::{guess, problem};
use crate::desk::{Report, feed};

/// Time can only cut a search for another formula short: each formula that is found gets the whole trial.
fn try_trap(entry: &str) -> Report {
    let [title, options, rule] = entry.splitn(3, '\n').collect::<Vec<_>>()[..] else { panic!("{entry}") };
    let desk = problem(options, rule);
    let report = desk.run(&["guess", "samples", "--write"]);
    match rule.lines().last().and_then(|line| line.strip_prefix("# ")?.split_once(" => ")) {
        Some((input, answers)) if report.code == 0 => {
            let solved = feed(&mut desk.grundy(&["samples"]), input);
            assert_eq!(solved.out.split_whitespace().collect::<Vec<_>>().join(" "), answers, "{title}: {}", report.out);
        }
        _ => assert_eq!(report.code, 1, "{title}: {}{}", report.out, report.err),
    }
    report
}

fn traps() -> impl Iterator<Item = &'static str> {
    include_str!("traps.txt").split("#### ").skip(1)
}

#[test]
#[ignore = "slow: make test-all"]
fn no_trap_gets_a_wrong_guess() {
    let comments: String = traps().map(|entry| try_trap(entry).out.replace("\n# ", " ")).collect();
    for objection in [
        "refutes it",
        "it is wrong at",
        "of the rule can be true, and was so in none of them",
        "none of them came to it",
    ] {
        assert!(comments.contains(objection), "{comments}");
    }
}

#[test]
fn a_right_formula_is_played_from_positions_that_no_search_reaches() {
    let report = guess(&problem("--bounds n=0..1e18", super::TAKE_UP_TO_3), &[]);
    let text = report.says("return n % 4 != 0\n").out.replace("\n# ", " ");
    let held = text.split("the induction step held at ").nth(1).and_then(|rest| rest.split(' ').next());
    assert!(held.is_some_and(|count| count.parse::<u32>().unwrap() > 100), "{text}");
}

#[cfg(unix)]
#[test]
fn a_modulus_of_the_brute_force_that_no_example_wraps() {
    let desk = crate::desk::Desk::new();
    desk.file("options", "--cases count --layout n --bounds n=1..1e9");
    let with_brute = |square: &str| {
        desk.file("brute.awk", format!("NR > 1 {{ if ($1 > 300) exit 1; print {square} }}"));
        desk.run(&["guess", "samples", "--brute", "awk -f samples/brute.awk", "--seconds", "3"])
    };
    with_brute("$1 * $1").says("    return n * n\n");
    assert_eq!(with_brute("$1 * $1 % (1e9 + 7)").says("1000000007").code, 1);
}
