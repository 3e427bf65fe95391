//! Lines: examples in which one number counts up and all else is fixed. `pattern` looks along a line for a period or a
//! geometric series, whose constants no search would find.

use super::costs;
use super::formula::{Arm, Formula, Priced, look_up};
use super::task::{Datum, Example, Goal, Kind, Task};
use super::term::{Term, TermRef, binary, number};
use crate::pattern::vocabulary::Binary;
use crate::pattern::{Cycle, Series};
use std::collections::BTreeMap;
use std::sync::Arc;

/// The results of examples that differ only in one number, which counts up from `first`.
struct Line {
    /// The data of its first example.
    data: Vec<Datum>,
    first: i64,
    results: Vec<i64>,
    /// Those too, and the results after a gap, by their number.
    all: BTreeMap<i64, i64>,
}

impl Line {
    /// For each setting of the other inputs, the line that starts at the least value of this one.
    fn all_along(input: usize, examples: &[Example]) -> Vec<Line> {
        let mut settings: BTreeMap<Vec<Datum>, BTreeMap<i64, i64>> = BTreeMap::new();
        for example in examples {
            let mut data = example.data.clone();
            if let Datum::Number(value) = std::mem::replace(&mut data[input], Datum::Number(0)) {
                settings.entry(data).or_default().insert(value, example.result);
            }
        }
        let as_line = |(data, all): (Vec<Datum>, BTreeMap<i64, i64>)| {
            let first = *all.keys().next()?;
            let results: Vec<i64> = (first..i64::MAX).map_while(|value| all.get(&value).copied()).collect();
            (results.len() >= costs::MIN_LINE).then_some(Line { data, first, results, all })
        };
        settings.into_iter().filter_map(as_line).collect()
    }

    /// The least period, and how many results come before it.
    fn period(&self) -> Option<(usize, usize)> {
        let length = self.results.len() as u64;
        let Cycle { preperiod, period, saltus } =
            Cycle::of_last_half(0..length, |index| self.results[index as usize] as u64)?;
        let is_usable = saltus == 0 && period <= costs::MAX_TABLE as u64;
        (is_usable && costs::MIN_REPEATS * (preperiod + period) <= length)
            .then_some((period as usize, preperiod as usize))
    }

    /// The last number of each run of equal results, and below what number that is all of them. A gap between two equal
    /// results is taken to be within a run.
    fn run_ends(&self) -> (Vec<i64>, i64) {
        let mut ends = Vec::new();
        let mut known_up_to = self.first;
        for ((&number, result), (&next, next_result)) in self.all.iter().zip(self.all.iter().skip(1)) {
            let is_gap_long = next > number + 1 && (result != next_result || next - number > number.abs());
            if is_gap_long {
                break;
            }
            ends.extend((result != next_result).then_some(number));
            known_up_to = next;
        }
        (ends, known_up_to)
    }

    /// The series of the numbers at whose index this holds. The last is left out: it is not known to end a run.
    fn series_where(&self, holds: impl Fn(usize) -> bool) -> Option<Series> {
        let last = self.results.len() - 1;
        let members: Vec<i64> =
            (0..last).filter(|&index| holds(index)).map(|index| self.first + index as i64).collect();
        Series::simplest(&members, self.first + last as i64)
    }
}

/// For each setting of the other inputs along which the results repeat, an example whose result is the period.
pub fn periods_along(input: usize, examples: &[Example]) -> Vec<Example> {
    let measured = |line: Line| {
        let (period, _) = line.period().filter(|&(period, _)| period > 1)?;
        Some(Example { data: line.data, result: period as i64 })
    };
    Line::all_along(input, examples).into_iter().filter_map(measured).collect()
}

/// The longest line along each input that is a number.
fn longest_lines(task: &Task, examples: &[Example]) -> Vec<(TermRef, Line)> {
    let longest = |input: usize| {
        let line = Line::all_along(input, examples).into_iter().max_by_key(|line| line.results.len())?;
        Some((Arc::new(Term::Input(input)), line))
    };
    task.inputs_of(Kind::Number).into_iter().filter_map(longest).collect()
}

/// Terms that say which run a number is in, or whether it is in a series, with their costs.
pub fn atoms(task: &Task, examples: &[Example]) -> Vec<(usize, TermRef)> {
    let mut atoms = Vec::new();
    let cost_of = |series: &Series| costs::SERIES + series.start.len();
    for (input, line) in longest_lines(task, examples) {
        let (ends, known_up_to) = line.run_ends();
        if let Some(run_ends) = Series::simplest(&ends, known_up_to) {
            atoms.push((cost_of(&run_ends), Arc::new(Term::CountBelow(run_ends, input.clone()))));
        }
        for result in [0, 1] {
            if let Some(series) = line.series_where(|index| line.results[index] == result) {
                atoms.push((cost_of(&series), Arc::new(Term::InSeries(series, input.clone()))));
            }
        }
    }
    atoms
}

/// Formulas that look the result up by a remainder, and list the results before the period starts.
pub fn periodic_formulas(task: &Task, examples: &[Example]) -> Vec<Formula> {
    longest_lines(task, examples).iter().filter_map(|(input, line)| periodic_formula(task.goal, input, line)).collect()
}

fn periodic_formula(goal: Goal, input: &TermRef, line: &Line) -> Option<Formula> {
    let (period, preperiod) = line.period()?;
    let first = usize::try_from(line.first).ok()?;
    let start = first + preperiod;
    if period + if preperiod > 0 { start } else { 0 } > costs::MAX_TABLE {
        return None;
    }
    let mut cycle = line.results[preperiod..preperiod + period].to_vec();
    cycle.rotate_right(start % period);
    let remainder = Priced { term: binary(Binary::Modulo, input, &number(period as i64)), cost: costs::REMAINDER };
    let mut formula = Formula { arms: Vec::new(), otherwise: look_up(goal, cycle, &remainder) };
    if preperiod > 0 {
        let early = [&vec![0; first], &line.results[..preperiod]].concat();
        let guard = Priced { term: binary(Binary::Less, input, &number(start as i64)), cost: costs::PREPERIOD };
        // The examples are the table, so it needs no further evidence.
        let result = Priced { cost: 1, ..look_up(goal, early, &Priced { term: input.clone(), cost: 0 }) };
        formula.arms.push(Arm { guard, result });
    }
    Some(formula)
}
