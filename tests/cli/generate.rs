//! `grundy generate`: within the bounds that `grundy problems` shows, read back here by a reader of its own.

use crate::catalogue::options_of;
use crate::desk::{grundy, output, problem_ids, words};
use crate::playout::{TAGS, asks};
use std::collections::{HashMap, HashSet};

struct Audit<'a> {
    tokens: std::iter::Peekable<std::str::SplitAsciiWhitespace<'a>>,
    bounds: HashMap<String, String>,
    are_pairs: bool,
    read: HashMap<String, u128>,
    total: u128,
}

impl Audit<'_> {
    fn end(&self, text: &str) -> u128 {
        let (base, less) = text.split_once('-').unwrap_or((text, "0"));
        let power = |base: u128, power: &str| base.saturating_pow(power.parse().unwrap());
        let value = match (self.read.get(base), base.split_once('e'), base.split_once('^')) {
            (Some(&read), ..) => read,
            (_, Some((times, ten)), _) => times.parse::<u128>().unwrap() * power(10, ten),
            (_, _, Some((two, bits))) => power(two.parse().unwrap(), bits),
            _ => base.parse().unwrap(),
        };
        value - less.parse::<u128>().unwrap()
    }

    #[track_caller]
    fn check(&self, name: &str, numbers: &[u128]) {
        let bound = self.bounds.get(name).unwrap_or_else(|| panic!("{name} has no bound"));
        let (low, high) = bound.split(',').next().unwrap().split_once("..").unwrap();
        let range = self.end(low)..=self.end(high);
        assert!(numbers.iter().all(|number| range.contains(number)), "{name}={bound}");
        assert!(!bound.contains("distinct") || numbers.iter().collect::<HashSet<_>>().len() == numbers.len());
        assert!(
            (!bound.contains("sorted") || numbers.is_sorted()) && (!bound.contains("has-1") || numbers.contains(&1))
        );
    }

    /// A number too long for 128 bits counts as the largest, if it has at most 1000 digits.
    fn numbers(&mut self, count: u128) -> Vec<u128> {
        let parse = |token: &str| token.parse().unwrap_or_else(|_| (token.len() <= 1000).then_some(u128::MAX).unwrap());
        (0..count).map(|_| parse(self.tokens.next().unwrap())).collect()
    }

    fn items(&mut self, items: &str) {
        for item in items.split([' ', '/']).filter(|item| !item.is_empty()) {
            let (name, length) = item.trim_end_matches(']').split_once('[').unwrap_or((item, "1"));
            let width = if item.contains('[') && self.are_pairs { 2 } else { 1 };
            let mut numbers = Vec::new();
            for _ in 0..if name == "successors" { self.end(length) } else { 1 } {
                let count = if name == "successors" { self.numbers(1)[0] } else { width * self.end(length) };
                numbers.extend(self.numbers(count));
            }
            self.check(name, &numbers);
            self.read.insert(name.into(), numbers.first().copied().unwrap_or(0));
            self.total += if name == "k" { numbers[0] } else { 0 };
        }
    }

    /// Passes over the closing zeros, if they are next. No case in the catalogue starts with a 0 where they may be.
    fn is_at_zeros(&mut self) -> bool {
        std::iter::from_fn(|| self.tokens.next_if_eq(&"0")).count() > 0
    }

    fn case(&mut self, layout: &str) {
        let (head, group) = layout.split_once('(').unwrap_or((layout, ""));
        self.items(head);
        match group.trim_end_matches(']').split_once(")[") {
            Some((items, "zeros")) => {
                let queries = std::iter::from_fn(|| (!self.is_at_zeros()).then(|| self.items(items))).count();
                self.check("queries", &[queries as u128]);
            }
            Some((items, times)) if !times.contains("..") => (0..self.end(times)).for_each(|_| self.items(items)),
            _ => {}
        }
    }
}

pub fn audit(options: &[String], input: &str) {
    let option = |name: &str| options.iter().position(|word| word == name).map(|at| options[at + 1].as_str());
    let (game, page) = (option("--game").unwrap(), include_str!("../../src/manual/games.md"));
    let row = page.lines().find(|line| line.starts_with(&format!("| `{game}`"))).unwrap();
    let usual = row.split('|').nth(2).unwrap().trim().trim_matches('`').replace("divisor ", "");
    let bounds = option("--bounds").unwrap().split(' ').map(|bound| bound.split_once('=').unwrap());
    let mut audit = Audit {
        tokens: input.split_ascii_whitespace().peekable(),
        bounds: bounds.map(|(name, range)| (name.into(), range.into())).collect(),
        are_pairs: ["tree", "northcott", "fractions", "corners"].contains(&game),
        read: HashMap::new(),
        total: 0,
    };
    let (framing, mut cases) = (option("--cases").unwrap_or("eof"), 0);
    let count = (framing == "count").then(|| audit.numbers(1)[0]);
    while if framing == "zeros" { !audit.is_at_zeros() } else { audit.tokens.peek().is_some() } {
        audit.case(option("--layout").unwrap_or(&usual));
        cases += 1;
    }
    assert!(count.is_none_or(|count| count == cases) && audit.tokens.next().is_none());
    if framing == "one" {
        assert_eq!(cases, 1)
    } else {
        audit.check("cases", &[cases])
    }
    assert!(audit.bounds.get("total").is_none_or(|total| audit.total <= audit.end(total)));
}

