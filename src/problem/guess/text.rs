//! A guess in the text of a rule file.
//!
//! It is known by its comments: a summary of what it held on, its tie, and a mark, which is a checksum of its code. Once
//! the user has changed the code, it is their own formula.

use crate::lang::spans::Spans;
use crate::math::checksum;

/// How the comments above a guess begin, and the one above each of its helpers.
pub const SUMMARY_COMMENT: &str = "# A guess, not a proof:";
pub const PROOF_COMMENT: &str = "# A guess, and a proof:";
const TIE_COMMENT: &str = "# Made for rule ";
const MARK_COMMENT: &str = "# From grundy guess, mark ";
pub const HELPER_COMMENT: &str = "# For the guess:";

/// A guess whose code nobody has changed.
pub struct WrittenGuess<'a> {
    /// All those of the file.
    lines: Vec<Line<'a>>,
    /// The name of the formula.
    pub function: String,
    /// `None` without such a line, and `Some(None)` if that is no longer as we wrote it.
    pub tie: Option<Option<Tie>>,
    /// Whether the user has added or changed a comment in its code, which would go with that.
    pub has_users_comment: bool,
}

/// What a guess was made for.
pub struct Tie {
    /// A checksum of the rule's meaning and the fixed fields.
    pub rule: String,
    /// As `--bounds` takes them.
    pub bounds: Vec<String>,
}

impl Tie {
    pub fn line(&self) -> String {
        format!("{TIE_COMMENT}{}, within {}.", self.rule, self.bounds.join(" "))
    }

    fn parse(line: &str) -> Option<Tie> {
        let (rule, bounds) = line.trim_end().strip_prefix(TIE_COMMENT)?.strip_suffix('.')?.split_once(", within ")?;
        let bounds: Vec<String> = bounds.split_whitespace().map(String::from).collect();
        bounds.iter().all(|bound| bound.contains('=')).then(|| Tie { rule: rule.into(), bounds })
    }
}

struct Line<'a> {
    /// With its end.
    text: &'a str,
    start: Start,
    /// What stands before any comment.
    code: &'a str,
    is_of_guess: bool,
}

/// What begins in the first column of a line.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Start {
    Comment,
    Statement,
    Nothing,
}

impl Line<'_> {
    fn is_comment(&self, beginning: &str) -> bool {
        self.start == Start::Comment && self.text.starts_with(beginning)
    }

    fn is_blank(&self) -> bool {
        self.text.trim().is_empty()
    }
}

/// The last line of the comment above these definitions: the mark, and a checksum of the helpers' comments if there are any.
pub fn mark_line(definitions: &str) -> String {
    let comments = definitions.lines().filter(|line| line.starts_with(HELPER_COMMENT));
    let comments: String = comments.map(str::trim_end).collect();
    let mark = mark_of(definitions);
    if comments.is_empty() { mark } else { format!("{mark} Comments {}.", checksum(comments.as_bytes())) }
}

fn mark_of(code: &str) -> String {
    // Spaces and comments do not count, so the file may be formatted.
    let letters = lines_of(code).into_iter().flat_map(|line| line.code.bytes()).filter(u8::is_ascii_graphic);
    let sum = letters.fold(0u32, |sum, letter| (sum * 257 + u32::from(letter)) % 65_521);
    format!("{MARK_COMMENT}{sum:04x}.")
}

pub fn line_end(text: &str) -> &'static str {
    match text.find(['\r', '\n']).map(|at| &text[at..]) {
        Some(rest) if rest.starts_with("\r\n") => "\r\n",
        Some(rest) if rest.starts_with('\r') => "\r",
        _ => "\n",
    }
}

fn lines_of(text: &str) -> Vec<Line<'_>> {
    let line =
        |text| Line { text, start: Start::Nothing, code: text.trim_end_matches(['\r', '\n']), is_of_guess: false };
    let mut lines: Vec<Line> =
        text.split_inclusive(if line_end(text) == "\r" { '\r' } else { '\n' }).map(line).collect();
    let spans = Spans::of(&lines.iter().map(|line| line.code).collect::<Vec<&str>>().join("\n"));
    for place in spans.comments.iter().map(|comment| comment.place) {
        let line = &mut lines[place.line as usize - 1];
        let before = line.code.chars().take(place.column as usize - 1);
        line.code = &line.code[..before.map(char::len_utf8).sum()];
    }
    let comments = spans.comments.iter().map(|comment| (comment.place, Start::Comment));
    let statements = spans.statements().into_iter().map(|statement| (statement.0[0].place, Start::Statement));
    for (place, start) in comments.chain(statements).filter(|(place, _)| place.column == 1) {
        lines[place.line as usize - 1].start = start;
    }
    lines
}

