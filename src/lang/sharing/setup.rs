//! Gives each unit of the top level its place in the program.
//!
//! A plain one becomes the value of its global. One that runs anew for each case opens each hook that needs it. Any other
//! becomes a function, whose results are globals.

use super::effects::Effects;
use super::passing::{self, Owner};
use super::units::{self, TopLevel, Unit, name_of};
use super::{Draft, Outer, flow, live};
use crate::lang::rewrite::{Part, renumber};
use crate::lang::source::{Fault, fail};
use crate::lang::tree::{
    Block, Expression, ExpressionKind, FunctionId, Global, GlobalId, LocalId, Program, Runs, Setup, Statement,
    StatementKind, Uses,
};
use crate::lang::walk::Node;
use crate::lang::{Type, build};
use std::collections::{BTreeMap, BTreeSet};
use std::mem::take;

pub fn settle(draft: Draft, effects: &[Effects]) -> Result<Program, Fault> {
    let TopLevel { units, per_case } = units::top_level(&draft, effects)?;
    let program = &draft.program;
    for hook in program.hooks.of_states() {
        if let Some(&(cause, place)) = effects[hook].uses.iter().find_map(|outer| per_case.get(outer)) {
            let (name, hook) = (name_of(program, cause), &program.functions[hook].name);
            let what =
                if matches!(cause, Outer::Cache(_)) { format!("a result of `{name}`") } else { format!("`{name}`") };
            let advice = "change a copy, or change it at the top level; to remember results, use `@cache`";
            return fail(
                place,
                format!("this changes {what}, which `{hook}` depends on, so the search could not be right; {advice}"),
            );
        }
    }
    let per_case: BTreeSet<Outer> = per_case.into_keys().collect();
    let mut builder = Builder { draft, effects, owners: BTreeMap::new(), outside: BTreeMap::new() };
    let mut passed_to = BTreeMap::new();
    for unit in units.iter().filter(|unit| !unit.is_plain && !unit.is_per_case) {
        let callees: BTreeSet<FunctionId> = unit.steps.iter().flat_map(|&step| &effects[step].calls).copied().collect();
        passed_to.extend(unit.variables.iter().map(|&variable| (variable, callees.clone())));
        builder.build_once(unit);
    }
    for hook in builder.draft.program.hooks.of_cases() {
        builder.open_hook(hook, &units, &per_case)?;
    }

    let Builder { mut draft, owners, outside, .. } = builder;
    for unit in units.iter().filter(|unit| !unit.is_plain) {
        unit.steps.iter().for_each(|&step| draft.program.functions[step].body.clear());
        draft
            .program
            .as_python
            .statements
            .extend(unit.steps.iter().map(|step| draft.lines[step - draft.steps.start].clone()));
    }
    let is_passed = |function: FunctionId, variable: Outer| match variable {
        Outer::Local(..) => true,
        Outer::Cache(_) => false,
        _ => {
            per_case.contains(&variable) || passed_to.get(&variable).is_some_and(|callees| callees.contains(&function))
        }
    };
    passing::pass_variables(&mut draft, owners, &is_passed, &outside)?;
    let Draft { mut program, steps, .. } = draft;
    for function in &mut program.functions {
        live::mark_live_lists(&mut function.body);
    }
    for unit in units.iter().filter(|unit| unit.is_plain) {
        let step = &mut program.functions[unit.steps[0]];
        if let (Some(&Outer::Global(id)), Some(StatementKind::Assign { value, .. })) =
            (unit.variables.first(), step.body.pop().map(|last| last.kind))
        {
            let (locals, comments, uses) = (take(&mut step.locals), take(&mut step.comments), take(&mut step.uses));
            program.globals[id] = Global { value, locals, comments, uses, ..program.globals[id].clone() };
        }
    }
    remove_functions(&mut program, steps);
    program.functions.iter_mut().try_for_each(|function| flow::check(function, |_| false, &[]))?;
    program.as_python.statements.sort_by_key(|line| line.start);
    program.as_python.statements.dedup();
    Ok(program)
}

struct Builder<'a> {
    draft: Draft,
    effects: &'a [Effects],
    owners: BTreeMap<FunctionId, Owner>,
    /// The global that holds a field as the top level leaves it.
    outside: BTreeMap<Outer, GlobalId>,
}

