//! Text to numbers, many at a time. The portable kernel is the reference; the others do the same with vectors.

mod portable;
#[cfg(target_arch = "x86_64")]
mod vector;

use super::clean::{is_dirt, is_unusual};
use std::ops::Range;

/// A batch is cut at the first white space after this many bytes, so that it stays in the first-level cache.
pub const BATCH_BYTES: usize = 8192;
/// One-digit tokens all the way, and room for the last step to overshoot.
const CAPACITY: usize = BATCH_BYTES / 2 + 128;
/// How far before a token's end a kernel may read.
const REACH: usize = 32;

pub struct Batch {
    pub len: usize,
    /// Where each token ends, from the start of the batch.
    pub ends: Box<[u16; CAPACITY]>,
    /// Room for the vector kernels to note how far each token reaches back.
    #[cfg(target_arch = "x86_64")]
    reaches: Box<[u16; CAPACITY]>,
    /// The value of each token that is not odd.
    pub numbers: Box<[u64; CAPACITY]>,
    /// A bit for each token that is left to the slow path: it holds more than digits, or may be too large.
    odd: [u64; CAPACITY / 64],
}

impl Batch {
    pub fn new() -> Batch {
        Batch {
            len: 0,
            ends: zeros(),
            #[cfg(target_arch = "x86_64")]
            reaches: zeros(),
            numbers: zeros(),
            odd: [0; CAPACITY / 64],
        }
    }

    /// Makes this a batch of one odd token, which ends where the batch starts.
    pub fn hold_one_word(&mut self) {
        self.len = 1;
        self.ends[0] = 0;
        self.odd[0] = 1;
    }

    /// The first odd token from `index` on, or else `len`.
    #[inline]
    pub fn next_odd(&self, index: usize) -> usize {
        self.odd_tokens(index)()
    }

    /// The odd tokens from `index` on, and then `len` for ever.
    #[inline]
    pub fn odd_tokens(&self, index: usize) -> impl FnMut() -> usize {
        let length = self.len;
        let mut first = index / 64 * 64;
        let mut bits = self.odd[index / 64] & u64::MAX << (index % 64);
        move || {
            while bits == 0 {
                first += 64;
                if first >= length {
                    return length;
                }
                bits = self.odd[first / 64];
            }
            let odd = first + bits.trailing_zeros() as usize;
            bits &= bits - 1;
            odd.min(length)
        }
    }
}

/// Made by `vec!`, its pages take no memory until they are written.
fn zeros<T: Copy + Default>() -> Box<[T; CAPACITY]> {
    vec![T::default(); CAPACITY].try_into().ok().expect("that is its length")
}

#[derive(Debug, PartialEq, Eq)]
pub struct Survey {
    /// How many lines end, by LF, CRLF or CR.
    pub lines: u64,
    /// Whether there is a comment, a control character or a byte beyond ASCII.
    pub is_dirty: bool,
}

/// A back end that this machine can run.
#[derive(Clone, Copy)]
pub struct Kernel {
    name: &'static str,
    survey: fn(&[u8]) -> Survey,
    tokenize: fn(&[u8], usize, &mut Batch),
}

impl Kernel {
    pub const PORTABLE: Kernel = portable::KERNEL;

    /// The fastest first.
    pub fn available() -> impl Iterator<Item = Kernel> {
        #[cfg(target_arch = "x86_64")]
        let vectors = vector::kernels();
        #[cfg(not(target_arch = "x86_64"))]
        let vectors = std::iter::empty();
        vectors.chain([portable::KERNEL])
    }

    /// The fastest, unless `GRUNDY_KERNEL` names another that is available.
    pub fn best() -> Kernel {
        let wanted = std::env::var_os("GRUNDY_KERNEL").unwrap_or_default();
        let named = Kernel::available().find(|kernel| wanted == kernel.name);
        named.or(Kernel::available().next()).unwrap_or(portable::KERNEL)
    }

    /// Looks at all but the first byte, which is only there to tell the LF of a CRLF.
    pub fn survey(self, bytes: &[u8]) -> Survey {
        (self.survey)(bytes)
    }

    /// How many bytes follow the last line end.
    pub fn last_line(self, bytes: &[u8]) -> usize {
        // A long line is passed over this many bytes at a time.
        const STEP: usize = 1024;
        let mut text = bytes;
        while text.len() > STEP
            && text[text.len() - STEP] != b'\n'
            && self.survey(&text[text.len() - STEP - 1..]).lines == 0
        {
            text = &text[..text.len() - STEP];
        }
        bytes.len() - text.iter().rposition(|&byte| byte == b'\n' || byte == b'\r').map_or(0, |line_end| line_end + 1)
    }

    /// Converts `bytes[range]`, which follows white space and ends in it.
    pub fn tokenize(self, bytes: &[u8], range: Range<usize>, batch: &mut Batch) {
        (self.tokenize)(&bytes[range.start - REACH..range.end + 64], range.len(), batch);
    }
}

/// Most input has no control character but LF, and for that a cheaper look is enough.
#[inline(always)]
fn survey<const LANES: usize>(bytes: &[u8]) -> Survey {
    let [lines, unusual] = count::<LANES>(bytes, |_, byte| [byte == b'\n', is_unusual(byte)]);
    if lines == unusual && bytes[0] != b'\r' {
        return Survey { lines, is_dirty: false };
    }
    let [lines, dirt] =
        count::<LANES>(bytes, |before, byte| [(byte == b'\r') | (byte == b'\n') & (before != b'\r'), is_dirt(byte)]);
    Survey { lines, is_dirty: dirt > 0 }
}

/// How many bytes after the first pass each of two tests, which also see the byte before. Written so that the compiler
/// vectorises it for whichever kernel it is inlined into.
#[inline(always)]
fn count<const LANES: usize>(bytes: &[u8], tests: impl Fn(u8, u8) -> [bool; 2]) -> [u64; 2] {
    let ((steps, rest), mut totals) = (bytes[1..].as_chunks::<LANES>(), [0; 2]);
    for (steps, befores) in steps.chunks(255).zip(bytes.as_chunks::<LANES>().0.chunks(255)) {
        let (mut firsts, mut seconds) = ([0u8; LANES], [0u8; LANES]);
        for (step, before) in steps.iter().zip(befores) {
            for lane in 0..LANES {
                let [first, second] = tests(before[lane], step[lane]);
                firsts[lane] += u8::from(first);
                seconds[lane] += u8::from(second);
            }
        }
        totals[0] += firsts.iter().map(|&count| u64::from(count)).sum::<u64>();
        totals[1] += seconds.iter().map(|&count| u64::from(count)).sum::<u64>();
    }
    for pair in bytes[bytes.len() - 1 - rest.len()..].windows(2) {
        let [first, second] = tests(pair[0], pair[1]);
        totals = [totals[0] + u64::from(first), totals[1] + u64::from(second)];
    }
    totals
}
