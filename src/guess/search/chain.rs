//! Puts pieces together into a chain of `if`s that is right on the whole sample, by a beam search.
//!
//! A chain in the making is rated by how short a description it leads to: its own cost, the best last result for the
//! rows that are left, and a list of the rows on which that result is wrong.

use super::formula::{Arm, Formula, Priced, information};
use super::hashing::{ByFingerprint, Fingerprints};
use super::operation::Binary;
use super::parallel;
use super::pool::{Piece, Pool, TableKey};
use super::rows::{Rows, SAMPLE_ROWS};
use super::sample::Sample;
use super::task::Goal;
use super::term::{Term, binary};
use std::sync::Arc;
use std::time::Instant;

const MOST_ARMS: usize = 4;

/// No formula costs more.
pub const HIGHEST_COST: usize = 70;

/// How many chains go on to the next arm.
const BEAM_WIDTH: usize = 24;

/// How many of the cheapest chains go on as well, however little they explain yet: `if n == 1` may open the way.
const CHEAPEST_KEPT: usize = 8;

/// How many of the results that come closest are tried with every guard.
const CLOSEST_RESULTS: usize = 8;

/// What a bit in the list of wrong rows costs.
const COST_PER_BIT: f64 = 1.5;

/// What it costs to say that exactly one of two conditions holds. Two parities are one parity of a sum.
const XOR_COST: usize = 9;
const SUM_COST: usize = 1;

/// What the beam search found.
pub struct Found {
    /// Formulas that are right on the whole sample, the cheapest first.
    pub exact: Vec<Formula>,
    /// The best rated of those that are not.
    pub closest: Option<Formula>,
}

/// Some arms that are right, and the rows that none of them takes.
#[derive(Clone)]
struct Partial {
    arms: Vec<Arm>,
    left: Rows,
    cost: usize,
    rating: f64,
}

/// What comes of one partial chain.
struct Outcome {
    exact: Vec<Formula>,
    closest: Option<(f64, Formula)>,
    longer: Vec<Partial>,
}

/// Searches the pool. For each chain it tries about `pairs` results with the cheapest guard, half as many with the
/// second, and so on.
pub fn search(goal: Goal, pool: &Pool, sample: &Sample, pairs: usize, highest_cost: usize, deadline: Instant) -> Found {
    let mut chains = Chains { highest_cost, ..Chains::new(goal, pool, sample, pairs) };
    let mut beam = vec![Partial { arms: Vec::new(), left: sample.all, cost: 0, rating: 0.0 }];
    let mut exact: Vec<Formula> = Vec::new();
    let mut closest = Vec::new();
    let mut seen = Fingerprints::default();
    while !beam.is_empty() {
        let mut longer = Vec::new();
        for outcome in parallel::map(&beam, deadline, |partial| chains.extend(partial)) {
            exact.extend(outcome.exact);
            closest.extend(outcome.closest);
            longer.extend(outcome.longer);
        }
        exact.sort_by_key(Formula::cost);
        chains.highest_cost = exact.first().map_or(highest_cost, Formula::cost);
        longer.retain(|partial| partial.cost < chains.highest_cost);
        beam = select(longer, |partial| (partial.left, partial.cost, partial.rating), &mut seen);
    }
    let closest = closest.into_iter().min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, formula)| formula);
    Found { exact, closest }
}

/// The best rated and the cheapest, with one for each set of rows left. `describe` gives rows, cost and rating.
fn select<T: Clone>(mut all: Vec<T>, describe: impl Fn(&T) -> (Rows, usize, f64), seen: &mut Fingerprints) -> Vec<T> {
    let mut is_new = |item: &&T| seen.insert(describe(item).0.fingerprint());
    all.sort_by(|a, b| describe(a).2.total_cmp(&describe(b).2));
    let mut selected: Vec<T> = all.iter().filter(&mut is_new).take(BEAM_WIDTH).cloned().collect();
    all.sort_by_key(|item| describe(item).1);
    selected.extend(all.iter().filter(&mut is_new).take(CHEAPEST_KEPT).cloned());
    selected
}

