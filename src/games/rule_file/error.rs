//! Why a solver has no answer.

use std::fmt::{self, Display, Formatter};

/// The solver can be used again after each of these.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Error {
    /// The budget or a limit was met. A smaller case may be within reach.
    OutOfReach(String),
    /// The watcher returned false.
    Stopped,
    /// The rule is at fault, or the file lacks what the question needs.
    Failed(String),
}

impl Display for Error {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        match self {
            Error::OutOfReach(message) | Error::Failed(message) => out.write_str(message),
            Error::Stopped => out.write_str("the search was stopped"),
        }
    }
}

impl From<Error> for String {
    fn from(error: Error) -> String {
        error.to_string()
    }
}
