//! When the scanner hands a file to the threads of [`super::chunks`], and how it takes it back.

use super::chunks::{Bookmark, Preparation, Taken, scan_on_threads};
use super::{Mark, Scanner, Tokens};
use std::fs::File;
use std::io::{self, Seek, SeekFrom};
use std::thread;

/// Less text than this does not repay starting a thread.
const FEWEST_BYTES: u64 = if cfg!(test) { 600 } else { 1 << 20 };
/// Answers are given by one thread at a time, so more would only wait.
const MOST_THREADS: usize = 4;

pub struct LargeFile<'a> {
    /// It shares its position with the scanner's input.
    file: &'a File,
    length: u64,
    threads: usize,
    /// The threads are tried once the scanner has converted so many batches. Each try doubles the wait before the next.
    next_try: u64,
    wait: u64,
}

impl<'a> Scanner<'a> {
    /// Says that the input is this regular file.
    pub fn reads_file(&mut self, file: &'a File) {
        let length = file.metadata().map_or(0, |metadata| metadata.len());
        if length >= FEWEST_BYTES {
            let cores =
                if cfg!(test) { MOST_THREADS - 1 } else { thread::available_parallelism().map_or(1, usize::from) };
            let large_file = LargeFile { file, length, threads: cores.min(MOST_THREADS), next_try: 0, wait: 1 };
            self.large_file = (cores > 1).then_some(large_file);
        }
    }

    /// If that is likely to pay, has threads scan on from the token that is ready, for as long as `take` wants more.
    /// Afterwards the scanner stands behind the last case that `take` finished. False if no thread was started.
    pub fn go_on_threads<P: Preparation>(&mut self, take: impl FnMut(Tokens, &P) -> Taken + Send) -> io::Result<bool> {
        let Some(large) = self.large_file.as_mut().filter(|large| self.batches >= large.next_try) else {
            return Ok(false);
        };
        let LargeFile { mut file, length, threads, .. } = *large;
        let token_end = self.base + usize::from(self.batch.ends[self.at]);
        let Some(read_ahead) = self.window.bytes_read_from(token_end - self.window.token(token_end).len()) else {
            return Ok(false);
        };
        let offset = file.stream_position()? - read_ahead;
        if length.saturating_sub(offset) < FEWEST_BYTES {
            self.large_file = None;
            return Ok(false);
        }
        let start = Bookmark { offset, place: self.window.place(token_end), tokens: 0 };
        let end = scan_on_threads(file, start, threads, take);
        file.seek(SeekFrom::Start(end.offset))?;
        self.restart(end)?;
        if let Some(large) = &mut self.large_file {
            large.wait = large.wait.saturating_mul(2);
            large.next_try = self.batches.saturating_add(large.wait);
        }
        Ok(true)
    }

    fn restart(&mut self, bookmark: Bookmark) -> io::Result<()> {
        self.window.restart(bookmark.offset, bookmark.place);
        self.scanned = self.window.start;
        self.at = self.batch.len;
        self.mark = Mark::Place(bookmark.place);
        let mut left = bookmark.tokens;
        while self.wait()? && left > 0 {
            let count = left.min(self.batch.len - self.at);
            self.skip_tokens(count);
            left -= count;
        }
        Ok(())
    }
}
