//! Take from one pile, but keep the piles in order.

mod core;
mod moves;

use self::core::ordered_stairs;
use super::staircase::{self, add_takes, stair_takes, staircase_value};
use crate::games::Term::{Call, Found, ListFrom, Position};
use crate::games::{
    ByRule, DrawRequest, Drawing, Game, Moves, Recipe, Recipes, Refusal, Rule, SmallBounds, Solver, SourceFile, Visit,
    new_drawing, new_solver,
};

pub static GAME: Game = Game {
    rule: "take any number of stones from one pile, but keep the piles in non-decreasing order",
    is_sum: false,
    only_takes: true,
    check_position: |_, piles| check_order(piles),
    small_bounds: SmallBounds { by_rule: "k=1..5 piles=1..10", ..SmallBounds::USUAL },
    drawing: new_drawing::<Ordered>,
    recipes: RECIPES,
    ..Game::new(&["ordered"], ByRule::Search(options), new_solver::<Ordered>)
};

const CORE: SourceFile = source!("ordered", "core");

const RECIPES: Recipes = Recipes {
    value: Recipe::new(&[staircase::CORE, CORE], Call("staircase_value", &[ListFrom("ordered_stairs", &[Position])])),
    winning: Recipe::new(
        &[staircase::CORE, CORE, staircase::MOVES, source!("ordered_moves", "moves")],
        Call("ordered_moves", &[Position, Found]),
    ),
    ..Recipes::NONE
};

fn check_order(piles: &[u64]) -> Result<(), Refusal> {
    match piles.windows(2).position(|pair| pair[0] > pair[1]) {
        Some(at) => Err(format!("pile {} is smaller than the pile before it", at + 2)),
        None => Ok(()),
    }
}

fn options(_: &Rule, piles: &[u64], visit: Visit) -> Option<()> {
    let mut before = 0;
    for (at, &pile) in piles.iter().enumerate() {
        (before..pile).rev().try_for_each(|left| visit(at, &[left]))?;
        before = pile;
    }
    Some(())
}

#[derive(Default)]
struct Ordered;

impl Solver for Ordered {
    fn value(&mut self, piles: &[u64]) -> Result<u128, Refusal> {
        check_order(piles)?;
        Ok(staircase_value(&ordered_stairs(piles)).into())
    }

    fn moves(&mut self, piles: &[u64], found: &mut Moves) -> Result<(), Refusal> {
        check_order(piles)?;
        moves::ordered_moves(piles, found);
        Ok(())
    }

    fn explain(&mut self, piles: &[u64], _: &str) -> Result<Vec<String>, Refusal> {
        check_order(piles)?;
        Ok(staircase::explain("every other difference, from the right", &ordered_stairs(piles)))
    }
}

impl Drawing for Ordered {
    fn shape_position(&mut self, _: &Rule, piles: &mut Vec<u64>, _: &mut DrawRequest) {
        piles.sort_unstable();
    }
}
