//! Command lines that are so simple that no shell is needed to read them.

use super::system::shell::{QUOTES, is_literal};

/// The words of a command line, if the shell would do no more than split it at spaces and drop its quotes.
pub fn plain_words(line: &str) -> Option<Vec<String>> {
    let mut words = Vec::new();
    let mut word: Option<String> = None;
    let mut open_quote = None;
    for character in line.chars() {
        if open_quote == Some(character) {
            open_quote = None;
        } else if open_quote.is_none() && QUOTES.contains(character) {
            open_quote = Some(character);
            word.get_or_insert_default();
        } else if open_quote.is_none() && character == ' ' {
            words.extend(word.take());
        } else if is_literal(character, open_quote) {
            word.get_or_insert_default().push(character);
        } else {
            return None;
        }
    }
    words.extend(word);
    open_quote.is_none().then_some(words)
}
