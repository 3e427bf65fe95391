//! The small functions that a formula calls, where an expression would hide what is meant.

use crate::pattern::{Growth, Series, join};

/// How many members of a series its comment shows, at most.
const MEMBERS_SHOWN: usize = 7;

pub struct Helper<'a> {
    pub name: &'a str,
    pub purpose: &'a str,
    /// What follows `def name`.
    pub definition: &'a str,
}

pub const GAPS: Helper = Helper {
    name: "gaps",
    purpose: "the differences between neighbours",
    definition: "(numbers):\n    return [y - x for x, y in zip(numbers, numbers[1:])]",
};

pub const RUNS: Helper = Helper {
    name: "runs",
    purpose: "the lengths of the runs of equal numbers",
    definition: "(items):
    lengths = []
    for i in range(len(items)):
        if i > 0 and items[i] == items[i - 1]:
            lengths[-1] += 1
        else:
            lengths.append(1)
    return lengths",
};

/// A function has one signature, so letters need their own.
pub const LETTER_RUNS: Helper =
    Helper { name: "letter_runs", purpose: "the lengths of the runs of equal letters", ..RUNS };

pub const GCD_OF: Helper = Helper {
    name: "gcd_of",
    purpose: "the gcd of a list",
    definition: "(numbers):
    common = 0
    for number in numbers:
        common = gcd(common, number)
    return common",
};

pub fn first_members(series: &Series) -> String {
    join(series.below(1 << 63).take(MEMBERS_SHOWN))
}

/// Lines that list the series as far as n. They stop before a member above n is worked out, so they cannot overflow.
pub fn listing(series: &Series, name: &str) -> String {
    let earlier = format!("{name}[-{}]", series.lag);
    let plus = |offset: i128| if offset < 0 { format!(" - {}", -offset) } else { format!(" + {offset}") };
    let (limit, next) = match series.growth {
        Growth::Affine { factor, offset: 0 } => (format!("n // {factor}"), format!("{factor} * {earlier}")),
        Growth::Affine { factor, offset } => {
            (format!("(n{}) // {factor}", plus(-offset)), format!("{factor} * {earlier}{}", plus(offset)))
        }
        Growth::Additive => (format!("n - {name}[-1]"), format!("{name}[-1] + {earlier}")),
    };
    format!("    {name} = [{}]\n    while {earlier} <= {limit}:\n        {name}.append({next})", join(&series.start))
}
