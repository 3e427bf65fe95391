//! How a submission answers `corners`.

use crate::games::Term::{A, B, Call, Found, Game, Target};
use crate::games::builtin::nimproduct;
use crate::games::{Recipe, Recipes};

pub const RECIPES: Recipes = Recipes {
    value: nimproduct::recipes::VALUE,
    moves_to: Recipe::new(&[source!("corners_moves", "moves")], Call("corners_moves", &[Game, A, B, Target, Found])),
    ..Recipes::NONE
};
