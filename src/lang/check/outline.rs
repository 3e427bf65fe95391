//! What can be told about a file before types: which functions are used, which are generators, and where names belong.

use super::hooks::{self, HOOKS};
use crate::lang::library::{self, FUNCTIONS, METHODS};
use crate::lang::source::{Fault, fail};
use crate::lang::syntax::{Call, Def, Expr, ExprKind, Module, Name, Role, StmtKind};
use crate::lang::tree::{FunctionId, GlobalId, Hooks, LocalId};
use crate::lang::{Field, limits, lower};
use std::collections::{HashMap, HashSet};
use std::ops::Range;
use std::rc::Rc;
use std::slice::from_ref;

/// What is checked as a function.
pub struct Routine {
    pub def: Def,
    pub origin: Origin,
    /// By [`LocalId`]. A `_` is the last.
    pub locals: Vec<String>,
    pub parent: Option<FunctionId>,
    pub is_generator: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    Def,
    ImplicitStart,
    /// A top-level statement.
    Step,
    BuiltIn,
}

impl Routine {
    pub fn new(def: Def, origin: Origin) -> Routine {
        let mut locals = def.local_names();
        locals[def.parameters.len()..].sort_by_key(|name| name == "_");
        Routine { is_generator: def.has_yield(), def, origin, locals, parent: None }
    }

    pub fn gives_nothing(&self) -> bool {
        !self.is_generator && self.def.returned_values().iter().all(|value| matches!(value.kind, ExprKind::None))
    }
}

/// What a name stands for, unless it is a local of the function that has it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Meaning {
    Captured(FunctionId, LocalId),
    Function(FunctionId),
    /// A global, a field or a built-in, or nothing.
    TopLevel,
}

/// A variable of the top level.
pub struct TopName {
    pub name: Name,
    /// The first of the module's steps that assigns it.
    pub step: Option<usize>,
}

pub struct Outline<'a> {
    pub fields: &'a [Field],
    pub module: &'a Module,
    /// By [`FunctionId`]: the functions that are used, and then the steps.
    pub routines: Vec<Rc<Routine>>,
    pub steps: Range<FunctionId>,
    /// For each of those, whether it is `name = value` for a name that nothing else assigns.
    pub is_constant: Vec<bool>,
    /// By [`GlobalId`].
    pub globals: Vec<TopName>,
    pub hooks: Hooks,
    /// For each of the module's functions.
    pub ids: Vec<Option<FunctionId>>,
    /// The functions that each function has inside it, and the top level.
    functions: HashMap<(Option<FunctionId>, &'a str), FunctionId>,
    called: HashSet<FunctionId>,
}

