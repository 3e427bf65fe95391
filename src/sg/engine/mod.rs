//! The fast engine for octal games and Grundy's game.
//!
//! A pile's value comes from one of two paths. [`dense`] looks at every split, and suits any game. [`sparse`] takes
//! over while a [`mask`] leaves only a few piles rare: it guesses a block of values from the splits with a rare part,
//! then verifies the block. [`proof`] says when the table proves a period.

mod dense;
mod guess;
mod kernel;
mod mask;
mod planes;
mod proof;
mod rules;
mod sparse;
#[cfg(test)]
mod tests;
mod verify;
mod witness;

use super::Period;
use super::naive::Take;
use crate::memory;
use dense::Dense;
use kernel::Kernel;
use mask::Census;
use proof::Prover;
use rules::Rules;
use sparse::Sparse;

/// The most piles that are guessed and verified together.
const BLOCK: usize = 1024;

/// The work between two calls of `go_on`.
const REPORT_EVERY: u64 = 2_000_000;

/// The table's length when a mask is first looked for. Shorter tables do not repay the set-up.
const FIRST_SURVEY: usize = 1024;

/// The sparse path runs while at most one pile in this many is rare.
const PILES_PER_RARE: usize = 16;

/// Why a table cannot grow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exhausted {
    /// The allocator refused.
    Memory,
    /// The next value would not fit in a `u16`.
    Values,
}

/// The values of one game, tabulated on demand at two bytes a pile.
pub struct Engine {
    rules: Rules,
    values: Vec<u16>,
    dense: Dense,
    sparse: Option<Sparse>,
    census: Census,
    /// The table's length at which the path is next chosen.
    next_survey: usize,
    piles_per_rare: usize,
    prover: Prover,
    period: Option<Period>,
    work: u64,
}

impl Engine {
    /// The octal game with these takes, in any order. Of a take of 0, only the digit's 4 counts.
    pub fn octal(takes: &[Take]) -> Engine {
        let rules = Rules::octal(takes);
        let prover = Prover::new(rules.takes());
        Engine::new(rules, prover)
    }

    /// Grundy's game: split a pile into two unequal piles. No theorem proves a period for it.
    pub fn grundy() -> Engine {
        Engine::new(Rules::grundy(), Prover::never())
    }

    fn new(rules: Rules, prover: Prover) -> Engine {
        Engine {
            rules,
            values: vec![0],
            dense: Dense::new(Kernel::chosen()),
            sparse: None,
            census: Census::default(),
            next_survey: FIRST_SURVEY,
            piles_per_rare: PILES_PER_RARE,
            prover,
            period: None,
            work: 0,
        }
    }

    /// Computes until pile `last` is in the table, a period is proved or `go_on` returns false. A later call resumes.
    ///
    /// `go_on(piles_done, work)` is called every few milliseconds. `work` counts from the engine's making, in units of
    /// roughly a nanosecond, and is the same on every run with the same calls and kernel.
    pub fn extend(&mut self, last: u64, go_on: &mut dyn FnMut(u64, u64) -> bool) -> Result<(), Exhausted> {
        let wanted = usize::try_from(last).unwrap_or(usize::MAX).saturating_add(1);
        while self.period.is_none() && self.values.len() < wanted {
            let reports = self.work / REPORT_EVERY;
            self.step(wanted.min(self.prover.due()))?;
            if self.values.len() == self.prover.due() {
                self.period = self.prover.attempt(&self.values, self.rules.takes(), &mut self.work);
            }
            if self.work / REPORT_EVERY > reports && !go_on(self.values.len() as u64, self.work) {
                break;
            }
        }
        Ok(())
    }

    /// The values of piles 0, 1, 2 and so on, every one verified.
    pub fn values(&self) -> &[u16] {
        &self.values
    }

    /// The least period and preperiod, once the table proves them by the Guy-Smith theorem.
    pub fn period(&self) -> Option<Period> {
        self.period
    }

    /// Adds at least one pile to the table, which stays within the length `end`.
    fn step(&mut self, end: usize) -> Result<(), Exhausted> {
        if self.values.len() >= self.next_survey {
            self.survey();
        }
        self.reserve((end - self.values.len()).min(BLOCK))?;
        let Engine { rules, values, dense, sparse, work, .. } = self;
        if sparse.as_mut().is_some_and(|sparse| sparse.advance(rules, values, end, work)) {
            return Ok(());
        }
        let (pile, width) = (values.len(), dense.width());
        let value = u16::try_from(dense.mex(rules, values, work)).map_err(|_| Exhausted::Values)?;
        values.push(value);
        if usize::from(value) == width {
            dense.widen();
        }
        if let Some(path) = sparse {
            // A new width, or a splitting take of the other parity coming into play, calls for a new mask.
            if dense.width() == width && rules.splitting(pile).all(|take| path.mask().suits(take)) {
                path.admit_last(rules, values);
            } else {
                (self.sparse, self.next_survey) = (None, 0);
            }
        }
        Ok(())
    }

    /// Grows by a quarter, so that the capacity stays near two bytes a pile.
    fn reserve(&mut self, piles: usize) -> Result<(), Exhausted> {
        if self.values.capacity() - self.values.len() >= piles {
            return Ok(());
        }
        let more = piles.max(self.values.len() / 4);
        memory::reserve_exact(&mut self.values, more).map_err(|_| Exhausted::Memory)
    }

    /// Chooses the path, and its mask, for the next stretch of the table.
    fn survey(&mut self) {
        let (piles, width) = (self.values.len(), self.dense.width());
        self.next_survey = piles + piles / 8 + 1;
        if width > guess::MAX_WIDTH || self.rules.splitting(piles).next().is_none() {
            return;
        }
        self.work += self.census.update(&self.values, width);
        let (mask, rare) = self.census.best_mask(self.rules.split_parity(piles));
        if rare >= piles / self.piles_per_rare {
            self.sparse = None;
        } else if self.sparse.as_ref().is_none_or(|sparse| sparse.mask() != mask) {
            self.sparse = Some(Sparse::new(self.dense.kernel(), &self.rules, mask, &self.values, width));
            self.work += piles as u64;
        }
    }
}
