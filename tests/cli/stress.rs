//! `grundy stress` and `grundy time`, on right solutions and on wrong ones.

use crate::desk::{Desk, GRUNDY, words};
use crate::inputs::{run, tokens_in};
use std::fs;
use std::process::Command;

/// A desk with the program `wrong`, which takes the name of its mistake.
fn desk() -> Desk {
    let desk = Desk::new();
    fs::write(desk.0.join("wrong.rs"), include_str!("wrong.rs")).unwrap();
    assert!(
        Command::new("rustc")
            .args(["--edition", "2024", "-O", "wrong.rs"])
            .current_dir(&desk.0)
            .status()
            .unwrap()
            .success()
    );
    desk
}

#[test]
fn wrong_solutions_are_caught_shrunk_and_saved() {
    let desk = desk();
    let solutions = [
        ("hdu-1527", "float", "WA", 2),
        ("luogu-p2252", "float", "WA", 2),
        ("hdu-1907 --words digits", "nim", "WA", 3),
        ("hdu-3032 --words digits", "table", "WA", 6),
        ("--game nim --cases count --bounds piles=1..1e18", "narrow", "WA", 4),
        ("--game nim --cases count", "stale", "WA", 5),
        ("--game nim --cases count --bounds k=1..500", "array", "RE", 303),
        ("--game nim --cases count --bounds k=30..40", "or", "WA", 32),
    ];
    for (index, (problem, mistake, verdict, most)) in solutions.into_iter().enumerate() {
        let report =
            run(&desk, &format!("stress {problem} --cmd './wrong {mistake}' --seconds 20 --save found/{index}"));
        assert_eq!(report.says(&format!("{verdict} after ")).says("\nexpected:\n").says("\nexplanation:\n").code, 1);
        let input = fs::read_to_string(desk.0.join(format!("found/{index}/stress-1.in"))).unwrap();
        assert!(input.split_whitespace().count() <= most, "{mistake}: {input}");
        run(&desk, &format!("check found/{index}")).gives("AC");
        run(&desk, &format!("check found/{index} --cmd './wrong {mistake}'")).gives(verdict);
    }
    for problem in ["hdu-1527", "hdu-1527", "--game wythoff --win \"it's\"", "--game wythoff"] {
        run(&desk, &format!("stress {problem} --cmd 'echo 7'")).says("saved as samples/");
    }
    run(&desk, "check").gives("AC AC AC AC");
}

#[test]
fn right_solutions_pass_in_any_allowed_order() {
    let desk = desk();
    let solver = |id: &str| (id.to_string(), format!("{GRUNDY} --problem {id}"));
    let right =
        [("luogu-p2197 --words digits".into(), "./wrong nim".into()), ("hdu-2176".into(), "./wrong backwards".into())];
    for (problem, command) in right.into_iter().chain(["hdu-1524", "51nod-1068", "cses-1729"].map(solver)) {
        let report = run(&desk, &format!("stress {problem} --cmd '{command}' --seconds 0.3 --time-limit 20"));
        assert_eq!(report.says("no failure in ").code, 0);
    }
    desk.pair("hdu-2177/1", "4 6\n0 0", "1\n3 5\n1 2\n4 7\n");
    run(&desk, r"check --cmd 'printf 1\\n3\ 5\\n4\ 7\\n1\ 2'").gives("AC");
    run(&desk, r"check --cmd 'printf 1\\n1\ 2\\n3\ 5\\n4\ 7'").gives("WA");
}

#[test]
fn a_slip_in_the_command_is_no_finding() {
    let desk = Desk::new();
    for command in ["stress", "time"] {
        run(&desk, &format!("{command} hdu-1846 --cmd ./absent")).refuses("--cmd did not start");
        run(&desk, &format!("{command} hdu-1846 --cmd 'sh absent.sh'")).refuses("--cmd did not start");
    }
    assert!(!desk.0.join("samples/hdu-1846").exists());
    run(&desk, "time --game wythoff --answer value --bounds piles=1e8..1e9").refuses("smaller --bounds");
}

