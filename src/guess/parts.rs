//! Examples for a case that is a sum of games, one for each element of a list or each record: the value of one part is
//! the value of a case that has only that part. This needs no formula for the states that play leads to.

use super::asker::{Asker, Solved};
use super::fields::Fields;
use super::search::{Datum, Example, Input, Kind};
use crate::inputs::Explorer;
use crate::oracle::Budget;
use crate::problem::Problem;
use std::collections::HashMap;

/// So many cases of several parts must be the sum of their parts, and none may not be.
const FEWEST_SUMS: usize = 30;

pub struct Parts<'a> {
    problem: &'a Problem,
    /// The lists, which make one record.
    pub lists: Fields,
    /// The single numbers that are not counts.
    pub others: Fields,
    /// By the elements, and then the other numbers.
    values: HashMap<Vec<Datum>, i64>,
    /// How many of the swept cases have been looked at.
    looked_at: usize,
}

impl<'a> Parts<'a> {
    /// `None` unless the case has one list or record of numbers, and beside it only numbers.
    pub fn new(problem: &'a Problem, explorer: &Explorer) -> Result<Option<Parts<'a>>, String> {
        let is_list = |field: usize| problem.layout.fields[field].shape.length().is_some();
        let lists = Fields::new(problem, explorer, is_list)?;
        let others = Fields::new(problem, explorer, |field| !is_list(field) && !explorer.is_count(field))?;
        let length_of = |place: &usize| problem.layout.fields[*place].shape.length();
        let is_one_record = lists
            .places
            .first()
            .is_some_and(|first| lists.places.iter().all(|list| length_of(list) == length_of(first)));
        let are_all = |fields: &Fields, kind: Kind| fields.inputs.iter().all(|input| input.kind == kind);
        let is_plain = is_one_record && are_all(&lists, Kind::List) && are_all(&others, Kind::Number);
        Ok(is_plain.then(|| Parts { problem, lists, others, values: HashMap::new(), looked_at: 0 }))
    }

    /// An element of each list, under the list's name, and then the other numbers.
    pub fn inputs(&self) -> Vec<Input> {
        let elements = self.lists.inputs.iter().map(|list| Input { kind: Kind::Number, ..list.clone() });
        elements.chain(self.others.inputs.iter().cloned()).collect()
    }

    /// Values more of the swept cases that have one part, as far as the budget allows.
    pub fn collect(&mut self, asker: &mut Asker, swept: &[Solved], mut budget: Budget) -> Result<(), String> {
        for solved in &swept[self.looked_at..] {
            if let [part] = &self.parts_of(solved)?[..] {
                let Some(value) = asker.ask(&solved.case, &mut budget, |solver| solver.value())? else { break };
                self.values.insert(part.clone(), value);
            }
            self.looked_at += 1;
        }
        Ok(())
    }

    pub fn examples(&self) -> Vec<Example> {
        let mut examples: Vec<Example> =
            self.values.iter().map(|(data, &result)| Example { data: data.clone(), result }).collect();
        examples.sort_by(|a, b| a.data.cmp(&b.data));
        examples
    }

    /// Whether these cases are won as the xor of their parts' values says.
    pub fn add_up(&self, drawn: &[Solved]) -> Result<bool, String> {
        let mut sums = 0;
        for solved in drawn {
            let parts = self.parts_of(solved)?;
            if let Some(xor) = parts.iter().try_fold(0, |xor, part| Some(xor ^ self.values.get(part)?)) {
                if Some(xor != 0) != solved.wins {
                    return Ok(false);
                }
                sums += usize::from(parts.len() > 1);
            }
        }
        Ok(sums >= FEWEST_SUMS)
    }

    fn parts_of(&self, solved: &Solved) -> Result<Vec<Vec<Datum>>, String> {
        let columns: Vec<Vec<i64>> =
            self.lists.data_of(self.problem, &solved.case)?.iter().map(Datum::numbers).collect();
        let others = self.others.data_of(self.problem, &solved.case)?;
        let part = |place: usize| {
            columns.iter().map(|column| Datum::Number(column[place])).chain(others.iter().cloned()).collect()
        };
        Ok((0..columns[0].len()).map(part).collect())
    }
}
