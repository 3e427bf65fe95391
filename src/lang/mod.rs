//! Parses, types and runs a rule file.

pub mod run;

pub use run::Value;
