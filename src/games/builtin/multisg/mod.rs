//! Nim, or split a pile of more than 2 in two.

mod core;
mod moves;
mod swapped;

pub use swapped::{swapped_halves, swapped_take};

use super::nim;
use crate::games::Term::{Call, Found, Pile, Target};
use crate::games::{
    ByRule, Game, Moves, Recipe, Recipes, Refusal, Rule, SmallBounds, SourceFile, SumGame, SumOf, Visit, new_solver,
};
use crate::sg::Proof;

pub static GAME: Game = Game {
    rule: "take any number of stones from one pile, or split a pile of more than 2 in two",
    small_bounds: SmallBounds { all_moves: "k=1..100 piles=1..1000", ..SmallBounds::USUAL },
    recipes: RECIPES,
    ..Game::new(&["multisg", "multi-sg", "lasker"], ByRule::Piles(options), new_solver::<SumOf<MultiSg>>)
};

pub const SWAPPED: SourceFile = source!("swapped", "swapped");

const RECIPES: Recipes = Recipes {
    value: Recipe::new(&[source!("lasker", "core")], Call("lasker_value", &[Pile])),
    moves_to: Recipe::new(&[SWAPPED, source!("lasker_moves", "moves")], Call("lasker_moves", &[Pile, Target, Found])),
    is_wide: true,
    ..Recipes::NONE
};

fn options(rule: &Rule, pile: &[u64], visit: Visit) -> Option<()> {
    nim::options(rule, pile, visit)?;
    if pile[0] > 2 {
        (1..=pile[0] / 2).try_for_each(|small| visit(0, &[small, pile[0] - small]))?;
    }
    Some(())
}

/// The SG values of piles 0 to 1000, by mex from the rule, at compile time.
static TABLE: [u16; 1001] = {
    let mut values = [0; 1001];
    // For each value, the last pile that had a move to it.
    let mut seen_by = [0; 1024];
    let mut pile = 1;
    while pile < values.len() {
        let mut left = 0;
        while left < pile {
            seen_by[values[left] as usize] = pile;
            if pile > 2 && left > 0 {
                seen_by[(values[left] ^ values[pile - left]) as usize] = pile;
            }
            left += 1;
        }
        while seen_by[values[pile] as usize] == pile {
            values[pile] += 1;
        }
        pile += 1;
    }
    values
};

#[derive(Default)]
struct MultiSg;

impl SumGame for MultiSg {
    fn value(&mut self, pile: &[u64]) -> Result<u128, Refusal> {
        Ok(if pile[0] < TABLE.len() as u64 { TABLE[pile[0] as usize].into() } else { core::lasker_value(pile[0]) })
    }

    fn moves_to(&mut self, pile: &[u64], target: u128, found: &mut Moves) -> Result<(), Refusal> {
        moves::lasker_moves(pile[0], target, found);
        Ok(())
    }

    fn proof(&mut self) -> Option<Proof> {
        Some(Proof::closed(1, 4, 4))
    }
}
