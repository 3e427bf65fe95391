//! A rule file as text: where an earlier guess is in it, and which names and constants it has.
//!
//! A guess is known by its comments. They carry a mark, which is a checksum of its code: once the user has changed the
//! code, it is their own formula.

use crate::lang::spans::{Spans, Token};
use crate::problem::Problem;
use std::collections::BTreeSet;

/// How the comments above a guess, and above each of its helpers, begin.
pub const GUESS_COMMENT: &str = "# A guess, not a proof:";
pub const HELPER_COMMENT: &str = "# For the guess:";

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

/// The last line of a guess's comment.
pub fn mark_line(code: &str) -> String {
    // Spaces and comments do not count, so the file may be formatted.
    let statements = code.split(['\r', '\n']).filter(|line| !line.trim_start().starts_with('#'));
    let letters = statements.flat_map(str::bytes).filter(u8::is_ascii_graphic);
    let checksum = letters.fold(0u32, |sum, letter| (sum * 257 + u32::from(letter)) % 65_521);
    format!("# From grundy guess, mark {checksum:04x}.")
}

/// What begins in the first column of a line.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Start {
    Comment,
    Statement,
    Nothing,
}

/// The lines with their ends, whichever those are.
fn lines_of(text: &str) -> Vec<(&str, Start)> {
    let lines = text.split_inclusive(if line_end(text) == "\r" { '\r' } else { '\n' });
    let mut lines: Vec<(&str, Start)> = lines.map(|line| (line, Start::Nothing)).collect();
    let bare: Vec<&str> = lines.iter().map(|(line, _)| line.trim_end_matches(['\r', '\n'])).collect();
    let spans = Spans::of(&bare.join("\n"));
    let comments = spans.comments.iter().map(|comment| (comment.place, Start::Comment));
    let statements = spans.statements().into_iter().map(|statement| (statement.0[0].place, Start::Statement));
    for (place, start) in comments.chain(statements).filter(|(place, _)| place.column == 1) {
        lines[place.line as usize - 1].1 = start;
    }
    lines
}

/// The text without the guess in it, unless the user has changed that.
fn without_guess(text: &str) -> String {
    let mut kept: Vec<&str> = Vec::new();
    let mut guess = String::new();
    let lines = lines_of(text);
    let mut rest = &lines[..];
    while let Some(&(line, start)) = rest.first() {
        let is_of_guess =
            start == Start::Comment && (line.starts_with(GUESS_COMMENT) || line.starts_with(HELPER_COMMENT));
        let (taken, after) = rest.split_at(if is_of_guess { definition_length(rest) } else { 1 });
        rest = after;
        if !is_of_guess {
            kept.push(line);
            continue;
        }
        kept.pop_if(|before| before.trim().is_empty());
        guess.extend(taken.iter().map(|(line, _)| *line));
    }
    // A comment that the user has added to the guess makes it theirs too.
    let mark = mark_line(&guess);
    let after_mark = guess.split_once(&mark).map(|(_, code)| code.split(['\r', '\n']));
    let is_unchanged = after_mark.is_some_and(|mut code| {
        code.all(|line| !line.trim_start().starts_with('#') || line.starts_with(HELPER_COMMENT))
    });
    if is_unchanged { kept.concat() } else { text.to_string() }
}

/// How many of these lines are comments and then one statement of the top level.
fn definition_length(lines: &[(&str, Start)]) -> usize {
    let first_of_body = (lines.iter().take_while(|(_, start)| *start == Start::Comment).count() + 1).min(lines.len());
    let body = lines[first_of_body..].iter().take_while(|(_, start)| *start == Start::Nothing);
    let last_of_body = body.enumerate().filter(|(_, (line, _))| !line.trim().is_empty()).last();
    first_of_body + last_of_body.map_or(0, |(place, _)| place + 1)
}

fn line_end(text: &str) -> &'static str {
    match text.find(['\r', '\n']).map(|at| &text[at..]) {
        Some(rest) if rest.starts_with("\r\n") => "\r\n",
        Some(rest) if rest.starts_with('\r') => "\r",
        _ => "\n",
    }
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

/// The numbers and the strings in the problem's rule and fixed fields. A formula is likely to have them too.
pub fn constants_of(problem: &Problem) -> (Vec<i64>, Vec<String>) {
    let rule = Spans::of(&without_guess(rule_of(problem)));
    let fixed = problem.fixed.iter().flat_map(|(_, value)| value.split(|letter: char| !letter.is_alphanumeric()));
    let mut numbers = Vec::new();
    for number in fixed.filter_map(|word| word.parse().ok()).chain(rule.numbers()) {
        if (LARGEST_USUAL_NUMBER + 1..=LARGEST_NUMBER).contains(&number) && !numbers.contains(&number) {
            numbers.push(number);
        }
    }
    numbers.truncate(MOST_NUMBERS);
    let strings: BTreeSet<&str> = rule.strings().filter(|text| !text.is_empty() && text.is_ascii()).collect();
    (numbers, strings.into_iter().map(String::from).collect())
}
