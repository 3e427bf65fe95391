//! How a submission answers `euclid`.

use crate::games::{Recipe, Recipes, SourceFile};

const CORE: SourceFile = source!("euclid", "core");

pub const RECIPES: Recipes = Recipes {
    value: Recipe::new(&[CORE], "euclid_value(a, b)"),
    winning: Recipe::new(&[CORE, source!("euclid_moves", "moves")], "euclid_moves(a, b, &mut found)"),
    ..Recipes::NONE
};
