//! How a submission answers `take`.

use crate::games::Term::{Call, Found, Number, Pile, Setting, Target};
use crate::games::{Recipe, Recipes, SourceFile};

pub const CORE: SourceFile = source!("take", "core");
pub const MOVES: SourceFile = source!("take_moves", "moves");

pub const RECIPES: Recipes = Recipes {
    value: Recipe::new(&[CORE], Call("take_value", &[Setting("min"), Setting("max"), Pile])),
    moves_to: Recipe::new(
        &[MOVES],
        Call("take_moves", &[Setting("min"), Setting("max"), Pile, Number(0), Target, Found]),
    ),
    ..Recipes::NONE
};
