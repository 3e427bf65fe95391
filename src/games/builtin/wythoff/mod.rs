//! Wythoff's game: take any number from one pile, or the same number from both.

mod core;
mod grid;
#[allow(dead_code, reason = "its last function is for submissions")]
mod huge;
mod moves;

/// ```
/// use grundy::games::wythoff::is_losing;
///
/// assert!(is_losing(3, 5) && !is_losing(433494437, 701408733));
/// ```
pub use self::core::is_losing;

use crate::games::Term::{A, B, Call, Found, Method, Not};
use crate::games::sets::fibonacci_numbers;
use crate::games::{
    BIG, Big, ByRule, DrawRequest, Drawing, Game, Huge, Moves, OwnTable, Reach, Recipe, Recipes, Refusal, Rule, Setup,
    Shape, SmallBounds, Solver, SourceFile, SumGame, SumOf, Visit, new_drawing, new_solver,
};
use grid::WythoffGrid;
use huge::{big_lower, big_over_phi};
use moves::{lower, over_phi};

/// The largest pile whose SG value is tabulated, and the most that `--table-limit` makes it.
const USUAL_SIDE: u64 = 3000;
const LONGEST_SIDE: u64 = 30_000;
/// Half of the traps have one of this many largest Fibonacci numbers as their difference.
const HARDEST_GAPS: usize = 4;

pub(crate) static GAME: Game = Game {
    rule: "take any number of stones from one of two piles, or the same number from both",
    layout: "a b",
    shape: Shape::Pair,
    huge: Huge::Pair(big_moves),
    own_table: OwnTable::ForValues(new_solver::<SumOf<ValueTable>>),
    losing_pairs: Some(losing_pairs),
    small_bounds: SmallBounds { values: "piles=1..1000", by_rule: "piles=1..40", ..SmallBounds::USUAL },
    drawing: new_drawing::<Wythoff>,
    recipes: RECIPES,
    reach: Reach { values: Some(4000), ..Reach::UNLIMITED },
    ..Game::new(&["wythoff"], ByRule::Search(options), new_solver::<Wythoff>)
};

const CORE: SourceFile = source!("wythoff", "core");

const RECIPES: Recipes = Recipes {
    value: Recipe::with(&[source!("wythoff", "grid")], Setup("WythoffGrid", &[]), Method("value", &[A, B])),
    wins: Recipe::new(&[CORE], Not(&Call("is_losing", &[A, B]))),
    winning: Recipe::new(&[CORE, source!("wythoff_moves", "moves")], Call("wythoff_moves", &[A, B, Found])),
    huge_wins: Recipe::new(&[BIG, source!("wythoff", "huge")], Not(&Call("digits_are_losing", &[A, B]))),
    ..Recipes::NONE
};

fn options(_: &Rule, pair: &[u64], visit: Visit) -> Option<()> {
    let (a, b) = (pair[0], pair[1]);
    (0..a).rev().try_for_each(|left| visit(0, &[left, b]))?;
    (0..b).rev().try_for_each(|left| visit(0, &[a, left]))?;
    (1..=a.min(b)).try_for_each(|take| visit(0, &[a - take, b - take]))
}

/// The losing pairs whose larger pile is at most `last`.
fn losing_pairs(last: u64) -> Box<dyn Iterator<Item = (u64, u64)>> {
    let pair_with_gap = move |gap: u64| {
        let low = lower(gap);
        low.checked_add(gap).filter(|&high| high <= last).map(|high| (low, high))
    };
    Box::new((0..).map_while(pair_with_gap))
}

/// The same moves as `wythoff_moves`, on piles of any size.
fn big_moves(a: &Big, b: &Big) -> Vec<[Big; 2]> {
    // The other pile of the losing pair that this one is in.
    let partner = |pile: &Big| {
        let part = big_over_phi(pile.clone());
        if big_lower(&part) == *pile { part.plus(pile) } else { part }
    };
    let mut moves = vec![[partner(b), b.clone()], [a.clone(), partner(a)]];
    moves.retain(|[left_of_a, left_of_b]| left_of_a.is_below(a) || left_of_b.is_below(b));
    let (low, high) = if a.is_below(b) { (a, b) } else { (b, a) };
    let losing_low = big_lower(&high.clone().minus(low));
    if losing_low.is_below(low) {
        let take = low.clone().minus(&losing_low);
        moves.push([a.clone().minus(&take), b.clone().minus(&take)]);
    }
    moves
}

/// The SG values, by mex.
struct ValueTable {
    rule: Rule,
    grid: WythoffGrid,
}

impl Default for ValueTable {
    fn default() -> ValueTable {
        ValueTable { rule: Rule::default(), grid: WythoffGrid::new() }
    }
}

impl SumGame for ValueTable {
    const WIDTH: usize = 2;

    fn set_rule(&mut self, rule: &Rule) -> Result<(), Refusal> {
        self.rule.table_limit = rule.table_limit;
        Ok(())
    }

    fn value(&mut self, pair: &[u64]) -> Result<u128, Refusal> {
        self.rule.check_grid(pair, USUAL_SIDE, LONGEST_SIDE)?;
        Ok(self.grid.value(pair[0], pair[1]).into())
    }

    fn moves_to(&mut self, pair: &[u64], target: u128, found: &mut Moves) -> Result<(), Refusal> {
        options(&self.rule, pair, &mut |_, to| {
            if u128::from(self.grid.value(to[0], to[1])) == target {
                found.add(to);
            }
            found.is_open().then_some(())
        });
        Ok(())
    }
}

#[derive(Default)]
struct Wythoff {
    table: ValueTable,
}

impl Solver for Wythoff {
    fn set_rule(&mut self, rule: &Rule) -> Result<(), Refusal> {
        self.table.set_rule(rule)
    }

    #[inline]
    fn wins(&mut self, pair: &[u64]) -> Result<bool, Refusal> {
        Ok(!is_losing(pair[0], pair[1]))
    }

    fn value(&mut self, pair: &[u64]) -> Result<u128, Refusal> {
        if is_losing(pair[0], pair[1]) { Ok(0) } else { self.table.value(pair) }
    }

    fn moves(&mut self, pair: &[u64], found: &mut Moves) -> Result<(), Refusal> {
        moves::wythoff_moves(pair[0], pair[1], found);
        Ok(())
    }

    fn explain(&mut self, pair: &[u64], _: &str) -> Result<Vec<String>, Refusal> {
        let gap = Big::from(pair[0].abs_diff(pair[1]));
        let low = big_lower(&gap);
        let high = low.clone().plus(&gap);
        Ok(vec![format!("the only losing pair that differs by {gap} is {low} {high}")])
    }
}

impl Drawing for Wythoff {
    /// The trap is a Fibonacci number as the difference d, for which dφ is nearest to a whole number.
    fn shape_position(&mut self, _: &Rule, pair: &mut Vec<u64>, request: &mut DrawRequest) {
        if !request.trap {
            return;
        }
        // The larger pile of a losing pair is about dφ².
        let mut gaps = fibonacci_numbers(over_phi(over_phi(request.high.saturating_sub(1))));
        if gaps.is_empty() {
            return;
        }
        if request.dice.one_in(2) {
            gaps.drain(..gaps.len().saturating_sub(HARDEST_GAPS));
        }
        let gap = request.dice.pick(&gaps);
        let losing_low = lower(gap);
        let low = if request.losing { losing_low } else { request.dice.pick(&[losing_low - 1, losing_low + 1]) };
        *pair = vec![low, low.saturating_add(gap)];
        request.dice.shuffle(pair);
    }
}
