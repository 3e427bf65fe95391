//! How a submission answers `staircase`.

use crate::games::Term::{Call, Found, ListFrom, Position};
use crate::games::{Recipe, Recipes, SourceFile};

pub const CORE: SourceFile = source!("staircase", "core");
pub const MOVES: SourceFile = source!("staircase_moves", "moves");

pub const RECIPES: Recipes = Recipes {
    value: Recipe::new(&[CORE], Call("staircase_value", &[Position])),
    winning: Recipe::new(&[CORE, MOVES], Call("add_takes", &[Position, ListFrom("stair_takes", &[Position]), Found])),
    ..Recipes::NONE
};
