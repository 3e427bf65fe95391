//! The statements that read a layout's fields.

use super::{Driver, join_reads};
use crate::export::tree::{Expr, Loop, Operator, Statement, Type, Variable};
use crate::problem::expression::{self, Expression};
use crate::problem::layout::{Layout, Shape};
use std::ops::Range;

pub fn number_type(layout: &Layout) -> Type {
    if layout.is_signed { Type::Signed } else { Type::Unsigned }
}

/// Successors become a list of both ends of each edge. For a built-in game, the rows of records become one list.
pub fn field_type(layout: &Layout, field: usize) -> Type {
    let field = &layout.fields[field];
    let token = if field.kind.is_word() { Type::Word } else { number_type(layout) };
    match field.shape {
        Shape::Single => token,
        Shape::List(_) | Shape::Successors(_) => token.list(),
        Shape::Rows(..) if !layout.is_signed => token.list(),
        Shape::Grid(..) | Shape::Rows(..) => token.list().list(),
    }
}

/// A length or a count, where the layout's fields are in these variables.
pub fn number(expression: &Expression, fields: &[Variable]) -> Expr {
    length(expression, &|field| fields[field].get())
}

/// The same, where `fields` gives the number in each.
fn length(expression: &Expression, fields: &dyn Fn(usize) -> Expr) -> Expr {
    match expression {
        // If the quotient is the whole count, then a negative one is none however it is rounded.
        Expression::Binary(dividend, expression::Operator::Divide, divisor) => {
            operand(dividend, fields).with(Operator::Divide, operand(divisor, fields))
        }
        _ => operand(expression, fields),
    }
}

fn operand(expression: &Expression, fields: &dyn Fn(usize) -> Expr) -> Expr {
    let (left, operator, right) = match expression {
        Expression::Constant(number) => return Expr::Number(*number),
        Expression::Field(field) => return fields(*field),
        Expression::Length(field) => return fields(*field).length(),
        Expression::Binary(left, operator, right) => (operand(left, fields), operator, operand(right, fields)),
    };
    match operator {
        expression::Operator::Add => left.with(Operator::Add, right),
        expression::Operator::Subtract => left.with(Operator::Subtract, right),
        expression::Operator::Multiply => left.with(Operator::Multiply, right),
        expression::Operator::Power => Expr::PowerOfTwo(Box::new(right)),
        expression::Operator::Divide => rounded_down(left, right),
    }
}

/// The quotient by a positive number, also where the dividend is negative.
fn rounded_down(dividend: Expr, divisor: Expr) -> Expr {
    if dividend.kind() != Some(Type::Signed) {
        return dividend.with(Operator::Divide, divisor);
    }
    let remainder = |number: Expr| number.with(Operator::Remainder, divisor.clone());
    let excess = remainder(remainder(dividend.clone()).with(Operator::Add, divisor.clone()));
    dividend.with(Operator::Subtract, excess).with(Operator::Divide, divisor)
}

