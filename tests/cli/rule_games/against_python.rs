//! Whatever a rule file gives is what CPython gives.

use super::programs::{LAYOUT, Program, Sharing, has_python};
use super::{answers, solve};
use std::ops::Range;

const FUNCTIONS: usize = 24;
/// Each error ends a run, so only this many are tried in a program.
const ERRORS_TRIED: usize = 2;

/// Returns how many of its cases have an answer.
fn compare(program: &Program, seed: u64) -> usize {
    let options = format!("--layout '{LAYOUT}'");
    let cases = program.cases.iter().zip(program.answers_of_python());
    let (good, bad): (Vec<_>, Vec<_>) = cases.partition(|(_, answer)| answer.is_some());
    let report = solve(&program.text, &options, &good.iter().map(|(case, _)| format!("{case}\n")).collect::<String>());
    assert_eq!((report.code, report.out.lines().count()), (0, good.len()), "seed {seed}: {}", report.err);
    for ((case, expected), answer) in good.iter().zip(report.out.lines()) {
        assert_eq!(Some(answer), expected.as_deref(), "seed {seed}, case {case}, in\n{}", program.text);
    }
    for (case, _) in bad.iter().take(ERRORS_TRIED) {
        let report = solve(&program.text, &options, case);
        assert_eq!((report.code, report.out.as_str()), (2, ""), "seed {seed}, case {case}, in\n{}", program.text);
    }
    good.len()
}

fn compare_programs(seeds: Range<u64>) {
    if !has_python() {
        return;
    }
    let answered: usize = seeds.clone().map(|seed| compare(&Program::random(seed, FUNCTIONS), seed)).sum();
    assert!(answered > seeds.count() * FUNCTIONS * 3, "only {answered} cases have an answer");
}

#[test]
fn every_template_gives_the_results_of_cpython() {
    for seed in (0..2).filter(|_| has_python()) {
        let program = Program::probes(seed);
        assert!(4 * compare(&program, seed) > 3 * program.cases.len(), "seed {seed}: few cases have an answer");
    }
}

#[test]
fn random_programs_give_the_results_of_cpython() {
    compare_programs(0..5);
}

#[test]
#[ignore = "slow: make test-all"]
fn many_random_programs_give_the_results_of_cpython() {
    compare_programs(5..100);
}

/// One shared list changes how all lists of its type are kept, so most programs have only one function.
fn compare_changes(seeds: Range<u64>) {
    if !has_python() {
        return;
    }
    for seed in seeds {
        let sharing = if seed % 3 == 0 { Sharing::Without } else { Sharing::With };
        let program = Program::changes(seed, if seed % 10 == 0 { 16 } else { 1 }, sharing);
        assert_eq!(compare(&program, seed), program.cases.len(), "seed {seed}: a case fails in\n{}", program.text);
    }
}

#[test]
fn changes_give_the_results_of_cpython() {
    compare_changes(0..20);
}

#[test]
#[ignore = "slow: make test-all"]
fn many_changes_give_the_results_of_cpython() {
    compare_changes(20..200);
}

#[test]
fn arithmetic_is_exact_at_the_ends_of_64_bits() {
    let edges = [i64::MIN, i64::MIN + 1, -7, -1, 1, 2, 7, i64::MAX - 1, i64::MAX];
    let pairs = edges.iter().flat_map(|&a| edges.map(|b| (a, b))).filter(|&pair| pair != (i64::MIN, -1));
    let mut input = String::new();
    let mut expected = Vec::new();
    for (a, b) in pairs {
        input += &format!("{a} {b}\n");
        let (a, b) = (i128::from(a), i128::from(b));
        let modulo = |number: i128| (number % b + b) % b;
        let is_in_range = i32::from(a > i128::from(i64::MIN) && b < 0 && (a + 1) % b == 0 && a < 0);
        expected.push(format!("{} {} {} {is_in_range}", (a - modulo(a)) / b, modulo(a), modulo(a * a)));
    }
    let rule =
        "def answer():\n    return [a // b, a % b, pow(a, 2, b), int(a in range(-1, -9223372036854775807 - 1, b))]\n";
    assert_eq!(answers(rule, "--layout 'a b'", &input), expected.join("|"));
}

#[test]
fn factors_are_found_for_any_number() {
    let rule = "def answer():\n    return factors(n) + [len(divisors(n)), int(is_prime(n))]\n";
    for (n, expected) in [
        ("0", "0 0"),
        ("1", "1 0"),
        ("1062961", "1031 1031 3 0"),
        ("3215031751", "151 751 28351 8 0"),
        ("4759123141", "48781 97561 4 0"),
        ("3825123056546413051", "149491 747451 34233211 8 0"),
        ("9223372036854775783", "9223372036854775783 2 1"),
        ("9223372036854775807", "7 7 73 127 337 92737 649657 96 0"),
        ("4611686014132420609", "2147483647 2147483647 3 0"),
        ("998244359987710471", "998244353 1000000007 4 0"),
    ] {
        assert_eq!(answers(rule, "--layout n", n), expected);
    }
    let by_trial = "
def answer():
    for m in range(n, n + 3000):
        small = [d for d in range(1, isqrt(m) + 1) if m % d == 0]
        if divisors(m) != distinct(small + [m // d for d in small]) or is_prime(m) != (m > 1 and small == [1]):
            return m
    return -1
";
    assert_eq!(answers(by_trial, "--layout n", "1 1047000"), "-1|-1");
}

#[test]
fn lists_in_use_outlive_the_garbage_around_them() {
    let rule = "
names = [str(i) + 'x' for i in range(300)]

@cache
def label(i):
    return [names[i % 300], str(i)]

def rows(depth):
    mine = [depth] * 3
    if depth > 0:
        yield from rows(depth - 1)
    yield mine

def answer():
    kept = []
    for i in range(n):
        junk = [[i, j] for j in range(5)]
        kept.append((label(i % 1000), junk[2], list(rows(2))))
    return all(kept[i] == ([f'{i % 1000 % 300}x', str(i % 1000)], [i, 2], [[d] * 3 for d in range(3)]) for i in range(n))
";
    assert_eq!(answers(rule, "--layout n", "20000"), "1");
}

#[test]
fn a_string_grows_in_linear_time_and_its_copies_stay_as_they_were() {
    let rule = "
def answer():
    text = ''
    copies = []
    for i in range(n):
        text += 'ab'[i % 2]
        if len(text) < 4:
            copies.append(text)
    for letter in copies[1]:
        text = text + letter
    return copies + [str(len(text))]
";
    assert_eq!(answers(rule, "--layout n", "500000"), "a ab aba 500002");
}
