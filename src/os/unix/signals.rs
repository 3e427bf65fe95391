//! Ctrl-C and its kin: `grundy` dies of them, but only after its launchers have cleaned up.

use super::kernel;
use std::ffi::c_int;
use std::os::fd::AsRawFd;
use std::process::{Child, ChildStdin};
use std::ptr;
use std::sync::atomic::{AtomicU64, Ordering::SeqCst};

/// SIGHUP, SIGINT, SIGQUIT and SIGTERM.
const ENDING_SIGNALS: [c_int; 4] = [1, 2, 3, 15];
const SIG_DFL: usize = 0;
const SIG_IGN: usize = 1;

/// For each launcher, its process id in the high half and the pipe to it in the low half.
static LAUNCHERS: [AtomicU64; 32] = [const { AtomicU64::new(FREE) }; 32];
const FREE: u64 = 0;

unsafe extern "C" {
    fn signal(signal: c_int, handler: usize) -> usize;
    safe fn raise(signal: c_int) -> c_int;
    fn close(descriptor: c_int) -> c_int;
    fn waitpid(process: c_int, status: *mut c_int, options: c_int) -> c_int;
}

/// A signal that was ignored, as under `nohup`, stays so.
fn on_ending_signals(handler: extern "C" fn(c_int)) {
    for number in ENDING_SIGNALS {
        // SAFETY: both handlers in this file make only async-signal-safe calls.
        unsafe {
            if signal(number, handler as usize) == SIG_IGN {
                signal(number, SIG_IGN);
            }
        }
    }
}

extern "C" fn dismiss_launchers_and_die(number: c_int) {
    for entry in LAUNCHERS.iter().map(|slot| slot.swap(FREE, SeqCst)).filter(|&entry| entry != FREE) {
        let pipe = entry as c_int;
        let launcher = (entry >> 32) as c_int;
        // SAFETY: the pipe is open while it is in a slot, and the process ends before its owner can close it again.
        unsafe {
            close(pipe);
            waitpid(launcher, ptr::null_mut(), 0);
        }
    }
    // SAFETY: the default action runs no code of ours.
    unsafe { signal(number, SIG_DFL) };
    raise(number);
}

/// While this lives, a signal that ends the process first closes the pipe to a launcher and waits for it to exit.
/// It must be dropped before the pipe. A launcher that finds no free slot still cleans up, just after the process ends.
pub struct Farewell(Option<&'static AtomicU64>);

impl Farewell {
    pub fn new(launcher: &Child, pipe: &ChildStdin) -> Farewell {
        let entry = u64::from(launcher.id()) << 32 | pipe.as_raw_fd() as u64;
        let slot = LAUNCHERS.iter().find(|slot| slot.compare_exchange(FREE, entry, SeqCst, SeqCst).is_ok());
        on_ending_signals(dismiss_launchers_and_die);
        Farewell(slot)
    }
}

impl Drop for Farewell {
    fn drop(&mut self) {
        if let Some(slot) = self.0 {
            slot.store(FREE, SeqCst);
        }
    }
}

/// Makes this process outlive a signal sent to every `grundy`, and the one to collect all its descendants.
pub fn become_launcher() {
    // Unlike an ignored signal, a handler is not passed on to the programs.
    extern "C" fn carry_on(_: c_int) {}
    on_ending_signals(carry_on);
    // SAFETY: the default action runs no code of ours. Were SIGCHLD ignored, no child could be waited for.
    unsafe { signal(kernel::SIGCHLD, SIG_DFL) };
    kernel::adopt_orphans();
}
