mod seeing;

use super::*;
use crate::math::Dice;
use crate::sg::Period;
use crate::sg::naive::{Rows, Take};

struct Random(Dice);

impl Random {
    fn new(seed: u64) -> Random {
        Random(Dice::new(seed))
    }

    fn below(&mut self, bound: u64) -> u64 {
        self.0.next() % bound
    }

    fn values(&mut self, len: u64, bound: u64) -> Vec<u64> {
        (0..len).map(|_| self.below(bound)).collect()
    }
}

/// The first values of the octal game with these digits after the point.
fn octal(digits: &str, len: u64) -> Vec<u64> {
    let takes: Vec<Take> = (1..).zip(digits.bytes().map(|digit| digit - b'0')).collect();
    let mut rows = Rows::new(&takes);
    (0..len).map(|pile| rows.value(pile)).collect()
}

fn grundys_game(len: usize) -> Vec<u64> {
    let mut values: Vec<u64> = Vec::new();
    for pile in 0..len {
        let mut seen = [false; 512];
        (1..pile.div_ceil(2)).for_each(|left| seen[(values[left] ^ values[pile - left]) as usize] = true);
        values.push(seen.iter().take_while(|&&seen| seen).count() as u64);
    }
    values
}

fn lasker(len: u64) -> Vec<u64> {
    (0..len).map(|n| if n > 0 && n % 4 == 0 { n - 1 } else { n + u64::from(n % 4 == 3) }).collect()
}

/// 0 at the given piles, and 1 elsewhere.
fn zeros_at(piles: impl IntoIterator<Item = u64>, len: u64) -> Vec<u64> {
    let mut values = vec![1; len as usize];
    piles.into_iter().take_while(|&pile| pile < len).for_each(|pile| values[pile as usize] = 0);
    values
}

/// Who wins when a take is at most `factor` times the last, and the first is not the whole pile.
fn fibonacci_nim(factor: usize, len: usize) -> Vec<u64> {
    let mut least_win = vec![usize::MAX];
    for pile in 1..len {
        least_win.push((1..=pile).find(|take| least_win[pile - take] > factor * take).unwrap());
    }
    (0..len).map(|pile| u64::from(least_win[pile] < pile)).collect()
}

fn lower_wythoff(n: u64) -> u64 {
    (n + (5 * n * n).isqrt()) / 2
}

fn symmetric_pairs(pair: fn(u64) -> (u64, u64), last: u64) -> LosingPairs {
    LosingPairs::new(|| (0..).map(pair).take_while(|pair| pair.1 <= last), ["a", "b"].map(String::from), last, true)
}

fn wythoff(last: u64) -> LosingPairs {
    symmetric_pairs(|n| (lower_wythoff(n), lower_wythoff(n) + n), last)
}

const SCREEN: Screen = Screen { columns: 80, has_colour: false };

fn found(values: &[u64]) -> Option<(u64, u64, u64)> {
    Pattern::of(values).cycle.map(|cycle| (cycle.preperiod, cycle.period, cycle.saltus))
}

fn proved(values: &[u64], preperiod: u64, period: u64, saltus: u64) -> Pattern {
    let proof = Proof { period: Period { preperiod, period }, saltus, by: "a theorem" };
    Pattern::proved(Sequence::from_zero(values), proof)
}

fn losing(values: &[u64]) -> String {
    Pattern::of(values).losing.replace(&format!(" (observed up to pile {})", values.len() - 1), "")
}

/// Whether the losing piles are only listed, with no claim about them.
fn losing_is_listed(values: &[u64]) -> bool {
    let text = losing(values);
    text == "no pile" || text.ends_with("in all") && !text.contains("from pile")
}

