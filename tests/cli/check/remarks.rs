//! What is said beside a verdict.

use crate::Desk;
use std::fs;

fn one_pair() -> Desk {
    let desk = Desk::new();
    desk.pair("1", "x\n", "1 2\n3\n");
    desk
}

#[test]
fn a_time_out_with_little_cpu_time_is_run_once_more() {
    let desk = one_pair();
    let slow_at_first = "[ -e warm ] || { : > warm; sleep 60; }; echo 1 2; echo 3";
    desk.check(&["--cmd", slow_at_first, "--time-limit", "2"]).gives("AC").says(" cpu 0.");
    let report = desk.check(&["--cmd", "echo run >> runs; sleep 60", "--time-limit", "1"]);
    report.gives("TLE").says("it was killed").says("it waits, or the machine is busy");
    assert_eq!(fs::read_to_string(desk.0.join("runs")).unwrap(), "run\nrun\n");
}

#[test]
fn cpu_time_counts_the_children() {
    // The child is killed after one second of CPU time.
    let report = one_pair().check(&["--cmd", "(ulimit -t 1; while :; do :; done); true", "--time-limit", "100"]);
    let cpu_time: f64 = report.gives("WA").column(7).parse().unwrap();
    assert!((0.8..1.5).contains(&cpu_time), "{}", report.out);
}

#[test]
fn other_spacing_passes_with_a_note() {
    let desk = one_pair();
    for output in [r"1 2 3\n", r"1 2 \n3\n", r"1  2\n3\n", r"1 2\n3\n\n"] {
        desk.check(&["--cmd", &format!("printf '{output}'")])
            .gives("AC")
            .says("spacing differs")
            .says("Presentation Error");
    }
    desk.check(&["--cmd", r"printf '1 2 \n3'", "--compare", "lines"]).gives("AC").says(r#"found "1 2 \n""#);
    for output in [r"1 2\n3\n", r"1 2\r\n3\r\n", r"1 2\n3"] {
        assert_eq!(desk.check(&["--cmd", &format!("printf '{output}'")]).gives("AC").err, "");
    }
}

#[test]
fn stress_notes_other_spacing_too() {
    let on_one_line = format!("'{}' --problem hdu-1846 | tr '\\n' ' '", crate::desk::GRUNDY);
    let options = ["--size", "tiny", "--seconds", "0", "--time-limit", "60", "--cmd", &on_one_line];
    let report = Desk::new().run(&[&["stress", "hdu-1846"], &options[..]].concat());
    assert_eq!(report.says("no failure").says("Presentation Error").code, 0);
}

#[test]
fn letter_case_can_be_ignored() {
    let desk = Desk::new();
    desk.pair("1", "YES no\n", "Yes No\n").pair("2", "YES\n", "Yet\n");
    desk.check(&["--cmd", "cat"]).gives("WA WA");
    for mode in ["tokens", "lines", "exact"] {
        let report = desk.check(&["--cmd", "cat", "--ignore-case", "--compare", mode]);
        assert_eq!(report.gives("AC WA").says("found \"YES").err, "");
    }
    desk.file("options", "--ignore-case").check(&["--cmd", "cat"]).gives("AC WA");
}

#[test]
fn a_failure_shows_the_end_of_stderr() {
    let desk = one_pair();
    desk.check(&["--cmd", "seq 100 >&2; echo 0"]).gives("WA").says("    | 99\n    | 100\n");
    desk.check(&["--cmd", "echo stuck >&2; sleep 60", "--time-limit", "1"]).gives("TLE").says("    | stuck\n");
    assert!(!desk.check(&["--cmd", "echo debug >&2; echo 1 2 3"]).gives("AC").out.contains("| debug"));
}

#[test]
fn an_empty_output_gets_a_hint() {
    let desk = one_pair();
    desk.check(&["--cmd", "echo 1 2 3 > result.txt"]).gives("WA").says("stdout was empty");
    assert!(!desk.check(&["--cmd", "echo 1"]).gives("WA").out.contains("empty"));
}

#[test]
fn a_verdict_under_an_assumed_limit_says_so() {
    let desk = one_pair();
    desk.check(&["--cmd", "sleep 60", "--problem", "hdu-1846"]).gives("TLE").says("assumed").says("--time-limit");
    for stated in [["--problem", "hdu-2177"], ["--time-limit", "0.1"]] {
        let report = desk.check(&[&["--cmd", "sleep 60"], &stated[..]].concat());
        assert!(!report.gives("TLE").out.contains("assumed"));
    }
}

#[test]
fn a_wrong_answer_under_one_of_two_readings_says_so() {
    let desk = Desk::new();
    desk.pair("1", "2 3\n0 0\n", crate::desk::output("--problem hdu-2177", "2 3\n0 0\n"));
    desk.check(&["--cmd", "echo 1", "--problem", "hdu-2177"]).gives("WA").says("two ways");
    assert!(!desk.check(&["--cmd", "echo 1", "--problem", "hdu-1846"]).gives("WA").out.contains("two ways"));
}
