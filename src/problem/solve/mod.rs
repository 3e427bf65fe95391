//! The solve loop: reads cases, and has the problem's game answer them.

mod built_in;
mod groups;
mod guess_guard;
mod plain;
mod recent;
mod report;
mod rule_file;
mod tags;
#[cfg(test)]
mod tests;

pub use rule_file::{Skipped, SolveOptions};

use super::case::Case;
use super::read::{Feed, Frame, Input, Listener, Output, Reader, Sink, SolveError, Spelling, Step, Warning};
use super::{Problem, Subject};
use crate::games::{Printed, Stop};
use built_in::BuiltIn;
use report::Report;
use std::fs::File;

pub struct Solved {
    /// The first case in which formula and table differ.
    pub disagreement: Option<String>,
    pub warning: Option<String>,
    /// On the first case that the search answered in place of a guess.
    pub note: Option<String>,
    pub skipped: Option<Skipped>,
}

impl Problem {
    /// Answers every case. All answers before an error are written.
    pub fn solve(&self, options: &SolveOptions, input: Input, sink: &mut Sink) -> Step<Solved> {
        let Input { name, bytes, feed } = input;
        self.read_and_print(Input { name, bytes, feed }, sink, |reader, report| {
            self.answer_all(reader, report, options)
        })
    }

    /// The same for a regular file, from its present position. A large one may be read on several threads.
    pub fn solve_file(&self, options: &SolveOptions, name: &str, file: &File, sink: &mut Sink) -> Step<Solved> {
        self.read_and_print(Input { name, bytes: &mut &*file, feed: Feed::File }, sink, |reader, report| {
            reader.scanner.reads_file(file);
            self.answer_all(reader, report, options)
        })
    }

    /// The same, where `answer` says what each case or query prints.
    pub fn solve_by(&self, answer: Answering, input: Input, sink: &mut Sink) -> Step<Solved> {
        let Input { name, bytes, feed } = input;
        self.read_and_print(Input { name, bytes, feed }, sink, |reader, report| {
            let frame = Frame::open(reader, self.framing())?;
            reader.cases(&self.layout, &frame, &mut CaseByCase { report, answer }).map(|()| None)
        })
    }

    fn read_and_print<'a>(
        &'a self,
        input: Input<'a>,
        sink: &'a mut Sink<'a>,
        answer_all: impl FnOnce(&mut Reader<'a>, &Report) -> Step<Option<Skipped>>,
    ) -> Step<Solved> {
        let mut reader = Reader::new(input, &self.layout, Spelling::Free, Output::new(sink, &self.wording));
        let report = Report::new(self);
        let skipped = answer_all(&mut reader, &report);
        reader.output.close();
        reader.output.flush()?;
        let warning = reader.warning.map(|Warning { place, message }| format!("{place}: warning: {message}"));
        let Report { disagreement, note, .. } = report;
        Ok(Solved { skipped: skipped?, disagreement: disagreement.into_inner(), warning, note: note.into_inner() })
    }

    fn answer_all(&self, reader: &mut Reader, report: &Report, options: &SolveOptions) -> Step<Option<Skipped>> {
        match &self.subject {
            Subject::Tagged => tags::answer_all(self, reader, report).map(|()| None),
            Subject::BuiltIn(binding) => {
                let mut game = BuiltIn::new(report, self.layout.clone(), binding.clone()).map_err(SolveError::Input)?;
                reader.game = Some(binding.game.name());
                let frame = Frame::open(reader, self.framing())?;
                reader.cases(&self.layout, &frame, &mut game).map(|()| None)
            }
            Subject::RuleFile(game) => {
                let mut answerer = rule_file::Answerer::new(report, game, options);
                let frame = Frame::open(reader, self.framing())?;
                reader.cases(&self.layout, &frame, &mut answerer).map(|()| answerer.skipped)
            }
            Subject::Unknown => Err(SolveError::Input("--layout needs --game or --rule to say who wins".into())),
        }
    }
}

type Answering<'a> = &'a mut dyn FnMut(&Case) -> Result<Printed, Stop>;

struct CaseByCase<'a, 'b> {
    report: &'a Report<'a>,
    answer: Answering<'b>,
}

impl Listener for CaseByCase<'_, '_> {
    fn question(&mut self, reader: &mut Reader, case: &mut Case) -> Step<()> {
        let printed = (self.answer)(case).map_err(|stop| reader.locate_stop(stop))?;
        self.report.answers(reader, &[self.report.problem.wording.text(&printed)])
    }
}
