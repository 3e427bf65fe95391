//! Why a solver has no answer.

use crate::lang::run::{Cause, Halt};
use crate::sg::search::{BYTES, DEPTH, Limit, STATES};
use std::fmt::{self, Display, Formatter};

const ADVICE_FOR_SEARCH: &str =
    "A formula in value() or first_wins() needs no search. `grundy guess` looks for one; or try smaller bounds";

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

impl Error {
    /// For a halt in the middle of a search.
    pub(super) fn in_search(halt: Halt) -> Error {
        let advice = match halt.cause {
            Cause::Work => format!("If no loop here is endless, the search is too large. {ADVICE_FOR_SEARCH}"),
            _ => ADVICE_FOR_SEARCH.to_owned(),
        };
        Error::with_advice(halt, &advice)
    }

    fn with_advice(Halt { cause, mut error }: Halt, advice: &str) -> Error {
        match cause {
            Cause::Mistake | Cause::Overflow => Error::Failed(error.to_string()),
            Cause::Stopped => Error::Stopped,
            Cause::Size | Cause::Work => {
                error.message.insert_str(0, "out of reach: ");
                Error::OutOfReach(format!("{error}\n{advice}"))
            }
        }
    }

    /// `state` is the one that was asked about.
    pub(super) fn past_limit(limit: Limit, state: &str) -> Error {
        let cause = match limit {
            Limit::Depth => format!("goes over {DEPTH} moves deep"),
            Limit::States => format!("meets over {STATES} states"),
            Limit::Memory => format!("needs more memory than there is, or a table of over {} GB", BYTES >> 30),
        };
        Error::OutOfReach(format!("{state} is out of reach: its search {cause}\n{ADVICE_FOR_SEARCH}"))
    }
}

impl From<Halt> for Error {
    fn from(halt: Halt) -> Error {
        Error::with_advice(halt, "If no loop or recursion here is endless, try a faster formula or smaller bounds")
    }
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
