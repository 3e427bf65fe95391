//! Takes away second names, for a language that copies. After `row = grid[i]`, or in `for row in grid`, the local `row` is
//! a *view*: while the way to its list stays as it is, `grid[i]` can stand wherever `row` does.

use super::levels::Summary;
use crate::lang::rewrite::Part;
use crate::lang::tree::{
    Block, Expression, ExpressionKind, Function, Iterable, IterableKind, Local, LocalId, Slot, Statement,
    StatementKind, Target,
};
use crate::lang::walk::Node;
use crate::lang::{Type, build};
use std::collections::BTreeSet;

/// Puts its way in place of each view through which, or beside which, something is changed.
pub fn open(function: &mut Function, summaries: &[Summary]) {
    let can_be_view = |&local: &LocalId| function.locals[local].ty.is_mutable() && !function.locals[local].is_box;
    let own_locals: Vec<LocalId> = (function.parameter_count..function.locals.len()).filter(can_be_view).collect();
    let candidates = own_locals.into_iter().filter(|&local| has_separate_scopes(&mut function.body, local)).collect();
    let mut views = Views { locals: &mut function.locals, candidates, summaries };
    Part::Block(&mut function.body).downwards(&mut |part| {
        if let Part::Block(block) = part {
            views.open_in(block);
        }
    });
}

fn is_assignment(node: Node, local: LocalId) -> bool {
    matches!(node, Node::Assigned(_) | Node::Changed(_)) && node.named_local() == Some(local) && !node.changes_a_list()
}

/// Whether each mention of the local can only get the value of one assignment: the loop around it, or one before it in a
/// block around it.
fn has_separate_scopes(body: &mut Block, local: LocalId) -> bool {
    let mentions = |block: &[Statement]| Node::all_in(block).filter(|node| node.named_local() == Some(local)).count();
    let mut unexplained = mentions(body);
    Part::Block(body).downwards(&mut |part| {
        let Part::Block(block) = part else { return };
        for (index, statement) in block.iter().enumerate() {
            let (target, scope) = match &statement.kind {
                StatementKind::Assign { target, .. } => (target, &block[index + 1..]),
                StatementKind::For { target, body, .. } => (target, &body[..]),
                _ => continue,
            };
            let assigns = target.slots().into_iter().any(|slot| is_assignment(Node::Assigned(slot), local));
            if assigns && !Node::all_in(scope).any(|node| is_assignment(node, local)) {
                unexplained -= 1 + mentions(scope);
            }
        }
    });
    unexplained == 0
}

struct Views<'a> {
    locals: &'a mut Vec<Local>,
    candidates: BTreeSet<LocalId>,
    summaries: &'a [Summary],
}

