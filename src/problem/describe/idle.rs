//! Options that could change nothing about a problem.

use crate::options::Args;
use crate::problem::{Ask, Problem, Subject};

impl Problem {
    pub(super) fn refuse_options_of_other_subjects(&self, given: &Args) -> Result<(), String> {
        let (names, reason): (&[&str], &str) = match self.subject {
            Subject::Tagged | Subject::BuiltIn(_) => {
                (&["--draw"], "is for rule files: the built-in games have no draws")
            }
            Subject::RuleFile(_) => (&["--table-limit"], "is for the built-in games, not for a rule file"),
            Subject::Unknown => (&["--answer", "--method", "--explain", "--table-limit"], "needs --game or --rule"),
        };
        names.iter().find(|name| given.has_own(name)).map_or(Ok(()), |name| Err(format!("{name} {reason}")))
    }

    /// Warnings, and no refusals, as the answers are right all the same. A folder's options are for all commands and
    /// answers, so only those on the command line count.
    pub(super) fn idle_options(&self, given: &Args) -> Vec<String> {
        let (prints_win, prints_lose) = self.prints_words();
        let mut warnings = Vec::new();
        let mut warn_if = |name: &str, is_idle: bool, reason: &str| {
            if is_idle && given.has_own(name) {
                warnings.push(format!("warning: {name} has no effect: {reason}"));
            }
        };
        warn_if("--win", !prints_win, "this answer has no winning word");
        warn_if("--lose", !prints_lose, "this answer has no losing word");
        warn_if("--words", !prints_lose, "this answer has no winning or losing word");
        warn_if("--words", prints_lose && given.has("--win") && given.has("--lose"), "--win and --lose go before it");
        warn_if("--join", self.layout.group.is_none(), "the layout has no group of queries");
        warn_if("--join", self.layout.group.is_some() && !self.wording.join, "--explain and --method both need lines");

        let prints_both = prints_win && prints_lose && !matches!(self.ask, Ask::Moves(format) if !format.is_headed);
        if prints_both && !given.has("--words") {
            for (name, other, word) in [("--win", "--lose", &self.wording.lose), ("--lose", "--win", &self.wording.win)]
            {
                if given.has(name) && !given.has(other) {
                    warnings.push(format!("warning: {name} is given without {other}, whose word stays {word}"));
                }
            }
        }
        warnings
    }

    /// Whether the winning word can be printed, and whether the losing one can.
    fn prints_words(&self) -> (bool, bool) {
        match self.ask {
            _ if self.prints_own_text() => (false, false),
            Ask::Winner => (true, true),
            Ask::Value | Ask::Count => (false, false),
            Ask::Moves(format) => {
                let prints_lose = format.none.is_none();
                let may_win_without_a_move = self.binding().is_none_or(|binding| binding.game.is_misere());
                (format.is_headed || prints_lose && may_win_without_a_move, prints_lose)
            }
        }
    }
}
