//! Reads `--bounds`, one `NAME=...` at a time.

use super::{Aliases, Bound, Bounds, Graph, GraphKind, Span, USUAL_LENGTH};
use crate::games::DIGITS;
use crate::problem::expression::Expression;
use crate::problem::fixed::Fixed;
use crate::problem::layout::{Field, Kind, Layout, Shape};
use crate::scan::WORD_LIMIT;
use crate::spelling::did_you_mean;

/// 10 to this power is the first past 64 bits.
const FEWEST_HUGE_DIGITS: usize = 20;

const ONLY_NAMES_HAVE_BOUNDS: &str = "only a name can have a bound; total=2e5 limits the lists of all cases together, \
                                      and for any other condition, define valid() in the rule file";

const GRAPHS: [(&str, GraphKind); 3] =
    [("tree", GraphKind::Tree), ("graph", GraphKind::Undirected), ("dag", GraphKind::Acyclic)];

/// What the names in a bound can mean.
pub struct Scope<'a> {
    pub layout: &'a Layout,
    pub fixed: &'a Fixed,
    pub aliases: Aliases,
    /// The fields that can pass 64 bits.
    pub huge_fields: Vec<usize>,
}

impl Bounds {
    /// `NAME=LOW..HIGH` and its kin. Several names with commas between them get the same bound.
    pub fn state(&mut self, scope: &Scope, text: &str) -> Result<(), String> {
        let (names, value) = text.split_once('=').ok_or("expected NAME=LOW..HIGH, such as piles=1..1e9")?;
        if let (Some((from, to)), Some(&(_, kind))) =
            (names.split_once(','), GRAPHS.iter().find(|graph| graph.0 == value))
        {
            return self.state_graph(scope, from, to, kind);
        }
        for name in names.split(',') {
            match (name, scope.fields_named(name)) {
                (_, Ok(fields)) => {
                    for field in fields {
                        self.fields[field] = scope.bound(field, value, &self.fields[field])?;
                    }
                }
                ("cases", _) => self.cases = scope.span(value)?,
                ("queries", _) => self.queries = scope.span(value)?,
                ("total", _) => self.total = scope.span(value)?.most,
                _ if name.contains(['(', '*', '+']) => return Err(ONLY_NAMES_HAVE_BOUNDS.into()),
                (_, Err(unknown)) => return Err(unknown),
            }
        }
        Ok(())
    }

    /// A range that a game declares for one of its fields. It is no statement's, and one that does not fit is dropped.
    pub fn assume(&mut self, scope: &Scope, field: usize, range: &str) {
        if let Ok(bound) = scope.bound(field, range, &self.fields[field]) {
            self.fields[field] = Bound { is_stated: false, ..bound };
        }
    }

    fn state_graph(&mut self, scope: &Scope, from: &str, to: &str, kind: GraphKind) -> Result<(), String> {
        let layout = scope.layout;
        let (from, to) = (scope.fields_named(from)?[0], scope.fields_named(to)?[0]);
        let is_number_list = |field: &Field| matches!(field.shape, Shape::List(_)) && !field.kind.is_word();
        let ends = [&layout.fields[from], &layout.fields[to]];
        if from == to || !ends.iter().all(|end| is_number_list(end)) || ends[0].shape != ends[1].shape {
            return Err("a graph's edges are two lists of numbers of one length, such as {u v}[m]".into());
        }
        self.graphs.retain(|graph| graph.from != from);
        self.graphs.push(Graph { from, to, kind });
        Ok(())
    }

    /// Once all bounds are stated: a number that limits a word's length or a graph's vertices is assumed to be as small
    /// as any other count.
    pub fn assume_small_sizes(&mut self, layout: &Layout) {
        let words = (0..layout.fields.len()).filter(|&field| layout.fields[field].kind.is_word());
        let sized: Vec<usize> = words.chain(self.graphs.iter().map(|graph| graph.from)).collect();
        for size in sized.into_iter().flat_map(|field| self.fields[field].high.fields()).collect::<Vec<usize>>() {
            if !self.fields[size].is_stated {
                self.fields[size].high = Expression::Constant(USUAL_LENGTH);
            }
        }
    }

