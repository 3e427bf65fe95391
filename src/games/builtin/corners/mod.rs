//! Turning Corners: turn over the four corners of a rectangle, the farthest from heads to tails.

mod moves;

use super::nimproduct::{self, Products};
use crate::games::Term::{A, B, Call, Found, Object, Target};
use crate::games::{
    ByRule, DrawRequest, Drawing, Game, Moves, Reach, Recipe, Recipes, Refusal, Rule, Shape, SmallBounds, SumGame,
    SumOf, new_drawing, new_solver,
};

pub static GAME: Game = Game {
    rule: "turn a coin at (a, b) off, and turn over the other three corners of a rectangle towards (0, 0)",
    layout: "k coins[k]",
    shape: Shape::Pairs("coins"),
    bounds: "coins=0..1000",
    small_bounds: SmallBounds { moves: "k=1..20 coins=0..100", by_rule: "k=1..20 coins=0..15", ..SmallBounds::USUAL },
    drawing: new_drawing::<Mirrored>,
    recipes: RECIPES,
    reach: Reach { moves: Some(5000), ..Reach::UNLIMITED },
    ..Game::new(&["corners"], ByRule::Search(nimproduct::options), new_solver::<SumOf<Corners>>)
};

const RECIPES: Recipes = Recipes {
    value: nimproduct::VALUE,
    moves_to: Recipe::new(&[source!("corners_moves", "moves")], Call("corners_moves", &[Object, A, B, Target, Found])),
    ..Recipes::NONE
};

#[derive(Default)]
struct Corners(Products);

impl SumGame for Corners {
    const WIDTH: usize = 2;

    fn value(&mut self, coin: &[u64]) -> Result<u128, Refusal> {
        Ok(self.0.of(coin[0], coin[1]).into())
    }

    fn moves_to(&mut self, coin: &[u64], target: u128, found: &mut Moves) -> Result<(), Refusal> {
        moves::corners_moves(&self.0, coin[0], coin[1], target as u64, found);
        Ok(())
    }
}

#[derive(Default)]
struct Mirrored;

impl Drawing for Mirrored {
    /// A move adds coins, so a losing position is made by giving each coin its mirror image.
    fn shape_position(&mut self, _: &Rule, coins: &mut Vec<u64>, request: &mut DrawRequest) {
        let count = coins.len() / 2;
        if request.losing && count > 1 {
            coins.truncate(2 * (count / 2));
            coins.extend(coins.clone().iter().rev());
        }
    }
}
