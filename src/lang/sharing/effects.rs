//! What each function reads and changes outside itself, and what follows from that for the search and for `@cache`.

use super::carriers::{Cargo, Carrier, Carriers};
use super::ownership::Findings;
use super::{Demand, Draft, Outer};
use crate::lang::rewrite::Part;
use crate::lang::source::{Fault, fail};
use crate::lang::tree::{Conversion, Expression, ExpressionKind, FunctionId, LocalId, Statement, StatementKind};
use crate::lang::walk::Node;
use crate::lang::{Place, build};
use std::collections::{BTreeMap, BTreeSet};

/// Of a function with all that it calls, and with the search if it asks that.
#[derive(Clone, Default)]
pub struct Effects {
    /// The globals, fields and caches that it reads or changes.
    pub uses: BTreeSet<Outer>,
    /// Those that it changes, each with one place where it does.
    pub changes: BTreeMap<Outer, Place>,
    pub calls: BTreeSet<FunctionId>,
    /// Whether a call may change anything that was there before it.
    pub has_any: bool,
    /// Whether it changes a list that has another name.
    has_shared: bool,
    /// Its own parameters whose lists something changes.
    changed_parameters: BTreeSet<LocalId>,
}

pub fn of(draft: &Draft, findings: &Findings, carriers: &mut Carriers) -> Vec<Effects> {
    let functions = &draft.program.functions;
    let mut own: Vec<Effects> = (0..functions.len()).map(|id| direct(draft, id)).collect();
    for (id, found) in findings.shared.iter().enumerate() {
        for (object, types) in found.iter().filter_map(|found| found.object.as_ref()) {
            (own[id].has_any, own[id].has_shared) = (true, true);
            for ty in types {
                let holders = carriers.tracers[id].carriers(Node::Expression(object), &Cargo::Object(ty.clone()));
                for origin in carriers.origins(holders, ty) {
                    match origin {
                        Carrier::Variable(Outer::Local(function, local)) => {
                            _ = own[function].changed_parameters.insert(local)
                        }
                        Carrier::Variable(Outer::Cache(function)) if !functions[function].is_cached => {}
                        Carrier::Variable(outer) => _ = own[id].changes.entry(outer).or_insert(object.place),
                        Carrier::Source => {}
                    }
                }
            }
        }
    }
    let with_calls = |id: FunctionId| {
        let mut all = own[id].clone();
        let mut waiting: Vec<FunctionId> = std::mem::take(&mut all.calls).into_iter().collect();
        while let Some(callee) = waiting.pop() {
            if all.calls.insert(callee) {
                let Effects { uses, changes, calls, has_any, has_shared, .. } = &own[callee];
                all.uses.extend(uses);
                changes.iter().for_each(|(&outer, &place)| _ = all.changes.entry(outer).or_insert(place));
                (all.has_any, all.has_shared) = (all.has_any | has_any, all.has_shared | has_shared);
                waiting.extend(calls);
            }
        }
        all.uses.extend(all.changes.keys());
        let lent = findings.summaries[id].changes.iter().enumerate().filter(|(_, changes)| changes.levels > 0);
        all.has_any |= lent.clone().next().is_some();
        all.changed_parameters.extend(lent.map(|(local, _)| local));
        all.changed_parameters.retain(|&local| local < functions[id].parameter_count);
        all
    };
    (0..functions.len()).map(with_calls).collect()
}

/// What the function's own statements show.
fn direct(draft: &Draft, id: FunctionId) -> Effects {
    let (program, stand_ins) = (&draft.program, &draft.stand_ins[id]);
    let is_top_level = |outer: &Outer| !matches!(outer, Outer::Local(..));
    let mut effects = Effects { uses: stand_ins.keys().copied().filter(is_top_level).collect(), ..Effects::default() };
    effects.uses.extend(program.functions[id].is_cached.then_some(Outer::Cache(id)));
    for node in Node::all_in(&program.functions[id].body) {
        effects.calls.extend(node.call().map(|(function, _)| function));
        match node {
            Node::Expression(value) => match value.kind {
                ExpressionKind::Global(global) => _ = effects.uses.insert(Outer::Global(global)),
                ExpressionKind::Field(field) => _ = effects.uses.insert(Outer::Field(field)),
                ExpressionKind::Ask(..) => effects.calls.extend(program.hooks.of_states()),
                _ => {}
            },
            Node::Statement(Statement { kind: StatementKind::Forget(_), .. }) => effects.has_any = true,
            Node::Assigned(slot) | Node::Changed(slot) if !node.changes_a_list() => {
                for (&outer, _) in stand_ins.iter().filter(|&(_, &local)| local == slot.local) {
                    effects.has_any = true;
                    effects.changes.extend(is_top_level(&outer).then_some((outer, slot.place)));
                }
            }
            _ => {}
        }
    }
    effects
}

