//! A sum of small whole multiples of a few stored terms, by orthogonal least squares.
//!
//! Terms are picked one by one, each time the one that explains most of what is left for its cost, until nothing is left.
//! A term that was picked by mistake then has the coefficient 0.

use super::super::bank::Column;
use super::super::costs;
use super::super::formula::Priced;
use super::super::magnitude::is_safe;
use super::super::rows::SAMPLE_ROWS;
use super::super::sample::Sample;
use super::super::term::{binary, number};
use super::Stored;
use crate::pattern::vocabulary::Binary;

/// A squared length below this share of what it was is 0, but for rounding.
const ROUNDING: f64 = 1e-11;
/// A coefficient may be this far from a whole number. The result is then checked exactly.
const SLACK: f64 = 1e-3;

/// A term's values, and how they lie to what has not been explained.
struct Vector {
    values: Vec<f64>,
    /// Its squared length, and that of its part outside the span of the picked terms.
    length: f64,
    length_left: f64,
    along_residual: f64,
}

/// The sum that is right in these rows, if one is found. It may be divided by a small number.
pub fn solution(sample: &Sample, summands: &[Stored], rows: &[usize]) -> Option<Priced> {
    let leaves: Vec<Stored> =
        summands.iter().copied().filter(|(_, column)| column.term.operands().is_empty()).collect();
    let of_pairs = of_pairs(&least_squares(sample, &leaves, rows, costs::MAX_PAIRED).0);
    let of_pairs = of_pairs.iter().map(|(cost, column)| (*cost, column));
    let with_leaves: Vec<Stored> = leaves.iter().copied().chain(of_pairs.clone()).collect();
    let with_all: Vec<Stored> = summands.iter().copied().chain(of_pairs).collect();
    let solve = |summands: Vec<Stored>| {
        let (picked, coefficients) =
            least_squares(sample, &summands, rows, costs::MAX_PICKED.min(rows.len() / costs::ROWS_PER_PICKED));
        let coefficients = coefficients?;
        let used = picked.iter().zip(&coefficients[1..]).filter(|(_, coefficient)| coefficient.abs() > SLACK);
        let mut plain: Vec<Stored> =
            leaves.iter().take(costs::MAX_PLAINER).chain(used.map(|(term, _)| term)).copied().collect();
        plain.sort_by_key(|(cost, _)| *cost);
        [whole_sum(picked, &coefficients), in_order(sample, &plain, rows)]
            .into_iter()
            .flatten()
            .min_by_key(|sum| sum.cost)
    };
    [with_leaves, with_all].into_iter().filter_map(solve).min_by_key(|sum| sum.cost)
}

/// The sum that takes each of these terms unless those before it can stand in for it.
fn in_order(sample: &Sample, terms: &[Stored], rows: &[usize]) -> Option<Priced> {
    let mut residual = scaled(sample, &sample.results, rows);
    let mut basis = Basis::default();
    basis.add(scaled(sample, &[1; SAMPLE_ROWS], rows), &mut residual);
    let mut picked = Vec::new();
    for &term in terms {
        let values = scaled(sample, &term.1.values, rows);
        if !basis.spans(values.clone()) {
            basis.add(values, &mut residual);
            picked.push(term);
        }
    }
    whole_sum(picked, &basis.coefficients())
}

/// The values in these rows. Each is scaled by the size of its case, or the few largest would decide alone.
fn scaled(sample: &Sample, values: &[i32], rows: &[usize]) -> Vec<f64> {
    rows.iter().map(|&row| f64::from(values[row]) / (1.0 + sample.sizes[row] as f64)).collect()
}

/// The greater, the smaller and the product of each two terms, with their costs.
fn of_pairs(terms: &[Stored]) -> Vec<(usize, Column)> {
    let mut all = Vec::new();
    for (place, (first_cost, first)) in terms.iter().enumerate() {
        for (second_cost, second) in &terms[..place] {
            for operation in [Binary::Max, Binary::Min, Binary::Multiply] {
                all.extend(
                    first
                        .with(operation, second)
                        .map(|column| (first_cost + second_cost + costs::of_binary(operation), column)),
                );
            }
        }
    }
    all
}

/// `None` unless the coefficients are whole, or are so after a small factor. The first is the constant.
fn whole_sum(picked: Vec<Stored>, coefficients: &[f64]) -> Option<Priced> {
    let are_whole = |&divisor: &i64| {
        coefficients
            .iter()
            .map(|coefficient| coefficient * divisor as f64)
            .all(|whole| (whole - whole.round()).abs() < SLACK)
    };
    let divisor = (1..=costs::MAX_DENOMINATOR).find(are_whole)?;
    let mut multiples = coefficients.iter().map(|coefficient| (coefficient * divisor as f64).round() as i64);
    let constant = multiples.next()?;
    let mut parts: Vec<(i64, Stored)> = multiples.zip(picked).filter(|&(multiple, _)| multiple != 0).collect();
    parts.sort_by_key(|&(multiple, (cost, _))| (multiple < 0, cost));
    let magnitude: f64 = parts.iter().map(|(multiple, (_, column))| multiple.abs() as f64 * column.magnitude).sum();
    is_safe(magnitude).then(|| sum_of(&parts, constant, divisor))
}

