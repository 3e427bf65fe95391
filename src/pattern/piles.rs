//! The values of a built-in game under one rule.

use super::Meaning;
use crate::games::{Game, Kind, Refusal, Rule, Solver};
use crate::memory;
use crate::sg::Proof;

/// A closed form is known at once, but this many of its periods are shown, and at least this many piles.
const SHOWN_PERIODS: u64 = 5;
const SHOWN_PILES: u64 = 40;
/// `go_on` is asked once in this many piles.
const ASK_EVERY: u64 = 256;

pub struct Piles {
    game: &'static Game,
    rule: Rule,
    solver: Box<dyn Solver>,
    pub meaning: Meaning,
}

pub enum Values<'a> {
    Narrow(&'a [u16]),
    Wide(Vec<u32>),
}

impl Piles {
    pub fn new(game: &'static Game, rule: &Rule, mut solver: Box<dyn Solver>) -> Result<Piles, Refusal> {
        solver.set_rule(rule)?;
        let meaning = if matches!(game.kind, Kind::Unvalued(_)) { Meaning::Outcomes } else { Meaning::SgValues };
        Ok(Piles { game, rule: rule.clone(), solver, meaning })
    }

    /// If a game's table ends before `pile`, grows it towards `last` for a few milliseconds: blocks are faster than piles.
    pub fn look_ahead(&mut self, pile: u64, last: u64) -> Result<(), Refusal> {
        match self.solver.pile_table() {
            Some(table) if table.table().len() as u64 <= pile => table.extend(last, &mut |_| false),
            _ => Ok(()),
        }
    }

    /// `None` if the game has no such position.
    pub fn value_if_valid(&mut self, position: &[u64]) -> Result<Option<u128>, Refusal> {
        if (self.game.check_position)(&self.rule, position).is_ok() { self.value(position).map(Some) } else { Ok(None) }
    }

    fn value(&mut self, position: &[u64]) -> Result<u128, Refusal> {
        match self.meaning {
            Meaning::SgValues => self.solver.value(position),
            Meaning::Outcomes => self.solver.wins(position).map(u128::from),
        }
    }

    /// The values up to `last`, or to a proof, or until `go_on` says no or a pile is refused, with that refusal.
    /// `go_on` is told the number of piles done.
    pub fn explore(
        &mut self,
        last: u64,
        go_on: &mut dyn FnMut(u64) -> bool,
    ) -> (Values<'_>, Option<Proof>, Option<Refusal>) {
        let mut listed = Vec::new();
        let outcome = match self.solver.pile_table() {
            Some(table) => table.extend(last, go_on),
            None => self.list(&mut listed, last, go_on),
        };
        let proof = self.solver.proof();
        let values = self.solver.pile_table().map_or(Values::Wide(listed), |table| Values::Narrow(table.table()));
        (values, proof, outcome.err())
    }

    /// Asks for one pile after another.
    fn list(
        &mut self,
        values: &mut Vec<u32>,
        mut last: u64,
        go_on: &mut dyn FnMut(u64) -> bool,
    ) -> Result<(), Refusal> {
        let mut pile = 0;
        while pile <= last && ((pile + 1) % ASK_EVERY != 0 || go_on(pile)) {
            let value = u32::try_from(self.value(&[pile])?)
                .map_err(|_| format!("the value of pile {pile} passes the limit of 2^32-1"))?;
            memory::reserve(values, 1).map_err(|_| format!("out of memory at pile {pile}"))?;
            values.push(value);
            pile += 1;
            if pile.is_power_of_two()
                && let Some(Proof { period, .. }) = self.solver.proof()
            {
                let shown = period.period.saturating_mul(SHOWN_PERIODS).saturating_add(period.preperiod);
                last = last.min(shown.max(SHOWN_PILES) - 1);
            }
        }
        Ok(())
    }
}
