//! Whether a case keeps to the bounds. It changes nothing, and asks no game.

use super::{EdgeList, Schema};
use crate::math::Interval;
use crate::problem::bounds::{Bound, Parity, USUAL_LETTERS};
use crate::problem::case::{Case, Numbers, Value};
use crate::problem::layout::{Kind, List, Repeat, Shape};
use crate::problem::{Framing, quote};
use std::collections::HashSet;
use std::hash::Hash;
use std::ops::Range;

/// Which bounds count.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Strictness {
    /// Those of the statement: real input may pass the ones that are assumed.
    Stated,
    /// The assumed ones too, as for what is generated.
    All,
}

/// A place that is outside the bounds.
pub struct Violation {
    pub field: usize,
    pub element: usize,
    /// What is there, and the bound that it breaks.
    pub cause: String,
}

/// Checks these fields of a case.
pub fn validate(schema: &Schema, case: &Case, fields: Range<usize>, strictness: Strictness) -> Result<(), Violation> {
    let fields = schema.written(fields);
    for field in fields.clone() {
        let check = Check { schema, case, field, bound: &schema.bounds.fields[field], strictness };
        match (&case.values[field], schema.layout.fields[field].kind) {
            (_, Kind::CheckedWord(_)) => {}
            (value, Kind::Word) => schema.lists(case, field).try_for_each(|list| check.words(value.words(), &list))?,
            (Value::Numbers(all), _) => schema.lists(case, field).try_for_each(|list| check.list(all, &list))?,
            (Value::Word(text), _) => check.text(0, 0, text)?,
            (_, _) => check.number(0, 0, case.number(field, 0))?,
        }
    }
    let graphs = schema.graphs.iter().filter(|graph| !graph.is_of_game() && fields.contains(&graph.from));
    for graph in graphs {
        check_graph(schema, case, graph)?;
    }
    check_no_early_end(schema, case, fields)
}

fn check_graph(schema: &Schema, case: &Case, graph: &EdgeList) -> Result<(), Violation> {
    graph.check(&graph.edges(case), schema.vertices(graph, case)).map_err(|(element, fault)| {
        let [from, to] = [graph.from, graph.to].map(|end| &schema.layout.fields[end].name);
        let kind = graph.kind.name();
        Violation { field: graph.from, element, cause: format!("{fault}, against {from},{to}={kind}") }
    })
}

/// Where zeros end the cases or the queries, none of these may start with zeros.
fn check_no_early_end(schema: &Schema, case: &Case, fields: Range<usize>) -> Result<(), Violation> {
    let layout = schema.layout;
    let closed_cases = (schema.framing == Framing::Zeros).then(|| layout.head());
    let closed_queries = (layout.repeat() == Some(&Repeat::Zeros)).then(|| layout.query());
    for part in closed_cases.into_iter().chain(closed_queries).filter(|part| fields.contains(&part.start)) {
        if case.values[layout.fixed_start(part.clone())].iter().all(Value::is_zero) {
            return Err(Violation { field: part.start, element: 0, cause: "these zeros end the input".into() });
        }
    }
    Ok(())
}

/// One field of one case, and its bound.
struct Check<'a> {
    schema: &'a Schema<'a>,
    case: &'a Case,
    field: usize,
    bound: &'a Bound,
    strictness: Strictness,
}

