//! Deep recursion. Every cycle of calls passes a check, which asks for more stack when little is left.

use super::code::Lines;
use super::plan::Plan;
use super::syntax::Syntax;
use crate::lang::Type;

/// The rule's definitions, with the code that gives more stack. C++ includes the system's headers only after the rule,
/// whose names their macros might take.
pub fn around(plan: &Plan, definitions: &str) -> String {
    let has_no_result = |id| plan.program.can_nest(id) && plan.program.functions[id].result == Type::Nothing;
    let without_result = if plan.functions().any(has_no_result) { include_str!("cpp/void_stack.cpp") } else { "" };
    plan.syntax.pick(
        format!(
            "{}{without_result}\n{definitions}{}\n",
            include_str!("cpp/stack.cpp"),
            include_str!("cpp/more_stack.cpp")
        ),
        format!("{definitions}{}\n", include_str!("rust/stack.rs")),
    )
}

/// The first statement of a function that can be called while it runs.
pub fn check(syntax: &Syntax, function: &str, parameters: &[String], result: &Type) -> Lines {
    let call = syntax.pick(
        [&[function.into()], parameters].concat().join(", "),
        format!("move || self.{function}({})", parameters.join(", ")),
    );
    let with_more = if *result == Type::Nothing && !syntax.is_rust() { "run_with_more" } else { "with_more" };
    syntax.when("stack::is_low()", &Lines::returning(&format!("stack::{with_more}({call})")))
}

/// The closure of a `@cache` function in Rust, where a check before the look-up would slow every hit.
pub fn checked_closure(closure: &str) -> String {
    format!("move || stack::checked(move {closure})")
}

/// How a generator that calls itself gives an item: its callbacks nest as deep as its calls.
pub fn checked_yield(syntax: &Syntax, item: &str) -> String {
    syntax.pick(format!("stack::pass_on(yield, {item})"), format!("stack::checked(|| yield_({item}))"))
}
