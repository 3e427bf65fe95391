//! The pieces that a formula is put together from: guards and results, each with the rows that it covers.
//!
//! Cheap terms are kept in a bank and all become pieces. Dearer ones are only looked at in passing, and become pieces
//! if they agree with the examples more than chance would.

use super::atoms::Atoms;
use super::bank::{Bank, Candidate, Entry, Job, pieces};
use super::check::{Check, modulus_of};
use super::comprehension::Comprehension;
use super::formula::Priced;
use super::hashing::{ByFingerprint, Fingerprints, fingerprint};
use super::hints::HINT_COST;
use super::operation::Binary;
use super::parallel;
use super::rows::{Rows, SAMPLE_ROWS};
use super::sample::Sample;
use super::style;
use super::task::{Goal, Task};
use super::term::{Shared, Term, binary, number};
use std::sync::Arc;
use std::time::Instant;

/// Of the terms tried, one in this many is kept in the bank.
const TRIED_PER_KEPT: usize = 24;

/// Limits on memory: the terms in the bank, the values in the comprehensions' banks, and the results.
const MOST_KEPT: usize = 80_000;
const MOST_ELEMENT_CELLS: usize = 20_000_000;
const MOST_RESULTS: usize = 1_500_000;

/// No term costs more; it ends the search when there is little to combine.
const HIGHEST_COST: usize = 40;

/// What `and` costs.
const AND_COST: usize = 2;

/// What `a - b == 0` costs beside a and b.
const EQUATION_COST: usize = 3;

/// How many of the cheapest terms are added to every other, for the parity of the sum.
const MOST_SUMMANDS: usize = 64;

/// How many remainders are tried as the index of a table.
const MOST_TABLE_KEYS: usize = 200;

/// A term or a condition, and a set of rows.
#[derive(Clone)]
pub struct Piece {
    /// For a condition or a guard, where it holds. For a result, where it is wrong.
    pub rows: Rows,
    pub cost: usize,
    subject: Shared,
    check: Option<Check>,
    is_negated: bool,
}

impl Piece {
    fn new(rows: Rows, cost: usize, subject: Shared, check: Option<Check>) -> Piece {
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
            None if self.is_negated => super::term::not(&self.subject),
            None => self.subject.clone(),
        };
        Priced { term, cost: self.cost }
    }
}

/// A remainder that may index a table.
pub struct TableKey {
    pub priced: Priced,
    pub modulus: usize,
    pub values: Box<[i32]>,
}

/// All the pieces, each list from the cheapest up.
#[derive(Default)]
pub struct Pool {
    /// One of each condition and its opposite.
    pub conditions: Vec<Piece>,
    pub results: Vec<Piece>,
    pub table_keys: Vec<TableKey>,
}

impl Pool {
    /// Tries about `effort` terms.
    pub fn new(task: &Task, atoms: &Atoms, sample: &Sample, effort: usize, deadline: Instant) -> Pool {
        let mut terms = Terms::new(task, atoms, sample, effort, deadline);
        terms.fill_bank();
        let mut conditions = terms.conditions();
        if Instant::now() >= deadline {
            return Pool::default();
        }
        add_conjunctions(&mut conditions, sample.all, effort / TRIED_PER_KEPT);
        let mut results = terms.constant_results();
        match task.goal {
            Goal::Winner => {
                results.extend(conditions.iter().flat_map(|condition| as_results(condition, sample)));
                results.extend(terms.equations());
                results.extend(parities_of_sums(&conditions, sample));
            }
            Goal::Value => results.extend(terms.kept_results()),
        }
        terms.add_passing_results(&mut results);
        results.sort_by_key(|result| result.cost);
        Pool { conditions, results, table_keys: terms.table_keys() }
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
    for (place, first) in parities.iter().enumerate().take(MOST_SUMMANDS) {
        for second in &parities[place + 1..] {
            let rows = first.rows ^ second.rows;
            if sample.is_promising(rows ^ sample.wins) || sample.is_promising(!rows ^ sample.wins) {
                let sum = binary(Binary::Add, &first.subject, &second.subject);
                results
                    .extend(as_results(&Piece::new(rows, first.cost + second.cost + 1, sum, Some(Check::Odd)), sample));
            }
        }
    }
    results
}

/// Adds about `count` conditions of the form `a and b`, the cheapest first.
fn add_conjunctions(conditions: &mut Vec<Piece>, all: Rows, count: usize) {
    let cheapest = conditions.iter().take(count.isqrt());
    let parts: Vec<Piece> = cheapest.flat_map(|condition| [condition.clone(), condition.negated()]).collect();
    let mut pairs: Vec<(&Piece, &Piece)> = Vec::new();
    for (place, second) in parts.iter().enumerate() {
        pairs.extend(parts[..place].iter().map(|first| (first, second)));
    }
    for (first, second) in pairs {
        let both = binary(Binary::And, &first.priced().term, &second.priced().term);
        conditions.push(Piece::new(first.rows & second.rows, first.cost + second.cost + AND_COST, both, None));
    }
    conditions.sort_by_key(|condition| condition.cost);
    let mut seen = Fingerprints::from_iter([all.split_fingerprint(all)]);
    conditions.retain(|condition| seen.insert(condition.rows.split_fingerprint(all)));
}

/// The listing of terms for one sample.
struct Terms<'a> {
    goal: Goal,
    sample: &'a Sample<'a>,
    bank: Bank,
    comprehensions: Vec<Comprehension>,
    checks: Vec<(Check, usize)>,
    effort: usize,
    deadline: Instant,
}

