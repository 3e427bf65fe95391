//! The latest read, cleaned, and the way from an offset in it to a line and a column.

use super::tokens::{boundary, token_before};
use super::{Decoder, clean::Cleaner, kernel::Kernel};
use std::cell::Cell;
use std::io::{self, Read};
use std::ops::Range;

/// The longest token among numbers, and among words.
pub const TOKEN_LIMIT: usize = 16_000;
pub const WORD_LIMIT: usize = 1_000_000;
/// Room for kernels to read before the first token, and after the last.
const MARGIN: usize = 192;
/// Some processors copy several times as slowly unless a read's offset and its buffer are both multiples of this.
pub const CACHE_LINE: usize = 64;
/// Small enough to stay in cache, which makes reading faster than mapping the file.
const READ: usize = 128 << 10;

/// A read of this size repays asking the processor for its vector instructions.
const LARGE: usize = 4 << 10;
/// A place this near after the last one is found by walking there.
const NEAR: usize = 1024;

/// A line and a column, both from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub line: u64,
    pub column: u64,
}

pub struct Window<'a> {
    input: Decoder<&'a mut dyn Read>,
    /// `None` until a read is large enough to repay asking the processor what it can do.
    kernel: Option<Kernel>,
    cleaner: Cleaner,
    /// The byte before `start` is white space, and kernels have room to read past either end.
    pub bytes: Vec<u8>,
    longest_token: usize,
    /// Reads land here, at a cache line. The token that the last read cut in two is moved to just before.
    landing: usize,
    /// How much less than usual the next read takes, so that the one after it starts at a cache line of the file.
    read_shortfall: usize,
    /// `start..whole` holds whole tokens, `whole..clean` the start of one, `clean..end` the start of a character.
    pub start: usize,
    whole: usize,
    clean: usize,
    end: usize,
    /// The place of `start`, and how many lines end between it and `whole`.
    origin: Place,
    lines: u64,
    /// The offset whose place was last asked for, and that place.
    last_asked: Cell<Option<(usize, Place)>>,
    ended: bool,
    /// Whether neither decoding nor cleaning has changed the text.
    is_verbatim: bool,
    was_cleaned: bool,
}

