//! Nim, but who cannot move wins.

mod core;
mod moves;

use super::nim;
use crate::games::Term::{Call, Found, Position};
use crate::games::{
    ByRule, DrawRequest, Drawing, Game, Kind, Moves, Recipe, Recipes, Refusal, Rule, SmallBounds, Solver, Streaming,
    Tally, new_drawing, new_solver,
};

pub static GAME: Game = Game {
    rule: "take any number of stones from one pile; who cannot move wins",
    kind: Kind::Unvalued("who cannot move wins, and the theory does not cover that"),
    is_sum: false,
    only_takes: true,
    small_bounds: SmallBounds { by_rule: "k=1..4 piles=1..7", ..SmallBounds::USUAL },
    drawing: new_drawing::<AntiNim>,
    recipes: RECIPES,
    ..Game::new(&["antinim", "anti-nim", "misere"], ByRule::Misere(nim::options), new_solver::<AntiNim>)
};

const RECIPES: Recipes = Recipes {
    wins: Recipe::new(&[source!("antinim", "core")], Call("antinim_wins", &[Position])),
    winning: Recipe::new(&[source!("antinim_moves", "moves")], Call("antinim_moves", &[Position, Found])),
    ..Recipes::NONE
};

#[derive(Default)]
struct AntiNim;

impl Solver for AntiNim {
    fn wins(&mut self, piles: &[u64]) -> Result<bool, Refusal> {
        Ok(core::antinim_wins(piles))
    }

    fn moves(&mut self, piles: &[u64], found: &mut Moves) -> Result<(), Refusal> {
        moves::antinim_moves(piles, found);
        Ok(())
    }

    fn explain(&mut self, piles: &[u64], _: &str) -> Result<Vec<String>, Refusal> {
        let mut tally = Tally::default();
        self.add(&mut tally, piles)?;
        let reason = match tally.or {
            0 | 1 => "no pile is above 1, so the player to move wins when the xor is 0",
            _ => "a pile is above 1, so the player to move wins unless the xor is 0",
        };
        Ok(vec![format!("xor: {}", tally.xor), reason.into()])
    }

    fn streaming(&mut self) -> Option<&mut dyn Streaming> {
        Some(self)
    }
}

impl Streaming for AntiNim {
    fn add(&mut self, tally: &mut Tally, piles: &[u64]) -> Result<(), Refusal> {
        let (xor, or) = piles.iter().fold((0, 0), |(xor, or), pile| (xor ^ pile, or | pile));
        tally.xor ^= u128::from(xor);
        tally.or |= or;
        Ok(())
    }

    fn verdict(&self, tally: &Tally) -> bool {
        core::antinim_verdict(tally.xor as u64, tally.or)
    }
}

impl Drawing for AntiNim {
    /// The traps are all ones, ones among empty piles, and either beside one large pile.
    fn shape_position(&mut self, _: &Rule, piles: &mut Vec<u64>, request: &mut DrawRequest) {
        if !request.trap {
            return;
        }
        let large_piles = usize::from(request.dice.one_in(3));
        let least = request.dice.between(request.low.min(1), 1);
        for pile in piles.iter_mut().skip(large_piles) {
            *pile = request.dice.between(least, 1);
        }
        request.dice.shuffle(piles);
    }
}
