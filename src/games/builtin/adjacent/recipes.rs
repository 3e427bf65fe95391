//! How a submission answers `adjacent`.

use crate::games::builtin::{octal, subtract};
use crate::games::{Recipe, Recipes, SourceFile};

pub const CORE: SourceFile = source!("adjacent", "core");
pub const SETUP: &str = "Rows::new(&adjacent_takes(&set))";

pub const RECIPES: Recipes = Recipes {
    value: Recipe::with(&[subtract::recipes::PERIOD, octal::recipes::ROWS, CORE], SETUP, "game.value(pile)"),
    moves_to: octal::recipes::MOVES,
    ..Recipes::NONE
};
