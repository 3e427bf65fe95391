//! Answers that a play-out cannot reach: large numbers, long inputs, and the limits.

use crate::desk::{GRUNDY, Random, answers, grundy, output, spaced};
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

const MAX: u64 = u64::MAX;

#[test]
fn the_answers_that_published_solutions_get_wrong() {
    let cases = [
        ("wythoff 433494437 701408733 wythoff 165580140 267914295 wythoff 72723460248141 117669030460994", "1|0|0"),
        ("wythoff 0 0 wythoff 2 1", "0|0"),
        ("antinim 2 0 1 Anti-Nim 2 0 0 MISERE 0", "0|1|1"),
        ("multisg 2 3 4 lasker 3 3 1 5 multi-sg 1 1000 multisg 2 1000 999", "1|0|1|1"),
        ("nim 2 4294967296 0", "1"),
        ("bash 5 18446744073709551615 bash 5 0", "1|0"),
        ("multisg 1 18446744073709551615", "1"),
        ("subtract 3 1 3 4 1 1000000 subtract 4 4 1 3 1 1 1000000000000000001", "1|0"),
    ];
    for (input, expected) in cases {
        assert_eq!(answers("", input), expected, "{input}");
    }
    assert_eq!(
        answers("--answer value", format!("multisg 1 {MAX} split3 2 {MAX} 1")),
        "18446744073709551616|18446744073709551617"
    );
}

/// ⌊dφ⌋ = ⌊(d + √(5d²)) / 2⌋, which fits for d below 2^62.8.
#[test]
fn wythoff_is_exact_up_to_the_last_number() {
    let (mut random, mut input, mut expected) = (Random(2), String::new(), String::new());
    let fibonacci =
        std::iter::successors(Some((2u64, 3u64)), |&(a, b)| Some((b, a.checked_add(b)?))).map(|pair| pair.0);
    let gaps = fibonacci.chain((0..5000).map(|_| 2 + (random.upto(7_046_029_254_386_353_128) >> random.upto(62))));
    for gap in gaps.map(u128::from).chain([7_046_029_254_386_353_130]).filter(|gap| *gap < 1 << 63) {
        let low = (gap + gap.saturating_mul(gap).saturating_mul(5).isqrt()) / 2;
        for near in (low - 1..=low + 1).filter(|near| near + gap <= MAX.into()) {
            input += &format!("{near} {0}\n{0} {near}\n", near + gap);
            expected += if near == low { "0\n0\n" } else { "1\n1\n" };
        }
    }
    assert!(output("--game wythoff", input) == expected);
}

/// The proof of the closed forms, by cases. A pile is some blocks and a rest, and its value likewise; the parts of a
/// split can have the pile's value only if the rests agree and the values' blocks add up to an even number more.
#[test]
fn no_split_has_the_value_of_its_pile() {
    for (game, block, parts) in [("multisg", 4i64, 2), ("split3", 8, 3)] {
        let table = output(&format!("table {game} --upto 99"), "");
        let values: Vec<i64> = table.lines().map(|line| line.split_once(' ').unwrap().1.parse().unwrap()).collect();
        for rests in 0..block.pow(parts) {
            let piles = (0..parts).map(|part| (block + rests / block.pow(part) % block) as usize);
            let whole = values[piles.clone().sum::<usize>()];
            let xor = piles.clone().fold(0, |xor, pile| xor ^ values[pile]);
            let spare = piles.map(|pile| values[pile] / block).sum::<i64>() - whole / block;
            assert!(xor % block != whole % block || spare < 0 || spare % 2 == 1, "{game} {rests}");
        }
    }
}

#[test]
fn a_split_may_be_worth_more_than_its_pile() {
    let parts = [40, 50, 60].map(|bit| (1u64 << bit) - 1);
    let (pile, first) = (
        parts.iter().sum::<u64>(),
        answers("--answer move", format!("split3 2 {0} {1}", parts.iter().sum::<u64>(), parts.iter().sum::<u64>() + 2)),
    );
    assert_eq!(first, format!("1: {pile} -> {}", spaced(&parts).replace(' ', "+")));
    let pairs = (0..300).flat_map(|pile| (1..4).map(move |more| format!("split3 2 {pile} {}\n", pile + more)));
    output("--answer move --method both", pairs.collect::<String>());
}

