//! A guess answers only for what it was made for.

use super::{SMALL_PILE, TAKE_UP_TO_3, guess, problem, rule_file};
use crate::desk::{Desk, Report, feed, words};

const OTHER_RULE: &str = "the guess was made for another rule";

struct Guessed {
    desk: Desk,
    text: String,
}

impl Guessed {
    fn new(options: &str, rule: &str) -> Guessed {
        let desk = problem(options, rule);
        let report = guess(&desk, &["--write"]);
        assert_eq!(report.code, 0, "{}{}", report.out, report.err);
        Guessed { desk, text: report.out }
    }

    fn under(&self, rule: &str) -> &Guessed {
        self.desk.file("rule.py", format!("{rule}\n{}", self.text));
        self
    }

    fn run(&self, line: &str, input: &str) -> Report {
        feed(&mut self.desk.grundy(&words(line).iter().map(String::as_str).collect::<Vec<&str>>()), input)
    }

    #[track_caller]
    fn answers(&self, options: &str, input: &str, expected: &str) -> Report {
        let report = self.run(&format!("samples {options}"), input);
        assert_eq!(report.out.split_whitespace().collect::<Vec<&str>>().join(" "), expected, "{}", report.err);
        report
    }
}

#[test]
fn after_a_change_of_the_rule_the_search_answers_and_export_refuses() {
    let task = Guessed::new(SMALL_PILE, &TAKE_UP_TO_3.replace("(1, 2, 3)", "(1, 2)"));
    assert_eq!(task.answers("", "3 4", "0 1").err, "");
    task.under(TAKE_UP_TO_3).answers("", "3 4", "1 0").says(OTHER_RULE).says("so the search answers");
    task.run("export samples", "").refuses(OTHER_RULE);
    task.run("stress samples", "").refuses(OTHER_RULE);
    assert!(task.run("table samples --from 3 --upto 4", "").says(OTHER_RULE).out.ends_with("0\n"));
    task.desk.pair("1", "3 4", "1 0").check(&["samples"]).says(OTHER_RULE).says("1 of 1 passed");
    task.run("generate samples --count 2 --out made", "").says(OTHER_RULE);
    task.run("check made --game bash --with max=3 --layout pile", "").says("2 of 2 passed");

    assert_eq!(guess(&task.desk, &["--write"]).says("n % 4 != 0").code, 0);
    assert_eq!(task.answers("", "3 4", "1 0").err, "");
}

#[test]
fn parity_a_quotient_and_a_sum_are_part_of_the_tie() {
    let rule = "def moves(n, m):\n    if n > 1:\n        yield n - 1, m\n    if m > 1:\n        yield n, m - 1\n";
    let bounds = "n=1..40 m=1..200/n,odd sum(n*m)=150";
    let task = Guessed::new(&format!("--cases one --bounds '{bounds}'"), rule);
    assert!(task.text.contains(&format!("within {bounds}.\n")), "{}", task.text);
    assert_eq!(task.answers("", "2 3", "1").err, "");
    task.answers("", "2 2", "0").says("m is 2, against m=odd");
    task.answers("", "32 5", "1").says("against sum(n*m)=150");
    assert_eq!(task.run("export samples --bounds sum(n*m)=99", "").code, 0);
    task.run("export samples --bounds m=1..200/n", "").refuses("the bounds have m=1..200/n");
    task.run("export samples --bounds sum(n*m)=151", "").refuses("the bounds lack sum(n*m)=150");
}

#[test]
fn lists_in_records_and_parents_are_guessed_from() {
    let rule = "def answer():\n    return (sum(sum(row) for row in c) + sum(p)) % 2 == 1\n";
    let bounds = "n=1..4 p=parents k=0..2 c=1..5 sum(k)=6";
    let task = Guessed::new(&format!("--cases one --layout 'n p[n-1] {{k c[k]}}[n]' --bounds '{bounds}'"), rule);
    assert!(task.text.contains(&format!("within {bounds}.\n")), "{}", task.text);
    assert_eq!(task.answers("", "3  1 2  0  2 1 5  1 4", "1").err, "");
    task.answers("", "2  2  0  0", "0").says("against p=parents");
}

