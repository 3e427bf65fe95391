//! How a submission answers `subtract`.

use super::{MOST_MOVES, MOST_PILES};
use crate::games::Term::{Call, Flag, Found, Game, IsNonzero, Method, Pile, RuleList, Target};
use crate::games::{Recipe, Recipes, SetBounds, Setup, SourceFile};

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
    plain_value: Recipe::with(
        &[source!("subtraction", "plain")],
        Setup("Subtraction", &[RuleList]),
        Method("value", &[Pile]),
    ),
    reach_with_set: Some(reach_with_set),
    ..Recipes::NONE
};

/// Small takes mostly give a period soon. With large ones the table must reach the pile itself.
fn reach_with_set(set: SetBounds) -> Option<u64> {
    const SMALL_TAKE: f64 = 100.0;
    let by_time = (MOST_MOVES as f64 / set.members.max(1.0)) as u64;
    (set.largest > SMALL_TAKE).then_some(by_time.min(MOST_PILES))
}
