//! What a rule file's submission does when fields change: it forgets results, and works out top-level assignments anew.

use crate::lang::tree::{FieldId, FunctionId};
use crate::problem::{Framing, Problem, RuleGame};
use std::collections::BTreeSet;

/// When a field gets its value.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    Start,
    Case,
    Query,
}

pub enum Task<Assignment> {
    ForgetSearch,
    /// Of a `@cache` function.
    ForgetCache(FunctionId),
    WorkOut(Assignment),
}

/// A task for before the first answer, and again for whenever one of the fields has changed.
pub struct Step<Assignment> {
    pub task: Task<Assignment>,
    /// By then every field that it depends on has its value.
    pub stage: Stage,
    /// Only those that can differ from one answer to the next.
    pub fields: Vec<FieldId>,
}

/// What a submission holds that may depend on fields.
pub struct Held<Assignment> {
    pub has_search: bool,
    pub functions: Vec<FunctionId>,
    /// In the file's order, each with the fields that it uses.
    pub assignments: Vec<(Assignment, BTreeSet<FieldId>)>,
    pub fields: BTreeSet<FieldId>,
}

/// In the order in which they must be done.
pub fn steps<Assignment>(problem: &Problem, game: &RuleGame, held: Held<Assignment>) -> Vec<Step<Assignment>> {
    let layout = &problem.layout;
    let stage_of = |field: &FieldId| match field {
        _ if *field >= layout.fields.len() => Stage::Start,
        _ if layout.head().contains(field) => Stage::Case,
        _ => Stage::Query,
    };
    let last_fixed = if problem.framing() == Framing::One { Stage::Case } else { Stage::Start };
    let step = |(task, used): (Task<Assignment>, BTreeSet<FieldId>)| {
        let used = &used & &held.fields;
        let stage = used.iter().map(stage_of).max().unwrap_or(Stage::Start);
        Step { task, stage, fields: used.into_iter().filter(|field| stage_of(field) > last_fixed).collect() }
    };
    let functions = &game.file.program().functions;
    let search = held.has_search.then(|| (Task::ForgetSearch, BTreeSet::from_iter(game.file.rule_fields())));
    let cached = held.functions.iter().filter(|&&id| functions[id].is_cached);
    let caches = cached.map(|&id| (Task::ForgetCache(id), functions[id].uses.fields.clone()));
    // Before the first answer there is nothing to forget.
    let forgetting = search.into_iter().chain(caches).map(step).filter(|step| !step.fields.is_empty());
    let assignments = held.assignments.into_iter().map(|(assignment, fields)| (Task::WorkOut(assignment), fields));
    forgetting.chain(assignments.map(step)).collect()
}
