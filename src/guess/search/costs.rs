//! The numbers that steer the search: what each term costs, how much is tried, and how much evidence a formula needs.
//!
//! A cost is about the number of bits that it takes to say a thing. The search tries cheap terms first, so the costs
//! decide what is found in time, and which of two equal terms is printed: the one that a person would use.

use super::check::{Check, LARGEST_THRESHOLD};
use super::piece::Reading;
use super::rows::SAMPLE_ROWS;
use super::sequence::Fold;
use super::sequence::View::{self, *};
use super::task::{Goal, Task};
use crate::pattern::vocabulary::Binary::{self, *};
use crate::pattern::vocabulary::Unary::{self, *};

// Operations. Those that are rarer in the solutions of games cost more. In a tie, the one listed first is printed.

#[rustfmt::skip]
pub const BINARY: [(Binary, usize); 12] = [
    (Add, 2), (Subtract, 2), (Modulo, 2), (Multiply, 3), (Divide, 3), (Min, 3), (Max, 3),
    (DivideUp, 4), (Xor, 5), (Gcd, 6), (BitAnd, 6), (BitOr, 7),
];
#[rustfmt::skip]
pub const UNARY: [(Unary, usize); 19] = [
    (Abs, 2), (FactorCount, 5), (Popcount, 5), (TrailingZeros, 4), (BitLength, 5), (Halvings, 6), (LowestBit, 6), (OddPart, 6),
    (SquareRoot, 6), (LeastFactor, 5), (Golden, 5), (TriangularRoot, 7), (DistinctFactorCount, 7),
    (GreatestFactor, 7), (DivisorCount, 7), (DigitSum, 7), (PrimeCount, 6), (DigitCount, 6), (DecimalZeros, 6),
];
pub fn of_binary(operation: Binary) -> usize {
    BINARY.iter().find(|row| row.0 == operation).map_or(0, |row| row.1)
}
/// Added for one unusual function inside another, as in `ctz(ctz(n))`, which people seldom write.
pub const NESTING: usize = 2;
/// The cheapest comes first.
#[rustfmt::skip]
pub const FOLDS: [(Fold, usize); 10] = [
    (Fold::Sum, 2), (Fold::Xor, 2), (Fold::Max, 2), (Fold::Min, 2),
    (Fold::Gcd, 4), (Fold::FirstShare, 4), (Fold::SecondShare, 5), (Fold::DistinctCount, 5), (Fold::Mex, 5), (Fold::Or, 6),
];
pub const COUNT: usize = 2; // sum(condition for x in a)
pub const FIRST_INDEX: usize = 3; // the first i at which the condition holds
/// As in `max(x for x in a if condition)`.
pub const FILTERS: [(Fold, usize); 5] =
    [(Fold::Sum, 4), (Fold::Xor, 4), (Fold::Max, 4), (Fold::Min, 4), (Fold::FirstShare, 6)];

// Atoms. Those made of several operations are so common in games that they cost less than their parts would.

/// Each number with its cost. Games are full of 1 and 2, and seldom have a 9 that their rule does not mention.
pub const SMALL_NUMBERS: [(i64, usize); 10] =
    [(1, 1), (2, 1), (3, 2), (4, 3), (5, 5), (6, 5), (7, 6), (8, 6), (9, 7), (10, 7)];
