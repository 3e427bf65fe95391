//! A pipe between two programs, each of which has a launcher of its own. Here it is a named pipe.

use std::ffi::{CString, OsStr, OsString, c_char, c_int, c_uint};
use std::fs::{self, File};
use std::io;
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};
use std::process::Child;

unsafe extern "C" {
    fn mkfifo(path: *const c_char, mode: c_uint) -> c_int;
}

/// One end of a pipe. It is open for as long as this lives, whatever becomes of those that it was lent to.
pub struct PipeEnd {
    pub file: File,
    path: PathBuf,
}

impl PipeEnd {
    /// The reading and the writing end of a new pipe, which may take `path` in place of any file there.
    pub fn pair(path: &Path) -> io::Result<[PipeEnd; 2]> {
        const OWNER_ONLY: c_uint = 0o600;
        let _ = fs::remove_file(path);
        let name = CString::new(path.as_os_str().as_bytes())?;
        // SAFETY: the name ends with a zero byte.
        if unsafe { mkfifo(name.as_ptr(), OWNER_ONLY) } != 0 {
            return Err(io::Error::last_os_error());
        }
        let end = |is_written: bool| PipeEnd::borrow(path.as_os_str(), is_written);
        Ok([end(false)?, end(true)?].map(|file| PipeEnd { file, path: path.into() }))
    }

    /// A ticket, which that launcher gives to [`PipeEnd::borrow`].
    pub fn lend(&self, _launcher: &Child) -> io::Result<OsString> {
        Ok(self.path.clone().into())
    }

    pub fn borrow(ticket: &OsStr, is_written: bool) -> io::Result<File> {
        // Opening one end waits until the other is open.
        let _both_ends = File::options().read(true).write(true).open(ticket)?;
        File::options().read(!is_written).write(is_written).open(ticket)
    }
}
