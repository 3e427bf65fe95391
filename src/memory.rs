//! Grows a list where the caller can say more about a failure than that memory ran out.
//!
//! Any other allocation that fails ends the process, in the binary's allocator. So does a bare `try_reserve`.

use std::cell::{Cell, RefCell};
use std::collections::TryReserveError;

/// Enough for a message with its place.
const SPARE_BYTES: usize = 64 << 10;

thread_local! {
    static IS_FAILURE_HANDLED: Cell<bool> = const { Cell::new(false) };
    /// Given back at a failure, when there may be no other memory left to report it with.
    static SPARE: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

/// Whether the allocation that this thread is making comes from here.
pub fn is_failure_handled() -> bool {
    IS_FAILURE_HANDLED.get()
}

/// As [`Vec::try_reserve`].
#[inline]
pub fn reserve<T>(list: &mut Vec<T>, more: usize) -> Result<(), TryReserveError> {
    if list.capacity() - list.len() >= more { Ok(()) } else { attempt(|| list.try_reserve(more)) }
}

/// As [`Vec::try_reserve_exact`].
pub fn reserve_exact<T>(list: &mut Vec<T>, more: usize) -> Result<(), TryReserveError> {
    attempt(|| list.try_reserve_exact(more))
}

#[inline(never)]
fn attempt(grow: impl FnOnce() -> Result<(), TryReserveError>) -> Result<(), TryReserveError> {
    SPARE.with_borrow_mut(|spare| {
        IS_FAILURE_HANDLED.set(true);
        let grown = spare.try_reserve(SPARE_BYTES).and_then(|()| grow());
        IS_FAILURE_HANDLED.set(false);
        grown.inspect_err(|_| *spare = Vec::new())
    })
}
