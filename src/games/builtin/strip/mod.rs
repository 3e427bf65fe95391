//! Slide a coin left along a strip.

mod core;
mod moves;

use self::core::strip_stairs;
use super::staircase::{self, add_takes, stair_takes, staircase_value};
use crate::games::Term::{Call, Found, ListFrom, Position};
use crate::games::{
    ByRule, DrawRequest, Drawing, Game, Moves, Recipe, Recipes, Refusal, Rule, Shape, SmallBounds, Solver, SourceFile,
    Visit, new_drawing, new_solver,
};

pub static GAME: Game = Game {
    rule: "slide a coin left along a strip of cells from 1, never onto or over another",
    layout: "k coins[k]",
    shape: Shape::Piles("coins"),
    is_sum: false,
    check_position: |_, coins| checked_stairs(coins).map(drop),
    small_bounds: SmallBounds { by_rule: "k=1..4 coins=1..12", ..SmallBounds::USUAL },
    drawing: new_drawing::<Strip>,
    recipes: RECIPES,
    ..Game::new(&["strip"], ByRule::Search(options), new_solver::<Strip>)
};

const CORE: SourceFile = source!("strip", "core");

const RECIPES: Recipes = Recipes {
    value: Recipe::new(&[staircase::CORE, CORE], Call("staircase_value", &[ListFrom("strip_stairs", &[Position])])),
    winning: Recipe::new(
        &[staircase::CORE, CORE, staircase::MOVES, source!("strip_moves", "moves")],
        Call("strip_moves", &[Position, Found]),
    ),
    ..Recipes::NONE
};

fn options(_: &Rule, coins: &[u64], visit: Visit) -> Option<()> {
    for (at, &coin) in coins.iter().enumerate() {
        let mut free_cells = (1..coin).rev().take_while(|cell| !coins.contains(cell));
        free_cells.try_for_each(|cell| visit(at, &[cell]))?;
    }
    Some(())
}

/// The gaps between the coins, from the right. A gap of -1 has wrapped round to `u64::MAX`.
fn checked_stairs(coins: &[u64]) -> Result<Vec<u64>, Refusal> {
    let stairs = strip_stairs(coins);
    if stairs.contains(&u64::MAX) { Err("two coins are on one cell, or one is on cell 0".into()) } else { Ok(stairs) }
}

#[derive(Default)]
struct Strip;

impl Solver for Strip {
    fn value(&mut self, coins: &[u64]) -> Result<u128, Refusal> {
        Ok(staircase_value(&checked_stairs(coins)?).into())
    }

    fn moves(&mut self, coins: &[u64], found: &mut Moves) -> Result<(), Refusal> {
        if self.wins(coins)? {
            moves::strip_moves(coins, found);
        }
        Ok(())
    }

    fn explain(&mut self, coins: &[u64], _: &str) -> Result<Vec<String>, Refusal> {
        Ok(staircase::explain("every other gap, from the right", &checked_stairs(coins)?))
    }
}

impl Drawing for Strip {
    /// Moves coins that share a cell to the next free one, and leaves room for the coins to their right.
    fn shape_position(&mut self, _: &Rule, coins: &mut Vec<u64>, request: &mut DrawRequest) {
        coins.sort_unstable();
        let mut first_free = request.low.max(1);
        let mut to_the_right = coins.len() as u64;
        for coin in coins.iter_mut() {
            to_the_right -= 1;
            *coin = (*coin).min(request.high.saturating_sub(to_the_right)).max(first_free);
            first_free = coin.saturating_add(1);
        }
        request.dice.shuffle(coins);
    }
}
