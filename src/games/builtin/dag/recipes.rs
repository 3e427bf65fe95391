//! How a submission answers `dag`.

use crate::games::Term::{Found, Method, Pile, RuleList, Target};
use crate::games::{Recipe, Recipes, Setup};

pub const RECIPES: Recipes = Recipes {
    value: Recipe::with(&[source!("dag", "../../../sg/dag")], Setup("Dag", &[RuleList]), Method("value", &[Pile])),
    moves_to: Recipe::with(
        &[source!("dag_moves", "moves")],
        Setup("Tokens", &[RuleList]),
        Method("moves", &[Pile, Target, Found]),
    ),
    ..Recipes::NONE
};
