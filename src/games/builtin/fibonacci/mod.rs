//! Take at most `factor` times the last take; the first take is not the whole pile.

mod core;
mod moves;
mod quotas;

use self::core::Fibonacci;
use crate::games::Term::{Call, Found, Method, Object, Pile, RuleNumber, Target};
use crate::games::cache::Cache;
use crate::games::{
    ByRule, Demand, DrawRequest, Drawing, Game, Moves, Opening, OwnTable, Reach, Recipe, Recipes, Refusal, Rule,
    Setting, Setup, SmallBounds, Solver, SourceFile, Streaming, SumGame, SumOf, Visit, new_drawing, new_solver,
};
use quotas::Quotas;

/// The losing piles are listed, and there are about `factor · ln(pile)` of them. So the factor or the pile is limited.
const MOST_FACTOR: u64 = 1_000_000;
/// The SG values grow with the factor. Their table ends where pile · factor reaches this, but not before `LEAST_TABLE`.
const PILE_TIMES_FACTOR: u64 = 500_000;
const LEAST_TABLE: u64 = 10_000;

pub static GAME: Game = Game {
    rule: "take at most factor times the last take (twice, unless told); the first take is not the whole pile",
    layout: "pile",
    settings: &[Setting { name: "factor", default: Some(2) }],
    only_takes: true,
    check_rule,
    own_table: OwnTable::ForValues(new_solver::<SumOf<ValueTables>>),
    bounds: "factor=1..1000",
    small_bounds: SmallBounds {
        values: "factor=1..10 piles=1..1000",
        all_moves: "k=1..100",
        by_rule: "factor=1..5 k=1..20 piles=1..40",
        ..SmallBounds::USUAL
    },
    drawing: new_drawing::<LosingPiles>,
    recipes: RECIPES,
    reach: Reach { values: Some(LEAST_TABLE), under_rule: Some(submission_reach), ..Reach::UNLIMITED },
    ..Game::new(&["fibonacci"], ByRule::Opening(&RULE), new_solver::<FibonacciNim>)
};

const CORE: SourceFile = source!("fibonacci", "core");

const RECIPES: Recipes = Recipes {
    value: Recipe::with(
        &[source!("quotas", "quotas"), source!("by_factor", "by_factor")],
        Setup("QuotasByFactor", &[]),
        Method("value", &[RuleNumber("factor"), Pile]),
    ),
    moves_to: Recipe::new(&[], Method("moves", &[RuleNumber("factor"), Pile, Target, Found])),
    wins: Recipe::with(&[CORE], Setup("Fibonacci", &[RuleNumber("factor")]), Method("wins", &[Pile])),
    winning: Recipe::with(
        &[CORE, source!("fibonacci_moves", "moves")],
        Setup("Fibonacci", &[RuleNumber("factor")]),
        Call("fibonacci_moves", &[Object, Pile, Found]),
    ),
    ..Recipes::NONE
};

/// After the first move a state is a pile and its quota, the most that may be taken from it.
static RULE: Opening = Opening {
    first_moves: |_, pile, visit| (1..pile[0]).rev().try_for_each(|left| visit(0, &[left])),
    state_after: |rule, pile, left| state_after(rule, pile[0], pile[0] - left[0]).into(),
    later: ByRule::Search(later_moves),
};

fn state_after(rule: &Rule, pile: u64, take: u64) -> [u64; 2] {
    let left = pile - take;
    [left, left.min(take.saturating_mul(rule.numbers[0]))]
}

fn later_moves(rule: &Rule, state: &[u64], visit: Visit) -> Option<()> {
    let (pile, quota) = (state[0], state[1]);
    (1..=quota).try_for_each(|take| visit(0, &state_after(rule, pile, take)))
}

fn check_rule(rule: &Rule) -> Result<(), Refusal> {
    if rule.numbers[0] == 0 { Err("the factor is 0, but a move must take something".into()) } else { Ok(()) }
}

fn last_tabulated(factor: u64) -> u64 {
    (PILE_TIMES_FACTOR / factor.max(1)).max(LEAST_TABLE)
}

fn submission_reach(rule: &Rule, demand: Demand, _: u64) -> Option<u64> {
    let factor = rule.numbers[0];
    if demand.needs_values() {
        Some(last_tabulated(factor))
    } else {
        (factor > MOST_FACTOR).then_some(100 * MOST_FACTOR)
    }
}

