//! The command line: the ways to name a problem, and the slips that people make.

use crate::desk::{Desk, Random, feed, grundy, output, utf16};
use crate::playout::TAGS;

#[test]
fn an_options_file_stands_for_its_problem() {
    let (desk, options) = (Desk::new(), "--game bash --with max=3\r\n--win Alice --lose Bob\r\n");
    desk.file("task/options", utf16(options)).pair("task/1", "4", "Bob");
    let source = output("export --game bash --with max=3 --win Alice --lose Eve", "");
    for name in ["samples/task", "samples/task/options"] {
        assert_eq!(desk.run(&["export", name, "--lose", "Eve"]).out, source);
    }
    desk.check(&["task"]).gives("AC");
    desk.file("task/options", "--win Stan wins")
        .run(&["export", "samples/task"])
        .refuses("options: unexpected argument");
}

#[test]
fn options_may_come_first_and_a_tag_may_stand_alone() {
    assert_eq!(output("--lang cpp export cses-1730", ""), output("export cses-1730 --lang cpp", ""));
    assert_eq!(output("export nim --cases count", ""), output("export --game nim --cases count", ""));
    grundy("-- export", "").refuses("export: ");
}

#[test]
fn a_slip_is_named_before_what_follows_from_it() {
    grundy("--game bash --misere --cases zeros", "").refuses("unknown option --misere");
    grundy("--game subtract --set 2,3 --layout pile", "").refuses("unknown option --set");
    grundy("--gaem nim", "").refuses("unknown option --gaem; did you mean --game?");
    grundy("--cmd x", "").refuses("unknown option --cmd here: it is for grundy check, time, stress");
    grundy("stress hdu-1846 ./main", "").refuses("stress needs --cmd");
    grundy("pattern - --win x", "").refuses("--win needs --lose");
    for line in
        ["--win Stan wins", "generate --game nim --bounds k=1..5 piles=1..9", "time hdu-1846 --cmd python3 a.py"]
    {
        grundy(line, "").refuses("a value with spaces needs quotes");
    }
}

#[test]
fn the_end_of_input_has_its_own_place() {
    for (input, place) in [("", "1:1"), ("2 1 1\n", "2:1"), ("2 1 1", "1:6")] {
        grundy("--game nim --cases count", input).says(&format!("stdin:{place}: "));
    }
}

#[test]
fn a_folder_an_id_and_a_tag_are_problems_for_solving_too() {
    let desk = Desk::new();
    let options = "--game bash --with max=3 --prefix $'Case {}:\\n' --win A --lose B --time-limit 2 --brute ./slow";
    desk.file("task/options.txt", options).file("task/1.in", "4 5");
    for line in ["samples/task", "--problem samples/task", "samples/task samples/task/1.in"] {
        let report = feed(&mut desk.grundy(&line.split(' ').collect::<Vec<_>>()), "4 5");
        assert_eq!((report.out.as_str(), report.err.as_str()), ("Case 1:\nB\nCase 2:\nA\n", ""), "{line}");
    }
    assert_eq!(feed(&mut desk.grundy(&["samples/task", "--words", "winner", "--prefix", ""]), "4").out, "Second\n");
    assert_eq!(output("hdu-1846", "1 4 3"), "second\n");
    assert_eq!(output("nim --answer value", "2 1 2"), "3\n");
    grundy("nim 3 1 2 3", "").refuses("cases come on stdin");
    desk.run(&["samples"]).refuses("neither options nor rule.py");
    desk.file("task/options.txt", "--win ‘A wins’").run(&["samples/task"]).refuses("is a curly quote");
    desk.file("task/options.txt", "--cmd ./main").run(&["samples/task"]).refuses("options.txt: unknown option --cmd");
}

#[test]
fn a_limit_is_refused_under_its_own_name() {
    grundy("--table-limit 5e9", "").refuses("--table-limit takes a pile up to 4000000000");
    grundy("generate bash --bounds pile=1..1e20000", "").refuses("a pile has at most 10000 digits");
    grundy("generate nim --bounds piles=1..1e30", "").refuses("piles must stay below 2^64");
    grundy("generate --layout n --bounds n=1..2^63", "").refuses("n must stay from -2^63 to 2^63-1");
}

#[test]
fn one_word_without_the_other_gets_a_warning() {
    let report = grundy("--win Alice", "nim 1 1  nim 1 0");
    assert_eq!((report.says("--win is given without --lose").code, report.out.as_str()), (0, "Alice\n0\n"));
}

/// Each option must change the output, or be named on stderr.
#[test]
fn an_option_is_honoured_or_refused_and_never_ignored() {
    let options =
        ["--win W", "--lose L", "--words zh", "--draw D", "--prefix P", "--join", "--explain", "--method both"];
    let answers = ["winner", "winner", "value", "move", "moves", "count", "taken", "before-after"];
    let mut random = Random(9);
    let mut tried = 0;
    for tag in TAGS.split(' ').flat_map(|tag| [tag; 2]) {
        let default =
            output("games", "").lines().find(|line| line.starts_with(&format!("{tag} "))).unwrap()[12..38].to_string();
        let layout = if random.upto(1) == 0 { default } else { format!("q ({default})[q]") };
        let problem = format!("--game {tag} --layout '{layout}' --answer {}", answers[random.upto(7) as usize]);
        let input = grundy(&format!("generate {problem} --size small --seed {}", random.upto(99)), "");
        let winners = grundy(&format!("{problem} --answer winner"), &input.out).out;
        if input.code != 0 || !winners.contains('0') || !winners.contains('1') {
            continue;
        }
        for command in ["", "export --lang cpp"] {
            let plain = grundy(&format!("{command} {problem}"), &input.out);
            for option in options {
                let report = grundy(&format!("{command} {problem} {option}"), &input.out);
                let name = option.split(' ').next().unwrap();
                // In misère play, the winning word of `taken` is for a position without moves, which may not be here.
                let may_be_unused = name == "--win" && tag.starts_with("anti") && command.is_empty();
                let is_heard = report.out != plain.out || report.err.contains(name) || report.code == 2;
                assert!(is_heard || may_be_unused, "{command} {problem} {option}");
                tried += 1;
            }
        }
    }
    assert!(tried > 400, "{tried}");
}
