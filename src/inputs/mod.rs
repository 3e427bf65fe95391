//! Generates, lists, grows, validates, shrinks and writes a problem's cases.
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
mod growth;
mod interval;
mod make;
mod referee;
mod resize;
mod schema;
mod shrink;
mod size;
mod smallest;
mod steer;
mod target;
mod validate;
mod walk;
mod write;

pub use audit::audit;
pub use explore::{Explorer, SmallestInputs, judge_formula};
pub use generate::{Generator, Inputs};
pub use growth::{Grows, Growth, ladder};
pub use interval::Interval;
pub use schema::Schema;
pub use shrink::shrink;
pub use size::{Aim, LARGE_BUDGET, Size, Steering};
pub use smallest::Smallest;
pub use validate::{Strictness, validate};
pub use write::write_input;
