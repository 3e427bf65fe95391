//! Reads answers back: who wins, from what a brute force printed or from a sample's answer file.

use super::super::resolve::Resolved;
use crate::guess::Sample;
use crate::judge::pairs::{self, Pair};
use crate::problem::{Ask, Feed, Input, Problem, Wording};
use crate::scan::read_text;
use std::fs::File;

/// So many of a folder's pairs are read, if each has at most so many bytes, and so many cases of each.
const MOST_PAIRS: usize = 30;
const MOST_BYTES: u64 = 8 << 20;
const MOST_CASES: usize = 2000;

/// For each answer in the output, whether it is the winning word. `None` if there is a line without either word.
pub fn winners_in(output: &str, wording: &Wording) -> Option<Vec<bool>> {
    let mut winners = Vec::new();
    for line in output.lines().map(str::trim).filter(|line| !line.is_empty()) {
        let mut in_line = Vec::new();
        let mut rest = line;
        // The prefix comes first, and may hold anything, so the line is read from its end.
        while let Some((before, wins)) = without_last_word(rest, wording) {
            in_line.insert(0, wins);
            rest = before.trim_end();
            if !wording.join {
                break;
            }
        }
        if in_line.is_empty() && !wording.prefix.contains('\n') {
            return None;
        }
        winners.extend(in_line);
    }
    Some(winners)
}

/// One word may end with the other, as in "not first" and "first", so the longer goes first.
fn without_last_word<'a>(text: &'a str, wording: &Wording) -> Option<(&'a str, bool)> {
    let mut words = [(wording.win.trim(), true), (wording.lose.trim(), false)];
    words.sort_by_key(|(word, _)| std::cmp::Reverse(word.len()));
    words.into_iter().filter(|(word, _)| !word.is_empty()).find_map(|(word, wins)| {
        let (before, last) = text.split_at_checked(text.len().checked_sub(word.len())?)?;
        let is_whole = wording.join || !wording.prefix.is_empty() || before.is_empty();
        (is_whole && last.eq_ignore_ascii_case(word)).then_some((before, wins))
    })
}

/// The cases of the folder's pairs whose answers are winners or values.
pub fn samples_of(resolved: &Resolved) -> Vec<Sample> {
    let Some(folder) = &resolved.folder else { return Vec::new() };
    let pairs = pairs::find(folder).unwrap_or_default();
    let read = |pair: &Pair| read_pair(&resolved.problem, pair, resolved.is_changed);
    pairs.iter().take(MOST_PAIRS).filter_map(read).flatten().collect()
}

fn read_pair(problem: &Problem, pair: &Pair, is_changed: bool) -> Option<Vec<Sample>> {
    let mut file = File::open(&pair.input).ok().filter(|_| !is_changed)?;
    file.metadata().ok().filter(|metadata| metadata.len() <= MOST_BYTES)?;
    let output = read_text(pair.answer.as_ref().ok()?).ok()?;
    let answers: Vec<i64> = match problem.ask {
        Ask::Winner => winners_in(&output, &problem.wording)?.into_iter().map(i64::from).collect(),
        Ask::Value => output
            .lines()
            .filter_map(|line| line.split_whitespace().last())
            .map(|word| word.parse().ok())
            .collect::<Option<_>>()?,
        Ask::Count | Ask::Moves(_) => return None,
    };
    let name = pair.input.display().to_string();
    let mut cases = Vec::new();
    let input = Input { name: &name, bytes: &mut file, feed: Feed::File };
    let read = problem.read_cases(input, |case, origin| {
        if origin.query > 0 || problem.layout.group.is_none() {
            cases.push(case.clone());
        }
        Ok(())
    });
    if read.is_err() || cases.len() != answers.len() {
        return None;
    }
    let numbered = cases.into_iter().zip(answers).zip(1..=MOST_CASES);
    Some(
        numbered
            .map(|((case, answer), number)| Sample { place: format!("{name}, case {number}"), case, answer })
            .collect(),
    )
}