/// The first move on large piles must leave a loss.
#[test]
fn moves_on_large_piles_win() {
    let mut random = Random(3);
    let sums = [
        "nim",
        "antinim",
        "multisg",
        "split3",
        "bash --with max=1000000007",
        "take --with min=99999 --with max=123456789012",
        "take12k --with jump=3000000000",
        "fraction --with divisor=7",
        "subtract --with set=2,5,9",
        "subtract --with set=1,primes",
        "octal --with code=0.77",
        "octal --with code=0.156",
        "adjacent --with set=2",
    ];
    for game in sums {
        let options = format!("--game {game} --layout 'k piles[k]'");
        let mut pile = || {
            if random.upto(3) == 0 {
                MAX - random.upto(9)
            } else {
                random.upto(MAX) >> (random.upto(1) * random.upto(63))
            }
        };
        let positions: Vec<Vec<u64>> = (0..200).map(|at| (0..=at % 3).map(|_| pile()).collect()).collect();
        let text = |positions: &[Vec<u64>]| {
            positions.iter().map(|piles| format!("{} {}\n", piles.len(), spaced(piles))).collect::<String>()
        };
        let mut after = positions.clone();
        for (piles, line) in after.iter_mut().zip(output(&format!("{options} --answer move"), text(&positions)).lines())
        {
            let numbers: Vec<u64> = line.split([' ', ':', '+']).filter_map(|word| word.parse().ok()).collect();
            if let [at, from, left @ ..] = &numbers[..] {
                assert!(piles.remove(*at as usize - 1) == *from && left.iter().sum::<u64>() <= *from, "{game}: {line}");
                piles.extend(left);
            }
        }
        assert_eq!(output(&options, text(&after)), "0\n".repeat(200), "{game}");
    }
    for game in ["wythoff", "euclid"] {
        let pairs: String = (0..500)
            .map(|_| format!("{} {}\n", MAX - (random.upto(MAX) >> random.upto(63)), random.upto(MAX)))
            .collect();
        let moves = output(&format!("--game {game} --answer move"), &pairs);
        let after =
            moves.lines().zip(pairs.lines()).map(|(line, pair)| line.split_once("-> ").map_or(pair, |parts| parts.1));
        assert_eq!(
            output(&format!("--game {game}"), after.collect::<Vec<&str>>().join("\n")),
            "0\n".repeat(500),
            "{game}"
        );
    }
}

#[test]
fn nim_products_make_a_field() {
    let mut random = Random(4);
    let times = |a: u64, b: u64| answers("--game nimproduct", format!("{a} {b}")).parse::<u64>().unwrap();
    assert_eq!(times(1 << 32, 1 << 32), 3 << 31);
    for _ in 0..10 {
        let [a, b, c] = [(); 3].map(|()| random.upto(MAX));
        assert_eq!((times(times(a, b), c), times(a, b ^ c)), (times(a, times(b, c)), times(a, b) ^ times(a, c)));
    }
}

fn plus(a: &str, b: &str) -> String {
    let digit = |text: &str, at: usize| text.len().checked_sub(at + 1).map_or(0, |at| text.as_bytes()[at] - b'0');
    let (mut carry, mut sum) = (0, Vec::new());
    for at in 0..=a.len().max(b.len()) {
        let total = digit(a, at) + digit(b, at) + carry;
        sum.push(char::from(b'0' + total % 10));
        carry = total / 10;
    }
    sum.iter().rev().collect::<String>().trim_start_matches('0').into()
}

#[test]
fn piles_of_ten_thousand_digits() {
    let (mut a, mut b) = ("1".to_string(), "2".to_string());
    while a.len() < 1000 {
        a = plus(&a, &b);
        b = plus(&a, &b);
    }
    let (above, both) = (plus(&b, "1"), [&a, &b].map(|pile| plus(pile, "7")).join(" "));
    assert_eq!(
        answers("", format!("wythoff {a} {b} wythoff {b} +00{a} wythoff {a} {above} wythoff {b} {}", plus(&a, &b))),
        "0|0|1|1"
    );
    assert!(answers("--answer moves", format!("wythoff {both}")).ends_with(&format!("{both} -> {a} {b}")));
    assert_eq!(answers("--answer move", format!("wythoff 3 {b}")), format!("3 {b} -> 3 5"));

    let nines = "9".repeat(10_000);
    assert_eq!(
        answers("", format!("bash {nines} 8 bash {nines} 9 subtract powers-of-2 1 {nines} wythoff {nines} {nines}")),
        "0|1|0|1"
    );
    assert_eq!(
        answers("--answer value", format!("subtract 3 1 3 4 2 {nines} 4 bash 18446744073709551621 {MAX}")),
        "3|5"
    );
    assert_eq!(answers("--answer moves", format!("bash {nines} 9")), format!("1: {nines} -> {}0", &nines[1..]));
    assert_eq!(answers("", format!("subtract 2 1 2 300 {}", format!("{nines} 1 ").repeat(150))), "0");
    grundy("", format!("bash 1{nines} 3")).refuses("10001 digits, and the limit is 10000");
    grundy("", format!("subtract squares 1 {nines}")).refuses("needs a proved period");
    grundy("--method both", format!("bash {nines} 3")).refuses("out of reach of a table");
    for case in ["nim 1", "multisg 1", "euclid 1", "fibonacci", "octal .77 1", "bash 1"] {
        grundy("", format!("{case} 18446744073709551616")).refuses("past the limit of 2^64-1");
    }
}

