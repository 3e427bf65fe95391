//! Where random cases rarely pass a rule file's `valid()`: walks from a valid case towards a drawn one.
//!
//! Every step is a valid case. First the lengths are brought near the drawn ones, by repeating or cutting stretches,
//! and then the drawn numbers and letters are taken over, as many at a time as `valid()` lets through.

use super::change::{Change, any_index, changed};
use super::resize::{Axis, change_letters, set_number, word_mut};
use super::settle::settle;
use super::steer::Steerer;
use crate::problem::case::{Case, Value};

/// For each length: the most steps, and the most that may fail in a row.
const RESIZINGS: usize = 100;
const FAILURES: usize = 16;
/// A long case grows through these lengths. Each time it takes over drawn values, which is cheap while it is short.
const STAGES: [usize; 3] = [100, 1500, usize::MAX];
/// The steps that do so: these, and one more for each element, as far as all steps look at about so many elements.
const BLENDINGS: u64 = 16;
const BLENDED_ELEMENTS: u64 = 100_000;

impl Steerer<'_, '_> {
    /// A valid case that is like `drawn`. `None` if `start`, cut to the drawn lengths, is not valid either.
    pub fn walk_towards(&mut self, start: &Case, drawn: &Case) -> Option<Case> {
        let mut axes = Axis::all(&self.gate.schema, drawn, self.scope.fields.clone());
        self.dice.shuffle(&mut axes);
        let mut case = self.first_step(start, drawn, &axes)?;
        for stage in STAGES {
            // One length may have to grow before another can, so each gets two turns.
            for &axis in axes.iter().chain(&axes) {
                let longest = axis.length(drawn);
                let beyond_stage = longest.saturating_sub(stage.max(axis.length(&case)));
                let wanted = longest - beyond_stage.next_multiple_of(axis.step(&self.gate.schema)).min(longest);
                self.approach_length(&mut case, drawn, axis, wanted);
            }
            self.blend(&mut case, drawn);
            let has_more_to_grow =
                axes.iter().any(|axis| (stage / 2..axis.length(drawn)).contains(&axis.length(&case)));
            if !has_more_to_grow {
                break;
            }
        }
        Some(case)
    }

    /// The start may be longer than its share of a sum, and have another number of queries.
    fn first_step(&mut self, start: &Case, drawn: &Case, axes: &[Axis]) -> Option<Case> {
        let mut case = start.clone();
        for count in self.gate.schema.layout.repeat().map_or(Vec::new(), |repeat| repeat.counts()) {
            case.values[count] = drawn.values[count].clone();
        }
        settle(&self.gate.schema, &mut case, self.scope.fields.clone(), 0);
        if let Ok(valid) = self.gate.admit(case.clone(), self.scope) {
            return Some(valid);
        }
        for axis in axes {
            let length = axis.length(drawn).min(axis.length(&case));
            if length < axis.length(&case) {
                case = axis.resized(&self.gate.schema, &case, length, length)?;
            }
        }
        self.gate.admit(case, self.scope).ok()
    }

    /// The step doubles after a success, and shrinks after a failure. A new stretch is a copy, or at times drawn values.
    fn approach_length(&mut self, case: &mut Case, drawn: &Case, axis: Axis, wanted: usize) {
        let mut step = axis.length(case).max(1);
        let mut failures = 0;
        for _ in 0..RESIZINGS {
            let length = axis.length(case);
            if length == wanted || failures == FAILURES || self.gate.budget.is_spent() {
                return;
            }
            let distance = step.min(length.abs_diff(wanted)).next_multiple_of(axis.step(&self.gate.schema));
            let next = if wanted > length { length + distance } else { length.saturating_sub(distance) };
            let at = if self.dice.one_in(2) { length } else { any_index(self.dice, length + 1) };
            let mut resized = axis.resized(&self.gate.schema, case, at, next);
            if let Some(longer) = resized.as_mut().filter(|_| next > length && self.dice.one_in(2)) {
                let fields = self.changeable_fields(longer).unwrap_or_default();
                for field in
                    fields.into_iter().filter(|&field| places(longer, field) > places(case, field)).collect::<Vec<_>>()
                {
                    let first = at.min(places(case, field));
                    self.take_over(longer, drawn, field, (first..first + distance).collect());
                }
            }
            if self.take_if_valid(case, resized) {
                step = 2 * distance;
                failures = 0;
            } else {
                step = self.dice.between(distance.div_ceil(2) as u64, distance.max(2) as u64) as usize;
                failures += 1;
            }
        }
    }

    fn blend(&mut self, case: &mut Case, drawn: &Case) {
        let Some(fields) = self.changeable_fields(case) else { return };
        let mut elements = vec![1; case.values.len()];
        let length = case.bulk(self.scope.fields.clone()).max(1);
        for round in 0..BLENDINGS + length.min(BLENDED_ELEMENTS / length) {
            if self.gate.budget.is_spent() {
                return;
            }
            if round % 3 == 2 {
                let step = changed(&self.gate.schema, self.dice, case, &fields, Change::Any);
                self.take_if_valid(case, Some(step).filter(|step| step.bulk(self.scope.fields.clone()) == length));
                continue;
            }
            let field = self.dice.pick(&fields);
            let mut step = case.clone();
            let chosen = (0..elements[field]).map(|_| any_index(self.dice, places(case, field))).collect();
            self.take_over(&mut step, drawn, field, chosen);
            let is_taken = self.take_if_valid(case, Some(step));
            elements[field] =
                if is_taken { (4 * elements[field]).min(length as usize) } else { elements[field].div_ceil(2) };
        }
    }

    /// Puts random values of the drawn field at these [`places`].
    fn take_over(&mut self, case: &mut Case, drawn: &Case, field: usize, mut chosen: Vec<usize>) {
        let sources = places(drawn, field);
        chosen.retain(|&place| sources > 0 && place < places(case, field));
        if let (Value::Word(source), Value::Word(word)) = (&drawn.values[field], &mut case.values[field]) {
            return change_letters(word, |letters| {
                for place in chosen {
                    letters[place] = source.as_bytes()[any_index(self.dice, sources)];
                }
            });
        }
        for place in chosen {
            let source = any_index(self.dice, sources);
            match word_mut(&mut case.values[field], place) {
                Some(word) => word.clone_from(&drawn.values[field].words()[source]),
                None => set_number(case, field, place, drawn.number(field, source)),
            }
        }
    }

    fn take_if_valid(&mut self, case: &mut Case, step: Option<Case>) -> bool {
        let valid = step.and_then(|step| self.gate.admit(step, self.scope).ok());
        valid.map(|valid| *case = valid).is_some()
    }
}

/// The elements of a field, or its letters if it is one word.
fn places(case: &Case, field: usize) -> usize {
    if let Value::Word(word) = &case.values[field] { word.len() } else { case.values[field].len() }
}
