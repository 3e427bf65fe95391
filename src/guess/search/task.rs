//! What the search is given: named inputs, and examples of them with their results.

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

/// A name that a formula may read: a field of the case, or a parameter of `moves`.
#[derive(Clone, Debug)]
pub struct Input {
    pub name: String,
    pub kind: Kind,
    /// The largest absolute value of any of its numbers, at the problem's bounds.
    pub magnitude: f64,
    /// The most elements that it has, at the problem's bounds.
    pub longest: f64,
    pub may_be_empty: bool,
}

impl Input {
    pub(super) fn is_text(&self) -> bool {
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
    /// 1 if the first player wins, else 0.
    Winner,
    /// An SG value.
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
}

impl Task {
    /// The indices of the inputs of one kind.
    pub fn inputs_of(&self, kind: Kind) -> Vec<usize> {
        (0..self.inputs.len()).filter(|&input| self.inputs[input].kind == kind).collect()
    }

    /// A measure by which simple examples come first: the sum of the numbers, and one for each element or letter.
    pub fn size_of(&self, example: &Example) -> u64 {
        let mut size = 0u64;
        for (input, datum) in self.inputs.iter().zip(&example.data) {
            for number in datum.numbers() {
                size = size.saturating_add(if input.is_text() { 1 } else { number.unsigned_abs().saturating_add(1) });
            }
        }
        size
    }
}
