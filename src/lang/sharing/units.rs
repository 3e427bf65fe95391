//! Sorts the top-level statements into *units*, which run as a whole and can be left out as a whole.
//!
//! All statements that assign or change a variable are in one unit, and so are those that read it in between. A unit
//! runs anew for each case if a hook changes one of its variables, or if it reads a variable of such a unit.

use super::effects::Effects;
use super::{Draft, Outer};
use crate::lang::source::{Fault, fail};
use crate::lang::tree::{ExpressionKind, FunctionId, Statement, StatementKind};
use crate::lang::walk::Node;
use crate::lang::{Place, Program};
use crate::math::UnionFind;
use std::collections::{BTreeMap, BTreeSet};

pub struct Unit {
    pub steps: Vec<FunctionId>,
    pub variables: BTreeSet<Outer>,
    /// Whether it is one assignment, which changes nothing else.
    pub is_plain: bool,
    pub is_per_case: bool,
}

pub struct TopLevel {
    /// In the order of their last steps, which puts each after those that it reads.
    pub units: Vec<Unit>,
    /// The variables that each case has anew, each with the change that is the cause.
    pub per_case: BTreeMap<Outer, (Outer, Place)>,
}

pub fn name_of(program: &Program, variable: Outer) -> &str {
    match variable {
        Outer::Local(function, local) => &program.functions[function].locals[local].name,
        Outer::Global(global) => &program.globals[global].name,
        Outer::Field(field) => &program.fields[field].name,
        Outer::Cache(function) => &program.functions[function].name,
    }
}

/// What a step changes, and each field whose name it takes.
fn variables_of(program: &Program, effects: &Effects) -> BTreeSet<Outer> {
    let hidden = |outer: &Outer| match outer {
        Outer::Global(global) => program.fields.iter().position(|field| field.name == program.globals[*global].name),
        _ => None,
    };
    effects.changes.keys().copied().chain(effects.changes.keys().filter_map(hidden).map(Outer::Field)).collect()
}

pub fn top_level(draft: &Draft, effects: &[Effects]) -> Result<TopLevel, Fault> {
    let (program, steps) = (&draft.program, draft.steps.clone());
    let variables: BTreeMap<FunctionId, BTreeSet<Outer>> =
        steps.clone().map(|step| (step, variables_of(program, &effects[step]))).collect();
    let mut first_steps = BTreeMap::new();
    let mut together = UnionFind::new(steps.end);
    for (&step, own) in &variables {
        own.iter().for_each(|&variable| _ = together.join(step, *first_steps.entry(variable).or_insert(step)));
    }
    steps.clone().try_for_each(|step| check_order(draft, step, &effects[step], &first_steps))?;

    let hooks = program.hooks.of_cases().chain(program.hooks.of_states());
    let changed_results =
        steps.clone().flat_map(|step| &effects[step].changes).filter(|(outer, _)| matches!(outer, Outer::Cache(_)));
    let changes = hooks.flat_map(|hook| &effects[hook].changes).chain(changed_results);
    let mut per_case: BTreeMap<Outer, (Outer, Place)> =
        changes.map(|(&outer, &place)| (outer, (outer, place))).collect();
    loop {
        let mut members: BTreeMap<FunctionId, Vec<FunctionId>> = BTreeMap::new();
        steps.clone().for_each(|step| members.entry(together.root(step)).or_default().push(step));
        let known = per_case.len();
        let mut has_joined = false;
        let mut units = Vec::new();
        for own in members.into_values() {
            let all: BTreeSet<Outer> = own.iter().flat_map(|step| &variables[step]).copied().collect();
            let mut used = own.iter().flat_map(|&step| &effects[step].uses).chain(&all);
            let cause = used.find_map(|outer| per_case.get(outer).copied());
            cause
                .iter()
                .for_each(|&cause| all.iter().for_each(|&variable| _ = per_case.entry(variable).or_insert(cause)));
            let is_one_assignment =
                matches!(program.functions[own[0]].body[..], [Statement { kind: StatementKind::Assign { .. }, .. }]);
            let is_constant = draft.is_constant[own[0] - steps.start] && is_one_assignment;
            let is_plain = own.len() == 1 && all.len() == 1 && is_constant && cause.is_none();
            let line = |step: FunctionId| &draft.lines[step - steps.start];
            for step in steps.clone().filter(|_| !is_plain) {
                let reads_early = step < own[own.len() - 1] && !effects[step].uses.is_disjoint(&all);
                if reads_early || own.iter().any(|&member| line(member) == line(step)) {
                    has_joined |= together.join(step, own[0]);
                }
            }
            units.push(Unit { steps: own, variables: all, is_plain, is_per_case: cause.is_some() });
        }
        if !has_joined && per_case.len() == known {
            units.sort_by_key(|unit| unit.steps.last().copied());
            return Ok(TopLevel { units, per_case });
        }
    }
}

/// Python runs a top-level statement where it stands, so all that it needs must stand above it.
fn check_order(
    draft: &Draft,
    step: FunctionId,
    effects: &Effects,
    first_steps: &BTreeMap<Outer, FunctionId>,
) -> Result<(), Fault> {
    let functions = &draft.program.functions;
    let place = functions[step].place;
    let needs_later = |name: &str, later: Place| {
        fail(place, format!("this needs `{name}`, which is defined only on line {}; move this below it", later.line))
    };
    let reads = |global| {
        let mut nodes =
            effects.calls.iter().chain([&step]).flat_map(|&function| Node::all_in(&functions[function].body));
        nodes.any(|node| {
            matches!(node, Node::Expression(value) if matches!(value.kind, ExpressionKind::Global(own) if own == global))
        })
    };
    for &variable in &effects.uses {
        let (Outer::Global(global), Some(&first)) = (variable, first_steps.get(&variable)) else { continue };
        let name = name_of(&draft.program, variable);
        if first > step {
            return needs_later(name, functions[first].place);
        } else if first == step && draft.is_constant[step - draft.steps.start] && reads(global) {
            return fail(
                place,
                format!("`{name}` is needed to work out `{name}`; use a function with `@cache` instead"),
            );
        }
    }
    match effects
        .calls
        .iter()
        .map(|&id| &functions[id])
        .find(|function| function.place > place && !function.is_built_in)
    {
        Some(function) => needs_later(&function.name, function.place),
        None => Ok(()),
    }
}
