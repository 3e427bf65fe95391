//! The sets that have a name.

mod fibonacci_numbers;
mod powers_of_2;
mod prime_powers;
mod primes;
mod squares;

pub use fibonacci_numbers::fibonacci_numbers;

use super::SourceFile;

pub struct NamedSet {
    pub name: &'static str,
    /// The members up to a number, in ascending order, and the largest number to ask that for.
    pub members: fn(u64) -> Vec<u64>,
    pub limit: u64,
    /// Whether each divisor of a member, 1 aside, is a member. Then no multiple of a missing number is one.
    pub holds_divisors: bool,
    pub source: SourceFile,
}

pub const NAMED: [NamedSet; 5] = [
    NamedSet {
        name: "fibonacci",
        members: fibonacci_numbers,
        limit: u64::MAX,
        holds_divisors: false,
        source: source!("fibonacci_numbers", "fibonacci_numbers"),
    },
    NamedSet {
        name: "powers-of-2",
        members: powers_of_2::powers_of_2,
        limit: u64::MAX,
        holds_divisors: true,
        source: source!("powers_of_2", "powers_of_2"),
    },
    NamedSet {
        name: "primes",
        members: primes::primes,
        limit: 1 << 27,
        holds_divisors: true,
        source: source!("primes", "primes"),
    },
    NamedSet {
        name: "prime-powers",
        members: prime_powers::prime_powers,
        limit: 1 << 27,
        holds_divisors: true,
        source: source!("prime_powers", "prime_powers"),
    },
    NamedSet {
        name: "squares",
        members: squares::squares,
        limit: 1 << 46,
        holds_divisors: false,
        source: source!("squares", "squares"),
    },
];
