//! Slide your piece along its row, never past the other player's.

mod core;
mod moves;

use self::core::northcott_value;
use crate::games::Term::{A, B, Call, Found, Target};
use crate::games::{
    ByRule, DrawRequest, Drawing, Game, Moves, Recipe, Recipes, Refusal, Rule, Shape, SmallBounds, SumGame, SumOf,
    Visit, new_drawing, new_solver,
};

pub static GAME: Game = Game {
    rule: "in one row, slide your piece (the first player's is at a) towards the other, which it cannot pass",
    layout: "k rows[k]",
    shape: Shape::Pairs("rows"),
    check_position: |_, rows| rows.chunks(2).try_for_each(check_row),
    small_bounds: SmallBounds { by_rule: "k=1..100 rows=1..50", ..SmallBounds::USUAL },
    drawing: new_drawing::<Northcott>,
    recipes: RECIPES,
    ..Game::new(&["northcott"], ByRule::Search(advances), new_solver::<SumOf<Northcott>>)
};

const RECIPES: Recipes = Recipes {
    value: Recipe::new(&[source!("northcott", "core")], Call("northcott_value", &[A, B])),
    moves_to: Recipe::new(&[source!("northcott_moves", "moves")], Call("northcott_moves", &[A, B, Target, Found])),
    ..Recipes::NONE
};

fn check_row(row: &[u64]) -> Result<(), Refusal> {
    if row[0] == row[1] { Err(format!("both pieces of a row are on cell {}", row[0])) } else { Ok(()) }
}

fn advances(_: &Rule, row: &[u64], visit: Visit) -> Option<()> {
    let (a, b) = (row[0], row[1]);
    (1..a.abs_diff(b)).try_for_each(|step| visit(0, &[if a < b { a + step } else { a - step }, b]))
}

#[derive(Default)]
struct Northcott;

impl SumGame for Northcott {
    const WIDTH: usize = 2;

    fn value(&mut self, row: &[u64]) -> Result<u128, Refusal> {
        check_row(row)?;
        Ok(northcott_value(row[0], row[1]).into())
    }

    fn moves_to(&mut self, row: &[u64], target: u128, found: &mut Moves) -> Result<(), Refusal> {
        moves::northcott_moves(row[0], row[1], target as u64, found);
        Ok(())
    }
}

impl Drawing for Northcott {
    /// Parts two pieces that share a cell.
    fn shape_position(&mut self, _: &Rule, rows: &mut Vec<u64>, request: &mut DrawRequest) {
        for [a, b] in rows.as_chunks_mut().0 {
            if a == b {
                *b = if *a > request.low { *a - 1 } else { a.saturating_add(1) };
            }
        }
    }
}
