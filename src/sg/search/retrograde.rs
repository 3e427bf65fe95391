//! Wins, losses and draws of a game with cycles, by retrograde analysis.
//!
//! States are expanded breadth first. A state wins if a move leads to a loss, and loses if all moves lead to wins.
//! Each decision goes back at once to the states that lead to it. What is undecided at the end is a draw.

use super::entry::{DRAW, LOSS, UNDECIDED, UNKNOWN, WIN};
use super::{Game, Limit, Listing, MOST_AHEAD, Memo, Stop, Width, first_move, reserve};

/// Some of the 32 nodes from `32 * block` on, and the place of the next such set in `StateGraph::older`, from 1.
///
/// Nodes are expanded in order, so those with a move to one node come block by block. In a dense graph a move
/// then takes about three bits.
#[derive(Clone, Copy, Default)]
struct Sources {
    block: u32,
    members: u32,
    next: u32,
}

#[derive(Clone, Copy)]
struct StateNode {
    /// Where the state starts in `StateGraph::states`.
    state: u32,
    /// How many moves are not known to lead to a win. `DECIDED` once the memo has the outcome.
    hopes: u32,
    /// The nodes with a move to this one.
    sources: Sources,
}

const DECIDED: u32 = u32::MAX;

/// The states that one analysis has met.
#[derive(Default)]
pub struct StateGraph {
    nodes: Vec<StateNode>,
    states: Vec<i64>,
    older: Vec<Sources>,
    /// Nodes whose entry has yet to go back to their sources.
    news: Vec<(u32, u32)>,
    /// Room for the moves that are listed ahead.
    moves: Vec<i64>,
}

impl StateGraph {
    /// Puts into the memo the outcome of an unknown state, and of all that it needs.
    pub fn solve<G: Game>(&mut self, memo: &mut Memo, game: &mut G, state: &[i64]) -> Result<(), Stop<G::Error>> {
        let explored = self.explore(memo, game, state);
        let entry = if explored.is_ok() { DRAW } else { UNKNOWN };
        for node in self.nodes.drain(..).filter(|node| node.hopes != DECIDED) {
            memo.update(memo.width().first(&self.states[node.state as usize..]), entry);
        }
        self.states.clear();
        self.older.clear();
        self.news.clear();
        explored
    }

    fn explore<G: Game>(&mut self, memo: &mut Memo, game: &mut G, state: &[i64]) -> Result<(), Stop<G::Error>> {
        self.add(memo, state)?;
        let mut next = 0;
        while (next as usize) < self.nodes.len() {
            if let Some(entry) = self.expand(memo, game, next)? {
                self.decide(memo, next, entry)?;
                self.spread(memo)?;
            }
            next += 1;
        }
        Ok(())
    }

    fn add(&mut self, memo: &mut Memo, state: &[i64]) -> Result<(), Limit> {
        let node = self.nodes.len() as u32;
        reserve(&mut self.nodes, 1)?;
        reserve(&mut self.states, state.len())?;
        memo.insert(state, UNDECIDED + node)?;
        self.nodes.push(StateNode { state: self.states.len() as u32, hopes: 0, sources: Sources::default() });
        self.states.extend_from_slice(state);
        Ok(())
    }

    fn state(&self, memo: &Memo, node: u32) -> &[i64] {
        memo.width().first(&self.states[self.nodes[node as usize].state as usize..])
    }

