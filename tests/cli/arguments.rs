//! The command line: the ways to name a problem, and the slips that people make.

use crate::desk::{Desk, grundy, output, utf16};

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
