//! Refuses what would show that we work something out at another time than Python does.

use super::calls::NAME_A_PART;
use super::inference::{Checker, Holder};
use super::iterables::Items;
use crate::lang::sharing::{Demand, Outer, Reads};
use crate::lang::source::Fault;
use crate::lang::syntax::Expr;
use crate::lang::tree::{Clause, Expression, ExpressionKind, FunctionId, Iterable, IterableKind, Statement};
use crate::lang::walk::Node;
use crate::lang::{Place, Type};
use std::collections::BTreeSet;

fn calls_in(node: Node) -> Vec<FunctionId> {
    node.and_below().filter_map(Node::call).map(|(function, _)| function).collect()
}

/// The lists that an iterable goes through or hands to a generator, or else those that they are elements of.
fn lists_held_by(node: Node) -> Vec<Node> {
    match node {
        Node::Iterable(_) => node.children().into_iter().flat_map(lists_held_by).collect(),
        Node::Expression(value) if value.ty.has(&Type::is_mutable) => match &value.kind {
            ExpressionKind::Index { row, .. } => lists_held_by(Node::Expression(row)),
            _ => vec![node],
        },
        _ => Vec::new(),
    }
}

impl Checker<'_> {
    /// For what the tree works out twice, early or out of order.
    pub fn demand_no_effects(&mut self, node: Node, place: Place, advice: &'static str) {
        let has_own = node.and_below().any(|node| self.is_named(node));
        self.demand_no_calls_with_effects(node, has_own, place, advice);
    }

    /// The same, where what the node itself changes counts only if it `has_own`.
    pub fn demand_no_calls_with_effects(&mut self, node: Node, has_own: bool, place: Place, advice: &'static str) {
        self.notes.demands.push(Demand::NoEffects { place, advice, has_own, calls: calls_in(node) });
    }

    /// Whether it is a slot of one of the file's own variables.
    fn is_named(&self, node: Node) -> bool {
        let holder = node.named_local().and_then(|local| self.scope.holders.get(&local));
        matches!(node, Node::Assigned(_) | Node::Changed(_))
            && holder.is_some_and(|holder| !matches!(holder, Holder::Temporary(_)))
    }

    /// For two operands that the tree has in the other order. A `pop` of a list that the other does not name is harmless.
    pub fn may_swap(&mut self, first: &Expression, second: &Expression) {
        for (own, other) in
            [(first, second), (second, first)].into_iter().filter(|_| !first.is_atom() && !second.is_atom())
        {
            let read: BTreeSet<Outer> =
                Node::Expression(other).and_below().filter_map(|node| self.variable_of(node)).collect();
            let stores = Node::Expression(own).and_below().filter(|&node| self.is_named(node));
            let has_own = stores.filter_map(|node| self.variable_of(node)).any(|variable| read.contains(&variable));
            self.demand_no_calls_with_effects(Node::Expression(own), has_own, own.place, NAME_A_PART);
        }
    }

    /// If the object is a variable, the `change` of it names it once, and calls nothing that reads it.
    pub fn demand_one_mention(
        &mut self,
        object: &Expression,
        change: &Expression,
        place: Place,
        message: &'static str,
    ) {
        let Some(variable) = self.variable_of(Node::Expression(object)) else { return };
        let change = Node::Expression(change);
        let has_own = change.and_below().filter(|&node| self.variable_of(node) == Some(variable)).count() > 1;
        self.notes.demands.push(Demand::Unread { variable, place, message, has_own, calls: calls_in(change) });
    }

    /// Notes items that we work out before their loop, and Python while it runs.
    pub fn note_early(&mut self, items: &Iterable) {
        let mut variables = BTreeSet::new();
        let mut source = items;
        // Python too works out the first iterable of a generator at once, but not what a list holds by then.
        while let IterableKind::Comprehension { clauses, .. } = &source.kind
            && let Some(Clause::For { items: first, .. }) = clauses.first()
        {
            let late = Node::Iterable(source).children().into_iter().skip(1).flat_map(Node::and_below);
            variables.extend(late.filter_map(|node| self.variable_of(node)));
            source = first;
        }
        variables.extend(lists_held_by(Node::Iterable(source)).into_iter().filter_map(|list| self.variable_of(list)));
        self.scope.early.push(Reads { variables, calls: calls_in(Node::Iterable(items)), place: items.place });
    }

    /// An iterable, and what its early items read.
    pub fn loop_items(&mut self, items: &Expr) -> Result<(Items, Vec<Reads>), Fault> {
        self.scope.early.clear();
        Ok((self.iterable(items)?, std::mem::take(&mut self.scope.early)))
    }

    /// The body of a loop changes nothing that its early items read.
    pub fn demand_unchanged(&mut self, early: Vec<Reads>, body: &[Statement]) {
        for reads in early {
            let stores = Node::all_in(body).filter(|&node| self.is_named(node));
            let changed = stores.filter_map(|node| self.variable_of(node)).collect();
            let calls = Node::all_in(body).filter_map(Node::call).map(|(function, _)| function).collect();
            self.notes.demands.push(Demand::Unchanged { reads, changed, calls });
        }
    }

    /// The one that the node itself names.
    fn variable_of(&self, node: Node) -> Option<Outer> {
        match node {
            Node::Expression(&Expression { kind: ExpressionKind::Global(global), .. }) => Some(Outer::Global(global)),
            Node::Expression(&Expression { kind: ExpressionKind::Field(field), .. }) => Some(Outer::Field(field)),
            _ => node.named_local().map(|local| {
                let outer = self.scope.stand_ins.iter().find(|(_, own)| **own == local);
                outer.map_or(Outer::Local(self.scope.function, local), |(&outer, _)| outer)
            }),
        }
    }
}
