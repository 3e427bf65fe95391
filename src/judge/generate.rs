//! Makes valid cases: about half of them losing, with near misses and the game's traps among them.

use super::case::{Case, Record, Referee, total_of};
use super::size::{Aim, Size};
use super::write::Writer;
use crate::games::{Big, Dice, DrawRequest, Drawing, Kind};
use crate::problem::bounds::Bound;
use crate::problem::layout::{LIST_LIMIT, Layout, Repeat, Role};
use crate::problem::{Framing, Position, Problem, SolveError};
use std::io::Write;
use std::rc::Rc;

/// The draws for a valid record, and the numbers that may be drawn for one with the wanted winner.
const DRAWS: u64 = 200;
const PATIENCE: u64 = 300;
/// In place of an item: the count of a group that ends at zeros, which is not written.
const QUERIES: usize = usize::MAX;

/// How the numbers of one record are drawn.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Spread {
    Even,
    /// Evenly, but below a random power of 2.
    Below(u64),
    /// Half of them beside a bound, a power of 2 or a power of 10, where tables and integer types end.
    Edges,
    Top,
}

pub struct Generator<'a> {
    referee: Referee<'a>,
    drawing: Box<dyn Drawing>,
    dice: Dice,
    size: Size,
    /// The rule's fixed fields, shared by all records that read no others.
    fixed: Record,
    /// The least that a position adds to the bound `total`.
    shortest: u64,
    /// How often in a row no winning, and no losing, record was found: a single Nim pile never loses.
    misses: [u64; 2],
    /// The number of cases, and the first of them, from which that was judged.
    pub cases: u64,
    first: Option<Case>,
}

impl<'a> Generator<'a> {
    pub fn new(problem: &'a Problem, size: Size, seed: u64) -> Result<Generator<'a>, String> {
        let (layout, bounds) = (problem.one_game()?, &problem.bounds);
        let (fewest, most) = if problem.framing == Some(Framing::One) { (1, 1) } else { bounds.cases };
        let shortest = layout
            .position_counter()
            .map_or(layout.position().count() as u64, |at| bounds.items[at].range(&vec![1; at]).0)
            .max(1);
        let cases = most.min(size.cases).min(bounds.total / shortest).max(fewest);
        let share = bounds.total / if matches!(size.aim, Aim::Nothing | Aim::Cases) { cases } else { fewest }.max(1);
        let fixed = Record {
            numbers: vec![0; layout.items.len()],
            rule: Rc::new(layout.rule.clone()),
            position: Position::default(),
        };
        let mut referee = Referee::new(problem, layout);
        referee.share = share;
        let mut generator = Generator {
            referee,
            drawing: (layout.game.drawing)(),
            dice: Dice::new(seed),
            size,
            fixed,
            shortest,
            misses: [0; 2],
            cases,
            first: None,
        };
        let first = generator.case(size.aim == Aim::Traps)?;
        let numbers =
            first[0].size() + first[1..].iter().map(|record| record.position.numbers.len() as u64 + 1).sum::<u64>();
        generator.cases =
            cases.min(size.budget / numbers).min(bounds.total / total_of(layout, &first).max(1)).max(fewest);
        (generator.referee.share, generator.first) = (bounds.total / generator.cases.max(1), Some(first));
        Ok(generator)
    }

    pub fn next(&mut self) -> Result<Case, String> {
        self.first.take().map_or_else(|| self.case(false), Ok)
    }

    /// Writes all the cases, keeping one at a time.
    pub fn write(mut self, sink: &mut dyn Write) -> Result<(), SolveError> {
        let mut writer = Writer::new(self.referee.problem, self.referee.layout, self.cases, sink);
        for _ in 0..self.cases {
            writer.case(self.next().map_err(SolveError::Input)?)?;
        }
        Ok(writer.finish()?)
    }

    fn layout(&self) -> &'a Layout {
        self.referee.layout
    }

    fn case(&mut self, is_trap: bool) -> Result<Case, String> {
        let mut case = vec![self.record(None, is_trap)?];
        let queries = case[0].1;
        while case.len() < queries {
            case.push(self.record(Some((&case[0].0, queries)), false)?);
        }
        Ok(case.into_iter().map(|drawn| drawn.0).collect())
    }

