//! How a submission answers `cutting`.

use crate::games::Term::{A, B, Call, Found, Game, Method, Target};
use crate::games::{Recipe, Recipes, Setup};

pub const RECIPES: Recipes = Recipes {
    value: Recipe::with(&[source!("cutting", "core")], Setup("Sheets", &[]), Method("value", &[A, B])),
    moves_to: Recipe::new(&[source!("cutting_moves", "moves")], Call("cutting_moves", &[Game, A, B, Target, Found])),
    ..Recipes::NONE
};