#[test]
fn long_positions_stream_to_the_same_answers() {
    let mut random = Random(5);
    for (head, width) in
        [("nim", 1), ("antinim", 1), ("multisg", 1), ("staircase", 1), ("subset", 1), ("take 1 7", 1), ("fractions", 2)]
    {
        for count in [257, 5001, 40_000] {
            let half: Vec<u64> =
                (0..(count / 4 * 2) * width).map(|_| 2 + 2 * (random.upto(1 << 20) >> random.upto(20))).collect();
            let odd_one = vec![1; (count % 4 * width) as usize];
            let case = format!("{head} {count} {0} +{0} {1}", spaced(&half), spaced(&odd_one));
            let expected = if odd_one.is_empty() { "0" } else { "1" };
            assert_eq!(
                [answers("", &case).as_str(), &answers("--explain", &case)[..1]],
                [expected; 2],
                "{head} {count}"
            );
        }
    }
}

#[test]
fn graphs_and_trees_may_be_deep() {
    let path: String = (1..1_000_000).map(|vertex| format!("{vertex} {}\n", vertex + 1)).collect();
    assert_eq!(answers("--answer value", format!("dag 1000000 999999 {path} 1 1 tree 1000000 {path}")), "1|999999");
    assert_eq!(answers("--answer move", format!("dag {MAX} 1 {MAX} 7 1 {MAX}")), format!("1: {MAX} -> 7"));
}

#[test]
fn what_has_no_answer_is_refused_in_words() {
    let refusals = [
        ("--answer value", "antinim 1 1", "antinim has no Sprague-Grundy value"),
        ("--answer move", "mex 1 1", "mex is no game"),
        ("--method table", "nim 1 1000000000000000000", "out of reach"),
        ("--answer value", "wythoff 1 1000000000000000000", "out of reach"),
        ("--answer count", "multisg 2 6917529027641081854 2305843009213693947", "more winning moves than the limit"),
        ("", "grundy 1 1000001", "the table limit is 1000000"),
        // The limit that is named does not depend on how far past it the pile is.
        ("", "subtract primes 1 152597", "the table limit is 152596"),
        ("", "subtract primes 1 1000000000000", "the table limit is 152596"),
        ("", "adjacent primes 1 33613", "the table limit is 33612"),
        ("", "adjacent primes 1 1000000000000", "the table limit is 33612"),
        ("--table-limit 500", "octal 0.6 1 501", "no period is proved, and 501 is out of reach"),
        ("", "subtract 2 1000000007 2000000011 1 1000000000000", "no period is proved"),
        ("", "subtract 2 1 0 1 5", "the set holds 0"),
        ("", "dag 3 3 1 2 2 3 3 2 1 1", "a cycle through vertex 2"),
        ("", "dag 3 1 1 4 1 1", "names vertex 4"),
        ("", "tree 4 1 2 3 4 4 3", "no tree"),
        ("", "tree 3 1 2 3 3", "no tree"),
        ("", "tree 0", "v is 0, too few to have edges"),
        ("", "take 3 2 1 5", "min must be from 1 to max"),
        ("", "octal 0.8 1 5", "expected an octal code"),
        ("", "strip 2 4 4", "two coins are on one cell"),
        ("", "ordered 2 4 3", "smaller than the pile before"),
        ("", "fractions 1 4 0", "a divisor is 0"),
    ];
    for (options, input, reason) in refusals {
        grundy(options, input).says("stdin:1:").says(": case 1: ").refuses(reason);
    }
}

