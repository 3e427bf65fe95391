//! Take s adjacent stones from a row, for s in a set.

mod core;

use self::core::adjacent_takes;
use super::octal::{self, RowGame};
use super::subtract;
use crate::games::Term::{ListFrom, Method, Pile, RuleList};
use crate::games::{
    ByRule, Demand, Game, List, Reach, Recipe, Recipes, Rule, Setup, SmallBounds, SourceFile, SumOf, Visit,
};
use crate::sg::naive::Take;

pub static GAME: Game = Game {
    rule: "take s adjacent stones from a row, for s in the set; the row may fall in two",
    layout: "s set[s] k piles[k]",
    list: Some(List::Set),
    check_rule: Rule::check_set,
    bounds: "s=1..10 set=1..100 piles=1..1000",
    small_bounds: SmallBounds { all_moves: "k=1..100", by_rule: "k=1..100 piles=1..300", ..SmallBounds::USUAL },
    recipes: RECIPES,
    reach: Reach { under_rule: Some(submission_reach), ..Reach::table(octal::USUAL_REACH) },
    ..Game::new(&["adjacent"], ByRule::Piles(options), || Box::new(SumOf(rows())))
};

pub const CORE: SourceFile = source!("adjacent", "core");
pub const SETUP: Setup = Setup("Rows", &[ListFrom("adjacent_takes", &[RuleList])]);

const RECIPES: Recipes = Recipes {
    value: Recipe::with(&[subtract::PERIOD, octal::ROWS, CORE], SETUP, Method("value", &[Pile])),
    moves_to: octal::MOVES,
    ..Recipes::NONE
};

pub fn options(rule: &Rule, row: &[u64], visit: Visit) -> Option<()> {
    octal::options(&adjacent_takes(&rule.list), row[0], visit)
}

fn submission_reach(rule: &Rule, _: Demand, largest: u64) -> Option<u64> {
    let takes = adjacent_takes(&rule.members(octal::USUAL_REACH).unwrap_or_default());
    if rule.is_endless() { Some(octal::table_reach(&takes)) } else { octal::submission_reach(&takes, largest) }
}

pub fn rows() -> RowGame {
    RowGame::new(|rule, last| Ok(adjacent_takes(&rule.members(last)?)))
}
