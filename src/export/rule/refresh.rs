//! Writes in C++ or Rust how fixed fields and literals get their values, and what is forgotten when fields change.

use super::cache;
use super::code::{Code, Lines};
use super::lazy;
use super::module::{Member, Module, Procedure};
use super::plan::{Definition, Plan, Search};
use super::scope::Translator;
use super::syntax::Syntax;
use crate::export::refresh::Kept;
use crate::lang::tree::{FieldId, GlobalId};
use crate::lang::{Type, Value};
use crate::problem::{Problem, RuleGame};
use std::collections::BTreeSet;
use std::ops::Range;

/// Adds the functions that `main` calls at its start, for each case and for each query. Returns the names of those that
/// have something to do.
pub fn add_hooks(plan: &Plan, problem: &Problem, game: &RuleGame, module: &mut Module) -> [Option<&'static str>; 3] {
    let layout = &problem.layout;
    let mut follow = |fields: Range<FieldId>| follow_fields(plan, fields, &mut module.members);
    let bodies = [
        ("prepare", first_values(plan, layout.fields.len(), &game.fixed)),
        ("begin_case", follow(layout.head())),
        ("begin_query", follow(layout.head().end..layout.fields.len())),
    ];
    bodies.map(|(name, body)| {
        let signature = plan.syntax.pick(format!("void {name}()"), format!("fn {name}(&mut self)"));
        let procedure = Procedure {
            declarations: Vec::new(),
            text: format!("{signature} {}\n", body.braced()),
            is_generator: false,
        };
        (!body.text.is_empty()).then(|| module.procedures.push(procedure)).and(Some(name))
    })
}

/// Sets the fields that `--with` gives, which follow those of the layout, and the globals that are literals.
fn first_values(plan: &Plan, first_fixed: FieldId, fixed: &[Value]) -> Lines {
    let syntax = &plan.syntax;
    let fixed = (first_fixed..).zip(fixed).filter(|&(id, _)| plan.used.contains_key(&Definition::Field(id)));
    let fields = fixed.map(|(id, value)| (Definition::Field(id), literal(syntax, value, &plan.program.fields[id].ty)));
    let literals = plan.globals().filter(|id| !plan.is_constant(*id) && !plan.lazy_globals.contains(id));
    let value_of = |id: GlobalId| Translator::new(plan, None, &[]).expression(&plan.program.globals[id].value);
    (fields.chain(literals.map(|id| (Definition::Global(id), value_of(id)))))
        .map(|(to, value)| syntax.assign(&Code::variable(syntax.member(plan.name(to)), &value.ty), &value))
        .collect()
}

/// Forgets what depends on those of the fields that have changed. The variables for their last values join the `members`.
fn follow_fields(plan: &Plan, fields: Range<FieldId>, members: &mut Vec<Member>) -> Lines {
    let syntax = &plan.syntax;
    let names = |field: FieldId| {
        let now = plan.name(Definition::Field(field));
        [now.to_string(), plan.own_name(&format!("{now}_before"))]
    };
    let among =
        |used: &[FieldId]| used.iter().copied().filter(|field| fields.contains(field)).collect::<Vec<FieldId>>();
    let steps: Vec<_> =
        plan.forgetting.iter().map(|(kept, used)| (*kept, among(used))).filter(|(_, used)| !used.is_empty()).collect();
    let mut body = Lines::default();
    for run in steps.chunk_by(|(_, first), (_, second)| first == second) {
        let differs = |&field: &FieldId| names(field).map(|name| syntax.member(&name)).join(" != ");
        let tests: Vec<String> = run[0].1.iter().map(differs).collect();
        body.add(syntax.when(&tests.join(" || "), &run.iter().map(|&(kept, _)| forget(plan, kept)).collect()));
    }
    for &field in steps.iter().flat_map(|(_, used)| used).collect::<BTreeSet<&FieldId>>() {
        let (ty, [now, before]) = (&plan.program.fields[field].ty, names(field));
        let [from, to] = [&now, &before].map(|name| Code::variable(syntax.member(name), ty));
        body.add(syntax.assign(&to, &from));
        members.push(Member::new(before, syntax.type_name(ty)));
    }
    body
}

fn forget(plan: &Plan, kept: Kept) -> Lines {
    let syntax = &plan.syntax;
    match kept {
        Kept::Search => {
            let mut lines = Lines::of(format!("{}.forget();", syntax.member("memo")));
            if plan.search == Some(Search::Outcome) {
                lines.add(Lines::of(syntax.pick("outcomes.clear();", "self.outcomes.get_mut().clear();")));
            }
            lines
        }
        Kept::Cache(id) => cache::clear(plan, id),
        Kept::Global(id) => Lines::of(format!("{}.clear_value();", syntax.member(&lazy::variable_name(plan, id)))),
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
        Value::None | Value::Set(_) | Value::Dict(_) => unreachable!("no field has such a value"),
    }
}
