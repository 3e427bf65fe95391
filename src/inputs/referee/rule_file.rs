//! A rule file as the referee: its `valid()`, and its formula or a short search for the winner.

use super::{Referee, Rejection, Wins};
use crate::games::rule_file::{Error, Method, Outcome, Solver, WORK, WinningMove};
use crate::inputs::resize::set_number;
use crate::inputs::schema::weight;
use crate::lang;
use crate::problem::case::{Case, Value};
use crate::problem::layout::{Layout, Shape};
use crate::problem::rule_game::value_of;
use crate::problem::{Problem, RuleGame};

/// A question may always take these steps, and so many more for each number or letter: enough for a formula.
const STEPS: u64 = 300;
const STEPS_FOR_EACH_ELEMENT: u64 = 50;
/// A search gets them for only so many elements.
const SEARCHED_ELEMENTS: u64 = 200;
/// Beyond that, the searches for one input share these steps. Each may use a part of what is left.
const SHARED_STEPS: u64 = 10_000_000;
const PARTS: u64 = 16;

pub struct ByRule<'a> {
    layout: &'a Layout,
    game: &'a RuleGame,
    solver: Solver,
    seeks_winners: bool,
    /// The fields that the solver has.
    known: Vec<Option<Value>>,
    shared_steps: u64,
    /// For each [`Question`], the sum of a case's numbers from which a search is not worth any shared steps.
    out_of_reach: [u128; 2],
}

#[derive(Clone, Copy)]
enum Question {
    Winner,
    WinningMove,
}

impl<'a> ByRule<'a> {
    pub fn new(problem: &'a Problem, game: &'a RuleGame, seeks_winners: bool) -> ByRule<'a> {
        let layout = &problem.layout;
        ByRule {
            layout,
            game,
            solver: game.solver(Method::Formula),
            seeks_winners: seeks_winners && game.file.has_winner() && !layout.is_listing(),
            known: vec![None; layout.fields.len()],
            shared_steps: SHARED_STEPS,
            out_of_reach: [u128::MAX; 2],
        }
    }

    /// Passes on only the fields that have changed. A grid also changes with the counts before it.
    fn set_case(&mut self, case: &Case) -> Result<(), Rejection> {
        let mut is_changed = Vec::new();
        for (field, value) in case.values.iter().enumerate() {
            let shape = &self.layout.fields[field].shape;
            let has_new_sides =
                matches!(shape, Shape::Grid(..)) && shape.counts().iter().any(|&count| is_changed[count]);
            is_changed.push(has_new_sides || self.known[field].as_ref() != Some(value));
            if is_changed[field] {
                self.solver.set_field(field, &value_of(self.layout, case, field).map_err(Rejection::Invalid)?);
                self.known[field] = Some(value.clone());
            }
        }
        Ok(())
    }

    /// Asks the solver, within the steps that this case may take. `None` if that gives no answer.
    fn briefly<T>(
        &mut self,
        case: &Case,
        question: Question,
        ask: impl FnOnce(&mut Solver) -> Result<T, Error>,
    ) -> Option<T> {
        let (length, sum) = weight(case, self.layout.query());
        let is_by_formula = matches!(question, Question::Winner) && self.game.file.has_formula();
        let elements = if is_by_formula { length } else { length.min(SEARCHED_ELEMENTS) };
        let own_steps = STEPS + STEPS_FOR_EACH_ELEMENT * elements;
        let out_of_reach = &mut self.out_of_reach[question as usize];
        let work_before = self.solver.progress().work;
        self.solver.set_budget(own_steps + if sum < *out_of_reach { self.shared_steps / PARTS } else { 0 });
        let answer = ask(&mut self.solver);
        let work = self.solver.progress().work - work_before;
        self.shared_steps = self.shared_steps.saturating_sub(work.saturating_sub(own_steps));
        if let Err(Error::OutOfReach(_)) = answer {
            *out_of_reach = (sum / 2).min(*out_of_reach);
        }
        answer.ok()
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
    fn check(&mut self, case: &Case) -> Result<(), Rejection> {
        if !self.game.file.has_valid() {
            return Ok(());
        }
        self.set_case(case)?;
        self.solver.set_budget(WORK);
        match self.solver.is_valid() {
            Ok(true) => Ok(()),
            Ok(false) => Err(Rejection::NotAllowed),
            Err(error) => Err(Rejection::Broken(error.to_string())),
        }
    }

    /// An error in the rule leaves the winner open. It is reported by whoever asks for the answer.
    fn judge(&mut self, case: &mut Case) -> Result<Wins, Rejection> {
        self.check(case)?;
        if !self.seeks_winners {
            return Ok(None);
        }
        self.set_case(case)?;
        Ok(match self.briefly(case, Question::Winner, Solver::outcome) {
            Some(Outcome::Win) => Some(true),
            Some(Outcome::Loss) => Some(false),
            Some(Outcome::Draw) | None => None,
        })
    }

    fn after_winning_moves(&mut self, case: &mut Case, _choice: u64) -> Box<dyn Iterator<Item = Case> + 'a> {
        let can_search = self.game.file.has_moves() && self.set_case(case).is_ok();
        let moves =
            if can_search { self.briefly(case, Question::WinningMove, |solver| solver.winning_moves(1)) } else { None };
        Box::new(moves.and_then(|moves| self.after(case, moves.first()?)).into_iter())
    }
}