    /// Lists a node's moves, and returns its entry if they settle it.
    fn expand<G: Game>(&mut self, memo: &mut Memo, game: &mut G, node: u32) -> Result<Option<u32>, Stop<G::Error>> {
        let mut has_moves = false;
        let mut wins = false;
        let mut hopes = 0_u32;
        let mut moves = std::mem::take(&mut self.moves);
        let mut ahead = 1;
        game.open(self.state(memo, node)).map_err(Stop::Game)?;
        loop {
            moves.clear();
            let listing = game.list(&mut moves, ahead).map_err(Stop::Game);
            has_moves |= !moves.is_empty();
            let mut rest = &moves[..];
            while !wins && !rest.is_empty() {
                let stopped_at = match memo.width() {
                    Width::Fixed(1) => self.link_known(memo.reader::<1>(), node, &mut rest, &mut hopes)?,
                    Width::Fixed(2) => self.link_known(memo.reader::<2>(), node, &mut rest, &mut hopes)?,
                    _ => self.link_known(|state| memo.get(state), node, &mut rest, &mut hopes)?,
                };
                match stopped_at {
                    Some((_, LOSS)) => wins = true,
                    Some((state, _)) => self.add(memo, state)?,
                    None => {}
                }
            }
            // An error after a move that wins does not count.
            if wins || listing? == Listing::Ended {
                break;
            }
            ahead = MOST_AHEAD.min(8 * moves.len());
        }
        game.close();
        self.moves = moves;
        if !has_moves {
            wins = game.wins_at_end(self.state(memo, node)).map_err(Stop::Game)?;
        }
        self.nodes[node as usize].hopes = hopes.min(DECIDED - 1);
        Ok(if wins { Some(WIN) } else { (hopes == 0).then_some(LOSS) })
    }

    /// Takes moves off the list, and counts those that may not lead to a win. Returns the state and the entry at which it
    /// has to stop: a loss, or an unknown one.
    #[inline(always)]
    fn link_known<'m>(
        &mut self,
        entry_of: impl Fn(&[i64]) -> u32,
        node: u32,
        moves: &mut &'m [i64],
        hopes: &mut u32,
    ) -> Result<Option<(&'m [i64], u32)>, Limit> {
        while let Some(state) = first_move(moves) {
            let is_new_hope = match entry_of(state) {
                entry @ (LOSS | UNKNOWN) => return Ok(Some((state, entry))),
                WIN => false,
                DRAW => true,
                entry => self.link(node, entry - UNDECIDED)?,
            };
            *hopes = hopes.saturating_add(u32::from(is_new_hope));
            *moves = &moves[1 + state.len()..];
        }
        Ok(None)
    }

    /// Records a move to a node that is not decided. False if the source had that move already.
    #[inline(always)]
    fn link(&mut self, source: u32, target: u32) -> Result<bool, Limit> {
        let sources = &mut self.nodes[target as usize].sources;
        let block = source / u32::BITS;
        if sources.block != block {
            if sources.members != 0 {
                reserve(&mut self.older, 1)?;
                self.older.push(*sources);
            }
            let next = if sources.members == 0 { 0 } else { self.older.len() as u32 };
            *sources = Sources { block, members: 0, next };
        }
        let member = 1 << (source % u32::BITS);
        let is_new = sources.members & member == 0;
        sources.members |= member;
        Ok(is_new)
    }

    fn decide(&mut self, memo: &mut Memo, node: u32, entry: u32) -> Result<(), Limit> {
        reserve(&mut self.news, 1)?;
        memo.update(self.state(memo, node), entry);
        self.nodes[node as usize].hopes = DECIDED;
        self.news.push((node, entry));
        Ok(())
    }

    /// Takes all new decisions back along the moves that lead to them.
    fn spread(&mut self, memo: &mut Memo) -> Result<(), Limit> {
        while let Some((node, entry)) = self.news.pop() {
            let mut sources = self.nodes[node as usize].sources;
            loop {
                while sources.members != 0 {
                    self.tell(memo, sources.block * u32::BITS + sources.members.trailing_zeros(), entry)?;
                    sources.members &= sources.members - 1;
                }
                let Some(next) = sources.next.checked_sub(1) else { break };
                sources = self.older[next as usize];
            }
        }
        Ok(())
    }

    /// Tells a node that one of its moves leads to a state with this entry.
    #[inline]
    fn tell(&mut self, memo: &mut Memo, node: u32, entry: u32) -> Result<(), Limit> {
        match &mut self.nodes[node as usize].hopes {
            &mut DECIDED => Ok(()),
            _ if entry == LOSS => self.decide(memo, node, WIN),
            1 => self.decide(memo, node, LOSS),
            hopes => {
                *hopes -= 1;
                Ok(())
            }
        }
    }
}
