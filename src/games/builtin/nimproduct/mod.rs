//! The nim product of two numbers.

mod core;

pub use self::core::Products;

use crate::games::Term::{A, B, Method};
use crate::games::{
    ByRule, Game, Kind, Moves, Recipe, Recipes, Refusal, Rule, Setup, Shape, SmallBounds, SumGame, SumOf, Visit,
    new_solver,
};

pub static GAME: Game = Game {
    rule: "no game: the nim product of a and b",
    layout: "a b",
    shape: Shape::Pair,
    kind: Kind::Calculation,
    bounds: "a=0..2^64-1 b=0..2^64-1",
    small_bounds: SmallBounds { by_rule: "a=0..15 b=0..15", ..SmallBounds::USUAL },
    recipes: RECIPES,
    ..Game::new(&["nimproduct"], ByRule::Search(options), new_solver::<SumOf<Products>>)
};

pub const VALUE: Option<Recipe> =
    Recipe::with(&[source!("nimproduct", "core")], Setup("Products", &[]), Method("of", &[A, B]));

const RECIPES: Recipes = Recipes { value: VALUE, ..Recipes::NONE };

/// The definition: a ⊗ b is the mex of (x ⊗ b) xor (a ⊗ y) xor (x ⊗ y), over all x < a and y < b.
pub fn options(_: &Rule, pair: &[u64], visit: Visit) -> Option<()> {
    let (a, b) = (pair[0], pair[1]);
    if b == 0 {
        return Some(());
    }
    for x in (0..a).rev() {
        for y in (0..b).rev() {
            visit(0, &[x, b, a, y, x, y])?;
        }
    }
    Some(())
}

impl Default for Products {
    fn default() -> Products {
        Products::new()
    }
}

impl SumGame for Products {
    const WIDTH: usize = 2;

    fn value(&mut self, pair: &[u64]) -> Result<u128, Refusal> {
        Ok(self.of(pair[0], pair[1]).into())
    }

    /// A calculation has no moves.
    fn moves_to(&mut self, _: &[u64], _: u128, _: &mut Moves) -> Result<(), Refusal> {
        Ok(())
    }
}
