//! Why a run ends without a result, and the limits that it can meet.

use crate::lang::Error;

/// The most words in one list or string.
pub const ROW_WORDS: usize = 50_000_000;
/// The most words in all lists and strings together: 1 GB.
pub const HEAP_WORDS: usize = 1 << 27;
/// The most words in the frames of all unfinished calls: 1 GB.
pub const STACK_WORDS: usize = 1 << 27;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// Python would raise an exception.
    Mistake,
    /// Python would need a number of more than 64 bits.
    Overflow,
    /// A limit on memory.
    Size,
    /// The budget of steps.
    Work,
    /// The watcher said so.
    Stopped,
}

/// A fault with its place in the file, and the calls that led there.
#[derive(Debug)]
pub struct Halt {
    pub cause: Cause,
    pub error: Error,
}

/// Small, so that a `Result` with it fits in registers.
#[derive(Debug)]
pub struct Fault(pub Box<(Cause, String)>);

impl Fault {
    #[cold]
    pub fn new(cause: Cause, message: impl Into<String>) -> Fault {
        Fault(Box::new((cause, message.into())))
    }

    #[cold]
    pub fn mistake(message: impl Into<String>) -> Fault {
        Fault::new(Cause::Mistake, message)
    }

    #[cold]
    #[inline(never)]
    pub fn overflow() -> Fault {
        Fault::new(Cause::Overflow, "overflow: the result does not fit in 64 bits")
    }

    #[cold]
    pub fn infinite() -> Fault {
        Fault::mistake("this is inf, but a whole number is needed; test for it with `== inf` first")
    }

    #[cold]
    pub fn changed_in_loop(container: &str) -> Fault {
        Fault::mistake(format!("the {container} has changed while a loop goes through it; loop over `list(...)` of it"))
    }

    #[cold]
    #[inline(never)]
    pub fn index(index: i64, length: usize) -> Fault {
        Fault::mistake(format!("index {index} is out of range for a length of {length}"))
    }

    #[cold]
    #[inline(never)]
    pub fn out_of_memory() -> Fault {
        Fault::new(Cause::Size, "there is no more memory")
    }
}
