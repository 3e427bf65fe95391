//! Reads what comes after the `=` of a bound, and finds the fields that its names stand for.

use super::{Aliases, Bound, Parity, Span, Sum, Term};
use crate::games::DIGITS;
use crate::math::Interval;
use crate::problem::expression::{Expression, Name, Operator};
use crate::problem::fixed::Fixed;
use crate::problem::layout::{Field, Kind, Layout, Shape};
use crate::scan::WORD_LIMIT;
use crate::spelling::did_you_mean;

/// 10 to this power is the first past 64 bits.
const FEWEST_HUGE_DIGITS: usize = 20;

/// What the names in a bound can mean.
pub struct Scope<'a> {
    pub layout: &'a Layout,
    pub fixed: &'a Fixed,
    pub aliases: Aliases,
    /// The fields that can pass 64 bits.
    pub huge_fields: Vec<usize>,
}

impl Scope<'_> {
    pub fn fields_named(&self, name: &str) -> Result<Vec<usize>, String> {
        let fields = &self.layout.fields;
        let is_alias = |field: usize| self.aliases.iter().any(|alias| alias.0 == name && alias.1.contains(&field));
        let named: Vec<usize> =
            (0..fields.len()).filter(|&field| fields[field].name == name || is_alias(field)).collect();
        if named.is_empty() {
            let known: Vec<&str> =
                fields.iter().map(|field| &field.name[..]).chain(["cases", "queries", "total"]).collect();
            return Err(format!("the names are {}{}", known.join(", "), did_you_mean(name, known)));
        }
        Ok(named)
    }

    pub fn span(&self, text: &str) -> Result<Span, String> {
        let (fewest, most) = text.split_once("..").unwrap_or(("1", text));
        let count = |text: &str| match self.end(None, text)?.constant() {
            Some(count @ 0..) => Ok(count as u64),
            _ => Err("a count cannot be negative".to_string()),
        };
        let span = Span { fewest: count(fewest)?, most: count(most)?, is_stated: true };
        if span.fewest > span.most { Err("the range is empty".into()) } else { Ok(span) }
    }

    /// `sum(TERM)=MOST`.
    pub(super) fn sum(&self, term: &str, most: &str) -> Result<Sum, String> {
        let layout = self.layout;
        if term.contains("sum(") {
            return Err("a bound has one sum: for sum(n)+sum(m), write sum(n+m)".into());
        }
        let read = if layout.is_listing() { layout.head().end } else { layout.fields.len() };
        let term = self.expression(term, read, |_| true, "a field of the input")?;
        let shapes: Vec<&Shape> = term.fields().into_iter().map(|field| &layout.fields[field].shape).collect();
        let list = layout.list_in(&term).map(|list| &layout.fields[list].shape);
        match self.span(most)? {
            _ if shapes.is_empty() => Err("a sum needs a field, as in sum(n)=2e5".into()),
            _ if shapes.iter().any(|&shape| *shape != Shape::Single && Some(shape) != list) => {
                Err("the lists in a sum must have the same length".into())
            }
            Span { fewest: 2.., .. } => Err("a sum has only an upper end, as in sum(n)=2e5".into()),
            Span { most, .. } => Ok(Sum { term: Term::Value(term), most }),
        }
    }

    /// Whether the text can be the upper end of the field with this name. A field goes before a keyword such as `odd`.
    pub(super) fn is_upper_end(&self, name: &str, text: &str) -> bool {
        self.fields_named(name).is_ok_and(|fields| self.end(Some(fields[0]), text).is_ok())
    }

    /// A range or a choice of words, and any conditions. What it does not say of the range stays as it was `before`.
    pub(super) fn bound(&self, field: usize, text: &str, before: &Bound) -> Result<Bound, String> {
        let is_word = matches!(self.layout.fields[field].kind, Kind::Word);
        let mut bound = Bound {
            low: before.low.clone(),
            high: before.high.clone(),
            is_stated: before.is_stated,
            ..Bound::between(0, 0)
        };
        let mut has_range = false;
        for (index, part) in text.split(',').enumerate() {
            let is_keyword = index > 0 || !self.is_upper_end(&self.layout.fields[field].name, part);
            if let Some(&(_, parity)) = Parity::NAMES.iter().find(|named| named.0 == part && is_keyword) {
                if ![Parity::Any, parity].contains(&bound.parity) {
                    return Err("no number is both even and odd".into());
                }
                bound.parity = parity;
                continue;
            }
            match (part, part.strip_prefix("of-")) {
                ("parents", _) if is_keyword && has_range => {
                    return Err(
                        "parents have their own range, from 1 to below each vertex: write it without one".into()
                    );
                }
                ("parents", _) if is_keyword => self.parents(field, &mut bound)?,
                ("distinct", _) => bound.is_distinct = true,
                ("sorted", _) => bound.is_sorted = true,
                ("has-1", _) if !is_word => bound.has_one = true,
                (_, Some(letters)) if is_word => bound.letters = Some(letters_in(letters)?),
                _ if index > 0 => {
                    let last = if is_word { "of-LETTERS" } else { "has-1" };
                    return Err(format!("after a comma comes even, odd, distinct, sorted or {last}, not {part:?}"));
                }
                _ if is_word && part.contains('|') => choose_among(part, &mut bound)?,
                _ => {
                    self.range(field, part, &mut bound)?;
                    has_range = true;
                }
            }
        }
        if let Some(parity) = bound.parity.name() {
            if !bound.choices.is_empty() || bound.parents_from.is_some() {
                return Err(format!("{parity} is for a range"));
            }
            let range = bound.low.constant().zip(bound.high.constant()).map(|(low, high)| Interval { low, high });
            if range.is_some_and(|range| bound.parity.trim(range).is_empty()) {
                return Err(format!("the range has no {parity} number"));
            }
        }
        let lengths = 1..=WORD_LIMIT as i128;
        if is_word
            && [&bound.low, &bound.high].iter().filter_map(|end| end.constant()).any(|end| !lengths.contains(&end))
        {
            return Err(format!("a word has from 1 to {WORD_LIMIT} characters"));
        }
        Ok(bound)
    }

    /// The length of the list tells whether the root is in it.
    fn parents(&self, field: usize, bound: &mut Bound) -> Result<(), String> {
        let Field { name, kind, shape, .. } = &self.layout.fields[field];
        let one = Expression::Constant(1);
        let (first, last_parent) = match shape {
            Shape::List(vertices @ Expression::Field(_)) if !kind.is_word() => {
                (1, vertices.clone().with(Operator::Subtract, one))
            }
            Shape::List(length @ Expression::Binary(_, Operator::Subtract, less))
                if **less == one && !kind.is_word() =>
            {
                (2, length.clone())
            }
            _ => return Err(format!("parents is for a list of numbers {name}[n-1], or {name}[n] whose first is 0")),
        };
        bound.parents_from = Some(first);
        bound.low = Expression::Constant(first as i128 - 1);
        bound.high = last_parent;
        bound.is_stated = true;
        Ok(())
    }

    /// `LOW..HIGH`, or just `HIGH`.
    fn range(&self, field: usize, text: &str, bound: &mut Bound) -> Result<(), String> {
        let (low, high) = text.split_once("..").map_or((None, text), |(low, high)| (Some(low), high));
        if let Some(low) = low {
            bound.low = self.end(Some(field), low)?;
        }
        let power_of_ten = ["1e", "10^"].iter().find_map(|ten| high.strip_prefix(ten)?.parse::<usize>().ok());
        bound.digits = power_of_ten.filter(|&digits| digits >= FEWEST_HUGE_DIGITS && self.huge_fields.contains(&field));
        bound.high = match bound.digits {
            Some(digits) if digits > DIGITS => return Err(format!("a pile has at most {DIGITS} digits")),
            Some(_) => Expression::Constant(u64::MAX.into()),
            None if power_of_ten >= Some(FEWEST_HUGE_DIGITS) => return Err(self.past_64_bits(Some(field))),
            None => self.end(Some(field), high)?,
        };
        bound.is_stated = true;
        match (bound.low.constant(), bound.high.constant()) {
            (Some(low), Some(high)) if low > high => Err("the range is empty".into()),
            _ => Ok(()),
        }
    }

    /// One end of a range. That of a field may name an earlier single field, or an earlier list that has an element for
    /// each of its own, or for each of its rows.
    fn end(&self, field: Option<usize>, text: &str) -> Result<Expression, String> {
        let beside = match field.map(|field| &self.layout.fields[field].shape) {
            Some(Shape::Rows(records, _)) => Shape::List(records.clone()),
            shape => shape.cloned().unwrap_or(Shape::Single),
        };
        let suits = |shape: &Shape| *shape == Shape::Single || *shape == beside;
        let end = self.expression(text, field.unwrap_or(0), suits, "an earlier name")?;
        let (least, most) = self.layout.number_range();
        match (end.constant(), field) {
            (Some(..0), Some(_)) if least == 0 => Err("the built-in games have no negative numbers".into()),
            (Some(number), Some(_)) if number < least || number > most => Err(self.past_64_bits(field)),
            (Some(number), None) if number > u64::MAX.into() => Err(self.past_64_bits(field)),
            _ => Ok(end),
        }
    }

    /// It may name those of the first so many fields whose shape `suits`. `wanted` says that in words.
    fn expression(
        &self,
        text: &str,
        fields: usize,
        suits: impl Fn(&Shape) -> bool,
        wanted: &str,
    ) -> Result<Expression, String> {
        let find = |name: &str, is_word: bool| {
            let is_meant = |field: &Field| field.name == name && field.kind.is_word() == is_word && suits(&field.shape);
            self.layout.fields[..fields].iter().position(is_meant)
        };
        Expression::parse_all(text, &mut |name| match name {
            Name::Number(name) => match (self.fixed.number(name)?, find(name, false)) {
                (Some(number), _) => Ok(Expression::Constant(number)),
                (None, Some(field)) => Ok(Expression::Field(field)),
                _ if find(name, true).is_some() => Err(format!("{name} is a word; its length is len({name})")),
                _ => Err(format!("{name:?} is neither a whole number, nor {wanted}")),
            },
            Name::Word(name) => find(name, true)
                .map(Expression::Length)
                .ok_or(format!("len() takes {wanted} that is a word, and {name:?} is none")),
        })
    }

    fn past_64_bits(&self, field: Option<usize>) -> String {
        match field.map(|field| (&self.layout.fields[field].name, self.huge_fields.contains(&field))) {
            Some((name, _)) if self.layout.is_signed => format!("{name} must stay from -2^63 to 2^63-1"),
            Some((_, true)) => format!("past 2^64-1, the upper end is a power of 10, up to 1e{DIGITS}"),
            Some((name, false)) => format!("{name} must stay below 2^64 in this game"),
            None => "a count must stay below 2^64".into(),
        }
    }
}

