//! How a submission answers `multisg`.

use crate::games::{Recipe, Recipes, SourceFile};

pub const SWAPPED: SourceFile = source!("swapped", "swapped");

pub const RECIPES: Recipes = Recipes {
    value: Recipe::new(&[source!("lasker", "core")], "lasker_value(pile)"),
    moves_to: Recipe::new(&[SWAPPED, source!("lasker_moves", "moves")], "lasker_moves(pile, target, &mut found)"),
    is_wide: true,
    ..Recipes::NONE
};
