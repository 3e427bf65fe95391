//! The binary's allocator: when memory runs out, the process says so and exits with 2, where it would abort.
//!
//! An allocator is not told whether its caller can cope with a failure, as one that uses `try_reserve` can. So on Unix
//! the failure is passed on, and only the abort that may follow is caught. On Windows an abort cannot be caught, so the
//! process ends at the failure. No buffer is flushed, so half an answer is never added to the output.

#![allow(unsafe_code)]

use std::alloc::{GlobalAlloc, Layout, System};
use std::ffi::c_int;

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
    if block.is_null() {
        on_failure();
    }
    block
}

#[cfg(unix)]
#[cold]
fn on_failure() {
    const SIGABRT: c_int = 6;
    const STDERR: c_int = 2;
    unsafe extern "C" {
        fn signal(signal: c_int, handler: usize) -> usize;
        fn write(descriptor: c_int, bytes: *const std::ffi::c_void, count: usize) -> isize;
        safe fn _exit(code: c_int) -> !;
    }
    extern "C" fn report_and_exit(_: c_int) {
        // SAFETY: the pointer and the count are those of a constant.
        unsafe { write(STDERR, MESSAGE.as_ptr().cast(), MESSAGE.len()) };
        _exit(EXIT_CODE)
    }
    let handler: extern "C" fn(c_int) = report_and_exit;
    // SAFETY: the handler makes only async-signal-safe calls.
    unsafe { signal(SIGABRT, handler as usize) };
}

#[cfg(windows)]
#[cold]
fn on_failure() {
    // Standard error has no buffer, so writing to it needs no memory.
    let _ = std::io::Write::write_all(&mut std::io::stderr(), MESSAGE);
    std::process::exit(EXIT_CODE)
}
