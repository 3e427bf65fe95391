//! The command's options and warnings, and what its files hold.

use super::source;
use crate::desk::{Desk, grundy, output, problem_ids};
use std::fs;

#[test]
fn files_suit_their_judges() {
    let mut lengths = Vec::new();
    for id in problem_ids() {
        let cpp = output(&format!("export {id} --lang cpp"), "");
        let usual = grundy(&format!("export {id}"), "");
        assert_eq!(usual.out == cpp, ["hdu", "poj", "uva"].contains(&&id[..3]), "{id}");
        assert_eq!(
            usual.err.contains("may not take Rust"),
            id.starts_with("51nod") || id.starts_with("acwing"),
            "{id}"
        );
        assert!(usual.out.len().max(cpp.len()) < 10_000 && cpp.is_ascii(), "{id}");
        assert!(["__int128", "%lld", "#pragma"].iter().all(|word| !cpp.contains(word)), "{id}");
        assert!(!usual.out.contains("allow("), "{id}");
        lengths.push(cpp.lines().count());
    }
    lengths.sort_unstable();
    assert!(lengths[lengths.len() / 2] <= 50, "{lengths:?}");
    assert!(output("export boj-6699", "").contains("fn main"));
}

#[test]
fn a_file_opens_with_its_version_its_bounds_and_any_guess() {
    let opening = |source: &str| {
        source.lines().take_while(|line| line.starts_with(['/', '#']) && !line.starts_with("#i")).collect::<String>()
    };
    let bash = opening(&source("hdu-1846 --bounds 'pile=1..77 pile=2..88'", "cpp"));
    assert!(bash.contains("Needs C++98") && bash.contains(" pile=2..88") && !bash.contains("1..77"), "{bash}");
    assert!(opening(&source("--game nim", "rust")).contains("Needs Rust 1.63 or later.// No bounds were stated."));

    let desk = Desk::new();
    desk.file("rule.py", "def moves(coding):\n    if coding > 0:\n        yield coding - 1\n");
    desk.file("options", "--layout coding --bounds coding=1..1e4");
    let exported = |language: &str| opening(&desk.run(&["export", "samples", "--lang", language]).out);
    let versions = [("cpp", "C++14"), ("rust", "Rust 1.63"), ("python", "Python 3.8")];
    for (language, version) in versions {
        let text = exported(language);
        assert!(text.contains(version) && text.contains("coding=1..1e4") && !text.contains("guess"), "{text}");
    }
    assert_eq!(desk.run(&["guess", "samples", "--write"]).code, 0);
    for (language, _) in versions {
        assert!(exported(language).contains("Its formula is a guess"));
    }
}

#[test]
fn the_reader_suits_the_bounds() {
    let is_fast = |problem: &str| source(problem, "cpp").contains("read_number");
    assert!(is_fast("--game nim") && is_fast("--game nim --bounds k=1..9"));
    assert!(is_fast("--game nim --bounds 'cases=1..100 k=1..1e5'"));
    assert!(!is_fast("--game nim --bounds 'cases=1..100 k=1..1e5 total=2e5'"));
    for (layout, bounds, is_large) in [
        ("k piles[k]", "k=1..1e5 sum(k)=2e5", false),
        ("n m piles[n][m]", "n,m=1..1e5 sum(m*n)=2e5", false),
        ("n m piles[n][m]", "n,m=1..1e5 sum(n),sum(m)=2e5", true),
        ("n m piles[n][m]", "n=1..5000 m=1..5000/n", false),
        ("n {k piles[k]}[n]", "n,k=1..1e5 sum(n)=2e5", true),
        ("n {k piles[k]}[n]", "n,k=1..1e5 sum(n),sum(k)=2e5", false),
        ("n q (piles[n])[q]", "n,q=1..1e5 sum(n),sum(q)=2e5", true),
    ] {
        assert_eq!(
            is_fast(&format!("--game nim --layout '{layout}' --bounds 'cases=1..100 {bounds}'")),
            is_large,
            "{bounds}"
        );
    }
    assert!(!is_fast("--game bash --cases one") && !is_fast("--game nim --bounds 'cases=1..9 k=1..1e5'"));
}

#[test]
fn a_file_holds_only_what_it_uses() {
    let bash = source("hdu-1846", "cpp");
    assert_eq!(bash.lines().filter(|line| line.starts_with("#include")).collect::<Vec<_>>(), ["#include <iostream>"]);
    assert!(!bash.contains("List"));
    assert!(!source("hdu-1848", "cpp").contains("Period"));
    let kayles = source("--game octal --with code=0.77", "cpp");
    assert!(kayles.contains("the period 12, which is proved by") && !kayles.contains("find_period"));
}

