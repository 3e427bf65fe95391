//! What is generated from a layout and bounds alone, read back here line by line.

use super::numbers;
use crate::desk::{grundy, output};
use std::collections::HashSet;

const SIZES: [&str; 6] = ["tiny", "small", "mixed", "max", "most-cases", "largest-case"];

type Lines<'a> = std::str::Lines<'a>;

/// Has `read` take each case off an input of each size, and returns what it made of them. `validate` must agree.
#[track_caller]
fn cases<T>(layout: &str, bounds: &str, read: impl Fn(&mut Lines) -> T) -> Vec<T> {
    let problem = format!("--cases count --layout '{layout}' --bounds 'cases=1..20 {bounds}'");
    let mut all = Vec::new();
    for (seed, size) in SIZES.iter().enumerate() {
        let input = output(&format!("generate {problem} --size {size} --seed {seed}"), "");
        assert_eq!(grundy(&format!("validate {problem}"), &input).says("stdin: valid, ").code, 0);
        let mut lines = input.lines();
        let count = row(&mut lines)[0];
        assert!((1..=20).contains(&count));
        all.extend((0..count).map(|_| read(&mut lines)));
        assert_eq!(lines.next(), None);
    }
    all
}

fn row(lines: &mut Lines) -> Vec<i64> {
    numbers(lines.next().unwrap())
}

fn rows(lines: &mut Lines, count: i64) -> Vec<Vec<i64>> {
    (0..count).map(|_| row(lines)).collect()
}

#[test]
fn computed_lengths_grids_and_negative_numbers() {
    let made = cases("n m / g[n][m] / a[2*n] / b[n+m-1]", "n,m=1..12 g=-5..5 a=-1e18..-7 b=-2^63..2^63-1", |lines| {
        let [n, m] = row(lines)[..] else { panic!() };
        let grid = rows(lines, n);
        assert!(grid.iter().all(|row| row.len() as i64 == m && row.iter().all(|cell| cell.abs() <= 5)));
        let [a, b] = [row(lines), row(lines)];
        assert!(a.len() as i64 == 2 * n && a.iter().all(|&number| (-10i64.pow(18)..=-7).contains(&number)));
        assert_eq!(b.len() as i64, n + m - 1);
        (n * m, b)
    });
    assert!(made.iter().any(|case| case.0 == 144) && made.iter().any(|case| case.0 == 1));
    let all: Vec<i64> = made.into_iter().flat_map(|case| case.1).collect();
    assert!(all.iter().any(|&number| number < -(1 << 62)) && all.iter().any(|&number| number > 1 << 62));
}

#[test]
fn records_keep_to_their_bounds_element_by_element() {
    let made = cases("n k {a b c}[k]", "n=3..6 k=1..300 a=1..n b=a+1..n c=b+1..n", |lines| {
        let [n, k] = row(lines)[..] else { panic!() };
        assert!(rows(lines, k).iter().all(|row| 1 <= row[0] && row[0] < row[1] && row[1] < row[2] && row[2] <= n));
        k
    });
    assert!(made.contains(&300));
}

#[test]
fn permutations_and_sorted_sets() {
    let made = cases("n p[n] k s[k]", "n=1..200 p=1..n,distinct k=1..500 s=1..n,distinct,sorted,has-1", |lines| {
        let n = row(lines)[0];
        let mut permutation = row(lines);
        let was_sorted = permutation.is_sorted();
        permutation.sort();
        assert_eq!(permutation, (1..=n).collect::<Vec<i64>>());
        let k = row(lines)[0];
        let set = row(lines);
        assert!(set.len() as i64 == k && set[0] == 1 && set.is_sorted_by(|a, b| a < b) && set[set.len() - 1] <= n);
        (n, was_sorted)
    });
    assert!(made.contains(&(200, false)));
}

