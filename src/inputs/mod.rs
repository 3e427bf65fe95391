//! Generates, lists, grows, shrinks and writes a problem's cases, and audits its inputs.
//!
//! All of it works on the layout and the bounds. A built-in game or a rule file only adds hooks, as a referee. A case
//! with a group of queries is here a `Vec<Case>`, with the fields before the group in each; any other is a `Vec` of one.

mod audit;
mod change;
mod draw;
mod explore;
mod gate;
mod generate;
mod growth;
mod make;
mod referee;
mod resize;
mod settle;
mod shapes;
mod shrink;
mod size;
mod smallest;
mod steer;
mod target;
mod walk;
mod write;

pub use audit::audit;
pub use explore::{Explorer, SmallestInputs, judge_formula};
pub use generate::{Generator, Inputs};
pub use growth::{Grows, Growth, ladder};
pub use shapes::{Shaper, Specimen};
pub use shrink::shrink;
pub use size::{Aim, LARGE_BUDGET, Size, Steering};
pub use smallest::Smallest;
pub use write::write_input;
