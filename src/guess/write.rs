//! `--write`: adds a guess to a rule file, and keeps the rest of it byte for byte.

use super::rule_text::with_guess;
use crate::os::{OldFile, about, replace_file};
use crate::scan::Decoder;
use std::fs;
use std::io::{self, BufReader, ErrorKind, Read};
use std::path::Path;

const BYTE_ORDER_MARK: char = '\u{feff}';
const CTRL_Z: char = '\u{1a}';

const ENCODINGS: [fn(&str) -> Vec<u8>; 3] = [
    |text| text.into(),
    |text| text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
    |text| text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
];

/// Makes the file if it is not there.
pub fn add_guess(path: &Path, guess: &str) -> Result<(), String> {
    let bytes = match fs::read(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Vec::new(),
        read => read.map_err(about(path))?,
    };
    let decoded: io::Result<Vec<u8>> = BufReader::new(Decoder::new(&bytes[..])).bytes().collect();
    let decoded = decoded.map_err(about(path))?;
    let whole = String::from_utf8_lossy(&decoded);
    // The encoding that gives the file back is the one that it has.
    let encode = ENCODINGS.into_iter().find(|encode| encode(&whole) == bytes);
    let encode = encode.ok_or_else(|| format!("{}: its encoding cannot be kept; save it as UTF-8", path.display()))?;
    let (start, rest) = whole.split_at(whole.len() - whole.trim_start_matches(BYTE_ORDER_MARK).len());
    let (text, end) = rest.split_at(rest.trim_end_matches(CTRL_Z).len());
    let changed = format!("{start}{}{end}", with_guess(text, guess));
    replace_file(path, &encode(&changed), OldFile::Dropped).map(drop).map_err(about(path))
}
