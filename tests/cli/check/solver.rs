//! The built-in solver, and where its options come from.

use crate::{Desk, utf16};

#[test]
fn reports_each_pair_and_the_first_difference() {
    let desk = Desk::new();
    desk.pair("1", "nim 1 1", "1").pair("2", "nim 1 1\nnim 0", "1\n1\n").pair("3", "nim 2 1", "1");
    let report = desk.check(&[]);
    report
        .gives("AC WA RE")
        .says("    line 2: expected \"1\", found \"0\"\n")
        .says("3.in:1:")
        .says("\n1 of 3 passed\n");
    assert!(!report.out.contains('\x1b') && report.err.is_empty());
}

#[test]
fn flags_beat_an_options_file_which_beats_the_folder_name() {
    let desk = Desk::new();
    desk.pair("hdu-1846/test/1", "1\n4 3\n", "second\n").check(&[]).gives("AC");
    desk.file("hdu-1846/options", utf16("# Bash\r\n--game bash --cases count\r\n--win yes --lose '后 手'\r\n"));
    desk.check(&[]).gives("WA").says("found \"后\"");
    desk.check(&["--game", "bash", "--cases", "count", "--win", "first", "--lose", "second"]).gives("AC");
    desk.check(&["--problem", "hdu-1846"]).gives("AC");
}

#[test]
fn a_folder_keeps_its_name_when_it_is_the_current_one() {
    let desk = Desk::new();
    desk.pair("hdu-1846/1", "1\n4 3\n", "second\n");
    for path in [".", "1.in"] {
        assert!(desk.command(&[path]).current_dir(desk.0.join("samples/hdu-1846")).output().unwrap().status.success());
    }
}

#[test]
fn notepad_may_have_named_the_options_file() {
    let desk = Desk::new();
    desk.pair("task/tests/1", "4 3", "0").file("task/options.txt", "--game bash");
    for path in ["samples", "task", "samples/task/tests", "samples/task/tests/1.in"] {
        desk.check(&[path]).gives("AC");
    }
    desk.check(&["--problem", "samples/task"]).gives("AC");
}

#[test]
fn a_rule_file_is_its_folders_game() {
    let desk = Desk::new();
    desk.file("task/rule.py", "def moves(n):\n    if n > 0:\n        yield n - 1\n");
    desk.pair("task/1", "3\n4\n", "1\n0\n").pair("task/2", "3", "0").check(&[]).gives("AC WA");
}

#[cfg(unix)]
#[test]
fn a_folder_may_give_only_a_layout_or_only_limits() {
    let desk = Desk::new();
    desk.pair("layout/1", "1 a\n", "1 a\n").file("layout/options", "--layout 'n s:word' --brute ./absent");
    desk.check(&["layout", "--cmd", "cat"]).gives("AC");
    desk.check(&["layout"]).gives("FAIL").says("--cmd");

    desk.pair("limits/1", "nim 1 1", "1").file("limits/options", "--time-limit 0.1 --compare exact");
    assert_eq!(desk.check(&["limits"]).gives("WA").err, "");
    desk.check(&["limits", "--compare", "tokens"]).gives("AC");
    desk.check(&["limits", "--cmd", "sleep 60"]).gives("TLE").says("limit of 0.1 s");
    desk.check(&["limits", "--cmd", "sleep 60", "--time-limit", "0.2"]).gives("TLE").says("limit of 0.2 s");
}

#[test]
fn refuses_bad_options() {
    let desk = Desk::new();
    desk.pair("1", "nim 0", "0");
    for flag in ["--time-limit", "--memory-limit"] {
        for value in ["NaN", "inf", "-1", "0", "1e300", "1s", ""] {
            desk.check(&["--cmd", "cat", flag, value]).refuses(flag);
        }
    }
    desk.check(&["--cmd", " "]).refuses("--cmd is empty");
    desk.check(&["--compare", "bytes"]).refuses("tokens|lines|exact");
    desk.file("options", "--time-limit soon").check(&[]).refuses("options for samples: --time-limit takes seconds");
    desk.file("options", b"--game nim\r\n--win \xcf\xc8")
        .check(&[])
        .refuses("options:2: it is neither UTF-8 nor UTF-16");
    desk.file("options", vec![b' '; 17 << 20]).check(&[]).refuses("larger than 16 MB");
    desk.file("options", "--gaem nim").check(&[]).refuses("options: unknown option --gaem");
}
