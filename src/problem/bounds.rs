//! The bounds that a statement puts on its input.

use super::args::{WHOLE, parse_whole};
use super::did_you_mean;
use super::layout::{Item, Layout, Length, Role};
use crate::games::{DIGITS, Huge, Shape};

/// What holds where neither the problem nor its game says anything.
const NUMBERS: Bound = Bound::between(1, 1_000_000_000);
const COUNTS: Bound = Bound::between(1, 1000);
const CASES: Bound = Bound::between(1, 100);

#[derive(Clone, Copy)]
pub struct Bound {
    pub low: Length,
    pub high: Length,
    /// Set if `high` is 10 to this power, and past 64 bits.
    pub digits: Option<usize>,
    pub is_distinct: bool,
    pub is_sorted: bool,
    pub has_one: bool,
}

impl Bound {
    const fn between(low: u64, high: u64) -> Bound {
        let (low, high) = (Length::Fixed(low), Length::Fixed(high));
        Bound { low, high, digits: None, is_distinct: false, is_sorted: false, has_one: false }
    }

    /// The least and the most, given what each item read.
    pub fn range(&self, numbers: &[u64]) -> (u64, u64) {
        (self.low.get(numbers).unwrap_or(0), self.high.get(numbers).unwrap_or(0))
    }
}

pub struct Bounds {
    pub cases: (u64, u64),
    /// The queries of a group that ends at zeros.
    pub queries: (u64, u64),
    /// The most that the position's count adds up to, over one input.
    pub total: u64,
    /// For each item of the layout.
    pub items: Vec<Bound>,
    /// The names that the user or the catalogue has bounded.
    stated: Vec<String>,
}

impl Bounds {
    /// The user's bounds override the catalogue's, and those the game's. Only the user's must all fit the layout.
    pub fn new(layout: Option<&Layout>, defaults: &str, listed: &[String], given: &[String]) -> Result<Bounds, String> {
        let cases = CASES.range(&[]);
        let mut bounds = Bounds { cases, queries: cases, total: u64::MAX, items: Vec::new(), stated: Vec::new() };
        let Some(layout) = layout else {
            return if given.is_empty() { Ok(bounds) } else { Err("--bounds needs --game".into()) };
        };
        let is_small = |at: usize| layout.is_count(at);
        let usual = |at: usize| if is_small(at) { COUNTS } else { NUMBERS };
        bounds.items = (0..layout.items.len()).map(usual).collect();
        defaults.split_whitespace().for_each(|text| _ = bounds.add(layout, text));
        bounds.stated.clear();
        listed.iter().flat_map(|text| text.split_whitespace()).for_each(|text| _ = bounds.add(layout, text));
        for text in given.iter().flat_map(|text| text.split_whitespace()) {
            bounds.add(layout, &text.to_ascii_lowercase()).map_err(|mistake| format!("--bounds {text}: {mistake}"))?;
        }
        if let Some(count) = layout.position_counter().filter(|_| layout.game.shape == Shape::Pile) {
            bounds.items[count] = Bound::between(1, 1);
        }
        Ok(bounds)
    }

    /// The bounds that neither the user nor the catalogue has stated, as `--bounds` takes them.
    pub fn assumed(&self, layout: &Layout, has_cases: bool) -> Vec<String> {
        let show = |end: Length| match end {
            Length::Fixed(number) => number.to_string(),
            Length::Of { item, less: 0 } => layout.items[item].name.clone(),
            Length::Of { item, less } => format!("{}-{less}", layout.items[item].name),
        };
        let items = layout
            .items
            .iter()
            .zip(&self.items)
            .filter(|(item, _)| item.role != Role::Code && !(item.role == Role::Position && layout.is_listing()));
        let all = has_cases
            .then_some(("cases", &CASES))
            .into_iter()
            .chain(items.map(|(item, bound)| (&item.name[..], bound)));
        let unstated = all.filter(|(name, _)| !self.stated.iter().any(|stated| stated == name));
        let mut texts: Vec<String> =
            unstated.map(|(name, bound)| format!("{name}={}..{}", show(bound.low), show(bound.high))).collect();
        texts.dedup();
        texts
    }

    fn add(&mut self, layout: &Layout, text: &str) -> Result<(), String> {
        let (name, range) = text.split_once('=').ok_or("expected NAME=LOW..HIGH, such as piles=1..1e9")?;
        let is_position = ["pile", "piles", layout.game.shape.plural()].contains(&name);
        let is_named = |item: &Item| item.name == name || is_position && item.role == Role::Position;
        let named: Vec<usize> = (0..layout.items.len()).filter(|&at| is_named(&layout.items[at])).collect();
        let whole = || parse(range, &[], 1).map(|bound| bound.range(&[]));
        match name {
            _ if !named.is_empty() => {}
            "cases" => self.cases = whole()?,
            "queries" => self.queries = whole()?,
            "total" => self.total = whole()?.1,
            _ => {
                let known: Vec<&str> =
                    layout.items.iter().map(|item| item.name.as_str()).chain(["cases", "queries", "total"]).collect();
                return Err(format!("the names are {}{}", known.join(", "), did_you_mean(name, known)));
            }
        }
        for at in named {
            let bound = parse(range, &layout.items[..at], self.items[at].low.get(&vec![1; at]).unwrap_or(0))?;
            if bound.digits.is_some()
                && (layout.items[at].role != Role::Position || matches!(layout.game.huge, Huge::Refused))
            {
                return Err(format!("{name} must stay below 2^64 in {}", layout.game.name()));
            }
            self.items[at] = bound;
            self.stated.push(layout.items[at].name.clone());
        }
        self.stated.push(name.into());
        Ok(())
    }
}

/// `LOW..HIGH` or just `HIGH`, and any flags. Either end may name one of the `earlier` items.
fn parse(text: &str, earlier: &[Item], usual_low: u64) -> Result<Bound, String> {
    let mut parts = text.split(',');
    let range = parts.next().unwrap_or_default();
    let (low, high) = range.split_once("..").map_or((None, range), |(low, high)| (Some(low), high));
    let digits = ["1e", "10^"]
        .iter()
        .find_map(|ten| high.strip_prefix(ten)?.parse().ok())
        .filter(|digits| (20..=DIGITS).contains(digits));
    let mut bound = Bound {
        low: low.map_or(Ok(Length::Fixed(usual_low)), |low| end(low, earlier))?,
        high: if digits.is_some() { Length::Fixed(u64::MAX) } else { end(high, earlier)? },
        digits,
        ..NUMBERS
    };
    for flag in parts {
        match flag {
            "distinct" => bound.is_distinct = true,
            "sorted" => bound.is_sorted = true,
            "has-1" => bound.has_one = true,
            _ => return Err(format!("after a comma comes distinct, sorted or has-1, not {flag:?}")),
        }
    }
    match (bound.low, bound.high) {
        (Length::Fixed(low), Length::Fixed(high)) if low > high => Err("the range is empty".into()),
        _ => Ok(bound),
    }
}

fn end(text: &str, earlier: &[Item]) -> Result<Length, String> {
    let (name, less) = text.split_once('-').unwrap_or((text, "0"));
    let item = earlier.iter().position(|item| item.name == name && item.length.is_none());
    let named = item.zip(less.parse().ok()).map(|(item, less)| Length::Of { item, less });
    named.or(parse_whole(text).map(Length::Fixed)).ok_or(format!("{text:?} is neither {WHOLE}, nor an earlier name"))
}
