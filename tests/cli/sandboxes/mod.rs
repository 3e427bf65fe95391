//! Submissions under mocks of the judges' sandboxes.

mod mock;

use crate::desk::{Desk, Report, feed};
use crate::export::batch::{Batch, Compiler, GCC, OLD_RUSTC_2021, RUSTC};
use crate::export::python::interpreter;
use crate::rule_exports::export;
use mock::{DMOJ, Filter, HUSTOJ, HYDRO, ISOLATE, JUDGES, Mock, QDUOJ, SHELL, Sandbox};
use std::process::Command;

const GCC_14: Compiler = Compiler { flags: "-std=c++14 -Wall -Wextra -Werror -O0", ..GCC };
const GCC_OPTIMISING: Compiler = Compiler { flags: "-std=c++14 -Wall -Wextra -Werror -O2", ..GCC };
const RUSTC_OPTIMISING: Compiler = Compiler { flags: "--edition 2024 -D warnings -O", ..RUSTC };

const MILLION: u64 = 1_000_000;

/// A rule file whose calls nest `n` deep.
struct Rule {
    text: &'static str,
    options: &'static str,
    answer: fn(u64) -> u64,
}

const TAKE_ONE: &str = "def moves(n):\n    if n > 0:\n        yield n - 1\n";
const WINNER: Rule = Rule { text: TAKE_ONE, options: "", answer: |n| n % 2 };
const VALUE: Rule = Rule { options: "--answer value", ..WINNER };
const FORMULA_THAT_ASKS: Rule = Rule {
    text: "def moves(n):\n    if n > 0:\n        yield n - 1\ndef value(n):\n    return 1 - sg(n - 1) if n else 0\n",
    ..VALUE
};
const PLAIN: Rule = Rule {
    text: "def depth(n):\n    return (1 + depth(n - 1)) % 1000003 if n else 0\ndef answer():\n    return depth(n)\n",
    options: "--layout n",
    answer: |n| n,
};
const CACHED: Rule = Rule {
    text: "@cache\ndef depth(n):\n    return 1 + depth(n - 1) if n else 0\ndef answer():\n    return depth(n)\n",
    ..PLAIN
};
const MUTUAL: Rule = Rule {
    text: "def even(n, row):\n    return [max(odd(m, row) for m in [n - 1])] if n else row\n\
           def odd(n, row):\n    return even(n, row)[0] + 1\ndef answer():\n    return even(n // 2, [n - n // 2])[0]\n",
    ..PLAIN
};
const GENERATOR: Rule = Rule {
    text: "def walk(n):\n    if n == 0:\n        yield 0\n    else:\n        for steps in walk(n - 1):\n            \
           yield steps + 1\ndef answer():\n    return max(walk(n))\n",
    ..PLAIN
};
const TOP_LEVEL: Rule = Rule {
    text: "def depth(n):\n    return 1 + depth(n - 1) if n else 0\nfixed = depth(20000)\nfound = depth(n)\n\
           def answer():\n    return found + (fixed - 20000 if n > 100 else 0)\n",
    ..PLAIN
};
const ALL: [Rule; 8] = [WINNER, VALUE, CACHED, PLAIN, FORMULA_THAT_ASKS, MUTUAL, GENERATOR, TOP_LEVEL];

/// The submissions of some rules, ready to run.
struct Submissions<'a> {
    rules: &'a [Rule],
    language: &'static str,
    commands: Vec<Command>,
    sandbox: Sandbox,
    _files: (Option<Batch>, Desk),
}

