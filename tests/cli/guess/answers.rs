//! One game for each form of answer, and for each way to a term that is not listed. Each guess is run beyond its bounds.

use super::{guess, guess_and_solve, problem};
use crate::desk::{Desk, feed};
use crate::export::batch::{GCC, RUSTC};

/// The mover's lead, where each in turn takes any card.
const LEAD: &str = "@cache\ndef lead(left):\n    return max((x - lead(left[:i] + left[i + 1:]) for i, x in enumerate(left)), default=0)\n";
const FEW_CARDS: &str = "--layout 'n a[n]' --bounds 'n=1..6 a=1..30'";

#[test]
fn three_outcomes_are_the_sign_of_a_difference() {
    let rule = "def answer():\n    mine = sum(x for x in a if x % 2 == 0)\n    return ['Bob', 'Tie', 'Alice'][(mine > max(a)) + (mine >= max(a))]\n";
    let (_, answers) = guess_and_solve(FEW_CARDS, rule, "3 500 600 1001  2 1000 7  2 1000 1001");
    assert_eq!(answers, "Alice Tie Bob");
}

#[test]
fn the_second_of_two_scores_is_made_of_the_first() {
    let rule =
        format!("{LEAD}def answer():\n    mine = (sum(a) + lead(tuple(a))) // 2\n    return [mine, sum(a) - mine]\n");
    let (text, answers) = guess_and_solve(FEW_CARDS, &rule, "8 100 800 300 400 500 600 700 200");
    assert!(text.ends_with("    return [first, second]\n"), "{text}");
    assert_eq!(answers, "2000 1600");
}

#[test]
fn a_word_and_a_number_replace_an_answer_that_a_value_leaves_slow() {
    let rule = "def moves(n):\n    for take in range(1, min(n, k) + 1):\n        yield n - take\n\n\
                def answer():\n    good = [take for take in range(1, min(n, k) + 1) if not wins(n - take)]\n    \
                return f'YES\\n{good[0]}' if good else 'NO'\n";
    let (text, answers) =
        guess_and_solve("--layout 'n k' --bounds n,k=1..1e9", rule, "1000000000 499999999  1000000000 999999997");
    assert!(text.contains("def fast_answer():"), "{text}");
    assert_eq!(answers, "NO YES 2");
}

#[test]
fn a_list_has_one_formula_of_the_index_and_the_prefix() {
    let rule =
        "def answer():\n    return ''.join('W' if sum(x - 1 for x in a[:k]) % 2 else 'L' for k in range(1, n + 1))\n";
    let (_, answers) = guess_and_solve(FEW_CARDS, rule, "9 100 1 3 1000 2 7 7 8 8");
    assert_eq!(answers, "WWWLWWWLW");
}

#[test]
fn a_grid_may_be_printed_in_lines() {
    let rule =
        "def answer():\n    return '\\n'.join(''.join('WL'[r % 2 == c % 2] for c in range(m)) for r in range(n))\n";
    assert_eq!(guess_and_solve("--layout 'n m' --bounds n,m=1..8", rule, "2 9").1, "LWLWLWLWL WLWLWLWLW");
}

#[test]
fn a_number_that_only_stands_for_none_yet_is_no_reason_to_doubt() {
    let rule = "def answer():\n    best = 10**9\n    for i in range(n + 1):\n        best = min(best, max(i, n - i))\n    return best\n";
    assert_eq!(guess_and_solve("--layout n --bounds n=1..1e9", rule, "999999999").1, "500000000");
}

#[test]
fn a_list_may_be_sorted_afterwards() {
    let rule = "def answer():\n    return sorted([abs(x - k) for x in a], reverse=True)\n";
    let (_, answers) =
        guess_and_solve("--layout 'n k a[n]' --bounds 'n=1..6 k,a=1..30'", rule, "7 100 1 2 300 99 100 7 150");
    assert_eq!(answers, "200 99 98 93 50 1 0");
}

#[test]
fn whole_coefficients_are_solved_for() {
    let rule = "def answer():\n    return 7 * max(a) - 3 * sum(a) + 11 * min(a) - 2 * a[0] + 5 * n + 13\n";
    let (_, answers) = guess_and_solve(FEW_CARDS, rule, "7 1000 100 3000 200 200 200 300");
    assert_eq!(answers, (21000 - 15000 + 1100 - 2000 + 35 + 13).to_string());
}

