//! The values of one game's single piles.

use crate::games::{Game, Kind, Refusal, Rule, Solver};
use crate::sg::Proof;

/// A closed form is known at once, but this many of its periods are shown, and at least this many piles.
const SHOWN: (u64, u64) = (5, 40);

pub struct Piles {
    solver: Box<dyn Solver>,
    /// If not, a pile that wins counts as 1.
    pub has_values: bool,
}

pub enum Values<'a> {
    Narrow(&'a [u16]),
    Wide(Vec<u32>),
}

impl Piles {
    pub fn new(game: &Game, rule: &Rule) -> Result<Piles, Refusal> {
        let mut piles = Piles { solver: (game.solver)(), has_values: game.kind == Kind::Valued };
        piles.solver.set_rule(rule)?;
        if game.shape.width() != 1 || game.kind == Kind::Calculation || piles.value(0).is_err() {
            return Err(format!("{} is not played on single piles, so it has no table", game.name()));
        }
        Ok(piles)
    }

    /// Lets a game that keeps a table fill it in one go. `go_on` is told the piles done, and can stop it.
    pub fn prepare(&mut self, last: u64, go_on: &mut dyn FnMut(u64) -> bool) -> Result<bool, Refusal> {
        self.solver.pile_table().map_or(Ok(false), |table| table.extend(last, go_on).map(|()| true))
    }

    pub fn value(&mut self, pile: u64) -> Result<u128, Refusal> {
        match self.solver.values() {
            Some(values) => values.value(&[pile]),
            None => self.solver.wins(&[pile]).map(u128::from),
        }
    }

    /// The values up to `last`, or to a proof, or until `go_on` says no or a pile is refused, with that refusal.
    pub fn explore(
        &mut self,
        last: u64,
        go_on: &mut dyn FnMut(u64) -> bool,
    ) -> (Values<'_>, Option<Proof>, Option<String>) {
        let prepared = self.prepare(last, go_on);
        if prepared == Ok(false) {
            let mut values = Vec::new();
            let refusal = self.list(&mut values, last, go_on).err();
            return (Values::Wide(values), self.solver.proof(), refusal);
        }
        let proof = self.solver.proof();
        let values = self.solver.pile_table().map_or(&[][..], |table| table.table());
        (Values::Narrow(values), proof, prepared.err())
    }

    fn list(
        &mut self,
        values: &mut Vec<u32>,
        mut last: u64,
        go_on: &mut dyn FnMut(u64) -> bool,
    ) -> Result<(), Refusal> {
        let mut pile = 0;
        while pile <= last && (pile % 256 != 255 || go_on(pile)) {
            let value = self
                .value(pile)?
                .try_into()
                .map_err(|_| format!("the value of pile {pile} passes the limit of 2^32-1"))?;
            values.try_reserve(1).map_err(|_| format!("out of memory at pile {pile}"))?;
            values.push(value);
            pile += 1;
            if let Some(Proof { period, .. }) = pile.is_power_of_two().then(|| self.solver.proof()).flatten() {
                last =
                    last.min(period.period.saturating_mul(SHOWN.0).saturating_add(period.preperiod).max(SHOWN.1) - 1);
            }
        }
        Ok(())
    }
}
