//! How a submission answers `cutting`.

use crate::games::{Recipe, Recipes};

pub const RECIPES: Recipes = Recipes {
    value: Recipe::with(&[source!("cutting", "core")], "Sheets::new()", "game.value(a, b)"),
    moves_to: Recipe::new(&[source!("cutting_moves", "moves")], "cutting_moves(&mut game, a, b, target, &mut found)"),
    ..Recipes::NONE
};
