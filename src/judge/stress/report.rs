//! What a stress test has shown: a failing input, or how far the program passed.

use super::largest::Largest;
use crate::games::rule_file;
use crate::judge::{Judgement, RunError, Trial, Tried, Verdict, about, files::first_bytes, printable};
use crate::oracle::{Budget, Reference, Source, Stop, Tally};
use crate::problem::case::Case;
use crate::problem::{Feed, Input, Method, Problem, SolveOptions};
use crate::spelling::counted;
use std::fs;
use std::time::Duration;

/// What is shown of each text; the saved files are whole.
const LINES: usize = 20;
const COLUMNS: usize = 200;
/// What is kept of the program's output, and of an explanation.
const KEPT_BYTES: usize = 1 << 16;
/// What a rule file may take to explain the input.
const EXPLAINING: Duration = Duration::from_secs(1);

/// The inputs that the program has passed.
#[derive(Default)]
pub struct Passed {
    pub(super) inputs: u64,
    pub(super) tally: Tally,
    /// The cases of the input on which it then failed, before that was shrunk.
    pub(super) cases_of_failure: u64,
    /// How many of the smallest cases the formula was tested on, where it is the program.
    pub(super) smallest_cases: u64,
    /// Over the inputs that did not rest on a formula.
    largest: Largest,
    pub(super) time: Duration,
    pub(super) has_every_case: bool,
    /// `None` where the inputs were not meant to grow.
    pub(super) reached_bounds: Option<bool>,
    /// Why the reference first left an input unanswered, how the inputs first fell short, and how the spacing differed.
    pub(super) lag: Option<Stop>,
    pub shortfall: Option<String>,
    pub(super) spacing: Option<String>,
}

impl Passed {
    pub(super) fn add(&mut self, input: &[Vec<Case>], tally: Tally) {
        self.inputs += 1;
        self.tally.add(tally);
        if tally.by_formula == 0 {
            self.largest.extend_to(input);
        }
    }

    pub fn report(&self, problem: &Problem, reference: &Reference) -> String {
        let Tally { cases, by_formula } = self.tally;
        let mut lines =
            vec![format!("no failure in {cases} cases ({} inputs, {:.1} s)", self.inputs, self.time.as_secs_f64())];
        if self.smallest_cases > 0 {
            lines.push(format!("the formula also agrees with the rule on the {} smallest cases", self.smallest_cases));
        }
        lines.extend(self.has_every_case.then(|| "every case that the bounds allow was tried".into()));
        let name = reference.name();
        let largest = self.largest.show(&problem.layout);
        match (reference.lack_of_rule(), &self.lag, self.reached_bounds) {
            (Some(lack), ..) => lines.push(format!("that shows only that the program agrees with the formula\n{lack}")),
            _ if by_formula > 0 => {
                let how_far = if self.largest.is_empty() {
                    String::new()
                } else {
                    format!(", and whole inputs as far as {largest}")
                };
                lines.push(format!("the rule answered {} of them{how_far}", cases - by_formula));
                lines.push(format!(
                    "{by_formula} had only the formula, so they would not show a fault that is in it too"
                ));
            }
            _ if self.has_every_case => {}
            (_, Some(lag), None | Some(false)) => {
                lines.push(format!("{name} kept up as far as {largest}\nlarger inputs were not checked, as {lag}"));
            }
            (_, None, Some(false)) => {
                lines.push(format!("the inputs grew as far as {largest}; more --seconds would go further"))
            }
            (_, _, Some(true)) if reference.source() == Source::Rule && self.shortfall.is_none() => {
                lines.push(format!("{name} kept up as far as the bounds"))
            }
            _ => {}
        }
        let wrong_formula = reference.wrong_formula.as_ref().map(|wrong| &wrong.sentence);
        lines.extend(wrong_formula.into_iter().chain(&self.spacing).map(|note| format!("note: {note}")));
        lines.join("\n") + "\n"
    }
}