fn sum_of(parts: &[(i64, Stored)], constant: i64, divisor: i64) -> Priced {
    let mut sum = Priced { term: number(constant), cost: if constant == 0 { 0 } else { costs::of_constant(constant) } };
    for (place, &(multiple, (cost, column))) in parts.iter().enumerate() {
        let mut term = column.term.clone();
        sum.cost += cost + if place > 0 || constant != 0 { costs::of_binary(Binary::Add) } else { 0 };
        if multiple.abs() > 1 {
            term = binary(Binary::Multiply, &number(multiple.abs()), &term);
            sum.cost += costs::of_binary(Binary::Multiply) + costs::of_constant(multiple.abs());
        }
        sum.term = binary(if multiple > 0 { Binary::Add } else { Binary::Subtract }, &sum.term, &term);
    }
    if divisor > 1 {
        sum.term = binary(Binary::Divide, &sum.term, &number(divisor));
        sum.cost += costs::of_binary(Binary::Divide) + costs::of_constant(divisor);
    }
    sum
}

/// Up to so many terms. If they explain the results, their coefficients come too, after the constant.
fn least_squares<'a>(
    sample: &Sample,
    summands: &[Stored<'a>],
    rows: &[usize],
    most: usize,
) -> (Vec<Stored<'a>>, Option<Vec<f64>>) {
    let mut residual = scaled(sample, &sample.results, rows);
    let noise = ROUNDING * dot(&residual, &residual);
    let vector_of = |column: &Column| {
        let values = scaled(sample, &column.values, rows);
        let length = dot(&values, &values);
        Vector { along_residual: dot(&values, &residual), length, length_left: length, values }
    };
    let mut vectors: Vec<Vector> = summands.iter().map(|(_, column)| vector_of(column)).collect();
    let mut basis = Basis::default();
    let mut picked = Vec::new();
    let mut next = scaled(sample, &[1; SAMPLE_ROWS], rows);
    loop {
        let (direction, explained) = basis.add(next, &mut residual);
        let left = dot(&residual, &residual);
        if left <= noise {
            return (picked, Some(basis.coefficients()));
        }
        for vector in &mut vectors {
            let along = dot(&vector.values, direction);
            vector.length_left -= along * along;
            vector.along_residual -= along * explained;
        }
        // The bits that it takes to say the term, and the errors that it leaves.
        let bits_after = |index: usize| {
            let Vector { length, length_left, along_residual, .. } = vectors[index];
            let left_after = (left - along_residual * along_residual / length_left).max(noise);
            let bits = summands[index].0 as f64 + rows.len() as f64 / 2.0 * left_after.log2();
            (length_left > ROUNDING * length).then_some((bits, index))
        };
        let best = (0..vectors.len()).filter_map(bits_after).min_by(|a, b| a.0.total_cmp(&b.0));
        let Some((_, best)) = best.filter(|_| picked.len() < most) else { return (picked, None) };
        picked.push(summands[best]);
        next = vectors[best].values.clone();
    }
}

/// The QR decomposition of the picked terms.
#[derive(Default)]
struct Basis {
    /// Of length 1, and at right angles.
    directions: Vec<Vec<f64>>,
    /// How far each term goes in each direction up to its own.
    terms: Vec<Vec<f64>>,
    /// How far the results go in each.
    results: Vec<f64>,
}

impl Basis {
    /// Gives the term's new direction, and how much of the residual lay along it. That is taken away.
    fn add(&mut self, mut term: Vec<f64>, residual: &mut [f64]) -> (&[f64], f64) {
        let mut coordinates: Vec<f64> = self.directions.iter().map(|direction| remove(direction, &mut term)).collect();
        let length = dot(&term, &term).sqrt();
        term.iter_mut().for_each(|value| *value /= length);
        coordinates.push(length);
        let explained = remove(&term, residual);
        self.terms.push(coordinates);
        self.results.push(explained);
        self.directions.push(term);
        (&self.directions[self.directions.len() - 1], explained)
    }

    fn spans(&self, mut term: Vec<f64>) -> bool {
        let length = dot(&term, &term);
        self.directions.iter().for_each(|direction| _ = remove(direction, &mut term));
        dot(&term, &term) <= ROUNDING * length
    }

    fn coefficients(mut self) -> Vec<f64> {
        for (index, term) in self.terms.iter().enumerate().rev() {
            self.results[index] /= term[index];
            let coefficient = self.results[index];
            self.results.iter_mut().zip(&term[..index]).for_each(|(result, along)| *result -= coefficient * along);
        }
        self.results
    }
}

/// Takes from the values their part along a direction, and gives its length.
fn remove(direction: &[f64], values: &mut [f64]) -> f64 {
    let along = dot(direction, values);
    values.iter_mut().zip(direction).for_each(|(value, unit)| *value -= along * unit);
    along
}

fn dot(first: &[f64], second: &[f64]) -> f64 {
    // Several sums that do not wait for each other.
    const LANES: usize = 8;
    let ((first, first_rest), (second, second_rest)) = (first.as_chunks::<LANES>(), second.as_chunks::<LANES>());
    let mut sums = [0.0; LANES];
    for (a, b) in first.iter().zip(second) {
        (0..LANES).for_each(|lane| sums[lane] += a[lane] * b[lane]);
    }
    first_rest.iter().zip(second_rest).map(|(a, b)| a * b).chain(sums).sum()
}
