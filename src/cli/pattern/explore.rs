//! Computes a game's table as far as `--upto` says, or else as far as is usual and there is time for.

use super::player::{Player, label};
use super::smallest;
use super::subject::Subject;
use crate::cli::{terminal::Progress, warn};
use crate::games::rule_file::Error;
use crate::pattern::{Grid, MAX_SIDE, Piles, Positions, Values};
use crate::problem::case::{Case, Value};
use crate::problem::layout::Shape;
use crate::sg::Proof;
use std::collections::HashMap;
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

/// How many piles follow the first without `--upto`: for a built-in game, and for a rule file.
const USUAL_BUILT_IN_PILES: u64 = 1_000_000;
const USUAL_RULE_PILES: u64 = 10_000;
/// Without `--upto`, a grid has the last of these sides that there is time for.
const USUAL_SIDES: [u64; 5] = [4, 8, 16, 32, 61];
/// The smallest cases end with the size at which there are this many. Past the second number they end at once.
const USUAL_CASES: usize = 1000;
const MAX_CASES: usize = 100_000;

/// How far a table goes.
#[derive(Clone, Copy)]
pub struct Extent {
    pub from: Option<u64>,
    pub upto: Option<u64>,
    /// Set without `upto`.
    pub deadline: Option<Instant>,
}

impl Extent {
    pub fn new(from: Option<u64>, upto: Option<u64>, patience: Duration) -> Result<Extent, String> {
        match (from, upto) {
            (Some(from), Some(upto)) if from > upto => Err(format!("--from {from} is past --upto {upto}")),
            _ => Ok(Extent { from, upto, deadline: upto.is_none().then(|| Instant::now() + patience) }),
        }
    }

    fn is_overdue(self) -> bool {
        self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }

