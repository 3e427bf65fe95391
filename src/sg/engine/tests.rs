//! The fast engine against the naive one, against play-outs and against published results, on every kernel.

use super::*;
use crate::sg::find_period;
use crate::sg::naive::{Rows, guy_smith};

/// Xorshift.
struct Random(u64);

impl Random {
    fn below(&mut self, bound: u64) -> u64 {
        self.0 ^= self.0 << 13;
        self.0 ^= self.0 >> 7;
        self.0 ^= self.0 << 17;
        self.0 % bound
    }
}

fn takes(code: &str) -> Vec<Take> {
    (0..).zip(code.bytes().filter(u8::is_ascii_digit).map(|digit| digit - b'0')).filter(|take| take.1 != 0).collect()
}

fn naive(takes: &[Take], piles: usize) -> Vec<u16> {
    let mut rows = Rows::new(takes);
    (0..piles as u64).map(|pile| rows.value(pile) as u16).collect()
}

/// An engine for each kernel, none of which stops at a proof.
fn engines(make: impl Fn() -> Engine) -> impl Iterator<Item = Engine> {
    Kernel::available().map(move |kernel| Engine { dense: Dense::new(kernel), prover: Prover::never(), ..make() })
}

/// Takes the sparse path from the start, however many piles are rare, so that many guesses are wrong.
fn eager(engine: Engine) -> Engine {
    Engine { next_survey: 0, piles_per_rare: 1, ..engine }
}

fn dense_only(engine: Engine) -> Engine {
    Engine { next_survey: usize::MAX, ..engine }
}

fn fill(engine: &mut Engine, piles: usize) -> &[u16] {
    engine.extend(piles as u64 - 1, &mut |_, _| true).unwrap();
    engine.values()
}

#[track_caller]
fn assert_fills(engine: &mut Engine, expected: &[u16]) {
    let values = fill(engine, expected.len());
    let wrong = (0..values.len().max(expected.len())).find(|&pile| values.get(pile) != expected.get(pile));
    assert_eq!(wrong, None, "first wrong pile of {:?} on {:?}", engine.rules.takes(), engine.dense.kernel());
}

/// Both paths, the choice between them, and the proof. Returns whether the sparse path took over unforced.
fn assert_equals_naive(takes: &[Take], piles: usize) -> bool {
    let expected = naive(takes, piles);
    let mut took_over = true;
    for mut engine in engines(|| Engine::octal(takes)) {
        assert_fills(&mut engine, &expected);
        took_over &= engine.sparse.is_some();
    }
    for mut engine in engines(|| eager(Engine::octal(takes))) {
        assert_fills(&mut engine, &expected[..piles / 4]);
    }
    let mut engine = Engine::octal(takes);
    let length = fill(&mut engine, piles).len();
    let wide: Vec<u32> = expected.iter().map(|&value| value.into()).collect();
    assert_eq!(engine.period(), find_period(&wide, |period| guy_smith(takes, period)), "{takes:?}");
    assert_eq!(length as u64, engine.period().map_or(piles as u64, |period| guy_smith(takes, period)), "{takes:?}");
    took_over
}

#[test]
fn some_codes_of_four_digits() {
    for digits in (0..0o10_000).step_by(131) {
        for point in ["0.", "4."] {
            assert_equals_naive(&takes(&format!("{point}{digits:04o}")), 4000);
        }
    }
}

fn sweep(point: &str) -> usize {
    (0..0o1000).filter(|digits| assert_equals_naive(&takes(&format!("{point}{digits:03o}")), 4000)).count()
}

#[test]
#[ignore = "slow: make test-all"]
fn every_code_of_three_digits() {
    let sparse = sweep("0.");
    assert!(sparse >= 200, "the sparse path took over on {sparse} codes");
}

#[test]
#[ignore = "slow: make test-all"]
fn every_code_of_three_digits_that_splits_without_taking() {
    let sparse = sweep("4.");
    assert!(sparse >= 400, "the sparse path took over on {sparse} codes");
}

