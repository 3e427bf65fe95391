//! Finds what a name means: a comprehension's variable, a local, one of a function around, a top-level name or a field,
//! in this order.

use super::expressions::Typed;
use super::inference::{Checker, Holder};
use super::outline::{Meaning, Origin, Routine};
use super::types::Ty;
use crate::lang::library::{self, Constant};
use crate::lang::sharing::{Outer, Reads};
use crate::lang::source::{Fault, fail};
use crate::lang::syntax::{Expr, MARK, unmarked};
use crate::lang::tree::{Block, ExpressionKind, FunctionId, Local, LocalId};
use crate::lang::{Place, Type, build};
use crate::spelling::did_you_mean;
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

pub struct Scope {
    pub function: FunctionId,
    pub routine: Rc<Routine>,
    pub locals: Vec<Local>,
    /// The function's own variables.
    named: BTreeMap<String, LocalId>,
    /// Of those, and of the locals that stand for variables outside it.
    pub holders: BTreeMap<LocalId, Holder>,
    pub stand_ins: BTreeMap<Outer, LocalId>,
    /// The variables of the comprehensions and lambdas around this place, the innermost last.
    pub bound: Vec<Variable>,
    /// What must follow the target that has just been checked.
    pub pending: Block,
    pub builtins: BTreeSet<&'static str>,
    /// In the iterable that has just been checked.
    pub early: Vec<Reads>,
}

pub struct Variable {
    pub name: String,
    /// `None` before its `for`.
    pub value: Option<Typed>,
}

impl Scope {
    pub fn new(function: FunctionId, routine: Rc<Routine>) -> Scope {
        let (locals, named, holders, stand_ins, bound, pending, builtins, early) = Default::default();
        Scope { function, routine, locals, named, holders, stand_ins, bound, pending, builtins, early }
    }

    pub fn add_local(&mut self, name: &str, ty: Type) -> LocalId {
        build::add_local(&mut self.locals, unmarked(name), ty)
    }

    fn declare(&mut self, name: &str, holder: impl FnOnce(LocalId) -> Holder) -> LocalId {
        let local = self.add_local(name, Type::Int);
        self.holders.insert(local, holder(local));
        local
    }
}

