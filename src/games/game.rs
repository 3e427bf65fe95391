//! The description of a built-in game: all that the rest of the crate knows about it.

use super::drawing::AsDrawn;
use super::solver::NewSolver;
use super::{Big, ByRule, Drawing, OwnTable, Reach, Recipes, Refusal, Rule, SmallBounds, new_drawing};

/// A number in the rule.
pub struct Setting {
    pub name: &'static str,
    pub default: Option<u64>,
}

impl Setting {
    pub const fn named(name: &'static str) -> Setting {
        Setting { name, default: None }
    }
}

/// The rule's one field that is more than a number.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum List {
    Set,
    Edges,
    Code,
}

impl List {
    pub fn name(self) -> &'static str {
        match self {
            List::Set => "set",
            List::Edges => "edges",
            List::Code => "code",
        }
    }
}

/// The numbers of a position.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    /// Any number of numbers, under this plural name.
    Piles(&'static str),
    /// The same, under `piles`, where one move can change them all.
    Together,
    /// Exactly one `pile`.
    Pile,
    /// `a` and `b`.
    Pair,
    /// Any number of pairs, under this plural name.
    Pairs(&'static str),
    /// The `edges` of a tree, each a pair of vertices.
    Tree,
}

impl Shape {
    pub fn plural(self) -> &'static str {
        match self {
            Shape::Piles(name) | Shape::Pairs(name) => name,
            Shape::Tree => "edges",
            Shape::Together | Shape::Pile | Shape::Pair => "piles",
        }
    }

    pub fn singular(self) -> &'static str {
        self.plural().trim_end_matches('s')
    }

    /// The numbers in one element of the list.
    pub fn width(self) -> usize {
        if matches!(self, Shape::Pair | Shape::Pairs(_) | Shape::Tree) { 2 } else { 1 }
    }

    /// The numbers that one move replaces.
    pub fn moved(self, position: &[u64]) -> usize {
        if self == Shape::Together { position.len() } else { self.width() }
    }

    /// Whether a move says which element it changes.
    pub fn is_numbered(self) -> bool {
        !matches!(self, Shape::Pair | Shape::Together)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Valued,
    /// It has winners and moves but no values, for this reason.
    Unvalued(&'static str),
    /// No game: its answer is its value.
    Calculation,
}

/// What a game does with a pile of 2^64 or more.
#[derive(Clone, Copy)]
pub enum Huge {
    Refused,
    /// It plays like a smaller pile, by the period that [`super::Solver::period_less_one`] gives.
    Periodic,
    /// Gives the pair that each winning move leaves.
    Pair(fn(&Big, &Big) -> Vec<[Big; 2]>),
}

/// Gives the position after a move, from the position before it, the move's place, and what it leaves there.
pub type Play = fn(&[u64], usize, &[u64]) -> Vec<u64>;
/// Lists the losing pairs up to a pile in ascending order, each with its smaller pile first.
pub type LosingPairs = fn(u64) -> Box<dyn Iterator<Item = (u64, u64)>>;

pub struct Game {
    /// The name, then its aliases.
    pub tags: &'static [&'static str],
    /// The rule in one line of English.
    pub rule: &'static str,
    pub layout: &'static str,
    pub settings: &'static [Setting],
    pub list: Option<List>,
    pub shape: Shape,
    pub kind: Kind,
    /// Whether each element of a position is a game by itself, so that their SG values combine by xor.
    pub is_sum: bool,
    /// Whether each move takes stones from one pile, and does nothing else.
    pub only_takes: bool,
    /// Whether it can be told as an auction: the pile is the price, and the first setting is the largest bid.
    pub is_auction: bool,
    pub huge: Huge,

    /// Refuses a rule that makes no game.
    pub check_rule: fn(&Rule) -> Result<(), Refusal>,
    /// Refuses a position that a valid rule does not allow.
    pub check_position: fn(&Rule, &[u64]) -> Result<(), Refusal>,
    /// Set if a move changes more than the element at its place.
    pub own_play: Option<Play>,
    pub by_rule: ByRule,
    pub own_table: OwnTable,

    pub solver: NewSolver,
    /// For a symmetric game on two piles.
    pub losing_pairs: Option<LosingPairs>,
    /// A simpler game, and its rule, that has the same SG values as this game has under some rule.
    pub simpler_game: fn(&Rule) -> Option<(&'static Game, Rule)>,

    /// The `--bounds` that generated input keeps to, where a problem states none.
    pub bounds: &'static str,
    pub small_bounds: SmallBounds,
    pub drawing: fn() -> Box<dyn Drawing>,

    pub recipes: Recipes,
    pub reach: Reach,
}

impl Game {
    /// A sum of piles without settings, for a game's description to start from.
    pub const fn new(tags: &'static [&'static str], by_rule: ByRule, solver: NewSolver) -> Game {
        Game {
            tags,
            rule: "",
            layout: "k piles[k]",
            settings: &[],
            list: None,
            shape: Shape::Piles("piles"),
            kind: Kind::Valued,
            is_sum: true,
            only_takes: false,
            is_auction: false,
            huge: Huge::Refused,
            check_rule: |_| Ok(()),
            check_position: |_, _| Ok(()),
            own_play: None,
            by_rule,
            own_table: OwnTable::None,
            solver,
            losing_pairs: None,
            simpler_game: |_| None,
            bounds: "",
            small_bounds: SmallBounds::USUAL,
            drawing: new_drawing::<AsDrawn>,
            recipes: Recipes::NONE,
            reach: Reach::UNLIMITED,
        }
    }

    pub fn name(&self) -> &'static str {
        self.tags[0]
    }

    /// Whether a player who cannot move wins.
    pub fn is_misere(&self) -> bool {
        matches!(self.by_rule, ByRule::Misere(_))
    }

    /// The position after the move that leaves `to` at the place `at`.
    pub fn play(&self, position: &[u64], at: usize, to: &[u64]) -> Vec<u64> {
        if let Some(play) = self.own_play {
            return play(position, at, to);
        }
        let moved = self.shape.moved(position);
        [&position[..at * moved], to, &position[(at + 1) * moved..]].concat()
    }
}