#[test]
fn words_have_their_lengths_and_letters() {
    let bounds = "n=1..4 m=2..30 rows=m..m,of-.#,distinct s=1..9,of-+- who=Alice|Bob";
    let made = cases("n m / rows[n]:word / s:word / who:word", bounds, |lines| {
        let [n, m] = row(lines)[..] else { panic!() };
        let rows: HashSet<&str> = lines.take(n as usize).collect();
        assert!(
            rows.len() as i64 == n
                && rows.iter().all(|row| row.len() as i64 == m && row.trim_matches(['.', '#']).is_empty())
        );
        let signs = lines.next().unwrap();
        assert!((1..=9).contains(&signs.len()) && signs.trim_matches(['+', '-']).is_empty());
        lines.next().unwrap().to_string()
    });
    assert_eq!(made.into_iter().collect::<HashSet<_>>(), HashSet::from(["Alice".into(), "Bob".into()]));
}

/// Takes off vertices without an edge into them, or leaves, until none is left.
fn has_cycle(mut edges: Vec<Vec<i64>>, is_directed: bool) -> bool {
    loop {
        let before = edges.clone();
        let degree =
            |vertex: i64| before.iter().filter(|edge| edge[1] == vertex || !is_directed && edge[0] == vertex).count();
        edges.retain(|edge| if is_directed { degree(edge[0]) > 0 } else { degree(edge[0]) > 1 && degree(edge[1]) > 1 });
        if edges.len() == before.len() {
            return !edges.is_empty();
        }
    }
}

#[test]
fn trees_include_paths_and_stars() {
    let made = cases("n {u v}[n-1]", "n=1..30 u,v=tree", |lines| {
        let n = row(lines)[0];
        let edges = rows(lines, n - 1);
        assert!(edges.concat().iter().all(|end| (1..=n).contains(end)) && !has_cycle(edges.clone(), false));
        (n, (1..=n).map(|vertex| edges.concat().iter().filter(|&&end| end == vertex).count() as i64).max().unwrap())
    });
    assert!(made.iter().any(|&(n, degree)| n >= 29 && degree == 2));
    assert!(made.iter().any(|&(n, degree)| n >= 29 && degree == n - 1));
}

#[test]
fn graphs_are_simple_and_dags_have_no_cycle() {
    for kind in ["graph", "dag"] {
        let made = cases("n m {u v w}[m]", &format!("n=2..9 m=1..1000 w=-3..3 u=0..n-1 u,v={kind}"), |lines| {
            let [n, m] = row(lines)[..] else { panic!() };
            let edges = rows(lines, m);
            let pairs: HashSet<_> = edges.iter().map(|edge| (edge[0].min(edge[1]), edge[0].max(edge[1]))).collect();
            assert!(pairs.len() as i64 == m && pairs.iter().all(|&(u, v)| 0 <= u && u < v && v < n));
            (m, has_cycle(edges, true))
        });
        assert!(made.iter().any(|case| case.0 == 36));
        assert_eq!(made.iter().any(|case| case.1), kind == "graph");
    }
}

#[test]
fn the_total_counts_records_once_and_words_by_their_letters() {
    let problem = "--cases count --layout 'n m / g[n][m] / {x y}[n] / s:word' --bounds 'n,m=1..99 s=2..99 total=300'";
    for size in SIZES {
        let input = output(&format!("generate {problem} --size {size}"), "");
        let mut lines = input.lines();
        let mut total = 0;
        for _ in 0..row(&mut lines)[0] {
            let [n, m] = row(&mut lines)[..] else { panic!() };
            total += n * m + n + lines.nth(2 * n as usize).unwrap().len() as i64;
        }
        assert!(total <= 300 && (total > 200 || ["tiny", "small", "mixed"].contains(&size)), "{size}: {total}");
    }
}

