//! Sets of rows of the sample, as bits.

use std::ops::{BitAnd, BitOr, BitXor, Not};

/// How many examples the search looks at together.
pub const SAMPLE_ROWS: usize = 256;

/// Row r is bit `r / LANES` of lane `r % LANES`, so that a set is built with vector instructions.
const LANES: usize = SAMPLE_ROWS / 32;

const WORDS: usize = SAMPLE_ROWS / 64;

/// A set of rows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rows([u64; WORDS]);

impl Rows {
    /// The rows for which `holds` is true.
    #[inline(always)]
    pub fn such_that(holds: impl Fn(usize) -> bool) -> Rows {
        let mut lanes = [0u32; LANES];
        for bit in (0..32).rev() {
            for (lane, bits) in lanes.iter_mut().enumerate() {
                *bits = *bits << 1 | u32::from(holds(bit * LANES + lane));
            }
        }
        Rows(std::array::from_fn(|word| u64::from(lanes[2 * word]) | u64::from(lanes[2 * word + 1]) << 32))
    }

    pub fn contains(self, row: usize) -> bool {
        let lane = row % LANES;
        self.0[lane / 2] >> (lane % 2 * 32 + row / LANES) & 1 == 1
    }

    pub fn listed(self) -> Vec<usize> {
        (0..SAMPLE_ROWS).filter(|&row| self.contains(row)).collect()
    }

    pub fn count(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    #[inline(always)]
    pub fn is_disjoint(&self, other: &Rows) -> bool {
        self.0.iter().zip(&other.0).all(|(a, b)| a & b == 0)
    }

    /// A hash that in practice differs for all different sets.
    pub fn fingerprint(self) -> u64 {
        self.0.iter().fold(0, |hash, &word| super::hashing::mix(hash ^ word))
    }

    /// A fingerprint of how it splits `all` in two: the same for a set and its complement.
    pub fn split_fingerprint(self, all: Rows) -> u64 {
        let inside = self & all;
        let outside = !self & all;
        if inside.0 < outside.0 { inside.fingerprint() } else { outside.fingerprint() }
    }
}

impl BitAnd for Rows {
    type Output = Rows;

    fn bitand(self, other: Rows) -> Rows {
        Rows(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl BitOr for Rows {
    type Output = Rows;

    fn bitor(self, other: Rows) -> Rows {
        Rows(std::array::from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl BitXor for Rows {
    type Output = Rows;

    fn bitxor(self, other: Rows) -> Rows {
        Rows(std::array::from_fn(|word| self.0[word] ^ other.0[word]))
    }
}

impl Not for Rows {
    type Output = Rows;

    fn not(self) -> Rows {
        Rows(self.0.map(|word| !word))
    }
}