impl Views<'_> {
    fn open_in(&mut self, block: &mut Block) {
        let mut index = 0;
        while let Some((statement, scope)) = block[index..].split_first_mut() {
            let steps = match &mut statement.kind {
                StatementKind::For { target, items, body } => self.open_loop(target, items, body).and(None),
                StatementKind::Assign { target, value } => {
                    value.as_slot().and_then(|way| self.open_view(target, way, scope))
                }
                _ => None,
            };
            match steps {
                Some(steps) => _ = block.splice(index..=index, steps),
                None => index += 1,
            }
        }
    }

    /// Makes `for row in grid` or `for i, row in enumerate(grid)` a loop over the indices.
    fn open_loop(&mut self, target: &mut Target, items: &mut Iterable, body: &mut Block) -> Option<()> {
        let (counter, view, rows) = match (&*target, &items.kind) {
            (Target::Unpack(pair, _), IterableKind::Enumerate { items, start: None }) => (&pair[0], &pair[1], &**items),
            _ => (&Target::Ignore, &*target, &*items),
        };
        let list = match &rows.kind {
            IterableKind::Live(local) => build::read(self.locals, *local, rows.place),
            _ => rows.whole_list()?.clone(),
        };
        let counter = match counter {
            Target::Slot(slot) if slot.indices.is_empty() => slot.local,
            Target::Ignore => build::add_local(self.locals, "i", Type::Int),
            _ => return None,
        };
        let way = list.clone().at(build::read(self.locals, counter, list.place)).as_slot()?;
        if !way.indices.iter().all(|index| is_steady(index, body)) {
            return None;
        }
        self.open_view(view, way, body)?;
        *target = Target::Slot(build::whole(counter, Type::Int, list.place));
        let stop = list.beside(ExpressionKind::Length(Box::new(list.clone())), Type::Int);
        (items.kind, items.item) = (IterableKind::Range { start: None, stop, step: None }, Type::Int);
        Some(())
    }

    /// Gives what must stand in place of the view's assignment: it works out the indices of the way.
    fn open_view(&mut self, view: &Target, mut way: Slot, scope: &mut [Statement]) -> Option<Block> {
        let &Target::Slot(Slot { local: view, ref indices, .. }) = view else { return None };
        let has_only_lists =
            build::types_on_path(self.locals, &way).take(way.indices.len()).all(|ty| matches!(ty, Type::List(_)));
        let is_view = indices.is_empty() && self.candidates.contains(&view) && view != way.local;
        if !is_view || !has_only_lists {
            return None;
        }
        let [through_view, beside_view] = [view, way.local].map(|local| self.depths_changed(local, scope));
        let is_needed = !through_view.is_empty() || !beside_view.is_empty();
        let is_moved = beside_view.iter().any(|&depth| depth < way.indices.len())
            || Node::all_in(scope).any(|node| is_assignment(node, way.local));
        if !is_needed || is_moved {
            return None;
        }
        let mut steps = Block::new();
        for index in way.indices.iter_mut().filter(|index| !is_steady(index, scope)) {
            build::name_value(self.locals, &mut steps, "index", index);
        }
        let list = build::read_slot(self.locals, &way);
        scope.iter_mut().for_each(|statement| {
            Part::Statement(statement).upwards(&mut |part| match part {
                Part::Slot(slot) if slot.local == view => {
                    slot.local = way.local;
                    slot.indices.splice(0..0, way.indices.iter().cloned());
                }
                Part::Expression(value) if matches!(value.kind, ExpressionKind::Local(own) if own == view) => {
                    value.kind = list.kind.clone();
                }
                Part::Iterable(items) if matches!(items.kind, IterableKind::Live(own) if own == view) => {
                    items.kind = IterableKind::Items(list.clone());
                }
                _ => {}
            })
        });
        Some(steps)
    }

    /// For each change in the local, how many indices lead to the list that is changed, at the least.
    fn depths_changed(&self, local: LocalId, scope: &[Statement]) -> Vec<usize> {
        let mut depths = Vec::new();
        for node in Node::all_in(scope) {
            if let Node::Assigned(slot) | Node::Changed(slot) = node
                && slot.local == local
                && node.changes_a_list()
            {
                let is_replaced = matches!(node, Node::Assigned(_)) || !slot.ty.is_mutable();
                depths.push(slot.indices.len().saturating_sub(is_replaced.into()));
            }
            let Some((function, arguments)) = node.call() else { continue };
            let changed =
                arguments.iter().zip(&self.summaries[function].changes).filter(|(_, changes)| changes.levels > 0);
            let slots = changed.filter_map(|(argument, _)| argument.as_slot());
            depths.extend(slots.filter(|slot| slot.local == local).map(|slot| slot.indices.len()));
        }
        depths
    }
}

/// Whether an index is the same all through these statements.
fn is_steady(index: &Expression, scope: &[Statement]) -> bool {
    match index.kind {
        ExpressionKind::Local(local) => !Node::all_in(scope).any(|node| is_assignment(node, local)),
        _ => index.is_atom(),
    }
}
