//! What is refused, and with which words.

use super::{REFUSED, check, entries};

/// Each title is the text at the error's place, then ` => `, then a part of the message.
#[test]
fn errors_show_the_place_and_say_what_to_write() {
    let mut wrong = Vec::new();
    for (title, text) in entries(REFUSED) {
        let (culprit, words) = title.split_once(" => ").unwrap();
        match check(&text) {
            Ok(_) => wrong.push(format!("{title}: accepted")),
            Err(error) => {
                let from_place: String = error.line.chars().skip(error.place.column as usize - 1).collect();
                if !from_place.starts_with(culprit) || !error.message.contains(words) {
                    wrong.push(format!("{title}: {error}"));
                }
            }
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn an_error_shows_its_line_with_a_mark() {
    let error = check("\u{feff}# 取石子\r\ndef moves(n):\r\n\tyield n / 2\r\n").unwrap_err();
    let message = "rule.py:3:10: `/` gives a float, and there are no floats; write `//`, which rounds down";
    assert_eq!(error.to_string(), format!("{message}\n    yield n / 2\n            ^"));
}
