//! What can be told about a file before types: which functions are used, which are hooks, and which are generators.

use crate::lang::source::{Fault, fail};
use crate::lang::syntax::{Call, Def, Expr, ExprKind, Module, Name, Stmt, StmtKind, all_statements};
use crate::lang::tree::{FunctionId, Hooks};
use crate::lang::{Field, Place, library};
use crate::spelling::did_you_mean;
use std::collections::{HashMap, HashSet};

pub const HOOKS: [&str; 8] = ["moves", "start", "wins_at_end", "value", "first_wins", "answer", "fast_answer", "valid"];

pub struct Outline<'a> {
    pub fields: &'a [Field],
    pub module: &'a Module,
    /// Those that are used, by [`FunctionId`].
    pub defs: Vec<&'a Def>,
    pub hooks: Hooks,
    /// The `start` that the file does not define itself.
    pub implicit_start: Option<FunctionId>,
    pub has_yield: Vec<bool>,
    pub is_generator: Vec<bool>,
    ids: HashMap<&'a str, FunctionId>,
    called: HashSet<&'a str>,
}

impl<'a> Outline<'a> {
    pub fn new(module: &'a Module, fields: &'a [Field], start: Option<&'a Def>) -> Result<Outline<'a>, Fault> {
        check_names_differ(module, fields)?;
        let called = called_names(module, |name| HOOKS.contains(&name));
        let is_used = |def: &&Def| HOOKS.contains(&def.name.text.as_str()) || called.contains(def.name.text.as_str());
        check_spelling_of_hooks(module, is_used)?;
        let mut defs: Vec<&Def> = module.defs.iter().filter(is_used).collect();
        let ids: HashMap<&str, FunctionId> =
            defs.iter().enumerate().map(|(id, def)| (def.name.text.as_str(), id)).collect();
        let implicit_start = start.map(|_| defs.len());
        defs.extend(start);
        let id = |name| ids.get(name).copied();
        let called_by_others = called_names(module, |name| name != "fast_answer" && HOOKS.contains(&name));
        let hooks = Hooks {
            moves: id("moves"),
            start: id("start").or(implicit_start),
            wins_at_end: id("wins_at_end"),
            value: id("value"),
            first_wins: id("first_wins"),
            answer: id("answer"),
            fast_answer: id("fast_answer").filter(|_| !called_by_others.contains("fast_answer")),
            valid: id("valid"),
        };
        let has_yield: Vec<bool> = defs.iter().map(|def| has_yield(def)).collect();
        let is_generator = has_yield.clone();
        let mut outline = Outline { fields, module, defs, hooks, implicit_start, has_yield, is_generator, ids, called };
        outline.find_generators()?;
        outline.check_hooks()?;
        Ok(outline)
    }

    pub fn is_called(&self, name: &str) -> bool {
        self.called.contains(name)
    }

    /// The file's own function that a call names.
    pub fn callee(&self, call: &Call) -> Option<FunctionId> {
        self.ids.get(call.name.text.as_str()).copied().filter(|_| !call.is_qualified)
    }

    /// Whether it gives an iterable that is no value.
    pub fn is_iterator(&self, expression: &Expr) -> bool {
        match &expression.kind {
            ExprKind::Generator(_) => true,
            ExprKind::Call(call) => self.gives_iterator(call),
            _ => false,
        }
    }

    pub fn gives_iterator(&self, call: &Call) -> bool {
        match self.callee(call) {
            Some(function) => self.is_generator[function],
            None => library::find(library::FUNCTIONS, &call.name.text)
                .is_some_and(|function| matches!(function.form, library::Form::Iterator)),
        }
    }

    /// A function that returns an iterator is a generator too, and so is a `moves` that returns a list.
    fn find_generators(&mut self) -> Result<(), Fault> {
        let returned: Vec<Vec<&Expr>> = self.defs.iter().map(|def| returned_values(def)).collect();
        if let Some(moves) = self.hooks.moves {
            self.is_generator[moves] = true;
        }
        while let Some(id) = (0..returned.len())
            .find(|&id| !self.is_generator[id] && returned[id].iter().any(|value| self.is_iterator(value)))
        {
            self.is_generator[id] = true;
        }
        for (def, values) in self.defs.iter().zip(&returned) {
            if let Some(place) = def.cache
                && (has_yield(def) || values.iter().any(|value| self.is_iterator(value)))
            {
                return fail(
                    place,
                    "a generator from `@cache` is empty the second time; remove `@cache`, or return a list",
                );
            }
        }
        Ok(())
    }

    fn check_hooks(&self) -> Result<(), Fault> {
        let Hooks { moves, start, wins_at_end, value, first_wins, answer, fast_answer, valid } = self.hooks;
        if moves.or(first_wins).or(answer).or(fast_answer).is_none() {
            let last = self.module.defs.last().map(|def| &def.name);
            let suggestion = last.map(|name| did_you_mean(&name.text, ["moves", "first_wins", "answer"]));
            let message = "a rule file needs `def moves(...)`, `def first_wins()` or `def answer()`";
            return fail(
                last.map_or(Place::START, |name| name.place),
                message.to_owned() + &suggestion.unwrap_or_default(),
            );
        }
        if let Some(def) = moves.map(|id| self.defs[id]).filter(|def| def.parameters.is_empty()) {
            return fail(def.name.place, "the parameters of `moves` are the state; write `def moves(n):`");
        }
        for id in [start, wins_at_end, value, first_wins, answer, fast_answer, valid].into_iter().flatten() {
            let Name { text: name, place } = &self.defs[id].name;
            if self.is_generator[id] {
                return fail(*place, format!("`{name}` must `return` one value, and cannot be a generator"));
            }
            if moves.is_none() && [start, wins_at_end, value].contains(&Some(id)) {
                return fail(
                    *place,
                    format!("`{name}` belongs to a game with `moves`; define `moves`, or rename this"),
                );
            }
            let expected = match moves {
                Some(moves) if [wins_at_end, value].contains(&Some(id)) => parameter_names(self.defs[moves]),
                _ => Vec::new(),
            };
            if self.defs[id].parameters.len() != expected.len() {
                let cause = if expected.is_empty() {
                    "reads the fields, and has no parameters"
                } else {
                    "takes the parameters of `moves`"
                };
                return fail(*place, format!("`{name}` {cause}; write `def {name}({}):`", expected.join(", ")));
            }
        }
        Ok(())
    }
}

fn has_yield(def: &Def) -> bool {
    all_statements(&def.body)
        .iter()
        .any(|statement| matches!(statement.kind, StmtKind::Yield(_) | StmtKind::YieldFrom(_)))
}

pub fn returned_values(def: &Def) -> Vec<&Expr> {
    let statements = all_statements(&def.body).into_iter();
    statements
        .filter_map(|statement| match &statement.kind {
            StmtKind::Return(value) => value.as_ref(),
            _ => None,
        })
        .collect()
}

pub fn parameter_names(def: &Def) -> Vec<&str> {
    def.parameters.iter().map(|parameter| parameter.name.text.as_str()).collect()
}

fn check_names_differ(module: &Module, fields: &[Field]) -> Result<(), Fault> {
    let constants = module.constants.iter().map(|constant| &constant.name);
    let mut names: Vec<&Name> = module.defs.iter().map(|def| &def.name).chain(constants).collect();
    names.sort_by_key(|name| name.place);
    let mut lines: HashMap<&str, u32> =
        module.imports.iter().map(|name| (name.text.as_str(), name.place.line)).collect();
    for Name { text: name, place } in names {
        if fields.iter().any(|field| field.name == *name) {
            return fail(
                *place,
                format!("`{name}` is a field of the input, which cannot be changed; use another name"),
            );
        }
        if let Some(line) = lines.insert(name, place.line) {
            return fail(*place, format!("`{name}` is also defined on line {line}; use another name, or remove one"));
        }
    }
    Ok(())
}

/// The names called by these hooks and the top-level assignments, and by all that they call.
fn called_names(module: &Module, is_hook: impl Fn(&str) -> bool) -> HashSet<&str> {
    let hooks = module.defs.iter().filter(|def| is_hook(&def.name.text));
    let mut waiting: Vec<&String> = hooks.flat_map(|def| &def.calls).collect();
    waiting.extend(module.constants.iter().flat_map(|constant| &constant.calls));
    let mut called = HashSet::new();
    while let Some(name) = waiting.pop() {
        if called.insert(name.as_str()) {
            waiting.extend(module.def(name).into_iter().flat_map(|def| &def.calls));
        }
    }
    called
}

/// A function that nothing calls is allowed, unless it is a hook but for capitals, `_` and `s`.
fn check_spelling_of_hooks(module: &Module, is_used: impl Fn(&&Def) -> bool) -> Result<(), Fault> {
    let stem = |name: &str| name.to_ascii_lowercase().replace(['_', 's'], "");
    for Name { text: name, place } in module.defs.iter().filter(|def| !is_used(def)).map(|def| &def.name) {
        if let Some(hook) = HOOKS.iter().find(|hook| stem(hook) == stem(name) && module.def(hook).is_none()) {
            return fail(*place, format!("nothing calls `{name}`; did you mean {hook}?"));
        }
    }
    Ok(())
}

/// The `start` of a file that has none: the fields named as the parameters of `moves`, or else `parts(piles)`.
pub fn implicit_start(module: &Module, fields: &[Field]) -> Result<Option<Def>, Fault> {
    let Some(moves) = module.def("moves").filter(|_| module.def("start").is_none()) else { return Ok(None) };
    let place = moves.name.place;
    let is_field = |name: &str| fields.iter().any(|field| field.name == name);
    let name = |text: &str| Name { text: text.into(), place };
    let field = |text: &str| Expr::new(ExprKind::Name(text.into()), place);
    let parameters = parameter_names(moves);
    let position = match (parameters.iter().find(|name| !is_field(name)), parameters.len()) {
        (_, 0) => return Ok(None),
        (None, 1) => field(parameters[0]),
        (None, _) => Expr::new(ExprKind::Tuple(parameters.into_iter().map(field).collect()), place),
        (Some(_), 1) if is_field("piles") && module.def("wins_at_end").is_none() => {
            let call =
                Call { name: name("parts"), is_qualified: true, arguments: vec![field("piles")], keywords: Vec::new() };
            Expr::new(ExprKind::Call(Box::new(call)), place)
        }
        _ if ["answer", "fast_answer", "first_wins"].iter().any(|name| module.def(name).is_some()) => return Ok(None),
        (Some(missing), _) => {
            let names: Vec<&str> = fields.iter().map(|field| field.name.as_str()).collect();
            let cause = format!("no field is called `{missing}` (the fields are: {})", names.join(", "));
            return fail(
                place,
                format!("{cause}; add `def start():`, which returns the position that a case starts in"),
            );
        }
    };
    let body = vec![Stmt::bare(StmtKind::Return(Some(position)), place)];
    Ok(Some(Def {
        name: name("start"),
        parameters: Vec::new(),
        body,
        comments: Vec::new(),
        cache: None,
        calls: Vec::new(),
    }))
}
