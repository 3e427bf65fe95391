use super::{Comparison, Difference, Mode, Tolerance};
use std::collections::BTreeSet;
use std::io::{self, Read};

fn compare(mode: Mode, answer: impl Read, output: impl Read) -> io::Result<Option<Difference>> {
    Comparison { mode, ignore_case: false, tolerance: None }.first_difference(answer, output)
}

fn told(mode: Mode, expected: impl AsRef<[u8]>, actual: impl AsRef<[u8]>) -> String {
    let difference = compare(mode, expected.as_ref(), actual.as_ref()).unwrap();
    difference.map(|difference| difference.to_string()).unwrap_or_default()
}

/// Gives one byte a read.
struct Trickle<'a>(&'a [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(&mut buffer[..1])
    }
}

#[test]
fn agrees_with_splitting_whole_texts() {
    let split = |mode, text: &str| -> Vec<String> {
        let plain = text.replace("\r\n", "\n").replace('\r', "\n");
        match mode {
            Mode::Tokens => plain.split_whitespace().map(String::from).collect(),
            Mode::Lines => plain.trim_end().lines().map(|line| line.trim_end().into()).collect(),
            Mode::Exact => vec![text.into()],
        }
    };
    // Every text of up to four of these characters.
    let spell =
        |code: usize| (0..4).map(|place| ["", "1", "2", " ", "\n", "\r"][code / 6usize.pow(place) % 6]).collect();
    let texts: BTreeSet<String> = (0..6usize.pow(4)).map(spell).collect();
    for (left, right) in texts.iter().flat_map(|left| texts.iter().map(move |right| (left, right))).step_by(3) {
        for (_, mode) in Mode::NAMES {
            let difference = compare(mode, left.as_bytes(), Trickle(right.as_bytes())).unwrap();
            assert_eq!(difference.is_none(), split(mode, left) == split(mode, right), "{mode:?} {left:?} {right:?}");
        }
    }
}

#[test]
fn ignoring_case_is_comparing_in_lower_case() {
    let texts = ["Yes No\n", "YES NO\n", "yes  no", "yes\nNo \n", "yesno\n", "Yes Na\n", "[es No\n", "{es No\n", ""];
    for (answer, output) in texts.iter().flat_map(|answer| texts.map(|output| (answer, output))) {
        for (_, mode) in Mode::NAMES {
            let comparison = Comparison { mode, ignore_case: true, tolerance: None };
            let difference = comparison.first_difference(answer.as_bytes(), Trickle(output.as_bytes())).unwrap();
            let in_lower_case = told(mode, answer.to_lowercase(), output.to_lowercase());
            assert_eq!(difference.is_none(), in_lower_case.is_empty(), "{mode:?} {answer:?} {output:?}");
        }
    }
}

#[test]
fn only_exact_minds_how_a_file_was_saved() {
    let utf16 = |unit: fn(u16) -> [u8; 2]| "\u{feff}先手 1\r\n0\r\n".encode_utf16().flat_map(unit).collect();
    let texts =
        ["先手 1\r\n0\r\n", "先手 1\r0\r", "\u{feff}先手 1\n0\n", "先手 1\n0", "先手 1\n0\x1a", "先手 1\n0\r\n\x1a"];
    for saved in texts.map(Vec::from).into_iter().chain([utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)]) {
        for (_, mode) in Mode::NAMES {
            let difference = compare(mode, Trickle(&saved), "先手 1\n0\n".as_bytes()).unwrap();
            assert_eq!(difference.is_some(), mode == Mode::Exact, "{mode:?} {saved:?}");
        }
    }
}

