//! Input as people really save it, mistakes in it, and pipes.

use crate::desk::{Desk, GRUNDY, answers, feed, grundy, output, utf16};
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

#[test]
fn saved_and_pasted_files_give_the_clean_answers_wherever_a_buffer_ends() {
    let clean = "nim 2 10 10\nwythoff 3 15\noctal 0.77 1 40\n";
    let variants = [
        clean.replace('\n', "\r\n").into_bytes(),
        clean.replace('\n', "\r").into(),
        clean.trim_end().into(),
        clean.replace('\n', " \t\n\n").replace(' ', "\t").into(),
        format!("{clean}\u{1a}").into(),
        clean.replace(" 1", "\u{a0}１").replace(" 3", "\u{3000}３").replace('\n', "\u{200b}\n").into(),
        clean.replace(" 1", " +0001").replace('\n', " # 先手\n").into(),
    ];
    let desk = Desk::new();
    for (variant, kernel) in variants.iter().zip(["avx512", "avx2", "portable"].iter().cycle()) {
        for padding in (131_072 - variant.len()..131_073).step_by(3) {
            desk.file("in", [b"\xef\xbb\xbf", &vec![b' '; padding - 3][..], variant].concat());
            let report = feed(desk.grundy(&["samples/in"]).env("GRUNDY_KERNEL", kernel), "");
            assert_eq!((report.out.as_str(), report.err.as_str()), ("0\n1\n1\n", ""));
        }
    }
    assert_eq!(answers("", utf16(&clean.replace('\n', "\r\n"))), "0|1|1");
}

#[test]
fn a_mistake_is_named_with_its_place_after_the_answers_before_it() {
    let mistakes = [
        ("nim 1 -5", "2:7: case 2: nim has 1 piles, but after 0 of them came \"-5\": a number cannot be negative"),
        ("bash 1.5 2", "2:6: case 2: expected pile for bash, but found \"1.5\": a number must be whole"),
        ("bash 1e9 2", "without an exponent"),
        ("bash 1,000 2", "without commas"),
        ("subtract 1 1,234 1 5", "without commas"),
        ("nim 1 18446744073709551616", "past the limit of 2^64-1"),
        ("wythof 1 2", "2:1: case 2: expected a game's tag, but \"wythof\" is no game's tag; did you mean wythoff?"),
        ("Sample Input", "2:1: case 2: expected a game's tag, but found \"Sample\": this looks like a heading"),
        ("nim 4 1 2 3 wythoff 1 2", "2:13: case 2: nim has 4 piles, but after 3 of them came \"wythoff\""),
        ("  wythoff 1\n\n", "2:3: case 2: expected b for wythoff, but the input ended"),
        (
            "nim 1000000000000000000 1 2",
            "2:1: case 2: nim has 1000000000000000000 piles, but after 2 of them the input ended",
        ),
        ("dag 5 18446744073709551615 1 2", "after 1 of them the input ended"),
        ("5 6", "has the case before too many numbers?"),
        ("nim 1 \u{1}", "a control character"),
    ];
    for (input, message) in mistakes {
        let report = grundy("", format!("nim 1 1\n{input}"));
        assert_eq!((report.says(message).code, report.out.as_str()), (2, "1\n"));
    }
    let late = grundy("--game wythoff", "1 2\n".repeat(100_000) + "1 x");
    assert_eq!(late.says("stdin:100001:3: case 100001:").out, "0\n".repeat(100_000));
    grundy("", "3 1 2 3").refuses("needs --game or --problem");
    grundy("absent.in", "").refuses("absent.in: ");
    grundy("chek", "").refuses("did you mean check?");
    grundy("--gmae nim", "").refuses("did you mean --game?");
}

