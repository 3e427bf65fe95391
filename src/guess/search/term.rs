//! Terms: the expressions that formulas are made of, and their meaning.

use super::magnitude;
use super::sequence::{Fold, Sequence};
use super::task::{Datum, Kind, Task};
use crate::pattern::Series;
use crate::pattern::vocabulary::{Binary, Unary};
use std::sync::Arc;

/// Terms share their parts.
pub type TermRef = Arc<Term>;

/// Lists of one length, which a comprehension goes through side by side.
pub type Zipped = Arc<[Sequence]>;

/// An expression that gives a number, a bool (0 or 1) or a letter (its code).
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Term {
    Number(i64),
    Truth(bool),
    Letter(u8),
    /// One of the answers to choose from, by its index.
    Answer(i64),
    Input(usize),
    /// In a comprehension, the element of one of its lists.
    Element(usize),
    /// In a comprehension, the index of the element.
    Index,
    /// In a loop, what the elements before have come to.
    SoFar,
    Unary(Unary, TermRef),
    Binary(Binary, TermRef, TermRef),
    Not(TermRef),
    /// The second if the first holds, or else the third.
    Either(TermRef, TermRef, TermRef),
    /// Whether the term is one of these numbers or letters.
    Among(TermRef, Vec<i64>),
    /// A look-up in a table.
    Table(Vec<i64>, TermRef),
    Length(Sequence),
    /// An element; a negative index counts from the end.
    At(Sequence, i64),
    Same(Sequence, Sequence),
    /// How often a word has this text, overlaps included.
    Occurrences(Sequence, String),
    Fold {
        fold: Fold,
        over: Zipped,
        body: TermRef,
        filter: Option<TermRef>,
    },
    /// The first index at which the condition holds, or else the length.
    FirstIndex(Zipped, TermRef),
    /// One pass, in which `step` gives the next `SoFar`, from 0 on. The result is the last, or else the summary of all.
    Loop {
        over: Zipped,
        step: TermRef,
        summary: Option<Binary>,
    },
    /// How many members of the series are below the term.
    CountBelow(Series, TermRef),
    InSeries(Series, TermRef),
}

/// Where a comprehension is: its lists, and the index in them.
#[derive(Clone, Copy, Default)]
struct LoopPlace<'a> {
    lists: &'a [Vec<i64>],
    index: usize,
    so_far: i64,
}

pub fn number(value: i64) -> TermRef {
    Arc::new(Term::Number(value))
}

pub fn unary(operation: Unary, operand: &TermRef) -> TermRef {
    Arc::new(Term::Unary(operation, operand.clone()))
}

pub fn binary(operation: Binary, left: &TermRef, right: &TermRef) -> TermRef {
    Arc::new(Term::Binary(operation, left.clone(), right.clone()))
}

pub fn either(condition: &TermRef, then: &TermRef, otherwise: &TermRef) -> TermRef {
    Arc::new(Term::Either(condition.clone(), then.clone(), otherwise.clone()))
}

/// The fold of a list's own elements, such as `max(a)`.
pub fn fold_of(fold: Fold, list: &Sequence) -> TermRef {
    Arc::new(Term::Fold { fold, over: Arc::new([list.clone()]), body: Arc::new(Term::Element(0)), filter: None })
}

/// How many indices meet the condition.
pub fn count_of(over: &Zipped, condition: &TermRef) -> TermRef {
    Arc::new(Term::Fold { fold: Fold::Sum, over: over.clone(), body: condition.clone(), filter: None })
}

/// The condition that holds where this one does not.
pub fn not(condition: &TermRef) -> TermRef {
    match &**condition {
        Term::Truth(truth) => Arc::new(Term::Truth(!truth)),
        Term::Not(inner) => inner.clone(),
        Term::Binary(Binary::And, left, right) => binary(Binary::Or, &not(left), &not(right)),
        Term::Binary(Binary::Or, left, right) => binary(Binary::And, &not(left), &not(right)),
        Term::Binary(comparison, left, right) => match comparison.opposite() {
            Some(opposite) => binary(opposite, left, right),
            None => Arc::new(Term::Not(condition.clone())),
        },
        _ => Arc::new(Term::Not(condition.clone())),
    }
}

impl Term {
    /// Its value for these data, or `None` where it has none.
    pub fn evaluate(&self, data: &[Datum]) -> Option<i64> {
        self.evaluate_at(data, LoopPlace::default())
    }

    /// For the body of a comprehension: its value at each index of these lists.
    pub fn evaluate_along(&self, data: &[Datum], lists: &[Vec<i64>]) -> Option<Vec<i64>> {
        let length = lists.iter().map(Vec::len).min()?;
        if let Term::Element(list) = self {
            return Some(lists[*list][..length].to_vec());
        }
        let body = self.with_passes_made(data);
        (0..length)
            .map(|index| body.as_deref().unwrap_or(self).evaluate_at(data, LoopPlace { lists, index, so_far: 0 }))
            .collect()
    }

