//! The pool: all the guards and results for one sample.
//!
//! Cheap terms are stored in the bank, and all become pieces. Costlier terms are tried once and not stored: they become
//! pieces only if they fit the sample clearly better than a constant does. The costliest are solved for, in `solve`.

use super::atoms::Atoms;
use super::bank::{Bank, Candidate, Column, Job};
use super::check::Check;
use super::comprehension::Comprehension;
use super::hashing::{ByFingerprint, Fingerprints};
use super::piece::Piece;
use super::rows::{Rows, SAMPLE_ROWS};
use super::sample::Sample;
use super::solve::Solver;
use super::task::{Goal, Task};
use super::term::{Term, TermRef, binary, number};
use super::{costs, parallel, style};
use crate::pattern::vocabulary::Binary;
use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::Instant;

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
        if task.goal == Goal::Value {
            results.extend(listing.stored_results());
        } else {
            for condition in &conditions {
                sample.readings(condition.rows, |reading| {
                    let is_wanted = task.goal == Goal::Winner || sample.is_promising(reading.0);
                    results.extend(is_wanted.then(|| condition.read_as(reading)));
                });
            }
            results.extend(listing.stored_signs());
            results.extend(parities_of_sums(&conditions, sample));
        }
        listing.add_unstored_results(&mut results, &conditions);
        let solver = Solver::new(&listing.bank, sample, effort, deadline);
        results.extend(if task.goal == Goal::Value {
            solver.numbers(&conditions, &results)
        } else {
            solver.comparisons()
        });
        results.sort_by_key(|result| result.cost);
        Pool { conditions, results, table_keys: listing.table_keys() }
    }
}

/// The promising claims that a sum of two terms is odd or even. Many games only count moves, and such a sum is too long
/// to be listed as one term.
fn parities_of_sums(conditions: &[Piece], sample: &Sample) -> Vec<Piece> {
    let parities: Vec<&Piece> = conditions.iter().filter(|condition| condition.is_parity()).collect();
    let mut results = Vec::new();
    for (index, first) in parities.iter().enumerate().take(costs::MAX_SUMMANDS) {
        for second in &parities[index + 1..] {
            add_parity_of_sum(first, second, sample, &mut results);
        }
    }
    results
}

fn add_parity_of_sum(first: &Piece, second: &Piece, sample: &Sample, results: &mut Vec<Piece>) {
    let rows = first.rows ^ second.rows;
    sample.readings(rows, |reading| {
        if sample.is_promising(reading.0) {
            let sum = binary(Binary::Add, &first.subject, &second.subject);
            let cost = first.cost + second.cost + costs::PARITY_OF_SUM;
            results.push(Piece::new(rows, cost, sum, Some(Check::Odd)).read_as(reading));
        }
    });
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
        let columns =
            parallel::map(&terms, deadline, |(cost, term)| Some((*cost, Column::of(term, task, &sample.examples)?)));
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

    /// Each answer; or the least numbers, and others that many rows have.
    fn constant_results(&self) -> Vec<Piece> {
        let Sample { goal, results, answers, .. } = self.sample;
        let constant = |value: i32| {
            let (term, cost) = match goal {
                Goal::Winner => (Arc::new(Term::Truth(value == 1)), costs::ANSWER),
                Goal::Choice(_) => (Arc::new(Term::Answer(value.into())), costs::ANSWER),
                Goal::Value => (number(value.into()), costs::of_constant(value.into())),
            };
            Piece::new(self.sample.wrong_rows(&[value; SAMPLE_ROWS]), cost, term, None)
        };
        if *goal != Goal::Value {
            return (0..answers.len() as i32).map(constant).collect();
        }
        let is_common = |value: &i32| results.iter().filter(|&result| result == value).count() >= costs::COMMON_RESULT;
        let values: BTreeSet<i32> =
            (-1..=costs::LAST_USUAL_RESULT).chain(results.iter().copied().filter(is_common)).collect();
        values.into_iter().map(constant).collect()
    }

    fn stored_signs(&self) -> Vec<Piece> {
        let sign = |(cost, column): (usize, &Column)| self.sign_of(&column.values, cost, &|| column.term.clone());
        self.bank.all().filter_map(sign).collect()
    }

    /// The sign of a term as a result, if that is promising.
    fn sign_of(&self, values: &[i32], cost: usize, term: &dyn Fn() -> TermRef) -> Option<Piece> {
        let Goal::Choice(_) = self.sample.goal else { return None };
        let reading = self.sample.reading_of_sign(Check::Above(0).rows(values), !Check::Above(-1).rows(values))?;
        let term = self.sample.is_promising(reading.0).then(term)?;
        Some(Piece::new(reading.0, style::condition_cost(&term, Check::Above(0), cost), term, None).read_as(reading))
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

    fn table_keys(&self) -> Vec<(usize, Column)> {
        let is_key = |column: &Column| column.term.modulus().is_some_and(|m| (0..SAMPLE_ROWS as i64).contains(&m));
        let keys = self.bank.all().filter(|(_, column)| is_key(column)).take(costs::MAX_TABLE_KEYS);
        keys.map(|(cost, column)| (cost, column.clone())).collect()
    }

    /// Goes on through the terms beyond the bank, until the effort is spent.
    fn add_unstored_results(&mut self, results: &mut Vec<Piece>, conditions: &[Piece]) {
        let parities = conditions.iter().filter(|condition| condition.is_parity()).take(costs::MAX_SUMMANDS);
        let lacking = |parity: &Piece| (parity.rows ^ self.sample.wins).split_fingerprint(self.sample.all);
        let summands: ByFingerprint<&Piece> = parities.map(|parity| (lacking(parity), parity)).collect();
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
                let found =
                    parallel::map(batch, self.deadline, |job| self.promising_results(job, cost, &summands, &seen));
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

    /// `summands` has cheap terms, by the parities that another must have for their sum to say who wins.
    fn promising_results(
        &self,
        job: &Job,
        cost: usize,
        summands: &ByFingerprint<&Piece>,
        seen: &Fingerprints,
    ) -> Vec<Piece> {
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
            results.extend(self.sign_of(candidate.values, cost, candidate.term));
            for (check, check_cost) in costs::BASIC_CHECKS {
                let holds = check.rows(candidate.values);
                if check == Check::Odd
                    && let Some(summand) = summands.get(&holds.split_fingerprint(self.sample.all))
                {
                    let term = (candidate.term)();
                    let cost = style::condition_cost(&term, check, cost + check_cost);
                    add_parity_of_sum(summand, &Piece::new(holds, cost, term, Some(check)), self.sample, &mut results);
                }
                self.sample.readings(holds, |reading| {
                    if is_wanted(reading.0) {
                        let subject = (candidate.term)();
                        let cost = style::condition_cost(&subject, check, cost + check_cost);
                        results.push(Piece::new(holds, cost, subject, Some(check)).read_as(reading));
                    }
                });
            }
        });
        results
    }
}
