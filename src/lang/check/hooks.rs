//! The functions whose names have a meaning.

use super::outline::Outline;
use crate::lang::source::{Fault, fail};
use crate::lang::syntax::{Def, Expr, ExprKind, Module, Name, Stmt, StmtKind};
use crate::lang::tree::Hooks;
use crate::lang::{Field, Place};
use crate::spelling::did_you_mean;

pub const HOOKS: [&str; 8] = ["moves", "start", "wins_at_end", "value", "first_wins", "answer", "fast_answer", "valid"];

impl Outline<'_> {
    pub fn check_hooks(&self) -> Result<(), Fault> {
        let Hooks { moves, start, wins_at_end, value, first_wins, answer, fast_answer, valid } = self.hooks;
        if moves.or(first_wins).or(answer).or(fast_answer).is_none() {
            let last = self.module.defs.iter().rfind(|def| def.parent.is_none()).map(|def| &def.name);
            let suggestion = last.map(|name| did_you_mean(&name.text, ["moves", "first_wins", "answer"]));
            let message = "a rule file needs `def moves(...)`, `def first_wins()` or `def answer()`";
            return fail(
                last.map_or(Place::START, |name| name.place),
                message.to_owned() + &suggestion.unwrap_or_default(),
            );
        }
        if let Some(def) = moves.map(|id| &self.routines[id].def).filter(|def| def.parameters.is_empty()) {
            return fail(def.name.place, "the parameters of `moves` are the state; write `def moves(n):`");
        }
        for id in [start, wins_at_end, value, first_wins, answer, fast_answer, valid].into_iter().flatten() {
            let Name { text: name, place } = &self.routines[id].def.name;
            if self.routines[id].is_generator {
                return fail(
                    *place,
                    format!(
                        "`{name}` must `return` one value, and cannot be a generator; write `list(...)` around an iterator"
                    ),
                );
            }
            if moves.is_none() && [start, wins_at_end, value].contains(&Some(id)) {
                return fail(
                    *place,
                    format!("`{name}` belongs to a game with `moves`; define `moves`, or rename this"),
                );
            }
            let expected = match moves {
                Some(moves) if [wins_at_end, value].contains(&Some(id)) => self.routines[moves].def.parameter_names(),
                _ => Vec::new(),
            };
            if self.routines[id].def.parameters.len() != expected.len() {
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

/// A function that nothing calls is allowed, unless it is a hook but for capitals, `_` and `s`.
pub fn check_spelling(module: &Module, is_used: &[bool]) -> Result<(), Fault> {
    let stem = |name: &str| name.to_ascii_lowercase().replace(['_', 's'], "");
    let unused = module.defs.iter().zip(is_used).filter(|(def, is_used)| def.parent.is_none() && !**is_used);
    for Name { text: name, place } in unused.map(|(def, _)| &def.name) {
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
    let field = |text: &str| Expr::name(text, place);
    let parameters = moves.parameter_names();
    let position = match (parameters.iter().find(|name| !is_field(name)), parameters.len()) {
        (_, 0) => return Ok(None),
        (None, 1) => field(parameters[0]),
        (None, _) => Expr::new(ExprKind::Tuple(parameters.into_iter().map(field).collect()), place),
        (Some(_), 1) if is_field("piles") && module.def("wins_at_end").is_none() => {
            Expr::built_in("parts", vec![field("piles")], place)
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
    Ok(Some(Def::new(Name { text: "start".into(), place }, Vec::new(), body)))
}
