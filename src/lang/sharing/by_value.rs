//! A program for a language in which each variable has its own list, and a function changes its caller's by a reference.

use super::levels::Summary;
use super::ownership::{self, Findings};
use super::{live, order, views};
use crate::lang::library::LEFT_OUT;
use crate::lang::rewrite::Part;
use crate::lang::tree::{Expression, ExpressionKind, Function, FunctionId, Global, LocalId, Statement, StatementKind};
use crate::lang::walk::Node;
use crate::lang::{Error, Program, Type, build, uses};
use std::collections::{BTreeMap, HashMap};
use std::mem::take;

/// Beside the promises of [`crate::lang::tree`], where there is no refusal:
///
/// - No list is changed while anything else refers to it, so a copy and a reference give the same result. But a list may
///   be changed after it was passed to the solver or to a `@cache` function, which must remember a copy.
/// - A function changes only its own lists and the parameters that are [`crate::lang::tree::Local::is_lent`]. It gets
///   a new value or an [`ExpressionKind::Lend`] for those, and no other argument names that local.
/// - The order in which operands are worked out decides only which error comes first. `and`, `or`, `a if c else b` and
///   chained comparisons must still skip what Python skips.
/// - A loop changes no list that its iterable goes through or was given (but see `IterableKind::Live`), and no local
///   that a generator expression in it reads late. It may change the values of a dict that it goes through. The rest of
///   the iterable is worked out before the loop, and the body may change what that names.
/// - A local is assigned before it is read, and by a statement of the function if it is read outside a block.
pub struct ByValue {
    pub program: Program,
    /// For each function and then each global, why it has no translation.
    pub refusals: Vec<Option<Error>>,
}

pub fn by_value(program: &Program) -> ByValue {
    let mut program = program.clone();
    let mut functions = take(&mut program.functions);
    let count = functions.len();
    functions.extend(program.globals.iter_mut().map(as_function));
    program.functions = functions;
    use_one_copy_of_each_built_in(&mut program);

    let examine = |program: &Program| ownership::examine(&program.functions, &|_, _| false);
    let Findings { summaries, shared } = examine(&program);
    for (function, _) in program.functions.iter_mut().zip(shared).filter(|(_, found)| !found.is_empty()) {
        views::open(function, &summaries);
    }
    let summaries = examine(&program).summaries;
    for (function, summary) in program.functions.iter_mut().zip(&summaries) {
        function
            .locals
            .iter_mut()
            .zip(&summary.changes)
            .for_each(|(local, changes)| local.is_lent = changes.levels > 0);
        lend_arguments(function, &summaries);
        order::fix(function, &summaries);
        live::mark_live_lists(&mut function.body);
    }
    let faults = examine(&program).shared.into_iter().map(|found| found.into_iter().next());
    let refusals =
        faults.map(|first| first.map(|first| program.source.error(first.fault.place, first.fault.message))).collect();

    let are_boxes: Vec<Vec<bool>> = program
        .functions
        .iter()
        .map(|function| function.parameters().iter().map(|local| local.is_box).collect())
        .collect();
    for function in &mut program.functions {
        open_boxes(function, &are_boxes);
        declare_first(function);
    }
    for (global, mut function) in program.globals.iter_mut().zip(program.functions.split_off(count)) {
        if let Some(StatementKind::Return(Some(value))) = function.body.pop().map(|last| last.kind) {
            (global.value, global.locals) = (value.after(function.body), function.locals);
        }
    }
    uses::fill_in(&mut program);
    ByValue { program, refusals }
}

fn as_function(global: &mut Global) -> Function {
    let body = vec![Statement::bare(StatementKind::Return(Some(global.value.clone())), global.place)];
    build::function(&global.name, take(&mut global.locals), body, global.value.ty.clone(), global.place)
}

fn use_one_copy_of_each_built_in(program: &mut Program) {
    let mut firsts = HashMap::new();
    let mut first_copies: BTreeMap<FunctionId, FunctionId> = BTreeMap::new();
    for (id, function) in program.functions.iter().enumerate().filter(|(_, function)| function.is_built_in) {
        let types: Vec<&Type> = function.locals.iter().map(|local| &local.ty).chain([&function.result]).collect();
        first_copies.insert(id, *firsts.entry((types, program.meaning(&[id], FunctionId::MAX))).or_insert(id));
    }
    for function in &mut program.functions {
        Part::Block(&mut function.body).downwards(&mut |part| {
            part.call()
                .into_iter()
                .for_each(|(callee, _)| *callee = first_copies.get(callee).copied().unwrap_or(*callee));
        });
    }
}

