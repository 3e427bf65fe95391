//! Sorts tagged cases into groups of one tag and one count of numbers.
//!
//! A processor cannot predict the next case's game or length, and each wrong guess costs more than the answer does. In a
//! group there is nothing to guess. Sorting needs no game, so the threads that read a file do it side by side.

use super::plain::BATCH;
use super::recent::Recent;
use crate::games::Span;
use crate::scan::{Key, Preparation, Tokens};

/// Cases with more numbers share the last group.
const LENGTHS: usize = 8;
/// Each sorting looks at all the words that were met so far, so past this many they are forgotten.
const MOST_WORDS: usize = 128;

#[derive(Default)]
pub struct Groups {
    /// The words that cases have started with, as they were written. `recent` has their places here and in `by_word`.
    words: Vec<Key>,
    recent: Recent,
    pub by_word: Vec<[Vec<Span>; LENGTHS]>,
    /// How many tokens there were, from the first case to the end of its batch.
    offered: usize,
    /// The cases that were sorted, and their tokens.
    pub cases: usize,
    pub used: usize,
}

impl Preparation for Groups {
    /// The numbers before the first word end a case of an earlier batch.
    fn prepare(&mut self, tokens: Tokens) {
        self.sort(tokens.after(tokens.run().len()), BATCH, |_| true);
    }
}

impl Groups {
    /// Takes up to `most` cases, until one starts with a token that `is_tag` refuses. If the first token is a number, it must.
    pub fn sort(&mut self, tokens: Tokens, most: usize, mut is_tag: impl FnMut(Tokens) -> bool) {
        if self.words.len() > MOST_WORDS {
            *self = Groups::default();
        }
        self.by_word.iter_mut().flatten().for_each(Vec::clear);
        self.offered = tokens.numbers().len();
        let mut cases = 0;
        let mut used = 0;
        while cases < most && used < self.offered && is_tag(tokens.after(used)) {
            self.admit(tokens.key(used));
            let (recent, by_word) = (&self.recent, &mut self.by_word[..]);
            used += tokens.after(used).each_word(|key, case| {
                let Some(word) = recent.get(key).filter(|_| cases < most) else { return false };
                let [start, end, index] = [used + case.start + 1, used + case.end, cases].map(|number| number as u16);
                by_word[word][usize::from(end - start).min(LENGTHS - 1)].push(Span { start, end, index });
                cases += 1;
                true
            });
        }
        self.cases = cases;
        self.used = used;
    }

    /// Whether these are the groups of that rest of their batch, with at most so many cases.
    pub fn are_of(&self, tokens: Tokens, most: usize) -> bool {
        self.offered == tokens.numbers().len() && self.cases <= most
    }

    fn admit(&mut self, key: Key) {
        let word = self.words.iter().position(|&word| word == key).unwrap_or_else(|| {
            self.words.push(key);
            self.by_word.push(Default::default());
            self.words.len() - 1
        });
        self.recent.set(key, word);
    }
}
