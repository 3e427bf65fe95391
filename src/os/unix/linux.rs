//! What is particular to Linux.

use crate::os::Usage;
use std::ffi::{c_int, c_long, c_ulong};
use std::fs;

pub const TIOCGWINSZ: c_ulong = 0x5413;
pub const SIGCHLD: c_int = 17;
pub const SC_PAGESIZE: c_int = 30;
pub const SC_PHYS_PAGES: c_int = 85;
/// The bytes in a unit of `ru_maxrss`.
pub const MAXRSS_UNIT: u64 = 1024;
/// What a linker needs to give a program a large stack. Here the launcher sets its size.
pub const STACK_LINKER_FLAG: Option<&str> = None;

/// A `suseconds_t`.
pub type Microseconds = c_long;
/// An `rlim_t`.
#[cfg(target_env = "musl")]
pub type ResourceAmount = u64;
#[cfg(not(target_env = "musl"))]
pub type ResourceAmount = c_ulong;

/// A `cpu_set_t`: a bit for each of 1024 cores.
type Cores = [c_ulong; 1024 / c_ulong::BITS as usize];

unsafe extern "C" {
    fn fcntl(descriptor: c_int, command: c_int, ...) -> c_int;
    fn prctl(option: c_int, ...) -> c_int;
    safe fn sched_getcpu() -> c_int;
    fn sched_getaffinity(thread: c_int, bytes: usize, cores: *mut Cores) -> c_int;
    fn sched_setaffinity(thread: c_int, bytes: usize, cores: *const Cores) -> c_int;
}

/// Asks for a 1 MiB buffer if standard input is a pipe, so that its writer and this reader take fewer turns.
pub fn widen_stdin_pipe() {
    const STDIN: c_int = 0;
    const F_SETPIPE_SZ: c_int = 1031;
    // SAFETY: F_SETPIPE_SZ takes an integer, and only fails on anything but a pipe.
    unsafe { fcntl(STDIN, F_SETPIPE_SZ, 1 << 20) };
}

/// The core that this thread runs on.
pub fn current_core() -> Option<usize> {
    sched_getcpu().try_into().ok()
}

/// Moves this thread off that core, if it may use another. Afterwards it may run wherever it could before.
///
/// Linux may start a thread on its parent's core, and take 4 to 16 ms to move it to an idle one.
pub fn leave_core(core: usize) {
    const THIS_THREAD: c_int = 0;
    const WORD_BITS: usize = c_ulong::BITS as usize;
    let mut allowed = Cores::default();
    // SAFETY: the size is that of the set.
    let is_known = unsafe { sched_getaffinity(THIS_THREAD, size_of::<Cores>(), &raw mut allowed) } == 0;
    let mut others = allowed;
    if is_known && let Some(word) = others.get_mut(core / WORD_BITS) {
        *word &= !(1 << (core % WORD_BITS));
        for cores in [&others, &allowed] {
            // SAFETY: as above. An empty set is refused, and changes nothing.
            unsafe { sched_setaffinity(THIS_THREAD, size_of::<Cores>(), cores) };
        }
    }
}

/// Makes this process the parent of every descendant whose own parent ends.
pub fn adopt_orphans() {
    const PR_SET_CHILD_SUBREAPER: c_int = 36;
    // SAFETY: PR_SET_CHILD_SUBREAPER takes an integer.
    unsafe { prctl(PR_SET_CHILD_SUBREAPER, 1 as c_ulong) };
}

/// The file of this name for each thread of a process.
fn of_each_thread(process: c_int, name: &str) -> impl Iterator<Item = String> {
    let threads = fs::read_dir(format!("/proc/{process}/task")).into_iter().flatten().flatten();
    let files = threads.filter_map(move |thread| fs::read(thread.path().join(name)).ok());
    files.map(|bytes| String::from_utf8_lossy(&bytes).into())
}

/// Finds none on a kernel that was built without `CONFIG_PROC_CHILDREN`.
pub fn children(process: c_int) -> Vec<c_int> {
    let lists: String = of_each_thread(process, "children").collect();
    lists.split_whitespace().filter_map(|child| child.parse().ok()).collect()
}

/// Whether a thread of it runs, waits for a core, or waits for the disk.
pub fn is_busy(process: c_int) -> bool {
    // The state follows the name, which is in brackets.
    let is_running = |stat: String| stat.rsplit_once(") ").is_some_and(|(_, state)| state.starts_with(['R', 'D']));
    of_each_thread(process, "stat").any(is_running)
}

/// Raises the peaks of `usage` to what the process has.
pub fn note_memory(process: c_int, usage: &mut Usage) {
    let Ok(status) = fs::read(format!("/proc/{process}/status")) else { return };
    let status = String::from_utf8_lossy(&status);
    let bytes = |heading: &str| {
        let kilobytes: u64 = status.split_once(heading)?.1.split_whitespace().next()?.parse().ok()?;
        Some(kilobytes * 1024)
    };
    usage.peak_memory = usage.peak_memory.max(bytes("\nVmRSS:").unwrap_or(0));
    usage.peak_address_space = usage.peak_address_space.max(bytes("\nVmPeak:").unwrap_or(0));
}
