//! `--write`, and `--brute`.

use super::{SMALL_PILE, TAKE_UP_TO_3, guess, problem, rule_file};
use crate::desk::utf16;

#[test]
fn the_file_keeps_its_encoding_and_its_line_ends() {
    let rule = format!("# Jeu de Nim, très simple\n{}", TAKE_UP_TO_3.trim_end());
    let encodings: [fn(&str) -> Vec<u8>; 4] = [
        |text| text.into(),
        |text| format!("\u{feff}{}", text.replace('\n', "\r\n")).into(),
        |text| utf16(&text.replace('\n', "\r\n")),
        |text| text.replace('\n', "\r").encode_utf16().flat_map(u16::to_be_bytes).collect(),
    ];
    for encode in encodings {
        let desk = problem(SMALL_PILE, encode(&rule));
        for _ in 0..2 {
            let report = guess(&desk, &["--write"]);
            assert_eq!(report.code, 0, "{}", report.err);
            assert_eq!(rule_file(&desk), encode(&format!("{rule}\n\n{}", report.out)));
        }
    }
}

#[test]
fn an_earlier_guess_is_replaced_and_what_follows_it_is_kept() {
    let desk = problem(SMALL_PILE, TAKE_UP_TO_3);
    let earlier = guess(&desk, &[]).out;
    let variant = TAKE_UP_TO_3.replace("(1, 2, 3)", "(1, 2)");
    let later = "\n# Mine.\ndef valid():\n    return True\n";
    desk.file("rule.py", format!("{variant}\n{earlier}{later}"));
    let report = guess(&desk, &["--write"]);
    report.says("n % 3 != 0");
    assert_eq!(rule_file(&desk), format!("{variant}{later}\n{}", report.out).as_bytes());
}

#[test]
fn a_formula_that_the_user_wrote_or_changed_stays() {
    let desk = problem(SMALL_PILE, TAKE_UP_TO_3);
    let changed = guess(&desk, &[]).out.replace("!= 0", "> 0");
    for formula in ["def first_wins():\n    return n > 0\n", "def value(n):\n    return n\n", &changed] {
        let rule = format!("{TAKE_UP_TO_3}\n{formula}");
        desk.file("rule.py", &rule);
        let report = guess(&desk, &["--write"]);
        assert_eq!(report.says("n % 4 != 0").says("nothing is written, as it has your own").code, 2);
        assert_eq!(rule_file(&desk), rule.as_bytes());
    }
}

#[cfg(unix)]
#[test]
fn a_brute_force_needs_no_rule_file_and_gets_one() {
    let desk = crate::desk::Desk::new();
    desk.file("options", "--cases count --layout 'a b' --bounds a,b=1..30 --prefix 'Case {}: ' --win 1 --lose 2");
    desk.file("brute.awk", "NR > 1 { print \"Case \" NR - 1 \": \" (($1 < $2 ? $1 : $2) % 2 ? 1 : 2) }");
    let report = guess(&desk, &["--write", "--brute", "awk -f samples/brute.awk"]);
    assert_eq!(report.says("    return min(a, b) % 2 == 1\n").code, 0);
    assert_eq!(rule_file(&desk), report.out.as_bytes());
    let solve = |input| crate::desk::feed(&mut desk.grundy(&["samples"]), input);
    assert_eq!(solve("1\n7 30\n").out, "Case 1: 1\n");
    solve("1\n7 100\n").refuses("b is 100, against b=1..30; the file has no rule to answer in its place");
    desk.run(&["generate", "samples", "--bounds", "b=1..31", "--out", "made"]).refuses("the bounds have b=1..31");
    super::vouch_for_guess(&desk);
    assert_eq!(solve("1\n7 100\n").out, "Case 1: 1\n");
    guess(&desk, &["--brute", "echo Alice"]).refuses("--brute must print \"1\" or \"2\"");
}

