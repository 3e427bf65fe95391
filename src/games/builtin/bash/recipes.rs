//! How a submission answers `bash`.

use crate::games::{Recipe, Recipes, SourceFile};

const CORE: SourceFile = source!("bash", "core");

pub const RECIPES: Recipes = Recipes {
    value: Recipe::new(&[CORE], "bash_value(max, pile)"),
    moves_to: Recipe::new(&[source!("bash_moves", "moves")], "bash_moves(max, pile, target, &mut found)"),
    huge_period_less_one: "max",
    ..Recipes::NONE
};
