//! How a submission answers `wythoff`.

use crate::games::Term::{A, B, Call, Found, Method, Not};
use crate::games::{BIG, Recipe, Recipes, Setup, SourceFile};

const CORE: SourceFile = source!("wythoff", "core");

pub const RECIPES: Recipes = Recipes {
    value: Recipe::with(&[source!("wythoff", "grid")], Setup("WythoffGrid", &[]), Method("value", &[A, B])),
    wins: Recipe::new(&[CORE], Not(&Call("is_losing", &[A, B]))),
    winning: Recipe::new(&[CORE, source!("wythoff_moves", "moves")], Call("wythoff_moves", &[A, B, Found])),
    huge_wins: Recipe::new(&[BIG, source!("wythoff", "huge")], Not(&Call("digits_are_losing", &[A, B]))),
    ..Recipes::NONE
};