/// `Alice|Bob`.
fn choose_among(text: &str, bound: &mut Bound) -> Result<(), String> {
    bound.choices = text.split('|').map(String::from).collect();
    let lengths = || bound.choices.iter().map(|word| word.len() as i128);
    if lengths().any(|length| length == 0) {
        return Err("a word is missing beside a |".into());
    }
    bound.low = Expression::Constant(lengths().min().unwrap_or(1));
    bound.high = Expression::Constant(lengths().max().unwrap_or(1));
    bound.is_stated = true;
    Ok(())
}

/// `01`, `a-z?` or `+-`, where a first or last `-` is itself.
fn letters_in(text: &str) -> Result<Vec<u8>, String> {
    if text.is_empty() || !text.bytes().all(|letter| letter.is_ascii_graphic()) {
        return Err("after of- come ASCII letters, as in of-01 or of-a-z".into());
    }
    let mut letters = Vec::new();
    let mut rest = text.as_bytes();
    loop {
        rest = match *rest {
            [] => break,
            [first, b'-', last, ..] if first > last => {
                return Err(format!(
                    "{}-{} is an empty range of letters; put a plain - last",
                    first as char, last as char
                ));
            }
            [first, b'-', last, ref after @ ..] => {
                letters.extend(first..=last);
                after
            }
            [letter, ref after @ ..] => {
                letters.push(letter);
                after
            }
        };
    }
    letters.sort_unstable();
    letters.dedup();
    Ok(letters)
}
