//! The pool: the guards and results that a formula is put together from, each with the rows that it covers.
//!
//! Cheap terms are stored in the bank, and all become pieces. Costlier terms are tried once and not stored: they become
//! pieces only if they fit the sample clearly better than a constant does.

use super::atoms::Atoms;
use super::bank::{Bank, Candidate, Column, Job};
use super::check::Check;
use super::comprehension::Comprehension;
use super::formula::Priced;
use super::hashing::{ByFingerprint, Fingerprints, fingerprint};
use super::rows::{Rows, SAMPLE_ROWS};
use super::sample::Sample;
use super::task::{Goal, Task};
use super::term::{Term, TermRef, binary, not, number};
use super::{costs, parallel, style};
use crate::pattern::vocabulary::Binary;
use std::sync::Arc;
use std::time::Instant;

/// A term or a condition, and a set of rows.
#[derive(Clone)]
pub struct Piece {
    /// For a condition or a guard, where it holds. For a result, where it is wrong.
    pub rows: Rows,
    pub cost: usize,
    subject: TermRef,
    check: Option<Check>,
    is_negated: bool,
}

impl Piece {
    fn new(rows: Rows, cost: usize, subject: TermRef, check: Option<Check>) -> Piece {
        Piece { rows, cost, subject, check, is_negated: false }
    }

    pub fn is_parity(&self) -> bool {
        self.check == Some(Check::Odd)
    }

    pub fn negated(&self) -> Piece {
        Piece { rows: !self.rows, is_negated: !self.is_negated, ..self.clone() }
    }

    pub fn priced(&self) -> Priced {
        let term = match self.check {
            Some(check) => check.of(&self.subject, self.is_negated),
            None if self.is_negated => not(&self.subject),
            None => self.subject.clone(),
        };
        Priced { term, cost: self.cost }
    }
}

/// All the pieces, each list from the cheapest up.
#[derive(Default)]
pub struct Pool {
    /// One of each condition and its opposite.
    pub conditions: Vec<Piece>,
    pub results: Vec<Piece>,
    /// Remainders that may index a table, with their costs.
    pub table_keys: Vec<(usize, Column)>,
}

impl Pool {
    /// Tries about `effort` terms.
    pub fn new(task: &Task, atoms: &Atoms, sample: &Sample, effort: usize, deadline: Instant) -> Pool {
        let mut listing = Enumeration::new(task, atoms, sample, effort, deadline);
        listing.fill_bank();
        let mut conditions = listing.conditions();
        if Instant::now() >= deadline {
            return Pool::default();
        }
        add_conjunctions(&mut conditions, sample.all, effort / costs::TRIED_PER_STORED);
        let mut results = listing.constant_results();
        match task.goal {
            Goal::Winner => {
                results.extend(conditions.iter().flat_map(|condition| as_results(condition, sample)));
                results.extend(listing.equations());
                results.extend(parities_of_sums(&conditions, sample));
            }
            Goal::Value => results.extend(listing.stored_results()),
        }
        listing.add_unstored_results(&mut results);
        results.sort_by_key(|result| result.cost);
        Pool { conditions, results, table_keys: listing.table_keys() }
    }
}

/// A condition and its opposite, as claims that the first player wins.
fn as_results(condition: &Piece, sample: &Sample) -> [Piece; 2] {
    let result = Piece { rows: condition.rows ^ sample.wins, ..condition.clone() };
    [result.negated(), result]
}

/// The promising claims that a sum of two terms is odd or even. Many games only count moves, and such a sum is too long
/// to be listed as one term.
fn parities_of_sums(conditions: &[Piece], sample: &Sample) -> Vec<Piece> {
    let parities: Vec<&Piece> = conditions.iter().filter(|condition| condition.is_parity()).collect();
    let mut results = Vec::new();
    for (index, first) in parities.iter().enumerate().take(costs::MAX_SUMMANDS) {
        for second in &parities[index + 1..] {
            let rows = first.rows ^ second.rows;
            if sample.is_promising(rows ^ sample.wins) || sample.is_promising(!rows ^ sample.wins) {
                let sum = binary(Binary::Add, &first.subject, &second.subject);
                let cost = first.cost + second.cost + costs::PARITY_OF_SUM;
                results.extend(as_results(&Piece::new(rows, cost, sum, Some(Check::Odd)), sample));
            }
        }
    }
    results
}

