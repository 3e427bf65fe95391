//! How a submission answers `nim`.

use crate::games::Term::{Call, Found, Pile, Target};
use crate::games::{Recipe, Recipes};

pub const RECIPES: Recipes = Recipes {
    value: Recipe::new(&[source!("nim", "core")], Call("nim_value", &[Pile])),
    moves_to: Recipe::new(&[source!("nim_moves", "moves")], Call("nim_moves", &[Pile, Target, Found])),
    ..Recipes::NONE
};