impl<'a> Window<'a> {
    pub fn new(input: &'a mut dyn Read, kernel: Option<Kernel>, longest_token: usize, cleaner: Cleaner) -> Window<'a> {
        let before_reads = (longest_token + MARGIN).next_multiple_of(CACHE_LINE);
        let bytes = vec![0; before_reads + READ + MARGIN];
        let landing = before_reads + bytes.as_ptr().addr().wrapping_neg() % CACHE_LINE;
        Window {
            input: Decoder::new(input),
            kernel,
            cleaner,
            longest_token,
            bytes,
            landing,
            read_shortfall: 0,
            start: landing,
            whole: landing,
            clean: landing,
            end: landing,
            origin: Place { line: 1, column: 1 },
            lines: 0,
            last_asked: Cell::new(None),
            ended: false,
            is_verbatim: false,
            was_cleaned: false,
        }
    }

    pub fn check_length(&self, token: usize) -> io::Result<()> {
        if token > self.longest_token {
            let limit = self.longest_token;
            return Err(io::Error::other(format!("a token is longer than the limit of {limit} characters")));
        }
        Ok(())
    }

    pub fn kernel(&self) -> Kernel {
        self.kernel.unwrap_or(Kernel::PORTABLE)
    }

    /// Drops the whole tokens and reads once; false at the end of input.
    pub fn refill(&mut self) -> io::Result<bool> {
        self.origin = self.place(self.whole);
        self.last_asked.set(None);
        if self.ended && self.start < self.whole {
            // The space that ends the last token is not in the input.
            self.origin.column = self.origin.column.max(2) - 1;
        }
        (self.start, self.lines) = (self.whole, 0);
        if self.ended {
            return Ok(false);
        }
        self.check_length(self.clean - self.whole)?;
        self.start = self.landing - (self.end - self.whole);
        self.bytes.copy_within(self.whole - 1..self.end, self.start - 1);
        (self.whole, self.clean, self.end) = (self.start, self.landing - (self.end - self.clean), self.landing);

        let length = READ - std::mem::take(&mut self.read_shortfall);
        self.end += self.input.read(&mut self.bytes[self.landing..][..length])?;
        if self.kernel.is_none() && self.end - self.landing >= LARGE {
            self.kernel = Some(Kernel::best());
        }
        if self.end == self.landing {
            self.ended = true;
            self.bytes[self.end] = b' ';
            self.end += 1;
        }
        let survey = self.kernel().survey(&self.bytes[self.clean - 1..self.end]);
        self.lines = survey.lines;
        let needs_cleaning = survey.is_dirty || self.cleaner.in_comment;
        // The token that the last read cut in two may have been cleaned then.
        self.is_verbatim = !needs_cleaning && !self.was_cleaned && !self.ended && self.input.passes_bytes_through();
        self.was_cleaned = needs_cleaning;
        (self.clean, self.end) = if needs_cleaning {
            self.cleaner.clean(&mut self.bytes[..self.end], self.clean)
        } else {
            (self.end, self.end)
        };
        self.whole = self.clean - self.token(self.clean).len();
        Ok(true)
    }

    /// The first cut between tokens from `offset` on, at most the end of the whole ones.
    pub fn boundary(&self, offset: usize) -> usize {
        boundary(&self.bytes, offset, self.whole)
    }

    /// The token that ends at `end`.
    #[inline]
    pub fn token(&self, end: usize) -> &[u8] {
        token_before(&self.bytes, end)
    }

    /// How many bytes of the input have been read from this offset on, if they stand here as they do there.
    pub fn bytes_read_from(&self, offset: usize) -> Option<u64> {
        self.is_verbatim.then_some((self.end - offset) as u64)
    }

    /// Forgets what was read. The input now goes on from a token or a space, at this offset and place.
    pub fn restart(&mut self, offset: u64, place: Place) {
        self.read_shortfall = offset as usize % CACHE_LINE;
        self.start = self.landing;
        self.whole = self.landing;
        self.clean = self.landing;
        self.end = self.landing;
        self.bytes[self.landing - 1] = b' ';
        self.origin = place;
        self.lines = 0;
        self.last_asked.set(None);
    }

    /// Where the token that ends at `end` starts. Cleaning leaves a byte for each character that can come before an
    /// error, so bytes count columns.
    pub fn place(&self, end: usize) -> Place {
        let offset = end - self.token(end).len();
        let place = match self.last_asked.get() {
            Some((near, place)) if (near..near + NEAR).contains(&offset) => self.walk(near..offset, place),
            _ => self.place_from_line_count(offset),
        };
        self.last_asked.set(Some((offset, place)));
        place
    }

    /// The place after these bytes, which start at `place`.
    fn walk(&self, bytes: Range<usize>, mut place: Place) -> Place {
        for offset in bytes {
            place = match self.bytes[offset] {
                b'\n' if self.bytes[offset - 1] == b'\r' => place,
                b'\n' | b'\r' => Place { line: place.line + 1, column: 1 },
                _ => Place { column: place.column + 1, ..place },
            };
        }
        place
    }

    fn place_from_line_count(&self, offset: usize) -> Place {
        let lines = self.lines - self.kernel().survey(&self.bytes[offset - 1..self.whole]).lines;
        let starts_at_line_feed = self.start < offset && self.bytes[self.start] == b'\n';
        let column = if lines > 0 || starts_at_line_feed {
            1 + self.kernel().last_line(&self.bytes[self.start - 1..offset]) as u64
        } else {
            self.origin.column + (offset - self.start) as u64
        };
        Place { line: self.origin.line + lines, column }
    }
}
