//! How a submission answers `corners`.

use crate::games::builtin::nimproduct;
use crate::games::{Recipe, Recipes};

pub const RECIPES: Recipes = Recipes {
    value: nimproduct::recipes::VALUE,
    moves_to: Recipe::new(&[source!("corners_moves", "moves")], "corners_moves(&game, a, b, target, &mut found)"),
    ..Recipes::NONE
};
