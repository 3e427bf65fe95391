//! How a submission answers `nim`.

use crate::games::{Recipe, Recipes};

pub const RECIPES: Recipes = Recipes {
    value: Recipe::new(&[source!("nim", "core")], "nim_value(pile)"),
    moves_to: Recipe::new(&[source!("nim_moves", "moves")], "nim_moves(pile, target, &mut found)"),
    ..Recipes::NONE
};