pub struct Failure {
    pub judgement: Judgement,
    pub input: Vec<u8>,
    pub answer: Vec<u8>,
    pub(super) tally: Tally,
    /// The start of the program's output, and the end of its errors.
    output: Vec<u8>,
    stderr: String,
}

impl Failure {
    /// Copies the trial's files, which its next run replaces.
    pub(super) fn keep(trial: &Trial, tried: Tried, input: Vec<u8>, tally: Tally) -> Result<Failure, RunError> {
        let Tried { run, judgement } = tried;
        let output = first_bytes(&run.output, KEPT_BYTES as u64).map_err(about(&run.output))?;
        let answer = fs::read(&trial.answer).map_err(about(&trial.answer))?;
        Ok(Failure { judgement, input, answer, tally, output, stderr: run.stderr })
    }

    /// The verdict, and the indented lines that bear on it.
    pub fn headline(&self, passed: &Passed, reference: &Reference) -> String {
        let Judgement { verdict, detail, notes, .. } = &self.judgement;
        let cases = counted(passed.smallest_cases + passed.tally.cases + passed.cases_of_failure, "case");
        let mut notes = notes.clone();
        if *verdict == Verdict::WrongAnswer && self.tally.by_formula > 0 {
            let cause = reference.lack_of_rule().unwrap_or("the rule does not reach this input".into());
            notes.push(format!("the expected answer rests on the rule file's formula, as {cause}"));
        }
        notes.extend(reference.wrong_formula.iter().map(|wrong| wrong.sentence.clone()));
        notes.iter().fold(format!("{verdict} after {cases}: {detail}\n"), |text, note| format!("{text}    {note}\n"))
    }

    /// The input, and what each side made of it. `whose` is the word before "output".
    pub fn sections(&self, problem: &Problem, whose: &str, has_explanation: bool) -> String {
        let is_explained = has_explanation && !self.judgement.verdict.is_over_a_limit();
        let explanation = if is_explained { self.explanation(problem) } else { Vec::new() };
        let section = |title: &str, text: &[u8]| {
            if text.is_empty() { String::new() } else { format!("{title}:\n{}", excerpt(text)) }
        };
        let said = match &self.judgement.dialogue[..] {
            [] => format!("{whose} output:\n{}", excerpt(&self.output)),
            lines => lines.iter().fold("dialogue:\n".into(), |text, line| format!("{text}    {line}\n")),
        };
        section("input", &self.input)
            + &section("expected", &self.answer)
            + &said
            + &section(&format!("{whose} stderr"), self.stderr.as_bytes())
            + &section("explanation", &explanation)
    }

    /// From whatever gave the expected answer. One that fills its room, or is out of reach, is shown as far as it got.
    fn explanation(&self, problem: &Problem) -> Vec<u8> {
        let mut explaining = Problem { explain: true, ..problem.clone() };
        explaining.wording.join = false;
        if self.tally.by_formula == 0 && problem.formula(rule_file::Method::Formula).is_some() {
            explaining.method = Method::Table;
        }
        let mut explanation = vec![0; KEPT_BYTES];
        let mut room = &mut explanation[..];
        let input = Input { name: "input", bytes: &mut &self.input[..], feed: Feed::File };
        let options = SolveOptions { budget: Some(Budget::of_time(EXPLAINING)), ..SolveOptions::default() };
        _ = explaining.solve(&options, input, &mut room);
        let used = KEPT_BYTES - room.len();
        explanation.truncate(used);
        explanation
    }
}

/// The start of a text, indented and safe to print.
pub fn excerpt(text: &[u8]) -> String {
    let mut lines = text.trim_ascii_end().split(|&byte| byte == b'\n');
    let mut shown = String::new();
    for line in lines.by_ref().take(LINES) {
        let start = printable(line[..line.len().min(COLUMNS)].trim_ascii_end());
        shown += &format!("    {start}{}\n", if line.len() > COLUMNS { "..." } else { "" });
    }
    match lines.count() {
        0 => shown,
        more => format!("{shown}    and {more} more lines\n"),
    }
}
