//! How a submission answers `fibonacci`.

use crate::games::Term::{Call, Found, Game, Method, Pile, Setting, Target};
use crate::games::{Recipe, Recipes, Setup, SourceFile};

const CORE: SourceFile = source!("fibonacci", "core");

pub const RECIPES: Recipes = Recipes {
    value: Recipe::with(
        &[source!("quotas", "quotas"), source!("by_factor", "by_factor")],
        Setup("QuotasByFactor", &[]),
        Method("value", &[Setting("factor"), Pile]),
    ),
    moves_to: Recipe::new(&[], Method("moves", &[Setting("factor"), Pile, Target, Found])),
    wins: Recipe::with(&[CORE], Setup("Fibonacci", &[Setting("factor")]), Method("wins", &[Pile])),
    winning: Recipe::with(
        &[CORE, source!("fibonacci_moves", "moves")],
        Setup("Fibonacci", &[Setting("factor")]),
        Call("fibonacci_moves", &[Game, Pile, Found]),
    ),
    ..Recipes::NONE
};
