//! What `std` lacks: process trees, peak memory, pipes to lend, signals, the shell's ways and unbuffered standard streams.
//!
//! `unix` and `windows` offer the same items. `allocator.rs` belongs to the binary, so `main.rs` declares it.

#![allow(unsafe_code)]

mod files;
#[cfg_attr(unix, path = "unix/mod.rs")]
#[cfg_attr(windows, path = "windows/mod.rs")]
mod system;
mod words;

pub use files::{OldFile, free_name, keep_aside, kept_aside, replace_file};
pub use system::*;
pub use words::plain_words;

use std::fs::File;
use std::io::{self, IsTerminal, Read, Write};
use std::time::Duration;

/// What a program and all that it started have used.
#[derive(Clone, Copy, Default)]
pub struct Usage {
    /// User and system time, summed over the processes.
    pub cpu_time: Duration,
    /// The most resident bytes that any one process had.
    pub peak_memory: u64,
    /// The most address space that any one process was seen to have, or 0 if the system does not tell.
    pub peak_address_space: u64,
}

/// Standard input without a buffer. A Windows console keeps `std`'s, which turns its UTF-16 into UTF-8.
pub fn raw_stdin() -> io::Result<Box<dyn Read>> {
    let stdin = io::stdin();
    Ok(if cfg!(windows) && stdin.is_terminal() { Box::new(stdin) } else { Box::new(duplicate(stdin)?) })
}

/// Standard output without a buffer. A Windows console keeps `std`'s, which turns UTF-8 into its UTF-16.
pub fn raw_stdout() -> io::Result<Box<dyn Write + Send>> {
    let stdout = io::stdout();
    Ok(if cfg!(windows) && stdout.is_terminal() { Box::new(stdout) } else { Box::new(duplicate(stdout)?) })
}

/// Standard input, if it is a regular file, so that a read never waits.
pub fn stdin_file() -> Option<File> {
    duplicate(io::stdin()).ok().filter(is_regular)
}

/// Puts a path before an error.
pub fn about<E: std::fmt::Display>(path: &std::path::Path) -> impl Fn(E) -> String {
    move |error| format!("{}: {error}", path.display())
}
