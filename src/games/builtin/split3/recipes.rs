//! How a submission answers `split3`.

use crate::games::builtin::multisg;
use crate::games::{Recipe, Recipes};

pub const RECIPES: Recipes = Recipes {
    value: Recipe::new(&[source!("split3", "core")], "split3_value(pile)"),
    moves_to: Recipe::new(
        &[multisg::recipes::SWAPPED, source!("split3_moves", "moves")],
        "split3_moves(pile, target, &mut found)",
    ),
    is_wide: true,
    ..Recipes::NONE
};
