//! Memory that runs out in `grundy` itself.

use crate::Desk;
use crate::desk::{GRUNDY, Report, feed};
use std::process::Command;

/// Runs a shell line in which `grundy` may have 100 MB of address space.
fn under_a_cap(desk: &Desk, line: &str) -> Report {
    let script = format!("grundy() {{ (ulimit -v 100000; exec \"$0\" \"$@\"); }}; {line}");
    feed(Command::new("sh").args(["-c", &script, GRUNDY]).current_dir(&desk.0), "")
}

#[test]
fn an_allocation_that_fails_is_an_error_and_no_abort() {
    let desk = Desk::new();
    // `check` holds the built-in solver's output, which here is 200 MB.
    desk.pair("1", "1\n".repeat(20_000), "1\n");
    let report =
        under_a_cap(&desk, &format!("grundy check --game nim --layout pile --win {} --lose L", "W".repeat(10_000)));
    report.refuses("grundy: memory ran out\n");
    assert_eq!(report.err, "grundy: memory ran out\n");
}

#[test]
fn a_rule_that_fills_the_memory_with_small_lists_gets_only_our_message() {
    let desk = Desk::new();
    // Which allocation fails first depends on the size of the lists.
    for repeat in [2, 9, 40] {
        desk.file("rule.py", format!("def answer():\n    return len(list(product(range(10**5), repeat={repeat})))\n"));
        let report = under_a_cap(&desk, "echo 1 | grundy --rule samples/rule.py --layout n");
        report.says("rule.py:2:").refuses("there is no more memory");
        assert!(report.err.starts_with("grundy: stdin:1:1: case 1: "), "{}", report.err);
    }
}

#[test]
fn a_message_that_names_the_place_is_kept() {
    let input = "{ echo nim 1 1 tree 100000000; yes 1 | head -n 200000000; }";
    let report = under_a_cap(&Desk::new(), &format!("{input} | grundy"));
    report.says("stdin:").says("case 2").says("memory");
    assert_eq!((report.code, report.out.as_str()), (2, "1\n"));
}
