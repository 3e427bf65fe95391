//! Take `min` to `max` stones; who takes the last stone loses.

mod core;

use super::take::{self, Take, take_moves, take_value};
use crate::games::Term::{Call, Found, Number, Pile, RuleNumber};
use crate::games::{
    ByRule, Game, Kind, Moves, Recipe, Recipes, Refusal, Rule, Shape, SmallBounds, Solver, SumGame, Visit, new_drawing,
    new_solver,
};
use crate::sg::Proof;

pub static GAME: Game = Game {
    rule: "take min to max stones, or all of a smaller rest; who takes the last stone loses",
    layout: "pile min max",
    settings: take::SETTINGS,
    shape: Shape::Pile,
    kind: Kind::Unvalued("who moves last loses, and the theory does not cover that"),
    is_sum: false,
    only_takes: true,
    check_rule: take::check_rule,
    small_bounds: SmallBounds {
        all_moves: "min=1..1000 max=1..1000",
        by_rule: "min=1..50 max=1..50 piles=1..300",
        ..SmallBounds::USUAL
    },
    drawing: new_drawing::<Take>,
    recipes: RECIPES,
    ..Game::new(&["antitake"], ByRule::Misere(options), new_solver::<AntiTake>)
};

const RECIPES: Recipes = Recipes {
    wins: Recipe::new(
        &[take::CORE, source!("antitake", "core")],
        Call("antitake_wins", &[RuleNumber("min"), RuleNumber("max"), Pile]),
    ),
    winning: Recipe::new(
        &[take::CORE, take::MOVES],
        Call("take_moves", &[RuleNumber("min"), RuleNumber("max"), Pile, Number(1), Number(0), Found]),
    ),
    ..Recipes::NONE
};

fn options(rule: &Rule, position: &[u64], visit: Visit) -> Option<()> {
    let pile = position[0];
    let [min, max] = rule.numbers.map(|take| take.min(pile));
    (min.max(1)..=max).try_for_each(|take| visit(0, &[pile - take]))
}

#[derive(Default)]
struct AntiTake(Take);

impl Solver for AntiTake {
    fn set_rule(&mut self, rule: &Rule) -> Result<(), Refusal> {
        self.0.set_rule(rule)
    }

    fn wins(&mut self, pile: &[u64]) -> Result<bool, Refusal> {
        Ok(core::antitake_wins(self.0.min, self.0.max, pile[0]))
    }

    fn moves(&mut self, pile: &[u64], found: &mut Moves) -> Result<(), Refusal> {
        take_moves(self.0.min, self.0.max, pile[0], 1, 0, found);
        Ok(())
    }

    fn explain(&mut self, _: &[u64], _: &str) -> Result<Vec<String>, Refusal> {
        let period = u128::from(self.0.min) + u128::from(self.0.max);
        let last = if self.0.min > 1 { format!(" to {}", self.0.min) } else { String::new() };
        Ok(vec![format!("the losing piles are 1{last} modulo {period}")])
    }

    fn proof(&mut self) -> Option<Proof> {
        self.0.proof()
    }
}