#[test]
fn period_and_preperiod_are_the_least_by_brute_force() {
    let mut random = Random::new(1);
    for _ in 0..20_000 {
        let (start, period, bound) = (random.below(12), 1 + random.below(12), 2 + random.below(3));
        let (saltus, len, scale) = (random.below(3), random.below(60) as usize, 1 << (random.below(2) * 56));
        let mut values = random.values(start + period, bound);
        while values.len() < len {
            values.push(values[values.len() - period as usize] + saltus);
        }
        let values: Vec<u64> = values[..len].iter().map(|value| value * scale).collect();
        let expected = (1..=len / 2).flat_map(|p| (0..=len / 2 - p).map(move |q| (p, q))).find_map(|(p, q)| {
            let saltus = values[q + p].checked_sub(values[q])?;
            let cycle = Cycle { preperiod: q as u64, period: p as u64, saltus };
            (q..len - p).all(|n| values[n] + saltus == values[n + p]).then_some(cycle)
        });
        assert_eq!(Cycle::of_last_half(0..len as u64, |pile| values[pile as usize]), expected, "{values:?}");
    }
}

#[test]
fn a_brute_forcers_table_is_enough() {
    for len in 30..=100 {
        assert_eq!(found(&(0..len).collect::<Vec<_>>()), Some((0, 1, 1)));
        assert_eq!(found(&lasker(len)), Some((1, 4, 4)));
        assert_eq!(found(&octal("3033", len)), Some((0, 7, 0)));
        for max in 1..15 {
            assert_eq!(found(&octal(&"3".repeat(max), len)), Some((0, max as u64 + 1, 0)));
        }
    }
    assert_eq!(found(&octal("77", 170)), Some((71, 12, 0)));
    assert_eq!(found(&octal("07", 180)), Some((53, 34, 0)));
    assert_eq!(found(&octal("156", 8000)), Some((3479, 349, 0)));
}

#[test]
fn noise_has_no_pattern() {
    let mut random = Random::new(2);
    for bound in [2, 3, 4, 8, 30] {
        for len in (1..150).flat_map(|len| [len; 10]).chain([1000, 100_000]) {
            let values = random.values(len, bound);
            assert_eq!(found(&values), None, "{values:?}");
            // One or two early losing piles look the same in noise as in Kayles.
            let scarce = values.iter().filter(|&&value| value == 0).count() <= 2;
            assert!(scarce || losing_is_listed(&values), "{values:?}");
        }
    }
}

#[test]
fn aperiodic_sequences_have_no_period_at_any_length() {
    let formulas: [fn(u64) -> u64; 7] = [
        |n| u64::from((n + 1).trailing_zeros()),
        |n| u64::from((n + 1).trailing_zeros() % 2),
        |n| u64::from(n.count_ones() % 2),
        |n| u64::from((n + 1).ilog2()),
        |n| lower_wythoff(n + 2) - lower_wythoff(n + 1) - 1,
        |n| lower_wythoff(n + 1) - lower_wythoff(n) - 1,
        lower_wythoff,
    ];
    let games = [octal("6", 1500), octal("007", 1500), octal("161", 1500), grundys_game(1500)];
    for values in formulas.map(|formula| (0..1500).map(formula).collect()).iter().chain(&games) {
        for len in 1..=values.len() {
            assert_eq!(found(&values[..len]), None, "{:?}", &values[..len]);
            assert!(!losing(&values[..len]).contains("recurrence"), "{:?}", &values[..len]);
        }
    }
}

#[test]
fn a_long_last_gap_is_neither_a_period_nor_the_end() {
    let powers = |base: u64, less: u64| zeros_at((0..).filter_map(|k| base.pow(k).checked_sub(less)), 1100);
    for values in [fibonacci_nim(2, 1100), powers(2, 0), powers(2, 1), powers(2, 10), powers(3, 0)] {
        for len in 1..=values.len() {
            assert_eq!(found(&values[..len]), None, "{:?}", &values[..len]);
            assert!(!losing(&values[..len]).contains("finite"), "{:?}", &values[..len]);
        }
    }
    assert_eq!(found(&zeros_at((0..).map(|k| 5u64.pow(k)), 15_000)), None);
}

