//! Draws the numbers that say how large a case is, within its share of the bound `total`.

use super::Drawer;
use crate::inputs::size::Aim;
use crate::math::Interval;
use crate::problem::case::{Case, Value};
use crate::problem::layout::{Repeat, Shape};
use crate::scan::WORD_LIMIT;

/// A listing reads nothing for its queries, so it may have this many times as many as a list has elements.
const LISTED_FOR_EACH: u64 = 1000;
/// After this many rejected draws at the limits, the counts fall by half with every further few.
const REJECTIONS_AT_LIMIT: u64 = 16;
const REJECTIONS_FOR_HALVING: u64 = 4;

impl Drawer<'_, '_> {
    pub(super) fn count(&mut self, case: &Case, field: usize, mut allowed: Interval) -> i128 {
        let layout = self.schema.layout;
        if matches!(layout.repeat(), Some(Repeat::Range(..)))
            && layout.repeat().is_some_and(|range| range.counts().contains(&field))
        {
            let most = self.size.number.min(self.size.count.saturating_mul(LISTED_FOR_EACH));
            return self.count_up_to(Interval { low: allowed.low, high: allowed.nearest(most.into()) });
        }
        let is_of_queries = matches!(layout.repeat(), Some(Repeat::Times(times)) if times.fields().contains(&field));
        if is_of_queries && allowed.contains(1) {
            allowed.low = 1;
        }
        let mut most = self.largest_count(case, field, allowed);
        let is_cut_by_total = most < allowed.high.min(self.size.count.into());
        if is_cut_by_total && self.is_first_side(field) && self.dice.one_in(2) {
            most = allowed.nearest(most.max(0).isqrt());
        }
        self.count_up_to(Interval { low: allowed.low, high: most })
    }

    /// Whether a later count multiplies this one, as in a grid. At its largest, this one would leave that no room.
    fn is_first_side(&self, field: usize) -> bool {
        let lists = self.schema.layout.fields.iter().zip(&self.schema.bounds.fields);
        lists.into_iter().any(|(list, bound)| {
            let columns = match &list.shape {
                Shape::List(_) if list.kind.is_word() => bound.high.fields(),
                _ => Vec::new(),
            };
            let sides = [list.shape.counts(), columns].concat();
            sides.contains(&field) && sides.iter().any(|&side| side > field)
        })
    }

    /// The most that a count, or the length of a field's words, can be at this size, if all after it is at its least.
    pub(super) fn largest_count(&self, case: &Case, field: usize, allowed: Interval) -> i128 {
        let is_of_letters = self.schema.roles[field].counts_letters || self.schema.layout.fields[field].kind.is_word();
        let most = if is_of_letters { self.size.count.min(WORD_LIMIT as u64) } else { self.size.count };
        let range = Interval { low: allowed.low, high: allowed.nearest(most.into()) };
        if self.schema.bounds.total == u64::MAX {
            return range.high;
        }
        let mut numbers = self.numbers_before(case, field);
        range.last_where(|count| {
            numbers.truncate(field);
            numbers.push(count);
            self.schema.complete(&mut numbers, |range| range.low);
            let queries = self.queries.unwrap_or_else(|| self.schema.fewest_queries_among(&numbers));
            self.schema.total_among(&numbers, queries) <= self.request.share.into()
        })
    }

    /// How many queries follow a head that has been drawn.
    pub(super) fn count_queries(&mut self, case: &Case) -> i128 {
        let layout = self.schema.layout;
        match layout.repeat() {
            Some(Repeat::Times(times)) => times.value_in(case, 0),
            Some(Repeat::Zeros) => {
                let mut numbers = self.numbers_before(case, layout.query().start);
                self.schema.complete(&mut numbers, |range| range.low);
                let span = self.schema.bounds.queries;
                let low = span.fewest.max(1).into();
                let most = Interval { low, high: span.most.min(self.size.count).into() }.last_where(|queries| {
                    self.schema.total_among(&numbers, queries as u64) <= self.request.share.into()
                });
                self.count_up_to(Interval { low, high: most })
            }
            Some(Repeat::Range(..)) | None => 1,
        }
    }

    /// A number for each earlier field: for words, their mean length.
    fn numbers_before(&self, case: &Case, field: usize) -> Vec<i128> {
        let number = |earlier: usize| match &case.values[earlier] {
            value @ (Value::Word(_) | Value::Words(_)) => {
                let letters: usize = value.words().iter().map(String::len).sum();
                letters.div_ceil(value.len().max(1)) as i128
            }
            Value::Number(_) | Value::Numbers(_) => case.number(earlier, 0),
        };
        (0..field).map(number).collect()
    }

    /// Any count, or at the limits the largest. It is a little less after a rejected draw, or in some traps, since some
    /// cases need an odd count and some an even one.
    pub(super) fn count_up_to(&mut self, range: Interval) -> i128 {
        let rejections = self.request.rejections;
        let halvings = (rejections.saturating_sub(REJECTIONS_AT_LIMIT) / REJECTIONS_FOR_HALVING).min(u64::BITS.into());
        let count = match self.size.aim {
            Aim::Nothing => range.any(self.dice),
            _ if halvings > 0 => {
                Interval { low: range.low, high: (range.high >> halvings).max(range.low + 8) }.any(self.dice)
            }
            _ if rejections > 0 => range.high - i128::from(self.dice.between(0, rejections.min(3))),
            _ if self.request.may_be_one_short && self.dice.one_in(4) => range.high - 1,
            _ => range.high,
        };
        range.nearest(count)
    }
}