    /// Once all bounds are stated: the vertices are 1 to the layout's first number, unless the edges have a range.
    pub fn number_the_vertices(&mut self, layout: &Layout) -> Result<(), String> {
        for &Graph { from, to, .. } in &self.graphs {
            if !self.fields[from].is_stated {
                let is_number = |field: &Field| field.shape == Shape::Single && !field.kind.is_word();
                let count = layout.fields[..from.min(to)].iter().position(is_number).ok_or_else(|| {
                    format!("--bounds: no number comes before the edges, so give {} a range", layout.fields[from].name)
                })?;
                self.fields[from] = Bound { high: Expression::Field(count), is_stated: true, ..Bound::between(1, 1) };
            }
            if !self.fields[to].is_stated {
                self.fields[to] = self.fields[from].clone();
            }
        }
        Ok(())
    }
}

impl Scope<'_> {
    pub fn fields_named(&self, name: &str) -> Result<Vec<usize>, String> {
        let fields = &self.layout.fields;
        let is_alias = |field: usize| self.aliases.iter().any(|alias| alias.0 == name && alias.1.contains(&field));
        let named: Vec<usize> =
            (0..fields.len()).filter(|&field| fields[field].name == name || is_alias(field)).collect();
        if named.is_empty() {
            let known: Vec<&str> =
                fields.iter().map(|field| &field.name[..]).chain(["cases", "queries", "total"]).collect();
            return Err(format!("the names are {}{}", known.join(", "), did_you_mean(name, known)));
        }
        Ok(named)
    }

    pub fn span(&self, text: &str) -> Result<Span, String> {
        let (fewest, most) = text.split_once("..").unwrap_or(("1", text));
        let count = |text: &str| match self.end(None, text)?.constant() {
            Some(count @ 0..) => Ok(count as u64),
            _ => Err("a count cannot be negative".to_string()),
        };
        let span = Span { fewest: count(fewest)?, most: count(most)?, is_stated: true };
        if span.fewest > span.most { Err("the range is empty".into()) } else { Ok(span) }
    }

    /// A range or a choice of words, and any conditions. What it does not say of the range stays as it was `before`.
    fn bound(&self, field: usize, text: &str, before: &Bound) -> Result<Bound, String> {
        let is_word = matches!(self.layout.fields[field].kind, Kind::Word);
        let mut bound = Bound {
            low: before.low.clone(),
            high: before.high.clone(),
            is_stated: before.is_stated,
            ..Bound::between(0, 0)
        };
        for (index, part) in text.split(',').enumerate() {
            match (part, part.strip_prefix("of-")) {
                ("distinct", _) => bound.is_distinct = true,
                ("sorted", _) => bound.is_sorted = true,
                ("has-1", _) if !is_word => bound.has_one = true,
                (_, Some(letters)) if is_word => bound.letters = Some(letters_in(letters)?),
                _ if index > 0 => {
                    let last = if is_word { "of-LETTERS" } else { "has-1" };
                    return Err(format!("after a comma comes distinct, sorted or {last}, not {part:?}"));
                }
                _ if is_word && part.contains('|') => choose_among(part, &mut bound)?,
                _ => self.range(field, part, &mut bound)?,
            }
        }
        let lengths = 1..=WORD_LIMIT as i128;
        if is_word
            && [&bound.low, &bound.high].iter().filter_map(|end| end.constant()).any(|end| !lengths.contains(&end))
        {
            return Err(format!("a word has from 1 to {WORD_LIMIT} characters"));
        }
        Ok(bound)
    }

    /// `LOW..HIGH`, or just `HIGH`.
    fn range(&self, field: usize, text: &str, bound: &mut Bound) -> Result<(), String> {
        let (low, high) = text.split_once("..").map_or((None, text), |(low, high)| (Some(low), high));
        if let Some(low) = low {
            bound.low = self.end(Some(field), low)?;
        }
        let power_of_ten = ["1e", "10^"].iter().find_map(|ten| high.strip_prefix(ten)?.parse::<usize>().ok());
        bound.digits = power_of_ten.filter(|&digits| digits >= FEWEST_HUGE_DIGITS && self.huge_fields.contains(&field));
        bound.high = match bound.digits {
            Some(digits) if digits > DIGITS => return Err(format!("a pile has at most {DIGITS} digits")),
            Some(_) => Expression::Constant(u64::MAX.into()),
            None if power_of_ten >= Some(FEWEST_HUGE_DIGITS) => return Err(self.past_64_bits(Some(field))),
            None => self.end(Some(field), high)?,
        };
        bound.is_stated = true;
        match (bound.low.constant(), bound.high.constant()) {
            (Some(low), Some(high)) if low > high => Err("the range is empty".into()),
            _ => Ok(()),
        }
    }

    /// One end of a range. That of a field may name an earlier number, or an earlier list of the same length.
    fn end(&self, field: Option<usize>, text: &str) -> Result<Expression, String> {
        let fields = &self.layout.fields;
        let end = Expression::parse_all(text, &mut |name| {
            if let Some(number) = self.fixed.number(name)? {
                return Ok(Expression::Constant(number));
            }
            let own_shape = field.map(|field| &fields[field].shape);
            let suits = |earlier: &Field| earlier.shape == Shape::Single || Some(&earlier.shape) == own_shape;
            let is_meant = |earlier: &Field| earlier.name == name && !earlier.kind.is_word() && suits(earlier);
            let earlier = fields[..field.unwrap_or(0)].iter().position(is_meant);
            earlier.map(Expression::Field).ok_or(format!("{name:?} is neither a whole number, nor an earlier name"))
        })?;
        let (least, most) = self.layout.number_range();
        match (end.constant(), field) {
            (Some(..0), Some(_)) if least == 0 => Err("the built-in games have no negative numbers".into()),
            (Some(number), Some(_)) if number < least || number > most => Err(self.past_64_bits(field)),
            (Some(number), None) if number > u64::MAX.into() => Err(self.past_64_bits(field)),
            _ => Ok(end),
        }
    }

    fn past_64_bits(&self, field: Option<usize>) -> String {
        match field.map(|field| (&self.layout.fields[field].name, self.huge_fields.contains(&field))) {
            Some((name, _)) if self.layout.is_signed => format!("{name} must stay from -2^63 to 2^63-1"),
            Some((_, true)) => format!("past 2^64-1, the upper end is a power of 10, up to 1e{DIGITS}"),
            Some((name, false)) => format!("{name} must stay below 2^64 in this game"),
            None => "a count must stay below 2^64".into(),
        }
    }
}

