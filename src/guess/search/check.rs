//! Checks, which turn a number into a condition. `a > b` is the check `> 0` of the term `a - b`.

use super::rows::{Rows, SAMPLE_ROWS};
use super::term::{Term, TermRef, binary, not, number, unary};
use crate::pattern::vocabulary::{Binary, Unary};
use std::sync::Arc;

/// The largest number that a term is compared with, unless the rule mentions it.
pub const LARGEST_THRESHOLD: i32 = 10;

/// A question about a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Check {
    Equals(i32),
    Above(i32),
    Odd,
    /// For a remainder by `modulus`: whether it is one of these two.
    Either {
        modulus: u8,
        first: u8,
        second: u8,
    },
    PowerOfTwo,
    Prime,
    Square,
}

impl Check {
    #[inline(always)]
    pub fn holds(self, value: i32) -> bool {
        match self {
            Check::Equals(other) => value == other,
            Check::Above(other) => value > other,
            Check::Odd => value & 1 == 1,
            Check::Either { first, second, .. } => value == first.into() || value == second.into(),
            Check::PowerOfTwo => value.count_ones() == 1,
            Check::Prime => Unary::IsPrime.apply(value) == Some(1),
            Check::Square => Unary::IsSquare.apply(value) == Some(1),
        }
    }

    /// The rows of a sample's column in which it holds.
    pub fn rows(self, values: &[i32]) -> Rows {
        let values = &values[..SAMPLE_ROWS];
        // The common checks get loops of their own.
        match self {
            Check::Equals(other) => Rows::such_that(|row| values[row] == other),
            Check::Above(other) => Rows::such_that(|row| values[row] > other),
            Check::Odd => Rows::such_that(|row| values[row] & 1 == 1),
            _ => Rows::such_that(|row| self.holds(values[row])),
        }
    }

    /// The condition that it holds of `subject`.
    pub fn of(self, subject: &TermRef, is_negated: bool) -> TermRef {
        let equals = |term: &TermRef, value: i32| binary(Binary::Equal, term, &number(value.into()));
        let condition = match self {
            Check::Equals(value) => equals(subject, value),
            Check::Above(-1) => binary(Binary::AtLeast, subject, &number(0)),
            Check::Above(value) => binary(Binary::Greater, subject, &number(value.into())),
            Check::Odd => equals(&binary(Binary::Modulo, subject, &number(2)), 1),
            Check::Either { first, second, .. } => {
                Arc::new(Term::Among(subject.clone(), vec![first.into(), second.into()]))
            }
            Check::PowerOfTwo => equals(&unary(Unary::Popcount, subject), 1),
            Check::Prime => unary(Unary::IsPrime, subject),
            Check::Square => unary(Unary::IsSquare, subject),
        };
        if is_negated { not(&condition) } else { condition }
    }
}
