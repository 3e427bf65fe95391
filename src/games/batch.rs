//! The loop that finds the winners of many plain cases. It is generic, so each game gets a copy with its formula inlined.

use super::{Rule, Solver};

/// Where a case's fields are among its numbers, when it has no list but its position.
#[derive(Clone, Copy)]
pub struct Stride {
    /// The numbers in a case, without a counted position.
    pub head: usize,
    pub settings: [Option<usize>; 2],
    /// The position is `length` numbers from `start`, times the number at `count` if there is one.
    pub start: usize,
    pub length: usize,
    pub count: Option<usize>,
    /// Whether a head of zeros ends the input.
    pub zeros_end: bool,
}

impl Stride {
    /// Writes the settings among a case's first numbers into the rule. False if it has none.
    #[inline(always)]
    pub fn read_settings(&self, head: &[u64], rule: &mut Rule) -> bool {
        let has_settings = self.settings != [None; 2];
        if has_settings {
            rule.numbers = [0, 1].map(|index| self.settings[index].map_or(rule.numbers[index], |at| head[at]));
        }
        has_settings
    }

    /// Whether a case is a position of two numbers, and nothing else.
    fn is_bare_pair(&self) -> bool {
        matches!(self, Stride { head: 2, length: 2, count: None, zeros_end: false, .. })
    }

    /// Whether a case is a count and so many piles, and nothing else.
    fn is_bare_list(&self) -> bool {
        matches!(
            self,
            Stride { head: 1, start: 1, length: 1, count: Some(0), settings: [None, None], zeros_end: false }
        )
    }
}

/// Every [`Solver`] has these methods. The settings of each case are written into `rule`.
pub trait Batch {
    /// Who wins the case at the start of `numbers`, and how many numbers it has. `None` if it is cut short, refused
    /// or the closing zeros: the ordinary reader then says which.
    fn winner(&mut self, stride: &Stride, rule: &mut Rule, numbers: &[u64]) -> Option<(bool, usize)>;

    /// Answers cases until `winners` is full or [`Batch::winner`] gives none. Returns the cases and the numbers used.
    fn winners(&mut self, stride: &Stride, rule: &mut Rule, numbers: &[u64], winners: &mut [bool]) -> (usize, usize);

    /// Answers cases that lie apart, in ascending order. Returns the first that is not one plain case.
    fn winners_of(
        &mut self,
        stride: &Stride,
        rule: &mut Rule,
        numbers: &[u64],
        cases: &[Span],
        winners: &mut [bool],
    ) -> Option<Span>;
}

/// Where a case's numbers are among others, and which of all the cases there it is.
#[derive(Clone, Copy)]
#[repr(align(8))]
pub struct Span {
    pub start: u16,
    pub end: u16,
    pub index: u16,
}

impl<S: Solver> Batch for S {
    #[inline(always)]
    fn winner(&mut self, stride: &Stride, rule: &mut Rule, numbers: &[u64]) -> Option<(bool, usize)> {
        let head = numbers.get(..stride.head)?;
        // A count is cut down to the numbers at hand, so that the product cannot overflow.
        let counted = stride.count.map(|count| head[count].min(numbers.len() as u64) as usize * stride.length);
        if stride.zeros_end && head.iter().all(|&number| number == 0) {
            return None;
        }
        if stride.read_settings(head, rule) {
            self.set_rule(rule).ok()?;
        }
        let position = numbers.get(stride.start..stride.start + counted.unwrap_or(stride.length))?;
        let wins = self.wins(position).ok()?;
        Some((wins, stride.head + counted.unwrap_or(0)))
    }

    fn winners(&mut self, stride: &Stride, rule: &mut Rule, numbers: &[u64], winners: &mut [bool]) -> (usize, usize) {
        // A copy can stay in registers.
        let stride = *stride;
        if stride.is_bare_pair() {
            let cases = winners_of_pairs(self, numbers.as_chunks().0, winners);
            return (cases, 2 * cases);
        }
        let mut rest = numbers;
        let mut cases = 0;
        while cases < winners.len()
            && let Some((wins, used)) = self.winner(&stride, rule, rest)
        {
            winners[cases] = wins;
            cases += 1;
            rest = &rest[used..];
        }
        (cases, numbers.len() - rest.len())
    }

    fn winners_of(
        &mut self,
        stride: &Stride,
        rule: &mut Rule,
        numbers: &[u64],
        cases: &[Span],
        winners: &mut [bool],
    ) -> Option<Span> {
        let stride = *stride;
        if stride.is_bare_pair() {
            answer_each(numbers, cases, winners, |own| self.wins(<&[u64; 2]>::try_from(own).ok()?).ok())
        } else if stride.is_bare_list() {
            answer_each(numbers, cases, winners, |own| match own {
                [count, piles @ ..] if *count == piles.len() as u64 => self.wins(piles).ok(),
                _ => None,
            })
        } else {
            answer_each(numbers, cases, winners, |own| {
                self.winner(&stride, rule, own).filter(|&(_, used)| used == own.len()).map(|(wins, _)| wins)
            })
        }
    }
}

/// Returns the first case for whose numbers `winner` gives none.
#[inline(always)]
fn answer_each(
    numbers: &[u64],
    cases: &[Span],
    winners: &mut [bool],
    mut winner: impl FnMut(&[u64]) -> Option<bool>,
) -> Option<Span> {
    for case in cases {
        let Some(wins) = winner(&numbers[case.start.into()..case.end.into()]) else { return Some(*case) };
        winners[usize::from(case.index)] = wins;
    }
    None
}

/// Returns how many pairs were answered.
fn winners_of_pairs(solver: &mut impl Solver, pairs: &[[u64; 2]], winners: &mut [bool]) -> usize {
    let mut cases = 0;
    for (pair, winner) in pairs.iter().zip(winners) {
        let Ok(wins) = solver.wins(pair) else { break };
        *winner = wins;
        cases += 1;
    }
    cases
}
