//! Rewrites what the search found into what a person would write, with the same meaning.

use super::sequence::Fold;
use super::task::Task;
use super::term::{Term, TermRef, binary, count_of, not, number};
use crate::pattern::vocabulary::{Binary, Unary};
use std::sync::Arc;

/// The term, tidied from its leaves up.
pub fn tidy(term: &TermRef, task: &Task) -> TermRef {
    let inner = |term: &TermRef| tidy(term, task);
    match &**term {
        Term::Binary(operation, left, right) => tidy_binary(*operation, &inner(left), &inner(right), task),
        Term::Not(condition) => not(&inner(condition)),
        Term::Among(subject, members) if members.is_empty() && !subject.is_bool(task) => Arc::new(Term::Truth(false)),
        Term::Table(table, _) if table.len() == 1 => number(table[0]),
        _ => term.with_inner(&inner),
    }
}

fn tidy_binary(operation: Binary, left: &TermRef, right: &TermRef, task: &Task) -> TermRef {
    match (operation, &**left, &**right) {
        (Binary::Add | Binary::Subtract, ..) => Sum::of(&binary(operation, left, right)).term(),
        (Binary::DivideUp, ..) => {
            let raised = binary(Binary::Subtract, &binary(Binary::Add, left, right), &number(1));
            binary(Binary::Divide, &Sum::of(&raised).term(), right)
        }
        (Binary::Multiply, _, Term::Number(_)) => binary(operation, right, left),
        (Binary::Min | Binary::Max | Binary::Xor, Term::Number(_), _) => binary(operation, right, left),
        (_, _, Term::Number(constant)) if operation.gives_bool() => compare(operation, left, *constant, task),
        (Binary::Equal | Binary::NotEqual, ..) => match (parity(left), parity(right)) {
            // Two parities differ if the sum is odd.
            (Some((a, a_remainder)), Some((b, b_remainder))) => {
                let sum = binary(Binary::Modulo, &tidy_binary(Binary::Add, &a, &b, task), &number(2));
                let remainder = (a_remainder + b_remainder + i64::from(operation == Binary::NotEqual)) % 2;
                binary(Binary::Equal, &sum, &number(remainder))
            }
            _ => binary(operation, left, right),
        },
        _ => binary(operation, left, right),
    }
}

/// t and r, if the condition is `t % 2 == r`.
fn parity(condition: &Term) -> Option<(TermRef, i64)> {
    let Term::Binary(Binary::Equal, remainder, expected) = condition else { return None };
    match (&**remainder, &**expected) {
        (Term::Binary(_, subject, _), Term::Number(expected)) if remainder.modulus() == Some(2) => {
            Some((subject.clone(), *expected))
        }
        _ => None,
    }
}

/// The comparison of a term with a constant.
fn compare(comparison: Binary, subject: &TermRef, constant: i64, task: &Task) -> TermRef {
    let holds_for = |value: i64| comparison.apply(value, constant) == Some(1);
    let is_two_valued = holds_for(0) != holds_for(1);
    if subject.is_bool(task) && is_two_valued {
        return if holds_for(1) { subject.clone() } else { not(subject) };
    }
    if subject.modulus() == Some(2) && is_two_valued {
        return binary(Binary::Equal, subject, &number(holds_for(1).into()));
    }
    if let Term::Unary(Unary::Abs, inner) = &**subject
        && constant == 0
        && matches!(comparison, Binary::Equal | Binary::NotEqual)
    {
        return compare(comparison, inner, 0, task);
    }
    // Remainders add up to 0 only if each is 0, and that is what a reader wants to be told.
    if let Term::Fold { fold: Fold::Sum | Fold::Max, over, body, filter: None } = &**subject
        && matches!(**body, Term::Binary(Binary::Modulo, ..))
        && constant == 0
        && is_two_valued
    {
        let count = count_of(over, &compare(Binary::NotEqual, body, 0, task));
        return binary(comparison, &count, &number(0));
    }
    let sum = Sum::of(subject);
    if let ([], [subtracted]) = (&sum.added[..], &sum.subtracted[..]) {
        return compare(mirrored(comparison), subtracted, sum.constant - constant, task);
    }
    let is_natural = matches!(**subject, Term::Binary(Binary::Modulo, ..) | Term::Unary(Unary::Abs, _));
    match (comparison, constant) {
        (Binary::AtLeast, 1) => compare(Binary::Greater, subject, 0, task),
        (Binary::Less, 1) => compare(Binary::AtMost, subject, 0, task),
        (Binary::Greater, 0) if is_natural => binary(Binary::NotEqual, subject, &number(0)),
        (Binary::AtMost, 0) if is_natural => binary(Binary::Equal, subject, &number(0)),
        _ => balance(comparison, subject, constant),
    }
}

