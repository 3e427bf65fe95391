//! Follows the paths through a function: every local has a value before it is read, and dead code is removed
//! with its comments.

use crate::lang::Place;
use crate::lang::source::{Fault, fail};
use crate::lang::tree::{Block, Expression, ExpressionKind, Function, Local, LocalId, Statement, StatementKind};
use crate::lang::walk::Node;

/// For each local, whether every path to a place has given it a value. `None` if no path leads there.
type Assigned = Option<Vec<bool>>;

pub fn check(function: &mut Function, outer_names: &[&str]) -> Result<(), Fault> {
    let assigned = (0..function.locals.len()).map(|local| local < function.parameter_count).collect();
    let mut flow = Flow { locals: &function.locals, outer_names, assigned: Some(assigned), at_break: None };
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
    locals: &'a [Local],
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
                let before = self.assigned.clone();
                let mut after = None;
                for branch in branches {
                    self.visit(Node::Expression(&branch.condition))?;
                    self.block(&mut branch.body)?;
                    after = meet(after, std::mem::replace(&mut self.assigned, before.clone()));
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
            StatementKind::Continue | StatementKind::MissingReturn => self.assigned = None,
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

    /// Goes through a node that holds no block.
    fn visit(&mut self, node: Node) -> Result<(), Fault> {
        for node in node.and_below() {
            match node {
                Node::Assigned(slot) if slot.indices.is_empty() => {
                    self.assigned.iter_mut().for_each(|assigned| assigned[slot.local] = true);
                }
                Node::Assigned(slot) | Node::Changed(slot) => self.read(slot.local, slot.place)?,
                Node::Expression(&Expression { kind: ExpressionKind::Local(local), place, .. }) => {
                    self.read(local, place)?
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn read(&self, local: LocalId, place: Place) -> Result<(), Fault> {
        if self.assigned.as_ref().is_none_or(|assigned| assigned[local]) {
            return Ok(());
        }
        let name = &self.locals[local].name;
        let message = if self.outer_names.contains(&name.as_str()) {
            format!(
                "`{name}` is assigned in this function, so here it is a local without a value; \
                 give that local another name"
            )
        } else {
            format!(
                "`{name}` may have no value here; \
                 give it one before the `if` or the loop that assigns it, or add an `else`"
            )
        };
        fail(place, message)
    }
}
