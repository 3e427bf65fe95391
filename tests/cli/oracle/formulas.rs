//! The rule judges the formula.

use super::{TAKE, Task, holds_the_formula, plays_take};
use crate::desk::Desk;
use crate::inputs::run;
use std::collections::HashSet;
use std::fs;

const WRONG_AT_3777: &str = "n % 4 != 0 and n != 3777";
const MANY: &str = "--cases count --bounds 'cases=1..1e4 n=1..5000'";

#[test]
fn a_formula_that_is_wrong_at_one_value_is_caught() {
    for (options, least) in [(MANY, "1 3777"), ("--cases one --bounds n=1..1e18", "3777")] {
        for program in [holds_the_formula(), String::new()] {
            let task = Task::take_with(WRONG_AT_3777, options);
            let report = task.run("stress", &format!("{program} --seconds 60"));
            report.says("the formula is wrong: for n=3777 the rule gives \"1\", but first_wins() gives \"0\"");
            assert_eq!(report.says("expected:\n    1\n").says("explanation:\n    1\n      start: 3777").code, 1);
            assert_eq!(task.saved(), least);
        }
    }
    Task::take_with(WRONG_AT_3777, MANY).run("export", "").refuses("for n=3777");
}

#[test]
fn a_wrong_value_is_caught_too() {
    let rule = format!("{TAKE}\ndef value(n):\n    return min(n % 4, 2)\n");
    let task = Task::new(&rule, "--layout 'k piles[k]' --cases one --bounds 'k=1..9 piles=1..1e9'");
    assert_eq!(task.run("stress", "--seconds 60").says("but value() gives").code, 1);
}

#[test]
fn a_program_that_agrees_with_the_rule_is_not_blamed() {
    let task = Task::take_with("n % 4 != 0 and n % 1000 != 7", "--cases count --bounds 'cases=1..100 n=1..1e18'");
    let report = task.run("stress", &format!("{} --seconds 0", plays_take("count")));
    assert_eq!(report.says("no failure").says("note: the formula is wrong: for n=7 ").code, 0);
    let report = task.run("time", &format!("{} --bounds n=1..5000", plays_take("count")));
    assert_eq!(report.says("note: the formula is wrong").code, 0);
}

#[test]
fn no_pair_is_made_from_a_formula_that_is_known_to_be_wrong() {
    let task = Task::take_with("n % 4 != 0 and n % 100 != 21", MANY);
    task.run("generate", "--out made --count 5").says("the formula is wrong");
    run(&task.0, &format!("check made {}", plays_take("count"))).says("5 of 5 passed");
}

#[test]
fn cases_that_had_only_the_formula_are_counted_apart() {
    let task = Task::take_with("n % 4 != 0", "--cases count --bounds 'cases=9..9 n=1e17..1e18'");
    let report = task.run("stress", &format!("{} --seconds 0 --size tiny", holds_the_formula()));
    report.says("the rule answered 0 of them").says(" had only the formula");
    assert!(!report.out.contains("as far as the bounds"));
    task.run("time", "").says("9 of 9 expected answers come only from the formula");
    task.run("generate", "--out made --count 2 --size tiny")
        .says("18 answers, from pair 1 on, come only from the formula");

    let within_reach = Task::take_with("n % 4 != 0", MANY);
    assert!(!within_reach.run("time", "").out.contains("formula"));
}

#[test]
fn a_formula_is_not_checked_by_itself() {
    let task =
        Task::new("def first_wins():\n    return n > 3\n\ndef answer():\n    return first_wins()\n", "--layout n");
    task.run("stress", &format!("{} --seconds 0", holds_the_formula())).says("nothing checks the formula first_wins()");
    task.run("stress", "").refuses("nothing checks the formula first_wins()");
    task.run("time", "").says("nothing checks the formula");
    assert_eq!(
        task.run("stress", "--cases one --brute 'echo 1' --seconds 60").says("the formula's output:\n    0").code,
        1
    );
    Task::new(TAKE, "").run("stress", "").refuses("the problem has no formula");
}

#[test]
fn a_checker_may_allow_the_formula_another_answer() {
    let rule = "def answer():\n    return 1\n\ndef fast_answer():\n    return 2\n";
    let task = Task::new(rule, "--layout n --cases one --bounds n=1..3 --checker true");
    assert_eq!([task.run("stress", "").code, task.run("export", "").code], [0, 0]);
}

#[test]
fn a_built_in_game_is_set_against_its_rule() {
    let report = run(&Desk::new(), "stress --game wythoff --cases count --bounds 'cases=1..500 a,b=0..2' --seconds 0");
    assert_eq!(report.says("no failure").says("every case that the bounds allow was tried").code, 0);
}

#[test]
fn the_smallest_cases_come_first_and_no_input_twice() {
    let inputs_of = |layout: &str, bounds: &str| {
        let desk = Desk::new();
        let logging = "--cmd 'xargs >> log; echo 0' --brute 'echo 0' --seconds 600";
        let report = run(&desk, &format!("stress --cases one --layout '{layout}' --bounds '{bounds}' {logging}"));
        assert_eq!(report.says("every case that the bounds allow was tried").code, 0);
        fs::read_to_string(desk.0.join("log")).unwrap().lines().map(String::from).collect::<Vec<String>>()
    };
    assert_eq!(inputs_of("n", "n=1..20"), (1..=20).map(|n| n.to_string()).collect::<Vec<_>>());
    assert_eq!(inputs_of("n", "n=-3..1"), ["0", "1", "-1", "-2", "-3"]);
    let layouts = [
        ("n a[n]", "n=0..3 a=1..2", 15),
        ("n p[n]", "n=1..3 p=1..n,distinct", 9),
        ("l r", "l=1..4 r=l..4", 10),
        ("s:word who:word", "s=1..2,of-ab who=A|B", 12),
        ("n {u v}[n-1]", "n=2..3 u,v=tree", 26),
    ];
    for (layout, bounds, count) in layouts {
        let inputs = inputs_of(layout, bounds);
        assert_eq!((inputs.len(), inputs.iter().collect::<HashSet<_>>().len()), (count, count), "{layout}");
    }
}

#[test]
fn overflow_in_the_rule_on_a_large_case_is_not_keeping_up() {
    let rule = "def moves(n):\n    yield from range(min(n, 1))\n\ndef start():\n    return int(s, 2)\n";
    let task = Task::new(rule, "--cases one --layout s:word --bounds s=1..200,of-01");
    let report = task.run("stress", "--cmd 'grep -c 1; true' --seconds 2");
    assert_eq!(report.says("no failure").says("the rule file kept up as far as").says("overflow").code, 0);
}

#[test]
fn a_wrong_formula_is_refused_however_outputs_are_compared() {
    for judging in ["--ignore-case", "--checker true"] {
        let task = Task::take_with("n % 4 != 0 and n != 7", &format!("--bounds n=1..99 {judging}"));
        task.run("export", "").refuses("the formula is wrong: for n=7");
    }
    let words = |fast: &str| format!("def answer():\n    return 'Yes'\n\ndef fast_answer():\n    return '{fast}'\n");
    let export = |fast, judging| Task::new(&words(fast), &format!("--layout n {judging}")).run("export", "").code;
    assert_eq!(
        [export("YES", "--ignore-case"), export("No", "--ignore-case"), export("No", "--checker true")],
        [0, 2, 0]
    );
}