/// `Alice|Bob`.
fn choose_among(text: &str, bound: &mut Bound) -> Result<(), String> {
    bound.choices = text.split('|').map(String::from).collect();
    let lengths = || bound.choices.iter().map(|word| word.len() as i128);
    if lengths().any(|length| length == 0) {
        return Err("a word is missing beside a |".into());
    }
    bound.low = Expression::Constant(lengths().min().unwrap_or(1));
    bound.high = Expression::Constant(lengths().max().unwrap_or(1));
    bound.is_stated = true;
    Ok(())
}

/// `01`, `a-z?` or `+-`, where a first or last `-` is itself.
fn letters_in(text: &str) -> Result<Vec<u8>, String> {
    if text.is_empty() || !text.bytes().all(|letter| letter.is_ascii_graphic()) {
        return Err("after of- come ASCII letters, as in of-01 or of-a-z".into());
    }
    let mut letters = Vec::new();
    let mut rest = text.as_bytes();
    loop {
        rest = match *rest {
            [] => break,
            [first, b'-', last, ..] if first > last => {
                return Err(format!(
                    "{}-{} is an empty range of letters; put a plain - last",
                    first as char, last as char
                ));
            }
            [first, b'-', last, ref after @ ..] => {
                letters.extend(first..=last);
                after
            }
            [letter, ref after @ ..] => {
                letters.push(letter);
                after
            }
        };
    }
    letters.sort_unstable();
    letters.dedup();
    Ok(letters)
}
