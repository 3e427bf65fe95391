//! Why a rule file's solver has no answer, in words. It can be used again after each of these.

use crate::games::{Reason, Stop};
use crate::lang::run::{Cause, Halt};
use crate::sg::search::{BYTES, DEPTH, Limit, STATES};

const ADVICE_FOR_SEARCH: &str =
    "A formula in value() or first_wins() needs no search. `grundy guess` looks for one; or try smaller bounds";

/// For a halt in the middle of a search.
pub fn in_search(halt: Halt) -> Stop {
    let advice = match halt.cause {
        Cause::Work => format!("If no loop here is endless, the search is too large. {ADVICE_FOR_SEARCH}"),
        _ => ADVICE_FOR_SEARCH.to_owned(),
    };
    with_advice(halt, &advice)
}

fn with_advice(Halt { cause, mut error }: Halt, advice: &str) -> Stop {
    let reason = match cause {
        Cause::Mistake => return Stop::fault(error),
        Cause::Overflow => return Stop::new(Reason::Overflow, error),
        Cause::Stopped => Reason::Time,
        Cause::Size => Reason::Size,
        Cause::Work => Reason::Steps,
    };
    error.message.insert_str(0, "out of reach: ");
    Stop::new(reason, format!("{error}\n{advice}"))
}

/// `state` is the one that was asked about.
pub fn past_limit(limit: Limit, state: &str) -> Stop {
    let cause = match limit {
        Limit::Depth => format!("goes over {DEPTH} moves deep"),
        Limit::States => format!("meets over {STATES} states"),
        Limit::Memory => format!("needs more memory than there is, or a table of over {} GB", BYTES >> 30),
    };
    Stop::new(Reason::Size, format!("{state} is out of reach: its search {cause}\n{ADVICE_FOR_SEARCH}"))
}

impl From<Halt> for Stop {
    fn from(halt: Halt) -> Stop {
        with_advice(halt, "If no loop or recursion here is endless, try a faster formula or smaller bounds")
    }
}
