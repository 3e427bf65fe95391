//! No process and no file is left behind, however a run or the checker ends.

use crate::Desk;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{fs, thread};

/// Starts a child, and an orphan in a session of its own. Lists both, and itself, in `started`.
const FAMILY: &str = "sleep 60 & echo $! $$ > list; (setsid sleep 60 & echo $! >> list); mv list started";

fn all_ended(desk: &Desk) -> bool {
    let started = fs::read_to_string(desk.0.join("started")).unwrap();
    assert_eq!(started.split_whitespace().count(), 3);
    started.split_whitespace().all(|process| !Path::new("/proc").join(process).exists())
}

fn wait_until(condition: impl Fn() -> bool) {
    let start = Instant::now();
    while !condition() {
        assert!(start.elapsed() < Duration::from_secs(30), "it never happened");
        thread::sleep(Duration::from_millis(5));
    }
}

#[test]
fn after_a_time_out_or_a_normal_end() {
    for (last, limit, verdict) in [("sleep 60; echo x", "1", "TLE"), ("echo x", "50", "AC")] {
        let (desk, start) = (Desk::new(), Instant::now());
        desk.pair("1", "", "x").check(&["--cmd", &format!("{FAMILY}; {last}"), "--time-limit", limit]).gives(verdict);
        assert!(all_ended(&desk) && start.elapsed() < Duration::from_secs(30));
    }
}

#[test]
fn on_either_side_of_an_interaction() {
    let family = |last: &str| format!("{FAMILY}; {last} #");
    let waits = "until [ -e started ]; do sleep 0.01; done; exit 1 #";
    for (program, interactor, verdict) in [(&family("sleep 60")[..], waits, "WA"), ("true", &family("true"), "AC")] {
        let desk = Desk::new();
        desk.file("1.in", "").check(&["--cmd", program, "--interactor", interactor]).gives(verdict);
        assert!(all_ended(&desk));
    }

    let desk = Desk::new();
    let mut command = desk.file("1.in", "").command(&["--cmd", "sleep 60", "--interactor", &family("sleep 60")]);
    let mut checker = command.stdout(Stdio::null()).spawn().unwrap();
    wait_until(|| desk.0.join("started").exists());
    checker.kill().and_then(|()| checker.wait()).unwrap();
    wait_until(|| desk.is_tidy());
    assert!(all_ended(&desk));
}

#[test]
fn after_a_signal_to_the_checker() {
    const SIGKILL: i32 = 9;
    for signal in [2, 15, SIGKILL] {
        let desk = Desk::new();
        let mut command = desk.pair("1", "", "x").command(&["--cmd", &format!("{FAMILY}; sleep 60")]);
        let mut checker = command.process_group(0).stdout(Stdio::null()).spawn().unwrap();
        wait_until(|| desk.0.join("started").exists());
        // To the whole group, as a terminal sends it.
        let kill = format!("kill -{signal} -{}", checker.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        let ended_by = checker.wait().unwrap().signal();
        // Tests that a script starts in the background inherit an ignored Ctrl-C.
        assert!(ended_by == Some(signal) || signal == 2 && ended_by.is_none());
        if signal == SIGKILL {
            wait_until(|| desk.is_tidy());
        }
        assert!(all_ended(&desk) && desk.is_tidy(), "signal {signal}");
    }
}

#[test]
fn a_temporary_folder_that_cannot_be_made_is_named() {
    let desk = Desk::new();
    let output = desk.pair("1", "", "").command(&["--cmd", "cat"]).env("TMPDIR", "nowhere").output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&output.stderr).contains("cannot make the temporary folder nowhere/"));
}
