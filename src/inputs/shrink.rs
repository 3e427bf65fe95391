//! Makes a failing input small, and keeps it valid.

use super::change::huge_mut;
use super::gate::Gate;
use super::resize::{Axis, change_letters, set_number, word_mut};
use super::settle::{settle, solve_for_count};
use crate::oracle::Budget;
use crate::problem::Problem;
use crate::problem::bounds::USUAL_LETTERS;
use crate::problem::case::{Case, Value};
use crate::problem::layout::{Kind, Repeat, Shape};
use crate::problem::schema::Scope;
use std::ops::Range;

/// How many stretches of each length are tried: in the first pass, which only cuts, and in the later ones.
const HALVES: usize = 2;
const STRETCHES: usize = 16;
/// Only so many cases, queries, elements and letters are taken one by one.
const ONE_BY_ONE: usize = 40;

/// Whether the program still fails on an input.
pub type Fails<'a> = &'a mut dyn FnMut(&[Vec<Case>]) -> bool;

struct Shrinker<'a, 'test> {
    gate: Gate<'a>,
    input: Vec<Vec<Case>>,
    fails: Fails<'test>,
    /// The first pass is kept cheap, so that a slow program gets far in its time.
    is_first_pass: bool,
}

#[derive(Clone, Copy)]
struct Place {
    case: usize,
    query: usize,
}

/// The last input for which `fails` was true is the smallest. Every step makes its weight less, so this ends, at
/// the latest with the budget.
pub fn shrink(problem: &Problem, input: Vec<Vec<Case>>, budget: Budget, fails: Fails) {
    let mut shrinker = Shrinker { gate: Gate::new(problem, true), input, fails, is_first_pass: true };
    shrinker.gate.budget = budget;
    shrinker.pass();
    shrinker.is_first_pass = false;
    while shrinker.pass() {}
}

impl Shrinker<'_, '_> {
    fn has_time(&self) -> bool {
        !self.gate.budget.is_spent()
    }

    fn query(&self, place: Place) -> &Case {
        &self.input[place.case][place.query]
    }

    /// Whether anything got smaller.
    fn pass(&mut self) -> bool {
        let mut is_smaller = self.drop_cases();
        for case in 0..self.input.len().min(ONE_BY_ONE) {
            is_smaller |= self.drop_queries(case);
            for query in 0..self.input[case].len().min(ONE_BY_ONE) {
                let place = Place { case, query };
                let layout = self.gate.schema.layout;
                let fields = if query == 0 { 0..layout.fields.len() } else { layout.query() };
                for axis in Axis::all(&self.gate.schema, self.query(place), fields.clone()) {
                    is_smaller |= self.shorten(place, axis);
                }
                if !self.is_first_pass {
                    for field in self.gate.schema.written(fields) {
                        is_smaller |= self.lower(place, field);
                    }
                }
            }
        }
        is_smaller
    }

    /// Offers `remove` ever shorter stretches of a list, starting with its halves. The later ones come first, so that
    /// a tree keeps its root. Their lengths are multiples of `step`.
    fn cut(
        &mut self,
        step: usize,
        length: impl Fn(&Self) -> usize,
        mut remove: impl FnMut(&mut Self, Range<usize>) -> bool,
    ) -> bool {
        let stretches = if self.is_first_pass { HALVES } else { STRETCHES };
        let mut stretch = length(self).div_ceil(2);
        let mut is_smaller = false;
        while stretch > 0 && self.has_time() {
            let before = length(self);
            let mut starts = (0..before).step_by(stretch.max(before.div_ceil(stretches))).rev();
            let stretch_at = |start: usize| {
                let length = stretch.min(before - start).next_multiple_of(step);
                let start = start.min(before.checked_sub(length)?);
                Some(start..start + length)
            };
            if starts.any(|start| self.has_time() && stretch_at(start).is_some_and(|cut| remove(self, cut))) {
                is_smaller = true;
                stretch = stretch.min(length(self).div_ceil(2));
            } else {
                stretch /= 2;
            }
        }
        is_smaller
    }

    fn drop_cases(&mut self) -> bool {
        let fewest = self.gate.schema.cases().0.max(1) as usize;
        self.cut(
            1,
            |shrinker| shrinker.input.len(),
            |shrinker, cut| {
                let rest = [&shrinker.input[..cut.start], &shrinker.input[cut.end..]].concat();
                rest.len() >= fewest && shrinker.adopt(rest)
            },
        )
    }