/// The SG values, in a table for each factor.
struct ValueTables {
    rule: Rule,
    by_factor: Cache<u64, Quotas>,
}

impl Default for ValueTables {
    fn default() -> ValueTables {
        // The last pile has about the most steps. Each pile also has a few words of its own.
        let bytes_of = |quotas: &Quotas| quotas.steps.len() * (64 + 4 * quotas.steps.last().map_or(0, Vec::len));
        ValueTables { rule: Rule::default(), by_factor: Cache::new(0, Quotas::new(0), bytes_of) }
    }
}

impl SumGame for ValueTables {
    fn set_rule(&mut self, rule: &Rule) -> Result<(), Refusal> {
        self.rule.numbers = rule.numbers;
        self.rule.table_limit = rule.table_limit;
        check_rule(rule)
    }

    fn value(&mut self, pile: &[u64]) -> Result<u128, Refusal> {
        let factor = self.rule.numbers[0];
        self.rule.check_table(pile[0], last_tabulated(factor))?;
        self.by_factor.switch_to(factor, |&factor| Quotas::new(factor));
        Ok(self.by_factor.table.value(pile[0]).into())
    }

    fn moves_to(&mut self, pile: &[u64], target: u128, found: &mut Moves) -> Result<(), Refusal> {
        self.by_factor.table.moves(pile[0], target as u64, found);
        Ok(())
    }
}

/// The losing piles, in a list for each factor.
struct LosingPiles(Cache<u64, Fibonacci>);

impl Default for LosingPiles {
    fn default() -> LosingPiles {
        LosingPiles(Cache::new(0, Fibonacci::new(0), |list| 8 * list.losing.len()))
    }
}

impl LosingPiles {
    /// The list for a factor, unless it would be too long by `pile`.
    fn reach(&mut self, factor: u64, pile: u64) -> Result<&mut Fibonacci, Refusal> {
        if pile.min(factor) > MOST_FACTOR {
            return Err(format!("the pile is out of reach: the factor or the pile must be at most {MOST_FACTOR}"));
        }
        self.0.switch_to(factor, |&factor| Fibonacci::new(factor));
        Ok(&mut self.0.table)
    }
}

impl Drawing for LosingPiles {
    /// A move leaves a pile with a quota, which is no position of the input. So a losing pile comes from the list.
    fn shape_position(&mut self, rule: &Rule, piles: &mut Vec<u64>, request: &mut DrawRequest) {
        if request.losing
            && let [pile @ 1..=u64::MAX] = &mut piles[..]
            && let Ok(list) = self.reach(rule.numbers[0], *pile)
        {
            *pile = list.floor(*pile);
        }
    }
}

/// Answers one pile from the losing piles, and all else from the SG values.
#[derive(Default)]
struct FibonacciNim {
    factor: u64,
    losing: LosingPiles,
    sum: SumOf<ValueTables>,
}

impl Solver for FibonacciNim {
    fn set_rule(&mut self, rule: &Rule) -> Result<(), Refusal> {
        self.factor = rule.numbers[0];
        self.sum.set_rule(rule)
    }

    fn wins(&mut self, position: &[u64]) -> Result<bool, Refusal> {
        let [pile] = *position else { return self.sum.wins(position) };
        Ok(self.losing.reach(self.factor, pile)?.wins(pile))
    }

    fn moves(&mut self, position: &[u64], found: &mut Moves) -> Result<(), Refusal> {
        let [pile] = *position else { return self.sum.moves(position, found) };
        moves::fibonacci_moves(self.losing.reach(self.factor, pile)?, pile, found);
        Ok(())
    }

    fn explain(&mut self, position: &[u64], noun: &str) -> Result<Vec<String>, Refusal> {
        let [pile @ 1..=u64::MAX] = *position else { return self.sum.explain(position, noun) };
        let list = self.losing.reach(self.factor, pile)?;
        let mut terms = Vec::new();
        let mut rest = pile;
        while rest > 0 {
            let term = list.floor(rest);
            terms.push(term.to_string());
            rest -= term;
        }
        Ok(vec![format!("as a sum of losing piles, {pile} = {}", terms.join(" + "))])
    }

    fn value(&mut self, position: &[u64]) -> Result<u128, Refusal> {
        self.sum.value(position)
    }

    fn streaming(&mut self) -> Option<&mut dyn Streaming> {
        Some(&mut self.sum)
    }
}
