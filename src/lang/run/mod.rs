//! Runs a checked rule file.
//!
//! [`Code::compile`] turns the typed tree into instructions for a register [`Machine`]. Types are known, so a register
//! is a bare 64-bit word: a number, a bool, or the handle of a row on the heap. A *row* is a list, a string or the
//! states of a position. A tuple is its members' words side by side, in registers and in rows alike.
//!
//! The machine keeps its own stack, so a rule's recursion never uses the native one. A generator is a frame that
//! stays on that stack between two of its values.

mod cache;
mod code;
mod compile;
mod execute;
mod key;
mod lanes;
mod machine;
mod native;
mod stack;
mod trace;

pub use super::primitives::fault::{Cause, Halt};
pub use cache::{Footprint, Table};
pub use code::Code;
pub use execute::MoveList;
pub use machine::Machine;
