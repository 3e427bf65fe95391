//! Finds the loops that change the list that they go through, and must therefore follow it as it is by then.

use crate::lang::tree::{Block, Expression, ExpressionKind, Iterable, IterableKind, LocalId, StatementKind};
use crate::lang::walk::Node;
use std::collections::HashSet;

/// The locals that a block assigns, and those whose lists it changes.
fn assigned_and_changed(block: &Block) -> (HashSet<LocalId>, HashSet<LocalId>) {
    let mut assigned = HashSet::new();
    let mut changed = HashSet::new();
    for node in Node::all_in(block) {
        if let Node::Assigned(slot) | Node::Changed(slot) = node {
            let locals = if node.changes_a_list() { &mut changed } else { &mut assigned };
            locals.insert(slot.local);
        }
    }
    (assigned, changed)
}

/// Turns `for x in xs` into a loop by index, where the body changes `xs`.
pub fn mark_live_lists(block: &mut Block) {
    for statement in block {
        match &mut statement.kind {
            StatementKind::If { branches, otherwise } => {
                branches.iter_mut().for_each(|branch| mark_live_lists(&mut branch.body));
                mark_live_lists(otherwise);
            }
            StatementKind::While { body, .. } => mark_live_lists(body),
            StatementKind::For { target, items, body } => {
                let (mut assigned, changed) = assigned_and_changed(body);
                assigned.extend(target.slots().iter().map(|slot| slot.local));
                mark_live(items, &(&changed - &assigned));
                mark_live_lists(body);
            }
            _ => {}
        }
    }
}

fn mark_live(items: &mut Iterable, changed: &HashSet<LocalId>) {
    match &mut items.kind {
        &mut IterableKind::Items(Expression { kind: ExpressionKind::Local(local), .. }) if changed.contains(&local) => {
            items.kind = IterableKind::Live(local);
        }
        IterableKind::Enumerate { items, .. } => mark_live(items, changed),
        IterableKind::Zip(all) => all.iter_mut().for_each(|items| mark_live(items, changed)),
        _ => {}
    }
}
