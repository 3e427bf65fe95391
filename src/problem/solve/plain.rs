//! The fast path for plain cases: only numbers, at fixed offsets, and only the winner is asked.
//!
//! Whatever it cannot answer it leaves to the ordinary reader, which alone reports errors.

use super::built_in::BuiltIn;
use crate::games::Tally;
use crate::problem::read::{Output, Piece, Reader, Step};
use crate::scan::{Preparation, Taken, Tokens};
use std::io;

/// The most cases that are answered in one go.
pub const BATCH: usize = 1024;
/// A case that goes on in later tokens is kept if its list has at most so many numbers, and else is streamed.
const LONGEST_KEPT: u64 = 4096;

/// One game, or all that tags name.
pub trait PlainCases<'a>: Send {
    /// What the thread that converted a batch of tokens has worked out about it.
    type Prepared: Preparation;

    /// Answers whole cases from the start of `tokens`. Returns how many cases and tokens that was.
    fn winners(&mut self, tokens: Tokens, prepared: Option<&Self::Prepared>, winners: &mut [bool]) -> (usize, usize);

    /// Makes the case at the start of `tokens` the current one, and says how many tokens go before its numbers.
    fn begin(&mut self, tokens: Tokens) -> Option<usize>;

    /// The game of the current case.
    fn game(&mut self) -> &mut BuiltIn<'a>;
}

/// Answers up to `most` plain cases that come next, and says how many that was.
pub fn answer<'a>(cases: &mut impl PlainCases<'a>, reader: &mut Reader, most: u64) -> Step<u64> {
    let mut run =
        PlainRun { cases, output: &mut reader.output, done: reader.case, left: most, open: None, failure: None };
    let scanned = reader.scanner.go_on_threads(|tokens, prepared| run.take(tokens, prepared));
    if matches!(scanned, Ok(false)) {
        let used = run.whole_cases(reader.scanner.tokens(), None);
        reader.scanner.skip_tokens(used);
    }
    let PlainRun { done, left, failure, .. } = run;
    reader.case = done;
    failure.map_or(Ok(()), Err)?;
    // The scanner was reading on, into the next case or what is left over after the last.
    if let Err(error) = scanned
        && left > 0
    {
        reader.begin_case();
        return Err(reader.refuse_token(&error.to_string()));
    }
    Ok(most - left)
}

struct PlainRun<'r, 'o, C> {
    cases: &'r mut C,
    output: &'r mut Output<'o>,
    /// The cases that have been answered, and the most that may still come.
    done: u64,
    left: u64,
    open: Option<OpenCase>,
    /// Why the output cannot be written.
    failure: Option<io::Error>,
}

/// A case that began in earlier tokens.
#[derive(Default)]
struct OpenCase {
    /// Its numbers, or if it streams only those before its list.
    kept: Vec<u64>,
    tally: Tally,
    streamed: u64,
}

enum CaseEnd {
    Unfinished,
    Finished { wins: bool, used: usize },
}

impl<'a, C: PlainCases<'a>> PlainRun<'_, '_, C> {
    /// Returns how many tokens they had.
    fn whole_cases(&mut self, tokens: Tokens, prepared: Option<&C::Prepared>) -> usize {
        let mut winners = [false; BATCH];
        let mut used = 0;
        loop {
            let room = &mut winners[..self.left.min(BATCH as u64) as usize];
            let (cases, length) = self.cases.winners(tokens.after(used), prepared, room);
            self.print(&winners[..cases]);
            used += length;
            if cases < BATCH {
                return used;
            }
        }
    }

    fn print(&mut self, winners: &[bool]) {
        if self.failure.is_none() {
            self.failure = self.output.winners(self.done + 1, winners).err();
        }
        self.done += winners.len() as u64;
        self.left -= winners.len() as u64;
    }

    /// Takes the next tokens of a file, in which a case may end and another begin.
    fn take(&mut self, tokens: Tokens, prepared: &C::Prepared) -> Taken {
        let mut used = 0;
        if let Some(open) = &mut self.open {
            match open.go_on(self.cases.game(), tokens) {
                None => return Taken { finished: None, wants_more: false },
                Some(CaseEnd::Unfinished) => return Taken { finished: None, wants_more: true },
                Some(CaseEnd::Finished { wins, used: length }) => {
                    self.print(&[wins]);
                    self.open = None;
                    used = length;
                }
            }
        }
        used += self.whole_cases(tokens.after(used), Some(prepared));
        let rest = tokens.after(used);
        let wants_more = self.left > 0 && self.failure.is_none() && (rest.numbers().is_empty() || self.begin(rest));
        Taken { finished: Some(used), wants_more }
    }

    /// False unless these tokens are the start of a plain case, and not all of it.
    fn begin(&mut self, tokens: Tokens) -> bool {
        let Some(skipped) = self.cases.begin(tokens) else { return false };
        let progress = self.open.insert(OpenCase::default()).go_on(self.cases.game(), tokens.after(skipped));
        matches!(progress, Some(CaseEnd::Unfinished))
    }
}

impl OpenCase {
    /// `None` if the case is not plain after all.
    fn go_on(&mut self, game: &mut BuiltIn, tokens: Tokens) -> Option<CaseEnd> {
        let stride = game.stride()?;
        let run = tokens.run();
        let mut rest = run;
        let unfinished = (run.len() == tokens.numbers().len()).then_some(CaseEnd::Unfinished);
        if !self.keep(stride.head, &mut rest) {
            return unfinished;
        }
        let listed = stride.count.map_or(0, |count| self.kept[count].saturating_mul(stride.length as u64));
        if listed <= LONGEST_KEPT {
            if !self.keep(stride.head + listed as usize, &mut rest) {
                return unfinished;
            }
            return Some(CaseEnd::Finished { wins: game.winner(&self.kept)?, used: run.len() - rest.len() });
        }
        if self.streamed == 0 {
            game.begin_stream(&self.kept)?;
        }
        let piece = &rest[..(listed - self.streamed).min(rest.len() as u64) as usize];
        game.tally(&mut self.tally, Piece::Numbers(piece)).ok()?;
        self.streamed += piece.len() as u64;
        if self.streamed < listed {
            return unfinished;
        }
        let wins = game.end_stream(&mut self.tally).ok()?;
        Some(CaseEnd::Finished { wins, used: run.len() - rest.len() + piece.len() })
    }

    /// Moves numbers here until `wanted` are kept; false if there are too few.
    fn keep(&mut self, wanted: usize, numbers: &mut &[u64]) -> bool {
        let (taken, rest) = numbers.split_at(wanted.saturating_sub(self.kept.len()).min(numbers.len()));
        self.kept.extend_from_slice(taken);
        *numbers = rest;
        self.kept.len() >= wanted
    }
}
