//! Which files are taken for pairs.

use crate::Desk;

const INPUT: &str = "nim 1 1\n";

#[test]
fn finds_the_layouts_of_the_common_tools() {
    let layouts = [
        ("cf/in1.txt", "cf/ans1.txt"),
        ("dos/A.IN", "dos/A.OUT"),
        ("hackerrank/input/input00.txt", "hackerrank/output/output00.txt"),
        ("kattis/secret/a.b.in", "kattis/secret/a.b.ans"),
        ("library/in/max_00.in", "library/out/max_00.out"),
        ("named/main_input0.txt", "named/main_output0.txt"),
        ("notepad/3.in.txt", "notepad/3.out.txt"),
        ("numbered/game.in.1", "numbered/game.out.1"),
        ("oj/sample-1.in", "oj/sample-1.out"),
        ("plain/input.txt", "plain/output.txt"),
        ("polygon/01", "polygon/01.a"),
        ("range/input_in_range.txt", "range/output_in_range.txt"),
        ("twins/in/a.txt", "twins/out/a.txt"),
        ("vnoi/GAME.INP", "vnoi/GAME.OUT"),
        ("vnoi/game2.inp", "vnoi/game2.out"),
    ];
    let desk = Desk::new();
    for (input, answer) in layouts {
        desk.file(input, INPUT).file(answer, "1\n");
    }
    for stray in ["kattis/secret/a.b.out", "cf/info.txt", "oj/._sample-1.in", "README.md", "library/in/notes.md"] {
        desk.file(stray, "stray");
    }
    let inputs = layouts.map(|layout| format!("samples/{}", layout.0));
    assert_eq!(desk.check(&[]).gives(&["AC"; 15].join(" ")).column(0).replace('\\', "/"), inputs.join(" "));
    for input in &inputs {
        desk.check(&[input]).gives("AC");
    }
    let inside = desk.command(&["."]).current_dir(desk.0.join("samples/library/in")).output().unwrap();
    assert!(inside.status.success());
}

#[test]
fn a_file_that_looks_like_a_test_and_is_not_used_gets_a_note() {
    let desk = Desk::new();
    desk.pair("1", INPUT, "1").file("main.cpp", "").file("printout.txt", "").file("a.out", b"\x7fELF\0\0");
    assert_eq!(desk.check(&[]).gives("AC").err, "");
    desk.file("2.out", "1").file("3.in.bak", INPUT).file("3.out.bak", "1").file("sign-in.txt", "").file("x_ans", "");
    let note = desk.check(&[]).gives("AC").err.replace('\\', "/").replace("samples/", "");
    assert_eq!(note, "grundy: note: not used in any pair: 2.out, 3.in.bak, 3.out.bak, sign-in.txt, x_ans\n");
    desk.file("4.in.txt", INPUT)
        .file("5.inp", INPUT)
        .file("main_input6.txt", INPUT)
        .check(&[])
        .gives("AC FAIL FAIL FAIL");
}

#[test]
fn the_other_folders_of_a_package_are_passed_over() {
    let desk = Desk::new();
    desk.file("kattis/problem.yaml", "").pair("kattis/data/secret/1", INPUT, "1");
    desk.file("polygon/problem.xml", "").file("polygon/tests/01", INPUT).file("polygon/tests/01.a", "1");
    for other in [
        "kattis/data/invalid_input/1.in",
        "kattis/data/invalid_output/1.in",
        "kattis/attachments/try.in",
        "polygon/files/tests/validator-tests/01",
    ] {
        desk.file(other, "x");
    }
    assert_eq!(desk.check(&[]).gives("AC AC").err, "");
    desk.pair("no-package/files/1", INPUT, "1").check(&[]).gives("AC AC AC");
}

