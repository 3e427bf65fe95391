//! `grundy table` and `grundy pattern`.

mod reading;
mod rule_files;

use crate::desk::{Desk, answers, grundy, output};

fn field(report: &str, name: &str) -> String {
    report.lines().find_map(|line| line.strip_prefix(&format!("{name}: "))).unwrap_or("-").into()
}

fn period(report: &str) -> String {
    ["status", "preperiod", "period", "saltus"].map(|name| field(report, name)).join(" ")
}

#[test]
fn tables_are_b_files() {
    assert_eq!(answers("table octal 0.77 --upto 5", ""), "0 0|1 1|2 2|3 3|4 1|5 4");
    assert_eq!(answers("table subtract 1,3,4 --upto 4", ""), "0 0|1 1|2 0|3 1|4 2");
    assert_eq!(answers("table take 2 3 --upto 4", ""), answers("table take --with min=2 --with max=3 --upto 4", ""));
    assert!(answers("table multisg --upto 1004", "").ends_with("|1003 1004|1004 1003"));
    assert_eq!(grundy("table antinim --upto 2", "").says("no values").out, "0 1\n1 0\n2 1\n");
    assert_eq!(answers("table wythoff --upto 1", ""), "0 0 0|0 1 1|1 0 1|1 1 2");
    assert_eq!(answers("table bash 3 --from 1e18 --upto 1e18", ""), "1000000000000000000 0");
    grundy("table mex --upto 3", "").refuses("mex is no game");
    grundy("table nim --from 4 --upto 3", "").refuses("--from 4 is past --upto 3");
    grundy("table bash --upto 3", "").refuses("bash needs its max");
    for problem in ["cses-1098", "--problem cses-1098", "--game subtract --with set=1..3"] {
        assert_eq!(answers(&format!("table {problem} --upto 1e1"), ""), answers("table bash 3 --upto 10", ""));
    }
    grundy("table hdu-1846 --upto 3", "").refuses("name a game and its rule: bash MAX");
    grundy("table nim", "").refuses("--upto");
    grundy("table octal 0.9 --upto 3", "").refuses("digits from 0 to 7");
}

#[test]
fn published_periods_are_proved() {
    let known = [
        ("0.77", 71, 12),
        (".07", 53, 34),
        ("0.137", 52, 34),
        ("0.45", 498, 20),
        ("0.156", 3479, 349),
        ("0.16", 105_351, 149_459),
        ("0.56", 326_640, 144),
        ("0.127", 46_578, 4),
    ];
    for (code, preperiod, length) in known {
        assert_eq!(
            period(&output(&format!("pattern octal {code} --upto 700000"), "")),
            format!("proved {preperiod} {length} 0")
        );
    }
    let open = output("pattern octal 0.6 --upto 20000", "");
    assert_eq!([field(&open, "examined"), period(&open)], ["20000", "none - - -"]);
}

/// So each proof is of the least period and preperiod.
#[test]
fn a_proved_period_is_the_one_seen_in_a_long_table() {
    let games = "nim; multisg; split3; bash 0; bash 6; take 1 1; take 3 7; antitake 2 5; take12k 1; take12k 4; take12k 9; subtract 2,5,7; \
        subtract 2,4,7; subtract 1,2,3,5; subtract 1,primes; adjacent 2; ring 1,2; ring 2; octal 4.7; octal 0.0";
    for game in games.split("; ") {
        let proved = grundy(&format!("pattern {game}"), "").out;
        let seen = output("pattern -", grundy(&format!("table {game} --upto 3000"), "").out);
        assert_eq!(
            period(&proved).strip_prefix("proved").unwrap(),
            period(&seen).strip_prefix("observed").unwrap(),
            "{game}"
        );
    }
}

#[test]
fn losing_piles_are_described() {
    assert!(field(&output("pattern fibonacci --upto 5000", ""), "losing").contains("Fibonacci"));
    assert!(field(&output("pattern fraction 2 --upto 5000", ""), "losing").contains("the powers of 2 minus 1"));
    assert!(field(&output("pattern grundy --upto 9000", ""), "losing").contains("1222"));
    assert!(output("pattern wythoff", "").contains("1.618"));
}

#[test]
fn built_in_games_on_pairs_and_lists_are_seen() {
    grundy("pattern euclid", "").says("as the golden ratio is").says("A # marks a losing pair");
    grundy("pattern northcott --upto 20", "").says("groups: the value is |a - b| - 1 (observed up to pile 20)");
    grundy("pattern wythoff --from 1 --upto 40", "").says("losing: (1, 2), (3, 5)").says("The values.");
    grundy("pattern euclid --upto 2001", "").refuses("at most 2001 numbers along a side");
    grundy("pattern antinim --upto 50", "").says("losing: only 1,").says("[1, 1, 1]").says("[1, 2, 3]");
    grundy("pattern strip", "").says("losing: [1], [1, 2], [2, 3], [1, 2, 3]");
    assert_eq!(period(&output("pattern bash 3 --from 1e18", "")), "observed 1000000000000000000 4 0");
}

#[test]
fn a_plot_of_millions_of_piles_is_small() {
    let desk = Desk::new();
    for game in [&["octal", "0.106", "--upto", "2000000"][..], &["wythoff", "--upto", "2000000"]] {
        assert_eq!(desk.run(&[&["pattern", "--svg", "plot.svg"], game].concat()).code, 0);
        let svg = std::fs::read_to_string(desk.0.join("plot.svg")).unwrap();
        assert!(svg.contains("<svg") && svg.len() < 300_000, "{}", svg.len());
    }
    desk.run(&["pattern", "nim", "--svg", "absent/plot.svg"]).refuses("absent/plot.svg");
}

#[cfg(target_os = "linux")]
#[test]
fn the_losing_pairs_of_wythoff_take_little_memory() {
    // Kept in a list, these pairs would take 60 MB.
    let line = format!("ulimit -v 50000; exec '{}' pattern wythoff --upto 1e7", crate::desk::GRUNDY);
    let report = crate::desk::feed(std::process::Command::new("sh").args(["-c", &line]), "");
    assert_eq!(report.says("3819661 in all").code, 0);
}
