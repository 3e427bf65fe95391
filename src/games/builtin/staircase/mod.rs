//! Move stones one stair down.

mod core;
mod moves;

pub use self::core::staircase_value;
pub use moves::{add_takes, stair_takes};

use super::nim;
use crate::games::Term::{Call, Found, ListFrom, Position};
use crate::games::sum::EXPLAINED_PARTS;
use crate::games::{
    ByRule, Game, Moves, Recipe, Recipes, Refusal, SmallBounds, Solver, SourceFile, Streaming, Tally, new_solver,
};

pub static GAME: Game = Game {
    rule: "move stones one stair down; from the first stair they leave the game",
    is_sum: false,
    own_play: Some(play),
    bounds: "piles=0..1000000000",
    small_bounds: SmallBounds { by_rule: "k=1..4 piles=0..4", ..SmallBounds::USUAL },
    recipes: RECIPES,
    ..Game::new(&["staircase"], ByRule::Search(nim::options), new_solver::<Staircase>)
};

pub const CORE: SourceFile = source!("staircase", "core");
pub const MOVES: SourceFile = source!("staircase_moves", "moves");

const RECIPES: Recipes = Recipes {
    value: Recipe::new(&[CORE], Call("staircase_value", &[Position])),
    winning: Recipe::new(&[CORE, MOVES], Call("add_takes", &[Position, ListFrom("stair_takes", &[Position]), Found])),
    ..Recipes::NONE
};

/// The stones that leave the stair `at` land on the stair below.
fn play(stairs: &[u64], at: usize, to: &[u64]) -> Vec<u64> {
    let mut after = stairs.to_vec();
    after[at] = to[0];
    if at > 0 {
        after[at - 1] = after[at - 1].saturating_add(stairs[at] - to[0]);
    }
    after
}

/// Lists the odd stairs, which the game at hand calls `what`, and their xor.
pub fn explain(what: &str, stairs: &[u64]) -> Vec<String> {
    let odd: Vec<String> = stairs.iter().step_by(2).take(EXPLAINED_PARTS).map(u64::to_string).collect();
    let more = if stairs.len() > 2 * EXPLAINED_PARTS { " and more" } else { "" };
    vec![format!("{what}: {}{more}", odd.join(" ")), format!("xor: {}", staircase_value(stairs))]
}

#[derive(Default)]
struct Staircase;

impl Solver for Staircase {
    fn value(&mut self, stairs: &[u64]) -> Result<u128, Refusal> {
        Ok(staircase_value(stairs).into())
    }

    fn moves(&mut self, stairs: &[u64], found: &mut Moves) -> Result<(), Refusal> {
        add_takes(stairs, &stair_takes(stairs), found);
        Ok(())
    }

    fn explain(&mut self, stairs: &[u64], _: &str) -> Result<Vec<String>, Refusal> {
        Ok(explain("the odd stairs", stairs))
    }

    fn streaming(&mut self) -> Option<&mut dyn Streaming> {
        Some(self)
    }
}

impl Streaming for Staircase {
    fn add(&mut self, tally: &mut Tally, stairs: &[u64]) -> Result<(), Refusal> {
        tally.xor ^= self.value(stairs)?;
        Ok(())
    }
}
