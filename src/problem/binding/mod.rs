//! Which fields of a layout are a built-in game's rule, and which its position.

mod bind;
mod stride;

pub use bind::{check_some_game_has_each, game_named, rule_names};

use super::Position;
use super::case::{Case, Value};
use super::expression::{Expression, Operator};
use super::layout::{Layout, Shape};
use crate::games::{Game, List, Rule};
use std::ops::Range;

#[derive(Clone)]
pub struct Binding {
    pub game: &'static Game,
    /// The rule, as far as it is not read.
    pub fixed_rule: Rule,
    /// For each of the game's settings, the field that it is read from.
    pub settings: [Option<usize>; 2],
    /// The field that holds the rule's set, edges or code.
    pub list: Option<usize>,
    /// The fields of the position, in the game's order (`a` before `b`). They are single numbers, or one list, or two
    /// lists of one length. The position is the first element of each, then the second of each, and so on.
    pub position: Vec<usize>,
}

impl Binding {
    pub fn rule_fields(&self) -> impl Iterator<Item = usize> {
        self.settings.into_iter().flatten().chain(self.list)
    }

    /// Whether some of the rule is among these fields.
    pub fn reads_rule_in(&self, fields: Range<usize>) -> bool {
        self.rule_fields().any(|field| fields.contains(&field))
    }

    pub fn reads_rule(&self) -> bool {
        self.rule_fields().next().is_some()
    }

    /// The count that gives the position's length, or the lengths of its rows; or else how many numbers it has.
    pub fn position_size(&self, layout: &Layout) -> Expression {
        let shape = &layout.fields[self.position[0]].shape;
        if let Shape::Rows(rows, width) = shape {
            let is_ragged = layout.list_in(width).is_some();
            return if is_ragged { width.clone() } else { rows.clone().with(Operator::Multiply, width.clone()) };
        }
        match (shape.length(), &shape.counts()[..]) {
            (_, &[count]) => Expression::Field(count),
            (Some(length), _) => length.clone(),
            (None, _) => Expression::Constant(self.position.len() as i128),
        }
    }

    pub fn rule_of(&self, case: &Case) -> Rule {
        let mut rule = self.fixed_rule.clone();
        self.take_rule(&mut case.clone(), &mut rule);
        rule
    }

    pub fn position_of(&self, case: &Case) -> Position {
        let mut position = Position::default();
        self.take_position(&mut case.clone(), &mut position);
        position
    }

    /// Moves what was read of the rule out of the case, so that a long list is not copied.
    pub fn take_rule(&self, case: &mut Case, rule: &mut Rule) {
        for (number, field) in rule.numbers.iter_mut().zip(self.settings) {
            *number = field.map_or(*number, |field| case.number(field, 0) as u64);
        }
        let Some(field) = self.list else { return };
        let read = |rule: &mut Rule, list: List, text: &str| rule.read(list, text).expect("the reader has checked it");
        if let Value::Word(code) = &case.values[field] {
            return read(rule, List::Code, code);
        }
        let members = case.values[field].numbers_mut();
        std::mem::swap(&mut rule.list, &mut members.bits);
        let mut names = std::mem::take(&mut members.texts);
        for (index, _) in names.iter().rev() {
            rule.list.remove(*index);
        }
        // A name in place of the set's count stands for the whole set.
        if let Some(Value::Word(name)) = field.checked_sub(1).map(|count| &case.values[count])
            && bind::named_set(name.as_bytes()).is_some()
        {
            names.push((0, name.clone()));
        }
        rule.named.clear();
        names.iter().for_each(|(_, name)| read(rule, List::Set, name));
    }

    /// The same for the position.
    pub fn take_position(&self, case: &mut Case, position: &mut Position) {
        position.clear();
        if let [field] = self.position[..]
            && let Value::Numbers(_) = case.values[field]
        {
            let list = case.values[field].numbers_mut();
            std::mem::swap(&mut position.numbers, &mut list.bits);
            std::mem::swap(&mut position.huge, &mut list.texts);
            return;
        }
        for element in 0..case.values[self.position[0]].len() {
            for &field in &self.position {
                if let Value::Word(digits) = &case.values[field] {
                    position.huge.push((position.numbers.len(), digits.clone()));
                    position.numbers.push(u64::MAX);
                } else {
                    position.numbers.push(case.number(field, element) as u64);
                }
            }
        }
    }

    /// The way back from [`Binding::rule_of`], for a rule without named sets. It sets no count.
    pub fn put_rule(&self, rule: &Rule, case: &mut Case) {
        for (&number, field) in rule.numbers.iter().zip(self.settings) {
            if let Some(field) = field {
                case.values[field] = Value::Number(number.into());
            }
        }
        match (self.list, self.game.list) {
            (Some(field), Some(List::Code)) => case.values[field] = Value::Word(rule.code.clone()),
            (Some(field), _) => case.values[field].numbers_mut().bits.clone_from(&rule.list),
            (None, _) => {}
        }
    }

    /// The way back from [`Binding::position_of`]. It sets no count, and is `None` if the fields cannot hold it.
    pub fn put_position(&self, layout: &Layout, position: Position, case: &mut Case) -> Option<()> {
        let columns = self.position.len();
        if layout.fields[self.position[0]].shape == Shape::Single {
            if position.numbers.len() != columns {
                return None;
            }
            for (&field, &number) in self.position.iter().zip(&position.numbers) {
                case.values[field] = Value::Number(number.into());
            }
            for (index, digits) in position.huge {
                case.values[self.position[index]] = Value::Word(digits);
            }
        } else if let [field] = self.position[..] {
            case.values[field] = Value::Number(0);
            let list = case.values[field].numbers_mut();
            list.bits = position.numbers;
            list.texts = position.huge;
        } else {
            for (column, &field) in self.position.iter().enumerate() {
                case.values[field].numbers_mut().bits =
                    position.numbers.iter().skip(column).step_by(columns).copied().collect();
            }
        }
        Some(())
    }
}