#[test]
fn records_hold_lists_whose_conditions_are_for_each_one() {
    let made = cases("n {k c[k] s:word}[n]", "n=1..12 k=0..n c=1..n,distinct,sorted s=k+1..k+1,of-1", |lines| {
        let n = row(lines)[0];
        let lengths = (0..n).map(|_| {
            let (list, word) = lines.next().unwrap().rsplit_once(' ').unwrap();
            let [k, ref list @ ..] = numbers(list)[..] else { panic!() };
            assert!(list.len() as i64 == k && word.len() as i64 == k + 1 && list.is_sorted_by(|a, b| a < b));
            assert!(list.iter().all(|element| (1..=n).contains(element)));
            k
        });
        lengths.collect::<Vec<i64>>()
    });
    assert!(made.contains(&vec![12; 12]) && made.iter().any(|lengths| lengths.contains(&0) && lengths.contains(&3)));
}

#[test]
fn a_slash_in_a_record_starts_a_line() {
    let generate =
        |bounds| output(&format!("generate --cases one --layout 'n {{k / c[k]}}[n]' --bounds '{bounds}'"), "");
    assert_eq!(generate("n=2..2 k=2..2 c=7..7"), "2\n2\n7 7\n2\n7 7\n");
    assert_eq!(generate("n=2..2 k=0..0"), "2\n0\n\n0\n\n");
}

#[test]
fn parents_include_paths_and_stars() {
    for (layout, root) in [("n p[n-1]", &[][..]), ("n p[n]", &[0])] {
        let made = cases(layout, "n=1..30 p=parents", |lines| {
            let n = row(lines)[0];
            let parents = row(lines).strip_prefix(root).unwrap().to_vec();
            assert_eq!(parents.len() as i64, n - 1);
            assert!(parents.iter().zip(2..).all(|(parent, vertex)| (1..vertex).contains(parent)));
            parents
        });
        for tree in [Vec::new(), (1..30).collect(), vec![1; 29]] {
            assert!(made.contains(&tree), "{layout}: {tree:?}");
        }
    }
}

#[test]
fn connected_graphs_are_simple_and_in_one_piece() {
    let made = cases("n m {u v}[m]", "n=1..40 m=0..30 u,v=connected", |lines| {
        let [n, m] = row(lines)[..] else { panic!() };
        let edges = rows(lines, m);
        let pairs: HashSet<_> = edges.iter().map(|edge| (edge[0].min(edge[1]), edge[0].max(edge[1]))).collect();
        assert!(pairs.len() as i64 == m && pairs.iter().all(|(u, v)| u < v));
        let mut reached = HashSet::from([1]);
        for edge in edges.iter().cycle().take((n * m) as usize) {
            if edge.iter().any(|end| reached.contains(end)) {
                reached.extend(edge);
            }
        }
        assert_eq!(reached, (1..=n).collect());
        (n, m)
    });
    assert!(made.contains(&(31, 30)) && made.contains(&(1, 0)) && made.iter().any(|(n, m)| m > n));
}

#[test]
fn digraphs_have_opposite_edges_but_none_twice() {
    let made = cases("n m {u v}[m]", "n=2..9 m=1..1000 u,v=digraph", |lines| {
        let [n, m] = row(lines)[..] else { panic!() };
        let edges: HashSet<Vec<i64>> = rows(lines, m).into_iter().collect();
        assert!(edges.len() as i64 == m && edges.iter().all(|edge| edge[0] != edge[1] && edge[0].max(edge[1]) <= n));
        m
    });
    assert!(made.contains(&72) && made.contains(&1));
}

#[test]
fn parity_holds_for_counts_numbers_lists_and_words() {
    let bounds = "n=1..51,even x=0..1e9,odd a=-200..200,odd,distinct s=1..9,even";
    let made = cases("n x / a[n] / s:word", bounds, |lines| {
        let [n, x] = row(lines)[..] else { panic!() };
        let list: HashSet<i64> = row(lines).into_iter().collect();
        assert!(n % 2 == 0 && x % 2 == 1 && list.len() as i64 == n && list.iter().all(|number| number % 2 != 0));
        (n, lines.next().unwrap().len())
    });
    assert!(made.contains(&(50, 8)) && made.iter().any(|case| case.0 == 2));
    assert_eq!(made.iter().map(|case| case.1).collect::<HashSet<_>>(), HashSet::from([2, 4, 6, 8]));

    for (game, ends) in
        [("nim --layout 'pile pile' --bounds pile=1..99,odd", "13579"), ("wythoff --bounds a,b=1..1e30,even", "02468")]
    {
        let input = output(&format!("generate --game {game}"), "");
        assert!(input.split_whitespace().all(|pile| pile.ends_with(|digit| ends.contains(digit))), "{input}");
    }
}

