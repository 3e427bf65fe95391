//! Why a program got no verdict.

use crate::oracle::{Reason, Stop};
use std::fmt::{self, Display};

/// None of these says that the program is wrong. Each holds its whole message.
#[derive(Debug)]
pub enum RunError {
    /// Bad usage: the command names no program, or its source does not compile.
    CannotStart(String),
    /// The checker or the interactor crashed, or rejected the answer itself.
    BrokenValidator(String),
    /// A file or a process of ours failed.
    Other(String),
}

impl Display for RunError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (RunError::CannotStart(message) | RunError::BrokenValidator(message) | RunError::Other(message)) = self;
        f.write_str(message)
    }
}

impl From<String> for RunError {
    fn from(message: String) -> RunError {
        RunError::Other(message)
    }
}

impl From<RunError> for String {
    fn from(error: RunError) -> String {
        error.to_string()
    }
}

impl From<RunError> for Stop {
    fn from(error: RunError) -> Stop {
        Stop::new(Reason::Unusable, error)
    }
}
