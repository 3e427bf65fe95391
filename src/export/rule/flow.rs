//! What statements do with control and with their locals.

use super::syntax::Usage;
use crate::lang::tree::{Clause, Expression, LocalId, Statement, StatementKind, Target};
use crate::lang::walk::Node;

/// Whether a loop with this body has a `break` of its own.
pub fn breaks(body: &[Statement]) -> bool {
    body.iter().any(|statement| match &statement.kind {
        StatementKind::If { branches, otherwise } => {
            breaks(otherwise) || branches.iter().any(|branch| breaks(&branch.body))
        }
        other => matches!(other, StatementKind::Break),
    })
}

pub fn returns(body: &[Statement]) -> bool {
    Node::all_in(body).any(|node| matches!(node, Node::Statement(Statement { kind: StatementKind::Return(_), .. })))
}

pub fn mentions(node: Node, local: LocalId) -> bool {
    node.and_below().any(|inner| inner.named_local() == Some(local))
}

pub fn pops(value: &Expression) -> bool {
    Node::Expression(value).and_below().any(|node| matches!(node, Node::Changed(_)))
}

/// The local that this node itself assigns or changes.
pub fn written(node: Node) -> Option<LocalId> {
    node.named_local().filter(|_| matches!(node, Node::Assigned(_) | Node::Changed(_)))
}

pub fn writes(statements: &[Statement], local: LocalId) -> bool {
    Node::all_in(statements).any(|node| written(node) == Some(local))
}

/// The locals whose lists a round of a comprehension's loop changes, given the clauses after its `for`.
pub fn written_in_rounds(later: &[Clause], element: &Expression) -> Vec<LocalId> {
    let nodes = later.iter().map(Node::of_clause).chain([Node::Expression(element)]).flat_map(Node::and_below);
    nodes.filter(|node| node.changes_a_list()).filter_map(written).collect()
}

/// Whether the target gives the whole local a value.
pub fn binds(target: &Target, local: LocalId) -> bool {
    target.slots().iter().any(|slot| slot.local == local && slot.indices.is_empty())
}

/// What these nodes do with a local, of which so many writes are the declaration.
pub fn usage<'a>(local: LocalId, nodes: impl Iterator<Item = Node<'a>>, declarations: usize) -> Usage {
    let (writes, reads): (Vec<Node>, Vec<Node>) =
        nodes.filter(|node| node.named_local() == Some(local)).partition(|&node| written(node).is_some());
    Usage { is_read: !reads.is_empty(), is_changed: writes.len() > declarations }
}

/// Whether these statements may use the value that the local has before them.
pub fn needs(later: &[Statement], local: LocalId) -> bool {
    for statement in later.iter().filter(|statement| mentions(Node::Statement(statement), local)) {
        match &statement.kind {
            StatementKind::For { target, items, .. }
                if binds(target, local) && !mentions(Node::Iterable(items), local) => {}
            StatementKind::Assign { target: target @ Target::Slot(_), value } if binds(target, local) => {
                return mentions(Node::Expression(value), local);
            }
            _ => return true,
        }
    }
    false
}
