//! The values of any heap game, by mex from its rule.

use crate::memory;

/// Collects the options of one pile for [`table`].
pub struct Options {
    values: Vec<u32>,
    /// For each value, one more than the last pile that had an option of that value.
    seen_by: Vec<usize>,
    /// A pile that was offered as an option, and is no smaller than the pile it came from.
    stray: Option<u64>,
}

impl Default for Options {
    fn default() -> Options {
        Options { values: Vec::new(), seen_by: vec![0; 2], stray: None }
    }
}

impl Options {
    /// Adds a move that leaves these piles: one for a take, several for a split. Each is smaller than the pile moved on.
    #[inline]
    pub fn add(&mut self, piles: &[u64]) {
        if let Some(value) = self.sum(piles) {
            self.seen_by[value as usize] = self.values.len() + 1;
        } else {
            self.stray = piles.iter().copied().max();
        }
    }

    pub(crate) fn piles(&self) -> u64 {
        self.values.len() as u64
    }

    /// The xor of the piles' values, if all are in the table.
    #[inline]
    pub(crate) fn sum(&self, piles: &[u64]) -> Option<u32> {
        piles.iter().try_fold(0, |sum, &pile| Some(sum ^ self.values.get(usize::try_from(pile).ok()?)?))
    }

    /// Gives the next pile the mex of the options added since the last call.
    pub(crate) fn close(&mut self) -> Result<(), String> {
        let pile = self.values.len();
        if let Some(stray) = self.stray {
            return Err(format!("pile {pile} has the option {stray}, which is not smaller"));
        }
        let value = self.seen_by.iter().take_while(|&&by| by == pile + 1).count();
        self.seen_by.resize(self.seen_by.len().max((value + 1).next_power_of_two() + 1), 0);
        memory::reserve(&mut self.values, 1).map_err(|_| format!("out of memory at pile {pile}"))?;
        self.values.push(value as u32);
        Ok(())
    }
}

/// The Sprague-Grundy values of piles 0 to `upto`, in a game whose `rule` lists each pile's options.
///
/// The time is that of listing the options. It is an error if an option holds a pile that is not smaller, or if
/// memory runs out.
///
/// ```
/// // Grundy's game: split a pile into two unequal piles.
/// let values = grundy::table(8, |pile, options| {
///     for small in 1..pile.div_ceil(2) {
///         options.add(&[small, pile - small]);
///     }
/// });
/// assert_eq!(values, Ok(vec![0, 0, 0, 1, 0, 2, 1, 0, 2]));
/// assert!(grundy::table(8, |pile, options| options.add(&[pile])).is_err());
/// ```
pub fn table(upto: u64, mut rule: impl FnMut(u64, &mut Options)) -> Result<Vec<u32>, String> {
    let mut options = Options::default();
    for pile in 0..=upto {
        rule(pile, &mut options);
        options.close()?;
    }
    Ok(options.values)
}
