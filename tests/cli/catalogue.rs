//! Each catalogue entry against its statement, which is told again here in terms of the played-out rules.

use crate::desk::{grundy, output, problem_ids, spaced, words};
use crate::rules::{self, Game, Tokens};

/// The game, with a case's numbers put in its default layout.
fn game(tag: &str, numbers: &str) -> Game {
    rules::game(tag, &mut Tokens::new(numbers))
}

fn counted(numbers: &[u64]) -> String {
    format!("{} {}", numbers.len(), spaced(numbers))
}

/// The numbers in each winning move's text.
fn moves(mut game: Game) -> Vec<Vec<u64>> {
    let numbers = |text: &String| text.split([' ', ':']).filter_map(|word| word.parse().ok()).collect();
    game.winning_moves().iter().map(numbers).collect()
}

/// Id, framing (`t` a count, `e` to the end, `0` zeros, `1` one case), the game or a rule below, and the words.
const STATEMENTS: &str = "\
hdu-1536 0 s-nim W L; cses-1729 1 stick W L; atcoder-dp_k 1 stones First Second; acwing-893 1 subtract Yes No
51nod-1067 t 1,3,4 A B; cf-1194d t take12k Alice Bob; hdu-1847 e 1,2,4,8,16 Kiki Cici; 51nod-1068 t 1,2,4,8,16 A B
hdu-1848 0 three Fibo Nacci; luogu-p4018 t 1,2,3,4,5,7,8,9,11,13,16,17,19 'October wins!' 'Roy wins!'
luogu-p4860 t 1,2,3,5,7,11,13,17,19 'October wins!' 'Roy wins!'; luogu-p2197 t nim Yes No; cses-1730 t nim first second
acwing-891 1 nim Yes No; hdu-1850 0 count - -; hdu-2176 0 all Yes No; luogu-p1247 1 first - lose
hdu-1730 e rows 'I WIN!' 'BAD LUCK!'; hdu-1846 t bash first second; hdu-2188 t bash Grass Rabbit; 51nod-1066 t bash A B
cses-1098 t upto3 first second; hdu-2149 e auction - none; hdu-2897 e antitake WIN LOST; hdu-3032 t multisg Alice Bob
hdu-5795 t split3 'First player wins.' 'Second player wins.'; cses-2207 t unequal first second; poj-2311 e cutting WIN LOSE
hdu-1527 e wythoff 1 0; poj-1067 e wythoff 1 0; luogu-p2252 1 wythoff 1 0; 51nod-1185 t wythoff A B; luogu-p3024 1 queen Bessie 'Farmer John'
hdu-2177 0 pairs 1 0; cses-1099 t sink first second; acwing-892 1 staircase Yes No
poj-1704 t strip 'Georgia will win' 'Bob will win'; luogu-p3480 t ordered TAK NIE; atcoder-arc091_f 1 fractions Takahashi Aoki
uva-1482 t half YES NO; hdu-1907 t antinim John Brother; hdu-2509 e antinim Yes No; hdu-2999 e lengths 1 2
hdu-3980 t chain aekdycoin abcdxyzk; poj-2484 0 circle Alice Bob; poj-3537 e crosses 1 2; hdu-1524 e chess WIN LOSE
hdu-3094 t tree Alice Bob; atcoder-agc017_d 1 tree Alice Bob; hdu-2516 0 fibonacci 'First win' 'Second win'
poj-3922 t factor - lose; uva-10368 0 euclid 'Stan wins' 'Ollie wins'; yosupo-nim_product_64 t product - -
hdu-3404 t corners 'Have a try, lxhgww.' \"Don't waste your time.\"; cses-2208 t subset first second";

