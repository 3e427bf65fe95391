//! Rivals: formulas that differ from one in a single operation or number, and fit its examples too. Where a rival gives
//! another result within the bounds, the examples have not said which of the two is right.

use super::costs;
use super::formula::Formula;
use super::task::Example;
use super::term::{Term, TermRef, binary, number, unary};
use std::sync::Arc;

pub struct Rival {
    pub formula: Formula,
    /// A term of the other formula, and what this one has in its place.
    pub replaced: TermRef,
    pub replacement: TermRef,
}

impl Formula {
    pub fn rivals(&self, examples: &[Example]) -> Vec<Rival> {
        let mut rivals: Vec<Rival> = Vec::new();
        for replaced in self.terms().into_iter().flat_map(Term::parts) {
            for replacement in alternatives(replaced) {
                let formula = self.clone().with_terms(|term| term.with(replaced, &replacement));
                let is_new = formula != *self && rivals.iter().all(|rival| rival.formula != formula);
                if is_new && examples.iter().rev().all(|example| formula.holds_on(example)) {
                    rivals.push(Rival { formula, replaced: replaced.clone(), replacement });
                }
            }
        }
        rivals
    }
}

/// The term with one change at its top, or anywhere in what it works out for each element.
pub fn alternatives(term: &TermRef) -> Vec<TermRef> {
    let mut all: Vec<TermRef> = match &**term {
        Term::Number(value) => vec![number(value - 1), number(value + 1)],
        Term::Unary(_, operand) => {
            costs::UNARY.iter().map(|(other, _)| unary(*other, operand)).chain([operand.clone()]).collect()
        }
        Term::Binary(operation, left, right) if operation.gives_bool() => costs::RIVAL_COMPARISONS
            .iter()
            .filter(|_| operation.opposite().is_some())
            .map(|&other| binary(other, left, right))
            .collect(),
        Term::Binary(_, left, right) => costs::BINARY
            .iter()
            .map(|(other, _)| binary(*other, left, right))
            .chain([left.clone(), right.clone()])
            .collect(),
        Term::Fold { over, body, filter, .. } => {
            let folded = |&(fold, _): &_| {
                Arc::new(Term::Fold { fold, over: over.clone(), body: body.clone(), filter: filter.clone() })
            };
            costs::FOLDS.iter().map(folded).collect()
        }
        _ => Vec::new(),
    };
    for part in term.bodies().into_iter().flat_map(Term::parts) {
        all.extend(alternatives(part).iter().map(|other| term.with_inner(&|body| body.with(part, other))));
    }
    all
}
