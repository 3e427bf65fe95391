//! One suite for every kernel, with reads of every size.

use super::{Kernel, Place, Scanner, Token};
use crate::math::Dice;
use std::io::{self, Read};

struct Trickle<'a>(&'a [u8], usize);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let most = buffer.len().min(self.1);
        self.0.read(&mut buffer[..most])
    }
}

type Found = (Result<u64, String>, Place);

fn scan(kernel: Kernel, input: &[u8], step: usize) -> Result<Vec<Found>, Place> {
    let mut input = Trickle(input, step);
    let mut scanner = Scanner::with_kernel(&mut input, Some(kernel));
    let mut found: Vec<Found> = Vec::new();
    loop {
        if found.len() % 97 == 0 {
            scanner.mark();
        }
        let ready = scanner.run().first().copied();
        let token = match scanner.next().map_err(|_| scanner.place())? {
            Token::Number(number) => Ok(number),
            Token::Text => Err(String::from_utf8_lossy(scanner.text()).into_owned()),
            Token::End => return Ok(found),
        };
        assert!(ready.is_none_or(|number| token == Ok(number)));
        found.push((token, scanner.place()));
        assert_eq!(scanner.marked(), found[(found.len() - 1) / 97 * 97].1);
    }
}

fn assert_scans(input: &[u8], expected: Result<Vec<Found>, Place>) {
    for kernel in Kernel::available() {
        for step in [1, 2, 3, 7, 64, 4099, usize::MAX] {
            assert!(scan(kernel, input, step) == expected, "reads of {step}: {:.200}", String::from_utf8_lossy(input));
        }
    }
}

fn by_the_book(text: &str) -> Vec<Found> {
    let mut found = Vec::new();
    for (line, text) in text.replace("\r\n", "\n").split(['\r', '\n']).enumerate() {
        let mut column = 1;
        for token in text.split('#').next().unwrap().split([' ', '\t']) {
            if !token.is_empty() {
                found.push((token.parse().map_err(|_| token.to_string()), Place { line: line as u64 + 1, column }));
            }
            column += token.len() as u64 + 1;
        }
    }
    found
}

fn assert_random_text(tokens: usize) {
    let odd = ["nim", "+7", "+", "-1", "1.5", "1e9", "1,000", "/", ":", "9:", "00000000000000000000000000012"];
    let edges = ["18446744073709551615", "18446744073709551616", "18439999999999999999", "100000000000000000000000"];
    let gaps = [" ", " ", " ", "\n", "\r\n", "\r", "\t", "  \n\n", "# 1 two\n", " #\r"];
    let mut dice = Dice::new(1);
    for (count, bits, oddness) in
        [(3 * tokens, 3, 1000), (3 * tokens, 64, 50), (tokens, 30, 3), (tokens, 64, 1), (1, 5, 9)]
    {
        let mut text = String::new();
        for _ in 0..count {
            let number = (dice.next() >> (64 - dice.between(1, bits))).to_string();
            let long = "x".repeat(dice.between(1, 200) as usize);
            let unusual = [dice.pick(&odd), dice.pick(&edges), &long];
            text += if dice.one_in(oddness) { dice.pick(&unusual) } else { &number };
            text += if bits == 3 { " " } else { dice.pick(&gaps) };
        }
        assert_scans(text.trim_end().as_bytes(), Ok(by_the_book(&text)));
    }
}

#[test]
fn random_text_scans_as_a_plain_split_does() {
    assert_random_text(300);
}

#[test]
#[ignore = "slow: make test-all"]
fn long_random_text_scans_as_a_plain_split_does() {
    assert_random_text(3000);
}

/// A vector kernel picks its way by the shortest and the longest token of a batch, and by its letters.
#[test]
fn numbers_of_every_length_scan_as_a_plain_split_does() {
    let mut dice = Dice::new(2);
    for longest in 1..=34 {
        for (shortest, gap, has_tags) in [(1, " ", false), (longest.min(7), "\r\n", false), (longest, "\n", true)] {
            let mut text = String::new();
            while text.len() < 10_000 {
                let length = dice.between(shortest, longest);
                text.extend((0..length).map(|_| char::from(b'0' + dice.between(0, 9) as u8)));
                text += if has_tags && dice.one_in(40) {
                    dice.pick(&[" nim ", "x ", " anti-nim ", " -", "! ", "/"])
                } else {
                    gap
                };
            }
            for kernel in Kernel::available() {
                assert!(scan(kernel, text.as_bytes(), usize::MAX) == Ok(by_the_book(&text)), "{text:.200}");
            }
        }
    }
}

/// A vector kernel sees only the last bytes of a token, which here are all zeros.
#[test]
fn wide_gaps_and_long_numbers_scan_as_a_plain_split_does() {
    for gap in [1, 2, 12, 13, 30, 31, 32, 33, 100, 600] {
        let line = |zeros: usize| format!("{}1{}\n", " ".repeat(gap - 1), "0".repeat(zeros));
        let text: String = (0..70).map(line).collect();
        assert_scans(text.as_bytes(), Ok(by_the_book(&text)));
    }
}

#[test]
fn pasted_and_saved_text_scans_as_the_clean_text() {
    let expected = by_the_book("nim 2 10 3\n\n45 6");
    let text = "\u{feff}nim\u{a0}２\u{3000}１0\u{200b}3 ＃先手 😀\r\n\r45\u{202f}6\u{1a}";
    assert_scans(text.as_bytes(), Ok(expected.clone()));
    for text in [text, &text[3..]] {
        for bytes in [u16::to_le_bytes, u16::to_be_bytes] {
            assert_scans(&text.encode_utf16().flat_map(bytes).collect::<Vec<u8>>(), Ok(expected.clone()));
        }
    }
    assert_scans(b"nim 2 10 3 # \xcf\xc8\xca\n\n45 6", Ok(expected));
}

#[test]
fn broken_characters_stay_in_their_token() {
    let first = |text: &str| Ok(vec![(Err(text.to_string()), Place { line: 1, column: 1 })]);
    assert_scans(b"12\x003", first("12\u{7f}3"));
    assert_scans(b"12\xef\xbc", first("12\u{fffd}"));
    assert_scans("1先😀".as_bytes(), first("1先😀"));
}

#[test]
fn tokens_have_a_length_limit_and_comments_have_none() {
    let fits = format!("1\n #{}\n {} 2", "c".repeat(70_000), "7".repeat(16_000));
    assert_scans(fits.as_bytes(), Ok(by_the_book(&fits)));
    for length in [16_001, 60_000, 200_000] {
        assert_scans(format!("1\n {} 2", "7".repeat(length)).as_bytes(), Err(Place { line: 2, column: 2 }));
    }
}
