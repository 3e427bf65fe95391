//! Take a number of stones that is in a set.

mod core;
#[cfg(test)]
#[allow(dead_code, reason = "compiled only to be linted")]
mod disguised;
mod moves;

use self::core::Subtraction;
use super::bash;
use crate::games::Term::{Call, Flag, Found, IsNonzero, Method, Object, Pile, RuleList, Target};
use crate::games::cache::Cache;
use crate::games::{
    ByRule, Demand, Effort, Game, Huge, List, Moves, Reach, Recipe, Recipes, Refusal, Rule, SetBounds, Setup,
    SourceFile, SumGame, SumOf, Visit, new_solver,
};
use crate::sg::{Period, Proof, find_period};

/// The table limit is the lesser of this many piles, and as many as look at this many moves.
const MOST_PILES: u64 = 1 << 24;
const MOST_MOVES: u64 = 1 << 31;

pub static GAME: Game = Game {
    rule: "take from a pile a number of stones that is in the set",
    layout: "s set[s] k piles[k]",
    list: Some(List::Set),
    only_takes: true,
    huge: Huge::Periodic,
    check_rule: Rule::check_set,
    simpler_game: |rule| Some((&bash::GAME, Rule { numbers: [rule.modulus()? - 1, 0], ..Rule::default() })),
    bounds: "s=1..10 set=1..100 piles=1..10000",
    recipes: RECIPES,
    // A set that comes with the input is taken to be one whose period is proved in time.
    reach: Reach { under_rule: Some(submission_reach), ..Reach::UNLIMITED },
    ..Game::new(&["subtract"], ByRule::Piles(options), new_solver::<SumOf<Subtract>>)
};

pub const PERIOD: SourceFile = source!("period", "../../../sg/period");
const CORE: &[SourceFile] = &[PERIOD, source!("subtraction", "core")];

const RECIPES: Recipes = Recipes {
    value: Recipe::with(CORE, Setup("Subtraction", &[RuleList, Flag(false)]), Method("value", &[Pile])),
    wins: Recipe::with(CORE, Setup("Subtraction", &[RuleList, Flag(true)]), IsNonzero(&Method("value", &[Pile]))),
    moves_to: Recipe::new(
        &[source!("subtraction_moves", "moves")],
        Call("subtraction_moves", &[Object, RuleList, Pile, Target, Found]),
    ),
    huge_period_less_one: Some(Method("top", &[])),
    simpler_value: Recipe::with(
        &[source!("subtraction", "disguised")],
        Setup("Subtraction", &[RuleList]),
        Method("value", &[Pile]),
    ),
    plain_value: Recipe::with(
        &[source!("subtraction", "plain")],
        Setup("Subtraction", &[RuleList]),
        Method("value", &[Pile]),
    ),
    reach_with_set: Some(reach_with_set),
    ..Recipes::NONE
};

/// Small takes mostly give a period soon. With large ones the table must reach the pile itself.
fn reach_with_set(set: SetBounds) -> Option<u64> {
    const SMALL_TAKE: f64 = 100.0;
    let by_time = (MOST_MOVES as f64 / set.members.max(1.0)) as u64;
    (set.largest > SMALL_TAKE).then_some(by_time.min(MOST_PILES))
}

pub fn options(rule: &Rule, pile: &[u64], visit: Visit) -> Option<()> {
    rule.list.iter().take_while(|&&take| take <= pile[0]).try_for_each(|take| visit(0, &[pile[0] - take]))
}

/// A submission has the solver's own table, so it reaches the table limit, or any pile once a period is proved.
fn submission_reach(rule: &Rule, demand: Demand, largest: u64) -> Option<u64> {
    let mut game = Subtract::default();
    game.set_rule(&Rule { table_limit: None, ..rule.clone() }).ok()?;
    let kept = if demand.effort == Effort::Winner && !demand.needs_values() { Kept::Winners } else { Kept::Values };
    let is_in_table = !rule.is_endless() && largest <= game.table_limit();
    (!is_in_table && game.look_up(largest, kept).is_err()).then(|| game.table_limit())
}

/// What a table keeps for each pile.
#[derive(Clone, Copy)]
enum Kept {
    Values,
    /// 1 for a win and 0 for a loss, which is faster and is enough for a single pile.
    Winners,
}

/// All that has been worked out for one set.
struct Tables {
    /// Set if the SG value is the pile's remainder by this number.
    modulus: Option<u64>,
    /// The members in ascending order, which are complete up to the pile `listed`.
    set: Vec<u64>,
    listed: u64,
    values: Subtraction,
    winners: Subtraction,
}

impl Tables {
    fn new(rule: &Rule, set: Vec<u64>, listed: u64) -> Tables {
        Tables {
            modulus: rule.modulus(),
            listed: if rule.is_endless() { listed } else { u64::MAX },
            values: Subtraction::new(&set, false),
            winners: Subtraction::new(&set, true),
            set,
        }
    }

    /// Before any named set has been listed.
    fn start(rule: &Rule) -> Tables {
        Tables::new(rule, rule.list.clone(), 0)
    }

    fn of(&mut self, kept: Kept) -> &mut Subtraction {
        match kept {
            Kept::Values => &mut self.values,
            Kept::Winners => &mut self.winners,
        }
    }

