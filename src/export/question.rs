//! What the `main` of a rule file's submission asks of the file, in any language.

use crate::games::rule_file::{Method, Play};
use crate::lang::tree::FunctionId;
use crate::problem::{Ask, Problem, RuleGame};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wanted {
    /// The result of `fast_answer()`, `answer()` or `first_wins()`.
    Call(FunctionId),
    /// These are of the position that `start()` returns.
    Winner,
    /// The winner, or a draw.
    Outcome,
    Value,
    /// How many moves win.
    Count,
}

pub fn wanted(problem: &Problem, game: &RuleGame) -> Result<Wanted, String> {
    let hooks = &game.file.program().hooks;
    if let Some(answer) = problem.printing_hook(Method::Formula) {
        return Ok(Wanted::Call(answer));
    }
    let wanted = match (problem.ask, hooks.first_wins) {
        (Ask::Winner, Some(first_wins)) => return Ok(Wanted::Call(first_wins)),
        (Ask::Winner, None) if game.file.play == Play::Loopy => Wanted::Outcome,
        (Ask::Winner, None) => Wanted::Winner,
        (Ask::Value, _) => Wanted::Value,
        (Ask::Count, _) => Wanted::Count,
        (Ask::Moves(format), _) => {
            let name = format.name;
            return Err(format!("--answer {name} is for the solver; to print moves in a submission, define answer()"));
        }
    };
    if !game.file.has_start() {
        return Err("this answer needs moves() and the position that a case starts in; define start()".into());
    }
    Ok(wanted)
}
