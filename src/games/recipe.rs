//! How a submission gets a game's answers: the source files that it includes, and the calls into them.

/// A file that goes whole into submissions, and its C++ twin.
#[derive(Clone, Copy)]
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

/// How a submission gets one answer. The snippets are Rust that is also C++ without its `&`, `&mut` and `::new`.
/// They see the rule's fields, and either one part (`pile`, or `a` and `b`) or a whole position under its name.
#[derive(Clone, Copy)]
pub struct Recipe {
    pub sources: &'static [SourceFile],
    /// Makes the object `game` from the rule, if there is one to make.
    pub setup: &'static str,
    pub call: &'static str,
}

impl Recipe {
    pub const fn new(sources: &'static [SourceFile], call: &'static str) -> Option<Recipe> {
        Recipe::with(sources, "", call)
    }

    pub const fn with(sources: &'static [SourceFile], setup: &'static str, call: &'static str) -> Option<Recipe> {
        Some(Recipe { sources, setup, call })
    }
}

pub struct Recipes {
    /// The value of a part.
    pub value: Option<Recipe>,
    /// Adds to `found` the moves from a part to the value `target`. It has the setup of `value`.
    pub moves_to: Option<Recipe>,
    /// Who wins a position of one part, and its winning moves, where those are easier than its value.
    pub wins: Option<Recipe>,
    pub winning: Option<Recipe>,
    /// Whether a value can reach 2^64.
    pub is_wide: bool,
    /// For [`super::Huge::Periodic`]: one less than the period.
    pub huge_period_less_one: &'static str,
    /// For [`super::Huge::Pair`]: who wins, from the digits of `a` and `b`.
    pub huge_wins: Option<Recipe>,
    /// Replaces `value` where a simpler game has the same values, but this game's own moves are wanted.
    pub simpler_value: Option<Recipe>,
}

impl Recipes {
    pub const NONE: Recipes = Recipes {
        value: None,
        moves_to: None,
        wins: None,
        winning: None,
        is_wide: false,
        huge_period_less_one: "",
        huge_wins: None,
        simpler_value: None,
    };
}

pub const MOVES: SourceFile = source!("moves", "moves");
