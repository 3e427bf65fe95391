//! The least and the most that a field or an expression can be in any case, by interval arithmetic.

use super::{Bound, Bounds};
use crate::problem::expression::{Expression, Operator};
use crate::problem::layout::{Layout, Repeat};

/// A range holds every value that the bounds allow. It may hold more where a field is named twice, as in `n*(n-1)`.
pub struct Ranges {
    of_fields: Vec<(i128, i128)>,
}

impl Ranges {
    /// By the bounds that are stated, and by the assumed ones where none is.
    pub fn assumed(layout: &Layout, bounds: &Bounds) -> Ranges {
        Ranges::new(layout, bounds, |_| true)
    }

    /// A field without a stated bound goes from 0 to the end of the layout's 64 bits.
    pub fn stated(layout: &Layout, bounds: &Bounds) -> Ranges {
        Ranges::new(layout, bounds, |bound| bound.is_stated)
    }

    fn new(layout: &Layout, bounds: &Bounds, is_trusted: fn(&Bound) -> bool) -> Ranges {
        let (least, most) = layout.number_range();
        let mut ranges = Ranges { of_fields: Vec::new() };
        for (field, bound) in bounds.fields.iter().enumerate() {
            let (low, high) = match layout.repeat() {
                Some(Repeat::Range(first, last)) if field == layout.query().start => {
                    (ranges.of(first).0, ranges.of(last).1)
                }
                _ if is_trusted(bound) => (ranges.of(&bound.low).0, ranges.of(&bound.high).1),
                _ => (0, most),
            };
            ranges.of_fields.push((low.clamp(least, most), high.clamp(least, most)));
        }
        ranges
    }

    /// Of each number in the field, or of each word's length.
    pub fn of_field(&self, field: usize) -> (i128, i128) {
        self.of_fields[field]
    }

    /// Past 128 bits a value is `i128::MAX`.
    pub fn of(&self, expression: &Expression) -> (i128, i128) {
        match expression {
            Expression::Constant(number) => (*number, *number),
            Expression::Field(field) | Expression::Length(field) => self.of_field(*field),
            Expression::Binary(left, operator, right) => {
                let (left, mut right) = (self.of(left), self.of(right));
                if *operator == Operator::Power {
                    right = (right.0.max(0), right.1.max(0));
                }
                let corners = [(left.0, right.0), (left.0, right.1), (left.1, right.0), (left.1, right.1)];
                let values = corners.map(|(left, right)| operator.apply(left, right).unwrap_or(i128::MAX));
                values.iter().fold((i128::MAX, i128::MIN), |(least, most), &value| (least.min(value), most.max(value)))
            }
        }
    }
}
