//! How a submission answers `tree`.

use crate::games::{Recipe, Recipes, SourceFile};

const CORE: SourceFile = source!("tree", "core");

pub const RECIPES: Recipes = Recipes {
    value: Recipe::new(&[CORE], "tree_value(&edges)"),
    winning: Recipe::new(&[CORE, source!("tree_moves", "moves")], "tree_moves(&edges, &mut found)"),
    ..Recipes::NONE
};
