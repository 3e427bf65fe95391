//! What every game answers, and the further things that only some games can do.

use super::batch::Batch;
use super::{Moves, Rule};
use crate::sg::Proof;

/// Why there is no answer: the case is not valid, or it is past a limit.
pub type Refusal = String;

pub const NO_VALUES: &str = "this game has no Sprague-Grundy value";
pub const NO_HUGE_PILES: &str = "this game takes no pile of 2^64 or more";

pub type NewSolver = fn() -> Box<dyn Solver>;

pub fn new_solver<S: Solver + Default + 'static>() -> Box<dyn Solver> {
    Box::<S>::default()
}

/// One game, under one rule at a time. A position is a flat list of numbers. Each method refuses what is not valid.
///
/// A game that is a sum of parts implements [`super::SumGame`], and gets this trait from that.
pub trait Solver: Batch + Send {
    fn set_rule(&mut self, _rule: &Rule) -> Result<(), Refusal> {
        Ok(())
    }

    /// The SG value, or the result of a calculation.
    fn value(&mut self, _position: &[u64]) -> Result<u128, Refusal> {
        Err(NO_VALUES.into())
    }

    /// Whether the player to move wins. A game replaces this if it has no values, or if the winner is easier.
    fn wins(&mut self, position: &[u64]) -> Result<bool, Refusal> {
        Ok(self.value(position)? != 0)
    }

    /// Adds the winning moves, in the manual's order.
    fn moves(&mut self, position: &[u64], found: &mut Moves) -> Result<(), Refusal>;

    /// Lines that say why the winner wins. `noun` is the word for an element of the position.
    fn explain(&mut self, position: &[u64], noun: &str) -> Result<Vec<String>, Refusal>;

    /// At most how many steps the winner of a position takes, where that can be far more than its length.
    fn steps(&self, _position: &[u64]) -> u64 {
        0
    }

    /// The period of single piles, if what has been computed so far proves one.
    fn proof(&mut self) -> Option<Proof> {
        None
    }

    /// Where a pile of 2^64 or more plays like a smaller one: one less than a period `p` of the values, which holds
    /// from the pile 2^64 - p on. (`p` may be 2^64.)
    fn period_less_one(&mut self) -> Result<u64, Refusal> {
        Err(NO_HUGE_PILES.into())
    }

    // A game declares each further ability by returning itself.

    fn streaming(&mut self) -> Option<&mut dyn Streaming> {
        None
    }

    fn pile_table(&mut self) -> Option<&mut dyn PileTable> {
        None
    }
}

/// All that is kept of a position that streams by. In a game with values, `xor` is the SG value.
#[derive(Default)]
pub struct Tally {
    pub xor: u128,
    pub or: u64,
}

/// A game that can answer a long position as it is read, without storing it.
pub trait Streaming {
    /// Adds the position's next numbers. Every call but the last gives an even count of them.
    fn add(&mut self, tally: &mut Tally, numbers: &[u64]) -> Result<(), Refusal>;

    /// Whether the player to move wins.
    fn verdict(&self, tally: &Tally) -> bool {
        tally.xor != 0
    }
}

/// A game that keeps the SG values of single piles in one table.
pub trait PileTable {
    /// Grows the table towards the pile `last`, whatever the table limit. It ends early at a proof, or when `go_on`
    /// returns false for the number of piles done.
    fn extend(&mut self, last: u64, go_on: &mut dyn FnMut(u64) -> bool) -> Result<(), Refusal>;

    /// The values of piles 0, 1, 2 and so on.
    fn table(&self) -> &[u16];
}
