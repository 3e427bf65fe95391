//! Solves any game by mex from its rule, never by formula.

use super::{Answer, Game, Kind, List, Moves, Rule, Solver, WHOLE};
use crate::sg::search::old::{self as search, Search};
use crate::sg::table::Options;

/// The limits of a table of single piles: its length, and the options that it looks at.
const PILES: u64 = 10_000_000;
const OPTIONS: u64 = 1_000_000_000;

/// Takes a move's place and what it leaves there; `None` says to stop.
pub type Visit<'a> = &'a mut dyn FnMut(usize, &[u64]) -> Option<()>;
type Listing = fn(&Rule, &[u64], Visit) -> Option<()>;

#[derive(Clone, Copy)]
pub enum ByRule {
    /// Lists all the moves on one part, in the manual's order.
    Options(Listing),
    /// The same, where who cannot move wins.
    Misere(Listing),
    /// A solver that uses no formula.
    Solver(fn() -> Box<dyn Solver>),
}

impl Game {
    pub fn solver_by_rule(&'static self) -> Box<dyn Solver> {
        let (listing, stuck) = match self.by_rule {
            ByRule::Options(listing) => (listing, 0),
            ByRule::Misere(listing) => (listing, 1),
            ByRule::Solver(solver) => return solver(),
        };
        let (given, rule, memo) = (Rule::default(), Rule::default(), Memo::new());
        Box::new(Tabulated { game: self, formula: (self.solver)(), listing, stuck, given, rule, memo })
    }
}

struct Memo {
    table: Options,
    options: u64,
    search: Search,
    /// How far the named sets have been written out in the rule.
    listed: Option<u64>,
}

impl Memo {
    fn new() -> Memo {
        Memo { table: Options::new(), options: 0, search: Search::default(), listed: None }
    }
}

struct Tabulated {
    game: &'static Game,
    /// Only checks rules and positions, and plays moves.
    formula: Box<dyn Solver>,
    listing: Listing,
    stuck: u64,
    given: Rule,
    /// `given`, with its set in ascending order.
    rule: Rule,
    memo: Memo,
}

impl Tabulated {
    fn pile_value(&mut self, pile: u64) -> Answer<u64> {
        self.rule.check_table(pile, PILES)?;
        let Memo { table, options, listed, .. } = &mut self.memo;
        if self.game.list == Some(List::Set) && *listed < Some(pile) {
            let last = if self.given.is_endless() { pile.next_power_of_two() } else { u64::MAX };
            (self.rule.list, *listed) = (self.given.members(last)?, Some(last));
        }
        while table.piles() <= pile {
            let before = *options;
            (self.listing)(&self.rule, &[table.piles()], &mut |_, parts| {
                *options += 1;
                table.add(parts);
                Some(())
            });
            table.close()?;
            // Larger piles have no fewer options, so the limit is seen long before it is met.
            let at_least = *options + (*options - before).saturating_mul(pile + 1 - table.piles());
            if at_least > OPTIONS && self.rule.table_limit.is_none() {
                return Err(format!(
                    "{pile} is out of reach: its table would look at over {OPTIONS} moves (--table-limit lifts that)"
                ));
            }
        }
        Ok(table.sum(&[pile]).map_or(0, u64::from))
    }

    /// What a move leaves: the parts that replace this one, or the whole position.
    fn after(&self, part: &[u64], at: usize, to: &[u64]) -> Vec<u64> {
        if self.width() == WHOLE { self.formula.play(part, self.game.shape.moved(part), at, to) } else { to.to_vec() }
    }

    fn part_value(&mut self, part: &[u64]) -> Answer<u64> {
        if self.width() == 1 {
            return self.pile_value(part[0]);
        }
        let mut search = std::mem::take(&mut self.memo.search);
        let value = search.value(part, self.width(), self.stuck, &|part, visit| {
            (self.listing)(&self.rule, part, &mut |at, to| visit(&self.after(part, at, to)))
        });
        self.memo.search = search;
        value.ok_or_else(|| {
            let (positions, steps) = (search::POSITIONS, search::STEPS);
            format!("the position is out of reach: a table keeps {positions} positions and looks at {steps} numbers")
        })
    }
}

impl Solver for Tabulated {
    fn width(&self) -> usize {
        self.formula.width()
    }

    fn set_rule(&mut self, rule: &Rule) -> Answer<()> {
        if *rule != self.given {
            (self.given, self.rule, self.memo) = (rule.clone(), rule.clone(), Memo::new());
        }
        self.formula.set_rule(rule)
    }

    fn value(&mut self, part: &[u64]) -> Answer<u128> {
        self.formula.check(part)?;
        self.part_value(part).map(u128::from)
    }

    fn sum(&mut self, position: &[u64]) -> Answer<u128> {
        if self.width() == WHOLE {
            return self.value(position);
        }
        position.chunks(self.width()).try_fold(0, |sum, part| Ok(sum ^ self.value(part)?))
    }

    fn moves_to(&mut self, part: &[u64], target: u128, found: &mut Moves) -> Answer<()> {
        let (listing, rule, mut outcome) = (self.listing, self.rule.clone(), Ok(()));
        listing(&rule, part, &mut |at, to| {
            let after = self.after(part, at, to);
            match after.chunks(self.width()).try_fold(0, |sum, part| Ok(sum ^ self.part_value(part)?)) {
                Ok(value) if u128::from(value) == target => {
                    found.at = if self.width() == WHOLE { at } else { found.at };
                    found.add(to);
                }
                other => outcome = other.map(drop),
            }
            (outcome.is_ok() && found.is_open()).then_some(())
        });
        outcome
    }

    fn explain(&mut self, position: &[u64], noun: &str) -> Answer<Vec<String>> {
        match self.game.kind {
            Kind::Unvalued(_) => Ok(vec!["every line of play was tried".into()]),
            _ => super::solver::explain_sum(self, position, noun),
        }
    }
}
