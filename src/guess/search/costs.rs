//! The numbers that steer the search: what each term costs, how much is tried, and how much evidence a formula needs.
//!
//! A cost is about the number of bits that it takes to say a thing. The search tries cheap terms first, so the costs
//! decide what is found in time, and which of two equal terms is printed: the one that a person would use.

use super::check::{Check, LARGEST_THRESHOLD};
use super::rows::SAMPLE_ROWS;
use super::sequence::Fold;
use super::sequence::View::{self, *};
use super::task::Task;
use crate::pattern::vocabulary::Binary::{self, *};
use crate::pattern::vocabulary::Unary::{self, *};

// Operations. Those that are rarer in the solutions of games cost more. In a tie, the one listed first is printed.

#[rustfmt::skip]
pub const BINARY: [(Binary, usize); 11] = [
    (Add, 2), (Subtract, 2), (Modulo, 2), (Multiply, 3), (Divide, 3), (Min, 3), (Max, 3),
    (Xor, 5), (Gcd, 6), (BitAnd, 6), (BitOr, 7),
];
#[rustfmt::skip]
pub const UNARY: [(Unary, usize); 16] = [
    (Abs, 2), (FactorCount, 5), (Popcount, 5), (TrailingZeros, 4), (BitLength, 5), (LowestBit, 6), (OddPart, 6),
    (SquareRoot, 6), (LeastFactor, 5), (Golden, 5), (TriangularRoot, 7), (DistinctFactorCount, 7),
    (GreatestFactor, 7), (DivisorCount, 7), (DigitSum, 7), (PrimeCount, 6),
];
/// Added for one unusual function inside another, as in `ctz(ctz(n))`, which people seldom write.
pub const NESTING: usize = 2;
/// The cheapest comes first.
#[rustfmt::skip]
pub const FOLDS: [(Fold, usize); 7] = [
    (Fold::Sum, 2), (Fold::Xor, 2), (Fold::Max, 2), (Fold::Min, 2),
    (Fold::DistinctCount, 5), (Fold::Gcd, 5), (Fold::Mex, 5),
];
pub const COUNT: usize = 2; // sum(condition for x in a)
pub const FIRST_INDEX: usize = 3; // the first i at which the condition holds
pub const FILTER: usize = 4; // max(x for x in a if condition)

// Atoms. Those made of several operations are so common in games that they cost less than their parts would.

/// Each number with its cost. Games are full of 1 and 2, and seldom have a 9 that their rule does not mention.
pub const SMALL_NUMBERS: [(i64, usize); 10] =
    [(1, 1), (2, 1), (3, 2), (4, 3), (5, 5), (6, 5), (7, 6), (8, 6), (9, 7), (10, 7)];
pub const NUMBER_IN_RULE: usize = 4; // however large it is, since the rule has said it already
pub const NAME: usize = 2; // n; an element x; c == "a"; c == d
pub const NEIGHBOUR: usize = 4; // n + 1, n - 1
pub const TWO_NUMBERS: usize = 5; // a + b, min(a, b), max(a, b), abs(a - b)
pub const THREE_NUMBERS: usize = 8; // a + b + c, and the same with xor, min and max
pub const LENGTH: usize = 3; // len(a)
pub const INDEX: usize = 4; // i, in a comprehension
pub const ELEMENTS: [(i64, usize); 4] = [(0, 4), (-1, 4), (1, 6), (-2, 6)]; // a[0] and so on
/// For a fold of the whole list inside a comprehension over it, as in `x - min(a)`.
pub const INNER_FOLDS: [(Fold, usize); 4] = [(Fold::Min, 4), (Fold::Max, 4), (Fold::Sum, 5), (Fold::Xor, 5)];
pub const TWICE_EXTREME: usize = 6; // 2 * max(a), to ask whether one pile is more than half of the sum
pub const TWICE_COUNT_OF_EXTREME: usize = 8; // 2 * a.count(max(a)), to ask the same of len(a)
pub const COUNT_OF_EXTREME: usize = 6; // a.count(max(a))
pub const INDEX_OF_EXTREME: usize = 7; // a.index(max(a))
pub const SAME: usize = 4; // s == t
pub const SAME_REVERSED: usize = 6; // s == t[::-1]
pub const SAME_ENDS: usize = 5; // s[0] == s[-1]
pub const LETTER_CLASS: usize = 3; // c in "aeiou"
pub const LETTER_COUNT: usize = 1; // added to a condition on a letter, for how many letters meet it
pub const END_LETTER: usize = 3; // added to it, for whether s[0] or s[-1] meets it
pub const DISTINCT_LETTERS: usize = 6; // len(distinct(s))
pub const SUBSTRING: usize = 6; // s.count("ab")
pub const SERIES: usize = 8; // whether n is in a geometric series; each listed member adds 1
/// What a hint costs in the search, and what is added afterwards, so that its formula is judged like any other.
pub const HINT: usize = 4;
pub const HINT_SAVING: usize = 3;

// Lists made from the inputs. Each cost is added to every term over that list.

