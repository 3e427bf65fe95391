//! The manual says of the built-ins what their table does.

use crate::lang::library::{Builtin, CONSTANTS, FUNCTIONS, METHODS, Origin};
use std::collections::BTreeSet;

const MANUAL: &str = include_str!("../../manual/language.md");

/// The names in the manual's row with this title.
fn listed(title: &str) -> BTreeSet<&'static str> {
    let row = MANUAL.lines().find_map(|line| line.strip_prefix(&format!("| {title} | `"))).unwrap();
    row.split('`').next().unwrap().split(' ').map(|name| name.trim_end_matches('=')).collect()
}

#[test]
fn the_manual_lists_the_names_of_python() {
    let names = |is_wanted: fn(&&Builtin) -> bool| FUNCTIONS.iter().filter(is_wanted).map(Builtin::name).collect();
    assert_eq!(listed("Python's functions"), names(|function| matches!(function.origin, Origin::Python)));
    assert_eq!(listed("From modules"), names(|function| matches!(function.origin, Origin::Module(_))));
    assert_eq!(listed("Methods"), METHODS.iter().map(Builtin::name).collect());
    let keywords = FUNCTIONS.iter().chain(METHODS).flat_map(Builtin::keywords).map(|(_, keyword)| keyword);
    assert_eq!(listed("Keywords"), keywords.collect());
    assert_eq!(listed("Constants"), CONSTANTS.iter().map(|(_, name, _)| *name).collect());
}

#[test]
fn the_manual_has_a_line_for_each_function_of_ours() {
    let table = MANUAL.split("| Function | Gives |\n|---|---|\n").nth(1).unwrap();
    let rows = table.lines().map_while(|line| line.strip_prefix("| `")?.strip_suffix(" |")?.split_once("` | "));
    let in_manual: Vec<_> = rows.map(|(usage, gives)| (usage.split('(').next().unwrap(), gives)).collect();
    let ours = FUNCTIONS.iter().filter_map(|function| match function.origin {
        Origin::Ours(gives) => Some((function.name(), gives)),
        _ => None,
    });
    assert_eq!(in_manual, Vec::from_iter(ours));
}
