//! How large a field can be drawn, so that its case keeps to its share of each bound on a sum.
//!
//! A case that is half drawn is here one number for each field, which stands for all its elements.

use super::Drawer;
use crate::inputs::change::any_index;
use crate::inputs::size::Aim;
use crate::math::Interval;
use crate::problem::bounds::{Sum, Term};
use crate::problem::case::{Case, Numbers, Value};
use crate::problem::expression::Expression;
use crate::problem::layout::Shape;

/// What the fields that are still to be drawn are taken to be.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Later {
    Least,
    /// The most at this size.
    Most,
}

impl Drawer<'_, '_> {
    pub(super) fn share_of(&self, sum: &Sum) -> i128 {
        (sum.most / self.request.cases).into()
    }

    /// The last of a range with which no sum passes its share, if the low end keeps to it. `numbers` start with those of
    /// the earlier fields.
    pub(super) fn most_within_shares(
        &self,
        numbers: &mut Vec<i128>,
        field: usize,
        range: Interval,
        later: Later,
    ) -> i128 {
        let choose = |field: usize, range: Interval| match later {
            Later::Least => range.low,
            Later::Most if self.is_length(field) => range.nearest(self.size.count.into()),
            Later::Most => range.up_to(self.size.number).high,
        };
        self.schema.bounds.sums.iter().fold(range.high, |high, sum| {
            let mut amount_with = |number: i128| {
                numbers.truncate(field);
                numbers.push(number);
                self.schema.complete(numbers, choose);
                let queries = self.queries.unwrap_or_else(|| self.schema.fewest_queries_among(numbers));
                self.schema.amount_among(sum, numbers, queries)
            };
            let room = self.share_of(sum).max(amount_with(range.low));
            Interval { high, ..range }.last_where(|number| amount_with(number) <= room)
        })
    }

    fn is_length(&self, field: usize) -> bool {
        self.schema.roles[field].is_count || self.schema.layout.fields[field].kind.is_word()
    }

    /// The most for one number. Where it competes with later ones, as the sides of a grid do, it takes all the room, or
    /// leaves them all, or they share it. `largest-case` starts with the first, and `largest-numbers` has the last.
    pub(super) fn chosen_most(&mut self, numbers: &mut Vec<i128>, field: usize, range: Interval) -> i128 {
        let most = self.most_within_shares(numbers, field, range, Later::Least);
        let with_all_room = if self.schema.roles[field].divides_others && self.size.aim != Aim::Nothing {
            range.low
        } else {
            self.most_within_shares(numbers, field, Interval { high: most, ..range }, Later::Most)
        };
        if with_all_room >= most || most < 1 || self.request.is_deep || self.size.aim == Aim::Singles {
            return most;
        }
        let least = with_all_room.max(1);
        let shared = least.saturating_mul(most).isqrt();
        if self.size.aim == Aim::Numbers { shared } else { self.dice.pick(&[most, most, shared, least]) }
    }

    /// A number for each earlier field. For `total`, which counts all their elements, words and rows have their mean length.
    pub(super) fn lengths_before(&self, case: &Case, field: usize) -> Vec<i128> {
        let mut numbers = self.numbers_before(case, field, 0);
        if self.schema.bounds.sums.iter().any(|sum| sum.term == Term::Elements) {
            for (earlier, mean) in numbers.iter_mut().enumerate().filter(|(earlier, _)| self.is_length(*earlier)) {
                let value = &case.values[earlier];
                let sum: u128 = match value {
                    Value::Words(words) => words.iter().map(|word| word.len() as u128).sum(),
                    Value::Numbers(_) => value.weight().sum,
                    Value::Number(_) | Value::Word(_) => continue,
                };
                *mean = sum.div_ceil(value.len().max(1) as u128) as i128;
            }
        }
        numbers
    }

    /// Whether the elements of a list need a range each: its bound names another list, or a sum names both.
    pub(super) fn differs_by_element(&self, field: usize) -> bool {
        self.schema.roles[field].has_varying_bound || self.is_summed_with_a_list(field)
    }

    fn is_summed_with_a_list(&self, field: usize) -> bool {
        let is_earlier_list = |&other: &usize| other < field && self.schema.layout.fields[other].shape != Shape::Single;
        let mut terms = self.schema.bounds.sums.iter().filter_map(Sum::expression).map(Expression::fields);
        terms.any(|named| named.contains(&field) && named.iter().any(is_earlier_list))
    }

    /// The most that all the numbers of a list can be at once.
    pub(super) fn most_of_elements(&self, case: &Case, field: usize) -> i128 {
        let role = self.schema.roles[field];
        let any = Interval { low: 0, high: u64::MAX.into() };
        match (role.is_count, role.is_summed, self.is_summed_with_a_list(field)) {
            (true, _, true) => self.size.count.into(),
            (true, _, false) => self.largest_count(case, field, any),
            (false, true, false) => {
                self.most_within_shares(&mut self.numbers_before(case, field, 0), field, any, Later::Least)
            }
            (false, ..) => any.high,
        }
    }

    /// The most for one of them, beside the elements of earlier lists at its place.
    pub(super) fn most_of_element(&self, case: &Case, field: usize, element: usize, range: Interval) -> i128 {
        if !self.is_summed_with_a_list(field) {
            return range.high;
        }
        self.most_within_shares(&mut self.numbers_before(case, field, element), field, range, Later::Least)
    }

    /// With `sum(a)`, a list is drawn as if all its numbers were equal. This raises a few of them by what is left over:
    /// always at the limits, and else half of the time.
    pub(super) fn use_up_share(&mut self, case: &Case, field: usize, list: &mut Numbers) {
        let bound = &self.schema.bounds.fields[field];
        let own = Term::Value(Expression::Field(field));
        let Some(sum) = self.schema.bounds.sums.iter().find(|sum| sum.term == own) else { return };
        let is_free = !bound.is_distinct && list.texts.is_empty() && self.request.rejections == 0;
        if !is_free || self.size.aim == Aim::Nothing && self.dice.one_in(2) {
            return;
        }
        let queries = self.queries.filter(|_| self.schema.layout.query().contains(&field)).unwrap_or(1);
        let used: i128 = (0..list.len()).map(|element| list.get(element).max(0)).sum();
        let mut left = self.share_of(sum) / i128::from(queries) - used;
        let largest = if self.is_length(field) { self.size.count } else { self.size.number };
        let start = any_index(self.dice, list.len());
        for element in (start..list.len()).chain(0..start) {
            if left < bound.parity.step() {
                break;
            }
            let low = list.get(element);
            let high = self.allowed(case, field, element).high.min(largest.into()).min(low + left);
            let raised = bound.parity.trim(Interval { low, high }).high.max(low);
            list.bits[element] = raised as u64;
            left -= raised - low;
        }
    }
}
