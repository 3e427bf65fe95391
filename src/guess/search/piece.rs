//! Pieces: the guards and the results that a formula is put together from, each with the rows that it covers.

use super::check::Check;
use super::formula::Priced;
use super::rows::Rows;
use super::sample::Sample;
use super::task::Goal;
use super::term::{Term, TermRef, binary, either, not, number};
use crate::pattern::vocabulary::Binary;
use std::sync::Arc;

/// What is made of a term, or of a check of it. The numbers are indices of answers.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reading {
    AsItIs,
    Negated,
    Either { if_true: u8, if_false: u8 },
    Sign { above: u8, below: u8, zero: u8 },
}

#[derive(Clone)]
pub struct Piece {
    /// For a condition or a guard, where it holds. For a result, where it is wrong.
    pub rows: Rows,
    pub cost: usize,
    pub subject: TermRef,
    pub check: Option<Check>,
    pub reading: Reading,
}

impl Piece {
    pub fn new(rows: Rows, cost: usize, subject: TermRef, check: Option<Check>) -> Piece {
        Piece { rows, cost, subject, check, reading: Reading::AsItIs }
    }

    pub fn is_parity(&self) -> bool {
        self.check == Some(Check::Odd)
    }

    /// The opposite of a condition.
    pub fn negated(&self) -> Piece {
        Piece { rows: !self.rows, reading: Reading::Negated, ..self.clone() }
    }

    /// A condition or a number as a result, which is wrong in these rows.
    pub fn read_as(&self, (wrong, reading): (Rows, Reading)) -> Piece {
        Piece { rows: wrong, reading, cost: self.cost + super::costs::of_reading(reading), ..self.clone() }
    }

    pub fn priced(&self) -> Priced {
        let checked = self.check.map_or(self.subject.clone(), |check| check.of(&self.subject, false));
        let answer = |index: u8| Arc::new(Term::Answer(index.into()));
        let compared = |comparison: Binary| binary(comparison, &self.subject, &number(0));
        let term = match self.reading {
            Reading::AsItIs => checked,
            Reading::Negated => not(&checked),
            Reading::Either { if_true, if_false } => either(&checked, &answer(if_true), &answer(if_false)),
            Reading::Sign { above, below, zero } => {
                let if_not_above = either(&compared(Binary::Less), &answer(below), &answer(zero));
                either(&compared(Binary::Greater), &answer(above), &if_not_above)
            }
        };
        Priced { term, cost: self.cost }
    }
}

impl Sample<'_> {
    /// Visits each way to read a condition as a result, with the rows in which that is wrong.
    #[inline(always)]
    pub fn readings(&self, holds: Rows, mut visit: impl FnMut((Rows, Reading))) {
        if self.goal == Goal::Winner {
            visit((holds ^ self.wins, Reading::AsItIs));
            return visit((!holds ^ self.wins, Reading::Negated));
        }
        for (if_true, &first) in (0..).zip(&self.answers) {
            for (if_false, &second) in (0..).zip(&self.answers).filter(|&(if_false, _)| if_false != if_true) {
                visit((!(holds & first | !holds & second), Reading::Either { if_true, if_false }));
            }
        }
    }

    /// The best way to read the sign of a number as one of three answers, if there is one.
    pub fn reading_of_sign(&self, positive: Rows, negative: Rows) -> Option<(Rows, Reading)> {
        let sides = [positive, negative, !(positive | negative)].map(|side| side & self.all);
        let commonest =
            |side: Rows| (0..self.answers.len()).max_by_key(|&answer| (side & self.answers[answer]).count());
        if self.answers.len() < sides.len() || sides.contains(&Rows::default()) {
            return None;
        }
        let [above, below, zero] = [commonest(sides[0])?, commonest(sides[1])?, commonest(sides[2])?];
        let right = sides[0] & self.answers[above] | sides[1] & self.answers[below] | sides[2] & self.answers[zero];
        let reading = Reading::Sign { above: above as u8, below: below as u8, zero: zero as u8 };
        (above != below && zero != above && zero != below).then_some((!right, reading))
    }
}
