//! The binary's allocator: when memory runs out, the process says so and exits with 2, where it would abort.
//!
//! A failure is passed on only to `memory`, whose callers report it themselves. No buffer is flushed, so half an answer
//! is never added to the output.

#![allow(unsafe_code)]

use std::alloc::{GlobalAlloc, Layout, System};
use std::ffi::c_int;
use std::io::Write;

const MESSAGE: &[u8] = b"grundy: memory ran out\n";
const EXIT_CODE: c_int = 2;

pub struct Allocator;

// SAFETY: each method passes its arguments to the system's allocator, and returns what that returned.
unsafe impl GlobalAlloc for Allocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: our caller's promises are those that this call needs.
        checked(unsafe { System.alloc(layout) })
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: our caller's promises are those that this call needs.
        checked(unsafe { System.alloc_zeroed(layout) })
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        // SAFETY: our caller's promises are those that this call needs.
        checked(unsafe { System.realloc(block, layout, size) })
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: our caller's promises are those that this call needs.
        unsafe { System.dealloc(block, layout) }
    }
}

#[inline]
fn checked(block: *mut u8) -> *mut u8 {
    if block.is_null() && !grundy::is_failure_handled() {
        report_and_exit();
    }
    block
}

#[cold]
fn report_and_exit() -> ! {
    #[cfg(unix)]
    unsafe extern "C" {
        safe fn _exit(code: c_int) -> !;
    }
    // Standard error has no buffer, so writing to it needs no memory.
    _ = std::io::stderr().write_all(MESSAGE);
    #[cfg(unix)]
    _exit(EXIT_CODE);
    #[cfg(windows)]
    std::process::exit(EXIT_CODE);
}
