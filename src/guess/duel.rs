//! Looks for cases in which a formula and one of its rivals differ, so that the oracle can say which is right.
//!
//! Small random cases seldom do, or they would be among the examples. So large cases that do are shrunk. Others are
//! changed, and changed again where at least the two terms that make the difference have different values.

use super::derived::CaseInputs;
use super::question::{Question, Subject};
use super::search::{Datum, Formula, Rival};
use crate::inputs::{Explorer, shrink};
use crate::math::Dice;
use crate::oracle::Budget;
use crate::problem::case::{Case, Value};

/// The changes that are tried for one rival, and for all.
const CHANGES_EACH: usize = 2000;
const CHANGES: usize = 12_000;

/// So many cases are shrunk for one rival, of those in which the results differ, and of those in which the terms do.
const SHRUNK_EACH: usize = 3;

/// So many cases are enough for one rival.
const CASES_EACH: usize = 12;

pub struct Duel<'a, 'problem> {
    pub question: &'a Question,
    /// Which of its formulas. That one has been found.
    pub index: usize,
    pub inputs: &'a CaseInputs<'problem>,
}

/// How two formulas, or the terms in which they differ, are in one case.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Contrast {
    None,
    OfTerms,
    OfResults,
}

impl Duel<'_, '_> {
    /// Valid cases that tell the formula from a rival, the lightest first. They are made from these.
    pub fn cases(&self, rivals: &[Rival], known: &[&Case], explorer: &mut Explorer, dice: &mut Dice) -> Vec<Case> {
        let mut cases = Vec::new();
        for rival in rivals {
            let contrasts: Vec<Contrast> = known.iter().map(|case| self.contrast(rival, case)).collect();
            let [mut promising, mut telling] = [Contrast::OfTerms, Contrast::OfResults].map(|wanted| {
                let mut cases: Vec<&Case> =
                    (0..known.len()).filter(|&case| contrasts[case] == wanted).map(|case| known[case]).collect();
                cases.sort_by_cached_key(|case| case.weight());
                Vec::from_iter(
                    cases.into_iter().take(SHRUNK_EACH).map(|case| self.shrunk(case, rival, wanted, explorer)),
                )
            });
            let changes = if known.is_empty() { 0 } else { CHANGES_EACH.min(CHANGES / rivals.len()) };
            for _ in 0..changes {
                let is_fresh = promising.is_empty() || dice.one_in(3);
                let parent = if is_fresh {
                    dice.pick(known)
                } else {
                    &promising[dice.between(0, promising.len() as u64 - 1) as usize]
                };
                let changed = if dice.one_in(3) {
                    with_copies(parent, dice).and_then(|case| explorer.admit(case))
                } else {
                    explorer.neighbour(parent, dice)
                };
                let Some(changed) = changed else { continue };
                match self.contrast(rival, &changed) {
                    Contrast::None => {}
                    Contrast::OfTerms => promising.push(changed),
                    Contrast::OfResults => telling.push(changed),
                }
                if telling.len() >= CASES_EACH {
                    break;
                }
            }
            cases.extend(telling);
        }
        cases.sort_by_cached_key(Case::weight);
        cases
    }

    /// A small case with at least the same contrast.
    fn shrunk(&self, case: &Case, rival: &Rival, contrast: Contrast, explorer: &mut Explorer) -> Case {
        let mut smallest = case.clone();
        shrink(self.inputs.problem, vec![vec![case.clone()]], Budget::unlimited(), &mut |input| {
            let kept = explorer
                .admit(explorer.alone(input[0][0].clone()))
                .filter(|case| self.contrast(rival, case) >= contrast);
            kept.map(|case| smallest = case).is_some()
        });
        smallest
    }

    pub fn tells_apart(&self, rival: &Rival, case: &Case) -> bool {
        self.contrast(rival, case) == Contrast::OfResults
    }

    fn contrast(&self, rival: &Rival, case: &Case) -> Contrast {
        let formula = self.question.found[self.index].as_ref().expect("it has been found");
        let contrast_in = |data: &Vec<Datum>| match (rival.formula.evaluate(data), formula.evaluate(data)) {
            (Some(theirs), Some(own)) if theirs != own => Contrast::OfResults,
            _ if rival.replaced.evaluate(data) != rival.replacement.evaluate(data) => Contrast::OfTerms,
            _ => Contrast::None,
        };
        self.data_for(formula, case).iter().flatten().map(contrast_in).max().unwrap_or(Contrast::None)
    }

    /// What the formula is given in this case: once, or for some entries of a list.
    fn data_for(&self, formula: &Formula, case: &Case) -> Option<Vec<Vec<Datum>>> {
        let has_own_inputs = self.question.searches[self.index].task.inputs.len() > self.inputs.inputs.len();
        match &self.question.subject {
            Subject::Answer(form) if has_own_inputs => {
                form.data_after(&self.question.found[..self.index], self.inputs.data_of(case).ok()?)
            }
            _ => Some(vec![self.inputs.data_for(formula, case).ok()?]),
        }
    }
}

/// The case with one element of a list in most other places too, so that what is rare of one element is true of several.
fn with_copies(case: &Case, dice: &mut Dice) -> Option<Case> {
    let mut changed = case.clone();
    let is_list = |value: &&mut Value| matches!(value, Value::Numbers(list) if list.len() > 1);
    let mut lists: Vec<&mut Value> = changed.values.iter_mut().filter(is_list).collect();
    dice.shuffle(&mut lists);
    let numbers = &mut lists.pop()?.numbers_mut().bits;
    let copied = dice.pick(numbers);
    numbers.iter_mut().filter(|_| !dice.one_in(4)).for_each(|number| *number = copied);
    Some(changed)
}