impl Driver<'_> {
    pub(super) fn read(&self, fields: Range<usize>) -> Vec<Statement> {
        let is_left = |record: &Range<usize>| self.solution.reads_last_record && record.end == self.layout.fields.len();
        let records = self.layout.records(fields).filter(|record| !is_left(record));
        records.flat_map(|record| self.read_record(record)).collect()
    }

    /// Leaves the loop if these fields start with zeros.
    pub(super) fn break_at_zeros(&self, fields: Range<usize>) -> Statement {
        let tests = self.layout.fixed_start(fields).flat_map(|field| self.zero_tests(field));
        let all = tests.reduce(|all, test| all.with(Operator::And, test));
        Statement::when(all.unwrap_or(Expr::Bool(false)), vec![Statement::Break])
    }

    fn zero_tests(&self, field: usize) -> Vec<Expr> {
        let variable = &self.solution.fields[field];
        let is_zero_word = |word: Expr| word.with(Operator::Equal, Expr::text("0"));
        match &variable.kind {
            Type::Word => vec![is_zero_word(variable.get())],
            Type::List(element) if **element == Type::Word => {
                let length = self.layout.fields[field].shape.length().and_then(Expression::constant).unwrap_or(0);
                (0..length).map(|index| is_zero_word(variable.get().at(Expr::Number(index)))).collect()
            }
            Type::List(_) => {
                vec![variable.get().with(Operator::Equal, Expr::Blank(variable.kind.clone(), self.lengths(field)))]
            }
            _ => vec![variable.get().with(Operator::Equal, Expr::ZERO)],
        }
    }

    /// One length for each level of the field's variable.
    fn lengths(&self, field: usize) -> Vec<Expr> {
        let fields = &self.solution.fields;
        match &self.layout.fields[field].shape {
            Shape::Grid(rows, columns) => {
                let [rows, columns] = [rows, columns].map(|length| number(length, fields));
                let is_flat = fields[field].kind != field_type(self.layout, field);
                if is_flat { vec![rows.with(Operator::Multiply, columns)] } else { vec![rows, columns] }
            }
            shape => shape.length().map(|length| number(length, fields)).into_iter().collect(),
        }
    }

    fn read_record(&self, record: Range<usize>) -> Vec<Statement> {
        if self.layout.fields[record.clone()].iter().any(|field| field.shape.is_rows()) {
            return self.read_records_with_rows(record);
        }
        let variables = &self.solution.fields[record.clone()];
        let lengths = self.lengths(record.start);
        if let Shape::Successors(_) = self.layout.fields[record.start].shape {
            return self.read_successors(&variables[0], &lengths[0]);
        }
        let names = ["i", "j"].into_iter().take(lengths.len());
        let indices: Vec<Variable> = names.map(|name| self.local(name, self.number_type())).collect();
        let element = |variable: &Variable| indices.iter().fold(variable.get(), |list, index| list.at(index.get()));
        let mut read = Statement::Read(variables.iter().map(element).collect());
        for (index, length) in indices.iter().zip(&lengths).rev() {
            read = Statement::Repeat(Loop::Below(index.clone(), length.clone()), vec![read]);
        }
        let lists = variables.iter().filter(|_| !lengths.is_empty());
        lists.map(|list| list.define(Expr::Blank(list.kind.clone(), lengths.clone()))).chain([read]).collect()
    }

    /// Rows grow as they are read, and the other members have their places from the start.
    fn read_records_with_rows(&self, record: Range<usize>) -> Vec<Statement> {
        let records = self.lengths(record.start);
        let index = self.local("i", self.number_type());
        let mut statements = Vec::new();
        let mut body = Vec::new();
        for field in record {
            let list = &self.solution.fields[field];
            if let Shape::Rows(_, width) = &self.layout.fields[field].shape {
                statements.push(list.define(Expr::Blank(list.kind.clone(), vec![Expr::ZERO])));
                body.extend(self.read_row(field, width, &index));
            } else {
                statements.push(list.define(Expr::Blank(list.kind.clone(), records.clone())));
                body.push(Statement::Read(vec![list.get().at(index.get())]));
            }
            // No earlier read has told whether there is a case.
            let opens_case = [0, self.layout.query().start].contains(&field);
            body.extend(opens_case.then_some(Statement::StopIfEnded));
        }
        statements.push(Statement::Repeat(Loop::Below(index, records[0].clone()), join_reads(body)));
        statements
    }

    /// The row of the record at `index`.
    fn read_row(&self, field: usize, width: &Expression, index: &Variable) -> Vec<Statement> {
        let fields = &self.solution.fields;
        let count = |count: usize| match self.layout.fields[count].shape {
            Shape::Single => fields[count].get(),
            _ => fields[count].get().at(index.get()),
        };
        let read_onto = |list: &Variable, kind: &Type| {
            let element = self.local("element", kind.clone());
            let body = vec![Statement::Read(vec![element.get()]), Statement::Push(list.clone(), element.get())];
            Statement::Repeat(Loop::Below(self.local("j", self.number_type()), length(width, &count)), body)
        };
        let rows = &fields[field];
        let Type::List(member) = &rows.kind else { unreachable!("a record's fields are lists") };
        let Type::List(element) = &**member else { return vec![read_onto(rows, member)] };
        let earlier = &self.layout.fields[self.layout.fields[field].record.start..field];
        let name = match earlier.iter().filter(|other| other.shape.is_rows()).count() {
            0 => "row".into(),
            earlier_rows => format!("row_{}", earlier_rows + 1),
        };
        let row = self.local(&name, (**member).clone());
        let start = row.define(Expr::Blank(row.kind.clone(), vec![Expr::ZERO]));
        vec![start, read_onto(&row, element), Statement::Push(rows.clone(), row.get())]
    }

    fn read_successors(&self, edges: &Variable, vertices: &Expr) -> Vec<Statement> {
        let [vertex, degree, successor] =
            ["vertex", "degree", "successor"].map(|name| self.local(name, self.number_type()));
        let edge = vec![
            Statement::Read(vec![successor.get()]),
            Statement::Push(edges.clone(), vertex.get()),
            Statement::Push(edges.clone(), successor.get()),
        ];
        // A graph of up to so many vertices may have every edge.
        const DENSE: i32 = 1000;
        let square = vertices.clone().with(Operator::Multiply, vertices.clone());
        let room =
            vertices.clone().with(Operator::Less, Expr::number(DENSE)).choose(square, Expr::number(DENSE * DENSE));
        let row = vec![Statement::Read(vec![degree.get()]), Statement::Repeat(Loop::CountDown(degree), edge)];
        vec![
            edges.define(Expr::Blank(edges.kind.clone(), vec![Expr::ZERO])),
            Statement::Reserve(edges.clone(), room),
            Statement::Repeat(Loop::Below(vertex, vertices.clone()), row),
        ]
    }
}
