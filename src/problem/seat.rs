//! One game's solvers, and the case that they are answering.

use super::answer::Question;
use super::layout::{Layout, Role};
use super::{Ask, Framing, Method, Position, Problem};
use crate::games::{Refusal, Rule, Shape, Solver, Stride};

pub struct Seat {
    pub ask: Ask,
    /// The formula's solver, the table's, or both in that order.
    pub solvers: Vec<Box<dyn Solver>>,
    pub rule: Rule,
    /// Whether the solvers have the rule as it now is.
    pub is_ruled: bool,
    /// The number that each item of the layout last read.
    pub numbers: Vec<u64>,
    pub position: Position,
    /// Set if cases can go through the batch loop.
    stride: Option<Stride>,
    /// Whether a long position can be answered as it goes by, and not stored.
    pub streams: bool,
}

impl Seat {
    pub fn new(problem: &Problem, layout: &Layout) -> Result<Seat, Refusal> {
        let (game, ask) = (layout.game, problem.ask.of(layout.game)?);
        let mut solvers = match problem.method {
            Method::Auto => vec![(game.solver)()],
            Method::Table => vec![game.solver_by_rule()],
            Method::Both => vec![(game.solver)(), game.solver_to_compare()],
        };
        let is_plain = problem.method == Method::Auto && !problem.explain;
        let zeros_end = problem.layout.is_some() && problem.framing == Some(Framing::Zeros);
        let ends_in_position = layout.items.last().is_some_and(|item| item.role == Role::Position);
        let mut seat = Seat {
            ask,
            rule: layout.rule.clone(),
            is_ruled: false,
            numbers: vec![0; layout.items.len()],
            position: Position::default(),
            stride: layout.stride(zeros_end).filter(|_| is_plain && matches!(ask, Ask::Winner)),
            streams: is_plain
                && ends_in_position
                && matches!(ask, Ask::Winner | Ask::Value)
                && solvers[0].streaming().is_some(),
            solvers,
        };
        if !layout.reads_rule(0..layout.items.len()) {
            seat.set_rule()?;
        }
        Ok(seat)
    }

    pub fn set_rule(&mut self) -> Result<(), Refusal> {
        if !std::mem::replace(&mut self.is_ruled, true) {
            self.solvers.iter_mut().try_for_each(|solver| solver.set_rule(&self.rule))?;
        }
        Ok(())
    }

    /// [`Solver::winner`], if cases can go that way.
    #[inline]
    pub fn winner(&mut self, numbers: &[u64]) -> Option<(bool, usize)> {
        self.solvers[0].winner(self.stride.as_ref()?, &mut self.rule, numbers)
    }

    pub fn winners(&mut self, numbers: &[u64], winners: &mut [bool]) -> (usize, usize) {
        self.stride.as_ref().map_or((0, 0), |stride| self.solvers[0].winners(stride, &mut self.rule, numbers, winners))
    }

    /// Puts the position that was read to one of the solvers.
    pub fn question(&mut self, layout: &Layout, solver: usize) -> Result<Question<'_>, Refusal> {
        let (game, piles) = (layout.game, self.position.numbers.len());
        if game.shape == Shape::Pile && piles != 1 {
            return Err(format!("{} is played on one pile, not on {piles}", game.name()));
        }
        self.set_rule()?;
        Ok(Question { game, rule: &self.rule, solver: &mut *self.solvers[solver], position: &mut self.position })
    }
}