/// How many of these lines are comments and then one statement of the top level.
fn definition_length(lines: &[Line]) -> usize {
    let first_of_body = lines.iter().position(|line| line.start == Start::Statement).map_or(lines.len(), |at| at + 1);
    let body = lines[first_of_body..].iter().take_while(|line| line.start == Start::Nothing);
    let last_of_body = body.enumerate().filter(|(_, line)| !line.is_blank()).last();
    first_of_body + last_of_body.map_or(0, |(place, _)| place + 1)
}

/// How many of these lines are the summary, if it still has no word but ours.
fn summary_length(lines: &[Line]) -> Option<usize> {
    let length = 1 + lines.iter().position(|line| line.text.trim_end().ends_with('.'))?;
    let unfolded: Vec<&str> = lines[..length].iter().map(|line| line.text.trim_start_matches('#').trim()).collect();
    let sentence = format!("# {}", unfolded.join(" "));
    let is_ours = |clause: &str| match clause.split(' ').collect::<Vec<&str>>()[..] {
        ["it", "held", "on", _, "cases" | "states"] | ["and", "only", "for", _] | ["and", "on", "the", "samples"] => {
            true
        }
        ["it", "held", "on", "all", _, "cases", "within", "the", "bounds"]
        | ["and", "the", "induction", "step", "held", "at", _, "more", "positions"] => true,
        ["with", ref limit @ ..] | ref limit => {
            matches!(limit, [_, "up", "to", _] | ["the", "letters", "in", _, "up", "to", _])
        }
    };
    let clauses = sentence.strip_prefix(SUMMARY_COMMENT).or(sentence.strip_prefix(PROOF_COMMENT))?;
    clauses.strip_suffix('.')?.trim().split(", ").all(is_ours).then_some(length)
}

impl<'a> WrittenGuess<'a> {
    pub fn find(text: &'a str) -> Option<WrittenGuess<'a>> {
        let mut lines = text.contains(MARK_COMMENT).then(|| lines_of(text))?;
        let begins_code = |line: &Line| line.is_comment(MARK_COMMENT) || line.is_comment(HELPER_COMMENT);
        for first in 0..lines.len() {
            let length = if begins_code(&lines[first]) { definition_length(&lines[first..]) } else { 0 };
            lines[first..][..length].iter_mut().for_each(|line| line.is_of_guess = true);
        }
        let definitions = || lines.iter().filter(|line| line.is_of_guess);
        let code: String = definitions().map(|line| format!("{}\n", line.text.trim_end())).collect();
        let mark = mark_of(&code);
        definitions().find(|line| line.is_comment(&mark))?;
        let function = Spans::of(&code).statements().iter().find_map(|statement| statement.function())?.name()?.into();
        let whole_mark = mark_line(&code);
        let is_users = |line: &Line| {
            let is_mark = line.text.trim_end() == mark || line.text.trim_end() == whole_mark;
            let is_ours = is_mark || line.is_comment(HELPER_COMMENT) && !line.text[1..].contains('#');
            !is_ours && line.text.trim_end().len() > line.code.len()
        };
        let has_users_comment = definitions().any(is_users);

        let mut tie = None;
        for first in 0..lines.len() {
            let line = &lines[first];
            let length = if line.is_comment(TIE_COMMENT) {
                usize::from(tie.insert(Tie::parse(line.text)).is_some())
            } else if line.is_comment(SUMMARY_COMMENT) || line.is_comment(PROOF_COMMENT) {
                summary_length(&lines[first..]).unwrap_or(0)
            } else {
                0
            };
            lines[first..][..length].iter_mut().for_each(|line| line.is_of_guess = true);
        }
        Some(WrittenGuess { lines, function, tie, has_users_comment })
    }

    /// The file without it, and without the blank lines that set its parts off.
    pub fn removed(&self) -> String {
        let is_kept = |(place, line): &(usize, &Line)| {
            let after = &self.lines[place + 1..];
            let next_kept = after.iter().find(|line| !line.is_of_guess);
            let sets_off = after.first().is_some_and(|next| next.is_of_guess) && next_kept.is_none_or(Line::is_blank);
            !(line.is_of_guess || line.is_blank() && sets_off)
        };
        self.lines.iter().enumerate().filter(is_kept).map(|(_, line)| line.text).collect()
    }

    /// The file with empty lines in its place, so that the others keep their numbers.
    pub fn blanked(&self) -> String {
        self.lines.iter().map(|line| if line.is_of_guess { "\n" } else { line.text }).collect()
    }
}