    /// A record and the queries in its case. `earlier` has both for the case's first record.
    fn record(&mut self, earlier: Option<(&Record, usize)>, is_trap: bool) -> Result<(Record, usize), String> {
        let (is_trap, loses) = (is_trap || self.size.aim != Aim::Numbers && self.dice.one_in(4), self.dice.one_in(2));
        let is_near_miss = !loses && !is_trap && self.dice.one_in(2);
        let is_steered = self.layout().game.kind != Kind::Calculation && !self.layout().is_listing();
        let (mut valid, mut patience) = (None, PATIENCE >> self.misses[usize::from(loses)].min(6));
        for draw in 0..DRAWS {
            let spread = match self.dice.between(0, 3) {
                _ if self.size.aim == Aim::Numbers && draw < 4 => Spread::Top,
                _ if self.size.aim != Aim::Nothing && draw == 0 && !self.dice.one_in(8) => Spread::Even,
                0 => Spread::Edges,
                1 => Spread::Even,
                _ => Spread::Below(self.dice.next()),
            };
            // The bounds may rule out what a game makes of a trap, or of a losing position.
            let (losing, trap) = ((loses || is_near_miss) && (draw < 8 || valid.is_some()), is_trap && draw < 8);
            let Some((mut record, queries)) = self.draw(earlier, spread, losing, trap)? else {
                continue;
            };
            let Some(mut wins) = self.referee.admits(&mut record, queries) else { continue };
            if wins
                && is_steered
                && (loses || is_near_miss)
                && let Some(losing) = self.referee.make_losing(&record, queries, self.dice.next())
            {
                (record, wins) = (losing, false);
            }
            if !wins
                && !loses
                && !is_trap
                && let Some(near) = (0..4).find_map(|_| self.near_miss(&record, queries))
            {
                (record, wins) = (near, true);
            }
            patience = patience.saturating_sub(record.position.numbers.len().clamp(4, 50) as u64);
            if wins != loses || !is_steered {
                self.misses[usize::from(loses)] = 0;
                return Ok((record, queries));
            }
            valid = valid.or(Some((record, queries)));
            if patience == 0 {
                break;
            }
        }
        self.misses[usize::from(loses)] += 1;
        let reason = self.referee.refusal.take().map_or(String::new(), |reason| format!(": {reason}"));
        valid.ok_or(format!("found no valid case within the bounds (--bounds changes them){reason}"))
    }

    /// A winning record that differs from a losing one by 1, or in one bit.
    fn near_miss(&mut self, losing: &Record, queries: usize) -> Option<Record> {
        let mut near = losing.clone();
        let at = self.dice.between(0, near.position.numbers.len().checked_sub(1)? as u64) as usize;
        let number = near.position.numbers[at];
        match self.dice.between(0, 3) {
            _ if !near.position.huge.is_empty() => near.position.set(at, &losing.position.get(at).plus(&1.into())),
            0 => near.position.numbers[at] = number.checked_add(1)?,
            1 => near.position.numbers[at] = number.checked_sub(1)?,
            _ => near.position.numbers[at] ^= 1 << self.dice.between(0, (number | 1).ilog2().into()),
        }
        self.referee.admits(&mut near, queries)?.then_some(near)
    }

    /// Random numbers, which the game then makes into a rule and a position if it can.
    fn draw(
        &mut self,
        earlier: Option<(&Record, usize)>,
        spread: Spread,
        losing: bool,
        trap: bool,
    ) -> Result<Option<(Record, usize)>, String> {
        let (layout, bounds) = (self.layout(), &self.referee.problem.bounds);
        let items = if earlier.is_some() { layout.query() } else { 0..layout.items.len() };
        let from = earlier.map_or(&self.fixed, |earlier| earlier.0);
        let mut record =
            Record { numbers: from.numbers.clone(), rule: from.rule.clone(), position: Position::default() };
        let (mut queries, mut rule_range, mut pile_range) = (earlier.map_or(1, |earlier| earlier.1), (0, 0), (0, 0));
        for at in items.clone() {
            let (item, bound) = (&layout.items[at], &bounds.items[at]);
            if earlier.is_none() && layout.group.is_some_and(|group| group.0 == at) {
                queries = self.queries(&record);
            }
            let (low, high) = bound.range(&record.numbers);
            let range = (low, high.min(self.size.number.max(low.saturating_add(self.size.number / 2))));
            let Some(length) = item.length.map_or(Some(1), |length| length.get(&record.numbers)) else {
                return Ok(None);
            };
            if length.max(queries as u64) > LIST_LIMIT {
                return Err(format!("the bounds allow a list of {length}, and the limit is {LIST_LIMIT}"));
            }
            let own = if item.is_rule() && spread != Spread::Top && self.dice.one_in(2) {
                Spread::Below(self.dice.next())
            } else {
                spread
            };
            match item.role {
                _ if layout.is_count(at) => record.numbers[at] = self.count(at, (low, high), queries as u64, trap),
                Role::Other | Role::Setting(_) | Role::Code => {
                    record.numbers[at] = self.number(
                        range,
                        if item.role == Role::Other && self.size.aim != Aim::Nothing { Spread::Top } else { own },
                    )
                }
                Role::Position => {
                    pile_range = range;
                    self.piles(&mut record.position, length * item.width as u64, bound, range, spread);
                    record.numbers[at] = record.position.numbers.last().copied().unwrap_or(0);
                }
                Role::Set | Role::Edges | Role::Successors => {
                    rule_range = range;
                    let numbers = match item.role {
                        Role::Successors if self.size.aim == Aim::Nothing => 2 * self.dice.between(0, 2 * length),
                        Role::Successors => (length * length.min(1000)) & !1,
                        _ => length * item.width as u64,
                    };
                    Rc::make_mut(&mut record.rule).list =
                        self.list(numbers, bound, range, if item.role == Role::Set { own } else { Spread::Even });
                }
            }
            if let Role::Setting(index) = item.role {
                Rc::make_mut(&mut record.rule).numbers[index] = record.numbers[at];
            }
        }
        if layout.is_swapped() && record.position.huge.is_empty() {
            record.position.numbers.reverse();
        }
        let mut draft = DrawRequest { dice: &mut self.dice, low: rule_range.0, high: rule_range.1, losing, trap };
        if layout.reads_rule(items) {
            self.drawing.make_valid_rule(Rc::make_mut(&mut record.rule), &mut draft);
            keep_fixed(layout, &mut record);
        }
        if self.referee.set_rule(&record.rule).is_some() && record.position.huge.is_empty() && !layout.is_listing() {
            (draft.low, draft.high) = pile_range;
            self.drawing.shape_position(&record.rule, &mut record.position.numbers, &mut draft);
        }
        Ok(Some((record, queries)))
    }

