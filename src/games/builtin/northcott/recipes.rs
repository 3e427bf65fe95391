//! How a submission answers `northcott`.

use crate::games::Term::{A, B, Call, Found, Target};
use crate::games::{Recipe, Recipes};

pub const RECIPES: Recipes = Recipes {
    value: Recipe::new(&[source!("northcott", "core")], Call("northcott_value", &[A, B])),
    moves_to: Recipe::new(&[source!("northcott_moves", "moves")], Call("northcott_moves", &[A, B, Target, Found])),
    ..Recipes::NONE
};
