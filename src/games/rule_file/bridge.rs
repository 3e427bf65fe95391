//! Joins the machine and the search, which know nothing of each other.

use crate::lang::run::{self, Footprint, Halt, MoveList, Table};
use crate::lang::tree::FunctionId;
use crate::sg::search::{Game, Listing, Memo, Width};
use std::cell::Cell;

/// `@cache` uses the search's kind of table.
pub type Machine = run::Machine<Memo>;

pub fn width_of(key_width: Option<usize>) -> Width {
    key_width.map_or(Width::Varied, Width::Fixed)
}

impl Table for Memo {
    fn new(width: Option<usize>) -> Memo {
        Memo::new(width_of(width))
    }

    #[inline(always)]
    fn get(&self, key: &[i64]) -> u32 {
        Memo::get(self, key)
    }

    fn insert(&mut self, key: &[i64], number: u32) -> bool {
        Memo::insert(self, key, number).is_ok()
    }

    fn footprint(&self) -> Footprint {
        Footprint { keys: self.states() as u64, words: self.long_words() as u64, stack: 0 }
    }
}

/// A rule file's moves, for one search. Dropping it closes the lists that the search has left open.
pub struct Rules<'a> {
    pub machine: &'a mut Machine,
    pub moves: FunctionId,
    pub wins_at_end: Option<FunctionId>,
    /// Counts the states that are opened.
    pub states: &'a Cell<u64>,
    pub open_lists: usize,
}

impl Game for Rules<'_> {
    type Error = Halt;

    #[inline]
    fn open(&mut self, state: &[i64]) -> Result<(), Halt> {
        self.machine.open(self.moves, state)?;
        self.states.set(self.states.get() + 1);
        self.open_lists += 1;
        Ok(())
    }

    #[inline]
    fn resume(&mut self, visit: impl FnMut(&[i64]) -> bool) -> Result<Listing, Halt> {
        Ok(if self.machine.resume(visit, without_pairs)? { Listing::Ended } else { Listing::Paused })
    }

    #[inline]
    fn list(&mut self, moves: &mut Vec<i64>, enough: usize) -> Result<Listing, Halt> {
        let mut list = MoveList { words: std::mem::take(moves), enough };
        let has_ended = self.machine.resume(&mut list, without_pairs);
        *moves = list.words;
        Ok(if has_ended? { Listing::Ended } else { Listing::Paused })
    }

    #[inline]
    fn close(&mut self) {
        self.machine.close();
        self.open_lists -= 1;
    }

    fn wins_at_end(&mut self, state: &[i64]) -> Result<bool, Halt> {
        let Some(wins_at_end) = self.wins_at_end else { return Ok(false) };
        self.machine.call(wins_at_end, state)?;
        Ok(self.machine.result_word() != 0)
    }
}

/// Two equal games add up to the value 0. One pair stays, so that the search still looks for a cycle in them.
fn without_pairs(copies: i64) -> i64 {
    copies.min(2 + copies % 2).max(0)
}

impl Drop for Rules<'_> {
    fn drop(&mut self) {
        (0..self.open_lists).for_each(|_| self.machine.close());
    }
}