    fn drop_queries(&mut self, case: usize) -> bool {
        let layout = self.gate.schema.layout;
        let fewest =
            if layout.repeat() == Some(&Repeat::Zeros) { self.gate.schema.bounds.queries.fewest.max(1) } else { 1 };
        let counts = layout.repeat().map_or(Vec::new(), Repeat::counts);
        let step = counts.into_iter().map(|count| self.gate.schema.bounds.fields[count].parity.step()).max();
        self.cut(
            step.unwrap_or(1) as usize,
            |shrinker| shrinker.input[case].len(),
            |shrinker, cut| {
                let mut rest = [&shrinker.input[case][..cut.start], &shrinker.input[case][cut.end..]].concat();
                let left = rest.len() as u64;
                if let (Some(Repeat::Times(times)), Some(first)) = (layout.repeat(), rest.first_mut()) {
                    solve_for_count(first, times, left.into(), 0);
                }
                left >= fewest && shrinker.offer_case(case, rest, 0)
            },
        )
    }

    /// Cuts out stretches. Where that alone does not fail, their xor stays behind, as merged Nim piles keep their value.
    fn shorten(&mut self, place: Place, axis: Axis) -> bool {
        self.cut(
            axis.step(&self.gate.schema),
            |shrinker| axis.length(shrinker.query(place)),
            |shrinker, cut| {
                let before = shrinker.query(place).clone();
                let length = axis.length(&before) - cut.len();
                let Some(shorter) = axis.resized(&shrinker.gate.schema, &before, cut.start, length) else {
                    return false;
                };
                let merged = shrinker.with_xor_of(&before, &shorter, cut.start).filter(|_| !shrinker.is_first_pass);
                shrinker.offer(place, shorter) || merged.is_some_and(|merged| shrinker.offer(place, merged))
            },
        )
    }

    /// `shorter`, where the element at the cut makes up for the xor that a plain list has lost.
    fn with_xor_of(&self, before: &Case, shorter: &Case, at: usize) -> Option<Case> {
        let schema = &self.gate.schema;
        let field = schema.all_fields().rev().find(|&field| {
            let is_plain = matches!(schema.layout.fields[field].shape, Shape::List(_))
                && schema.graph_of(field).is_none()
                && !schema.roles[field].is_count;
            let is_numbers = matches!(&before.values[field], Value::Numbers(list) if list.texts.is_empty());
            is_plain && is_numbers && shorter.values[field].len() < before.values[field].len()
        })?;
        let xor = |case: &Case| (0..case.values[field].len()).fold(0, |xor, element| xor ^ case.number(field, element));
        let element = at.min(shorter.values[field].len().checked_sub(1)?);
        let mut merged = shorter.clone();
        set_number(&mut merged, field, element, shorter.number(field, element) ^ xor(before) ^ xor(shorter));
        Some(merged)
    }

    /// Makes a field's numbers smaller, or its letters earlier.
    fn lower(&mut self, place: Place, field: usize) -> bool {
        let schema = &self.gate.schema;
        let is_graph = schema.graph_of(field).is_some();
        let kind = schema.layout.fields[field].kind;
        if schema.roles[field].is_count || is_graph || matches!(kind, Kind::CheckedWord(_)) {
            return false;
        }
        let mut is_smaller = !kind.is_word() && self.lower_all(place, field);
        for element in 0..self.query(place).values[field].len().min(ONE_BY_ONE) {
            // A step to a loss may have made the list shorter.
            if element < self.query(place).values[field].len() && self.has_time() {
                is_smaller |= if kind.is_word() {
                    self.lower_letters(place, field, element)
                } else {
                    self.lower_one(place, field, element)
                };
            }
        }
        is_smaller
    }

    /// Lowers all the numbers of a list together: to their least, or by clearing one bit in each.
    fn lower_all(&mut self, place: Place, field: usize) -> bool {
        let Value::Numbers(list) = &self.query(place).values[field] else { return false };
        if !list.texts.is_empty() {
            return false;
        }
        let used_bits = (0..list.len()).fold(0, |bits, element| bits | list.get(element).abs());
        let each_bit = (0..u64::BITS).rev().map(|bit| 1 << bit).filter(|bit| used_bits & bit != 0);
        let mut is_smaller = false;
        for cleared in [used_bits].into_iter().chain(each_bit) {
            let mut lower = self.query(place).clone();
            for element in 0..lower.values[field].len() {
                let number = lower.number(field, element);
                set_number(&mut lower, field, element, number.signum() * (number.abs() & !cleared));
            }
            is_smaller |= self.has_time() && self.offer_settled(place, lower, field);
        }
        is_smaller
    }

