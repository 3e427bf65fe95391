//! The piles grouped by value, with their factors or binary digits where those explain the groups.

use std::collections::BTreeMap;

use super::dependence::{constant_offset, value_by_key};
use super::text::{Screen, opening, sum};
use super::{Meaning, Sequence};

/// Factors are looked at in tables that end below this pile.
const SIEVE_LIMIT: u64 = 1 << 22;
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

struct Property {
    name: &'static str,
    notation: Notation,
    /// From the pile, and its prime factors in ascending order if the notation is theirs.
    key: fn(u64, &[u64]) -> u64,
    kind: Key,
}

/// What a property's key holds.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Key {
    Number,
    /// Two numbers, made one by [`pair`].
    Pair,
    /// Something that a report does not list.
    Code,
}

const fn property(kind: Key, name: &'static str, notation: Notation, key: fn(u64, &[u64]) -> u64) -> Property {
    Property { name, notation, key, kind }
}

/// Both numbers are counts of bits or of factors, and so are below this.
const PAIR_BASE: u64 = 64;

fn pair(first: impl Into<u64>, second: impl Into<u64>) -> u64 {
    first.into() * PAIR_BASE + second.into()
}

impl Property {
    fn write(&self, key: u64) -> String {
        if self.kind == Key::Pair { format!("({}, {})", key / PAIR_BASE, key % PAIR_BASE) } else { key.to_string() }
    }
}

/// The first that fits is reported, so a property comes before those that say more about the pile.
const PROPERTIES: [Property; 17] = {
    use {Key::*, Notation::*};
    [
        property(Code, "whether n is prime", Factors, |_, primes| u64::from(primes.len() == 1)),
        property(Number, "the number of 1 bits", Binary, |n, _| n.count_ones().into()),
        property(Number, "the number of trailing 0 bits", Binary, |n, _| n.trailing_zeros().into()),
        property(Number, "the number of trailing 1 bits", Binary, |n, _| n.trailing_ones().into()),
        property(Number, "the number of runs of equal bits", Binary, |n, _| (n ^ n >> 1).count_ones().into()),
        property(Number, "the number of prime factors", Factors, |_, primes| primes.len() as u64),
        property(Number, "the number of different primes in n", Factors, |_, primes| exponents(primes).count() as u64),
        property(Number, "the number of odd prime factors", Factors, |_, primes| odd_count(primes)),
        property(Number, "the number of divisors", Factors, |_, primes| exponents(primes).map(|e| e + 1).product()),
        property(Number, "the least prime factor", Factors, |_, primes| primes[0]),
        property(Number, "the largest prime factor", Factors, |_, primes| primes[primes.len() - 1]),
        property(Number, "the sum of the decimal digits", Plain, |n, _| digit_sum(n)),
        property(Pair, "(odd prime factors, n mod 2)", Factors, |n, primes| pair(odd_count(primes), n % 2)),
        property(Pair, "(factors 2, odd prime factors)", Factors, |n, primes| {
            pair(n.trailing_zeros(), odd_count(primes))
        }),
        property(Pair, "(1 bits, trailing 0 bits)", Binary, |n, _| pair(n.count_ones(), n.trailing_zeros())),
        property(Pair, "(1 bits, 0 bits)", Binary, |n, _| pair(n.count_ones(), n.ilog2() + 1 - n.count_ones())),
        property(Code, "the exponents of the prime factors", Factors, |_, primes| signature(primes)),
    ]
};

fn exponents(primes: &[u64]) -> impl Iterator<Item = u64> {
    primes.chunk_by(|prime, next| prime == next).map(|equal| equal.len() as u64)
}

fn odd_count(primes: &[u64]) -> u64 {
    primes.iter().filter(|&&prime| prime > 2).count() as u64
}

fn digit_sum(number: u64) -> u64 {
    if number == 0 { 0 } else { number % 10 + digit_sum(number / 10) }
}

