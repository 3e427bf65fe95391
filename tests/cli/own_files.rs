//! No command loses what a user wrote, or runs a file's name.

use crate::desk::{Desk, GRUNDY, feed, utf16};
use crate::inputs::run;
use std::fs;
use std::process::Command;

const TAKE: &str = "def moves(n):\n    yield from range(max(0, n - 3), n)\n";

fn read(desk: &Desk, path: &str) -> String {
    fs::read_to_string(desk.0.join(path)).unwrap()
}

fn names_in_samples(desk: &Desk) -> String {
    let entries = fs::read_dir(desk.0.join("samples")).unwrap();
    let mut names: Vec<String> = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names.join(" ")
}

#[test]
fn an_output_keeps_the_users_file_and_silently_replaces_its_own() {
    for (first, second, name) in [
        ("export hdu-1846 -o", "export hdu-1907 -o", "main.cpp"),
        ("pattern nim --upto 9 --svg", "pattern grundy --upto 9 --svg", "plot.svg"),
    ] {
        let desk = Desk::new();
        let path = format!("samples/{name}");
        desk.file(name, "mine\n");
        run(&desk, &format!("{first} {path}")).says(&format!("kept as {path}.bak\n"));
        let ours = read(&desk, &path);
        for saved in [ours.clone().into(), ours.replace('\n', "\r\n").into(), utf16(&ours), Vec::new()] {
            assert_eq!(run(desk.file(name, saved), &format!("{second} {path}")).err, "");
            assert_ne!(read(&desk, &path), ours);
        }
        assert_eq!(
            (names_in_samples(&desk), read(&desk, &format!("{path}.bak"))),
            (format!("{name} {name}.bak"), "mine\n".into())
        );

        let changed = [ours.replacen('1', "2", 1), format!("{ours}// mine\n"), format!("{} mine\n", ours.trim_end())];
        for (number, changed) in (2..).zip(changed) {
            run(desk.file(name, &changed), &format!("{second} {path}")).says(&format!("{path}.bak{number}"));
            assert_eq!(read(&desk, &format!("{path}.bak{number}")), changed);
        }
    }
}

#[test]
fn a_file_that_cannot_be_written_whole_stays_as_it_was() {
    let desk = Desk::new();
    let rule = format!("{TAKE}{}", "# Long enough to pass the limit on a file's size.\n".repeat(30));
    desk.file("main.cpp", "mine").file("rule.py", &rule);
    for command in ["export hdu-2177 -o samples/main.cpp", "guess samples --bounds n=0..99 --seconds 3000 --write"] {
        let line = format!("trap '' XFSZ; ulimit -f 1; exec \"$0\" {command}");
        feed(Command::new("sh").args(["-c", &line, GRUNDY]).current_dir(&desk.0), "").refuses("samples/");
    }
    assert_eq!((read(&desk, "samples/main.cpp"), read(&desk, "samples/rule.py")), ("mine".into(), rule));
    assert_eq!(names_in_samples(&desk), "main.cpp rule.py");
}

#[test]
fn no_output_replaces_a_file_that_the_command_reads() {
    let desk = Desk::new();
    desk.file("rule.py", TAKE).file("options", "--bounds n=0..9").pair("1", "4", "0");
    std::os::unix::fs::symlink("samples/rule.py", desk.0.join("link.svg")).unwrap();
    run(&desk, "export samples --lang cpp -o samples/options").refuses("the options file itself");
    run(&desk, "export samples --lang cpp -o samples/../samples/1.in").refuses("a sample itself");
    run(&desk, "pattern samples --svg samples/options").refuses("the options file itself");
    run(&desk, "pattern samples/rule.py --svg link.svg").refuses("the rule file itself");
    if cfg!(target_os = "linux") {
        let mut pattern = desk.grundy(&["pattern", "-", "--svg", "samples/1.in"]);
        let refused = pattern.stdin(fs::File::open(desk.0.join("samples/1.in")).unwrap()).output().unwrap();
        assert!(String::from_utf8(refused.stderr).unwrap().contains("the input itself"));
    }
    assert_eq!(names_in_samples(&desk), "1.in 1.out options rule.py");
}

#[test]
fn a_generated_pair_that_the_user_has_changed_is_kept() {
    let desk = Desk::new();
    for seed in 1..3 {
        assert_eq!(run(&desk, &format!("generate hdu-1846 --count 2 --out samples --seed {seed}")).err, "");
    }
    desk.file("generated-2.out", "mine");
    run(&desk, "generate hdu-1846 --count 2 --out samples").says("kept as samples/generated-2.out.bak\n");
    assert_eq!(read(&desk, "samples/generated-2.out.bak"), "mine");
    assert_eq!(names_in_samples(&desk).matches(".bak").count(), 1);
    desk.check(&[]).gives("AC AC");
}

#[test]
fn the_name_of_a_folder_stays_text_in_a_saved_command() {
    let names = ["round(1)", "q'x", "d$(touch MARK)", "b`touch MARK`", "a \"b\" \\c", "x;touch MARK", "two\nlines"];
    for brute in ["sh b.sh", "./b.sh", "sh 'b.sh'", "cat | sh b.sh", "sh -c \"sh b.sh\""] {
        for name in names {
            let desk = Desk::new();
            let folder = desk.0.join("samples").join(name);
            crate::check::script(&desk, &format!("{name}/b.sh"), "echo yes");
            let stress = |more: &str| {
                let mut command = desk.grundy(&["stress", "--size", "tiny", "--seconds", "0", "--cmd", "echo no"]);
                command.args(more.split(' ')).current_dir(&folder);
                command
            };
            feed(stress("--layout n --cases one --save sv --brute").arg(brute), "").says("saved as");
            feed(&mut stress("sv"), "").says("expected \"yes\", found \"no\"");
            assert!(!folder.join("MARK").exists() && !folder.join("sv/MARK").exists(), "{brute} in {name}");
        }
    }
}

#[test]
fn a_folder_goes_before_the_entry_that_it_is_named_after() {
    let desk = Desk::new();
    desk.file("hdu-1846/options", "--game nim --win mine").pair("hdu-1846/1", "1 5", "mine");
    desk.file("other/options", "--problem hdu-1846").pair("other/1", "1 4 3", "second");
    let in_samples = |arguments: &[&str]| feed(desk.grundy(arguments).current_dir(desk.0.join("samples")), "1 5");
    assert_eq!(in_samples(&["hdu-1846"]).out, "mine\n");
    in_samples(&["check", "--problem", "hdu-1846"]).gives("AC");
    in_samples(&["check", "other"]).gives("AC");
}
