//! From a layout's text to its fields, or to the place of a mistake.

use super::{Field, Group, Kind, LIST_LIMIT, Layout, Repeat, Shape};
use crate::problem::cursor::{Cursor, Mistake, Parsed};
use crate::problem::expression::{Expression, Name};
use crate::problem::fixed::Fixed;

struct LayoutParser<'a> {
    cursor: Cursor<'a>,
    fixed: &'a Fixed,
    layout: Layout,
    /// Whether the text says by `/` where lines start.
    has_slashes: bool,
    /// Whether a record is open, whose lengths may name lists.
    is_in_record: bool,
}

impl Layout {
    /// A name that is `fixed` may stand in a length, but is no field. Names may repeat.
    pub fn parse(text: &str, fixed: &Fixed) -> Parsed<Layout> {
        let mut parser = LayoutParser {
            cursor: Cursor::new(text),
            fixed,
            layout: Layout::default(),
            has_slashes: false,
            is_in_record: false,
        };
        parser.fields()?;
        if parser.cursor.eat("(") {
            parser.group()?;
        }
        let LayoutParser { cursor, mut layout, has_slashes, .. } = parser;
        if !cursor.rest().is_empty() {
            return Err(cursor.mistake(match (&layout.group, layout.group_as_lists_hint()) {
                (None, _) => "expected a name".into(),
                (Some(_), None) => "expected nothing after the group".into(),
                (Some(_), Some(hint)) => format!("expected nothing after the group; {hint}"),
            }));
        }
        if !has_slashes {
            layout.give_lists_their_own_lines();
        }
        layout.has_comments = !layout.fields.iter().any(|field| field.kind.is_word());
        Ok(layout)
    }

    /// The layout of a rule file or a brute force: numbers have signs, and each name stands for one field.
    pub fn parse_signed(text: &str, fixed: &Fixed) -> Parsed<Layout> {
        let layout = Layout::parse(text, fixed)?;
        for (index, field) in layout.fields.iter().enumerate() {
            if field.name != "_" && layout.field_named(&field.name) != Some(index) {
                return Err(Mistake::at(field.offset, format!("the layout has {} already", field.name)));
            }
        }
        Ok(Layout { is_signed: true, ..layout })
    }

    /// For a group like `(a b)[n]`, which may be a slip for `{a b}[n]`: how the two differ.
    pub fn group_as_lists_hint(&self) -> Option<String> {
        let Some(Repeat::Times(times)) = self.repeat() else { return None };
        let written = |field: &Field| {
            let kind = if field.kind.is_word() { ":word" } else { "" };
            (field.shape == Shape::Single).then(|| format!("{}{kind}", field.name))
        };
        let names = self.fields[self.query()].iter().map(written).collect::<Option<Vec<String>>>()?.join(" ");
        let times = self.show(times);
        Some(format!(
            "({names})[{times}] is {times} queries, each with its own answer: for lists, write {{{names}}}[{times}]"
        ))
    }

    fn give_lists_their_own_lines(&mut self) {
        let mut follows_list = false;
        for (index, field) in self.fields.iter_mut().enumerate().filter(|(index, field)| field.record.start == *index) {
            let is_list = !field.shape.is_fixed() || field.record.len() > 1 || matches!(field.shape, Shape::Grid(..));
            field.starts_line = is_list || follows_list || index > 0 && field.kind.is_word();
            follows_list = is_list;
        }
    }
}

