//! Fixes the order of operands where it matters. C++ leaves it open, and Rust refuses to read what is lent.

use super::defaults;
use super::levels::Summary;
use crate::lang::rewrite::Part;
use crate::lang::tree::{
    Block, Clause, Expression, ExpressionKind, Function, IterableKind, Local, LocalId, Reduction, Slot, Statement,
    StatementKind, Target,
};
use crate::lang::walk::Node;
use crate::lang::{Type, build};
use std::collections::BTreeSet;

pub fn fix(function: &mut Function, summaries: &[Summary]) {
    let mut fixer = Fixer { locals: &mut function.locals, summaries };
    Part::Block(&mut function.body).upwards(&mut |part| match part {
        Part::Block(block) => {
            *block = std::mem::take(block).into_iter().flat_map(|statement| fixer.statement(statement)).collect()
        }
        Part::Expression(value) => fixer.expression(value),
        Part::Iterable(items) => {
            if let IterableKind::Comprehension { clauses, .. } = &mut items.kind {
                fixer.clauses(clauses);
            }
        }
        _ => {}
    });
}

fn named(value: &Expression, is_wanted: impl Fn(Node) -> bool) -> BTreeSet<LocalId> {
    Node::Expression(value).and_below().filter(|&node| is_wanted(node)).filter_map(Node::named_local).collect()
}

fn written(value: &Expression) -> BTreeSet<LocalId> {
    named(value, |node| matches!(node, Node::Assigned(_) | Node::Changed(_)))
}

/// What is worked out at once for a part.
#[derive(Default)]
struct Operands<'a> {
    /// In Python's order.
    values: Vec<&'a mut Expression>,
    /// The locals that the part itself changes or lends.
    objects: BTreeSet<LocalId>,
    lent: BTreeSet<LocalId>,
}

struct Fixer<'a> {
    locals: &'a mut Vec<Local>,
    summaries: &'a [Summary],
}