#[rustfmt::skip]
pub const NUMBER_VIEWS: [(&[View], usize); 20] = [
    (&[], 0), (&[Sorted], 2), (&[EvenIndices], 4), (&[OddIndices], 4), (&[WithoutFirst], 3), (&[WithoutLast], 3),
    (&[Distinct], 3), (&[Sorted, Runs], 3), (&[Reversed], 4), (&[Gaps], 4), (&[Runs], 4), (&[Sorted, Gaps], 5),
    // The players take the piles in turn.
    (&[Reversed, EvenIndices], 5), (&[Reversed, OddIndices], 5),
    (&[Sorted, Reversed, EvenIndices], 5), (&[Sorted, Reversed, OddIndices], 5), (&[Sorted, EvenIndices], 6),
    // The gaps are the piles, as in staircase Nim.
    (&[Distinct, FromZero, Gaps], 6), (&[FromZero, Gaps, Reversed, EvenIndices], 6),
    (&[Sorted, FromZero, Gaps, Reversed, EvenIndices], 7),
];
#[rustfmt::skip]
pub const WORD_VIEWS: [(&[View], usize); 9] = [
    (&[], 0), (&[EvenIndices], 3), (&[OddIndices], 3), (&[Sorted, Runs], 3), (&[Runs], 3),
    (&[Reversed], 4), (&[WithoutFirst], 4), (&[WithoutLast], 4), (&[Codes], 5),
];
pub const DIGITS: usize = 1; // [int(c) for c in s]
pub const ROWS_OR_COLUMNS: usize = 1; // [sum(row) for row in grid]
pub const JOINED: usize = 4; // a + b
pub const JOINED_COUNTS: usize = 6; // how often each number occurs in a + b
pub const ZIP_THREE: usize = 1; // zip(a, b, c), where zip(a, b) is free
pub const ZIP_NEIGHBOURS: usize = 3; // zip(a, a[1:])
pub const ZIP_OWN_REVERSE: usize = 4; // zip(a, a[::-1])
pub const ZIP_OTHER_REVERSE: usize = 5; // zip(a, b[::-1])
/// Added only for the length and the ends of a slice, which are better said without it: `a[1]`, not `a[1:][0]`.
pub const SLICE: usize = 5;

// Conditions and formulas.

/// The checks that even the terms beyond the bank get: sign and parity decide most games.
pub const BASIC_CHECKS: [(Check, usize); 5] =
    [(Check::Equals(0), 1), (Check::Above(0), 1), (Check::Above(-1), 1), (Check::Odd, 1), (Check::Equals(1), 2)];
/// The costliest terms of the bank get only the checks up to this cost, or there would be too many conditions.
pub const CHEAP_CHECK: usize = 2;

/// All the checks, with their costs. A threshold costs about its number of bits.
pub fn checks(task: &Task) -> Vec<(Check, usize)> {
    let mut checks = BASIC_CHECKS.to_vec();
    checks.extend([(Check::Above(1), 2), (Check::PowerOfTwo, 4), (Check::Prime, 4), (Check::Square, 6)]);
    let mentioned = task.numbers.iter().filter_map(|&number| i32::try_from(number).ok());
    for threshold in (2..=LARGEST_THRESHOLD).chain(mentioned.filter(|&number| number > LARGEST_THRESHOLD)) {
        let cost = 2 + threshold.min(LARGEST_THRESHOLD).ilog2() as usize;
        checks.extend([(Check::Equals(threshold), cost), (Check::Above(threshold), cost)]);
    }
    for modulus in 4..=6 {
        for second in 1..modulus {
            checks.extend((0..second).map(|first| (Check::Either { modulus, first, second }, 1)));
        }
    }
    checks
}

pub const CONSTANT_RESULTS: [usize; 5] = [1, 1, 2, 3, 3]; // return 0 to return 4; False and True are 0 and 1
pub const IF: usize = 2; // an `if`, beside its guard and its result: as common as a +
pub const AND: usize = 2; // p and q, which says the same as one more `if`
pub const EQUATION: usize = 3; // a == b, which is a subtraction and a check
pub const EXACTLY_ONE: usize = 9; // p != q for two conditions, which people seldom write
pub const PARITY_OF_SUM: usize = 1; // the same for two parities, which is just (a + b) % 2
pub const TABLE_ENTRY: usize = 2; // an SG value in a table, where a winner takes 1 bit
pub const REMAINDER: usize = 6; // n % period, for a period that was observed
pub const PREPERIOD: usize = 4; // n < preperiod
/// Added for each trick that `style` knows, so that the plain way to say the same thing wins.
pub const TRICK: usize = 6;
/// Saved when `a - b < 0` is written `a < b`.
pub const COMPARISON_SAVING: usize = 2;
/// For each bit in a list of the rows that a formula gets wrong. It is above 1, so that fixing a row beats listing it.
pub const PER_ERROR_BIT: f64 = 1.5;

// How long a formula may be. With enough `if`s, one could overfit any small table.

