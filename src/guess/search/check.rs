//! Checks, which turn a number into a condition. `a > b` is the check `> 0` of the term `a - b`.

use super::bank::Entry;
use super::operation::{Binary, Unary};
use super::rows::{Rows, SAMPLE_ROWS};
use super::task::Task;
use super::term::{Shared, Term, binary, not, number, unary};
use std::sync::Arc;

/// The largest number that a term is compared with, unless the rule mentions it.
const LARGEST_THRESHOLD: i32 = 10;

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
    /// The checks that every term gets, with their costs.
    pub const BASIC: [(Check, usize); 5] =
        [(Check::Equals(0), 1), (Check::Above(0), 1), (Check::Above(-1), 1), (Check::Odd, 1), (Check::Equals(1), 2)];

    /// All the checks, with their costs.
    pub fn all(task: &Task) -> Vec<(Check, usize)> {
        let mut checks = Check::BASIC.to_vec();
        checks.extend([(Check::Above(1), 2), (Check::PowerOfTwo, 4), (Check::Prime, 4), (Check::Square, 6)]);
        let mentioned = task.numbers.iter().filter_map(|&number| i32::try_from(number).ok());
        for threshold in (2..=LARGEST_THRESHOLD).chain(mentioned.filter(|&number| number > LARGEST_THRESHOLD)) {
            let cost = 2 + threshold.min(LARGEST_THRESHOLD).ilog2() as usize;
            checks.extend([(Check::Equals(threshold), cost), (Check::Above(threshold), cost)]);
        }
        for modulus in 4..=6 {
            for second in 1..modulus {
                checks.extend((0..second).map(|first| (Check::Either { modulus, first, second }, 1)));
            }
        }
        checks
    }

    /// Whether it can be asked of this term, and can go both ways.
    pub fn suits(self, entry: &Entry) -> bool {
        match self {
            _ if entry.is_constant() => false,
            Check::Equals(value) => (entry.least..=entry.greatest).contains(&value),
            Check::Above(value) => (entry.least..entry.greatest).contains(&value),
            Check::Odd => entry.least < 0 || entry.greatest > 1,
            Check::Either { modulus, .. } => modulus_of(&entry.term) == Some(modulus.into()),
            Check::PowerOfTwo | Check::Prime | Check::Square => entry.least >= 0 && entry.greatest > LARGEST_THRESHOLD,
        }
    }

    #[inline(always)]
    pub fn holds(self, value: i32) -> bool {
        match self {
            Check::Equals(other) => value == other,
            Check::Above(other) => value > other,
            Check::Odd => value & 1 == 1,
            Check::Either { first, second, .. } => value == first.into() || value == second.into(),
            Check::PowerOfTwo => value.count_ones() == 1,
            Check::Prime => Unary::IsPrime.apply(value.into()) == Some(1),
            Check::Square => Unary::IsSquare.apply(value.into()) == Some(1),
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

    /// The condition that it holds of `subject`, or that it does not.
    pub fn of(self, subject: &Shared, is_negated: bool) -> Shared {
        let equals = |term: &Shared, value: i32| binary(Binary::Equal, term, &number(value.into()));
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

/// m, if the term is a remainder by the constant m.
pub fn modulus_of(term: &Term) -> Option<i64> {
    match term {
        Term::Binary(Binary::Modulo, _, divisor) => match **divisor {
            Term::Number(modulus) => Some(modulus),
            _ => None,
        },
        _ => None,
    }
}
