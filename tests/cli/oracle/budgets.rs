//! Every command keeps to a budget. Each of these once took minutes.

use super::{TAKE, Task};
use crate::desk::grundy;

const ENDLESS_FROM_100: &str = "def answer():\n    while n >= 100:\n        pass\n    return n\n";

#[test]
fn check_counts_the_cases_that_are_out_of_reach() {
    let task = Task::new(ENDLESS_FROM_100, "--layout n --time-limit 0.3");
    task.0.pair("task/1", "1 2 100 3 200 300 4", "1\n2\n9\n3\n9\n9\n4\n");
    task.0.pair("task/2", "1 100 3", "1\n9\n5\n");
    task.run("check", "")
        .gives("TLE WA")
        .says("    4 right, 3 out of reach\n    over the limit of 0.3 s")
        .says("line 3:");

    let deep = Task::new(TAKE, "--prefix 'Case {}: '");
    deep.0.pair("task/1", "4 1000000000000 5", "Case 1: 0\nCase 2: 0\nCase 3: 1\n");
    deep.run("check", "")
        .gives("RE")
        .says("2 right, 1 out of reach")
        .says("case 2: ")
        .says("out of reach: the calls go too deep");
}

#[test]
fn answers_of_several_lines_are_compared_up_to_the_first_that_is_missing() {
    let task = Task::new(&ENDLESS_FROM_100.replace("return n", "return f'{n}\\n{n}'"), "--layout n --time-limit 0.3");
    task.0.pair("task/1", "1 100 2", "1\n1\n9\n9\n2\n2\n");
    task.run("check", "").gives("TLE").says("1 right, 1 out of reach, 1 not compared");
}

#[test]
#[ignore = "slow: make test-all"]
fn a_stated_time_limit_takes_the_place_of_the_limit_on_steps() {
    let task = Task::new("def answer():\n    for i in range(n):\n        pass\n    return 1\n", "--layout n");
    task.0.pair("task/1", "1100000000", "1\n");
    task.run("check", "").gives("RE");
    task.run("check", "--time-limit 600").gives("AC");
}

#[test]
#[ignore = "slow: make test-all"]
fn cases_that_a_built_in_game_takes_long_over_are_left_out() {
    for problem in [
        "--game split3 --answer count --bounds piles=1..1e18",
        "--game fraction --with divisor=4294967296 --bounds piles=1..2e18",
    ] {
        let [first, again] = [0, 1].map(|_| grundy(&format!("generate {problem} --seed 3"), ""));
        assert_eq!((first.says("were left out").code, &first.out), (0, &again.out));
        assert_eq!(grundy(problem, &first.out).out.lines().count(), 100);
    }
}

/// `valid()` takes 10^5 steps and does not read the query, of which there are 10^5.
#[test]
fn a_condition_on_the_head_is_tested_once_for_all_queries() {
    let rule = "def answer():\n    return a[x - 1]\n\ndef valid():\n    return all(k > 0 for k in a)\n";
    let task = Task::new(rule, "--cases one --layout 'n a[n] q (x)[q]' --bounds 'n,q=1..1e5 a=1..9 x=1..n'");
    let made = task.run("generate", "--size max");
    assert_eq!((made.out.lines().count(), made.err.as_str()), (100_003, ""));
}

#[test]
#[ignore = "slow: make test-all"]
fn export_does_not_wait_for_a_case_that_cannot_be_drawn() {
    let rule = "def answer():\n    return n\n\ndef valid():\n    while True:\n        pass\n    return True\n";
    let report = Task::new(rule, "--layout n --bounds n=1..9").run("export", "");
    assert_eq!(report.says("it is not known whether this fits").code, 0);
}
