//! `grundy pattern -`: a user's table is read rightly or refused, and never misread.

use super::{field, period};
use crate::desk::{Random, grundy, output, spaced, utf16};

/// Take 1, 3 or 4.
fn value(pile: u64) -> u64 {
    [0, 1, 0, 1, 2, 3, 2][pile as usize % 7]
}

fn winner<'a>(value: u64, win: &'a str, lose: &'a str) -> &'a str {
    if value == 0 { lose } else { win }
}

fn each(piles: impl Iterator<Item = u64>, write: impl Fn(u64, u64) -> String) -> String {
    piles.map(|pile| write(pile, value(pile))).collect()
}

fn each_pair(side: u64, write: impl Fn(u64, u64) -> String) -> String {
    (0..side * side).map(|index| write(index / side, index % side)).collect()
}

/// Lines of `width` words, each after its `label`.
fn block(words: &[String], width: usize, label: impl Fn(usize) -> String) -> String {
    words.chunks(width).enumerate().map(|(row, words)| format!("{}{}\n", label(row), words.join(" "))).collect()
}

/// The report without the line on how the table was read.
#[track_caller]
fn findings(options: &str, table: impl AsRef<[u8]>) -> String {
    let report = output(&format!("pattern - {options}"), table);
    report.lines().filter(|line| !line.starts_with("read: ")).map(|line| format!("{line}\n")).collect()
}

#[test]
fn every_way_to_print_values_gives_one_report() {
    // Values without a period show any shift or loss.
    let mut random = Random(1);
    let values: Vec<u64> = (0..70).map(|_| random.upto(5)).collect();
    let rows = |write: fn(u64, u64) -> String| each(0..70, |pile, _| write(pile, values[pile as usize]));
    let words: Vec<String> = values.iter().map(u64::to_string).collect();
    let plain_rows = rows(|n, g| format!("{n} {g}\n"));
    let tables = [
        format!("{values:?}"),
        format!("sg = {values:?}"),
        format!("Values up to 69:\n{}", spaced(&values)),
        words.join(","),
        words.join("\n"),
        words.concat(),
        block(&words, 20, |_| String::new()),
        block(&words, 10, |row| format!("{}: ", 10 * row)),
        block(&words, 10, |row| format!("{} | ", 10 * row)),
        format!("# b-file\n{}\n\n", plain_rows.replace('\n', "\r\n")),
        plain_rows.replace('\n', "\r"),
        plain_rows.replace(' ', "\u{a0}"),
        plain_rows.lines().rev().map(|line| format!("{line}\n")).collect(),
        plain_rows.repeat(3),
        format!("\u{feff}n,sg\n{}", rows(|n, g| format!("{n},{g}\n"))),
        format!("\"pile\";\"value\"\n{}", rows(|n, g| format!("\"{n}\";\"{g}\"\n"))),
        format!("Grundy values\nn,sg\n{}", rows(|n, g| format!("{n},{g}\n"))),
        format!("\"Take 1, 3 or 4\",\nk = 3,\n,\npile,SG value\n{}", rows(|n, g| format!("{n},{g}\n"))),
        format!("取石子\n======\n\nn sg\n====\n{plain_rows}"),
        format!("My game\nValues up to 69:\n{}", spaced(&values)),
        format!("| n | g |\n|---|---|\n{}", rows(|n, g| format!("| {n} | {g} |\n"))),
        format!("{{{}}}", rows(|n, g| format!("{n}: {g}, "))),
        format!("[{}]", rows(|n, g| format!("({n}, {g}), "))),
        rows(|n, g| format!("{n}:{g} ")),
        rows(|n, g| format!("{n}\u{ff1a}{g}\n")),
        rows(|n, g| format!("{n} -> {g}\n")),
        rows(|n, g| format!("G({n}) = {g}\n")),
        rows(|n, g| format!("f({n})={g} ")),
        rows(|n, g| format!("sg[{n}]={g}\n")),
        rows(|n, g| format!("n={n} sg={g}\n")),
        rows(|n, g| format!("pile {n} has value {g}\n")),
        rows(|n, g| format!("{n} {g} {}\n", winner(g, "W", "L"))),
    ];
    let expected = findings("", spaced(&values));
    assert_eq!(field(&expected, "examined"), "69");
    assert_eq!(findings("", utf16(&plain_rows)), expected);
    for table in tables {
        assert_eq!(findings("", &table), expected, "{table}");
    }
}

