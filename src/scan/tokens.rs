//! A view of converted tokens, for the loops that answer many cases at once.

use super::kernel::Batch;
use std::ops::Range;

/// The rest of one batch. A *word* is any token that is not a plain number.
#[derive(Clone, Copy)]
pub struct Tokens<'a> {
    /// The text, with room before its first token, and the offset in it that the batch's own offsets start from.
    pub(super) bytes: &'a [u8],
    pub(super) base: usize,
    pub(super) batch: &'a Batch,
    pub(super) first: usize,
}

/// Words of under 16 bytes are the same if their keys are. A key is never 0.
pub type Key = u128;

/// Masks for so many of 16 bytes. A very long word has a batch of its own, in which its length seems to be 0.
static LAST_BYTES: [Key; 17] = {
    let mut masks = [Key::MAX; 17];
    let mut length = 1;
    while length < 16 {
        masks[length] <<= 8 * (16 - length);
        length += 1;
    }
    masks
};

impl<'a> Tokens<'a> {
    /// A number for each token. That of a word means nothing.
    #[inline]
    pub fn numbers(&self) -> &'a [u64] {
        &self.batch.numbers[self.first..self.batch.len]
    }

    /// Hands `take` each word's key, and the tokens from it up to the next word, until it refuses one. Returns where that
    /// one is, or else the count of tokens. There must be no number before the first word.
    #[inline(always)]
    pub fn each_word(self, mut take: impl FnMut(Key, Range<usize>) -> bool) -> usize {
        let (length, ends, text) = (self.batch.len, &*self.batch.ends, self.keyed_text());
        let mut next_odd = self.batch.odd_tokens(self.first);
        let mut word = next_odd();
        let mut end_before = self.end_before(word);
        while word < length {
            let next = next_odd();
            if !take(key_in(text, end_before, ends[word]), word - self.first..next - self.first) {
                break;
            }
            (word, end_before) = (next, ends[next - 1]);
        }
        word - self.first
    }

    /// The numbers before the first word.
    #[inline]
    pub fn run(&self) -> &'a [u64] {
        &self.numbers()[..self.batch.next_odd(self.first) - self.first]
    }

    pub fn after(self, count: usize) -> Tokens<'a> {
        Tokens { first: self.first + count, ..self }
    }

    pub fn text(&self, index: usize) -> &'a [u8] {
        token_before(self.bytes, self.end_of(index))
    }

    /// The word with any extra white space before it, or the last 16 bytes of that, as one number.
    #[inline]
    pub fn key(&self, index: usize) -> Key {
        key_in(self.keyed_text(), self.end_before(self.first + index), self.batch.ends[self.first + index])
    }

    /// The text, from so far before the batch's start that a token's key starts at its end's offset.
    #[inline]
    fn keyed_text(&self) -> &'a [u8] {
        &self.bytes[self.base - size_of::<Key>()..]
    }

    /// The end of the token before this one of the batch, or -1.
    #[inline]
    fn end_before(&self, token: usize) -> u16 {
        token.checked_sub(1).map_or(u16::MAX, |before| self.batch.ends[before])
    }

    #[inline]
    fn end_of(&self, index: usize) -> usize {
        self.base + usize::from(self.batch.ends[self.first + index])
    }
}

#[inline(always)]
fn key_in(keyed_text: &[u8], end_before: u16, end: u16) -> Key {
    let length = usize::from(end.wrapping_sub(end_before).wrapping_sub(1));
    let bytes = &keyed_text[end.into()..usize::from(end) + size_of::<Key>()];
    Key::from_le_bytes(bytes.try_into().expect("that is its size")) & LAST_BYTES[length.min(size_of::<Key>())]
}

/// The token that ends at `end`.
#[inline]
pub fn token_before(bytes: &[u8], end: usize) -> &[u8] {
    let before = &bytes[..end];
    &before[before.iter().rposition(|&byte| byte <= b' ').map_or(0, |space| space + 1)..]
}

/// The first cut between tokens from `offset` on, at most `end`.
pub fn boundary(bytes: &[u8], offset: usize, end: usize) -> usize {
    (offset..end).find(|&cut| bytes[cut - 1] <= b' ').unwrap_or(end)
}
