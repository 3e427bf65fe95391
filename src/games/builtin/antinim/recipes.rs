//! How a submission answers `antinim`.

use crate::games::Term::{Call, Found, Position};
use crate::games::{Recipe, Recipes};

pub const RECIPES: Recipes = Recipes {
    wins: Recipe::new(&[source!("antinim", "core")], Call("antinim_wins", &[Position])),
    winning: Recipe::new(&[source!("antinim_moves", "moves")], Call("antinim_moves", &[Position, Found])),
    ..Recipes::NONE
};
