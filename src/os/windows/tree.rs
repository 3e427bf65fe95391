//! A program and all that it started, as a job object. Nothing can leave the job, and it dies with the launcher.

use super::{Bool, CREATE_NEW_PROCESS_GROUP, FALSE};
use crate::os::Usage;
use std::collections::HashMap;
use std::ffi::c_void;
use std::os::windows::io::{AsHandle, BorrowedHandle, HandleOrNull, OwnedHandle};
use std::os::windows::process::CommandExt;
use std::process::{Child, Command, ExitStatus};
use std::time::{Duration, Instant};
use std::{io, ptr, thread};

const CREATE_SUSPENDED: u32 = 0x4;
const JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION: u32 = 0x400;
const JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE: u32 = 0x2000;
const PROCESS_VM_READ: u32 = 0x10;
const PROCESS_QUERY_INFORMATION: u32 = 0x400;

/// The classes of information about a job.
const BASIC_ACCOUNTING: i32 = 1;
const BASIC_PROCESS_ID_LIST: i32 = 3;
const EXTENDED_LIMITS: i32 = 9;

const NANOSECONDS_IN_A_TICK: u64 = 100;
/// How many processes that run at once are looked at for their memory.
const MOST_PROCESSES: usize = 256;
/// How long [`Tree::sweep`] waits for the killed processes to be gone.
const PATIENCE: Duration = Duration::from_secs(2);
const PAUSE: Duration = Duration::from_millis(1);
/// CPU time grows in steps of 16 ms, so a process counts as busy for this long after each.
const BUSY_FOR: Duration = Duration::from_millis(200);

/// A `JOBOBJECT_BASIC_LIMIT_INFORMATION`.
#[repr(C)]
#[derive(Default)]
struct BasicLimits {
    times: [u64; 2],
    flags: u32,
    working_sets: [usize; 2],
    active_processes: u32,
    affinity: usize,
    classes: [u32; 2],
}

/// A `JOBOBJECT_EXTENDED_LIMIT_INFORMATION`.
#[repr(C)]
#[derive(Default)]
struct ExtendedLimits {
    basic: BasicLimits,
    io_counters: [u64; 6],
    memory: [usize; 4],
}

/// A `JOBOBJECT_BASIC_ACCOUNTING_INFORMATION`.
#[repr(C)]
#[derive(Default)]
struct Accounting {
    user_ticks: u64,
    kernel_ticks: u64,
    ticks_of_this_period: [u64; 2],
    page_faults: u32,
    total_processes: u32,
    active_processes: u32,
    terminated_processes: u32,
}

/// A `JOBOBJECT_BASIC_PROCESS_ID_LIST`.
#[repr(C)]
struct ProcessList {
    assigned: u32,
    listed: u32,
    ids: [usize; MOST_PROCESSES],
}

/// A `PROCESS_MEMORY_COUNTERS`.
#[repr(C)]
#[derive(Default)]
struct MemoryCounters {
    size: u32,
    page_faults: u32,
    peak_working_set: usize,
    others: [usize; 7],
}

#[link(name = "kernel32")]
unsafe extern "system" {
    fn CreateJobObjectW(security: *const c_void, name: *const u16) -> HandleOrNull;
    fn SetInformationJobObject(job: BorrowedHandle, class: i32, information: *const c_void, size: u32) -> Bool;
    fn QueryInformationJobObject(job: BorrowedHandle, class: i32, into: *mut c_void, size: u32, used: *mut u32)
    -> Bool;
    fn K32GetProcessMemoryInfo(process: BorrowedHandle, counters: *mut MemoryCounters, size: u32) -> Bool;
    safe fn AssignProcessToJobObject(job: BorrowedHandle, process: BorrowedHandle) -> Bool;
    safe fn TerminateJobObject(job: BorrowedHandle, exit_code: u32) -> Bool;
    safe fn OpenProcess(access: u32, inherit: Bool, id: u32) -> HandleOrNull;
}

#[link(name = "ntdll")]
unsafe extern "system" {
    /// `std` does not hand out the first thread, which `ResumeThread` would need.
    safe fn NtResumeProcess(process: BorrowedHandle) -> i32;
}

pub struct Tree {
    job: OwnedHandle,
    /// Every process that was seen in the job, by its id. A handle keeps the peak memory of one that has ended.
    processes: HashMap<u32, OwnedHandle>,
    /// Their CPU time, and when that was last seen to grow.
    ticks: u64,
    grew_at: Instant,
}

pub struct Waiter(Child);

