//! Repairs a near miss by small changes: another operation, one `if` fewer, or a remainder in place of each element.

use super::atoms::Atoms;
use super::costs;
use super::formula::Formula;
use super::parallel;
use super::rivals::alternatives;
use super::style;
use super::task::Example;
use super::term::{Term, TermRef, binary};
use std::time::Instant;

/// The formula after the changes that help most on these examples. `None` if none helps.
pub fn repaired(formula: &Formula, atoms: &Atoms, examples: &[&Example], deadline: Instant) -> Option<Formula> {
    let (right, wrong): (Vec<&Example>, Vec<&Example>) = examples.iter().partition(|example| formula.holds_on(example));
    let some_of = |group: Vec<&Example>| {
        let step = group.len().div_ceil(costs::ROWS_FOR_REPAIR / 2).max(1);
        group.into_iter().step_by(step).cloned().collect::<Vec<Example>>()
    };
    let rows = [some_of(wrong), some_of(right)].concat();
    let rating = |formula: &Formula| (rows.iter().filter(|example| !formula.holds_on(example)).count(), formula.cost());
    let mut best = formula.clone();
    for _ in 0..costs::MAX_REPAIRS {
        let changed = changes(&best, atoms);
        let ratings = parallel::map(&changed, deadline, rating);
        let to_beat = rating(&best);
        let Some((_, better)) =
            ratings.into_iter().zip(changed).filter(|(own, _)| *own < to_beat).min_by_key(|(own, _)| *own)
        else {
            break;
        };
        best = better;
    }
    (best != *formula).then_some(best)
}

fn changes(formula: &Formula, atoms: &Atoms) -> Vec<Formula> {
    let with = |old: &Term, new: &TermRef, cost: usize| {
        let mut changed = formula.clone().with_terms(|term| term.with(old, new));
        changed.otherwise.cost += cost + style::trick_cost(new);
        changed
    };
    let mut all = Vec::new();
    for part in formula.terms().into_iter().flat_map(Term::parts) {
        all.extend(alternatives(part).iter().map(|other| with(part, other, costs::REPAIR)));
    }
    let element = TermRef::new(Term::Element(0));
    for (cost, scalar) in atoms.comprehensions.first().into_iter().flat_map(|start| &start.outer) {
        let reduced =
            |operation| with(&element, &binary(operation, &element, scalar), cost + costs::of_binary(operation));
        all.extend(costs::REDUCTIONS.map(reduced));
    }
    for arm in 0..formula.arms.len() {
        let mut shorter = formula.clone();
        let removed = shorter.arms.remove(arm);
        all.extend((arm == shorter.arms.len()).then(|| Formula { otherwise: removed.result, ..shorter.clone() }));
        all.push(shorter);
    }
    all
}
