//! Makes a whole input: as many cases as its size and the bounds have room for.

use super::make::{Maker, Query};
use super::size::{Aim, Size};
use super::write::Writer;
use crate::oracle::{Reason, Stop};
use crate::problem::case::Case;
use crate::problem::{Problem, SolveError};
use std::io::Write;
use std::time::Duration;

/// What a problem's random inputs are made from.
#[derive(Clone, Copy)]
pub struct Inputs<'a> {
    pub problem: &'a Problem,
    /// Where it starts from if random cases do not pass a rule file's `valid()`.
    pub samples: &'a [Case],
}

impl<'a> Inputs<'a> {
    /// The same seed gives the same cases, unless drawing them runs out of time. Without a `time`, that is ten seconds
    /// and a little for each element.
    pub fn generator(self, size: Size, seed: u64, time: Option<Duration>) -> Result<Generator<'a>, Stop> {
        let maker = Maker::new(self.problem, size, seed, self.samples, time);
        let mut generator =
            Generator { cases: 0, maker, first: None, latest: None, queries_made: 0, has_repeats: false };
        generator.count_cases()?;
        Ok(generator)
    }
}

/// Its cases are valid. About half of them lose, and there are traps among them.
pub struct Generator<'a> {
    /// How many cases the input has.
    pub cases: u64,
    maker: Maker<'a>,
    /// The first case, from which the number of cases was judged.
    first: Option<Vec<Case>>,
    /// It comes again if the budget is too small for a new one.
    latest: Option<Query>,
    queries_made: u64,
    has_repeats: bool,
}

impl Generator<'_> {
    /// Makes the first case, and has as many cases as there is room for if all are like it.
    fn count_cases(&mut self) -> Result<(), Stop> {
        let size = self.maker.size;
        let schema = &self.maker.gate.schema;
        let (fewest, most) = schema.cases();
        let wanted = most.min(size.cases).min(schema.room_for_least_cases()).max(fewest);
        self.maker.gate.cases = if matches!(size.aim, Aim::Nothing | Aim::Cases) { wanted } else { fewest }.max(1);

        let first = self.case(true)?;
        let schema = &self.maker.gate.schema;
        let room = (size.budget / schema.bulk_of(&first).max(1)).min(schema.room_for(&first));
        self.cases = wanted.min(room.max(1)).max(fewest);
        self.maker.gate.cases = self.cases.max(1);
        self.first = Some(first);
        Ok(())
    }

    fn case(&mut self, is_first: bool) -> Result<Vec<Case>, Stop> {
        let Query { case, queries } = self.query(true, is_first)?;
        let mut case = vec![case];
        for _ in 1..queries {
            case.push(self.query(false, false)?.case);
        }
        self.queries_made += queries;
        Ok(case)
    }

    fn query(&mut self, starts_case: bool, is_first: bool) -> Result<Query, Stop> {
        match (self.maker.make(self.latest.as_ref().filter(|_| !starts_case), is_first), &self.latest) {
            (Ok(query), _) => Ok(self.latest.insert(query).clone()),
            (Err(Stop { reason: Reason::Time | Reason::Steps, .. }), Some(latest)) => {
                self.has_repeats = true;
                Ok(latest.clone())
            }
            (Err(stop), _) => Err(stop),
        }
    }

    /// One case, as the list of its queries. It may be called more than `cases` times.
    pub fn next(&mut self) -> Result<Vec<Case>, Stop> {
        self.first.take().map_or_else(|| self.case(false), Ok)
    }

    /// The cases of the input, less those that there is no time for and that the bounds do not demand.
    pub fn cases_in_time(&mut self) -> Result<Vec<Vec<Case>>, Stop> {
        let fewest = self.maker.gate.schema.cases().0.max(1);
        let mut cases = Vec::new();
        for made in 0..self.cases {
            if made >= fewest && self.maker.is_out_of_time() {
                break;
            }
            cases.push(self.next()?);
        }
        Ok(cases)
    }

    /// Writes the whole input, keeping one case at a time.
    pub fn write(&mut self, sink: &mut dyn Write) -> Result<(), SolveError> {
        let schema = &self.maker.gate.schema;
        let mut writer = Writer::new(schema.layout, schema.framing, self.cases, sink);
        for _ in 0..self.cases {
            writer.case(&self.next()?)?;
        }
        Ok(writer.finish()?)
    }

    /// The queries so far, where a case without a group counts as one.
    pub fn queries_made(&self) -> u64 {
        self.queries_made
    }

    /// How the cases so far fall short of the bounds, if they do.
    pub fn shortfall(&self) -> Option<String> {
        let is_kept_small = self.maker.is_kept_small && self.maker.size.aim != Aim::Nothing;
        Some(match &self.maker.refusal {
            _ if self.has_repeats => "some cases are repeats, as new ones took too long to draw or to answer".into(),
            Some(Stop { reason: Reason::Steps, .. }) => {
                "cases within the bounds that the solver takes long over were left out".into()
            }
            Some(refusal) => format!("cases within the bounds that the solver refuses were left out: {refusal}"),
            None if is_kept_small => {
                "some cases are much shorter than the bounds allow, as valid() let no longer ones through".into()
            }
            None => return None,
        })
    }
}