#[test]
fn every_way_to_print_winners_gives_one_report() {
    let expected = findings("", each(0..70, |_, g| format!("{} ", g.min(1))));
    assert_eq!(field(&expected, "losing"), "0, 2 mod 7 (observed up to pile 69)");
    let usual = ["W L", "N P", "Y N", "True False", "First Second", "YES NO", "win lose", "Win Loss"];
    let given = ["Alice Bob", "1 2", "0 1", "+ -", "A B", "Second First", "先手 后手", "First_win Second_win"];
    for (words, is_given) in usual.map(|words| (words, false)).into_iter().chain(given.map(|words| (words, true))) {
        let (win, lose) = words.split_once(' ').unwrap();
        let [win, lose] = [win, lose].map(|word| word.replace('_', " "));
        let options = if is_given { format!("--win '{win}' --lose '{lose}'") } else { String::new() };
        let mut tables = vec![
            each(0..70, |_, g| format!("{}\n", winner(g, &win, &lose))),
            each(0..70, |_, g| format!("{}, ", winner(g, &win, &lose))),
            each(0..70, |n, g| format!("{n} {}\n", winner(g, &win, &lose))),
            each(0..70, |n, g| format!("n = {n}: {}\n", winner(g, &win, &lose))),
        ];
        tables.extend((win.len() == 1).then(|| each(0..70, |_, g| winner(g, &win, &lose).into())));
        for table in tables {
            assert_eq!(findings(&options, &table), expected, "{table}");
        }
    }
    assert_eq!(period(&output("pattern -", "[False, True, true], ".repeat(20))), "observed 0 3 0");
    assert_eq!(period(&output("pattern -", "LWW".repeat(20_000))), "observed 0 3 0");
    assert_eq!(period(&output("pattern -", "011011\n".repeat(20))), "observed 0 3 0");
    assert_eq!(period(&output("pattern - --draw Tie", "L W Tie ".repeat(20))), "observed 0 3 0");
}

#[test]
fn the_report_says_where_the_table_starts() {
    let from_one = each(1..70, |_, g| winner(g, "W", "L").into());
    grundy("pattern -", &from_one).says("first value is that of pile 0 (--from 1 makes it pile 1)").says("1, 6 mod 7");
    grundy("pattern - --from 1", &from_one).says("first value is that of pile 1").says("losing: 0, 2 mod 7 (");
    for first in [2, 1000, 1 << 62] {
        let report = output("pattern -", each(first..first + 70, |n, g| format!("{n} {g}\n")));
        assert_eq!(period(&report), format!("observed {first} 7 0"));
        assert!(field(&report, "losing").starts_with("0, 2 mod 7 ("));
    }
    let rows = each(1..70, |n, g| format!("{n} {g}\n"));
    assert_eq!(period(&grundy("pattern -", &rows).says("pile 0 is taken to have the value 0").out), "observed 0 7 0");
    assert_eq!(period(&output("pattern - --from 1", &rows)), "observed 1 7 0");
    assert_eq!(period(&output("pattern - --from 9", &rows)), "observed 9 7 0");
    grundy("pattern - --from 0", &rows).refuses("no row is of pile 0");
    grundy("pattern - --from 2^64-1", "0 1 2").refuses("limit of 2^63-1");
}