/// One case's output, without its last line end.
fn case(rule: &str, number: u64, input: &mut Tokens, [win, lose]: [&str; 2]) -> String {
    let word = |mut game: Game| if game.wins() { win } else { lose }.to_string();
    let lines = |lines: Vec<String>| lines.join("\n");
    match rule {
        "s-nim" => {
            let set = counted(&input.counted(1));
            (0..input.number())
                .map(|_| word(game("subtract", &format!("{set} {}", counted(&input.counted(1))))))
                .collect()
        }
        "stick" => {
            let (last, set) = (input.number(), counted(&input.counted(1)));
            (1..=last).map(|pile| word(game("subtract", &format!("{set} 1 {pile}")))).collect()
        }
        "stones" => {
            let (members, pile) = (input.number(), input.number());
            word(game("subtract", &format!("{} 1 {pile}", counted(&input.numbers(members)))))
        }
        "three" => word(game("subtract", &format!("6 1 2 3 5 8 13 {}", counted(&input.numbers(3))))),
        "upto3" => word(rules::takes(&input.counted(1), |_, take| take <= 3)),
        "half" => word(rules::takes(&input.counted(1), |pile, take| 2 * take <= pile)),
        "count" => moves(rules::game("nim", input)).len().to_string(),
        "all" | "first" => {
            let mut piles = input.counted(1);
            match &moves(game("nim", &counted(&piles)))[..] {
                [] => lose.into(),
                all if rule == "all" => {
                    format!("{win}\n{}", lines(all.iter().map(|found| spaced(&found[1..])).collect()))
                }
                [first, ..] => {
                    piles[first[0] as usize - 1] = first[2];
                    format!("{} {}\n{}", first[1] - first[2], first[0], spaced(&piles))
                }
            }
        }
        "rows" => {
            let (rows, _) = (input.number(), input.number());
            word(game("northcott", &format!("{rows} {}", spaced(&input.numbers(2 * rows)))))
        }
        "auction" => {
            let (price, most) = (input.number(), input.number());
            let bids: Vec<u64> = (1..=most)
                .filter(|&bid| bid >= price || !game("bash", &format!("{} {most}", price - bid)).wins())
                .collect();
            if bids.is_empty() { lose.into() } else { spaced(&bids) }
        }
        "unequal" => word(game("grundy", &counted(&input.numbers(1)))),
        "queen" => {
            input.numbers(2);
            lines((0..input.number()).map(|_| word(rules::game("wythoff", input))).collect())
        }
        "pairs" => {
            let mut found = moves(rules::game("wythoff", input));
            found.sort_by_key(|to| (to[0] == to[2] || to[1] == to[3], to[0] != to[2]));
            let mut pairs = vec![if found.is_empty() { lose } else { win }.to_string()];
            for pair in found.iter().map(|to| spaced(&[to[2].min(to[3]), to[2].max(to[3])])) {
                pairs.extend(Some(pair).filter(|pair| !pairs.contains(pair)));
            }
            lines(pairs)
        }
        "sink" => word(game("staircase", &counted(&input.counted(1)[1..]))),
        "lengths" => {
            let set = counted(&input.counted(1));
            lines(input.counted(1).iter().map(|row| word(game("adjacent", &format!("{set} 1 {row}")))).collect())
        }
        "chain" => {
            format!("Case #{number}: {}", word(game("ring", &format!("1 {1} 1 {0}", input.number(), input.number()))))
        }
        "circle" => word(game("ring", &format!("2 1 2 1 {}", input.number()))),
        "crosses" => word(game("octal", &format!("0.007 1 {}", input.number() + 2))),
        "chess" => {
            let edges: Vec<u64> = (0..input.number())
                .flat_map(|from| input.counted(1).into_iter().flat_map(move |to| [from, to]))
                .collect();
            let queries = std::iter::repeat_with(|| input.counted(1)).take_while(|tokens| !tokens.is_empty());
            lines(
                queries
                    .map(|tokens| {
                        word(game("dag", &format!("0 {} {} {}", edges.len() / 2, spaced(&edges), counted(&tokens))))
                    })
                    .collect(),
            )
        }
        "factor" => {
            let found = moves(rules::fibonacci(&input.numbers(1), input.number()));
            format!("Case {number}: {}", found.first().map_or(lose.into(), |first| (first[1] - first[2]).to_string()))
        }
        "product" => rules::game("nimproduct", input).value().to_string(),
        set if set.contains(',') => word(game(
            "subtract",
            &format!("{} {} 1 {}", set.split(',').count(), set.replace(',', " "), input.number()),
        )),
        tag => word(rules::game(tag, input)),
    }
}

