//! `--layout` and `--with`.

use crate::desk::{Desk, Report, answers, feed, grundy};

#[test]
fn layouts_read_what_they_say() {
    let cases = [
        ("--game take --layout 'k min max piles[k]' --answer value", "2 2 5 4 9", "3"),
        ("--game bash --layout 'max pile'", "3 8 3 9", "0|1"),
        ("--game bash --layout 'N piles[n] skipped junk[skipped] max'", "2 5 1 2 9 9 3", "0"),
        ("--game nim --layout 'pile pile pile' --cases zeros", "1 2 3 0 0 1 0 0 0", "0|1"),
        ("--game nim --with k=2", "1 1 1 2", "0|1"),
        ("--game wythoff --layout 'b _ a' --answer move", "8 0 4", "4 8 -> 4 7"),
        ("--game northcott --layout 'a b' --answer value", "2 7", "4"),
        ("--game subtract --with set=2,3,5 --answer value", "1 6", "3"),
        ("--with max=3 --with set=fibonacci", "bash 8 subtract 1 4 take 2 1 2", "0|0|1"),
        ("--game fibonacci --with factor=1", "16 24", "0|1"),
        ("--game bash --layout 'max n (pile)[n]' --join --prefix '{}: '", "1 3 1 2 3 2 0 2 1 3", "1: 101|2: |3: 0"),
        ("--game bash --cases one --layout 'x t (pile max)[t]' --prefix '{}: '", "9 2 4 3 4 2", "1: 0|2: 1"),
        ("--game nim --layout 'm (pile)[m]' --join --answer value", "2 11 12 1 3", "11 12|3"),
        ("--game subtract --with set=2..4,9 --answer count", "3 2 3 9", "6"),
        ("--game bash --with max=2*10^3-1", "4000 4001", "0|1"),
        ("--game dag --with edges=1,2,2,3 --layout token", "1 2", "0|1"),
    ];
    for (options, input, expected) in cases {
        assert_eq!(answers(options, input), expected, "{options}");
    }
}

#[test]
fn a_mistake_is_pointed_at_beside_the_fields() {
    let mistakes = [
        ("k min max pils[k]", 10, "piles is missing; did you mean piles?"),
        ("k min piles[k]", 14, "max is missing; add it, or fix it by --with max=..."),
        ("min max piles[n]", 14, "no n comes before this"),
        ("min max k piles[k", 17, "expected ]"),
        ("min max piles", 8, "piles is a list"),
        ("min[2] max pile", 0, "min is one number"),
        ("min max min pile", 8, "has min already"),
        ("min max pile 先", 13, "expected a name"),
        ("min max piles[0]", 14, "a fixed length is from 1"),
        ("min n (max pile)[n]", 7, "all before the group or all in it"),
        ("min max pile n (x)[n]", 8, "belongs in the group"),
        ("min max (n pile)[n]", 17, "must come before the group"),
    ];
    for (layout, column, message) in mistakes {
        let report = grundy(&format!("--game take --layout '{layout}'"), "");
        report
            .says(message)
            .says(&format!("\n    {layout}\n    {}^\n", " ".repeat(column)))
            .refuses("min, max, piles[..] or pile");
    }
    grundy("--layout pile", "").refuses("--layout needs --game");
    grundy("--game bash --with mx=3", "").refuses("the fields of bash are");
    grundy("--game bash --with max=x", "").refuses("takes a whole number");
    grundy("--game bash --with max=3 --layout 'pile max'", "").refuses("max is fixed by --with");
    grundy("--game subtract --with set=fibonaci", "").refuses("fibonacci, powers-of-2, primes");
    grundy("--game subtract --with set=1..18446744073709551615", "").refuses("ranges of at most 1000000 numbers");
    grundy("--game take --with 'min=1 max=2'", "").refuses("give --with once for each field");
    grundy("--game fractions --layout pile", "").refuses("a single pair is: a b");
    grundy("--game subtract --with set=0", "").refuses("the set holds 0");
    grundy("--game wythoff --answer taken", "").refuses("is not for wythoff");
    grundy("--game antitake --layout 'min max k piles[k]'", "1 2 2 3 4").refuses("played on one pile");
    grundy("--game nim --layout 'n (pile)[1..n]'", "99999999999").refuses("the limit is 100000000");
}

