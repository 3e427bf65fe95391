//! How a submission answers `wythoff`.

use crate::games::{BIG, Recipe, Recipes, SourceFile};

const CORE: SourceFile = source!("wythoff", "core");

pub const RECIPES: Recipes = Recipes {
    value: Recipe::with(&[source!("wythoff", "grid")], "WythoffGrid::new()", "game.value(a, b)"),
    wins: Recipe::new(&[CORE], "!is_losing(a, b)"),
    winning: Recipe::new(&[CORE, source!("wythoff_moves", "moves")], "wythoff_moves(a, b, &mut found)"),
    huge_wins: Recipe::new(&[BIG, source!("wythoff", "huge")], "!digits_are_losing(&a, &b)"),
    ..Recipes::NONE
};
