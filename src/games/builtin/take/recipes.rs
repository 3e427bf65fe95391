//! How a submission answers `take`.

use crate::games::{Recipe, Recipes, SourceFile};

pub const CORE: SourceFile = source!("take", "core");
pub const MOVES: SourceFile = source!("take_moves", "moves");

pub const RECIPES: Recipes = Recipes {
    value: Recipe::new(&[CORE], "take_value(min, max, pile)"),
    moves_to: Recipe::new(&[MOVES], "take_moves(min, max, pile, 0, target, &mut found)"),
    ..Recipes::NONE
};
