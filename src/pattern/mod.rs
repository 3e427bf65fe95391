//! Tabulates a game's values, reads a user's table, and recognises and draws what the values do.
//!
//! A table of one number is a `Sequence`: [`Pattern`] has its period and its losing piles, and `Findings` what else
//! there is to see. A table of two numbers is a `Grid`, and one of anything else is `Positions`.

mod chart;
mod cycle;
mod dependence;
mod exceptions;
mod findings;
mod fold;
mod grid;
mod groups;
mod growth;
mod law;
mod losing;
mod piles;
mod plot;
mod positions;
pub(crate) mod read;
mod recurrence;
mod runs;
mod self_similar;
mod sequence;
mod series;
pub(crate) mod tabulate;
#[cfg(test)]
mod tests;
mod text;
pub(crate) mod vocabulary;

use std::fmt;

use crate::sg::Proof;

pub(crate) use cycle::Cycle;
pub(crate) use findings::Findings;
pub(crate) use fold::fold;
pub(crate) use grid::{Grid, LosingPairs, MAX_SIDE};
pub(crate) use piles::{Piles, Values};
pub(crate) use plot::plot;
pub(crate) use positions::Positions;
pub(crate) use sequence::{DRAW, LOSS, Meaning, Sequence, Stored, WIN};
pub(crate) use series::{Growth, Series};
pub(crate) use text::{Screen, join};

/// What a sequence of values does: its period, if it has one, and its losing piles. Displays as `key: value` lines.
///
/// ```
/// use grundy::pattern::Pattern;
///
/// // Take 1, 3 or 4 stones.
/// let values = [0u64, 1, 0, 1, 2, 3, 2].repeat(6);
/// let pattern = Pattern::of(&values);
/// assert_eq!((pattern.period(), pattern.preperiod(), pattern.saltus()), (Some(7), Some(0), Some(0)));
/// assert!(pattern.to_string().contains("losing: 0, 2 mod 7 (observed up to pile 41)"));
///
/// assert_eq!(Pattern::of(&values[..14]).period(), None); // too short to tell
/// ```
#[derive(Clone, Debug)]
pub struct Pattern {
    last_pile: Option<u64>,
    cycle: Option<Cycle>,
    proved_by: Option<&'static str>,
    losing: String,
    /// Whether `losing` is a rule, and not only a list.
    explains_losing: bool,
}

impl Pattern {
    /// Observes the values of piles 0, 1, 2 and so on. O(n) time, O(√n) memory.
    ///
    /// A period must hold up to the last value, and predict at least 15 values and half of them all. One that
    /// has a saltus must predict two thirds; one of fewer than 4 different values, two thirds and at least 20.
    pub fn of<V: Copy + Eq + Into<u64>>(values: &[V]) -> Pattern {
        Pattern::observe(Sequence::from_zero(values))
    }

    pub(crate) fn observe<V: Stored>(sequence: Sequence<V>) -> Pattern {
        let cycle = Cycle::observe(sequence.piles(), |pile| sequence.value(pile));
        let losing = losing::observe(sequence, cycle);
        Pattern {
            last_pile: sequence.piles().next_back(),
            cycle: cycle.filter(|_| losing.kind != losing::Regularity::ThinningOut),
            proved_by: None,
            losing: sequence.observed(&losing.text),
            explains_losing: losing.kind != losing::Regularity::Listed,
        }
    }

    /// The losing piles are proved too, if the sequence reaches the end of the first period. It starts at pile 0.
    pub(crate) fn proved<V: Stored>(sequence: Sequence<V>, proof: Proof) -> Pattern {
        let cycle = Cycle { preperiod: proof.period.preperiod, period: proof.period.period, saltus: proof.saltus };
        Pattern {
            last_pile: sequence.piles().next_back(),
            cycle: Some(cycle),
            proved_by: Some(proof.by),
            losing: losing::deduce(sequence, cycle),
            explains_losing: true,
        }
    }

    /// The least `p` such that, from some pile on, `value(n + p) = value(n) + saltus`.
    pub fn period(&self) -> Option<u64> {
        self.cycle.map(|cycle| cycle.period)
    }

    /// The first pile from which the period holds.
    pub fn preperiod(&self) -> Option<u64> {
        self.cycle.map(|cycle| cycle.preperiod)
    }

    /// How much the values grow in one period: 0 if they simply repeat.
    pub fn saltus(&self) -> Option<u64> {
        self.cycle.map(|cycle| cycle.saltus)
    }

    fn status(&self) -> &'static str {
        match (self.cycle, self.proved_by) {
            (None, _) => "none",
            (Some(_), None) => "observed",
            (Some(_), Some(_)) => "proved",
        }
    }
}

impl fmt::Display for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Some(last) = self.last_pile else {
            return writeln!(f, "examined: nothing\nstatus: {}", self.status());
        };
        writeln!(f, "examined: {last}\nstatus: {}", self.status())?;
        if let Some(Cycle { preperiod, period, saltus }) = self.cycle {
            writeln!(f, "period: {period}\npreperiod: {preperiod}\nsaltus: {saltus}")?;
            if let Some(by) = self.proved_by {
                writeln!(f, "proof: by {by}")?;
            } else {
                let repeats = (last + 1 - preperiod) / period;
                writeln!(f, "evidence: {repeats} whole periods, observed up to pile {last}")?;
            }
        }
        writeln!(f, "losing: {}", self.losing)
    }
}
