//! Linear recurrences with whole coefficients and a constant term: guessing, checking and writing them.

use std::fmt;

use super::{series::gaps, text::sum};
use crate::math;

/// Coefficients are found modulo this prime, and read as the nearest integers to 0.
const PRIME: i64 = (1 << 31) - 1;

/// `a(n) = coefficients[0]·a(n-1) + coefficients[1]·a(n-2) + ... + constant`.
pub struct Recurrence {
    coefficients: Vec<i64>,
    constant: i128,
    /// How many of its numbers were chosen to fit the terms. Each makes one term come out right for free.
    pub fitted: usize,
}

impl Recurrence {
    /// Recurrences that the last of the ascending `terms` obeys. First come `a(n-1) + a(n-k)`, the losing piles of
    /// games that bound a take by a multiple of the last (Schwenk): a general fit would need far more terms for those.
    pub fn candidates(terms: &[u64]) -> impl Iterator<Item = Recurrence> {
        let lagged = (2..terms.len() / 2).map(|lag| {
            let coefficients = (1..=lag).map(|back| i64::from(back == 1 || back == lag)).collect();
            Recurrence::ending(terms, coefficients, 0)
        });
        // The gaps obey the same recurrence, without the constant.
        let gaps: Vec<i64> = gaps(terms).iter().map(|gap| (gap % PRIME as u64) as i64).collect();
        let general = berlekamp_massey(&gaps).map(|coefficients| {
            let fitted = coefficients.len();
            Recurrence::ending(terms, coefficients, fitted)
        });
        lagged.chain(general)
    }

    /// With the constant that makes the last of `terms` come out right.
    fn ending(terms: &[u64], coefficients: Vec<i64>, fitted: usize) -> Recurrence {
        let plain = Recurrence { coefficients, constant: 0, fitted };
        let last = terms.len() - 1;
        let constant = i128::from(terms[last]) - plain.next(&terms[..last]);
        Recurrence { constant, fitted: fitted + usize::from(constant != 0), ..plain }
    }

    /// The index from which every one of `terms` follows from those before it.
    pub fn start(&self, terms: &[u64]) -> usize {
        let order = self.coefficients.len();
        (order..terms.len()).rfind(|&n| self.next(&terms[..n]) != i128::from(terms[n])).map_or(order, |n| n + 1)
    }

    /// Whether, run on from `first`, it gives the rest of `terms` and then a term of at least `end`.
    pub fn yields(&self, first: &[u64], terms: impl Iterator<Item = u64>, end: u64) -> bool {
        let mut recent = first.to_vec();
        for term in terms.skip(first.len()) {
            if self.next(&recent) != i128::from(term) {
                return false;
            }
            recent.remove(0);
            recent.push(term);
        }
        self.next(&recent) >= i128::from(end)
    }

    fn next(&self, terms: &[u64]) -> i128 {
        let products = self.coefficients.iter().zip(terms.iter().rev()).map(|(&c, &a)| i128::from(c) * i128::from(a));
        products.sum::<i128>() + self.constant
    }
}

impl fmt::Display for Recurrence {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let names: Vec<String> = (1..=self.coefficients.len()).map(|lag| format!("a(n-{lag})")).collect();
        let mut terms: Vec<(i128, &str)> =
            self.coefficients.iter().zip(&names).map(|(&coefficient, name)| (coefficient.into(), &name[..])).collect();
        terms.push((self.constant, ""));
        write!(f, "the recurrence a(n) = {}", sum(&terms))
    }
}

/// The coefficients of the shortest recurrence that `terms` ends in, if they are enough to determine it. O(n²).
fn berlekamp_massey(terms: &[i64]) -> Option<Vec<i64>> {
    // The connection polynomial and its length.
    let mut current = vec![0; terms.len() + 1];
    current[0] = 1;
    let mut length = 0;
    // The polynomial before the length last grew, what it got wrong, and how many terms ago that was.
    let mut previous = vec![1];
    let mut previous_error_inverse = 1;
    let mut shift = 1;
    for n in 0..terms.len() {
        let error = (0..=length).map(|i| current[i] * terms[n - i] % PRIME).sum::<i64>() % PRIME;
        if error != 0 {
            let before = current[..=length].to_vec();
            let scale = error * previous_error_inverse % PRIME;
            for (coefficient, old) in current[shift..].iter_mut().zip(&previous) {
                *coefficient = (*coefficient - scale * old).rem_euclid(PRIME);
            }
            if 2 * length <= n {
                length = n + 1 - length;
                previous = before;
                previous_error_inverse = math::power_mod(error as u64, PRIME as u64 - 2, PRIME as u64) as i64;
                shift = 0;
            }
        }
        shift += 1;
    }
    // Early terms that break the rule show as trailing zeros.
    let order = current.iter().rposition(|&coefficient| coefficient != 0)?;
    let negated = current[1..=order].iter().map(|&c| if c > PRIME / 2 { PRIME - c } else { -c });
    (order > 0 && 2 * length < terms.len()).then(|| negated.collect())
}
