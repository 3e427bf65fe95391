//! `--protocol kattis`, `--tolerance`, and Kattis packages.

use super::starting::script;
use crate::Desk;
use crate::inputs::run;

/// Wants the input's number times the one after its three paths.
const MULTIPLE: &str = r#"read n < "$1"; read reply
[ "$reply" = $((n * ${4:-2})) ] && exit 42
echo "$reply is no good" >> "$3"judgemessage.txt; exit 43"#;

#[test]
fn a_checker_has_the_output_on_stdin() {
    let desk = Desk::new();
    desk.pair("1", "3\n", "no output\n").pair("2", "4\n", "").pair("3", "5\n", "");
    script(&desk, "multiple", MULTIPLE);
    let check = |checker| desk.check(&["--cmd", "echo 6", "--checker", checker, "--protocol", "kattis"]);
    assert_eq!(check("samples/multiple").gives("AC WA WA").out.matches("6 is no good").count(), 2);
    check("true").gives("FAIL FAIL FAIL").says("Kattis wants 42 or 43");
    script(&desk, "twice", r#"touch "$3/nextpass.in"; exit 42"#);
    check("samples/twice").gives("FAIL FAIL FAIL").says("another pass");
    desk.check(&["--cmd", "cat", "--protocol", "kattis"]).says("--protocol applies only to");
}

#[test]
fn a_packages_validator_gets_the_flags_of_each_test() {
    let desk = Desk::new();
    desk.file("problem.yaml", "name: Twice\r\nvalidation: custom # not default\r\n");
    script(&desk, "output_validators/own/multiple.sh", MULTIPLE);
    desk.pair("data/a/1", "6", "").pair("data/b/1", "4", "").pair("data/b/2", "3", "").pair("data/c/1", "2", "");
    desk.file("data/b/testdata.yaml", "output_validator_flags: '3'\n");
    desk.file("data/b/2.yaml", "output_validator_args: [\"4\"]\n");
    desk.file("data/c/test_group.yaml", "output_validator_args:\n- 6\nother: 1\n");
    desk.check(&["--cmd", "echo 12"]).gives("AC AC AC AC");
    desk.check(&["--cmd", "echo 13"]).gives("WA WA WA WA").says("13 is no good");
    desk.check(&["--cmd", "true", "--compare", "tokens"]).gives("AC AC AC AC");
    desk.check(&["--cmd", "true", "--checker", "exit 42;"]).gives("AC AC AC AC");
    desk.file("output_validators/other.py", "").check(&["--cmd", "true"]).refuses("several output validators");
}

#[test]
fn an_interactive_package_is_recognised_in_both_formats() {
    let interactor = format!("cat \"$1\"\n{MULTIPLE}");
    for (settings, folder) in [
        ("validation: custom interactive\n", "output_validators/own"),
        ("type:\n  - pass-fail\n  - interactive\n", "output_validator"),
    ] {
        let desk = Desk::new();
        desk.file("problem.yaml", settings).pair("data/1", "3\n", "");
        desk.check(&["--cmd", "true"]).refuses("lacks its output validator");
        desk.file(format!("{folder}/build"), "cp talk run").file(format!("{folder}/talk"), &interactor);
        desk.check(&["--cmd", "read n; echo $((2 * n))"]).gives("AC");
        desk.check(&["--cmd", "cat"]).gives("WA").says("3 is no good").says("program:    3");
        assert!(!desk.0.join("samples").join(folder).join("run").exists());
    }
}

#[test]
fn a_packages_limits_hold() {
    let desk = Desk::new();
    for limits in ["limits:\n  memory: 999\n  time_limit: 0.05\n", "limits: {time_limit: 0.05, memory: 999}"] {
        desk.file("problem.yaml", limits).pair("data/1", "", "");
        desk.check(&["--cmd", "sleep 0.2"]).gives("TLE").says("over the limit of 0.05 s");
        desk.check(&["--cmd", "sleep 0.2", "--time-limit", "60"]).gives("AC");
    }
    desk.file("problem.yaml", "limits:\n  memory: 1").check(&["--cmd", "true"]).gives("MLE");
}

#[test]
fn a_validator_may_have_several_source_files() {
    let desk = Desk::new();
    desk.file("problem.yaml", "").pair("data/1", "", "");
    desk.file("output_validator/code.rs", "pub const ACCEPTED: i32 = 42;");
    desk.file("output_validator/main.rs", "mod code;\nfn main() { std::process::exit(code::ACCEPTED) }");
    desk.check(&["--cmd", "echo anything"]).gives("AC");
}

#[test]
fn a_tolerance_comes_from_the_command_line_the_folder_or_the_package() {
    let desk = Desk::new();
    desk.pair("data/1", "Win 1000.5\n", "Win 1000.0\n").pair("data/2", "0.0005\n", "0\n");
    let check = |more: &[&str]| desk.check(&[&["--cmd", "cat"], more].concat());
    check(&[]).gives("WA WA");
    assert_eq!(check(&["--tolerance", "1e-3"]).gives("AC AC").err, "");
    check(&["--tolerance", "1e-4"]).gives("WA WA").says(r#"token 2: expected "1000.0", found "1000.5""#);
    check(&["--tolerance", "nan"]).refuses("--tolerance takes");
    for (flags, verdicts) in [
        ("float_tolerance 1e-3", "AC AC"),
        ("float_relative_tolerance 1E-3", "AC WA"),
        ("case_sensitive float_absolute_tolerance .001", "WA AC"),
    ] {
        desk.file("problem.yaml", format!("validator_flags: {flags}\n"));
        check(&[]).gives(verdicts);
    }
    desk.file("options", "--tolerance 0.01");
    check(&[]).gives("AC AC");
    desk.pair("data/2", "nan\n", "nan\n");
    check(&[]).gives("AC WA");
    desk.file("problem.yaml", "validator_flags: float_tolerance\n");
    check(&[]).refuses("float_tolerance needs a number");
}

#[test]
fn stress_keeps_to_a_tolerance_and_saves_it() {
    let desk = Desk::new();
    script(&desk, "near", "read n; echo $n.01");
    let stress = |error: &str| {
        let problem = "--layout n --cases one --bounds n=1..9 --brute cat --cmd samples/near";
        run(&desk, &format!("stress {problem} --tolerance {error} --save found"))
    };
    stress("0.01").says("no failure");
    stress("0.004").says("WA after");
    desk.check(&["found", "--cmd", "echo 1.001"]).gives("AC");
}
