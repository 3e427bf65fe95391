//! Deep recursion. Every cycle of calls passes a check, which asks for more stack when little is left.

use super::code::Lines;
use super::helpers::{piece, wanted_pieces};
use super::plan::Plan;
use super::syntax::Syntax;
use crate::lang::Type;

/// The rule's definitions, with the code that gives more stack. C++ includes the system's headers only after the rule,
/// whose names their macros might take.
pub fn around(plan: &Plan, definitions: &str) -> String {
    let deep = || plan.functions().filter(|&id| plan.may_go_deep(id)).map(|id| &plan.program.functions[id]);
    let pieces = [
        ("start", true),
        ("result", deep().any(|function| function.result != Type::Nothing)),
        ("no result", deep().any(|function| function.result == Type::Nothing)),
        ("items", deep().any(|function| function.is_generator)),
        ("end", true),
    ];
    let source = include_str!("cpp/stack.cpp");
    plan.syntax.pick(
        format!("{}\n{definitions}{}\n", wanted_pieces(source, &pieces), piece(source, "systems")),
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

/// How a generator that calls itself gives an item: its callbacks nest as deep as its calls.
pub fn checked_yield(syntax: &Syntax, item: &str) -> String {
    syntax.pick(format!("stack::pass_on(yield, {item})"), format!("stack::checked(|| yield_({item}))"))
}