pub fn check_demands(draft: &Draft, effects: &[Effects]) -> Result<(), Fault> {
    let functions = &draft.program.functions;
    let named_by = |calls: &[FunctionId]| -> BTreeSet<Outer> {
        let called = calls.iter().flat_map(|function| effects[*function].calls.iter().chain([function]));
        called.flat_map(|&id| effects[id].uses.iter().chain(draft.stand_ins[id].keys())).copied().collect()
    };
    for demand in &draft.demands {
        match *demand {
            Demand::NoEffects { place, advice, has_own, ref calls } => {
                if has_own || calls.iter().any(|&function| effects[function].has_any) {
                    return fail(
                        place,
                        format!(
                            "this changes something, and would not be worked out just when Python does it; {advice}"
                        ),
                    );
                }
            }
            Demand::Unread { variable, place, message, has_own, ref calls } => {
                if has_own || named_by(calls).contains(&variable) {
                    return fail(place, message);
                }
            }
            Demand::Unchanged { ref reads, ref changed, ref calls } => {
                let read = &reads.variables | &named_by(&reads.calls);
                let mut changing = calls.iter().filter(|&&function| effects[function].has_any);
                let is_changed_by = |&id: &FunctionId| {
                    let captured = named_by(&[id]).into_iter().filter(|variable| matches!(variable, Outer::Local(..)));
                    captured.chain(effects[id].changes.keys().copied()).any(|variable| read.contains(&variable))
                };
                if !read.is_disjoint(changed) || changing.any(is_changed_by) {
                    let cause = "these items are worked out before the loop, which changes what they read";
                    return fail(
                        reads.place,
                        format!("{cause}; loop over them alone, or write `list(...)` around them"),
                    );
                }
            }
            Demand::NoSetAs { ref ty, place } => {
                let is_mixed = |node| match node {
                    Node::Expression(Expression {
                        kind: ExpressionKind::Convert(Conversion::Mix, _), ty: own, ..
                    }) => own.has(&|part| part == ty),
                    _ => false,
                };
                if draft.program.nodes().any(is_mixed) {
                    return fail(
                        place,
                        "this would change a set, but not a frozenset, and may get either; write `s = s | t`",
                    );
                }
            }
            Demand::Cache { function, place, is_bounded, owner } => {
                let is_entered_again =
                    |owner: FunctionId| functions[owner].is_generator || effects[owner].calls.contains(&owner);
                let message = if owner.is_some_and(is_entered_again) {
                    "`@cache` cannot be inside a generator, or a function that calls itself; \
                     move it out, and pass it what it needs"
                } else if !effects[function].changed_parameters.is_empty() {
                    "with `@cache`, the arguments must never change; pass tuples, and change `list(...)` of them"
                } else if is_bounded && effects[function].has_any {
                    "this function changes something, so it matters which results Python drops; write `@cache`"
                } else {
                    continue;
                };
                return fail(place, message);
            }
        }
    }
    Ok(())
}

/// The search hands out states, and takes them, as values. So a hook that changes its state gets a copy of it, and one
/// that changes what it has yielded yields copies.
pub fn copy_states(draft: &mut Draft, effects: &[Effects]) -> Result<(), Fault> {
    let program = &mut draft.program;
    for hook in program.hooks.of_states() {
        let is_called = program.nodes().any(|node| node.call().is_some_and(|(function, _)| function == hook));
        let Effects { changed_parameters, has_shared, .. } = &effects[hook];
        let function = &mut program.functions[hook];
        let locals = &mut function.locals;
        program.as_python.copies_states |= *has_shared || !changed_parameters.is_empty();
        if let Some(&local) = changed_parameters.first().filter(|_| is_called) {
            let (name, list) = (&function.name, &locals[local].name);
            return fail(
                function.place,
                format!("`{name}` changes `{list}`, and is called by the search and by this file; change a copy"),
            );
        }
        for &local in changed_parameters {
            let state = build::read(locals, local, function.place);
            function.body.insert(0, build::assign(local, build::deep_copy(locals, state)));
        }
        if *has_shared && !is_called {
            Part::Block(&mut function.body).upwards(&mut |part| {
                if let Part::Statement(Statement { kind: StatementKind::Yield(state), .. }) = part {
                    state.wrap(|state| build::deep_copy(locals, state));
                }
            });
        }
    }
    Ok(())
}
