//! How a submission answers `strip`.

use crate::games::builtin::staircase;
use crate::games::{Recipe, Recipes, SourceFile};

const CORE: SourceFile = source!("strip", "core");

pub const RECIPES: Recipes = Recipes {
    value: Recipe::new(&[staircase::recipes::CORE, CORE], "staircase_value(&strip_stairs(&coins))"),
    winning: Recipe::new(
        &[staircase::recipes::CORE, CORE, staircase::recipes::MOVES, source!("strip_moves", "moves")],
        "strip_moves(&coins, &mut found)",
    ),
    ..Recipes::NONE
};
