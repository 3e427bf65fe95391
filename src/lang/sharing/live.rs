//! Finds the loops that change the list that they go through, and must therefore follow it as it is by then.

use crate::lang::Type;
use crate::lang::tree::{Block, Expression, ExpressionKind, Iterable, IterableKind, LocalId, StatementKind};
use crate::lang::walk::Node;
use std::collections::HashSet;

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
                let stores = Node::all_in(body).filter(|node| matches!(node, Node::Assigned(_) | Node::Changed(_)));
                let (changes, mut assignments): (Vec<Node>, Vec<Node>) = stores.partition(|node| node.changes_a_list());
                assignments.extend(target.slots().into_iter().map(Node::Assigned));
                let locals = |nodes: Vec<Node>| nodes.into_iter().filter_map(Node::named_local).collect::<HashSet<_>>();
                mark_live(items, &(&locals(changes) - &locals(assignments)));
                mark_live_lists(body);
            }
            _ => {}
        }
    }
}

fn mark_live(items: &mut Iterable, changed: &HashSet<LocalId>) {
    match &mut items.kind {
        &mut IterableKind::Items(Expression { kind: ExpressionKind::Local(local), ty: Type::List(_), .. })
            if changed.contains(&local) =>
        {
            items.kind = IterableKind::Live(local);
        }
        IterableKind::Enumerate { items, .. } => mark_live(items, changed),
        IterableKind::Zip(all) => all.iter_mut().for_each(|items| mark_live(items, changed)),
        _ => {}
    }
}
