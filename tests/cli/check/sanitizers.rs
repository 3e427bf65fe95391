//! `--sanitize`.

use super::starting::script;
use crate::Desk;
use crate::desk::{feed, has};
use crate::inputs::run;
use std::env;
use std::process::Command;

fn has_cpp() -> bool {
    has("g++", Command::new("g++").arg("--version").output().is_ok())
}

/// The input picks the fault, and is also its line. Each prints the right answer.
const CPP: &str = "#include <algorithm>
#include <cstdio>
#include <vector>
int table[4], n; volatile int sink;
int main() { scanf(\"%d\", &n); std::vector<int> list(4); list.reserve(99); std::vector<bool> bits(4);
    if (n == 6) sink = 2147483647 + n;
    if (n == 7) sink = table[n];
    if (n == 8) sink = list[n];
    if (n == 9) sink = bits[n];
    if (n == 10) { int* volatile block = new int[8]; sink = block[n]; }
    if (n == 11) sink = 1 << 3 * n;
    std::vector<int> zeros(500000);
    for (int round = 0; n == 1 && round < 100000; round++) std::lower_bound(zeros.begin(), zeros.end(), 1);
    puts(\"1\"); }
";

#[test]
fn a_report_names_the_users_line_in_cpp() {
    if !has_cpp() {
        return;
    }
    let desk = Desk::new();
    desk.file("my main.cpp", CPP);
    [1, 6, 7, 8, 9, 10, 11].iter().for_each(|n| _ = desk.pair(&n.to_string(), n.to_string(), "1"));
    desk.check(&["--cmd", "samples/my main.cpp"]).gives("AC AC AC AC AC AC AC");
    let limits = ["--time-limit", "0.001", "--memory-limit", "1"];
    let report = desk.check(&[&["--cmd", "samples/my main.cpp", "--sanitize"], &limits[..]].concat());
    report.gives("AC RE RE RE RE RE RE").says("    | if (n == 7) sink = table[n];\n");
    for headline in [
        "6: signed integer overflow",
        "7: index 7 out of bounds",
        "8: attempt to subscript container with out-of-bounds index 8",
        "9: attempt to subscript container",
        "10: heap-buffer-overflow\n",
        "11: shift exponent 33",
    ] {
        report.says(&format!("    my main.cpp:{headline}"));
    }
}

#[test]
fn a_report_names_the_users_line_in_rust() {
    let desk = Desk::new();
    let source = "fn main() {
        let n: i32 = std::io::read_to_string(std::io::stdin()).unwrap().trim().parse().unwrap();
        let sum: i32 = std::hint::black_box([n, n]).iter().sum();
        std::hint::black_box((sum, n * n));
        println!(\"1\");
    }";
    desk.file("main.rs", source).pair("1", "5", "1").pair("2", "2000000000", "1").pair("3", "70000", "1");
    desk.check(&["--cmd", "samples/main.rs"]).gives("AC AC AC");
    let report = desk.check(&["--cmd", "samples/main.rs", "--sanitize"]);
    report.gives("AC RE RE").says("main.rs:3: attempt to add with overflow").says("main.rs:4: attempt to multiply");
    let problem = "--layout n --cases one --brute 'echo 1' --cmd samples/main.rs --sanitize";
    run(&desk, &format!("stress {problem} --bounds n=1..1e6 --seconds 100")).says("RE after").says("main.rs:4: ");
    let timed = run(&desk, &format!("time {problem} --bounds n=1..99 --seconds 0"));
    assert!(!timed.says("time and memory are not judged").out.contains("margin"));
}

#[test]
fn what_cannot_be_checked_does_not_pass() {
    let desk = Desk::new();
    desk.pair("1", "", "").file("main.py", "").file("main.c", "int main() {}").file("broken.c", "int main(");
    desk.check(&["--sanitize"]).refuses("--sanitize needs --cmd");
    desk.check(&["--cmd", "true", "--sanitize"]).refuses("--sanitize builds a C, C++ or Rust source file");
    desk.check(&["--cmd", "samples/main.py", "--sanitize"]).refuses("--sanitize is for C, C++ and Rust");
    if !has_cpp() {
        return;
    }
    desk.check(&["--cmd", "samples/main.c", "--sanitize"]).gives("AC");
    assert!(!desk.check(&["--cmd", "samples/broken.c", "--sanitize"]).says("does not compile").err.contains("lacks"));
    let path = env::var("PATH").unwrap();
    for with_the_flag in ["exit 1", "continue"] {
        let filter = format!(
            "for word; do shift; case $word in -fsanitize*) {with_the_flag};; esac; set -- \"$@\" \"$word\"; done"
        );
        for compiler in ["bin/gcc", "bin/clang"] {
            script(&desk, compiler, &format!("{filter}\nPATH='{path}' exec gcc \"$@\""));
        }
        let mut command = desk.command(&["--cmd", "samples/main.c", "--sanitize"]);
        command.env("PATH", format!("{}:{path}", desk.0.join("samples/bin").display()));
        feed(&mut command, "").refuses("lacks the checks of --sanitize");
    }
}

#[test]
#[ignore = "slow: make test-all"]
fn our_own_submissions_pass() {
    if !has_cpp() {
        return;
    }
    let desk = Desk::new();
    for problem in ["hdu-3032", "hdu-1527", "cf-1537d", "cf-69d", "hr-permutation-game", "atcoder-agc017_d"] {
        for file in ["main.cpp", "main.rs"] {
            run(&desk, &format!("export {problem} -o {file}"));
            run(&desk, &format!("stress {problem} --cmd {file} --sanitize --seconds 1")).says("no failure");
        }
    }
}
