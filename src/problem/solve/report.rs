//! Prints a question's answers, whatever game gave them.

use crate::problem::read::{Reader, Step};
use crate::problem::{Framing, Problem};
use std::sync::OnceLock;

pub struct Report<'a> {
    pub problem: &'a Problem,
    pub disagreement: OnceLock<String>,
    pub note: OnceLock<String>,
}

impl Report<'_> {
    pub fn new(problem: &Problem) -> Report<'_> {
        Report { problem, disagreement: OnceLock::new(), note: OnceLock::new() }
    }

    /// One answer, or under `--method both` the formula's and the table's.
    pub fn answers(&self, reader: &mut Reader, texts: &[String]) -> Step<()> {
        let number = if self.problem.framing == Some(Framing::One) { reader.query.max(1) } else { reader.case };
        for text in texts {
            reader.output.answer(number, text)?;
        }
        if matches!(texts, [formula, table] if formula != table) {
            self.disagreement
                .get_or_init(|| reader.located(reader.scanner.marked(), "the formula and the table differ"));
        }
        Ok(())
    }
}
