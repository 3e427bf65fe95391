//! A case: a value for each field of a layout.

use std::ops::{Add, Range};
use std::sync::Arc;

/// What is asked once. Where the layout has a group of queries, that is one query with the fields before the group.
///
/// A clone shares its lists with the original until one of them changes.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Case {
    /// In the order of the layout's fields.
    pub values: Vec<Value>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Value {
    /// An `i64` in a layout with signs, and otherwise a `u64`.
    Number(i128),
    /// A word, or the text that a built-in game takes for a number: a pile of 2^64 or more, or the name of a set.
    Word(String),
    /// A list; a grid or the lists of records, row after row; or both ends of each edge of a graph given by successors.
    Numbers(Arc<Numbers>),
    Words(Arc<Vec<String>>),
}

/// A list of numbers, at eight bytes each.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Numbers {
    /// Each is an `i64` if `is_signed`.
    pub bits: Vec<u64>,
    pub is_signed: bool,
    /// The elements that are text (see [`Value::Word`]), by ascending index. Their `bits` are `u64::MAX`.
    pub texts: Vec<(usize, String)>,
}

/// How large some fields are. The lighter of two is the shorter one, or else the one with the smaller sum.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Weight {
    /// The numbers and letters, and the digits of huge piles.
    pub length: u64,
    /// Of the numbers without their signs, and of the letters' codes.
    pub sum: u128,
}

impl Add for Weight {
    type Output = Weight;

    fn add(self, other: Weight) -> Weight {
        Weight { length: self.length + other.length, sum: self.sum + other.sum }
    }
}

impl Case {
    /// How many numbers and letters these fields hold.
    pub fn bulk(&self, fields: Range<usize>) -> u64 {
        self.values[fields].iter().map(Value::bulk).sum()
    }

    pub fn weight(&self) -> Weight {
        self.values.iter().map(Value::weight).fold(Weight::default(), Weight::add)
    }

    /// A case of zeros, for its fields to be read or drawn into.
    pub fn blank(fields: usize) -> Case {
        Case { values: vec![Value::Number(0); fields] }
    }

    /// The number in a field, or in this element of it if it is a list. Text counts as 0.
    pub fn number(&self, field: usize, element: usize) -> i128 {
        match &self.values[field] {
            Value::Number(number) => *number,
            Value::Numbers(list) if element < list.len() => list.get(element),
            _ => 0,
        }
    }

    /// The length of the word in a field, or of this element of it if it is a list.
    pub fn letters(&self, field: usize, element: usize) -> usize {
        match &self.values[field] {
            Value::Word(word) => word.len(),
            value => value.words().get(element).map_or(0, String::len),
        }
    }
}

impl Value {
    /// How many numbers or words it holds.
    pub fn len(&self) -> usize {
        match self {
            Value::Number(_) | Value::Word(_) => 1,
            Value::Numbers(list) => list.len(),
            Value::Words(list) => list.len(),
        }
    }

    fn bulk(&self) -> u64 {
        match self {
            Value::Number(_) | Value::Numbers(_) => self.len() as u64,
            Value::Word(_) | Value::Words(_) => self.words().iter().map(|word| word.len() as u64).sum(),
        }
    }

    pub fn weight(&self) -> Weight {
        let mut length = self.bulk();
        let sum = match self {
            Value::Number(number) => number.unsigned_abs(),
            Value::Numbers(list) => {
                length += list.texts.iter().map(|text| text.1.len() as u64).sum::<u64>();
                (0..list.len()).map(|element| list.get(element).unsigned_abs()).sum()
            }
            _ => self.words().iter().flat_map(|word| word.bytes()).map(u128::from).sum(),
        };
        Weight { length, sum }
    }

    /// The words of a word field, whether single or a list.
    pub fn words(&self) -> &[String] {
        match self {
            Value::Word(word) => std::slice::from_ref(word),
            Value::Words(list) => list,
            Value::Number(_) | Value::Numbers(_) => &[],
        }
    }

    /// Whether all of it is written as 0, as the end of the input is under `--cases zeros`.
    pub fn is_zero(&self) -> bool {
        match self {
            Value::Number(number) => *number == 0,
            Value::Numbers(list) => list.bits.iter().all(|&bits| bits == 0),
            Value::Word(_) | Value::Words(_) => self.words().iter().all(|word| word == "0"),
        }
    }

    /// The list, to be changed. Any other value first becomes an empty list.
    pub fn numbers_mut(&mut self) -> &mut Numbers {
        if !matches!(self, Value::Numbers(_)) {
            *self = Value::Numbers(Arc::default());
        }
        let Value::Numbers(list) = self else { unreachable!("it was just made a list") };
        Arc::make_mut(list)
    }

    /// The same for words.
    pub fn words_mut(&mut self) -> &mut Vec<String> {
        if !matches!(self, Value::Words(_)) {
            *self = Value::Words(Arc::default());
        }
        let Value::Words(list) = self else { unreachable!("it was just made a list") };
        Arc::make_mut(list)
    }
}

impl Numbers {
    pub fn len(&self) -> usize {
        self.bits.len()
    }

    #[inline]
    pub fn get(&self, index: usize) -> i128 {
        let bits = self.bits[index];
        if self.is_signed { i128::from(bits as i64) } else { i128::from(bits) }
    }

    #[inline]
    pub fn push(&mut self, number: i128) {
        self.bits.push(number as u64);
    }

    pub fn push_text(&mut self, text: String) {
        self.texts.push((self.bits.len(), text));
        self.bits.push(u64::MAX);
    }
}
