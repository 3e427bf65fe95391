//! Take 1 to `max` stones.

mod core;
mod moves;

use self::core::bash_value;
pub use moves::bash_moves;

use crate::games::Term::{Call, Found, Pile, RuleNumber, Target};
use crate::games::{
    ByRule, DrawRequest, Drawing, Game, Huge, Moves, Recipe, Recipes, Refusal, Rule, Setting, SmallBounds, SourceFile,
    SumGame, SumOf, Visit, new_drawing, new_solver,
};
use crate::sg::Proof;

pub static GAME: Game = Game {
    rule: "take 1 to max stones from a pile",
    layout: "pile max",
    settings: &[Setting::named("max")],
    only_takes: true,
    is_auction: true,
    huge: Huge::Periodic,
    small_bounds: SmallBounds { by_rule: "max=1..100 piles=1..1000", ..SmallBounds::USUAL },
    drawing: new_drawing::<Bash>,
    recipes: RECIPES,
    ..Game::new(&["bash"], ByRule::Piles(options), new_solver::<SumOf<Bash>>)
};

const CORE: SourceFile = source!("bash", "core");

const RECIPES: Recipes = Recipes {
    value: Recipe::new(&[CORE], Call("bash_value", &[RuleNumber("max"), Pile])),
    moves_to: Recipe::new(
        &[source!("bash_moves", "moves")],
        Call("bash_moves", &[RuleNumber("max"), Pile, Target, Found]),
    ),
    huge_period_less_one: Some(RuleNumber("max")),
    ..Recipes::NONE
};

fn options(rule: &Rule, pile: &[u64], visit: Visit) -> Option<()> {
    let max = rule.numbers[0];
    (1..=max.min(pile[0])).try_for_each(|take| visit(0, &[pile[0] - take]))
}

#[derive(Default)]
struct Bash {
    max: u64,
}

impl SumGame for Bash {
    fn set_rule(&mut self, rule: &Rule) -> Result<(), Refusal> {
        self.max = rule.numbers[0];
        Ok(())
    }

    fn value(&mut self, pile: &[u64]) -> Result<u128, Refusal> {
        Ok(bash_value(self.max, pile[0]).into())
    }

    fn moves_to(&mut self, pile: &[u64], target: u128, found: &mut Moves) -> Result<(), Refusal> {
        bash_moves(self.max, pile[0], target as u64, found);
        Ok(())
    }

    fn proof(&mut self) -> Option<Proof> {
        Some(Proof::closed(0, self.max.checked_add(1)?, 0))
    }

    fn period_less_one(&mut self) -> Result<u64, Refusal> {
        Ok(self.max)
    }
}

impl Drawing for Bash {
    /// The trap is a pile that one move can take whole, or just not.
    fn shape_position(&mut self, rule: &Rule, piles: &mut Vec<u64>, request: &mut DrawRequest) {
        if let (true, Some(pile)) = (request.trap, piles.first_mut()) {
            let max = rule.numbers[0];
            *pile = request.dice.between(max.saturating_sub(1), max.saturating_add(1));
        }
    }
}
