//! How a submission answers `ordered`.

use crate::games::Term::{Call, Found, ListFrom, Position};
use crate::games::builtin::staircase;
use crate::games::{Recipe, Recipes, SourceFile};

const CORE: SourceFile = source!("ordered", "core");

pub const RECIPES: Recipes = Recipes {
    value: Recipe::new(
        &[staircase::recipes::CORE, CORE],
        Call("staircase_value", &[ListFrom("ordered_stairs", &[Position])]),
    ),
    winning: Recipe::new(
        &[staircase::recipes::CORE, CORE, staircase::recipes::MOVES, source!("ordered_moves", "moves")],
        Call("ordered_moves", &[Position, Found]),
    ),
    ..Recipes::NONE
};
