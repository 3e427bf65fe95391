//! A rule file as a C++14 or Rust submission: a translation that keeps the user's names, comments and order.
//!
//! `plan` settles what goes in. One walk of the tree (`function`, `statement`, `loops`, `expression` and their kin)
//! serves both languages; `syntax` spells what differs. The helpers in `cpp/` and `rust/` have the same names.

mod cache;
mod code;
mod containers;
mod expression;
mod flow;
mod function;
pub mod helpers;
mod jumps;
mod lazy;
mod loops;
mod memo;
mod module;
mod names;
mod operators;
mod plan;
mod ranges;
mod reduction;
mod references;
mod refresh;
mod rows;
mod scope;
mod search;
mod stack;
mod statement;
mod syntax;
mod zip;

use super::driver::{Reply, Solution, field_type};
use super::question::{self, Wanted};
use super::tree::{Expr, Home, Statement, Type, Variable};
use super::{Build, Contents, Target};
use crate::lang::walk::Node;
use crate::lang::{self, ByValue};
use crate::problem::{Problem, RuleGame};
use code::Lines;
use memo::Memo;
use module::{Member, Module, NAMESPACE, STRUCT};
use plan::{Definition, Plan, Search};
use scope::Translator;

/// Rust compares, hashes and makes no longer tuples.
const LONGEST_RUST_TUPLE: usize = 12;

/// The variable of Rust's `main` that holds the struct.
const GAME: &str = "game";

pub fn contents(problem: &Problem, game: &RuleGame, target: Target) -> Result<Contents, String> {
    let ByValue { program, refusals } = lang::by_value(game.file.program());
    let plan = Plan::new(&program, problem, game, question::wanted(problem, game)?, target);
    let mut used = plan.functions().chain(plan.globals().map(|global| program.functions.len() + global));
    if let Some(refusal) = used.find_map(|definition| refusals[definition].as_ref()) {
        return Err(format!(
            "{refusal}\nIn C++ and Rust each name has a list of its own. --lang python shares lists as the solver does."
        ));
    }
    if plan.syntax.is_rust() && longest_tuple(&plan) > LONGEST_RUST_TUPLE {
        return Err(format!(
            "in Rust, a tuple, a state or the arguments of a @cache function may have {LONGEST_RUST_TUPLE} members; \
             use a list, or --lang cpp"
        ));
    }
    let mut module = translate(&plan);
    let hooks = refresh::add_hooks(&plan, problem, game, &mut module)
        .map(|hook| hook.map(|name| Statement::Run(call(&plan, name, Vec::new(), Type::Bool))).into_iter().collect());
    let has_deep_stack = plan.functions().any(|id| plan.may_go_deep(id));
    let definitions = module.text(&plan.syntax);
    let definitions = if has_deep_stack { stack::around(&plan, &definitions) } else { definitions };
    let has_only_arrays = plan.memos.values().all(Memo::is_array);
    Ok(Contents {
        heading: Vec::new(),
        library: helpers::of(&plan),
        calls: plan.memos.values().filter(|_| plan.syntax.is_rust()).flat_map(Memo::rust_traits).collect(),
        definitions,
        solution: solution(&plan, problem, hooks),
        build: Build { language: target.language, has_only_arrays, has_deep_stack },
        warnings: Vec::new(),
    })
}

fn longest_tuple(plan: &Plan) -> usize {
    let program = plan.program;
    let nodes = plan.used.keys().flat_map(|&definition| plan::nodes_of(program, definition));
    let types = nodes.filter_map(|node| match node {
        Node::Expression(value) => Some(&value.ty),
        Node::Iterable(items) => Some(&items.item),
        _ => None,
    });
    let lengths =
        types.chain(&program.state).map(|ty| if let lang::Type::Tuple(members) = ty { members.len() } else { 0 });
    let cached = plan.functions().map(|id| &program.functions[id]).filter(|function| function.is_cached);
    lengths.chain(cached.map(|function| function.named_count)).max().unwrap_or(0)
}

