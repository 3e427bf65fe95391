//! `grundy validate`.

use super::run;
use crate::desk::{Desk, grundy};

#[test]
fn a_violation_has_its_place_and_its_bound() {
    let list = "--layout 'n a[n]' --bounds";
    let edges = "--layout 'n m {u v}[m]' --bounds";
    let rows = "--layout 'n {k c[k]}[n]' --bounds";
    let violations = [
        (rows, "k=0..1", "2\n0\n2 1 1", "stdin:3:1: case 1: k[2] is 2, against k=0..1"),
        (rows, "c=1..k", "2\n3 3 3 3\n2 1 3", "stdin:3:5: case 1: c[2][2] is 3, against c=1..k (here 1..2)"),
        (rows, "c=distinct", "3\n1 5\n0\n3 5 6 6", "stdin:4:7: case 1: c[3][3] is 6 again"),
        (rows, "c=sorted", "2\n1 9\n2 5 4", "c[2][2] is 4 after 5"),
        (rows, "c=has-1", "2\n1 1\n1 2", "stdin:3:3: case 1: c[2] has no 1"),
        (rows, "sum(k)=3", "1 2 1 1\n2 1 1 1 1", "stdin:2:1: case 2: the sum is now 4, against sum(k)=3"),
        (rows, "total=4", "2 1 1 2 1 1", "the total is now 5"),
        (list, "a=parents", "3 0 1 3", "stdin:1:7: case 1: a[3] is 3, against a=parents (here 1..2)"),
        (list, "a=parents", "2 1 1", "a[1] is 1, against a=parents (here 0..0)"),
        ("--layout 'n p[n-1]' --bounds", "p=parents", "1 4 1 2 0", "case 2: p[3] is 0, against p=parents (here 1..3)"),
        (list, "n=2..8,even", "3 1 1 1", "n is 3, against n=even"),
        (list, "a=odd", "2 -3 -4", "a[2] is -4, against a=odd"),
        (list, "sum(n)=9 sum(a)=9", "2 4 4\n1 2", "case 2: the sum is now 10, against sum(a)=9"),
        ("--layout 'n m' --bounds", "m=1..10/n", "0 10  3 3  3 4", "case 3: m is 4, against m=1..10/n (here 1..3)"),
        ("--layout 'n m' --bounds", "sum(n*m)=10", "2 3  2 2  1 1", "case 3: the sum is now 11, against sum(n*m)=10"),
        ("--layout 'n q (x)[q]' --bounds", "sum(n),sum(x)=5", "5 3 2 2 2", "query 3: the sum is now 6, against sum(x)"),
        ("--layout 's:word t:word' --bounds", "t=len(s)..len(s)", "ab c", "against t=len(s)..len(s) (here 2..2)"),
        ("--layout 'n w[n]:word' --bounds", "sum(len(w))=4", "2 abc de", "the sum is now 5"),
        ("--layout s:word --bounds", "s=1..9,even", "abc", "s has length 3, against s=even"),
        ("--game wythoff --bounds", "a=1..1e30,odd", "100000000000000000000 1", "a ends in 0, against a=odd"),
        ("--game wythoff --bounds", "sum(a)=9", "100000000000000000000 1", "against sum(a)=9"),
        (edges, "u,v=connected", "4 3\n1 2\n2 4\n4 1", "no path joins 1 and 3, against u,v=connected"),
        (edges, "u,v=connected", "999999999999 1\n1 2", "999999999999 vertices have 1 edges"),
        (edges, "u,v=connected", "2 2\n1 2\n2 1", "the edge 2 1 comes twice"),
        (edges, "u,v=digraph", "2 3\n1 2\n2 1\n1 2", "stdin:4:1: case 1: the edge 1 2 comes twice"),
        (edges, "u,v=digraph", "2 1\n2 2", "the edge 2 2 is a loop"),
        (edges, "u=1..n v=u+1..u+5 u,v=tree", "2 1\n1 6", "the edge 1 6 leaves the vertices 1..2"),
        (list, "a=-5..5", "2\n1 -6", "stdin:2:3: case 1: a[2] is -6, against a=-5..5"),
        (list, "a=1..n", "1 1\n2 1 3", "stdin:2:5: case 2: a[2] is 3, against a=1..n (here 1..2)"),
        (list, "a=distinct", "3 4 5 4", "stdin:1:7: case 1: a[3] is 4 again, against a=distinct"),
        (list, "a=sorted", "3 -4 5 4", "stdin:1:8: case 1: a[3] is 4 after 5, against a=sorted"),
        (list, "a=has-1", "2 4 5", "a has no 1, against a=has-1"),
        (list, "total=3", "2 1 1\n2 1 1", "stdin:2:1: case 2: the total is now 4, against total=3"),
        (list, "cases=1..1", "1 1\n1 1", "stdin:2:1: case 2: this is one case too many, against cases=1..1"),
        (list, "cases=2..3", "1 1", "stdin: it has 1 case, against cases=2..3"),
        (list, "n=1..9", "3 1 2", "the input ended"),
        (edges, "u,v=graph", "3 2\n1 2\n2 1", "stdin:3:1: case 1: the edge 2 1 comes twice, against u,v=graph"),
        (edges, "u,v=graph", "3 1\n2 2", "the edge 2 2 is a loop"),
        (edges, "u,v=graph", "3 1\n2 4", "v[1] is 4, against v=1..n (here 1..3)"),
        (edges, "u,v=dag", "4 4\n4 1\n1 2\n2 3\n3 1", "is on a cycle, against u,v=dag"),
        (edges, "u,v=tree", "4 3\n1 2\n2 3\n3 1", "stdin:4:1: case 1: the edge 3 1 is on a cycle, against u,v=tree"),
        (edges, "u,v=tree", "4 2\n1 2\n2 3", "4 vertices have 2 edges, against u,v=tree"),
        (
            "--layout 'n m g[n][m]' --bounds",
            "g=0..1",
            "2 2\n0 1\n2 0",
            "stdin:3:1: case 1: g[2][1] is 2, against g=0..1",
        ),
        ("--layout s:word --bounds", "s=1..3,of-.#", "#.x", "s has 'x' as letter 3, against s=of-#."),
        ("--layout s:word --bounds", "s=1..3", "abcd", "s has length 4, against s=1..3"),
        ("--layout s:word --bounds", "s=Alice|Bob", "bob", "s is \"bob\", against s=Alice|Bob"),
        ("--layout 'n (x)[zeros]' --bounds", "queries=2..3", "5 1 0", "case 1 has 1 query, against queries=2..3"),
        ("--layout 'n (x)[zeros]' --bounds", "queries=1..1", "5 1 1 0", "query 2: this is one query too many"),
        ("--layout n --cases one --bounds", "n=1..9", "1 2", "stdin:1:3: input is left over"),
        ("--layout n --cases zeros --bounds", "n=1..9", "1 2", "the input ends without its closing zeros"),
        ("--game nim --bounds", "piles=1..9", "2 1 10", "stdin:1:5: case 1: piles[2] is 10, against piles=1..9"),
        ("--game wythoff --bounds", "piles=1..1e20", "1 100000000000000000001", "b has 21 digits, against b=1..1e20"),
        ("--game tree --bounds", "v=1..9", "3 1 2 2 1", "stdin:1:1: case 1: "),
    ];
    for (problem, bounds, input, message) in violations {
        assert_eq!(grundy(&format!("validate {problem} '{bounds}'"), input).says(message).code, 1, "{bounds}");
    }
}