#[test]
fn stress_keeps_to_a_size_and_a_comparison() {
    let (desk, small) = (Desk::new(), format!("{GRUNDY} --game grundy --table-limit 30"));
    let stress = |options: &str| run(&desk, &format!("stress --game grundy --seconds 0 {options}"));
    stress(&format!("--cmd '{small}'"))
        .says("RE after")
        .says("assuming --bounds 'cases=1..100 k=1..1000 piles=1..2000'");
    assert_eq!(stress(&format!("--cmd '{small}' --size small --bounds piles=1..99")).says("1..1000'").code, 0);
    let joined = format!("--cmd '{GRUNDY} --game grundy | xargs' --size tiny");
    assert_eq!([stress(&joined).code, stress(&format!("{joined} --compare lines")).code], [0, 1]);
}

/// A program that always fails makes every kind of input shrink as far as it can.
#[test]
fn shrunk_inputs_stay_valid() {
    let desk = Desk::new();
    for id in crate::desk::problem_ids() {
        run(&desk, &format!("stress {id} --cmd false")).says("RE after ");
        let input = fs::read_to_string(desk.0.join(format!("samples/{id}/stress-1.in"))).unwrap();
        crate::generate::audit(&words(&crate::catalogue::options_of(&id)), &input);
        assert!(input.split_whitespace().count() <= 8, "{id}: {input}");
    }
}

#[test]
fn time_reports_each_shape_beside_the_limits() {
    let desk = desk();
    let report = run(&desk, "time cses-1730 --time-limit 30");
    report
        .says("most-cases       AC")
        .says("200000 cases")
        .says("largest-case     AC")
        .says(" 1 case,")
        .says("largest-numbers  AC");
    assert_eq!(report.says(" s of 30 s, margin ").says(" MB of 512 MB, margin ").code, 0);
    assert_eq!(run(&desk, "time hdu-1907 --words digits --cmd './wrong nim'").says("WA").says("1 s (assumed)").code, 1);
    assert_eq!(
        run(&desk, "time hdu-1846 --cmd 'sleep 9' --time-limit 0.05").says("time: killed after").says("no margin").code,
        1
    );
}

#[test]
fn a_failure_is_saved_in_the_problems_folder_unless_it_is_another_problem() {
    let desk = Desk::new();
    desk.file("task/options", "--game take --with min=1 --with max=3 --layout pile --time-limit 20");
    run(&desk, "stress samples/task --cmd 'echo 7' --bounds pile=5..9").says("saved as samples/task/stress-1.in");
    run(&desk, "check samples/task --cmd 'echo 7'").gives("WA");
    run(&desk, "stress samples/task --cmd 'echo 7' --with max=4").says("saved as samples/take/stress-1.in");
    run(&desk, "check").gives("AC AC");
}

#[test]
fn a_verdict_says_what_is_assumed_and_ends_with_stderr() {
    let desk = Desk::new();
    let noisy = "--cmd 'echo my notes >&2; echo 7'";
    for command in ["stress", "time"] {
        let report = run(&desk, &format!("{command} --game bash --bounds max=1..9 {noisy}"));
        report.says("my notes").says("    these bounds are assumed, and not the statement's: cases=1..100 pile=");
        run(&desk, &format!("{command} hdu-2177 {noisy}")).says("my notes").says("so that bound is assumed");
        assert!(!run(&desk, &format!("{command} hdu-1907 {noisy}")).out.contains("assumed, and"));
    }
}

#[test]
fn other_spacing_passes_with_a_note() {
    let desk = Desk::new();
    let on_one_line = format!("hdu-1846 --cmd '{GRUNDY} --problem hdu-1846 | xargs' --time-limit 20");
    for line in [format!("stress {on_one_line} --seconds 0"), format!("time {on_one_line}")] {
        assert_eq!(run(&desk, &line).says("note: the spacing differs").code, 0);
    }
}

#[test]
fn a_deep_tree_shrinks_to_a_short_path() {
    let desk = desk();
    run(
        &desk,
        "stress atcoder-agc017_d --bounds v=2..3000 --cmd './wrong shallow' --size largest-case --time-limit 20",
    )
    .says("RE after");
    assert!(tokens_in(&desk, "samples/atcoder-agc017_d/stress-1.in").starts_with("101 "));
}

/// The program fails at once on its first input, and would take a quarter of an hour on any other.
#[test]
#[ignore = "slow: make test-all"]
fn shrinking_stops_in_the_middle_of_a_run() {
    let desk = Desk::new();
    let report = run(&desk, "stress hdu-1846 --time-limit 1000 --cmd 'mkdir ran || sleep 900; exit 3'");
    assert_eq!(report.says("RE after ").code, 1);
    assert!(!report.out.contains("File exists"));
}
