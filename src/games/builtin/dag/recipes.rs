//! How a submission answers `dag`.

use crate::games::Term::{Call, Found, Game, Method, Pile, RuleList, Target};
use crate::games::{Recipe, Recipes, Setup};

pub const RECIPES: Recipes = Recipes {
    value: Recipe::with(&[source!("dag", "../../../sg/dag")], Setup("Dag", &[RuleList]), Method("value", &[Pile])),
    moves_to: Recipe::new(&[source!("dag_moves", "moves")], Call("dag_moves", &[Game, Pile, Target, Found])),
    ..Recipes::NONE
};
