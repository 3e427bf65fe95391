//! The AVX2 kernel: four tokens a step.
//!
//! A token's *reach* is the distance from the end of the token before it to its own end, less 1: its length, and any
//! extra white space. One saturating subtraction turns the digits within reach into their values, and all else into 0.
//! The longest reach in a batch says whether 8, 16 or 32 bytes are read for each token.
#![allow(unsafe_code)]

use super::passes::{SAFE_TOP, convert_all, find_ends};
use super::{Batch, Kernel, REACH, Survey, portable};
use std::arch::x86_64::*;

pub fn kernel() -> Option<Kernel> {
    let available =
        is_x86_feature_detected!("avx2") && is_x86_feature_detected!("bmi1") && is_x86_feature_detected!("popcnt");
    available.then_some(Kernel {
        name: "avx2",
        // SAFETY: the kernel exists only where the features were detected.
        survey: |bytes| unsafe { survey(bytes) },
        // SAFETY: as above.
        tokenize: |bytes, length, batch| unsafe { tokenize(bytes, length, batch) },
    })
}

#[target_feature(enable = "avx2")]
fn survey(bytes: &[u8]) -> Survey {
    super::survey::<32>(bytes)
}

#[target_feature(enable = "avx2,bmi1,popcnt")]
fn tokenize(bytes: &[u8], length: usize, batch: &mut Batch) {
    // The least token byte, less that of `!`. White space wraps round to the top.
    let mut least = _mm256_set1_epi8(-1);
    let classify = |block: &[u8; 64]| {
        let mut half = |offset: usize| {
            // SAFETY: the offset is 0 or 32, so 32 bytes from it are in the block.
            let text = unsafe { _mm256_loadu_si256(block.as_ptr().add(offset).cast()) };
            least = _mm256_min_epu8(least, _mm256_sub_epi8(text, _mm256_set1_epi8(b'!' as i8)));
            u64::from(_mm256_movemask_epi8(_mm256_adds_epu8(text, _mm256_set1_epi8(0x5f))) as u32)
        };
        half(0) | half(32) << 32
    };
    #[allow(clippy::redundant_closure, reason = "a closure is compiled with this function's features")]
    find_ends(bytes, length, batch, classify, |mask, offset, ends| flatten(mask, offset, ends));

    // The subtraction would take a sign or a point for a 0.
    let below_digits = _mm256_subs_epu8(_mm256_set1_epi8((b'0' - b'!') as i8), least);
    let has_punctuation = _mm256_testz_si256(below_digits, below_digits) == 0;
    // A token's text is the `REACH` bytes from here plus its end, which `find_ends` has seen.
    let text = bytes.as_ptr();
    match measure_reaches(batch) {
        _ if has_punctuation => portable::tokenize(bytes, length, batch),
        // SAFETY: `text` is as these functions need it, and no reach is longer than they read.
        ..=8 => convert_all(batch, |ends, reaches, numbers| store(numbers, unsafe { up_to_8(text, ends, reaches) })),
        // SAFETY: as above.
        9..=16 => convert_all(batch, |ends, reaches, numbers| store(numbers, unsafe { up_to_16(text, ends, reaches) })),
        17..=32 => {
            // SAFETY: as above.
            convert_all(batch, |ends, reaches, numbers| store(numbers, unsafe { up_to_32(text, ends, reaches) }))
        }
        _ => portable::tokenize(bytes, length, batch),
    }
}

/// Returns the longest. Those of the last step's spare lanes are 0.
#[inline(always)]
fn measure_reaches(batch: &mut Batch) -> u16 {
    let ends = &batch.ends[..batch.len];
    let Some(&first) = ends.first() else { return 0 };
    let mut longest = first;
    batch.reaches[0] = first;
    for ((reach, end), before) in batch.reaches[1..].iter_mut().zip(&ends[1..]).zip(ends) {
        *reach = end - before - 1;
        longest = longest.max(*reach);
    }
    batch.reaches[batch.len..][..4].fill(0);
    longest
}

