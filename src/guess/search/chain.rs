//! Puts pieces together into a chain of `if`s that is right on the whole sample, by a beam search.
//!
//! An unfinished chain, a prefix, is rated by the length of the description that it leads to: its own cost, the best
//! last result for the rows that are left, and a list of the rows on which that result is wrong. Lower is better.

use super::bank::Column;
use super::costs;
use super::formula::{Arm, Formula, Priced, information, look_up};
use super::hashing::{ByFingerprint, Fingerprints};
use super::parallel;
use super::piece::Piece;
use super::pool::Pool;
use super::rows::{Rows, SAMPLE_ROWS};
use super::sample::Sample;
use super::task::Goal;
use super::term::binary;
use crate::pattern::vocabulary::Binary;
use std::time::Instant;

/// What the beam search found.
pub struct Fits {
    /// Formulas that are right on the whole sample, the cheapest first.
    pub exact: Vec<Formula>,
    /// The best rated of those that are not.
    pub closest: Option<Formula>,
}

/// Some arms that are right, and the rows that none of them takes.
#[derive(Clone)]
struct Prefix<Arms = Vec<Arm>> {
    arms: Arms,
    left: Rows,
    cost: usize,
    rating: f64,
}

/// The ways to end a prefix, or to make it longer.
struct Extensions {
    exact: Vec<Formula>,
    closest: Option<(f64, Formula)>,
    longer: Vec<Prefix>,
}

/// Searches the pool. Each prefix is tried with the cheapest `guards` guards, and the k-th of them with the cheapest
/// `4 * guards / k` results.
pub fn search(pool: &Pool, sample: &Sample, guards: usize, max_cost: usize, deadline: Instant) -> Fits {
    let mut log_factorials = vec![0.0];
    for n in 1..=SAMPLE_ROWS {
        log_factorials.push(log_factorials[n - 1] + (n as f64).log2());
    }
    let bits_per_result = information(sample.results.iter().map(|&result| result.into())) / SAMPLE_ROWS as f64;
    let bits_per_correction = match sample.goal {
        Goal::Winner => 0.0,
        Goal::Choice(count) => (count as f64 - 1.0).log2(),
        Goal::Value => bits_per_result,
    };
    let mut search = BeamSearch { pool, sample, guards, max_cost, log_factorials, bits_per_correction };
    let mut beam = vec![Prefix { arms: Vec::new(), left: sample.all, cost: 0, rating: 0.0 }];
    let mut exact: Vec<Formula> = Vec::new();
    let mut closest = Vec::new();
    let mut seen = Fingerprints::default();
    while !beam.is_empty() {
        let mut longer = Vec::new();
        for extensions in parallel::map(&beam, deadline, |prefix| search.extend(prefix)) {
            exact.extend(extensions.exact);
            closest.extend(extensions.closest);
            longer.extend(extensions.longer);
        }
        exact.sort_by_key(Formula::cost);
        search.max_cost = exact.first().map_or(max_cost, Formula::cost);
        longer.retain(|prefix| prefix.cost < search.max_cost);
        beam = select(longer, &mut seen);
    }
    let closest = closest.into_iter().min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, formula)| formula);
    Fits { exact, closest }
}

/// The best rated and the cheapest, with one for each set of rows left.
fn select<Arms: Clone>(mut all: Vec<Prefix<Arms>>, seen: &mut Fingerprints) -> Vec<Prefix<Arms>> {
    let mut is_new = |prefix: &&Prefix<Arms>| seen.insert(prefix.left.fingerprint());
    all.sort_by(|a, b| a.rating.total_cmp(&b.rating));
    let mut selected: Vec<_> = all.iter().filter(&mut is_new).take(costs::BEAM_WIDTH).cloned().collect();
    all.sort_by_key(|prefix| prefix.cost);
    selected.extend(all.iter().filter(&mut is_new).take(costs::BEAM_CHEAPEST).cloned());
    selected
}

struct BeamSearch<'a> {
    pool: &'a Pool,
    sample: &'a Sample<'a>,
    guards: usize,
    max_cost: usize,
    log_factorials: Vec<f64>,
    /// The bits that it takes to say the right result of a wrong row.
    bits_per_correction: f64,
}

impl<'a> BeamSearch<'a> {
    /// The cost of a result, and of correcting it on `errors` of `rows` rows.
    fn rating(&self, cost: usize, rows: usize, errors: usize) -> f64 {
        let listed = errors.min(rows / 2);
        let which = self.log_factorials[rows] - self.log_factorials[listed] - self.log_factorials[rows - listed];
        cost as f64 + costs::PER_ERROR_BIT * (which + errors as f64 * self.bits_per_correction)
    }

    fn extend(&self, prefix: &Prefix) -> Extensions {
        let ended_by = |otherwise: Priced| Formula { arms: prefix.arms.clone(), otherwise };
        let budget = self.max_cost - prefix.cost;
        let affordable = &self.pool.results[..self.pool.results.partition_point(|result| result.cost <= budget)];
        let right = affordable.iter().filter(|result| result.rows.is_disjoint(&prefix.left)).take(2);
        let mut endings: Vec<Priced> = right.map(Piece::priced).collect();
        endings.extend(self.pool.table_keys.iter().find_map(|(cost, key)| self.table(key, *cost, prefix.left)));
        if self.sample.goal == Goal::Winner {
            endings.extend(self.exactly_one(prefix.left));
        }
        endings.retain(|ending| ending.cost <= budget);
        let closest = self.closest_results(affordable, prefix.left);
        let may_grow = prefix.arms.len() < costs::MAX_ARMS;
        Extensions {
            exact: endings.into_iter().map(ended_by).collect(),
            closest: closest.first().map(|(rating, result)| (prefix.cost as f64 + rating, ended_by(result.priced()))),
            longer: if may_grow { self.longer(prefix, affordable, &closest) } else { Vec::new() },
        }
    }

