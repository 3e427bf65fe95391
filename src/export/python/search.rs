//! The one search that a Python submission holds, and `wins`, `draws` and `sg` on top of it.

use crate::games::rule_file::{Play, RuleFile};
use crate::lang::Type;

/// The functions that answer questions about positions. Those that nothing calls are dropped by the linker.
/// `needs_values` says that some position has parts, or that a value is asked for.
pub fn questions(file: &RuleFile, needs_values: bool) -> String {
    let program = file.program();
    let (Some(moves), Some(state)) = (program.hooks.moves, &program.state) else { return String::new() };
    let arguments = if program.functions[moves].parameter_count == 1 { "state" } else { "*state" };
    let at_end =
        if program.hooks.wins_at_end.is_some() { format!("bool(wins_at_end({arguments}))") } else { "False".into() };
    let rule =
        format!("moves_of=lambda state: moves({arguments}),\n    key_of=lambda state: {},", key("state", state, 0));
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
             return sum(sg(state) ^ sg(option) == total for state in states_of(position) for option in moves({arguments}))"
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
    match kind {
        _ if !has_list(kind) => value.into(),
        Type::Tuple(members) => {
            let member = |(index, kind): (usize, &Type)| key(&format!("{value}[{index}]"), kind, depth);
            let members: Vec<String> = members.iter().enumerate().map(member).collect();
            format!("({})", members.join(", "))
        }
        Type::List(element) | Type::Sequence(element) if has_list(element) => {
            let row = format!("row{}", depth + 1);
            format!("tuple({} for {row} in {value})", key(&row, element, depth + 1))
        }
        _ => format!("tuple({value})"),
    }
}

fn has_list(kind: &Type) -> bool {
    match kind {
        Type::List(_) => true,
        Type::Sequence(element) => has_list(element),
        Type::Tuple(members) => members.iter().any(has_list),
        Type::Int | Type::Bool | Type::Str | Type::Position => false,
    }
}
