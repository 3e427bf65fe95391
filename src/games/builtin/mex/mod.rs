//! The least number that is not among some values.

use crate::games::Term::{Call, Position};
use crate::games::sum::explain_whole;
use crate::games::{
    ByRule, DrawRequest, Drawing, Game, Kind, Moves, Recipe, Recipes, Refusal, Rule, Shape, SmallBounds, Solver,
    SourceFile, new_drawing, new_solver,
};
use crate::sg::mex::mex;
use std::collections::HashSet;

pub static GAME: Game = Game {
    rule: "no game: the least number that is not among the values",
    layout: "k values[k]",
    shape: Shape::Piles("values"),
    kind: Kind::Calculation,
    is_sum: false,
    bounds: "values=0..1000000000",
    small_bounds: SmallBounds { by_rule: "", ..SmallBounds::USUAL },
    drawing: new_drawing::<Mex>,
    recipes: RECIPES,
    ..Game::new(&["mex"], ByRule::Definition(least_missing), new_solver::<Mex>)
};

pub const MEX: SourceFile = source!("mex", "../../../sg/mex");

const RECIPES: Recipes = Recipes { value: Recipe::new(&[MEX], Call("mex", &[Position])), ..Recipes::NONE };

fn least_missing(values: &[u64]) -> u64 {
    let present: HashSet<u64> = values.iter().copied().collect();
    (0..).take_while(|number| present.contains(number)).count() as u64
}

#[derive(Default)]
struct Mex;

impl Solver for Mex {
    fn value(&mut self, values: &[u64]) -> Result<u128, Refusal> {
        Ok(mex(values).into())
    }

    /// A calculation has no moves.
    fn moves(&mut self, _: &[u64], _: &mut Moves) -> Result<(), Refusal> {
        Ok(())
    }

    fn explain(&mut self, values: &[u64], _: &str) -> Result<Vec<String>, Refusal> {
        explain_whole(self, values)
    }
}

impl Drawing for Mex {
    /// Puts in a run from 0, which as a trap takes up the whole list.
    fn shape_position(&mut self, _: &Rule, values: &mut Vec<u64>, request: &mut DrawRequest) {
        let length = values.len() as u64;
        let run = if request.trap { length } else { request.dice.between(0, length) };
        for number in 0..run {
            values[number as usize] = number;
        }
        request.dice.shuffle(values);
    }
}