    /// The term with a number in place of each pass among its operations. `None` if it has none.
    fn with_passes_made(&self, data: &[Datum]) -> Option<TermRef> {
        match self {
            Term::Fold { .. } => self.evaluate(data).map(number),
            Term::Binary(operation, left, right) => match [left, right].map(|operand| operand.with_passes_made(data)) {
                [None, None] => None,
                [first, second] => {
                    Some(binary(*operation, first.as_ref().unwrap_or(left), second.as_ref().unwrap_or(right)))
                }
            },
            _ => None,
        }
    }

    fn evaluate_at(&self, data: &[Datum], cursor: LoopPlace) -> Option<i64> {
        let value_of = |term: &TermRef| term.evaluate_at(data, cursor);
        Some(match self {
            Term::Number(value) | Term::Answer(value) => *value,
            Term::Truth(truth) => (*truth).into(),
            Term::Letter(letter) => (*letter).into(),
            Term::Input(input) => match data[*input] {
                Datum::Number(value) => value,
                _ => return None,
            },
            Term::Element(list) => cursor.lists[*list][cursor.index],
            Term::Index => cursor.index as i64,
            Term::SoFar => cursor.so_far,
            Term::Unary(operation, operand) => operation.apply(value_of(operand)?)?,
            Term::Binary(operation, left, right) => operation.apply(value_of(left)?, value_of(right)?)?,
            Term::Not(condition) => 1 - value_of(condition)?,
            Term::Either(condition, then, otherwise) => {
                value_of(if value_of(condition)? != 0 { then } else { otherwise })?
            }
            Term::Among(term, members) => members.contains(&value_of(term)?).into(),
            Term::Table(table, index) => *table.get(usize::try_from(value_of(index)?).ok()?)?,
            Term::Length(list) => list.evaluate(data)?.len() as i64,
            Term::At(list, index) => {
                let list = list.evaluate(data)?;
                let from_start = if *index < 0 { index + list.len() as i64 } else { *index };
                *list.get(usize::try_from(from_start).ok()?)?
            }
            Term::Same(left, right) => (left.evaluate(data)? == right.evaluate(data)?).into(),
            Term::Occurrences(word, text) => {
                let codes: Vec<i64> = text.bytes().map(i64::from).collect();
                word.evaluate(data)?.windows(codes.len()).filter(|window| *window == codes).count() as i64
            }
            Term::Fold { fold, over, body, filter } => {
                let lists = evaluate_all(over, data)?;
                let mut values = body.evaluate_along(data, &lists)?;
                if let Some(filter) = filter {
                    let mut passes = filter.evaluate_along(data, &lists)?.into_iter();
                    values.retain(|_| passes.next() == Some(1));
                }
                fold.apply(values.into_iter())?
            }
            Term::FirstIndex(over, condition) => {
                let holds = condition.evaluate_along(data, &evaluate_all(over, data)?)?;
                holds.iter().take_while(|&&truth| truth == 0).count() as i64
            }
            Term::Loop { over, step, summary } => {
                let lists = evaluate_all(over, data)?;
                let (mut so_far, mut result) = (0, 0);
                for index in 0..lists.iter().map(Vec::len).min()? {
                    so_far = step.evaluate_at(data, LoopPlace { lists: &lists, index, so_far })?;
                    result = summary.map_or(Some(so_far), |summary| summary.apply(result, so_far))?;
                }
                result
            }
            Term::CountBelow(series, term) => series.below(value_of(term)?.into()).count() as i64,
            Term::InSeries(series, term) => {
                let value = i128::from(value_of(term)?);
                (series.below(value + 1).last() == Some(value)).into()
            }
        })
    }

    pub fn is_bool(&self, task: &Task) -> bool {
        match self {
            Term::Truth(_) | Term::Not(_) | Term::Among(..) | Term::Same(..) | Term::InSeries(..) => true,
            Term::Input(input) => task.inputs[*input].kind == Kind::Flag,
            Term::Unary(operation, _) => matches!(operation, Unary::IsPrime | Unary::IsSquare),
            Term::Binary(operation, ..) => operation.gives_bool(),
            _ => false,
        }
    }

