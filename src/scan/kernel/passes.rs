//! The vector kernels work in two passes over a few kilobytes. The first finds where tokens end, 64 bytes a step. The
//! second reads the bytes before each end, for as many tokens a step as a vector holds.

use super::{Batch, REACH};

/// With more than this before its last 16 digits, a number may not fit in 64 bits.
pub const SAFE_TOP: u64 = u64::MAX / 10u64.pow(16) - 1;

/// The first pass, over `length` bytes after the first `REACH`. `classify` gives a block's mask of token bytes;
/// `flatten` lists a mask's bits, each plus an offset. Every end that it leaves is at most `length`.
#[inline(always)]
pub fn find_ends(
    bytes: &[u8],
    length: usize,
    batch: &mut Batch,
    mut classify: impl FnMut(&[u8; 64]) -> u64,
    flatten: impl Fn(u64, u16, &mut [u16; 32]),
) {
    let (mut count, mut in_token) = (0, 0);
    for (index, block) in bytes[REACH..].as_chunks::<64>().0[..=length / 64].iter().enumerate() {
        let token = classify(block);
        let ends = (token << 1 | in_token) & !token;
        in_token = token >> 63;
        flatten(
            ends,
            index as u16 * 64,
            batch.ends[count..].first_chunk_mut().expect("a batch has room for its tokens"),
        );
        count += ends.count_ones() as usize;
    }
    // The last block reaches past the text.
    batch.len = count - batch.ends[..count].iter().rev().take_while(|&&end| usize::from(end) >= length).count();
    batch.ends[batch.len..][..8].fill(0);
}

/// The second pass. `convert` turns `LANES` ends and reaches into numbers, and returns a bit for each that is odd.
#[inline(always)]
pub fn convert_all<const LANES: usize>(
    batch: &mut Batch,
    convert: impl Fn(&[u16; LANES], &[u16; LANES], &mut [u64; LANES]) -> u64,
) {
    let steps = batch.len.div_ceil(LANES);
    let ends = &batch.ends.as_chunks::<LANES>().0[..steps];
    let reaches = batch.reaches.as_chunks::<LANES>().0;
    let numbers = batch.numbers.as_chunks_mut::<LANES>().0;
    let steps_a_word = 64 / LANES;
    let mut bits = 0;
    for (step, ((ends, reaches), numbers)) in ends.iter().zip(reaches).zip(numbers).enumerate() {
        bits = bits >> LANES | convert(ends, reaches, numbers) << (64 - LANES);
        batch.odd[step / steps_a_word] = bits;
    }
    // The last word's bits have not come all the way down.
    if steps % steps_a_word != 0 {
        batch.odd[steps / steps_a_word] = bits >> (64 - steps % steps_a_word * LANES);
    }
}
