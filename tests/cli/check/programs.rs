//! Verdicts on other programs, well and badly behaved.

use crate::{Desk, utf16};

/// Holds ever more memory.
const HOG: &str = "awk 'BEGIN { s = \"x\"; for (i = 0; i < 29; i++) s = s s; system(\"sleep 60\") }'";

fn one_pair() -> Desk {
    let desk = Desk::new();
    desk.pair("1", "x\n", "x\n");
    desk
}

#[test]
fn gives_verdicts_figures_and_the_slowest_case() {
    let desk = Desk::new();
    desk.pair("1", "echo 1", "1").pair("2", "sleep 0.5; echo 1 2", "1 3");
    desk.pair("3", "echo 1; echo oops >&2; exit 3", "1").pair("4", "kill -SEGV $$", "").pair(
        "5",
        "no-such-program",
        "",
    );
    let report = desk.check(&["--cmd", "exec sh"]);
    report.gives("AC WA RE RE RE").says("line 1, token 2: expected \"3\", found \"2\"");
    report.says("exit code 3\n    | oops\n").says("SIGSEGV").says("not found");
    report.says("1 of 5 passed; slowest: samples/2.in");
    assert_eq!((report.column(3), report.column(5)), (["s"; 5].join(" "), ["MB"; 5].join(" ")));
}

#[test]
fn a_plain_path_needs_no_shell_but_runs_as_in_one() {
    let desk = one_pair();
    desk.file("bare", "cat\n").file("crash", "#!/bin/sh\nkill -SEGV $$\n");
    desk.check(&["--cmd", "chmod +x samples/bare samples/crash; cat"]).gives("AC");
    for command in [" /bin/echo  x ", "/bin/echo 'x'", "/bin/echo x # y", "X=/bin/echo eval '$X x'", "samples/bare"] {
        desk.check(&["--cmd", command]).gives("AC");
    }
    desk.check(&["--cmd", "samples/crash"]).gives("RE").says("SIGSEGV");
    desk.check(&["--cmd", "./missing"]).refuses("did not start: ./missing");
}

#[test]
fn compares_as_asked() {
    let desk = Desk::new();
    desk.pair("1", "1 2\n", "1 2\n").pair("2", "1 2\n", utf16("1 2 \r\n")).pair("3", "1 2\n", "1\n2\n");
    desk.check(&["--cmd", "cat"]).gives("AC AC AC");
    desk.check(&["--cmd", "cat", "--compare", "lines"]).gives("AC AC WA");
    desk.check(&["--cmd", "cat", "--compare", "exact"]).gives("AC WA WA");
}

#[test]
fn an_input_with_a_byte_order_mark_arrives_plain_and_any_other_untouched() {
    let desk = Desk::new();
    desk.pair("1", utf16("先 1\r\n"), "先 1\n").pair("2", "\u{feff}1\n", "1\n").pair("3", "1\r\n2", "1\r\n2");
    desk.check(&["--cmd", "cat", "--compare", "exact"]).gives("AC AC AC");
}

#[test]
fn printing_megabytes_before_reading_does_not_deadlock() {
    let (desk, megabytes) = (Desk::new(), "y\n".repeat(2_000_000));
    desk.pair("1", &megabytes, megabytes.repeat(2));
    desk.check(&["--cmd", "yes | head -n 2000000; yes | head -n 2000000 >&2; cat"]).gives("AC");
}

#[test]
fn a_program_that_never_reads_is_judged_and_its_memory_is_its_own() {
    let (desk, large) = (Desk::new(), "1234567\n".repeat(5_000_000));
    desk.pair("1", "", &large).pair("2", &large, "x");
    desk.check(&["--cmd", "echo x", "--memory-limit", "16"]).gives("WA AC");
}

#[test]
fn printing_without_end_gets_a_verdict() {
    let desk = one_pair();
    desk.check(&["--cmd", "yes"]).gives("WA").says("more than 32 MB of output");
    desk.check(&["--cmd", "yes >&2", "--time-limit", "0.2"]).gives("TLE");
    desk.check(&["--cmd", "yes | head -n 20000000 >&2; echo last >&2; exit 1"]).gives("RE").says("| last\n");
}

