//! In a file that is accepted, a copy of a list and a reference to it cannot be told apart.

use super::cpython::{by_grundy, by_python};
use crate::desk::{Desk, Random};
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

/// Each program grows by those of its random lines that leave it accepted.
fn compare(seeds: Range<u64>) {
    const TRIES: usize = 10;
    if !has_python() {
        return;
    }
    let desk = Desk::new();
    let mut names = Vec::new();
    let mut answers = Vec::new();
    let mut refused = 0;
    for seed in seeds {
        let random = &mut Random((seed + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15));
        let name = format!("{seed}.py");
        let mut rule = HELPERS.to_owned();
        for _ in 0..TRIES {
            let longer = rule.clone() + &lines(random);
            match by_grundy(&desk, &name, &(longer.clone() + ENDING)).code {
                0 => rule = longer,
                _ => refused += 1,
            }
        }
        answers.push(by_grundy(&desk, &name, &(rule + ENDING)).out.trim_end().to_owned());
        names.push(name);
    }
    assert!((names.len()..names.len() * TRIES / 2).contains(&refused), "{refused} lines were refused");
    for lists in ["references", "copies"] {
        for ((name, ours), theirs) in names.iter().zip(&answers).zip(by_python(&desk, lists, &names)) {
            assert_eq!(*ours, theirs, "with {lists}:\n{}", std::fs::read_to_string(desk.0.join(name)).unwrap());
        }
    }
}

#[test]
fn copies_and_references_give_one_result() {
    compare(0..60);
}

#[test]
#[ignore = "slow: make test-all"]
fn copies_and_references_give_one_result_in_many_programs() {
    compare(60..300);
}
