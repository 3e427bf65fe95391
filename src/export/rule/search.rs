//! The one search that a submission holds, and the functions that ask it.

use super::code::Code;
use super::module::{Member, Procedure};
use super::plan::{Plan, Search};
use super::scope::Translator;
use crate::export::link::words::renamed;
use crate::export::question::Wanted;
use crate::lang::Type;
use crate::lang::tree::Question;

/// Starts the line that names a piece of `cpp/search.cpp` or `rust/search.rs`.
const PIECE_MARK: &str = "\n//// ";

/// The functions of the pieces that other code may call.
const ENTRIES: [&str; 4] = ["wins", "draws", "sg", "sg_of_parts"];

fn pieces(plan: &Plan) -> Vec<&'static str> {
    let hooks = &plan.program.hooks;
    let counts = plan.wanted == Wanted::Count;
    let sums_options = plan.gives_parts(hooks.moves) && plan.search == Some(Search::Value);
    let sums = counts || sums_options || plan.asks_about_parts();
    let ends = hooks.wins_at_end.is_some();
    let mut wanted = match plan.search {
        None => Vec::new(),
        Some(Search::Winner) => {
            vec![("winner", !ends), ("winner with an end", ends), ("known winner", true), ("count", counts)]
        }
        Some(Search::Value) => {
            vec![("parts", sums), ("value", true), ("known value", true), ("count by value", counts)]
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
    let mut memo = translator.memo(&[Code::term("state", state_type)]);
    if plan.search != Some(Search::Outcome) {
        memo = translator.mask_memo(&state, &plan.program.functions[moves]).unwrap_or(memo);
    }
    let start = Code::term(format!("{}()", syntax.member("start")), state_type);
    let blank = |word: &str| match word {
        "STATE" => Some(syntax.type_name(state_type)),
        "KEY" => Some(memo.key.clone()),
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
    (texts.map(procedure).collect(), members(plan, &memo.type_name))
}

fn piece<'a>(source: &'a str, name: &str) -> &'a str {
    let pieces = source.split(PIECE_MARK).filter_map(|piece| piece.split_once('\n'));
    pieces.into_iter().find(|&(title, _)| title == name).expect("each piece is in both files").1
}

fn procedure(text: String) -> Procedure {
    let signatures = text.lines().filter(|line| !line.starts_with([' ', '/'])).filter_map(|line| line.split_once(" {"));
    let declaration = |(signature, _): (&str, &str)| {
        let entry = ENTRIES.iter().find(|entry| signature.contains(&format!(" {entry}(")))?;
        Some((entry.to_string(), signature.to_string()))
    };
    Procedure { declarations: signatures.filter_map(declaration).collect(), text }
}

fn members(plan: &Plan, memo_type: &str) -> Vec<Member> {
    let syntax = &plan.syntax;
    let memo = Member::new("memo".into(), syntax.pick(memo_type.into(), format!("Shared<{memo_type}>")));
    match plan.search {
        None | Some(Search::Formula) => Vec::new(),
        Some(Search::Outcome) if syntax.is_rust() => {
            vec![memo, Member::new("outcomes".into(), "RefCell<Vec<Option<bool>>>".into())]
        }
        Some(_) => vec![memo],
    }
}
