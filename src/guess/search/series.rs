//! Constants that are fitted rather than searched for, along lines: examples in which one number counts up and all
//! else is fixed. A line shows a period, or runs whose ends grow geometrically.

use super::chain::look_up;
use super::formula::{Arm, Formula, Priced};
use super::operation::Binary;
use super::task::{Datum, Example, Goal, Kind, Task};
use super::term::{Shared, Term, binary, number};
use std::collections::BTreeMap;
use std::sync::Arc;

/// A shorter line shows nothing.
const SHORTEST_LINE: usize = 12;

/// The most entries in the tables of a periodic formula.
const LONGEST_TABLE: usize = 120;

/// How many members of a series must follow from its rule, beyond those that the rule was fitted to.
const PREDICTED_MEMBERS: usize = 2;

/// The most members that a series lists before its rule takes over.
const LONGEST_START: usize = 5;

/// How a series goes on, from the member `lag` places back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Growth {
    /// `factor * that + offset`.
    Affine { factor: i64, offset: i64 },
    /// `the last + that`, as the Fibonacci numbers do.
    Additive,
}

/// Ascending numbers that grow geometrically.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Series {
    pub start: Vec<i64>,
    pub lag: usize,
    pub growth: Growth,
}

impl Series {
    /// Its members that are at most `limit`.
    pub fn up_to(&self, limit: i64) -> Vec<i64> {
        let mut members = self.start.clone();
        while let Some(next) = self.after(&members).filter(|&next| next <= limit) {
            members.push(next);
        }
        members.retain(|&member| member <= limit);
        members
    }

    fn after(&self, members: &[i64]) -> Option<i64> {
        let last = *members.last()?;
        let earlier = members[members.len() - self.lag];
        let next = match self.growth {
            Growth::Affine { factor, offset } => earlier.checked_mul(factor)?.checked_add(offset)?,
            Growth::Additive => earlier.checked_add(last)?,
        };
        (next > last).then_some(next)
    }

    /// The simplest series that has exactly these members up to `limit`.
    fn fit(members: &[i64], limit: i64) -> Option<Series> {
        for listed in 1..=LONGEST_START.min(members.len().saturating_sub(PREDICTED_MEMBERS + 2)) {
            for lag in 1..=listed {
                let earlier = &members[listed - lag..];
                let factor = (members[listed + 1] - members[listed]) / (earlier[1] - earlier[0]);
                let affine = Growth::Affine { factor, offset: members[listed] - factor * earlier[0] };
                for growth in [affine, Growth::Additive] {
                    let series = Series { start: members[..listed].to_vec(), lag, growth };
                    let is_geometric = if growth == affine { factor > 1 } else { earlier[0] > 0 };
                    if is_geometric && series.up_to(limit) == members {
                        return Some(series);
                    }
                }
            }
        }
        None
    }
}

/// The results of examples that differ only in one number, which counts up from `first`.
pub struct Line {
    /// The data of its first example.
    pub data: Vec<Datum>,
    first: i64,
    results: Vec<i64>,
}

impl Line {
    /// For each setting of the other inputs, the line that starts at the least value of this one.
    pub fn all_along(input: usize, examples: &[Example]) -> Vec<Line> {
        let mut settings: BTreeMap<Vec<Datum>, BTreeMap<i64, i64>> = BTreeMap::new();
        for example in examples {
            let mut data = example.data.clone();
            if let Datum::Number(value) = std::mem::replace(&mut data[input], Datum::Number(0)) {
                settings.entry(data).or_default().insert(value, example.result);
            }
        }
        let as_line = |(data, results): (Vec<Datum>, BTreeMap<i64, i64>)| {
            let first = *results.keys().next()?;
            let results: Vec<i64> = (first..i64::MAX).map_while(|value| results.get(&value).copied()).collect();
            (results.len() >= SHORTEST_LINE).then_some(Line { data, first, results })
        };
        settings.into_iter().filter_map(as_line).collect()
    }

    /// The least period, and how many results come before it sets in. It must repeat at least three times, and over
    /// most of the line.
    pub fn period(&self) -> Option<(usize, usize)> {
        let length = self.results.len();
        (1..=LONGEST_TABLE.min(length / 3)).find_map(|period| {
            let last_break = (period..length).rev().find(|&place| self.results[place] != self.results[place - period]);
            let before = last_break.map_or(0, |place| place + 1 - period);
            (3 * (before + period) <= length).then_some((period, before))
        })
    }

    fn values_where(&self, holds: impl Fn(usize) -> bool) -> Vec<i64> {
        (0..self.results.len() - 1).filter(|&place| holds(place)).map(|place| self.first + place as i64).collect()
    }
}

/// The longest line along each input that is a number.
fn longest_lines(task: &Task, examples: &[Example]) -> Vec<(Shared, Line)> {
    let longest = |input: usize| {
        let line = Line::all_along(input, examples).into_iter().max_by_key(|line| line.results.len())?;
        Some((Arc::new(Term::Input(input)), line))
    };
    task.inputs_of(Kind::Number).into_iter().filter_map(longest).collect()
}

/// Terms that say which run a number is in, or whether it is one of the rare ones, with their costs.
pub fn atoms(task: &Task, examples: &[Example]) -> Vec<(usize, Shared)> {
    let mut atoms = Vec::new();
    for (input, line) in longest_lines(task, examples) {
        let limit = line.first + line.results.len() as i64 - 2;
        let cost_of = |series: &Series| 8 + series.start.len();
        let run_ends = line.values_where(|place| line.results[place] != line.results[place + 1]);
        if let Some(series) = Series::fit(&run_ends, limit) {
            atoms.push((cost_of(&series), Arc::new(Term::CountBelow(series, input.clone()))));
        }
        for result in [0, 1] {
            if let Some(series) = Series::fit(&line.values_where(|place| line.results[place] == result), limit) {
                atoms.push((cost_of(&series), Arc::new(Term::InSeries(series, input.clone()))));
            }
        }
    }
    atoms
}

/// Formulas that look the result up by a remainder, and list the results before the period sets in.
pub fn periodic_formulas(task: &Task, examples: &[Example]) -> Vec<Formula> {
    longest_lines(task, examples).iter().filter_map(|(input, line)| periodic_formula(task.goal, input, line)).collect()
}

fn periodic_formula(goal: Goal, input: &Shared, line: &Line) -> Option<Formula> {
    let (period, before) = line.period()?;
    let first = usize::try_from(line.first).ok()?;
    let start = first + before;
    if period + if before > 0 { start } else { 0 } > LONGEST_TABLE {
        return None;
    }
    let mut cycle = line.results[before..before + period].to_vec();
    cycle.rotate_right(start % period);
    let remainder = Priced { term: binary(Binary::Modulo, input, &number(period as i64)), cost: 6 };
    let mut formula = Formula { arms: Vec::new(), otherwise: look_up(goal, cycle, &remainder) };
    if before > 0 {
        let early = [&vec![0; first], &line.results[..before]].concat();
        let guard = Priced { term: binary(Binary::Less, input, &number(start as i64)), cost: 4 };
        // The examples are the table, so it needs no further evidence.
        let result = Priced { cost: 1, ..look_up(goal, early, &Priced { term: input.clone(), cost: 0 }) };
        formula.arms.push(Arm { guard, result });
    }
    Some(formula)
}
