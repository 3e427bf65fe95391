//! Lists are shared as in Python. A language that copies them gives the same result, or the export is refused.

use super::cpython::{INPUT, LAYOUT, SHARED, by_grundy, by_python, entries};
use crate::desk::{Desk, Random, Report, feed};
use crate::export::batch::{Compiler, GCC, RUSTC};
use crate::rule_games::programs::has_python;
use std::ops::Range;

const HELPERS: &str = "
def same(xs):
    return xs
def clone(xs):
    xs = xs[:]
    xs[0] += 1
    return xs
def first(rows):
    return rows[0]
def shallow(rows):
    own = list(rows)
    return own
def twice(xs):
    return [xs, xs]
def each(rows):
    for row in rows:
        yield row
def late(xs):
    yield xs[0]
    yield xs[0]
@cache
def kept(i):
    return [i, i]
def answer():
    x, y = [1, 2], [3, 4]
    g, h = [[5, 6], [7, 8]], [[9, 10] for _ in range(2)]
";

const ENDING: &str = "    return x + y + [cell for row in g + h for cell in row]\n";

/// In these patterns `X` is the name of a list and `G` that of a list of lists; `R` and `T` are such values.
/// No list ever gets shorter than 2.
const ROWS: &[&str] = &[
    "X",
    "G[0]",
    "G[1]",
    "R[:]",
    "[1, 2]",
    "list(R)",
    "same(R)",
    "clone(R)",
    "first(T)",
    "kept(1)",
    "max(T)",
    "max(R, R)",
    "(R + R)",
    "(R or R)",
    "(R if k else R)",
    "T[-1]",
    "(R, 1)[0]",
    "next(each(T))",
    "sorted(R)",
];
const TABLES: &[&str] = &[
    "G",
    "T[:]",
    "[R, R]",
    "([R] * 2)",
    "(T + [R])",
    "G.copy()",
    "shallow(T)",
    "twice(R)",
    "list(each(T))",
    "sorted(T)",
    "[row for row in T]",
    "[row[:] for row in T]",
    "[R for _ in 'ab']",
    "[row for _, row in enumerate(T)]",
    "[pair[0] for pair in product(T, repeat=2)][:3]",
    "[same(row) for row in reversed(T)]",
];
const STATEMENTS: &[&str] = &[
    "X = R",
    "G = T",
    "X, X = R, R",
    "X = X = R",
    "X[1], X[0] = R",
    "G[0][1], G[0][0] = R",
    "G[1], G[0] = T",
    "X, X = T[:2]",
    "G[0] = R",
    "G.append(R)",
    "G += T",
    "G[0], G[1] = R, R",
    "X[0] += 10",
    "X[1] = 20",
    "X.append(30)",
    "X += R",
    "X.sort(reverse=1)",
    "G[0][0] += 40",
    "G[1].append(50)",
    "G[1] += [60]",
    "G.append(R); X = G.pop()",
    "G.sort(reverse=1)",
];
const HEADS: &[&str] = &["if k:", "if not k:", "for _ in 'ab':", "for X in T[:2]:", "for X in each(T[:2]):"];
/// Their bodies change no length, and show what the loop saw.
const WATCHING_HEADS: &[&str] =
    &["for v in R:", "for v in late(R):", "for v in (R[0] for _ in 'ab'):", "for v in reversed(R):"];
const WATCHING_BODIES: &[&str] = &["X[0] += v; X[1] += v", "G[0][0] += v; G[0][1] += v", "X = [v + 1, v]"];

fn fill(patterns: &[&str], depth: usize, random: &mut Random) -> String {
    let choices = if depth == 0 { 1 } else { patterns.len() };
    let pattern = patterns[random.upto(choices as u64 - 1) as usize];
    let part = |letter| match letter {
        'X' => ["x", "y"][random.upto(1) as usize].to_owned(),
        'G' => ["g", "h"][random.upto(1) as usize].to_owned(),
        'R' => fill(ROWS, depth - 1, random),
        'T' => fill(TABLES, depth - 1, random),
        _ => letter.to_string(),
    };
    pattern.chars().map(part).collect()
}

