//! Random numbers, and lists of them.

use super::graphs::{TreeShape, draw_parents};
use super::lists::{distinct_numbers, give_number_pattern, give_order, sort};
use super::{Drawer, Purpose};
use crate::inputs::resize::set_number;
use crate::inputs::size::Aim;
use crate::math::{Interval, Spread};
use crate::problem::bounds::Parity;
use crate::problem::case::{Case, Numbers, Value};
use crate::problem::expression::Expression;
use crate::problem::layout::{List, Shape};

/// What all the numbers of a field are drawn with.
#[derive(Clone, Copy)]
struct Drawn {
    field: usize,
    spread: Spread,
    /// The largest for which the size and the bounds on sums have room.
    most: i128,
}

impl Drawer<'_, '_> {
    fn spread_of(&mut self, field: usize) -> Spread {
        let is_single = self.schema.layout.fields[field].shape == Shape::Single;
        let is_at_limits = self.size.aim != Aim::Nothing && self.request.rejections == 0;
        let role = self.schema.roles[field];
        match self.purposes[field] {
            _ if self.schema.graph_of(field).is_some() => Spread::Even,
            _ if role.is_count && (role.is_summed || !is_at_limits) => Spread::Even,
            _ if role.is_count => Spread::Top,
            Purpose::Unused if is_at_limits => Spread::Top,
            Purpose::Rule if self.request.spread != Spread::Top && self.dice.one_in(2) => {
                Spread::Below(self.dice.next())
            }
            _ if is_at_limits && is_single && role.limits_others && self.size.aim == Aim::Traps => Spread::Top,
            _ if is_at_limits && is_single && (self.size.aim == Aim::Singles || role.is_summed) => Spread::Top,
            _ => self.request.spread,
        }
    }

    pub(super) fn single(&mut self, case: &Case, field: usize) -> Value {
        let allowed = self.allowed(case, field, 0);
        let role = self.schema.roles[field];
        if role.is_count {
            return Value::Number(self.count(case, field, allowed));
        }
        let mut range = allowed.up_to(self.size.number);
        if role.is_summed || role.divides_others {
            range.high = self.chosen_most(&mut self.numbers_before(case, field, 0), field, range);
        }
        let parity = self.schema.bounds.fields[field].parity;
        let places = parity.places_in(range);
        let spread = self.spread_of(field);
        match self.huge_digits(field, range, spread) {
            Some(digits) => {
                self.huge_number(digits, parity).map_or_else(Value::Word, |number| Value::Number(number.into()))
            }
            None if spread == Spread::Top && self.dice.one_in(4) => Value::Number(parity.number_at(places.high)),
            None => Value::Number(parity.number_at(places.draw(self.dice, spread))),
        }
    }

    /// So many numbers for a field, or fewer if they must be distinct and the range has no more.
    pub(super) fn numbers(&mut self, case: &mut Case, field: usize, length: usize) -> Numbers {
        let shape = &self.schema.layout.fields[field].shape;
        let drawn = Drawn { field, spread: self.spread_of(field), most: self.most_of_elements(case, field) };
        let Shape::Rows(_, width) = shape else {
            let mut list = self.list(case, drawn, &List { elements: 0..length, row: None });
            self.use_up_share(case, field, &mut list);
            return self.with_conditions(field, list);
        };
        let mut all = Numbers { is_signed: self.schema.layout.is_signed, ..Numbers::default() };
        for (record, wanted) in Vec::from_iter(shape.lists_in(case, length)).into_iter().enumerate() {
            let row = self.list(case, drawn, &wanted);
            let row = self.with_conditions(field, row);
            if let Expression::Field(count) = *width
                && row.len() < wanted.elements.len()
                && self.schema.layout.list_in(width).is_some()
            {
                set_number(case, count, record, row.len() as i128);
            }
            let start = all.len();
            all.texts.extend(row.texts.into_iter().map(|(element, text)| (start + element, text)));
            all.bits.extend(row.bits);
        }
        all
    }

