//! The built-in games: the solver answers all that is generated, or the options are refused.

use super::run;
use crate::desk::{Desk, Random, grundy, output};
use crate::playout::TAGS;
use std::collections::HashSet;

const ANSWERS: [&str; 10] =
    ["winner", "value", "move", "moves", "count", "taken", "taken-index", "before-after", "raises", "losing-pairs"];

/// Layouts beside the default one. Most suit only some games, and are refused for the others.
const LAYOUTS: [&str; 12] = [
    "pile",
    "n piles[n]",
    "piles[3]",
    "b a",
    "q (a b)[q]",
    "max n piles[n]",
    "min max (pile)[zeros]",
    "factor n piles[n]",
    "jump n piles[n]",
    "n set[n] q (m piles[m])[q]",
    "n k set[k] (pile)[1..n]",
    "v successors[v] (k tokens[k])[zeros]",
];

/// False if the options are refused. They must then be refused before any input is printed.
#[track_caller]
fn is_answered(problem: &str, generating: &str) -> bool {
    let made = grundy(&format!("generate {problem} {generating}"), "");
    if made.code != 0 {
        assert_eq!((made.code, made.out.as_str()), (2, ""), "{problem} {generating}: {}", made.err);
        return false;
    }
    let solving = problem.split(" --bounds").next().unwrap();
    let solved = grundy(solving, &made.out);
    assert_eq!((solved.code, solved.err.as_str()), (0, ""), "{problem} {generating}");
    let validated = grundy(&format!("validate {problem}"), &made.out);
    assert_eq!(validated.code, 0, "{problem} {generating}: {}", validated.out);
    true
}

/// Every game with every layout that it takes, each with so many random answers, methods and sizes.
fn sweep(rounds: u64, sizes: &[&str]) {
    let mut random = Random(rounds);
    let mut pick = |count: usize| random.upto(count as u64 - 1) as usize;
    let mut answered = 0;
    for tag in TAGS.split(' ') {
        let layouts = LAYOUTS.iter().map(|layout| format!("--game {tag} --layout '{layout}'"));
        let problems = layouts.filter(|problem| grundy(problem, "").code == 0).chain([format!("--game {tag}")]);
        for problem in problems {
            let answers: Vec<_> =
                ANSWERS.iter().filter(|answer| grundy(&format!("{problem} --answer {answer}"), "").code == 0).collect();
            for seed in 0..rounds {
                let method = ["auto", "auto", "table"][pick(3)];
                let problem = format!("{problem} --answer {} --method {method}", answers[pick(answers.len())]);
                let generating = format!("--seed {seed} --size {} --bounds cases=1..4", sizes[pick(sizes.len())]);
                let is_refused_by_solver = || grundy(&problem, "").code == 2;
                answered += 1;
                assert!(is_answered(&problem, &generating) || is_refused_by_solver(), "{problem} {generating}");
            }
        }
    }
    assert!(answered > 80 * rounds);
}

#[test]
fn the_default_bounds_are_answered() {
    sweep(1, &["small", "mixed"]);
}

#[test]
#[ignore = "slow: make test-all"]
fn the_default_bounds_are_answered_at_every_size() {
    sweep(2, &["mixed", "max", "largest-case", "largest-numbers"]);
}

#[test]
fn cases_past_the_solvers_limits_are_left_out_or_refused() {
    for problem in ["--game bash --answer raises", "--game bash --answer raises --layout 'max k piles[k]'"] {
        assert_eq!(is_answered(problem, ""), grundy(problem, "").code == 0);
    }
    assert!(is_answered("--game fibonacci --layout 'factor k piles[k]'", ""));
    let huge_values = "--game wythoff --answer value --bounds 'a=1..1e30 b=1..1e30 cases=1..5'";
    assert!(is_answered(huge_values, ""));
    grundy(&format!("generate {huge_values}"), "").says("that the solver refuses were left out");
    grundy("generate --game grundy --table-limit 50 --bounds piles=60..99", "").refuses("smaller --bounds");
}

#[test]
fn pairs_grow_to_the_limits_with_both_outcomes() {
    let desk = Desk::new();
    let problem = "--game nim --cases one --bounds 'k=1..5000 piles=1..1e9'";
    assert_eq!(run(&desk, &format!("generate {problem} --count 10 --out made")).out, "wrote 10 pairs to made\n");
    let read = |number: u32, ending: &str| super::tokens_in(&desk, &format!("made/generated-{number:02}.{ending}"));
    assert!(read(1, "in").len() <= 5);
    let large = (1..=10).filter(|&number| super::numbers(&read(number, "in"))[0] >= 4999);
    assert_eq!(large.map(|number| read(number, "out")).collect::<HashSet<_>>().len(), 2);
    assert_eq!((1..=10).map(|number| read(number, "in")).collect::<HashSet<_>>().len(), 10);
    run(&desk, "check made").says("10 of 10 passed");
    run(&desk, "validate made made").says("10 of 10 valid");
    assert_eq!(output("generate hdu-1846 --brute unused", ""), output("generate hdu-1846", ""));
}

#[test]
fn a_dag_gets_a_fixed_number_of_edges() {
    let problem = "--game dag --cases one --bounds 'v=1000..1000 e=20000..20000'";
    for seed in 0..3 {
        let input = output(&format!("generate {problem} --size max --seed {seed}"), "");
        assert!(input.starts_with("1000 20000"));
        assert_eq!(grundy(&format!("validate {problem}"), &input).code, 0);
    }
}
