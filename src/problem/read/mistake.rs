//! Says what is wrong with a token that should have been a number.

use crate::games::DIGITS;
use crate::scan::CONTROL;

/// The start of a token, in quotes and safe to print.
pub fn quote(token: &[u8]) -> String {
    let text = String::from_utf8_lossy(token);
    let shown: String = text.chars().take(30).map(|c| if c.is_control() { '\u{fffd}' } else { c }).collect();
    format!("\"{shown}{}\"", if text.chars().count() > 30 { "..." } else { "" })
}

/// The digits of a whole number of any size, without its sign and leading zeros.
pub fn digits(token: &[u8]) -> Option<&str> {
    let digits = token.strip_prefix(b"+").unwrap_or(token);
    let is_number = !digits.is_empty() && digits.iter().all(u8::is_ascii_digit);
    Some(str::from_utf8(digits).ok().filter(|_| is_number)?.trim_start_matches('0'))
}

/// Why a judge's program would not take this for a number, though the solver may.
pub fn odd_spelling(token: &[u8]) -> Option<&'static str> {
    let size = token.strip_prefix(b"-").unwrap_or(token);
    let is_digits = |text: &[u8]| !text.is_empty() && text.iter().all(u8::is_ascii_digit);
    match size {
        [b'#', ..] => Some("a judge's input has no comments"),
        [b'[', ..] => Some("a judge's input has no brackets, and a list comes after its count"),
        _ if !token.is_ascii() => Some("a judge writes digits, signs and spaces in ASCII"),
        [b'+', rest @ ..] if is_digits(rest) => Some("a judge writes no + before a number"),
        [b'0', rest @ ..] if is_digits(rest) => Some("a judge writes no 0 before a number"),
        b"0" if token != size => Some("a judge writes 0 without a sign"),
        _ => None,
    }
}

/// The token, and the likely cause.
pub fn describe(token: &[u8]) -> String {
    quote(token) + &cause(token).map_or(String::new(), |cause| format!(": {cause}"))
}

pub fn cause(token: &[u8]) -> Option<String> {
    let text = String::from_utf8_lossy(token).to_lowercase();
    let is_digits_and = |others: &str| {
        text.contains(|c: char| c.is_ascii_digit()) && text.chars().all(|c| c.is_ascii_digit() || others.contains(c))
    };
    let headings = ["sample", "input", "output", "example", "case", "test", "样例", "输入", "输出"];
    let cause = match digits(token) {
        Some(digits) if digits.len() > DIGITS => {
            return Some(format!("it has {} digits, and the limit is {DIGITS}", digits.len()));
        }
        Some(_) => return Some(format!("it is too large, past the limit of 2^64-1 = {}", u64::MAX)),
        None if token.contains(&CONTROL) => "it holds a control character; is this a text file?",
        None if str::from_utf8(token).is_err() => "it is not UTF-8",
        None if text.starts_with(['-', '−']) && is_digits_and("-−.") => "a number cannot be negative",
        None if is_digits_and("+.") && text.contains('.') => "a number must be whole, without a decimal point",
        None if is_digits_and("+-.e^*") && text.contains(['e', '^']) => {
            "write the number out in digits, without an exponent"
        }
        None if text.starts_with(['[', '(', '{']) => "write the numbers with spaces between them, and no brackets",
        None if is_digits_and(",_'") => {
            "write a number without commas or other separators, and put spaces between numbers"
        }
        None if headings.iter().any(|heading| text.starts_with(heading)) => {
            "this looks like a heading; delete it, or put # before it"
        }
        None => return None,
    };
    Some(cause.into())
}
