//! Lists every case within the bounds, the smallest first. It asks no game.
//!
//! A case's *size* is how far its numbers and lengths are from their smallest, plus how far its letters are from the
//! first allowed one. Numbers go 0, 1, -1, 2, -2 and so on.

use super::resize::{set_number, word_mut};
use crate::math::Interval;
use crate::oracle::Budget;
use crate::problem::Problem;
use crate::problem::bounds::USUAL_LETTERS;
use crate::problem::case::{Case, Value};
use crate::problem::layout::{Kind, Shape};
use crate::problem::schema::{Schema, Strictness, validate};
use std::collections::VecDeque;
use std::ops::ControlFlow;

/// The most numbers or words in a list, and letters in a word.
const MAX_LENGTH: i128 = 64;
/// The listing ends at a size that has more cases than this.
const MOST_OF_ONE_SIZE: usize = 200_000;
const STEPS_BETWEEN_CLOCK_READINGS: u64 = 1024;

type Flow = ControlFlow<()>;

/// Takes a field, an element, and the numbers or lengths that the bounds allow there. It gives those that are wanted.
type Narrowing<'a> = Box<dyn Fn(usize, usize, Interval) -> Interval + 'a>;

/// An iterator. The field that counts a case's queries stays at its least.
pub struct Smallest<'a> {
    schema: Schema<'a>,
    is_pinned: Vec<bool>,
    narrow: Narrowing<'a>,
    /// A step is to set a number or a word, in a case that may not be valid.
    pub budget: Budget,
    case: Case,
    /// The cases of the latest size that are still to come, and how many sizes have been listed.
    waiting: VecDeque<Case>,
    sizes: u64,
    has_larger: bool,
    /// Whether some case cannot be listed, or the budget has ended the listing.
    has_gaps: bool,
    pub is_cut_short: bool,
}

