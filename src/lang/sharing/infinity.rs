//! Where a number may be `inf`, puts in the arithmetic that knows of it, or a test that it is not.

use super::carriers::{Cargo, Carrier, Tracer, passes_infinity};
use crate::lang::library::{self, Takes};
use crate::lang::rewrite::Part;
use crate::lang::tree::{
    Block, Conversion, Expression, ExpressionKind, Function, IterableKind, Local, Operator, Reduction, Statement,
    StatementKind, Target,
};
use crate::lang::walk::Node;
use crate::lang::{Type, build};
use std::collections::BTreeSet;

/// `reached` are the carriers that `inf` gets to.
pub fn extend_arithmetic(
    function: &mut Function,
    tracer: &Tracer,
    reached: &BTreeSet<Carrier>,
    must_give_number: bool,
) {
    let mut rewriter = Rewriter { locals: &mut function.locals, tracer, reached };
    Part::Block(&mut function.body).downwards(&mut |part| match part {
        Part::Block(block) => {
            *block = std::mem::take(block).into_iter().flat_map(|statement| rewriter.spelled_out(statement)).collect()
        }
        Part::Statement(Statement { kind: StatementKind::Return(Some(value)), .. }) if must_give_number => {
            rewriter.guard(value)
        }
        Part::Expression(value) => rewriter.expression(value),
        Part::Iterable(items) if !matches!(items.kind, IterableKind::Comprehension { .. } | IterableKind::Call(..)) => {
            rewriter.guard_all(Part::Iterable(items));
        }
        Part::Slot(slot) => {
            let are_keys: Vec<bool> =
                build::types_on_path(rewriter.locals, slot).map(|ty| matches!(ty, Type::Dict(..))).collect();
            slot.indices
                .iter_mut()
                .zip(are_keys)
                .filter(|(_, is_key)| !is_key)
                .for_each(|(index, _)| rewriter.guard(index));
        }
        _ => {}
    });
}

struct Rewriter<'a> {
    locals: &'a mut Vec<Local>,
    tracer: &'a Tracer,
    reached: &'a BTreeSet<Carrier>,
}

impl Rewriter<'_> {
    fn may_be_infinite(&self, node: Node) -> bool {
        self.tracer.carriers(node, &Cargo::Infinity).iter().any(|carrier| self.reached.contains(carrier))
    }

    fn guard(&self, value: &mut Expression) {
        if value.ty == Type::Int && self.may_be_infinite(Node::Expression(value)) {
            value.wrap(|number| build::applied(&library::FINITE, vec![number]));
        }
    }

    fn guard_all(&self, whole: Part) {
        for child in whole.children() {
            if let Part::Expression(operand) = child {
                self.guard(operand);
            }
        }
    }

    /// `x += y` as `x = x + y`, if either may be `inf`.
    fn spelled_out(&mut self, mut statement: Statement) -> Block {
        let mut steps = Block::new();
        let is_wanted = Node::Statement(&statement).children().into_iter().any(|child| self.may_be_infinite(child));
        if let StatementKind::Update { mut slot, operator, value } = statement.kind.clone()
            && slot.ty == Type::Int
            && is_wanted
        {
            let may_have_effects = |index: &&mut Expression| {
                Node::Expression(index)
                    .and_below()
                    .any(|node| node.call().is_some() || matches!(node, Node::Assigned(_) | Node::Changed(_)))
            };
            slot.indices
                .iter_mut()
                .filter(may_have_effects)
                .for_each(|index| build::name_value(self.locals, &mut steps, "index", index));
            let old = build::read_slot(self.locals, &slot);
            let value =
                value.beside(ExpressionKind::Binary(operator, Box::new(old), Box::new(value.clone())), Type::Int);
            statement.kind = StatementKind::Assign { target: Target::Slot(slot), value };
        }
        steps.push(statement);
        steps
    }

    fn expression(&mut self, value: &mut Expression) {
        use ExpressionKind::*;
        let is_reached = value.ty == Type::Int && self.may_be_infinite(Node::Expression(value));
        let place = value.place;
        match &mut value.kind {
            Binary(operator, left, right) if is_reached && passes_infinity(*operator) => {
                value.kind = Builtin(extended(*operator), vec![(**left).clone(), (**right).clone()]);
            }
            Reduce(reduction @ (Reduction::Sum | Reduction::Xor), items)
                if self.may_be_infinite(Node::Iterable(items)) =>
            {
                let [total, item] = ["total", "item"].map(|name| build::add_local(self.locals, name, Type::Int));
                let [so_far, next] = [total, item].map(|local| build::read(self.locals, local, place));
                let new = match reduction {
                    Reduction::Sum => build::applied(&library::ADD_EXTENDED, vec![so_far.clone(), next]),
                    _ => {
                        let next = Box::new(build::applied(&library::FINITE, vec![next]));
                        so_far.beside(Binary(Operator::BitXor, Box::new(so_far.clone()), next), Type::Int)
                    }
                };
                let target = Target::Slot(build::whole(item, Type::Int, place));
                let each =
                    StatementKind::For { target, items: (**items).clone(), body: vec![build::assign(total, new)] };
                let steps = vec![build::assign(total, so_far.beside(Int(0), Type::Int)), Statement::bare(each, place)];
                *value = so_far.after(steps);
            }
            Index { row, index } if !matches!(row.ty, Type::Dict(..)) => self.guard(index),
            Builtin(operation, _)
                if [&library::ABS, &library::FINITE].iter().any(|kept| kept.rust == operation.rust) => {}
            Builtin(operation, arguments) => self.guard_numbers(operation.takes, arguments),
            Change { operation, arguments, .. } => self.guard_numbers(&operation.takes[1..], arguments),
            Binary(..) | Invert(_) | Slice { .. } | Pop { .. } | Convert(Conversion::IntToStr, _) => {
                self.guard_all(Part::Expression(value));
            }
            _ => {}
        }
    }

    fn guard_numbers(&self, takes: &[Takes], arguments: &mut [Expression]) {
        let numbers =
            takes.iter().zip(arguments).filter(|(takes, _)| matches!(takes, Takes::Number | Takes::NumberOr(_)));
        numbers.for_each(|(_, number)| self.guard(number));
    }
}

fn extended(operator: Operator) -> &'static library::Operation {
    match operator {
        Operator::Add => &library::ADD_EXTENDED,
        Operator::Subtract => &library::SUBTRACT_EXTENDED,
        _ => &library::MULTIPLY_EXTENDED,
    }
}