impl Tree {
    pub fn spawn(command: &mut Command) -> io::Result<(Tree, Waiter)> {
        let mut tree = Tree { job: create_job()?, processes: HashMap::new(), ticks: 0, grew_at: Instant::now() };
        // It starts suspended, so that it is in the job before it can start anything.
        let mut child = command.creation_flags(CREATE_NEW_PROCESS_GROUP | CREATE_SUSPENDED).spawn()?;
        if let Err(error) = tree.take_in(&child) {
            child.kill()?;
            return Err(error);
        }
        Ok((tree, Waiter(child)))
    }

    fn take_in(&mut self, child: &Child) -> io::Result<()> {
        succeeded(AssignProcessToJobObject(self.job.as_handle(), child.as_handle()))?;
        self.processes.insert(child.id(), child.as_handle().try_clone_to_owned()?);
        match NtResumeProcess(child.as_handle()) {
            0.. => Ok(()),
            status => Err(io::Error::other(format!("it could not be resumed (status {status:#x})"))),
        }
    }

    /// Raises the peak memory of `usage` to the peak working set of the largest process.
    pub fn note_memory(&mut self, usage: &mut Usage) {
        for id in self.running_ids() {
            if !self.processes.contains_key(&id)
                && let Ok(process) = OpenProcess(PROCESS_QUERY_INFORMATION | PROCESS_VM_READ, FALSE, id).try_into()
            {
                self.processes.insert(id, process);
            }
        }
        usage.peak_memory = self.processes.values().map(peak_working_set).fold(usage.peak_memory, u64::max);
    }

    pub fn is_busy(&mut self) -> bool {
        let ticks = self.cpu_ticks();
        if ticks != self.ticks {
            (self.ticks, self.grew_at) = (ticks, Instant::now());
        }
        self.grew_at.elapsed() < BUSY_FOR
    }

    pub fn kill(&self) {
        TerminateJobObject(self.job.as_handle(), 1);
    }

    pub fn sweep(mut self, usage: &mut Usage) {
        self.note_memory(usage);
        self.kill();
        // Until they are gone, they hold files in the launcher's folder.
        let start = Instant::now();
        while self.accounting().active_processes > 0 && start.elapsed() < PATIENCE {
            thread::sleep(PAUSE);
        }
        usage.cpu_time += Duration::from_nanos(self.cpu_ticks() * NANOSECONDS_IN_A_TICK);
    }

    fn cpu_ticks(&self) -> u64 {
        let Accounting { user_ticks, kernel_ticks, .. } = self.accounting();
        user_ticks + kernel_ticks
    }

    fn accounting(&self) -> Accounting {
        self.query(BASIC_ACCOUNTING, Accounting::default())
    }

    fn running_ids(&self) -> Vec<u32> {
        let list = self.query(BASIC_PROCESS_ID_LIST, ProcessList { assigned: 0, listed: 0, ids: [0; MOST_PROCESSES] });
        list.ids.iter().take(list.listed as usize).map(|&id| id as u32).collect()
    }

    /// Fills in the struct of that class. If the call fails, it stays as it is.
    fn query<T>(&self, class: i32, mut information: T) -> T {
        let into = (&raw mut information).cast();
        // SAFETY: the call writes no more bytes than it is told there are, and these structs hold only integers.
        unsafe { QueryInformationJobObject(self.job.as_handle(), class, into, size_of::<T>() as u32, ptr::null_mut()) };
        information
    }
}

impl Waiter {
    /// The job keeps the figures, and [`Tree::sweep`] reads them.
    pub fn wait(mut self, _usage: &mut Usage) -> io::Result<ExitStatus> {
        self.0.wait()
    }
}

fn create_job() -> io::Result<OwnedHandle> {
    // SAFETY: both arguments may be null.
    let job = unsafe { CreateJobObjectW(ptr::null(), ptr::null()) };
    let job = OwnedHandle::try_from(job).map_err(|_| io::Error::last_os_error())?;
    let mut limits = ExtendedLimits::default();
    limits.basic.flags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    let size = size_of_val(&limits) as u32;
    // SAFETY: the pointer and the size are those of the struct that this class takes.
    succeeded(unsafe { SetInformationJobObject(job.as_handle(), EXTENDED_LIMITS, (&raw const limits).cast(), size) })?;
    Ok(job)
}

/// 0 if it cannot be read.
fn peak_working_set(process: &OwnedHandle) -> u64 {
    let mut counters = MemoryCounters::default();
    // SAFETY: the call writes no more bytes than it is told there are.
    unsafe { K32GetProcessMemoryInfo(process.as_handle(), &mut counters, size_of::<MemoryCounters>() as u32) };
    counters.peak_working_set as u64
}

fn succeeded(result: Bool) -> io::Result<()> {
    if result == FALSE { Err(io::Error::last_os_error()) } else { Ok(()) }
}
