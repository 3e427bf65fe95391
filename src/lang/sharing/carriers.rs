//! Which variables a value can get to, by assignments, calls and what holds it. The order of statements does not count.

use super::{Outer, StandIns};
use crate::lang::library::{self, Takes};
use crate::lang::primitives::numbers::is_infinite;
use crate::lang::tree::{
    Clause, Conversion, Expression, ExpressionKind, FunctionId, Iterable, IterableKind, LocalId, Operator, Program,
    Reduction, Slot, Statement, StatementKind, Target,
};
use crate::lang::walk::Node;
use crate::lang::{Missing, Type, build};
use std::collections::{BTreeMap, BTreeSet, HashMap};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Carrier {
    /// A local, a global, a field, or what a function gives, which is [`Outer::Cache`].
    Variable(Outer),
    /// Where the cargo is written in the file.
    Source,
}

/// What is followed.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub enum Cargo {
    /// The very list, set, deque or dict of this type, and no copy of it.
    Object(Type),
    Infinity,
    /// A bool among numbers.
    Bool,
    /// A list, a range or a set that has this type of a tuple or a frozenset.
    Mixed(Type),
}

impl Cargo {
    /// Whether a value of this type may itself be the cargo.
    pub fn may_be(&self, ty: &Type) -> bool {
        match self {
            Cargo::Object(own) | Cargo::Mixed(own) => are_alike(own, ty),
            Cargo::Infinity | Cargo::Bool => *ty == Type::Int,
        }
    }

    pub fn may_be_in(&self, ty: &Type) -> bool {
        ty.has(&|part| self.may_be(part) || *part == Type::Position)
    }
}

/// Whether they are equal, if a list counts as a tuple and a set as a frozenset.
fn are_alike(left: &Type, right: &Type) -> bool {
    match (left, right) {
        (Type::List(left) | Type::Sequence(left), Type::List(right) | Type::Sequence(right))
        | (Type::Set(left) | Type::FrozenSet(left), Type::Set(right) | Type::FrozenSet(right)) => {
            are_alike(left, right)
        }
        _ => left == right,
    }
}

/// Finds the carriers of an expression in one function.
pub struct Tracer {
    function: FunctionId,
    outer: HashMap<LocalId, Outer>,
}

impl Tracer {
    pub fn new(function: FunctionId, stand_ins: &StandIns) -> Tracer {
        Tracer { function, outer: stand_ins.iter().map(|(&outer, &local)| (local, outer)).collect() }
    }

    pub fn local(&self, local: LocalId) -> Carrier {
        Carrier::Variable(self.outer.get(&local).copied().unwrap_or(Outer::Local(self.function, local)))
    }

    /// Those that the cargo in a value, or in the items of an iterable, may come from.
    pub fn carriers(&self, node: Node, cargo: &Cargo) -> Vec<Carrier> {
        let mut found = Vec::new();
        let mut waiting = vec![node];
        while let Some(node) = waiting.pop() {
            match node {
                Node::Expression(value) if !cargo.may_be_in(&value.ty) => {}
                Node::Iterable(items) if !cargo.may_be_in(&items.item) => {}
                _ if node.call().is_some() => {
                    found.extend(node.call().map(|(function, _)| Carrier::Variable(Outer::Cache(function))))
                }
                _ if node.named_local().is_some() => found.extend(node.named_local().map(|local| self.local(local))),
                Node::Expression(value) => {
                    found.extend(own_carrier(value, cargo));
                    waiting.extend(operands_with_cargo(value, cargo));
                }
                Node::Iterable(Iterable { kind: IterableKind::Range { .. }, .. }) => {}
                Node::Iterable(Iterable { kind: IterableKind::Comprehension { element, .. }, .. }) => {
                    waiting.push(Node::Expression(element));
                }
                _ => waiting.extend(node.children()),
            }
        }
        found
    }
}

fn own_carrier(value: &Expression, cargo: &Cargo) -> Option<Carrier> {
    let has_infinite_default = |ty: &Type| matches!(ty, Type::Dict(Missing::Number(number), _) if is_infinite(*number));
    match (&value.kind, cargo) {
        (&ExpressionKind::Global(global), _) => Some(Carrier::Variable(Outer::Global(global))),
        (&ExpressionKind::Field(field), _) => Some(Carrier::Variable(Outer::Field(field))),
        (ExpressionKind::Infinity, Cargo::Infinity) => Some(Carrier::Source),
        (ExpressionKind::Blank, Cargo::Infinity) if value.ty.has(&has_infinite_default) => Some(Carrier::Source),
        (ExpressionKind::Convert(Conversion::Mix, inner), Cargo::Bool) if inner.ty == Type::Bool => {
            Some(Carrier::Source)
        }
        (ExpressionKind::Convert(Conversion::Mix, _), Cargo::Mixed(_)) => Some(Carrier::Source),
        _ => None,
    }
}

