//! Answers as templates with numbers in them, such as `NO`, or `YES` and a count. One formula says which template a case
//! prints, and one more gives each number.

use super::search::{Goal, quoted};
use std::collections::BTreeSet;

/// The most templates, and the most numbers in one.
const MOST_TEMPLATES: usize = 4;
const MOST_NUMBERS: usize = 4;

/// So few different answers are also tried as a choice, though they have numbers in them.
const FEW_ANSWERS: usize = 3;

/// The texts before, between and after its numbers.
type Template = Vec<String>;

/// What one formula gives.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Slot {
    Which,
    Number { template: usize, place: usize },
}

#[derive(Clone)]
pub struct Templates {
    all: Vec<Template>,
    /// Whether each is a whole answer, with its numbers.
    are_whole: bool,
}

impl Templates {
    /// The ways to see these answers, the likeliest first.
    pub fn of<'a>(answers: impl Iterator<Item = &'a str>) -> Vec<Templates> {
        let answers: BTreeSet<&str> = answers.collect();
        let seen_as = |are_whole: bool| {
            let all: BTreeSet<Template> = answers.iter().map(|answer| split(answer, are_whole).0).collect();
            // In a choice of two, the last is the one whose condition is written: `Alice`, and not `Bob`.
            Templates { all: all.into_iter().rev().collect(), are_whole }
        };
        let (whole, with_numbers) = (seen_as(true), seen_as(false));
        let is_short = |template: &Template| template.len() <= MOST_NUMBERS + 1;
        let mut ways = Vec::new();
        if (1..=MOST_TEMPLATES).contains(&with_numbers.all.len()) && with_numbers.all.iter().all(is_short) {
            ways.push(with_numbers.clone());
        }
        if (2..=FEW_ANSWERS).contains(&answers.len()) && whole.all != with_numbers.all {
            ways.insert(if answers.len() == 2 { 0 } else { ways.len() }, whole);
        }
        ways
    }

    /// These very answers, in this order.
    pub fn whole(answers: [&String; 2]) -> Templates {
        Templates { all: answers.map(|answer| vec![answer.clone()]).into(), are_whole: true }
    }

    pub fn slots(&self) -> Vec<Slot> {
        let numbers_of = |(template, texts): (usize, &Template)| {
            (0..texts.len() - 1).map(move |place| Slot::Number { template, place })
        };
        let numbers: Vec<Slot> = self.all.iter().enumerate().flat_map(numbers_of).collect();
        let which = (self.all.len() > 1 || numbers.is_empty()).then_some(Slot::Which);
        which.into_iter().chain(numbers).collect()
    }

    pub fn goal_of(&self, slot: Slot) -> Goal {
        match slot {
            Slot::Which if self.all.len() == 2 => Goal::Winner,
            Slot::Which => Goal::Choice(self.all.len()),
            Slot::Number { .. } => Goal::Value,
        }
    }

    /// What the slot's formula must give for this answer, if it has a say. No formula gives a template that is unknown.
    pub fn result(&self, slot: Slot, answer: &str) -> Option<i64> {
        let (texts, numbers) = split(answer, self.are_whole);
        let which = self.all.iter().position(|template| *template == texts);
        match slot {
            Slot::Which => Some(which.unwrap_or(self.all.len()) as i64),
            Slot::Number { template, place } => (which == Some(template)).then(|| numbers[place]),
        }
    }

    /// Whether every answer is a number and nothing else.
    pub fn are_numbers(&self) -> bool {
        self.all.iter().all(|texts| *texts == ["", ""] || texts.len() == 1 && number_in(&texts[0]).is_some())
    }

    /// The code for each template, from that of each number. `may_be_list` allows a list for numbers with spaces between.
    pub fn code(&self, numbers: &[String], may_be_list: bool) -> Vec<String> {
        let mut numbers = numbers.iter().cloned();
        let code_of = |texts: &Template| {
            let own: Vec<String> = numbers.by_ref().take(texts.len() - 1).collect();
            let is_list = may_be_list && self.all.len() == 1 && texts.join("0") == vec!["0"; own.len()].join(" ");
            match own.len() {
                _ if self.are_numbers() => texts.concat() + &own.concat(),
                0 => quoted(&texts[0]),
                _ if is_list => format!("[{}]", own.join(", ")),
                _ => {
                    let with_number = |(text, number): (&String, String)| [quoted(text), format!("str({number})")];
                    let parts =
                        texts.iter().zip(own).flat_map(with_number).chain(texts.last().map(|text| quoted(text)));
                    parts.filter(|part| *part != quoted("")).collect::<Vec<String>>().join(" + ")
                }
            }
        };
        self.all.iter().map(code_of).collect()
    }
}

/// The number, if the word is how it is printed.
pub fn number_in(word: &str) -> Option<i64> {
    word.parse().ok().filter(|number: &i64| number.to_string() == word)
}

/// An answer's template, and its numbers.
fn split(answer: &str, is_whole: bool) -> (Template, Vec<i64>) {
    let (mut texts, mut numbers) = (Vec::new(), Vec::new());
    let mut text = String::new();
    for spaced in answer.split_inclusive(char::is_whitespace) {
        let (word, space) = spaced.split_at(spaced.trim_end().len());
        match number_in(word).filter(|_| !is_whole) {
            Some(number) => {
                numbers.push(number);
                texts.push(std::mem::replace(&mut text, space.into()));
            }
            None => text += spaced,
        }
    }
    texts.push(text);
    (texts, numbers)
}
