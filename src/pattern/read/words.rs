//! The words that stand for a win, a loss and a draw.

use super::{Cell, Mistake};
use crate::pattern::{DRAW, LOSS, Meaning, WIN};

/// The words for a win and for a loss that need no option. A table keeps to one pair.
const USUAL: [[&str; 2]; 11] = [
    ["W", "L"],
    ["N", "P"],
    ["T", "F"],
    ["Y", "N"],
    ["true", "false"],
    ["win", "lose"],
    ["win", "loss"],
    ["wins", "loses"],
    ["winning", "losing"],
    ["First", "Second"],
    ["YES", "NO"],
];
const USUAL_DRAWS: [&str; 2] = ["D", "draw"];

pub const HINT: &str = "--win WORD --lose WORD name other words for the winner";

/// The words that a table may still be using: each word that is read narrows them down.
#[derive(Clone)]
pub struct Words {
    pairs: Vec<[String; 2]>,
    draws: Vec<String>,
    /// Whether they come from the command line. Then they may be numbers, or hold spaces.
    are_given: bool,
    are_used: bool,
}

impl Words {
    /// From the options `--win`, `--lose` and `--draw`.
    pub fn new(win: Option<String>, lose: Option<String>, draw: Option<String>) -> Result<Words, String> {
        let given: Vec<&String> = [&win, &lose, &draw].into_iter().flatten().collect();
        for (index, word) in given.iter().enumerate() {
            if word.trim().is_empty() || word.contains('#') {
                return Err(format!(
                    "{word:?} cannot be read in a table, where spaces part values and # starts a comment"
                ));
            }
            if given[..index].iter().any(|other| other.eq_ignore_ascii_case(word)) {
                return Err(format!("{word:?} is given for two outcomes"));
            }
        }
        let draws = draw.map_or(USUAL_DRAWS.map(String::from).into(), |word| vec![word]);
        let are_given = win.is_some();
        let pairs = match (win, lose) {
            (Some(win), Some(lose)) => vec![[win, lose]],
            (None, None) => USUAL.map(|pair| pair.map(String::from)).into(),
            (Some(_), None) => return Err("--win needs --lose as well".into()),
            (None, Some(_)) => return Err("--lose needs --win as well".into()),
        };
        Ok(Words { pairs, draws, are_given, are_used: false })
    }

    /// The words that may hold spaces or signs, and so cannot be found by splitting the text. The longest come first.
    pub(super) fn phrases(&self) -> Vec<String> {
        let mut phrases: Vec<String> = self.pairs.iter().flatten().chain(&self.draws).cloned().collect();
        phrases.retain(|phrase| !phrase.bytes().all(|byte| byte.is_ascii_alphanumeric()));
        phrases.sort_by_key(|phrase| std::cmp::Reverse(phrase.len()));
        phrases
    }

    /// Reads a word, or letters such as `WLW`. A word that is none of these changes nothing.
    pub(super) fn outcomes(&mut self, word: &[u8]) -> Option<Vec<u64>> {
        let fits = |pair: &[String; 2]| self.outcomes_by(pair, word);
        let outcomes = self.pairs.iter().find_map(fits)?;
        if self.pairs.len() > 1 {
            self.pairs = self.pairs.iter().filter(|pair| fits(pair).as_ref() == Some(&outcomes)).cloned().collect();
        }
        self.are_used = true;
        Some(outcomes)
    }

    fn outcomes_by(&self, [win, lose]: &[String; 2], word: &[u8]) -> Option<Vec<u64>> {
        let outcome = |word: &[u8]| {
            let mut known = [(win, WIN), (lose, LOSS)].into_iter().chain(self.draws.iter().map(|draw| (draw, DRAW)));
            known.find(|(text, _)| text.as_bytes().eq_ignore_ascii_case(word)).map(|(_, outcome)| outcome)
        };
        outcome(word).map(|outcome| vec![outcome]).or_else(|| word.chunks(1).map(outcome).collect())
    }

    /// `N` is a win beside `P`, but a loss beside `Y`. This settles which, before the text is read.
    pub(super) fn settle_letter_n(&mut self, text: &[u8]) {
        let is_answer = |word: &[u8]| word.contains(&b'Y') && word.iter().all(|letter| b"YN".contains(letter));
        if !self.are_given && text.split(|byte| !byte.is_ascii_alphabetic()).any(is_answer) {
            self.pairs.retain(|pair| pair[0] != "N");
        }
    }

    /// What the report says of the words that were read.
    pub(super) fn note(&self) -> Option<String> {
        let [win, lose] = &self.pairs[0];
        (self.are_used || self.are_given).then(|| format!("{win} is a win and {lose} a loss for the player to move"))
    }

    pub(super) fn meaning(&self, first_value: &Cell) -> Meaning {
        if first_value.is_outcome || self.are_given { Meaning::Outcomes } else { Meaning::SgValues }
    }

    /// The value in a cell, which must be of the same kind as the table's first.
    pub(super) fn value(&self, cell: &Cell, first_value: &Cell) -> Result<u64, Mistake> {
        if self.are_given && !cell.is_outcome {
            let [win, lose] = &self.pairs[0];
            let message = || format!("expected {win} or {lose}, as --win and --lose say, but found {}", cell.number);
            let outcomes = self.outcomes_by(&self.pairs[0], cell.number.to_string().as_bytes());
            let outcome = outcomes.filter(|outcomes| outcomes.len() == 1).map(|outcomes| outcomes[0]);
            return outcome.ok_or_else(|| Mistake::at(cell, message()));
        }
        if cell.is_outcome != first_value.is_outcome && !self.are_given {
            let message =
                "numbers and winners are mixed here; if the numbers are piles, put each on a line with its winner";
            return Err(Mistake::at(cell, message));
        }
        Ok(cell.number)
    }
}