/// Whether its result is `inf` when an operand is.
pub fn passes_infinity(operator: Operator) -> bool {
    matches!(operator, Operator::Add | Operator::Subtract | Operator::Multiply)
}

fn passes(operator: Operator, cargo: &Cargo) -> bool {
    match cargo {
        Cargo::Object(_) => false,
        Cargo::Infinity => passes_infinity(operator),
        Cargo::Bool => matches!(operator, Operator::BitAnd | Operator::BitOr | Operator::BitXor),
        Cargo::Mixed(_) => true,
    }
}

fn operands_with_cargo<'a>(value: &'a Expression, cargo: &Cargo) -> Vec<Node<'a>> {
    use ExpressionKind::*;
    let all = || Node::Expression(value).children();
    let is_new = cargo.may_be(&value.ty);
    match (&value.kind, cargo) {
        (Index { row: whole, .. } | Member(whole, _) | Block(_, whole), _) => vec![Node::Expression(whole)],
        (Pop { list: slot, .. } | Change { object: slot, .. } | Lend(slot), _) => vec![Node::Changed(slot)],
        (Convert(Conversion::TupleToSequence, _), _) if is_new => Vec::new(),
        (Convert(..) | Conditional { .. } | And(..) | Or(..) | Min(..) | Max(..), _) => all(),
        (Reduce(Reduction::Min { .. } | Reduction::Max { .. } | Reduction::First { .. }, _), _) => all(),
        (Slice { row, .. } | Binary(Operator::Repeat, row, _), _) if !is_new || matches!(cargo, Cargo::Mixed(_)) => {
            vec![Node::Expression(row)]
        }
        _ if !is_new => all(),
        (Binary(operator, ..), _) if passes(*operator, cargo) => all(),
        (Builtin(_, sets), Cargo::Mixed(_)) => vec![Node::Expression(&sets[0])],
        (Negate(_) | Reduce(Reduction::Sum, _), Cargo::Infinity) => all(),
        (Builtin(operation, _), Cargo::Infinity) if operation.rust == library::ABS.rust => all(),
        _ => Vec::new(),
    }
}

/// One place where a value gets to a variable.
struct Store<'a> {
    function: FunctionId,
    value: Node<'a>,
    to: Carrier,
    /// What it goes into, if it does not replace the variable's value.
    container: Option<&'a Type>,
    /// That of `+=` and its kin.
    operator: Option<Operator>,
    /// Whether the search stands between, which copies.
    is_state: bool,
}

pub struct Carriers<'a> {
    pub tracers: Vec<Tracer>,
    stores: Vec<Store<'a>>,
    /// For each cargo so far, each carrier that it goes to, with each that it comes from.
    steps: BTreeMap<Cargo, BTreeSet<(Carrier, Carrier)>>,
}

