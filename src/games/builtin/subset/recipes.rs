//! How a submission answers `subset`.

use crate::games::Term::{Call, Found, Position};
use crate::games::{Recipe, Recipes, SourceFile};

const CORE: SourceFile = source!("subset", "core");

pub const RECIPES: Recipes = Recipes {
    wins: Recipe::new(&[CORE], Call("subset_wins", &[Position])),
    winning: Recipe::new(&[CORE, source!("subset_moves", "moves")], Call("subset_moves", &[Position, Found])),
    ..Recipes::NONE
};
