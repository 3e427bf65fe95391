//! Winners and SG values of a game without cycles, by depth-first search.

use super::entry::{LOSS, OPEN, UNKNOWN, WIN};
use super::{DEPTH, Game, Limit, Listing, Memo, Stop, reserve};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Goal {
    Winner,
    Value,
}

impl Goal {
    #[inline(always)]
    fn is_met_by(self, entry: u32) -> bool {
        entry >= if self == Goal::Winner { WIN } else { LOSS }
    }
}

/// A state whose moves are being listed. The numbers are places in the stacks of [`LineOfPlay`].
#[derive(Clone, Copy)]
struct OpenState {
    /// Where the state starts in `positions`.
    state: u32,
    /// Where the position that waits for its value starts in `positions`, if there is one.
    waiting: u32,
    /// The first state of that position that has not been looked at.
    unknown: u32,
    /// Where the values of the moves so far start in `seen`.
    seen: u32,
    goal: Goal,
    has_moves: bool,
}

/// The line of play from the state that was asked about to the one being searched.
#[derive(Default)]
pub struct LineOfPlay {
    frames: Vec<OpenState>,
    positions: Vec<i64>,
    /// A set of bits for each frame.
    seen: Vec<u64>,
}

/// What a frame makes of one move.
#[derive(PartialEq, Eq)]
enum MoveEffect {
    /// The move is accounted for.
    Next,
    /// The move wins, which is all that was asked.
    Won,
    /// A state that the move leaves has to be searched first.
    Wait,
}

impl LineOfPlay {
    /// The entry of a state, once it meets the goal.
    #[inline]
    pub fn solve<G: Game>(
        &mut self,
        memo: &mut Memo,
        game: &mut G,
        state: &[i64],
        goal: Goal,
    ) -> Result<u32, Stop<G::Error>> {
        let entry = memo.get(state);
        if goal.is_met_by(entry) {
            return Ok(entry);
        }
        self.positions.clear();
        self.positions.extend_from_slice(state);
        self.seen.clear();
        let searched = self.search(memo, game, goal);
        for frame in self.frames.drain(..) {
            memo.update(memo.width().first(&self.positions[frame.state as usize..]), UNKNOWN);
        }
        searched.map(|()| memo.get(state))
    }

    fn search<G: Game>(&mut self, memo: &mut Memo, game: &mut G, goal: Goal) -> Result<(), Stop<G::Error>> {
        self.enter(memo, game, 0, goal)?;
        while let Some(frame) = self.frames.last_mut() {
            let waiting = &self.positions[frame.waiting as usize..];
            if !waiting.is_empty() {
                let is_one_state = memo.width().first(waiting).len() == waiting.len();
                let goal = if is_one_state { frame.goal } else { Goal::Value };
                if let Some(state) = next_unknown(memo, &self.positions, frame, goal)? {
                    self.enter(memo, game, state, goal)?;
                    continue;
                }
                let step = weigh(memo, frame, &mut self.seen, waiting);
                self.positions.truncate(frame.waiting as usize);
                if step == MoveEffect::Won {
                    game.close();
                    self.leave(memo, WIN);
                    continue;
                }
            }
            self.list_moves(memo, game)?;
        }
        Ok(())
    }

    /// Starts on the state at this place in `positions`.
    fn enter<G: Game>(&mut self, memo: &mut Memo, game: &mut G, at: u32, goal: Goal) -> Result<(), Stop<G::Error>> {
        if self.frames.len() >= DEPTH {
            return Err(Limit::Depth.into());
        }
        reserve(&mut self.frames, 1)?;
        let state = memo.width().first(&self.positions[at as usize..]);
        memo.insert(state, OPEN)?;
        let waiting = self.positions.len() as u32;
        let seen = self.seen.len() as u32;
        self.frames.push(OpenState { state: at, waiting, unknown: waiting, seen, goal, has_moves: false });
        game.open(state).map_err(Stop::Game)
    }

    fn leave(&mut self, memo: &mut Memo, entry: u32) {
        let frame = self.frames.pop().expect("a state is being searched");
        memo.update(memo.width().first(&self.positions[frame.state as usize..]), entry);
        self.seen.truncate(frame.seen as usize);
    }

    /// Goes on with the last frame's moves, until one has to wait or the state is solved.
    fn list_moves<G: Game>(&mut self, memo: &mut Memo, game: &mut G) -> Result<(), Stop<G::Error>> {
        let LineOfPlay { frames, positions, seen } = self;
        let frame = frames.last_mut().expect("a state is being searched");
        let mut step = MoveEffect::Next;
        let mut room = Ok(());
        let mut visit = |position: &[i64]| {
            frame.has_moves = true;
            step = weigh(memo, frame, seen, position);
            if step == MoveEffect::Wait {
                frame.unknown = frame.waiting;
                room = reserve(positions, position.len()).map(|()| positions.extend_from_slice(position));
            }
            step == MoveEffect::Next
        };
        let listing = game.resume(&mut visit).map_err(Stop::Game)?;
        room?;
        if step == MoveEffect::Wait {
            return Ok(());
        }
        game.close();
        let entry = match listing {
            Listing::Paused => WIN,
            Listing::Ended if frame.has_moves => LOSS + mex(&seen[frame.seen as usize..]),
            Listing::Ended => {
                let state = memo.width().first(&positions[frame.state as usize..]);
                LOSS + u32::from(game.wins_at_end(state).map_err(Stop::Game)?)
            }
        };
        self.leave(memo, entry);
        Ok(())
    }
}

/// The place of the next state of the waiting position that does not meet the goal.
fn next_unknown<E>(memo: &Memo, positions: &[i64], frame: &mut OpenState, goal: Goal) -> Result<Option<u32>, Stop<E>> {
    for state in memo.width().states(&positions[frame.unknown as usize..]) {
        let place = frame.unknown;
        frame.unknown += state.len() as u32;
        match memo.get(state) {
            OPEN => return Err(Stop::Cycle(state.to_vec())),
            entry if goal.is_met_by(entry) => {}
            _ => return Ok(Some(place)),
        }
    }
    Ok(None)
}

/// Takes account of one move, if the memo knows enough of the position that it leaves.
#[inline(always)]
fn weigh(memo: &Memo, frame: &OpenState, seen: &mut Vec<u64>, position: &[i64]) -> MoveEffect {
    let mut value = 0;
    for state in memo.width().states(position) {
        match memo.get(state) {
            entry if entry >= LOSS => value ^= entry - LOSS,
            WIN if frame.goal == Goal::Winner && state.len() == position.len() => return MoveEffect::Next,
            _ => return MoveEffect::Wait,
        }
    }
    if frame.goal == Goal::Winner {
        return if value == 0 { MoveEffect::Won } else { MoveEffect::Next };
    }
    let word = frame.seen as usize + (value / u64::BITS) as usize;
    if word >= seen.len() {
        seen.resize(word + 1, 0);
    }
    seen[word] |= 1 << (value % u64::BITS);
    MoveEffect::Next
}

/// The first bit that is not set.
fn mex(bits: &[u64]) -> u32 {
    let full_words = bits.iter().take_while(|&&word| word == u64::MAX).count();
    full_words as u32 * u64::BITS + bits.get(full_words).map_or(0, |word| word.trailing_ones())
}
