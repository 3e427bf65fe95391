//! Makes a failing input small, and keeps it valid.

use super::case::{Case, Record, Referee, total_of};
use crate::games::Big;
use crate::problem::layout::{Repeat, Role};
use crate::problem::{Framing, Problem};
use std::ops::Range;
use std::rc::Rc;
use std::time::Instant;

/// The stretches of each length that are tried in a long list, and the numbers that are lowered one by one.
const STRETCHES: usize = 16;
const LOWERED: usize = 40;

struct Shrinker<'a> {
    referee: Referee<'a>,
    input: Vec<Case>,
    fails: &'a mut dyn FnMut(&[Case]) -> bool,
    deadline: Instant,
}

/// Which case, and which of its records.
type Place = (usize, usize);

pub fn shrink(
    problem: &Problem,
    input: Vec<Case>,
    deadline: Instant,
    fails: &mut dyn FnMut(&[Case]) -> bool,
) -> Vec<Case> {
    let Some(layout) = &problem.layout else { return input };
    let mut shrinker = Shrinker { referee: Referee::new(problem, layout), input, fails, deadline };
    while shrinker.pass() {}
    shrinker.input
}

/// How large a record is. Every step makes this less, so shrinking ends.
fn weight(record: &Record) -> (u64, usize, u128) {
    let numbers = [&record.numbers[..], &record.rule.numbers, &record.rule.list, &record.position.numbers];
    let digits = record.position.huge.iter().map(|huge| huge.1.len()).sum();
    (record.size(), digits, numbers.into_iter().flatten().map(|&number| u128::from(number)).sum())
}