#[test]
fn random_long_codes() {
    let mut random = Random(1);
    for _ in 0..150 {
        let (count, longest) = (1 + random.below(6), [8, 40, 700][random.below(3) as usize]);
        let takes: Vec<Take> = (0..count).map(|_| (1 + random.below(longest), 1 + random.below(7) as u8)).collect();
        assert_equals_naive(&takes, 2000);
    }
}

#[test]
fn takes_that_come_into_play_on_the_sparse_path() {
    for code in ["0.106", "0.104", "0.16"] {
        for late in [(1500, 4), (1501, 4), (1500, 2), (1501, 2), (1500, 1), (1501, 7)] {
            assert_equals_naive(&[takes(code), vec![late]].concat(), 3000);
        }
    }
}

#[test]
fn odd_takes() {
    let many: Vec<Take> = (1..=100).map(|take| (take, 7)).collect();
    let spread: Vec<Take> = (1..=100).map(|take| (take * take, 7)).collect();
    let unsplit: Vec<Take> = (1..=1500).map(|take| (take, 3)).collect();
    let huge = [(1, 7), (2, 7), (1 << 63, 7), (u64::MAX, 7)];
    for takes in [&many[..], &spread, &unsplit, &huge, &huge[2..], &[], &[(2, 7), (1, 3), (1, 4)]] {
        assert_equals_naive(takes, 1800);
    }
    assert_fills(&mut Engine::octal(&[(0, 7), (1, 0)]), &naive(&[(0, 4)], 6));
}

/// Long enough for rare piles and takes beyond each horizon, and for every window to slide.
#[test]
fn long_tables_equal_the_dense_path() {
    let far_takes = [takes("0.106"), vec![(50_001, 4), (50_004, 2), (50_005, 2)]].concat();
    for (takes, piles) in
        [(takes("0.6"), 70_000), (takes("0.104"), 70_000), (takes("0.36"), 60_000), (far_takes, 60_000)]
    {
        let expected = fill(&mut dense_only(Engine::octal(&takes)), piles).to_vec();
        for mut engine in engines(|| Engine::octal(&takes)) {
            assert_fills(&mut engine, &expected);
        }
    }
}

#[test]
fn values_beyond_one_window_of_a_kernel() {
    let takes: Vec<Take> = (1..=1100).map(|take| (take, if take % 300 == 1 { 7 } else { 3 })).collect();
    let expected = naive(&takes, 5000);
    assert!(expected.iter().any(|&value| usize::from(value) > kernel::WINDOW));
    for mut engine in engines(|| Engine::octal(&takes)) {
        assert_fills(&mut engine, &expected);
    }
    assert_fills(&mut eager(Engine::octal(&takes)), &expected[..1500]);
}

#[test]
fn grundys_game() {
    let mut played = vec![0u16];
    for pile in 1..12_000 {
        let mut seen = [false; 512];
        (1..pile)
            .take_while(|left| 2 * left < pile)
            .for_each(|left| seen[usize::from(played[left] ^ played[pile - left])] = true);
        played.push(seen.iter().position(|seen| !seen).unwrap() as u16);
    }
    for mut engine in engines(|| eager(Engine::grundy())) {
        assert_fills(&mut engine, &played);
    }
    for mut engine in engines(Engine::grundy) {
        assert_fills(&mut engine, &played);
        let losing: Vec<usize> =
            (0..).zip(fill(&mut engine, 100_000)).filter(|pile| *pile.1 == 0).map(|pile| pile.0).collect();
        assert_eq!((losing.len(), losing[41]), (42, 1222));
        assert!(engine.sparse.is_some());
    }
}

#[test]
fn published_periods() {
    let rows = [
        ("0.77", 71, 12),
        ("0.07", 53, 34),
        ("0.137", 52, 34),
        ("0.45", 498, 20),
        ("0.156", 3479, 349),
        ("0.16", 105_351, 149_459),
        ("0.56", 326_640, 144),
        ("0.127", 46_578, 4),
    ];
    for (code, preperiod, period) in rows {
        for kernel in Kernel::available() {
            let mut engine = Engine { dense: Dense::new(kernel), ..Engine::octal(&takes(code)) };
            engine.extend(u64::MAX, &mut |_, _| true).unwrap();
            assert_eq!(engine.period(), Some(Period { preperiod, period }), "{code} on {kernel:?}");
            assert!(engine.values.capacity() <= engine.values.len() * 5 / 4 + BLOCK);
        }
    }
}

