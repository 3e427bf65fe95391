//! Run-time errors and limits: each ends in a message and exit code 2, after the answers before it.

use super::solve;

#[test]
fn an_error_names_its_place_and_the_state() {
    let rule = "def half(x):\n    return 10 // x\n\ndef moves(n, xs):\n    yield n - 1, [half(n)]\n\ndef start():\n    return m, []\n";
    solve(rule, "--layout m", "2").refuses("division by zero, in half(0), from moves(0, [10])");
    solve(rule, "--layout m", "2").says("rule.py:2:").says("return 10 // x");
    let rule = "def moves(n):\n    n -= 1\n    if n >= 0:\n        yield [0, 1][n]\n";
    let report = solve(rule, "", "1 3");
    report.says("rule.py:4:").says("index 2 is out of range for a length of 2, in moves(3)");
    assert_eq!((report.code, report.out.as_str()), (2, "1\n"));
}

#[test]
fn what_python_refuses_or_cannot_fit_is_an_error() {
    for (expression, message) in [
        ("2**62 * (n + 1)", "overflow"),
        ("n << 63", "overflow"),
        ("3 ** (40 * n)", "overflow"),
        ("abs(-n - 9223372036854775807)", "overflow"),
        ("(-n - 9223372036854775807) // -n", "overflow"),
        ("sum([2**62, 2**62, n])", "overflow"),
        ("int('9' * 19 * n)", "overflow"),
        ("5 % (n - 1)", "division by zero"),
        ("2 ** -n", "the exponent is negative: -1"),
        ("2 >> -n", "the shift is negative: -1"),
        ("pow(2, 2, n - 1)", "the modulus of pow() is 0"),
        ("isqrt(-n)", "isqrt() is negative"),
        ("divisors(-n)", "divisors() is negative"),
        ("digits(5, n)", "the base of digits() is 1"),
        ("'ab'[-3 * n]", "index -3 is out of range"),
        ("[2].index(n)", "did not find the item"),
        ("max(range(n - 1))", "max() of no items"),
        ("min([1][n:])", "min() of no items"),
        ("list(range(0, 5, n - 1))", "the step is 0"),
        ("int('1_' * n)", "int() cannot read '1_'"),
        ("ord('a' * 2 * n)", "ord() needs one letter"),
        ("chr(128 * n)", "is not ASCII"),
        ("[x + y for x, y in [[n, n, n]]]", "3 values cannot be unpacked into 2 names"),
        ("[0] * 10**18 * n", "out of reach: a list or a string would hold over 50000000 values"),
    ] {
        solve(&format!("def answer():\n    return {expression}\n"), "--layout n", "1")
            .says("rule.py:2:")
            .refuses(message);
    }
}

#[test]
fn endless_recursion_and_play_meet_a_limit() {
    let rule = "def up(i):\n    return up(i + 1) + 1\ndef answer():\n    return up(n)\n";
    solve(rule, "--layout n", "1").refuses("out of reach: the calls go too deep");
    let report = solve("def moves(n):\n    yield n + 1\n", "", "7");
    report.says("7 is out of reach: its search goes over 20000000 moves deep").refuses("value() or first_wins()");
}

#[test]
fn a_line_of_ten_million_moves_is_in_reach() {
    let rule = "def moves(n):\n    if n > 0:\n        yield n - 1\n";
    assert_eq!(solve(rule, "--answer value", "10000001").out, "1\n");
}

#[test]
fn lists_that_share_their_rows_cannot_hide_work() {
    let rule = "def moves(rows):\n    yield [[1] * 10**5] * 10**5\ndef start():\n    return [[n]]\n";
    solve(rule, "--layout n", "1").refuses("out of reach");
    let rule = "def cube():\n    return [[[n] * 10**5] * 10**5] * 10**5\ndef answer():\n    return cube() == cube()\n";
    solve(rule, "--layout n", "1").refuses("there is no answer after 1000000000 steps");
}

#[test]
#[ignore = "slow: make test-all"]
fn an_endless_loop_and_an_endless_list_of_lists_end_in_a_message() {
    let rule = "def moves(n):\n    while n > 0:\n        pass\n    yield 0\n";
    solve(rule, "", "5").says("rule.py:2:").refuses("there is no answer after 1000000000 steps, in moves(5)");
    let rule = "def answer():\n    return len([[n] * 10**6 for _ in range(10**6)])\n";
    solve(rule, "--layout n", "1").refuses("would take over 1 GB");
}

#[test]
#[cfg(target_os = "linux")]
fn a_system_without_enough_memory_gives_a_message() {
    use crate::desk::{Desk, GRUNDY, feed};
    for rule in [
        "def moves(n):\n    yield n + 1\n",
        "def moves(n):\n    yield len([[n] * 1000 for _ in range(10**6)])\n",
        "def moves(n):\n    if n < 2**60:\n        yield 3 * n\n        yield 3 * n + 1\n",
    ] {
        let desk = Desk::new();
        desk.file("rule.py", rule);
        let mut shell = std::process::Command::new("sh");
        shell.args(["-c", "ulimit -v 60000; exec \"$0\" samples --answer value", GRUNDY]).current_dir(&desk.0);
        feed(&mut shell, "1").says("out of reach").refuses("memory");
    }
}