#[cfg(unix)]
#[test]
fn a_brute_force_may_print_numbers_or_words_of_its_own() {
    for (printed, line) in [
        ("($1 + 1 - ($1 + 1) % 2) / 2 + $2", "    return (a + 1) // 2 + b\n"),
        ("($1 > $2 ? \"A\\\"\" : $1 < $2 ? \"B\\\\\" : \"no one\")", "    return \"B\\\\\" if a < b else \"no one\"\n"),
    ] {
        let desk = crate::desk::Desk::new();
        desk.file("options", "--cases count --layout 'a b' --bounds a,b=1..30");
        desk.file("brute.awk", format!("NR > 1 {{ print {printed} }}"));
        guess(&desk, &["--brute", "awk -f samples/brute.awk"]).says("def fast_answer():").says(line);
    }
}

#[cfg(unix)]
#[test]
fn a_brute_force_is_asked_about_a_long_list_too_and_may_print_an_empty_line() {
    let with_brute = |options: &str, program: &str| {
        let desk = crate::desk::Desk::new();
        desk.file("options", options).file("brute.awk", program);
        desk.run(&["guess", "samples", "--brute", "awk -f samples/brute.awk", "--seconds", "4"])
    };
    let first_hundred = "NR == 2 { for (i = 1; i <= NF && i <= 100; i++) sum += $i; print sum }";
    assert_eq!(with_brute("--cases one --layout 'n a[n]' --bounds 'n=1..5000 a=1..9'", first_hundred).code, 1);
    let doubles = "NR > 1 { line = \"\"; for (i = 1; i <= $1; i++) line = line \" \" 2 * i; print line }";
    assert_ne!(with_brute("--cases count --layout n --bounds n=0..30", doubles).code, 2);
}

#[test]
fn no_comment_of_the_users_is_lost() {
    let desk = problem(SMALL_PILE, TAKE_UP_TO_3);
    let earlier = guess(&desk, &[]).out;
    let lines: Vec<&str> = earlier.lines().collect();
    let own_lines = (0..=lines.len()).map(|at| [&lines[..at], &["# Prove this."], &lines[at..]].concat().join("\n"));
    let line_ends = lines.iter().map(|line| earlier.replace(line, &format!("{line}  # Prove this.")));
    for commented in own_lines.chain(line_ends) {
        desk.file("rule.py", format!("{TAKE_UP_TO_3}\n{commented}\n"));
        let report = guess(&desk, &["--write"]);
        let rule = String::from_utf8(rule_file(&desk)).unwrap();
        assert_eq!((rule.matches("# Prove this.").count(), rule.matches("def first_wins").count()), (1, 1), "{rule}");
        let is_above_mark = commented.find("# Prove") < commented.find("# From grundy guess");
        assert!(report.code == 0 || !is_above_mark, "{rule}");
    }
}

#[test]
fn a_summary_of_several_lines_goes_with_its_guess() {
    let rule = "def answer():\n    return (first_pile + second_pile + k) % 2 == 0\n";
    let options = "--layout 'first_pile second_pile word:word n numbers[n]' --with k=4 \
                   --bounds 'first_pile,second_pile,numbers=1..9 word=1..3,of-ab n=1..2'";
    let desk = problem(options, rule);
    guess(&desk, &["--write"]).says("and only for k=4.");
    let once = rule_file(&desk);
    guess(&desk, &["--write"]);
    assert_eq!(String::from_utf8(rule_file(&desk)), String::from_utf8(once));
}

#[test]
fn a_helpers_comment_that_the_user_has_reworded_is_not_lost() {
    let rule = "def moves(p):\n    if p < n:\n        yield 2 * p\n        yield 3 * p\n\ndef start():\n    return 1\n";
    let desk = problem("--layout n --bounds n=2..2000", rule);
    for _ in 0..2 {
        assert_eq!(guess(&desk, &["--write"]).says("# For the guess: which run").code, 0);
    }
    let reworded = String::from_utf8(rule_file(&desk)).unwrap().replace("which run", "the round that");
    assert_eq!(guess(desk.file("rule.py", &reworded), &["--write"]).code, 2);
    assert_eq!(rule_file(&desk), reworded.as_bytes());
}
