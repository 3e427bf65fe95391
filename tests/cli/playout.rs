//! Every answer of every game, by formula and by table, against a play-out of its rule.

use crate::desk::{Random, answers, output, spaced};
use crate::rules::{self, Game, Tokens, answer};

pub const TAGS: &str = "bash nim wythoff antinim multisg subtract dag mex octal adjacent ring grundy take antitake take12k \
    fraction fractions split3 staircase strip ordered northcott subset fibonacci euclid cutting tree nimproduct corners";

pub fn asks(tag: &str) -> &'static [&'static str] {
    match tag {
        "mex" | "nimproduct" => &["value"],
        "antinim" | "antitake" | "subset" => &["winner", "move", "moves", "count"],
        _ => &["winner", "value", "move", "moves", "count"],
    }
}

fn counted(numbers: Vec<u64>, width: usize) -> String {
    format!("{} {}", numbers.len() / width, spaced(&numbers))
}

/// A small valid case, without its tag.
pub fn random_case(tag: &str, random: &mut Random) -> String {
    let mut numbers = |count: u64, low: u64, high: u64| {
        let (count, high) = if count > 0 { (count, high) } else { (random.upto(4), low + random.upto(high - low)) };
        (0..count).map(|_| low + random.upto(high - low)).collect::<Vec<u64>>()
    };
    let (set, piles, few) = (counted(numbers(0, 1, 9), 1), counted(numbers(0, 0, 40), 1), numbers(0, 0, 6));
    let (mut range, size) = (numbers(2, 1, 9), numbers(1, 1, 8)[0]);
    range.sort();
    match tag {
        "bash" => spaced(&[numbers(1, 0, 40), numbers(1, 0, 9)].concat()),
        "take12k" => spaced(&[numbers(1, 0, 60), numbers(1, 1, 13)].concat()),
        "nim" | "multisg" | "split3" | "grundy" => piles,
        "antinim" | "staircase" | "subset" | "mex" => counted(few, 1),
        "subtract" | "adjacent" | "ring" => format!("{set} {piles}"),
        "take" => format!("{} {piles}", spaced(&range)),
        "antitake" => spaced(&[numbers(1, 0, 40), range].concat()),
        "fraction" => format!("{size} {piles}"),
        "fractions" => counted((0..size / 2).flat_map(|_| [numbers(1, 0, 40)[0], numbers(1, 1, 7)[0]]).collect(), 2),
        "octal" => format!(
            "{}.{} {piles}",
            ["0", "", "4"][size as usize % 3],
            spaced(&numbers(1 + size / 3, 0, 7)).replace(' ', "")
        ),
        "dag" => {
            let edges = (0..2 * size).map(|_| numbers(2, 0, 6)).filter(|edge| edge[0] * 3 % 7 < edge[1] * 3 % 7);
            format!("6 {} {}", counted(edges.flatten().collect(), 2), counted(few, 1))
        }
        "wythoff" | "euclid" => spaced(&numbers(2, 0, 3 * size)),
        "cutting" => spaced(&numbers(2, 2, 14)),
        "nimproduct" => spaced(&numbers(2, 0, size + 9)),
        "corners" => counted(numbers(2 + size / 4 * 2, 0, 5), 2),
        "northcott" => {
            counted((0..size / 2).map(|_| numbers(2, 1, 9)).filter(|row| row[0] != row[1]).flatten().collect(), 2)
        }
        "strip" => counted(
            numbers(0, 1, 12)
                .into_iter()
                .fold(vec![], |coins, coin| if coins.contains(&coin) { coins } else { [coins, vec![coin]].concat() }),
            1,
        ),
        "ordered" => {
            counted(few.iter().scan(0, |pile, step| Some(*pile + step / 2).inspect(|next| *pile = *next)).collect(), 1)
        }
        "fibonacci" => spaced(&numbers(1, 0, 40)),
        "tree" => {
            let name = |vertex: u64| if vertex == 1 { 1 } else { size + 2 - vertex };
            let edges = (2..=size).map(|vertex| [name(numbers(1, 1, vertex - 1)[0]), name(vertex)]);
            format!(
                "{size} {}",
                spaced(&edges.flat_map(|[a, b]| if (a + b) % 2 == 0 { [a, b] } else { [b, a] }).collect::<Vec<u64>>())
            )
        }
        _ => panic!("no cases for {tag}"),
    }
}

fn assert_agrees(options: &str, asks: &[&str], cases: &mut [(String, Game)]) {
    let input: String = cases.iter().map(|case| format!("{}\n", case.0)).collect();
    for ask in asks {
        let expected: Vec<String> = cases.iter_mut().map(|case| answer(&mut case.1, ask)).collect();
        for method in ["auto", "table"] {
            let found = output(&format!("{options} --answer {ask} --method {method}"), &input);
            assert_eq!(found.lines().count(), cases.len());
            for ((found, expected), case) in found.lines().zip(&expected).zip(&*cases) {
                assert_eq!(found, expected, "{options} --answer {ask} --method {method}: {}", case.0);
            }
        }
    }
}

#[test]
fn every_game_agrees_with_its_rule() {
    let mut random = Random(1);
    for tag in TAGS.split(' ') {
        let texts = (0..250).map(|_| random_case(tag, &mut random));
        let mut cases: Vec<_> =
            texts.map(|text| (format!("{tag} {text}"), rules::game(tag, &mut Tokens::new(&text)))).collect();
        assert_agrees("", asks(tag), &mut cases);
        let explained = output("--explain", cases.iter().map(|case| format!("{}\n", case.0)).collect::<String>());
        assert!(explained.lines().filter(|line| line.starts_with("  ")).count() >= cases.len());
    }
}

