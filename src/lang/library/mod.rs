//! The names that the language has. `table` has a row for each built-in function and method.

mod advice;
mod code;
mod row;
mod table;

pub use advice::*;
pub use row::{Builtin, Form, Gives, Operation, Origin, Run, Takes};
pub use table::*;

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
    if module == "functools" {
        return Some(vec!["cache", "lru_cache"]);
    }
    let members = FUNCTIONS.iter().filter(|function| matches!(function.origin, Origin::Module(own) if own == module));
    Some(Vec::from_iter(members.map(Builtin::name))).filter(|names| !names.is_empty())
}
