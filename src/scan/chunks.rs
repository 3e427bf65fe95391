//! Scans a large file on several threads.
//!
//! Each thread claims the next chunk of the file, and reads and converts it, side by side with the others. When the
//! chunk's turn comes, it hands the tokens to the one taker; until then it works on further chunks. So the taker sees
//! all tokens in order, and each stays in the cache of the core that converted it. If a thread loses its core, another
//! does its chunks again.
//!
//! Only plain text goes this way. At a comment, or at any token that the taker will not have, the threads stop, and the
//! ordinary scanner goes on from the last [`Bookmark`].

use super::kernel::{BATCH_BYTES, Batch, Kernel};
use super::tokens::{Tokens, boundary, token_before};
use super::turns::Turns;
use super::window::{CACHE_LINE, Place};
use crate::os;
use std::collections::VecDeque;
use std::fs::File;
use std::io;
use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

/// A chunk and its numbers fit in a core's second-level cache.
const CHUNK_BYTES: usize = if cfg!(test) { 256 } else { 64 << 10 };
/// A thread claims at most so many chunks, and then waits for the first one's turn.
const CHUNKS_AHEAD: usize = 3;
/// A chunk is read with so many bytes before it, in which its first token may start.
const OVERLAP: usize = CACHE_LINE;
/// Room for the kernels to read before the first token and after the last.
const MARGIN: usize = 128;

/// A place in a file from which a scanner can go on: so many tokens after an offset.
#[derive(Clone, Copy)]
pub struct Bookmark {
    pub(super) offset: u64,
    pub(super) place: Place,
    pub(super) tokens: usize,
}

/// What became of some tokens.
pub struct Taken {
    /// If a case ended among them, how many tokens come before the end of the last such case.
    pub finished: Option<usize>,
    pub wants_more: bool,
}

/// Work on a batch of tokens that needs none of those before it, and so need not wait for their turn.
pub trait Preparation: Default {
    fn prepare(&mut self, tokens: Tokens);
}

impl Preparation for () {
    fn prepare(&mut self, _: Tokens) {}
}

struct Shared<F> {
    take: F,
    /// The place of the next chunk's text.
    place: Place,
    /// The end of the last finished case.
    bookmark: Bookmark,
}

/// Hands `take` the tokens from `start` on, and returns the end of the last case that it finished.
pub fn scan_on_threads<P: Preparation>(
    file: &File,
    start: Bookmark,
    threads: usize,
    take: impl FnMut(Tokens, &P) -> Taken + Send,
) -> Bookmark {
    let turns = Turns::new(Shared { take, place: start.place, bookmark: start });
    let claimed = AtomicUsize::new(0);
    let work = || {
        let mut loaded: VecDeque<Chunk<P>> = VecDeque::new();
        let mut spares = Vec::new();
        let load = |number: usize, spares: &mut Vec<Chunk<P>>| {
            let mut chunk = spares.pop().unwrap_or_else(Chunk::new);
            chunk.number = number;
            chunk.is_plain = chunk.load(file, start.offset).unwrap_or(false);
            chunk
        };
        while let Some(due) = turns.due() {
            if let Some(chunk) = loaded.front().filter(|chunk| chunk.number <= due) {
                if chunk.number == due {
                    turns.take(due, |shared| chunk.is_plain && chunk.hand_over(shared));
                }
                spares.extend(loaded.pop_front());
            } else if loaded.len() < CHUNKS_AHEAD {
                loaded.push_back(load(claimed.fetch_add(1, Ordering::Relaxed), &mut spares));
            } else if turns.is_overdue(due) {
                loaded.push_front(load(due, &mut spares));
            }
        }
    };
    let first_core = os::current_core();
    let help = || {
        first_core.inspect(|&core| os::leave_core(core));
        work();
    };
    thread::scope(|scope| {
        // The chunks of a thread that cannot start are claimed by the others.
        (1..threads).for_each(|_| drop(thread::Builder::new().spawn_scoped(scope, help)));
        // A helper that was put on this core can only leave it once it runs.
        thread::yield_now();
        work();
    });
    turns.into_inner().bookmark
}

struct Chunk<P> {
    kernel: Kernel,
    /// Which chunk of the file it holds, from 0.
    number: usize,
    is_plain: bool,
    bytes: Vec<u8>,
    /// The tokens that end in this chunk, and the offset in the file of their start.
    text: Range<usize>,
    offset: u64,
    lines: u64,
    /// The characters after its last line end, if it has one.
    last_line: Option<usize>,
    is_last: bool,
    /// The first `batch_count` are in use, each with the offset of its text.
    batches: Vec<(usize, Batch, P)>,
    batch_count: usize,
}

