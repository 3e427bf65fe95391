//! A rule file as the referee: its `valid()`, and its formula or a short search for the winner.

use super::{Referee, Rejection, Wins};
use crate::games::rule_file::{Method, Solver, WinningMove};
use crate::inputs::resize::set_number;
use crate::lang;
use crate::lang::tree::FunctionId;
use crate::oracle::{Budget, Ration, RuleOracle, Stop};
use crate::problem::case::{Case, Value};
use crate::problem::layout::Layout;
use crate::problem::rule_game::value_of;
use crate::problem::{Problem, RuleGame};

/// The steps that the searches for one input share. Each may use one of so many parts of what is left.
const SHARED_STEPS: u64 = 10_000_000;
const PARTS: u64 = 16;

pub struct ByRule<'a> {
    layout: &'a Layout,
    game: &'a RuleGame,
    oracle: RuleOracle<'a>,
    /// The hook that tells the winner, if that is not the game's own outcome.
    printing_hook: Option<FunctionId>,
    seeks_winners: bool,
    has_formula: bool,
    /// For each [`Question`].
    rations: [Ration; 2],
}

#[derive(Clone, Copy)]
enum Question {
    Winner,
    WinningMove,
}

impl<'a> ByRule<'a> {
    pub fn new(problem: &'a Problem, game: &'a RuleGame, seeks_winners: bool) -> ByRule<'a> {
        let hooks = game.file.hooks();
        let tells_winner = |hook: &FunctionId| game.result_type(Some(*hook)) == Some(&lang::Type::Bool);
        let printing_hook = problem.printing_hook(Method::Formula).filter(tells_winner);
        let printing_hook = printing_hook.filter(|_| problem.has_fast_answer || !game.file.has_winner());
        let knows_winners = printing_hook.is_some() || game.file.has_winner();
        ByRule {
            layout: &problem.layout,
            game,
            oracle: RuleOracle::new(problem, game, Method::Formula),
            printing_hook,
            seeks_winners: seeks_winners && knows_winners && !problem.layout.is_listing(),
            has_formula: hooks.value.or(hooks.first_wins).is_some()
                || problem.has_fast_answer && printing_hook.is_some(),
            rations: [Ration::new(SHARED_STEPS), Ration::new(SHARED_STEPS)],
        }
    }

    /// Asks the solver, within the steps that this case may take. `None` if that gives no answer.
    fn briefly<T>(
        &mut self,
        case: &Case,
        question: Question,
        budget: Budget,
        ask: impl FnOnce(&mut Solver) -> Result<T, Stop>,
    ) -> Option<T> {
        self.oracle.set_case(case).ok()?;
        let weight = self.oracle.weight(self.layout.query());
        let is_by_formula = matches!(question, Question::Winner) && self.has_formula;
        let elements = if is_by_formula { weight.length } else { weight.length.min(Ration::SEARCHED_ELEMENTS) };
        let ration = &mut self.rations[question as usize];
        ration.ask(Some(weight), elements, PARTS, budget, |budget| self.oracle.solver.within(budget, ask)).ok()
    }

    /// The case after a move, where the state is made of whole fields or is an element of a list.
    ///
    /// That is told by equal values, so the result is only a candidate, which must be judged like any other.
    fn after(&self, case: &Case, played: &WinningMove) -> Option<Case> {
        let members = |state: &lang::Value| match state {
            lang::Value::Tuple(members) => members.to_vec(),
            single => vec![single.clone()],
        };
        let mut after = case.clone();
        let mut unused: Vec<usize> = (0..case.values.len()).filter(|&field| !self.layout.is_count(field)).collect();
        for (from, to) in members(&played.from).iter().zip(&members(&played.to)) {
            let is_whole = |&field: &usize| value_of(self.layout, case, field).as_ref() == Ok(from);
            let holds_it = |&field: &usize| {
                matches!(&case.values[field], Value::Numbers(list) if played.part < list.len())
                    && *from == lang::Value::Int(case.number(field, played.part) as i64)
            };
            if let Some(place) = unused.iter().position(is_whole).or_else(|| unused.iter().position(holds_it)) {
                put(&mut after, unused.remove(place), played.part, to)?;
            }
        }
        Some(after)
    }
}

fn put(case: &mut Case, field: usize, element: usize, value: &lang::Value) -> Option<()> {
    match (value, &case.values[field]) {
        (lang::Value::Int(number), Value::Number(_) | Value::Numbers(_)) => {
            set_number(case, field, element, (*number).into())
        }
        (lang::Value::Str(word), Value::Word(_)) => case.values[field] = Value::Word(word.to_string()),
        (lang::Value::List(elements), Value::Numbers(_)) => {
            let bits = |element: &lang::Value| {
                if let lang::Value::Int(number) = element { Some(*number as u64) } else { None }
            };
            case.values[field].numbers_mut().bits = elements.iter().map(bits).collect::<Option<_>>()?;
        }
        _ => return None,
    }
    Some(())
}

impl<'a> Referee<'a> for ByRule<'a> {
    fn check(&mut self, case: &Case, budget: Budget) -> Result<(), Rejection> {
        if self.oracle.is_valid(case, budget)? { Ok(()) } else { Err(Rejection::NotAllowed) }
    }

    /// An error in the rule leaves the winner open. It is reported by whoever asks for the answer.
    fn judge(&mut self, case: &mut Case, budget: Budget) -> Result<Wins, Rejection> {
        self.check(case, budget)?;
        if !self.seeks_winners {
            return Ok(None);
        }
        let hook = self.printing_hook;
        let winner = |solver: &mut Solver| solver.winner_by(hook);
        Ok(self.briefly(case, Question::Winner, budget, winner).and_then(|printed| printed.wins()))
    }

    fn after_winning_moves(&mut self, case: &mut Case, _: u64, budget: Budget) -> Box<dyn Iterator<Item = Case> + 'a> {
        let first_move = |solver: &mut Solver| solver.winning_moves(1);
        let moves = self.game.file.has_start().then(|| self.briefly(case, Question::WinningMove, budget, first_move));
        Box::new(moves.flatten().and_then(|moves| self.after(case, moves.first()?)).into_iter())
    }
}