#[test]
fn one_pass_carries_a_number_along() {
    let rule = "@cache\ndef lead(i):\n    return 0 if i == n else max(a[i] - lead(i + 1), lead(i + 1) - a[i])\n\ndef answer():\n    return lead(0)\n";
    let (text, answers) = guess_and_solve(FEW_CARDS, rule, "8 1 10 100 1000 3 500 20 70");
    assert!(text.contains("    for x in a[::-1]:\n"), "{text}");
    assert_eq!(answers, "442");
}

#[test]
fn one_fold_may_have_a_long_body() {
    let rule = "def answer():\n    return min(max(sum(x <= most for x in a) - most + 1, most - 1) for most in range(1, n + 1))\n";
    let (_, answers) =
        guess_and_solve("--layout 'n a[n]' --bounds 'n=1..9 a=1..n'", rule, "12 1 1 1 1 1 1 2 3 12 12 12 12");
    assert_eq!(answers, "4");
}

#[test]
fn a_tree_is_read_by_its_depths() {
    let rule = "def depth(vertex):\n    return 0 if vertex == 1 else 1 + depth(p[vertex - 2])\n\n\
                def answer():\n    return sum(a[vertex - 1] for vertex in range(1, n + 1) if depth(vertex) % 2 == 1)\n";
    let options = "--layout 'n p[n-1] a[n]' --bounds 'n=2..7 p=parents a=1..20'";
    let (_, answers) = guess_and_solve(options, rule, "9  1 2 3 4 5 6 7 1  1 10 2 100 3 1000 4 10000 100000");
    assert_eq!(answers, "111110");
}

#[test]
fn a_helper_of_the_rule_is_a_term() {
    let rule = format!(
        "def worth(card):\n    return str(card).count('1') * 7 + card % 9\n{LEAD}def answer():\n    return lead(tuple(map(worth, a)))\n"
    );
    let (text, answers) = guess_and_solve(FEW_CARDS, &rule, "3 1111 90 101");
    assert!(text.contains("worth(x)"), "{text}");
    assert_eq!(answers, (32 - 16).to_string());
}

/// Random small cases seldom have three numbers that end in 0, and so the largest count of zeros fits them too.
#[test]
fn a_formula_is_told_from_one_that_differs_only_in_rare_cases() {
    let rule = format!(
        "{LEAD}def answer():\n    zeros = [len(str(x)) - len(str(x).rstrip('0')) for x in a]\n    return (sum(zeros) + lead(tuple(zeros))) // 2\n"
    );
    let (_, answers) =
        guess_and_solve("--layout 'n a[n]' --bounds 'n=1..9 a=1..1e9'", &rule, "7 10 10 100 1000 10 7 10");
    assert_eq!(answers, "5");
}

/// What the guesses call must be the same in a submission.
#[test]
#[ignore = "slow: make test-all"]
fn each_kind_of_term_is_found_and_exported() {
    let compilers = [GCC, RUSTC].into_iter().filter(|compiler| compiler.is_here());
    let mut games = Vec::new();
    for game in include_str!("../../bench/guess/answers.txt").split("\n== ").skip(1) {
        let (heading, text) = game.split_once('\n').unwrap();
        let (rule, known) = text.split_once("-- known\n").unwrap();
        let options = heading.split_once(' ').unwrap().1;
        let (desk, solved) = (problem(options, rule), problem(options, format!("{rule}{known}")));
        assert_eq!(guess(&desk, &["--write"]).code, 0, "{heading}");
        let input = solved.run(&["generate", "samples", "--size", "small"]).out;
        let expected = feed(&mut solved.grundy(&["samples"]), &input).out;
        games.push((heading, desk, input, expected));
    }
    for compiler in compilers {
        let export =
            |(_, desk, ..): &(_, Desk, _, _)| desk.run(&["export", "samples", "--lang", compiler.language]).out;
        let batch = compiler.build(&games.iter().map(export).collect::<Vec<String>>());
        for (index, (heading, _, input, expected)) in games.iter().enumerate() {
            assert_eq!(&feed(&mut batch.command(index), input).out, expected, "{heading}");
        }
    }
}
