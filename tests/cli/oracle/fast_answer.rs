//! `fast_answer()`: a formula for any answer.

use super::{TAKE, Task};
use crate::desk::feed;
use crate::export::batch::{GCC, RUSTC};
use std::process::Command;

const ENDS: &str = "\
@cache
def lead(low, high):
    return max(a[low] - lead(low + 1, high), a[high] - lead(low, high - 1)) if low <= high else 0

def answer():
    return lead(0, n - 1)
";
const ENDS_BY_TABLE: &str = "
def fast_answer():
    leads = [0] * (n + 1)
    for length in range(1, n + 1):
        leads = [max(a[i] - leads[i + 1], a[i + length - 1] - leads[i]) for i in range(n - length + 1)]
    return leads[0]
";
const LIST: &str = "--layout 'n a[n]' --bounds 'cases=1..5 n=1..40 a=1..100'";

#[test]
fn each_method_takes_its_own_function() {
    let task = Task::new(&format!("{ENDS}\ndef fast_answer():\n    return [7, n]\n"), LIST);
    let solve = |method: &str| task.solve("3 1 5 2", &format!("--method {method}"));
    assert_eq!([solve("auto").out, solve("table").out], ["7 3\n", "-2\n"]);
    let both = solve("both");
    assert_eq!((both.says("the formula and the table differ").code, both.out.as_str()), (1, "7 3\n-2\n"));
    assert_eq!(task.solve("1 1", "--explain").out, "7 1\n  fast_answer() gave this\n");
    assert_eq!(task.run("stress", "--seconds 60").says("but fast_answer() gives \"7 1\"").code, 1);
}

#[test]
fn it_goes_before_the_other_formulas_but_not_before_another_question() {
    let rule = format!("{TAKE}\ndef first_wins():\n    return True\n\ndef fast_answer():\n    return n % 4 != 0\n");
    let task = Task::new(&rule, "--win A --lose B");
    assert_eq!(task.solve("4 5 1000000000000", "").out, "B\nA\nB\n");
    assert_eq!(task.solve("7", "--answer value").out, "3\n");

    let counting = Task::new(&format!("{TAKE}\ndef fast_answer():\n    return min(n % 4, 1)\n"), "--answer count");
    assert_eq!(counting.solve("1000000000003", "").out, "1\n");
    assert_eq!(counting.solve("7", "--answer value").out, "3\n");
}

#[test]
fn a_function_of_that_name_which_the_rule_calls_is_no_formula() {
    for rule in [
        "def fast_answer():\n    return n\n\ndef answer():\n    return fast_answer() + 1\n",
        "def fast_answer(k):\n    return k\n\ndef answer():\n    return fast_answer(n) + 1\n",
    ] {
        assert_eq!(Task::new(rule, "--layout n").solve("4", "").out, "5\n");
    }
    Task::new("def fast_answer(n):\n    return n\n", "--layout n").solve("4", "").refuses("write `def fast_answer():`");
}

#[test]
fn a_submission_holds_it_and_not_the_brute_force() {
    let never_read = "everything = list(range(10 ** 15 + n))\n";
    let brute = ENDS.replace("return lead(0, n - 1)", "return lead(0, n - 1) if n else everything[0]");
    let task = Task::new(&format!("{never_read}{brute}{ENDS_BY_TABLE}"), LIST);
    assert_eq!(task.run("stress", "--seconds 0").says("no failure").code, 0);
    let source = |language: &str| {
        let source = task.run("export", &format!("--lang {language}")).out;
        assert!(
            source.contains("fast_answer") && !source.contains("lead(") && !source.contains("everything"),
            "{source}"
        );
        source
    };
    let (input, output) = ("3 1 5 2\n4 8 15 3 7\n", "-2\n11\n");
    for compiler in [GCC, RUSTC].iter().filter(|compiler| compiler.is_here()) {
        assert_eq!(feed(&mut compiler.build(&[source(compiler.language)]).command(0), input).out, output);
    }
    if crate::desk::has("python3", Command::new("python3").arg("-V").output().is_ok()) {
        assert_eq!(feed(Command::new("python3").args(["-c", &source("python")]), input).out, output);
    }
}

#[test]
fn guess_writes_it_beside_a_brute_force() {
    let rule = "@cache\ndef good(k):\n    return any(not good(k - t) for t in (1, 2) if t <= k)\n\ndef answer():\n    return good(n)\n";
    let task = Task::new(rule, "--layout n --bounds n=0..300");
    for _ in 0..2 {
        let report = task.run("guess", "--write --seconds 3000");
        assert_eq!(report.says("def fast_answer():\n    return n % 3 != 0\n").code, 0);
        assert!(!report.err.contains("warning"));
    }
    task.solve("300 7", "--explain").says("0\n  fast_answer() gave this\n1\n");
    task.run("stress", "--seconds 0").says("agrees with the rule on the 301 smallest cases");
}
