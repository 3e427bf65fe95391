//! Deep recursion. Every cycle of calls passes a check, which asks for more stack when little is left.

use super::code::Lines;
use super::syntax::Syntax;

/// The rule's definitions, with the code that gives more stack. C++ includes the system's headers only after the rule,
/// whose names their macros might take.
pub fn around(syntax: &Syntax, definitions: &str) -> String {
    syntax.pick(
        format!("{}\n{definitions}{}\n", include_str!("cpp/stack.cpp"), include_str!("cpp/more_stack.cpp")),
        format!("{definitions}{}\n", include_str!("rust/stack.rs")),
    )
}

/// The first statement of a function that can be called while it runs.
pub fn check(syntax: &Syntax, function: &str, parameters: &[String]) -> Lines {
    let call = syntax.pick(
        [&[function.into()], parameters].concat().join(", "),
        format!("move || self.{function}({})", parameters.join(", ")),
    );
    syntax.when("stack::is_low()", &Lines::returning(&format!("stack::with_more({call})")))
}

/// The closure of a `@cache` function in Rust, where a check before the look-up would slow every hit.
pub fn checked_closure(closure: &str) -> String {
    format!("move || stack::checked(move {closure})")
}

/// How a generator that calls itself gives an item: its callbacks nest as deep as its calls.
pub fn checked_yield(syntax: &Syntax, item: &str) -> String {
    syntax.pick(format!("stack::pass_on(yield, {item})"), format!("stack::checked(|| yield_({item}))"))
}