impl<'a> Outline<'a> {
    /// With `has_implicit_start`, that is the module's last function.
    pub fn new(module: &'a Module, fields: &'a [Field], has_implicit_start: bool) -> Result<Outline<'a>, Fault> {
        let is_hook = |def: &Def| def.parent.is_none() && HOOKS.contains(&def.name.text.as_str());
        let uses = Mentions::of(module);
        let called = uses.reached(is_hook);
        let is_used: Vec<bool> =
            module.defs.iter().zip(&called).map(|(def, &is_called)| is_called || is_hook(def)).collect();
        hooks::check_spelling(module, &is_used)?;
        let mut count = 0..;
        let ids: Vec<Option<FunctionId>> =
            is_used.iter().map(|is_used| is_used.then(|| count.next()).flatten()).collect();
        let mut routines = Vec::new();
        let mut functions = HashMap::new();
        for (index, def) in module.defs.iter().enumerate().filter(|&(index, _)| is_used[index]) {
            let is_implicit = has_implicit_start && index + 1 == module.defs.len();
            let parent = def.parent.and_then(|parent| ids[parent]);
            if !is_implicit {
                functions.insert((parent, def.name.text.as_str()), routines.len());
            }
            let origin = if is_implicit { Origin::ImplicitStart } else { Origin::Def };
            routines.push(Rc::new(Routine { parent, ..Routine::new(def.clone(), origin) }));
        }
        let id = |name| functions.get(&(None, name)).copied();
        let called_by_others = uses.reached(|def| def.name.text != "fast_answer" && is_hook(def));
        let is_ordinary =
            |hook: FunctionId| ids.iter().zip(&called_by_others).any(|(&id, &is_called)| id == Some(hook) && is_called);
        let hooks = Hooks {
            moves: id("moves"),
            start: if has_implicit_start { Some(routines.len() - 1) } else { id("start") },
            wins_at_end: id("wins_at_end"),
            value: id("value"),
            first_wins: id("first_wins"),
            answer: id("answer"),
            fast_answer: id("fast_answer").filter(|&hook| !is_ordinary(hook)),
            valid: id("valid"),
        };
        let called = ids.iter().zip(called).filter_map(|(id, is_called)| id.filter(|_| is_called)).collect();
        let steps = routines.len()..routines.len() + module.steps.len();
        let (globals, is_constant) = Default::default();
        let mut outline =
            Outline { fields, module, routines, steps, is_constant, globals, hooks, ids, functions, called };
        outline.add_steps();
        outline.check_names()?;
        outline.find_generators()?;
        outline.check_hooks()?;
        Ok(outline)
    }

    /// Adds a routine for each top-level statement, and finds the globals.
    fn add_steps(&mut self) {
        let fields: Vec<&str> = self.fields.iter().map(|field| field.name.as_str()).collect();
        self.is_constant = lower::is_constant(self.module, &fields);
        let own_names = lower::locals_of_steps(self.module, &fields);
        let mut seen = HashSet::new();
        for (index, step) in self.module.steps.iter().enumerate() {
            let place = step.statement.place;
            let def = Def::new(Name { text: String::new(), place }, Vec::new(), vec![step.statement.clone()]);
            let mut routine = Routine::new(Def { comments: step.comments.clone(), ..def }, Origin::Step);
            // After `s = list(s)`, the name is no longer the field's.
            let may_hide_field = matches!(step.statement.kind, StmtKind::Assign(..));
            for name in routine.locals.extract_if(.., |name| !own_names.contains(name)) {
                if seen.insert(name.clone()) && (may_hide_field || !fields.contains(&name.as_str())) {
                    self.globals.push(TopName { name: Name { text: name, place }, step: Some(index) });
                }
            }
            self.routines.push(Rc::new(routine));
        }
        for name in self.routines.iter().flat_map(|routine| &routine.def.globals) {
            if !fields.contains(&name.text.as_str()) && seen.insert(name.text.clone()) {
                self.globals.push(TopName { name: name.clone(), step: None });
            }
        }
    }

    pub fn is_called(&self, function: FunctionId) -> bool {
        self.called.contains(&function)
    }

    /// What a name means in a routine of the file.
    pub fn meaning(&self, name: &str, routine: FunctionId) -> Meaning {
        for id in std::iter::successors(Some(routine), |&id| self.routines[id].parent) {
            let routine = &self.routines[id];
            if routine.def.globals.iter().any(|global| global.text == name) {
                break;
            } else if let Some(local) = routine.locals.iter().position(|local| local == name) {
                return Meaning::Captured(id, local);
            } else if let Some(&function) = self.functions.get(&(Some(id), name)) {
                return Meaning::Function(function);
            }
        }
        self.functions.get(&(None, name)).map_or(Meaning::TopLevel, |&function| Meaning::Function(function))
    }

    /// The global of this name, unless a field still has the name in this routine.
    pub fn global(&self, name: &str, routine: FunctionId) -> Option<GlobalId> {
        let id = self.globals.iter().position(|global| global.name.text == name)?;
        let is_later = self.steps.contains(&routine) && Some(routine - self.steps.start) <= self.globals[id].step;
        (!is_later || self.fields.iter().all(|field| field.name != name)).then_some(id)
    }

    /// The file's own function that a call in this routine names.
    pub fn callee(&self, call: &Call, routine: FunctionId) -> Option<FunctionId> {
        let meaning =
            (!call.is_qualified && routine < self.routines.len()).then(|| self.meaning(&call.name.text, routine));
        if let Some(Meaning::Function(function)) = meaning { Some(function) } else { None }
    }

    /// Whether it gives an iterable that is no value.
    pub fn is_iterator(&self, expression: &Expr, routine: FunctionId) -> bool {
        let in_table = |table, call: &Call| library::find(table, &call.name.text).is_some_and(|row| row.is_iterator());
        match &expression.kind {
            ExprKind::Generator(_) => true,
            ExprKind::Method(_, call) => in_table(METHODS, call),
            ExprKind::Call(call) => match self.callee(call, routine) {
                Some(function) => self.routines[function].is_generator,
                None if call.is_qualified && library::find(FUNCTIONS, &call.name.text).is_none() => {
                    call.name.text == "runs" || library::written(&call.name.text).any(|(def, _)| def.has_yield())
                }
                None => in_table(FUNCTIONS, call),
            },
            _ => false,
        }
    }

    /// A function that returns an iterator is a generator too, and so is a `moves` that returns a list.
    fn find_generators(&mut self) -> Result<(), Fault> {
        let returns_iterator = |outline: &Outline, id: FunctionId| {
            outline.routines[id].def.returned_values().into_iter().any(|value| outline.is_iterator(value, id))
        };
        let mut next = self.hooks.moves;
        loop {
            if let Some(routine) = next.and_then(|id| Rc::get_mut(&mut self.routines[id])) {
                routine.is_generator = true;
            }
            next = (0..self.steps.start).find(|&id| !self.routines[id].is_generator && returns_iterator(self, id));
            if next.is_none() {
                break;
            }
        }
        for (id, routine) in self.routines.iter().enumerate() {
            if let Some(cache) = routine.def.cache
                && (routine.def.has_yield() || returns_iterator(self, id))
            {
                let message = "a generator from `@cache` is empty the second time; remove `@cache`, or return a list";
                return fail(cache.place, message);
            }
        }
        Ok(())
    }

    fn check_names(&self) -> Result<(), Fault> {
        let module = self.module;
        if let Some(step) = module.steps.get(limits::DEFINITIONS.saturating_sub(module.defs.len().saturating_sub(1))) {
            return fail(step.statement.place, format!("a rule file may define at most {} names", limits::DEFINITIONS));
        }
        let functions = module.defs.iter().map(|def| (def.parent, &def.name));
        let mut names: Vec<_> = functions.chain(self.globals.iter().map(|global| (None, &global.name))).collect();
        names.sort_by_key(|(_, name)| name.place);
        let imports = module.imports.iter().map(|name| ((None, name.text.as_str()), name.place.line));
        let mut lines: HashMap<(Option<usize>, &str), u32> = imports.collect();
        for (parent, Name { text: name, place }) in names {
            if let Some(line) = lines.insert((parent, name), place.line) {
                return fail(
                    *place,
                    format!("`{name}` is also defined on line {line}; use another name, or remove one"),
                );
            }
        }
        let has_implicit_start = self.routines.iter().any(|routine| routine.origin == Origin::ImplicitStart);
        let written = &module.defs[..module.defs.len() - usize::from(has_implicit_start)];
        for Def { name: Name { text: name, place }, parent, .. } in written {
            let is_variable = match parent {
                Some(parent) => module.defs[*parent].local_names().contains(name),
                None => self.fields.iter().any(|field| field.name == *name),
            };
            if is_variable {
                return fail(*place, format!("`{name}` is also a variable, or a field of the input; use another name"));
            }
        }
        self.check_declarations()
    }

    /// A name after `nonlocal` or `global` must get a first value somewhere.
    fn check_declarations(&self) -> Result<(), Fault> {
        for (id, routine) in self.routines.iter().enumerate() {
            let is_captured =
                |name: &&Name| matches!(self.meaning(&name.text, id), Meaning::Captured(owner, _) if owner != id);
            if let Some(Name { text: name, place }) = routine.def.nonlocals.iter().find(|name| !is_captured(name)) {
                return fail(
                    *place,
                    format!("no function around this assigns `{name}`; for the top level, write `global`"),
                );
            }
        }
        for TopName { name: Name { text: name, place }, .. } in
            self.globals.iter().filter(|global| global.step.is_none())
        {
            let starts_it = |routine: &Rc<Routine>| {
                let first = lower::mentions(&routine.def.body).into_iter().find(|(mention, _)| mention == name);
                routine.def.globals.iter().any(|global| global.text == *name)
                    && matches!(first, Some((_, Role::Assigned)))
            };
            if !self.routines.iter().any(starts_it) {
                return fail(*place, format!("`{name}` never gets a first value; assign it at the top level"));
            }
        }
        Ok(())
    }
}

