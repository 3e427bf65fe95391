//! What a guess rests on: the meaning of the rule, the fixed fields, and the bounds of the fields that they read.

use super::Tie;
use crate::lang::Type;
use crate::lang::tree::{FunctionId, Hooks};
use crate::math::checksum;
use crate::problem::bounds::{Bounds, Sum};
use crate::problem::expression::Expression;
use crate::problem::layout::{Layout, Repeat, Shape};
use crate::problem::{RuleGame, Wording};
use std::collections::BTreeSet;

/// A rule file with a guess in it.
pub struct Guessed<'a> {
    pub layout: &'a Layout,
    pub game: &'a RuleGame,
    pub formula: FunctionId,
    pub wording: &'a Wording,
}

impl Guessed<'_> {
    /// For a guess that has just been tested within these bounds.
    pub fn tie(&self, bounds: &Bounds) -> Tie {
        let mut fields = self.fields_read(true);
        fields.retain(|&field| field < self.layout.fields.len());
        self.add_named_fields(bounds, &mut fields);
        let names_one = |term: &Expression| term.fields().iter().any(|field| fields.contains(field));
        let sums: Vec<&Sum> = bounds.sums.iter().filter(|sum| sum.expression().is_some_and(names_one)).collect();
        fields.extend(sums.iter().filter_map(|sum| sum.expression()).flat_map(Expression::fields));
        self.add_named_fields(bounds, &mut fields);
        let graphs = bounds.graphs.iter().filter(|graph| fields.contains(&graph.from) || fields.contains(&graph.to));
        let ranges = fields.iter().map(|&field| bounds.text_of(self.layout, field));
        let graphs = graphs.map(|graph| graph.text(self.layout));
        let sums = sums.iter().map(|sum| sum.text(self.layout));
        Tie { rule: self.checksum(true), bounds: ranges.chain(graphs).chain(sums).collect() }
    }

    /// Adds those that their lengths and bounds name, which are all earlier ones.
    fn add_named_fields(&self, bounds: &Bounds, fields: &mut BTreeSet<usize>) {
        for field in (0..self.layout.fields.len()).rev() {
            if !fields.contains(&field) {
                continue;
            }
            if let Some(listing) = self.listing_of(field) {
                fields.remove(&field);
                fields.extend(listing.counts());
            } else {
                fields.extend([self.layout.fields[field].shape.counts(), bounds.fields[field].names()].concat());
            }
        }
    }

    /// Of the rule, with or without its `valid()`, and of what the fields are.
    pub fn checksum(&self, has_valid: bool) -> String {
        let program = self.game.file.program();
        let rule = self.rule(has_valid);
        let hooks: Vec<&str> = rule.iter().map(|(name, _)| *name).collect();
        let functions: Vec<FunctionId> = rule.iter().map(|(_, function)| *function).collect();
        let fields = self.fields_read(has_valid).into_iter();
        let fields: BTreeSet<String> =
            fields.map(|field| format!("{}{}", program.fields[field].name, self.definition_of(field))).collect();
        let meaning = program.meaning(&functions, self.formula);
        checksum(
            format!("{}\n{meaning}{}{}", hooks.join(" "), Vec::from_iter(fields).join(" "), self.words()).as_bytes(),
        )
    }

    /// Those of the outcomes, if the rule leaves them to the options and the guess spells them out, as it must for a draw.
    fn words(&self) -> String {
        let (game, Wording { win, lose, draw, .. }) = (self.game, self.wording);
        let Hooks { answer, fast_answer, .. } = game.file.hooks();
        let gives_outcomes = game.result_type(answer).map_or(game.file.has_start(), |result| *result == Type::Bool);
        let gives_words = fast_answer == Some(self.formula) && game.result_type(fast_answer) != Some(&Type::Bool);
        let draw = draw.as_deref().unwrap_or_default();
        if gives_outcomes && gives_words { format!("\n{win}\n{lose}\n{draw}") } else { String::new() }
    }

    /// The hooks that gave the guess its examples. `answer()` is one only where the guess stands in for it.
    fn rule(&self, has_valid: bool) -> Vec<(&'static str, FunctionId)> {
        let file = &self.game.file;
        let Hooks { moves, start, wins_at_end, first_wins, answer, fast_answer, valid, .. } = file.hooks();
        let formula = Some(self.formula);
        let is_for_answer = formula == fast_answer || formula == first_wins && !file.has_start();
        let calls_guess = |answer: FunctionId| file.program().functions[answer].uses.functions.contains(&self.formula);
        let hooks = [
            ("moves", moves),
            ("start", start),
            ("wins_at_end", wins_at_end),
            ("answer", answer.filter(|&answer| is_for_answer && !calls_guess(answer))),
            ("valid", valid.filter(|_| has_valid)),
        ];
        hooks.into_iter().filter_map(|(name, hook)| Some((name, hook?))).collect()
    }

    fn fields_read(&self, has_valid: bool) -> BTreeSet<usize> {
        let functions = self.rule(has_valid).into_iter().map(|(_, function)| function).chain([self.formula]);
        functions.flat_map(|function| self.game.file.program().functions[function].uses.fields.clone()).collect()
    }

    fn listing_of(&self, field: usize) -> Option<&Repeat> {
        self.layout.repeat().filter(|_| self.layout.is_listing() && field == self.layout.query().start)
    }

    /// Its value if it is fixed, or else its sizes.
    fn definition_of(&self, field: usize) -> String {
        let layout = self.layout;
        match (layout.fields.get(field).map(|field| &field.shape), self.listing_of(field)) {
            (None, _) => format!("={}", self.game.fixed[field - layout.fields.len()]),
            (_, Some(Repeat::Range(first, last))) => format!(" in {}..{}", layout.show(first), layout.show(last)),
            (Some(Shape::Single), _) => String::new(),
            (Some(Shape::List(length) | Shape::Successors(length)), _) => format!("[{}]", layout.show(length)),
            (Some(Shape::Grid(rows, columns) | Shape::Rows(rows, columns)), _) => {
                format!("[{}][{}]", layout.show(rows), layout.show(columns))
            }
        }
    }
}
