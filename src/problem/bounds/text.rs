//! Bounds as `--bounds` takes them.

use super::{Bounds, Graph};
use crate::problem::layout::{Kind, Layout};

/// So many letters in a row, or more, are written as a range.
const SHORTEST_RANGE: usize = 3;

impl Bounds {
    /// All that is stated or assumed of one field.
    pub fn text_of(&self, layout: &Layout, field: usize) -> String {
        let bound = &self.fields[field];
        let mut parts = Vec::new();
        if !bound.choices.is_empty() {
            parts.push(bound.choices.join("|"));
        } else if bound.parents_from.is_none() {
            let high = bound.digits.map_or_else(|| layout.show(&bound.high), |digits| format!("1e{digits}"));
            parts.push(format!("{}..{high}", layout.show(&bound.low)));
            if let Kind::Word = layout.fields[field].kind {
                parts.push(format!("of-{}", letters_text(&bound.allowed_letters())));
            }
        }
        parts.extend(bound.conditions().map(String::from));
        format!("{}={}", layout.fields[field].name, parts.join(","))
    }

    /// The bounds that neither the user nor the catalogue has stated.
    pub fn assumed(&self, layout: &Layout, has_cases: bool) -> Vec<String> {
        let mut texts = Vec::new();
        if has_cases && !self.cases.is_stated {
            texts.push(format!("cases={}..{}", self.cases.fewest, self.cases.most));
        }
        let is_assumed = |&field: &usize| match (layout.fields[field].kind, &self.fields[field]) {
            (Kind::CheckedWord(_), _) => false,
            (Kind::Word, bound) if bound.letters.is_none() && bound.choices.is_empty() => true,
            (_, bound) => !bound.is_stated,
        };
        let read = if layout.is_listing() { layout.head() } else { 0..layout.fields.len() };
        texts.extend(read.filter(is_assumed).map(|field| self.text_of(layout, field)));
        texts.dedup();
        texts
    }
}

impl Graph {
    pub fn text(&self, layout: &Layout) -> String {
        format!("{},{}={}", layout.fields[self.from].name, layout.fields[self.to].name, self.kind.name())
    }
}

/// Ranges come first and a `-` last, so that it is not taken for a range.
fn letters_text(letters: &[u8]) -> String {
    let (ranges, singles): (Vec<&[u8]>, Vec<&[u8]>) =
        letters.chunk_by(|letter, next| letter + 1 == *next).partition(|run| run.len() >= SHORTEST_RANGE);
    let mut singles = singles.concat();
    singles.sort_by_key(|&letter| letter == b'-');
    ranges.iter().flat_map(|run| [run[0], b'-', run[run.len() - 1]]).chain(singles).map(char::from).collect()
}
