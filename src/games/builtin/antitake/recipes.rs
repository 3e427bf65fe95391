//! How a submission answers `antitake`.

use crate::games::builtin::take;
use crate::games::{Recipe, Recipes};

pub const RECIPES: Recipes = Recipes {
    wins: Recipe::new(&[take::recipes::CORE, source!("antitake", "core")], "antitake_wins(min, max, pile)"),
    winning: Recipe::new(&[take::recipes::CORE, take::recipes::MOVES], "take_moves(min, max, pile, 1, 0, &mut found)"),
    ..Recipes::NONE
};
