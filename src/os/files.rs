//! Writing files so that a failure loses nothing.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::process;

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

/// Renames a file to the first of `NAME.bak`, `NAME.bak2` and so on that is free.
pub fn keep_aside(path: &Path) -> io::Result<PathBuf> {
    let numbered = |number: u64| {
        let mut name = path.as_os_str().to_owned();
        name.push(if number == 1 { ".bak".into() } else { format!(".bak{number}") });
        PathBuf::from(name)
    };
    let free = (1..).map(numbered).find(|name| name.symlink_metadata().is_err()).expect("names never run out");
    fs::rename(path, &free).map(|()| free)
}

/// The line that tells of it.
pub fn kept_aside(path: &Path, kept: &Path) -> String {
    format!("{} was not as grundy wrote it, so it is kept as {}", path.display(), kept.display())
}
