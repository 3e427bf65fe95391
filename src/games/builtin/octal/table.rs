//! The fast engine's table for one rule at a time, within the table limit.

use super::{Known, Take, splitting};
use crate::games::cache::Cache;
use crate::games::{PileTable, Refusal, Rule};
use crate::sg::Proof;
use crate::sg::engine::{Engine, Exhausted};

/// The table limit for up to `FEW_SPLITS` takes that can split a row. With more it falls, so that the work does not grow.
pub const LAST_PILE: u64 = 1_000_000;
const FEW_SPLITS: u64 = 4;
/// For a pile past the limit, a proof is looked for with this much work (a second or two), in this many piles.
const PROOF_WORK: u64 = 1_500_000_000;
const PROOF_PILES: u64 = 1 << 25;

/// An engine for each list of takes.
pub struct RowTable(Cache<Vec<Take>, Engine>);

impl Default for RowTable {
    fn default() -> RowTable {
        RowTable(Cache::new(Vec::new(), Engine::octal(&[]), |engine| 4 * engine.values().len()))
    }
}

/// Grows an engine's table to `last`, unless `go_on(piles done, work done)` stops it.
pub fn extend(engine: &mut Engine, last: u64, go_on: &mut dyn FnMut(u64, u64) -> bool) -> Result<(), Refusal> {
    engine.extend(last, go_on).map_err(|exhausted| match exhausted {
        Exhausted::Memory => format!("out of memory at pile {}", engine.values().len()),
        Exhausted::Values => format!("the value of pile {} passes the limit of {}", engine.values().len(), u16::MAX),
    })
}

impl RowTable {
    pub fn set_takes(&mut self, takes: Vec<Take>) {
        self.0.switch_to(takes, |takes| Engine::octal(takes));
    }

    /// The values of all piles up to `pile`.
    pub fn reach(&mut self, rule: &Rule, pile: u64) -> Result<Known<'_, u16>, Refusal> {
        if self.0.table.period().is_none() && pile >= self.table().len() as u64 {
            self.grow(rule, pile)?;
        }
        Ok(Known { takes: &self.0.key, values: self.table(), period: self.0.table.period() })
    }

    /// Refuses a pile past the table limit, unless a period can be proved.
    fn grow(&mut self, rule: &Rule, pile: u64) -> Result<(), Refusal> {
        let Cache { key: takes, table: engine, .. } = &mut self.0;
        let piles_for = |splits: u64| FEW_SPLITS * LAST_PILE / (FEW_SPLITS * splits.max(FEW_SPLITS)).isqrt();
        let limit = rule.limit_for(splitting(takes), piles_for);
        let Err(refusal) = rule.check_table(pile, limit) else {
            return extend(engine, pile, &mut |_, _| true);
        };
        let last = rule.table_limit.unwrap_or(PROOF_PILES);
        if !rule.is_endless() && takes.last().is_none_or(|&(longest, _)| longest < last) {
            extend(engine, last, &mut |_, work| rule.table_limit.is_some() || work < PROOF_WORK)?;
        }
        if engine.period().is_some() { Ok(()) } else { Err(format!("no period is proved, and {refusal}")) }
    }

    pub fn proof(&self) -> Option<Proof> {
        Some(Proof { period: self.0.table.period()?, saltus: 0, by: "the Guy-Smith theorem" })
    }
}

impl PileTable for RowTable {
    fn extend(&mut self, last: u64, go_on: &mut dyn FnMut(u64) -> bool) -> Result<(), Refusal> {
        extend(&mut self.0.table, last, &mut |piles, _| go_on(piles))
    }

    fn table(&self) -> &[u16] {
        self.0.table.values()
    }
}
