//! The Sprague-Grundy theorem: the SG value of a sum of games is the xor of their SG values.

use super::solver::NO_HUGE_PILES;
use super::{Moves, PileTable, Refusal, Rule, Solver, Streaming, Tally};
use crate::sg::Proof;

/// An explanation lists this many parts.
pub const EXPLAINED_PARTS: usize = 100;

/// A game in which a move changes one part of the position. [`SumOf`] makes a [`Solver`] of it.
pub trait SumGame: Send {
    /// The numbers in a part.
    const WIDTH: usize = 1;

    fn set_rule(&mut self, _rule: &Rule) -> Result<(), Refusal> {
        Ok(())
    }

    /// The SG value of a part.
    fn value(&mut self, part: &[u64]) -> Result<u128, Refusal>;

    /// Adds the moves on a part that leave the SG value `target`, in the manual's order. [`SumGame::value`] has
    /// already answered for this part.
    fn moves_to(&mut self, part: &[u64], target: u128, found: &mut Moves) -> Result<(), Refusal>;

    #[inline]
    fn xor_of_values(&mut self, position: &[u64]) -> Result<u128, Refusal> {
        position.chunks(Self::WIDTH).try_fold(0, |xor, part| Ok(xor ^ self.value(part)?))
    }

    /// For a game to replace if the winner can be easier than the SG value.
    #[inline]
    fn wins(&mut self, position: &[u64]) -> Result<bool, Refusal> {
        Ok(self.xor_of_values(position)? != 0)
    }

    // These four are as in `Solver`.

    fn steps(&self, _position: &[u64]) -> u64 {
        0
    }

    fn proof(&mut self) -> Option<Proof> {
        None
    }

    fn period_less_one(&mut self) -> Result<u64, Refusal> {
        Err(NO_HUGE_PILES.into())
    }

    fn pile_table(&mut self) -> Option<&mut dyn PileTable> {
        None
    }
}

#[derive(Default)]
pub struct SumOf<G>(pub G);

impl<G: SumGame> Solver for SumOf<G> {
    #[inline]
    fn set_rule(&mut self, rule: &Rule) -> Result<(), Refusal> {
        self.0.set_rule(rule)
    }

    #[inline]
    fn wins(&mut self, position: &[u64]) -> Result<bool, Refusal> {
        self.0.wins(position)
    }

    fn value(&mut self, position: &[u64]) -> Result<u128, Refusal> {
        self.0.xor_of_values(position)
    }

    /// A winning move makes the xor 0, so it leaves its part with the xor of the other parts.
    fn moves(&mut self, position: &[u64], found: &mut Moves) -> Result<(), Refusal> {
        let xor = self.0.xor_of_values(position)?;
        for (at, part) in position.chunks(G::WIDTH).enumerate() {
            if xor == 0 || !found.is_open() {
                break;
            }
            found.at = at;
            let target = self.0.value(part)? ^ xor;
            self.0.moves_to(part, target, found)?;
        }
        Ok(())
    }

    fn explain(&mut self, position: &[u64], noun: &str) -> Result<Vec<String>, Refusal> {
        explain_sum(self, position, G::WIDTH, noun)
    }

    fn steps(&self, position: &[u64]) -> u64 {
        self.0.steps(position)
    }

    fn proof(&mut self) -> Option<Proof> {
        self.0.proof()
    }

    fn streaming(&mut self) -> Option<&mut dyn Streaming> {
        Some(self)
    }

    fn period_less_one(&mut self) -> Result<u64, Refusal> {
        self.0.period_less_one()
    }

    fn pile_table(&mut self) -> Option<&mut dyn PileTable> {
        self.0.pile_table()
    }
}

impl<G: SumGame> Streaming for SumOf<G> {
    fn add(&mut self, tally: &mut Tally, numbers: &[u64]) -> Result<(), Refusal> {
        tally.xor ^= self.0.xor_of_values(numbers)?;
        Ok(())
    }
}

/// A line for each part of `width` numbers, and one for their xor.
pub fn explain_sum(game: &mut dyn Solver, position: &[u64], width: usize, noun: &str) -> Result<Vec<String>, Refusal> {
    let mut lines = Vec::new();
    for (index, part) in position.chunks(width).take(EXPLAINED_PARTS).enumerate() {
        let numbers: Vec<String> = part.iter().map(u64::to_string).collect();
        lines.push(format!("{noun} {}: {} has value {}", index + 1, numbers.join(" "), game.value(part)?));
    }
    let parts = position.len() / width;
    if parts > EXPLAINED_PARTS {
        lines.push(format!("and {} more", parts - EXPLAINED_PARTS));
    }
    lines.push(format!("xor: {}", game.value(position)?));
    Ok(lines)
}

/// The explanation of a position that has an SG value, but is no sum.
pub fn explain_whole(game: &mut dyn Solver, position: &[u64]) -> Result<Vec<String>, Refusal> {
    Ok(vec![format!("the position has value {}", game.value(position)?)])
}
