//! The right answers to an input. The rule gives all that it can reach, and judges the formula on the way.

use super::{Answer, Budget, BuiltInOracle, Oracle, Printed, Ration, Reason, RuleOracle, Source, Stop};
use crate::games::{rule_file, steps_in};
use crate::os;
use crate::problem::case::Case;
use crate::problem::rule_game::show_fields;
use crate::problem::{Feed, Input, Method, Problem, SolveOptions, Subject};
use std::fs::File;
use std::path::Path;
use std::time::Duration;

/// A formula is worth waiting for: it gets this many times as long as the rule.
const FORMULA_TIME_FACTOR: u32 = 4;
/// Where a formula can stand in, the rule gets for one case at most one of so many parts of what is left.
const PARTS: u64 = 8;

pub struct Reference<'a> {
    problem: &'a Problem,
    oracle: Box<dyn Oracle + 'a>,
    /// For the cases that the rule does not reach, until it is seen to be wrong.
    formula: Option<RuleOracle<'a>>,
    ration: Ration,
    leeway: Leeway,
    pub wrong_formula: Option<WrongFormula>,
}

/// How the formula's output may differ from the rule's, and yet be right.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Leeway {
    None,
    LetterCase,
    /// In any way, unless it only says who wins.
    Checker,
}

/// A case on which the formula differs from the rule.
pub struct WrongFormula {
    /// Until somebody takes it.
    pub case: Option<Case>,
    pub sentence: String,
}

/// How many cases or queries were answered, and how many of those by nothing but a rule file's formula.
#[derive(Clone, Copy, Default)]
pub struct Tally {
    pub cases: u64,
    pub by_formula: u64,
}

impl Tally {
    pub fn add(&mut self, other: Tally) {
        self.cases += other.cases;
        self.by_formula += other.by_formula;
    }

    fn of(cases: u64, source: Source) -> Tally {
        Tally { cases, by_formula: if source == Source::Formula { cases } else { 0 } }
    }
}

