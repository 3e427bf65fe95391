//! A built-in game as the referee.

use super::{Referee, Rejection, Shaping, Wins};
use crate::games::{DrawRequest, Drawing, Kind, List, Moves};
use crate::inputs::draw::Purpose;
use crate::math::Dice;
use crate::oracle::{Budget, BuiltInOracle, Ration, Reason, Stop};
use crate::problem::case::{Case, Value};
use crate::problem::schema::{Schema, Scope};
use crate::problem::{Ask, Binding, Method, Position, Problem, Wanted};

/// To make a position lose: the winning moves that are looked for, the moves tried for that, and those played.
const MOVES_SOUGHT: u64 = 32;
const MOVES_TRIED: u64 = 10_000;
const MOVES_PLAYED: usize = 8;
/// Stands for an octal code until the game has drawn one.
const ANY_CODE: &str = "0.7";
/// The steps that the costly cases of one input share. Each may use one of so many parts of what is left.
const SHARED_STEPS: u64 = 400_000_000;
const PARTS: u64 = 4;

pub struct BuiltIn<'a> {
    problem: &'a Problem,
    binding: &'a Binding,
    drawing: Box<dyn Drawing>,
    formula: BuiltInOracle<'a>,
    /// The solver that `--method` asks for, which must answer too.
    by_method: Option<BuiltInOracle<'a>>,
    ration: Ration,
}

impl<'a> BuiltIn<'a> {
    pub fn new(problem: &'a Problem, binding: &'a Binding) -> BuiltIn<'a> {
        BuiltIn {
            problem,
            binding,
            drawing: (binding.game.drawing)(),
            formula: BuiltInOracle::new(problem, binding, Method::Auto),
            by_method: (problem.method != Method::Auto).then(|| BuiltInOracle::new(problem, binding, problem.method)),
            ration: Ration::new(SHARED_STEPS),
        }
    }

    fn set_rule(&mut self, case: &Case) -> Result<(), Rejection> {
        let set =
            [&mut self.formula].into_iter().chain(&mut self.by_method).try_for_each(|oracle| oracle.set_rule(case));
        set.map_err(|stop| if stop.reason == Reason::Fault { Rejection::Invalid(stop.message) } else { stop.into() })
    }

    /// Lends out the case's position, without a copy of a long list.
    fn with_position<T>(&mut self, case: &mut Case, work: impl FnOnce(&mut Self, &mut Position) -> T) -> T {
        let mut position = Position::default();
        self.binding.take_position(case, &mut position);
        let result = work(self, &mut position);
        for (at, _) in &position.huge {
            position.numbers[*at] = u64::MAX;
        }
        self.binding.put_position(&self.problem.layout, position, case);
        result
    }

    /// A position that the solver refuses says nothing of heavier ones, so the ration is told no weight.
    fn answer(&mut self, position: &mut Position, budget: Budget) -> Result<Wins, Stop> {
        let Problem { ask, method, layout, .. } = self.problem;
        let elements = position.numbers.len() as u64;
        self.ration.ask(None, elements, PARTS, budget, |budget| {
            if let Some(oracle) = &mut self.by_method {
                oracle.ask(position, *ask, budget)?;
            }
            if *method != Method::Table && !matches!(ask, Ask::Winner) {
                self.formula.ask(position, *ask, budget)?;
            }
            if self.binding.game.kind == Kind::Calculation {
                return Ok(None);
            }
            Ok(self.formula.ask(position, Ask::Winner, budget)?.wins().filter(|_| !layout.is_listing()))
        })
    }

    fn after_huge_move(&mut self, position: &Position) -> Option<Position> {
        let mut after = position.clone();
        let (at, to) = after
            .big_moves(self.binding.game, &self.formula.rule, &mut *self.formula.solver, Wanted::First)
            .ok()?
            .pop()?;
        after.clone_from(position);
        for (index, pile) in (at..).zip(&to) {
            after.set(index, pile);
        }
        Some(after)
    }

    /// Those that keep the position's length come first.
    fn winning_moves(&mut self, numbers: &[u64], choice: u64) -> Vec<(usize, Vec<u64>)> {
        let mut found = Moves::new(if numbers.len() == 1 { 1 } else { MOVES_SOUGHT });
        found.tries = MOVES_TRIED;
        if self.formula.solver.moves(numbers, &mut found).is_err() || found.count() == 0 {
            return Vec::new();
        }
        let mut moves: Vec<(usize, &[u64])> = (0..found.count()).map(|index| found.move_at(index)).collect();
        moves.rotate_left(choice as usize % found.count());
        moves.sort_by_key(|(_, to)| to.len() != self.binding.game.shape.moved(numbers));
        moves.into_iter().take(MOVES_PLAYED).map(|(at, to)| (at, to.to_vec())).collect()
    }
}

