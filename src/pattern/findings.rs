//! What a person would look for in a sequence that has no period. All of it is only observed.

use std::fmt;

use super::exceptions::RareExceptions;
use super::groups::{self, Notation};
use super::runs::Runs;
use super::text::{Screen, join, list};
use super::{LOSS, Meaning, Pattern, Sequence, Stored, WIN, cycle::Cycle, growth, self_similar};

/// These findings are looked for in so many of the first piles.
const PILES: usize = 1 << 17;
/// A period that is not yet convincing is worth a word if it has predicted this many changes of value.
const CHANGES_FOR_A_HINT: usize = 24;

/// Displays as `key: value` lines.
#[derive(Default)]
pub struct Findings {
    lines: Vec<(&'static str, String)>,
    /// The piles grouped by value, for the terminal. It may be empty.
    pub groups: String,
}

impl Findings {
    pub fn of<V: Stored>(whole: Sequence<V>, pattern: &Pattern, screen: Screen) -> Findings {
        let mut findings = Findings::default();
        if pattern.cycle.is_some() {
            return findings;
        }
        let values: Vec<u64> = whole.values.iter().take(PILES).map(|&value| value.into()).collect();
        let has_only_winners = values.iter().all(|&value| value <= WIN);
        let meaning = if has_only_winners { Meaning::Outcomes } else { whole.meaning };
        let sequence = Sequence { first: whole.first, values: &values, meaning };

        // The winner may follow a rule where the values follow none.
        let outcomes: Vec<u64> = values.iter().map(|&value| value.min(WIN)).collect();
        let winners = Sequence { values: &outcomes, meaning: Meaning::Outcomes, ..sequence };
        let views = match (meaning, pattern.explains_losing) {
            (Meaning::SgValues, false) => vec![sequence, winners],
            (_, true) if has_only_winners => vec![],
            _ => vec![sequence],
        };

        if let Some(runs) = views.iter().rev().find_map(|&view| Runs::find(view)) {
            findings.add("runs", sequence, Some(runs.ranges()));
            findings.add("growth", sequence, runs.growth());
            return findings;
        }
        if !pattern.explains_losing {
            findings.add("growth", sequence, growth_of_losses(sequence));
        }
        if !has_only_winners {
            findings.add("residues", sequence, values_by_residue(sequence));
        }
        let explained = views.iter().find_map(|&view| Some((view, groups::explain(view)?)));
        findings.groups = match &explained {
            Some((view, explanation)) => groups::draw(*view, explanation.notation, screen),
            None if views.is_empty() => String::new(),
            None => groups::draw(sequence, Notation::Plain, screen),
        };
        findings.add("groups", sequence, explained.map(|(_, explanation)| explanation.text));
        findings.add("rule", sequence, views.first().and_then(|&view| self_similar::describe(view)));

        let is_unexplained = findings.lines.is_empty() && !views.is_empty();
        if is_unexplained && sequence.len() == whole.len() {
            findings.lines.extend(possible_period(sequence).map(|hint| ("hint", hint)));
        }
        findings
    }

    fn add(&mut self, key: &'static str, sequence: Sequence, claim: Option<String>) {
        self.lines.extend(claim.map(|claim| (key, sequence.observed(&claim))));
    }
}

impl fmt::Display for Findings {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.lines.iter().try_for_each(|(key, text)| writeln!(f, "{key}: {text}"))
    }
}

/// Losing piles that thin out by no exact law.
fn growth_of_losses(sequence: Sequence) -> Option<String> {
    let losing: Vec<u64> = sequence.losing_in(sequence.piles()).collect();
    let law = growth::widening(&losing, &sequence.piles())?;
    Some(format!("the losing piles thin out: {law}"))
}

fn values_by_residue(sequence: Sequence) -> Option<String> {
    let found = RareExceptions::find(sequence.piles(), |pile| sequence.value(pile))?;
    let only_losses_differ = found.by_residue.iter().all(|&value| value <= WIN)
        && found.piles.iter().all(|&pile| sequence.value(pile) == LOSS);
    (!only_losses_differ).then(|| {
        format!(
            "by n mod {} the values are {}, but not at {}; the exceptions look set to go on: {}",
            found.by_residue.len(),
            join(&found.by_residue),
            list(found.piles.iter().copied()),
            found.law
        )
    })
}

/// A period that has come twice, and fits the last quarter of the values or more, but is not yet convincing.
fn possible_period(sequence: Sequence) -> Option<String> {
    let cycle = Cycle::best_fit(sequence)?;
    let fitting = sequence.end() - cycle.preperiod;
    let predicted = cycle.preperiod + cycle.period..sequence.end();
    let changes = predicted.filter(|&pile| sequence.value(pile) != sequence.value(pile - 1)).count();
    let lacking = cycle.values_lacking(sequence.piles(), |pile| sequence.value(pile));
    let fits_enough = fitting >= (2 * cycle.period).max(sequence.len() / 4) && changes >= CHANGES_FOR_A_HINT;
    (fits_enough && lacking > 0).then(|| {
        format!("a period of {} fits the last {fitting} values; {lacking} more values would tell", cycle.period)
    })
}
