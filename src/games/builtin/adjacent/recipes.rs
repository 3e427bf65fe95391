//! How a submission answers `adjacent`.

use crate::games::Term::{ListFrom, Method, Pile, RuleList};
use crate::games::builtin::{octal, subtract};
use crate::games::{Recipe, Recipes, Setup, SourceFile};

pub const CORE: SourceFile = source!("adjacent", "core");
pub const SETUP: Setup = Setup("Rows", &[ListFrom("adjacent_takes", &[RuleList])]);

pub const RECIPES: Recipes = Recipes {
    value: Recipe::with(&[subtract::recipes::PERIOD, octal::recipes::ROWS, CORE], SETUP, Method("value", &[Pile])),
    moves_to: octal::recipes::MOVES,
    ..Recipes::NONE
};
