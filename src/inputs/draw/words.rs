//! Random words.

use super::Drawer;
use super::lists::give_pattern;
use crate::inputs::size::Aim;
use crate::math::{Interval, Spread};
use crate::problem::bounds::{Parity, USUAL_LETTERS};
use crate::problem::case::Case;
use crate::problem::layout::List;
use crate::scan::WORD_LIMIT;
use std::collections::HashSet;

/// Words that must meet, or repeat, need a small alphabet. It has up to this many letters.
const FEW_LETTERS: u64 = 3;
/// The draws for a word that is not in the list yet. The later half use every letter and every length.
const DRAWS: usize = 40;

impl Drawer<'_, '_> {
    /// So many words for a field, or fewer if they must be distinct and no more are found.
    pub(super) fn words(&mut self, case: &Case, field: usize, count: usize) -> Vec<String> {
        let letters = self.schema.bounds.fields[field].letters.as_deref().unwrap_or(USUAL_LETTERS);
        let alphabet = self.alphabet(letters);
        let longest = self.largest_count(case, field, Interval { low: 1, high: WORD_LIMIT as i128 });
        let lists = self.schema.layout.fields[field].shape.lists_in(case, count);
        lists.flat_map(|list| self.list_of_words(case, field, &list, &alphabet, longest)).collect()
    }

    fn list_of_words(&mut self, case: &Case, field: usize, list: &List, alphabet: &[u8], longest: i128) -> Vec<String> {
        let bound = &self.schema.bounds.fields[field];
        let letters = bound.letters.as_deref().unwrap_or(USUAL_LETTERS);
        let mut words = Vec::new();
        let mut seen = HashSet::new();
        for element in list.elements.clone() {
            let allowed = self.allowed(case, field, list.record_of(element));
            let lengths = Interval { low: allowed.low, high: allowed.nearest(longest) };
            let mut draws = (0..DRAWS).map(|draw| match draw {
                _ if !bound.choices.is_empty() => {
                    bound.choices[self.dice.between(0, bound.choices.len() as u64 - 1) as usize].clone()
                }
                0 => self.word(alphabet, lengths, bound.parity, self.request.has_pattern),
                _ if draw < DRAWS / 2 => self.word(alphabet, lengths, bound.parity, false),
                _ => self.word(letters, lengths, bound.parity, false),
            });
            match draws.find(|word| !bound.is_distinct || seen.insert(word.clone())) {
                Some(word) => words.push(word),
                None => break,
            }
        }
        if bound.is_sorted {
            words.sort_unstable();
        }
        words
    }

    /// All the letters, or a few of them: the same few for each field of a case.
    fn alphabet(&self, letters: &[u8]) -> Vec<u8> {
        let Spread::Below(choice) = self.request.spread else { return letters.to_vec() };
        let count = (2 + choice % (FEW_LETTERS - 1)) as usize;
        let first = if choice / FEW_LETTERS % 2 == 0 { 0 } else { (choice >> 32) as usize % letters.len() };
        letters.iter().cycle().skip(first).take(count.min(letters.len())).copied().collect()
    }

    fn word(&mut self, alphabet: &[u8], lengths: Interval, parity: Parity, has_pattern: bool) -> String {
        let is_at_limit = self.size.aim != Aim::Nothing && self.request.rejections == 0;
        let length = if is_at_limit { parity.trim(lengths).high } else { self.count_up_to(lengths, parity) };
        let mut letters: Vec<u8> = (0..length.max(1)).map(|_| self.dice.pick(alphabet)).collect();
        if has_pattern {
            give_pattern(self.dice, &mut letters);
        }
        letters.into_iter().map(char::from).collect()
    }
}
