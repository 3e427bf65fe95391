//! The findings beside the period. Each table is played out from its game's rule.

use super::*;
use std::ops::Range;

/// The SG values of piles 0 to `last`, where each move leaves a smaller pile.
fn played_out<I: Iterator<Item = u64>>(last: u64, moves: impl Fn(u64) -> I) -> Vec<u64> {
    let mut values: Vec<u64> = Vec::new();
    for pile in 0..=last {
        let options: Vec<u64> = moves(pile).map(|left| values[left as usize]).collect();
        values.push((0..).find(|value| !options.contains(value)).unwrap());
    }
    values
}

fn winners(values: Vec<u64>) -> Vec<u64> {
    values.into_iter().map(|value| value.min(1)).collect()
}

fn proper_divisors(n: u64) -> impl Iterator<Item = u64> {
    (1..n).filter(move |divisor| n % divisor == 0)
}

fn findings(values: &[u64]) -> String {
    Findings::of(Sequence::from_zero(values), &Pattern::of(values), SCREEN).to_string()
}

#[track_caller]
fn sees(values: &[u64], claim: &str) {
    let pattern = Pattern::of(values);
    let findings = Findings::of(Sequence::from_zero(values), &pattern, SCREEN);
    let report = format!("{pattern}{findings}{}", findings.groups);
    assert!(report.contains(claim), "no {claim:?} in:\n{report}");
}

fn grid(side: Range<u64>, value: impl Fn(u64, u64) -> u64) -> Grid {
    let mut grid = Grid::new(["x", "y"], side.clone(), side.clone(), Meaning::SgValues).unwrap();
    for x in side.clone() {
        side.clone().for_each(|y| grid.set(x, y, value(x, y)));
    }
    grid
}

#[test]
fn rare_exceptions_are_seen_at_every_length() {
    let values = winners(played_out(1100, |n| proper_divisors(n).skip(1).map(move |divisor| n - divisor)));
    for len in 129..=values.len() {
        assert_eq!(found(&values[..len]), None, "{len}");
        let text = losing(&values[..len]);
        assert!(text.starts_with("1 mod 2, and also 0, 2, 8, 32, 128") && text.contains("set to go on"), "{text}");
    }
    sees(&values, "each is 4 times the last, so 2048 is next");
    let with_squares: Vec<u64> = (0..2000u64).map(|n| if n.isqrt().pow(2) == n { 7 } else { 1 + n % 3 }).collect();
    sees(&with_squares, "residues: by n mod 3 the values are 1, 2, 3, but not at 0, 1, 4, 9");
}

#[test]
fn exceptions_that_have_stopped_leave_the_period() {
    let mut values = [0, 1].repeat(500);
    [2, 8, 32, 128].into_iter().for_each(|pile| values[pile] = 1);
    assert_eq!(found(&values), Some((129, 2, 0)));
}

#[test]
fn runs_are_ranges_whose_ends_grow() {
    // From 1, multiply by 2 to 9 until the target is reached. Dividing the target, rounded up, is the same game.
    let multiply = played_out(7000, |n| (2..=9).filter(move |_| n > 1).map(move |by| n.div_ceil(by)));
    sees(&multiply, "runs: losing at 0-1, 10-18, 163-324, 2917-5832");
    sees(&multiply, "they are multiplied by 9, 2 in turn, so 52488 is next");
    let triangular: Vec<u64> = (0..200).map(|n| (0..).take_while(|k| k * (k + 1) / 2 <= n).last().unwrap()).collect();
    sees(&triangular[..40], "each gap is 1 wider than the last, so 45 is next");
    sees(&triangular, "runs: 0 at 0, 1 at 1-2, 2 at 3-5, 3 at 6-9");
    sees(&triangular, "each gap is 1 wider than the last, so 210 is next");
}

#[test]
fn groups_are_explained_by_factors_or_bits() {
    let to_a_divisor = played_out(300, proper_divisors);
    sees(&to_a_divisor, "the value is the number of prime factors (observed");
    sees(&to_a_divisor, "value 3 | 8=2^3 12=2^2*3");
    let odd_divisors = |n: u64| (3..=n).step_by(2).filter(move |divisor| n % divisor == 0).map(move |by| n / by);
    let divide_or_less = played_out(600, |n| odd_divisors(n).chain((n > 1).then(|| n - 1)));
    sees(
        &winners(divide_or_less),
        "the winner depends only on the counts (factors 2, odd prime factors), and n loses if that is (1, 1), (2, 0), (3, 0)",
    );
    let ruler: Vec<u64> = (0..200u64).map(|n| n & n.wrapping_neg()).collect();
    sees(&ruler, "depends only on the number of trailing 0 bits: 0 -> 1, 1 -> 2, 2 -> 4");
    sees(&ruler, "4=100 12=1100");
    let mock_turtles: Vec<u64> = (0..200u64).map(|n| 2 * n + u64::from(n.count_ones() % 2 == 0)).collect();
    sees(&mock_turtles, "the value - 2n depends only on the number of 1 bits: 1 -> 0, 2 -> 1");
}

