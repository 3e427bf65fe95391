//! How a submission answers `fraction`.

use crate::games::Term::{A, B, Call, Flag, Found, Pile, Setting, Target};
use crate::games::{Recipe, Recipes, SourceFile};

const CORE: &[SourceFile] = &[source!("fraction", "core")];
const MOVES: &[SourceFile] = &[source!("fraction_moves", "moves")];

pub const RECIPES: Recipes = Recipes {
    value: Recipe::new(CORE, Call("fraction_value", &[Setting("divisor"), Pile])),
    moves_to: Recipe::new(MOVES, Call("fraction_moves", &[Setting("divisor"), Pile, Flag(false), Target, Found])),
    ..Recipes::NONE
};

pub const EACH: Recipes = Recipes {
    value: Recipe::new(CORE, Call("fraction_value", &[B, A])),
    moves_to: Recipe::new(MOVES, Call("fraction_moves", &[B, A, Flag(true), Target, Found])),
    ..Recipes::NONE
};
