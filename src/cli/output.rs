//! The file that `export -o` or `pattern --svg` writes.
//!
//! Its last line is a checksum of the others. A file that lacks the right one is the user's, and is never written over.

use super::warn;
use crate::math::checksum;
use crate::os::{self, OldFile, about};
use crate::scan::read_text;
use std::path::{Path, PathBuf};

const STAMP: &str = "Written by grundy, mark ";

/// The text and its last line, which is a comment between `open` and `close`.
pub fn stamped(text: &str, open: &str, close: &str) -> String {
    format!("{text}{open}{STAMP}{}.{close}\n", checksum(text.as_bytes()))
}

/// Whether nothing in the file is the user's work. Another encoding or other line ends are none.
fn is_ours(path: &Path) -> bool {
    let Ok(text) = read_text(path) else { return false };
    let text = text.trim_end();
    let (body, last_line) = text.split_at(text.rfind('\n').map_or(0, |end| end + 1));
    let stamp = format!("{STAMP}{}.", checksum(body.as_bytes()));
    let is_only_comment = |(open, close): (&str, &str)| !format!("{open}{close}").contains(char::is_alphanumeric);
    text.is_empty() || last_line.split_once(&stamp).is_some_and(is_only_comment)
}

/// `read` are the files that the command reads, each with what it is.
pub fn refuse_to_replace(path: &Path, read: &[(PathBuf, &str)]) -> Result<(), String> {
    let Some(whole_path) = path.canonicalize().ok().filter(|path| path.is_file()) else { return Ok(()) };
    match read.iter().find(|(file, _)| file.canonicalize().is_ok_and(|file| file == whole_path)) {
        Some((_, what)) => Err(about(path)(format!("this is {what} itself; give the output another name"))),
        None => Ok(()),
    }
}

pub fn save(path: &Path, stamped: &str) -> Result<(), String> {
    let old_file = if path.is_file() && !is_ours(path) { OldFile::KeptAside } else { OldFile::Dropped };
    let kept = os::replace_file(path, stamped.as_bytes(), old_file).map_err(about(path))?;
    kept.inspect(|kept| warn(&os::kept_aside(path, kept)));
    Ok(())
}