    /// Moves one number towards 0, by ever smaller steps.
    fn lower_one(&mut self, place: Place, field: usize, element: usize) -> bool {
        let mut before = self.query(place).clone();
        if let Some(digits) = huge_mut(&mut before.values[field], element).cloned() {
            return [1, digits.len() / 2, digits.len() - 1].into_iter().any(|length| {
                let mut lower = before.clone();
                match digits[..length].parse::<u64>() {
                    Ok(number) => set_number(&mut lower, field, element, number.into()),
                    Err(_) => {
                        huge_mut(&mut lower.values[field], element).into_iter().for_each(|own| own.truncate(length))
                    }
                }
                self.offer(place, lower)
            });
        }
        let now = before.number(field, element);
        let range = self.gate.schema.range_of_element(&before, field, element);
        let parity = self.gate.schema.bounds.fields[field].parity;
        let size = now.abs();
        let mut sizes = vec![
            0,
            1,
            2,
            size / 1000,
            size / 2,
            size - size / 4,
            size - size / 16,
            size - size / 256,
            size - 2,
            size - 1,
        ];
        sizes.retain(|smaller| (0..size).contains(smaller));
        sizes.sort_unstable();
        let mut numbers: Vec<i128> =
            sizes.iter().map(|smaller| parity.nearest(range, now.signum() * smaller)).collect();
        numbers.dedup();
        numbers.into_iter().any(|number| {
            let mut lower = before.clone();
            set_number(&mut lower, field, element, number);
            self.offer_settled(place, lower, field + 1)
        })
    }

    /// Puts the first or second letter of the alphabet in place of each letter.
    fn lower_letters(&mut self, place: Place, field: usize, element: usize) -> bool {
        let alphabet = self.gate.schema.bounds.fields[field].letters.as_deref().unwrap_or(USUAL_LETTERS);
        let length = self.query(place).values[field].words()[element].len();
        let mut is_smaller = false;
        for letters in std::iter::once(0..length).chain((0..length.min(ONE_BY_ONE)).map(|letter| letter..letter + 1)) {
            is_smaller |= alphabet.iter().take(2).any(|&early| {
                let mut lower = self.query(place).clone();
                if let Some(word) = word_mut(&mut lower.values[field], element) {
                    change_letters(word, |own| own.get_mut(letters.clone()).unwrap_or_default().fill(early));
                }
                self.offer(place, lower)
            });
        }
        is_smaller
    }

    fn offer_settled(&mut self, place: Place, mut changed: Case, first: usize) -> bool {
        settle(&self.gate.schema, &mut changed, first..self.gate.schema.layout.fields.len(), 0);
        self.offer(place, changed)
    }

    /// Tries a changed query, and then also what a winning move leaves of it, as many failures need a loss.
    fn offer(&mut self, place: Place, changed: Case) -> bool {
        let limit = self.query(place).weight();
        if changed.weight() >= limit || !self.has_time() {
            return false;
        }
        let scope = Scope { fields: self.gate.schema.all_fields(), queries: self.input[place.case].len() as u64 };
        let Ok(mut judged) = self.gate.judge(changed, &scope) else { return false };
        if self.offer_query(place, judged.case.clone()) {
            return true;
        }
        let may_play = judged.wins == Some(true) && !self.is_first_pass;
        let losing = if may_play { self.gate.play_to_a_loss(&mut judged.case, &scope, 0) } else { None };
        losing.is_some_and(|losing| losing.case.weight() < limit && self.offer_query(place, losing.case))
    }

    fn offer_query(&mut self, place: Place, query: Case) -> bool {
        let mut queries = self.input[place.case].clone();
        queries[place.query] = query;
        self.offer_case(place.case, queries, place.query)
    }

    /// All the queries get the head of the one at `leader`, and must be valid with it.
    fn offer_case(&mut self, case: usize, queries: Vec<Case>, leader: usize) -> bool {
        let judge = |gate: &mut Gate, query: Case, scope: &Scope| {
            gate.judge(query, scope).ok().filter(|_| !gate.budget.is_spent()).map(|judged| judged.case)
        };
        let Some(admitted) = self.gate.with_one_head(queries, leader, judge) else { return false };
        let mut input = self.input.clone();
        input[case] = admitted;
        self.gate.schema.keeps_to_sums(&input) && self.adopt(input)
    }

    fn adopt(&mut self, input: Vec<Vec<Case>>) -> bool {
        let fails = self.has_time() && (self.fails)(&input);
        if fails {
            self.input = input;
        }
        fails
    }
}
