//! The known word that a mistyped one was meant to be.

/// Only this much of a word is compared.
const LONGEST: usize = 64;

/// The nearest known word, if at most half of the letters differ. Letter case counts for nothing.
pub fn nearest<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let letters =
        |word: &str| -> Vec<u8> { word.bytes().take(LONGEST).map(|byte| byte.to_ascii_lowercase()).collect() };
    let typed = letters(typed);
    let distances = known.into_iter().map(|word| (distance(&typed, &letters(word)), word));
    let (edits, word) = distances.min_by_key(|&(edits, _)| edits)?;
    (2 * edits <= word.len().max(typed.len())).then_some(word)
}

/// `; did you mean WORD?` for the nearest known word, or nothing if none is near.
pub fn did_you_mean<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    nearest(typed, known).map_or(String::new(), |word| format!("; did you mean {word}?"))
}

/// The fewest insertions, deletions, changes and swaps of neighbours.
fn distance(a: &[u8], b: &[u8]) -> usize {
    let mut edits = vec![vec![0; b.len() + 1]; a.len() + 1];
    for i in 0..=a.len() {
        for j in 0..=b.len() {
            edits[i][j] = if i == 0 || j == 0 {
                i + j
            } else {
                let changed = edits[i - 1][j - 1] + usize::from(a[i - 1] != b[j - 1]);
                let swapped =
                    (i > 1 && j > 1 && (a[i - 1], a[i - 2]) == (b[j - 2], b[j - 1])).then(|| edits[i - 2][j - 2] + 1);
                changed.min(edits[i - 1][j].min(edits[i][j - 1]) + 1).min(swapped.unwrap_or(usize::MAX))
            };
        }
    }
    edits[a.len()][b.len()]
}

/// `1 case`, `2 cases`, `2 queries`.
pub fn counted(count: u64, noun: &str) -> String {
    match noun.strip_suffix('y') {
        _ if count == 1 => format!("1 {noun}"),
        Some(stem) => format!("{count} {stem}ies"),
        None => format!("{count} {noun}s"),
    }
}
