//! Where a case has one of two answers, and a larger number in one field only ever turns the first into the second: the
//! number at which it turns. That is a score in disguise, which says far more than one answer, and can be solved for.

use super::asker::{Asker, Solved};
use crate::inputs::Explorer;
use crate::oracle::Budget;
use crate::problem::case::{Case, Value};

/// So many cases must turn, of the first so many that are tried.
const FEWEST_TURNS: usize = 8;
const FIRST_TRIED: usize = 60;

/// The most turns that one collection finds.
const MOST_NEW_TURNS: usize = 600;

/// One answer may take at most this part of a budget.
const ANSWERS_AT_LEAST: u64 = 400;

pub struct Threshold {
    /// The field's place among the inputs, and in the layout.
    pub input: usize,
    pub field: usize,
    /// What cases print below the threshold, and from it on.
    pub answers: [String; 2],
    /// Cases whose field is at the threshold.
    pub turns: Vec<Case>,
    /// How many cases have been tried.
    tried: usize,
    /// Whether a case has shown that the field has no threshold after all.
    pub is_refuted: bool,
}

impl Threshold {
    /// `None` unless the first cases show that the field has one.
    pub fn find(
        input: usize,
        field: usize,
        probing: &mut Probing,
        cases: &[Solved],
    ) -> Result<Option<Threshold>, String> {
        let mut threshold =
            Threshold { input, field, answers: Default::default(), turns: Vec::new(), tried: 0, is_refuted: false };
        let spread: Vec<Solved> = cases.iter().step_by(cases.len().div_ceil(FIRST_TRIED).max(1)).cloned().collect();
        threshold.collect(probing, &spread)?;
        threshold.tried = 0;
        Ok((threshold.turns.len() >= FEWEST_TURNS && !threshold.is_refuted).then_some(threshold))
    }

    /// Finds where more of the cases turn, the latest first, as far as the budget allows.
    pub fn collect(&mut self, probing: &mut Probing, cases: &[Solved]) -> Result<(), String> {
        let new = &cases[self.tried..];
        self.tried = cases.len();
        for solved in new.iter().rev().step_by(new.len().div_ceil(MOST_NEW_TURNS).max(1)) {
            if probing.budget.is_spent() || self.is_refuted {
                break;
            }
            let Some((turn, answers)) = probing.turn_of(&solved.case, self.field)? else { continue };
            if self.turns.is_empty() {
                self.answers = answers.clone();
            }
            let is_past = solved.case.number(self.field, 0) >= turn.number(self.field, 0);
            self.is_refuted =
                answers != self.answers || solved.printed.as_ref() != Some(&answers[usize::from(is_past)]);
            self.turns.push(turn);
        }
        Ok(())
    }
}

/// Asks about cases with another number in one field.
pub struct Probing<'a, 'problem> {
    asker: &'a mut Asker<'problem>,
    explorer: &'a mut Explorer<'problem>,
    budget: Budget,
    steps_each: u64,
}

impl<'a, 'problem> Probing<'a, 'problem> {
    pub fn new(asker: &'a mut Asker<'problem>, explorer: &'a mut Explorer<'problem>, budget: Budget) -> Self {
        Probing { asker, explorer, budget, steps_each: budget.part(ANSWERS_AT_LEAST).steps }
    }

    /// The case at the least number that changes its answer, by doubling and halving, and the answers before and after.
    fn turn_of(&mut self, case: &Case, field: usize) -> Result<Option<(Case, [String; 2])>, String> {
        let (least, most) = self.explorer.widest_range(field);
        let Some((_, first)) = self.at(case, field, least)? else { return Ok(None) };
        let (mut before, mut turned) = (least, None::<(Case, String)>);
        loop {
            let next = match &turned {
                None if before == most => return Ok(None),
                None => most.min(2 * before - least + 1),
                Some((turn, _)) => before.midpoint(turn.number(field, 0) + 1).min(turn.number(field, 0) - 1),
            };
            if next == before {
                return Ok(turned.map(|(turn, second)| (turn, [first, second])));
            }
            let Some((changed, answer)) = self.at(case, field, next)? else { return Ok(None) };
            if answer == first { before = next } else { turned = Some((changed, answer)) }
        }
    }

    /// The case with this number, and what it prints, if it is valid and in reach.
    fn at(&mut self, case: &Case, field: usize, number: i128) -> Result<Option<(Case, String)>, String> {
        let mut changed = case.clone();
        changed.values[field] = Value::Number(number);
        let Some(changed) = self.explorer.admit(changed) else { return Ok(None) };
        let solved = self.budget.lend(self.steps_each, |left| self.asker.solve_in_turn(&[changed], left))?.pop();
        Ok(solved.and_then(|solved| Some((solved.case, solved.printed?))))
    }
}
