//! `grundy time` hunts for the worst case.

use crate::desk::{Desk, Report, words};
use crate::inputs::run;
use std::fs;
use std::process::Command;

/// Each solution, its problem, and a part of the shape that makes it slow.
const SOLUTIONS: [(&str, &str, &str); 7] = [
    ("triangle", "--layout 'n a[n] b[n]' --cases count --bounds 'cases=1..1e5 n=2..2e5 a,b=1..1e9 sum(n)=2e5'", "; a "),
    ("greedy", "--layout 'n a[n]' --cases one --bounds 'n=1..5e5 a=1..1e9,distinct'", "scending"),
    ("suffixes", "--layout s:word --cases one --bounds s=1..1e6", "; s "),
    ("edges", "--layout 'n {u v}[n-1]' --cases one --bounds 'n=2..3e5 u,v=tree'", "a star"),
    ("euclid", "--layout 'a b' --cases one --bounds a,b=1..1e18", "small"),
    ("divisor", "--layout n --cases one --bounds n=2..1e12", "n the largest prime"),
    ("nim", "--game nim --cases one --bounds 'k=1..1e6 piles=1..1e9'", "steered to losses"),
];

fn desk() -> Desk {
    let desk = Desk::new();
    fs::write(desk.0.join("solutions.rs"), include_str!("solutions.rs")).unwrap();
    let mut rustc = Command::new("rustc");
    assert!(rustc.args(["--edition", "2024", "-O", "solutions.rs"]).current_dir(&desk.0).status().unwrap().success());
    desk
}

fn saved(report: &Report) -> &str {
    report.out.split_once("saved as ").unwrap().1.split_whitespace().next().unwrap()
}

fn assert_caught(desk: &Desk, (name, problem, shape): (&str, &str, &str)) {
    let time = |speed: &str, seconds: u32| {
        // With these seeds, the three sizes miss the shape.
        let seed = if name == "nim" { 7 } else { 1 };
        let options = format!("--seed {seed} --time-limit 3 --seconds {seconds}");
        run(desk, &format!("time {problem} --cmd './solutions {name} {speed}' {options}"))
    };
    let slow = time("slow", 200);
    assert_eq!(slow.says("worst-found      TLE").says(shape).says("no margin").code, 1);
    run(desk, &format!("validate {problem} {}", saved(&slow))).says("valid, ");
    let quick = time("quick", 3);
    assert_eq!(quick.says("\nslowest: ").says("Another input may be slower").code, 0);
    assert!(!quick.out.contains("saved"));
}

#[test]
fn a_solution_that_is_slow_on_one_shape_is_caught() {
    assert_caught(&desk(), SOLUTIONS[5]);
}

#[test]
#[ignore = "slow: make test-all"]
fn each_slow_solution_is_caught_and_its_quick_twin_is_not() {
    let desk = desk();
    for solution @ (name, problem, _) in SOLUTIONS {
        assert_caught(&desk, solution);
        let twins = format!("--cmd './solutions {name} quick' --brute './solutions {name} slow' --size small");
        run(&desk, &format!("stress {problem} {twins} --seconds 1")).says("no failure");
    }
}

/// A program that keeps a copy of each input.
const KEEP: &str = "--cmd 'cat > $(mktemp kept/XXXXXX.in)'";

#[test]
fn every_input_of_a_hunt_is_valid() {
    for problem in [
        "--layout 'n {l r}[n] s:word' --cases count --bounds 'cases=1..9 n=1..9 l=-9..9 r=l..20 s=n..n,of-xyz sum(n)=30'",
        "--layout 'n p[n] q[n-1]' --cases zeros --bounds 'cases=2..5 n=2..9 p=1..n,distinct q=parents'",
        "--layout 'n m {u v}[m]' --cases one --bounds 'n=2..9,odd m=1..12 u=1..n v=u+1..n u,v=connected'",
        "--layout 'n {k c[k]}[n]' --bounds 'cases=1..3 n=1..4 k=0..5 c=2..99,even,sorted sum(c)=500'",
        "--layout 'n a[n] q (x)[q]' --bounds 'cases=1..3 n=1..5 a=0..1e18 q=1..4 x=1..n'",
    ] {
        let desk = Desk::new();
        fs::create_dir(desk.0.join("kept")).unwrap();
        run(&desk, &format!("time {problem} {KEEP} --seconds 1")).says("with answers unchecked");
        let report = run(&desk, &format!("validate {problem} kept"));
        assert!(report.code == 0 && report.out.lines().count() > 4, "{problem}: {}{}", report.out, report.err);
    }
}

#[test]
fn changes_reach_what_no_shape_has() {
    let desk = Desk::new();
    let program = "read a b; [ $a != 1 ] || [ $b != 997 ] || exit 3; [ $a != 1 ] || sleep 0.02";
    let mut arguments = words("time --layout 'a b' --cases one --bounds a,b=1..1000 --seconds 200 --cmd");
    arguments.push(program.into());
    let report = desk.run(&Vec::from_iter(arguments.iter().map(String::as_str)));
    report.says("worst-found      RE");
    assert_eq!(fs::read_to_string(desk.0.join(saved(&report))).unwrap(), "1 997\n");
}

#[test]
fn a_wrong_answer_on_a_shape_is_saved_as_a_pair() {
    let desk = Desk::new();
    let problem = "--game bash --cases one --bounds 'pile=1..1e9 max=1..1e9'";
    desk.file("nearly.sh", "read n m; [ $n = 536870912 ] && echo 2 || echo $((n % (m + 1) != 0))");
    let report = run(&desk, &format!("time {problem} --cmd 'sh samples/nearly.sh' --seconds 200 --save found"));
    report.says("worst-found      WA").says("saved as found/time-1.in and found/time-1.out");
    desk.check(&["found"]).gives("AC");
    desk.check(&["found", "--cmd", "sh samples/nearly.sh"]).gives("WA");
}

#[test]
fn the_report_says_how_far_the_hunt_got() {
    let desk = Desk::new();
    let time = |more: &str| run(&desk, &format!("time --layout 'n a[n]' --cases one --bounds 'n=1..9 a=1..99' {more}"));
    time("--cmd true --seconds 0").says("tried: the three sizes alone.");
    time("--cmd 'sleep 0.2' --seconds 0.3").says("more --seconds would try the other shapes");
    time("--cmd 'sleep 9' --time-limit 0.05").says("saved as samples/brute/time-1.txt");
    assert_eq!(desk.check(&["samples/brute", "--cmd", "true"]).says("no sample pairs").out, "");
}
