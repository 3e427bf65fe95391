//! Finds what a name means: a comprehension's variable, a local, a top-level assignment or a field, in this order.

use super::expressions::Typed;
use super::inference::{Checker, Holder};
use super::types::Ty;
use crate::lang::source::{Fault, fail};
use crate::lang::syntax::{Def, StmtKind, all_statements};
use crate::lang::tree::{ExpressionKind, FunctionId, GlobalId, Local, LocalId};
use crate::lang::{Place, Type, library};
use crate::spelling::did_you_mean;
use std::collections::{BTreeMap, BTreeSet};

/// What holds the code that is being checked.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Owner {
    Function(FunctionId),
    Global(GlobalId),
}

pub struct Scope {
    pub owner: Owner,
    pub locals: Vec<Local>,
    /// The function's own locals, which come first in `locals`.
    named: BTreeMap<String, LocalId>,
    /// The variables of the comprehensions around this place, the innermost last.
    pub comprehension: Vec<Variable>,
    pub builtins: BTreeSet<&'static str>,
}

pub struct Variable {
    pub name: String,
    /// `None` before its `for`.
    pub local: Option<(LocalId, Ty)>,
}

impl Scope {
    pub fn new(owner: Owner) -> Scope {
        Scope {
            owner,
            locals: Vec::new(),
            named: BTreeMap::new(),
            comprehension: Vec::new(),
            builtins: BTreeSet::new(),
        }
    }

    pub fn add_local(&mut self, name: &str, ty: Type) -> LocalId {
        self.locals.push(Local { name: name.to_owned(), ty, is_reassigned: false, is_mutated: false, is_read: false });
        self.locals.len() - 1
    }

    fn declare(&mut self, name: &str) {
        if !self.named.contains_key(name) {
            let local = self.add_local(name, Type::Int);
            self.named.insert(name.to_owned(), local);
        }
    }

    /// The function's own local of this name.
    pub fn local(&self, name: &str) -> Option<(LocalId, Holder)> {
        let Owner::Function(function) = self.owner else { return None };
        self.named.get(name).map(|&local| (local, Holder::Local(function, local)))
    }
}

impl Checker<'_> {
    /// As in Python, a name that is assigned anywhere in a function is a local in all of it.
    pub fn enter_function(&mut self, id: FunctionId, def: &Def) {
        self.scope = Scope::new(Owner::Function(id));
        def.parameters.iter().for_each(|parameter| self.scope.declare(&parameter.name.text));
        let targets = all_statements(&def.body).into_iter().flat_map(|statement| match &statement.kind {
            StmtKind::Assign(targets, _) => targets.as_slice(),
            StmtKind::Update(target, ..) | StmtKind::For(target, ..) => std::slice::from_ref(target),
            _ => &[],
        });
        let (blanks, names): (Vec<_>, Vec<_>) =
            targets.flat_map(|target| target.assigned_names()).partition(|(name, _)| *name == "_");
        names.into_iter().for_each(|(name, _)| self.scope.declare(name));
        if !blanks.is_empty() && !self.is_ignored("_") {
            self.scope.declare("_");
        }
    }

    /// The locals, with their types, and the built-in functions that were called.
    pub fn leave_scope(&mut self) -> (Vec<Local>, BTreeSet<&'static str>) {
        let mut locals = std::mem::take(&mut self.scope.locals);
        if let Owner::Function(function) = self.scope.owner {
            for (id, local) in locals.iter_mut().enumerate().take(self.scope.named.len()) {
                let ty = self.type_of(Holder::Local(function, id));
                local.ty = self.types.finished(&ty);
            }
        }
        (locals, std::mem::take(&mut self.scope.builtins))
    }

    /// Whether it is a `_` that nothing reads, which can take values of any type.
    pub fn is_ignored(&self, name: &str) -> bool {
        name == "_" && !self.reads_underscore.contains(&self.scope.owner)
    }

    pub fn note_read(&mut self, name: &str) {
        if self.is_ignored(name) {
            self.reads_underscore.insert(self.scope.owner);
            self.must_restart = true;
        }
    }

    pub fn name(&mut self, name: &str, place: Place) -> Result<Typed, Fault> {
        self.note_read(name);
        let outline = self.outline;
        let (kind, ty) = if let Some(variable) = self.scope.comprehension.iter().rfind(|variable| variable.name == name)
        {
            let Some((local, ty)) = variable.local.clone() else {
                return fail(place, format!("`{name}` has no value yet; put its `for` before this"));
            };
            (ExpressionKind::Local(local), ty)
        } else if let Some((local, holder)) = self.scope.local(name) {
            (ExpressionKind::Local(local), self.type_of(holder))
        } else if let Some(global) = outline.module.constants.iter().position(|constant| constant.name.text == name) {
            (ExpressionKind::Global(global), self.type_of(Holder::Global(global)))
        } else if let Some(field) = outline.fields.iter().position(|field| field.name == name) {
            (ExpressionKind::Field(field), Ty::from(&outline.fields[field].ty))
        } else {
            return fail(place, self.unknown_name(name));
        };
        Ok(self.typed(kind, ty, place))
    }

    fn unknown_name(&self, name: &str) -> String {
        if self.outline.module.def(name).is_some() || library::find(library::FUNCTIONS, name).is_some() {
            return format!("`{name}` is a function, and functions are not values; call it: `{name}(...)`");
        }
        if let Some(message) = library::missing_function(name) {
            return message;
        }
        let mut suggestion = did_you_mean(name, self.variable_names());
        if suggestion.is_empty() {
            let fields: Vec<&str> = self.outline.fields.iter().map(|field| field.name.as_str()).collect();
            suggestion = match fields.is_empty() {
                true => "; assign it first, or name it in --layout".into(),
                false => format!("; assign it first, or name it in --layout (the fields are: {})", fields.join(", ")),
            };
        }
        format!("`{name}` is not defined{suggestion}")
    }

    fn variable_names(&self) -> impl Iterator<Item = &str> {
        let variables = self.scope.comprehension.iter().map(|variable| &variable.name);
        let constants = self.outline.module.constants.iter().map(|constant| &constant.name.text);
        let fields = self.outline.fields.iter().map(|field| &field.name);
        variables.chain(self.scope.named.keys()).chain(constants).chain(fields).map(String::as_str)
    }

    pub fn is_variable(&self, name: &str) -> bool {
        self.variable_names().any(|variable| variable == name)
    }
}
