//! The hooks through which a game helps to make cases: its traps, its own conditions, and who wins.

mod built_in;
mod rule_file;

use super::draw::Purpose;
use super::size::Size;
use crate::math::Dice;
use crate::oracle::{Budget, Stop};
use crate::problem::case::Case;
use crate::problem::schema::{Schema, Scope};
use crate::problem::{Problem, Subject};

/// Why a case cannot be used.
pub enum Rejection {
    /// It is outside the bounds, or a built-in game has no such position.
    Invalid(String),
    /// The rule file's `valid()` is false.
    NotAllowed,
    /// The solver cannot answer it, the budget is spent, or `valid()` has a fault.
    Stopped(Stop),
}

impl From<Stop> for Rejection {
    fn from(stop: Stop) -> Rejection {
        Rejection::Stopped(stop)
    }
}

/// Whether the first player wins, if that is known.
pub type Wins = Option<bool>;

/// What a drawn case is to become.
#[derive(Clone, Copy)]
pub struct Shaping {
    pub size: Size,
    pub is_losing: bool,
    pub is_trap: bool,
}

/// Without a game, every case within the bounds is valid, and nobody knows who wins.
pub trait Referee<'a> {
    /// Whether the game itself makes traps and finds losses. If not, patterns and random changes must do.
    fn knows_the_game(&self) -> bool {
        false
    }

    fn purpose(&self, _field: usize) -> Purpose {
        Purpose::Position
    }

    /// Makes random numbers valid, and a trap or a loss if it can. It sets no count.
    fn shape(&mut self, _: &Schema, _: &mut Case, _: &Scope, _: &mut Dice, _: Shaping) {}

    /// The game's own conditions on a case that is within the bounds.
    fn check(&mut self, _: &Case, _: Budget) -> Result<(), Rejection> {
        Ok(())
    }

    /// The same, and who wins. The case is left as it was.
    fn judge(&mut self, _: &mut Case, _: Budget) -> Result<Wins, Rejection> {
        Ok(None)
    }

    /// What some winning moves leave of a case, with no count set. `choice` picks among the moves.
    fn after_winning_moves(&mut self, _: &mut Case, _choice: u64, _: Budget) -> Box<dyn Iterator<Item = Case> + 'a> {
        Box::new(std::iter::empty())
    }
}

struct Nobody;

impl Referee<'_> for Nobody {}

/// A rule file is searched only if `seeks_winners`.
pub fn referee_of<'a>(problem: &'a Problem, seeks_winners: bool) -> Box<dyn Referee<'a> + 'a> {
    match &problem.subject {
        Subject::BuiltIn(binding) => Box::new(built_in::BuiltIn::new(problem, binding)),
        Subject::RuleFile(game) => Box::new(rule_file::ByRule::new(problem, game, seeks_winners)),
        Subject::Tagged | Subject::Unknown => Box::new(Nobody),
    }
}