#[test]
fn a_late_exception_is_not_overlooked() {
    for from_end in 1..40 {
        let mut values = octal("333", 1000);
        values[1000 - from_end] = u64::from(values[1000 - from_end] == 0);
        assert_eq!(found(&values), None);
        assert!(losing_is_listed(&values));
    }
    let squares = || (0..).map(|n| n * n);
    assert!(losing_is_listed(&zeros_at(squares().filter(|&pile| pile != 300 * 300), 90_100)));
    assert!(losing_is_listed(&zeros_at(squares().take(300).chain([89_999]), 90_000)));
}

#[test]
fn losing_piles_as_residues() {
    assert_eq!(losing(&octal("07", 300)), "5, 9, 21, 25, 29 mod 34, and also 0, 1, 15, 35");
    assert_eq!(losing(&[0, 1, 0, 2, 0, 3].repeat(9)), "0 mod 2");
    assert_eq!(losing(&[0; 40]), "every pile");
    assert_eq!(losing(&zeros_at((2..).map(|n| 3 * n + 1), 60)), "1 mod 3, but not 1, 4");
    assert_eq!(losing(&zeros_at((50..).map(|n| 2 * n), 400)), "0 mod 2 from pile 99 on; before that, no pile");
    assert!(losing_is_listed(&(0..30).map(|n| if n % 10 == 3 { 0 } else { n * n + 1 }).collect::<Vec<_>>()));
    let ruler: Vec<u64> = (1..200u64).map(|n| u64::from(n.trailing_zeros())).collect();
    assert_eq!(losing(&ruler), "0 mod 2");
}

#[test]
fn losing_piles_as_a_finite_list() {
    let text = losing(&grundys_game(5000));
    assert!(text.starts_with("only 0, 1, 2, 4, 7, 10, 20,") && text.ends_with("1222, a finite list of 42"), "{text}");
    assert_eq!(losing(&lasker(30)), "only 0, a finite list");
    assert_eq!(losing(&[7; 30]), "no pile");
}

#[test]
fn losing_piles_as_a_law() {
    assert_eq!(losing(&fibonacci_nim(2, 30)), "the Fibonacci numbers 0, 1, 2, 3, 5, ...");
    assert_eq!(losing(&fibonacci_nim(1, 30)), "the powers of 2, that is 1, 2, 4, 8, 16, ..., and also 0");
    let mersenne = zeros_at((0..).map(|k| (1 << k) - 1), 99);
    assert_eq!(losing(&mersenne), "the powers of 2 minus 1, that is 0, 1, 3, 7, 15, ...");
    for len in [100, 1000, 5000] {
        assert_eq!(losing(&fibonacci_nim(3, len)), "the recurrence a(n) = a(n-1) + a(n-4), after 0, 1, 2, 3, 4, 6");
        assert!(losing(&fibonacci_nim(4, len)).starts_with("the recurrence a(n) = a(n-1) + a(n-6), after"));
    }
    let squares = zeros_at((0..).map(|n| n * n), 100_000);
    assert_eq!(losing(&squares), "the recurrence a(n) = 2a(n-1) - a(n-2) + 2, after 0, 1");
    let pell = zeros_at([0, 1, 2, 5, 12, 29, 70, 169, 408], 500);
    assert_eq!(losing(&pell), "the recurrence a(n) = 2a(n-1) + a(n-2), after 0, 1");
}

#[test]
fn reports_say_what_is_proved() {
    assert_eq!(
        proved(&octal("3033", 7), 0, 7, 0).to_string(),
        "examined: 6\nstatus: proved\nperiod: 7\npreperiod: 0\nsaltus: 0\nproof: by a theorem\n\
         losing: 0, 2 mod 7 (proved for all piles)\n"
    );
    assert_eq!(proved(&[0, 1, 2], 0, 1, 1).losing, "only 0, a finite list (proved for all piles)");
    let bash: Vec<u64> = (0..100).collect();
    assert_eq!(proved(&bash, 0, u64::MAX, 0).losing, "0; 1 in all (observed up to pile 99)");
    assert_eq!(Pattern::of::<u16>(&[]).to_string(), "examined: nothing\nstatus: none\n");
}

