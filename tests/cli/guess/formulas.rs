//! One game for each way in which a formula is found. Each guess is run on cases far beyond the search.

use super::guess_and_solve;
use crate::desk::{Random, spaced};

#[test]
fn exceptions_that_grow_ever_rarer() {
    let rule = "def moves(n):\n    for d in divisors(n)[1:-1]:\n        yield n - d\n";
    let input = format!("1 2 4 6 {} {} 999999999 1000000000", 1 << 28, 1 << 29);
    let (_, answers) = guess_and_solve("--bounds n=1..1e9 --win W --lose L", rule, &input);
    assert_eq!(answers, "L L W W W L L W");
}

#[test]
fn runs_that_grow_geometrically_do_not_overflow() {
    let rule = "def moves(p):\n    if p < n:\n        yield 2 * p\n        yield 3 * p\n\ndef start():\n    return 1\n";
    let end = 6u64.pow(23);
    let input = format!("{end} {} {} {} {}", end + 1, 3 * end, 3 * end + 1, 9 * 10u64.pow(18));
    let (text, answers) = guess_and_solve("--layout n --bounds n=2..9e18 --win W --lose L", rule, &input);
    assert!(text.contains("The runs end at 3, 6, 18, 36"), "{text}");
    assert_eq!(answers, "L W W L W");
}

#[test]
fn a_sum_gets_the_value_of_a_state() {
    let rule = "def moves(n):\n    yield from divisors(n)[:-1]\n";
    let (text, answers) =
        guess_and_solve("--layout 'k piles[k]' --bounds 'k=1..3 piles=1..500' --answer value", rule, "2 64 30");
    assert!(text.ends_with("def value(n):\n    return len(factors(n))\n"), "{text}");
    assert_eq!(answers, (6 ^ 3).to_string());
}

#[test]
fn a_sum_of_records_whose_states_have_no_formula_gets_the_value_of_a_part() {
    let rule = "def moves(pile):\n    for take in range(1, pile[1] + 1):\n        if take <= pile[0]:\n            yield (pile[0] - take, pile[1])\n\n\
                def start():\n    return parts(zip(size, most))\n";
    let options = "--layout 'n {size most}[n]' --bounds 'n=1..3 size,most=1..30' --win W --lose L";
    let (text, answers) = guess_and_solve(options, rule, "2 30 6 9 6  2 30 6 9 5");
    assert!(text.contains("xor(x % (y + 1) for x, y in zip(size, most)) != 0"), "{text}");
    assert_eq!(answers, "L W");
}

#[test]
fn a_long_period_that_sets_in_late_becomes_a_table() {
    let kayles = "def moves(n):\n    for knocked in (1, 2):\n        for left in range((n - knocked) // 2 + 1):\n            yield parts([left, n - knocked - left])\n";
    let (text, answers) = guess_and_solve("--bounds n=0..400 --answer value", kayles, "0 27 70 82 1000000000000");
    assert!(text.contains("[n % 12]"), "{text}");
    assert_eq!(answers, "0 8 6 2 1");
}

#[test]
fn a_word_is_read_by_classes_of_letters() {
    let rule = "def answer():\n    return sum(c in 'aeiou' for c in s) % 2 == 1\n";
    let (text, _) = guess_and_solve("--layout s:word --bounds s=1..8,of-a-k", rule, "");
    assert!(text.ends_with("return sum(c in \"aei\" for c in s) % 2 == 1\n"), "{text}");
}

#[test]
fn what_a_comprehension_needs_of_the_whole_list_is_worked_out_once() {
    let rule = "def answer():\n    least = min(a)\n    return all(x % least == 0 for x in a)\n";
    let (text, _) = guess_and_solve("--layout 'n a[n]' --bounds 'n=1..7 a=1..20'", rule, "");
    let is_in_comprehension = |line: &str| line.contains(" for ") && line.contains("(a)");
    assert!(!text.lines().any(is_in_comprehension), "{text}");
}

#[test]
fn misere_play_on_lists() {
    let rule = "def moves(a):\n    for i, pile in enumerate(a):\n        for left in range(pile):\n            yield sorted(a[:i] + [left] + a[i + 1:])\n\n\
                def wins_at_end(a):\n    return True\n";
    let mut random = Random(5);
    let mut input = String::new();
    let mut expected = Vec::new();
    for most in [0, 1, 3, 1_000_000].repeat(20) {
        let piles: Vec<u64> = (0..=random.upto(40)).map(|_| 1 + random.upto(most)).collect();
        let xor = piles.iter().fold(0, |xor, pile| xor ^ pile);
        expected.push(if (xor != 0) == piles.iter().any(|&pile| pile > 1) { "W" } else { "L" });
        input += &format!("{} {}\n", piles.len(), spaced(&piles));
    }
    let (_, answers) = guess_and_solve("--layout 'n a[n]' --bounds 'n=1..6 a=1..9' --win W --lose L", rule, &input);
    assert_eq!(answers, expected.join(" "));
}

#[test]
fn a_product_that_would_overflow_at_the_bounds_is_avoided() {
    let rule = "def moves(x, y):\n    for dx, dy in ((1, 0), (0, 1), (1, 1)):\n        if x > dx and y > dy:\n            yield x - dx, y - dy\n";
    let input = "999999999999999999 999999999999999999  1000000000000000000 999999999999999999";
    let (_, answers) = guess_and_solve("--bounds x,y=1..1e18 --win W --lose L", rule, input);
    assert_eq!(answers, "L W");
}
