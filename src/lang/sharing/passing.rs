//! Hands each variable that a function takes from outside to it as an argument, from the function that has it as a local.
//!
//! A variable that another function assigns, or that may be assigned while a generator waits, lies in a *box*: a list
//! of one element.

use super::units::name_of;
use super::{Draft, Outer, StandIns};
use crate::lang::rewrite::{Part, renumber};
use crate::lang::source::{Fault, fail};
use crate::lang::tree::{
    Expression, ExpressionKind, Function, FunctionId, GlobalId, IterableKind, LocalId, Program, Statement,
    StatementKind, Target,
};
use crate::lang::walk::Node;
use crate::lang::{Place, Type, build};
use std::collections::{BTreeMap, BTreeSet};

/// A function that has top-level variables as its locals.
#[derive(Default)]
pub struct Owner {
    pub variables: BTreeSet<Outer>,
    /// Of a field among these, it needs a copy.
    pub changed: BTreeSet<Outer>,
}

/// A variable, read where it lies. A local must be in the function of that place.
pub fn outer_value(program: &Program, variable: Outer, place: Place) -> Expression {
    let (kind, ty) = match variable {
        Outer::Local(function, local) => (ExpressionKind::Local(local), &program.functions[function].locals[local].ty),
        Outer::Global(global) => (ExpressionKind::Global(global), &program.globals[global].value.ty),
        Outer::Field(field) => (ExpressionKind::Field(field), &program.fields[field].ty),
        Outer::Cache(_) => unreachable!("a cache is no value"),
    };
    Expression { kind, ty: ty.clone(), place }
}

fn top_level_in(value: &Expression) -> Option<Outer> {
    match value.kind {
        ExpressionKind::Global(global) => Some(Outer::Global(global)),
        ExpressionKind::Field(field) => Some(Outer::Field(field)),
        _ => None,
    }
}

fn assignments(function: &Function, local: LocalId) -> usize {
    let is_store = |node: &Node| matches!(node, Node::Assigned(_) | Node::Changed(_)) && !node.changes_a_list();
    Node::all_in(&function.body).filter(is_store).filter(|node| node.named_local() == Some(local)).count()
}

/// A function gets a variable that it uses if that `is_passed` to it. Otherwise it reads the global, which for a field is
/// the one in `outside`, if there is one.
pub fn pass_variables(
    draft: &mut Draft,
    mut owners: BTreeMap<FunctionId, Owner>,
    is_passed: &dyn Fn(FunctionId, Outer) -> bool,
    outside: &BTreeMap<Outer, GlobalId>,
) -> Result<(), Fault> {
    let Draft { program, stand_ins, .. } = draft;
    for captured in stand_ins.iter().flat_map(StandIns::keys).copied().collect::<BTreeSet<Outer>>() {
        if let Outer::Local(function, local) = captured {
            stand_ins[function].insert(captured, local);
            owners.entry(function).or_default().variables.insert(captured);
        }
    }
    let owns = |function: FunctionId, variable: &Outer| {
        owners.get(&function).is_some_and(|owner| owner.variables.contains(variable))
    };
    let needs =
        needs(program, stand_ins, &|function, variable| is_passed(function, variable) && !owns(function, &variable));
    for hook in program.hooks.of_cases().chain(program.hooks.of_states()) {
        if let Some(&variable) = needs[hook].first() {
            let (function, name) = (&program.functions[hook], name_of(program, variable));
            let cause = format!("the top level calls `{}` while it builds `{name}`, which that uses", function.name);
            return fail(function.place, format!("{cause}; finish `{name}` first, or use a function with `@cache`"));
        }
    }
    let mut boxed = BTreeSet::new();
    for (id, function) in program.functions.iter().enumerate() {
        for (variable, &local) in &stand_ins[id] {
            let count = assignments(function, local) + usize::from(local < function.parameter_count);
            let is_in_generator = || {
                program
                    .functions
                    .iter()
                    .zip(&needs)
                    .any(|(other, needs)| other.is_generator && needs.contains(variable))
            };
            if needs[id].contains(variable) && count > 0 || count > 1 && is_in_generator() {
                boxed.insert(*variable);
            }
        }
    }
    let declared = program.clone();
    let passer = Passer { program: &declared, needs: &needs, boxed: &boxed, outside };
    for (id, (function, stand_ins)) in program.functions.iter_mut().zip(stand_ins).enumerate() {
        passer.rewrite(id, function, stand_ins, owners.get(&id).unwrap_or(&Owner::default()));
    }
    Ok(())
}

/// For each function, the variables that it or its calls use and that it `must_get`.
fn needs(
    program: &Program,
    stand_ins: &[StandIns],
    must_get: &dyn Fn(FunctionId, Outer) -> bool,
) -> Vec<BTreeSet<Outer>> {
    let mut needs = vec![BTreeSet::new(); program.functions.len()];
    let mut callers = vec![BTreeSet::new(); program.functions.len()];
    let mut waiting = Vec::new();
    for (id, function) in program.functions.iter().enumerate() {
        waiting.extend(stand_ins[id].keys().map(|&variable| (id, variable)));
        for node in Node::all_in(&function.body) {
            node.call().into_iter().for_each(|(callee, _)| _ = callers[callee].insert(id));
            if let Node::Expression(value) = node {
                waiting.extend(top_level_in(value).map(|variable| (id, variable)));
            }
        }
    }
    while let Some((id, variable)) = waiting.pop() {
        if must_get(id, variable) && needs[id].insert(variable) {
            waiting.extend(callers[id].iter().map(|&caller| (caller, variable)));
        }
    }
    needs
}