/// Which of a module's functions name which.
struct Mentions<'a> {
    module: &'a Module,
    by_def: Vec<Vec<usize>>,
    by_steps: Vec<usize>,
}

impl<'a> Mentions<'a> {
    fn of(module: &'a Module) -> Mentions<'a> {
        let locals: Vec<Vec<String>> = module.defs.iter().map(Def::local_names).collect();
        let by_name: HashMap<(Option<usize>, &str), usize> =
            module.defs.iter().enumerate().map(|(index, def)| ((def.parent, def.name.text.as_str()), index)).collect();
        let named = |name: &String, from: Option<usize>| {
            let scopes = std::iter::successors(Some(from), |scope| scope.map(|def| module.defs[def].parent));
            let mut open = scopes.take_while(|scope| scope.is_none_or(|def| !locals[def].contains(name)));
            open.find_map(|scope| by_name.get(&(scope, name.as_str())).copied())
        };
        let in_def = |(index, def): (usize, &Def)| {
            def.outer_names().iter().filter_map(|name| named(name, Some(index))).collect()
        };
        let in_steps = module.steps.iter().flat_map(|step| lower::mentions(from_ref(&step.statement)));
        let by_steps = in_steps.filter_map(|(name, _)| named(&name, None)).collect();
        Mentions { module, by_def: module.defs.iter().enumerate().map(in_def).collect(), by_steps }
    }

    /// For each function, whether the top level or these functions lead to a call of it.
    fn reached(&self, is_start: impl Fn(&Def) -> bool) -> Vec<bool> {
        let starts = self.module.defs.iter().zip(&self.by_def).filter(|(def, _)| is_start(def));
        let mut waiting: Vec<usize> = starts.flat_map(|(_, named)| named).chain(&self.by_steps).copied().collect();
        let mut is_reached = vec![false; self.by_def.len()];
        while let Some(def) = waiting.pop() {
            if !std::mem::replace(&mut is_reached[def], true) {
                waiting.extend(&self.by_def[def]);
            }
        }
        is_reached
    }
}
