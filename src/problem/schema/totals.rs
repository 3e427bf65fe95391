//! What cases add to the bounds on sums.

use super::{Schema, Scope, value_among};
use crate::problem::bounds::{Sum, Term};
use crate::problem::case::{Case, Value};
use crate::problem::expression::Expression;
use crate::problem::layout::Shape;
use std::ops::Range;

/// How far an input has got towards each bound on a sum.
#[derive(Default)]
pub struct Totals {
    amounts: Vec<u64>,
}

impl Totals {
    /// Adds the head of a case, or a query. The error says which bound is now passed.
    pub fn add(&mut self, schema: &Schema, case: &Case, fields: Range<usize>) -> Result<(), String> {
        self.amounts.resize(schema.bounds.sums.len(), 0);
        for (sum, amount) in schema.bounds.sums.iter().zip(&mut self.amounts) {
            *amount = amount.saturating_add(schema.amount_in(sum, case, fields.clone()));
            if *amount > sum.most {
                let noun = if sum.term == Term::Elements { "total" } else { "sum" };
                return Err(format!("the {noun} is now {amount}, against {}", sum.text(schema.layout)));
            }
        }
        Ok(())
    }

    /// Adds a case with all its queries. False if a bound is now passed.
    pub fn add_case(&mut self, schema: &Schema, queries: &[Case]) -> bool {
        let layout = schema.layout;
        (layout.group.is_none() || self.add(schema, &queries[0], layout.head()).is_ok())
            && queries.iter().all(|query| self.add(schema, query, layout.query()).is_ok())
    }
}

impl Schema<'_> {
    /// Whether an input keeps to the bounds on sums. Each case is the list of its queries.
    pub fn keeps_to_sums(&self, input: &[Vec<Case>]) -> bool {
        let mut totals = Totals::default();
        self.bounds.sums.is_empty() || input.iter().all(|case| totals.add_case(self, case))
    }

    /// How many cases like this one the bounds on sums have room for.
    pub fn room_for(&self, queries: &[Case]) -> u64 {
        let mut totals = Totals::default();
        totals.add_case(self, queries);
        let sums = self.bounds.sums.iter().zip(totals.amounts);
        sums.filter_map(|(sum, amount)| sum.most.checked_div(amount)).min().unwrap_or(u64::MAX)
    }

    /// The same for the least case that the bounds allow. It counts for 1 at least.
    pub fn room_for_least_cases(&self) -> u64 {
        let mut least = Vec::new();
        self.complete(&mut least, |_, range| range.low);
        let queries = self.fewest_queries_among(&least);
        let room = |sum: &Sum| (i128::from(sum.most) / self.amount_among(sum, &least, queries).max(1)) as u64;
        self.bounds.sums.iter().map(room).min().unwrap_or(u64::MAX)
    }

    /// A bound of which a case takes more than its share among so many, if all its queries are like this one.
    pub fn sum_passed_by(&self, case: &Case, scope: &Scope, cases: u64) -> Option<&Sum> {
        let layout = self.layout;
        self.bounds.sums.iter().filter(|sum| sum.counts_in(&scope.fields)).find(|sum| {
            let of_head = if layout.group.is_some() { self.amount_in(sum, case, layout.head()) } else { 0 };
            let of_queries = self.amount_in(sum, case, layout.query()).saturating_mul(scope.queries);
            of_head.saturating_add(of_queries) > sum.most / cases
        })
    }

    /// What the head of a case, or a query, adds to a sum.
    fn amount_in(&self, sum: &Sum, case: &Case, fields: Range<usize>) -> u64 {
        match (&sum.term, &self.bounds.position_size) {
            (Term::Value(term), _) if sum.counts_in(&fields) => self.sum_of(term, case),
            (Term::Elements, Some(size)) if fields == self.layout.query() => self.sum_of(size, case),
            (Term::Elements, None) => self.layout.elements(case, fields),
            _ => 0,
        }
    }

    /// Over the elements of the lists that it names. A value below 0 counts as 0, and a huge pile passes any bound.
    fn sum_of(&self, term: &Expression, case: &Case) -> u64 {
        let is_huge = |field: usize| {
            let is_digits = |text: &String| text.bytes().all(|byte| byte.is_ascii_digit());
            !self.layout.fields[field].kind.is_word()
                && matches!(&case.values[field], Value::Word(text) if is_digits(text))
        };
        if term.fields().into_iter().any(is_huge) {
            return u64::MAX;
        }
        let elements = self.layout.list_in(term).map_or(1, |list| case.values[list].len());
        let values = (0..elements).map(|element| term.value_in(case, element).clamp(0, u64::MAX.into()) as u64);
        values.fold(0, u64::saturating_add)
    }

    /// What a case with so many queries adds to a sum, where each field stands for a number, or a word for its length.
    pub fn amount_among(&self, sum: &Sum, numbers: &[i128], queries: u64) -> i128 {
        let layout = self.layout;
        let sum_of = |term: &Expression| {
            let elements = layout.list_in(term).map_or(1, |list| self.size_among(numbers, list));
            value_among(term, numbers).max(0).saturating_mul(elements)
        };
        let elements_in = |fields: Range<usize>| {
            layout.records(fields).map(|record| self.elements_among(numbers, record)).fold(0, i128::saturating_add)
        };
        let (of_head, of_query) = match (&sum.term, &self.bounds.position_size) {
            (Term::Value(term), _) if !sum.counts_in(&layout.query()) => (sum_of(term), 0),
            (Term::Value(term), _) | (Term::Elements, Some(term)) => (0, sum_of(term)),
            (Term::Elements, None) if layout.group.is_none() => (0, elements_in(self.all_fields())),
            (Term::Elements, None) => (elements_in(layout.head()), elements_in(layout.query())),
        };
        of_head.saturating_add(of_query.saturating_mul(queries.into()))
    }

    /// The same for [`crate::problem::layout::Layout::elements`] of one record.
    fn elements_among(&self, numbers: &[i128], record: Range<usize>) -> i128 {
        let (mut letters, mut records, mut in_rows) = (0i128, 0, 0i128);
        for field in record {
            let size = self.size_among(numbers, field);
            match self.layout.fields[field].shape {
                _ if self.layout.fields[field].kind.is_word() => {
                    letters = letters.saturating_add(size.saturating_mul(numbers[field]))
                }
                Shape::Single => {}
                Shape::Rows(..) => in_rows = in_rows.saturating_add(size),
                _ => records = size,
            }
        }
        in_rows.saturating_add(letters.max(records))
    }
}
