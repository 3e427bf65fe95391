//! Runs 64 rounds of a generator's loop at once, one instruction after another, where the host wants all of its items.
//!
//! That suits a loop which only works out numbers, perhaps tests them, and yields. Each instruction is then decoded once
//! for all the rounds. If any round would fail, none has happened, and the machine goes on round by round.

mod plan;

use super::code::{Instruction, Register};
use super::execute::MoveList;
use super::stack::Registers;
use crate::lang::primitives::heap::Heap;
use crate::lang::primitives::list::locate;
use crate::lang::primitives::numbers::{divide, modulo, shift_left, shift_right};
use crate::lang::tree::{Comparison, Operator};

const LANES: usize = u64::BITS as usize;
/// Fewer rounds are quicker one by one.
const FEWEST_ROUNDS: usize = 12;
const MOST_STEPS: usize = 40;
/// The first columns hold the loop's items.
const ITEM_COLUMNS: usize = 2;

/// A number for each round.
pub type Column = [i64; LANES];
type ColumnId = usize;

/// How a column is made from earlier ones.
#[derive(Clone, Copy)]
enum Step {
    Item,
    /// These three are the same in each round.
    Register(Register),
    Constant(i64),
    Slot(u32),
    Apply(Operator, ColumnId, ColumnId),
    /// Of a list and an index.
    Element(ColumnId, ColumnId),
    /// Makes no column, but ends the rounds in which the comparison holds.
    SkipIf(Comparison, ColumnId, ColumnId),
}

pub struct LaneLoop {
    foot: Instruction,
    steps: Vec<Step>,
    /// Each assignment to a variable: the register, its column, and the step before which it comes.
    assignments: Vec<(Register, ColumnId, usize)>,
    yielded: Vec<ColumnId>,
}

/// What a loop runs on.
pub struct Context<'a> {
    pub heap: &'a mut Heap,
    pub slots: &'a [Option<i64>],
    pub columns: &'a mut Vec<Column>,
}

impl LaneLoop {
    /// The register that counts the loop's rounds, and how many of them are left, up to `LANES`.
    #[inline(always)]
    fn rounds_left(&self, r: &Registers, heap: &Heap) -> (Register, usize) {
        let length = |row: Register| heap.row(r[row]).len() as i64;
        let (counter, end) = match self.foot {
            Instruction::NextNumber { cursor, .. } => (cursor, r[cursor + 1]),
            Instruction::NextPair { cursor, .. } => (cursor + 1, length(cursor).min(length(cursor + 2))),
            Instruction::NextWord { cursor, .. } | Instruction::NextIndexed { cursor, .. } => {
                (cursor + 1, length(cursor))
            }
            _ => unreachable!("no other loop has lanes"),
        };
        (counter, end.saturating_sub(r[counter]).clamp(0, LANES as i64) as usize)
    }

    #[inline(always)]
    pub fn has_many_left(&self, r: &Registers, heap: &Heap) -> bool {
        self.rounds_left(r, heap).1 >= FEWEST_ROUNDS
    }

    /// Goes on with the loop while that pays, and while the list has not enough.
    #[inline(never)]
    pub fn run(&self, r: &mut Registers, context: Context, list: &mut MoveList) {
        let Context { heap, slots, columns } = context;
        if columns.len() < self.steps.len() {
            columns.resize(self.steps.len(), [0; LANES]);
        }
        if self.fill_fixed(r, slots, columns).is_none() {
            return;
        }
        while list.words.len() < list.enough && heap.fuel >= 0 && self.has_many_left(r, heap) {
            let (counter, rounds) = self.rounds_left(r, heap);
            self.take_items(r, heap, r[counter], rounds, columns);
            let Some(running) = self.work_out(rounds, r, heap, columns) else { return };
            r[counter] += rounds as i64;
            heap.fuel -= rounds as i64 + i64::from(running.count_ones());
            self.append_yielded(running, columns, &mut list.words);
        }
    }

    /// Appends the position of each round that has a bit.
    fn append_yielded(&self, running: u64, columns: &[Column], words: &mut Vec<i64>) {
        let (start, width) = (words.len(), self.yielded.len());
        words.resize(start + running.count_ones() as usize * (1 + width), width as i64);
        for (place, &column) in (1..).zip(&self.yielded) {
            let (numbers, mut left) = (&columns[column], running);
            let positions = words[start..].chunks_exact_mut(1 + width);
            if running & running.wrapping_add(1) == 0 {
                positions.zip(numbers).for_each(|(position, &number)| position[place] = number);
                continue;
            }
            for position in positions {
                position[place] = numbers[left.trailing_zeros() as usize % LANES];
                left &= left - 1;
            }
        }
    }

    /// Writes the items of so many rounds, from the number or the index `start` on.
    fn take_items(&self, r: &Registers, heap: &Heap, start: i64, rounds: usize, columns: &mut [Column]) {
        let lists = match self.foot {
            Instruction::NextWord { cursor, .. } => &[Some(cursor)][..],
            Instruction::NextIndexed { cursor, .. } => &[None, Some(cursor)],
            Instruction::NextPair { cursor, .. } => &[Some(cursor), Some(cursor + 2)],
            _ => &[None],
        };
        for (list, column) in lists.iter().zip(columns) {
            match *list {
                Some(list) => column[..rounds].copy_from_slice(&heap.row(r[list])[start as usize..][..rounds]),
                None => *column = std::array::from_fn(|round| start.wrapping_add(round as i64)),
            }
        }
    }