/// No mix of tags, edge numbers and options may panic or hang.
/// Each game gets three rounds of cases, of which these are run.
fn try_edge_numbers(rounds: &[usize]) {
    let ways = ["", "--answer value", "--answer move", "--explain", "--method both", "--answer count"];
    let (mut random, edges) = (Random(6), [0, 0, 1, 1, 1, 2, 2, 3, 4, 7, 1 << 32, 1 << 63, MAX - 1, MAX]);
    for tag in crate::playout::TAGS.split(' ') {
        for (round, options) in (0..3).flat_map(|round| ways.map(|options| (round, options))) {
            let small = crate::playout::random_case(tag, &mut random);
            let mut words: Vec<String> = small.split_whitespace().map(String::from).collect();
            for _ in 0..2 {
                let at = words.len() - 1 - (random.upto(words.len() as u64 - 1) >> random.upto(1)) as usize;
                words[at] = edges[random.upto(13) as usize].to_string();
            }
            if !rounds.contains(&round) {
                continue;
            }
            let report = grundy(&format!("{options} --table-limit 300"), format!("{tag} {}", words.join(" ")));
            assert!(
                report.code == 0 || report.code == 2 && report.err.starts_with("grundy: stdin:"),
                "{tag} {words:?} {options}: {}",
                report.err
            );
        }
    }
}

#[test]
fn edge_numbers_give_an_answer_or_a_refusal() {
    try_edge_numbers(&[0]);
}

#[test]
#[ignore = "slow: make test-all"]
fn more_edge_numbers_give_an_answer_or_a_refusal() {
    try_edge_numbers(&[1, 2]);
}

#[test]
fn a_misere_player_without_a_move_has_won() {
    for method in ["auto", "table"] {
        for answer in ["winner", "taken", "taken-index", "before-after"] {
            let options = format!("--win W --lose L --answer {answer} --method {method}");
            let input = "antinim 1 0  antinim 0  antitake 0 1 3  antinim 1 1  antitake 1 1 3  nim 1 0";
            assert_eq!(grundy(&options, input).out, "W\nW\nW\nL\nL\nL\n", "{options}");
        }
    }
}

#[test]
fn the_rule_is_never_answered_by_a_formula_or_a_period() {
    let huge = 1_000_000_000_000_000_000u64;
    let cases = ["ring 1 2 1", "adjacent 1 2 1", "octal 0.77 1", "subtract 1 2 1", "fibonacci", "wythoff 1"];
    for case in cases.map(|start| format!("{start} {huge}")) {
        output("", &case);
        grundy("--method table", &case).refuses("out of reach");
        grundy("--method both", &case).refuses("out of reach");
    }
}

#[test]
fn every_limit_that_a_refusal_names_is_in_the_manual() {
    let manual = output("help games", "").replace(',', "");
    let refusals = [
        ("--method table", "euclid 1000000000 1", "out of reach"),
        ("--method table", "nim 1 10000001", "table limit"),
        ("--method table", "nim 1 10000000", "moves"),
        ("--table-limit 5e9", "", "--table-limit"),
        ("--table-limit 1e6", "cutting 2 10001", "at the most"),
        ("--table-limit 1e6 --answer value", "wythoff 1 30001", "at the most"),
        ("--table-limit 1e9", "subtract primes 1 200000000", "listed up to"),
        ("--table-limit 4e9 --answer moves", "subtract 1,primes 1 200000001", "listed up to"),
        ("--answer value", "wythoff 1 3001", "table limit"),
        ("--answer value", "fibonacci 250001", "table limit"),
        ("--with factor=1000001", "fibonacci 1000001", "at most"),
        ("", "cutting 2 1001", "table limit"),
        ("", "fraction 1000000001 1 1000000000000000001", "steps"),
        ("", "subtract 2 1000000007 2000000011 1 1000000000001", "table limit"),
        ("--game subtract --with set=1..2000001", "", "ranges"),
        ("--answer raises", "bash 1 2000001", "raises"),
        ("--answer count", "take 2000000 4000000 1 3500000", "more winning moves"),
    ];
    for (options, input, cause) in refusals {
        let report = grundy(options, input);
        report.refuses(cause);
        let numbers = report.err.split(|letter: char| !letter.is_ascii_digit()).filter(|number| number.len() > 3);
        let given = format!("{options} {input}");
        let is_given = |number: &str| given.split([' ', '.', '=']).any(|word| word == number);
        for limit in numbers.filter(|number| !is_given(number)) {
            // The table of `fibonacci` ends at a listed number divided by the factor.
            let listed = if limit == "250000" { "500000" } else { limit };
            assert!(manual.split(|letter: char| !letter.is_ascii_digit()).any(|word| word == listed), "{}", report.err);
        }
    }
}