/// The right output for a small input; `None` if no statement has this id.
pub fn by_statement(id: &str, input: &str) -> Option<String> {
    let statement = STATEMENTS.split([';', '\n']).map(words).find(|statement| statement[0] == id)?;
    let (framing, mut input) = (statement[1].as_str(), Tokens::new(input));
    let cases = match framing {
        "t" => input.number(),
        "1" => 1,
        _ => u64::MAX,
    };
    let mut text = String::new();
    for number in 1..=cases {
        if cases == u64::MAX && input.0.peek().is_none_or(|&next| framing == "0" && next == "0") {
            break;
        }
        text += &(case(&statement[2], number, &mut input, [&statement[3], &statement[4]]) + "\n");
    }
    let rest: Vec<&str> = input.0.collect();
    assert!(
        rest.iter().all(|&word| word == "0") && rest.is_empty() == (framing != "0"),
        "{id}: the input ends in {rest:?}"
    );
    Some(text)
}

/// The options that `grundy problems ID` shows.
pub fn options_of(id: &str) -> String {
    output(&format!("problems {id}"), "").lines().find_map(|line| line.strip_prefix("  options: ")).unwrap().into()
}

fn compare_entries_with_statements(seeds: std::ops::Range<u64>) {
    let ids = problem_ids();
    assert_eq!((ids.len(), STATEMENTS.split([';', '\n']).count()), (55, 55));
    for id in ids {
        let options = options_of(&id);
        for seed in seeds.clone() {
            let input = output(&format!("generate {id} --size tiny --seed {seed}"), "");
            let described = if seed == 0 { options.clone() } else { format!("--problem {id}") };
            assert_eq!(Some(output(&described, &input)), by_statement(&id, &input), "{id}:\n{input}");
        }
    }
}

#[test]
fn every_entry_answers_as_its_statement_says() {
    compare_entries_with_statements(0..3);
}

#[test]
#[ignore = "slow: make test-all"]
fn every_entry_answers_as_its_statement_says_on_more_inputs() {
    compare_entries_with_statements(3..8);
}

#[test]
fn problems_are_found_by_alias_spelling_and_word() {
    assert!(output("problems POJ2960", "").starts_with("hdu-1536 "));
    assert!(output("problems hdu-2188", "").contains("published solutions"));
    assert!(output("problems hdu-1846", "").contains("limits: 1 s (assumed), 256 MB (assumed)"));
    assert!(output("problems cf-1194d", "").contains("limits: 2 s, 256 MB\n"));
    assert_eq!(output("problems Wythoff", "").lines().count(), 6);
    grundy("problems hdu-3033", "").refuses("did you mean hdu-3032?");
    grundy("--problem 1846", "").refuses("did you mean hdu-1846?");
    grundy("export hdu-1486", "").refuses("did you mean hdu-1846?");
}

#[test]
fn limits_are_the_judges_own_or_their_usual_ones() {
    for (id, memory) in [
        ("yosupo-nim_product_64", "1024 MB\n"),
        ("poj-1067", "9.76 MB\n"),
        ("hdu-1527", "32 MB\n"),
        ("luogu-p2197", "128 MB (assumed)"),
        ("atcoder-dp_k", "1024 MB (assumed)"),
    ] {
        grundy(&format!("problems {id}"), "").says(&format!(", {memory}"));
    }
}

#[test]
fn a_problem_of_one_case_is_generated_so_and_read_to_the_end() {
    assert_eq!(output("generate poj-3537", "").split_whitespace().count(), 1);
    assert_eq!(output("--problem poj-3537", "3 6"), "1\n2\n");
}

#[test]
fn options_override_an_entry() {
    assert_eq!(output("--problem hdu-1846 --words zh", "1 4 3"), "后手\n");
    assert_eq!(output("--problem atcoder-dp_k --words digits", "1 4 2"), "0\n");
    assert_eq!(output("--problem hdu-2176 --answer move --cases one", "2 1 3"), "2: 3 -> 1\n");
    assert_eq!(output("--problem cses-1098 --with max=4", "1 1 4"), "first\n");
    assert_eq!(output("--problem hdu-2177", "2 3 0 0"), "1\n1 2\n");
}