/// The sorted exponents as one number: each is a 1 bit, and as many 0 bits as it is large.
fn signature(primes: &[u64]) -> u64 {
    let mut sorted: Vec<u64> = exponents(primes).collect();
    sorted.sort_unstable();
    sorted.iter().fold(0, |code, exponent| (2 * code + 1) << exponent)
}

/// The least prime factor of each number from 2 on.
struct Sieve(Vec<u32>);

impl Sieve {
    fn below(end: u64) -> Sieve {
        let mut least: Vec<u32> = (0..end as u32).collect();
        for prime in 2..=end.isqrt() as usize {
            if least[prime] == prime as u32 {
                for multiple in (prime * prime..least.len()).step_by(prime) {
                    least[multiple] = least[multiple].min(prime as u32);
                }
            }
        }
        Sieve(least)
    }

    fn factor(&self, mut number: u64, primes: &mut Vec<u64>) {
        primes.clear();
        while number > 1 {
            let prime = self.0[number as usize].into();
            primes.push(prime);
            number /= prime;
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
    let sieve = (!piles.is_empty() && piles.end <= SIEVE_LIMIT).then(|| Sieve::below(piles.end));
    let mut primes = Vec::new();
    for slope in 0..=MAX_SLOPE {
        let rest = |pile: u64| sequence.value(pile).checked_sub(pile.checked_mul(slope)?);
        if !piles.clone().all(|pile| rest(pile).is_some()) {
            break;
        }
        for property in PROPERTIES.iter().filter(|property| property.notation != Notation::Factors || sieve.is_some()) {
            let keyed = piles.clone().filter_map(|pile| {
                if let (Notation::Factors, Some(sieve)) = (property.notation, &sieve) {
                    sieve.factor(pile, &mut primes);
                }
                Some(((property.key)(pile, &primes), rest(pile)?))
            });
            if let Some(by_key) = value_by_key(keyed) {
                let claim = in_words(property, slope, &by_key, sequence.meaning);
                let text = format!("from pile {} on, {claim}", piles.start);
                return Some(Explanation { text, notation: property.notation });
            }
        }
    }
    None
}

fn in_words(property: &Property, slope: u64, by_key: &BTreeMap<u64, u64>, meaning: Meaning) -> String {
    let subject = match (meaning, slope) {
        (Meaning::Outcomes, _) => "the winner".to_string(),
        (Meaning::SgValues, 0) => "the value".to_string(),
        (Meaning::SgValues, _) => sum(&[(1, "the value"), (-i128::from(slope), "n")]),
    };
    let counts = if property.kind == Key::Pair { "the counts " } else { "" };
    let claim = format!("{subject} depends only on {counts}{}", property.name);
    if property.kind == Key::Code {
        return claim;
    }
    if meaning == Meaning::Outcomes {
        let losing = by_key.iter().filter(|entry| *entry.1 == 0).map(|entry| property.write(*entry.0));
        return format!("{claim}, and n loses if that is {}", opening(losing, SHOWN_KEYS));
    }
    match constant_offset(by_key).filter(|_| property.kind == Key::Number) {
        Some(offset) => format!("{subject} is {}", sum(&[(1, property.name), (offset, "")])),
        None => {
            let pairs = by_key.iter().map(|(key, value)| format!("{} -> {value}", property.write(*key)));
            format!("{claim}: {}", opening(pairs, SHOWN_KEYS))
        }
    }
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
    let mut powers = Vec::new();
    let mut rest = pile;
    for divisor in 2..=pile.isqrt() {
        let mut exponent = 0;
        while rest % divisor == 0 {
            rest /= divisor;
            exponent += 1;
        }
        match exponent {
            0 => {}
            1 => powers.push(divisor.to_string()),
            _ => powers.push(format!("{divisor}^{exponent}")),
        }
    }
    if powers.is_empty() {
        return pile.to_string();
    }
    powers.extend((rest > 1).then(|| rest.to_string()));
    format!("{pile}={}", powers.join("*"))
}
