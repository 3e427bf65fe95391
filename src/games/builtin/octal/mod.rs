//! Take-and-break games, given by their octal code.

mod core;
mod moves;
pub mod table;

use self::core::octal_takes;
use super::subtract;
use crate::games::Term::{Call, Found, ListFrom, Method, Object, Pile, RuleList, Target};
use crate::games::{
    ByRule, DrawRequest, Drawing, Game, List, Moves, PileTable, Reach, Recipe, Recipes, Refusal, Rule, Setup,
    SmallBounds, SourceFile, SumGame, SumOf, Visit, new_drawing,
};
use crate::sg::{Proof, known::Known, naive::Take};
use moves::row_moves;
use table::{LAST_PILE, RowTable};

/// The bits of a digit: what its take may leave of a row.
const LEAVES_NOTHING: u8 = 1;
const LEAVES_ONE_ROW: u8 = 2;
const LEAVES_TWO_ROWS: u8 = 4;

/// A submission's table looks at this many splits in about a second.
const SPLITS_PER_SECOND: u64 = 1_000_000_000;
/// The pile that this reaches with ten takes that split.
pub const USUAL_REACH: u64 = 20_000;

pub static GAME: Game = Game {
    rule: "take adjacent stones from a row, as the octal code allows",
    layout: "code k piles[k]",
    list: Some(List::Code),
    bounds: "piles=1..1000",
    small_bounds: SmallBounds { all_moves: "k=1..100", by_rule: "k=1..100 piles=1..300", ..SmallBounds::USUAL },
    drawing: new_drawing::<Codes>,
    recipes: RECIPES,
    reach: Reach {
        under_rule: Some(|rule, _, largest| submission_reach(&octal_takes(&rule.code), largest)),
        ..Reach::table(USUAL_REACH)
    },
    ..Game::new(&["octal"], ByRule::Piles(options_by_code), || Box::new(SumOf(RowGame::new(takes_by_code))))
};

pub const ROWS: SourceFile = source!("rows", "../../../sg/naive");
pub const KNOWN: SourceFile = source!("known", "../../../sg/known");
pub const MOVES: Option<Recipe> = Recipe::new(
    &[KNOWN, source!("row_moves", "moves")],
    Call("row_moves", &[Call("reach", &[Object, Pile]), Pile, Target, Found]),
);

const RECIPES: Recipes = Recipes {
    value: Recipe::with(
        &[subtract::PERIOD, ROWS, source!("octal", "core")],
        Setup("Rows", &[ListFrom("octal_takes", &[RuleList])]),
        Method("value", &[Pile]),
    ),
    moves_to: MOVES,
    ..Recipes::NONE
};

fn takes_by_code(rule: &Rule, _: u64) -> Result<Vec<Take>, Refusal> {
    Ok(octal_takes(&rule.code))
}

fn options_by_code(rule: &Rule, row: &[u64], visit: Visit) -> Option<()> {
    options(&octal_takes(&rule.code), row[0], visit)
}

/// The moves on a row: plain takes, the smallest first, then splits, the smallest part first. The `takes` ascend.
pub fn options(takes: &[Take], row: u64, visit: Visit) -> Option<()> {
    let takes = &takes[..takes.partition_point(|&(take, _)| take <= row)];
    for &(take, digit) in takes {
        let needed = if take == row { LEAVES_NOTHING } else { LEAVES_ONE_ROW };
        if digit & needed != 0 {
            visit(0, &[row - take])?;
        }
    }
    let rests: Vec<u64> = splitting(takes).map(|take| row - take).collect();
    for small in 1..=rests.first().map_or(0, |longest| longest / 2) {
        for rest in rests.iter().take_while(|&&rest| small <= rest / 2) {
            visit(0, &[small, rest - small])?;
        }
    }
    Some(())
}

/// The takes that can split a row.
fn splitting(takes: &[Take]) -> impl Iterator<Item = u64> {
    takes.iter().filter(|&&(_, digit)| digit & LEAVES_TWO_ROWS != 0).map(|&(take, _)| take)
}

/// The pile that a submission's table reaches in about a second. Up to the pile n, each take makes n² / 4 splits.
pub fn table_reach(takes: &[Take]) -> u64 {
    (4 * SPLITS_PER_SECOND / splitting(takes).count().max(1) as u64).isqrt()
}

/// [`table_reach`], unless a period is proved on the way there.
pub fn submission_reach(takes: &[Take], largest: u64) -> Option<u64> {
    let reach = table_reach(takes);
    if largest <= reach {
        return Some(reach);
    }
    let mut table = RowTable::default();
    table.set_takes(takes.to_vec());
    let is_periodic = table.extend(reach, &mut |_| true).is_ok() && table.proof().is_some();
    (!is_periodic).then_some(reach)
}

/// The takes of a rule, with the members of its named sets up to a pile.
type TakesOf = fn(&Rule, u64) -> Result<Vec<Take>, Refusal>;

/// The solver of any game on rows.
pub struct RowGame {
    takes_of: TakesOf,
    rule: Rule,
    /// The table's takes hold the named sets up to this pile.
    listed: u64,
    table: RowTable,
}

impl RowGame {
    pub fn new(takes_of: TakesOf) -> RowGame {
        RowGame { takes_of, rule: Rule::default(), listed: 0, table: RowTable::default() }
    }

    /// The values of all rows up to `pile`.
    pub fn reach(&mut self, pile: u64) -> Result<Known<'_, u16>, Refusal> {
        let needed = pile.min(self.rule.table_limit.unwrap_or(LAST_PILE));
        if self.rule.is_endless() && needed > self.listed {
            self.list_takes(needed.checked_next_power_of_two().unwrap_or(u64::MAX))?;
        }
        self.table.reach(&self.rule, pile)
    }

    fn list_takes(&mut self, last: u64) -> Result<(), Refusal> {
        self.table.set_takes((self.takes_of)(&self.rule, last)?);
        self.listed = last;
        Ok(())
    }
}

impl SumGame for RowGame {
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
        row_moves(self.reach(row[0])?, row[0], target as u64, found);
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

#[derive(Default)]
struct Codes;

impl Drawing for Codes {
    /// Draws a code of up to three digits. One in four starts with a 4.
    fn make_valid_rule(&mut self, rule: &mut Rule, request: &mut DrawRequest) {
        let dice = &mut *request.dice;
        let digits: String = (0..dice.between(1, 3)).map(|_| dice.between(0, 7).to_string()).collect();
        let whole = if dice.one_in(4) { 4 } else { 0 };
        rule.code = format!("{whole}.{digits}");
    }
}
