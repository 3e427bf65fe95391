//! What is refused, and with which words.

use super::{ACCEPTED, REFUSED, check, entries};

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

#[test]
fn all_that_the_language_lacks_is_named_at_once() {
    let text = "from fractions import Fraction
class Game:
    pass
def best(x, *others) -> int | None:
    memo = {}
    memo[x, k] = x / 2
    for y in sorted(a, key=lambda z: -z):
        if memo.get(y) > 0.5:
            print(y)
    else:
        return isinstance(x, int)
def unused():
    print(1)
def answer():
    try:
        return best(n) + bin(n).count('1') + math.sqrt(n)
    finally:
        pass
";
    let expected = [
        "1:6: there is no module `fractions`",
        "2:1: there are no classes",
        "4:13: a function takes a fixed number of arguments",
        "6:20: `/` gives a float",
        "8:26: there are no floats",
        "9:13: there is no `print`",
        "11:16: there is no `isinstance`",
        "15:5: there are no exceptions",
        "16:51: there is no `sqrt`",
        "17:5: there are no exceptions",
    ];
    let shown = check(text).unwrap_err().to_string();
    let mut named: Vec<&str> = shown.lines().filter_map(|line| line.strip_prefix("rule.py:")).collect();
    assert_eq!(named.len(), expected.len(), "{shown}");
    // The lexer's mistake is the one that is shown with its line.
    assert!(shown.contains("\n    if memo.get(y) > 0.5:\n"), "{shown}");
    named[..=4].rotate_left(1);
    assert!(named.iter().zip(expected).all(|(named, expected)| named.starts_with(expected)), "{shown}");
}

#[test]
fn a_long_list_of_mistakes_is_cut_short() {
    let shown = check(&format!("def answer():\n{}", " print(n)\n".repeat(30))).unwrap_err().to_string();
    assert_eq!(shown.matches("there is no `print`").count(), 21);
    assert!(shown.ends_with("\nrule.py:23:2: and 9 more from here on"), "{shown}");
}

#[test]
fn nothing_that_is_accepted_is_named_beside_an_error() {
    for (title, text) in entries(ACCEPTED) {
        let error = check(&(text + "half = n / 2\n")).unwrap_err();
        assert_eq!(error.others, [], "{title}");
    }
}
