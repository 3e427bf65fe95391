//! The files under a folder that may be tests.

use super::packages::holds_no_tests;
use crate::judge::about;
use std::collections::HashSet;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::{fs, io};

/// The files in natural order, each with the number of folders that it lies in, `root` included.
pub fn files_under(root: &Path) -> Result<Vec<(PathBuf, usize)>, String> {
    let mut files = Vec::new();
    // A link may lead back to a folder above it.
    let mut seen = HashSet::new();
    let mut pending = vec![(root.to_path_buf(), 0)];
    while let Some((path, depth)) = pending.pop() {
        if !path.is_dir() {
            files.push((path, depth));
        } else if seen.insert(path.canonicalize().map_err(about(&path))?) {
            let mut names = names_in(&path).map_err(about(&path))?;
            names.retain(|name| !holds_no_tests(&path, name));
            pending.extend(names.iter().rev().map(|name| (path.join(name), depth + 1)));
        }
    }
    Ok(files)
}

/// The names in a folder in natural order, but for those that start with a dot.
pub fn names_in(folder: &Path) -> io::Result<Vec<OsString>> {
    let mut names = fs::read_dir(folder)?.map(|entry| Ok(entry?.file_name())).collect::<io::Result<Vec<OsString>>>()?;
    names.retain(|name| !name.as_encoded_bytes().starts_with(b"."));
    names.sort_by_cached_key(|name| (natural_key(name), name.clone()));
    Ok(names)
}

/// Sorts `2` before `10`: each run of digits is led by its length, without leading zeros.
fn natural_key(name: &OsStr) -> Vec<u8> {
    let mut key = Vec::new();
    for run in name.as_encoded_bytes().chunk_by(|left, right| left.is_ascii_digit() == right.is_ascii_digit()) {
        if run[0].is_ascii_digit() {
            let zeros = run.iter().take_while(|&&digit| digit == b'0').count();
            let digits = &run[zeros..];
            key.extend([b'0', digits.len() as u8]);
            key.extend(digits);
        } else {
            key.extend(run);
        }
    }
    key
}
