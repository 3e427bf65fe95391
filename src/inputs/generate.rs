//! Makes a whole input: as many cases as its size and the bounds have room for.

use super::make::Maker;
use super::schema::bulk;
use super::size::{Aim, Size};
use super::write::Writer;
use crate::problem::case::Case;
use crate::problem::{Problem, SolveError};
use std::io::Write;
use std::time::Instant;

/// Its cases are valid. About half of them lose, and there are traps among them.
pub struct Generator<'a> {
    /// How many cases the input has.
    pub cases: u64,
    maker: Maker<'a>,
    /// The first case, from which the number of cases was judged.
    first: Option<Vec<Case>>,
    queries_made: u64,
}

impl<'a> Generator<'a> {
    /// The same seed gives the same cases.
    pub fn new(problem: &'a Problem, size: Size, seed: u64) -> Result<Generator<'a>, String> {
        Generator::with_samples(problem, size, seed, &[])
    }

    /// The samples are where it starts from if random cases do not pass a rule file's `valid()`.
    pub fn with_samples(
        problem: &'a Problem,
        size: Size,
        seed: u64,
        samples: &[Case],
    ) -> Result<Generator<'a>, String> {
        let maker = Maker::new(problem, size, seed, samples);
        let mut generator = Generator { cases: 0, maker, first: None, queries_made: 0 };
        generator.count_cases()?;
        Ok(generator)
    }

    /// Makes the first case, and has as many cases as there is room for if all are like it.
    fn count_cases(&mut self) -> Result<(), String> {
        let size = self.maker.size;
        let schema = &self.maker.gate.schema;
        let total = schema.bounds.total;
        let (fewest, most) = schema.cases();
        let mut least = Vec::new();
        schema.complete(&mut least, |range| range.low);
        let shortest = schema.total_among(&least, schema.fewest_queries_among(&least)).clamp(1, u64::MAX.into()) as u64;
        let share_among = |cases: u64| if total == u64::MAX { total } else { total / cases.max(1) };
        let wanted = most.min(size.cases).min(total / shortest).max(fewest);
        self.maker.gate.share =
            share_among(if matches!(size.aim, Aim::Nothing | Aim::Cases) { wanted } else { fewest });

        let first = self.case(true)?;
        let schema = &self.maker.gate.schema;
        let in_later_queries: u64 = first[1..].iter().map(|query| bulk(query, schema.layout.query())).sum();
        let numbers = bulk(&first[0], schema.all_fields()) + in_later_queries;
        let room = (size.budget / numbers.max(1)).min(total / schema.total_of(&first).max(1));
        self.cases = wanted.min(room.max(1)).max(fewest);
        self.maker.gate.share = share_among(self.cases);
        self.first = Some(first);
        Ok(())
    }

    fn case(&mut self, is_first: bool) -> Result<Vec<Case>, String> {
        let mut latest = self.maker.make(None, is_first)?;
        let mut case = Vec::new();
        for _ in 1..latest.queries {
            let next = self.maker.make(Some(&latest), false)?;
            case.push(std::mem::replace(&mut latest, next).case);
        }
        self.queries_made += latest.queries;
        case.push(latest.case);
        Ok(case)
    }

    /// One case, as the list of its queries. It may be called more than `cases` times.
    pub fn next(&mut self) -> Result<Vec<Case>, String> {
        self.first.take().map_or_else(|| self.case(false), Ok)
    }

    /// The cases of the input, less those that there is no time for and that the bounds do not demand.
    pub fn cases_until(&mut self, deadline: Instant) -> Result<Vec<Vec<Case>>, String> {
        let fewest = self.maker.gate.schema.cases().0.max(1);
        let mut cases = Vec::new();
        for made in 0..self.cases {
            if made >= fewest && Instant::now() >= deadline {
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
            writer.case(&self.next().map_err(SolveError::Input)?)?;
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
        match &self.maker.refusal {
            Some(refusal) => Some(format!("cases within the bounds that the solver refuses were left out: {refusal}")),
            None => is_kept_small.then(|| {
                "some cases are much shorter than the bounds allow, as valid() let no longer ones through".into()
            }),
        }
    }
}
