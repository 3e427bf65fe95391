//! The kernel for every machine: one token after another, eight digits at a time in a 64-bit word.

use super::{Batch, Kernel, REACH, survey};

pub const KERNEL: Kernel = Kernel { name: "portable", survey: survey::<64>, tokenize };

const EACH: u64 = 0x0101_0101_0101_0101;
const ZEROS: u64 = 0x30 * EACH;
const TENS: [u64; 8] = [1, 10, 100, 1000, 10_000, 100_000, 1_000_000, 10_000_000];

pub fn tokenize(bytes: &[u8], length: usize, batch: &mut Batch) {
    let (text, ends, numbers) = (&bytes[REACH..], &mut *batch.ends, &mut *batch.numbers);
    let word = |at: usize| u64::from_le_bytes(*text[at..at + 8].first_chunk().expect("that is eight bytes"));
    let (mut at, mut count) = (0, 0);
    batch.odd.fill(0);
    while at < length {
        let (start, mut number, mut ones) = (at, 0u64, word(at) ^ ZEROS);
        while others(ones) == 0 {
            (number, at) = (number.wrapping_mul(100_000_000).wrapping_add(fold(ones)), at + 8);
            ones = word(at) ^ ZEROS;
        }
        let digits = others(ones).trailing_zeros() as usize / 8;
        number = number.wrapping_mul(TENS[digits]).wrapping_add(fold(ones << 8 << (56 - 8 * digits)));
        at += digits;
        // Up to 19 digits always fit.
        if text[at] > b' ' || at - start > 19 {
            batch.odd[count / 64] |= 1 << (count % 64);
            at += text[at..].iter().take_while(|&&byte| byte > b' ').count();
        }
        (ends[count], numbers[count]) = (at as u16, number);
        (count, at) = (count + usize::from(at > start), at + 1);
    }
    batch.len = count;
}

/// The top bit of the first byte that is 10 or more, and of none before it.
fn others(ones: u64) -> u64 {
    (ones.wrapping_add(0x76 * EACH) | ones) & (0x80 * EACH)
}

/// The value of eight digits, the first in the lowest byte.
fn fold(ones: u64) -> u64 {
    let pairs = (ones.wrapping_mul(10 << 8 | 1) >> 8) & 0x00ff_00ff_00ff_00ff;
    let fours = (pairs.wrapping_mul(100 << 16 | 1) >> 16) & 0x0000_ffff_0000_ffff;
    fours.wrapping_mul(10_000 << 32 | 1) >> 32
}
