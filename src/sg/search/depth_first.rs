//! Winners and SG values of a game without cycles, by depth-first search.

use super::entry::{LOSS, OPEN, UNKNOWN, WIN};
use super::{DEPTH, Game, Limit, Listing, MOST_AHEAD, Memo, Stop, Width, first_move, reserve};

/// Once a line of play holds so many words, its states list no more moves ahead.
const CROWDED: usize = 1 << 22;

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
    /// Where the moves that are listed ahead start in `positions`, and the first of them that is not accounted for.
    listed: u32,
    next: u32,
    /// The first state of that move that has not been looked at, or 0 if the move has not been.
    unknown: u32,
    /// Where the marks for the values of the moves so far start in `seen`.
    seen: u32,
    goal: Goal,
    has_moves: bool,
    /// Whether the game has closed its list.
    is_listed: bool,
}

/// The line of play from the state that was asked about to the one being searched.
#[derive(Default)]
pub struct LineOfPlay {
    frames: Vec<OpenState>,
    positions: Vec<i64>,
    seen: Vec<bool>,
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
            if let Some((state, goal)) = next_unknown(memo, &self.positions, frame)? {
                self.enter(memo, game, state, goal)?;
            } else if frame.goal == Goal::Winner {
                self.seek_winning_move(memo, game)?;
            } else {
                self.mark_values(memo, game)?;
            }
        }
        Ok(())
    }

    /// Starts on the state at this place in `positions`.
    #[inline(always)]
    fn enter<G: Game>(&mut self, memo: &mut Memo, game: &mut G, at: u32, goal: Goal) -> Result<(), Stop<G::Error>> {
        if self.frames.len() >= DEPTH {
            return Err(Limit::Depth.into());
        }
        reserve(&mut self.frames, 1)?;
        let state = memo.width().first(&self.positions[at as usize..]);
        memo.insert(state, OPEN)?;
        let (listed, seen) = (self.positions.len() as u32, self.seen.len() as u32);
        let [has_moves, is_listed] = [false; 2];
        self.frames.push(OpenState { state: at, listed, next: listed, unknown: 0, seen, goal, has_moves, is_listed });
        game.open(state).map_err(Stop::Game)
    }

    /// Ends the last frame. `entry` is what its moves say, if it has any.
    #[inline(always)]
    fn leave<G: Game>(&mut self, memo: &mut Memo, game: &mut G, entry: u32) -> Result<(), Stop<G::Error>> {
        let frame = *self.frames.last().expect("a state is being searched");
        let state = memo.width().first(&self.positions[frame.state as usize..]);
        let wins_at_end = !frame.has_moves && game.wins_at_end(state).map_err(Stop::Game)?;
        memo.insert(state, entry + u32::from(wins_at_end))?;
        self.frames.pop();
        self.positions.truncate(frame.listed as usize);
        self.seen.truncate(frame.seen as usize);
        Ok(())
    }

    /// Goes on with the last frame's moves, one by one, until one has to wait or the state is solved.
    fn seek_winning_move<G: Game>(&mut self, memo: &mut Memo, game: &mut G) -> Result<(), Stop<G::Error>> {
        let LineOfPlay { frames, positions, .. } = self;
        let frame = frames.last_mut().expect("a state is being searched");
        let mut wins =
            first_move(&positions[frame.listed as usize..]).is_some_and(|left| loses(memo, left) == Some(true));
        positions.truncate(frame.listed as usize);
        let mut room = Ok(());
        if !wins {
            let listing = game.resume(
                #[inline(always)]
                |position| {
                    frame.has_moves = true;
                    let loses = loses(memo, position);
                    if loses.is_none() {
                        frame.unknown = frame.listed + 1;
                        room = reserve(positions, 1 + position.len()).map(|()| {
                            positions.push(position.len() as i64);
                            position.iter().for_each(|&number| positions.push(number));
                        });
                    }
                    loses == Some(false)
                },
            );
            wins = listing.map_err(Stop::Game)? == Listing::Paused;
            room?;
            if frame.unknown != 0 {
                return Ok(());
            }
        }
        game.close();
        self.leave(memo, game, if wins { WIN } else { LOSS })
    }

    /// The same for a value. That needs all moves, so they are listed ahead.
    fn mark_values<G: Game>(&mut self, memo: &mut Memo, game: &mut G) -> Result<(), Stop<G::Error>> {
        let LineOfPlay { frames, positions, seen } = self;
        let frame = frames.last_mut().expect("a state is being searched");
        loop {
            frame.next += mark_known(memo, &positions[frame.next as usize..], seen, frame.seen as usize)? as u32;
            if (frame.next as usize) < positions.len() {
                frame.unknown = frame.next + 1;
                return Ok(());
            }
            if frame.is_listed {
                let mex = seen[frame.seen as usize..].iter().take_while(|&&is_seen| is_seen).count();
                return self.leave(memo, game, LOSS + mex as u32);
            }
            positions.truncate(frame.listed as usize);
            frame.next = frame.listed;
            // The first move often has to wait.
            let words = if frame.has_moves && positions.len() < CROWDED { MOST_AHEAD } else { 1 };
            reserve(positions, 2 * MOST_AHEAD)?;
            frame.is_listed =
                game.list(positions, frame.listed as usize + words).map_err(Stop::Game)? == Listing::Ended;
            frame.has_moves |= positions.len() > frame.listed as usize;
            if frame.is_listed {
                game.close();
            }
        }
    }
}

