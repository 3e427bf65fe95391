//! Reads the fields of a layout into a case.

use super::{Reader, SolveError, Step, describe, digits, quote};
use crate::memory;
use crate::problem::case::{Case, Numbers, Value};
use crate::problem::expression::Expression;
use crate::problem::layout::{Field, Kind, LIST_LIMIT, Layout, MOST_EMPTY_ROWS, Shape};
use crate::scan::{CONTROL, Token};
use std::fmt;
use std::ops::Range;

/// A last list of more numbers than this is offered for streaming.
const LONGEST_STORED: u64 = 256;

/// What a run of fields turned out to be.
pub enum FieldsRead {
    Zeros,
    Stored,
    Streamed,
}

/// The next part of a list.
pub enum Piece<'a> {
    Numbers(&'a [u64]),
    Text(String),
}

/// A list as messages call it: `a`, or `c[3]` for that of one record.
#[derive(Clone, Copy)]
struct ListName<'a> {
    field: &'a Field,
    row: Option<usize>,
}

impl fmt::Display for ListName<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.field.name)?;
        self.row.map_or(Ok(()), |row| write!(formatter, "[{}]", row + 1))
    }
}

impl Reader<'_> {
    /// With `zeros_end`, it stops after a fixed-length start that is all 0. `stream` is [`super::Listener::stream`].
    pub(super) fn fields(
        &mut self,
        layout: &Layout,
        case: &mut Case,
        fields: Range<usize>,
        zeros_end: bool,
        mut stream: impl FnMut(&mut Self, &mut Case) -> Step<bool>,
    ) -> Step<FieldsRead> {
        let zeros = if zeros_end { layout.fixed_start(fields.clone()) } else { 0..0 };
        if let Some(places) = &mut self.places {
            places[fields.clone()].iter_mut().for_each(Vec::clear);
        }
        let mut index = fields.start;
        while index < fields.end {
            let field = &layout.fields[index];
            let mut next = field.record.end;
            match &field.shape {
                Shape::Single => next += usize::from(self.single(layout, case, index)?),
                Shape::Successors(vertices) => self.successors(layout, case, index, vertices)?,
                shape if field.record.len() > 1 || field.kind.is_word() || shape.is_rows() => {
                    self.records(layout, case, field.record.clone())?
                }
                _ => {
                    let may_stream = next == layout.fields.len() && !zeros.contains(&index);
                    if may_stream && self.size(layout, case, field)?.0 > LONGEST_STORED && stream(self, case)? {
                        return Ok(FieldsRead::Streamed);
                    }
                    self.stored_list(layout, case, index)?;
                }
            }
            if index < zeros.end && next == zeros.end && case.values[zeros.clone()].iter().all(Value::is_zero) {
                return Ok(FieldsRead::Zeros);
            }
            index = next;
        }
        Ok(FieldsRead::Stored)
    }

    /// True if it was a count that a list in brackets stood for, so that the next field has been read too.
    fn single(&mut self, layout: &Layout, case: &mut Case, index: usize) -> Step<bool> {
        let field = &layout.fields[index];
        let token = self.token()?;
        if let Some(value) = self.value(layout, index, token)? {
            case.values[index] = value;
            return Ok(false);
        }
        let is_counted_list =
            |next: &Field| next.shape == Shape::List(Expression::Field(index)) && next.record.len() == 1;
        if layout.fields.get(index + 1).is_some_and(|next| is_counted_list(next) && !next.kind.is_word())
            && let Some(list) = self.bracketed(layout, token)?
        {
            case.values[index] = Value::Number(list.len() as i128);
            *case.values[index + 1].numbers_mut() = list;
            return Ok(true);
        }
        let expected = match self.game {
            Some(game) => format!("expected {} for {game}, but", field.name),
            None => format!("expected {}, but", field.name),
        };
        Err(self.unexpected(layout, &expected, "found", token))
    }

    /// The last token as an element of this field; `None` if it is none.
    #[inline]
    fn value(&mut self, layout: &Layout, index: usize, token: Token) -> Step<Option<Value>> {
        if let Some(places) = &mut self.places {
            places[index].push(self.scanner.place());
        }
        if let Kind::Number | Kind::NumberOrText(_) = layout.fields[index].kind {
            self.check_spelling(token)?;
        }
        Ok(match (layout.fields[index].kind, token) {
            (_, Token::End) => None,
            (Kind::Word, _) => Some(Value::Word(self.word()?)),
            (Kind::CheckedWord(check), _) => {
                let word = String::from_utf8_lossy(self.scanner.text()).into_owned();
                let refuse =
                    |kind: String| self.refuse_token(&format!("expected {kind}, but found {}", quote(word.as_bytes())));
                check(&word).map_err(refuse)?;
                Some(Value::Word(word))
            }
            (_, Token::Number(number)) => {
                Some(i128::from(number)).filter(|&number| number <= layout.number_range().1).map(Value::Number)
            }
            (Kind::NumberOrText(read), Token::Text) => read(self.scanner.text()).map(Value::Word),
            (Kind::Number, Token::Text) => {
                str::from_utf8(self.scanner.text()).ok().and_then(|text| number(layout, text)).map(Value::Number)
            }
        })
    }

    fn word(&self) -> Step<String> {
        let text = self.scanner.text();
        match str::from_utf8(text) {
            Ok(word) if !text.contains(&CONTROL) => Ok(word.into()),
            _ => Err(self.refuse_token(&format!("expected a word, but found {}", describe(text)))),
        }
    }

    /// `expected` is followed by the verb and the token, or by "the input ended".
    fn unexpected(&self, layout: &Layout, expected: &str, verb: &str, token: Token) -> SolveError {
        if token == Token::End {
            return self.refuse_case(format!("{expected} the input ended"));
        }
        let text = self.scanner.text();
        let found = if layout.is_signed && digits(text.strip_prefix(b"-").unwrap_or(text)).is_some() {
            format!("{}: a number must be from -2^63 to 2^63-1; for longer ones, read it with :word", quote(text))
        } else {
            describe(text)
        };
        self.refuse_token(&format!("{expected} {verb} {found}"))
    }

    /// An error in a list or a row of `length` elements, after `done` of them.
    fn cut_short(&self, layout: &Layout, list: ListName, length: u64, done: u64, token: Token) -> SolveError {
        let expected = match self.game {
            Some(game) if list.to_string().ends_with('s') => format!("{game} has {length} {list}"),
            _ => format!("{list} has {length} elements"),
        };
        self.unexpected(layout, &format!("{expected}, but after {done} of them"), "came", token)
    }

    /// One of a field's lengths. The lists that it names are read at this `record`.
    fn length(&self, layout: &Layout, case: &Case, field: &Field, length: &Expression, record: usize) -> Step<u64> {
        let value = length.value_in(case, record);
        if value >= 0 {
            return Ok(value.try_into().unwrap_or(u64::MAX));
        }
        let (name, number) = match length.fields()[..] {
            [count] if layout.fields[count].shape == Shape::Single => {
                (layout.fields[count].name.clone(), case.number(count, 0))
            }
            [count] => (format!("{}[{}]", layout.fields[count].name, record + 1), case.number(count, record)),
            _ => (layout.show(length), value),
        };
        Err(self.refuse_case(format!("{name} is {number}, too few to have {}", field.name)))
    }

    /// How many numbers a list or a grid has, and how many of them make one element. Rows count once each.
    fn size(&self, layout: &Layout, case: &Case, field: &Field) -> Step<(u64, u64)> {
        match &field.shape {
            Shape::Single => Ok((1, 1)),
            Shape::List(length) | Shape::Rows(length, _) | Shape::Successors(length) => {
                Ok((self.length(layout, case, field, length, 0)?, 1))
            }
            Shape::Grid(rows, columns) => {
                let rows = self.length(layout, case, field, rows, 0)?;
                let columns = self.length(layout, case, field, columns, 0)?;
                Ok((rows.saturating_mul(columns), columns))
            }
        }
    }

    /// Hands `take` a list of numbers piece by piece, straight from the scanner where it can.
    pub fn list(
        &mut self,
        layout: &Layout,
        case: &Case,
        index: usize,
        take: impl FnMut(Piece) -> Result<(), String>,
    ) -> Step<()> {
        let size = self.size(layout, case, &layout.fields[index])?;
        self.numbers(layout, index, None, size, take)
    }

    /// The same for a list or a row whose [`Reader::size`] is known.
    fn numbers(
        &mut self,
        layout: &Layout,
        index: usize,
        row: Option<usize>,
        (wanted, width): (u64, u64),
        mut take: impl FnMut(Piece) -> Result<(), String>,
    ) -> Step<()> {
        let name = ListName { field: &layout.fields[index], row };
        let mut done = 0;
        while done < wanted {
            let run = self.scanner.run();
            let run = &run[..(wanted - done).min(run.len() as u64) as usize];
            let fits = || !layout.is_signed || run.iter().fold(0, |bits, number| bits | number) <= i64::MAX as u64;
            if !run.is_empty() && self.places.is_none() && fits() {
                take(Piece::Numbers(run)).map_err(|reason| self.refuse_case(reason))?;
                done += run.len() as u64;
                self.scanner.skip(run.len());
                continue;
            }
            let token = self.token()?;
            let taken = match self.value(layout, index, token)? {
                Some(Value::Number(number)) => take(Piece::Numbers(&[number as u64])),
                Some(Value::Word(text)) => take(Piece::Text(text)),
                _ => {
                    let list = if done == 0 { self.bracketed(layout, token)? } else { None };
                    let list = list.ok_or_else(|| self.cut_short(layout, name, wanted / width, done / width, token))?;
                    let held = list.len() as u64;
                    let taken = if held == wanted {
                        take(Piece::Numbers(&list.bits))
                    } else {
                        Err(format!("expected {wanted} numbers for {name}, but the brackets hold {held}"))
                    };
                    return taken.map_err(|reason| self.refuse_case(reason));
                }
            };
            taken.map_err(|reason| self.refuse_case(reason))?;
            done += 1;
        }
        Ok(())
    }

    fn stored_list(&mut self, layout: &Layout, case: &mut Case, index: usize) -> Step<()> {
        let mut value = std::mem::replace(&mut case.values[index], Value::Number(0));
        let list = emptied(layout, &mut value);
        self.list(layout, case, index, |piece| store(list, piece))?;
        case.values[index] = value;
        Ok(())
    }

    /// Lists that come element by element: those of a record, or one list of words.
    fn records(&mut self, layout: &Layout, case: &mut Case, record: Range<usize>) -> Step<()> {
        let (length, _) = self.size(layout, case, &layout.fields[record.start])?;
        for index in record.clone() {
            if layout.fields[index].kind.is_word() {
                case.values[index].words_mut().clear();
            } else {
                emptied(layout, &mut case.values[index]);
            }
        }
        for done in 0..length {
            let mut is_empty = true;
            for index in record.clone() {
                let field = &layout.fields[index];
                if let Shape::Rows(_, width) = &field.shape {
                    let width = self.length(layout, case, field, width, done as usize)?;
                    self.row(layout, &mut case.values[index], index, done as usize, width)?;
                    is_empty &= width == 0;
                } else if let Some(token) = self.element(layout, &mut case.values[index], index)? {
                    return Err(self.cut_short(layout, ListName { field, row: None }, length, done, token));
                } else {
                    is_empty = false;
                }
            }
            if is_empty && length > MOST_EMPTY_ROWS {
                return Err(self.refuse_case(format!("where a record is empty, there are at most {MOST_EMPTY_ROWS}")));
            }
        }
        Ok(())
    }

    /// Adds the list of one record to those before it.
    fn row(&mut self, layout: &Layout, rows: &mut Value, index: usize, row: usize, width: u64) -> Step<()> {
        let field = &layout.fields[index];
        if !field.kind.is_word() {
            let list = rows.numbers_mut();
            return self.numbers(layout, index, Some(row), (width, 1), |piece| store(list, piece));
        }
        for done in 0..width {
            if let Some(token) = self.element(layout, rows, index)? {
                return Err(self.cut_short(layout, ListName { field, row: Some(row) }, width, done, token));
            }
        }
        Ok(())
    }

    /// Adds the next token to a field's list, or gives it back if it is no element of that.
    #[inline]
    fn element(&mut self, layout: &Layout, list: &mut Value, index: usize) -> Step<Option<Token>> {
        let token = self.token()?;
        let stored = match self.value(layout, index, token)? {
            Some(Value::Word(word)) if layout.fields[index].kind.is_word() => {
                reserve(list.words_mut(), 1).map(|words| words.push(word))
            }
            Some(Value::Word(text)) => push_text(list.numbers_mut(), text),
            Some(Value::Number(number)) => {
                reserve(&mut list.numbers_mut().bits, 1).map(|bits| bits.push(number as u64))
            }
            _ => return Ok(Some(token)),
        };
        stored.map(|()| None).map_err(|reason| self.refuse_case(reason))
    }

    fn successors(&mut self, layout: &Layout, case: &mut Case, index: usize, vertices: &Expression) -> Step<()> {
        let vertices = self.length(layout, case, &layout.fields[index], vertices, 0)?;
        let edges = &mut emptied(layout, &mut case.values[index]).bits;
        for from in 0..vertices {
            let token = self.number_token()?;
            let Token::Number(degree) = token else {
                let expected =
                    format!("{} has {vertices} vertices, but after {from} of them", self.game.unwrap_or("the graph"));
                return Err(self.unexpected(layout, &expected, "came", token));
            };
            for done in 0..degree {
                let token = self.number_token()?;
                let Token::Number(to) = token else {
                    let expected = format!("vertex {from} has {degree} successors, but after {done} of them");
                    return Err(self.unexpected(layout, &expected, "came", token));
                };
                reserve(edges, 2).map_err(|reason| self.refuse_case(reason))?.extend([from, to]);
                if let Some(places) = &mut self.places {
                    places[index].extend([self.scanner.place(); 2]);
                }
            }
        }
        Ok(())
    }

    /// A list as a program prints it, `[1, 2, 3]`, if the last token starts one.
    fn bracketed(&mut self, layout: &Layout, token: Token) -> Step<Option<Numbers>> {
        if token != Token::Text || !self.scanner.text().starts_with(b"[") {
            return Ok(None);
        }
        let mut list = Numbers { is_signed: layout.is_signed, ..Numbers::default() };
        let mut text = String::from_utf8_lossy(&self.scanner.text()[1..]).into_owned();
        loop {
            let inside = text.strip_suffix(']').unwrap_or(&text);
            for element in inside.split(',').filter(|element| !element.is_empty()) {
                // The 000 of 1,000 is no element.
                let Some(number) = number(layout, element).filter(|_| element == "0" || !element.starts_with('0'))
                else {
                    let found = quote(element.as_bytes());
                    return Err(self.refuse_token(&format!("expected a number or ] in the list, but found {found}")));
                };
                reserve(&mut list.bits, 1).map_err(|reason| self.refuse_case(reason))?.push(number as u64);
            }
            if text.ends_with(']') {
                return Ok(Some(list));
            }
            if self.token()? == Token::End {
                return Err(self.refuse_case("expected ] to close the list, but the input ended".into()));
            }
            text = String::from_utf8_lossy(self.scanner.text()).into_owned();
        }
    }
}

