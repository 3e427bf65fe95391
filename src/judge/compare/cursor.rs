//! A place in a stream that knows its line and can quote what surrounds it, in constant memory.

use crate::judge::printable::rest_of_character;
use std::io::{self, Read};

const BLOCK: u64 = 64 << 10;
/// How many bytes an excerpt shows on each side of the place, give or take a character.
const CONTEXT: usize = 30;
/// The bytes kept on each side: enough for the context, the rest of a character, and a look at what is next.
const MARGIN: usize = CONTEXT + 4;
/// A longer token is never taken for a number.
const LONGEST_NUMBER: usize = 2000;

/// What an excerpt shows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Unit {
    Token,
    Line,
    LineWithItsEnd,
}

/// A line and a token on it, both counted from 1. Token 0 is before the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub line: u64,
    pub token: u64,
}

impl Position {
    /// The position after all of `bytes` but the first, which is the byte that came before them.
    fn after(mut self, mut bytes: &[u8]) -> Position {
        // Sums of `u8` compile to vector code.
        let count = |chunk: &[u8]| u64::from(chunk.iter().map(|&byte| u8::from(byte == b'\n')).sum::<u8>());
        let lines: u64 = bytes[1..].chunks(128).map(count).sum();
        if lines > 0 {
            bytes = &bytes[bytes.iter().rposition(|&byte| byte == b'\n').unwrap_or(0)..];
            self = Position { line: self.line + lines, token: 0 };
        }
        let starts_token = |(&previous, &byte): (&u8, &u8)| u32::from(is_blank(previous) & !is_blank(byte));
        let tokens: u32 = bytes.iter().zip(&bytes[1..]).map(starts_token).sum();
        Position { token: self.token + u64::from(tokens), ..self }
    }
}

/// A space, or one of the five controls from tab to CR. It has no branch, so that loops over it become vector code.
pub fn is_blank(byte: u8) -> bool {
    (byte == b' ') | (byte.wrapping_sub(b'\t') < 5)
}

pub struct Cursor<R> {
    input: R,
    /// Starts with one byte that is already counted in `start`; at first, a line end that is not in the stream.
    bytes: Vec<u8>,
    start: Position,
    at: usize,
}

impl<R: Read> Cursor<R> {
    pub fn new(input: R) -> Cursor<R> {
        Cursor { input, bytes: vec![b'\n'], start: Position { line: 1, token: 0 }, at: 1 }
    }

    #[cold]
    fn refill(&mut self) -> io::Result<()> {
        let spent = self.at.saturating_sub(MARGIN + 1);
        self.start = self.start.after(&self.bytes[..=spent]);
        self.bytes.drain(..spent);
        self.at -= spent;
        self.input.by_ref().take(BLOCK).read_to_end(&mut self.bytes).map(drop)
    }

    /// Some of the bytes from here on; none only at the end.
    #[inline]
    pub fn ahead(&mut self) -> io::Result<&[u8]> {
        if self.at == self.bytes.len() {
            self.refill()?;
        }
        Ok(&self.bytes[self.at..])
    }

    #[inline]
    pub fn peek(&mut self) -> io::Result<Option<u8>> {
        Ok(self.ahead()?.first().copied())
    }

    /// The token that starts here. It is empty if none does, or if it is too long for a number.
    pub fn short_token(&mut self) -> io::Result<&[u8]> {
        if !is_blank(self.previous()) {
            return Ok(&[]);
        }
        if self.bytes.len() <= self.at + LONGEST_NUMBER {
            self.refill()?;
        }
        let ahead = &self.bytes[self.at..];
        let length = ahead.iter().take(LONGEST_NUMBER + 1).take_while(|&&byte| !is_blank(byte)).count();
        Ok(if length > LONGEST_NUMBER { &[] } else { &ahead[..length] })
    }

    pub fn previous(&self) -> u8 {
        self.bytes[self.at - 1]
    }

    pub fn advance(&mut self, count: usize) {
        self.at += count;
    }

    /// Passes over the bytes that are `skipped`, and peeks at the next.
    #[inline]
    pub fn skip(&mut self, skipped: impl Fn(u8) -> bool) -> io::Result<Option<u8>> {
        while self.peek()?.is_some_and(&skipped) {
            self.at += 1;
        }
        self.peek()
    }

    /// The line of the next byte, and the token that it is in or that came last.
    pub fn position(&mut self) -> io::Result<Position> {
        let starts_token = self.peek()?.is_some_and(|byte| !is_blank(byte));
        Ok(self.start.after(&self.bytes[..self.at + usize::from(starts_token)]))
    }

    /// The token or line around here, cut between characters and marked with `...` where it is long. `None` at the
    /// end of the stream, if there is no such text.
    pub fn excerpt(&mut self, unit: Unit) -> io::Result<Option<Vec<u8>>> {
        self.refill()?;
        let is_edge = |&byte: &u8| if unit == Unit::Token { is_blank(byte) } else { byte == b'\n' };
        let (before, after) = self.bytes.split_at(self.at);
        let start = before.iter().rposition(is_edge).map_or(0, |edge| edge + 1);
        let length_after = match after.iter().position(is_edge) {
            Some(edge) if unit == Unit::LineWithItsEnd => edge + 1,
            Some(edge) => edge,
            None => after.len(),
        };
        let whole = &self.bytes[start..self.at + length_after];
        if whole.is_empty() && after.is_empty() {
            return Ok(None);
        }
        Ok(Some(shorten(whole, self.at - start)))
    }
}

/// The part of `text` within [`CONTEXT`] of `place`, with `...` for each end that was cut.
fn shorten(text: &[u8], place: usize) -> Vec<u8> {
    let between_characters = |at: usize| if at == 0 { 0 } else { at + rest_of_character(&text[at..]) };
    let from = between_characters(place.saturating_sub(CONTEXT));
    let to = between_characters((place + CONTEXT).min(text.len()));
    let dots = |is_cut: bool| if is_cut { "...".as_bytes() } else { &[] };
    [dots(from > 0), &text[from..to], dots(to < text.len())].concat()
}
