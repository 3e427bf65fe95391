//! Linux and macOS.

// With no `libc` crate, the numbers of signals and requests, and the layouts of structs, are written out here. They
// differ on Android, the BSDs, PowerPC, MIPS, SPARC and x32, where a build would run and go wrong.
#[cfg(not(any(
    target_os = "macos",
    all(
        target_os = "linux",
        any(
            all(target_arch = "x86_64", target_pointer_width = "64"),
            target_arch = "x86",
            target_arch = "aarch64",
            target_arch = "arm",
            target_arch = "riscv64",
            target_arch = "loongarch64",
        )
    )
)))]
compile_error!("src/os/unix has the constants of macOS, and of Linux on x86, ARM, RISC-V and LoongArch, and no others");

#[cfg_attr(target_os = "macos", path = "macos.rs")]
#[cfg_attr(not(target_os = "macos"), path = "linux.rs")]
mod kernel;
mod pipe;
pub mod shell;
mod signals;
mod stack;
mod tree;

pub use kernel::{STACK_LINKER_FLAG, current_core, leave_core, widen_stdin_pipe};
pub use pipe::PipeEnd;
pub use signals::{Farewell, become_launcher};
pub use stack::set_stack_of_children;
pub use tree::{Tree, Waiter};

use std::ffi::{OsString, c_int, c_ulong};
use std::fs::{self, DirBuilder, File};
use std::io;
use std::os::fd::AsFd;
use std::os::unix::{ffi::OsStringExt, fs::DirBuilderExt, process::CommandExt};
use std::path::Path;
use std::process::{Command, ExitStatus};

/// A `struct winsize`.
#[repr(C)]
#[derive(Default)]
struct WindowSize {
    rows: u16,
    columns: u16,
    pixels: [u16; 2],
}

unsafe extern "C" {
    fn ioctl(descriptor: c_int, request: c_ulong, ...) -> c_int;
}

pub(super) fn duplicate(stream: impl AsFd) -> io::Result<File> {
    stream.as_fd().try_clone_to_owned().map(File::from)
}

pub(super) fn is_regular(file: &File) -> bool {
    file.metadata().is_ok_and(|metadata| metadata.is_file())
}

/// The columns of the terminal on standard output, or else on standard error.
pub fn terminal_width() -> Option<usize> {
    const STDOUT: c_int = 1;
    const STDERR: c_int = 2;
    [STDOUT, STDERR].into_iter().find_map(|descriptor| {
        let mut size = WindowSize::default();
        // SAFETY: this request writes a `struct winsize`.
        let is_terminal = unsafe { ioctl(descriptor, kernel::TIOCGWINSZ, &raw mut size) } == 0;
        (is_terminal && size.columns > 0).then_some(size.columns.into())
    })
}

/// Whether a terminal here understands colour codes.
pub fn has_ansi_terminal() -> bool {
    true
}

/// Gives the command a process group of its own, which the terminal's Ctrl-C does not reach.
pub fn in_own_group(command: &mut Command) -> &mut Command {
    command.process_group(0)
}

/// How a program ended, in words.
pub fn describe_exit(status: ExitStatus) -> String {
    match status.code() {
        Some(code) => format!("exit code {code}"),
        None => status.to_string(),
    }
}

/// Makes a new folder that only this user can enter.
pub fn create_private_folder(path: &Path) -> io::Result<()> {
    DirBuilder::new().mode(0o700).create(path)
}

/// An empty file to write to. It is a new one: ext4 writes a file that was emptied to disk when it is closed.
pub fn fresh_file(path: &Path) -> io::Result<File> {
    let _ = fs::remove_file(path);
    File::options().append(true).create_new(true).open(path)
}

/// The reverse of `OsStr::as_encoded_bytes`.
pub fn string_from_bytes(bytes: Vec<u8>) -> OsString {
    OsString::from_vec(bytes)
}
