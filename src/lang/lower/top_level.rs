//! Sorts the names of the top level: constants, which are assigned once, and those that never leave a statement.

use super::mentions;
use crate::lang::limits;
use crate::lang::syntax::{Expr, ExprKind, Module, Role, Step, Stmt, StmtKind};
use std::collections::{HashMap, HashSet};
use std::slice::from_ref;

/// The names that only one place of the file assigns, and that are no fields.
fn assigned_once(module: &Module, fields: &[&str]) -> HashSet<String> {
    let mut counts: HashMap<String, usize> = HashMap::new();
    for step in &module.steps {
        let assigned = mentions(from_ref(&step.statement)).into_iter().filter(|(_, role)| role.assigns());
        assigned.for_each(|(name, _)| *counts.entry(name).or_default() += 1);
    }
    for def in &module.defs {
        let assigned = mentions(&def.body).into_iter().filter(|(_, role)| role.assigns());
        for (name, _) in assigned.filter(|(name, _)| def.globals.iter().any(|global| global.text == *name)) {
            counts.remove(&name);
        }
    }
    counts
        .into_iter()
        .filter(|(name, count)| *count == 1 && !fields.contains(&name.as_str()))
        .map(|(name, _)| name)
        .collect()
}

/// For each step, whether it is `name = value`, for a name that nothing else assigns.
pub fn is_constant(module: &Module, fields: &[&str]) -> Vec<bool> {
    let once = assigned_once(module, fields);
    let is_constant = |step: &Step| match &step.statement.kind {
        StmtKind::Assign(targets, _) if !step.is_default => {
            matches!(&targets[..], [Expr { kind: ExprKind::Name(name), .. }] if once.contains(name))
        }
        _ => false,
    };
    module.steps.iter().map(is_constant).collect()
}

/// The names, such as a loop's variable, that no function reads and that each statement assigns before it reads them.
pub fn locals_of_steps(module: &Module, fields: &[&str]) -> HashSet<String> {
    let mut locals = HashSet::new();
    let mut shared: HashSet<String> = module.defs.iter().flat_map(|def| def.outer_names()).collect();
    shared.extend(fields.iter().map(|field| field.to_string()));
    for (step, is_constant) in module.steps.iter().zip(is_constant(module, fields)) {
        let mut seen = HashSet::new();
        for (name, role) in mentions(from_ref(&step.statement)) {
            if seen.insert(name.clone()) {
                if role == Role::Assigned && !is_constant { &mut locals } else { &mut shared }.insert(name);
            }
        }
    }
    &locals - &shared
}

/// Gives each constant an assignment of its own, so that a case works out only those that it reads.
pub fn take_apart(module: &mut Module, fields: &[&str]) {
    let once = assigned_once(module, fields);
    for Step { statement, mut comments, line, is_default } in std::mem::take(&mut module.steps) {
        let mut statements = Vec::new();
        match statement.kind {
            StmtKind::Assign(targets, mut value) if targets.iter().all(|target| has_only(&once, target)) => {
                for target in targets.into_iter().take(limits::DEFINITIONS + 1) {
                    pair_up(&target, value, &mut statements);
                    value = target;
                }
            }
            _ => statements.push(statement),
        }
        let step =
            |statement| Step { statement, comments: std::mem::take(&mut comments), line: line.clone(), is_default };
        module.steps.extend(statements.into_iter().map(step));
    }
}

fn has_only(names: &HashSet<String>, target: &Expr) -> bool {
    match &target.kind {
        ExprKind::Tuple(targets) | ExprKind::List(targets) => targets.iter().all(|target| has_only(names, target)),
        _ => target.as_name().is_some_and(|name| names.contains(name)),
    }
}

fn pair_up(target: &Expr, value: Expr, statements: &mut Vec<Stmt>) {
    let place = target.place;
    match (&target.kind, &value.kind) {
        (ExprKind::Tuple(targets), ExprKind::Tuple(values))
            if targets.len() == values.len() && !values.iter().any(Expr::is_spread) =>
        {
            targets.iter().zip(values).for_each(|(target, value)| pair_up(target, value.clone(), statements));
        }
        (ExprKind::Tuple(targets) | ExprKind::List(targets), _) => {
            // The whole value gets a name, and the targets its members.
            let names: Vec<&str> = target.assigned_names().into_iter().map(|(name, _)| name).collect();
            let whole = Expr::name(&format!("{}_unpacked", names.join("_")), place);
            let unpacked = Expr::new(ExprKind::Unpacked(Box::new(value), targets.len()), place);
            statements.push(Stmt::assignment(whole.clone(), unpacked));
            for (index, target) in (0..).zip(targets).take(limits::DEFINITIONS) {
                let member = ExprKind::Index(Box::new(whole.clone()), Box::new(Expr::new(ExprKind::Int(index), place)));
                pair_up(target, Expr::new(member, place), statements);
            }
        }
        _ => statements.push(Stmt::assignment(target.clone(), value)),
    }
}
