//! How a submission answers `dag`.

use crate::games::{Recipe, Recipes};

pub const RECIPES: Recipes = Recipes {
    value: Recipe::with(&[source!("dag", "../../../sg/dag")], "Dag::new(&edges)", "game.value(pile)"),
    moves_to: Recipe::new(&[source!("dag_moves", "moves")], "dag_moves(&mut game, pile, target, &mut found)"),
    ..Recipes::NONE
};
