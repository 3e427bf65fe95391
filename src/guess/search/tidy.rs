//! Rewrites what the search found into what a person would write, with the same meaning.

use super::check::modulus_of;
use super::operation::{Binary, Unary};
use super::sequence::Fold;
use super::task::Task;
use super::term::{Shared, Term, binary, count_of, not, number, unary};
use std::sync::Arc;

/// The term, tidied from its leaves up.
pub fn tidy(term: &Shared, task: &Task) -> Shared {
    let inner = |term: &Shared| tidy(term, task);
    match &**term {
        Term::Unary(operation, operand) => unary(*operation, &inner(operand)),
        Term::Binary(operation, left, right) => tidy_binary(*operation, &inner(left), &inner(right), task),
        Term::Not(condition) => not(&inner(condition)),
        Term::Among(subject, members) if members.is_empty() && !subject.is_bool(task) => Arc::new(Term::Truth(false)),
        Term::Among(subject, members) => Arc::new(Term::Among(inner(subject), members.clone())),
        Term::Table(table, _) if table.len() == 1 => number(table[0]),
        Term::Table(table, index) => Arc::new(Term::Table(table.clone(), inner(index))),
        Term::Fold { fold, over, body, filter } => {
            Arc::new(Term::Fold { fold: *fold, over: over.clone(), body: inner(body), filter: filter.as_ref().map(inner) })
        }
        Term::FirstPlace(over, condition) => Arc::new(Term::FirstPlace(over.clone(), inner(condition))),
        _ => term.clone(),
    }
}

fn tidy_binary(operation: Binary, left: &Shared, right: &Shared, task: &Task) -> Shared {
    match (operation, &**left, &**right) {
        (Binary::Add, ..) if left == right => binary(Binary::Multiply, &number(2), left),
        (Binary::Add, Term::Binary(step @ (Binary::Add | Binary::Subtract), first, constant), _)
            if matches!(**constant, Term::Number(_)) && !matches!(**right, Term::Number(_)) =>
        {
            binary(*step, &tidy_binary(Binary::Add, first, right, task), constant)
        }
        (Binary::Multiply, _, Term::Number(_)) => binary(operation, right, left),
        (Binary::Add | Binary::Min | Binary::Max | Binary::Xor, Term::Number(_), _) => binary(operation, right, left),
        (Binary::Add, _, Term::Binary(inner @ (Binary::Add | Binary::Subtract), first, second)) => {
            binary(*inner, &tidy_binary(Binary::Add, left, first, task), second)
        }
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
fn parity(condition: &Term) -> Option<(Shared, i64)> {
    let Term::Binary(Binary::Equal, remainder, expected) = condition else { return None };
    match (&**remainder, &**expected) {
        (Term::Binary(_, subject, _), Term::Number(expected)) if modulus_of(remainder) == Some(2) => {
            Some((subject.clone(), *expected))
        }
        _ => None,
    }
}

/// The comparison of a term with a constant.
fn compare(comparison: Binary, subject: &Shared, constant: i64, task: &Task) -> Shared {
    let holds_for = |value: i64| comparison.apply(value, constant) == Some(1);
    let is_two_valued = holds_for(0) != holds_for(1);
    if subject.is_bool(task) && is_two_valued {
        return if holds_for(1) { subject.clone() } else { not(subject) };
    }
    if modulus_of(subject) == Some(2) && is_two_valued {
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
    let is_natural = matches!(**subject, Term::Binary(Binary::Modulo, ..) | Term::Unary(Unary::Abs, _));
    match (comparison, constant) {
        (Binary::Greater, 0) if is_natural => binary(Binary::NotEqual, subject, &number(0)),
        (Binary::AtMost, 0) if is_natural => binary(Binary::Equal, subject, &number(0)),
        _ => balance(comparison, subject, constant, task),
    }
}

/// Moves what is subtracted to the other side: `a - b > 0` becomes `a > b`.
fn balance(comparison: Binary, subject: &Shared, constant: i64, task: &Task) -> Shared {
    let mut sides = Sides { left: Vec::new(), right: Vec::new(), constant };
    sides.add(subject, true);
    let sum = |terms: Vec<Shared>| terms.into_iter().reduce(|sum, term| tidy_binary(Binary::Add, &sum, &term, task));
    let Some(left) = sum(sides.left) else { return binary(comparison, subject, &number(constant)) };
    let right = match (sum(sides.right), sides.constant) {
        (None, constant) => number(constant),
        (Some(right), 0) => right,
        (Some(right), constant @ 1..) => binary(Binary::Add, &right, &number(constant)),
        (Some(right), constant) => binary(Binary::Subtract, &right, &number(-constant)),
    };
    binary(comparison, &left, &right)
}

/// The two sides of a comparison, as sums. The constant is on the right.
struct Sides {
    left: Vec<Shared>,
    right: Vec<Shared>,
    constant: i64,
}

impl Sides {
    fn add(&mut self, term: &Shared, is_left: bool) {
        match &**term {
            Term::Binary(operation @ (Binary::Add | Binary::Subtract), first, second) => {
                self.add(first, is_left);
                self.add(second, is_left == (*operation == Binary::Add));
            }
            Term::Number(value) => self.constant += if is_left { -value } else { *value },
            _ if is_left => self.left.push(term.clone()),
            _ => self.right.push(term.clone()),
        }
    }
}
