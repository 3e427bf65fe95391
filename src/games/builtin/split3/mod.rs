//! Nim, or split a pile in three.

mod core;
mod moves;

use self::core::split3_value;
use super::multisg::{self, swapped_halves, swapped_take};
use super::nim;
use crate::games::Term::{Call, Found, Pile, Target};
use crate::games::{
    ByRule, Game, Moves, Recipe, Recipes, Refusal, Rule, SmallBounds, SumGame, SumOf, Visit, new_solver,
};
use crate::sg::Proof;

pub static GAME: Game = Game {
    rule: "take any number of stones from one pile, or split a pile in three",
    small_bounds: SmallBounds {
        all_moves: "k=1..20 piles=1..200",
        by_rule: "k=1..20 piles=1..200",
        ..SmallBounds::USUAL
    },
    recipes: RECIPES,
    ..Game::new(&["split3"], ByRule::Piles(options), new_solver::<SumOf<Split3>>)
};

const RECIPES: Recipes = Recipes {
    value: Recipe::new(&[source!("split3", "core")], Call("split3_value", &[Pile])),
    moves_to: Recipe::new(
        &[multisg::SWAPPED, source!("split3_moves", "moves")],
        Call("split3_moves", &[Pile, Target, Found]),
    ),
    is_wide: true,
    ..Recipes::NONE
};

fn options(rule: &Rule, pile: &[u64], visit: Visit) -> Option<()> {
    nim::options(rule, pile, visit)?;
    for small in 1..=pile[0] / 3 {
        let rest = pile[0] - small;
        (small..=rest / 2).try_for_each(|middle| visit(0, &[small, middle, rest - middle]))?;
    }
    Some(())
}

#[derive(Default)]
struct Split3;

impl SumGame for Split3 {
    fn value(&mut self, pile: &[u64]) -> Result<u128, Refusal> {
        Ok(split3_value(pile[0]))
    }

    fn moves_to(&mut self, pile: &[u64], target: u128, found: &mut Moves) -> Result<(), Refusal> {
        moves::split3_moves(pile[0], target, found);
        Ok(())
    }

    fn proof(&mut self) -> Option<Proof> {
        Some(Proof::closed(1, 8, 8))
    }
}
