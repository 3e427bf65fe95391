//! How a submission answers `grundy`.

use crate::games::Term::{Call, Found, Game, Method, Pile, Target};
use crate::games::{Recipe, Recipes, Setup, SourceFile};

const CORE: &[SourceFile] = &[source!("grundy", "core")];

pub const RECIPES: Recipes = Recipes {
    value: Recipe::with(CORE, Setup("Splits", &[]), Method("value", &[Pile])),
    wins: Recipe::with(CORE, Setup("Splits", &[]), Method("wins", &[Pile])),
    moves_to: Recipe::new(&[source!("grundy_moves", "moves")], Call("grundy_moves", &[Game, Pile, Target, Found])),
    ..Recipes::NONE
};