#[test]
fn an_end_may_divide_by_a_field_or_have_a_length() {
    let made = cases("n m / g[n][m] / s:word t:word", "n=1..400 m=1..400/n s=1..9 t=len(s)..len(s)", |lines| {
        let [n, m] = row(lines)[..] else { panic!() };
        let (s, t) = lines.nth(n as usize).unwrap().split_once(' ').unwrap();
        assert!(n * m <= 400 && s.len() == t.len());
        (n, m)
    });
    assert!([(400, 1), (20, 20), (1, 400)].iter().all(|sides| made.contains(sides)));
}

#[test]
fn sums_are_kept_to_and_reached() {
    type Amount = fn(&mut Lines) -> i64;
    let sums: [(&str, &str, Amount); 6] = [
        ("n", "n=1..1e9 sum(n)=1000", |lines| row(lines)[0]),
        ("n m", "n,m=1..1000 sum(n*m)=1000", |lines| row(lines).iter().product()),
        ("n a[n]", "n=1..50 sum(n)=200 sum(a)=1000", |lines| rows(lines, 2)[1].iter().sum()),
        ("s:word", "sum(len(s))=1000", |lines| lines.next().unwrap().len() as i64),
        ("n {k c[k]}[n]", "n=1..2000 k=0..1000 sum(k)=1000", |lines| {
            let n = row(lines)[0];
            rows(lines, n).iter().map(|row| row[0]).sum()
        }),
        ("q (x)[q]", "q=1..9 sum(x)=1000", |lines| {
            let queries = row(lines)[0];
            rows(lines, queries).concat().iter().sum()
        }),
    ];
    for (layout, bounds, amount) in sums {
        for size in SIZES {
            let problem = format!("--cases count --layout '{layout}' --bounds 'cases=1..20 {bounds}'");
            let input = output(&format!("generate {problem} --size {size}"), "");
            let mut lines = input.lines();
            let sum: i64 = (0..row(&mut lines)[0]).map(|_| amount(&mut lines)).sum();
            assert!(
                sum <= 1000 && (sum > 800 || ["tiny", "small", "mixed"].contains(&size)),
                "{bounds}, {size}: {sum}"
            );
        }
    }
}

#[test]
fn only_the_closing_zeros_are_zeros() {
    let problem = "--cases zeros --layout 'a b (x y)[zeros]' --bounds 'a,b,x,y=0..1 cases=40..40 queries=2..3'";
    let input = output(&format!("generate {problem}"), "");
    assert_eq!(input.lines().filter(|line| *line == "0 0").count(), 41);
    assert!(input.ends_with("\n0 0\n0 0\n"));
    assert_eq!(output(&format!("validate {problem}"), input), "stdin: valid, 40 cases\n");
}

#[test]
fn an_empty_list_keeps_its_line() {
    assert_eq!(output("generate --cases one --layout 'n a[n] k' --bounds 'n=0..0 k=7..7'", ""), "0\n\n7\n");
}

#[test]
fn bounds_that_cannot_be_met_are_refused_with_the_cause() {
    grundy("generate --layout 'n a[n]' --bounds 'n=5..9 a=1..4,distinct'", "").refuses("found no valid case");
    grundy("generate --layout 'a b' --bounds 'a=5..9 b=a+1..5'", "").refuses("against b=a+1..5");
    grundy("generate --layout 'n m g[n][m]' --bounds 'n,m=1..1e6' --size max", "").refuses("the limit is 100000000");
    grundy("generate nim --count 3", "").refuses("--count needs --out");
}
