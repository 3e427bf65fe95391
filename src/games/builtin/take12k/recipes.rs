//! How a submission answers `take12k`.

use crate::games::Term::{Call, Found, Pile, Setting, Target};
use crate::games::{Recipe, Recipes};

pub const RECIPES: Recipes = Recipes {
    value: Recipe::new(&[source!("take12k", "core")], Call("take12k_value", &[Setting("jump"), Pile])),
    moves_to: Recipe::new(
        &[source!("take12k_moves", "moves")],
        Call("take12k_moves", &[Setting("jump"), Pile, Target, Found]),
    ),
    ..Recipes::NONE
};
