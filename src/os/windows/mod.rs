//! Windows. The items of the same names in `unix` say what each is for.

mod pipe;
pub mod shell;
mod tree;

pub use pipe::PipeEnd;
pub use tree::{Tree, Waiter};

use std::ffi::OsString;
use std::fs::{self, File};
use std::os::windows::io::{AsHandle, AsRawHandle, RawHandle};
use std::os::windows::process::CommandExt;
use std::path::Path;
use std::process::{Child, ChildStdin, Command, ExitStatus};
use std::{env, io};

/// A program's stack is fixed when it is linked. This gives 256 MB.
pub const STACK_LINKER_FLAG: Option<&str> = Some("-Wl,--stack,268435456");

const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;
/// A `BOOL`.
type Bool = i32;
const TRUE: Bool = 1;
const FALSE: Bool = 0;

/// The exit codes that Windows gives a program that crashes, or that it cannot load.
const CRASHES: [(u32, &str); 9] = [
    (0xc000_0005, "access violation"),
    (0xc000_001d, "illegal instruction"),
    (0xc000_0094, "division by zero"),
    (0xc000_0095, "integer overflow"),
    (0xc000_00fd, "stack overflow"),
    (shell::STATUS_DLL_NOT_FOUND, "a DLL was not found"),
    (shell::STATUS_ENTRYPOINT_NOT_FOUND, "a DLL is of the wrong version"),
    (0xc000_0374, "heap corruption"),
    (0xc000_0409, "aborted"),
];

#[link(name = "kernel32")]
unsafe extern "system" {
    fn GetFileType(file: RawHandle) -> u32;
    safe fn SetErrorMode(mode: u32) -> u32;
    safe fn SetConsoleCtrlHandler(handler: extern "system" fn(u32) -> Bool, add: Bool) -> Bool;
}

pub(super) fn duplicate(stream: impl AsHandle) -> io::Result<File> {
    stream.as_handle().try_clone_to_owned().map(File::from)
}

/// The metadata of a pipe can claim that it is a file.
pub(super) fn is_regular(file: &File) -> bool {
    const FILE_TYPE_DISK: u32 = 1;
    // SAFETY: the handle is open for as long as `file` is borrowed.
    unsafe { GetFileType(file.as_raw_handle()) == FILE_TYPE_DISK }
}

/// Does nothing: a pipe's buffer is fixed when the pipe is made.
pub fn widen_stdin_pipe() {}

/// Not known: here the system alone places threads.
pub fn current_core() -> Option<usize> {
    None
}

pub fn leave_core(_: usize) {}

/// Does nothing: see [`STACK_LINKER_FLAG`].
pub fn set_stack_of_children(_bytes: u64) {}

pub fn terminal_width() -> Option<usize> {
    None
}

/// Windows Terminal and the MSYS terminals do; the old console prints the codes as text.
pub fn has_ansi_terminal() -> bool {
    env::var_os("WT_SESSION").is_some() || env::var_os("TERM").is_some()
}

pub fn in_own_group(command: &mut Command) -> &mut Command {
    command.creation_flags(CREATE_NEW_PROCESS_GROUP)
}

pub fn describe_exit(status: ExitStatus) -> String {
    let code = status.code().unwrap_or_default();
    match CRASHES.iter().find(|(crash, _)| *crash == code as u32) {
        Some((_, cause)) => format!("{cause} (exit code {code:#x})"),
        None if code < 0 => format!("exit code {code:#x}"),
        None => format!("exit code {code}"),
    }
}

/// The temporary folder is the user's own already.
pub fn create_private_folder(path: &Path) -> io::Result<()> {
    fs::create_dir(path)
}

/// It is the old file emptied, since a deleted file keeps its name while anyone has it open. It is not opened for
/// appending only, since Cygwin and MSYS programs cannot write to such a handle.
pub fn fresh_file(path: &Path) -> io::Result<File> {
    File::create(path)
}

pub fn string_from_bytes(bytes: Vec<u8>) -> OsString {
    String::from_utf8_lossy(&bytes).into_owned().into()
}

/// Does nothing: after Ctrl-C the launcher cleans up just after `grundy` has ended.
pub struct Farewell;

impl Farewell {
    pub fn new(_launcher: &Child, _pipe: &ChildStdin) -> Farewell {
        Farewell
    }
}

/// Makes this process outlive Ctrl-Break, and its programs end when they crash, without a dialog.
pub fn become_launcher() {
    const SEM_FAILCRITICALERRORS: u32 = 0x1;
    const SEM_NOGPFAULTERRORBOX: u32 = 0x2;
    const SEM_NOOPENFILEERRORBOX: u32 = 0x8000;
    extern "system" fn carry_on(_event: u32) -> Bool {
        TRUE
    }
    SetConsoleCtrlHandler(carry_on, TRUE);
    // The programs inherit this.
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX | SEM_NOOPENFILEERRORBOX);
}
