//! The order of a case's numbers and words. A layout knows no game.

mod parse;
mod shape;

pub use shape::{List, Shape};

use super::case::{Case, Value};
use super::expression::Expression;
use std::ops::Range;

/// The most numbers or words that a list keeps in memory, and the most queries in a case.
pub const LIST_LIMIT: u64 = 100_000_000;
/// The most rows that a count can ask for where they take no input.
pub const MOST_EMPTY_ROWS: u64 = 1_000_000;

#[derive(Clone, Default)]
pub struct Layout {
    pub fields: Vec<Field>,
    /// The last fields, if they come again for each query.
    pub group: Option<Group>,
    /// Whether its numbers are `i64`, as for rule files and `--brute`, or `u64`, as for the built-in games.
    pub is_signed: bool,
    /// Whether `#` starts a comment in its input. It does not where a word could hold one.
    pub has_comments: bool,
}

#[derive(Clone)]
pub struct Field {
    pub name: String,
    pub kind: Kind,
    pub shape: Shape,
    /// The fields that come element by element with this one, as in `{x y}[n]`. For most, that is only itself.
    pub record: Range<usize>,
    /// Whether written input puts it on a new line.
    pub starts_line: bool,
    /// Where its name is in the layout's text.
    pub offset: usize,
}

/// What one token of a field is.
#[derive(Clone, Copy)]
pub enum Kind {
    Number,
    /// A number, or other text if the function accepts it, in the form that the function gives.
    NumberOrText(fn(&[u8]) -> Option<String>),
    Word,
    /// A word of which the function says, if it is wrong, what was expected.
    CheckedWord(fn(&str) -> Result<(), String>),
}

#[derive(Clone)]
pub struct Group {
    /// Its first field.
    pub start: usize,
    pub repeat: Repeat,
}

/// How often a group comes.
#[derive(Clone, PartialEq, Eq)]
pub enum Repeat {
    Times(Expression),
    /// Until a query starts with zeros.
    Zeros,
    /// Its one field takes each number from the first to the last. Nothing is read.
    Range(Expression, Expression),
}

impl Kind {
    pub fn is_word(self) -> bool {
        matches!(self, Kind::Word | Kind::CheckedWord(_))
    }
}

impl Repeat {
    /// The fields that the number of queries depends on.
    pub fn counts(&self) -> Vec<usize> {
        match self {
            Repeat::Times(times) => times.fields(),
            Repeat::Zeros => Vec::new(),
            Repeat::Range(first, last) => [first.fields(), last.fields()].concat(),
        }
    }

    /// The number of queries, where the fields before them say it.
    pub fn times_in(&self, case: &Case) -> Option<i128> {
        let times = match self {
            Repeat::Times(times) => times.value_in(case, 0),
            Repeat::Zeros => return None,
            Repeat::Range(first, last) => {
                last.value_in(case, 0).saturating_sub(first.value_in(case, 0)).saturating_add(1)
            }
        };
        Some(times.max(0))
    }
}

impl Layout {
    /// The fields that come once a case.
    pub fn head(&self) -> Range<usize> {
        0..self.group.as_ref().map_or(self.fields.len(), |group| group.start)
    }

    /// The fields that come once for each answer: the group, or else all.
    pub fn query(&self) -> Range<usize> {
        self.group.as_ref().map_or(0, |group| group.start)..self.fields.len()
    }

    pub fn repeat(&self) -> Option<&Repeat> {
        self.group.as_ref().map(|group| &group.repeat)
    }

    /// Whether its queries are a range of numbers, and so are not in the input.
    pub fn is_listing(&self) -> bool {
        matches!(self.repeat(), Some(Repeat::Range(..)))
    }

    /// Whether a case has no token at all.
    pub fn reads_nothing(&self) -> bool {
        self.head().is_empty() && (self.group.is_none() || self.is_listing())
    }

    /// The first of these fields, up to any whose length is read. If all of them are zeros, they can end the input.
    pub fn fixed_start(&self, fields: Range<usize>) -> Range<usize> {
        let varying = self.fields[fields.clone()].iter().find(|field| !field.shape.is_fixed());
        fields.start..varying.map_or(fields.end, |field| field.record.start)
    }

    /// Whether a length, or the number of queries, depends on this field.
    pub fn is_count(&self, field: usize) -> bool {
        self.repeat().is_some_and(|repeat| repeat.counts().contains(&field))
            || self.fields.iter().any(|list| list.shape.counts().contains(&field))
    }

    /// The first field of this name.
    pub fn field_named(&self, name: &str) -> Option<usize> {
        self.fields.iter().position(|field| field.name == name)
    }

    /// These fields, a record at a time.
    pub fn records(&self, fields: Range<usize>) -> impl Iterator<Item = Range<usize>> {
        fields.filter_map(|field| Some(self.fields[field].record.clone()).filter(|record| record.start == field))
    }

    pub fn show(&self, expression: &Expression) -> String {
        expression.show(&|field| self.fields[field].name.clone())
    }

    /// The first list that an expression names, whose elements it then has a value for.
    pub fn list_in(&self, expression: &Expression) -> Option<usize> {
        expression.fields().into_iter().find(|&field| self.fields[field].shape != Shape::Single)
    }

    /// How many elements these fields hold. A word counts by its letters, and a record of numbers once; the elements of
    /// its lists come on top.
    pub fn elements(&self, case: &Case, fields: Range<usize>) -> u64 {
        let in_record = |record: Range<usize>| {
            let (mut letters, mut records, mut in_rows) = (0, 0, 0);
            for (field, value) in self.fields[record.clone()].iter().zip(&case.values[record]) {
                match value {
                    Value::Numbers(rows) if field.shape.is_rows() => in_rows += rows.len(),
                    Value::Numbers(list) => records = list.len(),
                    _ => letters += value.words().iter().map(String::len).sum::<usize>(),
                }
            }
            in_rows + letters.max(records)
        };
        self.records(fields).map(in_record).sum::<usize>() as u64
    }
}
