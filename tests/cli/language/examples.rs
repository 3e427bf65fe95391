//! Each kind of rule file, against results that are known.

use crate::desk::{Desk, feed, words};

/// The lines of output, for these lines of input.
fn solve(rule: &str, options: &str, cases: impl IntoIterator<Item = impl ToString>) -> Vec<String> {
    let desk = Desk::new();
    std::fs::write(desk.0.join("rule.py"), rule).unwrap();
    let input: String = cases.into_iter().map(|case| case.to_string() + "\n").collect();
    let report = feed(desk.grundy(&["--rule", "rule.py"]).args(words(options)), input);
    assert_eq!((report.code, report.err.as_str()), (0, ""));
    report.out.lines().map(String::from).collect()
}

fn digit(is_won: bool) -> String {
    u8::from(is_won).to_string()
}

#[test]
fn moves_alone_is_a_game() {
    let rule = "
def moves(n):
    for d in divisors(n):
        if 1 < d < n:
            yield n - d
";
    let is_lost = |n: u32| n % 2 == 1 || n.is_power_of_two() && n.ilog2() % 2 == 1;
    assert_eq!(solve(rule, "", 1..600), Vec::from_iter((1..600).map(|n| digit(!is_lost(n)))));
}

#[test]
fn a_move_leaves_parts_and_each_pile_is_a_part() {
    let kayles = "
def moves(row):
    for knocked in (1, 2):
        for left in range(row - knocked + 1):
            yield parts([left, row - knocked - left])
";
    let options = "--layout 'k piles[k]' --answer value";
    assert_eq!(solve(kayles, options, (0..12).map(|row| format!("1 {row}"))).join(" "), "0 1 2 3 1 4 3 2 1 4 2 6");
    assert_eq!(solve(kayles, options, ["3 5 11 3", "0"]), ["1", "0"]);
}

#[test]
fn a_formula_for_the_winner_is_set_against_a_list_as_the_state() {
    let rule = "
def moves(piles, last):
    for i, pile in enumerate(piles):
        if pile > 0 and i != last:
            yield piles[:i] + [pile - 1] + piles[i + 1:], i

def start():
    return a, -1

def first_wins():
    return 2 * max(a) > sum(a) or sum(a) % 2 == 1
";
    let cases = || (0..125).map(|code| format!("3 {} {} {}", code / 25, code / 5 % 5, code % 5));
    assert_eq!(solve(rule, "--layout 'n a[n]'", ["1 2", "2 1 1", "3 2 2 1"]), ["1", "0", "1"]);
    assert_eq!(solve(rule, "--layout 'n a[n]'", cases()), solve(rule, "--layout 'n a[n]' --method table", cases()));
}

#[test]
fn the_state_says_whose_turn_it_is_and_who_wins_at_the_end() {
    let rule = "
def moves(left, total, is_alice):
    if left > 0:
        for step in (1, 2):
            yield left - 1, (total + step) % 3, not is_alice

def wins_at_end(left, total, is_alice):  # for the player to move
    return (total == 0) == is_alice

def start():
    return n, 0, True
";
    // Bob makes each two steps add up to 3, except that with the last step he avoids a multiple.
    let expected = (0..20).map(|n| digit(n == 0));
    assert_eq!(solve(rule, "--layout n", 0..20), Vec::from_iter(expected));
}

#[test]
fn an_answer_asks_the_solver_and_prints_two_lines() {
    let rule = r#"
def moves(n):
    for e in range(n.bit_length()):
        yield n - 2**e

def answer():
    takes = [n - left for left in moves(n) if not wins(left)]
    return f"1\n{min(takes)}" if takes else "2"
"#;
    let expected = (1..100).map(|n| if n % 3 == 0 { "2".to_owned() } else { format!("1 {}", n % 3) });
    assert_eq!(solve(rule, "", 1..100).join(" "), Vec::from_iter(expected).join(" "));
}

#[test]
fn a_game_for_points_needs_no_moves() {
    let rule = "
@cache
def best(left):
    return max((left - best(left - take) for take in a if take <= left), default=0)

def answer():
    return best(n)
";
    assert_eq!(solve(rule, "--layout 'n k a[k]'", ["10 2 1 4", "10 2 1 10", "999999 1 1"]), ["5", "10", "500000"]);
}
