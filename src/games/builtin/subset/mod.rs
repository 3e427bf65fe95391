//! Take one stone from each of any piles.

mod core;
mod moves;

use self::core::subset_wins;
use crate::games::Term::{Call, Found, Position};
use crate::games::{
    ByRule, DrawRequest, Drawing, Game, Kind, Moves, Recipe, Recipes, Refusal, Rule, Shape, SmallBounds, Solver,
    SourceFile, Streaming, Tally, Visit, new_drawing, new_solver,
};

pub static GAME: Game = Game {
    rule: "choose one or more piles, and take one stone from each",
    shape: Shape::Together,
    kind: Kind::Unvalued("it is no sum of piles, and no formula for its values is known"),
    is_sum: false,
    small_bounds: SmallBounds { by_rule: "k=1..4 piles=1..6", ..SmallBounds::USUAL },
    drawing: new_drawing::<Subset>,
    recipes: RECIPES,
    ..Game::new(&["subset"], ByRule::Search(options), new_solver::<Subset>)
};

const CORE: SourceFile = source!("subset", "core");

const RECIPES: Recipes = Recipes {
    wins: Recipe::new(&[CORE], Call("subset_wins", &[Position])),
    winning: Recipe::new(&[CORE, source!("subset_moves", "moves")], Call("subset_moves", &[Position, Found])),
    ..Recipes::NONE
};

/// Counts through the choices in binary, a pile that has been taken from being a 1.
fn options(_: &Rule, piles: &[u64], visit: Visit) -> Option<()> {
    let mut after = piles.to_vec();
    while let Some(at) = (0..piles.len()).find(|&at| after[at] == piles[at] && piles[at] > 0) {
        after[..at].copy_from_slice(&piles[..at]);
        after[at] -= 1;
        visit(0, &after)?;
    }
    Some(())
}

#[derive(Default)]
struct Subset;

impl Solver for Subset {
    fn wins(&mut self, piles: &[u64]) -> Result<bool, Refusal> {
        Ok(subset_wins(piles))
    }

    fn moves(&mut self, piles: &[u64], found: &mut Moves) -> Result<(), Refusal> {
        moves::subset_moves(piles, found);
        Ok(())
    }

    fn explain(&mut self, piles: &[u64], _: &str) -> Result<Vec<String>, Refusal> {
        let odd = piles.iter().filter(|&pile| pile % 2 == 1).count();
        Ok(vec![format!("odd piles: {odd}; the player to move wins unless there are none")])
    }

    fn streaming(&mut self) -> Option<&mut dyn Streaming> {
        Some(self)
    }
}

impl Streaming for Subset {
    fn add(&mut self, tally: &mut Tally, piles: &[u64]) -> Result<(), Refusal> {
        tally.or |= u64::from(subset_wins(piles));
        Ok(())
    }

    fn verdict(&self, tally: &Tally) -> bool {
        tally.or != 0
    }
}

impl Drawing for Subset {
    /// A losing position has only even piles.
    fn shape_position(&mut self, _: &Rule, piles: &mut Vec<u64>, request: &mut DrawRequest) {
        if request.losing {
            let least_even = request.low.saturating_add(request.low % 2);
            for pile in piles {
                *pile = (*pile - *pile % 2).max(least_even);
            }
        }
    }
}
