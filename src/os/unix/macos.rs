//! What is particular to macOS.

use crate::os::Usage;
use std::ffi::{c_int, c_ulong, c_void};

pub const TIOCGWINSZ: c_ulong = 0x4008_7468;
pub const SIGCHLD: c_int = 20;
pub const SC_PAGESIZE: c_int = 29;
pub const SC_PHYS_PAGES: c_int = 200;
/// The bytes in a unit of `ru_maxrss`.
pub const MAXRSS_UNIT: u64 = 1;
/// What a linker needs to give a program a stack of 256 MB. The launcher can give no more than 64 MB here.
pub const STACK_LINKER_FLAG: Option<&str> = Some("-Wl,-stack_size,0x10000000");

/// A `suseconds_t`. It has 32 bits, and padding follows it.
pub type Microseconds = i32;
/// An `rlim_t`.
pub type ResourceAmount = u64;

const PROC_PPID_ONLY: u32 = 6;
const PROC_PIDTASKINFO: c_int = 4;

unsafe extern "C" {
    fn proc_listpids(kind: u32, of: u32, buffer: *mut c_void, bytes: c_int) -> c_int;
    fn proc_pidinfo(process: c_int, flavor: c_int, argument: u64, buffer: *mut c_void, bytes: c_int) -> c_int;
}

/// Does nothing: a pipe's buffer cannot be set here.
pub fn widen_stdin_pipe() {}

/// Not known: here the system alone places threads.
pub fn current_core() -> Option<usize> {
    None
}

pub fn leave_core(_: usize) {}

/// Does nothing: here an orphan can be reached only through its process group.
pub fn adopt_orphans() {}

pub fn children(process: c_int) -> Vec<c_int> {
    let mut found: [c_int; 1024] = [0; 1024];
    // SAFETY: the call writes process ids, and no more bytes than it is told the buffer has.
    unsafe { proc_listpids(PROC_PPID_ONLY, process as u32, found.as_mut_ptr().cast(), size_of_val(&found) as c_int) };
    found.into_iter().filter(|&child| child > 0).collect()
}

/// A `struct proc_taskinfo`.
#[repr(C)]
#[derive(Default)]
struct Task {
    virtual_size: u64,
    resident_size: u64,
    times: [u64; 4],
    counters: [i32; 10],
    running_threads: i32,
    priority: i32,
}

/// All zeros if the process is gone.
fn task_of(process: c_int) -> Task {
    let mut task = Task::default();
    // SAFETY: the call writes no more bytes than it is told the buffer has.
    unsafe { proc_pidinfo(process, PROC_PIDTASKINFO, 0, (&raw mut task).cast(), size_of::<Task>() as c_int) };
    task
}

pub fn is_busy(process: c_int) -> bool {
    task_of(process).running_threads > 0
}

/// Raises the peak of resident memory to what the process has. Its address space says nothing here.
pub fn note_memory(process: c_int, usage: &mut Usage) {
    usage.peak_memory = usage.peak_memory.max(task_of(process).resident_size);
}