impl<'a> Submissions<'a> {
    fn compiled(rules: &'a [Rule], compiler: Compiler) -> Option<Submissions<'a>> {
        let (sandbox, language) = (Sandbox::build().filter(|_| compiler.is_here())?, compiler.language);
        let sources: Vec<String> = rules.iter().map(|rule| export(rule.text, rule.options, language)).collect();
        let batch = compiler.build(&sources);
        let commands = (0..rules.len()).map(|index| batch.command(index)).collect();
        Some(Submissions { rules, language, commands, sandbox, _files: (Some(batch), Desk::new()) })
    }

    fn interpreted(rules: &'a [Rule], python: &str) -> Option<Submissions<'a>> {
        // The name may be that of a script, which would start a process.
        let real = feed(Command::new(interpreter(python)?).args(["-c", "import sys; print(sys.executable)"]), "").out;
        let desk = Desk::new();
        let command = |(index, rule): (usize, &Rule)| {
            desk.file(format!("{index}.py"), export(rule.text, rule.options, "python"));
            let mut command = Command::new(real.trim_end());
            command.arg(desk.0.join(format!("samples/{index}.py")));
            command
        };
        let commands = rules.iter().enumerate().map(command).collect();
        Some(Submissions { rules, language: "python", commands, sandbox: Sandbox::build()?, _files: (None, desk) })
    }

    fn run(&self, index: usize, mut mock: Mock, input: &str) -> (Report, u32) {
        if mock.filter == Filter::ShortList && self.language != "cpp" {
            mock.filter = Filter::KillThreads;
        }
        self.sandbox.run(mock, &self.commands[index], input)
    }

    /// Each answers a small case, then `n`, and then another small one. Returns the peak address space in megabytes.
    fn assert_answer(&self, mocks: &[Mock], n: u64) -> u32 {
        let mut highest = 0;
        for (index, rule) in self.rules.iter().enumerate() {
            for &mock in mocks {
                let (report, peak) = self.run(index, mock, &format!("1 {n} 2"));
                let expected: String = [1, n, 2].map(|n| format!("{}\n", (rule.answer)(n))).concat();
                let context = format!("{} with n={n} under {mock:?}:\n{}{:.999}", self.language, rule.text, report.err);
                assert_eq!((report.code, report.out), (0, expected), "{context}");
                highest = highest.max(peak);
            }
        }
        highest
    }
}

fn assert_compiled(compiler: Compiler) {
    let Some(submissions) = Submissions::compiled(&ALL, compiler) else { return };
    assert!((1..32).contains(&submissions.assert_answer(&JUDGES, 100)));
    submissions.assert_answer(&JUDGES, 100_000);
    submissions.assert_answer(&[Mock { stack: 1, has_random_places: false, ..SHELL }], MILLION);
}

#[test]
fn cpp_starts_small_and_goes_deep() {
    assert_compiled(GCC_14);
}

#[test]
fn rust_starts_small_and_goes_deep() {
    assert_compiled(RUSTC);
}

#[test]
#[ignore = "slow: make test-all"]
fn a_million_moves_deep_within_the_judges_limits() {
    let clang = Compiler { program: "clang++", ..GCC_OPTIMISING };
    let old_rustc = Compiler { flags: "--edition 2021 -D warnings -O", ..OLD_RUSTC_2021 };
    for compiler in [GCC_OPTIMISING, clang, RUSTC_OPTIMISING, old_rustc] {
        let Some(submissions) = Submissions::compiled(&ALL[..4], compiler) else { continue };
        assert!(submissions.assert_answer(&JUDGES, MILLION) <= 256);
        submissions.assert_answer(&[Mock { stack: 8, ..QDUOJ }], MILLION);
    }
}

#[test]
fn the_heap_is_left_to_the_rule() {
    let text = "def moves(n):\n    if n > 0:\n        yield n - 1\n\
                def start():\n    row = [1] * n\n    return len(row) % 2 + row[n - 1] + 1\n";
    let rules = [Rule { text, options: "--layout n", ..WINNER }];
    for submissions in [GCC_14, RUSTC].into_iter().filter_map(|compiler| Submissions::compiled(&rules, compiler)) {
        // The list takes 153 MB.
        submissions.assert_answer(&[HYDRO], 20 * MILLION);
    }
}

/// `start` is what the interpreter may take by itself, in megabytes.
fn assert_python(python: &str, start: u32) {
    let Some(submissions) = Submissions::interpreted(&ALL, python) else { return };
    assert!(submissions.assert_answer(&[QDUOJ, DMOJ, Mock { stack: 8, ..HUSTOJ }], 100) < start);
    submissions.assert_answer(&[HUSTOJ, ISOLATE, SHELL], 20_000);
    // Where a thread is wanted and refused, the given stack may still do.
    Submissions::interpreted(&[PLAIN], python).unwrap().assert_answer(&[Mock { stack: 8, ..ISOLATE }], 15_000);
}

#[test]
fn cpython_needs_no_thread_on_a_judge() {
    assert_python("python3", 64);
}

#[test]
#[ignore = "slow: make test-all"]
fn other_pythons_and_a_million_calls() {
    assert_python("python3.8", 64);
    assert_python("pypy3", 128);
    for python in ["python3", "python3.8", "pypy3"] {
        let Some(submissions) = Submissions::interpreted(&[PLAIN], python) else { continue };
        submissions.assert_answer(&[SHELL], MILLION);
    }
}

#[test]
fn an_error_deep_down_is_no_success() {
    let text = "def depth(n):\n    return 1 + depth(n - 1) if n else [0][len(s)]\ndef answer():\n    return depth(n)\n";
    let rules = [Rule { text, options: "--layout 'n s:word'", ..PLAIN }];
    let both = [Submissions::interpreted(&rules, "python3"), Submissions::compiled(&rules, RUSTC)];
    for submissions in both.into_iter().flatten() {
        for input in ["1 a", "100000 a"] {
            let (report, _) = submissions.run(0, SHELL, input);
            assert!([1, 101].contains(&report.code) && report.err.contains("index out of"), "{:.999}", report.err);
        }
    }
}

#[test]
fn time_shows_address_space_that_is_over_the_limit() {
    if !GCC.is_here() {
        return;
    }
    let time = |megabytes: u32| {
        let program = format!(
            "#include <cstdlib>\n#include <unistd.h>\nvoid* volatile kept;\n\
             int main() {{ kept = std::malloc({megabytes} << 20); usleep(100000); }}\n"
        );
        let desk = Desk::new();
        let problem = ["--layout", "n", "--memory-limit", "256", "--cmd", "samples/main.cpp"];
        desk.file("main.cpp", program).run(&[&["time"], &problem[..]].concat())
    };
    assert_eq!(time(1000).says("address space: 10").says(" MB of 256 MB, too much").code, 0);
    assert!(!time(100).says("memory: ").out.contains("address space"));
}