#[test]
fn a_token_that_is_too_long_is_blamed_on_its_own_case_wherever_a_read_ends() {
    let desk = Desk::new();
    // A read takes 128 KB, and threads take over in a file of 1 MB.
    for (options, case) in [(&[][..], "nim 2 1 1\n"), (&["--game", "nim"], "2 100 100\n")] {
        for (before, length) in [(3, 16_001), (3, 1_200_000), (11_000, 40_000), (13_107, 20_000), (150_000, 300_000)] {
            desk.file("in", format!("{}{}\n{}", case.repeat(before), "7".repeat(length), case.repeat(9)));
            let report = desk.run(&[options, &["samples/in"]].concat());
            report.says(&format!("in:{0}:1: case {0}: a token is longer than the limit", before + 1));
            assert_eq!((report.code, report.out.lines().count()), (2, before));
        }
    }
}

#[test]
fn each_framing_ends_where_it_should() {
    assert_eq!(answers("", "2 nim 1 1 NIM 0"), "1|0");
    assert_eq!(answers("", ""), "");
    assert_eq!(answers("--game wythoff", "0 0 0 1"), "0|1");
    assert_eq!(answers("--game wythoff --cases zeros", "0 1 1 2 0 0"), "1|0");
    assert_eq!(answers("--game nim --cases zeros", "1 0 1 1 0"), "0|1");
    assert_eq!(
        answers("--game nim --cases count --prefix 'Case #{}: ' --words winner", "2 0 1 1"),
        "Case #1: Second|Case #2: First"
    );
    for (options, input, warning) in [
        ("--game nim --cases one", "1 1 7", "stdin:1:5: warning: input is left over"),
        ("--game nim --cases count", "1 1 1 1 1", "left over"),
        ("--game nim --cases zeros", "1 1 0 junk", "left over"),
        ("--game nim --cases zeros", "1 1", "without its closing zeros"),
    ] {
        let report = grundy(options, input);
        assert_eq!((report.says(warning).code, report.out.as_str()), (0, "1\n"));
    }
    let short = grundy("--game nim --cases count", "99999999999999 1 1");
    assert_eq!((short.says("case 2: expected 99999999999999 cases").code, short.out.as_str()), (2, "1\n"));
    grundy("--game nim --cases count", "").refuses("expected the number of cases");
    assert!(output("--version", "").starts_with("grundy 0."));
}

fn start(arguments: &[&str]) -> std::process::Child {
    Command::new(GRUNDY)
        .args(arguments)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

#[test]
fn a_case_is_answered_before_the_next_is_sent() {
    for (arguments, case) in
        [(&[][..], "nim 2 1 2\n"), (&["--game", "nim"], "1 1\n"), (&["--problem", "hdu-1527"], "1 1\r\n")]
    {
        let mut child = start(arguments);
        let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
        for _ in 0..3 {
            child.stdin.as_mut().unwrap().write_all(case.as_bytes()).unwrap();
            assert_eq!(lines.next().unwrap().unwrap(), "1");
        }
        assert!(child.wait().unwrap().success());
    }
}

#[test]
fn a_closed_pipe_ends_quietly() {
    for arguments in
        [&["--game", "nim"][..], &["table", "nim", "--upto", "9999999"], &["generate", "hdu-3032", "--size", "max"]]
    {
        let mut child = start(arguments);
        drop(child.stdout.take());
        let _ = child.stdin.take().unwrap().write_all(b"1 1\n");
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_reported() {
    feed(Command::new("sh").args(["-c", "\"$0\" > /dev/full", GRUNDY]), "nim 1 1").refuses("cannot write the output");
}

#[cfg(target_os = "linux")]
#[test]
fn a_hundred_million_piles_take_under_16_megabytes() {
    let (mut child, million) = (start(&[]), "7 ".repeat(1_000_000));
    let stdin = child.stdin.as_mut().unwrap();
    stdin.write_all(b"multisg 100000000 ").unwrap();
    (0..100).for_each(|_| stdin.write_all(million.as_bytes()).unwrap());
    let status = std::fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
    let peak: u64 = status.split("VmHWM:").nth(1).unwrap().split_whitespace().next().unwrap().parse().unwrap();
    assert_eq!((child.wait_with_output().unwrap().stdout, peak < 16_000), (b"0\n".to_vec(), true));
}