#[test]
fn options_are_honoured_or_refused() {
    grundy("export", "").refuses("--game");
    grundy("export --layout 'n a[n]'", "").refuses("needs a game");
    grundy("export hdu-1846 --explain", "").refuses("neither --explain");
    grundy("export --game bash --method table", "").refuses("--method table");
    grundy("export --game bash --method both", "").refuses("--method both");
    grundy("export --game grundy --table-limit 9", "").refuses("no table limit");
    grundy("export hdu-1846 --compare lines", "").refuses("--compare");
    grundy("export hdu-1846 --lang python", "").refuses("python is for rule files");
    grundy("export --game antinim --answer value", "").refuses("no Sprague-Grundy value");
    grundy("export --game bash --answer move --bounds pile=1..1e30", "").refuses("2^64");
}

#[test]
fn a_case_that_reads_nothing_is_refused_as_by_the_solver() {
    for layout in ["(pile)[1..3]", "piles[0]", "(pile)[0]"] {
        let solved = grundy(&format!("--game nim --layout '{layout}'"), "5");
        let exported = grundy(&format!("export --game nim --layout '{layout}'"), "");
        assert_eq!(solved.code, exported.code, "{layout}");
        assert!(!exported.out.contains("loop"), "{layout}");
    }
}

#[test]
fn bounds_beyond_the_method_get_a_warning() {
    let warning = |problem: &str| {
        let report = grundy(&format!("export {problem}"), "");
        assert!(report.code == 0 && report.out.contains("fn main"), "{problem}: {}", report.err);
        report.err
    };
    for problem in [
        "--game grundy --bounds piles=1..1e6",
        "--game subtract --with set=squares --bounds pile=1..1e9",
        "--game subtract --bounds 'set=1..1e5 piles=1..1e18'",
        "--game octal --with code=0.6 --bounds piles=1..1e7",
        "--game cutting --bounds 'a=2..1e5 b=2..9'",
        "--game wythoff --answer value --bounds 'a=1..1e6 b=1..1e6'",
        "--game grundy --answer value --cases one --layout 'n (pile)[1..n]' --bounds n=1..1e6",
    ] {
        assert!(warning(problem).contains("but the bounds allow"), "{problem}");
    }
    for problem in ["--game grundy", "--game octal --with code=0.77 --bounds piles=1..1e18", "--game wythoff"] {
        assert_eq!(warning(problem), "", "{problem}");
    }
    assert!(warning("--game subtract --with set=2..30000 --answer moves").contains("many judges take at most"));
}

#[test]
fn the_extension_gives_the_language() {
    let desk = Desk::new();
    for (file, language) in [("main.cpp", "cpp"), ("A.CC", "cpp"), ("main.rs", "rust")] {
        let report = desk.run(&["export", "cses-1730", "--win", "先手", "-o", file]);
        assert_eq!((report.code, report.out.as_str()), (0, ""));
        assert_eq!(fs::read_to_string(desk.0.join(file)).unwrap(), source("cses-1730 --win 先手", language));
    }
    assert_eq!(desk.run(&["export", "cses-1730", "--output", "main.txt", "--lang", "cpp"]).code, 0);
    desk.run(&["export", "cses-1730", "-o", "main.java"]).refuses("gives no language");
    desk.run(&["export", "cses-1730", "-o", "main.rs", "--lang", "cpp"]).refuses("another language");
    desk.run(&["export", "cses-1730", "-o", "absent/main.rs"]).refuses("absent/main.rs");
    desk.run(&["export", "cses-1730", "-o", "main.py"]).refuses("python is for rule files");
    assert!(!desk.0.join("main.py").exists());
}

#[test]
fn the_rule_file_is_not_overwritten() {
    let desk = Desk::new();
    let rule = "def moves(n):\n    if n:\n        yield n - 1\n";
    desk.file("rule.py", rule).run(&["export", "samples", "-o", "samples/rule.py"]).refuses("the rule file itself");
    assert_eq!(fs::read_to_string(desk.0.join("samples/rule.py")).unwrap(), rule);
}

#[test]
fn a_rule_is_tried_towards_its_bounds() {
    let warning = |rule: &str, bounds: &str| {
        let desk = Desk::new();
        let report = desk
            .file("rule.py", rule)
            .run(&["export", "samples", "--lang", "python", "--layout", "n", "--bounds", bounds]);
        assert!(report.code == 0 && report.out.contains(rule), "{}", report.err);
        report.err
    };
    let rule = "def moves(n):\n    if n > 0:\n        yield n - 1\n";
    assert_eq!(warning(rule, "n=1..1e4"), "");
    assert!(warning(rule, "n=1..1e18").contains("the bounds look out of reach"));
    assert_eq!(warning(&format!("{rule}def value(n):\n    return n % 2\n"), "n=1..1e18"), "");
    let looping = "def first_wins():\n    return sum(range(n)) > 9\n";
    assert!(warning(looping, "cases=1..1e3 n=2e5..3e5").contains("the submission looks too slow"));
}
