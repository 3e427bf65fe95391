//! How a submission answers `fibonacci`.

use crate::games::{MOVES, Recipe, Recipes, SourceFile};

const CORE: SourceFile = source!("fibonacci", "core");

pub const RECIPES: Recipes = Recipes {
    value: Recipe::with(&[MOVES, source!("quotas", "quotas")], "Quotas::new(factor)", "game.value(pile)"),
    moves_to: Recipe::new(&[], "game.moves(pile, target, &mut found)"),
    wins: Recipe::with(&[CORE], "Fibonacci::new(factor)", "game.wins(pile)"),
    winning: Recipe::with(
        &[CORE, source!("fibonacci_moves", "moves")],
        "Fibonacci::new(factor)",
        "fibonacci_moves(&mut game, pile, &mut found)",
    ),
    ..Recipes::NONE
};
