//! How a submission answers `split3`.

use crate::games::Term::{Call, Found, Pile, Target};
use crate::games::builtin::multisg;
use crate::games::{Recipe, Recipes};

pub const RECIPES: Recipes = Recipes {
    value: Recipe::new(&[source!("split3", "core")], Call("split3_value", &[Pile])),
    moves_to: Recipe::new(
        &[multisg::recipes::SWAPPED, source!("split3_moves", "moves")],
        Call("split3_moves", &[Pile, Target, Found]),
    ),
    is_wide: true,
    ..Recipes::NONE
};
