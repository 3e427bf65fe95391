//! How an ascending list of piles grows, such as the ends of runs or the exceptions to a rule.
//!
//! Each function takes every such pile among those `examined`, so a law must not foretell one that is missing.

use std::ops::Range;

use super::series::{Family, Growth, PREDICTED, Series, gaps};
use super::{law, text::join};

/// So many early terms, the strays, may break a law, besides pile 0. Each costs one more term of evidence.
const MAX_STRAYS: usize = 3;
/// A term may follow from the one so many places before it.
const MAX_LAG: usize = 3;
/// Gaps must widen this many times in a row. Noise does that once in 7! = 5040 tries.
const WIDENINGS: usize = 6;
/// Ratios that differ by less than this part are about the same.
const TOLERANCE: f64 = 0.05;

/// A law that gives the terms exactly.
pub fn exact(terms: &[u64], examined: &Range<u64>) -> Option<String> {
    by_factors(terms, examined)
        .or_else(|| with_strays(terms, |tail, strays| geometric(tail, strays, examined.end, Family::Affine)))
        .or_else(|| with_strays(terms, |tail, strays| quadratic(tail, strays, examined.end)))
        .or_else(|| law::describe(terms.iter().copied(), examined.clone()))
}

/// An exact law that only multiplies.
pub fn by_factors(terms: &[u64], examined: &Range<u64>) -> Option<String> {
    with_strays(terms, |tail, strays| geometric(tail, strays, examined.end, Family::Product))
}

/// A law that the last few terms keep to roughly.
pub fn roughly(terms: &[u64]) -> Option<String> {
    const RATIOS: usize = 4;
    const LEAST_FACTOR: f64 = 1.4;
    (1..=2).find_map(|lag| {
        let recent = &terms[terms.len().checked_sub(RATIOS + lag)?..];
        let ratios: Vec<f64> = recent.windows(lag + 1).map(|span| span[lag] as f64 / span[0].max(1) as f64).collect();
        let factor = ratios[RATIOS - 1];
        let is_steady = ratios.iter().all(|ratio| (ratio / factor - 1.0).abs() < TOLERANCE);
        (is_steady && factor >= LEAST_FACTOR).then(|| format!("each is about {factor:.2} times {}", earlier_term(lag)))
    })
}

/// Whether the gaps keep widening, and the next term is not overdue.
pub fn widening(terms: &[u64], examined: &Range<u64>) -> Option<String> {
    const LAST_GAP_TO_FIRST: u64 = 8;
    let gaps = gaps(terms);
    let recent = &gaps[gaps.len().checked_sub((WIDENINGS + 1).max(gaps.len() / 2))?..];
    let widest = *recent.last()?;
    let is_overdue = (examined.end - terms.last()?) / 4 > widest;
    let widens = recent.is_sorted_by(|gap, next| gap < next) && widest / LAST_GAP_TO_FIRST >= gaps[0];
    (widens && !is_overdue).then(|| roughly(terms).unwrap_or("each gap is wider than the last".into()))
}

/// Tries a law on the terms without pile 0, then without more and more of the first.
fn with_strays(terms: &[u64], describe: impl Fn(&[u64], usize) -> Option<String>) -> Option<String> {
    let terms = terms.strip_prefix(&[0]).unwrap_or(terms);
    (0..terms.len().min(MAX_STRAYS + 1)).find_map(|strays| {
        let law = describe(&terms[strays..], strays)?;
        Some(if strays == 0 { law } else { format!("from {} on, {law}", terms[strays]) })
    })
}

/// The series of this form with the least lag, in words.
fn geometric(terms: &[u64], strays: usize, end: u64, form: Family) -> Option<String> {
    let fitted = if form == Family::Affine { 2 } else { 1 };
    let mut lags = (1..=MAX_LAG).filter(|lag| terms.len() >= lag + fitted + PREDICTED + strays);
    let series = lags.find_map(|lag| Series::fit(terms, end, lag, lag, form))?;
    let Series { lag, growth: Growth::Affine { factor, offset }, .. } = series else { return None };
    let steps = terms[..=lag].windows(2);
    let product = format!("each is {factor} times {}", earlier_term(lag));
    let law = match offset {
        0 if lag > 1 && steps.clone().all(|pair| pair[1] % pair[0] == 0) => {
            format!("they are multiplied by {} in turn", join(steps.map(|pair| pair[1] / pair[0])))
        }
        0 => product,
        1.. => format!("{product}, plus {offset}"),
        _ => format!("{product}, minus {}", -offset),
    };
    Some(format!("{law}, so {} is next", series.below(i128::MAX).nth(terms.len())?))
}

fn earlier_term(lag: usize) -> String {
    if lag == 1 { "the last".into() } else { format!("the one {lag} places before") }
}

/// Gaps that grow evenly, as between the squares or the triangular numbers.
fn quadratic(terms: &[u64], strays: usize, end: u64) -> Option<String> {
    const FEWEST_GAPS: usize = 6;
    let gaps = gaps(terms);
    if gaps.len() < FEWEST_GAPS + strays {
        return None;
    }
    let increase = gaps[1].checked_sub(gaps[0]).filter(|&increase| increase > 0)?;
    let next = terms.last()?.checked_add(*gaps.last()?)?.checked_add(increase)?;
    let is_even = gaps.windows(2).all(|pair| pair[1].checked_sub(pair[0]) == Some(increase));
    (is_even && next >= end).then(|| format!("each gap is {increase} wider than the last, so {next} is next"))
}
