//! Several `--cmd`.

use crate::Desk;
use std::collections::BTreeSet;

fn two_pairs() -> Desk {
    let desk = Desk::new();
    desk.pair("1", "a\n", "a\n").pair("2", "b\n", "b\n");
    desk
}

/// The words of each line, without the figures and their units.
fn without_figures(table: &str) -> Vec<String> {
    let is_figure = |word: &&str| ["s", "MB"].contains(word) || word.contains('.') && word.parse::<f64>().is_ok();
    table
        .lines()
        .map(|line| line.split_whitespace().filter(|word| !is_figure(word)).collect::<Vec<_>>().join(" "))
        .collect()
}

#[test]
fn the_table_has_a_column_for_each_program() {
    let desk = two_pairs();
    let report = desk.check(&["--cmd", "cat", "--cmd", "echo a", "--cmd", "false"]);
    let expected = [
        "test cat echo a false",
        "samples/1.in AC AC RE",
        "samples/2.in AC WA RE",
        "passed 2 of 2 1 of 2 0 of 2",
        "slowest",
        "cpu",
        "memory",
        "",
        "echo a first fails on samples/2.in: WA",
        r#"line 1: expected "b", found "a""#,
        "",
        "false first fails on samples/1.in: RE",
        "exit code 1",
    ];
    assert_eq!(without_figures(&report.out), expected);
    assert_eq!(report.code, 1);
    let lines: Vec<&str> = report.out.lines().collect();
    assert_eq!(lines[0].find("echo a"), lines[2].find("WA"));
}

#[test]
fn long_commands_are_numbered() {
    let long = format!("cat # {}", "x".repeat(40));
    let report = two_pairs().check(&["--cmd", "cat", "--cmd", &long]);
    assert_eq!(without_figures(&report.out)[..3], ["#1: cat", &format!("#2: {long}"), "test #1 #2"]);
    assert_eq!(report.code, 0);
}

#[test]
fn json_has_a_report_for_each_program() {
    let report = two_pairs().check(&["--cmd", "cat", "--cmd", "true", "--json"]);
    report
        .says("{\"ok\": false, \"passed\": 2, \"total\": 4, ")
        .says("\"programs\": [\n  {\"cmd\": \"cat\", \"ok\": true, \"passed\": 2, \"total\": 2, ");
    report.says("\n  {\"cmd\": \"true\", \"ok\": false, \"passed\": 0, ").says("\"cpu_seconds\": 0.");
    report.says("\"notes\": [], \"cmd\": \"cat\"}").says("\"notes\": [\"stdout was empty");
    assert!(report.out.ends_with("}\n  ]}\n]}\n"), "{}", report.out);
}

#[test]
fn one_that_cannot_start_is_bad_usage() {
    two_pairs().check(&["--cmd", "cat", "--cmd", "./nosuch"]).refuses("did not start: ./nosuch");
}

#[test]
fn json_has_the_same_keys_for_any_number_of_programs() {
    let keys = |commands: &[&str]| {
        let report = two_pairs().check(&[commands, &["--json"]].concat());
        let keys = report.out.split("\": ").filter_map(|before| before.rsplit_once('"'));
        let outermost: String = report.out.lines().filter(|line| !line.starts_with(' ')).collect();
        (
            keys.map(|(_, key)| key.to_string())
                .filter(|key| report.out.contains(&format!("\"{key}\": ")))
                .collect::<BTreeSet<_>>(),
            outermost.matches("\": ").count(),
        )
    };
    assert_eq!(keys(&["--cmd", "cat"]), keys(&["--cmd", "cat", "--cmd", "true"]));
    assert_eq!(keys(&["--cmd", "cat"]), keys(&[]));
}
