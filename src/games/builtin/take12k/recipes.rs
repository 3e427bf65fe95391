//! How a submission answers `take12k`.

use crate::games::{Recipe, Recipes};

pub const RECIPES: Recipes = Recipes {
    value: Recipe::new(&[source!("take12k", "core")], "take12k_value(jump, pile)"),
    moves_to: Recipe::new(&[source!("take12k_moves", "moves")], "take12k_moves(jump, pile, target, &mut found)"),
    ..Recipes::NONE
};
