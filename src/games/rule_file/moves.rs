//! The moves of a position, the winning ones among them, and an explanation.

use super::Solver;
use crate::games::{Outcome, Reason, Stop};
use crate::lang::Value;
use crate::lang::brief;

/// The most words that the positions in one list of moves may take.
const LISTED_WORDS: usize = 10_000_000;
/// How many parts an explanation shows.
const EXPLAINED: usize = 20;

/// A move in one part of the start position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WinningMove {
    /// The part's index, from 0.
    pub part: usize,
    pub from: Value,
    /// What `moves` yielded.
    pub to: Value,
}

/// A winning move, as keys.
struct KeyedMove<'a> {
    part: usize,
    /// The states before the one that is moved in.
    before: &'a [i64],
    from: &'a [i64],
    to: &'a [i64],
    after: &'a [i64],
}

/// Takes a winning move, and says whether it wants another.
type TakeMove<'a> = &'a mut dyn FnMut(&mut Solver, KeyedMove) -> Result<bool, Stop>;
/// The same for the position that any move leaves.
type TakePosition<'a> = &'a mut dyn FnMut(&mut Solver, &[i64]) -> Result<bool, Stop>;

impl Solver {
    /// The first positions that `moves` yields for a state.
    pub fn moves_of(&mut self, state: &Value, most: usize) -> Result<Vec<Value>, Stop> {
        let state = self.begin_at(state)?;
        let mut positions = Vec::new();
        let mut words = 0;
        if most > 0 {
            self.each_move(&state, &mut |this, position| {
                positions.push(this.listed(position, &mut words)?);
                Ok(positions.len() < most)
            })?;
        }
        Ok(positions)
    }

    /// Two moves to one position count twice.
    pub fn count_winning_moves(&mut self) -> Result<u64, Stop> {
        self.begin()?;
        let start = self.start_position()?;
        let mut count = 0;
        self.each_winning_move(&start, &mut |_, _| {
            count += 1;
            Ok(true)
        })?;
        Ok(count)
    }

    /// The first winning moves, part by part in the order yielded.
    pub fn winning_moves(&mut self, most: usize) -> Result<Vec<WinningMove>, Stop> {
        self.list_winning_moves(most, |this, found, words| {
            Ok(WinningMove {
                part: found.part,
                from: this.listed(found.from, words)?,
                to: this.listed(found.to, words)?,
            })
        })
    }

    /// The whole position after each of those.
    pub fn positions_after_winning_moves(&mut self, most: usize) -> Result<Vec<Value>, Stop> {
        self.list_winning_moves(most, |this, found, words| {
            this.listed(&[found.before, found.to, found.after].concat(), words)
        })
    }

    fn list_winning_moves<T>(
        &mut self,
        most: usize,
        describe: fn(&mut Solver, KeyedMove, &mut usize) -> Result<T, Stop>,
    ) -> Result<Vec<T>, Stop> {
        self.begin()?;
        let start = self.start_position()?;
        let mut moves = Vec::new();
        let mut words = 0;
        if most > 0 {
            self.each_winning_move(&start, &mut |this, found| {
                moves.push(describe(this, found, &mut words)?);
                Ok(moves.len() < most)
            })?;
        }
        Ok(moves)
    }

    /// Lines for a person to read: where the outcome comes from, and a winning move.
    pub fn explain(&mut self) -> Result<Vec<String>, Stop> {
        self.begin()?;
        if let Some(first_wins) = self.formula_for_winner() {
            return Ok(vec![format!("first_wins() is {}", Value::Bool(self.truth_of(first_wins)?))]);
        }
        if !self.file.has_winner() {
            return Ok(vec!["answer() gave this".into()]);
        }
        let start = self.start_position()?;
        let is_sum = self.width.states(&start).count() != 1;
        let has_values = is_sum || self.formula_for_value().is_some();
        let mut lines = match has_values {
            true => self.explain_values(&start)?,
            false => vec![format!("start: {}", brief(&self.position(&start)?))],
        };
        lines.push(match self.find_outcome(&start)? {
            Outcome::Win => self.explain_win(&start, is_sum)?,
            Outcome::Loss => "no move wins".into(),
            Outcome::Draw => "no move wins, but one keeps the game going for ever".into(),
        });
        Ok(lines)
    }

