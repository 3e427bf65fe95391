//! How a submission answers `octal`.

use crate::games::builtin::subtract;
use crate::games::{Recipe, Recipes, SourceFile};

pub const ROWS: SourceFile = source!("rows", "../../../sg/naive");
pub const KNOWN: SourceFile = source!("known", "../../../sg/known");
pub const MOVES: Option<Recipe> =
    Recipe::new(&[KNOWN, source!("row_moves", "moves")], "row_moves(reach(&mut game, pile), pile, target, &mut found)");

pub const RECIPES: Recipes = Recipes {
    value: Recipe::with(
        &[subtract::recipes::PERIOD, ROWS, source!("octal", "core")],
        "Rows::new(&octal_takes(&code))",
        "game.value(pile)",
    ),
    moves_to: MOVES,
    ..Recipes::NONE
};
