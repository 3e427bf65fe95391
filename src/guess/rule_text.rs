//! A rule file as text: where an earlier guess is in it, and which names and constants it has.
//!
//! A guess is known by its comments. They carry a mark, which is a checksum of its code: once the user has changed the
//! code, it is their own formula.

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

/// The text without the guess in it, unless the user has changed that.
fn without_guess(text: &str) -> String {
    let mut kept: Vec<&str> = Vec::new();
    let mut guess = String::new();
    let lines: Vec<&str> = text.split_inclusive(if line_end(text) == "\r" { '\r' } else { '\n' }).collect();
    let mut rest = &lines[..];
    while let Some(line) = rest.first() {
        let is_of_guess = line.starts_with(GUESS_COMMENT) || line.starts_with(HELPER_COMMENT);
        let (taken, after) = rest.split_at(if is_of_guess { definition_length(rest) } else { 1 });
        rest = after;
        if !is_of_guess {
            kept.extend(taken);
            continue;
        }
        kept.pop_if(|before| before.trim().is_empty());
        guess.extend(taken.iter().copied());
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
fn definition_length(lines: &[&str]) -> usize {
    let first_of_body = (lines.iter().take_while(|line| line.starts_with('#')).count() + 1).min(lines.len());
    let body = lines[first_of_body..].iter().take_while(|line| line.starts_with(char::is_whitespace));
    let last_of_body = body.enumerate().filter(|(_, line)| !line.trim().is_empty()).last();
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

/// The name that this line defines at the top level, if it is a `def`.
fn function_defined_by(line: &str) -> Option<&str> {
    line.strip_prefix("def").filter(|rest| rest.starts_with([' ', '\t'])).and_then(|rest| words_of(rest).next())
}

fn words_of(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| !letter.is_alphanumeric() && letter != '_').filter(|word| !word.is_empty())
}

/// The formula that the user wrote, if the problem's rule file has one.
pub fn own_formula(problem: &Problem) -> Option<&'static str> {
    let own = without_guess(rule_of(problem));
    FORMULAS.into_iter().find(|&formula| own.lines().any(|line| function_defined_by(line) == Some(formula)))
}

/// The text without a guess, and with the user's formulas under other names.
pub fn without_formulas(text: &str) -> String {
    let rename = |line: &str| match function_defined_by(line) {
        Some(name) if FORMULAS.contains(&name) => line.replacen(name, &format!("users_own_{name}"), 1) + "\n",
        _ => format!("{line}\n"),
    };
    without_guess(text).lines().map(rename).collect()
}

/// The functions and the top-level variables of the text, and perhaps a few more words.
pub fn names_defined_in(text: &str) -> BTreeSet<String> {
    let mut names = BTreeSet::new();
    for line in text.lines().filter(|line| !line.starts_with([' ', '\t', '#'])) {
        match (function_defined_by(line), line.split_once('=')) {
            (Some(name), _) => names.extend([name.to_string()]),
            (None, Some((targets, _))) => names.extend(words_of(targets).map(String::from)),
            (None, None) => {}
        }
    }
    names
}

/// The numbers and the strings in the problem's rule and fixed fields. A formula is likely to have them too.
pub fn constants_of(problem: &Problem) -> (Vec<i64>, Vec<String>) {
    let rule = without_guess(rule_of(problem));
    let code = rule.lines().map(|line| line.split("# ").next().unwrap_or_default());
    let mut numbers = Vec::new();
    let mut strings = BTreeSet::new();
    for line in problem.fixed.iter().map(|(_, value)| value).chain(code) {
        for number in words_of(line).filter_map(|word| word.parse().ok()) {
            if (LARGEST_USUAL_NUMBER + 1..=LARGEST_NUMBER).contains(&number) && !numbers.contains(&number) {
                numbers.push(number);
            }
        }
        let quoted = line.split(['"', '\'']).skip(1).step_by(2);
        strings.extend(quoted.filter(|text| !text.is_empty() && text.is_ascii()).map(String::from));
    }
    numbers.truncate(MOST_NUMBERS);
    (numbers, strings.into_iter().collect())
}