#[test]
fn without_a_path_the_usual_folders_are_tried() {
    for folder in ["tests", "test", "."] {
        let desk = Desk::new();
        desk.pair(&format!("../{folder}/1"), "4 3", "0").file("../options", "--game bash");
        desk.check(&[]).gives("AC");
        std::fs::remove_dir(desk.0.join("samples")).unwrap();
        desk.check(&[]).gives("AC");
    }
    let desk = Desk::new();
    desk.pair("1", INPUT, "1").pair("../tests/1", INPUT, "0").check(&[]).gives("AC").says("tests has pairs too");
    let desk = Desk::new();
    std::fs::remove_dir(desk.0.join("samples")).unwrap();
    desk.check(&[]).refuses("no folder samples, tests or test");
}

#[test]
fn wildcards_that_the_shell_left_are_expanded() {
    let desk = Desk::new();
    desk.pair("a/1", INPUT, "1").pair("a/10", INPUT, "0").pair("a/2", INPUT, "1").pair("b/1", INPUT, "1");
    desk.check(&["samples/a/*.in"]).gives("AC AC WA");
    desk.check(&["samples/a/*"]).gives("AC AC WA");
    desk.check(&["s*s/?/?.in"]).gives("AC AC AC");
    desk.check(&["samples/*/10.in"]).gives("WA");
    desk.check(&["samples/*.inp"]).refuses("no file matches");
}

#[test]
fn runs_in_natural_order() {
    let (desk, names) = (Desk::new(), ["1", "02", "10", "99999999999999999999999", "a2", "a10"]);
    for name in names {
        desk.pair(name, INPUT, "1");
    }
    assert_eq!(desk.check(&[]).column(0).replace('\\', "/"), names.map(|name| format!("samples/{name}.in")).join(" "));
}

#[test]
fn nothing_to_compare_is_a_failure() {
    let desk = Desk::new();
    assert_eq!(desk.check(&[]).says("samples: no sample pairs").code, 1);
    desk.check(&["nowhere"]).refuses("nowhere: ");
    desk.pair("1", INPUT, "1");
    assert_eq!(desk.check(&["samples", "tmp"]).says("tmp: no sample pairs").code, 1);
    assert_eq!(desk.check(&["samples/1.out"]).says("no sample pairs").code, 1);
    desk.check(&["samples/1.in", "samples/1.out"]).gives("AC");
    desk.file("2.in", INPUT).check(&[]).gives("AC FAIL").says("no answer file").says("2.out").says("1 of 2 passed");
}

#[cfg(unix)]
#[test]
fn survives_looping_and_dangling_links() {
    let desk = Desk::new();
    desk.pair("a/1", INPUT, "1").file("a/2.out", "1");
    for (target, link) in [("..", "samples/a/up"), ("gone", "samples/a/2.in"), ("self", "samples/self")] {
        std::os::unix::fs::symlink(target, desk.0.join(link)).unwrap();
    }
    desk.check(&[]).gives("AC FAIL");
}

#[test]
fn twin_folders_need_no_extensions() {
    let desk = Desk::new();
    desk.file("in/small", "nim 1 1").file("out/small", "1").file("in/x.dat", "nim 1 0").file("out/x.dat", "0");
    desk.check(&[]).gives("AC AC");
    desk.file("in/alone", "nim 1 1").check(&[]).gives("FAIL AC AC");
}

#[test]
fn a_kattis_package_is_judged_as_kattis_does() {
    let desk = Desk::new();
    desk.file("problem.yaml", "name: Stones  # not case_sensitive\n").pair("data/secret/1", "nim 1 1", "FIRST");
    desk.file("data/secret/1.files/extra.in", "").file("input_visualizer/demo.in", "");
    let check = |more: &[&str]| desk.check(&[&["--words", "winner"], more].concat());
    check(&[]).gives("AC");
    check(&["samples/data/secret/1.in"]).gives("AC");
    check(&["--compare", "tokens"]).gives("WA");
    desk.file("data/testdata.yaml", "output_validator_flags: case_sensitive\n");
    check(&[]).gives("WA");
}
