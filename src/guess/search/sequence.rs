//! The lists that a formula can make from its inputs, and the ways to fold a list into a number.

use super::task::{Datum, Task};
use crate::pattern::vocabulary::Binary;
use std::sync::Arc;

/// A way to make one number of many. An empty list gives 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Fold {
    Sum,
    Max,
    Min,
    Xor,
    Or,
    Gcd,
    Mex,
    DistinctCount,
    /// What the first player gets, if each in turn takes the largest number.
    FirstShare,
    SecondShare,
}

impl Fold {
    /// The result, or `None` on overflow.
    pub fn apply(self, mut numbers: impl Iterator<Item = i64>) -> Option<i64> {
        match self {
            Fold::Sum => numbers.try_fold(0, i64::checked_add),
            Fold::Max => Some(numbers.max().unwrap_or(0)),
            Fold::Min => Some(numbers.min().unwrap_or(0)),
            Fold::Xor => Some(numbers.fold(0, |xor, number| xor ^ number)),
            Fold::Or => Some(numbers.fold(0, |bits, number| bits | number)),
            Fold::Gcd => numbers.try_fold(0, |common, number| Binary::Gcd.apply(common, number)),
            Fold::Mex => {
                let present: Vec<i64> = numbers.collect();
                (0..).find(|number| !present.contains(number))
            }
            Fold::DistinctCount => Some(distinct(numbers.collect()).len() as i64),
            Fold::FirstShare | Fold::SecondShare => {
                let sorted = View::Sorted.apply(numbers.collect());
                let mut share = sorted.into_iter().rev().skip(usize::from(self == Fold::SecondShare)).step_by(2);
                share.try_fold(0, i64::checked_add)
            }
        }
    }

    /// A bound on the result, from bounds on the elements and on how many they are.
    pub fn magnitude(self, element: f64, length: f64) -> f64 {
        match self {
            Fold::Sum | Fold::FirstShare | Fold::SecondShare => element * length,
            Fold::Xor | Fold::Or => 2.0 * element,
            Fold::Max | Fold::Min | Fold::Gcd => element,
            Fold::Mex | Fold::DistinctCount => length,
        }
    }
}

/// A way to make a list of another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum View {
    Sorted,
    Reversed,
    Distinct,
    /// `[::2]`
    EvenIndices,
    /// `[1::2]`
    OddIndices,
    WithoutFirst,
    WithoutLast,
    /// Each element less the one before it.
    Gaps,
    /// The list with a 0 before it.
    FromZero,
    /// The lengths of its runs of equal elements.
    Runs,
    /// A word's letters as digits.
    Digits,
    /// A word's letters as their places in the alphabet, from 1.
    Places,
}

impl View {
    fn apply(self, mut list: Vec<i64>) -> Vec<i64> {
        match self {
            View::Sorted => list.sort_unstable(),
            View::Reversed => list.reverse(),
            View::Distinct => return distinct(list),
            View::EvenIndices => return list.into_iter().step_by(2).collect(),
            View::OddIndices => return list.into_iter().skip(1).step_by(2).collect(),
            View::WithoutFirst => return list.into_iter().skip(1).collect(),
            View::WithoutLast => list.truncate(list.len().saturating_sub(1)),
            View::Gaps => return list.windows(2).map(|pair| pair[1].saturating_sub(pair[0])).collect(),
            View::FromZero => list.insert(0, 0),
            View::Runs => return list.chunk_by(|a, b| a == b).map(|run| run.len() as i64).collect(),
            View::Digits => return list.into_iter().map(|code| code - i64::from(b'0')).collect(),
            View::Places => list.iter_mut().for_each(|code| *code %= 32),
        }
        list
    }
}

/// How a row or a column of a grid becomes a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Summary {
    Fold(Fold),
    /// How often it has this letter.
    Count(u8),
    Length,
}

impl Summary {
    fn apply(self, line: &[i64]) -> Option<i64> {
        match self {
            Summary::Fold(fold) => fold.apply(line.iter().copied()),
            Summary::Count(letter) => Some(line.iter().filter(|&&code| code == i64::from(letter)).count() as i64),
            Summary::Length => Some(line.len() as i64),
        }
    }
}

/// A list of numbers, or a word.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Sequence {
    /// An input; a grid or a list of words is read row by row.
    Input(usize),
    Literal(String),
    View(View, Arc<Sequence>),
    /// Two inputs, one after the other.
    Joined(usize, usize),
    Rows(Summary, usize),
    Columns(Summary, usize),
}