/// One statement, or a block of them.
fn lines(random: &mut Random) -> String {
    let kind = random.upto(7);
    let mut next = |patterns| fill(patterns, 2 + random.upto(1) as usize, random);
    match kind {
        0 | 1 => format!("    {}\n        {}\n        {}\n", next(HEADS), next(STATEMENTS), next(STATEMENTS)),
        2 => format!("    {}\n        {}\n", next(WATCHING_HEADS), next(WATCHING_BODIES)),
        _ => format!("    {}\n", next(STATEMENTS)),
    }
}

fn export(desk: &Desk, language: &str, rule: &str) -> Report {
    std::fs::write(desk.0.join("rule.py"), rule).unwrap();
    feed(&mut desk.grundy(&["export", "--lang", language, "--rule", "rule.py", "--layout", LAYOUT]), "")
}

/// A random line may meet a list of the wrong length. No other error may come.
fn runs(desk: &Desk, rule: &str) -> bool {
    let report = by_grundy(desk, "rule.py", rule);
    assert!(
        report.code == 0
            || ["unpack", "out of range", "no items", "empty"].iter().any(|cause| report.err.contains(cause)),
        "{rule}{}",
        report.err
    );
    report.code == 0
}

/// For each seed, a program that grows by those of its random lines that leave it running, and fit.
fn programs(desk: &Desk, seeds: Range<u64>, mut is_fit: impl FnMut(&str) -> bool) -> Vec<String> {
    const TRIES: usize = 10;
    let program = |seed: u64| {
        let random = &mut Random((seed + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15));
        let mut rule = HELPERS.to_owned();
        for _ in 0..TRIES {
            let longer = rule.clone() + &lines(random);
            let whole = longer.clone() + ENDING;
            if runs(desk, &whole) && is_fit(&whole) {
                rule = longer;
            }
        }
        rule + ENDING
    };
    seeds.map(program).collect()
}

/// The answers, on which the solver and CPython agree.
fn answers(desk: &Desk, rules: &[String]) -> Vec<String> {
    let names: Vec<String> = (0..rules.len()).map(|index| format!("{index}.py")).collect();
    let reports: Vec<Report> = names.iter().zip(rules).map(|(name, rule)| by_grundy(desk, name, rule)).collect();
    let answers = by_python(desk, &names);
    for ((rule, report), expected) in rules.iter().zip(reports).zip(&answers) {
        assert_eq!(report.out.trim_end(), expected, "{rule}{}", report.err);
    }
    answers
}

#[test]
fn the_solver_shares_lists_as_cpython_does() {
    if has_python() {
        let desk = Desk::new();
        answers(&desk, &programs(&desk, 0..80, |_| true));
    }
}

fn compare_exports(seeds: Range<u64>) {
    if !has_python() {
        return;
    }
    let desk = Desk::new();
    let mut codes = Vec::new();
    let rules = programs(&desk, seeds, |rule| {
        codes.push(export(&desk, "cpp", rule).code);
        codes.last() == Some(&0)
    });
    let refused = codes.iter().filter(|&&code| code == 2).count();
    assert!((1..codes.len() / 2).contains(&refused), "{refused} of {} lines were refused", codes.len());
    let expected = answers(&desk, &rules);
    for compiler in [Compiler { flags: "-std=c++14 -O0", ..GCC }, RUSTC].iter().filter(|compiler| compiler.is_here()) {
        let sources: Vec<String> = rules.iter().map(|rule| export(&desk, compiler.language, rule).out).collect();
        let batch = compiler.build(&sources);
        for (index, rule) in rules.iter().enumerate() {
            assert_eq!(
                feed(&mut batch.command(index), INPUT).out.trim_end(),
                expected[index],
                "{}{rule}",
                sources[index]
            );
        }
    }
}

#[test]
fn an_export_that_copies_lists_gives_the_same_result() {
    compare_exports(0..8);
}

#[test]
#[ignore = "slow: make test-all"]
fn many_exports_that_copy_lists_give_the_same_result() {
    compare_exports(8..120);
}

#[test]
fn true_sharing_is_refused_with_the_place_and_a_way_out() {
    let desk = Desk::new();
    for (title, rule) in entries(SHARED) {
        for report in ["cpp", "rust"].map(|language| export(&desk, language, rule)) {
            assert_eq!((report.code, report.out.as_str()), (2, ""), "{title}");
            assert!(report.err.contains("rule.py:") && report.err.contains("--lang python"), "{title}: {}", report.err);
        }
    }
}
