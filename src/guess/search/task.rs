//! What the search is given: named inputs, and examples of them with their results.

use super::costs;
use super::term::TermRef;

/// What an input holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Number,
    /// A bool.
    Flag,
    List,
    Word,
    /// A list of lists of numbers.
    Grid,
    /// A list of words.
    Words,
}

/// How an input comes into a formula.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Role {
    /// A field of the case, or a parameter of `moves`.
    Given,
    /// It tells the examples apart, but no formula reads it, as with the ends of a graph's edges.
    Unread,
    /// It is worked out from the given ones. A list is also tried beside those of these inputs.
    Derived { cost: usize, beside: Vec<usize> },
    /// It differs between the entries of a list that is the answer, as their index does.
    OfEntry { cost: usize },
}

/// The code that an input or a formula needs before it can be read.
#[derive(Clone, Debug, Default)]
pub struct Definition {
    pub lines: Vec<String>,
    /// Functions, each as what it is for and its text.
    pub helpers: Vec<(String, String)>,
}

impl Definition {
    /// Adds what the other has and this lacks.
    pub fn extend(&mut self, other: &Definition) {
        self.lines.extend(Vec::from_iter(other.lines.iter().filter(|line| !self.lines.contains(line)).cloned()));
        self.helpers
            .extend(Vec::from_iter(other.helpers.iter().filter(|helper| !self.helpers.contains(helper)).cloned()));
    }
}

/// Something that a formula may read.
#[derive(Clone, Debug)]
pub struct Input {
    /// A name, or else an element or a difference, such as `a[i]` or `n - i`.
    pub name: String,
    pub role: Role,
    pub definition: Definition,
    pub kind: Kind,
    /// The largest absolute value of any of its numbers, at the problem's bounds.
    pub magnitude: f64,
    /// The most elements that it has, at the problem's bounds.
    pub longest: f64,
    pub may_be_empty: bool,
}

impl Input {
    pub fn number(name: String, role: Role, magnitude: f64) -> Input {
        let definition = Definition::default();
        Input { name, role, definition, kind: Kind::Number, magnitude, longest: 1.0, may_be_empty: false }
    }

    /// Whether it counts towards the size of an example.
    pub fn is_of_case(&self) -> bool {
        matches!(self.role, Role::Given | Role::Unread)
    }

    /// Whether it is a derived list that says as much as a given one.
    pub fn is_central(&self) -> bool {
        matches!(self.role, Role::Derived { cost, .. } if cost <= costs::MAX_CENTRAL_LIST)
    }

    pub fn is_text(&self) -> bool {
        matches!(self.kind, Kind::Word | Kind::Words)
    }
}

/// The value of an input. A bool is 0 or 1, and a word is the list of its letters' codes.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Datum {
    Number(i64),
    List(Vec<i64>),
    Rows(Vec<Vec<i64>>),
}

impl Datum {
    /// All its numbers, row by row.
    pub fn numbers(&self) -> Vec<i64> {
        match self {
            Datum::Number(number) => vec![*number],
            Datum::List(list) => list.clone(),
            Datum::Rows(rows) => rows.concat(),
        }
    }

    /// How many numbers or letters it has.
    pub fn length(&self) -> u64 {
        self.numbers().len() as u64
    }

    /// The largest absolute value of its numbers.
    pub fn largest_number(&self) -> u64 {
        self.numbers().into_iter().map(i64::unsigned_abs).max().unwrap_or(0)
    }
}

/// A value for each input, and the result that the formula must give for them.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Example {
    pub data: Vec<Datum>,
    pub result: i64,
}

/// What the results are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// 1 if the first player wins, else 0; or the same for any two answers.
    Winner,
    /// The index of one of so many answers.
    Choice(usize),
    /// A number, such as an SG value or a score.
    Value,
}

/// The formula that is wanted.
#[derive(Clone, Debug)]
pub struct Task {
    pub inputs: Vec<Input>,
    pub goal: Goal,
    /// Numbers that the rule mentions, and so the formula may too.
    pub numbers: Vec<i64>,
    /// Strings that the rule mentions.
    pub strings: Vec<String>,
    /// Expressions that the rule has. In one, `Element(0)` stands for any number.
    pub terms: Vec<TermRef>,
    /// Whether the examples are all that there can be, so that any formula that fits them is right.
    pub is_complete: bool,
}

impl Task {
    /// The indices of the given inputs of one kind.
    pub fn inputs_of(&self, kind: Kind) -> Vec<usize> {
        let is_wanted = |input: &Input| input.kind == kind && input.role == Role::Given;
        (0..self.inputs.len()).filter(|&input| is_wanted(&self.inputs[input])).collect()
    }

    /// Whether a case is more than a few numbers.
    pub fn has_lists(&self) -> bool {
        self.inputs.iter().any(|input| input.is_of_case() && !matches!(input.kind, Kind::Number | Kind::Flag))
    }

    /// The inputs that make up the case, each with its value in the example.
    pub fn case_of<'a>(&'a self, example: &'a Example) -> impl Iterator<Item = (&'a Input, &'a Datum)> {
        self.inputs.iter().zip(&example.data).filter(|(input, _)| input.is_of_case())
    }

    /// A measure by which simple examples come first: the sum of the numbers, and one for each element or letter.
    pub fn size_of(&self, example: &Example) -> u64 {
        let mut size = 0u64;
        for (input, datum) in self.case_of(example) {
            for number in datum.numbers() {
                size = size.saturating_add(if input.is_text() { 1 } else { number.unsigned_abs().saturating_add(1) });
            }
        }
        size
    }
}
