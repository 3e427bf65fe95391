//! Where the cases and their queries end.

use super::fields::FieldsRead;
use super::{Feed, Input, Output, Reader, SolveError, Spelling, Step, Warning, describe, quote};
use crate::games::Stop;
use crate::problem::case::{Case, Value};
use crate::problem::layout::{LIST_LIMIT, Layout, Repeat};
use crate::problem::{Framing, Problem};
use crate::scan::Token;
use std::io;
use std::ops::ControlFlow;

/// What is done with the cases as they are read. It may take their lists away.
pub trait Listener {
    /// The fields before a group have been read.
    fn head(&mut self, _: &mut Reader, _: &mut Case) -> Step<()> {
        Ok(())
    }

    /// A case, or one query of it, has been read.
    fn question(&mut self, reader: &mut Reader, case: &mut Case) -> Step<()>;

    /// A fast path: deals with up to `most` plain cases from the scanner's numbers, and says how many that was.
    fn batch(&mut self, _: &mut Reader, _most: u64) -> Step<u64> {
        Ok(0)
    }

    /// Another, in place of [`Listener::question`]: deals with the layout's last list, which is long and comes next,
    /// without keeping it. False if it cannot, and then it has read nothing.
    fn stream(&mut self, _: &mut Reader, _: &Layout, _: &mut Case) -> Step<bool> {
        Ok(false)
    }
}

/// How many cases an input has, as far as is known before they are read.
pub struct Frame {
    pub framing: Framing,
    count: Option<u64>,
}

impl Frame {
    pub fn open(reader: &mut Reader, framing: Framing) -> Step<Frame> {
        let count = match framing {
            Framing::Eof | Framing::Zeros => None,
            Framing::One => Some(1),
            Framing::Count => match reader.number_token()? {
                Token::Number(count) => Some(count),
                Token::End => return Err(reader.refuse_token("expected the number of cases, but the input ended")),
                Token::Text => {
                    let found = describe(reader.scanner.text());
                    return Err(reader.refuse_token(&format!("expected the number of cases, but found {found}")));
                }
            },
        };
        Ok(Frame { framing, count })
    }

    /// The most cases that can still come.
    pub fn left(&self, reader: &Reader) -> u64 {
        self.count.map_or(u64::MAX, |count| count - reader.case)
    }

    #[inline]
    pub fn has_next(&self, reader: &mut Reader) -> Step<bool> {
        if self.left(reader) == 0 {
            return Ok(false);
        }
        if reader.scanner.is_ready() || reader.wait_for_a_case()? {
            return Ok(true);
        }
        if let Some(count) = self.count {
            let done = reader.case;
            reader.case += 1;
            let expected = if self.framing == Framing::One {
                "a case".into()
            } else {
                format!("{count} cases, as the count says")
            };
            return Err(reader.refuse_token(&format!("expected {expected}, but the input ended after {done}")));
        }
        if self.framing == Framing::Zeros {
            reader.warn("the input ends without its closing zeros");
        }
        Ok(false)
    }
}

impl Reader<'_> {
    /// All the cases of an input without tags.
    pub fn cases(&mut self, layout: &Layout, frame: &Frame, listener: &mut impl Listener) -> Step<()> {
        let mut case = Case::blank(layout.fields.len());
        if layout.reads_nothing() {
            self.begin_case();
            return self.case(layout, &mut case, false, listener).map(drop);
        }
        while frame.has_next(self)? {
            if listener.batch(self, frame.left(self))? == 0 {
                self.begin_case();
                if !self.case(layout, &mut case, frame.framing == Framing::Zeros, listener)? {
                    break;
                }
            }
        }
        self.check_leftovers()
    }

    /// Whether there is another token. An error in reading it, such as its length, is one of the case that it starts.
    fn wait_for_a_case(&mut self) -> Step<bool> {
        self.case += 1;
        let has_more = self.has_more()?;
        self.case -= 1;
        Ok(has_more)
    }

    pub fn begin_case(&mut self) {
        self.scanner.mark();
        self.case += 1;
    }

    /// One case with its queries; false if it was the closing zeros.
    pub fn case(
        &mut self,
        layout: &Layout,
        case: &mut Case,
        zeros_end: bool,
        listener: &mut impl Listener,
    ) -> Step<bool> {
        let is_case = match layout.repeat() {
            None => self.question(layout, case, zeros_end, listener)?,
            Some(repeat) => match self.fields(layout, case, layout.head(), zeros_end, |_, _| Ok(false))? {
                FieldsRead::Zeros => false,
                FieldsRead::Stored | FieldsRead::Streamed => {
                    self.queries(layout, case, repeat, listener).map(|()| true)?
                }
            },
        };
        self.output.close();
        Ok(is_case)
    }

    /// False if it was the closing zeros.
    fn question(
        &mut self,
        layout: &Layout,
        case: &mut Case,
        zeros_end: bool,
        listener: &mut impl Listener,
    ) -> Step<bool> {
        let stream = |reader: &mut Self, case: &mut Case| listener.stream(reader, layout, case);
        match self.fields(layout, case, layout.query(), zeros_end, stream)? {
            FieldsRead::Zeros => Ok(false),
            FieldsRead::Streamed => Ok(true),
            FieldsRead::Stored => listener.question(self, case).map(|()| true),
        }
    }

    fn queries(&mut self, layout: &Layout, case: &mut Case, repeat: &Repeat, listener: &mut impl Listener) -> Step<()> {
        let count = repeat.times_in(case);
        listener.head(self, case)?;
        if let Some(count) = count.filter(|&count| count > LIST_LIMIT.into()) {
            return Err(self.refuse_case(format!("it has {count} queries, and the limit is {LIST_LIMIT}")));
        }
        self.output.begin_queries(self.case);
        while count.is_none_or(|count| i128::from(self.query) < count) {
            self.query += 1;
            if let Repeat::Range(first, _) = repeat {
                let (least, most) = layout.number_range();
                let number = first.value_in(case, 0).saturating_add(i128::from(self.query) - 1);
                if !(least..=most).contains(&number) {
                    return Err(self.refuse_case(format!("the range of its queries must lie from {least} to {most}")));
                }
                case.values[layout.query().start] = Value::Number(number);
                listener.question(self, case)?;
                continue;
            }
            if self.has_more()? {
                self.scanner.mark();
            } else if count.is_none() {
                self.warn("the queries end without their closing zeros");
                break;
            }
            if !self.question(layout, case, count.is_none(), listener)? {
                break;
            }
        }
        self.query = 0;
        Ok(())
    }

    pub fn check_leftovers(&mut self) -> Step<()> {
        if self.feed == Feed::Terminal && !self.scanner.is_ready() {
            return Ok(());
        }
        match self.token() {
            Ok(Token::End) => {}
            Ok(_) => self.warn(&format!("input is left over after the last case, from {}", quote(self.scanner.text()))),
            Err(SolveError::Input(_)) => self.warn("input is left over after the last case"),
            Err(error) => return Err(error),
        }
        Ok(())
    }
}

