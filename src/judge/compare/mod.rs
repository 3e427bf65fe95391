//! The first difference between an answer and an output, in constant memory.
//!
//! Equal bytes are passed over in bulk; only where two bytes differ does the mode decide whether that matters.

mod cursor;
#[cfg(test)]
mod tests;
mod tolerance;

pub use tolerance::Tolerance;

use super::printable;
use crate::scan::Text;
use cursor::{Cursor, Position, Unit, is_blank};
use std::fmt::{self, Display};
use std::io::{self, Read};
use tolerance::real_number;

/// What must be the same. Only `Exact` minds the encoding and the kind of line ends.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mode {
    /// What stands between white space.
    #[default]
    Tokens,
    /// The lines, but for blanks at their ends and empty lines after the last.
    Lines,
    /// Every byte.
    Exact,
}

impl Mode {
    pub const NAMES: [(&str, Mode); 3] = [("tokens", Mode::Tokens), ("lines", Mode::Lines), ("exact", Mode::Exact)];
}

/// How an output is compared with the answer.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Comparison {
    pub mode: Mode,
    /// Whether the letters A to Z are the same as a to z.
    pub ignore_case: bool,
    /// With one, two tokens that are both numbers are compared by their values.
    pub tolerance: Option<Tolerance>,
}

/// A token of the answer and one of the output, which are both numbers.
struct Numbers {
    are_equal: bool,
    lengths: [usize; 2],
}

/// Where an output first goes wrong.
#[derive(Debug, PartialEq, Eq)]
pub struct Difference {
    /// The line of the answer; of the output, if the answer has ended.
    pub line: u64,
    /// Which token of that line, when tokens are compared.
    pub token: Option<u64>,
    /// Excerpts; `None` where that side has ended.
    expected: Option<Vec<u8>>,
    found: Option<Vec<u8>>,
}

impl Comparison {
    /// The first difference in any mode, but for how the files were saved: their encodings and their kinds of line end.
    pub fn spacing_difference(self, answer: impl Read, output: impl Read) -> io::Result<Option<Difference>> {
        Comparison { mode: Mode::Exact, ..self }.first_difference(Text::new(answer)?, Text::new(output)?)
    }

    pub fn first_difference(self, answer: impl Read, output: impl Read) -> io::Result<Option<Difference>> {
        match self.mode {
            Mode::Exact => self.walk(Cursor::new(answer), Cursor::new(output)),
            _ => self.walk(Cursor::new(Text::new(answer)?), Cursor::new(Text::new(output)?)),
        }
    }

    fn walk(self, mut answer: Cursor<impl Read>, mut output: Cursor<impl Read>) -> io::Result<Option<Difference>> {
        loop {
            match self.numbers_ahead(&mut answer, &mut output)? {
                Some(Numbers { are_equal: false, .. }) => return self.describe(answer, output).map(Some),
                Some(Numbers { lengths: [expected, found], .. }) => {
                    answer.advance(expected);
                    output.advance(found);
                }
                None => {}
            }
            let same = self.common_prefix(self.in_one_step(answer.ahead()?), output.ahead()?);
            answer.advance(same);
            output.advance(same);
            let goes_on = self.can_go_on(&mut answer, &mut output)?
                || self.skip_spacing(&mut answer, &mut output)? && self.can_go_on(&mut answer, &mut output)?;
            if !goes_on {
                return self.describe(answer, output).map(Some);
            }
            if answer.peek()?.is_none() {
                return Ok(None);
            }
        }
    }

    /// The bytes that may be passed in bulk. With a tolerance, the start of each token is looked at.
    #[inline]
    fn in_one_step(self, ahead: &[u8]) -> &[u8] {
        match self.tolerance {
            Some(_) => ahead.split_inclusive(|&byte| is_blank(byte)).next().unwrap_or_default(),
            None => ahead,
        }
    }

    #[inline]
    fn can_go_on(self, answer: &mut Cursor<impl Read>, output: &mut Cursor<impl Read>) -> io::Result<bool> {
        Ok(self.is_same(answer.peek()?, output.peek()?) || self.numbers_ahead(answer, output)?.is_some())
    }

