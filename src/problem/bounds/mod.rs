//! The bounds that a statement puts on its input.

mod parse;
mod ranges;
mod text;

pub use parse::Scope;
pub use ranges::Ranges;

use super::case::Case;
use super::expression::Expression;
use super::layout::Layout;
use std::ops::Range;

/// What is assumed where neither the problem nor its game says anything.
const USUAL_NUMBER: i128 = 1_000_000_000;
const USUAL_LENGTH: i128 = 1000;
const USUAL_CASES: u64 = 100;
pub const USUAL_LETTERS: &[u8] = b"abcdefghijklmnopqrstuvwxyz";

#[derive(Clone)]
pub struct Bounds {
    pub cases: Span,
    /// The queries of a group that ends at zeros.
    pub queries: Span,
    /// The most that [`Bounds::total_of`] adds up to, over one input.
    pub total: u64,
    /// For a built-in game, the size of its position, which is all that counts towards `total`.
    pub position_size: Option<Expression>,
    /// For each field of the layout.
    pub fields: Vec<Bound>,
    pub graphs: Vec<Graph>,
    /// What the catalogue and the user have stated, as `--bounds` takes it.
    pub stated: Vec<String>,
}

/// How many of something an input has.
#[derive(Clone, Copy)]
pub struct Span {
    pub fewest: u64,
    pub most: u64,
    /// Whether the user or the catalogue has said so. Otherwise it is assumed, and valid input may pass it.
    pub is_stated: bool,
}

#[derive(Clone)]
pub struct Bound {
    /// Of each number, or of each word's length. They name earlier numbers, or earlier lists of the same length.
    pub low: Expression,
    pub high: Expression,
    /// Set if `high` is 10 to this power, and past 64 bits.
    pub digits: Option<usize>,
    pub is_distinct: bool,
    pub is_sorted: bool,
    pub has_one: bool,
    /// What a word is made of, in ascending order. If `None`, `a` to `z` are assumed.
    pub letters: Option<Vec<u8>>,
    /// Unless empty, the only words that it can be.
    pub choices: Vec<String>,
    /// Whether `low` and `high` are stated, as for a [`Span`].
    pub is_stated: bool,
}

/// Two lists that are the edges of a simple graph. Its vertices are the range of `from`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Graph {
    pub from: usize,
    pub to: usize,
    pub kind: GraphKind,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum GraphKind {
    Tree,
    Undirected,
    Acyclic,
}

impl GraphKind {
    pub fn name(self) -> &'static str {
        match self {
            GraphKind::Tree => "tree",
            GraphKind::Undirected => "graph",
            GraphKind::Acyclic => "dag",
        }
    }
}

/// The names that `--bounds` knows beside the layout's own, and the fields that each stands for.
pub type Aliases = Vec<(&'static str, Vec<usize>)>;

impl Bound {
    pub fn between(low: i128, high: i128) -> Bound {
        Bound {
            low: Expression::Constant(low),
            high: Expression::Constant(high),
            digits: None,
            is_distinct: false,
            is_sorted: false,
            has_one: false,
            letters: None,
            choices: Vec::new(),
            is_stated: false,
        }
    }

    /// The least and the most for this element, given the fields before it, and within the layout's 64 bits.
    #[inline]
    pub fn range(&self, layout: &Layout, case: &Case, element: usize) -> (i128, i128) {
        let (least, most) = layout.number_range();
        (self.low.value_in(case, element).clamp(least, most), self.high.value_in(case, element).clamp(least, most))
    }

    /// Whether all that it allows is sure to be allowed by `wider` too. `ranges` are those of the fields that they name.
    pub fn is_within(&self, wider: &Bound, ranges: &Ranges) -> bool {
        let is_at_most = |low: &Expression, high: &Expression| low == high || ranges.of(low).1 <= ranges.of(high).0;
        let has_range = is_at_most(&wider.low, &self.low) && is_at_most(&self.high, &wider.high);
        let conditions = |bound: &Bound| [bound.is_distinct, bound.is_sorted, bound.has_one];
        let has_conditions = conditions(self).into_iter().zip(conditions(wider)).all(|(has, needs)| has || !needs);
        let has_words = if wider.choices.is_empty() {
            let allowed = wider.allowed_letters();
            self.allowed_letters().iter().all(|letter| allowed.contains(letter))
        } else {
            !self.choices.is_empty() && self.choices.iter().all(|word| wider.choices.contains(word))
        };
        has_range && has_conditions && has_words
    }

    /// Of a word, whether they are stated or assumed.
    fn allowed_letters(&self) -> Vec<u8> {
        if self.choices.is_empty() {
            self.letters.clone().unwrap_or(USUAL_LETTERS.into())
        } else {
            self.choices.concat().into_bytes()
        }
    }
}

impl Layout {
    /// The least and the largest number that a field can hold.
    pub fn number_range(&self) -> (i128, i128) {
        if self.is_signed { (i64::MIN.into(), i64::MAX.into()) } else { (0, u64::MAX.into()) }
    }
}

impl Bounds {
    /// What is assumed of any input with this layout.
    pub fn usual(layout: &Layout) -> Bounds {
        let bound = |field: usize| {
            let is_length = layout.is_count(field) || layout.fields[field].kind.is_word();
            Bound::between(1, if is_length { USUAL_LENGTH } else { USUAL_NUMBER })
        };
        let cases = Span { fewest: 1, most: USUAL_CASES, is_stated: false };
        let fields = (0..layout.fields.len()).map(bound).collect();
        Bounds {
            cases,
            queries: cases,
            total: u64::MAX,
            position_size: None,
            fields,
            graphs: Vec::new(),
            stated: Vec::new(),
        }
    }

    /// Notes a bound that has been stated, in place of any earlier range for the same names.
    pub(super) fn note_stated(&mut self, text: &str) {
        fn names_of_range(text: &str) -> Option<&str> {
            text.split_once('=').filter(|(_, value)| value.contains("..")).map(|(names, _)| names)
        }
        if let Some(names) = names_of_range(text) {
            self.stated.retain(|earlier| names_of_range(earlier) != Some(names));
        }
        self.stated.push(text.into());
    }

    /// What these fields of a case, its head or one query, add towards `total`.
    pub fn total_of(&self, layout: &Layout, case: &Case, fields: Range<usize>) -> u64 {
        match &self.position_size {
            Some(size) if fields == layout.query() => size.value_in(case, 0).clamp(0, u64::MAX.into()) as u64,
            Some(_) => 0,
            None => layout.elements(case, fields),
        }
    }
}