impl<P: Preparation> Chunk<P> {
    fn new() -> Chunk<P> {
        Chunk {
            kernel: Kernel::best(),
            number: 0,
            is_plain: false,
            bytes: vec![b' '; MARGIN + CACHE_LINE + OVERLAP + CHUNK_BYTES + MARGIN],
            text: 0..0,
            offset: 0,
            lines: 0,
            last_line: None,
            is_last: false,
            batches: Vec::new(),
            batch_count: 0,
        }
    }

    /// Reads and converts its chunk of the text that begins at `origin`. False if it is not plain.
    fn load(&mut self, file: &File, origin: u64) -> io::Result<bool> {
        let read_start = MARGIN + self.bytes.as_ptr().addr().wrapping_neg() % CACHE_LINE;
        let own_start = read_start + OVERLAP;
        let before_origin = origin as usize % CACHE_LINE;
        let own_offset = origin - before_origin as u64 + self.number as u64 * CHUNK_BYTES as u64;
        let overlap = if self.number == 0 { 0 } else { OVERLAP };
        let room = &mut self.bytes[own_start - overlap..own_start + CHUNK_BYTES];
        let mut end = own_start - overlap + read_fully(file, own_offset - overlap as u64, room)?;
        self.is_last = end < own_start + CHUNK_BYTES;
        if self.is_last {
            self.bytes[end] = b' ';
            end += 1;
        }
        let start = if self.number == 0 {
            self.bytes[own_start + before_origin - 1] = b' ';
            own_start + before_origin
        } else {
            own_start - token_before(&self.bytes, own_start).len()
        };
        end -= token_before(&self.bytes, end).len();
        if start <= read_start || end <= own_start.max(start) {
            return Ok(false);
        }
        self.text = start..end;
        self.offset = own_offset + start as u64 - own_start as u64;
        Ok(self.convert())
    }

    /// False if the text is not plain.
    fn convert(&mut self) -> bool {
        // The LF of a CRLF counts for nothing, and a scanner that went on from there would count it.
        if self.bytes[self.text.start - 1..=self.text.start] == *b"\r\n" {
            self.text.start += 1;
            self.offset += 1;
        }
        let text = self.text.clone();
        let surveyed = &self.bytes[text.start - 1..text.end];
        let survey = self.kernel.survey(surveyed);
        self.lines = survey.lines;
        self.last_line = (survey.lines > 0).then(|| self.kernel.last_line(surveyed));
        self.batch_count = 0;
        let mut base = text.start;
        while base < text.end && !survey.is_dirty {
            let end = boundary(&self.bytes, base + BATCH_BYTES, text.end);
            if end > base + BATCH_BYTES + OVERLAP {
                return false;
            }
            if self.batch_count == self.batches.len() {
                self.batches.push((0, Batch::new(), P::default()));
            }
            let (offset, batch, prepared) = &mut self.batches[self.batch_count];
            *offset = base;
            self.kernel.tokenize(&self.bytes, base..end, batch);
            prepared.prepare(Tokens { bytes: &self.bytes, base, batch, first: 0 });
            self.batch_count += 1;
            base = end;
        }
        !survey.is_dirty
    }

    /// False if nothing is to follow.
    fn hand_over(&self, shared: &mut Shared<impl FnMut(Tokens, &P) -> Taken>) -> bool {
        let mut passed = 0;
        for (base, batch, prepared) in &self.batches[..self.batch_count] {
            let taken = (shared.take)(Tokens { bytes: &self.bytes, base: *base, batch, first: 0 }, prepared);
            if let Some(finished) = taken.finished {
                shared.bookmark = Bookmark { offset: self.offset, place: shared.place, tokens: passed + finished };
            }
            if !taken.wants_more {
                return false;
            }
            passed += batch.len;
        }
        shared.place.line += self.lines;
        shared.place.column =
            self.last_line.map_or(shared.place.column + self.text.len() as u64, |length| 1 + length as u64);
        !self.is_last
    }
}

/// Fills the buffer, but for the end of the file.
fn read_fully(file: &File, offset: u64, buffer: &mut [u8]) -> io::Result<usize> {
    let mut length = 0;
    while length < buffer.len() {
        #[cfg(unix)]
        let count = std::os::unix::fs::FileExt::read_at(file, &mut buffer[length..], offset + length as u64)?;
        #[cfg(windows)]
        let count = std::os::windows::fs::FileExt::seek_read(file, &mut buffer[length..], offset + length as u64)?;
        if count == 0 {
            break;
        }
        length += count;
    }
    Ok(length)
}
