//! How many numbers or words a field has, and how they fall into rows.

use crate::problem::case::Case;
use crate::problem::expression::Expression;
use std::ops::Range;

#[derive(Clone, PartialEq, Eq)]
pub enum Shape {
    Single,
    List(Expression),
    /// Rows and columns of numbers.
    Grid(Expression, Expression),
    /// A list in a record: the number of records, and the length of each one's row, which may name lists.
    Rows(Expression, Expression),
    /// For each of so many vertices from 0, a count and then that many vertices.
    Successors(Expression),
}

/// The elements that a condition such as `sorted` is about: one of [`Shape::Rows`], or else a whole field.
pub struct List {
    pub elements: Range<usize>,
    pub row: Option<usize>,
}

impl List {
    /// The place at which the lists that a bound names are read for this element.
    pub fn record_of(&self, element: usize) -> usize {
        self.row.unwrap_or(element)
    }
}

impl Shape {
    /// The length of a list, or the number of rows.
    pub fn length(&self) -> Option<&Expression> {
        match self {
            Shape::Single => None,
            Shape::List(length) | Shape::Grid(length, _) | Shape::Rows(length, _) | Shape::Successors(length) => {
                Some(length)
            }
        }
    }

    pub fn is_rows(&self) -> bool {
        matches!(self, Shape::Rows(..))
    }

    /// The fields that its size depends on.
    pub fn counts(&self) -> Vec<usize> {
        match self {
            Shape::Grid(rows, width) | Shape::Rows(rows, width) => [rows.fields(), width.fields()].concat(),
            _ => self.length().map_or(Vec::new(), Expression::fields),
        }
    }

    /// Whether it is a number, a word, a list or a grid with the same number of tokens in every case.
    pub fn is_fixed(&self) -> bool {
        match self {
            Shape::Single => true,
            Shape::List(length) => length.constant().is_some(),
            Shape::Grid(rows, columns) => rows.constant().and(columns.constant()).is_some(),
            Shape::Rows(..) | Shape::Successors(_) => false,
        }
    }

    /// [`Shape::length`] in a case. A single number has 1.
    pub fn length_in(&self, case: &Case) -> i128 {
        self.length().map_or(1, |length| length.value_in(case, 0))
    }

    /// How many numbers one element has: a grid's columns, or else 1.
    pub fn width_in(&self, case: &Case) -> i128 {
        if let Shape::Grid(_, columns) = self { columns.value_in(case, 0) } else { 1 }
    }

    /// How many numbers or words the counts of a case call for. It is negative if a length is.
    pub fn size_in(&self, case: &Case) -> i128 {
        match (self, self.length_in(case)) {
            (_, rows @ ..0) => rows,
            (Shape::Rows(_, width), rows) => {
                let mut widths = (0..rows).map(|row| width.value_in(case, row as usize));
                widths.try_fold(0, |size: i128, width| (width >= 0).then(|| size.saturating_add(width))).unwrap_or(-1)
            }
            (_, rows) => rows.saturating_mul(self.width_in(case)),
        }
    }

    /// The lists among so many elements. Rows are as long as the counts of the case say, as far as the elements last.
    pub fn lists_in(&self, case: &Case, elements: usize) -> impl Iterator<Item = List> {
        let width = if let Shape::Rows(_, width) = self { Some(width) } else { None };
        let lists = if width.is_some() { self.length_in(case).max(0) as usize } else { 1 };
        let mut end = 0;
        (0..lists).map(move |row| {
            let start = end;
            let left = (elements - start) as i128;
            end += width.map_or(left, |width| width.value_in(case, row).clamp(0, left)) as usize;
            List { elements: start..end, row: width.and(Some(row)) }
        })
    }

    /// The list that has this element. For rows, it takes time by their number.
    pub fn list_with(&self, case: &Case, element: usize) -> Option<List> {
        self.lists_in(case, element + 1).find(|list| list.elements.contains(&element))
    }
}