#[test]
fn a_time_out_is_never_another_verdict() {
    let desk = one_pair();
    for command in ["cat; sleep 0.6", "sleep 0.6; cat", "echo wrong; sleep 60", "exec >&- 2>&-; sleep 60; exit 1"] {
        desk.check(&["--cmd", command, "--time-limit", "0.3"]).gives("TLE").says("over the limit of 0.3 s");
    }
}

#[test]
fn a_memory_hog_is_stopped() {
    let desk = one_pair();
    for command in [HOG.into(), format!("{HOG} | cat; exit 1")] {
        let report = desk.check(&["--cmd", &command, "--memory-limit", "20", "--time-limit", "50"]);
        report.gives("MLE").says("over the limit of 20 MB");
        let [seconds, megabytes] = [2, 4].map(|column| report.column(column).parse::<f64>().unwrap());
        // The figure is rounded, so one that is just over the limit reads 20.0.
        assert!(seconds < 40.0 && megabytes >= 20.0, "{}", report.out);
    }
}

#[test]
fn limits_come_from_the_catalogue_unless_flags_give_them() {
    let desk = Desk::new();
    desk.pair("hdu-1846/1", "x", "x");
    desk.check(&["--cmd", "sleep 60"]).gives("TLE").says("over the limit of 1 s");
    desk.check(&["--cmd", "sleep 60", "--time-limit", "0.1"]).gives("TLE").says("over the limit of 0.1 s");
    one_pair().check(&["--cmd", HOG, "--problem", "hdu-2177", "--time-limit", "50"]).gives("MLE").says("of 32 MB");
    let assumed = one_pair().check(&["--cmd", HOG, "--problem", "poj-2311", "--time-limit", "50"]);
    assumed.gives("MLE").says("of 64 MB").says("assumed").says("--memory-limit");
}

#[test]
fn differences_in_chinese_are_shown_whole() {
    let desk = Desk::new();
    desk.pair("1", "先手\n", b"\xcf\xc8\xca\xd6\n").pair("2", "先".repeat(99), format!("x{}", "先".repeat(99)));
    desk.check(&["--cmd", "cat"]).gives("WA WA").says("GBK").says("先...\", found \"先");
}

#[test]
fn json_escapes_any_name_and_output() {
    let desk = Desk::new();
    desk.pair("a\"\\\n先", b"\"\xff\x01", "1").file("b.in", "");
    let report = desk.check(&["--cmd", "cat; printf 'one\\ntwo' >&2", "--json"]);
    report.says(r#"{"ok": false, "passed": 0, "total": 2, "slowest": "samples/a\"\\\u000a先.in", "#);
    report
        .says(r#""line": 1, "detail": "line 1: expected \"1\", found \"\"\\xff\\u{1}\"", "stderr": "one\u000atwo", "#);
    report.says(r#"{"name": "samples/b.in", "answer": null, "verdict": null, "seconds": null, "#);
    assert_eq!((report.code, report.out.lines().count()), (1, 9));
}

#[cfg(target_os = "linux")]
#[test]
fn a_name_need_not_be_utf8() {
    use std::{ffi::OsStr, os::unix::ffi::OsStrExt};
    let desk = Desk::new();
    desk.file(OsStr::from_bytes(b"\xcf\xc8.in"), "x").file(OsStr::from_bytes(b"\xcf\xc8.out"), "x");
    desk.check(&["--cmd", "cat"]).gives("AC").says(r"samples/\xcf\xc8.in");
}

#[cfg(target_os = "linux")]
#[test]
fn a_terminal_gets_progress_and_colour_unless_that_is_refused() {
    let desk = one_pair();
    for (no_color, coloured) in [("", true), ("1", false)] {
        let mut script = std::process::Command::new("script");
        script.args(["-qc", "\"$GRUNDY\" check --cmd cat", "/dev/null"]).current_dir(&desk.0);
        script.envs([("GRUNDY", env!("CARGO_BIN_EXE_grundy")), ("TERM", "xterm"), ("NO_COLOR", no_color)]);
        let Ok(output) = script.output() else { return eprintln!("skipped: `script` is not installed") };
        let screen = String::from_utf8_lossy(&output.stdout);
        assert!(screen.contains("\r1/1 samples/1.in\r") && screen.contains("1 of 1 passed"), "{screen:?}");
        assert_eq!(screen.contains('\x1b'), coloured, "{screen:?}");
    }
}