#[test]
fn the_manual_lists_the_games_that_are_tested() {
    let page = output("help games", "");
    let listed =
        page.lines().filter_map(|line| line.strip_prefix("| `")?.split('`').next()).filter(|tag| !tag.starts_with('-'));
    assert_eq!(listed.collect::<std::collections::BTreeSet<_>>(), TAGS.split(' ').collect());
}

#[test]
fn fibonacci_nim_agrees_for_any_factor_and_in_sums() {
    let piles = (0..45).map(|pile| vec![pile]).chain((0..40).map(|pile| vec![pile % 13, pile / 2]));
    let cases = (1..7).flat_map(|factor| {
        piles
            .clone()
            .map(move |piles| (format!("{factor} {}", counted(piles.clone(), 1)), rules::fibonacci(&piles, factor)))
    });
    assert_agrees("--game fibonacci --layout 'factor k piles[k]'", asks("fibonacci"), &mut cases.collect::<Vec<_>>());
}

#[test]
fn named_sets_agree_with_their_members() {
    fn prime_factors(number: u64) -> Vec<u64> {
        (2..=number).filter(|prime| number % prime == 0 && (2..*prime).all(|other| prime % other != 0)).collect()
    }
    type Holds = fn(u64) -> bool;
    let sets: [(&str, Holds); 8] = [
        ("fibonacci", |take| [1, 2, 3, 5, 8, 13, 21, 34, 55, 89].contains(&take)),
        ("powers-of-2", |take| take.count_ones() == 1),
        ("squares", |take| take.isqrt().pow(2) == take),
        ("primes", |take| prime_factors(take) == [take]),
        ("1,primes", |take| take == 1 || prime_factors(take) == [take]),
        ("1,prime-powers", |take| prime_factors(take).len() < 2),
        ("powers-of-2,3", |take| take.count_ones() == 1 || take == 3),
        ("powers-of-2,primes", |take| take.count_ones() == 1 || prime_factors(take) == [take]),
    ];
    for (name, holds) in sets {
        let members = counted((1..100).filter(|&take| holds(take)).collect(), 1);
        for tag in ["subtract", "adjacent", "ring"] {
            let piles = (0..if tag == "subtract" { 100 } else { 35 }).step_by(if tag == "subtract" { 1 } else { 2 });
            let case = |pile: u64| {
                (
                    format!("{tag} {name} 2 {pile} 4"),
                    rules::game(tag, &mut Tokens::new(&format!("{members} 2 {pile} 4"))),
                )
            };
            assert_agrees("", asks(tag), &mut piles.map(case).collect::<Vec<_>>());
        }
    }
}

/// The closed forms against the solver's own mex tables, far past what a play-out reaches.
#[test]
fn formulas_agree_with_long_tables() {
    let games = [
        ("multisg", 6000),
        ("split3", 700),
        ("bash --with max=37", 20_000),
        ("take --with min=7 --with max=30", 20_000),
        ("take12k --with jump=999", 200_000),
        ("take12k --with jump=1000", 200_000),
        ("fraction --with divisor=2", 8000),
        ("fraction --with divisor=61", 30_000),
        ("subtract --with set=powers-of-2", 200_000),
        ("subtract --with set=1,primes", 20_000),
        ("subtract --with set=1,prime-powers", 20_000),
        ("subtract --with set=2,5,7,19", 200_000),
        ("octal --with code=0.11337", 2000),
        ("grundy", 5000),
    ];
    for (game, last) in games {
        let lines =
            output(&format!("--game {game} --layout 'n (pile)[0..n]' --answer value --method both"), last.to_string());
        assert_eq!(lines.lines().count(), 2 * (last + 1), "{game}");
    }
    for factor in [1, 2, 3, 50] {
        output(&format!("--game fibonacci --with factor={factor} --layout 'n (pile)[0..n]' --method both"), "9000");
    }
    for (game, last) in [("wythoff", 500), ("euclid", 150), ("nimproduct", 40)] {
        let pairs: String = (0..last * last).map(|at| format!("{} {}\n", at / last, at % last)).collect();
        assert_eq!(output(&format!("--game {game} --method both"), pairs).lines().count(), 2 * last * last);
    }
}

/// The solver and its submissions take this on trust up to a million; a table limit makes it compute.
#[test]
#[ignore = "slow: make test-all"]
fn no_pile_of_grundys_game_loses_from_1223_to_a_million() {
    let winners = answers("--game grundy --layout 'n (pile)[0..n]' --join --table-limit 1000000", "1000000");
    assert_eq!((winners.len(), winners.matches('0').count(), winners.rfind('0')), (1_000_001, 42, Some(1222)));
}

#[test]
fn treblecross_is_the_octal_game_that_the_catalogue_says() {
    fn wins(cells: u32, crosses: u32, known: &mut std::collections::HashMap<u32, bool>) -> bool {
        if let Some(&known) = known.get(&crosses) {
            return known;
        }
        let after = (0..cells).map(|cell| crosses | 1 << cell).filter(|&after| after != crosses);
        let result = after.clone().any(|row| row & row >> 1 & row >> 2 != 0)
            || after.into_iter().any(|row| !wins(cells, row, known));
        known.insert(crosses, result);
        result
    }
    for cells in 3..23 {
        let expected = if wins(cells, 0, &mut Default::default()) { "1" } else { "2" };
        assert_eq!(answers("--problem poj-3537", cells.to_string()), expected, "{cells}");
    }
}
