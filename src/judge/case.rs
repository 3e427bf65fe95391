//! A case as data: written out by its layout, and held against its bounds.

use crate::games::{Kind, Moves, Rule, Solver};
use crate::problem::layout::{Layout, Length, Repeat, Role};
use crate::problem::{Framing, Position, Problem, Wanted};
use std::rc::Rc;

/// The winning moves that are looked for, and the moves that are tried, to make a position lose.
const STEERING: (u64, u64) = (32, 10_000);

/// One position, with all that comes before it in its case.
#[derive(Clone)]
pub struct Record {
    /// The number of each item that is a single one. [`Referee::admits`] works out those that follow from the rest.
    pub numbers: Vec<u64>,
    pub rule: Rc<Rule>,
    pub position: Position,
}

/// A record for each query, or just one.
pub type Case = Vec<Record>;

impl Record {
    /// How many numbers it holds.
    pub fn size(&self) -> u64 {
        (self.numbers.len() + self.rule.list.len() + self.position.numbers.len()) as u64
    }
}

/// Knows which records a problem allows, and who wins them.
pub struct Referee<'a> {
    pub problem: &'a Problem,
    pub layout: &'a Layout,
    pub solver: Box<dyn Solver>,
    /// The rule that the solver has.
    rule: Option<Rc<Rule>>,
    /// The least and the largest number in that rule's list, which may be long and have many queries.
    span: (u64, u64),
    /// How much of the bound `total` one case may use.
    pub share: u64,
    /// Why the solver last refused a record.
    pub refusal: Option<String>,
}

impl<'a> Referee<'a> {
    pub fn new(problem: &'a Problem, layout: &'a Layout) -> Referee<'a> {
        Referee {
            problem,
            layout,
            solver: (layout.game.solver)(),
            rule: None,
            span: span(&[]),
            share: u64::MAX,
            refusal: None,
        }
    }

    pub fn set_rule(&mut self, rule: &Rc<Rule>) -> Option<()> {
        if self.rule.as_ref().is_none_or(|known| !Rc::ptr_eq(known, rule)) {
            self.rule = None;
            self.solver.set_rule(rule).map_err(|reason| self.refusal = Some(reason)).ok()?;
            (self.rule, self.span) = (Some(rule.clone()), span(&rule.list));
        }
        Some(())
    }

    /// Whether the first player wins, if the record is valid and within bounds in a case of `queries`. It sorts piles
    /// that must be sorted.
    pub fn admits(&mut self, record: &mut Record, queries: usize) -> Option<bool> {
        let is_sorted = |at: usize| self.problem.bounds.items[at].is_sorted && self.layout.game.shape.width() == 1;
        if self.layout.position().any(is_sorted) && record.position.huge.is_empty() {
            record.position.numbers.sort_unstable();
        }
        derive_numbers(self.layout, record, queries as u64)?;
        (total_of(self.layout, std::slice::from_ref(record)) <= self.share / queries as u64).then_some(())?;
        self.set_rule(&record.rule)?;
        self.is_within_bounds(record).then_some(())?;
        let outcome = match self.layout.game.kind {
            Kind::Calculation => Ok(true),
            _ => record.position.wins(self.layout.game, &mut *self.solver),
        };
        outcome.map_err(|reason| self.refusal = Some(reason)).ok()
    }

    fn is_within_bounds(&self, record: &Record) -> bool {
        let (layout, mut zero_start) = (self.layout, [true; 2]);
        for (at, (item, bound)) in layout.items.iter().zip(&self.problem.bounds.items).enumerate() {
            let ((low, high), numbers) = (bound.range(&record.numbers), numbers_of(layout, record, at));
            let longest =
                record.position.huge.iter().filter(|_| item.role == Role::Position).map(|huge| huge.1.len()).max();
            let is_distinct = || numbers.iter().collect::<std::collections::HashSet<_>>().len() == numbers.len();
            let (least, largest) = if item.is_rule() && item.length.is_some() { self.span } else { span(numbers) };
            let fits = low <= least
                && largest <= high
                && longest <= bound.digits
                && (!bound.is_distinct || is_distinct())
                && (!bound.is_sorted || numbers.is_sorted())
                && (!bound.has_one || numbers.contains(&1));
            if !fits && item.role != Role::Code && !(item.role == Role::Position && layout.is_listing()) {
                return false;
            }
            for (items, is_zero) in [layout.head(), layout.query()].into_iter().zip(&mut zero_start) {
                let is_in_start = (items.start..layout.fixed_end(items)).contains(&at);
                *is_zero &= !is_in_start || item.role != Role::Code && numbers.iter().all(|&number| number == 0);
            }
        }
        let ends_at_zeros =
            [self.problem.framing == Some(Framing::Zeros), matches!(layout.group, Some((_, Repeat::Zeros)))];
        !(ends_at_zeros[0] && zero_start[0] || ends_at_zeros[1] && zero_start[1])
    }

    /// A losing record that is one move away, if one is within bounds. `skip` picks among them.
    pub fn make_losing(&mut self, record: &Record, queries: usize, skip: u64) -> Option<Record> {
        self.set_rule(&record.rule)?;
        let (game, numbers) = (self.layout.game, &record.position.numbers);
        if !record.position.huge.is_empty() {
            let mut after = record.clone();
            let (at, to) =
                after.position.big_moves(game, &record.rule, &mut *self.solver, Wanted::First).ok()?.pop()?;
            to.iter().enumerate().for_each(|(offset, pile)| after.position.set(at + offset, pile));
            return (self.admits(&mut after, queries) == Some(false)).then_some(after);
        }
        let (mut found, moved) =
            (Moves::new(if numbers.len() == 1 { 1 } else { STEERING.0 }), game.shape.moved(numbers));
        found.tries = STEERING.1;
        self.solver.moves(numbers, &mut found).ok()?;
        let count = found.count() as u64;
        let mut moves: Vec<_> = (0..count).map(|index| found.get(((index + skip % count) % count) as usize)).collect();
        moves.sort_by_key(|(_, to)| to.len() != moved);
        moves.iter().take(8).find_map(|(at, to)| {
            let position = Position { numbers: game.play(numbers, *at, to), huge: Vec::new() };
            let mut after = Record { numbers: record.numbers.clone(), rule: record.rule.clone(), position };
            (self.admits(&mut after, queries) == Some(false)).then_some(after)
        })
    }
}

