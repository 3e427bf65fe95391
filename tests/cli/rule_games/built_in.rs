//! The rule file that `grundy games TAG` prints, against that game's own solver.

use super::answers;
use crate::desk::{self, Random, output, spaced};

const CASES: usize = 40;

fn numbers(random: &mut Random, count: u64, least: u64, most: u64) -> Vec<u64> {
    (0..count).map(|_| least + random.upto(most - least)).collect()
}

/// A count, and then that many groups of `width` numbers.
fn counted(random: &mut Random, width: u64, least: u64, most: u64) -> String {
    let count = 1 + random.upto(2);
    format!("{count} {}", spaced(&numbers(random, count * width, least, most)))
}

/// A small case in the game's default layout.
fn case(tag: &str, random: &mut Random) -> String {
    let low = 1 + random.upto(2);
    let high = 4 + random.upto(2);
    let pile = 1 + random.upto(29);
    let piles = counted(random, 1, 1, 25);
    match tag {
        "nim" | "multisg" | "grundy" | "split3" => piles,
        "antinim" | "staircase" | "subset" | "mex" => counted(random, 1, 0, 4),
        "bash" | "take12k" | "wythoff" | "euclid" => format!("{pile} {}", low + high - 2),
        "subtract" | "adjacent" | "ring" => format!("{} {piles}", counted(random, 1, 1, 5)),
        "octal" => format!("{}.{}{low} {piles}", ["", "0", "4"][random.upto(2) as usize], random.upto(7)),
        "take" => format!("{low} {high} {piles}"),
        "antitake" => format!("{pile} {low} {high}"),
        "fraction" => format!("{low} {piles}"),
        "fractions" | "corners" => counted(random, 2, 1, 9),
        "strip" => format!("3 {high} {low} {}", 8 + pile % 4),
        "ordered" => format!("3 {low} {high} {}", 7 + pile % 4),
        "northcott" => format!("2 {low} {high} {} {low}", pile + 4),
        "fibonacci" => (pile + 1).to_string(),
        "cutting" => format!("{} {high}", pile + 1),
        "nimproduct" => spaced(&numbers(random, 2, 0, 9)),
        "dag" => {
            let edges: Vec<String> =
                (1..=8).map(|from| format!("{} {}", from / 2 + 1, random.upto(from / 2))).collect();
            format!("5 8 {} {}", edges.join(" "), counted(random, 1, 0, 5))
        }
        "tree" => {
            let edges: Vec<String> =
                (2..=high).map(|child| format!("{child} {}", 1 + random.upto(child - 2))).collect();
            format!("{high} {}", edges.join(" "))
        }
        _ => panic!("there is no case for {tag}"),
    }
}

#[test]
fn each_built_in_game_has_a_rule_file_that_agrees_with_its_solver() {
    let mut random = Random(20_240_607);
    for line in output("games", "").lines() {
        let tag = line.split(' ').next().unwrap();
        let rule = output(&format!("games {tag}"), "");
        let options = rule.lines().find_map(|line| line.strip_prefix("# Options: ")).unwrap();
        let input: String = (0..CASES).map(|_| case(tag, &mut random) + "\n").collect();
        let asks: &[&str] = match tag {
            "mex" | "nimproduct" => &[""],
            "antinim" | "antitake" | "subset" => &["", "--answer count"],
            _ => &["", "--answer count", "--answer value"],
        };
        for ask in asks {
            let expected = desk::answers(&format!("--game {tag} {ask}"), &input);
            assert_eq!(answers(&rule, &format!("{options} {ask}"), &input), expected, "{tag} {ask} on\n{input}");
        }
    }
}
