//! Take 1, 2 or `jump` stones, where `jump` is too large to tabulate.

mod core;
mod moves;

use self::core::take12k_value;
use crate::games::Term::{Call, Found, Pile, RuleNumber, Target};
use crate::games::{
    ByRule, DrawRequest, Drawing, Game, Moves, Recipe, Recipes, Refusal, Rule, Setting, SmallBounds, SumGame, SumOf,
    Visit, new_drawing, new_solver,
};
use crate::sg::Proof;

pub static GAME: Game = Game {
    rule: "take 1, 2 or jump stones from a pile",
    layout: "pile jump",
    settings: &[Setting::named("jump")],
    only_takes: true,
    check_rule,
    small_bounds: SmallBounds { by_rule: "jump=1..100 piles=1..1000", ..SmallBounds::USUAL },
    drawing: new_drawing::<Take12k>,
    recipes: RECIPES,
    ..Game::new(&["take12k"], ByRule::Piles(options), new_solver::<SumOf<Take12k>>)
};

const RECIPES: Recipes = Recipes {
    value: Recipe::new(&[source!("take12k", "core")], Call("take12k_value", &[RuleNumber("jump"), Pile])),
    moves_to: Recipe::new(
        &[source!("take12k_moves", "moves")],
        Call("take12k_moves", &[RuleNumber("jump"), Pile, Target, Found]),
    ),
    ..Recipes::NONE
};

fn check_rule(rule: &Rule) -> Result<(), Refusal> {
    if rule.numbers[0] == 0 { Err("jump is 0, but a move must take something".into()) } else { Ok(()) }
}

fn options(rule: &Rule, pile: &[u64], visit: Visit) -> Option<()> {
    let jump = rule.numbers[0];
    let takes: &[u64] = if jump > 2 { &[1, 2, jump] } else { &[1, 2] };
    takes.iter().filter(|&&take| take <= pile[0]).try_for_each(|take| visit(0, &[pile[0] - take]))
}

#[derive(Default)]
struct Take12k {
    jump: u64,
}

impl SumGame for Take12k {
    fn set_rule(&mut self, rule: &Rule) -> Result<(), Refusal> {
        self.jump = rule.numbers[0];
        check_rule(rule)
    }

    fn value(&mut self, pile: &[u64]) -> Result<u128, Refusal> {
        Ok(take12k_value(self.jump, pile[0]).into())
    }

    fn moves_to(&mut self, pile: &[u64], target: u128, found: &mut Moves) -> Result<(), Refusal> {
        moves::take12k_moves(self.jump, pile[0], target as u64, found);
        Ok(())
    }

    fn proof(&mut self) -> Option<Proof> {
        let period = if self.jump % 3 == 0 { self.jump.checked_add(1)? } else { 3 };
        Some(Proof::closed(0, period, 0))
    }
}

impl Drawing for Take12k {
    /// The trap is the last pile of a period, which is the one that can have the SG value 3.
    fn shape_position(&mut self, rule: &Rule, piles: &mut Vec<u64>, request: &mut DrawRequest) {
        if let (true, Some(pile)) = (request.trap, piles.first_mut()) {
            let jump = rule.numbers[0];
            let period_start = *pile - *pile % jump.saturating_add(1);
            *pile = period_start.checked_sub(1).unwrap_or(jump);
        }
    }
}