pub const MAX_ARMS: usize = 4;
pub const MAX_FORMULA: usize = 70; // room for that many arms
/// For lists and words. Their examples are small, so a longer formula is likely to overfit.
pub const MAX_LIST_FORMULA: usize = 35;
/// A formula up to this cost is too short to overfit, so it may be fitted on the holdout too.
pub const MAX_SHORT_FORMULA: usize = 26;
/// This ends the listing when there are few terms to combine.
pub const MAX_TERM: usize = 40;
/// The entries in the tables of a periodic formula. Kayles needs 71 + 12.
pub const MAX_TABLE: usize = 120;

// Evidence.

/// The examples must hold this many times as many bits as the formula, so that it does not fit by chance.
pub const EVIDENCE_PER_COST: f64 = 3.0;
/// A result as cheap as `n == 2` needs no evidence of its own.
pub const PLAIN_RESULT: usize = 6;
/// If all but the smallest tenth of the examples have one result, they hold almost no bits. For a formula up to
/// `MAX_NEAR_CONSTANT`, their number then counts as evidence.
pub const SMALLEST_PART: usize = 10;
pub const MAX_NEAR_CONSTANT: usize = 16;
pub const EXAMPLES_PER_BIT: f64 = 16.0;
/// About this share of the examples is held out by each measure of size: enough to refute, and most are left to fit.
pub const HOLDOUT_SHARE: f64 = 0.12;
/// An input with fewer different values is a choice, such as who starts, and not a size.
pub const MIN_SIZES: usize = 3;
/// A shorter line shows no period, and fewer lines show no formula for their periods.
pub const MIN_LINE: usize = 12;
pub const MIN_LINES: usize = 12;
/// A period, with what comes before it, must fit in its line this many times.
pub const MIN_REPEATS: u64 = 3;

// Effort. It is counted in terms and not in time, so that the result is the same on every machine.

#[derive(Clone, Copy)]
pub struct Pass {
    pub terms_to_try: usize,
    /// A costlier formula is kept while the next pass looks for a shorter one.
    pub accept_if_cost_at_most: usize,
}

/// Easy games end in the first pass. Each pass after these tries twice as many terms.
pub const PASSES: [Pass; 4] = [
    Pass { terms_to_try: 6_000, accept_if_cost_at_most: 10 },
    Pass { terms_to_try: 30_000, accept_if_cost_at_most: 22 },
    Pass { terms_to_try: 150_000, accept_if_cost_at_most: 36 },
    Pass { terms_to_try: 600_000, accept_if_cost_at_most: usize::MAX },
];
/// The samples that a pass tries, while each gives new counterexamples.
pub const MAX_ROUNDS: usize = 3;
/// A test on all the examples is slow. So many formulas of a round get one, and the first few give counterexamples.
pub const MAX_TESTED: usize = 12;
pub const MAX_REFUTED: usize = 3;
pub const COUNTEREXAMPLES_EACH: usize = 8;
/// Of the terms tried, one in this many is stored in the bank, and one in that many may be a guard.
pub const TRIED_PER_STORED: usize = 24;
pub const TRIED_PER_GUARD: usize = 8;
/// A term beyond the bank is dropped unless it makes at most this share of the errors of the best constant.
pub const PROMISING_SHARE: f64 = 0.7;
/// The chains that go on to the next `if`: the best rated, and also the cheapest, since `if n == 1` may open the way.
pub const BEAM_WIDTH: usize = 24;
pub const BEAM_CHEAPEST: usize = 8;
/// Each of these multiplies the work, so only the first few are tried.
pub const MAX_CLOSEST_RESULTS: usize = 8; // tried with every guard
pub const MAX_SUMMANDS: usize = 64; // added to every other term, for the parity of the sum
pub const MAX_TABLE_KEYS: usize = 200; // remainders that may index a table
pub const MAX_HINTS: usize = 8; // parts of a near miss
pub const MAX_ALPHABET: usize = 4; // letters that are named one by one, unless the rule names them
/// Limits on memory: the terms in the bank, the values in the comprehensions' banks, and the results in the pool.
pub const MAX_STORED: usize = 80_000;
pub const MAX_ELEMENT_CELLS: usize = 20_000_000;
pub const MAX_RESULTS: usize = 1_500_000;
/// The terms that a core takes at a time: worth the handing out, and few enough to share evenly. Folds are slower.
pub const JOB_SIZE: usize = 1024;
pub const FOLD_JOB_SIZE: usize = 256;
pub const JOBS_PER_BATCH: usize = 256; // between two checks of `MAX_RESULTS`

// The sample.

/// So many of the smallest examples are always in it, since the exceptions are among them.
pub const SMALLEST_EXAMPLES: usize = 24;
/// Counterexamples take less than half of it, so that it stays typical.
pub const MAX_COUNTEREXAMPLES: usize = SAMPLE_ROWS * 3 / 8;
/// An example with larger numbers would overflow the columns, and one with more numbers would slow them down.
pub const MAX_SAMPLE_NUMBER: u64 = 1 << 28;
pub const MAX_SAMPLE_LENGTH: usize = 100;
