//! Take any number from one pile.

mod core;
mod moves;

use self::core::nim_value;
use crate::games::Term::{Call, Found, Pile, Target};
use crate::games::{ByRule, Game, Moves, Recipe, Recipes, Refusal, Rule, SumGame, SumOf, Visit, new_solver};
use crate::sg::Proof;

/// A long list is summed in this many xors at once, so that no step waits for the one before it.
const LANES: usize = 8;

pub static GAME: Game = Game {
    rule: "take any number of stones from one pile",
    only_takes: true,
    recipes: RECIPES,
    ..Game::new(&["nim"], ByRule::Piles(options), new_solver::<SumOf<Nim>>)
};

const RECIPES: Recipes = Recipes {
    value: Recipe::new(&[source!("nim", "core")], Call("nim_value", &[Pile])),
    moves_to: Recipe::new(&[source!("nim_moves", "moves")], Call("nim_moves", &[Pile, Target, Found])),
    ..Recipes::NONE
};

/// Every way to make one of the piles smaller.
pub fn options(_: &Rule, piles: &[u64], visit: Visit) -> Option<()> {
    for (at, &pile) in piles.iter().enumerate() {
        (0..pile).rev().try_for_each(|left| visit(at, &[left]))?;
    }
    Some(())
}

#[inline]
fn nim_sum(piles: &[u64]) -> u64 {
    piles.iter().fold(0, |xor, &pile| xor ^ nim_value(pile))
}

#[derive(Default)]
struct Nim;

impl SumGame for Nim {
    fn value(&mut self, pile: &[u64]) -> Result<u128, Refusal> {
        Ok(nim_value(pile[0]).into())
    }

    fn moves_to(&mut self, pile: &[u64], target: u128, found: &mut Moves) -> Result<(), Refusal> {
        moves::nim_moves(pile[0], target as u64, found);
        Ok(())
    }

    fn xor_of_values(&mut self, piles: &[u64]) -> Result<u128, Refusal> {
        let (rows, rest) = piles.as_chunks::<LANES>();
        let lanes: [u64; LANES] =
            rows.iter().fold([0; LANES], |lanes, row| std::array::from_fn(|lane| lanes[lane] ^ row[lane]));
        Ok((nim_sum(&lanes) ^ nim_sum(rest)).into())
    }

    /// The positions that come here are short: long ones stream.
    #[inline]
    fn wins(&mut self, piles: &[u64]) -> Result<bool, Refusal> {
        Ok(nim_sum(piles) != 0)
    }

    fn proof(&mut self) -> Option<Proof> {
        Some(Proof::closed(0, 1, 1))
    }
}