fn is_only_a_test(value: &Expression) -> bool {
    matches!(value.kind, ExpressionKind::Builtin(operation, _) if operation.rust == LEFT_OUT)
}

fn lend_arguments(function: &mut Function, summaries: &[Summary]) {
    Part::Block(&mut function.body).upwards(&mut |part| match part {
        // A submission does not test for what the solver reports as an error.
        Part::Expression(value) if is_only_a_test(value) => {
            if let ExpressionKind::Builtin(_, checked) = &mut value.kind {
                *value = checked.remove(0);
            }
        }
        _ => {
            let Some((callee, arguments)) = part.call() else { return };
            for (argument, _) in
                arguments.iter_mut().zip(&summaries[*callee].changes).filter(|(_, changes)| changes.levels > 0)
            {
                if let Some(slot) = argument.as_slot() {
                    argument.kind = ExpressionKind::Lend(slot);
                }
            }
        }
    });
}

/// With references, a variable needs no box. `are_boxes` says that of each function's parameters.
fn open_boxes(function: &mut Function, are_boxes: &[Vec<bool>]) {
    function.locals.iter_mut().filter(|local| local.is_box).for_each(|local| local.ty = local.ty.parts()[0].clone());
    let locals = &function.locals;
    let open = |value: &mut Expression| match &mut value.kind {
        ExpressionKind::List(content) => {
            *value = content.pop().unwrap_or_else(|| build::blank(value.ty.parts()[0].clone(), value.place))
        }
        _ => value.ty = value.ty.parts()[0].clone(),
    };
    let is_box = |value: &Expression| match value.kind {
        ExpressionKind::Local(local) => locals[local].is_box && value.ty != locals[local].ty,
        _ => false,
    };
    Part::Block(&mut function.body).downwards(&mut |mut part| {
        if let Some((callee, arguments)) = part.again().call() {
            arguments
                .iter_mut()
                .zip(&are_boxes[*callee])
                .filter(|(_, is_box)| **is_box)
                .for_each(|(argument, _)| open(argument));
        }
        match part {
            Part::Statement(Statement { kind: StatementKind::Assign { target, value }, .. })
                if target.slots().iter().any(|slot| locals[slot.local].is_box && slot.indices.is_empty()) =>
            {
                open(value);
            }
            Part::Expression(value) => {
                if let ExpressionKind::Index { row, .. } = &value.kind
                    && is_box(row)
                {
                    value.kind = row.kind.clone();
                }
            }
            Part::Slot(slot) if locals[slot.local].is_box && slot.indices.is_empty() => {
                slot.ty = locals[slot.local].ty.clone()
            }
            Part::Slot(slot) if locals[slot.local].is_box => _ = slot.indices.remove(0),
            _ => {}
        }
    });
}

/// Gives a blank value at the start to the locals that may be unset, or that a block in an expression assigns for others.
fn declare_first(function: &mut Function) {
    let count = |nodes: &mut dyn Iterator<Item = Node>| {
        let mut counts: BTreeMap<LocalId, usize> = BTreeMap::new();
        nodes.filter_map(Node::named_local).for_each(|local| *counts.entry(local).or_default() += 1);
        counts
    };
    let in_function = count(&mut Node::all_in(&function.body));
    let mut is_early: Vec<bool> = function.locals.iter().map(|local| local.may_be_unset).collect();
    for node in Node::all_in(&function.body) {
        if let Node::Expression(Expression { kind: ExpressionKind::Block(steps, _), .. }) = node {
            let in_block = count(&mut node.and_below());
            let own = steps
                .iter()
                .flat_map(|step| Node::Statement(step).children())
                .filter(|node| matches!(node, Node::Assigned(_)));
            own.filter_map(Node::named_local)
                .for_each(|local| is_early[local] |= in_block[&local] < in_function[&local]);
        }
    }
    for local in (function.parameter_count..function.locals.len())
        .rev()
        .filter(|&local| is_early[local] && in_function.contains_key(&local))
    {
        function.body.insert(0, build::assign(local, build::blank(function.locals[local].ty.clone(), function.place)));
    }
}
