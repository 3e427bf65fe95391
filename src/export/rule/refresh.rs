//! Writes in C++ or Rust what a submission does when fields change.

use super::code::{Code, Lines};
use super::function::cache_name;
use super::module::{Member, Procedure};
use super::plan::{Definition, Plan, Search};
use super::scope::Translator;
use super::syntax::{Syntax, Usage};
use crate::export::refresh::{self, Held, Stage, Step, Task};
use crate::lang::tree::{FieldId, GlobalId};
use crate::lang::{Type, Value};
use crate::problem::{Problem, RuleGame};
use std::collections::BTreeSet;

/// The function that `main` calls at each stage.
pub const FUNCTIONS: [(Stage, &str); 3] =
    [(Stage::Start, "prepare"), (Stage::Case, "begin_case"), (Stage::Query, "begin_query")];

pub enum Assignment<'a> {
    /// Of a field that `--with` gives.
    Fixed(FieldId, &'a Value),
    Global(GlobalId),
}

pub fn steps<'a>(plan: &Plan, problem: &Problem, game: &'a RuleGame) -> Vec<Step<Assignment<'a>>> {
    let program = plan.program;
    let is_used = |field: &FieldId| plan.used.contains_key(&Definition::Field(*field));
    let fixed = (problem.layout.fields.len()..).zip(&game.fixed).filter(|(field, _)| is_used(field));
    let fixed = fixed.map(|(field, value)| (Assignment::Fixed(field, value), BTreeSet::new()));
    let globals = plan.globals().filter(|&id| !plan.is_constant(id));
    let globals = globals.map(|id| (Assignment::Global(id), program.globals[id].uses.fields.clone()));
    let held = Held {
        has_search: plan.search.is_some_and(|search| search != Search::Formula),
        functions: plan.functions().collect(),
        assignments: fixed.chain(globals).collect(),
        fields: (0..program.fields.len()).filter(is_used).collect(),
    };
    refresh::steps(problem, game, held)
}

/// The function for the steps of one stage, and the variables that hold the fields as it last saw them.
pub fn procedure(plan: &Plan, name: &str, steps: &[&Step<Assignment>]) -> (Procedure, Vec<Member>) {
    let syntax = &plan.syntax;
    let name_of = |field: FieldId| plan.name(Definition::Field(field));
    let flag = |field: FieldId| plan.own_name(&format!("{}_is_new", name_of(field)));
    let mut members = Vec::new();
    let mut body = Lines::default();
    for field in steps.iter().flat_map(|step| step.fields.iter().copied()).collect::<BTreeSet<FieldId>>() {
        let period = if steps[0].stage == Stage::Case { "case" } else { "query" };
        let now = name_of(field);
        let last = plan.own_name(&format!("{now}_of_last_{period}"));
        let test =
            syntax.pick(format!("has_changed({last}, {now})"), format!("has_changed(&mut self.{last}, &self.{now})"));
        body.add(syntax.declare(&flag(field), "bool", Usage::READ, &test));
        members.push(Member::new(last, syntax.optional_type(&plan.program.fields[field].ty)));
    }
    for run in steps.chunk_by(|first, second| first.fields == second.fields) {
        let lines: Lines = run.iter().map(|step| statements(plan, &step.task)).collect();
        let flags: Vec<String> = run[0].fields.iter().map(|&field| flag(field)).collect();
        body.add(if flags.is_empty() { lines } else { syntax.when(&flags.join(" || "), &lines) });
    }
    let signature = syntax.pick(format!("void {name}()"), format!("fn {name}(&mut self)"));
    (Procedure { declarations: Vec::new(), text: format!("{signature} {}\n", body.braced()) }, members)
}

fn statements(plan: &Plan, task: &Task<Assignment>) -> Lines {
    let syntax = &plan.syntax;
    let assign =
        |to: Definition, value: Code| syntax.assign(&Code::variable(syntax.member(plan.name(to)), &value.ty), &value);
    match *task {
        Task::ForgetSearch => {
            let mut lines = Lines::of(syntax.pick("memo.forget();", "self.memo.clear_memo();"));
            if plan.search == Some(Search::Outcome) {
                lines.add(Lines::of(syntax.pick("outcomes.clear();", "self.outcomes.get_mut().clear();")));
            }
            lines
        }
        Task::ForgetCache(id) => {
            Lines::of(format!("{}.{}();", syntax.member(&cache_name(plan, id)), syntax.pick("forget", "clear_cache")))
        }
        Task::WorkOut(Assignment::Fixed(id, value)) => {
            assign(Definition::Field(id), literal(syntax, value, &plan.program.fields[id].ty))
        }
        Task::WorkOut(Assignment::Global(id)) => {
            let (definition, global) = (Definition::Global(id), &plan.program.globals[id]);
            assign(definition, Translator::new(plan, Some(definition), &global.locals).expression(&global.value))
        }
    }
}

fn literal(syntax: &Syntax, value: &Value, ty: &Type) -> Code {
    match value {
        Value::Int(number) => Code::number(*number),
        Value::Bool(holds) => Code::truth(*holds),
        Value::Str(text) => syntax.string(text),
        Value::List(items) | Value::Tuple(items) | Value::Parts(items) => {
            let element = syntax.element_type(ty);
            syntax.list(&items.iter().map(|item| literal(syntax, item, &element)).collect::<Vec<Code>>(), ty)
        }
    }
}
