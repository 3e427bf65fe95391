//! `table` and `pattern` for rule files.

use super::{field, period};
use crate::desk::{Desk, Report, words};

const DIVISORS: &str = "
def moves(n):
    for d in divisors(n):
        if 1 < d < n:
            yield n - d
";
const TAKE: &str = "
def moves(n):
    for take in takes:
        if take <= n:
            yield n - take
";
const TWO_FOR_ONE: &str = "
def moves(x, y):
    for i in range(1, x // 2 + 1):
        yield x - 2 * i, y + i
    for i in range(1, y // 2 + 1):
        yield x + i, y - 2 * i
";
const NOT_THE_SAME_PILE: &str = "
def moves(piles, last):
    for i, pile in enumerate(piles):
        if pile > 0 and i != last:
            yield piles[:i] + [pile - 1] + piles[i + 1:], i

def start():
    return a, -1
";

/// Runs a command on a folder that has this rule and these options.
fn run(command: &str, rule: &str, options: &str) -> Report {
    let desk = Desk::new();
    desk.file("task/rule.py", rule).file("task/options", options);
    let words = words(command);
    let mut arguments: Vec<&str> = words.iter().map(String::as_str).collect();
    arguments.insert(1, "samples/task");
    desk.run(&arguments)
}

#[test]
fn a_state_of_one_number_is_a_sequence() {
    assert_eq!(run("table --upto 6", DIVISORS, "").out, "0 0\n1 0\n2 0\n3 0\n4 1\n5 0\n6 2\n");
    assert_eq!(run("table --from 5 --upto 6", DIVISORS, "").out, "5 0\n6 2\n");
    run("pattern --upto 600", DIVISORS, "").says("losing: 1 mod 2, and also 0, 2, 8, 32, 128, 512; the exceptions");
    assert_eq!(period(&run("pattern --upto 99", TAKE, "--with takes=1,3,4").out), "observed 0 7 0");
    let halve = "def moves(n):\n    if 100 // n < 100:\n        yield n // 2\n";
    assert_eq!(run("table --upto 2", halve, "").out, "1 0\n2 1\n");
    run("table --from 0 --upto 2", halve, "").refuses("rule.py:2:");
}

#[test]
fn a_game_without_values_has_winners_or_draws() {
    let misere = format!("{TAKE}\ndef wins_at_end(n):\n    return True\n");
    assert_eq!(run("table --upto 3", &misere, "--with takes=1,2").says("no values").out, "0 1\n1 0\n2 1\n3 1\n");
    let may_wait = "def moves(n):\n    if n == 2:\n        yield n\n    if n > 0:\n        yield n - 1\n";
    assert_eq!(run("table --upto 3", may_wait, "--draw Draw").says("2 for a draw").out, "0 0\n1 1\n2 2\n3 2\n");
    let points = "def answer():\n    return n // 2\n";
    assert_eq!(run("table --upto 3", points, "--layout n").says("what answer() returns").out, "1 0\n2 1\n3 1\n");
}

#[test]
fn a_field_of_the_rule_needs_a_value() {
    let layout = "--layout 'k takes[k] m piles[m]'";
    run("pattern", TAKE, layout).refuses("the rule uses takes from the input, and a table is of one rule");
    run("table --upto 3", TAKE, layout).refuses("--with takes=1,3,4");
    assert_eq!(run("table --upto 3 --with takes=2", TAKE, layout).out, "0 0\n1 0\n2 1\n3 1\n");
    assert_eq!(period(&run("pattern --upto 99 --with takes=1,3,4", TAKE, layout).out), "observed 0 7 0");
    run("table --upto 3 --with takes=odd", TAKE, layout).refuses("does not suit the field takes");
}

#[test]
fn two_numbers_are_a_grid() {
    assert_eq!(run("table --from 1 --upto 2", TWO_FOR_ONE, "").out, "1 1 0\n1 2 0\n2 1 0\n2 2 0\n");
    run("pattern --upto 20", TWO_FOR_ONE, "").says("rule: a pair loses just when |x - y| is 0, 1 (observed");
    assert_eq!(field(&run("pattern", TWO_FOR_ONE, "--bounds 'x=1..9 y=1..9'").out, "examined"), "9");
    let take_k = "def moves(n):\n    if n >= k:\n        yield n - k\n";
    run("pattern --upto 30", take_k, "--layout 'n k' --bounds k=1..n").says("just when n // k is 0 mod 2");
}

#[test]
fn a_start_of_its_own_gives_a_table_of_cases() {
    let multiply = "def moves(p):\n    if p < n:\n        for k in range(2, 10):\n            yield p * k\n\
        def start():\n    return 1\n";
    run("pattern --upto 400", multiply, "--layout n").says("runs: losing at 1, 10-18, 163-324");
    let never_twice = "def moves(n, used):\n    for t in range(1, n + 1):\n        if not used >> t & 1:\n            \
        yield n - t, used | 1 << t\ndef start():\n    return parts([(pile, 0) for pile in s])\n";
    assert_eq!(run("table --upto 6", never_twice, "--layout 'k s[k]'").out, "1 1\n2 1\n3 2\n4 2\n5 2\n6 3\n");
}

#[test]
fn lists_and_words_give_their_smallest_cases() {
    let layout = "--layout 'n a[n]'";
    let table = run("table --upto 3", NOT_THE_SAME_PILE, layout).out;
    assert_eq!(table.lines().count(), 3 + 9 + 27);
    for row in table.lines() {
        let (list, value) = row.split_once("] ").unwrap();
        let piles: Vec<u64> = list[1..].split(", ").map(|pile| pile.parse().unwrap()).collect();
        let sum: u64 = piles.iter().sum();
        assert_eq!(value != "0", 2 * piles.iter().max().unwrap() > sum || sum % 2 == 1, "{row}");
    }
    run("pattern --upto 3", NOT_THE_SAME_PILE, layout)
        .says("losing: [1, 1], [2, 2], [1, 1, 2]")
        .says("order: it does not");
    run("pattern --upto 3 --bounds a=2..9,distinct", NOT_THE_SAME_PILE, layout).says("losing: no position");
    run("pattern --from 2", NOT_THE_SAME_PILE, layout).refuses("--from does not apply");
    run("pattern --svg unused.svg", NOT_THE_SAME_PILE, layout).refuses("--svg does not apply");

    let drop_a_pair = "def moves(s):\n    for i in range(len(s) - 1):\n        if s[i] == s[i + 1]:\n            \
        yield s[:i] + s[i + 2:]\ndef valid():\n    return s[0] == '0'\n";
    let words = "--layout s:word --bounds s=2..99,of-01";
    run("pattern --upto 4", drop_a_pair, words).says("losing: '01', '010', '0000', ");
}

#[test]
fn the_method_chooses_between_the_formula_and_the_search() {
    let wrong = format!("{DIVISORS}\ndef value(n):\n    return 0\n");
    assert_eq!(run("table --from 4 --upto 4", &wrong, "").out, "4 0\n");
    assert_eq!(run("table --from 4 --upto 4 --method table", &wrong, "").out, "4 1\n");
    assert_eq!(run("table --upto 9 --method both", &wrong, "").says("pile 4: the formula gives 0").code, 1);
    run("pattern --upto 200 --method table", &wrong, "").says("losing: 1 mod 2");
    run("pattern --method both", &wrong, "").refuses("--method does not apply");
    let by_case = format!("{DIVISORS}\ndef first_wins():\n    return True\n");
    run("table --upto 9 --method both", &by_case, "").refuses("nothing to compare");
}
