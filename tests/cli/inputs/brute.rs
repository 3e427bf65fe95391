//! `--brute`, with small `awk` programs on both sides.

use super::{run, tokens_in};
use crate::desk::Desk;
use std::fs;

const LIST: &str = "--cases one --layout 'n a[n]' --bounds 'n=1..1000 a=-1e6..1e6'";

/// A desk with a script for each name and `awk` program.
fn desk_with(programs: &[(&str, &str)]) -> Desk {
    let desk = Desk::new();
    for (name, program) in programs {
        fs::write(desk.0.join(name), format!("exec awk '{program}'")).unwrap();
    }
    desk
}

const LENGTH: (&str, &str) = ("length", "NR == 1 { print $1 }");
const ZERO: (&str, &str) = ("zero", "END { print 0 }");

#[test]
fn every_kind_of_field_shrinks_to_the_least_that_fails() {
    let failures = [
        ("n a[n]", "a=-1e9..1e9", "NR == 2 { for (i = 1; i <= NF; i++) if ($i < -100) bad = 1 }", "1 -101"),
        ("n a[2*n]", "a=0..1e9", "NR == 1 { bad = $1 >= 3 }", "3 0 0 0 0 0 0"),
        ("n m g[n][m]", "g=0..9", "NR == 1 { bad = $1 >= 2 && $2 >= 3 }", "2 3 0 0 0 0 0 0"),
        ("n {l r}[n]", "l=1..1e9 r=l+1..1e9", "NR > 1 && $1 >= 7 { bad = 1 }", "1 7 8"),
        ("n p[n]", "p=1..n,distinct", "NR == 2 { bad = NF >= 3 && $1 > $2 && $2 > $3 }", "3 3 2 1"),
        ("s:word", "s=1..1000,of-abc", "/cc/ { bad = 1 }", "cc"),
        ("n m rows[n]:word", "rows=m..m,of-.x", "NR > 1 && /x.*x/ { bad = 1 }", "1 2 xx"),
        ("q (x)[q]", "x=1..1e9", "NR > 1 && $1 >= 5 { bad = 1 }", "1 5"),
    ];
    for (layout, bounds, condition, least) in failures {
        let desk = desk_with(&[ZERO, ("wrong", &format!("{condition} END {{ print bad + 0 }}"))]);
        let line = format!(
            "stress --cases one --layout '{layout}' --bounds '{bounds}' --brute 'sh zero' --cmd 'sh wrong' --seconds 60"
        );
        assert_eq!(run(&desk, &line).says("WA after ").says("saved as samples/brute/stress-1.in").code, 1);
        assert_eq!(tokens_in(&desk, "samples/brute/stress-1.in"), least, "{layout}");
    }
}

#[test]
fn the_largest_cases_shrink_within_their_conditions() {
    let has_grandchild = "NR == 2 { for (i = 1; i <= NF; i++) if ($i > 1) bad = 1 }";
    let failures = [
        ("n {k c[k]}[n]", "n=1..40 k=0..n c=1..n,distinct", "NR > 1 && $1 >= 2 { bad = 1 }", "2 0 2 1 2"),
        ("n {k w[k]:word}[n]", "n,k=1..30 w=1..3,of-ab", "/b.* .*b/ { bad = 1 }", "1 2 b b"),
        ("n p[n-1]", "n=1..300 p=parents", has_grandchild, "3 1 2"),
        ("n p[n]", "n=1..300 p=parents", has_grandchild, "3 0 1 2"),
        ("n a[n]", "n=1..300,odd a=1..1e9,even", "NR == 1 { bad = $1 > 1 }", "3 2 2 2"),
        ("q (x)[q]", "q=2..30,even x=-99..99,odd", "NR > 1 && $1 < -4 { bad = 1 }", "2 -5 1"),
        ("s:word t:word", "s=1..300,even t=len(s)..len(s)", "length($1) > 2 { bad = 1 }", "aaaa aaaa"),
        ("n m", "n=1..1e5 m=1..1e5/n sum(n+m)=5e4", "{ bad = $1 > 6 }", "7 1"),
    ];
    for (layout, bounds, condition, least) in failures {
        let desk = desk_with(&[ZERO, ("wrong", &format!("{condition} END {{ print bad + 0 }}"))]);
        let problem = format!("--cases one --layout '{layout}' --bounds '{bounds}'");
        run(&desk, &format!("stress {problem} --brute 'sh zero' --cmd 'sh wrong' --size largest-case --seconds 60"))
            .says("WA after ");
        let sorted = |text: &str| {
            let mut tokens: Vec<String> = text.split(' ').map(String::from).collect();
            tokens.sort();
            tokens
        };
        assert_eq!(sorted(&tokens_in(&desk, "samples/brute/stress-1.in")), sorted(least), "{layout}");
        run(&desk, "validate samples/brute samples/brute").says("valid, 1 case");
    }
}

#[test]
fn every_case_within_small_bounds_is_listed_once() {
    let counts = [
        ("n {k c[k]}[n]", "n=1..2 k=0..2 c=1..2,distinct", 5 + 5 * 5),
        ("n p[n-1]", "n=1..5 p=parents", 1 + 1 + 2 + 6 + 24),
        ("n m {u v}[m]", "n=1..3 m=0..2 u,v=connected", 1 + 2 + 3 * 2 * 4),
        ("n m {u v}[m]", "n=2..2 m=0..2 u,v=digraph", 1 + 2 + 2),
        ("n m", "n=1..9,odd m=1..9/n", 9 + 3 + 1 + 1 + 1),
        ("n m", "n,m=1..4 sum(n*m)=4", 4 + 2 + 1 + 1),
        ("n s:word", "n=0..2 s=n..n,of-ab", 2 + 4),
        ("s:word t:word", "s=1..2,of-ab t=len(s)..len(s),of-ab", 4 + 16),
    ];
    let desk = Desk::new();
    for (layout, bounds, count) in counts {
        let problem = format!("--cases one --layout '{layout}' --bounds '{bounds}'");
        run(&desk, &format!("stress {problem} --brute 'echo 0' --cmd 'echo 0' --seconds 60"))
            .says(&format!("no failure in {count} cases"))
            .says("every case that the bounds allow was tried");
    }
}

