//! `--interactor`.

use super::starting::script;
use crate::desk::{Report, has};
use crate::inputs::run;
use crate::{Desk, utf16};
use std::fs;
use std::process::Command;

/// Says each number of the input, and wants it back doubled.
const DOUBLES: &str = r#"for n in $(cat "$1"); do
    echo $n
    read reply || { echo "no reply to $n" >&2; exit 2; }
    [ "$reply" = $((2 * n)) ] || { echo "$reply is not twice $n" >&2; exit 1; }
    echo $reply >> "$2"
done
echo 0"#;
const RIGHT: &str = "while read n && [ $n != 0 ]; do echo $((2 * n)); done";

fn doubles(input: &str) -> Desk {
    let desk = Desk::new();
    desk.file("1.in", input);
    script(&desk, "doubles", DOUBLES);
    desk
}

fn play(desk: &Desk, program: &str, more: &[&str]) -> Report {
    desk.check(&[&["--interactor", "samples/doubles", "--cmd", program], more].concat())
}

#[test]
fn a_failure_shows_the_reason_and_who_said_what() {
    let desk = doubles("2 3");
    play(&desk, RIGHT, &[]).gives("AC");
    let wrong = "echo thinking >&2; while read n; do echo $((n + 2)); done";
    let dialogue = "    interactor: 2\n    program:    4\n    interactor: 3\n    program:    5\n    | thinking\n";
    play(&desk, wrong, &[]).gives("WA").says("5 is not twice 3").says(dialogue);
    play(&desk, wrong, &["--json"]).says(r#""dialogue": ["interactor: 2", "program:    4", "#);
    play(&desk, "true", &[]).gives("WA").says("no reply to 2");
    desk.file("1.in", utf16("2\r\n3\r\n"));
    play(&desk, RIGHT, &[]).gives("AC");
}

#[test]
fn a_long_dialogue_shows_its_end() {
    let desk = doubles(&(1..=2000).map(|n| format!("{n} ")).collect::<String>());
    play(&desk, RIGHT, &["--time-limit", "100"]).gives("AC");
    let report = play(&desk, "while read n; do echo $((2 * n + n / 2000)); done", &["--time-limit", "100"]);
    report.gives("WA").says("the last 10 of 4000 lines:").says("program:    4001\n").says("a second run");
}

/// Both sides end at nearly the same moment in each of these.
#[test]
fn blame_does_not_depend_on_who_ends_first() {
    let desk = doubles("2");
    let pairs = 60;
    (2..=pairs).for_each(|pair| _ = desk.file(format!("{pair}.in"), "2"));
    let ends = [
        ("read n; echo 5; exit 3", "WA"),
        ("read n; echo 5; read more || kill -SEGV $$", "WA"),
        ("read n; echo 5; while :; do echo 5; done", "WA"),
        ("exit 3", "RE"),
        ("read n; exec >&-; exit 3", "RE"),
        ("read n; echo 4; exit 3", "RE"),
        ("read n; echo 4", "AC"),
        ("echo 4; read n; read n; echo more", "AC"),
    ];
    for (program, verdict) in ends {
        play(&desk, program, &["--time-limit", "100"]).gives(&vec![verdict; pairs].join(" "));
    }
}

#[test]
fn two_sides_that_wait_for_each_other_suggest_a_flush() {
    let desk = doubles("2 3");
    let limit = ["--time-limit", "1"];
    play(&desk, "awk '{ print 2 * $1 }'", &limit).gives("TLE").says("a flush may be missing").says("interactor: 2\n");
    play(&desk, "read n; printf 4; read n", &limit).gives("TLE").says("program:    4 (no line end)");
    let busy = play(&desk, "while :; do :; done", &limit);
    assert!(!busy.gives("TLE").out.contains("flush"));
}

#[test]
fn the_interactors_thinking_is_not_the_programs_time() {
    let desk = doubles("2");
    script(&desk, "doubles", &format!("sh -c 'ulimit -t 1; while :; do :; done' 2> /dev/null\n{DOUBLES}"));
    play(&desk, RIGHT, &["--time-limit", "0.7"]).gives("AC");
    play(&desk, &format!("{RIGHT}; sleep 1"), &["--time-limit", "0.7"]).gives("TLE");
}

#[test]
fn a_broken_interactor_says_nothing_about_the_program() {
    let desk = doubles("2");
    for (body, reason) in [
        ("echo hello; echo no jury >&2; exit 3", "exit code 3: no jury\n    interactor: hello"),
        ("kill -SEGV $$", "SIGSEGV"),
        ("exit 42", "is it for --protocol kattis?"),
    ] {
        script(&desk, "doubles", body);
        for program in [RIGHT, "exit 1", "sleep 100"] {
            play(&desk, program, &[]).gives("FAIL").says("the interactor is broken").says(reason);
        }
    }
    desk.check(&["--cmd", RIGHT, "--interactor", "./nosuch"]).refuses("--interactor did not start");
    desk.check(&["--cmd", RIGHT, "--interactor", "sh nosuch.sh"]).refuses("--interactor did not start");
    script(&desk, "doubles", DOUBLES);
    play(&desk, "nosuch", &[]).refuses("--cmd did not start");
    desk.check(&["--interactor", "samples/doubles"]).refuses("needs --cmd");
}

#[test]
fn an_exception_in_python_is_blamed_on_who_can_have_caused_it() {
    if !has("python3", Command::new("python3").arg("-V").output().is_ok()) {
        return;
    }
    let desk = doubles("2");
    desk.file("judge.py", "assert 12 // int(input()) == 3");
    let play = |program: &str| desk.check(&["--interactor", "samples/judge.py", "--cmd", program]);
    play("echo 4").gives("AC");
    play("true").gives("WA").says("says: EOFError");
    play("echo x").gives("WA").says("line 1");
    desk.file("judge.py", "import nosuchmodule");
    play("echo 4").gives("FAIL").says("ModuleNotFoundError");
}

#[test]
#[ignore = "slow: make test-all"]
fn an_interactor_that_never_ends_is_stopped() {
    let desk = doubles("2");
    for body in ["sleep 1000", "yes", "cat /dev/zero"] {
        script(&desk, "doubles", body);
        play(&desk, "true", &["--time-limit", "0.5"]).gives("FAIL").says("the interactor is broken");
    }
}

#[test]
fn endless_talk_is_cut_off_and_shown_short() {
    let desk = doubles("2");
    script(&desk, "doubles", "cat > /dev/null");
    for program in ["yes", "tr '\\0' x < /dev/zero"] {
        assert!(play(&desk, program, &["--time-limit", "0.3"]).gives("TLE").out.len() < 2000);
    }
    script(&desk, "doubles", "head -c 1000000 /dev/zero");
    play(&desk, "true", &[]).gives("AC");
}

#[test]
fn a_checker_judges_what_the_interactor_wrote() {
    let desk = doubles("2 3");
    script(&desk, "sum", r#"[ "$(cat "$2")" = "$(printf '4\n6')" ] || { echo other replies; exit 1; }"#);
    play(&desk, RIGHT, &["--checker", "samples/sum"]).gives("AC");
    desk.file("1.in", "2 4");
    play(&desk, RIGHT, &["--checker", "samples/sum"]).gives("WA").says("checker: other replies").says("program:    8");
    script(&desk, "doubles", "echo points 0.5 >&2; exit 7");
    play(&desk, "true", &[]).gives("WA").says("points 0.5");
}

#[test]
fn time_and_stress_play_on_generated_input() {
    let desk = Desk::new();
    script(&desk, "task/doubles", DOUBLES);
    script(&desk, "right", RIGHT);
    script(&desk, "wrong", "while read n && [ $n != 0 ]; do echo $((2 * (n % 700))); done");
    desk.file("task/options", "--layout n --bounds 'cases=1..20 n=1..1000' --interactor ./doubles");
    run(&desk, "stress samples/task --cmd samples/right --seconds 0.3").says("no failure");
    let timed = run(&desk, "time samples/task --cmd samples/right --seconds 0.3");
    assert!(!timed.says("largest-case     AC").out.contains("checked"));
    run(&desk, "time samples/task --cmd samples/wrong").says("WA").says("program:    ");
    run(&desk, "time samples/task").refuses("needs --cmd");
    run(&desk, "stress samples/task --cmd samples/wrong --cmd samples/right").refuses("only check takes several");

    let report = run(&desk, "stress samples/task --cmd samples/wrong --seconds 100 --save found");
    report.says("dialogue:\n    interactor: 700\n    program:    0\n").says("saved as found/stress-1.in\n");
    assert_eq!(fs::read_to_string(desk.0.join("found/stress-1.in")).unwrap(), "700\n");
    desk.check(&["found", "--cmd", "samples/wrong"]).gives("WA");
    desk.check(&["found"]).gives("FAIL").says("the problem is interactive");
}
