//! How a submission answers `northcott`.

use crate::games::{Recipe, Recipes};

pub const RECIPES: Recipes = Recipes {
    value: Recipe::new(&[source!("northcott", "core")], "northcott_value(a, b)"),
    moves_to: Recipe::new(&[source!("northcott_moves", "moves")], "northcott_moves(a, b, target, &mut found)"),
    ..Recipes::NONE
};