#[test]
fn trees_and_graphs_shrink_and_stay_valid() {
    let has_degree_3 = "NR > 1 && (++degree[$1] == 3) + (++degree[$2] == 3) { bad = 1 } END { print bad + 0 }";
    let graphs = [
        ("n w[n] {u v}[n-1]", "tree", 11),
        ("n m {u v}[m]", "graph", 8),
        ("n m {u v}[m]", "dag", 8),
        ("n m {u v}[m]", "connected", 8),
        ("n m {u v}[m]", "digraph", 8),
    ];
    for (layout, kind, tokens) in graphs {
        let program = if kind == "tree" { has_degree_3.replace("NR > 1", "NR > 2") } else { has_degree_3.into() };
        let desk = desk_with(&[ZERO, ("wrong", &program)]);
        let problem = format!("--cases one --layout '{layout}' --bounds 'n=2..99 u,v={kind}'");
        run(&desk, &format!("stress {problem} --brute 'sh zero' --cmd 'sh wrong' --size max --seconds 60"))
            .says("WA after ");
        assert_eq!(tokens_in(&desk, "samples/brute/stress-1.in").split(' ').count(), tokens, "{kind}");
        run(&desk, "validate samples/brute samples/brute").says("valid, 1 case");
    }
}

#[test]
fn inputs_grow_only_while_the_brute_force_keeps_up() {
    let desk = desk_with(&[LENGTH, ("slow", "NR == 1 { if ($1 > 4) system(\"sleep 60\"); print $1 }")]);
    let small = "--cases one --layout 'n a[n]' --bounds 'n=1..1000 a=1..3'";
    let report = run(&desk, &format!("stress {small} --brute 'sh slow' --cmd 'sh length' --seconds 3"));
    report.says("no failure in ").says("the brute force kept up as far as n=").says("larger inputs were not checked");
    assert_eq!(report.code, 0);

    let report = run(&desk, &format!("time {LIST} --brute 'sh slow' --cmd 'sh length'"));
    assert_eq!(report.says("largest-case     ran").says("the answers were not checked").says(", margin ").code, 0);
    run(&desk, &format!("time {LIST} --cmd 'sh length'")).says("not checked, as there is no --brute");
    run(&desk, &format!("time {LIST} --brute 'sh length' --cmd 'echo 1'")).says("largest-case     WA");
}

#[test]
#[ignore = "slow: make test-all"]
fn pairs_stop_where_the_brute_force_does() {
    let desk = desk_with(&[LENGTH, ("slow", "NR == 1 { if ($1 > 900) system(\"sleep 60\"); print $1 }")]);
    run(&desk, &format!("generate {LIST} --brute 'sh slow' --count 4 --out made"))
        .says("the pairs stop short of the limits");
    run(&desk, "check made --cmd 'sh length'").says("4 of 4 passed");
}

#[test]
fn a_brute_force_that_crashes_is_not_the_programs_fault() {
    let late = ("late", "NR == 1 { if ($1 > 2) { print \"no room\" > \"/dev/stderr\"; exit 3 } print $1 }");
    let desk = desk_with(&[LENGTH, late]);
    let stress = |brute: &str| run(&desk, &format!("stress {LIST} --brute '{brute}' --cmd 'sh length' --seconds 60"));
    stress("false").refuses("the brute force crashed: exit code 1");
    stress("sh late").says("| no room").says("\ninput:\n").refuses("the brute force crashed: exit code 3");
    stress("true").refuses("the brute force crashed: it printed nothing");
    stress("./absent").refuses("--brute did not start");
    run(&desk, &format!("stress {LIST} --cmd 'sh length'")).refuses("add --brute");
    run(&desk, &format!("generate {LIST} --brute false --out made")).refuses("the brute force crashed");
    assert_eq!(
        run(&desk, &format!("time {LIST} --brute false --cmd 'sh length'")).says("as the brute force crashed").code,
        0
    );
    assert!(fs::read_dir(desk.0.join("samples")).unwrap().next().is_none());
}

#[test]
fn a_saved_folder_works_again() {
    let desk = desk_with(&[LENGTH, ZERO]);
    run(&desk, &format!("stress {LIST} --brute 'sh length' --cmd 'sh zero'"))
        .says("saved as samples/brute/stress-1.in");
    run(&desk, "check samples/brute --cmd 'sh zero'").gives("WA");
    run(&desk, "check samples/brute --cmd 'sh length'").gives("AC");
    run(&desk, "stress samples/brute --cmd 'sh zero'").says("saved as samples/brute/stress-2.in");
    run(&desk, "generate samples/brute --count 3 --out samples/brute/tests").says("wrote 3 pairs");
    run(&desk, "check samples/brute --cmd 'sh length'").says("5 of 5 passed");
}

#[test]
fn the_checker_and_the_letter_case_decide() {
    let desk = Desk::new();
    let stress = |options: &str| {
        run(&desk, &format!("stress {LIST} --brute 'echo YES' --cmd 'echo yes' --seconds 0 --size tiny {options}"))
    };
    assert_eq!([stress("").code, stress("--ignore-case").code, stress("--checker true").code], [1, 0, 0]);
}