    fn queries(&mut self, head: &Record) -> usize {
        let queries = match self.layout().group {
            Some((_, Repeat::Times(length))) => length.get(&head.numbers).unwrap_or(0),
            Some((_, Repeat::Zeros)) => self.count(QUERIES, self.referee.problem.bounds.queries, 1, false),
            _ => 1,
        };
        queries.clamp(1, LIST_LIMIT + 1) as usize
    }

    /// A trap at the limits may be one short, since some need an odd count and some an even one.
    fn count(&mut self, at: usize, (low, high): (u64, u64), queries: u64, trap: bool) -> u64 {
        let (layout, share) = (self.layout(), self.referee.share);
        let most = match layout.group {
            Some((_, Repeat::Piles(_, last))) if last.item() == Some(at) => {
                self.size.number.min(self.size.count.saturating_mul(1000))
            }
            _ if layout.position_counter() == Some(at) => self.size.count.min(share / queries),
            Some((_, Repeat::Times(times))) if times.item() == Some(at) => self.size.count.min(share / self.shortest),
            _ if at == QUERIES => self.size.count.min(share / self.shortest),
            _ => self.size.count,
        };
        let most = most.min(high).max(low);
        match self.size.aim {
            Aim::Nothing => self.dice.between(low, most),
            _ if trap && self.first.is_none() && self.size.aim != Aim::Traps && most > low && self.dice.one_in(4) => {
                most - 1
            }
            _ => most,
        }
    }

    #[inline]
    fn number(&mut self, (low, high): (u64, u64), spread: Spread) -> u64 {
        let dice = &mut self.dice;
        match spread {
            Spread::Top => dice.between(high - high.saturating_sub(low) / 100, high),
            Spread::Below(bits) => {
                dice.between(low, low + (high.saturating_sub(low) >> (bits % u64::from((high | 1).ilog2() + 1))))
            }
            Spread::Edges if dice.one_in(2) => {
                let (two, ten) =
                    (dice.between(0, (high | 1).ilog2().into()), dice.between(0, (high | 1).ilog10().into()));
                let edge = dice.pick(&[low, high, 1 << two, 1 << 31, 1 << 32, 10u64.pow(ten as u32), 1000]);
                edge.saturating_add(dice.between(0, 2)).saturating_sub(1).min(high).max(low)
            }
            _ => dice.between(low, high),
        }
    }

    fn list(&mut self, length: u64, bound: &Bound, range: (u64, u64), spread: Spread) -> Vec<u64> {
        let mut list: Vec<u64> = (0..length).map(|_| self.number(range, spread)).collect();
        if let (true, Some(first)) = (bound.has_one, list.first_mut()) {
            *first = 1;
        }
        if bound.is_distinct {
            let mut seen = std::collections::HashSet::new();
            let more = (0..4 * length).map(|_| self.number(range, Spread::Even));
            list = list.into_iter().chain(more).filter(|&number| seen.insert(number)).take(length as usize).collect();
        }
        if bound.is_sorted {
            list.sort_unstable();
        } else if bound.has_one {
            self.dice.shuffle(&mut list);
        }
        list
    }

    fn piles(&mut self, position: &mut Position, length: u64, bound: &Bound, range: (u64, u64), spread: Spread) {
        let before = position.numbers.len();
        position.numbers.append(&mut self.list(length, bound, range, spread));
        let Some(most) = bound.digits.filter(|_| range.1 == u64::MAX && spread != Spread::Edges) else { return };
        let digits = if let Spread::Below(bits) = spread { 1 + bits as usize % most } else { most };
        for at in before..position.numbers.len() {
            let text: String = (0..digits).map(|_| char::from(b'0' + self.dice.between(0, 9) as u8)).collect();
            position.set(at, &Big::new(&text));
        }
    }
}

/// Undoes what mending did to the fields that are not read.
fn keep_fixed(layout: &Layout, record: &mut Record) {
    let (rule, reads) =
        (Rc::make_mut(&mut record.rule), |role: Role| layout.items.iter().any(|item| item.role == role));
    for index in (0..rule.numbers.len()).filter(|&index| !reads(Role::Setting(index))) {
        rule.numbers[index] = layout.rule.numbers[index];
    }
    if !layout.rule.list.is_empty() {
        rule.list.clone_from(&layout.rule.list);
    }
}