/// Where a case that has just been read is in its input.
pub struct Origin<'r, 'a> {
    reader: &'r Reader<'a>,
    /// From 1.
    pub case: u64,
    /// From 1; or 0 for the fields before a group, and in a layout without one.
    pub query: u64,
}

impl Origin<'_, '_> {
    /// The message, after the place of this element of a field; or after that of the case or query.
    pub fn locate(&self, element: Option<(usize, usize)>, message: &str) -> String {
        let place = element.and_then(|(field, element)| self.reader.places.as_ref()?.get(field)?.get(element).copied());
        self.reader.located(place.unwrap_or_else(|| self.reader.scanner.marked()), message)
    }
}

/// Ends the reading with an error that nobody sees, once `visit` has had enough.
struct Visitor<F, B> {
    visit: F,
    reason_to_end: Option<B>,
}

impl<B, F: FnMut(&Case, &Origin) -> ControlFlow<B>> Listener for Visitor<F, B> {
    fn head(&mut self, reader: &mut Reader, case: &mut Case) -> Step<()> {
        self.question(reader, case)
    }

    fn question(&mut self, reader: &mut Reader, case: &mut Case) -> Step<()> {
        self.reason_to_end =
            (self.visit)(case, &Origin { reader, case: reader.case, query: reader.query }).break_value();
        if self.reason_to_end.is_some() { Err(SolveError::Input(String::new())) } else { Ok(()) }
    }
}

impl Problem {
    /// Shows `visit` each case, until it breaks. With a group, it sees the fields before the group first, and then each
    /// query.
    pub fn read_cases<B>(
        &self,
        input: Input,
        spelling: Spelling,
        visit: impl FnMut(&Case, &Origin) -> ControlFlow<B>,
    ) -> Result<ControlFlow<B, Option<Warning>>, String> {
        let mut nowhere = io::sink();
        let Input { name, bytes, feed } = input;
        let output = Output::new(&mut nowhere, &self.wording);
        let mut reader = Reader::new(Input { name, bytes, feed }, &self.layout, spelling, output);
        reader.game = self.binding().map(|binding| binding.game.name());
        reader.places = Some(vec![Vec::new(); self.layout.fields.len()]);
        let mut visitor = Visitor { visit, reason_to_end: None };
        let read =
            Frame::open(&mut reader, self.framing()).and_then(|frame| reader.cases(&self.layout, &frame, &mut visitor));
        match visitor.reason_to_end {
            Some(reason) => Ok(ControlFlow::Break(reason)),
            None => read.map(|()| ControlFlow::Continue(reader.warning)).map_err(|error| Stop::from(error).into()),
        }
    }

    /// The first cases or queries of an input, as far as it can be read.
    pub fn first_cases(&self, input: Input, most: usize) -> Vec<Case> {
        let mut cases = Vec::new();
        _ = self.read_cases(input, Spelling::Free, |case, origin| {
            if origin.query > 0 || self.layout.group.is_none() {
                cases.push(case.clone());
            }
            if cases.len() < most { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        cases
    }
}