impl Checker<'_> {
    pub fn enter_function(&mut self, id: FunctionId) {
        let routine = self.routine(id);
        self.scope = Scope::new(id, Rc::clone(&routine));
        for (index, name) in routine.locals.iter().enumerate() {
            if index < routine.def.parameters.len() || !self.is_ignored(name) {
                let local = self.scope.declare(name, |local| Holder::Local(id, local));
                self.scope.named.insert(name.clone(), local);
            }
        }
    }

    /// The locals, with their types.
    pub fn leave_scope(&mut self) -> Vec<Local> {
        let mut locals = std::mem::take(&mut self.scope.locals);
        for (local, holder) in std::mem::take(&mut self.scope.holders) {
            let ty = self.type_of(holder);
            locals[local].ty = self.types.finished(&ty);
        }
        locals
    }

    /// Whether it is a `_` that nothing reads, which can take values of any type.
    pub fn is_ignored(&self, name: &str) -> bool {
        name == "_" && !self.reads_underscore.contains(&self.scope.function)
    }

    fn meaning(&self, name: &str) -> Meaning {
        let is_in_file = self.scope.routine.origin != Origin::BuiltIn;
        if is_in_file { self.outline.meaning(name, self.scope.function) } else { Meaning::TopLevel }
    }

    /// The variable outside the function that has this name.
    fn outer(&self, name: &str) -> Option<Outer> {
        match self.meaning(name) {
            Meaning::Captured(function, local) => Some(Outer::Local(function, local)),
            Meaning::TopLevel if self.scope.routine.origin != Origin::BuiltIn => {
                let field = || self.outline.fields.iter().position(|field| field.name == name).map(Outer::Field);
                self.outline.global(name, self.scope.function).map(Outer::Global).or_else(field)
            }
            _ => None,
        }
    }

    /// The local that stands for a variable outside the function.
    pub fn stand_in(&mut self, outer: Outer) -> LocalId {
        if let Some(&local) = self.scope.stand_ins.get(&outer) {
            return local;
        }
        let outline = self.outline;
        let (name, holder) = match outer {
            Outer::Local(function, local) => {
                (&outline.routines[function].locals[local], Holder::Local(function, local))
            }
            Outer::Global(global) => (&outline.globals[global].name.text, Holder::Global(global)),
            Outer::Field(field) => (&outline.fields[field].name, Holder::Field(field)),
            Outer::Cache(_) => unreachable!("a cache has no name"),
        };
        let local = self.scope.declare(name, |_| holder);
        self.scope.stand_ins.insert(outer, local);
        local
    }

    /// The local that gets what is assigned to this name.
    pub fn assigned_local(&mut self, name: &str, place: Place) -> Result<LocalId, Fault> {
        if let Some(&local) = self.scope.named.get(name) {
            return Ok(local);
        }
        let is_step = self.scope.routine.origin == Origin::Step;
        let global = self.outline.globals.iter().position(|global| global.name.text == name).filter(|_| is_step);
        if let Some(outer) = global.map(Outer::Global).or_else(|| self.outer(name)) {
            return Ok(self.stand_in(outer));
        } else if !name.contains(MARK) {
            return fail(place, format!("`{name}` is a function, so it cannot be assigned; use another name"));
        }
        // It is a variable of a built-in that is written out here.
        let count = self.temporaries.len();
        let holder = Holder::Temporary(*self.temporaries.entry((self.scope.function, name.into())).or_insert(count));
        let local = self.scope.declare(name, |_| holder);
        self.scope.named.insert(name.into(), local);
        Ok(local)
    }

    pub fn local(&mut self, local: LocalId, place: Place) -> Typed {
        let ty = self.type_of(self.scope.holders[&local]);
        self.typed(ExpressionKind::Local(local), ty, place)
    }

    /// A name for a value that has been checked, until the end of the statement. Each use of it repeats the value.
    pub fn alias(&mut self, value: Typed) -> Expr {
        let name = Expr::name(&format!("{MARK}{}", self.scope.bound.len()), value.expression.place);
        self.scope.bound.push(Variable { name: name.as_name().unwrap_or_default().into(), value: Some(value) });
        name
    }

    pub fn name(&mut self, name: &str, place: Place) -> Result<Typed, Fault> {
        if self.is_ignored(name) {
            self.reads_underscore.insert(self.scope.function);
            self.must_restart = true;
            return Ok(self.postponed(place));
        }
        if let Some(variable) = self.scope.bound.iter().rfind(|variable| variable.name == name) {
            let Some(Typed { expression, ty }) = variable.value.clone() else {
                return fail(place, format!("`{name}` has no value yet; put its `for` before this"));
            };
            return Ok(self.typed(expression.kind, ty, place));
        }
        let (kind, holder) = match self.outer(name) {
            _ if self.scope.named.contains_key(name) => return Ok(self.local(self.scope.named[name], place)),
            Some(Outer::Global(global)) => (ExpressionKind::Global(global), Holder::Global(global)),
            Some(Outer::Field(field)) => (ExpressionKind::Field(field), Holder::Field(field)),
            None if !name.contains(MARK) => return self.constant(None, name, place),
            _ => return self.assigned_local(name, place).map(|local| self.local(local, place)),
        };
        let ty = self.type_of(holder);
        Ok(self.typed(kind, ty, place))
    }

    /// A constant of a module, which may be left out unless a function has the same name.
    pub fn constant(&mut self, module: Option<&str>, name: &str, place: Place) -> Result<Typed, Fault> {
        let is_imported = self.outline.module.imports.iter().any(|import| import.text == name);
        let is_plain = self.meaning(name) == Meaning::TopLevel
            && (is_imported || library::find(library::FUNCTIONS, name).is_none());
        let is_it = |(own, own_name, _): &&(&str, &str, Constant)| {
            *own_name == name && module.map_or(is_plain, |module| module == *own)
        };
        Ok(match library::CONSTANTS.iter().find(is_it) {
            Some((.., Constant::Infinity)) => self.infinity(place),
            Some((.., Constant::Number(number))) => self.typed(ExpressionKind::Int(*number), Ty::Int, place),
            Some((.., Constant::Text(text))) => self.typed(ExpressionKind::Str(text.to_string()), Ty::Str, place),
            None if module.is_some() => {
                return fail(place, format!("after `.` comes a method, and it must be called: `.{name}()`"));
            }
            None => return fail(place, self.unknown_name(name)),
        })
    }

    fn unknown_name(&self, name: &str) -> String {
        if self.meaning(name) != Meaning::TopLevel || library::find(library::FUNCTIONS, name).is_some() {
            return format!(
                "`{name}` is a function, which only `key=`, `map` and their kin can take; call it: `{name}(...)`"
            );
        }
        if let Some(message) = library::missing_function(name) {
            return message;
        }
        let bound = self.scope.bound.iter().map(|variable| &variable.name);
        let globals = self.outline.globals.iter().map(|global| &global.name.text);
        let fields: Vec<&str> = self.outline.fields.iter().map(|field| field.name.as_str()).collect();
        let variables = bound.chain(self.scope.named.keys()).chain(globals).map(|name| unmarked(name));
        let mut suggestion = did_you_mean(name, variables.chain(fields.iter().copied()).filter(|&other| other != name));
        if suggestion.is_empty() {
            suggestion = match fields.is_empty() {
                true => "; assign it first, or name it in --layout".into(),
                false => format!("; assign it first, or name it in --layout (the fields are: {})", fields.join(", ")),
            };
        }
        format!("`{name}` is not defined{suggestion}")
    }

    pub fn is_variable(&self, name: &str) -> bool {
        name.contains(MARK)
            || self.scope.bound.iter().any(|variable| variable.name == name)
            || self.outer(name).is_some()
    }
}
