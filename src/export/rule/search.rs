//! The one search that a submission holds, and the functions that ask it.

use super::code::{Code, is_plain};
use super::helpers::piece;
use super::memo::MemoCode;
use super::module::{Member, Procedure};
use super::plan::{Plan, Search};
use super::ranges::Callee;
use super::scope::Translator;
use crate::export::link::words::renamed;
use crate::export::question::Wanted;
use crate::lang::Type;
use crate::lang::tree::Question;

/// The functions of the pieces that other code may call.
const ENTRIES: [&str; 5] = ["search_state", "wins", "draws", "sg", "sg_of_parts"];

fn pieces(plan: &Plan) -> Vec<&'static str> {
    let hooks = &plan.program.hooks;
    let counts = plan.wanted == Wanted::Count;
    let sums_options = plan.gives_parts(hooks.moves) && plan.search == Some(Search::Value);
    let sums = counts || plan.asks_about_parts();
    let ends = hooks.wins_at_end.is_some();
    let mut wanted = match plan.search {
        None => Vec::new(),
        Some(Search::Winner) => {
            vec![
                ("look up", plan.syntax.is_rust()),
                ("winner", !ends),
                ("winner with an end", ends),
                ("known winner", true),
                ("count", counts),
            ]
        }
        Some(Search::Value) => {
            vec![
                ("look up", true),
                ("option with parts", sums_options),
                ("value", true),
                ("known value", true),
                ("parts", sums),
                ("count by value", counts),
            ]
        }
        Some(Search::Formula) => vec![("formula", true), ("parts", sums), ("count by value", counts)],
        Some(Search::Outcome) => vec![
            ("outcome", true),
            ("wins by outcome", plan.asks(Question::Wins) && !counts),
            ("draws by outcome", plan.asks(Question::Draws)),
            ("count", counts),
        ],
    };
    wanted.push(("no draws", plan.asks(Question::Draws) && plan.search != Some(Search::Outcome)));
    wanted.into_iter().filter(|&(_, is_wanted)| is_wanted).map(|(piece, _)| piece).collect()
}

/// The functions, and the variables that they keep their results in.
pub fn translate(plan: &Plan) -> (Vec<Procedure>, Vec<Member>) {
    let syntax = &plan.syntax;
    let hooks = &plan.program.hooks;
    let (Some(moves), Some(state_type)) = (hooks.moves, &plan.program.state) else { return Default::default() };
    let translator = Translator::new(plan, None, &[]);
    let state = Code::constant("state", state_type);
    let arguments: Vec<String> = match plan.program.functions[moves].parameter_count {
        1 => vec![syntax.lent(&state)],
        count => (0..count).map(|index| syntax.lent(&translator.member(&state, index))).collect(),
    };
    let arguments = arguments.join(", ");
    // In Rust, a state that is its own key is given to the memo.
    let key = syntax.pick(state.clone(), Code::term("state", state_type));
    let memo = plan.memos.get(&Callee::Search);
    let memo = memo.map(|memo| (translator.memo(Callee::Search, &[key]), memo.cell.name(syntax)));
    let start = Code::term(format!("{}()", syntax.member("start")), state_type);
    let blank = |word: &str| match word {
        "STATE" => Some(syntax.type_name(state_type)),
        "KEY" => memo.as_ref().map(|(memo, _)| memo.key.clone()),
        "KNOWN" => memo.as_ref().map(|(memo, _)| memo.read("memo")),
        "KEEP_FOUND" => memo.as_ref().map(|(memo, _)| memo.write("memo", "found")),
        "CELL" => memo.as_ref().map(|(_, cell)| cell.to_string()),
        "LOOK_UP_OPTION" => Some(if plan.gives_parts(hooks.moves) { "look_up_parts" } else { "look_up" }.into()),
        // With a copy of a few numbers, only this rare path needs them in memory.
        "COPY_OF_STATE" if is_plain(state_type) && *state_type != Type::Int => Some("State(state)".into()),
        "COPY_OF_STATE" => Some("state".into()),
        "OPTION" if plan.gives_parts(hooks.moves) => Some(syntax.lent_type(&Type::Position)),
        "OPTION" => Some(syntax.type_name(state_type)),
        "ARGUMENTS" => Some(arguments.clone()),
        "AT_END" if hooks.wins_at_end.is_some() => Some(format!("{}({arguments})", syntax.member("wins_at_end"))),
        "AT_END" => Some("false".into()),
        "OPTION_LOSES" if plan.search == Some(Search::Outcome) => {
            Some(syntax.pick("outcome_of(option) == LOST", "self.outcome_of(option) == Some(false)").into())
        }
        "OPTION_LOSES" => Some(format!("!{}(option)", syntax.member("wins"))),
        "SG_OF_OPTION" => Some(if plan.gives_parts(hooks.moves) { "sg_of_parts" } else { "sg" }.into()),
        "START_PARTS" if plan.gives_parts(hooks.start) => Some(start.text.clone()),
        "START_PARTS" => Some(syntax.list(std::slice::from_ref(&start), &Type::Position).text),
        _ => None,
    };
    let source = syntax.pick(include_str!("cpp/search.cpp"), include_str!("rust/search.rs"));
    let texts =
        pieces(plan).into_iter().map(|name| renamed(piece(source, name), syntax.language, |word| blank(word.text)));
    let procedures = texts.map(procedure).collect();
    (procedures, memo.map_or(Vec::new(), |(memo, _)| members(plan, memo, state_type)))
}

fn procedure(text: String) -> Procedure {
    let signatures = text.lines().filter(|line| !line.starts_with([' ', '/'])).filter_map(|line| line.split_once(" {"));
    let declaration = |(signature, _): (&str, &str)| {
        let entry = ENTRIES.iter().find(|entry| signature.contains(&format!(" {entry}(")))?;
        Some((entry.to_string(), signature.to_string()))
    };
    Procedure { declarations: signatures.filter_map(declaration).collect(), text, is_generator: false }
}

fn members(plan: &Plan, memo: MemoCode, state: &Type) -> Vec<Member> {
    let syntax = &plan.syntax;
    let list = |name: &str, item: &str| {
        Member::new(name.into(), syntax.pick(format!("std::vector<{item}>"), format!("RefCell<Vec<{item}>>")))
    };
    let waiting = list("waiting", &syntax.type_name(state));
    let others = match plan.search {
        Some(Search::Outcome) => syntax.pick(Vec::new(), vec![list("outcomes", "Option<bool>")]),
        Some(Search::Value) if syntax.is_rust() => vec![waiting, list("spare_lists", "Box<[bool]>")],
        _ => vec![waiting],
    };
    [memo.member("memo".into(), None)].into_iter().chain(others).collect()
}
