//! The solve loop: framing, tags, cases and their queries.

use super::layout::{LIST_LIMIT, Layout, Repeat};
use super::mistake::describe;
use super::output::Output;
use super::read::{Read, Reader, Step};
use super::seat::Seat;
use super::tags::Tags;
use super::{Ask, Framing, Method, Problem, quote};
use crate::scan::{Scanner, Token};
use std::io::{self, Write};

/// What a read from the input may have to wait for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Feed {
    File,
    Pipe,
    Terminal,
}

pub struct Source<'a> {
    pub name: &'a str,
    pub input: &'a mut dyn io::Read,
    pub feed: Feed,
}

#[derive(Default)]
pub struct Solved {
    /// The first case in which formula and table differ.
    pub disagreement: Option<String>,
    pub warning: Option<String>,
}

pub enum SolveError {
    Input(String),
    Output(io::Error),
}

impl From<io::Error> for SolveError {
    fn from(error: io::Error) -> SolveError {
        SolveError::Output(error)
    }
}

struct Session<'a> {
    problem: &'a Problem,
    reader: Reader<'a>,
    solved: Solved,
    /// The last answer of each solver.
    texts: [String; 2],
}

impl Problem {
    /// Answers every case. All answers before an error are written.
    pub fn solve(&self, Source { name, input, feed }: Source, sink: &mut dyn Write) -> Step<Solved> {
        let (scanner, output) = (Scanner::new(input), Output::new(sink, &self.wording));
        let reader =
            Reader { scanner, output, name, feed, case: 0, query: 0, is_by_table: self.method != Method::Auto };
        let mut session = Session { problem: self, reader, solved: Solved::default(), texts: Default::default() };
        let outcome = match &self.layout {
            Some(layout) => session.untagged(layout),
            None => session.tagged(),
        };
        session.reader.output.close();
        session.reader.output.flush()?;
        outcome.map(|()| session.solved)
    }
}