/// Adds about `count` conditions of the form `a and b`, the cheapest first.
fn add_conjunctions(conditions: &mut Vec<Piece>, all: Rows, count: usize) {
    let cheapest = conditions.iter().take(count.isqrt());
    let parts: Vec<Piece> = cheapest.flat_map(|condition| [condition.clone(), condition.negated()]).collect();
    for (index, second) in parts.iter().enumerate() {
        for first in &parts[..index] {
            let both = binary(Binary::And, &first.priced().term, &second.priced().term);
            conditions.push(Piece::new(first.rows & second.rows, first.cost + second.cost + costs::AND, both, None));
        }
    }
    keep_cheapest_of_each_split(conditions, all);
}

/// Sorts by cost. Of the conditions that split the rows in the same way, only the first stays.
fn keep_cheapest_of_each_split(conditions: &mut Vec<Piece>, all: Rows) {
    conditions.sort_by_key(|condition| condition.cost);
    let mut seen = Fingerprints::from_iter([all.split_fingerprint(all)]);
    conditions.retain(|condition| seen.insert(condition.rows.split_fingerprint(all)));
}

/// The listing of terms for one sample.
struct Enumeration<'a> {
    sample: &'a Sample<'a>,
    bank: Bank,
    comprehensions: Vec<Comprehension>,
    checks: Vec<(Check, usize)>,
    effort: usize,
    deadline: Instant,
}

