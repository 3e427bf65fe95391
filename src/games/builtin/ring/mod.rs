//! Take s adjacent stones from a ring, for s in a set.

mod core;
mod moves;

use self::core::ring_value;
use super::octal::{self, RowGame};
use super::{adjacent, mex, subtract};
use crate::games::Term::{Call, Found, Object, Pile, Target};
use crate::games::{ByRule, Game, Moves, Opening, Recipe, Recipes, Refusal, Rule, SumGame, SumOf};
use crate::sg::{Period, Proof, find_period, known::Known, mex::mex};

pub static GAME: Game = Game {
    tags: &["ring"],
    rule: "take s adjacent stones from a ring, for s in the set; what is left is a row, which may fall in two",
    by_rule: ByRule::Opening(&RULE),
    solver: || Box::new(SumOf(Ring { rows: adjacent::rows() })),
    recipes: RECIPES,
    ..adjacent::GAME
};

const RECIPES: Recipes = Recipes {
    value: Recipe::with(
        &[subtract::PERIOD, octal::ROWS, octal::KNOWN, adjacent::CORE, mex::MEX, source!("ring", "core")],
        adjacent::SETUP,
        Call("ring_value", &[Call("reach", &[Object, Pile]), Pile]),
    ),
    moves_to: Recipe::new(
        &[source!("ring_moves", "moves")],
        Call("ring_moves", &[Call("reach", &[Object, Pile]), Pile, Target, Found]),
    ),
    ..Recipes::NONE
};

/// The first take opens a ring into a row.
static RULE: Opening = Opening {
    first_moves: subtract::options,
    state_after: |_, _, row| row.to_vec(),
    later: ByRule::Piles(adjacent::options),
};

struct Ring {
    rows: RowGame,
}

impl SumGame for Ring {
    fn set_rule(&mut self, rule: &Rule) -> Result<(), Refusal> {
        self.rows.set_rule(rule)
    }

    fn value(&mut self, ring: &[u64]) -> Result<u128, Refusal> {
        Ok(ring_value(self.rows.reach(ring[0])?, ring[0]).into())
    }

    fn moves_to(&mut self, ring: &[u64], target: u128, found: &mut Moves) -> Result<(), Refusal> {
        moves::ring_moves(self.rows.reach(ring[0])?, ring[0], target as u64, found);
        Ok(())
    }

    /// Rings repeat once the rows they open into do, though perhaps sooner and more often.
    fn proof(&mut self) -> Option<Proof> {
        let of_rows = self.rows.proof()?;
        let rows = self.rows.reach(0).ok()?;
        let longest_take = rows.takes.last().map_or(0, |&(take, _)| take);
        let Period { preperiod, period } = of_rows.period;
        let start = preperiod + longest_take;
        let values: Vec<u32> = (0..=start + 2 * period).map(|ring| ring_value(rows, ring) as u32).collect();
        let holds = |found: Period| period % found.period == 0 && found.preperiod <= start;
        let least = find_period(&values, |found| if holds(found) { 0 } else { u64::MAX })?;
        Some(Proof { period: least, ..of_rows })
    }
}
