//! What a game is: its description ([`Game`]), its rule, and the small traits by which it is solved. No I/O.
//!
//! The games that come with the program are in `builtin`; `rule_file` makes a game of a user's own rule.

#[macro_use]
mod recipe;
mod batch;
mod big;
mod budget;
mod builtin;
mod by_rule;
mod cache;
mod demand;
mod drawing;
mod game;
mod moves;
mod printed;
mod rule;
pub(crate) mod rule_file;
mod sets;
mod solver;
mod sum;

pub use builtin::wythoff;

pub(crate) use batch::{Span, Stride};
pub(crate) use big::{BIG, Big, DIGITS, STAND_IN, stand_in};
pub(crate) use budget::{Budget, NANOSECONDS_PER_STEP, Reason, Stop, steps_in};
pub(crate) use builtin::GAMES;
pub(crate) use demand::{Demand, Effort};
pub(crate) use drawing::{DrawRequest, Drawing};
pub(crate) use game::{Game, Huge, Kind, List, Setting, Shape};
pub(crate) use moves::Moves;
pub(crate) use printed::{Outcome, Printed};
pub(crate) use recipe::{MOVES, Recipe, Recipes, SetBounds, Setup, SourceFile, Term};
pub(crate) use rule::Rule;
pub(crate) use solver::{Refusal, Solver, Tally};

use by_rule::{ByRule, Opening, OwnTable, Visit};
use demand::{Reach, SmallBounds};
use drawing::new_drawing;
use solver::{PileTable, Streaming, new_solver};
use sum::{SumGame, SumOf};
