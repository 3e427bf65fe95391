//! The forms that one field of a case can be given. Its length stays, and it may leave the bounds.

use crate::inputs::draw::{TreeShape, distinct_numbers, draw_edges, draw_parents};
use crate::inputs::resize::{change_letters, set_number, word_mut};
use crate::inputs::settle::{settle, settle_numbers};
use crate::math::{Dice, Interval, Spread, is_prime};
use crate::problem::bounds::{Bound, Parity, USUAL_LETTERS};
use crate::problem::case::Case;
use crate::problem::layout::{Kind, Shape};
use crate::problem::schema::Schema;
use std::ops::Range;

/// A small number is up to about this, and a small letter is one of the first so many.
const SMALL: u64 = 9;
const SMALL_LETTERS: i128 = 2;
const LONGEST_PERIOD: u64 = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    Random,
    Least,
    Most,
    Small,
    Large,
    Distinct,
    /// The largest within the bounds.
    Prime,
    PowerOfTwo,
    Constant,
    Ascending,
    Descending,
    Periodic,
    Even,
    Odd,
    Path,
    Star,
}

/// What a field holds.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Content {
    Number,
    Numbers,
    Letters,
    Tree,
}

/// The part of each list that a form is for, in thousandths of its length. It has at least one element.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Stretch(usize, usize);

impl Stretch {
    const PARTS: usize = 1000;
    pub const WHOLE: Stretch = Stretch(0, Stretch::PARTS);

    /// The first or the last element, or all before or after some place.
    pub fn any(dice: &mut Dice) -> Stretch {
        let (place, end) = (dice.between(1, Stretch::PARTS as u64 - 1) as usize, Stretch::PARTS);
        dice.pick(&[Stretch(0, 0), Stretch(end, end), Stretch(0, place), Stretch(place, end)])
    }

    fn of(self, all: Range<usize>) -> Range<usize> {
        let place = |parts: usize| all.start + all.len() * parts / Stretch::PARTS;
        let start = place(self.0).min(all.end.saturating_sub(1).max(all.start));
        start..place(self.1).max(start + 1).min(all.end)
    }
}

impl Form {
    /// Those that most often make a program slow come first.
    pub const ALL: [(Form, &str); 16] = [
        (Form::Path, "a path"),
        (Form::Star, "a star"),
        (Form::Most, "at its most"),
        (Form::Least, "at its least"),
        (Form::Ascending, "ascending"),
        (Form::Descending, "descending"),
        (Form::Periodic, "periodic"),
        (Form::Small, "small"),
        (Form::Large, "large"),
        (Form::Constant, "constant"),
        (Form::Distinct, "distinct"),
        (Form::Even, "even"),
        (Form::Odd, "odd"),
        (Form::Prime, "the largest prime"),
        (Form::PowerOfTwo, "the largest power of 2"),
        (Form::Random, "random"),
    ];

