//! The answer to a case, within a budget, and where it came from.
//!
//! An [`Oracle`] is a built-in game, a rule file or a user's brute force, which `judge` runs. A [`Reference`] is what a
//! program is tested against: the rule as far as that reaches, and the formula only beyond it.

mod built_in;
mod ration;
mod reference;
mod rule_file;

pub(crate) use crate::games::{Budget, Outcome, Printed, Reason, Stop};
pub use built_in::BuiltInOracle;
pub use ration::Ration;
pub use reference::{Leeway, Reference, Tally};
pub use rule_file::RuleOracle;

use crate::problem::case::Case;
use std::path::Path;

pub struct Answer {
    pub printed: Printed,
    pub source: Source,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Source {
    /// A search, a rule file's `answer()`, or a brute force.
    Rule,
    /// A rule file's formula, which may be wrong.
    Formula,
    /// A built-in game's formula, which is proved.
    Theorem,
}

pub trait Oracle {
    /// What messages call it.
    fn name(&self) -> &'static str;

    fn source(&self) -> Source;

    /// The answer to a valid case, or to one query with the fields before it. Its cost is taken from the budget.
    fn answer(&mut self, case: &Case, budget: &mut Budget) -> Result<Answer, Stop>;

    /// Adds the answers to these cases in order, until one has none.
    fn answer_all(&mut self, cases: &[Case], budget: &mut Budget, answers: &mut Vec<Answer>) -> Result<(), Stop> {
        cases.iter().try_for_each(|case| self.answer(case, budget).map(|answer| answers.push(answer)))
    }

    /// Writes the output for a whole input, if it reads input itself.
    fn answer_file(&mut self, _input: &Path, _output: &Path, _: Budget) -> Option<Result<(), Stop>> {
        None
    }
}