impl Sequence {
    pub fn view(&self, view: View) -> Sequence {
        Sequence::View(view, Arc::new(self.clone()))
    }

    /// These views, each of the one before.
    pub fn views(&self, views: &[View]) -> Sequence {
        views.iter().fold(self.clone(), |inner, &view| inner.view(view))
    }

    /// Its elements, or `None` if it has no meaning for these data.
    pub fn evaluate(&self, data: &[Datum]) -> Option<Vec<i64>> {
        let rows_of = |input: usize| match &data[input] {
            Datum::Rows(rows) => Some(rows),
            _ => None,
        };
        match self {
            Sequence::Input(input) => Some(data[*input].numbers()),
            Sequence::Literal(text) => Some(text.bytes().map(i64::from).collect()),
            Sequence::View(view, inner) => Some(view.apply(inner.evaluate(data)?)),
            Sequence::Joined(first, second) => Some([data[*first].numbers(), data[*second].numbers()].concat()),
            Sequence::Rows(summary, input) => rows_of(*input)?.iter().map(|row| summary.apply(row)).collect(),
            Sequence::Columns(summary, input) => {
                let rows = rows_of(*input)?;
                let width = rows.first()?.len();
                let column = |index: usize| rows.iter().map(|row| row.get(index).copied()).collect::<Option<Vec<_>>>();
                (0..width).map(|index| summary.apply(&column(index)?)).collect()
            }
        }
    }

    /// The last of the inputs that it is made from.
    pub fn last_input(&self) -> usize {
        match self {
            Sequence::Input(input)
            | Sequence::Joined(_, input)
            | Sequence::Rows(_, input)
            | Sequence::Columns(_, input) => *input,
            Sequence::View(_, inner) => inner.last_input(),
            Sequence::Literal(_) => 0,
        }
    }

    /// Whether its elements are letters.
    pub fn is_text(&self, task: &Task) -> bool {
        match self {
            Sequence::Input(input) => task.inputs[*input].is_text(),
            Sequence::Literal(_) => true,
            Sequence::View(View::Digits | View::Places | View::Runs, _) => false,
            Sequence::View(_, inner) => inner.is_text(task),
            Sequence::Joined(..) | Sequence::Rows(..) | Sequence::Columns(..) => false,
        }
    }

    pub fn may_be_empty(&self, task: &Task) -> bool {
        match self {
            Sequence::View(View::OddIndices | View::WithoutFirst | View::WithoutLast | View::Gaps, _) => true,
            Sequence::View(_, inner) => inner.may_be_empty(task),
            Sequence::Literal(text) => text.is_empty(),
            Sequence::Input(input)
            | Sequence::Joined(input, _)
            | Sequence::Rows(_, input)
            | Sequence::Columns(_, input) => task.inputs[*input].may_be_empty,
        }
    }

    /// A bound on its length at the problem's bounds.
    pub fn longest(&self, task: &Task) -> f64 {
        match self {
            Sequence::Input(input) | Sequence::Rows(_, input) | Sequence::Columns(_, input) => {
                task.inputs[*input].longest
            }
            Sequence::Literal(text) => text.len() as f64,
            Sequence::View(_, inner) => inner.longest(task) + 1.0,
            Sequence::Joined(first, second) => task.inputs[*first].longest + task.inputs[*second].longest,
        }
    }

    /// A bound on its elements at the problem's bounds.
    pub fn magnitude(&self, task: &Task) -> f64 {
        match self {
            Sequence::Input(input) => task.inputs[*input].magnitude,
            Sequence::Literal(_) | Sequence::View(View::Digits | View::Places, _) => u8::MAX.into(),
            Sequence::View(View::Runs, inner) => inner.longest(task),
            Sequence::View(View::Gaps, inner) => 2.0 * inner.magnitude(task),
            Sequence::View(_, inner) => inner.magnitude(task),
            Sequence::Joined(first, second) => task.inputs[*first].magnitude.max(task.inputs[*second].magnitude),
            Sequence::Rows(summary, input) | Sequence::Columns(summary, input) => match summary {
                Summary::Fold(fold) => fold.magnitude(task.inputs[*input].magnitude, self.longest(task)),
                Summary::Count(_) | Summary::Length => self.longest(task),
            },
        }
    }
}

fn distinct(mut list: Vec<i64>) -> Vec<i64> {
    list.sort_unstable();
    list.dedup();
    list
}
