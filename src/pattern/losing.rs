//! Describes the losing piles, those of value 0.

use std::ops::Range;

use super::exceptions::RareExceptions;
use super::text::{FIRST_FEW, WHOLE_LIST, abridge, list};
use super::{Sequence, Stored, cycle::Cycle, law};
use crate::math;

/// Where losing piles are scarce a long gap proves little, so it takes this many to show residues.
const FEWEST_FOR_RESIDUES: usize = 5;
/// The losing piles count as having ended once this many more were due, at their earlier rate.
const OVERDUE: u64 = 20;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Regularity {
    Residues,
    Finite,
    /// A law foretells more losing piles, or more exceptions. So a period that the values seem to have will break.
    ThinningOut,
    /// No rule was seen.
    Listed,
}

/// What was seen of the losing piles.
pub struct Observation {
    pub text: String,
    pub kind: Regularity,
}

/// `cycle` is that of the values; the losing piles may have one without it.
pub fn observe<V: Stored>(sequence: Sequence<V>, cycle: Option<Cycle>) -> Observation {
    if let Some(text) = residues_with_rare_exceptions(sequence) {
        return Observation { text, kind: Regularity::ThinningOut };
    }
    let cycle = cycle.or_else(|| cycle_of_losses(sequence));
    if let Some(text) = cycle.and_then(|cycle| residues(sequence, cycle)) {
        return Observation { text, kind: Regularity::Residues };
    }
    if let Some(text) = law::describe(sequence.losing_in(sequence.piles()), sequence.piles()) {
        return Observation { text, kind: Regularity::ThinningOut };
    }
    match cycle {
        Some(cycle) => Observation { text: finite(sequence, cycle), kind: Regularity::Finite },
        None => Observation { text: first_few(sequence, sequence.piles()), kind: Regularity::Listed },
    }
}

/// What follows from a proved cycle. With less than one period to go on, that is nothing, and the piles are listed.
pub fn deduce<V: Stored>(sequence: Sequence<V>, cycle: Cycle) -> String {
    if cycle.preperiod.saturating_add(cycle.period) > sequence.end() {
        return sequence.observed(&first_few(sequence, sequence.piles()));
    }
    format!("{} (proved for all piles)", residues(sequence, cycle).unwrap_or_else(|| finite(sequence, cycle)))
}

/// The cycle of wins and losses.
fn cycle_of_losses<V: Stored>(sequence: Sequence<V>) -> Option<Cycle> {
    let loses = |pile: u64| u64::from(sequence.loses(pile));
    let end_of_losses = sequence.losing_in(sequence.piles()).next_back().map_or(sequence.first, |last| last + 1);
    let span = end_of_losses - sequence.first;
    if span > sequence.len() / 2 {
        let recurs =
            |cycle: &Cycle| sequence.losing_in(cycle.preperiod..sequence.end()).nth(FEWEST_FOR_RESIDUES - 1).is_some();
        return Cycle::observe(sequence.piles(), loses).filter(recurs);
    }
    let ended = Cycle { preperiod: end_of_losses, period: 1, saltus: 0 };
    let losses = sequence.losing_in(sequence.first..end_of_losses).count() as u64;
    let is_overdue = losses.saturating_mul(sequence.len() - span) >= OVERDUE * span;
    (is_overdue && ended.values_lacking(sequence.piles(), loses) == 0).then_some(ended)
}

fn residues_with_rare_exceptions<V: Stored>(sequence: Sequence<V>) -> Option<String> {
    let found = RareExceptions::find(sequence.piles(), |pile| u64::from(sequence.loses(pile)))?;
    let modulus = found.by_residue.len() as u64;
    let residues = (0..modulus).filter(|&residue| found.by_residue[residue as usize] == 1);
    let exceptions = exception_clauses(sequence, &found.piles);
    Some(format!("{} mod {modulus}{exceptions}; the exceptions look set to go on: {}", list(residues), found.law))
}

/// The losing piles as residues of the least modulus, unless the cycle leaves only finitely many.
fn residues<V: Stored>(sequence: Sequence<V>, cycle: Cycle) -> Option<String> {
    let first_period = cycle.preperiod..cycle.preperiod + cycle.period;
    if cycle.saltus > 0 || sequence.losing_in(first_period.clone()).next().is_none() {
        return None;
    }
    let repeats_after = |pile: u64, distance: u64| sequence.loses(pile) == sequence.loses(pile + distance);
    let is_modulus =
        |&modulus: &u64| (first_period.start..first_period.end - modulus).all(|n| repeats_after(n, modulus));
    let mut divisors = Vec::new();
    math::divisors(&math::prime_factors(cycle.period), &mut divisors);
    let modulus = divisors.into_iter().find(is_modulus)?;
    let loses_by_residue = |pile: u64| {
        let offset = (pile % modulus + modulus - cycle.preperiod % modulus) % modulus;
        sequence.loses(cycle.preperiod + offset)
    };
    let rule = match modulus {
        1 => "every pile".to_string(),
        _ => format!("{} mod {modulus}", list((0..modulus).filter(|&residue| loses_by_residue(residue)))),
    };

    let last_break = (sequence.first..cycle.preperiod).rfind(|&pile| !repeats_after(pile, modulus));
    let unsettled = sequence.first..last_break.map_or(sequence.first, |pile| pile + 1);
    let is_exception = |&pile: &u64| sequence.loses(pile) != loses_by_residue(pile);
    let exceptions: Vec<u64> = unsettled.clone().filter(is_exception).take(FIRST_FEW + 1).collect();
    if exceptions.len() > FIRST_FEW {
        let start = unsettled.end;
        return Some(format!("{rule} from pile {start} on; before that, {}", first_few(sequence, unsettled)));
    }
    Some(rule + &exception_clauses(sequence, &exceptions))
}

/// Such as `, and also 2, 8, but not 5`.
fn exception_clauses<V: Stored>(sequence: Sequence<V>, exceptions: &[u64]) -> String {
    let mut text = String::new();
    for (is_losing, words) in [(true, "and also"), (false, "but not")] {
        let piles = list(exceptions.iter().copied().filter(|&pile| sequence.loses(pile) == is_losing));
        if !piles.is_empty() {
            text += &format!(", {words} {piles}");
        }
    }
    text
}

/// The losing piles of a cycle that has none after its first period.
fn finite<V: Stored>(sequence: Sequence<V>, cycle: Cycle) -> String {
    let piles = sequence.losing_in(sequence.first..cycle.preperiod + cycle.period);
    match piles.clone().count() {
        0 => "no pile".to_string(),
        count @ 2..=WHOLE_LIST => format!("only {}, a finite list of {count}", list(piles)),
        _ => format!("only {}, a finite list", list(piles)),
    }
}

/// Losing piles that follow no known rule.
fn first_few<V: Stored>(sequence: Sequence<V>, piles: Range<u64>) -> String {
    let losing = sequence.losing_in(piles);
    match losing.clone().count() {
        0 => "no pile".to_string(),
        count => format!("{}; {count} in all", abridge(losing)),
    }
}
