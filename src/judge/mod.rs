//! A judge on the user's machine: finds sample pairs, runs a program under limits, and compares.

mod brute;
mod checker;
mod compare;
mod error;
mod files;
mod judging;
pub mod launcher;
pub mod pairs;
mod printable;
mod program;
mod reference;
mod run;
mod runner;
mod script;
mod source;
mod trial;
mod verdict;

pub use brute::{Brute, Reply};
pub use compare::{Comparison, Mode};
pub use error::{RunError, about};
pub use files::fresh_file;
pub use judging::Judge;
pub use printable::printable;
pub use program::Program;
pub use reference::{Reference, effort_within};
pub use run::{Ending, Limits, MEGABYTE, Run, megabytes, output_limit};
pub use runner::Runner;
pub use trial::{Trial, Tried, fill};
pub use verdict::{Judgement, Verdict};
