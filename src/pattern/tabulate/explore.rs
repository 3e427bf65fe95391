//! Computes a game's table as far as `--upto` says, or else as far as is usual and there is time for.

use super::evaluator::{Evaluator, label};
use super::plan::TablePlan;
use crate::console::Console;
use crate::inputs::Smallest;
use crate::math::Interval;
use crate::oracle::{Budget, Reason, Stop};
use crate::pattern::{Grid, MAX_SIDE, Piles, Positions, Values};
use crate::problem::case::{Case, Value};
use crate::problem::layout::Shape;
use crate::sg::Proof;
use std::collections::HashMap;
use std::time::Duration;

/// How many piles follow the first without `--upto`: for a built-in game, and for a rule file.
const USUAL_BUILT_IN_PILES: u64 = 1_000_000;
const USUAL_RULE_PILES: u64 = 10_000;
/// Without `--upto`, a grid has the last of these sides that there is time for.
const USUAL_SIDES: [u64; 5] = [4, 8, 16, 32, 61];
/// The smallest cases end with the size at which there are this many. Past the second number they end at once.
const USUAL_CASES: usize = 1000;
const MAX_CASES: usize = 100_000;
/// They also end past this size, and after so many steps of listing them.
const MAX_SIZE: u64 = 64;
const MAX_STEPS: u64 = 20_000_000;

/// How far a table goes.
#[derive(Clone, Copy)]
pub struct TableRange {
    pub from: Option<u64>,
    pub upto: Option<u64>,
    /// Set without `upto`.
    pub budget: Option<Budget>,
}

impl TableRange {
    pub fn new(from: Option<u64>, upto: Option<u64>, time: Duration) -> Result<TableRange, String> {
        match (from, upto) {
            (Some(from), Some(upto)) if from > upto => Err(format!("--from {from} is past --upto {upto}")),
            _ => Ok(TableRange { from, upto, budget: upto.is_none().then(|| Budget::of_time(time)) }),
        }
    }

    fn is_overdue(self) -> bool {
        self.budget.is_some_and(Budget::is_spent)
    }

    /// Without `--upto`, a limit only ends the table, if that has begun.
    fn truncate_or_fail(self, stop: Stop, has_begun: bool, console: &mut dyn Console) -> Result<(), String> {
        match stop.reason {
            Reason::Time if has_begun => Ok(()),
            Reason::Time => Err("the first position already takes too long; with --upto there is no time limit".into()),
            Reason::Steps | Reason::Size if has_begun && self.upto.is_none() => {
                console.warn(&format!("the table ends early: {}", stop.headline()));
                Ok(())
            }
            _ => Err(stop.message),
        }
    }

    /// The last number of an axis that starts at `first`.
    pub fn last(self, first: u64, usual: u64) -> Result<u64, String> {
        match self.upto {
            Some(upto) if upto < first => Err(format!("the table starts at {first}, after --upto {upto}")),
            Some(upto) => Ok(upto),
            None => Ok(usual.max(first)),
        }
    }
}

/// A built-in game's values from pile 0, and the proof of their period if one is found on the way.
pub fn piles<'a>(
    piles: &'a mut Piles,
    range: TableRange,
    console: &mut dyn Console,
) -> Result<(Values<'a>, Option<Proof>), String> {
    let last = range.last(0, USUAL_BUILT_IN_PILES)?;
    let (values, proof, refusal) = piles.explore(last, &mut |done| {
        console.progress(&|| format!("pile {done} of {last}"));
        !range.is_overdue()
    });
    match (refusal, range.upto) {
        (Some(refusal), Some(_)) => return Err(refusal),
        (Some(_), None) => console.warn("stopped at this game's table limit; --upto goes further"),
        (None, _) => {}
    }
    Ok((values, proof))
}

/// The first pile, and the values from there on.
pub fn sequence(
    evaluator: &mut Evaluator,
    range: TableRange,
    console: &mut dyn Console,
) -> Result<(u64, Vec<u64>), String> {
    let first = evaluator.first_numbers(range.from)[0];
    let last = range.last(first, first.saturating_add(USUAL_RULE_PILES).min(evaluator.plan.form.axes()[0].bound))?;
    check_number(last)?;
    let mut values = Vec::new();
    for pile in first..=last {
        console.progress(&|| format!("pile {pile} of {last}"));
        match evaluator.at(&[pile]) {
            Ok(Some(value)) => values.push(narrow(value)?),
            Ok(None) if values.is_empty() => return Err(format!("this game has no pile {pile}")),
            Ok(None) => break,
            Err(error) => {
                range.truncate_or_fail(error, !values.is_empty(), console)?;
                break;
            }
        }
        if range.is_overdue() {
            break;
        }
    }
    Ok((first, values))
}

