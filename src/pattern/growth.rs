//! How an ascending list of piles grows, such as the ends of runs or the exceptions to a rule.
//!
//! Each function takes every such pile among those `examined`, so a law must not foretell one that is missing.

use std::ops::Range;

use super::{law, text::join};

/// So many early terms may break a law, besides pile 0. Each costs one more term of evidence.
const MAX_STRAYS: usize = 3;
/// A term may follow from the one so many places before it.
const MAX_LAG: usize = 3;
/// The terms that a law must predict, beyond those that fix it.
const PREDICTED: usize = 2;
/// Gaps must widen this many times in a row. Noise does that once in 7! = 5040 tries.
const WIDENINGS: usize = 6;
/// Ratios that differ by less than this part are about the same.
const TOLERANCE: f64 = 0.05;

/// `a(k) = factor · a(k - lag) + constant`.
struct Geometric {
    lag: usize,
    factor: i128,
    constant: i128,
}

/// A law that gives the terms exactly.
pub fn exact(terms: &[u64], examined: &Range<u64>) -> Option<String> {
    by_factors(terms, examined)
        .or_else(|| with_strays(terms, |tail, strays| Geometric::describe(tail, strays, examined.end, true)))
        .or_else(|| with_strays(terms, |tail, strays| quadratic(tail, strays, examined.end)))
        .or_else(|| law::describe(terms.iter().copied(), examined.clone()))
}

/// An exact law that only multiplies.
pub fn by_factors(terms: &[u64], examined: &Range<u64>) -> Option<String> {
    with_strays(terms, |tail, strays| Geometric::describe(tail, strays, examined.end, false))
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

impl Geometric {
    fn describe(terms: &[u64], strays: usize, end: u64, has_constant: bool) -> Option<String> {
        (1..=MAX_LAG).find_map(|lag| {
            let fitted = 1 + usize::from(has_constant);
            if terms.len() < lag + fitted + PREDICTED + strays {
                return None;
            }
            let law = Geometric::fit(terms, lag, has_constant);
            let follows = (lag..terms.len()).all(|index| law.next(&terms[..index]) == i128::from(terms[index]));
            let next = law.next(terms);
            let holds = law.factor >= 2 && follows && next >= i128::from(end);
            holds.then(|| format!("{}, so {next} is next", law.in_words(terms)))
        })
    }

    fn fit(terms: &[u64], lag: usize, has_constant: bool) -> Geometric {
        let term = |index: usize| i128::from(terms[index]);
        if !has_constant {
            return Geometric { lag, factor: term(lag) / term(0), constant: 0 };
        }
        let factor = (term(lag + 1) - term(lag)) / (term(1) - term(0));
        Geometric { lag, factor, constant: term(lag).saturating_sub(factor.saturating_mul(term(0))) }
    }

    fn next(&self, terms: &[u64]) -> i128 {
        self.factor.saturating_mul(terms[terms.len() - self.lag].into()).saturating_add(self.constant)
    }

    fn in_words(&self, terms: &[u64]) -> String {
        let steps = terms[..=self.lag].windows(2);
        if self.lag > 1 && self.constant == 0 && steps.clone().all(|pair| pair[1] % pair[0] == 0) {
            return format!("they are multiplied by {} in turn", join(steps.map(|pair| pair[1] / pair[0])));
        }
        let product = format!("each is {} times {}", self.factor, earlier_term(self.lag));
        match self.constant {
            0 => product,
            1.. => format!("{product}, plus {}", self.constant),
            _ => format!("{product}, minus {}", -self.constant),
        }
    }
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

pub fn gaps(terms: &[u64]) -> Vec<u64> {
    terms.windows(2).map(|pair| pair[1] - pair[0]).collect()
}
