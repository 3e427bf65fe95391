//! A judge on the user's machine: finds or makes inputs, runs a program under limits, compares, and shrinks.

mod case;
mod checker;
mod compare;
mod error;
mod files;
mod generate;
mod judging;
pub mod launcher;
mod legacy;
pub mod pairs;
mod printable;
mod program;
mod run;
mod runner;
mod shrink;
mod size;
mod source;
mod trial;
mod verdict;
mod write;

pub use case::Case;
pub use compare::{Comparison, Mode};
pub use error::{RunError, about};
pub use files::fresh_file;
pub use generate::Generator;
pub use judging::Judge;
pub use legacy::{Standard, read_text};
pub use printable::printable;
pub use program::Program;
pub use run::{Ending, Limits, MEGABYTE, Run, megabytes, output_limit};
pub use runner::Runner;
pub use shrink::shrink;
pub use size::Size;
pub use trial::Trial;
pub use verdict::{Judgement, Verdict};
pub use write::Writer;