    fn list(&mut self, case: &Case, drawn: Drawn, wanted: &List) -> Numbers {
        let Drawn { field, spread, most } = drawn;
        let bound = &self.schema.bounds.fields[field];
        let parity = bound.parity;
        let length = wanted.elements.len();
        let least_room = if bound.is_distinct { 2 * parity.step() as u64 * length as u64 } else { 0 };
        let range = self.part_to_draw(field, self.allowed(case, field, wanted.record_of(0)), most, least_room);
        let places = parity.places_in(range);
        let mut list = Numbers { is_signed: self.schema.layout.is_signed, ..Numbers::default() };
        if let Some(first_vertex) = bound.parents_from {
            let shape = if bound.is_distinct { TreeShape::Path } else { self.tree_shape() };
            list.bits = draw_parents(self.dice, shape, first_vertex, length);
        } else if wanted.row.is_none() && self.differs_by_element(field) {
            for element in 0..length {
                let range = self.part_to_draw(field, self.allowed(case, field, element), most, 0);
                let high = self.most_of_element(case, field, element, range);
                list.push(parity.places_in(Interval { high, ..range }).draw(self.dice, spread));
            }
        } else if let Some(digits) = self.huge_digits(field, range, spread) {
            for _ in 0..length {
                match self.huge_number(digits, parity) {
                    Ok(number) => list.push(number.into()),
                    Err(text) => list.push_text(text),
                }
            }
            return list;
        } else if bound.is_distinct {
            list.bits = distinct_numbers(self.dice, places, spread, length).iter().map(|&place| place as u64).collect();
            if self.request.has_pattern && self.dice.one_in(2) {
                give_order(self.dice, &mut list);
            }
        } else {
            list.bits = places.draw_list(self.dice, spread, length);
            if self.request.has_pattern && !(self.schema.roles[field].is_count && spread == Spread::Top) {
                give_number_pattern(self.dice, &mut list, places);
            }
        }
        if parity != Parity::Any {
            list.bits.iter_mut().for_each(|place| *place = parity.number_at((*place).into()) as u64);
        }
        list
    }

    /// The part of a range that suits the size, but reaches `least_room` if it can; and no more than `most`.
    fn part_to_draw(&self, field: usize, allowed: Interval, most: i128, least_room: u64) -> Interval {
        let is_count = self.schema.roles[field].is_count;
        let range = if is_count { allowed } else { allowed.up_to(self.size.number.max(least_room)) };
        Interval { low: range.low, high: range.high.min(most.max(range.low)) }
    }

    fn with_conditions(&mut self, field: usize, mut list: Numbers) -> Numbers {
        let bound = &self.schema.bounds.fields[field];
        let length = list.len();
        if bound.has_one && length > 0 && !list.bits.contains(&1) {
            list.bits[self.dice.between(0, length as u64 - 1) as usize] = 1;
        }
        if bound.is_sorted {
            sort(&mut list, 0..length);
        }
        list
    }

    /// How many digits the numbers get, if they are to pass 64 bits.
    fn huge_digits(&self, field: usize, range: Interval, spread: Spread) -> Option<usize> {
        let bound = &self.schema.bounds.fields[field];
        let most = bound.digits.filter(|_| range.high + bound.parity.step() > u64::MAX.into())?;
        match spread {
            Spread::Edges => None,
            Spread::Below(choice) => Some(1 + choice as usize % most),
            Spread::Even | Spread::Top => Some(most),
        }
    }

    /// A number of so many digits: as text, if it is 2^64 or more.
    fn huge_number(&mut self, digits: usize, parity: Parity) -> Result<u64, String> {
        let digit = |place: usize| {
            let parity = if place + 1 == digits { parity } else { Parity::Any };
            let allowed = parity.places_in(Interval { low: (place == 0).into(), high: 9 });
            char::from(b'0' + parity.number_at(allowed.any(self.dice)) as u8)
        };
        let text: String = (0..digits).map(digit).collect();
        text.parse().map_err(|_| text)
    }
}
