//! A view of converted tokens, for the loops that answer many cases at once.

use super::kernel::Batch;

/// The rest of one batch. A *word* is any token that is not a plain number.
#[derive(Clone, Copy)]
pub struct Tokens<'a> {
    /// The text, with room before its first token, and the offset in it that the batch's own offsets start from.
    pub(super) bytes: &'a [u8],
    pub(super) base: usize,
    pub(super) batch: &'a Batch,
    pub(super) first: usize,
}

/// Tells a word from all others of under 16 bytes. It is never 0.
pub type Key = u128;

impl<'a> Tokens<'a> {
    /// A number for each token. That of a word means nothing.
    #[inline]
    pub fn numbers(&self) -> &'a [u64] {
        &self.batch.numbers[self.first..self.batch.len]
    }

    /// The index of the first word from `index` on, or else the count of tokens.
    #[inline]
    pub fn next_word(&self, index: usize) -> usize {
        self.batch.next_odd(self.first + index) - self.first
    }

    /// The numbers before the first word.
    #[inline]
    pub fn run(&self) -> &'a [u64] {
        &self.numbers()[..self.next_word(0)]
    }

    pub fn after(self, count: usize) -> Tokens<'a> {
        Tokens { first: self.first + count, ..self }
    }

    pub fn text(&self, index: usize) -> &'a [u8] {
        token_before(self.bytes, self.end_of(index))
    }

    /// The word, or its last 16 bytes, as one number.
    #[inline]
    pub fn key(&self, index: usize) -> Key {
        const EACH: u128 = u128::MAX / 255;
        let bytes = self.bytes[..self.end_of(index)].last_chunk().expect("there is room before the first token");
        let word = u128::from_be_bytes(*bytes);
        // Adding 0x5f carries into the top bit of each byte that is above a space.
        let spaces = !(((word & (0x7f * EACH)) + 0x5f * EACH) | word) & (0x80 * EACH);
        let last_space = spaces & spaces.wrapping_neg();
        word & (last_space >> 7).wrapping_sub(1)
    }

    #[inline]
    fn end_of(&self, index: usize) -> usize {
        self.base + usize::from(self.batch.ends[self.first + index])
    }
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
