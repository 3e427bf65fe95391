//! The one memoised search: who wins, SG values, and draws.
//!
//! A state is any sequence of numbers, and a [`Game`] lists its moves. The search keeps its own stack, and takes up
//! a list of moves where it left it. It lists a state's moves once, or twice if the state's winner is wanted before
//! its value is.

mod depth_first;
mod memo;
mod retrograde;
#[cfg(test)]
mod tests;

pub use memo::Memo;

use crate::memory;
use std::collections::TryReserveError;

/// The most moves in one line of play. With a frame of the rule for each, they take about 1 GB.
pub const DEPTH: usize = 20_000_000;
/// The most states in a memo's hash table.
pub const STATES: usize = 30_000_000;
/// The most bytes in any one table of the search.
pub const BYTES: usize = 1 << 30;

/// How the states of a position stand in a slice of numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Width {
    /// Every state has this many numbers, at least one.
    Fixed(usize),
    /// A state's first number is its length, that number included.
    Varied,
}

impl Width {
    /// The first state of a position that has one.
    #[inline]
    pub fn first(self, position: &[i64]) -> &[i64] {
        match self {
            Width::Fixed(width) => &position[..width],
            Width::Varied => &position[..position[0] as usize],
        }
    }

    /// The states of a position.
    #[inline]
    pub fn states(self, mut position: &[i64]) -> impl Iterator<Item = &[i64]> {
        std::iter::from_fn(move || {
            let state = (!position.is_empty()).then(|| self.first(position))?;
            position = &position[state.len()..];
            Some(state)
        })
    }
}

/// Why [`Game::resume`] returned.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Listing {
    /// The visitor returned false.
    Paused,
    /// There are no more moves.
    Ended,
}

/// The rule of a game. Lists of moves nest: `resume` and `close` mean the latest one that is still open.
/// A search that stops early leaves its lists open.
pub trait Game {
    type Error;

    fn open(&mut self, state: &[i64]) -> Result<(), Self::Error>;
    /// `visit` takes the position that a move leaves, and says whether it wants the next one at once.
    fn resume(&mut self, visit: impl FnMut(&[i64]) -> bool) -> Result<Listing, Self::Error>;
    /// Appends moves, each as its length and its numbers, until the list has at least `enough` words. Looking up many in
    /// one loop lets the processor wait for all their memory at once.
    fn list(&mut self, moves: &mut Vec<i64>, enough: usize) -> Result<Listing, Self::Error> {
        self.resume(|position| {
            moves.push(position.len() as i64);
            moves.extend_from_slice(position);
            moves.len() < enough
        })
    }
    fn close(&mut self);
    /// Whether the player to move wins in a state without moves. Such a state has the value 1.
    fn wins_at_end(&mut self, state: &[i64]) -> Result<bool, Self::Error>;
}

/// What becomes of the player to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Win,
    Loss,
    /// Neither player can force a win.
    Draw,
}

impl Outcome {
    pub fn win_if(wins: bool) -> Outcome {
        if wins { Outcome::Win } else { Outcome::Loss }
    }
}

/// A limit that a search has met.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    Depth,
    States,
    /// A table has reached [`BYTES`], or the system has no more memory.
    Memory,
}

impl From<TryReserveError> for Limit {
    fn from(_: TryReserveError) -> Limit {
        Limit::Memory
    }
}

/// Why a search has no result. What it had finished stays in the memo.
#[derive(Debug, PartialEq, Eq)]
pub enum Stop<E> {
    Game(E),
    /// Play can return to this state.
    Cycle(Vec<i64>),
    Limit(Limit),
}

impl<E> From<Limit> for Stop<E> {
    fn from(limit: Limit) -> Stop<E> {
        Stop::Limit(limit)
    }
}

/// Makes room for `more` items in a table, within the limit on memory.
#[inline(always)]
fn reserve<T>(table: &mut Vec<T>, more: usize) -> Result<(), Limit> {
    if table.capacity() - table.len() >= more { Ok(()) } else { grow(table, more) }
}

#[cold]
#[inline(never)]
fn grow<T>(table: &mut Vec<T>, more: usize) -> Result<(), Limit> {
    if (table.len() + more) * size_of::<T>() >= BYTES {
        return Err(Limit::Memory);
    }
    Ok(memory::reserve(table, more)?)
}

/// So many words of moves are listed ahead.
const MOST_AHEAD: usize = 512;

/// The position that the first of some listed moves leaves.
#[inline(always)]
fn first_move(moves: &[i64]) -> Option<&[i64]> {
    moves.split_first().map(|(&length, rest)| &rest[..length as usize])
}

/// What the memo says of a state. A loss is the value 0.
mod entry {
    pub const UNKNOWN: u32 = 0;
    /// The state is on the line of play that is being searched.
    pub const OPEN: u32 = 1;
    pub const DRAW: u32 = 2;
    /// The value is not known, but it is not 0.
    pub const WIN: u32 = 3;
    /// `LOSS + v` is the value `v`.
    pub const LOSS: u32 = 4;
    /// `UNDECIDED + i` is the `i`-th state that a retrograde analysis has met.
    pub const UNDECIDED: u32 = 1 << 31;
}

/// A memo of one game, and the means to fill it. Ask it either about draws or about winners and values.
pub struct Search {
    memo: Memo,
    line: depth_first::LineOfPlay,
    graph: retrograde::StateGraph,
}

impl Search {
    pub fn new(width: Width) -> Search {
        Search { memo: Memo::new(width), line: Default::default(), graph: Default::default() }
    }

    /// How many states the memo holds.
    pub fn states(&self) -> usize {
        self.memo.states()
    }

    pub fn memo(&self) -> &Memo {
        &self.memo
    }

    /// Forgets all states, as when the rule has changed.
    pub fn clear(&mut self) {
        self.memo = Memo::new(self.memo.width());
    }

    /// Whether the player to move wins. Moves are tried in order, up to the first that wins.
    pub fn wins<G: Game>(&mut self, game: &mut G, position: &[i64]) -> Result<bool, Stop<G::Error>> {
        if position.is_empty() || self.memo.width().first(position).len() < position.len() {
            return Ok(self.value(game, position)? != 0);
        }
        Ok(self.line.solve(&mut self.memo, game, position, depth_first::Goal::Winner)? != entry::LOSS)
    }

    /// The SG value of a position: the xor of its states' values.
    pub fn value<G: Game>(&mut self, game: &mut G, position: &[i64]) -> Result<u32, Stop<G::Error>> {
        let mut sum = 0;
        for state in self.memo.width().states(position) {
            sum ^= self.line.solve(&mut self.memo, game, state, depth_first::Goal::Value)? - entry::LOSS;
        }
        Ok(sum)
    }

    /// The outcome in a game that may go on for ever, and whose moves each leave one state.
    pub fn outcome<G: Game>(&mut self, game: &mut G, state: &[i64]) -> Result<Outcome, Stop<G::Error>> {
        if self.memo.get(state) == entry::UNKNOWN {
            self.graph.solve(&mut self.memo, game, state)?;
        }
        Ok(match self.memo.get(state) {
            entry::LOSS => Outcome::Loss,
            entry::DRAW => Outcome::Draw,
            _ => Outcome::Win,
        })
    }
}
