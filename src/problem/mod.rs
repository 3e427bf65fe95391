//! A problem is data: a game, a framing, a layout, a wording and bounds. This layer reads that description, reads
//! input by it, and solves.

mod answer;
pub mod binding;
pub mod bounds;
pub mod case;
pub mod catalogue;
mod cursor;
mod describe;
pub mod expression;
pub mod fixed;
pub mod formats;
pub mod guess;
pub mod layout;
mod position;
mod read;
mod rule_answer;
pub mod rule_game;
pub mod schema;
mod solve;
mod wording;

pub use answer::Question;
pub use binding::{Binding, game_named};
pub use position::{Position, Wanted};
pub use read::{Feed, Input, Origin, SolveError, Spelling, describe, quote};
pub use rule_game::RuleGame;
pub use solve::{Skipped, SolveOptions, Solved};
pub use wording::Wording;

use crate::games::{Game, Kind, Solver};
use bounds::{Bounds, Span};
use catalogue::Entry;
use fixed::Fixed;
use formats::Format;
use layout::Layout;

#[derive(Clone)]
pub struct Problem {
    /// The catalogue's entry, and which of its ids was asked for.
    pub entry: Option<(&'static str, Entry)>,
    pub subject: Subject,
    /// Empty where each case has a tag.
    pub layout: Layout,
    /// `None` where each case has a tag, and a number before the first tag is the count.
    pub framing: Option<Framing>,
    pub wording: Wording,
    pub ask: Ask,
    /// Whether the rule file's `answer()` says what is printed, in place of `ask`.
    pub has_own_answer: bool,
    /// Whether its `fast_answer()` is a formula for what is printed.
    pub has_fast_answer: bool,
    pub method: Method,
    pub explain: bool,
    pub bounds: Bounds,
    pub fixed: Fixed,
    pub table_limit: Option<u64>,
}

/// What the cases are a game of.
#[derive(Clone)]
pub enum Subject {
    /// Each names a built-in game.
    Tagged,
    BuiltIn(Binding),
    RuleFile(RuleGame),
    /// There is only a layout. A user's brute force can answer.
    Unknown,
}

/// How the input says where its cases end.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Framing {
    Eof,
    Count,
    Zeros,
    One,
}

/// What is printed for a position.
#[derive(Clone, Copy)]
pub enum Ask {
    Winner,
    Value,
    Count,
    Moves(&'static Format),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Method {
    Auto,
    Table,
    Both,
}

impl Method {
    /// For [`Method::Both`], the solver that is set against the usual one.
    pub fn solver_for(self, game: &'static Game) -> Box<dyn Solver> {
        match self {
            Method::Auto => (game.solver)(),
            Method::Table => game.solver_by_rule(),
            Method::Both => game.solver_to_compare(),
        }
    }
}

impl Ask {
    /// Whether it takes every winning move.
    pub fn wants_all(self) -> bool {
        matches!(self, Ask::Count | Ask::Moves(Format { wants_all: true, .. }))
    }

    /// What this means for one game, or why it has no such answer.
    pub fn of(self, game: &Game) -> Result<Ask, String> {
        match (self, game.kind) {
            (Ask::Winner | Ask::Value, Kind::Calculation) => Ok(Ask::Value),
            (_, Kind::Calculation) => Err(format!("{} is no game, and has no moves", game.name())),
            (Ask::Value, Kind::Unvalued(why)) => Err(format!("{} has no Sprague-Grundy value: {why}", game.name())),
            (Ask::Moves(format), _) if !(format.suits)(game) => {
                Err(format!("--answer {} is not for {}", format.name, game.name()))
            }
            _ => Ok(self),
        }
    }
}

impl Problem {
    /// Only input with tags leaves it open.
    pub fn framing(&self) -> Framing {
        self.framing.unwrap_or(Framing::Eof)
    }

    /// The most cases that valid input can have.
    pub fn most_cases(&self) -> u64 {
        match self.bounds.cases {
            _ if self.framing() == Framing::One => 1,
            Span { most, is_stated: true, .. } => most.max(1),
            _ => u64::MAX,
        }
    }

    pub fn binding(&self) -> Option<&Binding> {
        if let Subject::BuiltIn(binding) = &self.subject { Some(binding) } else { None }
    }

    pub fn rule_game(&self) -> Option<&RuleGame> {
        if let Subject::RuleFile(game) = &self.subject { Some(game) } else { None }
    }

    /// Whether `output` is as right as `answer` is, where the statement allows several.
    pub fn accepts(&self, answer: &[u8], output: &[u8]) -> bool {
        matches!(self.ask, Ask::Moves(format) if format.accepts(answer, output))
    }
}
