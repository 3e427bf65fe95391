//! Solves any built-in game by mex from its list of moves. It shares nothing with the game's own solver.

mod listed;

use super::solver::{NO_VALUES, NewSolver};
use super::sum::{explain_sum, explain_whole};
use super::{Game, Kind, List, Moves, Refusal, Rule, Solver};
use crate::sg::search::Search;
use crate::sg::table::Options;
use listed::Listed;

/// The limits of a table of single piles: its last pile, and the moves that it looks at.
const LAST_PILE: u64 = 10_000_000;
const MOST_MOVES: u64 = 1_000_000_000;

/// Takes a move's place and what it leaves there. It returns `None` to stop the listing.
pub type Visit<'a> = &'a mut dyn FnMut(usize, &[u64]) -> Option<()>;

/// Lists all the moves on a part, in the manual's order. In a game that is no sum, the part is the whole position.
///
/// The rule's list is in ascending order, and holds the members of its named sets.
pub type Listing = fn(&Rule, &[u64], Visit) -> Option<()>;

/// A game's rule.
#[derive(Clone, Copy)]
pub enum ByRule {
    /// Each move leaves smaller piles, so a table is filled from pile 0 upwards.
    Piles(Listing),
    /// Positions of any other form are searched.
    Search(Listing),
    /// The same, where who cannot move wins.
    Misere(Listing),
    /// The first move on a part is not like the later ones.
    Opening(&'static Opening),
    /// A calculation, straight from its definition.
    Definition(fn(&[u64]) -> u64),
}

pub struct Opening {
    pub first_moves: Listing,
    /// The state after a first move, from the part and what the move leaves of it.
    pub state_after: fn(&Rule, &[u64], &[u64]) -> Vec<u64>,
    /// The rule from such a state on.
    pub later: ByRule,
}

/// A game's own table by mex, which uses no formula and reaches further than the search does.
#[derive(Clone, Copy)]
pub enum OwnTable {
    None,
    /// The game's solver is that table.
    Solver,
    /// The game's solver has a formula for the winner of one part, and takes SG values from this table.
    ForValues(NewSolver),
}

impl Game {
    /// A solver that uses no formula, for `--method table`.
    pub fn solver_by_rule(&'static self) -> Box<dyn Solver> {
        match self.own_table {
            OwnTable::None => Box::new(RuleSolver::new(self, None)),
            OwnTable::Solver => (self.solver)(),
            OwnTable::ForValues(table) => table(),
        }
    }

    /// A solver that finds no answer in the way that the game's own solver does, for `--method both`.
    pub fn solver_to_compare(&'static self) -> Box<dyn Solver> {
        match self.own_table {
            OwnTable::None | OwnTable::Solver => Box::new(RuleSolver::new(self, None)),
            OwnTable::ForValues(table) => Box::new(RuleSolver::new(self, Some(table()))),
        }
    }
}

struct RuleSolver {
    game: &'static Game,
    /// Says who wins one part, and how, in place of the search.
    own_table: Option<Box<dyn Solver>>,
    /// The rule as it was given, once there is one.
    given: Option<Rule>,
    /// The rule as a [`Listing`] takes it.
    rule: Rule,
    memo: WorkedOut,
}

/// All that is known under one rule.
#[derive(Default)]
struct WorkedOut {
    table: Options,
    moves_seen: u64,
    search: Option<Search>,
    /// The pile up to which the named sets have been written out in the rule.
    listed: u64,
}

impl RuleSolver {
    fn new(game: &'static Game, own_table: Option<Box<dyn Solver>>) -> RuleSolver {
        RuleSolver { game, own_table, given: None, rule: Rule::usual(game), memo: WorkedOut::default() }
    }

