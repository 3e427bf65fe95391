//! Values that go by the pile's residue, with exceptions that get ever rarer but do not stop.

use std::ops::Range;

use super::growth;

const MAX_MODULUS: u64 = 64;
/// A residue's value is what most of its last few piles have.
const VOTERS: u64 = 5;
/// At most one pile in this many may be an exception.
const PILES_PER_EXCEPTION: u64 = 8;

pub struct RareExceptions {
    /// The value of each residue, from 0. There are as many as the modulus, and not all are the same.
    pub by_residue: Vec<u64>,
    /// The exceptions, ascending.
    pub piles: Vec<u64>,
    /// How they grow.
    pub law: String,
}

impl RareExceptions {
    /// Takes the least modulus that leaves few exceptions: no more than twice the square root of the number of piles.
    pub fn find(piles: Range<u64>, value: impl Fn(u64) -> u64) -> Option<RareExceptions> {
        let count = piles.end - piles.start;
        let most = (2 * count.isqrt()).min(count / PILES_PER_EXCEPTION) as usize;
        for modulus in 2..=MAX_MODULUS.min(count / (2 * VOTERS)) {
            let Some(by_residue) = usual_values(modulus, piles.end, &value) else { continue };
            let is_exception = |&pile: &u64| value(pile) != by_residue[(pile % modulus) as usize];
            let exceptions: Vec<u64> = piles.clone().filter(is_exception).take(most + 1).collect();
            if exceptions.len() <= most {
                let law = growth::exact(&exceptions, &piles).or_else(|| growth::widening(&exceptions, &piles))?;
                return Some(RareExceptions { by_residue, piles: exceptions, law });
            }
        }
        None
    }
}

/// `None` if some residue has no usual value, or all have the same.
fn usual_values(modulus: u64, end: u64, value: impl Fn(u64) -> u64) -> Option<Vec<u64>> {
    let mut by_residue = vec![0; modulus as usize];
    for last in end - modulus..end {
        let votes: Vec<u64> = (0..VOTERS).map(|rounds| value(last - rounds * modulus)).collect();
        let has_majority = |&&vote: &&u64| 2 * votes.iter().filter(|&&other| other == vote).count() > votes.len();
        by_residue[(last % modulus) as usize] = *votes.iter().find(has_majority)?;
    }
    by_residue.iter().any(|&usual| usual != by_residue[0]).then_some(by_residue)
}