pub fn grid(evaluator: &mut Evaluator, range: TableRange, console: &mut dyn Console) -> Result<Grid, String> {
    let first = evaluator.first_numbers(range.from);
    let axes = evaluator.plan.form.axes();
    let sides = if range.upto.is_some() { &USUAL_SIDES[..1] } else { &USUAL_SIDES };
    let mut largest = None;
    for side in sides {
        let side_of = |axis: usize| {
            let last = range.last(first[axis], first[axis].saturating_add(side - 1).min(axes[axis].bound))?;
            check_number(last)?;
            if last - first[axis] >= MAX_SIDE {
                return Err(format!("a grid has at most {MAX_SIDE} numbers along a side"));
            }
            Ok(first[axis]..last + 1)
        };
        let mut grid = Grid::new([&axes[0].name, &axes[1].name], side_of(0)?, side_of(1)?, evaluator.meaning)?;
        match fill(&mut grid, evaluator, console) {
            Ok(()) => largest = Some(grid),
            Err(error) => {
                range.truncate_or_fail(error, largest.is_some(), console)?;
                break;
            }
        }
    }
    Ok(largest.expect("an error in the first grid ends the work"))
}

/// The second number changes more slowly, as it is often a part of the rule, and the search keeps what it has found
/// while the rule stays the same.
fn fill(grid: &mut Grid, evaluator: &mut Evaluator, console: &mut dyn Console) -> Result<(), Stop> {
    for y in grid.up.clone() {
        console.progress(&|| format!("row {y} of {}", grid.up.end - 1));
        for x in grid.across.clone() {
            if let Some(value) = evaluator.at(&[x, y])? {
                grid.set(x, y, narrow(value).map_err(Stop::fault)?);
            }
        }
    }
    Ok(())
}

/// Calls `visit` with each of the smallest valid cases and its value, until it returns false.
pub fn each_smallest(
    evaluator: &mut Evaluator,
    range: TableRange,
    console: &mut dyn Console,
    visit: &mut dyn FnMut(&Case, u128) -> bool,
) -> Result<(), String> {
    if range.from.is_some() {
        return Err("--from does not apply to a table of lists or words; --bounds gives their least values".into());
    }
    // A table starts at 0 where its numbers could be negative.
    let upto = range.upto.map_or(i128::MAX, i128::from);
    let from_zero = move |_, _, allowed: Interval| {
        let low = allowed.low.max(allowed.high.min(0));
        Interval { low, high: allowed.high.min(upto.max(low)) }
    };
    let plan = evaluator.plan;
    let budget = range.budget.unwrap_or_else(Budget::unlimited).with_steps(MAX_STEPS);
    let mut smallest = Smallest::new(&plan.problem, budget).only(&plan.pinned, from_zero);
    let mut found = 0;
    let mut last_size = 0;
    while let Some(case) = smallest.next() {
        let size = smallest.size();
        let is_enough = range.upto.is_none() && found >= USUAL_CASES && size > last_size;
        if is_enough || size > MAX_SIZE || found == MAX_CASES || range.is_overdue() {
            break;
        }
        last_size = size;
        let value = match evaluator.of_case(&case) {
            Ok(Some(value)) => value,
            Ok(None) => continue,
            Err(stop) => return range.truncate_or_fail(stop, found > 0, console),
        };
        found += 1;
        if !visit(&case, value) {
            break;
        }
    }
    if found == 0 {
        return Err("no small case is valid, so there is no table; smaller lower --bounds may allow some".into());
    }
    if range.upto.is_some() && (found == MAX_CASES || smallest.is_cut_short) {
        console.warn(&format!("the table ends early, at the limit of {MAX_CASES} cases or {MAX_STEPS} steps"));
    }
    Ok(())
}

/// The smallest cases. Where the order of a list never matters, only the sorted ones are kept.
pub fn positions(evaluator: &mut Evaluator, range: TableRange, console: &mut dyn Console) -> Result<Positions, String> {
    let plan = evaluator.plan;
    let mut rows = Vec::new();
    let mut sorted_rows = Vec::new();
    let mut value_by_sorted = HashMap::new();
    let mut order_matters = plan.problem.layout.fields.iter().any(|field| field.record.len() > 1);
    each_smallest(evaluator, range, console, &mut |case, value| {
        // Small cases have small values.
        let value = value as u64;
        let written = label(plan, case);
        let sorted = label(plan, &with_sorted_lists(plan, case));
        order_matters |= *value_by_sorted.entry(sorted.clone()).or_insert(value) != value;
        if written == sorted {
            sorted_rows.push((sorted, value));
        }
        rows.push((written, value));
        true
    })?;
    let ignores_order =
        !order_matters && 2 * sorted_rows.len() <= rows.len() && sorted_rows.len() == value_by_sorted.len();
    Ok(Positions { meaning: evaluator.meaning, rows: if ignores_order { sorted_rows } else { rows }, ignores_order })
}

fn with_sorted_lists(plan: &TablePlan, case: &Case) -> Case {
    let mut sorted = case.clone();
    for (value, field) in sorted.values.iter_mut().zip(&plan.problem.layout.fields) {
        if matches!(value, Value::Numbers(_)) && matches!(field.shape, Shape::List(_)) {
            value.numbers_mut().bits.sort_unstable_by_key(|&bits| bits as i64);
        }
    }
    sorted
}

fn narrow(value: u128) -> Result<u64, String> {
    value.try_into().map_err(|_| format!("the value {value} passes the limit of 2^64-1"))
}

fn check_number(last: u64) -> Result<(), String> {
    if last > i64::MAX as u64 { Err("the piles pass the limit of 2^63-1".into()) } else { Ok(()) }
}
