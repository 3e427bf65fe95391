//! How a submission answers `octal`.

use crate::games::Term::{Call, Found, Game, ListFrom, Method, Pile, RuleList, Target};
use crate::games::builtin::subtract;
use crate::games::{Recipe, Recipes, Setup, SourceFile};

pub const ROWS: SourceFile = source!("rows", "../../../sg/naive");
pub const KNOWN: SourceFile = source!("known", "../../../sg/known");
pub const MOVES: Option<Recipe> = Recipe::new(
    &[KNOWN, source!("row_moves", "moves")],
    Call("row_moves", &[Call("reach", &[Game, Pile]), Pile, Target, Found]),
);

pub const RECIPES: Recipes = Recipes {
    value: Recipe::with(
        &[subtract::recipes::PERIOD, ROWS, source!("octal", "core")],
        Setup("Rows", &[ListFrom("octal_takes", &[RuleList])]),
        Method("value", &[Pile]),
    ),
    moves_to: MOVES,
    ..Recipes::NONE
};
