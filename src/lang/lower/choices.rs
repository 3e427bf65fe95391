//! Variables that hold a function, as in `pick = max if first else min`. Each gets the function's number instead, and
//! each use of it becomes a choice by that number.

use super::mentions;
use crate::lang::library;
use crate::lang::syntax::{Expr, ExprKind, Module, Role, Stmt, StmtKind, StmtPart, free_names};
use crate::lang::tree::Comparison;
use std::collections::{BTreeMap, HashSet};
use std::slice::from_mut;

pub fn number_functions(module: &mut Module, fields: &[&str]) {
    let steps: Vec<Stmt> = module.steps.iter().map(|step| step.statement.clone()).collect();
    let assigned = mentions(&steps).into_iter().filter(|(_, role)| role.assigns()).map(|(name, _)| name);
    let top_level: HashSet<String> = assigned.chain(fields.iter().map(|field| field.to_string())).collect();
    let locals: Vec<Vec<String>> = module.defs.iter().map(|def| def.local_names()).collect();
    let defined: HashSet<String> = module.defs.iter().map(|def| def.name.text.clone()).collect();
    for scope in (0..module.defs.len()).map(Some).chain([None]) {
        let around: Vec<usize> = std::iter::successors(scope, |&def| module.defs[def].parent).collect();
        let is_function = |name: &str| {
            let is_variable =
                top_level.contains(name) || around.iter().any(|&def| locals[def].iter().any(|local| local == name));
            !is_variable && (defined.contains(name) || library::find(library::FUNCTIONS, name).is_some())
        };
        let mut choices = BTreeMap::new();
        for_each_statement(module, scope, &mut |statement| number(statement, &is_function, &mut choices));
        for (name, functions) in choices {
            let mut choose = |statement: &mut Stmt| choose_at_uses(from_mut(statement), &name, &functions);
            body_of(module, scope).into_iter().for_each(&mut choose);
            for inner in module.inside(scope).into_iter().filter(|&inner| !locals[inner].contains(&name)) {
                module.defs[inner].body.iter_mut().for_each(&mut choose);
            }
        }
    }
}

fn body_of(module: &mut Module, scope: Option<usize>) -> Vec<&mut Stmt> {
    match scope {
        Some(def) => module.defs[def].body.iter_mut().collect(),
        None => module.steps.iter_mut().map(|step| &mut step.statement).collect(),
    }
}

fn for_each_statement(module: &mut Module, scope: Option<usize>, visit: &mut dyn FnMut(&mut Stmt)) {
    let mut waiting = body_of(module, scope);
    waiting.reverse();
    while let Some(statement) = waiting.pop() {
        visit(statement);
        for part in statement.parts().into_iter().rev() {
            if let StmtPart::Block(block) = part {
                waiting.extend(block.iter_mut().rev());
            }
        }
    }
}

/// The results of `a if c else b`, however it nests.
fn leaves(value: &mut Expr) -> Vec<&mut Expr> {
    if !matches!(value.kind, ExprKind::Conditional(_)) {
        return vec![value];
    }
    value.children().into_iter().skip(1).flat_map(leaves).collect()
}

/// If the statement assigns functions, adds them to those of its variable.
fn number(statement: &mut Stmt, is_function: &dyn Fn(&str) -> bool, choices: &mut BTreeMap<String, Vec<Expr>>) {
    let StmtKind::Assign(targets, value) = &mut statement.kind else { return };
    let [Expr { kind: ExprKind::Name(name), .. }] = &targets[..] else { return };
    let names_function = |leaf: &&mut Expr| match &leaf.kind {
        ExprKind::Attribute(module, name) => {
            module.as_name().is_some() && library::find(library::FUNCTIONS, &name.text).is_some()
        }
        _ => leaf.as_name().is_some_and(is_function),
    };
    let leaves = leaves(value);
    if leaves.iter().all(names_function) {
        let functions = choices.entry(name.clone()).or_default();
        for leaf in leaves {
            let number = Expr::new(ExprKind::Int(functions.len() as i64), leaf.place);
            functions.push(std::mem::replace(leaf, number));
        }
    }
}

fn choose_at_uses(block: &mut [Stmt], name: &str, functions: &[Expr]) {
    free_names(block, &mut |mention, role| {
        if role == Role::Assigned || mention.mentioned().is_none_or(|mentioned| mentioned != name) {
            return;
        }
        let place = mention.place;
        let at = |kind| Expr::new(kind, place);
        let choice = |otherwise, (number, function): (usize, &Expr)| {
            let rest = vec![(Comparison::Equal, at(ExprKind::Int(number as i64)))];
            let test = at(ExprKind::Compare(Box::new(Expr::name(name, place)), rest));
            at(ExprKind::Conditional(Box::new([test, function.clone(), otherwise])))
        };
        let (last, others) = functions.split_last().expect("an assignment gave one");
        let chosen = others.iter().enumerate().rfold(last.clone(), choice);
        mention.kind = match &mention.kind {
            ExprKind::Call(call) => ExprKind::Apply(Box::new(chosen), call.clone()),
            _ => chosen.kind,
        };
    });
}
