//! Draws the numbers that say how large a case is, within its share of the bounds on sums.

use super::Drawer;
use super::shares::Later;
use crate::inputs::size::Aim;
use crate::math::Interval;
use crate::problem::bounds::{Parity, Sum};
use crate::problem::case::Case;
use crate::problem::layout::Repeat;
use crate::scan::WORD_LIMIT;

/// A listing reads nothing for its queries, so it may have this many times as many as a list has elements.
const LISTED_FOR_EACH: u64 = 1000;
/// After this many rejected draws at the limits, the counts fall by half with every further few.
const REJECTIONS_AT_LIMIT: u64 = 16;
const REJECTIONS_FOR_HALVING: u64 = 4;

impl Drawer<'_, '_> {
    pub(super) fn count(&mut self, case: &Case, field: usize, mut allowed: Interval) -> i128 {
        let layout = self.schema.layout;
        let parity = self.schema.bounds.fields[field].parity;
        if matches!(layout.repeat(), Some(Repeat::Range(..)))
            && layout.repeat().is_some_and(|range| range.counts().contains(&field))
        {
            let most = self.size.number.min(self.size.count.saturating_mul(LISTED_FOR_EACH));
            let range = Interval { low: allowed.low, high: allowed.nearest(most.into()) };
            let high = self.most_within_shares(&mut self.lengths_before(case, field), field, range, Later::Least);
            return self.count_up_to(Interval { high, ..range }, parity);
        }
        let is_of_queries = matches!(layout.repeat(), Some(Repeat::Times(times)) if times.fields().contains(&field));
        if is_of_queries && allowed.contains(1) {
            allowed = parity.trim(Interval { low: 1, ..allowed });
        }
        let range = self.counts_at_this_size(field, allowed);
        let most = self.chosen_most(&mut self.lengths_before(case, field), field, range);
        self.count_up_to(Interval { low: allowed.low, high: most }, parity)
    }

    fn counts_at_this_size(&self, field: usize, allowed: Interval) -> Interval {
        let is_of_letters = self.schema.roles[field].counts_letters || self.schema.layout.fields[field].kind.is_word();
        let most = if is_of_letters { self.size.count.min(WORD_LIMIT as u64) } else { self.size.count };
        Interval { low: allowed.low, high: allowed.nearest(most.into()) }
    }

    /// The most that the lengths of a field's words, or of the rows that it counts, can be at this size, if all after it
    /// is at its least.
    pub(super) fn largest_count(&self, case: &Case, field: usize, allowed: Interval) -> i128 {
        let range = self.counts_at_this_size(field, allowed);
        self.most_within_shares(&mut self.lengths_before(case, field), field, range, Later::Least)
    }

    /// How many queries follow a head that has been drawn.
    pub(super) fn count_queries(&mut self, case: &Case) -> i128 {
        let layout = self.schema.layout;
        match layout.repeat() {
            Some(Repeat::Times(times)) => times.value_in(case, 0),
            Some(Repeat::Zeros) => {
                let mut numbers = self.lengths_before(case, layout.query().start);
                self.schema.complete(&mut numbers, |_, range| range.low);
                let span = self.schema.bounds.queries;
                let low = span.fewest.max(1).into();
                let most = Interval { low, high: span.most.min(self.size.count).into() }.last_where(|queries| {
                    let fits =
                        |sum: &Sum| self.schema.amount_among(sum, &numbers, queries as u64) <= self.share_of(sum);
                    self.schema.bounds.sums.iter().filter(|sum| sum.counts_in(&layout.query())).all(fits)
                });
                self.count_up_to(Interval { low, high: most }, Parity::Any)
            }
            Some(Repeat::Range(..)) | None => 1,
        }
    }

    /// Any count, or at the limits the largest. It is a little less after a rejected draw, or in some traps, since some
    /// cases need an odd count and some an even one.
    pub(super) fn count_up_to(&mut self, range: Interval, parity: Parity) -> i128 {
        let range = parity.places_in(range);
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
        parity.number_at(range.nearest(count))
    }
}