impl<'a> Enumeration<'a> {
    fn new(task: &Task, atoms: &Atoms, sample: &'a Sample, effort: usize, deadline: Instant) -> Enumeration<'a> {
        let hinted = atoms.hints.iter().map(|hint| (costs::HINT, hint.clone()));
        let terms: Vec<(usize, TermRef)> = atoms.terms.iter().cloned().chain(hinted).collect();
        let columns = parallel::map(&terms, deadline, |(cost, term)| {
            let values: Option<Vec<i64>> = sample.examples.iter().map(|example| term.evaluate(&example.data)).collect();
            let column = Column::checked(term.clone(), &values?, term.magnitude(task, &[]))?;
            (!column.is_constant() || matches!(**term, Term::Number(_))).then_some((*cost, column))
        });
        let started =
            parallel::map(&atoms.comprehensions, deadline, |start| Comprehension::new(start, task, &sample.examples));
        let bank = Bank::new(columns.into_iter().flatten().collect());
        let comprehensions = started.into_iter().flatten().collect();
        Enumeration { sample, bank, comprehensions, checks: costs::checks(task), effort, deadline }
    }

    /// Lets the comprehensions list what folds of this cost need, while they are within their share of the memory.
    fn prepare_comprehensions(&mut self, cost: usize) {
        let share = (self.effort * SAMPLE_ROWS / costs::TRIED_PER_STORED).min(costs::MAX_ELEMENT_CELLS);
        if self.comprehensions.iter().map(Comprehension::cells).sum::<usize>() < share {
            for comprehension in &mut self.comprehensions {
                comprehension.prepare(cost, self.deadline);
            }
        }
    }

    fn fill_bank(&mut self) {
        let wanted = (self.effort / costs::TRIED_PER_STORED).min(costs::MAX_STORED);
        while self.bank.size() < wanted && self.bank.next_cost() < costs::MAX_TERM {
            let cost = self.bank.next_cost();
            self.prepare_comprehensions(cost);
            let folds = self.comprehensions.iter().flat_map(|each| each.jobs(cost, &self.checks)).collect();
            self.bank.grow(folds, self.deadline);
        }
    }

    /// The checks of the stored terms.
    fn conditions(&self) -> Vec<Piece> {
        let max_cost = self.bank.next_cost() + costs::CHEAP_CHECK;
        let stored: Vec<_> = self.bank.all().collect();
        let found = parallel::map(&stored.chunks(costs::JOB_SIZE).collect::<Vec<_>>(), self.deadline, |&terms| {
            let mut conditions = Vec::new();
            for &(term_cost, column) in terms {
                for &(check, check_cost) in &self.checks {
                    let cost = term_cost + check_cost;
                    if (cost <= max_cost || check_cost <= costs::CHEAP_CHECK) && column.suits(check) {
                        let cost = style::condition_cost(&column.term, check, cost);
                        conditions.push(Piece::new(check.rows(&column.values), cost, column.term.clone(), Some(check)));
                    }
                }
            }
            conditions
        });
        let mut conditions = found.into_iter().flatten().collect();
        keep_cheapest_of_each_split(&mut conditions, self.sample.all);
        conditions
    }

    fn constant_results(&self) -> Vec<Piece> {
        let constant = |(value, cost): (i32, usize)| {
            let term = match self.sample.goal {
                Goal::Winner => Arc::new(Term::Truth(value == 1)),
                Goal::Value => number(value.into()),
            };
            Piece::new(self.sample.wrong_rows(&[value; SAMPLE_ROWS]), cost, term, None)
        };
        let end = if self.sample.goal == Goal::Winner { 2 } else { i32::MAX };
        (0..end).zip(costs::CONSTANT_RESULTS).map(constant).collect()
    }

    fn stored_results(&self) -> Vec<Piece> {
        let mut seen = Fingerprints::default();
        let as_result = |(cost, column): (usize, &Column)| {
            let wrong = self.sample.wrong_rows(&column.values);
            seen.insert(wrong.fingerprint())
                .then(|| Piece::new(wrong, cost + style::trick_cost(&column.term), column.term.clone(), None))
        };
        self.bank.all().filter_map(as_result).collect()
    }

    /// Claims that one outcome comes exactly when two stored terms are equal. The terms that agree on all its rows are
    /// found by hashing, so this reaches far longer conditions than the listing does.
    fn equations(&self) -> Vec<Piece> {
        let mut results = Vec::new();
        for (outcome, is_negated) in [(self.sample.wins, false), (!self.sample.wins, true)] {
            let rows: Vec<usize> = (0..SAMPLE_ROWS).filter(|&row| outcome.contains(row)).collect();
            let mut cheapest: ByFingerprint<(usize, &Column)> = ByFingerprint::default();
            for (cost, column) in self.bank.all() {
                let values: Vec<i32> = rows.iter().map(|&row| column.values[row]).collect();
                let (other_cost, other) = *cheapest.entry(fingerprint(&values)).or_insert((cost, column));
                let wrong = Rows::such_that(|row| column.values[row] == other.values[row]) ^ outcome;
                if self.sample.is_promising(wrong) {
                    let subject = binary(Binary::Subtract, &other.term, &column.term);
                    let cost = style::condition_cost(&subject, Check::Equals(0), cost + other_cost + costs::EQUATION);
                    results.push(Piece { rows: wrong, cost, subject, check: Some(Check::Equals(0)), is_negated });
                }
            }
        }
        results
    }

    fn table_keys(&self) -> Vec<(usize, Column)> {
        let is_key = |column: &Column| column.term.modulus().is_some_and(|m| (0..SAMPLE_ROWS as i64).contains(&m));
        let keys = self.bank.all().filter(|(_, column)| is_key(column)).take(costs::MAX_TABLE_KEYS);
        keys.map(|(cost, column)| (cost, column.clone())).collect()
    }

    /// Goes on through the terms beyond the bank, until the effort is spent.
    fn add_unstored_results(&mut self, results: &mut Vec<Piece>) {
        let mut seen: Fingerprints = results.iter().map(|result| result.rows.fingerprint()).collect();
        let mut effort_left = self.effort;
        for cost in self.bank.next_cost()..costs::MAX_TERM {
            self.prepare_comprehensions(cost);
            let mut jobs = self.bank.jobs(cost);
            jobs.extend(self.comprehensions.iter().flat_map(|each| each.jobs(cost, &self.checks)));
            jobs.retain(|job| {
                effort_left = effort_left.saturating_sub(job.size);
                effort_left > 0
            });
            for batch in jobs.chunks(costs::JOBS_PER_BATCH) {
                let found = parallel::map(batch, self.deadline, |job| self.promising_results(job, cost, &seen));
                results.extend(found.into_iter().flatten().filter(|result| seen.insert(result.rows.fingerprint())));
                if results.len() > costs::MAX_RESULTS {
                    return;
                }
            }
            if effort_left == 0 {
                return;
            }
        }
    }

    fn promising_results(&self, job: &Job, cost: usize, seen: &Fingerprints) -> Vec<Piece> {
        let mut results = Vec::new();
        let is_wanted = |wrong: Rows| self.sample.is_promising(wrong) && !seen.contains(&wrong.fingerprint());
        (job.run)(&mut |candidate: Candidate| {
            if self.sample.goal == Goal::Value {
                let wrong = self.sample.wrong_rows(candidate.values);
                if is_wanted(wrong) {
                    let term = (candidate.term)();
                    results.push(Piece::new(wrong, cost + style::trick_cost(&term), term, None));
                }
                return;
            }
            for (check, check_cost) in costs::BASIC_CHECKS {
                let wrong = check.rows(candidate.values) ^ self.sample.wins;
                for (rows, is_negated) in [(wrong, false), (!wrong, true)] {
                    if is_wanted(rows) {
                        let subject = (candidate.term)();
                        let cost = style::condition_cost(&subject, check, cost + check_cost);
                        results.push(Piece { rows, cost, subject, check: Some(check), is_negated });
                    }
                }
            }
        });
        results
    }
}
