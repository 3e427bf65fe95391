//! How a submission answers `grundy`.

use crate::games::{Recipe, Recipes, SourceFile};

const CORE: &[SourceFile] = &[source!("grundy", "core")];

pub const RECIPES: Recipes = Recipes {
    value: Recipe::with(CORE, "Splits::new()", "game.value(pile)"),
    wins: Recipe::with(CORE, "Splits::new()", "game.wins(pile)"),
    moves_to: Recipe::new(&[source!("grundy_moves", "moves")], "grundy_moves(&mut game, pile, target, &mut found)"),
    ..Recipes::NONE
};