impl<'a> Referee<'a> for BuiltIn<'a> {
    fn knows_the_game(&self) -> bool {
        true
    }

    fn purpose(&self, field: usize) -> Purpose {
        if self.binding.position.contains(&field) {
            Purpose::Position
        } else if self.binding.rule_fields().any(|of_rule| of_rule == field) {
            Purpose::Rule
        } else {
            Purpose::Unused
        }
    }

    fn shape(&mut self, schema: &Schema, case: &mut Case, scope: &Scope, dice: &mut Dice, shaping: Shaping) {
        let binding = self.binding;
        let mut request = DrawRequest { dice, low: 0, high: 0, losing: shaping.is_losing, trap: shaping.is_trap };
        let aim_at = |request: &mut DrawRequest, case: &Case, field: usize| {
            let range = schema.range(case, field, 0).up_to(shaping.size.number);
            request.low = range.low as u64;
            request.high = range.high as u64;
        };
        if binding.reads_rule_in(scope.fields.clone()) {
            match (binding.list, binding.game.list) {
                (Some(field), Some(List::Code)) => case.values[field] = Value::Word(ANY_CODE.into()),
                (Some(field), _) => aim_at(&mut request, case, field),
                (None, _) => {}
            }
            let mut rule = binding.rule_of(case);
            self.drawing.make_valid_rule(&mut rule, &mut request);
            binding.put_rule(&rule, case);
        }
        if schema.layout.is_listing() || self.set_rule(case).is_err() {
            return;
        }
        aim_at(&mut request, case, binding.position[binding.position.len() - 1]);
        self.with_position(case, |referee, position| {
            if position.huge.is_empty() {
                referee.drawing.shape_position(&referee.formula.rule, &mut position.numbers, &mut request);
            }
        });
    }

    fn check(&mut self, case: &Case, _: Budget) -> Result<(), Rejection> {
        if let Err(invalid @ Rejection::Invalid(_)) = self.set_rule(case) {
            return Err(invalid);
        }
        let position = self.binding.position_of(case);
        (self.binding.game.check_position)(&self.formula.rule, &position.numbers).map_err(Rejection::Invalid)
    }

    fn judge(&mut self, case: &mut Case, budget: Budget) -> Result<Wins, Rejection> {
        self.set_rule(case)?;
        let answer = self.with_position(case, |referee, position| referee.answer(position, budget));
        answer.map_err(|stop| self.check(case, budget).err().unwrap_or(stop.into()))
    }

    fn after_winning_moves(&mut self, case: &mut Case, choice: u64, _: Budget) -> Box<dyn Iterator<Item = Case> + 'a> {
        if self.set_rule(case).is_err() {
            return Box::new(std::iter::empty());
        }
        let game = self.binding.game;
        let (after_huge_move, moves) = self.with_position(case, |referee, position| {
            if position.huge.is_empty() {
                (None, referee.winning_moves(&position.numbers, choice))
            } else {
                (referee.after_huge_move(position), Vec::new())
            }
        });
        let binding = self.binding;
        let layout = &self.problem.layout;
        let before = case.clone();
        let with = move |before: &Case, position: Position| {
            let mut after = before.clone();
            binding.put_position(layout, position, &mut after).map(|()| after)
        };
        if let Some(position) = after_huge_move {
            return Box::new(with(&before, position).into_iter());
        }
        Box::new(moves.into_iter().filter_map(move |(at, to)| {
            let numbers = match (&binding.position[..], &before.values[binding.position[0]]) {
                ([_], Value::Numbers(list)) => game.play(&list.bits, at, &to),
                _ => game.play(&binding.position_of(&before).numbers, at, &to),
            };
            with(&before, Position { numbers, huge: Vec::new() })
        }))
    }
}
