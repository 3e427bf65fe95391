//! Problems to export, each with inputs and what the solver prints for them.
//!
//! `GRUNDY_JUDGE_DATA` names a folder of the judges' own files.

use crate::desk::{Random, grundy, problem_ids};
use crate::playout::{TAGS, asks, random_case};
use crate::samples::{pairs, root};
use std::path::Path;
use std::{env, fs};

/// The programs are not optimised, so their inputs are kept to this many bytes.
const LARGEST_INPUT: usize = 300_000;

pub struct Trial {
    pub problem: String,
    pub pairs: Vec<(String, String)>,
}

impl Trial {
    /// The first input comes again with CRLF and without its last line end, and with junk after it.
    fn new(problem: &str, inputs: Vec<String>) -> Trial {
        let solve = |input: String| {
            let report = grundy(problem, &input);
            assert_eq!(report.code, 0, "{problem}: {}\n{input:.300}", report.err);
            (input, report.out)
        };
        let mut pairs: Vec<(String, String)> = inputs.into_iter().map(solve).collect();
        let (input, expected) = pairs[0].clone();
        pairs.push((input.trim_end().replace('\n', "\r\n"), expected.clone()));
        pairs.push((format!("{input}\n\n\u{1a}END\n"), expected));
        Trial { problem: problem.into(), pairs }
    }
}

/// `None` if the options are refused.
fn generated(problem: &str) -> Option<Vec<String>> {
    let input =
        |seed: u64| Some(grundy(&format!("generate {problem} --seed {seed}"), "")).filter(|made| made.code == 0);
    (1..=2).map(|seed| Some(input(seed)?.out)).collect()
}

pub fn catalogue() -> Vec<Trial> {
    let trial = |id: &String| {
        let judged = env::var("GRUNDY_JUDGE_DATA").map_or(vec![], |folder| pairs(&Path::new(&folder).join(id)));
        let files = pairs(&root().join("samples").join(id)).into_iter().chain(judged);
        let mut inputs: Vec<String> = files.map(|(input, _)| fs::read_to_string(input).unwrap()).collect();
        inputs.extend(generated(id).unwrap().into_iter().filter(|input| input.len() <= LARGEST_INPUT));
        Trial::new(&format!("--problem {id}"), inputs)
    };
    problem_ids().iter().map(trial).collect()
}

/// Each on many small cases, and on numbers up to 2^64 where its method reaches them.
pub fn every_answer() -> Vec<Trial> {
    let mut random = Random(7);
    let mut trials = Vec::new();
    for tag in TAGS.split(' ') {
        let small: String = (0..200).map(|_| random_case(tag, &mut random) + "\n").collect();
        for ask in asks(tag) {
            let problem = format!("--game {tag} --answer {ask}");
            let has_table =
                "dag tree cutting grundy octal adjacent ring subtract fractions".split(' ').any(|its| its == tag);
            let is_laborious = matches!(
                (tag, *ask),
                ("wythoff" | "fibonacci", "value")
                    | ("corners", "move" | "moves" | "count")
                    | ("multisg" | "split3" | "take" | "antitake", "moves" | "count")
            );
            let piles = if has_table || is_laborious { "" } else { "piles=1..2^64-1" };
            let bounds = format!("--bounds 'cases=1..10 {piles}'");
            let large = generated(&format!("{problem} {bounds}")).unwrap_or_else(|| panic!("{problem} {bounds}"));
            trials.push(Trial::new(&problem, [vec![small.clone()], large].concat()));
        }
    }
    trials
}

