//! Makes a program stop where one of its tests first goes a given way. That shows which ways a run takes, at no cost to
//! any other run.

use super::rewrite::Part;
use super::tree::{Comparison, Conversion, Expression, ExpressionKind, Statement, StatementKind};
use super::walk::Node;
use super::{Place, Program, Type};
use std::collections::BTreeSet;
use std::fmt::{self, Display, Formatter};

/// A comparison or another test that the file spells out, and one of its outcomes. For an argument of `min` or `max`, the
/// outcome is whether it is taken in place of those before it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Tripwire {
    place: Place,
    is_argument: bool,
    outcome: bool,
}

/// The error of a run that trips it has these words.
impl Display for Tripwire {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        let (what, how) = match (self.is_argument, self.outcome) {
            (false, outcome) => ("test", if outcome { "true" } else { "false" }),
            (true, is_taken) => ("argument of min or max", if is_taken { "taken" } else { "passed over" }),
        };
        write!(out, "the {what} at line {}, column {} of the rule can be {how}", self.place.line, self.place.column)
    }
}

/// The tripwires of an expression, each with the condition that trips it. For a test, that is the test itself.
fn tripwires_of(value: &Expression) -> Vec<(Tripwire, Option<Expression>)> {
    use ExpressionKind::*;
    let is_test = matches!(value.kind, Compare { .. } | Contains { .. } | Builtin(..) | Convert(Conversion::Truth, _));
    let (first, second, if_taken) = match &value.kind {
        _ if is_test && value.ty == Type::Bool => {
            return [true, false]
                .map(|outcome| (Tripwire { place: value.place, is_argument: false, outcome }, None))
                .into();
        }
        Min(first, second) => (first, second, [Comparison::Greater, Comparison::Less]),
        Max(first, second) => (first, second, [Comparison::Less, Comparison::Greater]),
        _ => return Vec::new(),
    };
    let with_condition = |(outcome, comparison): (bool, Comparison)| {
        let compared = Compare { first: first.clone(), rest: vec![(comparison, (**second).clone())] };
        (Tripwire { place: second.place, is_argument: true, outcome }, Some(value.beside(compared, Type::Bool)))
    };
    let is_plain = value.ty == Type::Int && Node::Expression(value).and_below().all(may_be_repeated);
    [true, false].into_iter().zip(if_taken).filter(|_| is_plain).map(with_condition).collect()
}

/// Whether it is quick, and changes nothing. Only a tripwire of its own may stop it.
fn may_be_repeated(node: Node) -> bool {
    use ExpressionKind::*;
    match node {
        Node::Expression(value) => !matches!(value.kind, Call(..) | Ask(..) | Reduce(..)),
        Node::Statement(statement) => matches!(statement.kind, StatementKind::Fail(_)),
        Node::Iterable(_) | Node::Assigned(_) | Node::Changed(_) => false,
    }
}

impl Program {
    pub fn tripwires(&self) -> BTreeSet<Tripwire> {
        let mut all = BTreeSet::new();
        self.clone()
            .each_expression(&mut |value| all.extend(tripwires_of(value).into_iter().map(|(tripwire, _)| tripwire)));
        all
    }

    pub fn with_tripwires(&self, wanted: &BTreeSet<Tripwire>) -> Program {
        let mut program = self.clone();
        program.each_expression(&mut |value| {
            for (tripwire, condition) in
                tripwires_of(value).into_iter().filter(|(tripwire, _)| wanted.contains(tripwire))
            {
                value.wrap(|value| tripped(value, tripwire, condition));
            }
        });
        program
    }

    fn each_expression(&mut self, visit: &mut dyn FnMut(&mut Expression)) {
        let functions = self.functions.iter_mut().filter(|function| !function.is_built_in);
        let bodies = functions.map(|function| Part::Block(&mut function.body));
        for whole in bodies.chain(self.globals.iter_mut().map(|global| Part::Expression(&mut global.value))) {
            whole.upwards(&mut |part| {
                if let Part::Expression(value) = part {
                    visit(value);
                }
            });
        }
    }
}

/// The value, unless the tripwire stops the run.
fn tripped(value: Expression, tripwire: Tripwire, condition: Option<Expression>) -> Expression {
    let (ty, place) = (value.ty.clone(), value.place);
    let stop = Statement::bare(StatementKind::Fail(format!("{tripwire}.")), place);
    let stopped = value.beside(ExpressionKind::Blank, ty.clone()).after(vec![stop]);
    let other_outcome = value.beside(ExpressionKind::Bool(!tripwire.outcome), Type::Bool);
    let [condition, then, otherwise] = match condition {
        Some(condition) => [condition, stopped, value],
        None if tripwire.outcome => [value, stopped, other_outcome],
        None => [value, other_outcome, stopped],
    }
    .map(Box::new);
    Expression { kind: ExpressionKind::Conditional { condition, then, otherwise }, ty, place }
}