impl<'a> Carriers<'a> {
    pub fn new(program: &'a Program, stand_ins: &[StandIns]) -> Carriers<'a> {
        let tracers = stand_ins.iter().enumerate().map(|(id, own)| Tracer::new(id, own)).collect();
        let mut carriers = Carriers { tracers, stores: Vec::new(), steps: BTreeMap::new() };
        for (id, function) in program.functions.iter().enumerate() {
            Node::all_in(&function.body).for_each(|node| carriers.note(program, id, node));
        }
        carriers
    }

    fn note(&mut self, program: &'a Program, function: FunctionId, node: Node<'a>) {
        use StatementKind::*;
        let (tracer, locals) = (&self.tracers[function], &program.functions[function].locals);
        let store = |value, to| Store { function, value, to, container: None, operator: None, is_state: false };
        let into = |value, slot: &Slot, depth: Option<usize>| Store {
            container: depth.and_then(|depth| build::types_on_path(locals, slot).nth(depth)),
            ..store(value, tracer.local(slot.local))
        };
        let assigned = |value, slot: &Slot| into(value, slot, slot.indices.len().checked_sub(1));
        let added = |value, slot: &Slot| into(value, slot, Some(slot.indices.len()));
        let parameter = |function, local| Carrier::Variable(Outer::Local(function, local));
        let as_state = |value| {
            let hooks = program.hooks.of_states();
            let parameters = hooks
                .flat_map(|hook| (0..program.functions[hook].parameter_count).map(move |local| parameter(hook, local)));
            parameters.map(move |to| Store { is_state: true, ..store(value, to) })
        };
        let stores = &mut self.stores;
        if let Some((callee, arguments)) = node.call() {
            stores.extend(
                arguments
                    .iter()
                    .enumerate()
                    .map(|(local, value)| store(Node::Expression(value), parameter(callee, local))),
            );
        }
        match node {
            Node::Statement(Statement { kind, .. }) => match kind {
                Assign { target, value } => {
                    stores.extend(
                        pairs(target, value).into_iter().map(|(slot, value)| assigned(Node::Expression(value), slot)),
                    );
                }
                For { target, items, .. } => {
                    stores.extend(target.slots().into_iter().map(|slot| assigned(Node::Iterable(items), slot)))
                }
                Update { slot, operator, value } => {
                    stores.push(Store { operator: Some(*operator), ..assigned(Node::Expression(value), slot) });
                }
                Append { list, item } => stores.push(added(Node::Expression(item), list)),
                Extend { list, items } => stores.push(added(Node::Iterable(items), list)),
                Return(_) | Yield(_) | YieldFrom(_) => {
                    let is_state = [program.hooks.moves, program.hooks.start].contains(&Some(function));
                    for value in node.children() {
                        stores.push(store(value, Carrier::Variable(Outer::Cache(function))));
                        stores.extend(as_state(value).filter(|_| is_state));
                    }
                }
                _ => {}
            },
            Node::Iterable(Iterable { kind: IterableKind::Comprehension { clauses, .. }, .. }) => {
                for clause in clauses {
                    if let Clause::For { target, items } = clause {
                        stores.extend(target.slots().into_iter().map(|slot| assigned(Node::Iterable(items), slot)));
                    }
                }
            }
            Node::Expression(Expression { kind: ExpressionKind::Ask(_, position), .. }) => {
                stores.extend(as_state(Node::Expression(position)));
            }
            Node::Expression(Expression { kind: ExpressionKind::Change { operation, object, arguments }, .. }) => {
                let kept = operation.takes[1..]
                    .iter()
                    .zip(arguments)
                    .filter(|(takes, _)| !matches!(takes, Takes::Number | Takes::Item));
                stores.extend(kept.map(|(_, value)| added(Node::Expression(value), object)));
            }
            Node::Assigned(slot) | Node::Changed(slot) => {
                let steps = build::types_on_path(locals, slot).zip(&slot.indices).enumerate();
                let keys = steps.filter(|(_, (container, _))| matches!(container, Type::Dict(..)));
                stores.extend(keys.map(|(depth, (_, key))| into(Node::Expression(key), slot, Some(depth))));
            }
            _ => {}
        }
    }

    fn steps(&mut self, cargo: &Cargo) -> &BTreeSet<(Carrier, Carrier)> {
        if !self.steps.contains_key(cargo) {
            self.steps.insert(cargo.clone(), BTreeSet::new());
            let mut steps = BTreeSet::new();
            for index in 0..self.stores.len() {
                let Store { function, value, to, container, operator, is_state } = self.stores[index];
                let is_cut = is_state && matches!(cargo, Cargo::Object(_))
                    || container.is_some_and(|container| cargo.may_be(container))
                    || operator.is_some_and(|operator| operator != Operator::Concatenate && !passes(operator, cargo));
                let from = if is_cut { Vec::new() } else { self.tracers[function].carriers(value, cargo) };
                let targets = match container.filter(|_| !from.is_empty()) {
                    Some(container) => self.origins(vec![to], container),
                    None => [to].into(),
                };
                steps.extend(targets.into_iter().flat_map(|to| from.iter().map(move |&from| (to, from))));
            }
            self.steps.insert(cargo.clone(), steps);
        }
        &self.steps[cargo]
    }

    /// These carriers, and all from which an object of this type may have come to them.
    pub fn origins(&mut self, carriers: Vec<Carrier>, object: &Type) -> BTreeSet<Carrier> {
        reached(self.steps(&Cargo::Object(object.clone())), carriers)
    }

    /// All that the cargo may get to from where it is written.
    pub fn reached_by(&mut self, cargo: &Cargo) -> BTreeSet<Carrier> {
        reached(&self.steps(cargo).iter().map(|&(to, from)| (from, to)).collect(), vec![Carrier::Source])
    }
}

fn reached(steps: &BTreeSet<(Carrier, Carrier)>, mut waiting: Vec<Carrier>) -> BTreeSet<Carrier> {
    let least = Carrier::Variable(Outer::Local(0, 0));
    let mut found = BTreeSet::new();
    while let Some(carrier) = waiting.pop() {
        if found.insert(carrier) {
            waiting.extend(steps.range((carrier, least)..=(carrier, Carrier::Source)).map(|&(_, next)| next));
        }
    }
    found
}

/// Each slot of the target, with the least part of the value that it gets its own from.
fn pairs<'t>(target: &'t Target, value: &'t Expression) -> Vec<(&'t Slot, &'t Expression)> {
    match (target, &value.kind) {
        (Target::Unpack(targets, _), ExpressionKind::Tuple(members)) => {
            targets.iter().zip(members).flat_map(|(target, member)| pairs(target, member)).collect()
        }
        _ => target.slots().into_iter().map(|slot| (slot, value)).collect(),
    }
}
