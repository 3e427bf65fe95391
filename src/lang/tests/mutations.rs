//! No text makes the parser or the checker panic, and whatever they accept is well typed and can be compiled.

use super::{ACCEPTED, REFUSED, check, entries, promises};
use crate::lang::run::Code;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::ops::Range;

const ODD_PIECES: &[&str] = &[
    "\t",
    "\r",
    "\0",
    "\\",
    "\\\n",
    "'''",
    "f'{",
    "}",
    "石",
    "\u{feff}",
    "()",
    "[]",
    "_",
    "*",
    "-",
    "9223372036854775807",
];

/// Counts up from its seed, and hashes the count.
struct Random(u64);

impl Random {
    fn below(&mut self, end: usize) -> usize {
        self.0 += 1;
        BuildHasherDefault::<DefaultHasher>::default().hash_one(self.0) as usize % end
    }

    fn pick<'a, T>(&mut self, items: &'a [T]) -> &'a T {
        &items[self.below(items.len())]
    }
}

fn is_in_word(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

/// Words, and single other characters.
fn pieces(text: &str) -> Vec<String> {
    let letters: Vec<char> = text.chars().collect();
    letters.chunk_by(|&left, &right| is_in_word(left) && is_in_word(right)).map(String::from_iter).collect()
}

fn mutate(file: &mut Vec<String>, other: &[String], random: &mut Random) {
    let at = random.below(file.len());
    let words = |pieces: &[String]| -> Vec<usize> {
        (0..pieces.len()).filter(|&at| pieces[at].starts_with(is_in_word)).collect()
    };
    match random.below(8) {
        0 => file[at].clear(),
        1 => file.insert(at, random.pick(ODD_PIECES).to_string()),
        2 => {
            let from = random.below(other.len());
            file.splice(at..at, other[from..].iter().take(random.below(12)).cloned());
        }
        // The rest mostly keep the syntax, and so reach the checker.
        choice => {
            let word = *random.pick(&words(file));
            file[word] = match choice {
                3 => other[*random.pick(&words(other))].clone(),
                4 => file[*random.pick(&words(file))].clone(),
                _ => random
                    .pick(&[
                        "[X]",
                        "(X, X)",
                        "(X,)",
                        "X[0]",
                        "X[1:]",
                        "(X > X)",
                        "(X or [])",
                        "tuple(X)",
                        "parts([X])",
                        "(X + X)",
                        "()",
                        "[]",
                        "True",
                        "s",
                        "grid",
                    ])
                    .replace('X', &file[word]),
            };
        }
    }
}

fn check_mutations(seeds: Range<u64>) {
    let mut files: Vec<Vec<String>> = entries(ACCEPTED).iter().map(|(_, text)| pieces(text)).collect();
    let good_count = files.len();
    files.extend(entries(REFUSED).iter().map(|(_, text)| pieces(text)));
    let mut accepted = 0;
    for seed in seeds.clone() {
        let random = &mut Random(seed << 16);
        let mut file = random.pick(if seed % 4 == 0 { &files } else { &files[..good_count] }).clone();
        for _ in 0..=random.below(2) {
            let other = random.pick(&files);
            mutate(&mut file, other, random);
        }
        let text = file.concat();
        let is_accepted = std::panic::catch_unwind(|| match check(&text) {
            Ok(program) => {
                assert!(promises::are_kept(&program));
                Code::compile(program, None).is_ok()
            }
            Err(error) => {
                assert!(error.to_string().starts_with("rule.py:"));
                false
            }
        });
        accepted += usize::from(is_accepted.unwrap_or_else(|_| panic!("seed {seed}:\n{text}")));
    }
    assert!(accepted > seeds.count() / 50, "only {accepted} files were accepted");
}

#[test]
fn mutated_files_cause_no_panic() {
    check_mutations(0..20_000);
}

#[test]
#[ignore = "slow: make test-all"]
fn many_mutated_files_cause_no_panic() {
    check_mutations(20_000..150_000);
}
