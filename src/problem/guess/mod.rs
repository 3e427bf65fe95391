//! A guess in a rule file answers only for the rule and the fixed fields that it was made for, and within its bounds.

mod text;
mod tie;

pub use text::{HELPER_COMMENT, PROOF_COMMENT, SUMMARY_COMMENT, Tie, WrittenGuess, line_end, mark_line};
pub use tie::Guessed;

use super::bounds::{Bounds, Ranges, Scope};
use super::fixed::Fixed;
use super::layout::Layout;
use super::{Method, Problem, RuleGame, Subject, Wording};
use crate::games::rule_file::{self, Play};

const OTHER_RULE: &str = "the guess was made for another rule, layout or --with";
const REMEDY: &str = "`grundy guess --write` makes a new one; to vouch for this one, delete its line \"Made for rule\"";

#[derive(Clone)]
pub struct Guess {
    /// The name of the formula.
    function: String,
    /// `None` for a guess without a tie, which answers everywhere.
    pub domain: Option<Domain>,
    /// Why it may answer no case at all.
    pub(super) misfit: Option<String>,
}

/// The cases that a guess was made for.
#[derive(Clone)]
pub struct Domain {
    /// Those that are stated count.
    pub bounds: Bounds,
    text: String,
    /// Whether they all pass `valid()`. One that was added later does not count.
    pub needs_valid: bool,
}

impl Guess {
    /// If `game` lacks the formula, that is because it no longer compiles.
    pub(super) fn new(
        written: WrittenGuess,
        layout: &Layout,
        game: &RuleGame,
        fixed: &Fixed,
        wording: &Wording,
    ) -> Guess {
        let formula = game.file.program().functions.iter().position(|function| function.name == written.function);
        let guess = Guess { function: written.function, domain: None, misfit: None };
        let domain = match (formula, written.tie) {
            (Some(_), None) => return guess,
            (Some(formula), Some(Some(tie))) => Domain::new(&tie, &Guessed { layout, game, formula, wording }, fixed),
            (None, _) | (_, Some(None)) => None,
        };
        Guess { misfit: domain.is_none().then(|| OTHER_RULE.into()), domain, ..guess }
    }
}

impl Domain {
    /// `None` if the tie is to another rule.
    fn new(tie: &Tie, guessed: &Guessed, fixed: &Fixed) -> Option<Domain> {
        let needs_valid = [false, true].into_iter().find(|&has_valid| guessed.checksum(has_valid) == tie.rule)?;
        let scope = Scope { layout: guessed.layout, fixed, aliases: Vec::new(), huge_fields: Vec::new() };
        let mut bounds = Bounds::usual(guessed.layout);
        tie.bounds.iter().try_for_each(|text| bounds.state(&scope, text)).ok()?;
        Some(Domain { bounds, text: tie.bounds.join(" "), needs_valid })
    }

    /// Why the guess is not used for a case or for some bounds.
    pub fn misfit(&self, cause: &str) -> String {
        format!("the guess was made for {}, and {cause}", self.text)
    }

    /// The first of these bounds that allows more than the guess was made for.
    fn passed_by(&self, layout: &Layout, bounds: &Bounds) -> Option<String> {
        let ranges = Ranges::assumed(layout, bounds);
        let is_wider = |&field: &usize| {
            let own = &self.bounds.fields[field];
            own.is_stated && !bounds.fields[field].is_within(own, &ranges)
        };
        if let Some(field) = (0..layout.fields.len()).find(is_wider) {
            let origin = if bounds.fields[field].is_stated { "" } else { " (assumed)" };
            return Some(format!("the bounds have {}{origin}", bounds.text_of(layout, field)));
        }
        let graph = self.bounds.graphs.iter().find(|graph| !bounds.graphs.contains(graph));
        let sum = self.bounds.sums.iter().find(|own| !bounds.sums.iter().any(|sum| sum.is_within(own)));
        let lacking = graph.map(|graph| graph.text(layout)).or(sum.map(|sum| sum.text(layout)))?;
        Some(format!("the bounds lack {lacking}"))
    }
}

impl Problem {
    fn guess(&self) -> Option<&Guess> {
        self.rule_game()?.guess.as_ref()
    }

    /// The guess, if the answers rest on it under this method.
    pub(super) fn guess_behind(&self, method: rule_file::Method) -> Option<&Guess> {
        self.guess().filter(|guess| self.formulas(method).contains(&guess.function.as_str()))
    }

    /// Whether the answers rest on a formula that `grundy guess` wrote.
    pub fn has_guess(&self) -> bool {
        self.guess_behind(rule_file::Method::Formula).is_some()
    }

    /// Why the file's guess is set aside, and what to do about it.
    pub fn misfit_of_guess(&self) -> Option<String> {
        Some(format!("{}. {REMEDY}", self.guess()?.misfit.as_ref()?))
    }

    /// For a command that goes on without the guess.
    pub fn note_on_guess(&self) -> Option<String> {
        let misfit = self.guess()?.misfit.as_ref().filter(|_| self.method != Method::Both)?;
        self.guess_behind(rule_file::Method::Search).is_none().then(|| note_for(misfit))
    }

    /// Has the search answer in place of a guess that does not fit.
    pub(super) fn set_misfit_aside(&mut self) {
        if self.method == Method::Auto && self.has_guess() && self.misfit_of_guess().is_some() {
            self.method = Method::Table;
        }
    }

    /// For a command that draws its cases from the bounds: the guess must have been made for all of them.
    pub fn keep_guess_to_bounds(&mut self) {
        let domain = self.guess_behind(rule_file::Method::Formula).and_then(|guess| guess.domain.as_ref());
        let misfit = domain.and_then(|domain| Some(domain.misfit(&domain.passed_by(&self.layout, &self.bounds)?)));
        if let (Some(misfit), Subject::RuleFile(RuleGame { guess: Some(guess), .. })) = (misfit, &mut self.subject) {
            guess.misfit = Some(misfit);
        }
        self.set_misfit_aside();
    }

    /// For a table, which knows no bounds: it shows the rule's own values, if there is a rule.
    pub fn prefer_rule_to_guess(&mut self) {
        let Some(RuleGame { file, guess: Some(guess), .. }) = self.rule_game() else { return };
        let has_rule = file.play != Play::Unstated || self.has_own_answer && self.has_fast_answer;
        if self.method == Method::Auto && (guess.misfit.is_some() || guess.domain.is_some() && has_rule) {
            self.method = Method::Table;
        }
    }
}

pub(super) fn note_for(misfit: &str) -> String {
    format!("note: {misfit}, so the search answers. {REMEDY}")
}

/// Where nothing but the guess could answer.
pub(super) fn refusal_for(misfit: &str) -> String {
    format!("{misfit}; the file has no rule to answer in its place. {REMEDY}")
}
