//! Cut a sheet in two; who cuts off a 1 by 1 square wins.

mod core;
mod moves;

use self::core::Sheets;
use crate::games::Term::{A, B, Call, Found, Method, Object, Target};
use crate::games::{
    ByRule, Game, Moves, OwnTable, Reach, Recipe, Recipes, Refusal, Rule, Setup, Shape, SmallBounds, SumGame, SumOf,
    Visit, new_solver,
};

/// The longest side that is tabulated, and the most that `--table-limit` makes it.
const USUAL_SIDE: u64 = 1000;
const LONGEST_SIDE: u64 = 10_000;

pub static GAME: Game = Game {
    rule: "cut an a by b sheet, or a piece of it, in two; who cuts off a 1 by 1 square wins",
    layout: "a b",
    shape: Shape::Pair,
    check_position: |_, sheet| check_sheet(sheet),
    own_table: OwnTable::Solver,
    bounds: "a=2..200 b=2..200",
    small_bounds: SmallBounds { by_rule: "a=2..40 b=2..40", ..SmallBounds::USUAL },
    recipes: RECIPES,
    reach: Reach::table(1200),
    ..Game::new(&["cutting"], ByRule::Search(options), new_solver::<SumOf<Cutting>>)
};

const RECIPES: Recipes = Recipes {
    value: Recipe::with(&[source!("cutting", "core")], Setup("Sheets", &[]), Method("value", &[A, B])),
    moves_to: Recipe::new(&[source!("cutting_moves", "moves")], Call("cutting_moves", &[Object, A, B, Target, Found])),
    ..Recipes::NONE
};

fn check_sheet(sheet: &[u64]) -> Result<(), Refusal> {
    if sheet[0].min(sheet[1]) < 2 {
        return Err(format!("the sheet is {} by {}, but each side must be at least 2", sheet[0], sheet[1]));
    }
    Ok(())
}

/// Nobody cuts off a strip that is 1 wide, since the reply would win.
fn options(_: &Rule, sheet: &[u64], visit: Visit) -> Option<()> {
    let (a, b) = (sheet[0], sheet[1]);
    (2..=a / 2).try_for_each(|cut| visit(0, &[cut, b, a - cut, b]))?;
    (2..=b / 2).try_for_each(|cut| visit(0, &[a, cut, a, b - cut]))
}

struct Cutting {
    rule: Rule,
    sheets: Sheets,
}

impl Default for Cutting {
    fn default() -> Cutting {
        Cutting { rule: Rule::default(), sheets: Sheets::new() }
    }
}

impl SumGame for Cutting {
    const WIDTH: usize = 2;

    fn set_rule(&mut self, rule: &Rule) -> Result<(), Refusal> {
        self.rule.table_limit = rule.table_limit;
        Ok(())
    }

    fn value(&mut self, sheet: &[u64]) -> Result<u128, Refusal> {
        check_sheet(sheet)?;
        self.rule.check_grid(sheet, USUAL_SIDE, LONGEST_SIDE)?;
        Ok(self.sheets.value(sheet[0], sheet[1]).into())
    }

    fn moves_to(&mut self, sheet: &[u64], target: u128, found: &mut Moves) -> Result<(), Refusal> {
        moves::cutting_moves(&mut self.sheets, sheet[0], sheet[1], target as u64, found);
        Ok(())
    }
}
