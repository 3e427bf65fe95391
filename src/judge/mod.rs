//! A judge on the user's machine: finds sample pairs, runs a program under limits, compares, and stress-tests.

mod brute;
mod checker;
mod compare;
mod contestant;
mod error;
mod files;
pub mod generated;
mod judging;
pub mod launcher;
pub mod pairs;
mod printable;
mod program;
mod run;
mod runner;
mod script;
mod source;
pub mod stress;
mod trial;
mod verdict;

pub use crate::os::about;
pub use brute::Brute;
pub use compare::{Comparison, Mode};
pub use contestant::{Contestant, Row, Test};
pub use error::RunError;
pub use files::fresh_file;
pub use judging::Judge;
pub use printable::printable;
pub use program::Program;
pub use run::{Ending, Limits, MEGABYTE, Run, megabytes, output_limit};
pub use runner::Runner;
pub use trial::{Trial, Tried, fill};
pub use verdict::{Judgement, Verdict};