const GENERATED: [&str; 27] = [
    "--game nim --layout 'n {k piles[k]}[n]' --answer value --bounds 'cases=1..9 n=1..9 k=0..9'",
    "--game nim --layout '{piles[2]}[3]' --answer move --bounds cases=1..9",
    "--game bash --layout 'max n {k _[k] w[k]:word pile}[n]' --bounds 'n=1..9 k=0..3 w=1..3'",
    r#"--game nim --answer before-after --win '{"是\' --lose '%n}' --prefix '\{'"#,
    "--game bash --layout 'fn int[fn] a__b main i pile pile max' --cases zeros --answer count --bounds 'fn=1..3 max=1..9'",
    "--game bash --cases one --layout 't (max pile)[t]' --prefix '#{} ' --answer move",
    "--game take --layout 'min max (n piles[n])[zeros]' --join --prefix '{}: ' --answer value",
    "--game grundy --cases one --layout 'n (pile)[3..n]' --prefix '{} ' --bounds n=5..99",
    "--game euclid --layout 'b a' --answer moves",
    "--game antitake --layout 'min max piles[1]' --answer taken",
    "--game subset --layout 'pile pile' --answer move",
    "--game nim --layout 'n m piles[2*n+m-1]' --bounds 'cases=1..9 n=1..9 m=1..9'",
    "--game fibonacci --layout 'factor k piles[k]' --answer moves --bounds 'factor=1..20 k=1..9 piles=0..200'",
    "--game subtract --with set=primes,squares,6 --answer moves --bounds 'k=1..9 piles=1..999'",
    "--game subtract --with set=powers-of-2 --layout pile --answer count --bounds pile=1..2^64-1",
    "--game subtract --with set=1,primes --answer moves --bounds 'k=1..3 piles=1..999'",
    "--game subtract --with set=1..3,5 --answer moves --bounds piles=1..1e18",
    "--game subtract --with set=2,4,7 --answer value --bounds piles=1..1e40",
    "--game subtract --with set=300000000000000007 --layout pile --bounds pile=1..1e18",
    "--game subtract --layout 'pile s set[s]' --bounds 'cases=1..9 s=1..9 set=16..200 pile=1..1e4'",
    "--game adjacent --with set=prime-powers --layout pile --bounds pile=1..200",
    "--game octal --with code=4.7 --bounds piles=1..1e18",
    "--game octal --with code=0.77 --answer value --bounds piles=1..1e18",
    "--game dag --with edges=1,2,2,3,1,3 --layout token --answer value --bounds token=0..4",
    "--game wythoff --cases zeros --bounds 'cases=1..9 piles=1..1e300'",
    "--game bash --bounds 'pile=1..1e1000 max=1..2^64-1' --answer value --cases count",
    "--game subtract --bounds 'set=1..9 k=1..9 piles=1..1e50'",
];

/// Options, an input, and what is right for it.
const WRITTEN: [(&str, &str, &str); 7] = [
    ("--game nim --layout '(pile)[2]' --join --prefix 'Case {}: '", "1 2 0 4", "Case 1: 11\nCase 2: 01\n"),
    (
        "--game nim --layout '(pile)[zeros]' --join --prefix '{}:' --answer value --bounds 'cases=1..9 queries=1..9'",
        "1 2 0 0 3 0",
        "1:1 2\n2:\n3:3\n",
    ),
    ("--game nim --layout '(pile)[0..2]' --cases one", "", "0\n1\n1\n"),
    ("--game antinim --win W --lose L --answer before-after", "1 0  1 1  1 2", "W\nL\nW\n2 1\n"),
    ("--game antitake --win W --lose L --answer taken", "0 1 3  1 1 3  3 1 3", "W\nL\n2\n"),
    ("--game multisg --answer value", "1 18446744073709551615", "18446744073709551616\n"),
    ("--game northcott --layout 'k {b a}[k]' --answer move", "2 1 5 2 4", "1: 5 1 -> 3 1\n"),
];

pub fn hard_descriptions() -> Vec<Trial> {
    let words = r#"--game nim --cases count --win '"%s\n {} {0} ??/ 先手 \' --lose "it's */ 100%d""#;
    let words = format!("{words} --prefix '{{{{}}}} \u{202e}\t{{}}: '");
    let made = |problem: &str| Trial::new(problem, generated(problem).unwrap_or_else(|| panic!("{problem}")));
    let mut trials: Vec<Trial> = GENERATED.into_iter().chain([words.as_str()]).map(made).collect();
    for (problem, input, expected) in WRITTEN {
        trials.push(Trial::new(problem, vec![input.into()]));
        assert_eq!(trials[trials.len() - 1].pairs[0].1, expected, "{problem}");
    }
    trials
}