#[test]
fn built_in_games_read_records_grids_words_and_computed_lengths() {
    let cases = [
        ("--game nim --layout 'n m piles[n][m]' --answer value", "2 2  1 2  4 8", "15"),
        ("--game nim --layout 'n m piles[n+m-1]' --answer value", "2 2  1 2 4", "7"),
        ("--game nim --layout 'n {_ pile}[n]' --answer value", "2  9 1  9 2", "3"),
        ("--game nim --layout 'n {k piles[k]}[n]' --answer value", "2  2 1 2  1 4", "7"),
        ("--game nim --layout 'n {piles[2]}[n]'", "2  1 2  2 1  1  1 2", "0|1"),
        ("--game nim --layout 'n {k _[k] pile}[n]' --answer value", "2  2 9 9 1  0 2", "3"),
        ("--game northcott --layout 'n {b a}[n]' --answer value", "2  1 5  2 4", "2"),
        ("--game northcott --layout 'n a[n] b[n]' --answer value", "2  1 2  5 4", "2"),
        ("--game bash --layout 'name:word pile max'", "#1 8 3", "0"),
        ("--answer value", "nim [1,2,4]  nim [ 1, 3 ]  nim 2 [5, 1]  nim []  kayles 2 4 5", "7|2|4|0|5"),
    ];
    for (options, input, expected) in cases {
        assert_eq!(answers(options, input), expected, "{options}");
    }
    grundy("--game northcott --layout 'n {k a[k] b[k]}[n]'", "").refuses("in a record, a is one number");
    grundy("--game subtract --layout 'n {set[2]}[n] pile'", "").refuses("set cannot be part of a record");
    grundy("--game nim --layout '{k piles[k]}[2]' --cases zeros", "").refuses("needs a number before a record");
    grundy("", "nim 3 [1,2]").refuses("the brackets hold 2");
    grundy("", "nim [1,000]").refuses("expected a number or ]");
    grundy("", "wythoff (3,5)").refuses("no brackets");
    grundy("", "sg 3 1 2 3").refuses("use subtract");
}

#[test]
fn a_case_that_reads_nothing_is_answered_once() {
    assert_eq!(answers("--game nim --layout '(pile)[0..2]'", ""), "0|1|1");
    assert_eq!(grundy("--game nim --layout '(pile)[1..3]' --join", "5").out, "111\n");
    grundy("--game nim --layout '(pile)[1..3]' --cases count", "5").refuses("reads nothing");
}

#[test]
fn a_fixed_field_leaves_other_games_alone() {
    assert_eq!(answers("--with edges=1,2", "tree 3 1 2 2 3  dag 2 1 1"), "1|1");
    assert_eq!(answers("--with set=1 --with max=2", "nim 1 3  bash 3  take 1 1 3"), "1|0|0");
}

/// The rule file prints its fields.
fn fields(desk: &Desk, options: &str, printed: &str, input: &str) -> Report {
    desk.file("task/options", options).file("task/rule.py", format!("def answer():\n    return {printed}\n"));
    feed(&mut desk.grundy(&["samples/task"]), input)
}

#[test]
fn a_rule_file_gets_signed_numbers_words_records_and_grids() {
    let long_word = "ab#0".repeat(250_000);
    let cases = [
        (
            "--layout 'N n a[2*N+n]'",
            "[N, n] + a",
            "1 -1 −7  0 1 -9223372036854775808",
            "1 -1 -7\n0 1 -9223372036854775808\n",
        ),
        ("--layout 'n m g[n][m]'", "[sum(row) for row in g]", "2 3  1 2 3  4 5 6  2 0", "6 15\n0 0\n"),
        ("--layout 'n {s:word x}[n]'", "f'{s[1]}{x[0]}'", "2 #a 5 007 6", "0075\n"),
        ("--layout 'n {k c[k]}[n]'", "k + [sum(row) for row in c]", "3  2 4 -5  0  1 7  0", "2 0 1 -1 0 7\n\n"),
        ("--layout 'n {k c[k]}[n]'", "len(c[0])", "2  2 4 5  0  2  1 4  1 5", "2\n1\n"),
        (
            "--layout 'n k[n] {x c[k-1] w[2]:word}[n]'",
            "f'{x[1]} {c[1][1]} {w[1][0]}'",
            "2  1 3  5 a b  6 7 8 c d",
            "6 8 c\n",
        ),
        ("--layout 'n rows[n]:word'", "rows", "2\r\n.#.\r\n##0\r\n", ".#. ##0\n"),
        ("--layout 'k s:word j'", "[k, len(s), s.count('#'), j]", &format!("1 {long_word} 2"), "1 1000000 250000 2\n"),
        ("--layout 'a[k]' --with k=2 --with b=-1,2e3 --with w=x", "f'{a[1]} {b[1]}{w}'", "3 4", "4 2000x\n"),
        ("--layout 'k q (n)[q]' --join", "k * n", "10 2 1 2  5 1 3", "10 20\n15\n"),
    ];
    let desk = Desk::new();
    for (options, printed, input, expected) in cases {
        let report = fields(&desk, options, printed, input);
        assert_eq!((report.out.as_str(), report.err.as_str()), (expected, ""), "{options}");
    }
    for (layout, input, message) in [
        (
            "n",
            "9223372036854775808",
            "1:1: case 1: expected n, but found \"9223372036854775808\": a number must be from",
        ),
        ("n a[n]", "2 1 9223372036854775808", "1:5: case 1: a has 2 elements, but after 1 of them came"),
        ("n a[n]", "-1", "n is -1, too few to have a"),
        ("n {x y}[n]", "1000000000000 1 2 3", "y has 1000000000000 elements, but after 1 of them the input ended"),
        ("n s:word", &format!("1 x{long_word}"), "longer than the limit of 1000000"),
        ("n s:word", "1 先", "only ASCII words"),
        ("n n", "", "the layout has n already"),
        ("n {k c[k]}[n]", "2\n1 5\n3 1 x", "3:5: case 1: c[2] has 3 elements, but after 1 of them came \"x\""),
        ("n {k w[k]:word}[n]", "1 2 a", "w[1] has 2 elements, but after 1 of them the input ended"),
        ("n {k c[k]}[n]", "2 0 -1", "k[2] is -1, too few to have c"),
        ("n m {c[m]}[n]", "1000000000000 0", "where a record is empty, there are at most 1000000"),
        ("n {x y[n][n]}[n]", "", "and no grid"),
        ("n {k {x y}[k]}[n]", "", "and no other record"),
        ("n {c[k] k}[n]", "", "no k comes before this"),
        ("n {k c[k] d[c]}[n]", "", "the length of d needs one c for each record"),
        ("n k[2] {c[k]}[n]", "", "the length of c needs one k for each record"),
        ("n {k c[k]}[n] a[k]", "", "no k comes before this"),
        ("n ({k c[k]}[2])[zeros]", "", "must start with a number"),
        ("n m a[n/m]", "", "in a layout, only a fixed number can divide"),
        ("n s:word a[len(s)]", "", "len() is for --bounds"),
        ("n s:word a[s]", "", "no s comes before this"),
        ("n s:text", "", "expected word after the colon"),
    ] {
        fields(&desk, &format!("--layout '{layout}'"), "n", input).refuses(message);
    }
}