impl Session<'_> {
    fn untagged(&mut self, layout: &Layout) -> Step<()> {
        let framing = self.problem.framing.unwrap_or(Framing::Eof);
        let mut seat = Seat::new(self.problem, layout).map_err(SolveError::Input)?;
        let (count, mut winners) = (self.count(framing)?, [false; 1024]);
        while self.is_case_next(framing, count)? {
            let room = self.room(count, &mut winners);
            let (cases, numbers) = seat.winners(self.reader.scanner.run(), room);
            self.reader.scanner.skip(numbers);
            if !self.report(&room[..cases])? {
                self.reader.scanner.mark();
                self.reader.case += 1;
                if !self.case(layout, &mut seat, framing == Framing::Zeros)? {
                    break;
                }
            }
        }
        self.check_leftovers()
    }

    fn tagged(&mut self) -> Step<()> {
        let starts_with_number = self.reader.has_more()? && self.reader.scanner.is_digit_next();
        let framing = self.problem.framing.unwrap_or(if starts_with_number { Framing::Count } else { Framing::Eof });
        let (count, mut tags, mut winners) = (self.count(framing)?, Tags::new(), [false; 1024]);
        while self.is_case_next(framing, count)? {
            let room = self.room(count, &mut winners);
            let cases = tags.winners(&mut self.reader.scanner, room);
            if self.report(&room[..cases])? {
                continue;
            }
            self.reader.scanner.mark();
            self.reader.case += 1;
            let key = self.reader.scanner.word().map(|word| word.0);
            let token = self.reader.token()?;
            if (framing, token) == (Framing::Zeros, Token::Number(0)) {
                break;
            }
            let found = tags.find(self.problem, key, token, self.reader.scanner.text());
            let (layout, seat) = found.map_err(|reason| self.reader.refuse_token(&reason))?;
            self.case(layout, seat, false)?;
        }
        self.check_leftovers()
    }

    /// As much of `winners` as there may be cases left.
    fn room<'w>(&self, count: Option<u64>, winners: &'w mut [bool]) -> &'w mut [bool] {
        let room = count.map_or(u64::MAX, |count| count - self.reader.case).min(winners.len() as u64);
        &mut winners[..room as usize]
    }

    fn count(&mut self, framing: Framing) -> Step<Option<u64>> {
        match framing {
            Framing::Eof | Framing::Zeros => Ok(None),
            Framing::One => Ok(Some(1)),
            Framing::Count => match self.reader.token()? {
                Token::Number(count) => Ok(Some(count)),
                Token::End => Err(self.reader.refuse_token("expected the number of cases, but the input ended")),
                Token::Text => {
                    let found = describe(self.reader.scanner.text());
                    Err(self.reader.refuse_token(&format!("expected the number of cases, but found {found}")))
                }
            },
        }
    }

    #[inline]
    fn is_case_next(&mut self, framing: Framing, count: Option<u64>) -> Step<bool> {
        let done = self.reader.case;
        if count == Some(done) {
            return Ok(false);
        }
        if self.reader.has_more()? {
            return Ok(true);
        }
        if let Some(count) = count {
            self.reader.case += 1;
            let expected =
                if framing == Framing::One { "a case".into() } else { format!("{count} cases, as the count says") };
            return Err(self.reader.refuse_token(&format!("expected {expected}, but the input ended after {done}")));
        }
        if framing == Framing::Zeros {
            self.warn("the input ends without its closing zeros");
        }
        Ok(false)
    }

    fn warn(&mut self, message: &str) {
        self.solved.warning = Some(format!("{}: warning: {message}", self.reader.locate(self.reader.scanner.place())));
    }

    fn check_leftovers(&mut self) -> Step<()> {
        if self.reader.feed != Feed::Terminal || self.reader.scanner.is_ready() {
            match self.reader.token() {
                Ok(Token::End) => {}
                Ok(_) => self.warn(&format!(
                    "input is left over after the last case, from {}",
                    quote(self.reader.scanner.text())
                )),
                Err(SolveError::Input(_)) => self.warn("input is left over after the last case"),
                Err(error) => return Err(error),
            }
        }
        Ok(())
    }

    /// Prints what a batch loop answered; false if that is nothing.
    fn report(&mut self, winners: &[bool]) -> Step<bool> {
        self.reader.output.winners(self.reader.case + 1, winners)?;
        self.reader.case += winners.len() as u64;
        Ok(!winners.is_empty())
    }

    /// False if it was the closing zeros.
    fn case(&mut self, layout: &Layout, seat: &mut Seat, zeros_end: bool) -> Step<bool> {
        let head = self.reader.items(layout, seat, layout.head(), zeros_end)?;
        match (head, layout.group) {
            (Read::Zeros, _) => return Ok(false),
            (read, None) => self.answer(layout, seat, read)?,
            (_, Some((_, repeat))) => self.queries(layout, seat, repeat)?,
        }
        self.reader.output.close();
        Ok(true)
    }

    fn queries(&mut self, layout: &Layout, seat: &mut Seat, repeat: Repeat) -> Step<()> {
        if !layout.reads_rule(layout.query()) {
            seat.set_rule().map_err(|reason| self.reader.refuse_case(reason))?;
        }
        let count = match repeat {
            Repeat::Times(length) => length.get(&seat.numbers).unwrap_or(0),
            Repeat::Piles(first, last) => {
                last.get(&seat.numbers).and_then(|last| last.checked_sub(first)).map_or(0, |gap| gap.saturating_add(1))
            }
            Repeat::Zeros => LIST_LIMIT,
        };
        if count > LIST_LIMIT {
            return Err(self.reader.refuse_case(format!("it has {count} queries, and the limit is {LIST_LIMIT}")));
        }
        if self.problem.wording.join {
            self.reader.output.open(self.reader.case);
        }
        while self.reader.query < count || repeat == Repeat::Zeros {
            self.reader.query += 1;
            let read = if let Repeat::Piles(first, _) = repeat {
                seat.position.clear();
                seat.position.numbers.push(first + (self.reader.query - 1));
                Read::Stored
            } else {
                if self.reader.has_more()? {
                    self.reader.scanner.mark();
                } else if repeat == Repeat::Zeros {
                    self.warn("the queries end without their closing zeros");
                    break;
                }
                self.reader.items(layout, seat, layout.query(), repeat == Repeat::Zeros)?
            };
            match read {
                Read::Zeros => break,
                read => self.answer(layout, seat, read)?,
            }
        }
        self.reader.query = 0;
        Ok(())
    }

    fn answer(&mut self, layout: &Layout, seat: &mut Seat, read: Read) -> Step<()> {
        let (Problem { wording, framing, explain, .. }, reader) = (self.problem, &mut self.reader);
        let number = if *framing == Some(Framing::One) { reader.query.max(1) } else { reader.case };
        if let Read::Streamed(tally) = read {
            return Ok(match seat.ask {
                Ask::Winner => {
                    reader.output.answer(number, wording.word(seat.solvers[0].streaming().unwrap().verdict(&tally)))
                }
                _ => reader.output.answer(number, &tally.xor.to_string()),
            }?);
        }
        let (ask, texts) = (seat.ask, &mut self.texts[..seat.solvers.len()]);
        for (solver, text) in texts.iter_mut().enumerate() {
            text.clear();
            let answered = seat.question(layout, solver).and_then(|mut question| question.answer(ask, wording, text));
            answered.map_err(|reason| reader.refuse_case(reason))?;
        }
        texts.iter().try_for_each(|text| reader.output.answer(number, text))?;
        if matches!(texts, [formula, table] if formula != table) && self.solved.disagreement.is_none() {
            let place = reader.locate(reader.scanner.marked());
            self.solved.disagreement = Some(format!("{place}: case {}: the formula and the table differ", reader.case));
        }
        if *explain {
            let lines = seat.question(layout, 0).and_then(|mut question| question.explain());
            lines.map_err(|reason| reader.refuse_case(reason))?.iter().for_each(|line| reader.output.remark(line));
        }
        Ok(())
    }
}
