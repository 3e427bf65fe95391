//! The piles grouped by value, with their factors or binary digits where those explain the groups.

use std::collections::BTreeMap;

use super::dependence::{constant_offset, value_by_key};
use super::text::{Screen, opening, sum};
use super::vocabulary::Unary;
use super::{Meaning, Sequence};
use crate::math;

/// Factors are looked at in tables that end below this pile.
const FACTORED_PILES: u64 = 1 << 22;
/// Piles 0 and 1 have no prime factor, and rules often treat them apart.
const FIRST_PLAIN_PILE: u64 = 2;
/// A value may also be so many times the pile, plus what a property gives. Mock Turtles has 2n or 2n + 1.
const MAX_SLOPE: u64 = 2;
/// The groups that are drawn are from this many of the first piles.
const GROUPED_PILES: usize = 1 << 14;
const SHOWN_KEYS: usize = 8;
const SHOWN_GROUPS: usize = 10;

/// How a pile is written so that a property can be seen.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Notation {
    Plain,
    Binary,
    Factors,
}

/// Something about a pile that its value may depend on.
#[derive(Clone, Copy)]
enum Property {
    Number(Unary),
    /// Two counts, under one name.
    Pair(&'static str, Unary, Unary),
    IsPrime,
    Exponents,
}

/// The first that fits is reported, so a property comes before those that say more about the pile.
const PROPERTIES: [(Property, Notation); 17] = {
    use {Notation::*, Property::*, Unary::*};
    [
        (Property::IsPrime, Factors),
        (Number(Popcount), Binary),
        (Number(TrailingZeros), Binary),
        (Number(TrailingOnes), Binary),
        (Number(BitRuns), Binary),
        (Number(FactorCount), Factors),
        (Number(DistinctFactorCount), Factors),
        (Number(OddFactorCount), Factors),
        (Number(DivisorCount), Factors),
        (Number(LeastFactor), Factors),
        (Number(GreatestFactor), Factors),
        (Number(DigitSum), Plain),
        (Pair("(odd prime factors, n mod 2)", OddFactorCount, Parity), Factors),
        (Pair("(factors 2, odd prime factors)", TrailingZeros, OddFactorCount), Factors),
        (Pair("(1 bits, trailing 0 bits)", Popcount, TrailingZeros), Binary),
        (Pair("(1 bits, 0 bits)", Popcount, ZeroBits), Binary),
        (Exponents, Factors),
    ]
};

/// Both numbers of a pair are counts of bits or of factors, and so are below this.
const PAIR_BASE: u64 = 64;

impl Property {
    /// The property of this pile, as one number.
    fn key(self, pile: u64) -> Option<u64> {
        match self {
            Property::Number(operation) => operation.apply(pile),
            Property::Pair(_, first, second) => Some(first.apply(pile)? * PAIR_BASE + second.apply(pile)?),
            Property::IsPrime => Unary::IsPrime.apply(pile),
            Property::Exponents => {
                let mut exponents: Vec<_> = math::prime_factors(pile).chunk_by(u64::eq).map(<[u64]>::len).collect();
                exponents.sort_unstable();
                // Each exponent becomes a 1 bit, and that many 0 bits.
                Some(exponents.iter().fold(0, |key, exponent| (2 * key + 1) << exponent))
            }
        }
    }
}

/// A property of the pile that gives its value.
pub struct Explanation {
    pub text: String,
    pub notation: Notation,
}

pub fn explain(sequence: Sequence) -> Option<Explanation> {
    let piles = sequence.first.max(FIRST_PLAIN_PILE)..sequence.end();
    for slope in 0..=MAX_SLOPE {
        let rest = |pile: u64| sequence.value(pile).checked_sub(pile.checked_mul(slope)?);
        if !piles.clone().all(|pile| rest(pile).is_some()) {
            break;
        }
        for (property, notation) in PROPERTIES {
            if notation == Notation::Factors && piles.end > FACTORED_PILES {
                continue;
            }
            let keyed = piles.clone().filter_map(|pile| Some((property.key(pile)?, rest(pile)?)));
            if let Some(by_key) = value_by_key(keyed) {
                let claim = in_words(property, slope, &by_key, sequence.meaning);
                let text = format!("from pile {} on, {claim}", piles.start);
                return Some(Explanation { text, notation });
            }
        }
    }
    None
}

fn in_words(property: Property, slope: u64, by_key: &BTreeMap<u64, u64>, meaning: Meaning) -> String {
    let subject = match (meaning, slope) {
        (Meaning::Outcomes, _) => "the winner".to_string(),
        (Meaning::SgValues, 0) => "the value".to_string(),
        (Meaning::SgValues, _) => sum(&[(1, "the value"), (-i128::from(slope), "n")]),
    };
    let depends_on = |name: &str| format!("{subject} depends only on {name}");
    let claim = match property {
        Property::Number(operation) => depends_on(operation.name()),
        Property::Pair(name, ..) => depends_on(&format!("the counts {name}")),
        Property::IsPrime => return depends_on(Unary::IsPrime.name()),
        Property::Exponents => return depends_on("the exponents of the prime factors"),
    };
    let write = |key: u64| match property {
        Property::Pair(..) => format!("({}, {})", key / PAIR_BASE, key % PAIR_BASE),
        _ => key.to_string(),
    };
    if meaning == Meaning::Outcomes {
        let losing = by_key.iter().filter(|entry| *entry.1 == 0).map(|entry| write(*entry.0));
        return format!("{claim}, and n loses if that is {}", opening(losing, SHOWN_KEYS));
    }
    if let (Property::Number(operation), Some(offset)) = (property, constant_offset(by_key)) {
        return format!("{subject} is {}", sum(&[(1, operation.name()), (offset, "")]));
    }
    let pairs = by_key.iter().map(|(&key, value)| format!("{} -> {value}", write(key)));
    format!("{claim}: {}", opening(pairs, SHOWN_KEYS))
}

/// A line for each of the least values, with its first piles. Empty if few piles share a value.
pub fn draw(sequence: Sequence, notation: Notation, screen: Screen) -> String {
    const PILES_PER_GROUP: usize = 3;
    const MAX_PILES_IN_A_LINE: usize = 40;
    let mut groups: BTreeMap<u64, Vec<u64>> = BTreeMap::new();
    for pile in sequence.piles().take(GROUPED_PILES) {
        if groups.len() == SHOWN_GROUPS && groups.last_key_value().is_some_and(|last| *last.0 < sequence.value(pile)) {
            continue;
        }
        let piles = groups.entry(sequence.value(pile)).or_default();
        if piles.len() <= MAX_PILES_IN_A_LINE {
            piles.push(pile);
        }
        if groups.len() > SHOWN_GROUPS {
            groups.pop_last();
        }
    }
    if groups.len() < 2 || groups.values().map(Vec::len).sum::<usize>() < PILES_PER_GROUP * groups.len() {
        return String::new();
    }
    let label_width = groups.keys().map(|&value| sequence.meaning.name(value).len()).max().unwrap_or(0);
    let mut text = String::new();
    for (&value, piles) in &groups {
        let mut line = format!("{:label_width$} |", sequence.meaning.name(value));
        for (index, &pile) in piles.iter().enumerate() {
            let word = write_pile(pile, notation);
            if index == MAX_PILES_IN_A_LINE || line.len() + word.len() + "  ...".len() > screen.columns {
                line += " ...";
                break;
            }
            line += &format!(" {word}");
        }
        text += &(line + "\n");
    }
    text + &screen.wrap(match notation {
        Notation::Plain => "The first piles of each group.",
        Notation::Binary => "The first piles of each group, with their binary digits.",
        Notation::Factors => "The first piles of each group, with their factors.",
    })
}

fn write_pile(pile: u64, notation: Notation) -> String {
    match notation {
        Notation::Binary if pile >= FIRST_PLAIN_PILE => format!("{pile}={pile:b}"),
        Notation::Factors => with_factors(pile),
        _ => pile.to_string(),
    }
}

/// `12=2^2*3`, but a prime alone.
fn with_factors(pile: u64) -> String {
    let primes = math::prime_factors(pile);
    let power = |equal: &[u64]| match equal {
        [prime] => prime.to_string(),
        _ => format!("{}^{}", equal[0], equal.len()),
    };
    let powers: Vec<String> = primes.chunk_by(u64::eq).map(power).collect();
    if primes.len() < 2 { pile.to_string() } else { format!("{pile}={}", powers.join("*")) }
}
