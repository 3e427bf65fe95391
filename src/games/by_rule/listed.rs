//! A built-in game's list of moves, as a game for the search.

use super::Listing;
use crate::games::{Game, Refusal, Rule};
use crate::sg::search::{self, Search, Stop, Width};

/// The most positions that are kept, and the most numbers that one search looks at.
const MOST_POSITIONS: usize = 1_000_000;
const MOST_NUMBERS: usize = 20_000_000;

/// The moves of a game under one rule. A [`Listing`] cannot pause, so a state's moves are all stored when it is opened.
pub struct Listed<'a> {
    game: &'a Game,
    rule: &'a Rule,
    listing: Listing,
    is_misere: bool,
    /// The moves of the open states. Each is its length, and then the position that it leaves.
    moves: Vec<i64>,
    /// For each open state, where its moves start in `moves`, and where its next one does.
    open: Vec<(usize, usize)>,
    positions: usize,
    numbers: usize,
}

/// One of the limits above has been passed.
pub struct TooLarge;

impl<'a> Listed<'a> {
    pub fn new(game: &'a Game, rule: &'a Rule, listing: Listing, is_misere: bool) -> Listed<'a> {
        Listed { game, rule, listing, is_misere, moves: Vec::new(), open: Vec::new(), positions: 0, numbers: 0 }
    }

    /// The SG value of one part. `kept` is the search that earlier parts have used under this rule.
    pub fn value(mut self, kept: &mut Option<Search>, part: &[u64]) -> Result<u64, Refusal> {
        let width = if self.game.is_sum { Width::Fixed(part.len()) } else { Width::Varied };
        let search = kept.get_or_insert_with(|| Search::new(width));
        if search.states() > MOST_POSITIONS / 2 {
            search.clear();
        }
        self.positions = search.states();
        let mut state = Vec::new();
        append_states(self.game, part, &mut state);
        search.value(&mut self, &state).map(u64::from).map_err(|stop| match stop {
            Stop::Cycle(_) => "play can return to a position, so it has no value".into(),
            Stop::Game(TooLarge) | Stop::Limit(_) => format!(
                "the position is out of reach: a search keeps {MOST_POSITIONS} positions and looks at {MOST_NUMBERS} numbers"
            ),
        })
    }
}

/// Appends the parts of a sum, or else one whole position, as the search takes them.
fn append_states(game: &Game, numbers: &[u64], states: &mut Vec<i64>) {
    if !game.is_sum {
        states.push(1 + numbers.len() as i64);
    }
    states.extend(numbers.iter().map(|&number| number as i64));
}

impl search::Game for Listed<'_> {
    type Error = TooLarge;

    fn open(&mut self, state: &[i64]) -> Result<(), TooLarge> {
        let Listed { game, rule, listing, moves, numbers, .. } = self;
        let part: Vec<u64> = state.iter().skip(usize::from(!game.is_sum)).map(|&number| number as u64).collect();
        self.open.push((moves.len(), moves.len()));
        self.positions += 1;
        listing(rule, &part, &mut |at, to| {
            let start = moves.len();
            moves.push(0);
            if game.is_sum {
                append_states(game, to, moves);
            } else {
                append_states(game, &game.play(&part, at, to), moves);
            }
            let length = moves.len() - start - 1;
            moves[start] = length as i64;
            *numbers += (length - usize::from(!game.is_sum)).max(1);
            (*numbers <= MOST_NUMBERS).then_some(())
        });
        if self.numbers > MOST_NUMBERS || self.positions > MOST_POSITIONS { Err(TooLarge) } else { Ok(()) }
    }

    fn resume(&mut self, mut visit: impl FnMut(&[i64]) -> bool) -> Result<search::Listing, TooLarge> {
        let (_, next) = self.open.last_mut().expect("a state is open");
        while let Some(&length) = self.moves.get(*next) {
            let position = &self.moves[*next + 1..][..length as usize];
            *next += 1 + position.len();
            if !visit(position) {
                return Ok(search::Listing::Paused);
            }
        }
        Ok(search::Listing::Ended)
    }

    fn close(&mut self) {
        let (start, _) = self.open.pop().expect("a state is open");
        self.moves.truncate(start);
    }

    fn wins_at_end(&mut self, _: &[i64]) -> Result<bool, TooLarge> {
        Ok(self.is_misere)
    }
}
