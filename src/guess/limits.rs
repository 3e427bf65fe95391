//! The numbers of a rule at which its game may change, such as a modulus, a large take or the end of a slice. Where no
//! induction step reaches them, a formula is believed only if the examples went as far.

use crate::lang::Place;
use crate::lang::tree::{Expression, ExpressionKind, Operator, Program, Reduction, StatementKind, Target};
use crate::lang::walk::Node;
use std::collections::BTreeSet;

/// A constant, without its sign.
pub struct Limit {
    pub number: u64,
    pub place: Place,
    /// Whether it ends a slice, and so is a length.
    pub is_length: bool,
}

/// How long the lists of some cases are, and how large their numbers and answers.
#[derive(Clone, Copy, Default)]
pub struct Extent {
    pub longest: u64,
    pub largest: u64,
}

impl Extent {
    pub fn with(self, other: Extent) -> Extent {
        Extent { longest: self.longest.max(other.longest), largest: self.largest.max(other.largest) }
    }

    /// That of the numbers in an answer.
    pub fn of_answer(printed: &str) -> Extent {
        let numbers = printed.split_whitespace().filter_map(|word| word.parse().ok()).map(i64::unsigned_abs);
        Extent { longest: 0, largest: numbers.max().unwrap_or(0) }
    }

    pub fn passes(self, limit: &Limit) -> bool {
        if limit.is_length { self.longest > limit.number } else { self.largest.max(self.longest) >= limit.number }
    }
}

/// Those of the rule, but for a number that stands for "none yet" or "never", as in `best = 10**9`.
pub fn limits_of(program: &Program) -> Vec<Limit> {
    let mut globals = Vec::new();
    for global in &program.globals {
        globals.push(global.value.number(&globals));
    }
    let size_of = |value: &Expression| value.number(&globals).map(i64::unsigned_abs);
    let formulas = [program.hooks.value, program.hooks.first_wins, program.hooks.fast_answer, program.hooks.valid];
    let is_of_formula = |id: usize| formulas.contains(&Some(id));
    let functions =
        program.functions.iter().enumerate().filter(|&(id, function)| !function.is_built_in && !is_of_formula(id));
    let mut stand_ins = BTreeSet::new();
    let mut waiting = Vec::new();
    for (_, function) in functions {
        let is_reassigned =
            |target: &Target| matches!(target, Target::Slot(slot) if function.locals[slot.local].is_reassigned);
        stand_ins.extend(Node::all_in(&function.body).filter_map(|node| size_of(stand_in(node, is_reassigned)?)));
        waiting.extend(function.body.iter().map(Node::Statement));
    }
    let varying = program.globals.iter().filter(|global| size_of(&global.value).is_none());
    waiting.extend(varying.map(|global| Node::Expression(&global.value)));
    let mut limits = Vec::new();
    while let Some(node) = waiting.pop() {
        let mut add = |value: &Expression, is_length: bool| {
            let limit = size_of(value).map(|number| Limit { number, place: value.place, is_length });
            limit.map(|limit| limits.push(limit)).is_some()
        };
        if let Node::Expression(value) = node {
            if add(value, false) {
                continue;
            }
            if let ExpressionKind::Slice { start, stop, .. } = &value.kind {
                [start, stop].into_iter().flatten().for_each(|end| _ = add(end, true));
            }
        }
        waiting.extend(node.children());
    }
    limits.retain(|limit| limit.is_length || !stand_ins.contains(&limit.number));
    limits.sort_by_key(|limit| limit.place);
    limits
}

/// The value that the node starts a variable or a list with, returns, or has for a default.
fn stand_in<'a>(node: Node<'a>, is_reassigned: impl Fn(&Target) -> bool) -> Option<&'a Expression> {
    match node {
        Node::Statement(statement) => match &statement.kind {
            StatementKind::Assign { target, value } if is_reassigned(target) => Some(value),
            StatementKind::Return(value) => Option::from(value),
            _ => None,
        },
        Node::Expression(value) => match &value.kind {
            ExpressionKind::Reduce(Reduction::Min { default } | Reduction::Max { default }, _) => default.as_deref(),
            ExpressionKind::Binary(Operator::Repeat, row, _) => match &row.kind {
                ExpressionKind::List(elements) => elements.first(),
                _ => None,
            },
            _ => None,
        },
        _ => None,
    }
}
