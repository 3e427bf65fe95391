//! Comparisons of two stored terms, which reach far longer conditions than the listing does.

use super::super::check::Check;
use super::super::hashing::{ByFingerprint, fingerprint};
use super::super::piece::Piece;
use super::super::rows::Rows;
use super::super::term::binary;
use super::super::{costs, parallel, style};
use super::{Solver, Stored};
use crate::pattern::vocabulary::Binary;

/// Each pair of terms is first compared in so many rows.
const GLANCE: usize = 32;

impl Solver<'_> {
    /// The promising results that compare two terms.
    pub fn comparisons(&self) -> Vec<Piece> {
        let of_answer = |&answer: &Rows| [self.equations(answer), self.inequalities(answer)].concat();
        self.sample.answers.iter().flat_map(of_answer).collect()
    }

    /// Terms that are equal in all the rows of an answer are found by hashing.
    fn equations(&self, answer: Rows) -> Vec<Piece> {
        let rows = answer.listed();
        let mut cheapest: ByFingerprint<Stored> = ByFingerprint::default();
        let mut results = Vec::new();
        for &second in &self.stored {
            let first = *cheapest.entry(fingerprint(&Vec::from_iter(second.1.at(&rows)))).or_insert(second);
            if !std::ptr::eq(first.1, second.1) {
                self.compare(first, second, &mut results);
            }
        }
        results
    }

    /// Tries all pairs of the likeliest terms, for one that is the greater in just the rows of an answer.
    fn inequalities(&self, answer: Rows) -> Vec<Piece> {
        let spread = |rows: Rows| {
            let rows = (rows & self.sample.all).listed();
            (0..GLANCE / 2).filter_map(move |place| rows.get(place * rows.len() / (GLANCE / 2)).copied())
        };
        let Ok(rows) = <[usize; GLANCE]>::try_from(Vec::from_iter(spread(answer).chain(spread(!answer)))) else {
            return Vec::new();
        };
        let terms = self.likeliest(self.effort.isqrt() * costs::COMPARED_PER_ROOT_OF_EFFORT, |_| true);
        let glances: Vec<[i32; GLANCE]> = terms.iter().map(|(_, column)| rows.map(|row| column.values[row])).collect();
        let is_expected: [bool; GLANCE] = rows.map(|row| answer.contains(row));
        let with_each = |&first: &usize| {
            let mut results = Vec::new();
            for (second, others) in glances.iter().enumerate() {
                let is_wrong = |row: usize| u32::from((glances[first][row] > others[row]) != is_expected[row]);
                if (0..GLANCE).map(is_wrong).sum::<u32>() <= costs::MAX_GLANCE_ERRORS {
                    self.compare(terms[first], terms[second], &mut results);
                }
            }
            results.sort_by_cached_key(|result| (result.rows & self.sample.all).count() + result.cost);
            results.truncate(costs::MAX_COMPARISONS_EACH);
            results
        };
        parallel::map(&Vec::from_iter(0..terms.len()), self.deadline, with_each).concat()
    }

    /// Adds the promising ways to compare the two.
    fn compare(&self, (first_cost, first): Stored, (second_cost, second): Stored, results: &mut Vec<Piece>) {
        let greater = Rows::such_that(|row| first.values[row] > second.values[row]);
        let less = Rows::such_that(|row| first.values[row] < second.values[row]);
        let mut add = |check: Option<Check>, reading: (Rows, _)| {
            if self.sample.is_promising(reading.0) {
                let subject = binary(Binary::Subtract, &first.term, &second.term);
                let listed_cost = first_cost + second_cost + costs::COMPARISON;
                let cost = style::condition_cost(&subject, Check::Equals(0), listed_cost);
                results.push(Piece::new(reading.0, cost, subject, check).read_as(reading));
            }
        };
        for (check, holds) in
            [(Check::Equals(0), !(greater | less)), (Check::Above(0), greater), (Check::Above(-1), !less)]
        {
            self.sample.readings(holds, |reading| add(Some(check), reading));
        }
        self.sample.reading_of_sign(greater, less).into_iter().for_each(|reading| add(None, reading));
    }
}
