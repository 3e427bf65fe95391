//! The threads against the ordinary reader. In tests a chunk is so short that its edges fall inside everything.

use crate::math::Dice;
use crate::options::Args;
use crate::problem::{Feed, Input, Problem, SolveError, SolveOptions, Solved};
use std::fs::{self, File};

/// Options, and a case's text, where `N` is a number, `K` a count with its list, and `P` the same for pairs.
const PROBLEMS: [(&str, &[&str]); 7] = [
    ("", &["nim K", "Wythoff N N", "bash N N", "anti-nim K", "multisg K", "staircase K", "take 2 5 K", "northcott P"]),
    ("--prefix '{}: '", &["nim K", "nim K", "nim K", "nim K", "euclid N N", "subtract 2 1 3 K", "subset K", "mex K"]),
    ("--game nim --cases count", &["K"]),
    ("--game antinim --cases zeros --win Yes --lose No", &["K"]),
    ("--game wythoff --win 'the first' --lose second", &["N N"]),
    ("--game bash --layout 'max k piles[k]'", &["N K"]),
    ("--game northcott", &["P"]),
];
const SPACES: [&str; 6] = [" ", " ", "\n", "\r\n", "\r", " \t "];
/// Each is harmless or an error, and none is for the threads.
const ODDITIES: [&str; 9] =
    ["# nim 1 2 3 4 5\n", "\u{3000}", "\u{feff} ", "１２ ", "+7 ", "18446744073709551615 ", "1e9 ", "\u{1} ", "nym "];

fn input(dice: &mut Dice, options: &str, shapes: &[&str]) -> String {
    let cases = dice.between(100, 600);
    let mut tokens = Vec::new();
    if options.contains("count") {
        tokens.push((cases + dice.between(0, 2) - 1).to_string());
    }
    let number = |dice: &mut Dice| (1 + (dice.next() >> dice.pick(&[2, 30, 54, 62, 63]))).to_string();
    for _ in 0..cases {
        for part in dice.pick(shapes).split(' ') {
            let count = if dice.one_in(300) { dice.between(4000, 4300) } else { dice.between(1, 12) };
            tokens.extend(["K", "P"].contains(&part).then(|| count.to_string()));
            match part {
                "N" => tokens.push(number(dice)),
                "K" => tokens.extend((0..count).map(|_| number(dice))),
                "P" => tokens.extend((0..count).flat_map(|row| [format!("{}", row % 3), format!("1{}", number(dice))])),
                _ => tokens.push(part.into()),
            }
        }
    }
    let mut pieces: Vec<String> = tokens.into_iter().map(|token| token + dice.pick(&SPACES)).collect();
    for _ in 0..dice.between(0, 2) {
        pieces.insert(dice.between(0, pieces.len() as u64) as usize, dice.pick(&ODDITIES).into());
    }
    let text = pieces.concat() + dice.pick(&["", "0", "0 5", "x", "\u{1a}"]);
    if dice.one_in(3) { text.trim_end().into() } else { text }
}

fn ending(solved: Result<Solved, SolveError>) -> String {
    match solved {
        Ok(solved) => solved.warning.unwrap_or_default(),
        Err(SolveError::Input(message)) => message,
        Err(SolveError::Stopped(stop)) => stop.message,
        Err(SolveError::Output(error)) => panic!("{error}"),
    }
}

#[test]
fn threads_give_the_answers_and_the_errors_of_the_ordinary_reader() {
    let path = std::env::temp_dir().join(format!("grundy-threads-{}", std::process::id()));
    let mut dice = Dice::new(1);
    let mut clean_endings = 0;
    for (options, shapes) in PROBLEMS.iter().cycle().take(60 * PROBLEMS.len()) {
        let problem = Problem::from_args(&mut Args::split(options).unwrap(), &mut |_| {}).unwrap();
        let text = input(&mut dice, options, shapes);
        fs::write(&path, &text).unwrap();
        let mut threaded = Vec::new();
        let file = File::open(&path).unwrap();
        let threaded_ending = ending(problem.solve_file(&SolveOptions::default(), "in", &file, &mut threaded));

        // An explanation turns every fast path off, and adds only indented lines.
        let is_short = text.len() < 20_000;
        let ordinary = Problem { explain: is_short, ..problem };
        let mut expected = Vec::new();
        let bytes = &mut text.as_bytes();
        let expected_ending = ending(ordinary.solve(
            &SolveOptions::default(),
            Input { name: "in", bytes, feed: Feed::File },
            &mut expected,
        ));
        let expected = String::from_utf8(expected).unwrap();
        let expected: String = expected.split_inclusive('\n').filter(|line| !line.starts_with("  ")).collect();

        assert_eq!(threaded_ending, expected_ending, "{options}");
        assert!(threaded == expected.as_bytes(), "{options}: the answers to {} differ", path.display());
        clean_endings += usize::from(expected_ending.is_empty());
    }
    fs::remove_file(path).unwrap();
    assert!(clean_endings > 20);
}
