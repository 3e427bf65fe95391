//! Take at most a fraction of a pile: with one divisor for all piles, or with one for each.

mod core;
mod moves;

use crate::games::Term::{A, B, Call, Flag, Found, Pile, RuleNumber, Target};
use crate::games::{
    ByRule, DrawRequest, Drawing, Game, Moves, Reach, Recipe, Recipes, Refusal, Rule, Setting, Shape, SmallBounds,
    SourceFile, SumGame, SumOf, Visit, new_drawing, new_solver,
};

/// The most steps that the SG value of a pile may take.
const MOST_STEPS: u64 = 100_000_000;
/// A pile shrinks by the factor e in about `divisor` steps, and e^45 > 2^64.
const STEPS_PER_DIVISOR: u64 = 45;
/// Up to this pile, no divisor takes more than about `MOST_STEPS`.
const REACH_OF_ANY_DIVISOR: u64 = 1_000_000_000_000_000;

pub static GAME: Game = Game {
    rule: "take 1 to pile / divisor stones from a pile, rounded down",
    layout: "divisor k piles[k]",
    settings: &[Setting::named("divisor")],
    only_takes: true,
    check_rule: |rule| check_divisor(rule.numbers[0]),
    bounds: "divisor=1..1000 k=1..100",
    small_bounds: SmallBounds { by_rule: "divisor=1..20 piles=1..500", ..SmallBounds::USUAL },
    recipes: RECIPES,
    reach: Reach {
        under_rule: Some(|rule, _, _| {
            (steps(u64::MAX, rule.numbers[0].max(1)) > MOST_STEPS).then_some(REACH_OF_ANY_DIVISOR)
        }),
        ..Reach::table(REACH_OF_ANY_DIVISOR)
    },
    ..Game::new(&["fraction"], ByRule::Piles(options), new_solver::<SumOf<SharedDivisor>>)
};

pub static EACH: Game = Game {
    rule: "from a pile of a stones, which has its own divisor b, take 1 to a / b, rounded down",
    shape: Shape::Pairs("piles"),
    check_position: |_, piles| piles.chunks(2).try_for_each(|pile| check_divisor(pile[1])),
    bounds: "k=1..100 piles=1..1000000",
    small_bounds: SmallBounds { by_rule: "k=1..20 piles=1..100", ..SmallBounds::USUAL },
    drawing: new_drawing::<OwnDivisors>,
    recipes: RECIPES_OF_EACH,
    reach: Reach::table(REACH_OF_ANY_DIVISOR),
    ..Game::new(&["fractions"], ByRule::Search(options_with_own_divisor), new_solver::<SumOf<OwnDivisors>>)
};

const CORE: &[SourceFile] = &[source!("fraction", "core")];
const MOVES: &[SourceFile] = &[source!("fraction_moves", "moves")];

const RECIPES: Recipes = Recipes {
    value: Recipe::new(CORE, Call("fraction_value", &[RuleNumber("divisor"), Pile])),
    moves_to: Recipe::new(MOVES, Call("fraction_moves", &[RuleNumber("divisor"), Pile, Flag(false), Target, Found])),
    ..Recipes::NONE
};

const RECIPES_OF_EACH: Recipes = Recipes {
    value: Recipe::new(CORE, Call("fraction_value", &[B, A])),
    moves_to: Recipe::new(MOVES, Call("fraction_moves", &[B, A, Flag(true), Target, Found])),
    ..Recipes::NONE
};

fn options(rule: &Rule, pile: &[u64], visit: Visit) -> Option<()> {
    let divisor = rule.numbers[0];
    (1..=pile[0] / divisor).try_for_each(|take| visit(0, &[pile[0] - take]))
}

fn options_with_own_divisor(_: &Rule, part: &[u64], visit: Visit) -> Option<()> {
    let (pile, divisor) = (part[0], part[1]);
    (1..=pile / divisor).try_for_each(|take| visit(0, &[pile - take, divisor]))
}

fn check_divisor(divisor: u64) -> Result<(), Refusal> {
    if divisor == 0 { Err("a divisor is 0".into()) } else { Ok(()) }
}

/// At most how many steps the SG value takes.
fn steps(pile: u64, divisor: u64) -> u64 {
    (pile / divisor).min(divisor.saturating_mul(STEPS_PER_DIVISOR))
}

/// A pile that is refused takes none.
fn steps_within_limit(pile: u64, divisor: u64) -> u64 {
    Some(steps(pile, divisor.max(1))).filter(|&steps| steps <= MOST_STEPS).unwrap_or(0)
}

fn value_within_limit(pile: u64, divisor: u64) -> Result<u128, Refusal> {
    check_divisor(divisor)?;
    if steps(pile, divisor) > MOST_STEPS {
        return Err(format!(
            "the pile {pile} with the divisor {divisor} is out of reach: it takes over {MOST_STEPS} steps"
        ));
    }
    Ok(core::fraction_value(divisor, pile).into())
}

#[derive(Default)]
struct SharedDivisor {
    divisor: u64,
}

impl SumGame for SharedDivisor {
    fn set_rule(&mut self, rule: &Rule) -> Result<(), Refusal> {
        self.divisor = rule.numbers[0];
        check_divisor(self.divisor)
    }

    fn value(&mut self, pile: &[u64]) -> Result<u128, Refusal> {
        value_within_limit(pile[0], self.divisor)
    }

    fn steps(&self, piles: &[u64]) -> u64 {
        piles.iter().map(|&pile| steps_within_limit(pile, self.divisor)).sum()
    }

    fn moves_to(&mut self, pile: &[u64], target: u128, found: &mut Moves) -> Result<(), Refusal> {
        moves::fraction_moves(self.divisor, pile[0], false, target as u64, found);
        Ok(())
    }
}

/// A part is a pile and its divisor.
#[derive(Default)]
struct OwnDivisors;

impl SumGame for OwnDivisors {
    const WIDTH: usize = 2;

    fn value(&mut self, part: &[u64]) -> Result<u128, Refusal> {
        value_within_limit(part[0], part[1])
    }

    fn steps(&self, parts: &[u64]) -> u64 {
        parts.as_chunks().0.iter().map(|&[pile, divisor]| steps_within_limit(pile, divisor)).sum()
    }

    fn moves_to(&mut self, part: &[u64], target: u128, found: &mut Moves) -> Result<(), Refusal> {
        moves::fraction_moves(part[1], part[0], true, target as u64, found);
        Ok(())
    }
}

impl Drawing for OwnDivisors {
    /// The trap is a divisor near the pile's square root, which takes the most steps.
    fn shape_position(&mut self, _: &Rule, position: &mut Vec<u64>, request: &mut DrawRequest) {
        if request.trap {
            for [pile, divisor] in position.as_chunks_mut().0 {
                *divisor = request.dice.between(pile.isqrt() / 2 + 1, pile.isqrt() + 1);
            }
        }
    }
}