    fn bytes(&self) -> usize {
        48 * self.set.len() + 4 * (self.values.values.len() + self.winners.values.len())
    }
}

/// The tables of each rule, whose set is kept in ascending order.
struct Subtract(Cache<Rule, Tables>);

impl Default for Subtract {
    fn default() -> Subtract {
        Subtract(Cache::new(Rule::default(), Tables::start(&Rule::default()), Tables::bytes))
    }
}

impl Subtract {
    #[inline]
    fn look_up(&mut self, pile: u64, kept: Kept) -> Result<u64, Refusal> {
        let tables = &mut self.0.table;
        if let Some(modulus) = tables.modulus {
            return Ok(pile % modulus);
        }
        if pile > tables.listed || !tables.of(kept).knows(pile) {
            self.check_reach(pile, kept)?;
        }
        Ok(self.0.table.of(kept).value(pile))
    }

    /// Lists the named sets as far as `pile`.
    fn list_members(&mut self, pile: u64) -> Result<(), Refusal> {
        let Cache { key: rule, table: tables, .. } = &mut self.0;
        if pile > tables.listed {
            let last = pile.checked_next_power_of_two().unwrap_or(u64::MAX);
            *tables = Tables::new(rule, rule.members(last)?, last);
        }
        Ok(())
    }

    /// The table has an entry for each multiple of the set's gcd, so the limit grows with that.
    fn table_limit(&self) -> u64 {
        let Cache { key: rule, table: tables, .. } = &self.0;
        let piles_for = |takes: u64| MOST_PILES.min(MOST_MOVES / takes.max(1)).saturating_mul(tables.values.gcd);
        rule.limit_for(tables.set.iter().copied(), piles_for)
    }

    /// Refuses a pile past the table limit, unless a period is proved on the way there.
    fn check_reach(&mut self, pile: u64, kept: Kept) -> Result<(), Refusal> {
        self.list_members(pile.min(self.0.key.table_limit.unwrap_or(MOST_PILES)))?;
        let limit = self.table_limit();
        let Cache { key: rule, table: tables, .. } = &mut self.0;
        let Err(refusal) = rule.check_table(pile, limit) else { return Ok(()) };
        if !rule.is_endless() && tables.set.last() < Some(&limit) {
            let table = tables.of(kept);
            table.value(limit);
            table.prove();
        }
        let is_proved = !rule.is_endless() && tables.of(kept).period.is_some();
        if is_proved { Ok(()) } else { Err(format!("no period is proved, and {refusal}")) }
    }
}

impl SumGame for Subtract {
    fn set_rule(&mut self, rule: &Rule) -> Result<(), Refusal> {
        if *rule != self.0.key {
            rule.check_set()?;
            let mut sorted = rule.clone();
            sorted.list.sort_unstable();
            sorted.list.dedup();
            self.0.switch_to(sorted, Tables::start);
        }
        Ok(())
    }

    fn value(&mut self, pile: &[u64]) -> Result<u128, Refusal> {
        self.look_up(pile[0], Kept::Values).map(u128::from)
    }

    fn moves_to(&mut self, part: &[u64], target: u128, found: &mut Moves) -> Result<(), Refusal> {
        let pile = part[0];
        let target = target as u64;
        match self.0.table.modulus {
            // The takes below the modulus reach every value there is, so the first move is among them.
            Some(modulus) if found.room == 1 && found.count() == 0 => {
                bash::bash_moves(modulus - 1, pile, target, found)
            }
            Some(modulus) => {
                self.list_members(pile)?;
                moves::takes_to(&self.0.table.set, pile, found, |left| left % modulus == target)
            }
            None => {
                let Tables { values, set, .. } = &mut self.0.table;
                moves::subtraction_moves(values, set, pile, target, found)
            }
        }
        Ok(())
    }

    fn wins(&mut self, position: &[u64]) -> Result<bool, Refusal> {
        match *position {
            [pile] => Ok(self.look_up(pile, Kept::Winners)? != 0),
            _ => Ok(self.xor_of_values(position)? != 0),
        }
    }

    fn proof(&mut self) -> Option<Proof> {
        if let Some(period) = self.0.table.modulus {
            let by = "the set, which holds every take below the period and no multiple of it";
            return Some(Proof { period: Period { preperiod: 0, period }, saltus: 0, by });
        }
        if self.0.key.is_endless() {
            return None;
        }
        let table = &mut self.0.table.values;
        table.prove();
        let Period { preperiod, period } = table.period?;
        let period = Period { preperiod: preperiod.checked_mul(table.gcd)?, period: period.checked_mul(table.gcd)? };
        Some(Proof { period, saltus: 0, by: "a repeated window as long as the largest take" })
    }

    fn period_less_one(&mut self) -> Result<u64, Refusal> {
        let unproved = "a pile of 2^64 or more needs a proved period, and none is found";
        self.look_up(u64::MAX, Kept::Values).map_err(|_| unproved)?;
        if let Some(modulus) = self.0.table.modulus {
            return Ok(modulus - 1);
        }
        let table = &mut self.0.table.values;
        let period_less_one = table.top();
        if table.period.is_some() { Ok(period_less_one) } else { Err(unproved.into()) }
    }
}
