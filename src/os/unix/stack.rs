//! The size of the stack that a program starts with.

use super::kernel::{self, ResourceAmount};
use std::ffi::{c_int, c_long};

const RLIMIT_STACK: c_int = 3;
/// What a program gets from most shells.
const USUAL_STACK: u64 = 8 << 20;

/// A `struct rlimit`.
#[repr(C)]
#[derive(Default)]
struct ResourceLimit {
    soft: ResourceAmount,
    hard: ResourceAmount,
}

unsafe extern "C" {
    safe fn getrlimit(resource: c_int, limit: &mut ResourceLimit) -> c_int;
    safe fn setrlimit(resource: c_int, limit: &ResourceLimit) -> c_int;
    safe fn sysconf(name: c_int) -> c_long;
}

/// Lets the stacks of the programs that this process starts from now on grow to `bytes`, as far as the system allows.
pub fn set_stack_of_children(bytes: u64) {
    // glibc reserves this much for each new thread too, and Linux refuses a block that is larger than the machine's memory.
    let wanted = bytes.min(machine_memory() / 2).max(USUAL_STACK);
    let mut limit = ResourceLimit::default();
    if getrlimit(RLIMIT_STACK, &mut limit) == 0 {
        limit.soft = ResourceAmount::try_from(wanted).unwrap_or(ResourceAmount::MAX).min(limit.hard);
        setrlimit(RLIMIT_STACK, &limit);
    }
}

fn machine_memory() -> u64 {
    let setting = |name| u64::try_from(sysconf(name)).unwrap_or(0);
    setting(kernel::SC_PHYS_PAGES) * setting(kernel::SC_PAGESIZE)
}
