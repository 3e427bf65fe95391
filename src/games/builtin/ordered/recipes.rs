//! How a submission answers `ordered`.

use crate::games::builtin::staircase;
use crate::games::{Recipe, Recipes, SourceFile};

const CORE: SourceFile = source!("ordered", "core");

pub const RECIPES: Recipes = Recipes {
    value: Recipe::new(&[staircase::recipes::CORE, CORE], "staircase_value(&ordered_stairs(&piles))"),
    winning: Recipe::new(
        &[staircase::recipes::CORE, CORE, staircase::recipes::MOVES, source!("ordered_moves", "moves")],
        "ordered_moves(&piles, &mut found)",
    ),
    ..Recipes::NONE
};
