//! Bytes to tokens: numbers by the batch, and any other token as its text. Knows no game.
//!
//! [`Decoder`] turns UTF-16 into UTF-8, `window` holds the latest read with comments and odd spaces blanked, and a
//! `kernel` converts it a few thousand tokens at a time. Lines and columns are worked out only when asked for. The plain
//! stretches of a large file can go through `chunks` instead, on several threads.

mod chunks;
mod clean;
mod decode;
mod kernel;
#[cfg(test)]
mod tests;
mod threads;
mod tokens;
mod turns;
mod window;

pub use chunks::{Preparation, Taken};
pub use clean::{CONTROL, Cleaner};
pub use decode::{Decoder, Text, has_byte_order_mark, is_utf16, read_text};
pub use tokens::{Key, Tokens};
pub use window::{Place, WORD_LIMIT};

use kernel::{Batch, Kernel};
use std::io::{self, Read};
use window::{TOKEN_LIMIT, Window};

/// What [`Scanner::next`] found. The text of either kind of token is in [`Scanner::text`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token {
    Number(u64),
    Text,
    End,
}

/// A remembered token, in the cheapest form that is still valid.
#[derive(Clone, Copy)]
enum Mark {
    Index(usize),
    Offset(usize),
    Place(Place),
}

/// Reads tokens in constant memory.
pub struct Scanner<'a> {
    window: Window<'a>,
    batch: Batch,
    /// The window offsets that the batch covers.
    base: usize,
    scanned: usize,
    /// The batch's next token, and the first from there on that is not a plain number.
    at: usize,
    run_end: usize,
    mark: Mark,
    /// How many batches have been converted.
    batches: u64,
    /// Set if the input is a large file, and there are cores to share it among.
    large_file: Option<threads::LargeFile<'a>>,
}

impl<'a> Scanner<'a> {
    pub fn new(input: &'a mut dyn Read) -> Scanner<'a> {
        Scanner::with_kernel(input, None)
    }

    fn with_kernel(input: &'a mut dyn Read, kernel: Option<Kernel>) -> Scanner<'a> {
        Scanner::over(Window::new(input, kernel, TOKEN_LIMIT, clean::Cleaner::default()))
    }

    /// For input with words, which may be long and may hold `#`.
    pub fn of_words(input: &'a mut dyn Read) -> Scanner<'a> {
        Scanner::over(Window::new(input, None, WORD_LIMIT, Cleaner { keeps_hashes: true, ..Cleaner::default() }))
    }

    /// For seeing what a judge's program would: no comments, and no space or digit but ASCII's.
    pub fn of_exact_text(input: &'a mut dyn Read) -> Scanner<'a> {
        let cleaner = Cleaner { keeps_hashes: true, keeps_wide: true, in_comment: false };
        Scanner::over(Window::new(input, None, WORD_LIMIT, cleaner))
    }

    fn over(window: Window<'a>) -> Scanner<'a> {
        let base = window.start;
        Scanner {
            window,
            batch: Batch::new(),
            base,
            scanned: base,
            at: 0,
            run_end: 0,
            mark: Mark::Index(0),
            batches: 0,
            large_file: None,
        }
    }

    /// The plain numbers that come next and are already converted. When there are none, call [`Scanner::next`].
    #[inline]
    pub fn run(&self) -> &[u64] {
        &self.batch.numbers[self.at..self.run_end]
    }

    /// Passes over the first `count` numbers of the run.
    #[inline]
    pub fn skip(&mut self, count: usize) {
        self.at += count;
    }

    /// The tokens that come next and are already converted.
    #[inline]
    pub fn tokens(&self) -> Tokens<'_> {
        Tokens { bytes: &self.window.bytes, base: self.base, batch: &self.batch, first: self.at }
    }

    /// Passes over the first `count` of them.
    pub fn skip_tokens(&mut self, count: usize) {
        self.at += count;
        self.run_end = self.batch.next_odd(self.at);
    }

    /// Whether [`Scanner::next`] has a token without reading, and so without waiting.
    #[inline]
    pub fn is_ready(&mut self) -> bool {
        while self.at == self.batch.len {
            if !self.convert_batch() {
                return false;
            }
        }
        true
    }

    /// Reads until there is a token; false at the end of input.
    pub fn wait(&mut self) -> io::Result<bool> {
        while !self.is_ready() {
            if let Mark::Offset(_) = self.mark {
                self.mark = Mark::Place(self.marked());
            }
            let more = self.window.refill();
            self.scanned = self.window.start;
            if !more? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Whether the token that is ready starts with a digit or a plus.
    pub fn is_digit_next(&self) -> bool {
        matches!(self.window.token(self.end_of(self.at))[0], b'0'..=b'9' | b'+')
    }

    #[inline]
    pub fn next(&mut self) -> io::Result<Token> {
        if self.at == self.batch.len && !self.wait()? {
            return Ok(Token::End);
        }
        self.at += 1;
        if self.at <= self.run_end {
            return Ok(Token::Number(self.batch.numbers[self.at - 1]));
        }
        self.run_end = self.batch.next_odd(self.at);
        let text = self.text();
        self.window.check_length(text.len())?;
        if text[0] > b'9' {
            return Ok(Token::Text);
        }
        Ok(str::from_utf8(text).ok().and_then(|text| text.parse().ok()).map_or(Token::Text, Token::Number))
    }

    /// The last token as it was written.
    pub fn text(&self) -> &[u8] {
        self.window.token(self.end_of(self.at - 1))
    }

    /// Where the last token starts; after the end of input or an error, where reading stopped.
    pub fn place(&self) -> Place {
        self.window.place(if self.at == 0 { self.scanned } else { self.end_of(self.at - 1) })
    }

    /// Remembers the next token for [`Scanner::marked`].
    #[inline]
    pub fn mark(&mut self) {
        self.mark = Mark::Index(self.at);
    }

    pub fn marked(&self) -> Place {
        match self.mark {
            Mark::Index(index) if index < self.batch.len => self.window.place(self.end_of(index)),
            Mark::Index(_) => self.place(),
            Mark::Offset(offset) => self.window.place(offset),
            Mark::Place(place) => place,
        }
    }

    fn end_of(&self, index: usize) -> usize {
        self.base + usize::from(self.batch.ends[index])
    }

    /// Drops the spent batch and converts the next; false if the window has no more.
    fn convert_batch(&mut self) -> bool {
        if let Mark::Index(index) = self.mark {
            self.mark = if index < self.batch.len { Mark::Offset(self.end_of(index)) } else { Mark::Index(0) };
        }
        self.batches += 1;
        self.base = self.scanned;
        self.scanned = self.window.boundary(self.base + kernel::BATCH_BYTES);
        if self.scanned - self.base <= kernel::BATCH_BYTES + TOKEN_LIMIT {
            self.window.kernel().tokenize(&self.window.bytes, self.base..self.scanned, &mut self.batch);
        } else {
            self.convert_up_to_long_word();
        }
        self.at = 0;
        self.run_end = self.batch.next_odd(0);
        self.base < self.scanned
    }

    /// A batch's offsets have 16 bits, so a very long last token gets a batch of its own.
    #[cold]
    fn convert_up_to_long_word(&mut self) {
        let word_end = self.scanned - 1;
        let word_start = word_end - self.window.token(word_end).len();
        if self.base < word_start {
            self.scanned = word_start;
            self.window.kernel().tokenize(&self.window.bytes, self.base..self.scanned, &mut self.batch);
        } else {
            self.base = word_end;
            self.batch.hold_one_word();
        }
    }
}
