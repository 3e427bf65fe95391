//! A `@cache` function: a short one that looks into the memo, and calls the one with the user's body if need be.

use super::code::{Lines, is_plain};
use super::function;
use super::memo::Cell;
use super::module::{Member, Procedure};
use super::plan::{Definition, Plan};
use super::ranges::Callee;
use super::scope::Translator;
use crate::lang::tree::{Function, FunctionId};

fn variable_name(plan: &Plan, function: FunctionId) -> String {
    plan.own_name(&format!("{}_cache", plan.name(Definition::Function(function))))
}

pub fn clear(plan: &Plan, function: FunctionId) -> Lines {
    let has_results = plan.memos[&Callee::Function(function)].cell == Cell::Index;
    let method = if has_results && plan.syntax.is_rust() { "clear_cache" } else { "forget" };
    Lines::of(format!("{}.{method}();", plan.syntax.member(&variable_name(plan, function))))
}

pub fn translate(plan: &Plan, id: FunctionId) -> ([Procedure; 2], Member) {
    let (syntax, function) = (&plan.syntax, &plan.program.functions[id]);
    let name = plan.name(Definition::Function(id));
    let (variable, worker) = (variable_name(plan, id), plan.own_name(&format!("work_out_{name}")));
    let mut translator = Translator::new(plan, None, &function.locals);
    translator.kept_free.extend([variable.clone(), worker.clone()]);
    let (parameters, arguments, _) = translator.parameters(&Function { body: Vec::new(), ..function.clone() }, true);
    let memo = translator.memo(Callee::Function(id), &arguments[..function.named_count]);

    let is_shared = syntax.is_rust() && !is_plain(&function.result);
    let result = syntax.type_name(&function.result);
    let kept = if is_shared { format!("Rc<{result}>") } else { result };
    let cell = plan.memos[&Callee::Function(id)].cell;
    let (cache, lend) = (syntax.member(&variable), syntax.pick("", "&"));
    let look_up = match cell {
        Cell::Byte => format!("cached_bool({lend}{cache}, "),
        Cell::Number => format!("cached_number({lend}{cache}, "),
        _ if is_shared => format!("{cache}.shared_result_of("),
        _ => format!("{cache}.result_of("),
    };
    let names: Vec<&str> = arguments.iter().map(|argument| argument.text.as_str()).collect();
    let call = format!("{}({})", syntax.member(&worker), names.join(", "));
    let work = syntax.pick(format!("[&] {{ return {call}; }}"), format!("|| {call}"));
    let body = syntax.function_body(&Lines::returning(&format!("{look_up}{}, {work})", memo.key)));
    let signature = syntax.pick(
        format!("inline {} {name}({})", syntax.lent_type(&function.result), parameters.join(", ")),
        format!("#[inline(always)]\nfn {name}({}) -> {kept}", [vec!["&self".into()], parameters].concat().join(", ")),
    );
    let text = format!("{signature} {body}\n");
    (
        [
            function::translate(plan, id, &worker),
            Procedure { declarations: vec![(name.into(), signature)], text, is_generator: false },
        ],
        memo.member(variable, (cell == Cell::Index).then_some(&kept)),
    )
}
