//! Follows the paths through a function: it finds the locals that may be read before they have a value, and removes
//! dead code with its comments.

use crate::lang::Place;
use crate::lang::source::{Fault, fail};
use crate::lang::tree::{
    Block, Expression, ExpressionKind, Function, Iterable, IterableKind, Local, LocalId, Statement, StatementKind,
};
use crate::lang::walk::Node;

/// For each local, whether every path to a place has given it a value. `None` if no path leads there.
type Assigned = Option<Vec<bool>>;

/// `is_given` says which locals have a value from the start, beside the parameters.
pub fn check(function: &mut Function, is_given: impl Fn(LocalId) -> bool, outer_names: &[&str]) -> Result<(), Fault> {
    let assigned =
        (0..function.locals.len()).map(|local| local < function.parameter_count || is_given(local)).collect();
    let mut flow = Flow { locals: &mut function.locals, outer_names, assigned: Some(assigned), at_break: None };
    flow.block(&mut function.body)?;
    if function.is_generator
        && matches!(function.body.last(), Some(Statement { kind: StatementKind::Return(None), comment: None, .. }))
    {
        function.body.pop();
    }
    Ok(())
}

/// Where two paths meet.
fn meet(left: Assigned, right: Assigned) -> Assigned {
    match (left, right) {
        (Some(left), Some(right)) => Some(left.iter().zip(right).map(|(&left, right)| left && right).collect()),
        (left, right) => left.or(right),
    }
}

struct Flow<'a> {
    locals: &'a mut [Local],
    /// The fields and the top-level names, which a local may hide.
    outer_names: &'a [&'a str],
    assigned: Assigned,
    /// At the `break`s of the innermost loop.
    at_break: Assigned,
}

impl Flow<'_> {
    fn block(&mut self, block: &mut Block) -> Result<(), Fault> {
        for mut statement in std::mem::take(block) {
            if self.assigned.is_some() {
                self.statement(&mut statement)?;
                block.push(statement);
            }
        }
        Ok(())
    }

    fn statement(&mut self, statement: &mut Statement) -> Result<(), Fault> {
        match &mut statement.kind {
            StatementKind::If { branches, otherwise } => {
                let mut after = None;
                for branch in branches {
                    self.visit(Node::Expression(&branch.condition))?;
                    let skipped = self.assigned.clone();
                    self.block(&mut branch.body)?;
                    after = meet(after, std::mem::replace(&mut self.assigned, skipped));
                }
                self.block(otherwise)?;
                self.assigned = meet(after, self.assigned.take());
            }
            StatementKind::While { condition, body } => {
                self.visit(Node::Expression(condition))?;
                let skipped = if condition.is_always_true() { None } else { self.assigned.clone() };
                self.loop_body(body, skipped)?;
            }
            StatementKind::For { target, items, body } => {
                self.visit(Node::Iterable(items))?;
                let skipped = self.assigned.clone();
                target.slots().into_iter().try_for_each(|slot| self.visit(Node::Assigned(slot)))?;
                self.loop_body(body, skipped)?;
            }
            StatementKind::Break => self.at_break = meet(self.at_break.take(), self.assigned.take()),
            StatementKind::Continue | StatementKind::MissingReturn | StatementKind::Fail(_) => self.assigned = None,
            StatementKind::Return(_) => {
                self.visit(Node::Statement(statement))?;
                self.assigned = None;
            }
            _ => self.visit(Node::Statement(statement))?,
        }
        Ok(())
    }

    /// `skipped` is the path on which the body never runs.
    fn loop_body(&mut self, body: &mut Block, skipped: Assigned) -> Result<(), Fault> {
        let outer = self.at_break.take();
        self.block(body)?;
        self.assigned = meet(skipped, std::mem::replace(&mut self.at_break, outer));
        Ok(())
    }

    /// Goes through an expression, or a statement that holds no block of the function.
    fn visit(&mut self, node: Node) -> Result<(), Fault> {
        use {ExpressionKind::*, StatementKind::*};
        let sure_children = match node {
            Node::Assigned(slot) if slot.indices.is_empty() => {
                self.assigned.iter_mut().for_each(|assigned| assigned[slot.local] = true);
                0
            }
            Node::Assigned(slot) | Node::Changed(slot) => self.read(slot.local, slot.place).map(|()| usize::MAX)?,
            Node::Expression(&Expression { kind: Local(local), place, .. }) => self.read(local, place).map(|()| 0)?,
            Node::Expression(Expression { kind: Conditional { condition, then, otherwise }, .. }) => {
                self.visit(Node::Expression(condition))?;
                return [then, otherwise].into_iter().try_for_each(|result| self.perhaps(&[Node::Expression(result)]));
            }
            Node::Expression(Expression { kind: And(..) | Or(..), .. })
            | Node::Statement(Statement { kind: If { .. } | While { .. } | For { .. }, .. }) => 1,
            Node::Expression(Expression { kind: Compare { .. }, .. }) => 2,
            Node::Iterable(Iterable { kind: IterableKind::Comprehension { .. }, .. }) => 1,
            _ => usize::MAX,
        };
        let children = node.children();
        let (sure, others) = children.split_at(sure_children.min(children.len()));
        sure.iter().try_for_each(|&child| self.visit(child))?;
        self.perhaps(others)
    }

    /// Goes through nodes that may be skipped.
    fn perhaps(&mut self, nodes: &[Node]) -> Result<(), Fault> {
        if !nodes.is_empty() {
            let skipped = self.assigned.clone();
            nodes.iter().try_for_each(|&node| self.visit(node))?;
            self.assigned = skipped;
        }
        Ok(())
    }

    fn read(&mut self, local: LocalId, place: Place) -> Result<(), Fault> {
        if self.assigned.as_ref().is_none_or(|assigned| assigned[local]) {
            return Ok(());
        }
        self.locals[local].may_be_unset = true;
        let name = &self.locals[local].name;
        if !self.outer_names.contains(&name.as_str()) {
            return Ok(());
        }
        let cause = format!("`{name}` is assigned in this function, so here it is a local without a value");
        fail(place, format!("{cause}; give that local another name, or write `global {name}`"))
    }
}
