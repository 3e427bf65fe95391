//! How a submission answers `euclid`.

use crate::games::Term::{A, B, Call, Found};
use crate::games::{Recipe, Recipes, SourceFile};

const CORE: SourceFile = source!("euclid", "core");

pub const RECIPES: Recipes = Recipes {
    value: Recipe::new(&[CORE], Call("euclid_value", &[A, B])),
    winning: Recipe::new(&[CORE, source!("euclid_moves", "moves")], Call("euclid_moves", &[A, B, Found])),
    ..Recipes::NONE
};