/// A number that is a result, or that was solved for. 0 is an atom only where a number is wanted, as in `max(n, 0)`.
pub fn of_constant(value: i64) -> usize {
    match value {
        0 | 1 => 1,
        -1 | 2 => 2,
        3 | 4 => 3,
        _ => 2 * value.unsigned_abs().ilog2() as usize + 1,
    }
}
pub const TERM_IN_RULE: usize = 7; // an expression of the rule, however long it is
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
pub const PLACE_OF_EXTREME: usize = 9; // the same from the other end, from the nearer one and from the farther one
pub const NIM_MOVES: usize = 7; // how many piles have a winning move in Nim
pub const LETTER_PAIR: usize = 3; // c == "a" and d == "b"
pub const SAME: usize = 4; // s == t
pub const SAME_REVERSED: usize = 6; // s == t[::-1]
pub const SAME_ENDS: usize = 5; // s[0] == s[-1]
pub const LETTER_CLASS: usize = 3; // c in "aeiou"
pub const LETTER_COUNT: usize = 1; // added to a condition on a letter, for how many letters meet it
pub const END_LETTER: usize = 3; // added to it, for whether s[0] or s[-1] meets it
pub const DISTINCT_LETTERS: usize = 6; // len(distinct(s))
pub const SUBSTRING: usize = 6; // s.count("ab")
pub const LONG_SUBSTRING: usize = 8; // s.count("aba")
pub const NAMED_SUBSTRING: usize = 5; // the same for any string of the rule
pub const SERIES: usize = 8; // whether n is in a geometric series; each listed member adds 1
/// What a hint costs in the search, and what is added afterwards, so that its formula is judged like any other.
pub const HINT: usize = 4;
pub const HINT_SAVING: usize = 3;
/// A part of a hint's comprehension is a hint too, if it is more than one operation on two atoms.
pub const PARTS_OF_PLAIN_BODY: usize = 3;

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
    (&[Reversed], 4), (&[WithoutFirst], 4), (&[WithoutLast], 4), (&[Places], 4),
];
/// For a derived list, only the sums of these are atoms: the players take its elements in turn.
pub const TURNS: [(&[View], usize); 2] = [(&[EvenIndices], 1), (&[OddIndices], 1)];
pub const RUNS_OF_DERIVED: usize = 2; // the same for the runs of a derived word
pub const DIGITS: usize = 1; // [int(c) for c in s]
pub const ROWS_OR_COLUMNS: usize = 1; // [sum(row) for row in grid]
pub const JOINED: usize = 4; // a + b
pub const JOINED_COUNTS: usize = 6; // how often each number occurs in a + b
pub const ZIP_THREE: usize = 1; // zip(a, b, c), where zip(a, b) is free
pub const ZIP_NEIGHBOURS: usize = 3; // zip(a, a[1:])
pub const ZIP_NEIGHBOURS_FROM_END: usize = 5; // the same for a[::-1]
pub const ZIP_COUNTS: usize = 2; // each different number, and how often it occurs
pub const ZIP_OWN_REVERSE: usize = 4; // zip(a, a[::-1])
pub const ZIP_OTHER_REVERSE: usize = 5; // zip(a, b[::-1])
/// Added only for the length and the ends of a slice, which are better said without it: `a[1]`, not `a[1:][0]`.
pub const SLICE: usize = 5;

// Inputs that are worked out from the given ones. For a list, the cost is added to every term over it.

pub const OF_GRAPH: usize = 0; // degrees and depths
pub const RARER_OF_GRAPH: usize = 2; // sizes of subtrees and of components, vertices on cycles
pub const NUMBER_OF_GRAPH: usize = 3; // the diameter, or the distance between two named vertices
pub const LIST_OF_RULE: usize = 2; // a top-level list, or what a helper makes of each element
pub const NUMBER_OF_RULE: usize = 4; // a top-level number, or what a helper makes of a field
pub const SIGNS: usize = 3; // 1 for one letter and -1 for the others
pub const RUNS_OF_A_LETTER: usize = 3;
pub const PLACES_OF_A_LETTER: usize = 5;
pub const SECOND: usize = 8; // a[1] or a[-2], where the list may have only one
pub const HISTOGRAM: usize = 1; // how often each number from 1 to n occurs, and how many are at most it
pub const HALF: usize = 4; // of the sorted list
pub const PARTNERS: usize = 4; // for each x, how often k - x or x + 1 occurs
pub const MIRROR: usize = 5; // n + 1 - x, where x is from 1 to n
pub const NEARER_END: usize = 5; // min(x, n + 1 - x)
pub const BESIDE_A_PLACE: usize = 3; // a[x - 1], a[x:], or the x greatest
pub const PREFIX_SUMS: usize = 4;
pub const OTHER_PREFIXES: usize = 6; // the greatest, the least or the xor so far, or how many are odd
pub const UNPAIRED: usize = 4; // what is left when equal elements cancel: any two, two neighbours, or the two ends
pub const COMMON_ELEMENTS: usize = 3;
pub const SORTED_BY_KEY: usize = 4; // a column of the records, by falling a + b or another key
pub const OF_EACH_ROW: usize = 8; // for an answer with an entry for each row. Other formulas have `ROWS_OR_COLUMNS`
pub const PART_OF_GRID: usize = 3; // a diagonal, or the cells of one colour
pub const DIVISORS: usize = 7;
pub const EARLIER_VALUE: usize = 2; // of an answer that has several
pub const OF_ENTRY: usize = 2; // the index of an entry of the answer, from either end, or the element there
pub const OF_PREFIX: usize = 4; // the sum, xor, least or greatest of the elements up to it

/// A derived list up to this cost is treated like a given one, and its index like a name: it is a value or a vertex.
pub const MAX_CENTRAL_LIST: usize = 1;

