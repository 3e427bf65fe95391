//! Rules that give a value from that of a smaller pile, such as g(2n) = n and g(2n+1) = g(n).

use super::Sequence;
use super::text::{join, sum};

const MAX_BASE: u64 = 10;
/// A rule may fail for the first few n.
const MAX_START: u64 = 3;
/// The values that each rule must predict.
const PREDICTED: u64 = 20;
/// The smaller piles' values must change this often, since any rule holds between two constant stretches.
const CHANGES: usize = 12;
/// What the smaller pile's value may be multiplied by.
const FACTORS: [i128; 3] = [1, 2, -1];
/// The most that a rule may add for each n, or take away.
const MAX_SLOPE: i128 = 10;

/// The pile `times · n + plus`.
#[derive(Clone, Copy)]
struct Pile {
    times: u64,
    plus: u64,
}

impl Pile {
    fn at(self, n: u64) -> u64 {
        self.times * n + self.plus
    }

    fn value_in_words(self) -> String {
        format!("g({})", sum(&[(self.times.into(), "n"), (self.plus.into(), "")]).replace(' ', ""))
    }
}

/// `g(pile) = factor · g(smaller) + slope · n + constant`, from n = `start` on.
struct Identity {
    pile: Pile,
    smaller: Option<(i128, Pile)>,
    slope: i128,
    constant: i128,
    start: u64,
}

/// A rule for each residue of the least base that has them all. Failing that, one for the even or the odd piles.
pub fn describe(sequence: Sequence) -> Option<String> {
    if sequence.first > MAX_START {
        return None;
    }
    let rule_for = |base: u64, residue: u64| Identity::find(sequence, Pile { times: base, plus: residue });
    let is_recursive = |rules: &Vec<Identity>| rules.iter().any(|rule| rule.smaller.is_some());
    let complete = (2..=MAX_BASE).find_map(|base| {
        let rules: Option<Vec<Identity>> = (0..base).map(|residue| rule_for(base, residue)).collect();
        rules.filter(is_recursive)
    });
    let by_parity = || Some((0..2).filter_map(|residue| rule_for(2, residue)).collect()).filter(is_recursive);
    let rules = complete.or_else(by_parity)?;
    let start = rules.iter().map(|rule| rule.start).max()?;
    Some(format!("{}, for n >= {start}", join(rules.iter().map(Identity::in_words))))
}

impl Identity {
    /// The simplest rule: without a smaller pile if there is one, and then without a slope.
    fn find(sequence: Sequence, pile: Pile) -> Option<Identity> {
        let mut candidates = vec![None];
        for factor in FACTORS {
            for times in 1..pile.times {
                candidates.extend((0..=times).map(|plus| Some((factor, Pile { times, plus }))));
            }
        }
        let rules = candidates.into_iter().filter_map(|smaller| Identity::fit(sequence, pile, smaller));
        rules.min_by_key(|rule| (rule.smaller.is_some(), rule.slope != 0))
    }

    /// Takes the slope and the constant from the last two values, and checks them on the others.
    fn fit(sequence: Sequence, pile: Pile, smaller: Option<(i128, Pile)>) -> Option<Identity> {
        let last = sequence.end().checked_sub(1 + pile.plus)? / pile.times;
        if last < MAX_START + PREDICTED + 1 {
            return None;
        }
        let rest = |n: u64| {
            let recursive_part = match smaller {
                Some((factor, smaller)) => factor * i128::from(sequence.get(smaller.at(n))?),
                None => 0,
            };
            Some(i128::from(sequence.get(pile.at(n))?) - recursive_part)
        };
        let slope = Some(rest(last)? - rest(last - 1)?).filter(|slope| slope.abs() <= MAX_SLOPE)?;
        let constant = rest(last)? - slope * i128::from(last);
        let last_break = (0..last).rfind(|&n| rest(n) != Some(slope * i128::from(n) + constant));
        let start = last_break.map_or(0, |n| n + 1);
        let changes_often = |smaller: Pile| {
            let changes = (start..last).filter(|&n| sequence.get(smaller.at(n)) != sequence.get(smaller.at(n + 1)));
            changes.take(CHANGES).count() == CHANGES
        };
        let holds = start <= MAX_START && smaller.is_none_or(|(_, smaller)| changes_often(smaller));
        holds.then_some(Identity { pile, smaller, slope, constant, start })
    }

    fn in_words(&self) -> String {
        let (factor, smaller) =
            self.smaller.map_or((0, String::new()), |(factor, pile)| (factor, pile.value_in_words()));
        let mut terms = [(factor, smaller.as_str()), (self.slope, "n"), (self.constant, "")];
        terms.sort_by_key(|term| term.0 < 0);
        format!("{} = {}", self.pile.value_in_words(), sum(&terms))
    }
}