#[test]
fn two_numbers_are_read_as_a_grid() {
    let game = |x: u64, y: u64| (x + 2 * y) % 5;
    let words: Vec<String> = (0..144).map(|index| game(index / 12, index % 12).to_string()).collect();
    let header = spaced(&(0..12).collect::<Vec<_>>());
    let lists: Vec<Vec<u64>> = (0..12).map(|x| (0..12).map(|y| game(x, y)).collect()).collect();
    let expected = findings("", each_pair(12, |x, y| format!("{x} {y} {}\n", game(x, y))));
    assert!(field(&expected, "losing").starts_with("(0, 0), (0, 5), (0, 10), (1, 2), (1, 7), (2, 4)"), "{expected}");
    let tables = [
        each_pair(12, |y, x| format!("{x},{y},{}\n", game(x, y))),
        each_pair(12, |x, y| format!("sg[{x}][{y}] = {}\n", game(x, y))),
        each_pair(12, |x, y| format!("({x}, {y}): {}, ", game(x, y))),
        each_pair(12, |x, y| format!("{x} {y} {} {}\n", game(x, y), winner(game(x, y), "W", "L"))),
        block(&words, 12, |_| String::new()),
        block(&words, 12, |_| String::new()).replace(' ', ""),
        block(&words, 12, |x| format!("{x}: ")),
        block(&words, 12, |x| format!("{x} ")),
        format!("{header}\n{}", block(&words, 12, |x| format!("{x} "))),
        format!("{lists:?}"),
    ];
    for table in tables {
        assert_eq!(findings("", &table), expected, "{table}");
    }
    let square = block(&words, 12, |_| String::new());
    grundy("pattern -", &square).says("read: a grid").says("--width 12 reads it as one sequence");
    grundy("pattern - --width 12", &square).says("read: one sequence").says("examined: 143");
    grundy("pattern - --from 1", &square).says("losing: (1, 1), (1, 6)");
    grundy("pattern - --upto 4", &square).says("losing: (0, 0), (1, 2), (2, 4), (3, 1), (4, 3); 5 in all");
    grundy("pattern -", block(&words[..96], 12, |_| String::new())).says("read: a grid");
    grundy("pattern -", "0\n1 0\n1 1 0\n1 1 1 0\n").says("losing: (0, 0), (1, 1), (2, 2), (3, 3);");
    grundy("pattern -", "0 1 2 0 1\n".repeat(12)).says("the lines are joined").says("period: 5");
}

#[test]
fn lists_and_words_give_their_smallest_losing_positions() {
    let piles = || (0..64u64).rev().map(|index| [index / 16, index / 4 % 4, index % 4]);
    let lists: String = piles().map(|[a, b, c]| format!("{:?}: {}\n", [a, b, c], a ^ b ^ c)).collect();
    grundy("pattern -", &lists).says("losing: [0, 0, 0], [1, 1, 0], [1, 0, 1], [0, 1, 1], ").says("16 in all");
    let winners: String = piles().map(|[a, b, c]| format!("{a} {b} {c} {}\n", winner(a ^ b ^ c, "W", "L"))).collect();
    grundy("pattern -", winners).says("losing: 0 0 0, 1 1 0, ");
    let bare: String = piles().rev().map(|[a, b, c]| format!("{a} {b} {c} {}\n", a ^ b ^ c)).collect();
    grundy("pattern -", bare).says("losing: 0 0 0, 0 1 1, ");
    grundy("pattern -", "abab Second\naba First\nabc First\nab Second\n").says("losing: ab, abab; 2 in all");
    for option in ["--from 1", "--upto 3", "--width 4", "--svg unused.svg"] {
        grundy(&format!("pattern - {option}"), &lists).refuses("does not apply");
    }
}

#[test]
fn what_cannot_be_read_is_refused_with_its_cause() {
    let refusals = [
        (String::new(), "expected the value of pile 0"),
        ("0 1 -1".into(), "stdin:1:5: expected a value (a number, true or false, W or L), but found"),
        ("0 1 1,000".into(), "stdin:1:7: expected a value"),
        ("0 1 0.5".into(), "stdin:1:5: expected a value"),
        ("0 1 x 3 4".into(), "cannot tell piles from values"),
        ("0 1\n1 0\n2 1\n4 0".into(), "stdin:4:1: expected the row of pile 3"),
        ("0 1\n1 0\n2 1\n3".into(), "stdin:4:1: expected the value of pile 3"),
        (each((0..70).step_by(2), |n, g| format!("{n} {g}\n")), "goes up by 2"),
        (each((0..70).step_by(2), |n, g| format!("{n}: {g}, ")), "goes up by 2"),
        (each(0..70, |n, g| format!("{} {g}\n", n % 10)), "has had another value"),
        ("4 4\n0 1 1 1\n1 0 1 1\n1 1 0 1\n1 1 1 0\n".into(), "neither a grid nor plainly"),
        (each(0..70, |n, g| format!("{g} {n}\n")), "the second column counts like piles"),
        (format!("70\n{}", each(0..70, |n, g| format!("{n} {g}\n"))), "the first column counts like piles"),
        (format!("16\n{}", each_pair(9, |x, y| format!("{x} {y} {}\n", x ^ y))), "neither a grid nor plainly"),
        ("0 1 2 3\n0 1 1 1\n1 0 1 1\n1 1 0 1\n1 1 1 0\n".into(), "may be a heading"),
        (each(0..70, |n, g| format!("{n} {g} {}\n", g.min(1))), "the first column counts like piles"),
        (each(0..70, |n, g| format!("{n} {g} {}\n", winner(g, "L", "W"))), "does not go with the value"),
        (each(0..70, |n, g| format!("{n} {} ", winner(g, "W", "L"))), "numbers and winners are mixed"),
        (each(0..70, |_, g| format!("{}\n", winner(g, "Alice", "Bob"))), "--win WORD --lose WORD"),
        (each(0..70, |n, g| format!("{n} {}\n", winner(g, "Alice", "Bob"))), "--win WORD --lose WORD"),
        (each(0..70, |_, g| format!("{} win\n", winner(g, "First", "Second"))), "--win WORD --lose WORD"),
        (each(0..70, |n, g| format!("{} {n}\n", winner(g, "Alice", "Bob"))), "--win WORD --lose WORD"),
        (each(0..70, |n, g| format!("{} {n}\n", winner(g, "W", "L"))), "the second column counts like piles"),
    ];
    for (table, cause) in refusals {
        grundy("pattern -", table).refuses(cause);
    }
    grundy("pattern -", "7").says("that is one value");
    grundy("pattern -", each(0..70, |n, g| format!("{n} {g} "))).says("every second number counts");
    grundy("pattern", "").refuses("`grundy pattern -` reads");
}