fn audit_entries(sizes: &[&str], first_seed: u64) {
    for id in problem_ids() {
        let options = words(&options_of(&id));
        // A hundred of these entries' largest cases would be most of a gigabyte.
        let fewer =
            if ["hdu-3032", "hdu-5795", "hdu-3094"].contains(&id.as_str()) { "--bounds cases=1..2" } else { "" };
        for (seed, size) in (first_seed..).zip(sizes) {
            println!("{id} {size} {seed}");
            let input = output(&format!("generate {id} --size {size} --seed {seed} {fewer}"), "");
            audit(&options, &input);
            output(&format!("--problem {id}"), &input);
        }
    }
}

#[test]
fn every_entry_gets_valid_input_within_its_bounds() {
    audit_entries(&["small", "mixed"], 0);
}

#[test]
#[ignore = "slow: make test-all"]
fn every_entry_gets_valid_input_at_its_limits() {
    audit_entries(&["mixed", "mixed", "max", "most-cases", "largest-case", "largest-numbers"], 2);
}

#[test]
fn described_problems_keep_to_awkward_bounds() {
    let problems = [
        "--game strip --bounds 'cases=1..9 k=10..99 coins=1..1000,sorted'",
        "--game subset --bounds 'cases=1..9 k=1..100 piles=1..1000,distinct'",
        "--game grundy --bounds 'cases=1..100 k=5..100 piles=1..1000 total=200'",
        "--game nim --layout 'm (k piles[k])[m]' --bounds 'cases=1..9 m=1..99 k=5..9 piles=1..99,sorted total=60'",
        "--game nim --layout '(k piles[k])[zeros]' --bounds 'cases=1..9 queries=1..99 k=5..9 piles=1..99 total=60'",
    ];
    for (problem, seed) in problems.into_iter().flat_map(|problem| (0..12).map(move |seed| (problem, seed))) {
        let size = ["mixed", "max", "most-cases"][seed % 3];
        audit(&words(problem), &output(&format!("generate {problem} --seed {seed} --size {size}"), ""));
    }
    grundy("generate --game nim --bounds 'k=3..5 total=2'", "").refuses("found no valid case");
}

#[test]
fn the_usual_bounds_are_within_the_solvers_reach() {
    let asked = TAGS.split(' ').flat_map(|tag| asks(tag).iter().map(move |ask| format!("--game {tag} --answer {ask}")));
    for problem in asked.chain(["--game antitake --layout 'min max k piles[k]'".into()]) {
        assert_ne!(output(&problem, output(&format!("generate {problem}"), "")), "");
    }
    assert!(output("generate --game tree --answer moves --size largest-case", "").starts_with("100000\n"));
}

#[test]
fn about_half_of_the_cases_lose() {
    let ids = problem_ids().into_iter().filter(|id| !["cses-1729", "yosupo-nim_product_64"].contains(&id.as_str()));
    let games = TAGS.split(' ').filter(|tag| !["mex", "nimproduct"].contains(tag)).map(|tag| format!("--game {tag}"));
    for problem in ids.map(|id| format!("--problem {id}")).chain(games) {
        let (mut winners, mut seed) = (String::new(), 0);
        while winners.len() < 60 {
            let input = output(&format!("generate {problem} --seed {seed}"), "");
            winners +=
                &output(&format!("{problem} --answer winner --words digits --prefix ''"), input).replace('\n', "");
            seed += 1;
        }
        let share = winners.matches('0').count() * 100 / winners.len();
        assert!((30..=70).contains(&share), "{problem}: {share}% lose");
    }
}

#[test]
fn the_traps_are_there() {
    let lines = |arguments: &str| -> Vec<Vec<u64>> {
        output(&format!("generate {arguments}"), "")
            .lines()
            .map(|line| line.split(' ').map(|word| word.parse().unwrap()).collect())
            .collect()
    };
    let ones =
        lines("hdu-1907 --size max").into_iter().filter(|line| line.len() > 1 && line.iter().all(|&pile| pile == 1));
    assert_eq!(ones.map(|line| line.len()).collect::<HashSet<_>>(), HashSet::from([46, 47]));
    assert!(
        lines("--game antinim --bounds 'k=3..5 piles=0..99'")
            .iter()
            .any(|line| line.contains(&0) && line.iter().all(|&pile| pile < 2))
    );
    assert!(lines("hdu-1527 --size max").iter().any(|pair| pair[0].abs_diff(pair[1]) == 267_914_296));
    let piles = lines("--game nim --bounds piles=1..1e18 --size max").concat();
    assert!([1000, 1 << 31, 1 << 32].iter().all(|edge| piles.contains(edge)));
    let ends = lines("atcoder-agc017_d --size largest-case")[1..].concat();
    let degrees = ends.iter().fold(HashMap::new(), |mut degrees: HashMap<u64, u64>, end| {
        *degrees.entry(*end).or_default() += 1;
        degrees
    });
    assert!(degrees.len() >= 99_999 && degrees.values().all(|&degree| degree <= 2));
}

#[test]
fn the_seed_decides_and_bad_bounds_are_refused() {
    let made = |seed: u64| output(&format!("generate hdu-3094 --seed {seed}"), "");
    assert!(made(7) == made(7) && made(7) != made(8));
    grundy("generate", "").refuses("name a problem");
    grundy("generate --game nim --bounds pils=1..9", "").refuses("did you mean piles?");
    grundy("generate --game nim --bounds piles=9..1", "").refuses("the range is empty");
    grundy("generate --game nim --bounds piles=1..1e30", "").refuses("must stay below 2^64");
    grundy("generate --game nim --bounds k=1..1e15 --size max", "").refuses("the limit is 100000000");
    grundy("generate --game take --bounds min=0..0", "").refuses("found no valid case");
}
