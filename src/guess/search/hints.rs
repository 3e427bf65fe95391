//! Terms that are too long to be listed, but that easier questions point to. They join the atoms at a low cost.

use super::formula::Formula;
use super::operation::Binary;
use super::series::Line;
use super::task::{Example, Goal, Kind, Task};
use super::term::{Shared, Term, binary};
use super::{PASSES, Reach, Search};
use std::sync::Arc;
use std::time::Instant;

/// What a hint costs in the search.
pub const HINT_COST: usize = 4;

/// About how much more it would cost if it were not a hint.
const HINT_SAVING: usize = 3;

/// The most parts of a near miss that become hints.
const MOST_PARTS: usize = 8;

/// The fewest lines that a formula for their period is fitted to.
const FEWEST_LINES: usize = 12;

/// `n % period`, where the results repeat along n, with a period that is a term of the other inputs.
///
/// The period is measured for each setting of the other inputs, and those are the examples of a search of its own.
pub fn remainders_by_period(task: &Task, examples: &[Example], deadline: Instant) -> Vec<Shared> {
    let mut hints = Vec::new();
    for input in task.inputs_of(Kind::Number) {
        let measured = |line: Line| {
            let (period, _) = line.period().filter(|&(period, _)| period > 1)?;
            Some(Example { data: line.data, result: period as i64 })
        };
        let periods: Vec<Example> = Line::all_along(input, examples).into_iter().filter_map(measured).collect();
        if periods.len() < FEWEST_LINES {
            continue;
        }
        let mut search = Search::new(Task { goal: Goal::Value, ..task.clone() }, periods, 0);
        search.round(&search.atoms.clone(), PASSES[0].0, Reach::All, deadline);
        let Some(formula) = search.best.or(search.near_miss) else { continue };
        for period in formula.arms.iter().map(|arm| &arm.result).chain([&formula.otherwise]) {
            hints.push(binary(Binary::Modulo, &Arc::new(Term::Input(input)), &period.term));
        }
    }
    hints
}

/// The numbers that a near miss works out: a formula that is right in special cases has parts of the true one.
pub fn parts_of(near_miss: &Formula, task: &Task) -> Vec<Shared> {
    let mut parts: Vec<&Shared> = Vec::new();
    let mut unseen = near_miss.terms();
    while let Some(term) = unseen.pop() {
        let is_compound = !matches!(**term, Term::Number(_) | Term::Input(_) | Term::Letter(_) | Term::At(..));
        if is_compound && !term.is_bool(task) && !parts.contains(&term) {
            parts.push(term);
        }
        unseen.extend(term.operands());
    }
    parts.into_iter().take(MOST_PARTS).cloned().collect()
}

/// Adds to the formula's cost what the hints in it have saved, so that it is judged like any other.
pub fn charge_for(hints: &[Shared], formula: &mut Formula) {
    let is_used = |hint: &&Shared| formula.terms().iter().any(|term| term.contains(hint));
    formula.otherwise.cost += hints.iter().filter(is_used).count() * HINT_SAVING;
}
