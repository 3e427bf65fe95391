//! How a submission answers `bash`.

use crate::games::Term::{Call, Found, Pile, Setting, Target};
use crate::games::{Recipe, Recipes, SourceFile};

const CORE: SourceFile = source!("bash", "core");

pub const RECIPES: Recipes = Recipes {
    value: Recipe::new(&[CORE], Call("bash_value", &[Setting("max"), Pile])),
    moves_to: Recipe::new(
        &[source!("bash_moves", "moves")],
        Call("bash_moves", &[Setting("max"), Pile, Target, Found]),
    ),
    huge_period_less_one: Some(Setting("max")),
    ..Recipes::NONE
};