#[test]
fn a_change_that_no_small_case_shows_counts_too() {
    let rule = "LAST = 3\n\ndef is_open(n):\n    return n > 0\n\ndef moves(n):\n    if is_open(n):\n        yield from range(max(0, n - LAST), n)\n";
    let task = Guessed::new(SMALL_PILE, rule);
    let changed = [
        rule.replace("n > 0", "n > 0 and n != 299"),
        rule.replace("n > 0", "n >= 0"),
        rule.replace("LAST = 3", "LAST = 4"),
        rule.replace("max", "min"),
        rule.replace("), n)", "), n, 2)"),
        format!("{rule}\ndef wins_at_end(n):\n    return True\n"),
        format!("{rule}\ndef start():\n    return n + 1\n"),
    ];
    for rule in changed {
        task.under(&rule).run("export samples", "").refuses(OTHER_RULE);
    }
}

#[test]
fn a_guess_that_no_longer_compiles_is_set_aside_and_replaced() {
    let task = Guessed::new(SMALL_PILE, TAKE_UP_TO_3);
    task.desk.file("options", "");
    task.under("def moves(m):\n    yield from range(max(0, m - 3), m)\n").answers("", "3 4", "1 0").says(OTHER_RULE);
    assert_eq!(guess(&task.desk, &["--write", "--bounds", "m=0..99"]).says("m % 4 != 0").code, 0);
    assert!(!String::from_utf8(rule_file(&task.desk)).unwrap().contains("n % 4"));
}

#[test]
fn the_way_that_the_rule_is_written_does_not_count() {
    let task = Guessed::new(SMALL_PILE, TAKE_UP_TO_3);
    let same = [
        format!("# Take some.\n{}", TAKE_UP_TO_3.replace("n:\n", "n:  # enough\n            # Take them.\n")),
        TAKE_UP_TO_3.replace("take", "stones").replace("    ", "\t"),
        TAKE_UP_TO_3.replace("(n):", "(n: int):\n    'The moves.'").replace("n - take", "(n-take)"),
        TAKE_UP_TO_3.replace("(1, 2, 3)", "[1, 0x2, 2**2 - 1]"),
        format!("def unused():\n    return 1\n\n{TAKE_UP_TO_3}\ndef valid():\n    return n % 2 == 0\n"),
    ];
    for rule in same {
        assert_eq!(task.under(&rule).answers("", "3 4", "1 0").err, "", "{rule}");
        assert_eq!(task.run("export samples", "").says("A guess, and a proof").code, 0, "{rule}");
    }
}

#[test]
fn a_fixed_field_counts_by_its_value() {
    let rule = "def moves(n):\n    yield from range(max(0, n - k), n)\n";
    let task = Guessed::new("--with k=4 --bounds n=0..300", rule);
    assert_eq!(task.answers("--with k=2^2 --with unread=7", "4 5", "1 0").err, "");
    task.answers("--with k=3", "4 5", "0 1").says(OTHER_RULE);
    task.run("export samples --with k=3", "").refuses(OTHER_RULE);
}

#[test]
fn outside_its_bounds_the_search_answers() {
    let rule = TAKE_UP_TO_3.replace("take <= n", "take <= n and n != 301");
    let task = Guessed::new(SMALL_PILE, &rule);
    let report = task.answers("", "299 301 299", "1 0 1");
    report.says("stdin:1:5: case 2: note: the guess was made for n=0..300, and here n is 301");
    task.run("samples", "1000000000000").says("out of reach").refuses("the guess was made for n=0..300");
    task.run("export samples --bounds n=0..301", "").refuses("made for n=0..300, and the bounds have n=0..301");
    assert_eq!(task.run("export samples --bounds n=5..200", "").code, 0);
}

