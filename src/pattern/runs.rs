//! Runs of piles with one value, as ranges, and how their ends grow.

use std::fmt;

use super::text::opening;
use super::{LOSS, Meaning, Sequence, growth};

const FEWEST_PILES: u64 = 40;
const FEWEST_RUNS: usize = 4;
const LEAST_MEAN_LENGTH: u64 = 6;
/// Two neighbours among the last three runs must be this long. Scattered piles of one value only have long runs
/// between them.
const LONG: u64 = 6;
const MANY_RUNS: usize = 16;
/// Shorter runs will do if an exact law gives their ends.
const FEWEST_RUNS_WITH_A_LAW: usize = 8;
const LEAST_MEAN_LENGTH_WITH_A_LAW: u64 = 3;
const SHOWN: usize = 8;

#[derive(Clone, Copy)]
struct Run {
    first: u64,
    last: u64,
    value: u64,
}

impl fmt::Display for Run {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.first == self.last { write!(f, "{}", self.first) } else { write!(f, "{}-{}", self.first, self.last) }
    }
}

pub struct Runs<'a> {
    sequence: Sequence<'a>,
    /// The last may go on past the table.
    runs: Vec<Run>,
}

impl<'a> Runs<'a> {
    /// The runs, if they are long enough to be the way to read the table.
    pub fn find(sequence: Sequence<'a>) -> Option<Runs<'a>> {
        let mut runs = Vec::new();
        let mut first = sequence.first;
        for values in sequence.values.chunk_by(|value, next| value == next) {
            let end = first + values.len() as u64;
            runs.push(Run { first, last: end - 1, value: values[0] });
            first = end;
            if runs.len() as u64 * LEAST_MEAN_LENGTH_WITH_A_LAW > sequence.len() {
                return None;
            }
        }
        let found = Runs { sequence, runs };
        let has_a_law = || found.runs.len() >= FEWEST_RUNS_WITH_A_LAW && found.exact_growth().is_some();
        (found.are_long() || has_a_law()).then_some(found)
    }

    fn are_long(&self) -> bool {
        let Runs { sequence, runs } = self;
        if runs.len() < FEWEST_RUNS || sequence.len() < FEWEST_PILES.max(runs.len() as u64 * LEAST_MEAN_LENGTH) {
            return false;
        }
        let is_long = |run: &Run| run.last - run.first + 1 >= LONG;
        let has_long_neighbours = runs[runs.len() - 3..].windows(2).any(|pair| pair.iter().all(is_long));
        // Scattered piles make every second run a short one. Among a few runs, the first may well be short.
        let long_runs = runs.iter().filter(|run| is_long(run)).count();
        has_long_neighbours && (runs.len() < MANY_RUNS || 3 * long_runs > 2 * runs.len())
    }

    /// The losing runs where there are only wins and losses, and otherwise all, each with its value.
    pub fn ranges(&self) -> String {
        let range = |run: &Run| {
            if run.last + 1 == self.sequence.end() { format!("{} to the end", run.first) } else { run.to_string() }
        };
        if self.runs.iter().all(|run| run.value <= 1) {
            let losing = self.runs.iter().filter(|run| run.value == LOSS);
            return format!("losing at {}", opening(losing.map(range), SHOWN));
        }
        let with_value = |run: &Run| match self.sequence.meaning {
            Meaning::SgValues => format!("{} at {}", run.value, range(run)),
            Meaning::Outcomes => format!("{} at {}", Meaning::Outcomes.name(run.value), range(run)),
        };
        opening(self.runs.iter().map(with_value), SHOWN)
    }

    /// How the ends of the runs grow.
    pub fn growth(&self) -> Option<String> {
        let starts = self.starts();
        self.exact_growth().or_else(|| Some(with_terms("start", &starts, growth::roughly(&starts)?)))
    }

    /// The law of the runs' first piles, or of their last piles where that is simpler.
    fn exact_growth(&self) -> Option<String> {
        let starts = self.starts();
        let ends: Vec<u64> = starts.iter().map(|start| start - 1).collect();
        // Whether the last pile ends a run is not known.
        let known_ends = self.sequence.first..self.sequence.end() - 1;
        match growth::by_factors(&ends, &known_ends) {
            Some(law) => Some(with_terms("end", &ends, law)),
            None => Some(with_terms("start", &starts, growth::exact(&starts, &self.sequence.piles())?)),
        }
    }

    /// Where the table starts says nothing of the game, so the first run is left out.
    fn starts(&self) -> Vec<u64> {
        self.runs[1..].iter().map(|run| run.first).collect()
    }
}

fn with_terms(verb: &str, terms: &[u64], law: String) -> String {
    format!("runs {verb} at {}; {law}", opening(terms, SHOWN))
}