#[test]
fn says_where_and_what() {
    for (mode, expected, actual, message) in [
        (Mode::Tokens, "1\n\n2 3\n", "1 2 4", r#"line 3, token 2: expected "3", found "4""#),
        (Mode::Tokens, "7 12", "7 123", r#"line 1, token 2: expected "12", found "123""#),
        (Mode::Tokens, "1\n0\n", "1", r#"line 2: expected "0", found the end of the output"#),
        (Mode::Tokens, "1", "1\n\n0", r#"line 3: expected the end of the output, found "0""#),
        (Mode::Tokens, "1", "\x1b[2J\u{a0}", r#"line 1: expected "1", found "\u{1b}[2J\u{a0}""#),
        (Mode::Tokens, "先手", "先生", r#"line 1: expected "先手", found "先生""#),
        (Mode::Lines, "0\n1 2\n", "0\n1  2\n", r#"line 2: expected "1 2", found "1  2""#),
        (Mode::Exact, "1\r\n", "1\n", r#"line 1: expected "1\r\n", found "1\n""#),
        (Mode::Exact, "1\n", "1", r#"line 1: expected "1\n", found "1""#),
    ] {
        assert_eq!(told(mode, expected, actual), message);
    }
}

#[test]
fn excerpts_are_short_and_cut_between_characters() {
    for shift in 0..4 {
        for (_, mode) in Mode::NAMES {
            let (side, pad) = ("先".repeat(30_000), "x".repeat(shift));
            let message = told(mode, format!("{side}{pad}a{pad}{side}"), format!("{side}{pad}b{pad}{side}"));
            assert!(message.len() < 200 && !message.contains(['\\', '(']), "{message}");
            assert!(message.contains("\"...先") && message.ends_with("先...\""), "{message}");
        }
    }
}

#[test]
fn counts_lines_and_tokens_across_blocks() {
    for count in (32_740..32_800).chain([200_000]) {
        let (lines, tokens) = ("1\r\n".repeat(count), "1 ".repeat(count));
        let message = told(Mode::Tokens, format!("{lines}{tokens}Yes"), format!("{tokens}{lines}Yea"));
        assert_eq!(message, format!(r#"line {0}, token {0}: expected "Yes", found "Yea""#, count + 1));
    }
}

#[test]
fn hints_at_gbk_on_either_side() {
    let gbk = b"\xcf\xc8\xca\xd6\n";
    assert!(told(Mode::Tokens, gbk, "先手\n").ends_with("the answer perhaps GBK)"));
    assert!(told(Mode::Tokens, "先手\n", gbk).ends_with("the output perhaps GBK)"));
    assert_eq!(told(Mode::Tokens, gbk, "1"), r#"line 1: expected "\xcf\xc8\xca\xd6", found "1""#);
}

fn is_within(mode: Mode, tolerance: Tolerance, answer: &str, output: &str) -> bool {
    let comparison = Comparison { mode, ignore_case: false, tolerance: Some(tolerance) };
    comparison.first_difference(answer.as_bytes(), Trickle(output.as_bytes())).unwrap().is_none()
}

#[test]
fn a_tolerance_agrees_with_splitting_whole_texts() {
    // The numbers of one family are within 0.01 of each other. A word has a family of its own.
    let tokens = [("1", 0), ("1.001", 0), ("0.999", 0), ("11", 1), ("1x", 2), ("x", 3)];
    let mut texts = vec![(String::new(), vec![])];
    for (first, family) in tokens {
        texts.extend(["", " \n"].map(|end| (format!("{first}{end}"), vec![vec![family]])));
        for (second, other) in tokens {
            texts.extend([" ", "  "].map(|gap| (format!("{first}{gap}{second}"), vec![vec![family, other]])));
            texts.push((format!("{first}\n{second}\n"), vec![vec![family], vec![other]]));
        }
    }
    for ((left, left_lines), (right, right_lines)) in texts.iter().flat_map(|a| texts.iter().map(move |b| (a, b))) {
        let passes = |mode| is_within(mode, Tolerance::both(0.01), left, right);
        assert_eq!(passes(Mode::Tokens), left_lines.concat() == right_lines.concat(), "{left:?} {right:?}");
        let same_lines = left_lines == right_lines && left.contains("  ") == right.contains("  ");
        assert_eq!(passes(Mode::Lines), same_lines, "{left:?} {right:?}");
    }
}

#[test]
fn real_numbers_at_the_edges_of_a_tolerance() {
    let third = format!("0.{}", "3".repeat(300));
    for (answer, output, passes) in [
        ("1.000000", "1.000001", true),
        ("0.3", "0.300001", true),
        ("0.3", "0.3000011", false),
        ("2000000.0", "2000002", true),
        ("2000000.0", "2000003", false),
        ("0", "-0.0", true),
        ("0.0000001", "1e-7", true),
        ("0.333333", &third, true),
        ("-1", "1", false),
        ("nan", "nan", false),
        ("Win 1 -nan", "Win 1 -nan", false),
        ("1", "NaN", false),
        ("1e300", "inf", false),
        ("inf banana", "inf banana", true),
        ("Yes 1", "YES 1", false),
        ("#1:", "#1.0:", false),
        ("16", "0x10", false),
    ] {
        assert_eq!(is_within(Mode::Tokens, Tolerance::both(1e-6), answer, output), passes, "{answer} {output}");
    }
    assert!(!is_within(Mode::Tokens, Tolerance { absolute: 0.1, relative: 0.0 }, "100", "101"));
    assert!(!is_within(Mode::Tokens, Tolerance { absolute: 0.0, relative: 0.1 }, "0", "0.01"));
    let many = |number: &str| format!("{number} ").repeat(40_000);
    assert!(is_within(Mode::Tokens, Tolerance::both(1e-6), &many("1.0"), &many("0.9999999")));
}
