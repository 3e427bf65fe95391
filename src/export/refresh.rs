//! What a rule file's submission works out only when it is read, and what it forgets when fields change.

use crate::lang::Program;
use crate::lang::tree::{Expression, ExpressionKind, FieldId, FunctionId, GlobalId};
use crate::problem::{Framing, Problem, RuleGame};
use std::collections::BTreeSet;

/// The top-level assignments that wait until they are read: all but those of literals, which are cheap and cannot fail.
pub fn lazy_globals(program: &Program) -> BTreeSet<GlobalId> {
    let mut numbers = Vec::new();
    for global in &program.globals {
        numbers.push(global.value.number(&numbers));
    }
    (0..program.globals.len()).filter(|&id| !is_literal(&program.globals[id].value, &numbers)).collect()
}

fn is_literal(value: &Expression, globals: &[Option<i64>]) -> bool {
    match &value.kind {
        ExpressionKind::Bool(_) | ExpressionKind::Str(_) | ExpressionKind::Blank => true,
        ExpressionKind::Tuple(items) | ExpressionKind::List(items) => {
            items.iter().all(|item| is_literal(item, globals))
        }
        _ => value.number(globals).is_some(),
    }
}

/// Results that a submission keeps from one answer to the next.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kept {
    Search,
    /// Of a `@cache` function.
    Cache(FunctionId),
    Global(GlobalId),
}

/// What a submission holds that may depend on fields.
pub struct Held {
    pub has_search: bool,
    pub functions: Vec<FunctionId>,
    pub globals: Vec<GlobalId>,
    pub fields: BTreeSet<FieldId>,
}

/// What is to be forgotten, each with the fields whose change calls for that. Those are never none.
pub fn forgetting(problem: &Problem, game: &RuleGame, held: Held) -> Vec<(Kept, Vec<FieldId>)> {
    let layout = &problem.layout;
    let program = game.file.program();
    let can_change = |field: &FieldId| {
        let is_read_once = problem.framing() == Framing::One && layout.head().contains(field);
        *field < layout.fields.len() && !is_read_once && held.fields.contains(field)
    };
    let search = held.has_search.then(|| (Kept::Search, BTreeSet::from_iter(game.file.rule_fields())));
    let cached = held.functions.iter().filter(|&&id| program.functions[id].is_cached);
    let caches = cached.map(|&id| (Kept::Cache(id), program.functions[id].uses.fields.clone()));
    let globals = held.globals.iter().map(|&id| (Kept::Global(id), program.globals[id].uses.fields.clone()));
    (search.into_iter().chain(caches).chain(globals))
        .map(|(kept, used)| (kept, used.into_iter().filter(can_change).collect::<Vec<FieldId>>()))
        .filter(|(_, fields)| !fields.is_empty())
        .collect()
}