struct Passer<'a> {
    /// As it was before.
    program: &'a Program,
    needs: &'a [BTreeSet<Outer>],
    boxed: &'a BTreeSet<Outer>,
    outside: &'a BTreeMap<Outer, GlobalId>,
}

impl Passer<'_> {
    fn rewrite(&self, id: FunctionId, function: &mut Function, stand_ins: &StandIns, owner: &Owner) {
        let place = function.place;
        let mut own = StandIns::new();
        for &variable in self.needs[id].iter().chain(&owner.variables) {
            let add = || {
                build::add_local(
                    &mut function.locals,
                    name_of(self.program, variable),
                    outer_value(self.program, variable, place).ty,
                )
            };
            own.insert(variable, stand_ins.get(&variable).copied().unwrap_or_else(add));
        }
        Part::Block(&mut function.body).downwards(&mut |part| {
            if let Part::Expression(value) = part
                && let Some(variable) = top_level_in(value)
            {
                value.kind = own
                    .get(&variable)
                    .map_or_else(|| self.read_outside(variable, place).kind, |&local| ExpressionKind::Local(local));
            }
        });
        for &field in owner.variables.iter().filter(|variable| matches!(variable, Outer::Field(_))) {
            let mut value = outer_value(self.program, field, place);
            if owner.changed.contains(&field) {
                value = build::deep_copy(&mut function.locals, value);
            }
            function.body.insert(0, build::assign(own[&field], value));
        }
        let mut new_boxes = Vec::new();
        for (variable, local) in own.iter_mut().filter(|(variable, _)| self.boxed.contains(variable)) {
            let first = *local;
            *local = put_in_box(function, first);
            new_boxes.extend(owner.variables.contains(variable).then_some((*local, first)));
        }
        let locals = &function.locals;
        Part::Block(&mut function.body).upwards(&mut |part| {
            let place = match &part {
                Part::Expression(call) => call.place,
                Part::Iterable(call) => call.place,
                _ => return,
            };
            let Some((callee, arguments)) = part.call() else { return };
            arguments.extend(self.needs[*callee].iter().map(|variable| match own.get(variable) {
                Some(&local) => build::read(locals, local, place),
                None if self.boxed.contains(variable) => self.read_outside(*variable, place).in_a_list(),
                None => self.read_outside(*variable, place),
            }));
        });
        new_boxes.into_iter().for_each(|(new, first)| make_box(function, new, first));
        add_parameters(function, &self.needs[id].iter().map(|variable| own[variable]).collect::<Vec<LocalId>>());
    }

    fn read_outside(&self, variable: Outer, place: Place) -> Expression {
        outer_value(self.program, self.outside.get(&variable).map_or(variable, |&global| Outer::Global(global)), place)
    }
}

/// Makes each mention of a local one of the element of a new local, which is the result.
fn put_in_box(function: &mut Function, local: LocalId) -> LocalId {
    let (name, ty) = (function.locals[local].name.clone(), Type::list_of(function.locals[local].ty.clone()));
    let new = build::add_local(&mut function.locals, &name, ty);
    function.locals[new].is_box = true;
    let zero = |place| Expression { kind: ExpressionKind::Int(0), ty: Type::Int, place };
    let content = |place| build::read(&function.locals, new, place).at(zero(place));
    Part::Block(&mut function.body).upwards(&mut |part| match part {
        Part::Slot(slot) if slot.local == local => {
            slot.local = new;
            slot.indices.insert(0, zero(slot.place));
        }
        Part::Expression(value) if matches!(value.kind, ExpressionKind::Local(own) if own == local) => {
            *value = content(value.place)
        }
        Part::Iterable(items) if matches!(items.kind, IterableKind::Live(own) if own == local) => {
            items.kind = IterableKind::Items(content(items.place));
        }
        _ => {}
    });
    new
}

/// Makes the box where its variable gets the first value, or else at the start, and empty. `first` was that variable.
fn make_box(function: &mut Function, new: LocalId, first: LocalId) {
    let mentions = |statement: &Statement| {
        Node::Statement(statement).and_below().filter(|node| node.named_local() == Some(new)).count()
    };
    let mut filled = build::read(&function.locals, first, function.place).in_a_list();
    if first >= function.parameter_count {
        if let Some(statement) = function
            .body
            .iter_mut()
            .find(|statement| mentions(statement) > 0)
            .filter(|statement| mentions(statement) == 1)
            && let StatementKind::Assign { target: Target::Slot(slot), value } = &statement.kind
            && (slot.local, slot.indices.len()) == (new, 1)
        {
            return statement.kind = build::assign(new, value.clone().in_a_list()).kind;
        }
        filled.kind = ExpressionKind::List(Vec::new());
    }
    function.body.insert(0, build::assign(new, filled));
}

/// Makes these locals the last parameters.
fn add_parameters(function: &mut Function, added: &[LocalId]) {
    let count = function.parameter_count;
    let others = (count..function.locals.len()).filter(|local| !added.contains(local));
    let order: Vec<LocalId> = (0..count).chain(added.iter().copied()).chain(others).collect();
    let mut numbers = vec![0; order.len()];
    order.iter().enumerate().for_each(|(new, &old)| numbers[old] = new);
    renumber(&mut function.body, &numbers);
    function.locals = order.iter().map(|&old| function.locals[old].clone()).collect();
    function.parameter_count += added.len();
}
