//! The largest files of each kind are answered or refused, on a small stack and without endless work.

use super::check;
use crate::lang::limits::{BLOCK_DEPTH, BRACKET_DEPTH, DEFINITIONS, EXPRESSION_DEPTH, FILE_BYTES};
use crate::lang::run::Code;

/// That of the main thread on Windows.
const STACK_BYTES: usize = 1 << 20;

/// The error's message, or "accepted".
fn outcome(text: String) -> String {
    let run = move || {
        check(&text)
            .and_then(|program| Code::compile(program, None))
            .map_or_else(|error| error.message, |_| "accepted".into())
    };
    // Unoptimised frames are several times as large.
    let stack_bytes = if cfg!(debug_assertions) { 4 * STACK_BYTES } else { STACK_BYTES };
    std::thread::Builder::new().stack_size(stack_bytes).spawn(run).unwrap().join().unwrap()
}

fn nested(before: &str, after: &str, depth: usize) -> String {
    format!("def answer():\n    return {}n{}\n", before.repeat(depth), after.repeat(depth))
}

fn lines(count: usize, line: impl Fn(usize) -> String) -> String {
    (0..count).map(|index| line(index) + "\n").collect()
}

#[track_caller]
fn assert_gives(text: String, words: &str) {
    let outcome = outcome(text);
    assert!(outcome.contains(words), "{outcome}");
}

#[test]
fn expressions_nest_up_to_their_limits() {
    let brackets = [
        ("(", ")"),
        ("abs(", ")"),
        ("-", ""),
        ("not ", ""),
        ("2 ** ", ""),
        ("1 if n else ", ""),
        ("a[", "]"),
        ("sum(", " for _ in a)"),
    ];
    for (before, after) in brackets {
        assert_gives(nested(before, after, BRACKET_DEPTH), "accepted");
        assert_gives(nested(before, after, 5000), "nested more than");
    }
    for after in [" + n", " or n", " < n", ".bit_length()"] {
        assert_gives(nested("", after, EXPRESSION_DEPTH), "accepted");
        assert_gives(nested("", after, 5000), "operations deep");
    }
    assert_gives(nested("{", "}", 5000), "nested more than");
    assert_gives(format!("def answer() -> {}int{}: return 1", "x[".repeat(5000), "]".repeat(5000)), "nested more than");
}

#[test]
fn blocks_nest_up_to_their_limit() {
    let loops = |depth| lines(depth, |index| " ".repeat(index + 1) + "for _ in a:") + &" ".repeat(depth + 1);
    let sum = " + n".repeat(EXPRESSION_DEPTH);
    assert_gives(format!("def moves(n):\n{}yield n{sum}", loops(BLOCK_DEPTH - 1)), "accepted");
    assert_gives(format!("def moves(n):\n{}yield n", loops(300)), "blocks are nested");
    let branches = lines(3000, |index| format!(" elif n == {index}: yield 0"));
    assert_gives(format!("def moves(n):\n if n < 0: pass\n{branches}"), "accepted");
}

#[test]
fn a_file_has_a_limit_on_its_size_and_its_names() {
    assert_gives(format!("def answer(): return [{}]", "1,".repeat(FILE_BYTES / 2 - 20)), "accepted");
    assert_gives("#".repeat(FILE_BYTES + 1), "a rule file may have");
    let chain = |count| {
        lines(count, |index| format!("def f{index}(x): return f{}(x)", index + 1))
            + &format!("def f{count}(x): return x[:]\ndef answer(): return f0(a)")
    };
    assert_gives(chain(DEFINITIONS - 2), "accepted");
    assert_gives(chain(DEFINITIONS), "at most");
}

#[test]
fn what_doubles_at_each_step_is_refused() {
    let pairs = lines(60, |index| format!(" t{} = t{index}, t{index}", index + 1));
    assert_gives(format!("def answer():\n t0 = 1\n{pairs} return 1"), "parts");
    assert_gives(nested("divmod(", ", 2)[0]", 30), "too large");
    assert_gives("def f(x): return f([x])\ndef answer(): return f(1)".into(), "a list of lists");
    let chained = format!("def answer():\n {}[{}]\n return 1", "x = ".repeat(10_000), "1,".repeat(10_000));
    assert_gives(chained, "accepted");
}