#[test]
fn huge_values_do_not_wrap_round() {
    assert_eq!(found(&[0, 1 << 63].repeat(20)), Some((0, 2, 0)));
    assert_eq!(found(&(0..40).map(|n| (u64::MAX - 35).wrapping_add(n)).collect::<Vec<_>>()), None);
    assert_eq!(found(&(0..40).rev().collect::<Vec<_>>()), None);
}

#[test]
fn the_fold_marks_the_exceptions() {
    let marks = |values: &[u64]| {
        let text = fold(Sequence::from_zero(values), &Pattern::of(values), None, SCREEN);
        text.lines().filter(|line| line.contains('|')).flat_map(|line| line.matches('*')).count()
    };
    assert_eq!(marks(&octal("77", 300)), 14);
    assert_eq!(marks(&octal("07", 300)), 8);
    assert_eq!(marks(&lasker(40)), 1);
}

#[test]
fn drawings_stay_small_whatever_the_values() {
    let mut random = Random::new(3);
    let tables =
        [vec![], vec![0], vec![u64::MAX; 50], octal("45", 2000), octal("156", 8000), random.values(30_000, u64::MAX)];
    for values in tables {
        for pattern in [Pattern::of(&values), proved(&values, 0, u64::MAX, 0), proved(&values, u64::MAX, 3, u64::MAX)] {
            for columns in [0, 40, 80, usize::MAX] {
                let text = fold(Sequence::from_zero(&values), &pattern, None, Screen { columns, ..SCREEN });
                assert!(!text.contains([':', '\x1b']), "{text}");
                assert!(
                    columns == 0 || text.lines().count() <= 42 && text.lines().all(|line| line.len() <= columns),
                    "{text}"
                );
            }
            assert!(plot(Sequence::from_zero(&values), &pattern, "").len() < 150_000);
        }
    }
}

#[test]
fn the_title_is_escaped() {
    let svg = plot(Sequence::from_zero(&[0u16]), &Pattern::of(&[0u16]), "<a> & \0\x1b\u{ffff}");
    assert!(svg.contains(r"<title>&lt;a&gt; &amp; \u{0}\u{1b}\u{ffff}</title>") && !svg.contains(['\0', '\x1b']));
}

#[test]
fn the_grid_finds_the_ratio_and_mirrors_the_pairs() {
    assert!(wythoff(100).to_string().contains("ratio: 1.618034, the golden ratio (observed"));
    assert!(wythoff(5).to_string().ends_with("ratio: none\n"));
    assert!(symmetric_pairs(|a| (a, 2 * a), 99).to_string().contains("ratio: 2.0000 (observed"));
    assert!(wythoff(2).draw(SCREEN).unwrap().starts_with(" 2 | . # .\n 1 | . . #\n 0 | # . .\n"));
    assert!(wythoff(1_000_000).plot("").len() < 150_000);
}

#[test]
fn the_vocabulary_counts_factors_as_trial_division_does() {
    use vocabulary::Unary::*;
    // The last has two factors that only Pollard's rho finds.
    for n in (0..300u64).chain([1031 * 1033 * 2]) {
        let divisors: Vec<u64> = (1..=n).filter(|divisor| n % divisor == 0).collect();
        let is_prime = |&p: &u64| p > 1 && (2..=p.isqrt()).all(|divisor| p % divisor != 0);
        let primes: Vec<u64> = divisors.iter().copied().filter(is_prime).collect();
        assert_eq!(DivisorCount.apply(n), Some(divisors.len() as u64));
        assert_eq!(DistinctFactorCount.apply(n), Some(primes.len() as u64));
        assert_eq!(GreatestFactor.apply(n), primes.last().copied().or(Some(1)));
        assert_eq!(PrimeCount.apply(n), (n < 300).then(|| (0..=n).filter(is_prime).count() as u64));
    }
}