/// A game's rule as a layout and as fixed fields, and the layouts of its position.
fn fields(tag: &str) -> (&'static str, &'static [&'static str], &'static [&'static str]) {
    const PILES: &[&str] = &["pile", "k piles[k]", "piles[3]", "pile pile", "k piles[k+1]"];
    const SETS: &[&str] = &["set=1,2", "set=2,4,7", "set=3,10,17", "set=squares", "set=1,primes"];
    match tag {
        "bash" => ("max", &["max=3"], PILES),
        "take" => ("min max", &["min=2 --with max=5"], PILES),
        "antitake" => ("min max", &["min=1 --with max=3"], &["pile"]),
        "take12k" => ("jump", &["jump=6"], PILES),
        "fraction" => ("divisor", &["divisor=3"], PILES),
        "fibonacci" => ("factor", &["factor=3"], PILES),
        "subtract" | "adjacent" | "ring" => ("s set[s]", SETS, PILES),
        "octal" => ("code", &["code=0.77", "code=0.137", "code=0.6"], PILES),
        "dag" => ("v e edges[e]", &[], &["token", "k tokens[k]"]),
        "wythoff" | "euclid" | "cutting" | "nimproduct" => ("", &[], &["a b", "b a"]),
        "fractions" | "northcott" | "corners" => ("", &[], &["a b", "k piles[k]", "k {a b}[k]"]),
        "tree" => ("", &[], &["v edges[v-1]"]),
        _ => ("", &[], PILES),
    }
}

fn pick<'a>(random: &mut Random, choices: &[&'a str]) -> &'a str {
    choices[random.upto(choices.len() as u64 - 1) as usize]
}

fn random_problem(tag: &str, random: &mut Random) -> String {
    let (mut rule, fixed_rules, positions) = fields(tag);
    let mut options = format!("--game {tag}");
    if !fixed_rules.is_empty() && random.upto(1) == 0 {
        options += &format!(" --with {}", pick(random, fixed_rules));
        rule = "";
    }
    let shapes =
        ["R P", "R P", "P R", "x R P y", "R q (P)[q]", "q (R P)[q]", "R (P)[zeros]", "R (P)[2]", "q R (pile)[2..q]"];
    let layout = pick(random, &shapes).replace('R', rule).replace('P', pick(random, positions));
    let formats = ["taken", "taken-index", "before-after", "raises", "losing-pairs"];
    let answer = pick(random, &[asks(tag), asks(tag), &formats].concat());
    let framing = pick(random, &["eof", "count", "zeros", "one"]);
    let wording = pick(random, &["", "--join", "--prefix 'Case {}: '", "--join --prefix '#{} ' --win W --lose L"]);
    // With all its counts bounded, a submission reads by ordinary means.
    let is_named = |name: &&str| layout.split(|letter: char| !letter.is_alphabetic()).any(|word| word == *name);
    let counts: String =
        ["k", "q", "s", "v", "e"].into_iter().filter(is_named).map(|name| format!("{name}=2..7 ")).collect();
    let cases = if framing == "one" || random.upto(3) == 0 { "" } else { "cases=1..20" };
    let piles = if ["dag", "tree"].contains(&tag) || layout.contains("..") { "" } else { "piles=2..60" };
    format!(
        "{options} --layout '{layout}' --answer {answer} --cases {framing} {wording} --bounds '{counts}{cases} {piles}'"
    )
}

/// So many problems of each game. Options that `generate` refuses are drawn again.
pub fn random(seed: u64, for_each_game: usize) -> Vec<Trial> {
    const MOST_DRAWS: usize = 50;
    let mut random = Random(seed.wrapping_mul(0x9e37_79b9_7f4a_7c15));
    let mut trial = |tag: &str| {
        let mut drawn = (0..MOST_DRAWS).map(|_| random_problem(tag, &mut random));
        let accepted = drawn.find_map(|problem| Some(Trial::new(&problem, generated(&problem)?)));
        accepted.unwrap_or_else(|| panic!("every problem of {tag} was refused"))
    };
    TAGS.split(' ').flat_map(|tag| vec![tag; for_each_game]).map(&mut trial).collect()
}
