//! Writing files so that a failure loses nothing.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::{iter, process};

/// What becomes of the file that is there already.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum OldFile {
    Dropped,
    KeptAside,
}

/// Writes beside the file and renames, so that a full disk cannot leave half of it. Says where the old one is kept.
pub fn replace_file(path: &Path, bytes: &[u8], old_file: OldFile) -> io::Result<Option<PathBuf>> {
    let old = fs::metadata(path).ok();
    match &old {
        // A device or a pipe holds nothing to lose.
        Some(old) if !old.is_file() => return fs::write(path, bytes).map(|()| None),
        Some(old) if old.permissions().readonly() => return Err(ErrorKind::PermissionDenied.into()),
        _ => {}
    }
    let path = if old.is_some() && path.is_symlink() { path.canonicalize()? } else { path.into() };
    let beside = path.with_file_name(format!(".grundy-{}.tmp", process::id()));
    let mut file = File::create_new(&beside)?;
    let replace = || {
        old.as_ref().map_or(Ok(()), |old| file.set_permissions(old.permissions()))?;
        file.write_all(bytes)?;
        // Some file systems tell of a full disk only now.
        file.sync_all()?;
        drop(file);
        let kept = (old.is_some() && old_file == OldFile::KeptAside).then(|| keep_aside(&path)).transpose()?;
        fs::rename(&beside, &path).map(|()| kept)
    };
    // The first error is the one to tell.
    replace().inspect_err(|_| _ = fs::remove_file(&beside))
}

/// The first of `NAME`, `NAME2`, `NAME3` and so on that nothing has.
pub fn free_name(name: &Path) -> PathBuf {
    let numbered = (2_u64..).map(|number| with_ending(name, &number.to_string()));
    iter::once(name.into()).chain(numbered).find(|name| name.symlink_metadata().is_err()).expect("names never run out")
}

fn with_ending(path: &Path, ending: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(ending);
    name.into()
}

/// Renames a file to `NAME.bak`, or to the next such name that is free.
pub fn keep_aside(path: &Path) -> io::Result<PathBuf> {
    let free = free_name(&with_ending(path, ".bak"));
    fs::rename(path, &free).map(|()| free)
}

/// The line that tells of it.
pub fn kept_aside(path: &Path, kept: &Path) -> String {
    format!("{} was not as grundy wrote it, so it is kept as {}", path.display(), kept.display())
}