impl<'a> Smallest<'a> {
    pub fn new(problem: &'a Problem, budget: Budget) -> Smallest<'a> {
        let fields = &problem.layout.fields;
        let has_gaps = fields.iter().zip(&problem.bounds.fields).any(|(field, bound)| {
            matches!(field.kind, Kind::CheckedWord(_))
                || matches!(field.shape, Shape::Successors(_))
                || bound.digits.is_some()
        });
        Smallest {
            schema: Schema::new(problem),
            is_pinned: vec![false; fields.len()],
            narrow: Box::new(|_, _, range| range),
            budget,
            case: Case::blank(fields.len()),
            waiting: VecDeque::new(),
            sizes: 0,
            has_larger: !has_gaps,
            has_gaps,
            is_cut_short: false,
        }
    }

    /// Keeps to the cases that have these values for some fields, and the numbers that `narrow` leaves for the others.
    pub fn only(mut self, pinned: &[Option<Value>], narrow: impl Fn(usize, usize, Interval) -> Interval + 'a) -> Self {
        self.is_pinned = pinned.iter().map(Option::is_some).collect();
        self.case.values = pinned.iter().map(|value| value.clone().unwrap_or(Value::Number(0))).collect();
        self.narrow = Box::new(narrow);
        self
    }

    /// That of the latest case.
    pub fn size(&self) -> u64 {
        self.sizes - 1
    }

    /// Whether every case has been listed.
    pub fn is_complete(&self) -> bool {
        self.waiting.is_empty() && !self.has_larger && !self.has_gaps && !self.is_cut_short
    }

    /// This and the next methods fill in the rest of the case in every way that uses up exactly the size that is `left`.
    fn field(&mut self, field: usize, left: u64) -> Flow {
        let layout = self.schema.layout;
        let Some(description) = layout.fields.get(field) else {
            return if left == 0 { self.keep_if_valid() } else { Flow::Continue(()) };
        };
        if self.is_pinned[field] {
            return self.field(field + 1, left);
        }
        let has_too_many_rows = description.shape.is_rows() && description.shape.length_in(&self.case) > MAX_LENGTH;
        let length = if has_too_many_rows { i128::MAX } else { description.shape.size_in(&self.case) };
        self.has_gaps |= length > MAX_LENGTH;
        if !(0..=MAX_LENGTH).contains(&length) {
            return Flow::Continue(());
        }
        let value = &mut self.case.values[field];
        match (description.shape == Shape::Single, description.kind.is_word()) {
            (true, true) => *value = Value::Word(String::new()),
            (true, false) => {}
            (false, true) => *value.words_mut() = vec![String::new(); length as usize],
            (false, false) => {
                let list = value.numbers_mut();
                list.bits = vec![0; length as usize];
                list.is_signed = layout.is_signed;
            }
        }
        self.element(field, 0, left)
    }

    fn keep_if_valid(&mut self) -> Flow {
        let is_valid = |field: usize| validate(&self.schema, &self.case, field..field + 1, Strictness::Stated).is_ok();
        if self.schema.all_fields().all(|field| self.is_pinned[field] || is_valid(field)) {
            self.waiting.push_back(self.case.clone());
        }
        if self.waiting.len() < MOST_OF_ONE_SIZE { Flow::Continue(()) } else { Flow::Break(()) }
    }

    fn element(&mut self, field: usize, element: usize, left: u64) -> Flow {
        self.budget.spend(1);
        if self.budget.steps % STEPS_BETWEEN_CLOCK_READINGS == 0 && self.budget.is_spent() {
            return Flow::Break(());
        }
        let length = self.case.values[field].len();
        if element == length {
            return self.field(field + 1, left);
        }
        let choices = &self.schema.bounds.fields[field].choices;
        if !choices.is_empty() {
            for cost in self.costs(choices.len() as i128, left) {
                self.set_word(field, element, &choices[cost as usize]);
                self.element(field, element + 1, left - cost)?;
            }
            return Flow::Continue(());
        }
        let parity = self.schema.bounds.fields[field].parity;
        let places = parity.places_in(self.range(field, element));
        let is_word = self.schema.layout.fields[field].kind.is_word();
        let is_last = !is_word && element + 1 == length && !self.is_pinned[field + 1..].contains(&false);
        for cost in self.costs(places.len(), left).skip(if is_last { left as usize } else { 0 }) {
            let number = parity.number_at(places.nth_from_zero(cost));
            if is_word {
                self.letters(field, element, &mut String::new(), number, left - cost)?;
            } else {
                set_number(&mut self.case, field, element, number);
                self.element(field, element + 1, left - cost)?;
            }
        }
        Flow::Continue(())
    }

    /// The n-th of some choices costs n. Those that cost more than is left belong to a larger size.
    fn costs(&mut self, choices: i128, left: u64) -> std::ops::Range<u64> {
        self.has_larger |= choices > i128::from(left) + 1;
        0..choices.min(i128::from(left) + 1) as u64
    }

    /// The numbers that an element may be, or the lengths of a word.
    fn range(&self, field: usize, element: usize) -> Interval {
        let range = self.schema.range_of_element(&self.case, field, element);
        if self.schema.layout.repeat().is_some_and(|repeat| repeat.counts().contains(&field)) {
            let fewest =
                self.schema.bounds.fields[field].parity.nearest(Interval { low: range.nearest(1), ..range }, 1);
            return Interval { low: fewest, high: fewest };
        }
        (self.narrow)(field, element, range)
    }

    fn letters(&mut self, field: usize, element: usize, word: &mut String, length: i128, left: u64) -> Flow {
        self.has_gaps |= length > MAX_LENGTH;
        if length > MAX_LENGTH {
            return Flow::Continue(());
        }
        if word.len() as i128 >= length {
            self.set_word(field, element, word);
            return self.element(field, element + 1, left);
        }
        let letters = self.schema.bounds.fields[field].letters.as_deref().unwrap_or(USUAL_LETTERS);
        for cost in self.costs(letters.len() as i128, left) {
            word.push(letters[cost as usize].into());
            self.letters(field, element, word, length, left - cost)?;
            word.pop();
        }
        Flow::Continue(())
    }

    fn set_word(&mut self, field: usize, element: usize, word: &str) {
        if let Some(own) = word_mut(&mut self.case.values[field], element) {
            word.clone_into(own);
        }
    }
}

impl Iterator for Smallest<'_> {
    type Item = Case;

    fn next(&mut self) -> Option<Case> {
        while self.waiting.is_empty() && self.has_larger && !self.is_cut_short {
            self.has_larger = false;
            self.is_cut_short = self.field(0, self.sizes).is_break();
            self.sizes += 1;
        }
        self.waiting.pop_front()
    }
}
