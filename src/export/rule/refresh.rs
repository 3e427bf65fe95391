//! What a submission does when fields change: it forgets results, and works out top-level assignments anew.

use super::code::{Code, Lines};
use super::function::cache_name;
use super::module::{Member, Procedure};
use super::plan::{Definition, Plan, Search};
use super::scope::Translator;
use super::syntax::{Syntax, Usage};
use crate::lang::tree::FieldId;
use crate::lang::{Type, Value};
use crate::problem::{Framing, Problem, RuleGame};
use std::collections::BTreeSet;

/// When a field gets its value.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    Start,
    Case,
    Query,
}

impl Stage {
    pub const ALL: [Stage; 3] = [Stage::Start, Stage::Case, Stage::Query];

    /// The function that `main` calls then.
    pub fn function(self) -> &'static str {
        match self {
            Stage::Start => "prepare",
            Stage::Case => "begin_case",
            Stage::Query => "begin_query",
        }
    }
}

/// Statements to run before the first answer, and again when one of the fields has changed.
struct Step {
    stage: Stage,
    /// Only those that can differ from one answer to the next.
    fields: Vec<FieldId>,
    lines: Lines,
}

pub struct Refresh<'a> {
    plan: &'a Plan,
    problem: &'a Problem,
    steps: Vec<Step>,
}

impl<'a> Refresh<'a> {
    pub fn new(plan: &'a Plan, problem: &'a Problem, game: &RuleGame) -> Refresh<'a> {
        let syntax = &plan.syntax;
        let program = &plan.program;
        let mut refresh = Refresh { plan, problem, steps: Vec::new() };
        for (field, value) in (problem.layout.fields.len()..).zip(&game.fixed) {
            if let Some(name) = plan.used.get(&Definition::Field(field)) {
                let ty = &program.fields[field].ty;
                refresh.add([], syntax.assign(&Code::variable(syntax.member(name), ty), &literal(syntax, value, ty)));
            }
        }
        if plan.search.is_some_and(|search| search != Search::Formula) {
            let mut lines = Lines::of(syntax.pick("memo.forget();", "self.memo.clear_memo();"));
            if plan.search == Some(Search::Outcome) {
                lines.add(Lines::of(syntax.pick("outcomes.clear();", "self.outcomes.get_mut().clear();")));
            }
            refresh.add_forgetting(game.file.rule_fields(), lines);
        }
        for id in plan.functions().filter(|&id| program.functions[id].is_cached) {
            let cache = syntax.member(&cache_name(plan, id));
            let lines = Lines::of(format!("{cache}.{}();", syntax.pick("forget", "clear_cache")));
            refresh.add_forgetting(program.functions[id].uses.fields.iter().copied(), lines);
        }
        for id in plan.globals().filter(|&id| !plan.is_constant(id)) {
            let global = &program.globals[id];
            let value = Translator::new(plan, Some(Definition::Global(id)), &global.locals).expression(&global.value);
            let variable = Code::variable(syntax.member(plan.name(Definition::Global(id))), &value.ty);
            refresh.add(global.uses.fields.iter().copied(), syntax.assign(&variable, &value));
        }
        refresh
    }

    fn stage_of(&self, field: FieldId) -> Stage {
        let layout = &self.problem.layout;
        if field >= layout.fields.len() {
            Stage::Start
        } else if layout.head().contains(&field) {
            Stage::Case
        } else {
            Stage::Query
        }
    }

    fn step(&self, fields: impl IntoIterator<Item = FieldId>, lines: Lines) -> Step {
        let mut fields: Vec<FieldId> =
            fields.into_iter().filter(|&field| self.plan.used.contains_key(&Definition::Field(field))).collect();
        let stage = fields.iter().map(|&field| self.stage_of(field)).max().unwrap_or(Stage::Start);
        let last_fixed = if self.problem.framing() == Framing::One { Stage::Case } else { Stage::Start };
        fields.retain(|&field| self.stage_of(field) > last_fixed);
        Step { stage, fields, lines }
    }

    fn add(&mut self, fields: impl IntoIterator<Item = FieldId>, lines: Lines) {
        self.steps.push(self.step(fields, lines));
    }

    /// Before the first answer there is nothing to forget.
    fn add_forgetting(&mut self, fields: impl IntoIterator<Item = FieldId>, lines: Lines) {
        self.steps.extend(Some(self.step(fields, lines)).filter(|step| !step.fields.is_empty()));
    }

    /// The function for this stage if it has work, and the variables that hold the fields as it last saw them.
    pub fn procedure(&self, stage: Stage) -> Option<(Procedure, Vec<Member>)> {
        let plan = self.plan;
        let syntax = &plan.syntax;
        let steps: Vec<&Step> = self.steps.iter().filter(|step| step.stage == stage).collect();
        let name_of = |field: FieldId| plan.name(Definition::Field(field));
        let flag = |field: FieldId| plan.own_name(&format!("{}_is_new", name_of(field)));
        let mut members = Vec::new();
        let mut body = Lines::default();
        for field in steps.iter().flat_map(|step| step.fields.iter().copied()).collect::<BTreeSet<FieldId>>() {
            let period = if stage == Stage::Case { "case" } else { "query" };
            let last = plan.own_name(&format!("{}_of_last_{period}", name_of(field)));
            let now = name_of(field);
            let test = syntax
                .pick(format!("has_changed({last}, {now})"), format!("has_changed(&mut self.{last}, &self.{now})"));
            body.add(syntax.declare(&flag(field), "bool", Usage::READ, &test));
            members.push(Member::new(last, syntax.optional_type(&plan.program.fields[field].ty)));
        }
        for run in steps.chunk_by(|first, second| first.fields == second.fields) {
            let lines: Lines = run.iter().map(|step| step.lines.clone()).collect();
            let flags: Vec<String> = run[0].fields.iter().map(|&field| flag(field)).collect();
            body.add(if flags.is_empty() { lines } else { syntax.when(&flags.join(" || "), &lines) });
        }
        let name = stage.function();
        let signature = syntax.pick(format!("void {name}()"), format!("fn {name}(&mut self)"));
        let procedure = Procedure { declarations: Vec::new(), text: format!("{signature} {}\n", body.braced()) };
        (!steps.is_empty()).then_some((procedure, members))
    }
}

/// The value of a field that `--with` gives.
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
