//! Values as the machine holds them, and the plain work on them. The machine and the built-ins both stand on this.

pub mod deque;
pub mod dict;
pub mod fault;
pub mod heap;
pub mod list;
pub mod numbers;
pub mod set;
pub mod shape;
pub mod text;
