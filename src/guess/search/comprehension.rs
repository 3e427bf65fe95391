//! Comprehensions: terms of one element are listed in a bank of their own, and then folded into terms of the case.

use super::atoms::Start;
use super::bank::{Bank, Candidate, Entry, Job, is_safe};
use super::check::Check;
use super::sequence::Fold;
use super::task::{Example, Task};
use super::term::{Shared, Term, Zipped, count_of, evaluate_all};
use std::ops::Range;
use std::sync::Arc;
use std::time::Instant;

/// How many terms of an element one job folds.
const JOB_SIZE: usize = 256;

/// What is made of a condition on the elements.
#[derive(Clone, Copy)]
enum Use {
    Count,
    FirstPlace,
    /// A fold of the elements that pass; the number says which of the plain terms is folded.
    Filter(Fold, usize),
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
    plain: Vec<(usize, Entry)>,
}

impl Comprehension {
    /// `None` if the lists differ in length, or have no elements.
    pub fn new(start: &Start, task: &Task, sample: &[&Example]) -> Option<Comprehension> {
        let lists: Vec<_> =
            sample.iter().map(|example| evaluate_all(&start.over, &example.data)).collect::<Option<_>>()?;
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
        let entry_of = |(cost, term): &(usize, Shared)| {
            let mut values = Vec::with_capacity(rows);
            for (example, zipped) in sample.iter().zip(&lists) {
                values.extend(term.evaluate_along(&example.data, zipped)?);
            }
            Some((*cost, Entry::checked(term.clone(), &values, term.magnitude(task, &start.over))?))
        };
        let bank = Bank::new(start.elements.iter().chain(&start.outer).filter_map(entry_of).collect());
        let is_plain = |(_, term): &&(usize, Shared)| matches!(**term, Term::Element(_) | Term::Place);
        let plain = start.elements.iter().filter(is_plain).filter_map(entry_of).collect();
        let longest = start.over[0].longest(task);
        (rows > 0).then(|| Comprehension { over: start.over.clone(), cost: start.cost, longest, spans, bank, plain })
    }

    /// How many values it holds.
    pub fn cells(&self) -> usize {
        self.bank.size() * self.spans.last().map_or(0, |span| span.end)
    }

    /// Lists the terms of an element that folds of this cost need.
    pub fn prepare(&mut self, cost: usize, deadline: Instant) {
        while self.cost + self.bank.next_cost() + Fold::COSTS[0].1 <= cost {
            self.bank.grow(Vec::new(), deadline);
        }
    }

    /// All the ways to make a term of this cost from it.
    pub fn jobs<'a>(&'a self, cost: usize, checks: &[(Check, usize)]) -> Vec<Box<dyn Job + 'a>> {
        let mut jobs: Vec<Box<dyn Job>> = Vec::new();
        let bodies = |own_cost: usize| self.bank.level(cost.saturating_sub(self.cost + own_cost)).chunks(JOB_SIZE);
        for (fold, fold_cost) in Fold::COSTS {
            for bodies in bodies(fold_cost) {
                jobs.push(Box::new(FoldJob { comprehension: self, fold, bodies }));
            }
        }
        let mut uses = vec![(Use::Count, 2), (Use::FirstPlace, 3)];
        for (plain, (plain_cost, _)) in self.plain.iter().enumerate() {
            let folds = [Fold::Sum, Fold::Xor, Fold::Max, Fold::Min];
            uses.extend(folds.map(|fold| (Use::Filter(fold, plain), 4 + plain_cost)));
        }
        for (usage, use_cost) in uses {
            for &(check, check_cost) in checks {
                for subjects in bodies(use_cost + check_cost) {
                    jobs.push(Box::new(CheckJob { comprehension: self, usage, check, subjects }));
                }
            }
        }
        jobs
    }

    /// Whether the term differs between the elements of one example.
    fn varies(&self, entry: &Entry) -> bool {
        self.spans.iter().any(|span| entry.values[span.clone()].windows(2).any(|pair| pair[0] != pair[1]))
    }

    /// Fills `values` with a result for each example; false if one does not fit.
    fn fill(&self, values: &mut Vec<i32>, result: impl Fn(Range<usize>) -> Option<i64>) -> bool {
        values.clear();
        values.extend(self.spans.iter().map_while(|span| i32::try_from(result(span.clone())?).ok()));
        values.len() == self.spans.len()
    }
}

