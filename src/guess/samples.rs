//! The cases of a folder's sample pairs, with their answers.

use super::asker::Solved;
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
    pub answer: Printed,
}

impl Sample {
    /// `None` unless it is clear which answer is whose. If a checker judges, others may be right too, so only winners count.
    pub fn all_in(problem: &Problem, input: &Path, answer: &Path, has_checker: bool) -> Option<Vec<Sample>> {
        let mut file = File::open(input).ok()?;
        file.metadata().ok().filter(|metadata| metadata.len() <= MOST_BYTES)?;
        let output = read_text(answer).ok()?;
        let name = input.display().to_string();
        let cases = problem.first_cases(Input { name: &name, bytes: &mut file, feed: Feed::File }, usize::MAX);
        let mut answers = problem.wording.read_so_many(&output, matches!(problem.ask, Ask::Winner), cases.len());
        answers.retain(|answer| !has_checker || answer.wins().is_some());
        let sample = |((case, answer), number)| Sample { place: format!("{name}, case {number}"), case, answer };
        (cases.len() == answers.len()).then(|| cases.into_iter().zip(answers).zip(1..=MOST_CASES).map(sample).collect())
    }

    /// What the sample says, if that is not what was found for its case.
    pub(super) fn objection_to(&self, solved: &Solved, problem: &Problem) -> Option<String> {
        let says = |wins: bool| format!("the first player {}", if wins { "wins" } else { "loses" });
        let expected = problem.wording.text(&self.answer);
        let words = |text: &str| Vec::from_iter(text.split_whitespace().map(str::to_lowercase));
        match (&solved.printed, solved.wins, &self.answer) {
            (None, Some(wins), &Printed::Number(value)) if matches!(problem.ask, Ask::Value) => {
                (wins != (value != 0)).then(|| says(!wins))
            }
            (None, ..) => None,
            // The sample may have words that --win and --lose do not give.
            (Some(printed), Some(wins), answer) if printed == problem.wording.word(wins) => {
                (answer.wins() == Some(!wins)).then(|| says(!wins))
            }
            (Some(printed), ..) => (words(printed) != words(&expected)).then(|| format!("the answer is {expected:?}")),
        }
    }
}