/// A number with or without a sign, if the layout can hold it. A minus may be the one that statements print.
fn number(layout: &Layout, text: &str) -> Option<i128> {
    if !layout.is_signed {
        return text.parse::<u64>().ok().map(i128::from);
    }
    let number: Result<i64, _> = text.strip_prefix('−').map_or_else(|| text.parse(), |size| format!("-{size}").parse());
    number.ok().map(i128::from)
}

fn emptied<'v>(layout: &Layout, value: &'v mut Value) -> &'v mut Numbers {
    let list = value.numbers_mut();
    list.bits.clear();
    list.texts.clear();
    list.is_signed = layout.is_signed;
    list
}

#[inline]
fn store(list: &mut Numbers, piece: Piece) -> Result<(), String> {
    match piece {
        Piece::Numbers(numbers) => reserve(&mut list.bits, numbers.len()).map(|bits| bits.extend_from_slice(numbers)),
        Piece::Text(text) => push_text(list, text),
    }
}

fn push_text(list: &mut Numbers, text: String) -> Result<(), String> {
    reserve(&mut list.bits, 1)?;
    reserve(&mut list.texts, 1)?;
    list.push_text(text);
    Ok(())
}

/// The list, with room for so many more. It grows by what has come, never by what a count says.
#[inline]
fn reserve<T>(list: &mut Vec<T>, more: usize) -> Result<&mut Vec<T>, String> {
    if (list.len() + more) as u64 > LIST_LIMIT {
        return Err(format!("this answer keeps its list in memory, and the limit is {LIST_LIMIT} numbers"));
    }
    memory::reserve(list, more).map_err(|_| "out of memory")?;
    Ok(list)
}
