//! The values of consecutive piles.

use std::ops::Range;

/// What the numbers of a table stand for. In both, 0 is a loss for the player to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
    SgValues,
    /// Each is [`LOSS`], [`WIN`] or [`DRAW`].
    Outcomes,
}

pub const LOSS: u64 = 0;
pub const WIN: u64 = 1;
pub const DRAW: u64 = 2;

impl Meaning {
    /// How a report calls the positions that have this value.
    pub fn name(self, value: u64) -> String {
        match (self, value) {
            (Meaning::SgValues, _) => format!("value {value}"),
            (Meaning::Outcomes, LOSS) => "losing".into(),
            (Meaning::Outcomes, WIN) => "winning".into(),
            (Meaning::Outcomes, _) => "drawn".into(),
        }
    }
}

/// A long table keeps its values in a narrow type.
pub trait Stored: Copy + Into<u64> {}

impl<V: Copy + Into<u64>> Stored for V {}

/// `values[i]` is the value of pile `first + i`.
#[derive(Clone, Copy)]
pub struct Sequence<'a, V = u64> {
    pub first: u64,
    pub values: &'a [V],
    pub meaning: Meaning,
}

impl<'a, V: Stored> Sequence<'a, V> {
    /// The SG values of piles 0, 1, 2 and so on.
    pub fn from_zero(values: &'a [V]) -> Self {
        Sequence { first: 0, values, meaning: Meaning::SgValues }
    }

    pub fn len(self) -> u64 {
        self.values.len() as u64
    }

    /// The pile after the last.
    pub fn end(self) -> u64 {
        self.first + self.len()
    }

    pub fn piles(self) -> Range<u64> {
        self.first..self.end()
    }

    pub fn value(self, pile: u64) -> u64 {
        self.values[(pile - self.first) as usize].into()
    }

    pub fn get(self, pile: u64) -> Option<u64> {
        self.piles().contains(&pile).then(|| self.value(pile))
    }

    pub fn loses(self, pile: u64) -> bool {
        self.value(pile) == LOSS
    }

    pub fn losing_in(self, piles: Range<u64>) -> impl DoubleEndedIterator<Item = u64> + Clone {
        piles.filter(move |&pile| self.loses(pile))
    }

    /// The claim, with how far it was seen to hold.
    pub fn observed(self, claim: &str) -> String {
        format!("{claim} (observed up to pile {})", self.end().saturating_sub(1))
    }
}
