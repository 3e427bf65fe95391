//! Values as the machine holds them, and the plain work on them. The machine and the built-ins both stand on this.

pub mod fault;
pub mod heap;
pub mod numbers;
pub mod shape;
pub mod text;