/// Four numbers, and in each one's lane some bit if it is odd.
struct Converted {
    values: __m256i,
    odd: __m256i,
}

/// Returns a bit for each odd token.
#[target_feature(enable = "avx2")]
fn store(numbers: &mut [u64; 4], Converted { values, odd }: Converted) -> u64 {
    // SAFETY: `numbers` is 32 bytes.
    unsafe { _mm256_storeu_si256(numbers.as_mut_ptr().cast(), values) };
    let is_plain = _mm256_cmpeq_epi64(odd, _mm256_setzero_si256());
    _mm256_movemask_pd(_mm256_castsi256_pd(is_plain)) as u64 ^ 0xf
}

/// The 32 bytes from a reach on are what to subtract from the 32 bytes before that token's end.
static SUBTRAHENDS: [[u8; 32]; 2] = [[0xff; 32], [b'0'; 32]];

/// # Safety
/// `REACH` bytes can be read from `text` plus each end, and each reach is at most 8.
#[target_feature(enable = "avx2")]
unsafe fn up_to_8(text: *const u8, ends: &[u16; 4], reaches: &[u16; 4]) -> Converted {
    // SAFETY: these are the last 8 of those bytes.
    let word = |lane: usize| unsafe { text.add(usize::from(ends[lane]) + REACH - 8).cast::<i64>().read_unaligned() };
    let words = _mm256_set_epi64x(word(3), word(2), word(1), word(0));
    // SAFETY: `reaches` is 8 bytes.
    let reaches = _mm256_cvtepu16_epi64(unsafe { _mm_loadl_epi64(reaches.as_ptr().cast()) });
    let beyond_reach = _mm256_srlv_epi64(_mm256_set1_epi8(-1), _mm256_slli_epi64(reaches, 3));
    let digits = _mm256_subs_epu8(words, _mm256_or_si256(beyond_reach, _mm256_set1_epi8(b'0' as i8)));
    let fours = fours(digits);
    let upper = _mm256_mul_epu32(fours, _mm256_set1_epi64x(10_000));
    Converted { values: _mm256_add_epi64(upper, _mm256_srli_epi64(fours, 32)), odd: above_nine(digits) }
}

/// # Safety
/// As for [`up_to_8`], with reaches of at most 16.
#[target_feature(enable = "avx2")]
unsafe fn up_to_16(text: *const u8, ends: &[u16; 4], reaches: &[u16; 4]) -> Converted {
    // Packing two vectors interleaves their halves, so one holds tokens 0 and 2, and the other 1 and 3.
    // SAFETY: these are the last 16 of a token's bytes, and of its subtrahends.
    let digits = |lane: usize| unsafe {
        let token = |lane: usize| text.add(usize::from(ends[lane]) + REACH - 16).cast();
        let subtrahends = |lane: usize| SUBTRAHENDS.as_ptr().cast::<u8>().add(usize::from(reaches[lane]) + 16).cast();
        let tokens = _mm256_loadu2_m128i(token(lane + 2), token(lane));
        _mm256_subs_epu8(tokens, _mm256_loadu2_m128i(subtrahends(lane + 2), subtrahends(lane)))
    };
    let even = digits(0);
    let odd = digits(1);
    Converted { values: sixteens(eights(even, odd)), odd: _mm256_packs_epi16(above_nine(even), above_nine(odd)) }
}

