//! What one case should turn out as, and what each draw for it is asked to do.

use super::draw::Request;
use super::gate::Gate;
use super::referee::{Rejection, Shaping};
use super::size::{Aim, Size, Steering};
use crate::math::{Dice, Spread};

/// One case in so many is a trap: a game's own, or else a pattern.
const OWN_TRAP_ODDS: u64 = 4;
const PATTERN_ODDS: u64 = 3;
/// At the limits, one case in so many has smaller numbers.
const SMALL_NUMBER_ODDS: u64 = 8;
/// The bounds may rule out what a game makes of a trap or a loss, so only so many draws ask for one.
const SHAPED_DRAWS: u64 = 8;
/// In `largest-numbers`, so many draws keep to the top of the bounds.
const TOP_DRAWS: u64 = 4;
/// After so many draws that fail `valid()`, the case is made from a valid one.
const DRAWS_BEFORE_WALKING: u64 = 5;

#[derive(Clone, Copy)]
pub struct Target {
    pub wins: bool,
    pub is_trap: bool,
    /// A win that is made from a loss.
    pub is_near_miss: bool,
    /// Whether its outcome was asked for, and not tossed.
    pub is_required: bool,
    is_first: bool,
    has_own_traps: bool,
    size: Size,
}

/// What came of the draws for one case so far.
#[derive(Default)]
pub struct Draws {
    /// Those that were valid, and had the other outcome.
    pub unwanted: u64,
    /// Those that failed `valid()`.
    not_allowed: u64,
    /// Those that failed in any other way.
    invalid: u64,
    pub last_rejection: Option<Rejection>,
}

impl Draws {
    pub fn count(&self) -> u64 {
        self.unwanted + self.not_allowed + self.invalid
    }

    pub fn reject(&mut self, rejection: Rejection) {
        match rejection {
            Rejection::NotAllowed => self.not_allowed += 1,
            _ => self.invalid += 1,
        }
        self.last_rejection = Some(rejection);
    }

    /// Whether a draw is now only the goal of a walk from a valid case.
    pub fn are_walking(&self) -> bool {
        self.not_allowed >= DRAWS_BEFORE_WALKING
    }
}

impl Target {
    pub fn new(dice: &mut Dice, gate: &Gate, size: Size, is_first: bool) -> Target {
        let has_own_traps = gate.referee.knows_the_game();
        let opens_with_trap = is_first && size.aim == Aim::Traps;
        let odds = if has_own_traps { OWN_TRAP_ODDS } else { PATTERN_ODDS };
        let is_trap = opens_with_trap || !matches!(size.aim, Aim::Numbers | Aim::Singles) && dice.one_in(odds);
        let asked = match size.steering {
            Steering::FirstCase { wins } if is_first => Some(wins),
            Steering::All { wins } => Some(wins),
            _ => None,
        };
        // A path is the deepest graph, and a game may cut it short to make it lose.
        let is_path = opens_with_trap && gate.schema.has_graph();
        let wins = asked.unwrap_or_else(|| is_path || dice.one_in(2));
        let is_near_miss = wins && !is_trap && dice.one_in(2);
        Target { wins, is_trap, is_near_miss, is_required: asked.is_some(), is_first, has_own_traps, size }
    }

    /// For the next draw of a case that shares the bounds on sums among so many.
    pub fn request(&self, dice: &mut Dice, draws: &Draws, cases: u64) -> Request {
        let opens_with_trap = self.is_first && self.size.aim == Aim::Traps;
        let is_deep = opens_with_trap && (draws.unwanted == 0 || !self.is_required);
        // Where random numbers did not give the wanted outcome, a pattern may.
        let has_pattern = match draws.unwanted {
            _ if self.has_own_traps => false,
            0 => self.is_trap && !draws.are_walking(),
            _ => !dice.one_in(PATTERN_ODDS),
        };
        let may_be_one_short = if self.has_own_traps {
            self.is_trap && !self.is_first && self.size.aim != Aim::Traps
        } else {
            has_pattern && !is_deep
        };
        let rejections = draws.invalid + if draws.are_walking() { 0 } else { draws.not_allowed };
        Request { spread: self.spread(dice, draws), has_pattern, is_deep, may_be_one_short, rejections, cases }
    }

    fn spread(&self, dice: &mut Dice, draws: &Draws) -> Spread {
        let tries = draws.unwanted + draws.invalid;
        match self.size.aim {
            Aim::Numbers if tries < TOP_DRAWS => Spread::Top,
            Aim::Nothing => Spread::any(dice),
            _ if tries == 0 && (self.is_first || !dice.one_in(SMALL_NUMBER_ODDS)) => Spread::Even,
            _ => Spread::any(dice),
        }
    }

    /// What the game is asked to make of the next draw.
    pub fn shaping(&self, draws: &Draws) -> Shaping {
        let is_early = draws.count() < SHAPED_DRAWS;
        let is_losing = (!self.wins || self.is_near_miss) && (is_early || draws.unwanted > 0);
        Shaping { size: self.size, is_losing, is_trap: self.is_trap && is_early }
    }

    /// Whether a losing case is to be made a near miss. A game's own trap is worth more as it is.
    pub fn wants_near_miss(&self) -> bool {
        self.wins && !(self.is_trap && self.has_own_traps)
    }
}
