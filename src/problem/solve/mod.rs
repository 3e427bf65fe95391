//! The solve loop: reads cases, and has the problem's game answer them.

mod built_in;
mod plain;
mod report;
mod rule_file;
mod tags;
#[cfg(test)]
mod tests;

pub use rule_file::Effort;

use super::read::{Feed, Frame, Input, Output, Reader, Sink, SolveError, Step};
use super::{Problem, Subject};
use built_in::BuiltIn;
use report::Report;
use std::fs::File;

#[derive(Default)]
pub struct Solved {
    /// The first case in which formula and table differ.
    pub disagreement: Option<String>,
    pub warning: Option<String>,
}

impl Problem {
    /// Answers every case. All answers before an error are written.
    pub fn solve(&self, input: Input, sink: &mut Sink) -> Step<Solved> {
        self.solve_with(&Effort::default(), input, sink)
    }

    pub fn solve_with(&self, effort: &Effort, input: Input, sink: &mut Sink) -> Step<Solved> {
        self.solve_input(effort, input, None, sink)
    }

    /// The same for a regular file, from its present position. A large one may be read on several threads.
    pub fn solve_file(&self, effort: &Effort, name: &str, file: &File, sink: &mut Sink) -> Step<Solved> {
        self.solve_input(effort, Input { name, bytes: &mut &*file, feed: Feed::File }, Some(file), sink)
    }

    fn solve_input(&self, effort: &Effort, input: Input, file: Option<&File>, sink: &mut Sink) -> Step<Solved> {
        let Input { name, bytes, feed } = input;
        let mut reader =
            Reader::new(Input { name, bytes, feed }, self.layout.has_comments, Output::new(sink, &self.wording));
        if let Some(file) = file {
            reader.scanner.reads_file(file);
        }
        let outcome = self.answer_all(&mut reader, effort);
        reader.output.close();
        reader.output.flush()?;
        Ok(Solved { disagreement: outcome?, warning: reader.warning })
    }

    /// Returns the first disagreement.
    fn answer_all(&self, reader: &mut Reader, effort: &Effort) -> Step<Option<String>> {
        let report = Report::new(self);
        match &self.subject {
            Subject::Tagged => tags::answer_all(self, reader, &report)?,
            Subject::BuiltIn(binding) => {
                let mut game =
                    BuiltIn::new(&report, self.layout.clone(), binding.clone()).map_err(SolveError::Input)?;
                reader.game = Some(binding.game.name());
                let frame = Frame::open(reader, self.framing())?;
                reader.cases(&self.layout, &frame, &mut game)?;
            }
            Subject::RuleFile(game) => {
                let frame = Frame::open(reader, self.framing())?;
                reader.cases(&self.layout, &frame, &mut rule_file::Answerer::new(&report, game, effort))?;
            }
            Subject::Unknown => {
                return Err(SolveError::Input("--layout needs --game or --rule to say who wins".into()));
            }
        }
        Ok(report.disagreement.into_inner())
    }
}
