//! How a submission answers `fraction`.

use crate::games::{Recipe, Recipes, SourceFile};

const CORE: &[SourceFile] = &[source!("fraction", "core")];
const MOVES: &[SourceFile] = &[source!("fraction_moves", "moves")];

pub const RECIPES: Recipes = Recipes {
    value: Recipe::new(CORE, "fraction_value(divisor, pile)"),
    moves_to: Recipe::new(MOVES, "fraction_moves(divisor, pile, false, target, &mut found)"),
    ..Recipes::NONE
};

pub const EACH: Recipes = Recipes {
    value: Recipe::new(CORE, "fraction_value(b, a)"),
    moves_to: Recipe::new(MOVES, "fraction_moves(b, a, true, target, &mut found)"),
    ..Recipes::NONE
};
