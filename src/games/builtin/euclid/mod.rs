//! Take a multiple of the smaller number from the larger.

mod core;
mod moves;

use self::core::euclid_value;
use crate::games::Term::{A, B, Call, Found};
use crate::games::sets::fibonacci_numbers;
use crate::games::sum::explain_sum;
use crate::games::{
    ByRule, DrawRequest, Drawing, Game, Moves, Recipe, Recipes, Refusal, Rule, Shape, SmallBounds, Solver, SourceFile,
    Visit, new_drawing, new_solver,
};

pub static GAME: Game = Game {
    rule: "take a multiple of the smaller number from the larger; the game ends at a 0",
    layout: "a b",
    shape: Shape::Pair,
    small_bounds: SmallBounds { by_rule: "piles=1..300", ..SmallBounds::USUAL },
    drawing: new_drawing::<Euclid>,
    recipes: RECIPES,
    ..Game::new(&["euclid"], ByRule::Search(options), new_solver::<Euclid>)
};

const CORE: SourceFile = source!("euclid", "core");

const RECIPES: Recipes = Recipes {
    value: Recipe::new(&[CORE], Call("euclid_value", &[A, B])),
    winning: Recipe::new(&[CORE, source!("euclid_moves", "moves")], Call("euclid_moves", &[A, B, Found])),
    ..Recipes::NONE
};

fn options(_: &Rule, pair: &[u64], visit: Visit) -> Option<()> {
    let (a, b) = (pair[0], pair[1]);
    if a == 0 || b == 0 {
        return Some(());
    }
    (1..=a / b).try_for_each(|times| visit(0, &[a - times * b, b]))?;
    (1..=b / a).try_for_each(|times| visit(0, &[a, b - times * a]))
}

#[derive(Default)]
struct Euclid;

impl Solver for Euclid {
    fn value(&mut self, pair: &[u64]) -> Result<u128, Refusal> {
        Ok(euclid_value(pair[0], pair[1]).into())
    }

    fn moves(&mut self, pair: &[u64], found: &mut Moves) -> Result<(), Refusal> {
        moves::euclid_moves(pair[0], pair[1], found);
        Ok(())
    }

    fn explain(&mut self, pair: &[u64], noun: &str) -> Result<Vec<String>, Refusal> {
        explain_sum(self, pair, 2, noun)
    }
}

impl Drawing for Euclid {
    /// The trap is two neighbouring Fibonacci numbers, where every move is forced.
    fn shape_position(&mut self, _: &Rule, pair: &mut Vec<u64>, request: &mut DrawRequest) {
        if request.trap
            && let Some(neighbours) = fibonacci_numbers(pair[0].max(pair[1])).last_chunk::<2>()
        {
            *pair = neighbours.to_vec();
            request.dice.shuffle(pair);
        }
    }
}
