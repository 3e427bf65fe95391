//! A rule file as text: with another guess in it or none, and which names and constants it has.

use super::limits::limits_of;
use crate::lang::spans::{Spans, Token};
use crate::problem::Problem;
use crate::problem::guess::{WrittenGuess, line_end};
use std::collections::BTreeSet;

const FORMULAS: [&str; 3] = ["value", "first_wins", "fast_answer"];

/// Of the numbers in a rule, the search is told at most so many, none larger than this.
const MOST_NUMBERS: usize = 4;
const LARGEST_NUMBER: i64 = 10_000;

/// The search has the numbers up to this one anyway, at a low cost.
const LARGEST_USUAL_NUMBER: i64 = 4;

/// The problem's rule file, or nothing if it has none.
pub fn rule_of(problem: &Problem) -> &str {
    problem.rule_game().map_or("", |game| &game.file.program().source.text)
}

/// The text without the guess in it, unless the user has changed that. A comment of theirs in its code makes it theirs too.
fn without_guess(text: &str) -> String {
    WrittenGuess::find(text).filter(|guess| !guess.has_users_comment).map_or(text.into(), |guess| guess.removed())
}

/// The text with this guess at its end, in place of an earlier one, and with the text's own line ends.
pub fn with_guess(text: &str, guess: &str) -> String {
    let line_end = line_end(text);
    let mut text = without_guess(text);
    if !text.is_empty() {
        if !text.ends_with(['\r', '\n']) {
            text += line_end;
        }
        text += line_end;
    }
    text + &guess.replace('\n', line_end)
}

/// The name of each formula that the text defines.
fn formulas_in(text: &str) -> Vec<Token> {
    let is_formula = |function: &&Token| function.name().is_some_and(|name| FORMULAS.contains(&name));
    Spans::of(text)
        .statements()
        .iter()
        .filter_map(|statement| statement.function())
        .filter(is_formula)
        .cloned()
        .collect()
}

/// The formula that the user wrote, if the problem's rule file has one.
pub fn own_formula(problem: &Problem) -> Option<&'static str> {
    let own = formulas_in(&without_guess(rule_of(problem)));
    FORMULAS.into_iter().find(|&formula| own.iter().any(|function| function.name() == Some(formula)))
}

/// The text without a guess, and with the user's formulas under other names. Its lines must end in `\n`.
pub fn without_formulas(text: &str) -> String {
    let mut text = without_guess(text);
    for formula in formulas_in(&text).iter().rev() {
        text.insert_str(formula.bytes.start, "users_own_");
    }
    text
}

/// The functions and the top-level variables of the text, and perhaps a few more words.
pub fn names_defined_in(text: &str) -> BTreeSet<String> {
    Spans::of(text).statements().iter().flat_map(|statement| statement.defined_names()).map(String::from).collect()
}

/// The numbers and the strings in a problem's rule and fixed fields, each once.
pub struct Constants {
    pub numbers: Vec<i64>,
    pub strings: Vec<String>,
}

impl Constants {
    pub fn of(problem: &Problem) -> Constants {
        let rule = Spans::of(&without_guess(rule_of(problem)));
        let fixed = problem.fixed.iter().flat_map(|(_, value)| value.split(|letter: char| !letter.is_alphanumeric()));
        let mut seen = BTreeSet::new();
        let numbers = fixed.filter_map(|word| word.parse().ok()).chain(rule.numbers());
        let limits = problem.rule_game().map_or(Vec::new(), |game| limits_of(game.file.program()));
        let numbers = numbers.chain(
            limits
                .iter()
                .filter_map(|limit| i64::try_from(limit.number).ok())
                .filter(|&number| number > LARGEST_NUMBER),
        );
        let numbers = numbers.filter(|&number| number > LARGEST_USUAL_NUMBER && seen.insert(number)).collect();
        let strings: BTreeSet<&str> = rule.strings().filter(|text| !text.is_empty() && text.is_ascii()).collect();
        Constants { numbers, strings: strings.into_iter().map(String::from).collect() }
    }

    /// Those of the numbers that a formula is likely to have too.
    pub fn likely_numbers(&self) -> Vec<i64> {
        self.numbers.iter().copied().filter(|&number| number <= LARGEST_NUMBER).take(MOST_NUMBERS).collect()
    }
}
