//! How a submission answers `staircase`.

use crate::games::{Recipe, Recipes, SourceFile};

pub const CORE: SourceFile = source!("staircase", "core");
pub const MOVES: SourceFile = source!("staircase_moves", "moves");

pub const RECIPES: Recipes = Recipes {
    value: Recipe::new(&[CORE], "staircase_value(&piles)"),
    winning: Recipe::new(&[CORE, MOVES], "add_takes(&piles, &stair_takes(&piles), &mut found)"),
    ..Recipes::NONE
};
