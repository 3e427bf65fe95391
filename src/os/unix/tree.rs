//! A program and all that it started. This takes in every descendant of the caller, so only the launcher uses it.

use super::kernel;
use crate::os::Usage;
use std::ffi::{c_int, c_long};
use std::io::{self, ErrorKind};
use std::os::unix::process::ExitStatusExt;
use std::process::{self, Command, ExitStatus};
use std::thread;
use std::time::{Duration, Instant};

const SIGKILL: c_int = 9;
const ANY_CHILD: c_int = -1;
/// The options of `wait4`: to wait until a child ends, or not to.
const BLOCK: c_int = 0;
const WNOHANG: c_int = 1;
/// How long [`Tree::sweep`] goes on with a process that will not die, such as another user's.
const PATIENCE: Duration = Duration::from_secs(2);
const PAUSE: Duration = Duration::from_micros(200);

/// A `struct timeval`.
#[repr(C)]
#[derive(Default)]
struct Time {
    seconds: c_long,
    microseconds: kernel::Microseconds,
}

/// A `struct rusage`.
#[repr(C)]
#[derive(Default)]
struct Resources {
    user: Time,
    system: Time,
    maxrss: c_long,
    counters: [c_long; 13],
}

unsafe extern "C" {
    safe fn kill(process: c_int, signal: c_int) -> c_int;
    safe fn wait4(process: c_int, status: &mut c_int, options: c_int, resources: &mut Resources) -> c_int;
}

/// A running program, and all that it starts.
pub struct Tree {
    /// The first process. The process group has its id.
    leader: c_int,
}

/// Waits for the first process of a [`Tree`], on a thread of its own.
pub struct Waiter {
    leader: c_int,
}

impl Tree {
    pub fn spawn(command: &mut Command) -> io::Result<(Tree, Waiter)> {
        let leader = super::in_own_group(command).spawn()?.id() as c_int;
        Ok((Tree { leader }, Waiter { leader }))
    }

    fn processes(&self) -> impl Iterator<Item = c_int> {
        [self.leader].into_iter().chain(descendants().into_iter().filter(|&id| id != self.leader))
    }

    /// Raises the peaks of `usage` to those of the largest process.
    pub fn note_memory(&mut self, usage: &mut Usage) {
        self.processes().for_each(|process| kernel::note_memory(process, usage));
    }

    /// False if all of it sleeps, as it does while it waits for input.
    pub fn is_busy(&mut self) -> bool {
        self.processes().any(kernel::is_busy)
    }

    /// Kills the process group, and the descendants that have left it.
    pub fn kill(&self) {
        let descendants = descendants();
        self.kill_group();
        for process in descendants {
            kill(process, SIGKILL);
        }
    }

    fn kill_group(&self) {
        kill(-self.leader, SIGKILL);
    }

    /// Once the first process has ended, kills what it left behind, and adds what that used to `usage`.
    pub fn sweep(self, usage: &mut Usage) {
        let start = Instant::now();
        self.kill_group();
        // The error comes when no child is left.
        while let Ok(ended) = reap(WNOHANG, usage)
            && start.elapsed() < PATIENCE
        {
            if ended.is_none() {
                self.kill();
                thread::sleep(PAUSE);
            }
        }
    }
}

impl Waiter {
    /// How the first process ended. What the processes that have ended so far used is added to `usage`.
    pub fn wait(self, usage: &mut Usage) -> io::Result<ExitStatus> {
        loop {
            if let Some((process, status)) = reap(BLOCK, usage)?
                && process == self.leader
            {
                return Ok(status);
            }
        }
    }
}

impl Time {
    fn duration(&self) -> Duration {
        Duration::from_secs(self.seconds as u64) + Duration::from_micros(self.microseconds as u64)
    }
}

/// Collects a child that has ended, if there is one, and adds what it used to `usage`.
fn reap(options: c_int, usage: &mut Usage) -> io::Result<Option<(c_int, ExitStatus)>> {
    let mut status = 0;
    let mut used = Resources::default();
    match wait4(ANY_CHILD, &mut status, options, &mut used) {
        0 => Ok(None),
        ..0 => {
            let error = io::Error::last_os_error();
            if error.kind() == ErrorKind::Interrupted { Ok(None) } else { Err(error) }
        }
        process => {
            usage.cpu_time += used.user.duration() + used.system.duration();
            usage.peak_memory = usage.peak_memory.max(used.maxrss as u64 * kernel::MAXRSS_UNIT);
            Ok(Some((process, ExitStatus::from_raw(status))))
        }
    }
}

fn descendants() -> Vec<c_int> {
    let mut found = kernel::children(process::id() as c_int);
    let mut next = 0;
    while let Some(&process) = found.get(next) {
        found.extend(kernel::children(process));
        next += 1;
    }
    found
}