/// An arm that is right on the rows that it takes.
#[derive(Clone, Copy)]
struct Step<'a> {
    guard: &'a Piece,
    is_negated: bool,
    result: &'a Piece,
    left: Rows,
    cost: usize,
    rating: f64,
}

struct Chains<'a> {
    goal: Goal,
    pool: &'a Pool,
    sample: &'a Sample<'a>,
    pairs: usize,
    highest_cost: usize,
    log_factorials: Vec<f64>,
    /// The bits that it takes to say the right result of a wrong row.
    bits_per_correction: f64,
}

impl<'a> Chains<'a> {
    fn new(goal: Goal, pool: &'a Pool, sample: &'a Sample, pairs: usize) -> Chains<'a> {
        let mut log_factorials = vec![0.0];
        for n in 1..=SAMPLE_ROWS {
            log_factorials.push(log_factorials[n - 1] + (n as f64).log2());
        }
        let bits_per_result = information(sample.results.iter().map(|&result| result.into())) / SAMPLE_ROWS as f64;
        let bits_per_correction = if goal == Goal::Value { bits_per_result } else { 0.0 };
        Chains { goal, pool, sample, pairs, highest_cost: HIGHEST_COST, log_factorials, bits_per_correction }
    }

    /// The cost of a result, and of correcting it on `errors` of `rows` rows.
    fn rating(&self, cost: usize, rows: usize, errors: usize) -> f64 {
        let listed = errors.min(rows / 2);
        let which = self.log_factorials[rows] - self.log_factorials[listed] - self.log_factorials[rows - listed];
        cost as f64 + COST_PER_BIT * (which + errors as f64 * self.bits_per_correction)
    }

    fn extend(&self, partial: &Partial) -> Outcome {
        let ended_by = |otherwise: Priced| Formula { arms: partial.arms.clone(), otherwise };
        let budget = self.highest_cost - partial.cost;
        let affordable = &self.pool.results[..self.pool.results.partition_point(|result| result.cost <= budget)];
        let right = affordable.iter().filter(|result| result.rows.is_disjoint(&partial.left)).take(2);
        let mut endings: Vec<Priced> = right.map(Piece::priced).collect();
        endings.extend(self.pool.table_keys.iter().find_map(|key| self.table(key, partial.left)));
        if self.goal == Goal::Winner {
            endings.extend(self.exactly_one(partial.left));
        }
        endings.retain(|ending| ending.cost <= budget);
        let closest = self.closest_results(affordable, partial.left);
        let may_grow = partial.arms.len() < MOST_ARMS;
        Outcome {
            exact: endings.into_iter().map(ended_by).collect(),
            closest: closest.first().map(|(rating, result)| (partial.cost as f64 + rating, ended_by(result.priced()))),
            longer: if may_grow { self.longer(partial, affordable, &closest) } else { Vec::new() },
        }
    }

    /// The best rated results for these rows, each wrong in a different way.
    fn closest_results(&self, results: &'a [Piece], left: Rows) -> Vec<(f64, &'a Piece)> {
        let rows = left.count();
        let mut closest: Vec<(f64, &Piece)> = Vec::new();
        for result in results {
            let wrong = result.rows & left;
            let rating = self.rating(result.cost, rows, wrong.count());
            let is_better = closest.get(CLOSEST_RESULTS - 1).is_none_or(|worst| rating < worst.0);
            if is_better && closest.iter().all(|(_, other)| other.rows & left != wrong) {
                closest.insert(closest.partition_point(|other| other.0 <= rating), (rating, result));
                closest.truncate(CLOSEST_RESULTS);
            }
        }
        closest
    }

    /// The best ways to add an arm.
    fn longer(&self, partial: &Partial, results: &'a [Piece], closest: &[(f64, &'a Piece)]) -> Vec<Partial> {
        let constants = results.iter().take(2);
        let likely: Vec<&Piece> = constants.chain(closest.iter().map(|(_, result)| *result)).collect();
        let mut steps = Vec::new();
        let mut splits = Fingerprints::from_iter([partial.left.split_fingerprint(partial.left)]);
        for guard in self.pool.conditions.iter().take(self.pairs) {
            let cost = partial.cost + Arm::COST + guard.cost;
            if cost + 2 > self.highest_cost {
                break;
            }
            if !splits.insert(guard.rows.split_fingerprint(partial.left)) {
                continue;
            }
            let cheap = &results[..results.len().min(4 * self.pairs / splits.len())];
            for (holds, is_negated) in [(guard.rows, false), (!guard.rows, true)] {
                let taken = holds & partial.left;
                let is_right = |result: &&Piece| result.rows.is_disjoint(&taken);
                let right = cheap.iter().find(is_right).or_else(|| likely.iter().copied().find(is_right));
                if let Some(result) = right {
                    let left = !holds & partial.left;
                    let cost = cost + result.cost;
                    let rating = cost as f64 + self.best_rating(&likely, left);
                    steps.push(Step { guard, is_negated, result, left, cost, rating });
                }
            }
        }
        let selected = select(steps, |step| (step.left, step.cost, step.rating), &mut Fingerprints::default());
        selected.into_iter().map(|step| step.after(partial)).collect()
    }

    fn best_rating(&self, results: &[&Piece], left: Rows) -> f64 {
        let rows = left.count();
        let ratings = results.iter().map(|result| self.rating(result.cost, rows, (result.rows & left).count()));
        ratings.fold(f64::INFINITY, f64::min)
    }

    /// A table by this remainder that is right on these rows, if they show each of its entries.
    fn table(&self, key: &TableKey, left: Rows) -> Option<Priced> {
        let mut table = vec![None; key.modulus];
        for row in (0..SAMPLE_ROWS).filter(|&row| left.contains(row)) {
            let result = i64::from(self.sample.results[row]);
            if *table[key.values[row] as usize].get_or_insert(result) != result {
                return None;
            }
        }
        let table: Vec<i64> = table.into_iter().collect::<Option<_>>()?;
        Some(look_up(self.goal, table, &key.priced))
    }

    /// The cheapest two conditions of which exactly one holds in each of these rows that is won, and in no other.
    fn exactly_one(&self, left: Rows) -> Option<Priced> {
        let mut by_split: ByFingerprint<&Piece> = ByFingerprint::default();
        let mut best: Option<(&Piece, &Piece)> = None;
        for second in self.pool.conditions.iter().take(self.pairs) {
            if let Some(&first) = by_split.get(&(second.rows ^ self.sample.wins).split_fingerprint(left))
                && best.is_none_or(|(a, b)| first.cost + second.cost < a.cost + b.cost)
            {
                best = Some((first, second));
            }
            by_split.entry(second.rows.split_fingerprint(left)).or_insert(second);
        }
        let (first, second) = best?;
        let differ_if_won = ((first.rows ^ second.rows ^ self.sample.wins) & left).is_empty();
        let comparison = if differ_if_won { Binary::NotEqual } else { Binary::Equal };
        let term = binary(comparison, &first.priced().term, &second.priced().term);
        let own_cost = if first.is_parity() && second.is_parity() { SUM_COST } else { XOR_COST };
        Some(Priced { term, cost: first.cost + second.cost + own_cost })
    }
}

impl Step<'_> {
    fn after(self, partial: &Partial) -> Partial {
        let guard = if self.is_negated { self.guard.negated().priced() } else { self.guard.priced() };
        let mut arms = partial.arms.clone();
        arms.push(Arm { guard, result: self.result.priced() });
        Partial { arms, left: self.left, cost: self.cost, rating: self.rating }
    }
}

/// The term that gives `table[key]`. For a winner it names the keys of the rarer outcome.
pub fn look_up(goal: Goal, table: Vec<i64>, key: &Priced) -> Priced {
    if goal == Goal::Value {
        let cost = key.cost + 2 * table.len();
        return Priced { term: Arc::new(Term::Table(table, key.term.clone())), cost };
    }
    let keys_of =
        |result: i64| (0..table.len() as i64).filter(|&key| table[key as usize] == result).collect::<Vec<_>>();
    let among = |result: i64| Arc::new(Term::Among(key.term.clone(), keys_of(result)));
    let term = if keys_of(1).len() <= keys_of(0).len() { among(1) } else { Arc::new(Term::Not(among(0))) };
    Priced { term, cost: key.cost + table.len() }
}
