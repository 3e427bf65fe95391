//! In all three languages a submission does what the solver does: the same effects, at the same edges, and no more work.

use super::{ALL, GCC_14, Trial, assert_trials, export, listed};
use crate::desk::{Desk, feed};
use crate::export::batch::{Compiler, RUSTC};
use crate::rule_games::programs::{LAYOUT, Program, has_python};
use std::process::Command;

const RULES: &str = include_str!("twins.txt");

/// Each ends the program with code 3 when all its allocations together pass `BUDGET` bytes.
const CPP_BUDGET: &str = "
#include <cstdlib>
void* operator new(std::size_t size) {
    static std::size_t total = 0;
    if ((total += size) > BUDGET) std::_Exit(3);
    return std::malloc(size);
}
void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t) noexcept { std::free(memory); }
";
const RUST_BUDGET: &str = "
struct Budget(std::sync::atomic::AtomicUsize);
#[global_allocator]
static ALLOCATOR: Budget = Budget(std::sync::atomic::AtomicUsize::new(0));
#[allow(unused_unsafe)]
unsafe impl std::alloc::GlobalAlloc for Budget {
    unsafe fn alloc(&self, layout: std::alloc::Layout) -> *mut u8 {
        let total = self.0.fetch_add(layout.size(), std::sync::atomic::Ordering::Relaxed);
        if total > BUDGET && self.0.swap(0, std::sync::atomic::Ordering::Relaxed) > 0 {
            std::process::exit(3);
        }
        unsafe { std::alloc::System.alloc(layout) }
    }
    unsafe fn dealloc(&self, memory: *mut u8, layout: std::alloc::Layout) {
        unsafe { std::alloc::System.dealloc(memory, layout) }
    }
}
";

pub(super) fn assert_in_python(trial: &Trial) {
    let desk = Desk::new();
    desk.file("main.py", export(&trial.rule, &trial.options, "python"));
    let found = feed(Command::new("python3").arg(desk.0.join("samples/main.py")), &trial.input);
    assert!((found.code, &found.out) == (0, &trial.expected), "{}{}{}", trial.rule, found.out, found.err);
}

#[test]
fn each_known_difference() {
    let trials = listed(RULES);
    assert_trials(&trials, &[GCC_14, RUSTC]);
    trials.iter().filter(|_| has_python()).for_each(assert_in_python);
}

fn probes(seed: u64) -> Option<[Trial; 1]> {
    has_python().then(|| [Trial::of(&Program::probes(seed))])
}

#[test]
fn every_template_in_cpp() {
    probes(0).inspect(|trials| assert_trials(trials, &[GCC_14]));
}

#[test]
fn every_template_in_rust() {
    probes(0).inspect(|trials| assert_trials(trials, &[RUSTC]));
}

#[test]
fn every_template_in_python() {
    probes(0).inspect(|[trial]| assert_in_python(trial));
}

/// Its cases are run one by one, each within the budget.
fn assert_no_copies(program: &Program, compilers: &[Compiler]) {
    if !has_python() {
        return;
    }
    let answers = program.answers_of_python();
    for compiler in compilers.iter().filter(|compiler| compiler.is_here()) {
        let budget = if compiler.language == "rust" { RUST_BUDGET } else { CPP_BUDGET };
        let source = export(&program.text, &format!("--layout '{LAYOUT}'"), compiler.language);
        let counted = source + &budget.replace("BUDGET", &Program::SHARING_BYTES.to_string());
        let built = compiler.compile(&counted).unwrap_or_else(|errors| panic!("{errors:.3000}"));
        for (which, (case, answer)) in program.cases.iter().zip(&answers).enumerate() {
            let found = feed(&mut built.command(0), case);
            let expected = answer.as_deref().expect("CPython answers each case");
            assert_eq!((found.code, found.out.trim_end()), (0, expected), "test{which} in\n{}", program.text);
        }
    }
}

#[test]
fn a_list_that_is_only_named_is_not_copied() {
    assert_no_copies(&Program::sharing(0), &[GCC_14, RUSTC]);
}

#[test]
#[ignore = "slow: make test-all"]
fn other_types_and_the_old_rustc() {
    assert_trials(&listed(RULES), &ALL[2..]);
    assert_no_copies(&Program::sharing(1), &ALL);
    probes(1).inspect(|trials| assert_trials(trials, &ALL));
}

#[test]
fn a_long_chain_of_functions_that_return_references_is_exported() {
    let link =
        |depth: usize| format!("def row{}(i):\n    return row{depth}(i) if i % 2 else row{depth}(i // 2)\n", depth + 1);
    let chain: String = (0..50).map(link).collect();
    let rule = format!(
        "rows = [[n], [n, n]]\ndef row0(i):\n    return rows[i % 2]\n{chain}def answer():\n    return len(row50(n))\n"
    );
    assert!(export(&rule, "--layout n", "rust").contains("fn row50<'a>("));
}
