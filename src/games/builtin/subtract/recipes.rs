//! How a submission answers `subtract`.

use crate::games::Term::{Call, Flag, Found, Game, IsNonzero, Method, Pile, RuleList, Target};
use crate::games::{Recipe, Recipes, Setup, SourceFile};

pub const PERIOD: SourceFile = source!("period", "../../../sg/period");
const CORE: &[SourceFile] = &[PERIOD, source!("subtraction", "core")];

pub const RECIPES: Recipes = Recipes {
    value: Recipe::with(CORE, Setup("Subtraction", &[RuleList, Flag(false)]), Method("value", &[Pile])),
    wins: Recipe::with(CORE, Setup("Subtraction", &[RuleList, Flag(true)]), IsNonzero(&Method("value", &[Pile]))),
    moves_to: Recipe::new(
        &[source!("subtraction_moves", "moves")],
        Call("subtraction_moves", &[Game, RuleList, Pile, Target, Found]),
    ),
    huge_period_less_one: Some(Method("top", &[])),
    simpler_value: Recipe::with(
        &[source!("subtraction", "disguised")],
        Setup("Subtraction", &[RuleList]),
        Method("value", &[Pile]),
    ),
    ..Recipes::NONE
};
