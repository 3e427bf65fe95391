//! Each case gives what it would if the file were run anew.

use crate::desk::{Desk, Report, feed};

fn solve(rule: &str, layout: &str, input: &str) -> Report {
    let desk = Desk::new();
    desk.file("rule.py", rule);
    feed(&mut desk.grundy(&["--rule", "samples/rule.py", "--layout", layout]), input)
}

#[test]
fn no_query_sees_what_the_one_before_has_changed() {
    let rule = "
seen = set()
def visits(x, memo={}):
    memo[x] = 1
    return len(memo)
def answer():
    seen.add(x)
    a.pop()
    return [len(seen), visits(x), len(a)]
";
    assert_eq!(solve(rule, "n a[n] q (x)[q]", "2 7 8  3  1 2 1").out, "1 1 1\n".repeat(3));
}

#[test]
fn what_python_would_stop_at_is_an_error_in_that_case() {
    let unset =
        "def prepare():\n    global w\n    if n == 1:\n        w = 1\ndef answer():\n    prepare()\n    return w\n";
    let assertion = "assert n < 2, 'n is too large'\ndef answer():\n    return n\n";
    let shared_rows = "def answer():\n    return len(deepcopy([[0]] * n))\n";
    for (rule, cause) in
        [(unset, "`w` has no value yet"), (assertion, "n is too large"), (shared_rows, "one row twice")]
    {
        let report = solve(rule, "n", "1 2");
        assert_eq!((report.says(cause).code, report.out.as_str()), (2, "1\n"));
    }
}

/// Kept, the tables would take gigabytes.
#[test]
#[cfg(target_os = "linux")]
fn the_tables_of_many_cases_take_little_memory() {
    const CASES: usize = 100_000;
    let rule = "
rows = [[n] * 1000]
where = {}
def answer():
    @cache
    def depth(x):
        return depth(x - 1) + [n] * 50 if x else []
    rows.append(depth(5))
    where[n] = {(n, i) for i in range(20)}
    return len(rows) + len(where) + len(deque(rows[1]))
";
    let desk = Desk::new();
    desk.file("rule.py", rule);
    let script = r#"ulimit -v 300000 && exec "$0" --rule samples/rule.py --layout n"#;
    let mut limited = std::process::Command::new("sh");
    limited.args(["-c", script, env!("CARGO_BIN_EXE_grundy")]).current_dir(&desk.0);
    let report = feed(&mut limited, (0..CASES).map(|n| format!("{n}\n")).collect::<String>());
    assert!(report.out == "253\n".repeat(CASES), "{}", report.err);
}