impl Check<'_> {
    fn has_range(&self) -> bool {
        self.bound.is_stated || self.strictness == Strictness::All
    }

    fn name(&self) -> &str {
        &self.schema.layout.fields[self.field].name
    }

    /// `n`, `a[3]` or `grid[2][5]`, counted from 1 as statements do.
    fn label(&self, element: usize) -> String {
        let shape = &self.schema.layout.fields[self.field].shape;
        let width = shape.width_in(self.case).max(1) as usize;
        match shape {
            Shape::Single => self.name().into(),
            Shape::List(_) => format!("{}[{}]", self.name(), element + 1),
            Shape::Grid(..) => format!("{}[{}][{}]", self.name(), element / width + 1, element % width + 1),
            Shape::Rows(..) => shape.list_with(self.case, element).map_or(self.name().into(), |row| {
                format!("{}[{}]", self.label_of_list(&row), element - row.elements.start + 1)
            }),
            Shape::Successors(_) => format!("one of {}", self.name()),
        }
    }

    fn label_of_list(&self, list: &List) -> String {
        list.row.map_or(self.name().into(), |row| format!("{}[{}]", self.name(), row + 1))
    }

    fn violation(&self, element: usize, what: String, bound: &str) -> Result<(), Violation> {
        let cause = format!("{} {what}, against {}={bound}", self.label(element), self.name());
        Err(Violation { field: self.field, element, cause })
    }

    /// As it was stated, and in numbers too if it has names.
    fn range_text(&self, range: Interval) -> String {
        let [low, high] = [&self.bound.low, &self.bound.high].map(|end| self.schema.layout.show(end));
        match self.bound.digits {
            Some(digits) => format!("{low}..1e{digits}"),
            None if self.bound.parents_from.is_some() => format!("parents (here {}..{})", range.low, range.high),
            None if self.bound.low.constant().and(self.bound.high.constant()).is_some() => format!("{low}..{high}"),
            None => format!("{low}..{high} (here {}..{})", range.low, range.high),
        }
    }

    /// The bound that a number or a length breaks, if it does.
    fn broken_by(&self, record: usize, number: i128) -> Option<String> {
        if !self.bound.parity.allows(number) {
            return self.bound.parity.name().map(String::from);
        }
        let range = self.schema.range(self.case, self.field, record);
        (self.has_range() && !range.contains(number)).then(|| self.range_text(range))
    }

    fn number(&self, element: usize, record: usize, number: i128) -> Result<(), Violation> {
        self.broken_by(record, number).map_or(Ok(()), |bound| self.violation(element, format!("is {number}"), &bound))
    }

    /// A pile of 2^64 or more. Any other text names a set, and has no bound.
    fn text(&self, element: usize, record: usize, text: &str) -> Result<(), Violation> {
        if !text.bytes().all(|byte| byte.is_ascii_digit()) {
            return Ok(());
        }
        let last_digit = text.bytes().last().map_or(0, |digit| digit - b'0');
        if let Some(parity) = self.bound.parity.name().filter(|_| !self.bound.parity.allows(last_digit.into())) {
            return self.violation(element, format!("ends in {last_digit}"), parity);
        }
        let fits =
            |digits: usize| text.len() <= digits || text.len() == digits + 1 && text.trim_end_matches('0') == "1";
        if !self.has_range() || self.bound.digits.is_some_and(fits) {
            return Ok(());
        }
        let range = self.schema.range(self.case, self.field, record);
        self.violation(element, format!("has {} digits", text.len()), &self.range_text(range))
    }

    fn list(&self, all: &Numbers, list: &List) -> Result<(), Violation> {
        let Range { start, end } = list.elements;
        let [first_text, last_text] = [start, end].map(|place| all.texts.partition_point(|text| text.0 < place));
        let texts = &all.texts[first_text..last_text];
        for (element, text) in texts {
            self.text(*element, list.record_of(*element), text)?;
        }
        let is_text = |element: &usize| texts.binary_search_by_key(element, |text| text.0).is_ok();
        let elements = || (start..end).filter(|element| !is_text(element));
        if self.bound.parity != Parity::Any || self.has_range() && !self.is_all_in_one_range(&all.bits[start..end]) {
            elements().try_for_each(|element| self.number(element, list.record_of(element), all.get(element)))?;
        }
        let is = |element: usize| format!("is {}", all.get(element));
        if self.bound.is_sorted
            && let Some(element) = (start + 1..end).find(|&element| all.get(element - 1) > all.get(element))
        {
            return self.violation(element, format!("{} after {}", is(element), all.get(element - 1)), "sorted");
        }
        if self.bound.is_distinct
            && let Some(element) = first_repeat(elements().map(|element| (element, all.bits[element])))
        {
            return self.violation(element, format!("{} again", is(element)), "distinct");
        }
        if self.bound.has_one && !all.bits[start..end].contains(&1) {
            let cause = format!("{} has no 1, against {}=has-1", self.label_of_list(list), self.name());
            return Err(Violation { field: self.field, element: start, cause });
        }
        Ok(())
    }

    /// The quick test for a long list.
    fn is_all_in_one_range(&self, list: &[u64]) -> bool {
        let range = self.schema.range(self.case, self.field, 0);
        if self.schema.roles[self.field].has_varying_bound || range.is_empty() {
            return false;
        }
        let width = (range.high - range.low) as u64;
        list.iter().all(|bits| bits.wrapping_sub(range.low as u64) <= width)
    }

    fn words(&self, words: &[String], list: &List) -> Result<(), Violation> {
        let Range { start, end } = list.elements;
        let elements = || (start..end).zip(&words[start..end]);
        elements().try_for_each(|(element, word)| self.word(element, list.record_of(element), word))?;
        let is = |element: usize| format!("is {}", quote(words[element].as_bytes()));
        if self.bound.is_sorted
            && let Some(element) = (start + 1..end).find(|&element| words[element - 1] > words[element])
        {
            return self.violation(
                element,
                format!("{} after {}", is(element), quote(words[element - 1].as_bytes())),
                "sorted",
            );
        }
        if self.bound.is_distinct
            && let Some(element) = first_repeat(elements())
        {
            return self.violation(element, format!("{} again", is(element)), "distinct");
        }
        Ok(())
    }

    fn word(&self, element: usize, record: usize, word: &str) -> Result<(), Violation> {
        let choices = &self.bound.choices;
        if choices.iter().any(|choice| choice == word) {
            return Ok(());
        }
        if !choices.is_empty() {
            return self.violation(element, format!("is {}", quote(word.as_bytes())), &choices.join("|"));
        }
        if let Some(bound) = self.broken_by(record, word.len() as i128) {
            return self.violation(element, format!("has length {}", word.len()), &bound);
        }
        let assumed = (self.strictness == Strictness::All).then_some(USUAL_LETTERS);
        let Some(letters) = self.bound.letters.as_deref().or(assumed) else { return Ok(()) };
        let is_allowed = |letter: char| letter.is_ascii() && letters.binary_search(&(letter as u8)).is_ok();
        match word.chars().zip(1..).find(|&(letter, _)| !is_allowed(letter)) {
            Some((letter, place)) => {
                let allowed = format!("of-{}", String::from_utf8_lossy(letters));
                self.violation(element, format!("has {letter:?} as letter {place}"), &allowed)
            }
            None => Ok(()),
        }
    }
}

/// The index that comes with the first item that came before.
fn first_repeat<T: Hash + Eq>(items: impl Iterator<Item = (usize, T)>) -> Option<usize> {
    let mut seen = HashSet::new();
    for (index, item) in items {
        if !seen.insert(item) {
            return Some(index);
        }
    }
    None
}
