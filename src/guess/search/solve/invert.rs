//! One operation on stored terms, found from its result: given one operand, the other is known.

use super::super::costs;
use super::super::formula::Priced;
use super::super::hashing::{ByFingerprint, fingerprint};
use super::super::rows::Rows;
use super::super::sample::Sample;
use super::super::term::{binary, unary};
use super::Stored;
use crate::pattern::vocabulary::Binary;

/// Terms are looked up by their values in so many rows.
const KEY_ROWS: usize = 16;

/// The first operand, from the result and the second.
type Inverse = fn(i32, i32) -> Option<i32>;

const INVERSES: [(Binary, Inverse); 4] = [
    (Binary::Add, i32::checked_sub),
    (Binary::Subtract, i32::checked_add),
    (Binary::Multiply, |product, factor| product.checked_div(factor).filter(|other| other * factor == product)),
    (Binary::Xor, |xor, operand| Some(xor ^ operand)),
];

/// For each operation, the cheapest term that is right in these rows.
pub fn solutions<'a>(sample: &Sample, stored: &[Stored<'a>], rows: &[usize]) -> Vec<Priced> {
    let key_rows: Vec<usize> = rows.iter().rev().copied().step_by(rows.len().div_ceil(KEY_ROWS)).collect();
    let mut by_values: ByFingerprint<Stored> = ByFingerprint::default();
    let mut values = Vec::new();
    for &term in stored {
        values.clear();
        values.extend(term.1.at(&key_rows));
        by_values.entry(fingerprint(&values)).or_insert(term);
    }
    let solve = |(operation, inverse): (Binary, Inverse)| {
        let first_for = |&second: &Stored<'a>| {
            let needed = |&row: &usize| inverse(sample.results[row], second.1.values[row]);
            values.clear();
            values.extend(key_rows.iter().map_while(needed));
            let first = *by_values.get(&fingerprint(&values))?;
            rows.iter().all(|row| needed(row) == Some(first.1.values[*row])).then_some([first, second])
        };
        joined(operation, &stored.iter().filter_map(first_for).min_by_key(|[first, second]| first.0 + second.0)?)
    };
    let mut solutions: Vec<Priced> = INVERSES.into_iter().filter_map(solve).collect();
    solutions.extend([Binary::Min, Binary::Max].into_iter().filter_map(|extreme| cover(sample, stored, rows, extreme)));
    solutions.extend(rounded(sample, stored, rows));
    solutions
}

/// The cheapest quotient, remainder or function of a term that is right in these rows. Those have no inverse, but nearly
/// all fail in the first row.
fn rounded(sample: &Sample, stored: &[Stored], rows: &[usize]) -> Option<Priced> {
    let is_right = |value_in: &dyn Fn(usize) -> Option<i32>| {
        rows.iter().rev().all(|&row| value_in(row) == Some(sample.results[row]))
    };
    let divisors: Vec<Stored> =
        stored.iter().copied().filter(|(_, column)| column.least > 0).take(costs::MAX_DIVISORS).collect();
    let mut found = Vec::new();
    for &(cost, operand) in stored.iter().filter(|(_, column)| column.least >= 0).take(costs::MAX_ROUNDED) {
        for operation in [Binary::Divide, Binary::DivideUp, Binary::Modulo] {
            let fits =
                |(_, divisor): &&Stored| is_right(&|row| operation.apply(operand.values[row], divisor.values[row]));
            found
                .extend(divisors.iter().find(fits).and_then(|&divisor| joined(operation, &[(cost, operand), divisor])));
        }
        let functions =
            costs::UNARY.into_iter().filter(|(function, _)| is_right(&|row| function.apply(operand.values[row])));
        found.extend(
            functions
                .map(|(function, own_cost)| Priced { term: unary(function, &operand.term), cost: cost + own_cost }),
        );
    }
    found.into_iter().min_by_key(|priced| priced.cost)
}

/// The least of a few terms that are never too small, if in each row one of them is right. The same for the greatest.
fn cover(sample: &Sample, stored: &[Stored], rows: &[usize], extreme: Binary) -> Option<Priced> {
    let wanted = Rows::such_that(|row| rows.binary_search(&row).is_ok());
    let is_bound = |(_, column): &&Stored| {
        rows.iter().all(|&row| extreme.apply(column.values[row], sample.results[row]) == Some(sample.results[row]))
    };
    let mut bounds: Vec<(Stored, Rows)> =
        stored.iter().filter(is_bound).map(|&term| (term, sample.wrong_rows(&term.1.values) & wanted)).collect();
    bounds.retain(|(_, wrong)| *wrong != wanted);
    let best_for = |left: Rows| {
        bounds.iter().min_by_key(|((cost, _), wrong)| costs::PER_UNCOVERED * (*wrong & left).count() + cost)
    };
    let cover_from = |&(first, mut left): &(Stored<'_>, Rows)| {
        let mut terms = vec![first];
        while left.count() > 0 && terms.len() < costs::MAX_EXTREME_OF {
            let (next, wrong) = best_for(left)?;
            terms.push(*next);
            left = left & *wrong;
        }
        joined(extreme, &terms).filter(|_| left.count() == 0)
    };
    let mut firsts = bounds.clone();
    firsts.sort_by_key(|((cost, _), wrong)| wrong.count() + costs::PER_UNCOVERED * cost);
    firsts.iter().take(costs::MAX_COVERS).filter_map(cover_from).min_by_key(|priced| priced.cost)
}

fn joined(operation: Binary, terms: &[Stored]) -> Option<Priced> {
    let priced = terms.iter().map(|&(cost, column)| Priced { term: column.term.clone(), cost });
    priced.reduce(|first, second| Priced {
        term: binary(operation, &first.term, &second.term),
        cost: first.cost + second.cost + costs::of_binary(operation),
    })
}
