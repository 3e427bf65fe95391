//! The one search that a Python submission holds, and `wins`, `draws` and `sg` on top of it.

use crate::games::rule_file::{Play, RuleFile};
use crate::lang::Type;

/// The functions that answer questions about positions. Those that nothing calls are dropped by the linker.
/// `needs_values` says that some position has parts, or that a value is asked for.
pub fn questions(file: &RuleFile, needs_values: bool) -> String {
    let program = file.program();
    let (Some(moves), Some(state)) = (program.hooks.moves, &program.state) else { return String::new() };
    let copies = program.as_python.copies_states;
    let own = |name: &str| if copies { copy(name, state, 0) } else { name.into() };
    let arguments = format!("{}{}", if program.functions[moves].parameter_count == 1 { "" } else { "*" }, own("state"));
    let options = match program.functions[moves].result {
        _ if !copies => format!("moves({arguments})"),
        Type::Position => {
            format!("(parts({} for part in states_of(option)) for option in moves({arguments}))", own("part"))
        }
        _ => format!("({} for option in moves({arguments}))", own("option")),
    };
    // The first state may be a list where the others are tuples.
    let key = key(&own("state"), state, 0);
    let at_end =
        if program.hooks.wins_at_end.is_some() { format!("bool(wins_at_end({arguments}))") } else { "False".into() };
    let rule = format!("moves_of=lambda state: {options},\n    key_of=lambda state: {key},");
    let search = |class: &str, more: &str| format!("search = {class}(\n    {rule}{more}\n)");
    let with_end = format!("\n    wins_without_move=lambda state: {at_end},");
    let question =
        |name: &str, result: &str, body: &str| format!("def {name}(position: Position) -> {result}:\n    {body}");
    let never_draws = question("draws", "bool", "return False");

    let mut items = Vec::new();
    if file.play == Play::Loopy {
        items.push(search("DrawSearch", &with_end));
        items.push(question("wins", "bool", "return search.outcome(position) is True"));
        items.push(question("draws", "bool", "return search.outcome(position) is None"));
        let count = "return sum(search.outcome(option) is False for option in search.moves_of(position))";
        items.push(question("count_winning_moves", "int", count));
    } else if needs_values || program.hooks.value.is_some() {
        let value =
            if program.hooks.value.is_some() { format!("value({arguments})") } else { "search.value(state)".into() };
        items.push(search("ValueSearch", ""));
        items.push(question("sg", "int", &format!("return xor({value} for state in states_of(position))")));
        items.push(question("wins", "bool", "return sg(position) != 0"));
        let count = format!(
            "total = sg(position)\n    \
             return sum(sg(state) ^ sg(option) == total for state in states_of(position) for option in {options})"
        );
        items.extend([question("count_winning_moves", "int", &count), never_draws]);
    } else {
        items.push(search("WinnerSearch", &with_end));
        items.push(question("wins", "bool", "return search.wins(position)"));
        let count = "return sum(not wins(option) for option in search.moves_of(position))";
        items.extend([question("count_winning_moves", "int", count), never_draws]);
    }
    items.iter().map(|item| format!("\n\n{item}\n")).collect()
}

/// The value with tuples for its lists, so that it can be a key of the memo.
fn key(value: &str, kind: &Type, depth: usize) -> String {
    if kind.has(&Type::is_mutable) { rebuilt(value, kind, depth, key, |_| "tuple", "frozenset") } else { value.into() }
}

/// A new value of exactly this type, which is that of a field or a state.
pub fn copy(value: &str, kind: &Type, depth: usize) -> String {
    let maker = |kind: &Type| if kind.is_mutable() { "list" } else { "tuple" };
    rebuilt(value, kind, depth, copy, maker, if kind.is_mutable() { "set" } else { "frozenset" })
}

/// The value made anew of its parts, each of which `part` writes.
fn rebuilt(
    value: &str,
    kind: &Type,
    depth: usize,
    part: fn(&str, &Type, usize) -> String,
    row: fn(&Type) -> &'static str,
    set: &str,
) -> String {
    match kind {
        Type::Tuple(members) => {
            let member = |(index, kind): (usize, &Type)| part(&format!("{value}[{index}]"), kind, depth);
            let members: Vec<String> = members.iter().enumerate().map(member).collect();
            format!("({}{})", members.join(", "), if members.len() == 1 { "," } else { "" })
        }
        Type::Optional(inner) => format!("(None if {value} is None else {})", part(value, inner, depth)),
        Type::Set(_) | Type::FrozenSet(_) => format!("{set}({value})"),
        Type::List(element) | Type::Sequence(element) => {
            let name = format!("row{}", depth + 1);
            let each = part(&name, element, depth + 1);
            if each == name {
                format!("{}({value})", row(kind))
            } else {
                format!("{}({each} for {name} in {value})", row(kind))
            }
        }
        _ => value.into(),
    }
}
