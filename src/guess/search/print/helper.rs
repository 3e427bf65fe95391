//! The small functions that a formula calls, where an expression would hide what is meant.

use super::super::series::{Growth, Series};
use super::Printer;
use super::expression::listed;

/// How many members of a series its comment shows, at most.
const MEMBERS_SHOWN: usize = 7;

const RUNS: &str = "(items):
    lengths = []
    for i in range(len(items)):
        if i > 0 and items[i] == items[i - 1]:
            lengths[-1] += 1
        else:
            lengths.append(1)
    return lengths";

const GCD_OF: &str = "(numbers):
    common = 0
    for number in numbers:
        common = gcd(common, number)
    return common";

pub enum Helper<'a> {
    LowestBit,
    OddPart,
    TriangularRoot,
    Golden,
    IsSquare,
    /// For numbers up to this one.
    PrimeCount(i64),
    Gaps,
    Runs,
    /// A function has one signature, so letters need their own.
    LetterRuns,
    GcdOf,
    CountBelow(&'a Series),
    InSeries(&'a Series),
}

impl Printer<'_> {
    /// Adds the helper's definition, unless it is there, and gives its name.
    pub(super) fn define(&mut self, helper: &Helper) -> String {
        let of_n = |result: &str| format!("(n):\n    return {result}");
        let (name, purpose, rest): (&str, String, String) = match helper {
            Helper::LowestBit => ("lowest_bit", "the lowest set bit".into(), of_n("n & -n")),
            Helper::OddPart => ("odd_part", "n without its factors 2".into(), of_n("n >> ctz(n)")),
            Helper::TriangularRoot => {
                ("triangular_root", "the largest k with k(k+1)/2 <= n".into(), of_n("(isqrt(8 * n + 1) - 1) // 2"))
            }
            Helper::Golden => {
                ("golden", "n times the golden ratio, rounded down".into(), of_n("(n + isqrt(5 * n * n)) // 2"))
            }
            Helper::IsSquare => ("is_square", "whether n is a square".into(), of_n("isqrt(n) ** 2 == n")),
            Helper::PrimeCount(limit) => {
                let primes = self.free_name("PRIMES");
                let table = format!("{primes} = [p for p in range({}) if is_prime(p)]", limit + 1);
                self.add_helper("the primes within the bounds".into(), table);
                ("prime_count", "how many primes are at most n".into(), of_n(&format!("bisect_left({primes}, n + 1)")))
            }
            Helper::Gaps => {
                let rest = "(numbers):\n    return [y - x for x, y in zip(numbers, numbers[1:])]";
                ("gaps", "the differences between neighbours".into(), rest.into())
            }
            Helper::Runs => ("runs", "the lengths of the runs of equal numbers".into(), RUNS.into()),
            Helper::LetterRuns => ("letter_runs", "the lengths of the runs of equal letters".into(), RUNS.into()),
            Helper::GcdOf => ("gcd_of", "the gcd of a list".into(), GCD_OF.into()),
            Helper::CountBelow(series) => {
                let purpose = format!("which run n is in, from 0. The runs end at {}, ...", first_members(series));
                (
                    "run_of",
                    purpose,
                    format!("(n):\n{}\n    return sum(end < n for end in ends)", listing(series, "ends")),
                )
            }
            Helper::InSeries(series) => {
                let purpose = format!("whether n is one of {}, ...", first_members(series));
                ("in_series", purpose, format!("(n):\n{}\n    return n in series", listing(series, "series")))
            }
        };
        let name = self.free_name(name);
        self.add_helper(purpose, format!("def {name}{rest}"));
        name
    }

    fn add_helper(&mut self, purpose: String, text: String) {
        if self.helpers.iter().all(|(_, known)| *known != text) {
            self.helpers.push((purpose, text));
        }
    }
}

fn first_members(series: &Series) -> String {
    let mut members = series.up_to(i64::MAX);
    members.truncate(MEMBERS_SHOWN);
    listed(&members)
}

/// Lines that list the series as far as n. They stop before a member above n is worked out, so they cannot overflow.
fn listing(series: &Series, name: &str) -> String {
    let earlier = format!("{name}[-{}]", series.lag);
    let plus = |offset: i64| if offset < 0 { format!(" - {}", -offset) } else { format!(" + {offset}") };
    let (limit, next) = match series.growth {
        Growth::Affine { factor, offset: 0 } => (format!("n // {factor}"), format!("{factor} * {earlier}")),
        Growth::Affine { factor, offset } => {
            (format!("(n{}) // {factor}", plus(-offset)), format!("{factor} * {earlier}{}", plus(offset)))
        }
        Growth::Additive => (format!("n - {name}[-1]"), format!("{name}[-1] + {earlier}")),
    };
    format!("    {name} = [{}]\n    while {earlier} <= {limit}:\n        {name}.append({next})", listed(&series.start))
}
