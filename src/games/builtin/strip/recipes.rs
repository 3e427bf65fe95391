//! How a submission answers `strip`.

use crate::games::Term::{Call, Found, ListFrom, Position};
use crate::games::builtin::staircase;
use crate::games::{Recipe, Recipes, SourceFile};

const CORE: SourceFile = source!("strip", "core");

pub const RECIPES: Recipes = Recipes {
    value: Recipe::new(
        &[staircase::recipes::CORE, CORE],
        Call("staircase_value", &[ListFrom("strip_stairs", &[Position])]),
    ),
    winning: Recipe::new(
        &[staircase::recipes::CORE, CORE, staircase::recipes::MOVES, source!("strip_moves", "moves")],
        Call("strip_moves", &[Position, Found]),
    ),
    ..Recipes::NONE
};