impl LayoutParser<'_> {
    fn fields(&mut self) -> Parsed<()> {
        loop {
            let starts_line = self.cursor.eat("/");
            self.has_slashes |= starts_line;
            let first = self.layout.fields.len();
            if self.is_in_record && self.cursor.rest().starts_with('{') {
                return Err(self.cursor.mistake("a record holds numbers, words and lists, and no other record"));
            } else if self.cursor.eat("{") {
                self.record()?;
            } else if self.cursor.is_at_name() {
                self.field()?;
            } else {
                return Ok(());
            }
            self.layout.fields[first].starts_line = starts_line;
        }
    }

    /// `name`, `name[n]` or `name[n][m]`, and perhaps `:word`.
    fn field(&mut self) -> Parsed<()> {
        let offset = self.cursor.offset();
        let name = self.cursor.word().to_string();
        if self.fixed.get(&name).is_some() {
            return Err(Mistake::at(offset, format!("{name} is fixed by --with, so it is not in the input")));
        }
        let shape = match (self.length()?, self.length()?) {
            (Some(rows), Some(columns)) => Shape::Grid(rows, columns),
            (Some(length), None) => Shape::List(length),
            (None, _) => Shape::Single,
        };
        let kind = self.kind()?;
        if kind.is_word() && matches!(shape, Shape::Grid(..)) {
            return Err(Mistake::at(offset, format!("a grid holds numbers; for rows of letters write {name}[n]:word")));
        }
        let index = self.layout.fields.len();
        self.layout.fields.push(Field { name, kind, shape, record: index..index + 1, starts_line: false, offset });
        Ok(())
    }

    fn kind(&mut self) -> Parsed<Kind> {
        if !self.cursor.eat(":") {
            return Ok(Kind::Number);
        }
        let offset = self.cursor.offset();
        match self.cursor.word() {
            "word" if self.cursor.rest().starts_with('[') => {
                Err(self.cursor.mistake("the length comes before the colon, as in rows[n]:word"))
            }
            "word" => Ok(Kind::Word),
            _ => Err(Mistake::at(offset, "expected word after the colon; a field without a colon is a number")),
        }
    }

    /// `x y}[n]` or `k c[k]}[n]`, after the opening brace.
    fn record(&mut self) -> Parsed<()> {
        let first = self.layout.fields.len();
        self.is_in_record = true;
        self.fields()?;
        self.is_in_record = false;
        let record = first..self.layout.fields.len();
        if record.is_empty() {
            return Err(self.cursor.mistake("expected a name"));
        }
        self.cursor.expect("}", "to close the record")?;
        // The record's own fields cannot be in its length.
        let members = self.layout.fields.split_off(first);
        let length = self.length()?.ok_or_else(|| self.cursor.mistake("expected [ and the number of records"))?;
        for member in members {
            let shape = self.shape_in_records(&member, &length).map_err(|cause| Mistake::at(member.offset, cause))?;
            self.layout.fields.push(Field { shape, record: record.clone(), ..member });
        }
        Ok(())
    }

    /// The shape of a member of so many records, over all of them.
    fn shape_in_records(&self, member: &Field, records: &Expression) -> Result<Shape, String> {
        let column = Shape::List(records.clone());
        let width = match &member.shape {
            Shape::Single => return Ok(column),
            Shape::List(width) => width,
            _ => return Err("a record holds numbers, words and lists, and no grid".into()),
        };
        let mut counts = width.fields().into_iter().map(|count| &self.layout.fields[count]);
        match counts.find(|count| count.shape != Shape::Single && count.shape != column) {
            Some(count) => Err(format!("the length of {} needs one {} for each record", member.name, count.name)),
            None => Ok(Shape::Rows(records.clone(), width.clone())),
        }
    }

    /// `[...]`, if that comes next.
    fn length(&mut self) -> Parsed<Option<Expression>> {
        if !self.cursor.eat("[") {
            return Ok(None);
        }
        let offset = self.cursor.offset();
        let length = self.expression()?;
        check_length(&length, offset)?;
        self.cursor.expect("]", "to close the length")?;
        Ok(Some(length))
    }

    fn expression(&mut self) -> Parsed<Expression> {
        let offset = self.cursor.offset();
        let expression = Expression::parse(&mut self.cursor, &mut |name| {
            let Name::Number(name) = name else { return Err("len() is for --bounds, and not for a layout".into()) };
            if let Some(number) = self.fixed.number(name)? {
                return Ok(Expression::Constant(number));
            }
            let suits = |field: &Field| field.shape == Shape::Single || self.is_in_record;
            let is_number = |field: &Field| field.name == name && suits(field) && !field.kind.is_word();
            let field = self.layout.fields.iter().position(is_number);
            field
                .map(Expression::Field)
                .ok_or(format!("a length is made of earlier numbers, and no {name} comes before this"))
        })?;
        if !expression.divisors().is_empty() {
            return Err(Mistake::at(offset, "in a layout, only a fixed number can divide, as in n/2"));
        }
        Ok(expression)
    }

    /// `fields)[...]`, after the opening bracket.
    fn group(&mut self) -> Parsed<()> {
        let start = self.layout.fields.len();
        self.fields()?;
        if self.layout.fields.len() == start {
            return Err(self.cursor.mistake("expected a name"));
        }
        self.cursor.expect(")", "to close the group")?;
        self.cursor.expect("[", "and how often the group comes")?;
        let offset = self.cursor.offset();
        let repeat = self.repeat()?;
        self.cursor.expect("]", "to close the count")?;

        let fields = &self.layout.fields[start..];
        let is_one_number = matches!(fields, [Field { shape: Shape::Single, kind: Kind::Number, .. }]);
        let cause = match &repeat {
            _ if repeat.counts().iter().any(|&count| count >= start) => "the group's count must come before the group",
            Repeat::Range(..) if !is_one_number => "a range is for a group of one pile: (pile)[1..n]",
            Repeat::Zeros if self.layout.fixed_start(start..start + fields.len()).is_empty() => {
                "a group that ends at zeros must start with a number"
            }
            _ => {
                self.layout.group = Some(Group { start, repeat });
                return Ok(());
            }
        };
        Err(Mistake::at(offset, cause))
    }

    fn repeat(&mut self) -> Parsed<Repeat> {
        let offset = self.cursor.offset();
        if Cursor::new(self.cursor.rest()).word() == "zeros" {
            self.cursor.word();
            return Ok(Repeat::Zeros);
        }
        let first = self.expression()?;
        if self.cursor.eat("..") {
            return Ok(Repeat::Range(first, self.expression()?));
        }
        check_length(&first, offset)?;
        Ok(Repeat::Times(first))
    }
}

fn check_length(length: &Expression, offset: usize) -> Parsed<()> {
    match length.constant() {
        Some(length) if !(1..=LIST_LIMIT.into()).contains(&length) => {
            Err(Mistake::at(offset, format!("a fixed length is from 1 to {LIST_LIMIT}")))
        }
        _ => Ok(()),
    }
}