#[test]
fn each_option_is_honoured_or_refused() {
    let rows = each(0..70, |n, g| format!("{n} {g}\n"));
    assert_eq!(field(&output("pattern - --upto 9", &rows), "examined"), "9");
    grundy("pattern - --width 14", &rows).says("\n14 |  0  1  0  1  2  3  2  0  1  0  1  2  3  2\n").says("period: 7");
    grundy("pattern bash 2 --width 6", "").says("\n 6 |  0  1  2  0  1  2\n");
    grundy("pattern - --width 0", &rows).refuses("--width");
    grundy("pattern - --width 5", each_pair(4, |x, y| format!("{x} {y} 1\n"))).refuses("nothing to fold");
    grundy("pattern wythoff --width 5", "").refuses("--width does not apply");
    grundy("pattern - --from 5 --upto 3", "0 1 2").refuses("--from 5 is past --upto 3");
    grundy("pattern - --upto 3", "5 0\n6 1\n").refuses("starts at pile 5, after --upto 3");
    grundy("pattern - --win A --lose B", &rows).refuses("expected A or B");
    grundy("pattern - --win A --lose a", &rows).refuses("two outcomes");
    grundy("pattern - --win . --lose #", &rows).refuses("starts a comment");
    grundy("pattern - --method table", &rows).refuses("--method does not apply");
}

#[cfg(unix)]
#[test]
fn upto_ends_an_endless_table() {
    let line = format!("yes 0 | '{}' pattern - --upto 99", crate::desk::GRUNDY);
    crate::desk::feed(std::process::Command::new("sh").args(["-c", &line]), "").says("examined: 99");
}

#[test]
fn no_text_makes_the_reader_panic() {
    let pieces = ["0", "1", "2", "18446744073709551615", "W", "n", " ", " ", "\n", "\n", ":", "], [", "é", "->", "01"];
    let mut random = Random(2);
    for _ in 0..400 {
        let text: String = (0..random.upto(24)).map(|_| pieces[random.upto(14) as usize]).collect();
        let options = ["", "--from 1", "--upto 2", "--width 2"][random.upto(3) as usize];
        let report = grundy(&format!("pattern - {options}"), &text);
        assert!([0, 2].contains(&report.code), "{text:?} {options}: {}", report.err);
    }
}

#[test]
fn a_title_is_passed_over_but_values_are_no_title() {
    let lists = "1,1,1,W\n1,1,2,W\n1,2,3,L\n2,2,2,W\n1,4,5,L\n";
    assert_eq!(findings("", format!("Three piles\na,b,c,winner\n{lists}")), findings("", lists));
    for table in ["0,0\nn,sg\n1,1\n2,0\n", "n=0 sg=0\nnext part\nn=1 sg=1\nn=2 sg=0\n", "G: 0 1 2\nmore:\n0 1 2\n"] {
        grundy("pattern -", table).refuses("expected a value");
    }
}
