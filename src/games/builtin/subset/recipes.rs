//! How a submission answers `subset`.

use crate::games::{Recipe, Recipes, SourceFile};

const CORE: SourceFile = source!("subset", "core");

pub const RECIPES: Recipes = Recipes {
    wins: Recipe::new(&[CORE], "subset_wins(&piles)"),
    winning: Recipe::new(&[CORE, source!("subset_moves", "moves")], "subset_moves(&piles, &mut found)"),
    ..Recipes::NONE
};
