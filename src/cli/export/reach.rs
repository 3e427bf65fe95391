//! Tries a rule file on inputs that grow towards its bounds, to tell whether its submission can pass.
//!
//! It counts the solver's steps and not seconds, so it says the same on every machine.

use crate::export::Language;
use crate::inputs::{Generator, Size, ladder, write_input};
use crate::problem::case::Case;
use crate::problem::{Effort, Feed, Input, Problem, SolveError};
use std::cell::Cell;
use std::io;
use std::rc::Rc;

/// One try is given up after so many steps or states.
const STEPS_OF_A_TRY: u64 = 100_000_000;
const STATES_OF_A_TRY: u64 = 3_000_000;
/// After a try of so many steps, the next is at the bounds themselves.
const STEPS_TO_LEAP: u64 = 2_000_000;
/// Roughly the steps that a submission takes in two seconds.
const COMPILED_STEPS: u64 = 2_000_000_000;
const PYTHON_STEPS: u64 = 50_000_000;
/// The cases that are tried at the bounds.
const SAMPLED_CASES: u64 = 3;

enum Try {
    /// It took about so many steps.
    Answered(u64),
    OutOfReach,
    /// No input could be made, or the rule has an error on it. That tells nothing about its speed.
    Unknown,
}

/// A warning, if the stated bounds look out of reach.
pub fn check(problem: &Problem, language: Language) -> Option<String> {
    if problem.rule_game().is_none() || !problem.bounds.fields.iter().any(|bound| bound.is_stated) {
        return None;
    }
    let sizes = ladder(problem);
    let (&largest, smaller) = sizes.split_last()?;
    let out_of_reach = format!("the bounds look out of reach for this rule. {ADVICE}");
    for &size in smaller {
        match attempt(problem, &cases(problem, size, 1)) {
            Try::Answered(STEPS_TO_LEAP..) => break,
            Try::OutOfReach => return Some(out_of_reach),
            Try::Answered(_) | Try::Unknown => {}
        }
    }
    match steps_at_bounds(problem, largest) {
        Try::OutOfReach => Some(out_of_reach),
        Try::Answered(steps) if steps > COMPILED_STEPS => {
            Some(format!("one case at the bounds is within reach, but so many of them look too slow. {ADVICE}"))
        }
        Try::Answered(steps) if steps > PYTHON_STEPS && language == Language::Python => {
            Some("at the bounds this looks too slow for Python; try PyPy, or export it as C++ or Rust".into())
        }
        Try::Answered(_) | Try::Unknown => None,
    }
}

const ADVICE: &str = "`grundy guess` looks for a formula, and `grundy time` measures the program";

/// For an input with as many cases as the bounds allow. Later cases may cost less than the first, as the memo is kept.
fn steps_at_bounds(problem: &Problem, largest: Size) -> Try {
    let sample = cases(problem, largest, SAMPLED_CASES);
    let first = attempt(problem, &sample[..sample.len().min(1)]);
    let (&Try::Answered(of_first), [_, later @ ..]) = (&first, sample.as_slice()) else { return first };
    let all_cases = Size { cases: u64::MAX, budget: u64::MAX, ..largest }.unsteered();
    let count = Generator::new(problem, all_cases, 1).map_or(1, |generator| generator.cases);
    let of_sample = match later {
        [] => return first,
        _ => match attempt(problem, &sample) {
            Try::Answered(steps) => steps,
            Try::OutOfReach => STEPS_OF_A_TRY,
            Try::Unknown => return first,
        },
    };
    // The solver reports its steps only now and then.
    const UNREPORTED: u64 = 1 << 16;
    let of_later_case = of_sample.saturating_sub(of_first + UNREPORTED) / later.len() as u64;
    Try::Answered(of_later_case.saturating_mul(count.saturating_sub(1)).saturating_add(of_first))
}

fn cases(problem: &Problem, size: Size, most: u64) -> Vec<Vec<Case>> {
    let size = Size { cases: most, ..size }.unsteered();
    let Ok(mut generator) = Generator::new(problem, size, 1) else { return Vec::new() };
    (0..generator.cases.min(most)).map_while(|_| generator.next().ok()).collect()
}

fn attempt(problem: &Problem, cases: &[Vec<Case>]) -> Try {
    let mut text = Vec::new();
    if cases.is_empty() || write_input(problem, cases, &mut text).is_err() {
        return Try::Unknown;
    }
    let steps = Rc::new(Cell::new(0));
    let seen = Rc::clone(&steps);
    let effort = Effort {
        watcher: Some(Rc::new(move |progress| {
            seen.set(progress.work);
            progress.work < STEPS_OF_A_TRY && progress.states < STATES_OF_A_TRY
        })),
        ..Effort::default()
    };
    let input = Input { name: "", bytes: &mut text.as_slice(), feed: Feed::File };
    match problem.solve_with(&effort, input, &mut io::sink()) {
        Ok(_) => Try::Answered(steps.get()),
        Err(SolveError::OutOfReach(_)) => Try::OutOfReach,
        Err(_) => Try::Unknown,
    }
}
