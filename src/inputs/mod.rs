//! Generates, validates, shrinks and writes a problem's cases.
//!
//! All of it works on the layout and the bounds. A built-in game or a rule file only adds hooks, as a referee. A case
//! with a group of queries is here a `Vec<Case>`, with the fields before the group in each; any other is a `Vec` of one.

mod audit;
mod change;
mod draw;
mod explore;
mod gate;
mod generate;
mod graph;
mod interval;
mod ladder;
mod make;
mod referee;
mod resize;
mod schema;
mod shrink;
mod size;
mod steer;
mod validate;
mod walk;
mod wish;
mod write;

pub use audit::{audit, read_samples};
pub use explore::Explorer;
pub use generate::Generator;
pub use ladder::{Growth, ladder, ladder_of};
pub use schema::Schema;
pub use shrink::shrink;
pub use size::{LARGE_BUDGET, Size, Steering};
pub use validate::{Strictness, validate};
pub use write::write_input;
