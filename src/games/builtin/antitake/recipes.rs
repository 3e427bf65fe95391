//! How a submission answers `antitake`.

use crate::games::Term::{Call, Found, Number, Pile, Setting};
use crate::games::builtin::take;
use crate::games::{Recipe, Recipes};

pub const RECIPES: Recipes = Recipes {
    wins: Recipe::new(
        &[take::recipes::CORE, source!("antitake", "core")],
        Call("antitake_wins", &[Setting("min"), Setting("max"), Pile]),
    ),
    winning: Recipe::new(
        &[take::recipes::CORE, take::recipes::MOVES],
        Call("take_moves", &[Setting("min"), Setting("max"), Pile, Number(1), Number(0), Found]),
    ),
    ..Recipes::NONE
};