    pub fn name(self) -> &'static str {
        Form::ALL.iter().find(|named| named.0 == self).expect("each has a name").1
    }

    /// Whether what an earlier form gave a field can still be seen after this one.
    pub fn keeps(self, earlier: Form) -> bool {
        use Form::*;
        match self {
            Ascending | Descending => matches!(earlier, Small | Large | Distinct | Even | Odd),
            Constant | Periodic => matches!(earlier, Small | Large | Even | Odd),
            Even | Odd => matches!(earlier, Small | Large | Constant | Periodic | Ascending | Descending),
            _ => false,
        }
    }

    pub fn suits(self, schema: &Schema, field: usize) -> bool {
        use Form::*;
        let bound = &schema.bounds.fields[field];
        match (content_of(schema, field), self) {
            (None, _) => false,
            (Some(content), Path | Star) => content == Content::Tree,
            (Some(Content::Tree), form) => form == Random,
            (Some(Content::Number), Distinct | Constant | Ascending | Descending | Periodic) => false,
            (Some(Content::Letters), Large | Distinct | Prime | PowerOfTwo | Even | Odd) => false,
            (Some(Content::Numbers), Descending | Periodic) if bound.is_sorted => false,
            (Some(Content::Numbers), form) if bound.is_distinct => {
                matches!(form, Random | Small | Large | Ascending | Descending)
            }
            _ => true,
        }
    }

    /// The form must suit the field. Later fields are brought back within their bounds.
    pub fn give(self, schema: &Schema, dice: &mut Dice, case: &mut Case, field: usize, stretch: Stretch) {
        match content_of(schema, field) {
            Some(Content::Tree) => self.give_to_tree(schema, dice, case, field),
            Some(Content::Letters) => self.give_to_words(schema, dice, case, field, stretch),
            _ => self.give_to_numbers(schema, dice, case, field, stretch),
        }
        if schema.roles[field].limits_others {
            settle(schema, case, field + 1..schema.layout.fields.len(), 0);
        }
    }

    fn give_to_tree(self, schema: &Schema, dice: &mut Dice, case: &mut Case, field: usize) {
        let shape = match self {
            Form::Path => TreeShape::Path,
            Form::Star => TreeShape::Star,
            _ => TreeShape::any(dice, false),
        };
        if let Some(graph) = schema.graph_of(field) {
            draw_edges(schema, dice, case, graph, graph.edges(case).len(), shape);
        } else if let Some(first_vertex) = schema.bounds.fields[field].parents_from {
            let parents = case.values[field].numbers_mut();
            parents.bits = draw_parents(dice, shape, first_vertex, parents.len());
        }
    }

    /// A letter counts as its place in the alphabet.
    fn give_to_words(self, schema: &Schema, dice: &mut Dice, case: &mut Case, field: usize, stretch: Stretch) {
        let alphabet = schema.bounds.fields[field].letters.as_deref().unwrap_or(USUAL_LETTERS);
        let all = Interval { low: 0, high: alphabet.len() as i128 - 1 };
        let range = if self == Form::Small { Interval { high: all.nearest(SMALL_LETTERS - 1), ..all } } else { all };
        for element in 0..case.values[field].len() {
            let Some(word) = word_mut(&mut case.values[field], element) else { continue };
            change_letters(word, |letters| {
                let part = stretch.of(0..letters.len());
                let letters = &mut letters[part];
                if !self.arrange(dice, letters) {
                    letters.fill_with(|| alphabet[self.number(dice, 0, range) as usize]);
                }
            });
        }
    }

    fn give_to_numbers(self, schema: &Schema, dice: &mut Dice, case: &mut Case, field: usize, stretch: Stretch) {
        let bound = &schema.bounds.fields[field];
        for list in Vec::from_iter(schema.lists(case, field)).into_iter().filter(|list| !list.elements.is_empty()) {
            let elements = stretch.of(list.elements.clone());
            let mut numbers: Vec<i128> = elements.clone().map(|element| case.number(field, element)).collect();
            if !self.arrange(dice, &mut numbers) {
                let range_of = |element: usize| schema.range(case, field, list.record_of(elements.start + element));
                numbers = self.new_numbers(dice, &numbers, bound, range_of);
            }
            elements.zip(numbers).for_each(|(element, number)| set_number(case, field, element, number));
        }
        if schema.roles[field].has_varying_bound {
            settle_numbers(schema, case, field);
        }
    }

    /// False if this form is not made of the items that are there.
    fn arrange<T: Copy + Ord>(self, dice: &mut Dice, items: &mut [T]) -> bool {
        let period = match self {
            Form::Constant => 1,
            Form::Periodic => dice.between(2, LONGEST_PERIOD) as usize,
            Form::Ascending | Form::Descending => {
                items.sort_unstable();
                if self == Form::Descending {
                    items.reverse();
                }
                return true;
            }
            _ => return false,
        };
        (period..items.len()).for_each(|index| items[index] = items[index - period]);
        true
    }

    /// In place of the old ones, of which there is at least one. There are fewer if distinct ones run out.
    fn new_numbers(
        self,
        dice: &mut Dice,
        old: &[i128],
        bound: &Bound,
        range_of: impl Fn(usize) -> Interval,
    ) -> Vec<i128> {
        let parity = bound.parity;
        if self == Form::Distinct || bound.is_distinct {
            let places = self.distinct(dice, parity.places_in(range_of(0)), old.len());
            return places.into_iter().map(|place| parity.number_at(place)).collect();
        }
        if self == Form::Prime {
            return vec![self.number(dice, old[0], range_of(0)); old.len()];
        }
        let new_number = |(element, &old): (usize, &i128)| {
            let range = range_of(element);
            parity.nearest(range, self.number(dice, old, range))
        };
        old.iter().enumerate().map(new_number).collect()
    }

    /// So many different numbers, or all of the range.
    fn distinct(self, dice: &mut Dice, range: Interval, count: usize) -> Vec<i128> {
        let part = match self {
            Form::Small => Interval { high: range.nearest(range.low + count as i128 - 1), ..range },
            Form::Large => Interval { low: range.nearest(range.high + 1 - count as i128), ..range },
            _ => range,
        };
        distinct_numbers(dice, part, Spread::Even, count)
    }

    /// What becomes of one number.
    fn number(self, dice: &mut Dice, old: i128, range: Interval) -> i128 {
        let highest = range.high.max(1) as u64;
        match self {
            Form::Least => range.low,
            Form::Most => range.high,
            Form::Small => range.up_to(SMALL).any(dice),
            Form::Large => range.draw(dice, Spread::Top),
            Form::Even => Parity::Even.nearest(range, old),
            Form::Odd => Parity::Odd.nearest(range, old),
            Form::Prime => (2..=highest).rev().find(|&number| is_prime(number)).map_or(range.high, i128::from),
            Form::PowerOfTwo => 1 << highest.ilog2(),
            _ => range.any(dice),
        }
    }
}

/// `None` for a count, a word that is one of a few, a pile past 64 bits, and the second end of an edge.
fn content_of(schema: &Schema, field: usize) -> Option<Content> {
    let bound = &schema.bounds.fields[field];
    let declared = &schema.layout.fields[field];
    let is_written = schema.written(schema.all_fields()).contains(&field);
    match (schema.graph_of(field), declared.kind) {
        (Some(graph), _) => (field == graph.from).then_some(Content::Tree),
        _ if !is_written || schema.roles[field].is_count || bound.digits.is_some() || !bound.choices.is_empty() => None,
        (_, Kind::CheckedWord(_)) => None,
        (_, Kind::Word) => Some(Content::Letters),
        _ if bound.parents_from.is_some() => Some(Content::Tree),
        _ if declared.shape == Shape::Single => Some(Content::Number),
        _ => Some(Content::Numbers),
    }
}