#[test]
fn a_value_may_follow_from_a_smaller_pile() {
    sees(&played_out(100, |n| n - n / 2..n), "rule: g(2n) = n, g(2n+1) = g(n), for n >= 0");
    sees(&played_out(200, |n| n - n / 3..n), "rule: g(3n) = n, g(3n+1) = g(2n), g(3n+2) = g(2n+1)");
}

#[test]
fn losing_piles_may_thin_out_by_no_exact_law() {
    sees(&played_out(1000, |n| n - n / 3..n), "growth: the losing piles thin out: each is about 1.50 times the last");
}

#[test]
fn a_hint_says_how_many_more_values_would_show_a_period() {
    assert_eq!(
        findings(&octal("137", 132)),
        "hint: a period of 34 fits the last 80 values; 40 more values would tell\n"
    );
    assert_eq!([found(&octal("137", 171)), found(&octal("137", 172))], [None, Some((52, 34, 0))]);
}

#[test]
fn noise_gets_no_finding() {
    let mut random = Random::new(4);
    for len in (1..120).chain([200, 300, 500, 1000].repeat(10)).chain([20_000]) {
        let mut tables = Vec::from([2, 3, 5, 30, 1000].map(|bound| random.values(len, bound)));
        for rarity in [4, 10, 50] {
            let rare = random.values(len, rarity);
            tables.extend([winners(rare.clone()), rare.iter().map(|&value| u64::from(value == 0)).collect()]);
        }
        for values in tables {
            assert_eq!(findings(&values), "", "{values:?}");
            assert!(!losing(&values).contains("go on"), "{values:?}");
        }
    }
}

#[test]
fn scattered_exceptions_are_not_said_to_go_on() {
    let mut random = Random::new(5);
    let claims = (0..500).filter(|_| {
        let values: Vec<u64> = (0..400).map(|pile| (pile + u64::from(random.below(60) == 0)) % 2).collect();
        losing(&values).contains("go on")
    });
    assert_eq!(claims.count(), 0);
}

#[test]
fn games_without_a_known_pattern_get_no_finding() {
    for values in [octal("6", 1500), octal("007", 1500), octal("161", 1500), grundys_game(1500)] {
        for len in (50..=1500).step_by(50) {
            let text = findings(&values[..len]);
            assert!(text.is_empty() || text.starts_with("hint:"), "{len}: {text}");
        }
    }
}

#[test]
fn grids_show_their_laws() {
    let knight = |x: u64, y: u64| u64::from(!([1, 2].contains(&(x % 4)) && [1, 2].contains(&(y % 4))));
    let euclid = |x: u64, y: u64| u64::from(x == y || x.max(y).pow(2) > x.min(y) * (x + y));
    let take_1_2_or_k = |n: u64, k: u64| {
        played_out(n, |n| [1, 2, k + 3].into_iter().filter_map(move |take| n.checked_sub(take)))[n as usize]
    };
    let laws = [
        (grid(0..16, |x, y| x ^ y), "groups: the value is x xor y"),
        (grid(0..20, |x, y| u64::from(x.abs_diff(y) > 1)), "a pair loses just when |x - y| is 0, 1 (observed"),
        (grid(1..16, knight), "(x mod 4, y mod 4) is (1, 1), (1, 2), (2, 1), (2, 2)"),
        (grid(1..40, |x, y| x / y % 2), "just when x // y is 0 mod 2"),
        (grid(0..30, |x, y| x % (y + 1)), "the value is x mod (y + 1)"),
        (grid(1..40, euclid), "as the golden ratio is"),
        (grid(0..50, take_1_2_or_k), "a period in x: 0 -> 4, 1 -> 3, 2 -> 3, 3 -> 7"),
    ];
    for (grid, law) in laws {
        assert!(grid.to_string().contains(law), "no {law:?} in:\n{grid}");
    }
}

#[test]
fn a_grid_of_noise_gets_no_finding() {
    let mut random = Random::new(6);
    for side in (1..30).chain([100]) {
        for bound in [2, 2, 3, 10, 50] {
            let values = random.values(side * side, bound);
            let report = grid(0..side, |x, y| values[(x * side + y) as usize]).to_string();
            assert!(report.ends_with("ratio: none\n"), "{report}");
        }
    }
}

#[test]
fn the_picture_of_a_grid_stays_small_and_its_names_stay_text() {
    let values = Random::new(7).values(300 * 300, 9);
    let mut grid = grid(0..300, |x, y| values[(x * 300 + y) as usize]);
    grid.names[0] = "<x>".into();
    let svg = grid.plot("");
    assert!(svg.len() < 300_000 && svg.contains("&lt;x&gt;") && !svg.contains("<x>"), "{}", svg.len());
}