impl Shrinker<'_> {
    /// Whether anything got smaller.
    fn pass(&mut self) -> bool {
        let problem = self.referee.problem;
        let fewest = if problem.framing == Some(Framing::One) { 1 } else { problem.bounds.cases.0.max(1) as usize };
        let mut progress = self.cut(
            |shrinker| shrinker.input.len(),
            |shrinker, cut| {
                let rest = [&shrinker.input[..cut.start], &shrinker.input[cut.end..]].concat();
                rest.len() >= fewest && shrinker.adopt(rest)
            },
        );
        for case in 0..self.input.len().min(LOWERED) {
            progress |= self.cut(
                |shrinker| shrinker.input[case].len(),
                |shrinker, cut| {
                    let records = &shrinker.input[case];
                    shrinker.offer_case(case, [&records[..cut.start], &records[cut.end..]].concat())
                },
            );
            for record in 0..self.input[case].len().min(LOWERED) {
                progress |= self.shorten((case, record)) | self.lower((case, record));
            }
        }
        progress
    }

    /// Offers `remove` ever shorter stretches of a list.
    fn cut(
        &mut self,
        length: impl Fn(&Self) -> usize,
        mut remove: impl FnMut(&mut Self, Range<usize>) -> bool,
    ) -> bool {
        let (mut stretch, mut progress) = (length(self).div_ceil(2), false);
        while stretch > 0 && Instant::now() < self.deadline {
            let length = length(self);
            let mut starts = (0..length).step_by(stretch.max(length / STRETCHES));
            if starts.any(|start| remove(self, start..length.min(start + stretch))) {
                (progress, stretch) = (true, stretch.min(length.saturating_sub(stretch).div_ceil(2)).max(1));
            } else {
                stretch /= 2;
            }
        }
        progress
    }

    fn adopt(&mut self, input: Vec<Case>) -> bool {
        let fails = Instant::now() < self.deadline && (self.fails)(&input);
        if fails {
            self.input = input;
        }
        fails
    }

    fn offer_case(&mut self, at: usize, mut case: Case) -> bool {
        let (layout, bounds, queries) = (self.referee.layout, &self.referee.problem.bounds, case.len());
        let fewest = if matches!(layout.group, Some((_, Repeat::Zeros))) { bounds.queries.0.max(1) } else { 1 };
        if (queries as u64) < fewest
            || !case.iter_mut().all(|record| self.referee.admits(record, queries).is_some())
            || total_of(layout, &case) > total_of(layout, &self.input[at])
        {
            return false;
        }
        let mut input = self.input.clone();
        input[at] = case;
        self.adopt(input)
    }

    /// Tries the record changed, and then also played on to a losing position, as most failures need one.
    fn offer(&mut self, (case, at): Place, change: impl FnOnce(&mut Record)) -> bool {
        let (layout, queries, before) = (self.referee.layout, self.input[case].len(), weight(&self.input[case][at]));
        let mut changed = self.input[case][at].clone();
        change(&mut changed);
        let Some(wins) = self.referee.admits(&mut changed, queries).filter(|_| Instant::now() < self.deadline) else {
            return false;
        };
        let losing = wins.then(|| self.referee.make_losing(&changed, queries, 0)).flatten();
        [Some(changed), losing].into_iter().flatten().filter(|record| weight(record) < before).any(|record| {
            let mut records = self.input[case].clone();
            for other in &mut records {
                other.numbers[layout.head()].copy_from_slice(&record.numbers[layout.head()]);
                if layout.reads_rule(layout.head()) {
                    other.rule = record.rule.clone();
                }
            }
            records[at] = record;
            self.offer_case(case, records)
        })
    }

    fn record(&self, (case, at): Place) -> &Record {
        &self.input[case][at]
    }

    /// Deletes parts of the position, or merges piles into their xor, and deletes parts of the rule.
    fn shorten(&mut self, place: Place) -> bool {
        let layout = self.referee.layout;
        let width = layout.game.shape.width();
        let parts = |shrinker: &Self| {
            Some(&shrinker.record(place).position)
                .filter(|position| position.huge.is_empty())
                .map_or(0, |position| position.numbers.len() / width)
        };
        let mut progress = self.cut(parts, |shrinker, cut| {
            let numbers = &shrinker.record(place).position.numbers;
            let merged = numbers[cut.clone()].iter().fold(0, |xor, pile| xor ^ pile);
            // A game knows best how to drop one pair: a tree loses the branch with the edge.
            let played = (width == 2).then(|| shrinker.referee.layout.game.play(numbers, cut.start, &[]));
            shrinker.offer(place, |record| _ = record.position.numbers.drain(width * cut.start..width * cut.end))
                || shrinker.offer(place, |record| match played {
                    Some(played) => record.position.numbers = played,
                    None => _ = record.position.numbers.splice(cut, [merged]),
                })
        });
        if let Some(item) = layout.items.iter().find(|item| item.is_rule() && item.length.is_some()) {
            let width = if item.role == Role::Set { 1 } else { 2 };
            progress |= self.cut(
                |shrinker| shrinker.record(place).rule.list.len() / width,
                |shrinker, cut| {
                    shrinker.offer(place, |record| {
                        _ = Rc::make_mut(&mut record.rule).list.drain(width * cut.start..width * cut.end)
                    })
                },
            );
        }
        progress
    }

    /// Makes numbers smaller: all the piles together, then each number that was read.
    fn lower(&mut self, place: Place) -> bool {
        let (layout, mut progress) = (self.referee.layout, false);
        for index in 0..self.record(place).position.huge.len().min(LOWERED) {
            let Some((at, digits)) = self.record(place).position.huge.get(index).cloned() else { break };
            let mut lengths = [1, digits.len() / 2, digits.len() - 1].into_iter();
            progress |=
                lengths.any(|length| self.offer(place, |record| record.position.set(at, &Big::new(&digits[..length]))));
        }
        let piles = if layout.is_listing() || !self.record(place).position.huge.is_empty() {
            0
        } else {
            self.record(place).position.numbers.len()
        };
        let bits = self.record(place).position.numbers[..piles].iter().fold(0, |bits, pile| bits | pile);
        for bit in (0..64).rev().map(|bit| 1 << bit).filter(|bit| bits & bit != 0) {
            progress |= self.offer(place, |record| record.position.numbers.iter_mut().for_each(|pile| *pile &= !bit));
        }
        for at in 0..piles.min(LOWERED) {
            progress |= self.descend(place, |record| record.position.numbers.get_mut(at));
        }
        for (at, item) in layout.items.iter().enumerate() {
            progress |= match item.role {
                Role::Setting(index) => {
                    self.descend(place, |record| Rc::make_mut(&mut record.rule).numbers.get_mut(index))
                }
                Role::Other => self.descend(place, |record| record.numbers.get_mut(at)),
                Role::Set => {
                    (0..LOWERED)
                        .filter(|&at| self.descend(place, |record| Rc::make_mut(&mut record.rule).list.get_mut(at)))
                        .count()
                        > 0
                }
                _ => false,
            };
        }
        progress
    }

    /// Lowers one number by ever smaller steps.
    fn descend(&mut self, place: Place, number: impl Fn(&mut Record) -> Option<&mut u64>) -> bool {
        let Some(&mut now) = number(&mut self.record(place).clone()) else { return false };
        let mut lower =
            vec![0, 1, 2, now / 1000, now / 2, now - now / 4, now - now / 16, now - now / 256, now.saturating_sub(1)];
        lower.sort_unstable();
        lower.dedup();
        lower
            .into_iter()
            .filter(|&lower| lower < now)
            .any(|lower| self.offer(place, |record| _ = number(record).map(|number| *number = lower)))
    }
}