impl Builder<'_> {
    /// Makes the function of a unit that runs only when its fields change.
    fn build_once(&mut self, unit: &Unit) {
        let program = &self.draft.program;
        let hooks = program.hooks.of_cases().chain(program.hooks.of_states());
        let readers = hooks.chain(self.draft.steps.clone().filter(|step| !unit.steps.contains(step)));
        let results: BTreeSet<Outer> =
            readers.flat_map(|reader| &self.effects[reader].uses & &unit.variables).collect();
        let Some(&first) = results.first() else { return };
        let (id, place) = (program.functions.len(), program.functions[unit.steps[0]].place);
        let read = |&variable: &Outer| passing::outer_value(program, variable, place);
        let mut members: Vec<Expression> = results.iter().map(read).collect();
        let ty = Type::Tuple(members.iter().map(|member| member.ty.clone()).collect());
        let result = if members.len() == 1 {
            members.remove(0)
        } else {
            Expression { kind: ExpressionKind::Tuple(members), ty, place }
        };
        let call = result.beside(ExpressionKind::Call(id, Vec::new()), result.ty.clone());
        let name = name_of(program, first).to_owned();
        let body = vec![Statement::bare(StatementKind::Return(Some(result)), place)];
        self.draft.program.functions.push(build::function(
            &format!("build_{name}"),
            Vec::new(),
            body,
            call.ty.clone(),
            place,
        ));
        self.draft.stand_ins.push(BTreeMap::new());

        let whole = if results.len() == 1 {
            self.set_global(first, call)
        } else {
            self.add_global(&format!("{name}_and_others"), call)
        };
        for (index, &variable) in results.iter().enumerate().filter(|_| results.len() > 1) {
            self.set_global(
                variable,
                passing::outer_value(&self.draft.program, Outer::Global(whole), place).member(index),
            );
        }
        self.open(id, Runs::For(whole), &unit.steps, &unit.steps, unit.variables.clone());
    }

    fn add_global(&mut self, name: &str, value: Expression) -> GlobalId {
        let globals = &mut self.draft.program.globals;
        globals.push(Global {
            name: name.into(),
            place: value.place,
            comments: Vec::new(),
            locals: Vec::new(),
            value,
            uses: Uses::default(),
        });
        globals.len() - 1
    }

    fn set_global(&mut self, variable: Outer, value: Expression) -> GlobalId {
        if let Outer::Global(id) = variable {
            self.draft.program.globals[id].value = value;
            return id;
        }
        let name = name_of(&self.draft.program, variable).to_owned();
        let id = self.add_global(&name, value);
        self.outside.insert(variable, id);
        id
    }

    /// Opens a hook with the units that it needs anew, and with the assertions.
    fn open_hook(&mut self, hook: FunctionId, units: &[Unit], per_case: &BTreeSet<Outer>) -> Result<(), Fault> {
        let mut variables = &self.effects[hook].uses & per_case;
        let mut steps = BTreeSet::new();
        let is_assertion = |unit: &Unit| {
            let mut nodes = unit.steps.iter().flat_map(|&step| Node::all_in(&self.draft.program.functions[step].body));
            unit.variables.is_empty()
                && nodes.any(|node| matches!(node, Node::Statement(Statement { kind: StatementKind::Fail(_), .. })))
        };
        let fills_its_cache = |unit: &Unit| {
            let mut shared = unit.steps.iter().flat_map(|&step| &self.effects[step].uses & &self.effects[hook].uses);
            unit.is_per_case && shared.any(|variable| matches!(variable, Outer::Cache(_)))
        };
        while let Some(unit) = units.iter().find(|unit| {
            (!unit.variables.is_disjoint(&variables) || is_assertion(unit) || fills_its_cache(unit))
                && !steps.contains(&unit.steps[0])
        }) {
            steps.extend(&unit.steps);
            variables.extend(
                unit.steps.iter().flat_map(|&step| &self.effects[step].uses & per_case).chain(unit.variables.clone()),
            );
        }
        if variables.is_empty() && steps.is_empty() {
            return Ok(());
        }
        let program = &self.draft.program;
        if let Some(&first) = variables.first()
            && self.effects.iter().any(|effects| effects.calls.contains(&hook))
        {
            let (function, variable) = (&program.functions[hook], name_of(program, first));
            let cause = format!(
                "`{}` uses `{variable}`, which changes, and is called both by `grundy` and by this file",
                function.name
            );
            return fail(
                function.place,
                format!("{cause}; move its body to a function of another name, and call that"),
            );
        }
        let steps: Vec<FunctionId> = steps.into_iter().collect();
        self.open(hook, Runs::Before(hook), &steps, &[&steps[..], &[hook]].concat(), variables);
        Ok(())
    }

    /// Puts steps at the start of a function, which then has these variables as locals. `users` are all that run in it.
    fn open(
        &mut self,
        host: FunctionId,
        runs: Runs,
        steps: &[FunctionId],
        users: &[FunctionId],
        mut variables: BTreeSet<Outer>,
    ) {
        let functions = &self.draft.program.functions;
        let place = functions[host].place;
        let callees: BTreeSet<FunctionId> = users.iter().flat_map(|&user| &self.effects[user].calls).copied().collect();
        let is_stale = |&id: &FunctionId| {
            functions[id].is_cached && !functions[id].is_inner && !self.effects[id].uses.is_disjoint(&variables)
        };
        let caches: Vec<FunctionId> = callees.into_iter().filter(is_stale).collect();
        variables.retain(|variable| !matches!(variable, Outer::Cache(_)));
        let changed: BTreeSet<Outer> =
            users.iter().flat_map(|&user| self.effects[user].changes.keys()).copied().collect();
        let is_replaced = |field: &Outer| {
            let is_hidden =
                |other: &Outer| name_of(&self.draft.program, *other) == name_of(&self.draft.program, *field);
            changed.iter().any(is_hidden)
        };
        let fields = variables.iter().filter(|variable| is_replaced(variable));
        let fields = fields
            .filter_map(|variable| if let Outer::Field(field) = variable { Some(*field) } else { None })
            .collect();
        let mut statements: Vec<_> =
            steps.iter().map(|step| self.draft.lines[step - self.draft.steps.start].clone()).collect();
        statements.dedup();

        let mut body: Block = caches.iter().map(|&id| Statement::bare(StatementKind::Forget(id), place)).collect();
        steps.iter().for_each(|&step| body.extend(self.statements_of(step, host)));
        self.draft.program.functions[host].body.splice(0..0, body);
        self.draft.program.as_python.setups.push(Setup { runs, fields, caches, statements });
        self.owners.insert(host, Owner { variables, changed });
    }

    /// A copy of a step's statements, whose locals become the host's.
    fn statements_of(&mut self, step: FunctionId, host: FunctionId) -> Block {
        let (own, stand_ins) = (self.draft.program.functions[step].clone(), self.draft.stand_ins[step].clone());
        let function = &mut self.draft.program.functions[host];
        let mut add = |local: LocalId| {
            function.locals.push(own.locals[local].clone());
            function.locals.len() - 1
        };
        let numbers: Vec<LocalId> = (0..own.locals.len())
            .map(|local| match stand_ins.iter().find(|&(_, &stand_in)| stand_in == local) {
                Some((&outer, _)) => *self.draft.stand_ins[host].entry(outer).or_insert_with(|| add(local)),
                None => add(local),
            })
            .collect();
        function.uses.builtins.extend(&own.uses.builtins);
        let mut body = own.body;
        renumber(&mut body, &numbers);
        own.comments
            .into_iter()
            .map(|line| Statement::bare(StatementKind::Comment(line), own.place))
            .chain(body)
            .collect()
    }
}

/// Nothing calls them, and all the functions of the file itself stand before them.
fn remove_functions(program: &mut Program, gone: std::ops::Range<FunctionId>) {
    program.functions.drain(gone.clone());
    let shift = |id: &mut FunctionId| *id -= if *id >= gone.end { gone.len() } else { 0 };
    let bodies = program.functions.iter_mut().map(|function| Part::Block(&mut function.body));
    for whole in bodies.chain(program.globals.iter_mut().map(|global| Part::Expression(&mut global.value))) {
        whole.downwards(&mut |part| part.call().into_iter().for_each(|(function, _)| shift(function)));
    }
}