    #[inline]
    fn numbers_ahead(
        self,
        answer: &mut Cursor<impl Read>,
        output: &mut Cursor<impl Read>,
    ) -> io::Result<Option<Numbers>> {
        let Some(tolerance) = self.tolerance else { return Ok(None) };
        let tokens = [answer.short_token()?, output.short_token()?];
        let [Some(expected), Some(found)] = tokens.map(real_number) else { return Ok(None) };
        Ok(Some(Numbers { are_equal: tolerance.allows(expected, found), lengths: tokens.map(<[u8]>::len) }))
    }

    /// Whether two bytes are the same. `None` is the end of a file.
    #[inline]
    fn is_same(self, left: Option<u8>, right: Option<u8>) -> bool {
        let lower = |byte: Option<u8>| byte.as_ref().map(u8::to_ascii_lowercase);
        left == right || self.ignore_case && lower(left) == lower(right)
    }

    #[inline]
    fn common_prefix(self, left: &[u8], right: &[u8]) -> usize {
        const BLOCK: usize = 16;
        let blocks = left.as_chunks::<BLOCK>().0.iter().zip(right.as_chunks::<BLOCK>().0);
        let in_blocks = BLOCK * blocks.take_while(|(left, right)| left == right).count();
        let rest = left[in_blocks..].iter().zip(&right[in_blocks..]);
        in_blocks + rest.take_while(|&(&left, &right)| self.is_same(Some(left), Some(right))).count()
    }

    /// Where two bytes differ, passes over the white space on both sides. Returns whether this mode allows that there.
    #[inline]
    fn skip_spacing(self, answer: &mut Cursor<impl Read>, output: &mut Cursor<impl Read>) -> io::Result<bool> {
        match (self.mode, answer.peek()?, output.peek()?) {
            (Mode::Exact, ..) => return Ok(false),
            (_, None, _) | (_, _, None) => {}
            (Mode::Tokens, Some(expected), Some(found)) => {
                let is_between_tokens = is_blank(answer.previous()) || is_blank(expected) && is_blank(found);
                if !is_between_tokens {
                    return Ok(false);
                }
            }
            (Mode::Lines, ..) => {
                let is_blank_in_line = |byte| byte != b'\n' && is_blank(byte);
                let next = [answer.skip(is_blank_in_line)?, output.skip(is_blank_in_line)?];
                return Ok(next == [Some(b'\n'); 2]);
            }
        }
        answer.skip(is_blank)?;
        output.skip(is_blank)?;
        Ok(true)
    }

    fn describe(self, mut answer: Cursor<impl Read>, mut output: Cursor<impl Read>) -> io::Result<Difference> {
        let unit = match self.mode {
            Mode::Tokens => Unit::Token,
            Mode::Lines => Unit::Line,
            Mode::Exact => Unit::LineWithItsEnd,
        };
        let expected = answer.excerpt(unit)?;
        let found = output.excerpt(unit)?;
        let Position { line, token } = if expected.is_some() { answer.position()? } else { output.position()? };
        Ok(Difference { line, token: (self.mode == Mode::Tokens).then_some(token), expected, found })
    }
}

impl Difference {
    /// If one side is text beyond ASCII in UTF-8, and the other is not UTF-8: which is which.
    fn encoding_hint(&self) -> Option<&'static str> {
        let expected = str::from_utf8(self.expected.as_deref()?);
        let found = str::from_utf8(self.found.as_deref()?);
        match (expected, found) {
            (Err(_), Ok(found)) if !found.is_ascii() => Some("the output is UTF-8, the answer perhaps GBK"),
            (Ok(expected), Err(_)) if !expected.is_ascii() => Some("the answer is UTF-8, the output perhaps GBK"),
            _ => None,
        }
    }
}

impl Display for Difference {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let quoted = |excerpt: &Option<Vec<u8>>| match excerpt {
            Some(text) => format!("\"{}\"", printable(text)),
            None => "the end of the output".into(),
        };
        write!(f, "line {}", self.line)?;
        if let Some(token @ 2..) = self.token {
            write!(f, ", token {token}")?;
        }
        write!(f, ": expected {}, found {}", quoted(&self.expected), quoted(&self.found))?;
        if let Some(hint) = self.encoding_hint() {
            write!(f, " (the encoding differs: {hint})")?;
        }
        Ok(())
    }
}
