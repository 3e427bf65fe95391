//! A position's numbers, some of which may be 2^64 or more.

use crate::games::{Big, Game, Huge, Moves, Refusal, Rule, Solver, stand_in};

/// `moves` and `count` find this many moves, and one more for each pile.
const MOST_MOVES: u64 = 1_000_000;
/// Where moves are found by trying them, this many are tried.
const MOST_TRIES: u64 = 10_000_000;
/// What a move costs, to try or to list.
const STEPS_PER_MOVE: u64 = 20;

#[derive(Clone, Default, PartialEq, Eq)]
pub struct Position {
    /// A huge pile is `u64::MAX` here, until [`Position::stand_in`] has found it a better number.
    pub numbers: Vec<u64>,
    /// The places of the huge piles, in order, and their digits.
    pub huge: Vec<(usize, String)>,
}

/// Which of the winning moves to find.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wanted {
    First,
    All,
}

/// A move's place, and what it leaves there.
pub type BigMove = (usize, Vec<Big>);

impl Position {
    pub fn clear(&mut self) {
        self.numbers.clear();
        self.huge.clear();
    }

    pub fn get(&self, at: usize) -> Big {
        match self.huge.binary_search_by_key(&at, |huge| huge.0) {
            Ok(index) => Big::new(&self.huge[index].1),
            Err(_) => self.numbers[at].into(),
        }
    }

    pub fn set(&mut self, at: usize, pile: &Big) {
        let digits = pile.to_string();
        self.huge.retain(|huge| huge.0 != at);
        self.numbers[at] = digits.parse().unwrap_or_else(|_| {
            self.huge.insert(self.huge.partition_point(|huge| huge.0 < at), (at, digits));
            u64::MAX
        });
    }

    /// Whether it has a huge pile, in a game that answers such a pair without the solver.
    pub fn is_huge_pair(&self, game: &Game) -> bool {
        matches!(game.huge, Huge::Pair(_)) && !self.huge.is_empty()
    }

    /// The pairs that the winning moves leave, if [`Position::is_huge_pair`].
    fn huge_pair_moves(&self, game: &Game) -> Option<Vec<[Big; 2]>> {
        match game.huge {
            Huge::Pair(moves) if !self.huge.is_empty() => Some(moves(&self.get(0), &self.get(1))),
            _ => None,
        }
    }

    /// Puts in place of each huge pile one that plays the same.
    pub fn stand_in(&mut self, solver: &mut dyn Solver) -> Result<(), Refusal> {
        for (at, digits) in &self.huge {
            self.numbers[*at] = stand_in(digits, solver.period_less_one()?);
        }
        Ok(())
    }

    pub fn wins(&mut self, game: &Game, solver: &mut dyn Solver) -> Result<bool, Refusal> {
        if let Some(moves) = self.huge_pair_moves(game) {
            return Ok(!moves.is_empty());
        }
        self.stand_in(solver)?;
        solver.wins(&self.numbers)
    }

    /// The winning moves of a position without huge piles. If the `steps` are too few, none are left afterwards.
    pub fn moves(&self, solver: &mut dyn Solver, wanted: Wanted, steps: &mut u64) -> Result<Moves, Refusal> {
        let affordable = *steps / STEPS_PER_MOVE;
        let limit = affordable.min(MOST_MOVES + self.numbers.len() as u64);
        let most_tries = affordable.min(MOST_TRIES);
        let mut found = Moves::new(if wanted == Wanted::All { limit + 1 } else { 1 });
        found.tries = most_tries;
        solver.moves(&self.numbers, &mut found)?;
        let moves = (most_tries - found.tries).max(found.count() as u64);
        *steps = if moves < affordable { *steps - moves * STEPS_PER_MOVE } else { 0 };
        if found.count() as u64 > limit {
            return Err(format!(
                "there are more winning moves than the limit of {MOST_MOVES} and one for each pile (--answer move gives the first)"
            ));
        }
        if found.tries == 0 && (wanted == Wanted::All || found.count() == 0) {
            return Err(format!("the winning moves are out of reach: the limit is {MOST_TRIES} moves tried"));
        }
        Ok(found)
    }

    /// The winning moves, with or without huge piles.
    pub fn big_moves(
        &mut self,
        game: &Game,
        rule: &Rule,
        solver: &mut dyn Solver,
        wanted: Wanted,
    ) -> Result<Vec<BigMove>, Refusal> {
        if let Some(moves) = self.huge_pair_moves(game) {
            let count = if wanted == Wanted::First { 1 } else { moves.len() };
            return Ok(moves.into_iter().take(count).map(|to| (0, to.into())).collect());
        }
        self.stand_in(solver)?;
        self.check_stand_ins_have_moves(rule, solver, wanted)?;
        let found = self.moves(solver, wanted, &mut { u64::MAX })?;
        let on_true_pile = |(at, to): (usize, &[u64])| {
            let hidden = self.get(at).minus(&self.numbers[at].into());
            (at, to.iter().map(|&left| hidden.clone().plus(&left.into())).collect())
        };
        Ok((0..found.count()).map(|index| on_true_pile(found.move_at(index))).collect())
    }

    /// A stand-in has the value of its huge pile, but may be too small for some of that pile's takes.
    fn check_stand_ins_have_moves(&self, rule: &Rule, solver: &mut dyn Solver, wanted: Wanted) -> Result<(), Refusal> {
        // A single pile that wins has a winning move, and its first is the smallest take.
        if self.huge.is_empty() || (self.numbers.len() == 1 && wanted == Wanted::First) {
            return Ok(());
        }
        let longest_take = rule.list.iter().copied().fold(solver.period_less_one()?, u64::max);
        let is_too_small = self.huge.iter().any(|&(at, _)| self.numbers[at] < longest_take);
        if is_too_small || (rule.is_endless() && wanted == Wanted::All) {
            return Err(
                "the moves are out of reach: the pile is 2^64 or more, and so are or nearly are its takes".into()
            );
        }
        Ok(())
    }
}
