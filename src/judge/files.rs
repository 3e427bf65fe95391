//! The files that pass to and from a program.

use super::about;
use super::printable::{printable_lines, rest_of_character};
use crate::os;
use crate::scan::Text;
use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom};
use std::path::Path;

/// How much of the end of standard error is shown.
const TAIL_BYTES: u64 = 1000;
const TAIL_LINES: usize = 8;

/// An empty file to write to, in place of any that has the name.
pub fn fresh_file(path: &Path) -> Result<File, String> {
    os::fresh_file(path).map_err(about(path))
}

pub(super) fn size_of(path: &Path) -> Result<u64, String> {
    Ok(fs::metadata(path).map_err(about(path))?.len())
}

/// Copies a file as UTF-8 with LF line ends and no byte order mark.
pub(super) fn copy_as_plain_text(from: &Path, to: &Path) -> Result<(), String> {
    let mut text = File::open(from).and_then(Text::new).map_err(about(from))?;
    io::copy(&mut text, &mut fresh_file(to)?).map(drop).map_err(about(from))
}

/// The last few lines of a file, safe to print.
pub(super) fn last_lines(path: &Path) -> io::Result<String> {
    let tail = last_bytes(path, TAIL_BYTES)?;
    let lines = printable_lines(&tail);
    Ok(lines[lines.len().saturating_sub(TAIL_LINES)..].join("\n"))
}

/// The last `bytes` of a file, less the rest of a character that began before them.
pub(super) fn last_bytes(path: &Path, bytes: u64) -> io::Result<Vec<u8>> {
    let mut file = File::open(path)?;
    let start = file.metadata()?.len().saturating_sub(bytes);
    let mut tail = Vec::new();
    file.seek(SeekFrom::Start(start))?;
    file.take(bytes).read_to_end(&mut tail)?;
    tail.drain(..if start > 0 { rest_of_character(&tail) } else { 0 });
    Ok(tail)
}

/// The first `bytes` of a file, or all of a shorter one.
pub(super) fn first_bytes(path: &Path, bytes: u64) -> io::Result<Vec<u8>> {
    let mut head = Vec::new();
    File::open(path)?.take(bytes).read_to_end(&mut head)?;
    Ok(head)
}
