//! How a submission gets a game's answers: the source files that it draws on, and the calls into them.

/// A Rust file that submissions draw on, and its C++ twin. A submission holds just the functions that it calls.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct SourceFile {
    pub name: &'static str,
    pub rust: &'static str,
    pub cpp: &'static str,
}

/// The `SourceFile` of this name, from the files `PATH.rs` and `PATH.cpp`.
macro_rules! source {
    ($name:literal, $path:literal) => {
        $crate::games::SourceFile {
            name: $name,
            rust: include_str!(concat!($path, ".rs")),
            cpp: include_str!(concat!($path, ".cpp")),
        }
    };
}

/// A call into the source files, or one of its arguments. It means the same in both languages.
#[derive(Clone, Copy)]
pub enum Term {
    /// A number of the rule, by its name.
    RuleNumber(&'static str),
    /// The rule's set, edges or code.
    RuleList,
    /// One part of the position: a pile, or the two numbers of a pair.
    Pile,
    A,
    B,
    /// All the numbers of the position.
    Position,
    /// How many of those one move replaces.
    Moved,
    /// Whether a move says which part it changes.
    IsNumbered,
    /// The SG value that a move is to leave.
    Target,
    /// The [`super::Moves`] that have been found.
    Found,
    /// The object of the recipe's [`Setup`].
    Object,
    Number(u64),
    Flag(bool),
    Call(&'static str, &'static [Term]),
    /// A call that returns a list.
    ListFrom(&'static str, &'static [Term]),
    /// A method of [`Term::Object`].
    Method(&'static str, &'static [Term]),
    Not(&'static Term),
    IsNonzero(&'static Term),
}

/// A struct that keeps what has been worked out under one rule, and the arguments of its `new` or its constructor.
#[derive(Clone, Copy)]
pub struct Setup(pub &'static str, pub &'static [Term]);

/// How a submission gets one answer.
#[derive(Clone, Copy)]
pub struct Recipe {
    /// Each after those that it uses.
    pub sources: &'static [SourceFile],
    pub setup: Option<Setup>,
    pub call: Term,
}

impl Recipe {
    pub const fn new(sources: &'static [SourceFile], call: Term) -> Option<Recipe> {
        Some(Recipe { sources, setup: None, call })
    }

    pub const fn with(sources: &'static [SourceFile], setup: Setup, call: Term) -> Option<Recipe> {
        Some(Recipe { sources, setup: Some(setup), call })
    }
}

/// The most that the bounds allow of a set that comes with the input.
pub struct SetBounds {
    pub members: f64,
    pub largest: f64,
}

pub struct Recipes {
    /// The value of a part.
    pub value: Option<Recipe>,
    /// Finds the moves from a part to the target. It shares the setup of `value`; if it has one, that serves both.
    pub moves_to: Option<Recipe>,
    /// Who wins a position of one part, and its winning moves, where those are easier than its value.
    pub wins: Option<Recipe>,
    pub winning: Option<Recipe>,
    /// Whether a value can reach 2^64.
    pub is_wide: bool,
    /// For [`super::Huge::Periodic`]: one less than the period.
    pub huge_period_less_one: Option<Term>,
    /// For [`super::Huge::Pair`]: who wins, from the digits of `a` and `b`.
    pub huge_wins: Option<Recipe>,
    /// Replaces `value` where a simpler game has the same values, but this game's own moves are wanted.
    pub simpler_value: Option<Recipe>,
    /// Replaces `value` and `wins` where the piles and the set are small: a table, without a search for a period.
    pub plain_value: Option<Recipe>,
    /// The largest pile that is reached in about a second with any such set. `None` is any pile.
    pub reach_with_set: Option<fn(SetBounds) -> Option<u64>>,
}

impl Recipes {
    pub const NONE: Recipes = Recipes {
        value: None,
        moves_to: None,
        wins: None,
        winning: None,
        is_wide: false,
        huge_period_less_one: None,
        huge_wins: None,
        simpler_value: None,
        plain_value: None,
        reach_with_set: None,
    };
}

pub const MOVES: SourceFile = source!("moves", "moves");
