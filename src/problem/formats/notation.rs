//! Moves as `3: 9 -> 5`, `2: 7 -> 1+6` or `4 8 -> 4 7`.

use super::Moves;
use std::fmt::Display;
use std::io::Write;

pub fn one_move<T: Display>(at: Option<usize>, from: &[T], to: &[T]) -> String {
    let spaced = |part: &[T]| part.iter().map(T::to_string).collect::<Vec<String>>().join(" ");
    let parts: Vec<String> = to.chunks(from.len()).map(spaced).collect();
    let after = if to.is_empty() { "cut".to_string() } else { parts.join(if from.len() == 1 { "+" } else { " + " }) };
    format!("{}{} -> {}", at.map_or(String::new(), |at| format!("{}: ", at + 1)), spaced(from), after)
}

/// Each move replaces `moved` numbers of the position.
pub fn notation(
    out: &mut impl Write,
    position: &[u64],
    moved: usize,
    is_numbered: bool,
    found: &Moves,
) -> std::io::Result<()> {
    (0..found.count()).try_for_each(|index| {
        let (at, to) = found.move_at(index);
        let text = one_move(Some(at).filter(|_| is_numbered), &position[at * moved..][..moved], to);
        write!(out, "{}{}", if index == 0 { "" } else { ", " }, text)
    })
}
