//! How a submission answers `antinim`.

use crate::games::{Recipe, Recipes};

pub const RECIPES: Recipes = Recipes {
    wins: Recipe::new(&[source!("antinim", "core")], "antinim_wins(&piles)"),
    winning: Recipe::new(&[source!("antinim_moves", "moves")], "antinim_moves(&piles, &mut found)"),
    ..Recipes::NONE
};
