//! Fingerprints, by which the search tells whether it has seen a column of values before.

use std::collections::{HashMap, HashSet};
use std::hash::{BuildHasherDefault, Hasher};

/// Spreads each bit of a word over all the bits.
pub fn mix(word: u64) -> u64 {
    let product = u128::from(word ^ 0x2545_f491_4f6c_dd1d) * 0x9e37_79b9_7f4a_7c15;
    product as u64 ^ (product >> 64) as u64
}

/// A hash that in practice differs for all different columns.
pub fn fingerprint(values: &[i32]) -> u64 {
    // Four chains that do not wait for each other.
    let mut chains = [1, 2, 3, 4];
    let (blocks, rest) = values.as_chunks::<8>();
    for block in blocks {
        for (chain, pair) in chains.iter_mut().zip(block.as_chunks::<2>().0) {
            *chain = mix(*chain ^ u64::from(pair[0] as u32) ^ u64::from(pair[1] as u32) << 32);
        }
    }
    let joined = chains.iter().fold(0, |hash, &chain| mix(hash ^ chain));
    rest.iter().fold(joined, |hash, &value| mix(hash ^ value as u64))
}

/// A fingerprint is its own hash.
#[derive(Default)]
pub struct Unchanged(u64);

impl Hasher for Unchanged {
    fn finish(&self) -> u64 {
        self.0
    }

    fn write(&mut self, bytes: &[u8]) {
        self.0 = bytes.iter().fold(self.0, |hash, &byte| mix(hash ^ u64::from(byte)));
    }

    fn write_u64(&mut self, fingerprint: u64) {
        self.0 = fingerprint;
    }
}

pub type Fingerprints = HashSet<u64, BuildHasherDefault<Unchanged>>;
pub type ByFingerprint<T> = HashMap<u64, T, BuildHasherDefault<Unchanged>>;
