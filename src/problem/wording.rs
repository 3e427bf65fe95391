//! The words in which a problem's answers are printed, and the way back from them.

use crate::games::{Outcome, Printed};

#[derive(Clone)]
pub struct Wording {
    pub win: String,
    pub lose: String,
    /// The word for endless play, if play may be endless.
    pub draw: Option<String>,
    pub prefix: String,
    /// Whether the answers to one case's queries share a line.
    pub join: bool,
    /// What stands between two answers on that line.
    pub gap: &'static str,
}

impl Wording {
    pub fn word(&self, wins: bool) -> &str {
        if wins { &self.win } else { &self.lose }
    }

    /// Appends an answer, without the prefix or a line end.
    #[inline]
    pub fn write(&self, printed: &Printed, text: &mut String) {
        match printed {
            Printed::Outcome(Outcome::Draw) => *text += self.draw.as_deref().unwrap_or_default(),
            Printed::Outcome(outcome) => *text += self.word(*outcome == Outcome::Win),
            Printed::Number(number) => *text += &number.to_string(),
            Printed::Word(word) => *text += word,
            Printed::Several(items) => {
                for (index, item) in items.iter().enumerate() {
                    *text += if index > 0 { " " } else { "" };
                    self.write(item, text);
                }
            }
        }
    }

    pub fn text(&self, printed: &Printed) -> String {
        let mut text = String::new();
        self.write(printed, &mut text);
        text
    }

    /// The answers in an output: outcomes, if those are expected and every line ends in the word for one. Otherwise a
    /// line is one answer.
    pub fn read(&self, output: &str, expects_outcomes: bool) -> Vec<Printed> {
        let lines = || output.lines().map(str::trim).filter(|line| !line.is_empty());
        let outcomes: Vec<Vec<Printed>> = lines().map(|line| self.outcomes_in(line)).collect();
        if expects_outcomes && (self.prefix.contains('\n') || outcomes.iter().all(|in_line| !in_line.is_empty())) {
            return outcomes.concat();
        }
        let words_of_prefix = self.prefix.split_whitespace().count();
        let item = |word: &str| word.parse().map_or_else(|_| Printed::Word(word.into()), Printed::Number);
        let answer = |line: &str| {
            let mut items: Vec<Printed> = line.split_whitespace().skip(words_of_prefix).map(item).collect();
            if items.len() == 1 { items.remove(0) } else { Printed::Several(items) }
        };
        lines().map(answer).collect()
    }

    /// The same, where their number is known. An empty line may then be an answer, and a single answer may have several lines.
    pub fn read_so_many(&self, output: &str, expects_outcomes: bool, count: usize) -> Vec<Printed> {
        let answers = self.read(output, expects_outcomes);
        let on_its_line = |line: &str| self.read(line, false).pop().unwrap_or(Printed::Several(Vec::new()));
        match answers.len() {
            found if found != count && output.lines().count() == count => output.lines().map(on_its_line).collect(),
            2.. if count == 1 && self.prefix.is_empty() => {
                vec![Printed::Word(output.trim().lines().map(str::trim_end).collect::<Vec<&str>>().join("\n"))]
            }
            _ => answers,
        }
    }

    /// The prefix comes first, and may hold anything, so the line is read from its end.
    fn outcomes_in(&self, mut line: &str) -> Vec<Printed> {
        let mut outcomes = Vec::new();
        while (self.join || outcomes.is_empty())
            && let Some((before, outcome)) = self.without_last_word(line)
        {
            outcomes.push(Printed::Outcome(outcome));
            line = before.trim_end();
        }
        outcomes.reverse();
        if line.is_empty() || !self.prefix.is_empty() { outcomes } else { Vec::new() }
    }

    /// One word may end with another, as in "not first" and "first", so the longer goes first.
    fn without_last_word<'a>(&self, text: &'a str) -> Option<(&'a str, Outcome)> {
        let draw = self.draw.as_deref().unwrap_or_default();
        let mut words =
            [(self.win.trim(), Outcome::Win), (self.lose.trim(), Outcome::Loss), (draw.trim(), Outcome::Draw)];
        words.sort_by_key(|(word, _)| std::cmp::Reverse(word.len()));
        words.into_iter().filter(|(word, _)| !word.is_empty()).find_map(|(word, outcome)| {
            let (before, last) = text.split_at_checked(text.len().checked_sub(word.len())?)?;
            let is_whole = self.join || !self.prefix.is_empty() || before.is_empty();
            (is_whole && last.eq_ignore_ascii_case(word)).then_some((before, outcome))
        })
    }
}
