//! How a submission answers `subtract`.

use crate::games::{Recipe, Recipes, SourceFile};

pub const PERIOD: SourceFile = source!("period", "../../../sg/period");
const CORE: &[SourceFile] = &[PERIOD, source!("subtraction", "core")];

pub const RECIPES: Recipes = Recipes {
    value: Recipe::with(CORE, "Subtraction::new(&set, false)", "game.value(pile)"),
    wins: Recipe::with(CORE, "Subtraction::new(&set, true)", "game.value(pile) != 0"),
    moves_to: Recipe::new(
        &[source!("subtraction_moves", "moves")],
        "subtraction_moves(&mut game, &set, pile, target, &mut found)",
    ),
    huge_period_less_one: "game.top()",
    simpler_value: Recipe::with(&[source!("subtraction", "disguised")], "Subtraction::new(&set)", "game.value(pile)"),
    ..Recipes::NONE
};
