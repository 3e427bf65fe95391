//! Which file names are those of inputs, and what their answers are called.
//!
//! A *part* of a name is a run of letters: `main_input0.txt` has `main`, `input` and `txt`.

use crate::os;
use std::ffi::{OsStr, OsString};
use std::ops::Range;
use std::path::Path;

/// The part that marks an input, and those that mark its answer. Beside an `ans`, an `out` is usually some program's.
const MARKS: [(&str, &[&str]); 3] =
    [("in", &["ans", "out"]), ("inp", &["ans", "out"]), ("input", &["answer", "output", "ans", "out"])];
/// What may follow the mark and a number, in the name of an input.
const TEXT_EXTENSIONS: [&str; 2] = ["txt", "dat"];

/// What the answer to a file may be called, the likeliest first.
#[derive(Default)]
pub struct Answers {
    pub names: Vec<OsString>,
    /// Whether the file is surely an input, so that it is a failure if none of them exists.
    pub is_expected: bool,
}

impl Answers {
    pub fn of(name: &OsStr) -> Answers {
        let bytes = name.as_encoded_bytes();
        if bytes.iter().all(u8::is_ascii_digit) {
            return Answers { names: vec![format!("{}.a", name.display()).into()], is_expected: true };
        }
        let Some(part) = find_mark(bytes) else { return Answers::default() };
        let before = &bytes[..part.start];
        let after = &bytes[part.end..];
        let mark = &bytes[part];
        let Some((_, answer_marks)) = MARKS.iter().find(|(input, _)| mark.eq_ignore_ascii_case(input.as_bytes()))
        else {
            return Answers::default();
        };
        let extension = Path::new(name).extension().unwrap_or_default();
        let is_text = TEXT_EXTENSIONS.iter().any(|known| extension.eq_ignore_ascii_case(known));
        if !is_text && after.iter().any(u8::is_ascii_alphabetic) {
            return Answers::default();
        }
        let with_mark = |answer: &&str| os::string_from_bytes([before, &in_case_of(mark, answer), after].concat());

        let is_extension = before.ends_with(b".") && after.is_empty();
        // `sign-in.txt` may well be something else.
        let is_clear = before.is_empty() || before.ends_with(b".") || mark.eq_ignore_ascii_case(b"input");
        Answers {
            names: answer_marks.iter().map(with_mark).collect(),
            is_expected: is_extension || is_clear && extension == "txt",
        }
    }
}

/// Whether a part of the name marks an input or an answer.
pub fn suggests_a_test(name: &OsStr) -> bool {
    find_mark(name.as_encoded_bytes()).is_some()
}

/// The part that says what the file is: the last mark after a dot, as in `input.ans`, or else the first mark, as in
/// `output_in_range.txt`.
fn find_mark(name: &[u8]) -> Option<Range<usize>> {
    let mut marks = parts(name);
    marks.retain(|part| is_any_mark(&name[part.clone()]));
    let after_a_dot = marks.iter().rfind(|part| name[..part.start].ends_with(b"."));
    after_a_dot.or(marks.first()).cloned()
}

fn is_any_mark(part: &[u8]) -> bool {
    let mut marks = MARKS.iter().flat_map(|(input, answers)| answers.iter().chain([input]));
    marks.any(|mark| part.eq_ignore_ascii_case(mark.as_bytes()))
}

fn parts(name: &[u8]) -> Vec<Range<usize>> {
    let mut parts = Vec::new();
    let mut start = 0;
    for run in name.chunk_by(|left, right| left.is_ascii_alphabetic() == right.is_ascii_alphabetic()) {
        if run[0].is_ascii_alphabetic() {
            parts.push(start..start + run.len());
        }
        start += run.len();
    }
    parts
}

/// `word` as `OUT`, `Out` or `out`, for a `model` such as `IN`, `In` or `in`.
fn in_case_of(model: &[u8], word: &str) -> Vec<u8> {
    let mut word = word.as_bytes().to_vec();
    if model.iter().all(u8::is_ascii_uppercase) {
        word.make_ascii_uppercase();
    } else if model[0].is_ascii_uppercase() {
        word[0].make_ascii_uppercase();
    }
    word
}
