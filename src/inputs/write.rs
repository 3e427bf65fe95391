//! Cases as the text of an input file.

use crate::problem::case::{Case, Numbers, Value};
use crate::problem::layout::{Layout, Repeat, Shape};
use crate::problem::{Framing, Problem};
use std::io::{self, Write};
use std::ops::Range;

const BUFFER: usize = 1 << 16;

/// Writes a whole input. Each case is the list of its queries.
pub fn write_input(problem: &Problem, cases: &[Vec<Case>], sink: &mut dyn Write) -> io::Result<()> {
    let mut writer = Writer::new(&problem.layout, problem.framing(), cases.len() as u64, sink);
    for queries in cases {
        writer.case(queries)?;
    }
    writer.finish()
}

pub struct Writer<'a> {
    layout: &'a Layout,
    framing: Framing,
    sink: &'a mut dyn Write,
    /// What is not yet in the sink. Each token has a space after it, which may yet become a line end.
    text: Vec<u8>,
}

impl<'a> Writer<'a> {
    /// Starts an input of so many cases.
    pub fn new(layout: &'a Layout, framing: Framing, cases: u64, sink: &'a mut dyn Write) -> Writer<'a> {
        let text = if framing == Framing::Count { format!("{cases}\n") } else { String::new() };
        Writer { layout, framing, sink, text: text.into() }
    }

    pub fn case(&mut self, queries: &[Case]) -> io::Result<()> {
        let layout = self.layout;
        self.fields(&queries[0], layout.head())?;
        if layout.group.is_some() && !layout.is_listing() {
            for query in queries {
                self.fields(query, layout.query())?;
            }
        }
        if layout.repeat() == Some(&Repeat::Zeros) {
            self.zeros(layout.query());
        }
        Ok(())
    }

    pub fn finish(mut self) -> io::Result<()> {
        if self.framing == Framing::Zeros {
            self.zeros(self.layout.head());
        }
        self.sink.write_all(&self.text)?;
        self.sink.flush()
    }

    /// The zeros that stand in place of these fields, and end their run.
    fn zeros(&mut self, fields: Range<usize>) {
        let blank = Case::blank(self.layout.fields.len());
        for field in &self.layout.fields[self.layout.fixed_start(fields)] {
            self.text.extend(b"0 ".repeat(field.shape.size_in(&blank) as usize));
        }
        self.end_line();
    }

    fn fields(&mut self, case: &Case, fields: Range<usize>) -> io::Result<()> {
        for record in self.layout.records(fields) {
            let field = &self.layout.fields[record.start];
            if field.starts_line {
                self.end_line();
            }
            match (&field.shape, &case.values[record.clone()]) {
                (Shape::Single, [value]) => self.element(value, 0)?,
                (Shape::List(_), [Value::Numbers(list)]) if list.len() == 0 && field.starts_line => {
                    self.text.push(b'\n')
                }
                (Shape::List(_), [Value::Numbers(list)]) => self.numbers(list, 0..list.len())?,
                (Shape::Grid(..), [Value::Numbers(grid)]) => self.grid(grid, field.shape.width_in(case) as usize)?,
                (Shape::Successors(vertices), [Value::Numbers(edges)]) => {
                    self.successors(&edges.bits, vertices.value_in(case, 0) as u64)?
                }
                _ => self.records(case, record)?,
            }
        }
        self.end_line();
        Ok(())
    }

    /// A line for each row.
    fn grid(&mut self, grid: &Numbers, width: usize) -> io::Result<()> {
        self.end_line();
        for start in (0..grid.len()).step_by(width.max(1)) {
            self.numbers(grid, start..start + width)?;
            self.end_line();
        }
        Ok(())
    }

    /// A line for each record, or for each word of a list.
    fn records(&mut self, case: &Case, record: Range<usize>) -> io::Result<()> {
        let members = self.layout.fields[record.clone()].iter().zip(&case.values[record.clone()]);
        let mut members: Vec<_> =
            members.map(|(field, value)| (field, value, field.shape.lists_in(case, value.len()))).collect();
        self.end_line();
        for index in 0..members[0].0.shape.length_in(case) as usize {
            for (place, (field, value, rows)) in members.iter_mut().enumerate() {
                let row = if field.shape.is_rows() { rows.next() } else { None };
                let mut elements = row.map_or(index..index + 1, |row| row.elements);
                if place > 0 && field.starts_line {
                    self.end_line();
                    self.text.extend(elements.is_empty().then_some(b'\n'));
                }
                elements.try_for_each(|element| self.element(value, element))?;
            }
            self.end_line();
        }
        Ok(())
    }

    /// A line for each vertex.
    fn successors(&mut self, ends: &[u64], vertices: u64) -> io::Result<()> {
        let mut edges = ends.as_chunks::<2>().0.to_vec();
        edges.sort_by_key(|edge| edge[0]);
        let mut rest = &edges[..];
        for vertex in 0..vertices {
            let own;
            (own, rest) = rest.split_at(rest.partition_point(|edge| edge[0] == vertex));
            self.end_line();
            self.unsigned(own.len() as u64)?;
            for edge in own {
                self.unsigned(edge[1])?;
            }
        }
        Ok(())
    }

    fn element(&mut self, value: &Value, index: usize) -> io::Result<()> {
        match value {
            Value::Number(number) => self.signed(*number),
            Value::Numbers(list) => self.numbers(list, index..index + 1),
            Value::Word(_) | Value::Words(_) => self.word(&value.words()[index]),
        }
    }

    #[inline]
    fn numbers(&mut self, list: &Numbers, indices: Range<usize>) -> io::Result<()> {
        if !list.is_signed && list.texts.is_empty() {
            return list.bits[indices].iter().try_for_each(|&number| self.unsigned(number));
        }
        for index in indices {
            match list.texts.binary_search_by_key(&index, |text| text.0) {
                Ok(found) => self.word(&list.texts[found].1)?,
                Err(_) => self.signed(list.get(index))?,
            }
        }
        Ok(())
    }

    fn word(&mut self, word: &str) -> io::Result<()> {
        self.text.extend_from_slice(word.as_bytes());
        self.text.push(b' ');
        self.spill()
    }

    #[inline]
    fn signed(&mut self, number: i128) -> io::Result<()> {
        if number < 0 {
            self.text.push(b'-');
        }
        self.unsigned(number.unsigned_abs() as u64)
    }

    /// Copying a fixed number of bytes and cutting off the rest is quicker than copying just the digits.
    #[inline]
    fn unsigned(&mut self, mut number: u64) -> io::Result<()> {
        let mut padded = [b' '; 24];
        let length = number.checked_ilog10().unwrap_or(0) as usize + 1;
        for digit in padded[..length].iter_mut().rev() {
            *digit = b'0' + (number % 10) as u8;
            number /= 10;
        }
        let end = self.text.len() + length + 1;
        self.text.extend_from_slice(&padded);
        self.text.truncate(end);
        self.spill()
    }

    /// Keeps the last byte, which may yet become a line end.
    #[inline]
    fn spill(&mut self) -> io::Result<()> {
        if self.text.len() > BUFFER {
            let kept = self.text.len() - 1;
            self.sink.write_all(&self.text[..kept])?;
            self.text.drain(..kept);
        }
        Ok(())
    }

    fn end_line(&mut self) {
        if let Some(last @ b' ') = self.text.last_mut() {
            *last = b'\n';
        }
    }
}