impl Fixer<'_> {
    fn gather<'t>(&self, mut whole: Part<'t>, operands: &mut Operands<'t>) {
        if let Some((&mut function, _)) = whole.again().call() {
            let (_, arguments) = whole.call().expect("it has just been seen");
            for (argument, changes) in arguments.iter_mut().zip(&self.summaries[function].changes) {
                if changes.levels == 0 || !matches!(argument.kind, ExpressionKind::Lend(_)) {
                    operands.values.push(argument);
                } else if let ExpressionKind::Lend(slot) = &mut argument.kind {
                    operands.lent.insert(slot.local);
                    operands.values.extend(&mut slot.indices);
                }
            }
            return;
        }
        let is_comprehension =
            matches!(&whole, Part::Iterable(items) if matches!(items.kind, IterableKind::Comprehension { .. }));
        let is_object_first = match &whole {
            Part::Statement(statement) => {
                !matches!(statement.kind, StatementKind::Assign { .. } | StatementKind::For { .. })
            }
            Part::Expression(value) => matches!(value.kind, ExpressionKind::Pop { .. } | ExpressionKind::Change { .. }),
            _ => false,
        };
        let count = if is_comprehension
            || matches!(&whole, Part::Statement(Statement { kind: StatementKind::For { .. }, .. }))
        {
            1
        } else {
            usize::MAX
        };
        let mut children = whole.children();
        children.sort_by_key(|child| !(is_object_first && matches!(child, Part::Slot(_))));
        for child in children.into_iter().take(count) {
            match child {
                Part::Expression(value) => operands.values.push(value),
                Part::Slot(slot) => {
                    operands.objects.extend((is_object_first || !slot.indices.is_empty()).then_some(slot.local));
                    operands.values.extend(&mut slot.indices);
                }
                _ => self.gather(child, operands),
            }
        }
    }

    /// The statements that work out first those operands of a part that change what another reads, and those others.
    /// `later` are the locals that the rest of the part changes.
    fn steps_for(&mut self, whole: Part, later: BTreeSet<LocalId>) -> Block {
        let mut operands = Operands::default();
        self.gather(whole, &mut operands);
        let Operands { values, objects, lent } = operands;
        let writes: Vec<BTreeSet<LocalId>> = values.iter().map(|value| written(value)).collect();
        let reads: Vec<BTreeSet<LocalId>> = values.iter().map(|value| named(value, |_| true)).collect();
        let mut contested: BTreeSet<LocalId> = &lent | &later;
        for (index, own) in writes.iter().enumerate() {
            let is_read_elsewhere =
                |local: &&LocalId| reads.iter().enumerate().any(|(other, read)| other != index && read.contains(local));
            contested.extend(own.iter().filter(|local| objects.contains(local) || is_read_elsewhere(local)));
        }
        let assigned: BTreeSet<LocalId> = values
            .iter()
            .flat_map(|value| named(value, |node| matches!(node, Node::Assigned(_)) && !node.changes_a_list()))
            .collect();
        let mut steps = Block::new();
        for (value, reads) in values.into_iter().zip(reads) {
            let stays = matches!(value.kind, ExpressionKind::Local(local) if !assigned.contains(&local));
            if !stays && !reads.is_disjoint(&contested) {
                build::name_value(self.locals, &mut steps, "operand", value);
            }
        }
        steps
    }

    fn expression(&mut self, value: &mut Expression) {
        use ExpressionKind::*;
        let mut later = BTreeSet::new();
        let mut steps = Vec::new();
        match &mut value.kind {
            And(..) | Or(..) | Conditional { .. } | Block(..) => return,
            Compare { rest, .. } if rest.len() > 1 => return self.chain(value),
            Change { object, arguments, .. } => {
                steps = self.hold_object(object, arguments.iter().map(Node::Expression).collect(), 0)
            }
            // The default comes before the rounds, and the item that is sought.
            Reduce(
                Reduction::Min { default: Some(first) }
                | Reduction::Max { default: Some(first) }
                | Reduction::First { default: Some(first) },
                items,
            )
            | Contains { item: first, items } => {
                let nodes = || Node::Iterable(items).and_below();
                later.extend(
                    nodes()
                        .filter(|node| matches!(node, Node::Assigned(_) | Node::Changed(_)))
                        .filter_map(Node::named_local),
                );
                later.extend(
                    written(first).into_iter().filter(|&local| nodes().any(|node| node.named_local() == Some(local))),
                );
                later = &later & &named(first, |_| true);
            }
            _ => {}
        }
        steps.extend(self.steps_for(Part::Expression(value), later));
        value.wrap(|value| value.after(steps));
    }

    /// `a < b < c` as `a < b and b < c`, if an operand changes something.
    fn chain(&mut self, value: &mut Expression) {
        let has_effects =
            Node::Expression(value).and_below().any(|node| matches!(node, Node::Assigned(_) | Node::Changed(_)));
        let is_contested = !self.steps_for(Part::Expression(&mut value.clone()), BTreeSet::new()).is_empty();
        let (ExpressionKind::Compare { first, rest }, true) = (&mut value.kind, has_effects && is_contested) else {
            return;
        };
        let (comparison, mut middle) = rest.remove(0);
        let mut steps = Block::new();
        [&mut **first, &mut middle]
            .into_iter()
            .for_each(|operand| build::name_value(self.locals, &mut steps, "operand", operand));
        let link = ExpressionKind::Compare {
            first: std::mem::replace(first, Box::new(middle.clone())),
            rest: vec![(comparison, middle)],
        };
        let link = Box::new(value.beside(link, Type::Bool));
        self.expression(value);
        value.wrap(|rest| link.beside(ExpressionKind::And(link.clone(), Box::new(rest)), Type::Bool).after(steps));
    }

    fn clauses(&mut self, clauses: &mut Vec<Clause>) {
        for index in (1..clauses.len()).rev() {
            let Clause::For { items, .. } = &mut clauses[index] else { continue };
            let holds = Expression { kind: ExpressionKind::Bool(true), ty: Type::Bool, place: items.place };
            let steps = self.steps_for(Part::Iterable(items), BTreeSet::new());
            clauses.splice(index..index, (!steps.is_empty()).then(|| Clause::If(holds.after(steps))));
        }
    }

    fn statement(&mut self, mut statement: Statement) -> Block {
        let mut steps = match &mut statement.kind {
            StatementKind::If { .. } | StatementKind::While { .. } => return vec![statement],
            StatementKind::Append { list, item } => self.hold_object(list, vec![Node::Expression(item)], 0),
            StatementKind::Extend { list, items } => self.hold_object(list, vec![Node::Iterable(items)], 0),
            StatementKind::Update { slot, operator, value } if written(value).contains(&slot.local) => {
                let mut steps = self.hold_object(slot, vec![Node::Expression(value)], 1);
                slot.indices.iter_mut().for_each(|index| build::name_once(self.locals, &mut steps, "index", index));
                let mut old = build::read_slot(self.locals, slot);
                if build::types_on_path(self.locals, slot).any(Type::adds_keys) {
                    old.kind = ExpressionKind::Lend(slot.clone());
                }
                [&mut old, value]
                    .into_iter()
                    .for_each(|operand| build::name_value(self.locals, &mut steps, "operand", operand));
                let value = old.beside(
                    ExpressionKind::Binary(*operator, Box::new(old.clone()), Box::new(value.clone())),
                    slot.ty.clone(),
                );
                statement.kind = StatementKind::Assign { target: Target::Slot(slot.clone()), value };
                steps
            }
            StatementKind::Update { slot, value, .. } => self.add_keys_first(slot, Node::Expression(value).and_below()),
            _ => Block::new(),
        };
        steps.extend(self.steps_for(Part::Statement(&mut statement), BTreeSet::new()));
        if let Some(first) = steps.first_mut() {
            (first.comment, first.follows_blank_line) =
                (statement.comment.take(), std::mem::take(&mut statement.follows_blank_line));
        }
        steps.push(statement);
        steps
    }

    /// Python adds the keys on the way to a slot before it works out the `nodes`, which may look at them.
    fn add_keys_first<'t>(&mut self, slot: &mut Slot, mut nodes: impl Iterator<Item = Node<'t>>) -> Block {
        let mut steps = Block::new();
        let adds_keys = build::types_on_path(self.locals, slot).take(slot.indices.len()).any(Type::adds_keys);
        let names_it = |node: Node| node.and_below().any(|inner| inner.named_local() == Some(slot.local));
        let may_look = |node: Node| {
            (matches!(node, Node::Changed(_)) || defaults::shown_keys(node).is_some() || node.call().is_some())
                && names_it(node)
        };
        if adds_keys && nodes.any(may_look) {
            slot.indices.iter_mut().for_each(|index| build::name_once(self.locals, &mut steps, "index", index));
            let entry = Expression { kind: ExpressionKind::Lend(slot.clone()), ty: slot.ty.clone(), place: slot.place };
            steps.push(Statement::bare(StatementKind::Evaluate(entry), slot.place));
        }
        steps
    }

    /// Python finds the object of a change before it works out the `values`. If they may put another in its place, it
    /// gets a name of its own. The object is the slot without its last `kept` indices.
    fn hold_object(&mut self, slot: &mut Slot, values: Vec<Node>, kept: usize) -> Block {
        let depth = slot.indices.len().saturating_sub(kept);
        let around: BTreeSet<&Type> = build::types_on_path(self.locals, slot).take(depth).collect();
        let may_replace = |node: Node| match (node, node.call()) {
            (Node::Assigned(other), _) => other.local == slot.local && other.indices.len() <= depth && depth > 0,
            (
                Node::Expression(Expression {
                    kind: ExpressionKind::Pop { list: other, .. } | ExpressionKind::Change { object: other, .. },
                    ..
                }),
                _,
            ) => other.local == slot.local && other.indices.len() < depth,
            (_, Some((function, arguments))) => {
                arguments.iter().zip(&self.summaries[function].changes).any(|(argument, changes)| {
                    written(argument).contains(&slot.local) && changes.types.iter().any(|ty| around.contains(ty))
                })
            }
            _ => false,
        };
        let mut steps = Block::new();
        let nodes = || values.iter().flat_map(|value| value.and_below());
        if nodes().any(may_replace) {
            let last = slot.indices.split_off(depth);
            let mut object = build::read_slot(self.locals, slot);
            let name = self.locals[slot.local].name.clone();
            build::name_value(self.locals, &mut steps, &name, &mut object);
            (slot.local, slot.indices) = (self.locals.len() - 1, last);
        } else {
            steps = self.add_keys_first(slot, nodes());
        }
        steps
    }
}