#[test]
fn a_group_that_was_meant_as_lists_is_told_so() {
    let desk = Desk::new();
    let hint = "(a b)[n] is n queries, each with its own answer: for lists, write {a b}[n]";
    for printed in ["sum(a) + b[0]", "len(b) + unknown"] {
        fields(&desk, "--layout 'n (a b)[n]'", printed, "").says("this is a number").refuses(hint);
    }
    fields(&desk, "--layout 'n (a b)[n] k'", "k", "").refuses(hint);
    fields(&desk, "--layout 'n (s:word x)[n-1]'", "max(x)", "").refuses("write {s:word x}[n-1]");
    assert_eq!(fields(&desk, "--layout 'n {a b}[n]'", "sum(a) + b[0]", "2 1 2 3 4").out, "6\n");
    for printed in ["sum(n)", "a * b + unknown"] {
        let report = fields(&desk, "--layout 'n (a b)[n]'", printed, "");
        assert!(report.code == 2 && !report.err.contains("queries"), "{}", report.err);
    }
}

#[test]
fn a_bound_that_means_nothing_is_told_what_to_write() {
    for (bound, hint) in [
        ("m=1..n/0", "only a positive number can divide"),
        ("n=1..9/m", "\"m\" is neither a whole number, nor an earlier name"),
        ("n*m=1..100", "m=1..1e5/n limits n*m in each case"),
        ("sum(n)<=100", "sum(n*m)=1e5 over all cases"),
        ("sum(n)+sum(m)=9", "write sum(n+m)"),
        ("sum(x)=9", "\"x\" is neither a whole number, nor a field of the input"),
        ("sum(3)=9", "a sum needs a field"),
        ("sum(n)=5..9", "a sum has only an upper end"),
        ("sum(n)=-1", "cannot be negative"),
        ("sum(p+a)=9", "the lists in a sum must have the same length"),
        ("sum(s)=9", "s is a word; its length is len(s)"),
        ("a=1..len(n)", "len() takes an earlier name that is a word, and \"n\" is none"),
        ("n=3..3,even", "the range has no even number"),
        ("n=1..9,even,odd", "no number is both"),
        ("n=1..9,evn", "after a comma comes even, odd,"),
        ("s=ab|c,even", "even is for a range"),
        ("n=parents", "parents is for a list of numbers n[n-1]"),
        ("a=parents", "or a[n] whose first is 0"),
        ("p=1..n,parents", "parents have their own range"),
        ("p,a=connected", "two lists of numbers of one length"),
    ] {
        let options = format!("--layout 'n m s:word p[n-1] a[2*m]' --bounds '{bound}'");
        fields(&Desk::new(), &options, "n", "").refuses(hint);
    }
}

#[test]
fn a_field_goes_before_a_keyword_of_its_name() {
    for name in ["odd", "even", "parents", "connected", "digraph", "len", "sum"] {
        let report = grundy(&format!("validate --layout '{name} u v' --bounds u,v={name}"), "3 2 3  3 3 4");
        report.says(&format!("case 2: v is 4, against v=1..{name} (here 1..3)"));
    }
}