/// The user's definitions, and the search.
fn translate(plan: &Plan) -> Module {
    let program = plan.program;
    let syntax = &plan.syntax;
    let mut module = Module { header: Lines::comments(&program.header), ..Module::default() };
    for (&definition, name) in &plan.used {
        let mut locals: &[lang::tree::Local] = &[];
        match definition {
            Definition::Function(id) => {
                if program.functions[id].is_cached {
                    let (procedures, cache) = cache::translate(plan, id);
                    module.procedures.extend(procedures);
                    module.members.push(cache);
                } else {
                    module.procedures.push(function::translate(plan, id, name));
                }
                locals = &program.functions[id].locals;
            }
            Definition::Field(id) => {
                module.members.push(Member::new(name.clone(), syntax.type_name(&program.fields[id].ty)))
            }
            Definition::Global(id) if plan.is_constant(id) => {
                let global = &program.globals[id];
                let value = Translator::new(plan, None, &[]).expression(&global.value).text;
                let constant =
                    syntax.pick(format!("const Int {name} = {value};"), format!("const {name}: i64 = {value};"));
                module.constants.add(Lines::comments(&global.comments).then(Lines::of(constant)));
                continue;
            }
            Definition::Global(id) if plan.lazy_globals.contains(&id) => {
                let (procedure, member) = lazy::translate(plan, id);
                module.procedures.push(procedure);
                module.members.push(member);
                locals = &program.globals[id].locals;
            }
            Definition::Global(id) => {
                let global = &program.globals[id];
                let member = Member::new(name.clone(), syntax.type_name(&global.value.ty));
                module.members.push(Member { comments: Lines::comments(&global.comments), ..member });
            }
        }
        let mut names = locals.iter().map(|local| &local.name).chain([name]);
        module.has_capitals |= names.any(|name| name.contains(char::is_uppercase));
    }
    let (procedures, members) = search::translate(plan);
    module.procedures.extend(procedures);
    module.members.extend(members);
    module
}

fn game() -> Variable {
    Variable::local(GAME, Type::Object(STRUCT.into()))
}

/// A call from `main` of a function of the module.
fn call(plan: &Plan, name: &str, arguments: Vec<Expr>, result: Type) -> Expr {
    match plan.syntax.is_rust() {
        true => Expr::method(&game(), name, arguments, result),
        false => Expr::call(format!("{NAMESPACE}::{name}"), arguments, result),
    }
}

/// `hooks` are the statements for each of the functions of [`refresh::add_hooks`].
fn solution(plan: &Plan, problem: &Problem, hooks: [Vec<Statement>; 3]) -> Solution {
    let [mut at_start, after_head, steps] = hooks;
    if plan.syntax.is_rust() {
        at_start.insert(0, game().define(Expr::New(STRUCT.into(), Vec::new())));
    }
    let mut fields: Vec<Variable> = Vec::new();
    for (id, field) in problem.layout.fields.iter().enumerate() {
        let (name, home) = match plan.used.get(&Definition::Field(id)) {
            Some(name) if plan.syntax.is_rust() => (name.clone(), Home::Member(GAME.into())),
            Some(name) => (format!("{NAMESPACE}::{name}"), Home::Global),
            None => {
                let is_taken = |name: &str| fields.iter().any(|other| other.name == name);
                (plan.names.free(&field.name.to_lowercase(), is_taken), Home::Local)
            }
        };
        fields.push(Variable { name, kind: field_type(&problem.layout, id), home });
    }
    Solution { fields, reads_last_record: false, at_start, after_head, steps, reply: reply(plan) }
}

fn reply(plan: &Plan) -> Reply {
    let has_parts = plan.gives_parts(plan.program.hooks.start);
    let position = if has_parts { Type::Signed.list() } else { Type::Object("State".into()) };
    let ask =
        |name: &str, result: Type| call(plan, name, vec![call(plan, "start", Vec::new(), position.clone())], result);
    let value = ask(if has_parts { "sg_of_parts" } else { "sg" }, Type::Signed);
    match plan.wanted {
        Wanted::Winner if plan.search == Some(Search::Winner) => Reply::Winner(ask("wins", Type::Bool)),
        Wanted::Winner => Reply::Winner(value.differs_from_zero()),
        Wanted::Outcome => Reply::Outcome { wins: ask("wins", Type::Bool), draws: ask("draws", Type::Bool) },
        Wanted::Value => Reply::Text(value),
        Wanted::Count => Reply::Text(call(plan, "count_winning_moves", Vec::new(), Type::Signed)),
        Wanted::Call(id) => {
            let function = &plan.program.functions[id];
            let result = |kind: Type| call(plan, plan.name(Definition::Function(id)), Vec::new(), kind);
            let join = |helper: &str| Expr::call(helper, vec![result(Type::Word.list()), Expr::text(" ")], Type::Word);
            match &function.result {
                lang::Type::Bool => Reply::Winner(result(Type::Bool)),
                lang::Type::Int => Reply::Text(result(Type::Signed)),
                lang::Type::Str => Reply::Text(result(Type::Word)),
                row if row.element() == Some(&lang::Type::Str) => Reply::Text(join("joined")),
                _ => Reply::Text(join("joined_numbers")),
            }
        }
    }
}