    /// The best rated results for these rows, each wrong in a different way.
    fn closest_results(&self, results: &'a [Piece], left: Rows) -> Vec<(f64, &'a Piece)> {
        let rows = left.count();
        let mut closest: Vec<(f64, &Piece)> = Vec::new();
        for result in results {
            let wrong = result.rows & left;
            let rating = self.rating(result.cost, rows, wrong.count());
            let is_better = closest.get(costs::MAX_CLOSEST_RESULTS - 1).is_none_or(|worst| rating < worst.0);
            if is_better && closest.iter().all(|(_, other)| other.rows & left != wrong) {
                closest.insert(closest.partition_point(|other| other.0 <= rating), (rating, result));
                closest.truncate(costs::MAX_CLOSEST_RESULTS);
            }
        }
        closest
    }

    /// The best ways to add an arm.
    fn longer(&self, prefix: &Prefix, results: &'a [Piece], closest: &[(f64, &'a Piece)]) -> Vec<Prefix> {
        let constants = results.iter().take_while(|result| result.cost <= costs::ANSWER);
        let likely: Vec<&Piece> = constants.chain(closest.iter().map(|(_, result)| *result)).collect();
        // Most are dropped, so they hold only the pieces of the new arm.
        let mut steps = Vec::new();
        let mut splits = Fingerprints::from_iter([prefix.left.split_fingerprint(prefix.left)]);
        for guard in self.pool.conditions.iter().take(self.guards) {
            let cost = prefix.cost + costs::IF + guard.cost;
            if cost + 2 > self.max_cost {
                break;
            }
            if !splits.insert(guard.rows.split_fingerprint(prefix.left)) {
                continue;
            }
            let cheap = &results[..results.len().min(4 * self.guards / splits.len())];
            for (holds, is_negated) in [(guard.rows, false), (!guard.rows, true)] {
                let taken = holds & prefix.left;
                let is_right = |result: &&Piece| result.rows.is_disjoint(&taken);
                let right = cheap.iter().find(is_right).or_else(|| likely.iter().copied().find(is_right));
                if let Some(result) = right {
                    let left = !holds & prefix.left;
                    let cost = cost + result.cost;
                    let rating = cost as f64 + self.best_rating(&likely, left);
                    steps.push(Prefix { arms: (guard, is_negated, result), left, cost, rating });
                }
            }
        }
        let built = |step: Prefix<(&Piece, bool, &Piece)>| {
            let Prefix { arms: (guard, is_negated, result), left, cost, rating } = step;
            let guard = if is_negated { guard.negated().priced() } else { guard.priced() };
            let arms = [&prefix.arms[..], &[Arm { guard, result: result.priced() }]].concat();
            Prefix { arms, left, cost, rating }
        };
        select(steps, &mut Fingerprints::default()).into_iter().map(built).collect()
    }

    fn best_rating(&self, results: &[&Piece], left: Rows) -> f64 {
        let rows = left.count();
        let ratings = results.iter().map(|result| self.rating(result.cost, rows, (result.rows & left).count()));
        ratings.fold(f64::INFINITY, f64::min)
    }

    /// A table by this remainder that is right on these rows, if they show each of its entries.
    fn table(&self, key: &Column, cost: usize, left: Rows) -> Option<Priced> {
        let mut table = vec![None; key.term.modulus()? as usize];
        for row in (0..SAMPLE_ROWS).filter(|&row| left.contains(row)) {
            let result = i64::from(self.sample.results[row]);
            if *table[key.values[row] as usize].get_or_insert(result) != result {
                return None;
            }
        }
        let table: Vec<i64> = table.into_iter().collect::<Option<_>>()?;
        Some(look_up(self.sample.goal, table, &Priced { term: key.term.clone(), cost }))
    }

    /// The cheapest two conditions of which exactly one holds in each of these rows that is won, and in no other.
    fn exactly_one(&self, left: Rows) -> Option<Priced> {
        let mut by_split: ByFingerprint<&Piece> = ByFingerprint::default();
        let mut best: Option<(&Piece, &Piece)> = None;
        for second in self.pool.conditions.iter().take(self.guards) {
            if let Some(&first) = by_split.get(&(second.rows ^ self.sample.wins).split_fingerprint(left))
                && best.is_none_or(|(a, b)| first.cost + second.cost < a.cost + b.cost)
            {
                best = Some((first, second));
            }
            by_split.entry(second.rows.split_fingerprint(left)).or_insert(second);
        }
        let (first, second) = best?;
        let differ_if_won = (first.rows ^ second.rows ^ self.sample.wins).is_disjoint(&left);
        let comparison = if differ_if_won { Binary::NotEqual } else { Binary::Equal };
        let term = binary(comparison, &first.priced().term, &second.priced().term);
        let own_cost = if first.is_parity() && second.is_parity() { costs::PARITY_OF_SUM } else { costs::EXACTLY_ONE };
        Some(Priced { term, cost: first.cost + second.cost + own_cost })
    }
}