/// The place of the next state of the waiting move that has to be searched, and what for.
#[inline(always)]
fn next_unknown<E>(memo: &Memo, positions: &[i64], frame: &mut OpenState) -> Result<Option<(u32, Goal)>, Stop<E>> {
    let Some(position) = first_move(&positions[frame.next as usize..]).filter(|_| frame.unknown != 0) else {
        return Ok(None);
    };
    for state in memo.width().states(&position[(frame.unknown - frame.next - 1) as usize..]) {
        let goal = if state.len() == position.len() { frame.goal } else { Goal::Value };
        let place = frame.unknown;
        frame.unknown += state.len() as u32;
        match memo.get(state) {
            OPEN => return Err(Stop::Cycle(state.to_vec())),
            entry if goal.is_met_by(entry) => {}
            _ => return Ok(Some((place, goal))),
        }
    }
    frame.unknown = 0;
    Ok(None)
}

/// Whether the player to move loses, if the memo knows.
#[inline(always)]
fn loses(memo: &Memo, position: &[i64]) -> Option<bool> {
    if !position.is_empty() && memo.width().first(position).len() == position.len() {
        return Some(memo.get(position)).filter(|&entry| entry >= WIN).map(|entry| entry == LOSS);
    }
    value_of(memo, position).map(|value| value == 0)
}

/// Marks the values of the first moves, from `first` on in `seen`, as far as the memo knows them. Returns their words.
fn mark_known(memo: &Memo, moves: &[i64], seen: &mut Vec<bool>, first: usize) -> Result<usize, Limit> {
    let mut rest = moves;
    while let Some(position) = first_move(rest) {
        let marks = &mut seen[first..];
        let marked = match (memo.width(), position.len()) {
            (Width::Fixed(1), 1) => mark_alike::<1, 1>(memo, rest, marks),
            (Width::Fixed(1), 2) => mark_alike::<1, 2>(memo, rest, marks),
            (Width::Fixed(2), 2) => mark_alike::<2, 1>(memo, rest, marks),
            (Width::Fixed(2), 4) => mark_alike::<2, 2>(memo, rest, marks),
            _ => 0,
        };
        rest = &rest[marked..];
        let Some(position) = first_move(rest) else { break };
        let Some(value) = value_of(memo, position).map(|value| value as usize) else { break };
        if first + value >= seen.len() {
            let length = first + 2 * value + 1;
            reserve(seen, length - seen.len())?;
            seen.resize(length, false);
        }
        seen[first + value] = true;
        rest = &rest[1 + position.len()..];
    }
    Ok(moves.len() - rest.len())
}

/// The same, as far as the moves leave `PARTS` states of `N` numbers from the memo's array, and their marks have room.
#[inline(never)]
fn mark_alike<const N: usize, const PARTS: usize>(memo: &Memo, moves: &[i64], marks: &mut [bool]) -> usize {
    let entry_of = memo.array_reader::<N>();
    let mut marked = 0;
    for words in moves.chunks_exact(1 + N * PARTS).take_while(|words| words[0] == (N * PARTS) as i64) {
        let value =
            words[1..].chunks_exact(N).try_fold(0, |sum, state| Some(sum ^ entry_of(state)?.checked_sub(LOSS)?));
        let Some(mark) = value.and_then(|value| marks.get_mut(value as usize)) else { break };
        *mark = true;
        marked += words.len();
    }
    marked
}

/// If the memo knows it.
#[inline(always)]
fn value_of(memo: &Memo, position: &[i64]) -> Option<u32> {
    memo.width().states(position).try_fold(0, |sum, state| Some(sum ^ memo.get(state).checked_sub(LOSS)?))
}
