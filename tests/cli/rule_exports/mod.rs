//! A rule file's submission in C++ or Rust compiles without a warning, and prints what the solver prints.

mod bounds;
mod changes;
mod source;
mod twins;

use crate::desk::{Desk, feed, grundy, rule_problem_ids};
use crate::export::batch::{Compiler, GCC, OLD_RUSTC_2018, RUSTC};
use crate::rule_games::programs::{self, Program, has_python};
use std::ops::Range;

const GCC_14: Compiler = Compiler { flags: "-std=c++14 -Wall -Wextra -Werror -O0", ..GCC };
const TODAYS: [Compiler; 2] = [GCC_14, RUSTC];
const ALL: [Compiler; 3] = [GCC_14, RUSTC, OLD_RUSTC_2018];
/// Random programs compare a variable with itself, or assign it to itself, as no user does.
const LENIENT: [Compiler; 2] = [
    Compiler { flags: "-std=c++14 -Wall -Wextra -Wno-tautological-compare -Werror -O0", ..GCC },
    Compiler { flags: "--edition 2024 -D warnings -A dead_code", ..RUSTC },
];

/// Rules, each under a line of `#### options` and a line of `# input`.
const SHARED_RULES: &str = include_str!("../export/rules.txt");
const OWN_RULES: &str = include_str!("rules.txt");

struct Trial {
    rule: String,
    options: String,
    input: String,
    expected: String,
}

/// Runs `grundy` with these first arguments on a problem's folder.
fn run(command: &[&str], rule: &str, options: &str, input: &str) -> String {
    let desk = Desk::new();
    desk.file("rule.py", rule).file("options", options);
    let report = feed(desk.grundy(command).arg("samples"), input);
    assert!(report.code == 0 && !report.out.is_empty(), "{rule}{}", report.err);
    report.out
}

pub fn export(rule: &str, options: &str, language: &str) -> String {
    run(&["export", "--lang", language], rule, options, "")
}

impl Trial {
    fn new(rule: &str, options: &str, input: &str, expected: &str) -> Trial {
        Trial { rule: rule.into(), options: options.into(), input: input.into(), expected: expected.into() }
    }

    /// The cases in which CPython raises an error or needs over 64 bits are left out.
    fn of(program: &Program) -> Trial {
        let answers = program.cases.iter().zip(program.answers_of_python());
        let (input, expected): (String, String) =
            answers.filter_map(|(case, answer)| Some((format!("{case}\n"), answer? + "\n"))).unzip();
        Trial::new(&program.text, &format!("--layout '{}'", programs::LAYOUT), &input, &expected)
    }

    fn as_solver(rule: &str, options: &str, input: &str) -> Trial {
        Trial::new(rule, options, input, &run(&[], rule, options, input))
    }
}

fn assert_trials(trials: &[Trial], compilers: &[Compiler]) {
    for compiler in compilers.iter().filter(|compiler| compiler.is_here()) {
        let sources: Vec<String> =
            trials.iter().map(|trial| export(&trial.rule, &trial.options, compiler.language)).collect();
        let batch = compiler.build(&sources);
        for (index, trial) in trials.iter().enumerate() {
            let found = feed(&mut batch.command(index), &trial.input);
            let context = format!("{}\n{}{}", sources[index], trial.rule, found.err);
            for (line, (found, expected)) in found.out.lines().zip(trial.expected.lines()).enumerate() {
                assert_eq!(found, expected, "{context}line {} of the answers to\n{}", line + 1, trial.input);
            }
            assert_eq!((found.code, &found.out), (0, &trial.expected), "{context}");
        }
    }
}

fn listed(rules: &str) -> Vec<Trial> {
    let trial = |entry: &str| {
        let (options, rest) = entry.split_once("\n# ").unwrap();
        let (input, rule) = rest.split_once('\n').unwrap();
        Trial::as_solver(rule, options, input)
    };
    rules.split("#### ").skip(1).map(trial).collect()
}

/// Without their bounds, which would only be tried out at length.
fn without_bounds(options: &str) -> String {
    options.replace('\n', " ").split("--bounds").next().unwrap().into()
}

#[test]
fn searches_answers_and_layouts() {
    assert_trials(&listed(SHARED_RULES), &TODAYS);
}

#[test]
#[ignore = "slow: make test-all"]
fn names_jumps_and_memos() {
    assert_trials(&listed(OWN_RULES), &ALL);
    assert_trials(&listed(SHARED_RULES), &[OLD_RUSTC_2018]);
}

#[test]
#[ignore = "slow: make test-all"]
fn corners_of_the_language() {
    const LAYOUT: &str = "--layout 'n k a[4] piles[3] s:word words[3]:word grid[2][2]'";
    const INPUT: &str = "7 2  3 1 4 1  2 5 3  abcab  to be ok  1 0 2 3";
    let entries = include_str!("../../../src/lang/tests/accepted.txt").split("#### ").skip(1);
    let trial = |entry: &str| Trial::as_solver(entry.split_once('\n').unwrap().1, LAYOUT, INPUT);
    assert_trials(&entries.map(trial).collect::<Vec<Trial>>(), &ALL);
}

#[test]
#[ignore = "slow: make test-all"]
fn real_problems() {
    let mut trials = Vec::new();
    for problem in crate::problems::all() {
        let options = without_bounds(&problem.options);
        trials.push(Trial::new(&problem.rule, &options, &problem.read("1.in"), &problem.read("1.out")));
    }
    assert_trials(&trials, &ALL);
}

#[test]
#[ignore = "slow: make test-all"]
fn the_catalogues_formulas() {
    let ids = rule_problem_ids();
    for compiler in TODAYS.iter().filter(|compiler| compiler.is_here()) {
        let sources: Vec<String> = ids.iter().map(|id| crate::export::source(id, compiler.language)).collect();
        let batch = compiler.build(&sources);
        for (index, id) in ids.iter().enumerate() {
            let input = grundy(&format!("generate {id} --size small --seed 1"), "").out;
            let found = feed(&mut batch.command(index), &input);
            assert!(!found.out.is_empty() && found.out == grundy(id, &input).out, "{id}:\n{input}{}", found.err);
        }
    }
}

fn assert_random_programs(seeds: Range<u64>, functions: usize) {
    if !has_python() {
        return;
    }
    let trial = |seed: u64| Trial::of(&Program::random(seed, functions));
    assert_trials(&seeds.map(trial).collect::<Vec<Trial>>(), &LENIENT);
}

#[test]
fn random_programs() {
    assert_random_programs(0..1, 16);
}

#[test]
#[ignore = "slow: make test-all"]
fn many_random_programs() {
    assert_random_programs(1..5, 24);
}

/// The main thread of a test's child has the usual 8 MB of stack, or 1 MB on Windows.
#[test]
#[ignore = "slow: make test-all"]
fn a_million_moves_deep() {
    let moves = "def moves(n):\n    if n > 0:\n        yield n - 1\n";
    let cached = "@cache\ndef depth(n):\n    return max((1 + depth(m) for m in [n - 1] if m >= 0), default=0)\n\
                  def answer():\n    return depth(n)\n";
    let trials = [
        Trial::new(moves, "", "1000001", "1\n"),
        Trial::new(moves, "--answer value", "1000000", "0\n"),
        Trial::new(moves, "--layout n --bounds n=1..1e7", "10000000", "0\n"),
        Trial::new(moves, "--draw D", "1000001", "1\n"),
        Trial::new(cached, "--layout n", "1000000", "1000000\n"),
    ];
    assert_trials(&trials, &TODAYS);
}