impl<'a> Terms<'a> {
    fn new(task: &Task, atoms: &Atoms, sample: &'a Sample, effort: usize, deadline: Instant) -> Terms<'a> {
        let hinted = atoms.hints.iter().map(|hint| (HINT_COST, hint.clone()));
        let terms: Vec<(usize, Shared)> = atoms.terms.iter().cloned().chain(hinted).collect();
        let entries = parallel::map(&terms, deadline, |(cost, term)| {
            let values: Option<Vec<i64>> = sample.examples.iter().map(|example| term.evaluate(&example.data)).collect();
            let entry = Entry::checked(term.clone(), &values?, term.magnitude(task, &[]))?;
            (!entry.is_constant() || matches!(**term, Term::Number(_))).then_some((*cost, entry))
        });
        let started =
            parallel::map(&atoms.comprehensions, deadline, |start| Comprehension::new(start, task, &sample.examples));
        let bank = Bank::new(entries.into_iter().flatten().collect());
        let comprehensions = started.into_iter().flatten().collect();
        Terms { goal: task.goal, sample, bank, comprehensions, checks: Check::all(task), effort, deadline }
    }

    /// Lets the comprehensions list what folds of this cost need, while they are within their share.
    fn prepare_comprehensions(&mut self, cost: usize) {
        let share = (self.effort * SAMPLE_ROWS / TRIED_PER_KEPT).min(MOST_ELEMENT_CELLS);
        if self.comprehensions.iter().map(Comprehension::cells).sum::<usize>() < share {
            for comprehension in &mut self.comprehensions {
                comprehension.prepare(cost, self.deadline);
            }
        }
    }

    fn fill_bank(&mut self) {
        let wanted = (self.effort / TRIED_PER_KEPT).min(MOST_KEPT);
        while self.bank.size() < wanted && self.bank.next_cost() < HIGHEST_COST {
            let cost = self.bank.next_cost();
            self.prepare_comprehensions(cost);
            let folds = self.comprehensions.iter().flat_map(|each| each.jobs(cost, &self.checks)).collect();
            self.bank.grow(folds, self.deadline);
        }
    }

    /// The terms of the bank and the atoms beyond it, from the cheapest up.
    fn kept(&self) -> Vec<(usize, &Entry)> {
        let levels = 0..self.bank.next_cost();
        let mut kept: Vec<_> =
            levels.flat_map(|cost| self.bank.level(cost).iter().map(move |entry| (cost, entry))).collect();
        kept.extend(self.bank.waiting().iter().map(|(cost, entry)| (*cost, entry)));
        kept
    }

    /// The checks of the kept terms. The dearest terms get only the cheap checks.
    fn conditions(&self) -> Vec<Piece> {
        let highest_cost = self.bank.next_cost() + 2;
        let kept = self.kept();
        let ranges: Vec<_> = pieces(kept.len()).collect();
        let found = parallel::map(&ranges, self.deadline, |range| {
            let mut conditions = Vec::new();
            for &(term_cost, entry) in &kept[range.clone()] {
                for &(check, check_cost) in &self.checks {
                    let cost = term_cost + check_cost;
                    if (cost <= highest_cost || check_cost <= 2) && check.suits(entry) {
                        let cost = style::condition_cost(&entry.term, check, cost);
                        conditions.push(Piece::new(check.rows(&entry.values), cost, entry.term.clone(), Some(check)));
                    }
                }
            }
            conditions
        });
        let mut conditions: Vec<Piece> = found.into_iter().flatten().collect();
        conditions.sort_by_key(|condition| condition.cost);
        let all = self.sample.all;
        let mut seen = Fingerprints::from_iter([all.split_fingerprint(all)]);
        conditions.retain(|condition| seen.insert(condition.rows.split_fingerprint(all)));
        conditions
    }

    fn constant_results(&self) -> Vec<Piece> {
        let constant = |value: i32| {
            let term = match self.goal {
                Goal::Winner => Arc::new(Term::Truth(value == 1)),
                Goal::Value => number(value.into()),
            };
            Piece::new(self.sample.wrong_rows(&[value; SAMPLE_ROWS]), (value as usize).clamp(1, 3), term, None)
        };
        (0..if self.goal == Goal::Winner { 2 } else { 5 }).map(constant).collect()
    }

    fn kept_results(&self) -> Vec<Piece> {
        let mut seen = Fingerprints::default();
        let as_result = |(cost, entry): (usize, &Entry)| {
            let wrong = self.sample.wrong_rows(&entry.values);
            seen.insert(wrong.fingerprint())
                .then(|| Piece::new(wrong, cost + style::surcharge(&entry.term), entry.term.clone(), None))
        };
        self.kept().into_iter().filter_map(as_result).collect()
    }

    /// Claims that one outcome comes exactly when two kept terms are equal. The terms that agree on all its rows are
    /// found by hashing, so this reaches far longer conditions than the listing does.
    fn equations(&self) -> Vec<Piece> {
        let mut results = Vec::new();
        for (outcome, is_negated) in [(self.sample.wins, false), (!self.sample.wins, true)] {
            let rows: Vec<usize> = (0..SAMPLE_ROWS).filter(|&row| outcome.contains(row)).collect();
            let mut cheapest: ByFingerprint<(usize, &Entry)> = ByFingerprint::default();
            for (cost, entry) in self.kept() {
                let values: Vec<i32> = rows.iter().map(|&row| entry.values[row]).collect();
                let (other_cost, other) = *cheapest.entry(fingerprint(&values)).or_insert((cost, entry));
                let wrong = Rows::such_that(|row| entry.values[row] == other.values[row]) ^ outcome;
                if self.sample.is_promising(wrong) {
                    let subject = binary(Binary::Subtract, &other.term, &entry.term);
                    let cost = style::condition_cost(&subject, Check::Equals(0), cost + other_cost + EQUATION_COST);
                    results.push(Piece { rows: wrong, cost, subject, check: Some(Check::Equals(0)), is_negated });
                }
            }
        }
        results
    }

    fn table_keys(&self) -> Vec<TableKey> {
        let as_key = |(cost, entry): (usize, &Entry)| {
            let modulus = usize::try_from(modulus_of(&entry.term)?).ok().filter(|&modulus| modulus < SAMPLE_ROWS)?;
            Some(TableKey { priced: Priced { term: entry.term.clone(), cost }, modulus, values: entry.values.clone() })
        };
        self.kept().into_iter().filter_map(as_key).take(MOST_TABLE_KEYS).collect()
    }

    /// Goes on through the terms beyond the bank, until the effort is spent.
    fn add_passing_results(&mut self, results: &mut Vec<Piece>) {
        let mut seen: Fingerprints = results.iter().map(|result| result.rows.fingerprint()).collect();
        let mut effort_left = self.effort;
        for cost in self.bank.next_cost()..HIGHEST_COST {
            self.prepare_comprehensions(cost);
            let mut jobs = self.bank.jobs(cost);
            jobs.extend(self.comprehensions.iter().flat_map(|each| each.jobs(cost, &self.checks)));
            jobs.retain(|job| {
                effort_left = effort_left.saturating_sub(job.size());
                effort_left > 0
            });
            for batch in jobs.chunks(256) {
                let found = parallel::map(batch, self.deadline, |job| self.passing_results(job.as_ref(), cost, &seen));
                results.extend(found.into_iter().flatten().filter(|result| seen.insert(result.rows.fingerprint())));
                if results.len() > MOST_RESULTS {
                    return;
                }
            }
            if effort_left == 0 {
                return;
            }
        }
    }

    fn passing_results(&self, job: &dyn Job, cost: usize, seen: &Fingerprints) -> Vec<Piece> {
        let mut results = Vec::new();
        let is_wanted = |wrong: Rows| self.sample.is_promising(wrong) && !seen.contains(&wrong.fingerprint());
        job.run(&mut |candidate: Candidate| {
            if self.goal == Goal::Value {
                let wrong = self.sample.wrong_rows(candidate.values);
                if is_wanted(wrong) {
                    let term = (candidate.term)();
                    results.push(Piece::new(wrong, cost + style::surcharge(&term), term, None));
                }
                return;
            }
            for (check, check_cost) in Check::BASIC {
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
