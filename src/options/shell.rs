//! Words as a shell splits and quotes them, which is how an `options` file holds them.

use std::iter::Peekable;
use std::str::Chars;

const CURLY_QUOTES: [char; 4] = ['‘', '’', '“', '”'];

type Letters<'a> = Peekable<Chars<'a>>;

/// Quotes group, `$'...'` holds escapes such as `\n`, a backslash escapes, and `#` starts a comment.
pub fn split(text: &str) -> Result<Vec<String>, String> {
    let mut words = Vec::new();
    let mut word: Option<String> = None;
    let mut letters = text.chars().peekable();
    let is_line_end = |letter: &char| *letter == '\n' || *letter == '\r';
    while let Some(letter) = letters.next() {
        match letter {
            '\\' if letters.next_if(is_line_end).is_some() => {}
            '\\' => word.get_or_insert_default().extend(letters.next()),
            '\'' => *word.get_or_insert_default() += &quoted(&mut letters, '\'', |_| Ok('\\'))?,
            '"' => *word.get_or_insert_default() += &quoted(&mut letters, '"', quote_or_backslash)?,
            '$' if letters.next_if_eq(&'\'').is_some() => {
                *word.get_or_insert_default() += &quoted(&mut letters, '\'', c_escape)?
            }
            '#' if word.is_none() => while letters.next_if(|next| !is_line_end(next)).is_some() {},
            _ if CURLY_QUOTES.contains(&letter) && word.as_ref().is_none_or(|word| word.ends_with('=')) => {
                return Err(format!("{letter} is a curly quote, which groups nothing; write ' or \" in its place"));
            }
            _ if letter.is_whitespace() => words.extend(word.take()),
            _ => word.get_or_insert_default().push(letter),
        }
    }
    words.extend(word);
    Ok(words)
}

/// The text up to the closing `quote`. `escape` reads what follows a backslash.
fn quoted(
    letters: &mut Letters,
    quote: char,
    escape: fn(&mut Letters) -> Result<char, String>,
) -> Result<String, String> {
    let mut text = String::new();
    loop {
        match letters.next() {
            None => return Err(format!("a {quote} is not closed")),
            Some('\\') => text.push(escape(letters)?),
            Some(letter) if letter == quote => return Ok(text),
            Some(letter) => text.push(letter),
        }
    }
}

fn quote_or_backslash(letters: &mut Letters) -> Result<char, String> {
    Ok(letters.next_if(|&next| next == '"' || next == '\\').unwrap_or('\\'))
}

fn c_escape(letters: &mut Letters) -> Result<char, String> {
    match letters.next() {
        Some('n') => Ok('\n'),
        Some('r') => Ok('\r'),
        Some('t') => Ok('\t'),
        Some(letter @ ('\\' | '\'' | '"')) => Ok(letter),
        _ => Err(r#"in $'...', a backslash goes before n, r, t, ', " or another backslash"#.into()),
    }
}

/// The words as one line, which [`split`] gives back.
pub fn join(words: &[String]) -> String {
    let quote = |word: &String| {
        let is_plain =
            !word.is_empty() && word.chars().all(|letter| letter.is_alphanumeric() || "-_=,./".contains(letter));
        if is_plain { word.clone() } else { format!("'{}'", word.replace('\'', r"'\''")) }
    };
    words.iter().map(quote).collect::<Vec<String>>().join(" ")
}