    /// A bound on its absolute value at the problem's bounds, inside a comprehension over `over`.
    pub fn magnitude(&self, task: &Task, over: &[Sequence]) -> f64 {
        match self {
            Term::Number(value) | Term::Answer(value) => value.unsigned_abs() as f64,
            Term::Truth(_) | Term::Not(_) | Term::Among(..) | Term::Same(..) | Term::InSeries(..) => 1.0,
            Term::Letter(_) | Term::CountBelow(..) => u8::MAX.into(),
            Term::Input(input) => task.inputs[*input].magnitude,
            Term::Element(list) => over[*list].magnitude(task),
            Term::Index => over[0].longest(task),
            // No step is taken to grow faster than a sum does. The trial at the bounds checks that.
            Term::SoFar => Fold::Sum.magnitude(over[0].magnitude(task), over[0].longest(task)),
            Term::Loop { over, .. } => Term::SoFar.magnitude(task, over),
            Term::Either(_, then, otherwise) => then.magnitude(task, over).max(otherwise.magnitude(task, over)),
            Term::Unary(operation, operand) => magnitude::of_unary(*operation, operand.magnitude(task, over)),
            // The sides of a difference are taken to have one sign.
            Term::Binary(Binary::Subtract, left, right) => left.magnitude(task, over).max(right.magnitude(task, over)),
            Term::Binary(operation, left, right) => {
                magnitude::of_binary(*operation, left.magnitude(task, over), right.magnitude(task, over))
            }
            Term::Table(table, _) => table.iter().map(|entry| entry.unsigned_abs()).max().unwrap_or(0) as f64,
            Term::Length(list) | Term::Occurrences(list, _) => list.longest(task),
            Term::At(list, _) => list.magnitude(task),
            Term::Fold { fold, over, body, .. } => fold.magnitude(body.magnitude(task, over), over[0].longest(task)),
            Term::FirstIndex(over, _) => over[0].longest(task),
        }
    }

    /// m, if it is a remainder by the constant m.
    pub fn modulus(&self) -> Option<i64> {
        let Term::Binary(Binary::Modulo, _, divisor) = self else { return None };
        if let Term::Number(modulus) = **divisor { Some(modulus) } else { None }
    }

    /// The terms directly in it, other than those in a comprehension of its own.
    pub fn operands(&self) -> Vec<&TermRef> {
        match self {
            Term::Binary(_, left, right) => vec![left, right],
            Term::Either(condition, then, otherwise) => vec![condition, then, otherwise],
            Term::Unary(_, operand)
            | Term::Not(operand)
            | Term::Among(operand, _)
            | Term::Table(_, operand)
            | Term::CountBelow(_, operand)
            | Term::InSeries(_, operand) => vec![operand],
            _ => Vec::new(),
        }
    }

    /// Whether it goes through a list.
    pub fn is_pass(&self) -> bool {
        matches!(self, Term::Fold { .. } | Term::FirstIndex(..) | Term::Loop { .. } | Term::Occurrences(..))
    }

    /// This term, and then all its operands at any depth.
    pub fn parts(self: &Arc<Self>) -> Vec<&TermRef> {
        std::iter::once(self).chain(self.operands().into_iter().flat_map(Term::parts)).collect()
    }

    /// The terms that it works out for each element, if it is a pass.
    pub fn bodies(&self) -> Vec<&TermRef> {
        match self {
            Term::Fold { body, filter, .. } => [body].into_iter().chain(filter).collect(),
            Term::FirstIndex(_, body) | Term::Loop { step: body, .. } => vec![body],
            _ => Vec::new(),
        }
    }

    /// The lists that it reads, at any depth.
    pub fn lists(&self) -> Vec<&Sequence> {
        let own = match self {
            Term::Length(list) | Term::At(list, _) | Term::Occurrences(list, _) => vec![list],
            Term::Same(left, right) => vec![left, right],
            Term::Fold { over, .. } | Term::FirstIndex(over, _) | Term::Loop { over, .. } => over.iter().collect(),
            _ => Vec::new(),
        };
        own.into_iter()
            .chain([self.operands(), self.bodies()].concat().into_iter().flat_map(|inner| inner.lists()))
            .collect()
    }

    /// The same term, with something made of each of its operands and bodies.
    pub fn with_inner(&self, change: &impl Fn(&TermRef) -> TermRef) -> TermRef {
        let mut term = self.clone();
        let inner = match &mut term {
            Term::Binary(_, left, right) => vec![left, right],
            Term::Either(condition, then, otherwise) => vec![condition, then, otherwise],
            Term::Fold { body, filter, .. } => [body].into_iter().chain(filter).collect(),
            Term::Unary(_, inner)
            | Term::Not(inner)
            | Term::Among(inner, _)
            | Term::Table(_, inner)
            | Term::CountBelow(_, inner)
            | Term::InSeries(_, inner)
            | Term::FirstIndex(_, inner)
            | Term::Loop { step: inner, .. } => vec![inner],
            _ => Vec::new(),
        };
        inner.into_iter().for_each(|inner| *inner = change(inner));
        Arc::new(term)
    }

    /// The term with `new` in place of each `old`.
    pub fn with(&self, old: &Term, new: &TermRef) -> TermRef {
        if self == old { new.clone() } else { self.with_inner(&|inner| inner.with(old, new)) }
    }

    /// Whether it is `part`, or has it among its operands at any depth.
    pub fn contains(&self, part: &Term) -> bool {
        self == part || self.operands().iter().any(|operand| operand.contains(part))
    }
}

/// The word that has these codes.
pub fn text_of(codes: &[i64]) -> String {
    codes.iter().map(|&code| char::from(code as u8)).collect()
}

/// The elements of each of these lists.
pub fn evaluate_all(lists: &[Sequence], data: &[Datum]) -> Option<Vec<Vec<i64>>> {
    lists.iter().map(|list| list.evaluate(data)).collect()
}
