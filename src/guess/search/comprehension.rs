//! Comprehensions: terms of one element are listed in a bank of their own, and then folded into terms of the case.

use super::atoms::LoopAtoms;
use super::bank::{Bank, Candidate, Column, Job, Visit};
use super::check::Check;
use super::formula::Priced;
use super::magnitude::is_safe;
use super::sequence::Fold;
use super::task::{Example, Task};
use super::term::{Term, TermRef, Zipped, count_of, evaluate_all};
use super::{costs, style};
use std::ops::Range;
use std::sync::Arc;
use std::time::Instant;

/// What is made of a condition on the elements.
#[derive(Clone, Copy)]
enum Aggregate<'a> {
    Count,
    FirstIndex,
    /// A fold of this term, over the elements that meet the condition.
    Filter(Fold, &'a Column),
}

/// The terms of one element of some lists. Its rows are all the elements of all the sample's examples.
pub struct Comprehension {
    over: Zipped,
    cost: usize,
    /// The most elements at the problem's bounds.
    longest: f64,
    /// The rows of each example.
    spans: Vec<Range<usize>>,
    bank: Bank,
    /// The elements themselves and their index, with what it costs to fold them after a filter.
    plain: Vec<(usize, Column)>,
}

impl Comprehension {
    /// `None` if the lists differ in length, or have no elements.
    pub fn new(atoms: &LoopAtoms, task: &Task, sample: &[&Example]) -> Option<Comprehension> {
        let lists: Vec<_> =
            sample.iter().map(|example| evaluate_all(&atoms.over, &example.data)).collect::<Option<_>>()?;
        let mut spans = Vec::new();
        let mut rows = 0;
        for zipped in &lists {
            let length = zipped[0].len();
            if zipped.iter().any(|list| list.len() != length) {
                return None;
            }
            spans.push(rows..rows + length);
            rows += length;
        }
        let column_of = |(cost, term): &(usize, TermRef)| {
            let mut values = Vec::with_capacity(rows);
            for (example, zipped) in sample.iter().zip(&lists) {
                values.extend(term.evaluate_along(&example.data, zipped)?);
            }
            Some((*cost, Column::checked(term.clone(), &values, term.magnitude(task, &atoms.over))?))
        };
        let bank = Bank::new(atoms.elements.iter().chain(&atoms.outer).filter_map(column_of).collect());
        let is_plain = |(_, term): &&(usize, TermRef)| matches!(**term, Term::Element(_) | Term::Index);
        let plain = atoms.elements.iter().filter(is_plain).filter_map(column_of).collect();
        let longest = atoms.over[0].longest(task);
        (rows > 0).then(|| Comprehension { over: atoms.over.clone(), cost: atoms.cost, longest, spans, bank, plain })
    }

    /// How many values it holds.
    pub fn cells(&self) -> usize {
        self.bank.size() * self.spans.last().map_or(0, |span| span.end)
    }

    /// Lists the terms of an element that folds of this cost need.
    pub fn prepare(&mut self, cost: usize, deadline: Instant) {
        while self.cost + self.bank.next_cost() + costs::FOLDS[0].1 <= cost {
            self.bank.grow(Vec::new(), deadline);
        }
    }