// Loops.

#[rustfmt::skip]
pub const LOOP_VIEWS: [(&[View], usize); 4] = [(&[], 3), (&[Reversed], 4), (&[Sorted], 5), (&[Sorted, Reversed], 6)];
pub const LOOP_SUMMARIES: [(Option<Binary>, usize); 4] = [(None, 0), (Some(Max), 2), (Some(Min), 3), (Some(Add), 3)];
pub const MAX_LOOPED_LIST: usize = SIGNS; // the costliest derived list that loops go through
pub const MAX_LOOPS: usize = 2500;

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

pub const ANSWER: usize = 1; // return True; return "Draw"
pub fn of_reading(reading: Reading) -> usize {
    match reading {
        Reading::AsItIs | Reading::Negated => 0,
        Reading::Either { .. } => 2,
        Reading::Sign { .. } => 3,
    }
}
/// The numbers from -1 to this one are always tried as results, and others if so many rows have them.
pub const LAST_USUAL_RESULT: i32 = 4;
pub const COMMON_RESULT: usize = 12;
pub const IF: usize = 2; // an `if`, beside its guard and its result: as common as a +
pub const AND: usize = 2; // p and q, which says the same as one more `if`
pub const COMPARISON: usize = 3; // a == b, which is a subtraction and a check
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
/// The fewer bits a result has, the likelier a long formula overfits. So it does with lists, whose examples are small.
pub fn max_formula(task: &Task) -> usize {
    match task.goal {
        Goal::Value => 100,
        Goal::Choice(_) if task.has_lists() => 55,
        Goal::Winner if task.has_lists() => 40,
        Goal::Choice(_) | Goal::Winner => 70,
    }
}
/// A formula up to this cost is too short to overfit, so it may be fitted on the holdout too.
pub const MAX_SHORT_FORMULA: usize = 26;
/// This ends the listing when there are few terms to combine.
pub const MAX_TERM: usize = 40;
/// The entries in the tables of a periodic formula. Kayles needs 71 + 12.
pub const MAX_TABLE: usize = 120;

// Evidence.

/// The examples must hold this many times as many bits as the formula, so that it does not fit by chance.
pub const EVIDENCE_PER_COST: f64 = 3.0;
/// There are only a few hundred formulas as cheap as `n % 4 != 0`, so one of them needs less.
pub const MAX_TINY_FORMULA: usize = 9;
pub const EVIDENCE_PER_TINY_COST: f64 = 2.0;
/// A formula with several `if`s needs so many bits for each operation and number, from examples that differ in what it reads.
pub const BITS_PER_OPERATION: f64 = 3.0;
/// What a rival may have in place of a comparison. For other operations, it may have any that the search has.
pub const RIVAL_COMPARISONS: [Binary; 6] = [Equal, NotEqual, Less, AtMost, Greater, AtLeast];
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
    /// Costlier atoms wait for a later pass, since each takes time to work out.
    pub max_atom_cost: usize,
    pub max_cost_of_loop_step: usize,
}

/// Easy games end in the first pass. Each pass after these tries twice as many terms.
pub const PASSES: [Pass; 4] = [
    Pass { terms_to_try: 6_000, accept_if_cost_at_most: 10, max_atom_cost: 11, max_cost_of_loop_step: 0 },
    Pass { terms_to_try: 30_000, accept_if_cost_at_most: 22, max_atom_cost: 15, max_cost_of_loop_step: 8 },
    Pass { terms_to_try: 150_000, accept_if_cost_at_most: 36, max_atom_cost: MAX_TERM, max_cost_of_loop_step: 10 },
    Pass {
        terms_to_try: 600_000,
        accept_if_cost_at_most: usize::MAX,
        max_atom_cost: MAX_TERM,
        max_cost_of_loop_step: 13,
    },
];
/// A number says more than a winner does, so its formula may be so many times as costly.
pub const ACCEPTED_FOR_A_NUMBER: usize = 2;
/// A round on only the lists that the best formula so far reads goes deeper. It tries at least so many terms, and is
/// repeated up to so many times while it finds a closer formula. Any formula that is costlier than this gets one.
pub const NARROW_EFFORT: usize = 100_000;
pub const MAX_NARROW_ROUNDS: usize = 2;
pub const MAX_UNPOLISHED: usize = 18;
/// A near miss is changed up to so many times, each time in the way that is best on so many examples.
pub const MAX_REPAIRS: usize = 4;
pub const ROWS_FOR_REPAIR: usize = 160;
/// What such a change adds to its cost.
pub const REPAIR: usize = 2;
/// A rule often minds only the remainder of a pile, or how often something fits in it.
pub const REDUCTIONS: [Binary; 3] = [Modulo, Divide, Min];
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
pub const MAX_HINTS: usize = 12; // parts of near misses
pub const MAX_RECENT: usize = 6; // near misses that give hints, and are repaired
pub const MAX_HELPERS: usize = 3; // functions of the rule
pub const MAX_TERMS_IN_RULE: usize = 6;
pub const MAX_ALPHABET: usize = 4; // letters that are named one by one, unless the rule names them
/// Limits on memory: the terms in the bank, the values in the comprehensions' banks, and the results in the pool.
pub const MAX_STORED: usize = 80_000;
pub const MAX_ELEMENT_CELLS: usize = 20_000_000;
pub const MAX_RESULTS: usize = 1_500_000;
/// The terms that a core takes at a time: worth the handing out, and few enough to share evenly. Folds are slower.
pub const JOB_SIZE: usize = 1024;
pub const FOLD_JOB_SIZE: usize = 256;
pub const JOBS_PER_BATCH: usize = 256; // between two checks of `MAX_RESULTS`

