//! The bounds that a statement puts on its input.

mod parity;
mod parse;
mod ranges;
mod scope;
mod sum;
mod text;

pub use parity::Parity;
pub use ranges::Ranges;
pub use scope::Scope;
pub use sum::{Sum, Term};

use super::case::Case;
use super::expression::Expression;
use super::layout::Layout;
use crate::math::Interval;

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
    /// Each holds over one input.
    pub sums: Vec<Sum>,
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
    /// Of each number, or of each word's length. They name earlier single fields, or earlier lists of the same length.
    pub low: Expression,
    pub high: Expression,
    /// Set if `high` is 10 to this power, and past 64 bits.
    pub digits: Option<usize>,
    pub parity: Parity,
    /// Set if the list is the parents of a tree's vertices, from this vertex on: 1 or 2.
    pub parents_from: Option<usize>,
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
    Connected,
    Undirected,
    Acyclic,
    Directed,
}

impl GraphKind {
    const ALL: [GraphKind; 5] =
        [GraphKind::Tree, GraphKind::Connected, GraphKind::Undirected, GraphKind::Acyclic, GraphKind::Directed];

    pub fn is_directed(self) -> bool {
        matches!(self, GraphKind::Acyclic | GraphKind::Directed)
    }

    pub fn is_connected(self) -> bool {
        matches!(self, GraphKind::Tree | GraphKind::Connected)
    }

    /// How many edges it can have on so many vertices.
    pub fn edges_among(self, vertices: i128) -> Interval {
        let of_tree = (vertices - 1).max(0);
        let high = match self {
            GraphKind::Tree => of_tree,
            GraphKind::Directed => vertices.saturating_mul(of_tree),
            GraphKind::Connected | GraphKind::Undirected | GraphKind::Acyclic => vertices.saturating_mul(of_tree) / 2,
        };
        Interval { low: if self.is_connected() { of_tree } else { 0 }, high }
    }

    pub fn name(self) -> &'static str {
        match self {
            GraphKind::Tree => "tree",
            GraphKind::Connected => "connected",
            GraphKind::Undirected => "graph",
            GraphKind::Acyclic => "dag",
            GraphKind::Directed => "digraph",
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
            parity: Parity::Any,
            parents_from: None,
            is_distinct: false,
            is_sorted: false,
            has_one: false,
            letters: None,
            choices: Vec::new(),
            is_stated: false,
        }
    }

    /// The least and the most for this element or record, given the fields before it, and within the layout's 64 bits.
    #[inline]
    pub fn range(&self, layout: &Layout, case: &Case, record: usize) -> Interval {
        let (least, most) = layout.number_range();
        let end = |end: &Expression| end.value_in(case, record).clamp(least, most);
        match self.parents_from.map(|first| (first + record) as i128) {
            Some(1) => Interval { low: 0, high: 0 },
            Some(vertex) => Interval { low: 1, high: vertex - 1 },
            None => Interval { low: end(&self.low), high: end(&self.high) },
        }
    }

    /// The fields that its ends name.
    pub fn names(&self) -> Vec<usize> {
        [self.low.fields(), self.high.fields()].concat()
    }

    /// Whether all that it allows is sure to be allowed by `wider` too. `ranges` are those of the fields that they name.
    pub fn is_within(&self, wider: &Bound, ranges: &Ranges) -> bool {
        let is_at_most = |low: &Expression, high: &Expression| low == high || ranges.of(low).1 <= ranges.of(high).0;
        let has_range = is_at_most(&wider.low, &self.low) && is_at_most(&self.high, &wider.high);
        let has_conditions = wider.conditions().all(|needed| self.conditions().any(|own| own == needed));
        let has_words = if wider.choices.is_empty() {
            let allowed = wider.allowed_letters();
            self.allowed_letters().iter().all(|letter| allowed.contains(letter))
        } else {
            !self.choices.is_empty() && self.choices.iter().all(|word| wider.choices.contains(word))
        };
        has_range && has_conditions && has_words
    }

    /// The names of those that it has.
    fn conditions(&self) -> impl Iterator<Item = &'static str> {
        let of_list = [
            (self.parents_from.is_some(), "parents"),
            (self.is_distinct, "distinct"),
            (self.is_sorted, "sorted"),
            (self.has_one, "has-1"),
        ];
        of_list.into_iter().filter_map(|(holds, name)| holds.then_some(name)).chain(self.parity.name())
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
            sums: Vec::new(),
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
}