    fn parts<'a>(&self, position: &'a [u64]) -> Vec<&'a [u64]> {
        if self.game.is_sum { position.chunks(self.game.shape.width()).collect() } else { vec![position] }
    }

    fn table_for(&mut self, position: &[u64]) -> Option<&mut Box<dyn Solver>> {
        self.own_table.as_mut().filter(|_| position.len() == self.game.shape.width())
    }

    /// Writes out the members of the named sets that a move on `pile` can take.
    fn list_named_sets(&mut self, pile: u64) -> Result<(), Refusal> {
        if let Some(given) = self.given.as_ref().filter(|given| given.is_endless() && pile > self.memo.listed) {
            given.check_table(pile, LAST_PILE)?;
            self.rule.list = given.members(pile.next_power_of_two())?;
            self.memo.listed = pile.next_power_of_two();
        }
        Ok(())
    }

    fn xor_of_parts(&mut self, position: &[u64]) -> Result<u64, Refusal> {
        (self.game.check_position)(&self.rule, position)?;
        self.parts(position).into_iter().try_fold(0, |xor, part| Ok(xor ^ self.part_value(self.game.by_rule, part)?))
    }

    /// The SG value of one part. In a misère game it is 0 just for a losing position.
    fn part_value(&mut self, by_rule: ByRule, part: &[u64]) -> Result<u64, Refusal> {
        match by_rule {
            ByRule::Piles(listing) => self.pile_value(listing, part[0]),
            ByRule::Search(listing) => self.search(listing, part, false),
            ByRule::Misere(listing) => self.search(listing, part, true),
            ByRule::Definition(define) => Ok(define(part)),
            ByRule::Opening(_) => {
                let mut values = std::collections::HashSet::new();
                self.each_option(part, &mut |_, _, value| {
                    values.insert(value);
                    Some(())
                })?;
                Ok((0..).take_while(|value| values.contains(value)).count() as u64)
            }
        }
    }

    fn pile_value(&mut self, listing: Listing, pile: u64) -> Result<u64, Refusal> {
        self.rule.check_table(pile, LAST_PILE)?;
        self.list_named_sets(pile)?;
        let WorkedOut { table, moves_seen, .. } = &mut self.memo;
        while table.piles() <= pile {
            let mut moves = 0u64;
            listing(&self.rule, &[table.piles()], &mut |_, piles| {
                moves += 1;
                table.add(piles);
                Some(())
            });
            table.close()?;
            *moves_seen += moves;
            // Larger piles have no fewer moves, so the limit is seen long before it is met.
            let moves_to_come = moves.saturating_mul(pile + 1 - table.piles());
            if *moves_seen + moves_to_come > MOST_MOVES && self.rule.table_limit.is_none() {
                return Err(format!(
                    "{pile} is out of reach: its table would look at over {MOST_MOVES} moves (--table-limit lifts that)"
                ));
            }
        }
        Ok(table.sum(&[pile]).map_or(0, u64::from))
    }

    fn search(&mut self, listing: Listing, part: &[u64], is_misere: bool) -> Result<u64, Refusal> {
        Listed::new(self.game, &self.rule, listing, is_misere).value(&mut self.memo.search, part)
    }

    /// The SG value of what a move on `part` leaves.
    fn value_after(&mut self, part: &[u64], at: usize, to: &[u64]) -> Result<u64, Refusal> {
        match self.game.by_rule {
            ByRule::Opening(opening) => self.part_value(opening.later, &(opening.state_after)(&self.rule, part, to)),
            by_rule if self.game.is_sum => {
                to.chunks(part.len()).try_fold(0, |xor, left| Ok(xor ^ self.part_value(by_rule, left)?))
            }
            by_rule => self.part_value(by_rule, &self.game.play(part, at, to)),
        }
    }

    /// Gives `visit` each move on a part, with the SG value that it leaves.
    fn each_option(&mut self, part: &[u64], visit: VisitValued) -> Result<(), Refusal> {
        let listing = match self.game.by_rule {
            ByRule::Piles(listing) | ByRule::Search(listing) | ByRule::Misere(listing) => listing,
            ByRule::Opening(opening) => {
                self.rule.check_table(part[0], LAST_PILE)?;
                self.list_named_sets(part[0])?;
                opening.first_moves
            }
            ByRule::Definition(_) => return Ok(()),
        };
        let mut outcome = Ok(());
        listing(&self.rule.clone(), part, &mut |at, to| match self.value_after(part, at, to) {
            Ok(value) => visit(at, to, value),
            Err(refusal) => {
                outcome = Err(refusal);
                None
            }
        });
        outcome
    }
}

type VisitValued<'a> = &'a mut dyn FnMut(usize, &[u64], u64) -> Option<()>;

impl Solver for RuleSolver {
    fn set_rule(&mut self, rule: &Rule) -> Result<(), Refusal> {
        if self.given.as_ref() == Some(rule) {
            return Ok(());
        }
        (self.game.check_rule)(rule)?;
        self.given = Some(rule.clone());
        self.rule = rule.clone();
        self.memo = WorkedOut::default();
        match self.game.list {
            Some(List::Set) => self.rule.list = rule.members(0)?,
            Some(List::Edges) => self.rule.list.as_chunks_mut::<2>().0.sort_unstable(),
            Some(List::Code) | None => {}
        }
        self.own_table.as_mut().map_or(Ok(()), |table| table.set_rule(rule))
    }

    fn wins(&mut self, position: &[u64]) -> Result<bool, Refusal> {
        match self.table_for(position) {
            Some(table) => table.wins(position),
            None => Ok(self.xor_of_parts(position)? != 0),
        }
    }

    fn value(&mut self, position: &[u64]) -> Result<u128, Refusal> {
        if matches!(self.game.kind, Kind::Unvalued(_)) {
            return Err(NO_VALUES.into());
        }
        self.xor_of_parts(position).map(u128::from)
    }

    fn moves(&mut self, position: &[u64], found: &mut Moves) -> Result<(), Refusal> {
        if let Some(table) = self.table_for(position) {
            return table.moves(position, found);
        }
        let xor = self.xor_of_parts(position)?;
        let is_sum = self.game.is_sum;
        for (index, part) in self.parts(position).into_iter().enumerate() {
            if xor == 0 || !found.is_open() {
                break;
            }
            let target = self.part_value(self.game.by_rule, part)? ^ xor;
            self.each_option(part, &mut |at, to, value| {
                if value == target {
                    found.at = if is_sum { index } else { at };
                    found.add(to);
                }
                found.is_open().then_some(())
            })?;
        }
        Ok(())
    }

    fn explain(&mut self, position: &[u64], noun: &str) -> Result<Vec<String>, Refusal> {
        let game = self.game;
        match game.kind {
            Kind::Unvalued(_) => Ok(vec!["every line of play was tried".into()]),
            _ if game.is_sum => explain_sum(self, position, game.shape.width(), noun),
            _ => explain_whole(self, position),
        }
    }
}
