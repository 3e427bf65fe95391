//! From what the solver did to what a submission will take.

use crate::export::extent::Extent;
use crate::export::{Build, Language};
use crate::problem::Problem;

const MEGABYTE: f64 = (1 << 20) as f64;
const NANOSECOND: f64 = 1e-9;

/// Up to so many keys, a memo is mostly in the cache.
const KEYS_OF_A_SMALL_MEMO: f64 = (1 << 22) as f64;

/// What things cost in a language, in nanoseconds and in bytes. They were fitted to exports of real problems.
struct Costs {
    step: f64,
    /// This and `bytes_per_key` are for a small memo, and for a large one.
    state: [f64; 2],
    number_read: f64,
    answer_printed: f64,
    bytes_per_key: [f64; 2],
    bytes_per_word: f64,
    bytes_at_start: f64,
}

const COMPILED: Costs = Costs {
    step: 3.0,
    state: [80.0, 300.0],
    number_read: 8.0,
    answer_printed: 40.0,
    bytes_per_key: [20.0, 44.0],
    bytes_per_word: 4.0,
    bytes_at_start: 4.0 * MEGABYTE,
};

const WITH_ARRAYS: Costs = Costs { step: 1.5, state: [12.0; 2], bytes_per_key: [8.0; 2], ..COMPILED };

const PYTHON: Costs = Costs {
    step: 70.0,
    state: [1500.0, 2000.0],
    number_read: 150.0,
    answer_printed: 1500.0,
    bytes_per_key: [180.0; 2],
    bytes_per_word: 30.0,
    bytes_at_start: 12.0 * MEGABYTE,
};

/// What the solver does for a whole input.
#[derive(Clone, Copy, Default)]
pub struct Load {
    pub steps: f64,
    pub states: f64,
    /// The most that it holds at a time: keys in its memos, and other words.
    pub keys: f64,
    pub words: f64,
}

impl Load {
    /// Combines two, figure by figure.
    pub fn with(self, other: Load, combine: impl Fn(f64, f64) -> f64) -> Load {
        Load {
            steps: combine(self.steps, other.steps),
            states: combine(self.states, other.states),
            keys: combine(self.keys, other.keys),
            words: combine(self.words, other.words),
        }
    }
}

pub struct Estimate {
    pub seconds: f64,
    pub megabytes: f64,
    pub basis: Basis,
}

#[derive(Clone, Copy)]
pub enum Basis {
    /// No case was run.
    Bounds,
    CasesAtBounds,
    SmallerCases,
}

impl Estimate {
    pub fn of_rule(problem: &Problem, load: Load, build: Build, basis: Basis) -> Estimate {
        let costs = match build.language {
            Language::Python => &PYTHON,
            _ if build.has_only_arrays && load.keys > 0.0 => &WITH_ARRAYS,
            _ => &COMPILED,
        };
        let memo = usize::from(load.keys > KEYS_OF_A_SMALL_MEMO);
        let extent = Extent::assumed(problem);
        let in_and_out = extent.numbers() * costs.number_read + extent.answers() * costs.answer_printed;
        let nanoseconds = load.steps * costs.step + load.states * costs.state[memo] + in_and_out;
        let bytes = costs.bytes_at_start + load.keys * costs.bytes_per_key[memo] + load.words * costs.bytes_per_word;
        Estimate { seconds: nanoseconds * NANOSECOND, megabytes: bytes / MEGABYTE, basis }
    }

    /// Its input, and its table. That is at most a few megabytes.
    pub fn of_built_in(problem: &Problem, build: Build, table_seconds: f64) -> Estimate {
        let of_input = Estimate::of_rule(problem, Load::default(), build, Basis::Bounds);
        Estimate { seconds: of_input.seconds + table_seconds, ..of_input }
    }
}

/// The sum over so many items, from the costs of the first ones.
///
/// Later items may cost less than early ones, as the memo is kept. So the median of the later half is taken to be what
/// each must cost, and the rest to grow by the power that it has grown by so far.
pub fn projected_sum(costs: &[f64], count: f64) -> f64 {
    let mut later = costs[costs.len() / 2..].to_vec();
    later.sort_by(f64::total_cmp);
    let Some(&usual) = later.get(later.len().saturating_sub(1) / 2) else { return 0.0 };
    let excess = |costs: &[f64]| costs.iter().map(|cost| (cost - usual).max(0.0)).sum::<f64>();
    let of_all = excess(costs);
    let power = (of_all / excess(&costs[..costs.len().div_ceil(2)]).max(1.0)).log2().clamp(0.0, 1.0);
    usual * count + of_all * (count / costs.len() as f64).powf(power)
}

#[cfg(test)]
#[test]
fn a_sum_is_projected_by_how_the_costs_fall() {
    assert_eq!(projected_sum(&[5.0; 10], 1000.0), 5000.0);
    assert_eq!(projected_sum(&[1e6, 2.0, 2.0, 2.0], 1000.0), 1e6 + 1998.0);
    assert_eq!(projected_sum(&[7.0], 3.0), 21.0);
}
