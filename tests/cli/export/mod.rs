//! `grundy export`: each file compiles without warnings, and prints what the solver prints.

pub mod batch;
mod command;
mod problems;
pub mod python;

use crate::desk::{feed, grundy, problem_ids};
use batch::{Compiler, GCC, GCC_98_32_BITS, OLD_RUSTC_2018, OLD_RUSTC_2021, RUSTC};
use problems::Trial;

/// The source, whatever the warnings.
#[track_caller]
pub fn source(problem: &str, language: &str) -> String {
    let report = grundy(&format!("export {problem} --lang {language}"), "");
    assert_eq!(report.code, 0, "export {problem}: {}", report.err);
    report.out
}

fn assert_exports(trials: &[Trial], compilers: &[Compiler]) {
    for compiler in compilers.iter().filter(|compiler| compiler.is_here()) {
        let sources: Vec<String> = trials.iter().map(|trial| source(&trial.problem, compiler.language)).collect();
        let batch = compiler.build(&sources);
        for (index, trial) in trials.iter().enumerate() {
            for (input, expected) in &trial.pairs {
                let found = feed(&mut batch.command(index), input);
                assert!(
                    (found.code, &found.out) == (0, expected),
                    "{} by {}: {}\ninput:\n{input:.300}\nexpected:\n{expected:.300}\nfound:\n{:.300}",
                    trial.problem,
                    compiler.program,
                    found.err,
                    found.out
                );
            }
        }
    }
}

const TODAYS: [Compiler; 2] = [GCC, RUSTC];
const OLD: [Compiler; 3] = [GCC_98_32_BITS, OLD_RUSTC_2018, OLD_RUSTC_2021];

#[test]
fn the_catalogue() {
    assert_exports(&problems::catalogue(), &TODAYS);
}

#[test]
fn hard_descriptions() {
    assert_exports(&problems::hard_descriptions(), &TODAYS);
}

#[test]
#[ignore = "slow: make test-all"]
fn random_games_answers_and_layouts() {
    assert_exports(&problems::random(1, 2), &TODAYS);
    assert_exports(&problems::random(2, 10), &TODAYS);
}

#[test]
#[ignore = "slow: make test-all"]
fn every_answer_of_every_game() {
    assert_exports(&problems::every_answer(), &[GCC_98_32_BITS, OLD_RUSTC_2018, RUSTC]);
}

#[test]
#[ignore = "slow: make test-all"]
fn old_compilers() {
    let mut trials = problems::catalogue();
    trials.extend(problems::hard_descriptions());
    assert_exports(&trials, &OLD);
}

/// A batch shares its headers, which would hide a missing one.
#[test]
#[ignore = "slow: make test-all"]
fn each_file_compiles_alone() {
    let compiler = Compiler { flags: "-std=c++98 -Wno-long-long -Wall -Wextra -Werror -fsyntax-only", ..GCC };
    if !compiler.is_here() {
        return;
    }
    for id in problem_ids() {
        assert_eq!(compiler.compile(&source(&id, "cpp")).err(), None, "{id}");
    }
}

/// Clang for MSVC has GCC's built-in functions, but does not say that it is GCC. MSVC itself has neither.
#[test]
fn the_fast_reader_needs_no_gcc() {
    let reader = source("--game nim", "cpp").replace("defined(__GNUC__)", "0");
    let clang = Compiler { program: "clang++", ..GCC };
    let variants = [(clang, reader.clone()), (GCC, reader)];
    for (compiler, source) in variants.iter().filter(|(compiler, _)| compiler.is_here()) {
        let program = compiler.compile(source).unwrap();
        assert_eq!(feed(&mut program.command(0), "2 123456789012 123456789012\n3 1 22 333").out, "0\n1\n");
    }
}
