//! A rule file's Python submission prints what the solver prints.
//!
//! `GRUNDY_OLD_PYTHON` names a CPython 3.8.

use crate::desk::{Desk, feed, has, rule_problem_ids};
use crate::rule_games::programs::{LAYOUT, Program};
use crate::samples::{pairs, root};
use std::process::Command;
use std::{env, fs};

/// Rules, each under a line of `#### options` and a line of `# input`.
const RULES: &str = include_str!("rules.txt");

const PYTHONS: [&str; 3] = ["python3", "python3.8", "pypy3"];

pub fn interpreter(program: &str) -> Option<String> {
    let program = env::var("GRUNDY_OLD_PYTHON").ok().filter(|_| program == "python3.8").unwrap_or(program.into());
    let runs = Command::new(&program).args(["-c", ""]).output().is_ok_and(|ran| ran.status.success());
    has(&program, runs).then_some(program)
}

/// Returns the submission.
fn assert_as_solver(python: &str, rule: &str, options: &str, input: &str) -> String {
    let desk = Desk::new();
    desk.file("rule.py", rule).file("options", options);
    let solved = feed(&mut desk.grundy(&["samples"]), input);
    assert!(solved.code == 0 && !solved.out.is_empty(), "{rule}{}", solved.err);
    let exported = desk.run(&["export", "samples", "-o", "main.py"]);
    assert_eq!(exported.code, 0, "{rule}{}", exported.err);
    let source = fs::read_to_string(desk.0.join("main.py")).unwrap();
    let found = feed(Command::new(python).arg(desk.0.join("main.py")), input);
    assert!((found.code, &found.out) == (0, &solved.out), "{source}\n{}{}\nnot\n{}", found.err, found.out, solved.out);
    source
}

fn assert_rules(program: &str) {
    let Some(python) = interpreter(program) else { return };
    for entry in RULES.split("#### ").skip(1) {
        let (options, rest) = entry.split_once("\n# ").unwrap();
        let (input, rule) = rest.split_once('\n').unwrap();
        assert_as_solver(&python, rule, options, input);
    }
}

fn assert_depth(program: &str, depth: u64) {
    let Some(python) = interpreter(program) else { return };
    let moves = "def moves(n):\n    if n > 0:\n        yield n - 1\n";
    let cached = "@cache\ndef best(n):\n    return max((1 + best(m) for m in [n - 1, n - 2] if m >= 0), default=0)\n\
                  def answer():\n    return best(n)\n";
    for (rule, options) in [(moves, ""), (moves, "--answer value"), (moves, "--draw D"), (cached, "--layout n")] {
        let source = assert_as_solver(&python, rule, options, &depth.to_string());
        assert!(!source.contains("setrecursionlimit"));
    }
}

/// The programs that try every corner of the language.
fn assert_corners(program: &str) {
    const FIELDS: &str = "--layout 'n k a[4] piles[3] s:word words[3]:word grid[2][2]'";
    const INPUT: &str = "7 2  3 1 4 1  2 5 3  abcab  to be ok  1 0 2 3";
    let Some(python) = interpreter(program) else { return };
    for entry in include_str!("../../../src/lang/tests/accepted.txt").split("#### ").skip(1) {
        let (_title, text) = entry.split_once('\n').unwrap();
        assert_as_solver(&python, text, FIELDS, INPUT);
    }
}

/// Without their bounds, which would only be tried out at length.
fn assert_real_problems(program: &str) {
    let Some(python) = interpreter(program) else { return };
    for problem in crate::problems::all() {
        let (options, _bounds) = problem.options.split_once("--bounds").unwrap();
        assert_as_solver(&python, &problem.rule, options, &problem.read("1.in"));
    }
}

#[test]
fn rules_on_cpython() {
    assert_rules("python3");
}

#[test]
#[ignore = "slow: make test-all"]
fn corners_and_real_problems() {
    for program in PYTHONS {
        assert_corners(program);
        assert_real_problems(program);
    }
}

#[test]
fn random_programs() {
    let Some(python) = interpreter("python3") else { return };
    for seed in 1..=3 {
        let program = Program::random(seed, 20);
        let answered = program.cases.iter().zip(program.answers_of_python()).filter(|(_, answer)| answer.is_some());
        let input: String = answered.map(|(case, _)| format!("{case}\n")).collect();
        assert_as_solver(&python, &program.text, &format!("--layout '{LAYOUT}'"), &input);
    }
}

#[test]
#[ignore = "slow: make test-all"]
fn the_catalogue_on_its_samples() {
    let pythons: Vec<String> = PYTHONS.into_iter().filter_map(interpreter).collect();
    for id in rule_problem_ids() {
        let desk = Desk::new();
        assert_eq!(desk.run(&["export", &id, "-o", "main.py"]).code, 0, "{id}");
        for (input, answer) in pairs(&root().join("samples").join(&id)) {
            let expected = fs::read_to_string(answer).unwrap();
            for python in &pythons {
                let found = feed(Command::new(python).arg(desk.0.join("main.py")), fs::read(&input).unwrap());
                assert_eq!(found.out, expected, "{input:?} on {python}: {}", found.err);
            }
        }
    }
}

#[test]
fn deep_games_need_no_deep_stack() {
    assert_depth("python3", 30_000);
}

#[test]
#[ignore = "slow: make test-all"]
fn rules_on_cpython_3_8_and_pypy() {
    for program in ["python3.8", "pypy3"] {
        assert_rules(program);
        assert_depth(program, 1_000_000);
    }
}

#[test]
fn the_text_is_the_users_with_only_what_it_needs() {
    let Some(python) = interpreter("python3") else { return };
    let rule = "# Take a divisor.\ndef moves(n):  # of one pile\n    for d in divisors(n)[:-1]:\n        yield n - d\n";
    let searched = assert_as_solver(&python, rule, "", "1 2 9 10");
    assert!(searched.contains(rule) && searched.matches("Search:").count() == 1 && !searched.contains("def mex"));
    let formula = assert_as_solver(&python, &format!("{rule}def first_wins():\n    return n % 2 == 0\n"), "", "1 2 9");
    assert!(!formula.contains("Search"));
}
