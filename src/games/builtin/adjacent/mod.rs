//! Take s adjacent stones from a row, for s in a set.

mod core;
pub(super) mod recipes;

use self::core::adjacent_takes;
use super::octal::{self, table::LAST_PILE, table::Table};
use crate::games::{
    ByRule, Demand, Game, List, Moves, PileTable, Reach, Refusal, Rule, SmallBounds, SumGame, SumOf, Visit, new_solver,
};
use crate::sg::{Proof, known::Known, naive::Take};

pub static GAME: Game = Game {
    rule: "take s adjacent stones from a row, for s in the set; the row may fall in two",
    layout: "s set[s] k piles[k]",
    list: Some(List::Set),
    check_rule: Rule::check_set,
    bounds: "s=1..10 set=1..100 piles=1..1000",
    small_bounds: SmallBounds { all_moves: "k=1..100", by_rule: "k=1..100 piles=1..300", ..SmallBounds::USUAL },
    recipes: recipes::RECIPES,
    reach: Reach { under_rule: Some(submission_reach), ..Reach::table(octal::USUAL_REACH) },
    ..Game::new(&["adjacent"], ByRule::Piles(options), new_solver::<SumOf<Adjacent>>)
};

pub fn options(rule: &Rule, row: &[u64], visit: Visit) -> Option<()> {
    octal::options(&adjacent_takes(&rule.list), row[0], visit)
}

fn submission_reach(rule: &Rule, _: Demand, largest: u64) -> Option<u64> {
    let takes = adjacent_takes(&rule.members(octal::USUAL_REACH).unwrap_or_default());
    if rule.is_endless() { Some(octal::table_reach(&takes)) } else { octal::submission_reach(&takes, largest) }
}

#[derive(Default)]
pub struct Adjacent {
    rule: Rule,
    /// The table's takes hold the named sets up to this pile.
    listed: u64,
    table: Table,
}

impl Adjacent {
    /// The values of all rows up to `pile`.
    pub fn reach(&mut self, pile: u64) -> Result<Known<'_, u16>, Refusal> {
        let needed = pile.min(self.rule.table_limit.unwrap_or(LAST_PILE));
        if self.rule.is_endless() && needed > self.listed {
            self.list_takes(needed.checked_next_power_of_two().unwrap_or(u64::MAX))?;
        }
        self.table.reach(&self.rule, pile)
    }

    fn list_takes(&mut self, last: u64) -> Result<(), Refusal> {
        self.table.set_takes(adjacent_takes(&self.rule.members(last)?));
        self.listed = last;
        Ok(())
    }
}

impl SumGame for Adjacent {
    fn set_rule(&mut self, rule: &Rule) -> Result<(), Refusal> {
        if *rule == self.rule {
            return Ok(());
        }
        rule.check_set()?;
        self.rule = rule.clone();
        self.list_takes(0)
    }

    fn value(&mut self, row: &[u64]) -> Result<u128, Refusal> {
        Ok(self.reach(row[0])?.value(row[0]).into())
    }

    fn moves_to(&mut self, row: &[u64], target: u128, found: &mut Moves) -> Result<(), Refusal> {
        octal::row_moves(self.reach(row[0])?, row[0], target as u64, found);
        Ok(())
    }

    fn proof(&mut self) -> Option<Proof> {
        self.table.proof().filter(|_| !self.rule.is_endless())
    }

    /// With an endless set, the table starts again whenever more takes are listed.
    fn pile_table(&mut self) -> Option<&mut dyn PileTable> {
        if self.rule.is_endless() { None } else { Some(&mut self.table) }
    }
}
