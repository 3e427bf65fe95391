//! The names that the language has. `table` has a row for each built-in function and method.

mod advice;
mod code;
mod containers;
mod row;
mod table;
mod written;

pub use advice::*;
pub use containers::*;
pub use row::{Builtin, Constant, Form, Gives, Kind, Operation, Origin, Run, Takes, Way};
pub use table::*;
pub(super) use written::written;

pub fn find(table: &'static [Builtin], name: &str) -> Option<&'static Builtin> {
    table.iter().find(|builtin| builtin.name() == name)
}

pub fn names<'a>(table: &'static [Builtin]) -> impl Iterator<Item = &'a str> {
    table.iter().map(|builtin| builtin.name())
}

/// Modules whose names can only be used in type hints.
pub const HINT_MODULES: &[&str] = &["typing", "collections.abc", "__future__"];

/// The names that can be imported from a module.
pub fn module_members(module: &str) -> Option<Vec<&'static str>> {
    let decorators = ["cache", "lru_cache"].into_iter().filter(|_| module == "functools");
    let functions = FUNCTIONS.iter().filter(|function| matches!(function.origin, Origin::Module(own) if own == module));
    let constants = CONSTANTS.iter().filter(|(own, ..)| *own == module).map(|&(_, name, _)| name);
    let xor = ["xor"].into_iter().filter(|_| module == "operator");
    let members = decorators.chain(functions.map(Builtin::name)).chain(constants).chain(xor);
    Some(Vec::from_iter(members)).filter(|names| !names.is_empty())
}
