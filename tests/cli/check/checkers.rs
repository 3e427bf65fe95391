//! `--checker`.

use super::starting::script;
use crate::{Desk, utf16};

/// Accepts any divisor of the input, other than 1.
const DIVISOR: &str = r#"read n < "$1"; read d < "$2"
[ -n "$d" ] || { echo no number >&2; exit 2; }
[ "$d" -gt 1 ] && [ $((n % d)) = 0 ] || { echo "$d does not divide $n" >&2; exit 1; }"#;

fn divisors() -> Desk {
    let desk = Desk::new();
    desk.pair("1", "6\n", "2\n").pair("2", "10\n", "2\n");
    script(&desk, "divisor", DIVISOR);
    desk
}

#[test]
fn a_checker_decides_and_gives_the_reason() {
    let desk = divisors();
    for checker in ["samples/divisor", "sh samples/divisor", "cd samples && ./divisor"] {
        desk.check(&["--cmd", "echo 3", "--checker", checker]).gives("AC WA").says("3 does not divide 10");
    }
    desk.check(&["--cmd", "true", "--checker", "samples/divisor"]).gives("WA WA").says("no number");
    desk.check(&["--cmd", "exit 1", "--checker", "samples/divisor"]).gives("RE RE");
}

#[test]
fn a_checker_gets_plain_files_in_testlibs_order() {
    let desk = Desk::new();
    desk.pair("1", utf16("先\r\n"), "\u{feff}answer\r\n");
    script(&desk, "show", r#"[ -e seen ] || cat "$1" "$2" "$3" > seen"#);
    desk.check(&["--cmd", r"printf 'output\r\n'", "--checker", "samples/show"]).gives("AC");
    assert_eq!(std::fs::read_to_string(desk.0.join("seen")).unwrap(), "先\noutput\nanswer\n");
}

#[test]
fn a_broken_checker_says_nothing_about_the_program() {
    let desk = divisors();
    for (body, reason) in [
        ("echo no jury >&2; exit 3", "exit code 3: no jury"),
        ("kill -SEGV $$", "SIGSEGV"),
        ("echo never >&2; exit 1", "rejects the answer itself: never"),
        (r#"! cmp -s "$2" "$3""#, "rejects the answer itself"),
    ] {
        script(&desk, "broken", body);
        let report = desk.check(&["--cmd", "echo 3", "--checker", "samples/broken"]);
        report.gives("FAIL FAIL").says("the checker is broken").says(reason);
    }
    desk.pair("2", "10\n", "4\n").check(&["--cmd", "echo 3", "--checker", "samples/divisor"]).gives("AC FAIL");
    for checker in ["./nosuch", "sh nosuch.sh"] {
        desk.check(&["--cmd", "echo 3", "--checker", checker]).refuses("--checker did not start");
    }
}

#[test]
fn a_folders_checker_runs_in_that_folder() {
    let desk = Desk::new();
    desk.pair("task/1", "6\n", "2\n").pair("plain/1", "6\n", "2\n");
    script(&desk, "task/divisor", DIVISOR);
    for checker in ["./divisor", "divisor", "'sh divisor'"] {
        desk.file("task/options", format!("--checker {checker}")).check(&["--cmd", "echo 3"]).gives("WA AC");
    }
    desk.check(&["--cmd", "echo 3", "--checker", "true"]).gives("AC AC");
}

#[test]
fn a_checker_judges_the_built_in_solver_too() {
    let desk = Desk::new();
    desk.pair("1", "nim 1 1", "yes").pair("2", "nim 1 0", "yes");
    script(&desk, "words", r#"grep -qE '1|yes' "$2""#);
    desk.check(&["--checker", "samples/words"]).gives("AC WA");
}

#[test]
fn part_of_the_points_is_not_accepted() {
    let desk = Desk::new();
    desk.pair("1", "", "100\n");
    let verdict = |body: &str, output: &str| {
        script(&desk, "scores", &format!("read got < \"$2\"; {body}"));
        desk.check(&["--cmd", &format!("echo {output}"), "--checker", "samples/scores"])
    };
    let partial = r#"[ $got = 100 ] && exit; echo "partially correct ($got) so far" >&2; exit $got"#;
    for part in ["0", "1", "3", "50"] {
        verdict(partial, part).gives("WA").says(&format!("partially correct ({part}) so far"));
    }
    let points = r#"echo "points $got for that" >&2; exit 7"#;
    verdict(points, "99.5").gives("WA").says("points 99.5 for that");
    verdict(points, "100").gives("AC");
    verdict("echo points 0.5 >&2; exit 7", "100").gives("WA");
    verdict("[ $got = 100 ] || { echo too few; exit 1; }", "9").gives("WA").says("checker: too few");
}