#[test]
fn a_set_is_divided_by_its_gcd() {
    let take = 300_000_000_000_000_007u64;
    let pile = 1_000_000_000_000_000_000;
    assert_eq!(
        answers("--answer move", format!("subtract 1 {take} 1 {pile}")),
        format!("1: {pile} -> {}", pile - take)
    );
    assert_eq!(answers("", format!("subtract 1 {take} 1 {}", 2 * take + 5)), "0");
    // With the takes 1, 3 and 4, the pile 10^30 has the value 1 and the pile 10^30 + 1 has the value 0.
    let set = "3 1000000000 3000000000 4000000000";
    let zeros = "0".repeat(29);
    assert_eq!(answers("", format!("subtract {set} 1 1{zeros}0999999999  subtract {set} 1 1{zeros}1000000000")), "1|0");
    assert!(output("pattern subtract 6,18,24", "").contains("period: 42\npreperiod: 0\n"));
}

/// Winners are found sixteen piles at a time where the takes allow it.
#[test]
fn subtraction_tables_agree_with_the_rule_for_long_takes_and_common_factors() {
    let mut random = Random(7);
    let mut input = String::new();
    for _ in 0..150 {
        let factor = 1 + random.upto(1) * random.upto(5);
        let least = 1 + random.upto(40);
        let set: Vec<u64> = (0..=random.upto(4)).map(|_| factor * (least + random.upto(60))).collect();
        for _ in 0..4 {
            input += &format!("subtract {} {} 1 {}\n", set.len(), spaced(&set), random.upto(4000));
        }
    }
    for answer in ["winner", "moves"] {
        let options = format!("--answer {answer}");
        assert!(output(&options, &input) == output(&format!("{options} --method table"), &input), "{answer}");
    }
}

/// Looking through a vertex's edges again for each token would take 4 · 10^10 steps.
#[test]
fn many_tokens_may_share_a_vertex_of_many_edges() {
    let count = 200_000;
    // Vertex 1 has the value 1, vertex 2 has the value 2, and all others have the value 0.
    let edges: String = (3..3 + count).map(|to| format!("1 {to}\n")).collect();
    let case = format!("dag {} {} {edges} 2 1 2 3 {} {} 2", count + 2, count + 2, count + 1, "1 ".repeat(count));
    assert_eq!(answers("--answer moves", case), format!("{}: 2 -> 3", count + 1));
}

/// Starting the table again for each case would take minutes.
#[test]
fn fibonacci_nim_keeps_a_table_for_each_factor() {
    let options = "--game fibonacci --layout 'factor pile' --answer value";
    let pair = output(options, "2 10000") + &output(options, "3 10000");
    assert!(output(options, "2 10000 3 10000\n".repeat(10_000)) == pair.repeat(10_000));
}

#[test]
fn table_honours_an_option_or_refuses_it() {
    for game in
        ["multisg", "ring 2,3", "octal 0.137", "fibonacci 3", "antitake 2,3", "dag 3,2,2,1", "subtract 1,primes"]
    {
        let usual = grundy(&format!("table {game} --upto 30"), "").out;
        assert_eq!(usual.lines().count(), 31, "{game}");
        for method in ["table", "both"] {
            let report = grundy(&format!("table {game} --upto 30 --method {method}"), "");
            assert_eq!((report.code, &report.out), (0, &usual), "{game} {method}");
        }
    }
    for option in ["--answer move", "--explain", "--join", "--prefix x", "--cases one", "--words zh", "--bounds k=1..2"]
    {
        let name = option.split(' ').next().unwrap();
        grundy(&format!("table --game nim --upto 2 {option}"), "").refuses(name);
    }
    grundy("table nim --upto 9 --table-limit 8", "").refuses("past --table-limit");
    grundy("table dag 1,2,3 --upto 3", "").refuses("two numbers for each edge");
}

/// The whole table would take days.
#[test]
fn table_prints_rows_as_it_finds_them() {
    for game in [&["grundy"][..], &["octal", "0.007"], &["ring", "primes"], &["multisg", "--method", "table"]] {
        let mut command = Command::new(GRUNDY);
        let mut table = command.arg("table").args(game).args(["--upto", "1e9"]).stdout(Stdio::piped()).spawn().unwrap();
        let first = BufReader::new(table.stdout.as_mut().unwrap()).lines().next();
        table.kill().unwrap();
        table.wait().unwrap();
        assert_eq!(first.unwrap().unwrap(), "0 0");
    }
}
