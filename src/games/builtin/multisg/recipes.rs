//! How a submission answers `multisg`.

use crate::games::Term::{Call, Found, Pile, Target};
use crate::games::{Recipe, Recipes, SourceFile};

pub const SWAPPED: SourceFile = source!("swapped", "swapped");

pub const RECIPES: Recipes = Recipes {
    value: Recipe::new(&[source!("lasker", "core")], Call("lasker_value", &[Pile])),
    moves_to: Recipe::new(&[SWAPPED, source!("lasker_moves", "moves")], Call("lasker_moves", &[Pile, Target, Found])),
    is_wide: true,
    ..Recipes::NONE
};
