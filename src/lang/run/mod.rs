//! Runs a checked rule file.

mod value;

pub use value::Value;