#[test]
fn conditions_on_lists_and_words_are_bounds_too() {
    let rule = "def answer():\n    return min(a) % 2 == 0 and s != 'c'\n";
    let task = Guessed::new("--layout 'n a[n] s:word' --bounds 'n=1..4 a=1..9,sorted s=1..2,of-ab-'", rule);
    assert!(task.text.contains(", within n=1..4 a=1..9,sorted s=1..2,of-ab-.\n"), "{}", task.text);
    assert_eq!(task.answers("", "2 2 3 a", "1").err, "");
    task.answers("", "2 3 2 a", "1").says("against a=sorted");
    task.answers("", "1 2 c", "0").says("against s=of-");
    for wider in ["a=1..9", "s=1..2,of-a-c", "n=0..4"] {
        task.run(&format!("export samples --bounds {wider}"), "").refuses(&format!("the bounds have {wider}"));
    }
    assert_eq!(task.run("export samples --bounds 'a=1..n,sorted,distinct s=a|b'", "").code, 0);
    task.run("export samples --layout 'n a[n+1] s:word'", "").refuses(OTHER_RULE);
}

#[test]
fn a_guess_for_the_valid_cases_answers_no_others() {
    let valid = "def valid():\n    return n % 4 != 1\n";
    let task = Guessed::new(SMALL_PILE, &format!("{TAKE_UP_TO_3}\n{valid}"));
    assert_eq!(task.answers("", "4 6", "0 1").err, "");
    task.answers("", "5", "1").says("here valid() is False");
    task.under(TAKE_UP_TO_3).answers("", "5", "1").says(OTHER_RULE);
}

#[test]
fn a_guess_that_the_user_has_changed_is_tied_to_nothing() {
    let mut task = Guessed::new(SMALL_PILE, &TAKE_UP_TO_3.replace("(1, 2, 3)", "(1, 2)"));
    task.text = task.text.replace("!= 0", "!= 0  # by induction");
    task.under(TAKE_UP_TO_3).answers("", "3", "1").says(OTHER_RULE);
    task.text = task.text.replace("n % 3", "n % 4");
    assert_eq!(task.under(TAKE_UP_TO_3).answers("", "3 1000000000000", "1 0").err, "");
}

/// Users' files hold these checksums, so a change to the checked tree must not change them.
#[test]
fn a_stored_tie_goes_on_holding() {
    let rule = r"
STEPS = [1, 2, 3]

def left(n):
    found = []
    for i, take in enumerate(STEPS[:k], 1):
        if not 0 < take <= n or i == 9:
            continue
        found.append(n - take)
    while len(found) > 3 and True:
        found.pop()
    return sorted(found)

def moves(n):
    a, b = divmod(n, 10**9 + 7)
    a += gcd(b, 1) * int(str(n) in ('x', f'{-n}y')) + sum(x for x in range(2) if x > 1)
    yield from (parts([x]) for x in left(max(a, b) if n else ~-1))
";
    let stored = "# Made for rule bb197e92, within n=0..1e18.\n# From grundy guess, mark 9f55.\ndef first_wins():\n    return n % 4 != 0\n";
    let task = Guessed { desk: problem("--with k=3", ""), text: stored.into() };
    assert_eq!(task.under(rule).answers("", "1000000000000000000", "0").err, "");
}

#[test]
fn a_guess_that_spells_out_the_words_of_a_game_with_draws_is_tied_to_them() {
    let rule =
        "def moves(n):\n    if n % 3 == 2:\n        yield n\n    elif n > 0:\n        yield 0 if n % 3 == 1 else 1\n";
    let task = Guessed::new("--bounds n=0..300 --win W --lose L --draw D", rule);
    assert_eq!(task.answers("", "3 4 5", "L W D").err, "");
    task.answers("--draw W", "3 4 5", "L W W").says(OTHER_RULE);
}
