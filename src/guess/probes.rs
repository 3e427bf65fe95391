//! Cases that put a formula to the test where examples are thin: at every size up to the bounds, and around what the rule
//! itself names, which are its numbers and its strings.

use super::Request;
use super::rule_text::Constants;
use crate::inputs::{Explorer, Inputs, Size};
use crate::math::Dice;
use crate::problem::case::{Case, Value};
use std::collections::BTreeSet;

/// The longest lists of each series of sizes. Each number of the rule up to `LONGEST` gives one more, of twice its size.
const LENGTHS: [u64; 3] = [3, 10, 100];
const LONGEST: u64 = 1000;
/// From one size to the next, numbers grow by this factor.
const GROWTH: u64 = 10;

/// So many cases are drawn in all. Each is also aimed, so many times.
const DRAWN: usize = 150;
const AIMS: usize = 2;

/// At the bounds, so many cases of each shape are tried, with lists no longer than this, and so many elements in all.
const CASES_AT_BOUNDS: usize = 40;
const LONGEST_AT_BOUNDS: u64 = 100_000;
const ELEMENTS_AT_BOUNDS: u64 = 20_000;

/// Valid cases, in a random order.
pub fn probes(request: &Request, explorer: &mut Explorer) -> Vec<Case> {
    let constants = Constants::of(request.problem);
    let samples: Vec<Case> = request.samples.iter().map(|sample| sample.case.clone()).collect();
    let inputs = Inputs { problem: request.problem, samples: &samples };
    let mut dice = Dice::new(request.seed);
    let sizes = sizes(explorer, &constants);
    let mut cases = Vec::new();
    for &size in &sizes {
        let Ok(mut generator) = inputs.generator(size, dice.next(), Some(request.time)) else { continue };
        let drawn = std::iter::from_fn(|| generator.next().ok()?.pop()).take(DRAWN.div_ceil(sizes.len()));
        for case in drawn.map(|query| explorer.alone(query)).collect::<Vec<Case>>() {
            for _ in 0..AIMS {
                let aimed = aimed(&case, &constants, explorer, &mut dice);
                cases.extend(aimed.and_then(|aimed| explorer.admit(aimed)));
            }
            cases.push(case);
        }
    }
    dice.shuffle(&mut cases);
    cases
}

/// For each of a few shapes, some cases at the bounds.
pub fn at_bounds(request: &Request) -> Vec<Vec<Case>> {
    let Request { problem, seed, time, .. } = *request;
    let samples: Vec<Case> = request.samples.iter().map(|sample| sample.case.clone()).collect();
    let of_shape = |(_, size): &(&str, Size)| {
        let size = Size { cases: 1, count: size.count.min(LONGEST_AT_BOUNDS), ..size.unsteered() };
        let mut generator = Inputs { problem, samples: &samples }.generator(size, seed, Some(time)).ok()?;
        let (mut cases, mut elements) = (Vec::new(), 0);
        while cases.len() < CASES_AT_BOUNDS
            && elements <= ELEMENTS_AT_BOUNDS
            && let Some(case) = generator.next().ok().and_then(|mut queries| queries.pop())
        {
            elements += case.bulk(0..case.values.len());
            cases.push(case);
        }
        Some(cases)
    };
    Size::WORST[1..].iter().filter_map(of_shape).collect()
}

fn sizes(explorer: &Explorer, constants: &Constants) -> Vec<Size> {
    let (longest, largest) = explorer.extent();
    let named = constants.numbers.iter().map(|number| number.unsigned_abs()).filter(|&number| number <= LONGEST);
    let past_named = named.map(|number| 2 * number).filter(|&length| length > LENGTHS[LENGTHS.len() - 1]);
    let lengths: BTreeSet<u64> =
        LENGTHS.into_iter().chain(past_named).map(|length| length.min(longest.max(1))).collect();
    let magnitudes = std::iter::successors(Some(GROWTH), |&last| (last < largest).then(|| last.saturating_mul(GROWTH)));
    magnitudes.flat_map(|number| lengths.iter().map(move |&count| Size::within(1, count, number).unsteered())).collect()
}

/// The case with one number near a number of the rule or an end of its bounds, or with a string of the rule in one word.
fn aimed(case: &Case, constants: &Constants, explorer: &Explorer, dice: &mut Dice) -> Option<Case> {
    let can_be_aimed = |&field: &usize| !explorer.is_count(field) && case.values[field].len() > 0;
    let field = *any(&(0..case.values.len()).filter(can_be_aimed).collect::<Vec<usize>>(), dice)?;
    let (least, most) = explorer.widest_range(field);
    let named = constants.numbers.iter().map(|&number| i128::from(number)).filter(|&number| number > least);
    let targets: Vec<i128> = named.chain([least, most]).collect();
    let number = (dice.pick(&targets) + dice.pick(&[-1, 0, 0, 1, 2])).max(least).min(most);
    let mut aimed = case.clone();
    let value = &mut aimed.values[field];
    let element = dice.between(0, value.len() as u64 - 1) as usize;
    match value {
        Value::Number(own) => *own = number,
        Value::Numbers(_) => value.numbers_mut().bits[element] = number as u64,
        Value::Word(word) => write_into(word, &any_string(constants, dice)?, dice),
        Value::Words(_) => write_into(&mut value.words_mut()[element], &any_string(constants, dice)?, dice),
    }
    Some(aimed)
}

/// A string of the rule, or now and then that string as many times as a number of the rule says.
fn any_string(constants: &Constants, dice: &mut Dice) -> Option<String> {
    let times =
        any(&constants.numbers, dice).filter(|_| dice.one_in(2)).map_or(1, |times| times.unsigned_abs().min(LONGEST));
    Some(any(&constants.strings, dice)?.repeat(times as usize))
}

fn any<'a, T>(items: &'a [T], dice: &mut Dice) -> Option<&'a T> {
    items.get(dice.between(0, items.len().saturating_sub(1) as u64) as usize)
}

/// Overwrites the start of the word, its end, or any other place.
fn write_into(word: &mut String, part: &str, dice: &mut Dice) {
    let last = word.len().saturating_sub(part.len());
    let anywhere = dice.between(0, last as u64) as usize;
    let start = dice.pick(&[0, last, anywhere]);
    word.replace_range(start..word.len().min(start + part.len()), part);
}
