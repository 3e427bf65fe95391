//! How a submission answers `tree`.

use crate::games::Term::{Call, Found, Position};
use crate::games::{Recipe, Recipes, SourceFile};

const CORE: SourceFile = source!("tree", "core");

pub const RECIPES: Recipes = Recipes {
    value: Recipe::new(&[CORE], Call("tree_value", &[Position])),
    winning: Recipe::new(&[CORE, source!("tree_moves", "moves")], Call("tree_moves", &[Position, Found])),
    ..Recipes::NONE
};