struct FoldJob<'a> {
    comprehension: &'a Comprehension,
    fold: Fold,
    bodies: &'a [Entry],
}

impl Job for FoldJob<'_> {
    fn size(&self) -> usize {
        self.bodies.len()
    }

    fn run(&self, visit: &mut dyn FnMut(Candidate)) {
        let FoldJob { comprehension, fold, bodies } = *self;
        let mut values = Vec::new();
        for body in bodies.iter().filter(|body| comprehension.varies(body)) {
            let magnitude = fold.magnitude(body.magnitude, comprehension.longest);
            let is_in_domain = body.least >= 0 || matches!(fold, Fold::Sum | Fold::Max | Fold::Min);
            let folded = |span: Range<usize>| fold.apply(body.values[span].iter().map(|&value| value.into()));
            if is_in_domain && is_safe(magnitude) && comprehension.fill(&mut values, folded) {
                let over = &comprehension.over;
                let term = || Arc::new(Term::Fold { fold, over: over.clone(), body: body.term.clone(), filter: None });
                visit(Candidate { values: &values, magnitude, term: &term });
            }
        }
    }
}

struct CheckJob<'a> {
    comprehension: &'a Comprehension,
    usage: Use,
    check: Check,
    subjects: &'a [Entry],
}

impl CheckJob<'_> {
    fn result(&self, passes: &[bool], span: Range<usize>) -> Option<i64> {
        match self.usage {
            Use::Count => Some(passes[span].iter().filter(|&&passes| passes).count() as i64),
            Use::FirstPlace => Some(passes[span].iter().take_while(|&&passes| !passes).count() as i64),
            Use::Filter(fold, plain) => {
                let values = &self.comprehension.plain[plain].1.values;
                fold.apply(span.filter(|&row| passes[row]).map(|row| values[row].into()))
            }
        }
    }

    fn term(&self, condition: Shared) -> Shared {
        let over = self.comprehension.over.clone();
        match self.usage {
            Use::Count => count_of(&over, &condition),
            Use::FirstPlace => Arc::new(Term::FirstPlace(over, condition)),
            Use::Filter(fold, plain) => {
                let body = self.comprehension.plain[plain].1.term.clone();
                Arc::new(Term::Fold { fold, over, body, filter: Some(condition) })
            }
        }
    }
}

impl Job for CheckJob<'_> {
    fn size(&self) -> usize {
        2 * self.subjects.len()
    }

    fn run(&self, visit: &mut dyn FnMut(Candidate)) {
        let comprehension = self.comprehension;
        let magnitude = match self.usage {
            Use::Count | Use::FirstPlace => comprehension.longest,
            Use::Filter(fold, plain) => fold.magnitude(comprehension.plain[plain].1.magnitude, comprehension.longest),
        };
        if !is_safe(magnitude) {
            return;
        }
        let mut values = Vec::new();
        for subject in self.subjects.iter().filter(|subject| self.check.suits(subject) && comprehension.varies(subject))
        {
            for is_negated in [false, true] {
                let passes: Vec<bool> =
                    subject.values.iter().map(|&value| self.check.holds(value) != is_negated).collect();
                if comprehension.fill(&mut values, |span| self.result(&passes, span)) {
                    let term = || self.term(self.check.of(&subject.term, is_negated));
                    visit(Candidate { values: &values, magnitude, term: &term });
                }
            }
        }
    }
}
