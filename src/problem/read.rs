//! Reads a case by its layout, and names the place and the cause of what does not fit.

use super::layout::{Item, LIST_LIMIT, Layout, Role};
use super::mistake::{describe, digits};
use super::output::Output;
use super::seat::Seat;
use super::solve::{Feed, SolveError};
use crate::games::{DIGITS, Huge, List, Tally};
use crate::scan::{Place, Scanner, Token};
use std::ops::Range;

/// A position of more numbers than this is answered as it goes by, where its game can do that.
const STREAMED: u64 = 256;

pub type Step<T> = Result<T, SolveError>;

pub struct Reader<'a> {
    pub scanner: Scanner<'a>,
    /// Written out before any read that may wait.
    pub output: Output<'a>,
    pub name: &'a str,
    pub feed: Feed,
    /// The case and the query that are being read, from 1; 0 for none.
    pub case: u64,
    pub query: u64,
    /// Whether huge piles are refused, as a table has none.
    pub is_by_table: bool,
}

/// What a run of items turned out to be.
pub enum Read {
    Zeros,
    Stored,
    Streamed(Tally),
}

impl Reader<'_> {
    pub fn locate(&self, Place { line, column }: Place) -> String {
        format!("{}:{line}:{column}", self.name)
    }

    pub fn error(&self, place: Place, message: &str) -> SolveError {
        let within = match (self.case, self.query) {
            (0, _) => String::new(),
            (case, 0) => format!("case {case}: "),
            (case, query) => format!("case {case}: query {query}: "),
        };
        SolveError::Input(format!("{}: {within}{message}", self.locate(place)))
    }

    /// An error about the last token.
    pub fn refuse_token(&self, message: &str) -> SolveError {
        self.error(self.scanner.place(), message)
    }

    /// An error about the case or query as a whole.
    pub fn refuse_case(&self, message: String) -> SolveError {
        self.error(self.scanner.marked(), &message)
    }

    /// Whether there is another token.
    #[inline]
    pub fn has_more(&mut self) -> Step<bool> {
        if self.scanner.is_ready() {
            return Ok(true);
        }
        if self.feed != Feed::File {
            self.output.flush()?;
        }
        self.scanner.wait().map_err(|error| self.refuse_token(&error.to_string()))
    }

    #[inline]
    pub fn token(&mut self) -> Step<Token> {
        if !self.has_more()? {
            return Ok(Token::End);
        }
        self.scanner.next().map_err(|error| self.refuse_token(&error.to_string()))
    }

    /// `expected` is followed by "came ..." or by "the input ended".
    pub fn unexpected(&self, expected: &str, token: Token) -> SolveError {
        match token {
            Token::End => self.refuse_case(format!("{expected} the input ended")),
            _ => self.refuse_token(&format!("{expected} came {}", describe(self.scanner.text()))),
        }
    }

    /// With `zeros_end`, it stops after a fixed-length start that is all 0.
    pub fn items(&mut self, layout: &Layout, seat: &mut Seat, items: Range<usize>, zeros_end: bool) -> Step<Read> {
        seat.position.clear();
        if layout.reads_rule(items.clone()) {
            seat.is_ruled = false;
            seat.rule.list.clone_from(&layout.rule.list);
            seat.rule.named.clone_from(&layout.rule.named);
        }
        let (start_end, mut is_zero) = (layout.fixed_end(items.clone()), zeros_end);
        for at in items {
            let item = &layout.items[at];
            let length = item.length.map(|length| length.get(&seat.numbers));
            match length {
                None => {
                    seat.numbers[at] = self.single(layout, seat, at)?;
                    is_zero &= seat.numbers[at] == 0 && seat.rule.named == layout.rule.named;
                }
                Some(None) => {
                    let count = layout.counter(at).unwrap_or(at);
                    let (name, number) = (&layout.items[count].name, seat.numbers[count]);
                    return Err(self.refuse_case(format!("{name} is {number}, too few to have {}", item.name)));
                }
                Some(Some(length))
                    if seat.streams
                        && at + 1 == layout.items.len()
                        && length > STREAMED
                        && !(is_zero && at < start_end) =>
                {
                    return self.stream(layout, seat, length).map(Read::Streamed);
                }
                Some(Some(length)) => is_zero &= self.list(layout, seat, item, length)? == 0,
            }
            if is_zero && at + 1 == start_end {
                return Ok(Read::Zeros);
            }
        }
        if layout.is_swapped() && seat.position.numbers.len() == 2 {
            seat.position.numbers.reverse();
            seat.position.huge.reverse();
            seat.position.huge.iter_mut().for_each(|huge| huge.0 = 1 - huge.0);
        }
        Ok(Read::Stored)
    }

    fn single(&mut self, layout: &Layout, seat: &mut Seat, at: usize) -> Step<u64> {
        let (item, token) = (&layout.items[at], self.token()?);
        let expected = || format!("expected {} for {}, but", item.name, layout.game.name());
        let number = match (item.role, token) {
            (Role::Code, Token::Number(_) | Token::Text) => {
                let read = seat.rule.read(List::Code, &String::from_utf8_lossy(self.scanner.text()));
                read.map_err(|kind| {
                    self.refuse_token(&format!("expected {kind}, but found {}", super::quote(self.scanner.text())))
                })?;
                u64::from(token != Token::Number(0))
            }
            (_, Token::Number(number)) => number,
            (Role::Position, Token::Text) if self.huge_pile(layout, seat)? => u64::MAX,
            // A named set stands for both the count and the members.
            (Role::Other, Token::Text)
                if layout.items.get(at + 1).is_some_and(|next| next.role == Role::Set) && self.named_set(seat) =>
            {
                0
            }
            (_, Token::End) => return Err(self.unexpected(&expected(), token)),
            _ => return Err(self.refuse_token(&format!("{} found {}", expected(), describe(self.scanner.text())))),
        };
        match item.role {
            Role::Setting(index) => seat.rule.numbers[index] = number,
            Role::Position => seat.position.numbers.push(number),
            _ => {}
        }
        Ok(number)
    }

    /// Notes the last token as the position's next pile, if it is a huge one that the game takes.
    fn huge_pile(&self, layout: &Layout, seat: &mut Seat) -> Step<bool> {
        let digits = digits(self.scanner.text()).filter(|digits| digits.len() <= DIGITS);
        let Some(digits) = digits.filter(|_| !matches!(layout.game.huge, Huge::Refused)) else { return Ok(false) };
        if self.is_by_table {
            return Err(self.refuse_token("a pile of 2^64 or more is out of reach of a table"));
        }
        seat.position.huge.push((seat.position.numbers.len(), digits.into()));
        Ok(true)
    }

    /// Adds the last token to the set, if it names one. Without a name, `1,000` would pass for two members.
    fn named_set(&self, seat: &mut Seat) -> bool {
        let text = String::from_utf8_lossy(self.scanner.text());
        text.contains(char::is_alphabetic) && seat.rule.read(List::Set, &text).is_ok()
    }

    /// The number at `done` in a list of `length` elements; `None` for a named set.
    fn element(&mut self, layout: &Layout, seat: &mut Seat, item: &Item, length: u64, done: u64) -> Step<Option<u64>> {
        match (item.role, self.token()?) {
            (_, Token::Number(number)) => Ok(Some(number)),
            (Role::Position, Token::Text) if self.huge_pile(layout, seat)? => Ok(Some(u64::MAX)),
            (Role::Set, Token::Text) if self.named_set(seat) => Ok(None),
            (_, token) => {
                let noun = if item.role == Role::Set { "members in its set" } else { &item.name };
                let (game, done) = (layout.game.name(), done / item.width as u64);
                Err(self.unexpected(&format!("{game} has {length} {noun}, but after {done} of them"), token))
            }
        }
    }

    /// Returns the or of the list's numbers.
    fn list(&mut self, layout: &Layout, seat: &mut Seat, item: &Item, length: u64) -> Step<u64> {
        if item.role == Role::Successors {
            return self.successors(seat, length).map(|()| 1);
        }
        let (wanted, mut done, mut bits) = (length.saturating_mul(item.width as u64), 0, 0);
        while done < wanted {
            let one;
            let ready = (wanted - done).min(self.scanner.run().len() as u64) as usize;
            let numbers = if ready > 0 {
                &self.scanner.run()[..ready]
            } else {
                one = self.element(layout, seat, item, length, done)?;
                one.as_slice()
            };
            bits = numbers.iter().fold(bits, |bits, number| bits | number);
            match item.role {
                Role::Position => self.store(&mut seat.position.numbers, numbers)?,
                Role::Other => {}
                _ => self.store(&mut seat.rule.list, numbers)?,
            }
            self.scanner.skip(ready);
            done += ready.max(1) as u64;
        }
        Ok(bits)
    }

    fn store(&self, list: &mut Vec<u64>, numbers: &[u64]) -> Step<()> {
        if (list.len() + numbers.len()) as u64 > LIST_LIMIT {
            return Err(self
                .refuse_case(format!("this answer keeps its list in memory, and the limit is {LIST_LIMIT} numbers")));
        }
        list.try_reserve(numbers.len()).map_err(|_| self.refuse_case("out of memory".into()))?;
        list.extend_from_slice(numbers);
        Ok(())
    }

    fn successors(&mut self, seat: &mut Seat, vertices: u64) -> Step<()> {
        for from in 0..vertices {
            let degree = match self.token()? {
                Token::Number(degree) => degree,
                token => {
                    return Err(
                        self.unexpected(&format!("dag has {vertices} vertices, but after {from} of them"), token)
                    );
                }
            };
            for done in 0..degree {
                match self.token()? {
                    Token::Number(to) => self.store(&mut seat.rule.list, &[from, to])?,
                    token => {
                        return Err(self.unexpected(
                            &format!("vertex {from} has {degree} successors, but after {done} of them"),
                            token,
                        ));
                    }
                }
            }
        }
        Ok(())
    }

    /// Tallies the layout's last list, straight from the scanner where it can and by way of the position where not.
    fn stream(&mut self, layout: &Layout, seat: &mut Seat, length: u64) -> Step<Tally> {
        let (item, mut tally) = (&layout.items[layout.items.len() - 1], Tally::default());
        seat.set_rule().map_err(|reason| self.refuse_case(reason))?;
        let (wanted, mut done) = (length.saturating_mul(item.width as u64), 0);
        while done < wanted {
            let ready = (wanted - done).min(self.scanner.run().len() as u64) as usize & !1;
            let tallied = if ready > 0 {
                done += ready as u64;
                seat.solvers[0].streaming().unwrap().add(&mut tally, &self.scanner.run()[..ready])
            } else {
                seat.position.clear();
                for _ in 0..(wanted - done).min(2) {
                    let number = self.element(layout, seat, item, length, done)?;
                    seat.position.numbers.extend(number);
                    done += 1;
                }
                let solver = &mut *seat.solvers[0];
                seat.position
                    .stand_in(solver)
                    .and_then(|()| solver.streaming().unwrap().add(&mut tally, &seat.position.numbers))
            };
            tallied.map_err(|reason| self.refuse_case(reason))?;
            self.scanner.skip(ready);
        }
        Ok(tally)
    }
}