/// The comparison with its sides swapped.
fn mirrored(comparison: Binary) -> Binary {
    match comparison {
        Binary::Less => Binary::Greater,
        Binary::Greater => Binary::Less,
        Binary::AtMost => Binary::AtLeast,
        Binary::AtLeast => Binary::AtMost,
        _ => comparison,
    }
}

/// Moves what is subtracted to the other side: `a - b > 0` becomes `a > b`.
fn balance(comparison: Binary, subject: &TermRef, constant: i64) -> TermRef {
    let sum = Sum::of(subject);
    if sum.added.is_empty() {
        return binary(comparison, subject, &number(constant));
    }
    // `a > b - 1` is `a >= b`.
    let (comparison, constant) = match (comparison, constant - sum.constant) {
        _ if sum.subtracted.is_empty() => (comparison, constant - sum.constant),
        (Binary::Greater, -1) => (Binary::AtLeast, 0),
        (Binary::AtMost, -1) => (Binary::Less, 0),
        (Binary::AtLeast, 1) => (Binary::Greater, 0),
        (Binary::Less, 1) => (Binary::AtMost, 0),
        other => other,
    };
    let left = Sum { added: sum.added, ..Sum::default() };
    let right = Sum { added: sum.subtracted, subtracted: Vec::new(), constant };
    binary(comparison, &left.term(), &right.term())
}

/// A sum without brackets.
#[derive(Default)]
struct Sum {
    added: Vec<TermRef>,
    subtracted: Vec<TermRef>,
    constant: i64,
}

impl Sum {
    fn of(term: &TermRef) -> Sum {
        let mut sum = Sum::default();
        sum.include(term, true);
        sum
    }

    fn include(&mut self, term: &TermRef, is_added: bool) {
        match &**term {
            Term::Binary(operation @ (Binary::Add | Binary::Subtract), first, second) => {
                self.include(first, is_added);
                self.include(second, is_added == (*operation == Binary::Add));
            }
            Term::Number(value) => self.constant += if is_added { *value } else { -value },
            _ => {
                let (side, other_side) = match is_added {
                    true => (&mut self.added, &mut self.subtracted),
                    false => (&mut self.subtracted, &mut self.added),
                };
                if let Some(opposite) = other_side.iter().position(|earlier| earlier == term) {
                    return drop(other_side.remove(opposite));
                }
                match side.iter_mut().find(|earlier| *earlier == term) {
                    Some(earlier) => *earlier = binary(Binary::Multiply, &number(2), term),
                    None => side.push(term.clone()),
                }
            }
        }
    }

    /// What is added, then what is subtracted, then the constant.
    fn term(self) -> TermRef {
        let less_subtracted =
            |start: TermRef| self.subtracted.iter().fold(start, |sum, term| binary(Binary::Subtract, &sum, term));
        let Some(added) = self.added.iter().cloned().reduce(|sum, term| binary(Binary::Add, &sum, &term)) else {
            return less_subtracted(number(self.constant));
        };
        let terms = less_subtracted(added);
        match self.constant {
            0 => terms,
            1.. => binary(Binary::Add, &terms, &number(self.constant)),
            _ => binary(Binary::Subtract, &terms, &number(-self.constant)),
        }
    }
}