    fn fill_fixed(&self, r: &Registers, slots: &[Option<i64>], columns: &mut [Column]) -> Option<()> {
        for (step, column) in self.steps.iter().zip(columns) {
            match *step {
                Step::Register(register) => column.fill(r[register]),
                Step::Constant(number) => column.fill(number),
                Step::Slot(slot) => column.fill(slots[slot as usize]?),
                _ => {}
            }
        }
        Some(())
    }

    /// Returns a bit for each round that gets to the `yield`, and leaves the registers as those rounds would.
    fn work_out(&self, rounds: usize, r: &mut Registers, heap: &Heap, columns: &mut [Column]) -> Option<u64> {
        let mut running = u64::MAX >> (LANES - rounds);
        let mut running_before = [0; MOST_STEPS + 1];
        for (place, step) in self.steps.iter().enumerate() {
            running_before[place] = running;
            let (earlier, later) = columns.split_at_mut(place);
            let (column, operand) = (&mut later[0][..rounds], |id: ColumnId| &earlier[id][..rounds]);
            let still_running = (0..rounds).filter(move |round| running >> round & 1 == 1);
            match *step {
                // An error counts only in a round that is still running.
                Step::Apply(operator, a, b) if apply(operator, operand(a), operand(b), column).is_none() => {
                    for round in still_running {
                        column[round] = operator.apply(operand(a)[round], operand(b)[round])?;
                    }
                }
                Step::Element(list, index) => {
                    // A round that has ended may hold any number in place of a list.
                    for round in still_running {
                        let words = heap.row(operand(list)[round]);
                        column[round] = words[locate(words, operand(index)[round], 1).ok()?];
                    }
                }
                Step::SkipIf(comparison, a, b) => running &= !holding(comparison, operand(a), operand(b)),
                _ => {}
            }
        }
        running_before[self.steps.len()] = running;
        for &(register, column, step) in &self.assignments {
            if let Some(last) = running_before[step].checked_ilog2() {
                r[register] = columns[column][last as usize];
            }
        }
        Some(running)
    }
}

/// `None` if any result is an error.
fn apply(operator: Operator, left: &[i64], right: &[i64], results: &mut [i64]) -> Option<()> {
    /// `work` gives a result, and a number that is negative if that is wrong.
    #[inline(always)]
    fn each(left: &[i64], right: &[i64], results: &mut [i64], work: impl Fn(i64, i64) -> (i64, i64)) -> Option<()> {
        let mut faults = 0;
        for ((result, &a), &b) in results.iter_mut().zip(left).zip(right) {
            let fault;
            (*result, fault) = work(a, b);
            faults |= fault;
        }
        (faults >= 0).then_some(())
    }
    let checked = |result: Option<i64>| result.map_or((0, -1), |number| (number, 0));
    match operator {
        Operator::Add => each(left, right, results, |a, b| {
            let sum = a.wrapping_add(b);
            (sum, (a ^ sum) & (b ^ sum))
        }),
        Operator::Subtract => each(left, right, results, |a, b| {
            let difference = a.wrapping_sub(b);
            (difference, (a ^ b) & (a ^ difference))
        }),
        Operator::Multiply => each(left, right, results, |a, b| checked(a.checked_mul(b))),
        Operator::FloorDivide => each(left, right, results, |a, b| checked(divide(a, b).ok())),
        Operator::Modulo => each(left, right, results, |a, b| checked(modulo(a, b).ok())),
        Operator::ShiftLeft => each(left, right, results, |a, b| checked(shift_left(a, b).ok())),
        Operator::ShiftRight => each(left, right, results, |a, b| checked(shift_right(a, b).ok())),
        Operator::BitAnd => each(left, right, results, |a, b| (a & b, 0)),
        Operator::BitOr => each(left, right, results, |a, b| (a | b, 0)),
        Operator::BitXor => each(left, right, results, |a, b| (a ^ b, 0)),
        Operator::Power | Operator::Concatenate | Operator::Repeat => None,
    }
}

/// A bit for each round in which it holds.
fn holding(comparison: Comparison, left: &[i64], right: &[i64]) -> u64 {
    #[inline(always)]
    fn bits(left: &[i64], right: &[i64], holds: impl Fn(i64, i64) -> bool) -> u64 {
        left.iter().zip(right).rfold(0, |bits, (&a, &b)| 2 * bits + u64::from(holds(a, b)))
    }
    match comparison {
        Comparison::Equal => bits(left, right, |a, b| a == b),
        Comparison::Less => bits(left, right, |a, b| a < b),
        Comparison::Greater => bits(left, right, |a, b| a > b),
        Comparison::NotEqual | Comparison::LessOrEqual | Comparison::GreaterOrEqual => {
            !holding(comparison.negated(), left, right)
        }
    }
}
