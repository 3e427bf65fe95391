//! Lists every case of a layout, the smallest first.
//!
//! A case's size is how far its numbers and lengths are above their lower bounds, plus how far its letters are from
//! the first allowed one. Only the ranges of the bounds are kept to here.

use super::subject::Subject;
use crate::problem::case::{Case, Value};
use crate::problem::layout::Shape;
use std::ops::{ControlFlow, RangeInclusive};

/// The most numbers or words in a list, and letters in a word.
const MAX_LENGTH: i128 = 64;
const MAX_SIZE: u64 = 64;
/// A step is to set a number or a word, in a case that may not be valid.
pub const MAX_STEPS: u64 = 20_000_000;
const USUAL_LETTERS: &[u8] = b"abcdefghijklmnopqrstuvwxyz";

type Flow = ControlFlow<()>;

/// Calls `visit` with each case and its size, until it breaks. No number or length is past `upto`, unless its lower
/// bound is. False if the steps ran out first.
pub fn each_case(subject: &Subject, upto: Option<u64>, visit: &mut dyn FnMut(&Case, u64) -> Flow) -> bool {
    let upto = upto.map_or(i128::MAX, i128::from);
    let mut walk = Walk { subject, upto, case: subject.blank_case(), size: 0, steps: 0, visit };
    for size in 0..=MAX_SIZE {
        walk.size = size;
        if walk.field(0, size).is_break() {
            break;
        }
    }
    walk.steps <= MAX_STEPS
}

/// Each method fills in the rest of the case in every way that uses up exactly the size that is `left`.
struct Walk<'a> {
    subject: &'a Subject,
    upto: i128,
    case: Case,
    size: u64,
    steps: u64,
    visit: &'a mut dyn FnMut(&Case, u64) -> Flow,
}

impl Walk<'_> {
    fn field(&mut self, field: usize, left: u64) -> Flow {
        let layout = &self.subject.problem.layout;
        let Some(description) = layout.fields.get(field) else {
            return if left == 0 { (self.visit)(&self.case, self.size) } else { Flow::Continue(()) };
        };
        if self.subject.pinned[field].is_some() {
            return self.field(field + 1, left);
        }
        let rows = description.shape.length().map_or(1, |length| length.value_in(&self.case, 0));
        let length = rows.saturating_mul(description.shape.width_in(&self.case));
        if !(0..=MAX_LENGTH).contains(&length) {
            return Flow::Continue(());
        }
        let value = &mut self.case.values[field];
        match (description.shape == Shape::Single, description.kind.is_word()) {
            (true, _) => {}
            (false, true) => *value.words_mut() = vec![String::new(); length as usize],
            (false, false) => {
                let list = value.numbers_mut();
                list.bits = vec![0; length as usize];
                list.is_signed = layout.is_signed;
            }
        }
        self.element(field, 0, left)
    }

    fn element(&mut self, field: usize, element: usize, left: u64) -> Flow {
        self.steps += 1;
        if self.steps > MAX_STEPS {
            return Flow::Break(());
        }
        let problem = &self.subject.problem;
        if element == self.case.values[field].len() {
            return self.field(field + 1, left);
        }
        let choices = &problem.bounds.fields[field].choices;
        if !choices.is_empty() {
            for (word, cost) in choices.iter().zip(0..=left) {
                self.set_word(field, element, word.clone());
                self.element(field, element + 1, left - cost)?;
            }
            return Flow::Continue(());
        }
        for (number, cost) in self.range(field, element).zip(0..=left) {
            if problem.layout.fields[field].kind.is_word() {
                self.letters(field, element, &mut Vec::new(), number, left - cost)?;
                continue;
            }
            match &mut self.case.values[field] {
                list @ Value::Numbers(_) => list.numbers_mut().bits[element] = number as u64,
                single => *single = Value::Number(number),
            }
            self.element(field, element + 1, left - cost)?;
        }
        Flow::Continue(())
    }

    /// The numbers that an element may be, or the lengths of a word. They start at 0 where they could be negative.
    fn range(&self, field: usize, element: usize) -> RangeInclusive<i128> {
        let problem = &self.subject.problem;
        let (low, high) = problem.bounds.fields[field].range(&problem.layout, &self.case, element);
        let first = low.max(high.min(0));
        let counts_queries = problem.layout.repeat().is_some_and(|repeat| repeat.counts().contains(&field));
        if counts_queries { first..=first } else { first..=high.min(self.upto.max(first)) }
    }

    fn letters(&mut self, field: usize, element: usize, word: &mut Vec<u8>, length: i128, left: u64) -> Flow {
        if length > MAX_LENGTH {
            return Flow::Continue(());
        }
        if word.len() as i128 >= length {
            self.set_word(field, element, String::from_utf8_lossy(word).into());
            return self.element(field, element + 1, left);
        }
        let letters = self.subject.problem.bounds.fields[field].letters.as_deref().unwrap_or(USUAL_LETTERS);
        for (&letter, cost) in letters.iter().zip(0..=left) {
            word.push(letter);
            self.letters(field, element, word, length, left - cost)?;
            word.pop();
        }
        Flow::Continue(())
    }

    fn set_word(&mut self, field: usize, element: usize, word: String) {
        match &mut self.case.values[field] {
            list @ Value::Words(_) => list.words_mut()[element] = word,
            single => *single = Value::Word(word),
        }
    }
}
