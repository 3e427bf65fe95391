//! Parses, types and runs a rule file.
#![allow(dead_code, unused_imports)]

pub mod run;
mod source;
pub mod tree;
mod value;

pub use source::{Error, Place, Source};
pub use tree::Program;
pub use value::{Field, Type, Value};

/// A rule file that has been parsed, but has no types yet: those depend on the fields.
#[derive(Clone, Debug)]
pub struct Script {
    source: Source,
}

impl Script {
    /// `name` is what errors call the file.
    pub fn parse(name: &str, text: &str) -> Result<Script, Error> {
        Ok(Script { source: Source::new(name, text) })
    }

    pub fn source(&self) -> &Source {
        &self.source
    }

    /// Whether the file has a `def` of this name.
    pub fn defines(&self, function: &str) -> bool {
        self.parameters(function).is_some()
    }

    /// The names of a function's parameters. Without a layout, those of `moves` are the fields.
    pub fn parameters(&self, _function: &str) -> Option<Vec<&str>> {
        None
    }

    /// Infers the types and checks every rule of the language.
    pub fn check(&self, _fields: &[Field]) -> Result<Program, Error> {
        Err(self.source.error(Place::START, "rule files cannot be checked yet"))
    }
}
