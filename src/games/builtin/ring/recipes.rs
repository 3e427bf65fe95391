//! How a submission answers `ring`.

use crate::games::Term::{Call, Found, Game, Pile, Target};
use crate::games::builtin::{adjacent, mex, octal, subtract};
use crate::games::{Recipe, Recipes};

pub const RECIPES: Recipes = Recipes {
    value: Recipe::with(
        &[
            subtract::recipes::PERIOD,
            octal::recipes::ROWS,
            octal::recipes::KNOWN,
            adjacent::recipes::CORE,
            mex::recipes::MEX,
            source!("ring", "core"),
        ],
        adjacent::recipes::SETUP,
        Call("ring_value", &[Call("reach", &[Game, Pile]), Pile]),
    ),
    moves_to: Recipe::new(
        &[source!("ring_moves", "moves")],
        Call("ring_moves", &[Call("reach", &[Game, Pile]), Pile, Target, Found]),
    ),
    ..Recipes::NONE
};