fn span(numbers: &[u64]) -> (u64, u64) {
    numbers.iter().fold((u64::MAX, 0), |(least, largest), &number| (least.min(number), largest.max(number)))
}

/// Fills in the settings, the single piles and the counts; `None` if the layout cannot hold the record.
fn derive_numbers(layout: &Layout, record: &mut Record, queries: u64) -> Option<()> {
    let singles = layout.position().filter(|&at| layout.items[at].length.is_none());
    if ![0, record.position.numbers.len()].contains(&singles.clone().count()) {
        return None;
    }
    for (index, at) in singles.enumerate() {
        record.numbers[at] = record.position.numbers[index ^ usize::from(layout.is_swapped())];
    }
    let mut lengths = Vec::new();
    for (at, item) in layout.items.iter().enumerate() {
        match (item.role, item.length) {
            (Role::Setting(index), _) => record.numbers[at] = record.rule.numbers[index],
            (Role::Position | Role::Set | Role::Edges, Some(length)) => {
                lengths.push((length, (numbers_of(layout, record, at).len() / item.width) as u64))
            }
            _ => {}
        }
    }
    if let Some((_, Repeat::Times(length))) = layout.group {
        lengths.push((length, queries));
    }
    for &(length, actual) in &lengths {
        if let (Length::Of { item, less }, Some(Role::Other)) =
            (length, length.item().map(|item| layout.items[item].role))
        {
            record.numbers[item] = actual.checked_add(less)?;
        }
    }
    lengths.iter().all(|&(length, actual)| length.get(&record.numbers) == Some(actual)).then_some(())
}

/// What an item holds. A list that is skipped holds one number again and again.
fn numbers_of<'a>(layout: &Layout, record: &'a Record, at: usize) -> &'a [u64] {
    match (layout.items[at].role, layout.items[at].length) {
        (Role::Set | Role::Edges | Role::Successors, _) => &record.rule.list,
        (Role::Position, Some(_)) => &record.position.numbers,
        _ => &record.numbers[at..=at],
    }
}

/// What a case adds to the bound `total`: its positions' counts.
pub fn total_of(layout: &Layout, case: &[Record]) -> u64 {
    let counter = layout.position_counter();
    case.iter().map(|record| counter.map_or(record.position.numbers.len() as u64, |at| record.numbers[at])).sum()
}