    /// All the ways to make a term of this cost from it.
    pub fn jobs(&self, cost: usize, checks: &[(Check, usize)]) -> Vec<Job<'_>> {
        let mut jobs = Vec::new();
        let bodies =
            |own_cost: usize| self.bank.level(cost.saturating_sub(self.cost + own_cost)).chunks(costs::FOLD_JOB_SIZE);
        for (fold, fold_cost) in costs::FOLDS {
            for bodies in bodies(fold_cost) {
                jobs.push(Job::new(bodies.len(), move |visit| self.try_folds(fold, bodies, visit)));
            }
        }
        let mut aggregates = vec![(Aggregate::Count, costs::COUNT), (Aggregate::FirstIndex, costs::FIRST_INDEX)];
        for (plain_cost, plain) in &self.plain {
            aggregates.extend(costs::FILTERS.map(|(fold, cost)| (Aggregate::Filter(fold, plain), cost + plain_cost)));
        }
        for (aggregate, own_cost) in aggregates {
            for &(check, check_cost) in checks {
                for subjects in bodies(own_cost + check_cost) {
                    jobs.push(Job::new(2 * subjects.len(), move |visit| {
                        self.try_checks(aggregate, check, subjects, visit)
                    }));
                }
            }
        }
        jobs
    }

    /// A sum, xor, maximum or minimum that is the result in each of its examples.
    pub fn one_fold(mut self, examples: &[&Example], effort: usize, deadline: Instant) -> Option<Priced> {
        let fold_of = |values: &[i32]| {
            costs::FOLDS.into_iter().take_while(|&(_, cost)| cost == costs::FOLDS[0].1).find(|(fold, _)| {
                let folded = |span: &Range<usize>| fold.apply(values[span.clone()].iter().map(|&value| value.into()));
                self.spans.iter().zip(examples).all(|(span, example)| folded(span) == Some(example.result))
            })
        };
        let (cost, body) = self.bank.find(effort, deadline, |values| fold_of(values).is_some())?;
        let along = |example: &&Example| body.evaluate_along(&example.data, &evaluate_all(&self.over, &example.data)?);
        let values: Vec<i64> = examples.iter().map(along).collect::<Option<Vec<_>>>()?.concat();
        let (fold, fold_cost) = fold_of(&Vec::from_iter(values.into_iter().map(|value| value as i32)))?;
        let term = Arc::new(Term::Fold { fold, over: self.over.clone(), body, filter: None });
        Some(Priced { cost: self.cost + fold_cost + cost + style::trick_cost(&term), term })
    }

    /// Whether the term differs between the elements of one example.
    fn varies(&self, column: &Column) -> bool {
        self.spans.iter().any(|span| column.values[span.clone()].windows(2).any(|pair| pair[0] != pair[1]))
    }

    /// Fills `values` with a result for each example; false if one does not fit.
    fn fill(&self, values: &mut Vec<i32>, result: impl Fn(Range<usize>) -> Option<i64>) -> bool {
        values.clear();
        values.extend(self.spans.iter().map_while(|span| i32::try_from(result(span.clone())?).ok()));
        values.len() == self.spans.len()
    }

    fn try_folds(&self, fold: Fold, bodies: &[Column], visit: Visit) {
        let mut values = Vec::new();
        for body in bodies.iter().filter(|body| self.varies(body)) {
            let magnitude = fold.magnitude(body.magnitude, self.longest);
            let is_in_domain = body.least >= 0 || !matches!(fold, Fold::Xor | Fold::Or | Fold::Gcd | Fold::Mex);
            let folded = |span: Range<usize>| fold.apply(body.values[span].iter().map(|&value| value.into()));
            if is_in_domain && is_safe(magnitude) && self.fill(&mut values, folded) {
                visit(Candidate { values: &values, magnitude, term: &|| self.folded(fold, body, None) });
            }
        }
    }

    /// Tries the check, and its opposite, as a condition on each of these terms.
    fn try_checks(&self, aggregate: Aggregate, check: Check, subjects: &[Column], visit: Visit) {
        let magnitude = match aggregate {
            Aggregate::Count | Aggregate::FirstIndex => self.longest,
            Aggregate::Filter(fold, body) => fold.magnitude(body.magnitude, self.longest),
        };
        let mut values = Vec::new();
        for subject in
            subjects.iter().filter(|subject| is_safe(magnitude) && subject.suits(check) && self.varies(subject))
        {
            for is_negated in [false, true] {
                let passes: Vec<bool> = subject.values.iter().map(|&value| check.holds(value) != is_negated).collect();
                let result = |span: Range<usize>| match aggregate {
                    Aggregate::Count => Some(passes[span].iter().filter(|&&passes| passes).count() as i64),
                    Aggregate::FirstIndex => Some(passes[span].iter().take_while(|&&passes| !passes).count() as i64),
                    Aggregate::Filter(fold, body) => {
                        fold.apply(span.filter(|&row| passes[row]).map(|row| body.values[row].into()))
                    }
                };
                let condition = || check.of(&subject.term, is_negated);
                let term = || match aggregate {
                    Aggregate::Count => count_of(&self.over, &condition()),
                    Aggregate::FirstIndex => Arc::new(Term::FirstIndex(self.over.clone(), condition())),
                    Aggregate::Filter(fold, body) => self.folded(fold, body, Some(condition())),
                };
                if self.fill(&mut values, result) {
                    visit(Candidate { values: &values, magnitude, term: &term });
                }
            }
        }
    }

    fn folded(&self, fold: Fold, body: &Column, filter: Option<TermRef>) -> TermRef {
        Arc::new(Term::Fold { fold, over: self.over.clone(), body: body.term.clone(), filter })
    }
}