/// # Safety
/// As for [`up_to_8`], with reaches of at most 32.
#[target_feature(enable = "avx2")]
unsafe fn up_to_32(text: *const u8, ends: &[u16; 4], reaches: &[u16; 4]) -> Converted {
    // SAFETY: these are a token's bytes, and its subtrahends.
    let digits = |lane: usize| unsafe {
        let subtrahends = SUBTRAHENDS.as_ptr().cast::<u8>().add(reaches[lane].into());
        _mm256_subs_epu8(_mm256_loadu_si256(text.add(ends[lane].into()).cast()), _mm256_loadu_si256(subtrahends.cast()))
    };
    let tokens = [digits(0), digits(1), digits(2), digits(3)];
    // From vectors of two tokens each, the first halves of all four, and their second halves.
    let halves = |first: __m256i, last: __m256i| {
        (_mm256_permute2x128_si256(first, last, 0x20), _mm256_permute2x128_si256(first, last, 0x31))
    };
    let (upper, lower) = halves(eights(tokens[0], tokens[1]), eights(tokens[2], tokens[3]));
    let non_digits = |lane: usize| _mm256_packs_epi16(above_nine(tokens[lane]), above_nine(tokens[lane + 1]));
    let (upper_non_digits, lower_non_digits) = halves(non_digits(0), non_digits(2));

    // The digits before the last 16, if there are at most 8 of them.
    let top = _mm256_srli_epi64(upper, 32);
    let too_large =
        _mm256_or_si256(_mm256_slli_epi64(upper, 32), _mm256_cmpgt_epi64(top, _mm256_set1_epi64x(SAFE_TOP as i64)));
    // 10^16 is 15625 · 9765625 · 2^16, and a top that is not too large fits in 16 bits.
    let scaled = _mm256_mul_epu32(_mm256_madd_epi16(top, _mm256_set1_epi32(15_625)), _mm256_set1_epi64x(9_765_625));
    Converted {
        values: _mm256_add_epi64(_mm256_slli_epi64(scaled, 16), sixteens(lower)),
        odd: _mm256_or_si256(too_large, _mm256_or_si256(upper_non_digits, lower_non_digits)),
    }
}

#[target_feature(enable = "avx2")]
fn above_nine(digits: __m256i) -> __m256i {
    _mm256_subs_epu8(digits, _mm256_set1_epi8(9))
}

/// The value of each four digits, in 32 bits.
#[target_feature(enable = "avx2")]
fn fours(digits: __m256i) -> __m256i {
    let pairs = _mm256_maddubs_epi16(digits, _mm256_set1_epi16(1 << 8 | 10));
    _mm256_madd_epi16(pairs, _mm256_set1_epi32(1 << 16 | 100))
}

/// The value of each eight digits, in 32 bits. Each half of the result has that half of `first`, then of `second`.
#[target_feature(enable = "avx2")]
fn eights(first: __m256i, second: __m256i) -> __m256i {
    _mm256_madd_epi16(_mm256_packus_epi32(fours(first), fours(second)), _mm256_set1_epi32(1 << 16 | 10_000))
}

/// The value of each two groups of eight digits, in 64 bits.
#[target_feature(enable = "avx2")]
fn sixteens(eights: __m256i) -> __m256i {
    _mm256_add_epi64(_mm256_mul_epu32(eights, _mm256_set1_epi64x(100_000_000)), _mm256_srli_epi64(eights, 32))
}

/// For each byte, the positions of its lowest four bits, 16 bits apiece. No two token ends are adjacent.
static POSITIONS: [u64; 256] = {
    let mut table = [0; 256];
    let mut byte: usize = 1;
    while byte < 256 {
        table[byte] = table[byte & (byte - 1)] << 16 | byte.trailing_zeros() as u64;
        byte += 1;
    }
    table
};

/// Lists the positions of the mask's bits, each plus the offset.
#[target_feature(enable = "avx2,bmi1,popcnt")]
fn flatten(mut mask: u64, offset: u16, ends: &mut [u16; 32]) {
    if mask.count_ones() <= 4 {
        for end in &mut ends[..4] {
            *end = offset + mask.trailing_zeros() as u16;
            mask &= mask.wrapping_sub(1);
        }
        return;
    }
    let mut offsets = _mm_set1_epi16(offset as i16);
    let mut count = 0;
    for byte in mask.to_le_bytes().map(usize::from) {
        let four = _mm_add_epi16(_mm_cvtsi64_si128(POSITIONS[byte] as i64), offsets);
        // SAFETY: a byte has at most four ends, so at most 28 come before the last byte's.
        unsafe { _mm_storel_epi64(ends.as_mut_ptr().add(count).cast(), four) };
        count += byte.count_ones() as usize;
        offsets = _mm_add_epi16(offsets, _mm_set1_epi16(8));
    }
}
