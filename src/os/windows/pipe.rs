//! A pipe between two programs, each of which has a launcher of its own. A launcher gets a copy of the handle.

use super::{Bool, FALSE};
use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{self, ErrorKind};
use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle, RawHandle};
use std::path::Path;
use std::process::Child;

#[link(name = "kernel32")]
unsafe extern "system" {
    safe fn GetCurrentProcess() -> RawHandle;
    fn DuplicateHandle(
        owner: RawHandle,
        handle: RawHandle,
        new_owner: RawHandle,
        copy: &mut usize,
        access: u32,
        inherit: Bool,
        options: u32,
    ) -> Bool;
}

pub struct PipeEnd {
    pub file: File,
}

impl PipeEnd {
    pub fn pair(_path: &Path) -> io::Result<[PipeEnd; 2]> {
        let (reader, writer) = io::pipe()?;
        Ok([OwnedHandle::from(reader), OwnedHandle::from(writer)].map(|handle| PipeEnd { file: handle.into() }))
    }

    pub fn lend(&self, launcher: &Child) -> io::Result<OsString> {
        const DUPLICATE_SAME_ACCESS: u32 = 2;
        let (end, borrower) = (self.file.as_raw_handle(), launcher.as_raw_handle());
        let mut copy = 0;
        // SAFETY: both handles are open for as long as their owners are borrowed.
        match unsafe { DuplicateHandle(GetCurrentProcess(), end, borrower, &mut copy, 0, FALSE, DUPLICATE_SAME_ACCESS) }
        {
            FALSE => Err(io::Error::last_os_error()),
            _ => Ok(copy.to_string().into()),
        }
    }

    pub fn borrow(ticket: &OsStr, _is_written: bool) -> io::Result<File> {
        let handle: usize = ticket.to_str().and_then(|digits| digits.parse().ok()).ok_or(ErrorKind::InvalidData)?;
        // SAFETY: `lend` opened this handle in this process, and a ticket is sent only once.
        Ok(unsafe { File::from_raw_handle(handle as RawHandle) })
    }
}
