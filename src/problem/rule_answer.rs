//! Which function of a rule file gives a problem's answers, and whether that is its rule or a formula.

use super::guess::refusal_for;
use super::{Ask, Problem, RuleGame};
use crate::games::rule_file::{Method, Solver};
use crate::games::{Printed, Reason, Stop};
use crate::lang::tree::FunctionId;

/// `--answer moves` lists at most this many.
const MOST_MOVES: usize = 1_000_000;

impl Problem {
    /// `answer` or `fast_answer`, if a case prints what one of them returns.
    pub fn printing_hook(&self, method: Method) -> Option<FunctionId> {
        let file = &self.rule_game()?.file;
        let own = file.hooks().answer.filter(|_| self.has_own_answer);
        let has_no_other = own.is_none() && !file.has_winner();
        file.hooks().fast_answer.filter(|_| self.has_fast_answer && (method == Method::Formula || has_no_other)).or(own)
    }

    /// Whether a case prints who wins, and no function of the rule says what to print.
    pub fn prints_outcomes(&self) -> bool {
        !self.has_own_answer && matches!(self.ask, Ask::Winner)
    }

    /// The name of a formula that the answers rest on under this method, if they rest on one.
    pub fn formula(&self, method: Method) -> Option<&str> {
        self.formulas(method).first().copied()
    }

    pub(super) fn formulas(&self, method: Method) -> Vec<&str> {
        let Some(RuleGame { file, .. }) = self.rule_game() else { return Vec::new() };
        let is_winner_by_formula = matches!(self.ask, Ask::Winner) && (method == Method::Formula || !file.has_start());
        let first_wins = file.hooks().first_wins.filter(|_| is_winner_by_formula);
        let answering = self.printing_hook(method).or(first_wins).or(file.hooks().start);
        answering.map_or(Vec::new(), |function| file.formulas_behind(function, method))
    }

    /// What the case prints whose fields the solver has.
    pub fn answer_by(&self, solver: &mut Solver) -> Result<Printed, Stop> {
        if let Some(misfit) = self.rule_game().and_then(|game| game.guess.as_ref()?.misfit.as_ref())
            && self.guess_behind(Method::Search).is_some()
        {
            return Err(Stop::fault(refusal_for(misfit)));
        }
        if let Some(hook) = self.printing_hook(solver.method) {
            return solver.result_of(hook);
        }
        Ok(match self.ask {
            Ask::Winner => Printed::Outcome(solver.outcome()?),
            Ask::Value => Printed::Number(solver.value()?.into()),
            Ask::Count => Printed::Number(solver.count_winning_moves()?.into()),
            Ask::Moves(format) => {
                let wanted = if format.wants_all { MOST_MOVES + 1 } else { 1 };
                let positions = solver.positions_after_winning_moves(wanted)?;
                if positions.len() > MOST_MOVES {
                    let cause = format!("there are more winning moves than the limit of {MOST_MOVES}");
                    return Err(Stop::new(Reason::Size, cause));
                }
                let texts: Vec<String> = positions.iter().map(ToString::to_string).collect();
                Printed::Word(if texts.is_empty() { "none".into() } else { texts.join(", ") })
            }
        })
    }
}
