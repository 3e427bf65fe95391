//! A built-in game as the referee.

use super::{Referee, Rejection, Shaping, Wins};
use crate::games::{DrawRequest, Drawing, Kind, List, Moves, Refusal, Rule, Solver};
use crate::inputs::draw::Purpose;
use crate::inputs::schema::{Schema, Scope};
use crate::math::Dice;
use crate::problem::case::{Case, Value};
use crate::problem::{Ask, Binding, Method, Position, Problem, Question, Wanted};

/// To make a position lose: the winning moves that are looked for, the moves tried for that, and those played.
const MOVES_SOUGHT: u64 = 32;
const MOVES_TRIED: u64 = 10_000;
const MOVES_PLAYED: usize = 8;
/// Stands for an octal code until the game has drawn one.
const ANY_CODE: &str = "0.7";

pub struct BuiltIn<'a> {
    problem: &'a Problem,
    binding: &'a Binding,
    drawing: Box<dyn Drawing>,
    solver: Box<dyn Solver>,
    /// The solver that `--method` asks for, which must answer too.
    by_method: Option<Box<dyn Solver>>,
    rule: Rule,
    /// The fields that the solvers' rule was read from, once they have one.
    rule_source: Option<Vec<Value>>,
}

impl<'a> BuiltIn<'a> {
    pub fn new(problem: &'a Problem, binding: &'a Binding) -> BuiltIn<'a> {
        let game = binding.game;
        let by_method = match problem.method {
            Method::Auto => None,
            Method::Table => Some(game.solver_by_rule()),
            Method::Both => Some(game.solver_to_compare()),
        };
        let drawing = (game.drawing)();
        BuiltIn {
            problem,
            binding,
            drawing,
            solver: (game.solver)(),
            by_method,
            rule: Rule::default(),
            rule_source: None,
        }
    }

    /// Gives the solvers the case's rule, unless they have it: a long set may have many queries.
    fn set_rule(&mut self, case: &Case) -> Result<(), Rejection> {
        let source = || self.binding.rule_fields().map(|field| &case.values[field]);
        if self.rule_source.as_ref().is_some_and(|known| known.iter().eq(source())) {
            return Ok(());
        }
        self.rule_source = None;
        self.rule = self.binding.rule_of(case);
        (self.binding.game.check_rule)(&self.rule).map_err(Rejection::Invalid)?;
        for solver in [&mut self.solver].into_iter().chain(&mut self.by_method) {
            solver.set_rule(&self.rule).map_err(Rejection::OutOfReach)?;
        }
        self.rule_source = Some(source().cloned().collect());
        Ok(())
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

    fn answer(&mut self, position: &mut Position) -> Result<Wins, Refusal> {
        let game = self.binding.game;
        let ask = self.problem.ask;
        if let Some(solver) = &mut self.by_method {
            Question { game, rule: &self.rule, solver: &mut **solver, position }.check(ask)?;
        }
        if self.problem.method != Method::Table && !matches!(ask, Ask::Winner) {
            Question { game, rule: &self.rule, solver: &mut *self.solver, position }.check(ask)?;
        }
        if game.kind == Kind::Calculation {
            return Ok(None);
        }
        let wins = position.wins(game, &mut *self.solver)?;
        Ok(Some(wins).filter(|_| !self.problem.layout.is_listing()))
    }

    fn after_huge_move(&mut self, position: &Position) -> Option<Position> {
        let mut after = position.clone();
        let (at, to) = after.big_moves(self.binding.game, &self.rule, &mut *self.solver, Wanted::First).ok()?.pop()?;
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
        if self.solver.moves(numbers, &mut found).is_err() || found.count() == 0 {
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
                referee.drawing.shape_position(&referee.rule, &mut position.numbers, &mut request);
            }
        });
    }

    fn check(&mut self, case: &Case) -> Result<(), Rejection> {
        if let Err(invalid @ Rejection::Invalid(_)) = self.set_rule(case) {
            return Err(invalid);
        }
        let position = self.binding.position_of(case);
        (self.binding.game.check_position)(&self.rule, &position.numbers).map_err(Rejection::Invalid)
    }

    fn judge(&mut self, case: &mut Case) -> Result<Wins, Rejection> {
        self.set_rule(case)?;
        self.with_position(case, BuiltIn::answer)
            .map_err(|refusal| self.check(case).err().unwrap_or(Rejection::OutOfReach(refusal)))
    }

    fn after_winning_moves(&mut self, case: &mut Case, choice: u64) -> Box<dyn Iterator<Item = Case> + 'a> {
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