#[test]
fn bounds_that_are_only_assumed_are_not_held_against_an_input() {
    let report = grundy("validate --layout 'n a[n] s:word' --bounds n=1..2", "2 -7 99999999999 A#1");
    assert_eq!(report.says("stdin: valid, 1 case\n").says("no range is checked for a, s").code, 0);
    assert_eq!(grundy("validate --game wythoff --bounds piles=1..1e20", "1 100000000000000000000").code, 0);
    assert_eq!(grundy("validate --game grundy", "1 1000000000000").code, 0);
}

#[test]
fn files_and_folders_are_each_judged() {
    let desk = Desk::new();
    desk.file("task/options", "--layout 'n a[n]' --bounds 'n=1..3 a=1..9'")
        .pair("task/1", "1 5\r\n", "")
        .pair("task/2", "1 10", "");
    let report = run(&desk, "validate samples/task samples/task");
    report.says("1.in: valid, 1 case\n").says("2.in:1:3: case 1: a[1] is 10, against a=1..9\n1 of 2 valid\n");
    assert_eq!(report.code, 1);
    assert_eq!(run(&desk, "validate samples/task samples/task/1.in").code, 0);
    run(&desk, "validate samples/task absent.in").refuses("absent.in");
    run(&desk, "validate samples/task tmp").refuses("no inputs");
}

#[test]
fn what_a_judges_reader_would_not_take_is_not_valid() {
    let odd = [
        "2 05 1",
        "2 +5 1",
        "2 -0 1",
        "2 ５ 1",
        "2 3 3 # note",
        "# note\n2 3 3",
        "[3, 3]",
        "2 [3, 3]",
        "02 3 3",
        "2 3\u{a0}3",
    ];
    for problem in ["--game nim", "--layout 'n a[n]'", "--layout 'n {a}[n]' --cases one"] {
        for input in odd {
            let report = grundy(&format!("validate {problem}"), input);
            assert!(report.code == 1 && report.out.starts_with("stdin:1:"), "{problem}: {input}: {}", report.out);
        }
        for input in ["2 10 0".into(), "\u{feff} 2\r\n\r\n10\t0 \r\n\u{1a}".into(), crate::utf16("2 10 0\r\n")] {
            assert_eq!(grundy(&format!("validate {problem}"), input).code, 0, "{problem}");
        }
    }
    grundy("validate --layout n --cases count", "+1 5").says("stdin:1:1: \"+1\": a judge writes no + before a number");
    assert_eq!(grundy("validate --layout n", "−5").code, 1);
    assert_eq!(grundy("validate --game wythoff", "1 0100000000000000000000").code, 1);
    assert_eq!(grundy("validate --layout 'n s:word t:word'", "-5 05 #+").code, 0);
}

#[test]
fn a_file_may_follow_options_that_describe_the_problem() {
    let desk = Desk::new();
    desk.pair("a", "1 5\n", "").file("take.py", "def moves(n):\n    yield from range(n)\n");
    for problem in ["--game nim", "--layout n", "--rule samples/take.py", "nim --layout pile"] {
        run(&desk, &format!("validate {problem} samples/a.in")).says("samples/a.in: valid");
    }
}
