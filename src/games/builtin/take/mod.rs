//! Take `min` to `max` stones.

mod core;
mod moves;

pub use self::core::{take_rest, take_value};
pub use moves::take_moves;

use crate::games::Term::{Call, Found, Number, Pile, RuleNumber, Target};
use crate::games::{
    ByRule, DrawRequest, Drawing, Game, Moves, Recipe, Recipes, Refusal, Rule, Setting, SmallBounds, SourceFile,
    SumGame, SumOf, Visit, new_drawing, new_solver,
};
use crate::sg::Proof;

pub const SETTINGS: &[Setting] = &[Setting::named("min"), Setting::named("max")];

pub static GAME: Game = Game {
    rule: "take min to max stones from a pile",
    layout: "min max k piles[k]",
    settings: SETTINGS,
    only_takes: true,
    check_rule,
    small_bounds: SmallBounds {
        all_moves: "min=1..100 max=1..100 k=1..100",
        by_rule: "min=1..100 max=1..100 k=1..100 piles=1..1000",
        ..SmallBounds::USUAL
    },
    drawing: new_drawing::<Take>,
    recipes: RECIPES,
    ..Game::new(&["take"], ByRule::Piles(options), new_solver::<SumOf<Take>>)
};

pub const CORE: SourceFile = source!("take", "core");
pub const MOVES: SourceFile = source!("take_moves", "moves");

const RECIPES: Recipes = Recipes {
    value: Recipe::new(&[CORE], Call("take_value", &[RuleNumber("min"), RuleNumber("max"), Pile])),
    moves_to: Recipe::new(
        &[MOVES],
        Call("take_moves", &[RuleNumber("min"), RuleNumber("max"), Pile, Number(0), Target, Found]),
    ),
    ..Recipes::NONE
};

#[inline]
pub fn check_rule(rule: &Rule) -> Result<(), Refusal> {
    let [min, max] = rule.numbers;
    if min == 0 || min > max {
        return Err(format!("min must be from 1 to max, but min is {min} and max is {max}"));
    }
    Ok(())
}

fn options(rule: &Rule, pile: &[u64], visit: Visit) -> Option<()> {
    let [min, max] = rule.numbers;
    (min..=max.min(pile[0])).try_for_each(|take| visit(0, &[pile[0] - take]))
}

#[derive(Default)]
pub struct Take {
    pub min: u64,
    pub max: u64,
}

impl SumGame for Take {
    fn set_rule(&mut self, rule: &Rule) -> Result<(), Refusal> {
        [self.min, self.max] = rule.numbers;
        check_rule(rule)
    }

    fn value(&mut self, pile: &[u64]) -> Result<u128, Refusal> {
        Ok(take_value(self.min, self.max, pile[0]).into())
    }

    fn moves_to(&mut self, pile: &[u64], target: u128, found: &mut Moves) -> Result<(), Refusal> {
        take_moves(self.min, self.max, pile[0], 0, target as u64, found);
        Ok(())
    }

    fn proof(&mut self) -> Option<Proof> {
        Some(Proof::closed(0, self.min.checked_add(self.max)?, 0))
    }
}

impl Drawing for Take {
    fn make_valid_rule(&mut self, rule: &mut Rule, _: &mut DrawRequest) {
        rule.numbers.sort_unstable();
    }

    /// The trap is a pile at the edge of the losing run.
    fn shape_position(&mut self, rule: &Rule, piles: &mut Vec<u64>, request: &mut DrawRequest) {
        if let (true, Some(pile)) = (request.trap, piles.first_mut()) {
            let [min, max] = rule.numbers;
            let period_start = *pile - take_rest(min, max, *pile);
            let edge = request.dice.pick(&[0, 1, min - 1, min, min.saturating_add(1)]);
            *pile = period_start.saturating_add(edge);
        }
    }
}