    fn explain_values(&mut self, start: &[i64]) -> Result<Vec<String>, Stop> {
        let mut lines = Vec::new();
        for (state, number) in self.width.states(start).take(EXPLAINED).zip(1..) {
            lines.push(format!(
                "part {number}: {} has value {}",
                brief(&self.position(state)?),
                self.find_value(state)?
            ));
        }
        let hidden = self.width.states(start).skip(EXPLAINED).count();
        if hidden > 0 {
            lines.push(format!("and {hidden} more"));
        }
        lines.push(format!("xor: {}", self.find_value(start)?));
        Ok(lines)
    }

    fn explain_win(&mut self, start: &[i64], is_sum: bool) -> Result<String, Stop> {
        let mut line = None;
        let searched = self.each_winning_move(start, &mut |this, found| {
            let part = if is_sum { format!(" in part {}", found.part + 1) } else { String::new() };
            let (from, to) = (this.position(found.from)?, this.position(found.to)?);
            line = Some(format!("winning move{part}: {} to {}", brief(&from), brief(&to)));
            Ok(false)
        });
        match (searched, line) {
            // A formula can know the winner of a state that has too many moves to try.
            (Err(stop), _) if matches!(stop.reason, Reason::Steps | Reason::Size) => {
                Ok("the winning move is out of reach".into())
            }
            (Err(stop), _) => Err(stop),
            (Ok(()), Some(line)) => Ok(line),
            (Ok(()), None) if self.hooks.wins_at_end.is_some() => {
                Ok("there is no move, and wins_at_end() is True".into())
            }
            (Ok(()), None) => Ok("no move leads to the value 0, so value() does not fit moves()".into()),
        }
    }

    /// A position for a list of them, which has `words` so far.
    fn listed(&mut self, position: &[i64], words: &mut usize) -> Result<Value, Stop> {
        *words += position.len().max(1);
        if *words > LISTED_WORDS {
            return Err(Stop::new(
                Reason::Size,
                format!("the list of moves is out of reach: it has over {LISTED_WORDS} numbers"),
            ));
        }
        self.position(position)
    }

    fn each_winning_move(&mut self, position: &[i64], take: TakeMove) -> Result<(), Stop> {
        let is_sum = self.width.states(position).count() != 1;
        let sum = if is_sum || self.formula_for_value().is_some() { Some(self.find_value(position)?) } else { None };
        if sum == Some(0) {
            return Ok(());
        }
        let mut offset = 0;
        for (part, from) in self.width.states(position).enumerate() {
            let (before, after) = (&position[..offset], &position[offset + from.len()..]);
            offset += from.len();
            let target = match sum {
                Some(sum) => Some(sum ^ self.find_value(from)?),
                None => None,
            };
            let wants_more = self.each_move(from, &mut |this, to| {
                let wins = match target {
                    Some(target) => this.find_value(to)? == target,
                    None => this.find_outcome(to)? == Outcome::Loss,
                };
                if wins { take(this, KeyedMove { part, before, from, to, after }) } else { Ok(true) }
            })?;
            if !wants_more {
                break;
            }
        }
        Ok(())
    }

    /// Hands over the positions that `moves` yields, until `take` wants no more. False if it did so.
    fn each_move(&mut self, state: &[i64], take: TakePosition) -> Result<bool, Stop> {
        self.machine.open(self.hook(self.hooks.moves, "moves()")?, state)?;
        let mut position = Vec::new();
        let mut wants_more = true;
        while wants_more {
            let mut keep = |yielded: &[i64]| {
                position.clear();
                position.extend_from_slice(yielded);
                false
            };
            let has_ended = self.machine.resume(&mut keep as &mut dyn FnMut(&[i64]) -> bool, std::convert::identity)?;
            if has_ended {
                break;
            }
            wants_more = take(self, &position)?;
        }
        self.machine.close();
        Ok(wants_more)
    }
}