impl<'a> Reference<'a> {
    pub fn of_oracle(problem: &'a Problem, oracle: Box<dyn Oracle + 'a>) -> Reference<'a> {
        Reference { problem, oracle, formula: None, ration: Ration::new(0), leeway: Leeway::None, wrong_formula: None }
    }

    /// By the problem's game, if it has one. A built-in game answers by this method.
    pub fn of_game(problem: &'a Problem, method: Method, leeway: Leeway) -> Option<Reference<'a>> {
        let game = match &problem.subject {
            Subject::BuiltIn(binding) => {
                return Some(Reference::of_oracle(problem, Box::new(BuiltInOracle::new(problem, binding, method))));
            }
            Subject::RuleFile(game) => game,
            Subject::Tagged | Subject::Unknown => return None,
        };
        let [rule, formula] =
            [rule_file::Method::Search, rule_file::Method::Formula].map(|by| RuleOracle::new(problem, game, by));
        Some(match (rule.source(), formula.source()) {
            (Source::Rule, Source::Formula) if problem.method == Method::Auto => {
                Reference { formula: Some(formula), leeway, ..Reference::of_oracle(problem, Box::new(rule)) }
            }
            (Source::Formula, _) if problem.method == Method::Auto => Reference::of_oracle(problem, Box::new(formula)),
            _ => Reference::of_oracle(problem, Box::new(rule)),
        })
    }

    pub fn name(&self) -> &'static str {
        self.oracle.name()
    }

    /// Of the answers that it prefers.
    pub fn source(&self) -> Source {
        self.oracle.source()
    }

    /// Whether it has a formula beside the rule.
    pub fn has_formula(&self) -> bool {
        self.formula.is_some()
    }

    /// From now on only the rule answers.
    pub fn drop_formula(&mut self) {
        self.formula = None;
    }

    /// Why no rule can judge the answers, if they all come from a formula.
    pub fn lack_of_rule(&self) -> Option<String> {
        let formula = self.problem.formula(rule_file::Method::Search).filter(|_| self.source() == Source::Formula)?;
        Some(format!(
            "nothing checks the formula {formula}(): that takes --brute, or a moves() or answer() which does not call it"
        ))
    }

    /// The rule's answer, and no other. The formula is set against it.
    pub fn answer_by_rule(&mut self, case: &Case, budget: &mut Budget) -> Result<Answer, Stop> {
        let answer = self.oracle.answer(case, budget)?;
        self.judge_formula(case, &answer, budget);
        Ok(answer)
    }

    fn judge_formula(&mut self, case: &Case, by_rule: &Answer, budget: &mut Budget) {
        let Some(formula) = self.formula.as_mut() else { return };
        if self.leeway == Leeway::Checker && !matches!(by_rule.printed, Printed::Outcome(_)) {
            return;
        }
        let compared = |text: &str| {
            let tokens = text.split_whitespace().collect::<Vec<&str>>().join(" ");
            if self.leeway == Leeway::LetterCase { tokens.to_ascii_lowercase() } else { tokens }
        };
        let Problem { wording, layout, .. } = self.problem;
        let right = wording.text(&by_rule.printed);
        let wrong = match formula.answer(case, budget).map(|answer| wording.text(&answer.printed)) {
            Ok(text) if text == right || compared(&text) == compared(&right) => return,
            Ok(text) => format!("gives {text:?}"),
            Err(stop) if stop.is_out_of_reach() => return,
            Err(stop) => format!("fails: {}", stop.headline()),
        };
        let name = self.problem.formula(rule_file::Method::Formula).unwrap_or_default();
        let fields = show_fields(layout, case, 0..layout.fields.len());
        let sentence = format!("the formula is wrong: for {fields} the rule gives {right:?}, but {name}() {wrong}");
        self.wrong_formula = Some(WrongFormula { case: Some(case.clone()), sentence });
        self.formula = None;
    }

    /// Writes the output for an input of so many cases or queries. The rule gets this time; a built-in game's formula
    /// gets what it needs.
    pub fn answer_file(&mut self, input: &Path, output: &Path, cases: u64, time: Duration) -> Result<Tally, Stop> {
        let source = self.source();
        let budget = Budget::of_time(if source == Source::Formula { time * FORMULA_TIME_FACTOR } else { time });
        if let Some(answered) = self.oracle.answer_file(input, output, budget) {
            return answered.map(|()| Tally::of(cases, source));
        }
        let unusable = |message: String| Stop::new(Reason::Unusable, message);
        let mut bytes = File::open(input).map_err(os::about(input)).map_err(unusable)?;
        let mut sink = os::fresh_file(output).map_err(os::about(output)).map_err(unusable)?;
        let made = Input { name: "the generated input", bytes: &mut bytes, feed: Feed::File };
        let problem = self.problem;
        if source == Source::Theorem || problem.explain || problem.method == Method::Both {
            problem.solve(&SolveOptions { budget: Some(budget), ..SolveOptions::default() }, made, &mut sink)?;
            return Ok(Tally::of(cases, if problem.explain && self.has_formula() { Source::Formula } else { source }));
        }

        let had_formula = self.has_formula();
        let mut tally = Tally::default();
        let mut formula_budget = Budget::of_time(time * FORMULA_TIME_FACTOR);
        self.ration.pool = steps_in(time);
        let mut answer = |case: &Case| {
            let parts = cases.saturating_sub(tally.cases).clamp(1, PARTS);
            let answer = self.answer(
                case,
                if problem.layout.is_listing() { PARTS } else { parts },
                budget,
                &mut formula_budget,
            )?;
            tally.add(Tally::of(1, answer.source));
            Ok(answer.printed)
        };
        problem.solve_by(&mut answer, made, &mut sink)?;
        let rests_on_wrong_formula = had_formula && !self.has_formula() && tally.by_formula > 0;
        if rests_on_wrong_formula { self.answer_file(input, output, cases, time) } else { Ok(tally) }
    }

    fn answer(
        &mut self,
        case: &Case,
        parts: u64,
        mut budget: Budget,
        for_formula: &mut Budget,
    ) -> Result<Answer, Stop> {
        let Some(formula) = &mut self.formula else { return self.oracle.answer(case, &mut budget) };
        formula.set_case(case)?;
        let weight = formula.weight(0..case.values.len());
        let elements = weight.length.min(Ration::SEARCHED_ELEMENTS);
        match self.ration.ask(Some(weight), elements, parts, budget, |budget| self.oracle.answer(case, budget)) {
            Err(stop) if stop.is_out_of_reach() => formula.answer(case, for_formula),
            by_rule => by_rule.inspect(|answer| self.judge_formula(case, answer, for_formula)),
        }
    }
}