    /// Without `--upto`, a limit only ends the table, if that has begun.
    fn forgive(self, error: Error, has_begun: bool) -> Result<(), String> {
        match error {
            Error::Stopped if has_begun => Ok(()),
            Error::Stopped => {
                Err("the first position already takes too long; with --upto there is no time limit".into())
            }
            Error::OutOfReach(cause) if has_begun && self.upto.is_none() => {
                warn(&format!("the table ends early: {}", cause.lines().next().unwrap_or_default()));
                Ok(())
            }
            _ => Err(error.into()),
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
pub fn piles<'a>(piles: &'a mut Piles, extent: Extent) -> Result<(Values<'a>, Option<Proof>), String> {
    let last = extent.last(0, USUAL_BUILT_IN_PILES)?;
    let mut progress = Progress::new();
    let (values, proof, refusal) = piles.explore(last, &mut |done| {
        progress.show(|| format!("pile {done} of {last}"));
        !extent.is_overdue()
    });
    progress.clear();
    match (refusal, extent.upto) {
        (Some(refusal), Some(_)) => return Err(refusal),
        (Some(_), None) => warn("stopped at this game's table limit; --upto goes further"),
        (None, _) => {}
    }
    Ok((values, proof))
}

/// The first pile, and the values from there on.
pub fn sequence(player: &mut Player, extent: Extent) -> Result<(u64, Vec<u64>), String> {
    let first = player.first_numbers(extent.from)[0];
    let last = extent.last(first, first.saturating_add(USUAL_RULE_PILES).min(player.subject.form.axes()[0].bound))?;
    check_number(last)?;
    let mut progress = Progress::new();
    let mut values = Vec::new();
    for pile in first..=last {
        progress.show(|| format!("pile {pile} of {last}"));
        match player.at(&[pile]) {
            Ok(Some(value)) => values.push(narrow(value)?),
            Ok(None) if values.is_empty() => return Err(format!("this game has no pile {pile}")),
            Ok(None) => break,
            Err(error) => {
                progress.clear();
                extent.forgive(error, !values.is_empty())?;
                break;
            }
        }
        if extent.is_overdue() {
            break;
        }
    }
    Ok((first, values))
}

pub fn grid(player: &mut Player, extent: Extent) -> Result<Grid, String> {
    let first = player.first_numbers(extent.from);
    let axes = player.subject.form.axes();
    let sides = if extent.upto.is_some() { &USUAL_SIDES[..1] } else { &USUAL_SIDES };
    let mut largest = None;
    for side in sides {
        let range = |axis: usize| {
            let last = extent.last(first[axis], first[axis].saturating_add(side - 1).min(axes[axis].bound))?;
            check_number(last)?;
            if last - first[axis] >= MAX_SIDE {
                return Err(format!("a grid has at most {MAX_SIDE} numbers along a side"));
            }
            Ok(first[axis]..last + 1)
        };
        let mut grid = Grid::new([&axes[0].name, &axes[1].name], range(0)?, range(1)?, player.meaning)?;
        match fill(&mut grid, player) {
            Ok(()) => largest = Some(grid),
            Err(error) => {
                extent.forgive(error, largest.is_some())?;
                break;
            }
        }
    }
    Ok(largest.expect("an error in the first grid is not forgiven"))
}

/// The second number changes more slowly, as it is often a part of the rule, and the search keeps what it has found
/// while the rule stays the same.
fn fill(grid: &mut Grid, player: &mut Player) -> Result<(), Error> {
    let mut progress = Progress::new();
    for y in grid.up.clone() {
        progress.show(|| format!("row {y} of {}", grid.up.end - 1));
        for x in grid.across.clone() {
            if let Some(value) = player.at(&[x, y])? {
                grid.set(x, y, narrow(value).map_err(Error::Failed)?);
            }
        }
    }
    Ok(())
}

/// Calls `visit` with each of the smallest valid cases and its value, until it returns false.
pub fn each_smallest(
    player: &mut Player,
    extent: Extent,
    visit: &mut dyn FnMut(&Case, u128) -> bool,
) -> Result<(), String> {
    if extent.from.is_some() {
        return Err("--from does not apply to a table of lists or words; --bounds gives their least values".into());
    }
    let mut found = 0;
    let mut last_size = 0;
    let mut failure = None;
    let had_steps_enough = smallest::each_case(player.subject, extent.upto, &mut |case, size| {
        let is_enough = extent.upto.is_none() && found >= USUAL_CASES && size > last_size;
        if is_enough || found == MAX_CASES || extent.is_overdue() {
            return ControlFlow::Break(());
        }
        last_size = size;
        let goes_on = match player.of_case(case) {
            Ok(None) => true,
            Ok(Some(value)) => {
                found += 1;
                visit(case, value)
            }
            Err(error) => {
                failure = Some(error);
                false
            }
        };
        if goes_on { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    if let Some(error) = failure {
        return extent.forgive(error, found > 0);
    }
    if found == 0 {
        return Err("no small case is valid, so there is no table; smaller lower --bounds may allow some".into());
    }
    if extent.upto.is_some() && (found == MAX_CASES || !had_steps_enough) {
        warn(&format!("the table ends early, at the limit of {MAX_CASES} cases or {} steps", smallest::MAX_STEPS));
    }
    Ok(())
}

/// The smallest cases. Where the order of a list never matters, only the sorted ones are kept.
pub fn positions(player: &mut Player, extent: Extent) -> Result<Positions, String> {
    let subject = player.subject;
    let mut rows = Vec::new();
    let mut sorted_rows = Vec::new();
    let mut value_by_sorted = HashMap::new();
    let mut order_matters = subject.problem.layout.fields.iter().any(|field| field.record.len() > 1);
    each_smallest(player, extent, &mut |case, value| {
        // Small cases have small values.
        let value = value as u64;
        let written = label(subject, case);
        let sorted = label(subject, &with_sorted_lists(subject, case));
        order_matters |= *value_by_sorted.entry(sorted.clone()).or_insert(value) != value;
        if written == sorted {
            sorted_rows.push((sorted, value));
        }
        rows.push((written, value));
        true
    })?;
    let ignores_order =
        !order_matters && 2 * sorted_rows.len() <= rows.len() && sorted_rows.len() == value_by_sorted.len();
    Ok(Positions { meaning: player.meaning, rows: if ignores_order { sorted_rows } else { rows }, ignores_order })
}

fn with_sorted_lists(subject: &Subject, case: &Case) -> Case {
    let mut sorted = case.clone();
    for (value, field) in sorted.values.iter_mut().zip(&subject.problem.layout.fields) {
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
