//! The cases of a folder's sample pairs, with their answers.

use super::question::Hook;
use crate::oracle::Printed;
use crate::problem::case::Case;
use crate::problem::{Ask, Feed, Input, Problem};
use crate::scan::read_text;
use std::fs::File;
use std::path::Path;

/// A pair is read if its input has at most so many bytes, and so many of its cases are kept.
const MOST_BYTES: u64 = 8 << 20;
const MOST_CASES: usize = 2000;

pub struct Sample {
    /// The file, and which of its answers this is.
    pub place: String,
    pub case: Case,
    /// The SG value if the problem asks for that. Otherwise 1 if the first player wins, and 0 if not.
    pub answer: i64,
}

impl Sample {
    /// `None` unless the pair's answers are winners or values, one for each case.
    pub fn all_in(problem: &Problem, input: &Path, answer: &Path) -> Option<Vec<Sample>> {
        let mut file = File::open(input).ok()?;
        file.metadata().ok().filter(|metadata| metadata.len() <= MOST_BYTES)?;
        let output = read_text(answer).ok()?;
        let printed = problem.wording.read(&output, matches!(problem.ask, Ask::Winner));
        let number = |printed: &Printed| match (problem.ask, printed) {
            (Ask::Winner, _) => printed.wins().map(i64::from),
            (Ask::Value, &Printed::Number(value)) => value.try_into().ok(),
            _ => None,
        };
        let answers: Vec<i64> = printed.iter().map(number).collect::<Option<_>>()?;
        let name = input.display().to_string();
        let cases = problem.first_cases(Input { name: &name, bytes: &mut file, feed: Feed::File }, usize::MAX);
        let sample = |((case, answer), number)| Sample { place: format!("{name}, case {number}"), case, answer };
        (cases.len() == answers.len()).then(|| cases.into_iter().zip(answers).zip(1..=MOST_CASES).map(sample).collect())
    }

    /// Whether the first player wins, if the sample is about the game's winner or value.
    pub(super) fn wins(&self, problem: &Problem) -> Option<bool> {
        (!problem.has_own_answer || Hook::for_winner(problem) == Hook::FastAnswer).then_some(self.answer != 0)
    }
}