// Solving for a result. Its work grows as the square of these counts, so they go by the root of the effort.

pub const SUMMANDS_PER_ROOT_OF_EFFORT: usize = 4; // terms that a sum is picked from
pub const OPERANDS_PER_ROOT_OF_EFFORT: usize = 12; // terms that are tried as one operand, in a branch
pub const ROOT_OF_EFFORT_PER_GUARD: usize = 70; // conditions on whose two sides a number is solved for
/// Half of those are the cheapest. The others are chosen among so many, by the bits that they save less their cost.
pub const GUARDS_RATED: usize = 2000;
pub const PER_GUARD_COST: f64 = 4.0;
pub const COMPARED_PER_ROOT_OF_EFFORT: usize = 7; // terms that are compared with each other
/// Added to a term with an operation at its top, when those are chosen.
pub const COMPOUND: usize = 2;
/// A number is also solved for in the rows that so many of the best results get wrong.
pub const MAX_CORRECTED: usize = 3;
/// Fewer rows would fit too many sums.
pub const MIN_SOLVED_ROWS: usize = 24;
pub const ROWS_PER_PICKED: usize = 3;
pub const MAX_PICKED: usize = 28;
/// So many leaves are picked first. The greater and the product of each two of them are then summands too.
pub const MAX_PAIRED: usize = 10;
/// A sum that was found is written again with so many of the cheapest leaves, if that is shorter.
pub const MAX_PLAINER: usize = 20;
/// So many of the cheapest terms are divided or given to a function, and so many are tried as the divisor.
pub const MAX_ROUNDED: usize = 2500;
pub const MAX_DIVISORS: usize = 24;
pub const MAX_DENOMINATOR: i64 = 6; // of a whole sum, as in n(n + 1)(n + 2) / 6
/// The most terms in a `min` or a `max`; how many are tried as the first; and what a row costs that they leave.
pub const MAX_EXTREME_OF: usize = 4;
pub const MAX_COVERS: usize = 24;
pub const PER_UNCOVERED: usize = 4;
/// A comparison with more errors at the first glance is dropped, and so are all but the best few for each term.
pub const MAX_GLANCE_ERRORS: u32 = 2;
pub const MAX_COMPARISONS_EACH: usize = 2;
/// The terms that are tried for the entries of a sorted list.
pub const EFFORT_FOR_ORDER: usize = 300_000;
/// A number that is one fold is also looked for on only so many examples, which leaves time for far longer bodies. So
/// many comprehensions get that, each with this part of the effort.
pub const ROWS_FOR_ONE_FOLD: usize = 32;
pub const MAX_DEEP_COMPREHENSIONS: usize = 6;
pub const EFFORT_PER_DEEP_EFFORT: usize = 2;

// The sample.

/// So many of the smallest examples are always in it, since the exceptions are among them.
pub const SMALLEST_EXAMPLES: usize = 24;
/// Counterexamples take less than half of it, so that it stays typical.
pub const MAX_COUNTEREXAMPLES: usize = SAMPLE_ROWS * 3 / 8;
/// An example with larger numbers would overflow the columns, and one with more numbers would slow them down.
pub const MAX_SAMPLE_NUMBER: u64 = 1 << 28;
pub const MAX_SAMPLE_LENGTH: usize = 100;