#[test]
fn published_periods_after_millions_of_piles() {
    for (code, preperiod, period) in [("0.376", 2_268_248, 4), ("0.354", 10_061_916, 1180)] {
        let mut engine = Engine::octal(&takes(code));
        engine.extend(21_000_000, &mut |_, _| true).unwrap();
        assert_eq!(engine.period(), Some(Period { preperiod, period }), "{code}");
    }
}

#[test]
fn resumes_in_odd_steps() {
    let mut random = Random(2);
    let mut resume = |mut engine: Engine, expected: &[u16]| {
        let mut piles = 1;
        while piles < expected.len() {
            assert_fills(&mut engine, &expected[..piles]);
            let longest = [1, 3, 40, 2 * BLOCK as u64][random.below(4) as usize];
            piles += random.below(longest + 1) as usize;
        }
    };
    for code in ["0.16", "0.106", "0.6", "0.376", "0.007"] {
        let expected = naive(&takes(code), 10_000);
        engines(|| Engine::octal(&takes(code))).for_each(|engine| resume(engine, &expected));
    }
    let expected = fill(&mut Engine::grundy(), 100_000).to_vec();
    engines(Engine::grundy).for_each(|engine| resume(engine, &expected));
}

#[test]
fn stops_when_told_and_goes_on_later() {
    let mut engine = Engine::octal(&takes("0.56"));
    let mut reports = vec![(0, 0)];
    while engine.period().is_none() {
        let mut stop = |piles, work| {
            reports.push((piles, work));
            false
        };
        engine.extend(u64::MAX, &mut stop).unwrap();
        assert!(engine.period().is_some() || reports.last().unwrap().0 == engine.values().len() as u64);
    }
    assert!(reports.len() > 3 && reports.is_sorted_by(|a, b| a.0 < b.0 && a.1 < b.1));
    assert_eq!(engine.period(), Some(Period { preperiod: 326_640, period: 144 }));
}

#[test]
fn refuses_a_value_beyond_u16() {
    let nim: Vec<Take> = (1..=70_000).map(|take| (take, 3)).collect();
    let mut engine = Engine { values: (0..u16::MAX).collect(), ..Engine::octal(&nim) };
    (0..u16::BITS).for_each(|_| engine.dense.widen());
    for _ in 0..2 {
        assert_eq!(engine.extend(70_000, &mut |_, _| true), Err(Exhausted::Values));
        assert!(engine.values().iter().copied().eq(0..=u16::MAX));
    }
}

#[test]
fn kernels_mark_their_window_as_the_portable_one_does() {
    let mut random = Random(3);
    for length in (0..200).chain([kernel::MAX_RUN - 1, kernel::MAX_RUN]) {
        for width in [kernel::WINDOW as u64, 4 * kernel::WINDOW as u64, 1 << 16] {
            let [left, right] = [(); 2].map(|_| (0..length).map(|_| random.below(width) as u16).collect::<Vec<_>>());
            let before: Vec<u8> = (0..width).map(|_| kernel::SEEN * random.below(2) as u8).collect();
            let (mut expected, value) = (before.clone(), random.below(width) as usize);
            kernel::mark_all(&mut expected, &left, &right);
            for kernel in Kernel::available() {
                let mut marks = before.clone();
                kernel.mark(&mut marks, value, &left, &right);
                let window = kernel.window(value);
                let right_at = |at| marks[at] == expected[at] || !window.contains(&at) && marks[at] == before[at];
                assert!((0..marks.len()).all(right_at), "{length} splits below {width} on {kernel:?}");
            }
        }
    }
}

#[test]
fn kernels_go_by_name() {
    for (kernel, name) in Kernel::available().zip(["portable", "avx2", "avx512"]) {
        assert_eq!(Kernel::named(name), kernel);
    }
    assert_eq!(Some(Kernel::named("")), Kernel::available().last());
}
