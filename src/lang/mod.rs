//! Parses, types and runs a rule file.

mod build;
mod check;
pub mod library;
pub mod limits;
mod lower;
mod meaning;
mod primitives;
mod rewrite;
pub mod run;
mod sharing;
mod source;
mod syntax;
#[cfg(test)]
mod tests;
pub mod tree;
mod tripwires;
mod uses;
mod value;
pub mod walk;

pub use sharing::{ByValue, by_value};
pub use source::{Error, Place, Source};
pub use syntax::spans;
pub use tree::Program;
pub use tripwires::Tripwire;
pub use value::{Field, INFINITY, Missing, Type, Value, brief};

/// A rule file that has been parsed, but has no types yet: those depend on the fields.
#[derive(Clone, Debug)]
pub struct Script {
    source: Source,
    module: syntax::Module,
}

impl Script {
    /// `name` is what errors call the file.
    pub fn parse(name: &str, text: &str) -> Result<Script, Error> {
        if text.len() > limits::FILE_BYTES {
            let message =
                format!("this file has {} bytes, but a rule file may have {}", text.len(), limits::FILE_BYTES);
            return Err(Source::new(name, "").error(Place::START, message));
        }
        let source = Source::new(name, text);
        let module = syntax::parse(&source.text).map_err(|fault| refusal(&source, fault))?;
        Ok(Script { source, module })
    }

    /// The names of a function's parameters, if the file defines it. Without a layout, those of `moves` are the fields.
    pub fn parameters(&self, function: &str) -> Option<Vec<&str>> {
        self.module.def(function).map(syntax::Def::parameter_names)
    }

    /// Infers the types and checks every rule of the language.
    pub fn check(&self, fields: &[Field]) -> Result<Program, Error> {
        check::check(&self.source, &self.module, fields).map_err(|fault| refusal(&self.source, fault))
    }
}

/// The error that stopped the parser or the checker, with all else in the file that the language lacks.
fn refusal(source: &Source, first: source::Fault) -> Error {
    let mut others = syntax::survey(&source.text, &check::HOOKS);
    others.retain(|other| other.place != first.place);
    Error { others, ..source.error(first.place, first.message) }
}
