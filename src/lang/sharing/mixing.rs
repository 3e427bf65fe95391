//! Refuses where Python would tell a list from a tuple, a set from a frozenset or a bool from a number, but the tree
//! has only one type for both.

use super::carriers::{Cargo, Carrier, Carriers};
use crate::lang::library::Takes;
use crate::lang::source::{Fault, fail};
use crate::lang::tree::{
    Conversion, Expression, ExpressionKind, FunctionId, Iterable, Local, Operator, Program, Reduction, Slot, Statement,
    StatementKind,
};
use crate::lang::walk::Node;
use crate::lang::{Type, build};
use std::collections::BTreeSet;

const BOOL: &str = "this is a bool or a number, and Python writes `True` otherwise than 1; write `int(...)` around it";
const ROW: &str = "this may be a list, a range or a tuple, which Python tells apart here; write `tuple(...)` around it";
const SET: &str = "this may be a set, which cannot be in a set or be a key; write `frozenset(...)` around it";

pub fn check(program: &Program, carriers: &mut Carriers) -> Result<(), Fault> {
    let mut cargoes = BTreeSet::new();
    for node in program.nodes() {
        if let Node::Expression(Expression { kind: ExpressionKind::Convert(Conversion::Mix, inner), ty, .. }) = node {
            let levels =
                std::iter::successors(Some((&inner.ty, ty)), |(from, to)| from.parts().first().zip(to.parts().first()));
            let mixed = levels.filter(|(from, to)| std::mem::discriminant(*from) != std::mem::discriminant(*to));
            cargoes.extend(mixed.map(|(_, to)| if *to == Type::Int { Cargo::Bool } else { Cargo::Mixed(to.clone()) }));
        }
    }
    for cargo in cargoes {
        let reached: BTreeSet<Carrier> = carriers.reached_by(&cargo);
        for (id, function) in program.functions.iter().enumerate() {
            let has_cargo = |operand: &Node| {
                carriers.tracers[id].carriers(*operand, &cargo).iter().any(|carrier| reached.contains(carrier))
            };
            for node in Node::all_in(&function.body) {
                let (operands, message) = match &cargo {
                    Cargo::Bool => (written_out(program, id, node), BOOL),
                    Cargo::Mixed(ty) if ty.is_set() => (hashed(&function.locals, node), SET),
                    _ => ([hashed(&function.locals, node), compared(node), joined(node, &cargo)].concat(), ROW),
                };
                match operands.into_iter().find(has_cargo) {
                    Some(Node::Expression(Expression { place, .. }) | Node::Iterable(Iterable { place, .. })) => {
                        return fail(*place, message);
                    }
                    Some(Node::Changed(slot)) => return fail(slot.place, message),
                    _ => {}
                }
            }
        }
    }
    Ok(())
}

/// The operands of the node that become text.
fn written_out<'a>(program: &Program, function: FunctionId, node: Node<'a>) -> Vec<Node<'a>> {
    let is_printed = [program.hooks.answer, program.hooks.fast_answer].contains(&Some(function));
    match node {
        Node::Expression(Expression { kind: ExpressionKind::Convert(Conversion::IntToStr, _), .. }) => node.children(),
        Node::Statement(Statement { kind: StatementKind::Return(_), .. }) if is_printed => node.children(),
        _ => Vec::new(),
    }
}

/// Those that become a key or an element of a set, or are sought as one.
fn hashed<'a>(locals: &[Local], node: Node<'a>) -> Vec<Node<'a>> {
    use ExpressionKind::*;
    let is_hashed = |ty: &Type| ty.is_set() || matches!(ty, Type::Dict(..));
    match node {
        Node::Assigned(slot) | Node::Changed(slot) => {
            let steps = build::types_on_path(locals, slot).zip(&slot.indices);
            steps.filter(|(container, _)| is_hashed(container)).map(|(_, key)| Node::Expression(key)).collect()
        }
        Node::Expression(value) => match &value.kind {
            Index { row, index } if is_hashed(&row.ty) => vec![Node::Expression(index)],
            Contains { item, items } if items.lookup().is_some() => vec![Node::Expression(item)],
            Change { object, arguments, .. } if is_hashed(&object.ty) => arguments
                .iter()
                .filter(|argument| Some(&argument.ty) == object.ty.item())
                .map(Node::Expression)
                .collect(),
            Reduce(Reduction::Collect, items) if is_hashed(&value.ty) => vec![Node::Iterable(items)],
            _ => Vec::new(),
        },
        _ => Vec::new(),
    }
}

fn compared(node: Node) -> Vec<Node> {
    use ExpressionKind::*;
    match node {
        Node::Statement(Statement { kind: StatementKind::Sort { list, .. }, .. })
            if !list.ty.parts()[0].parts().is_empty() =>
        {
            node.children()
        }
        Node::Expression(value) => match &value.kind {
            Compare { .. } | Min(..) | Max(..) | Contains { .. } => node.children(),
            Reduce(
                Reduction::Min { .. } | Reduction::Max { .. } | Reduction::Sorted { .. } | Reduction::Distinct,
                items,
            ) => {
                vec![Node::Iterable(items)]
            }
            Builtin(operation, arguments)
                if operation.takes.contains(&Takes::Item) && !arguments[1].ty.parts().is_empty() =>
            {
                node.children()
            }
            _ => Vec::new(),
        },
        _ => Vec::new(),
    }
}

fn joined<'a>(node: Node<'a>, cargo: &Cargo) -> Vec<Node<'a>> {
    match node {
        Node::Statement(Statement { kind: StatementKind::Update { slot: Slot { ty, .. }, .. }, .. })
        | Node::Expression(Expression { kind: ExpressionKind::Binary(Operator::Concatenate, ..), ty, .. })
            if cargo.may_be(ty) =>
        {
            node.children()
        }
        _ => Vec::new(),
    }
}
