//! How a submission answers `ring`.

use crate::games::builtin::{adjacent, mex, octal, subtract};
use crate::games::{Recipe, Recipes};

pub const RECIPES: Recipes = Recipes {
    value: Recipe::with(
        &[
            subtract::recipes::PERIOD,
            octal::recipes::ROWS,
            octal::recipes::KNOWN,
            adjacent::recipes::CORE,
            mex::recipes::MEX,
            source!("ring", "core"),
        ],
        adjacent::recipes::SETUP,
        "ring_value(reach(&mut game, pile), pile)",
    ),
    moves_to: Recipe::new(
        &[source!("ring_moves", "moves")],
        "ring_moves(reach(&mut game, pile), pile, target, &mut found)",
    ),
    ..Recipes::NONE
};
