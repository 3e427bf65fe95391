//! What a CMD may be, and one that cannot start.

use crate::desk::has;
use crate::{Desk, utf16};
use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::process::Command;

pub fn is_installed(tool: &str) -> bool {
    has(tool, Command::new(tool).arg("--version").output().is_ok())
}

/// Writes an executable shell script under `samples`.
pub fn script(desk: &Desk, path: &str, body: &str) {
    desk.file(path, format!("#!/bin/sh\n{body}\n"));
    fs::set_permissions(desk.0.join("samples").join(path), fs::Permissions::from_mode(0o755)).unwrap();
}

fn doubling() -> Desk {
    let desk = Desk::new();
    desk.pair("1", "2\n", "4\n").pair("2", "21\n", "42\n");
    desk
}

#[test]
fn a_whole_path_runs_whatever_its_characters() {
    let desk = doubling();
    for path in ["B - Two Piles (easy)/a.exe", "it's $HOME & more/main"] {
        script(&desk, path, "read n; echo $((2 * n))");
        desk.check(&["--cmd", &format!("samples/{path}")]).gives("AC AC");
    }
    script(&desk, "B (hard)/main", "echo its own >&2; exit 2");
    desk.check(&["--cmd", "samples/B (hard)/main"]).gives("RE RE").says("| its own");
}

#[test]
fn a_bare_name_is_a_command_before_it_is_a_file() {
    let desk = doubling();
    for name in ["main", "cat"] {
        script(&desk, name, "read n; echo $((2 * n))");
        fs::rename(desk.0.join("samples").join(name), desk.0.join(name)).unwrap();
    }
    desk.check(&["--cmd", "main"]).gives("AC AC");
    desk.check(&["--cmd", "cat"]).gives("WA WA");
}

#[test]
fn a_program_that_cannot_start_is_bad_usage() {
    let desk = doubling();
    desk.file("plain", "cat\n");
    script(&desk, "lost", "exec no-such-interpreter");
    let lines = ["nosuch", "./nosuch", "nosuch.cpp", "samples/plain", "samples", "samples/lost", "cat | nosuch"];
    for line in lines.into_iter().chain(["B (easy)/nosuch", "echo 'open", "sh nosuch.sh", "sh -e no/x.sh x"]) {
        desk.check(&["--cmd", line]).refuses("--cmd did not start");
    }
    if is_installed("python3") {
        for line in ["python3 nosuch.py", "python3 -u 'no such.py'", "python3 nosuch"] {
            desk.check(&["--cmd", line]).refuses("there is no file no");
        }
    }
}

#[test]
fn stress_saves_nothing_for_a_program_that_cannot_start() {
    let desk = Desk::new();
    for line in ["sh nosuch.sh", "B - Two Piles (easy)/a.out", "nosuch.cpp"] {
        desk.run(&["stress", "hdu-1846", "--cmd", line]).refuses("--cmd did not start");
    }
    assert_eq!(fs::read_dir(desk.0.join("samples")).unwrap().count(), 0);
}

#[test]
fn a_program_that_starts_and_fails_gets_a_verdict() {
    let desk = doubling();
    desk.file("bad.sh", "echo no >&2; exit 2");
    for line in
        ["exit 127", "sh samples/bad.sh", "cd samples && sh bad.sh", "sh -c 'exit 1'", "sh -c 'sh samples/bad.sh'"]
    {
        desk.check(&["--cmd", line]).gives("RE RE");
    }
}

#[test]
fn a_source_file_is_built_or_run() {
    let c = "#include <stdio.h>\nint main() { int n; scanf(\"%d\", &n);\n#ifdef ONLINE_JUDGE\nn *= 2;\n#endif\nprintf(\"%d\\n\", n); }";
    let cpp = "#include <cstdio>\nint main() { auto n = 0; std::scanf(\"%d\", &n); std::printf(\"%d\\n\", 2 * n); }";
    let rust = "fn main() { let line = std::io::stdin().lines().next().unwrap().unwrap();
        println!(\"{}\", 2 * line.parse::<u32>().unwrap()); }";
    let python = "#!/no/such/python\nprint(2 * int(input()))";
    let sources = [("gcc", "a.c", c), ("g++", "a b.cc", cpp), ("rustc", "1 (a).rs", rust), ("python3", "a.py", python)];
    let desk = doubling();
    for (_, name, source) in sources.into_iter().filter(|(tool, ..)| is_installed(tool)) {
        desk.file(name, source).check(&["--cmd", &format!("samples/{name}")]).gives("AC AC");
        fs::remove_file(desk.0.join("samples").join(name)).unwrap();
    }
    assert_eq!(fs::read_dir(desk.0.join("samples")).unwrap().count(), 4, "a build left a file");
    // An executable script names its own interpreter.
    script(&desk, "shell.py", "read n; echo $((2 * n))");
    desk.check(&["--cmd", "samples/shell.py"]).gives("AC AC");
}

#[test]
fn a_source_file_is_built_once() {
    let desk = doubling();
    script(
        &desk,
        "bin/g++",
        r#"echo built >> log; while [ "$1" != -o ]; do shift; done; echo cat > "$2"; chmod +x "$2""#,
    );
    let path = format!("{}:{}", desk.0.join("samples/bin").display(), std::env::var("PATH").unwrap());
    let mut command = desk.file("main.cpp", "").command(&["--cmd", "samples/main.cpp"]);
    crate::desk::feed(command.env("PATH", path), "").gives("WA WA");
    assert_eq!(fs::read_to_string(desk.0.join("log")).unwrap(), "built\n");
    crate::desk::feed(command.env("PATH", "/nowhere"), "").refuses("needs g++ or clang++");
}

#[test]
fn compile_errors_are_shown() {
    let desk = doubling();
    desk.file("a.cpp", "int main() {\n    return undeclared;\n}\n").file("a.py", "print(1)\nprint(2\n");
    for (tool, name, place) in [("g++", "samples/a.cpp", "a.cpp:2:"), ("python3", "samples/a.py", "line 2")] {
        if is_installed(tool) {
            desk.check(&["--cmd", name]).says(place).refuses("does not compile");
        }
    }
    desk.file("wide.cpp", utf16("int main() {}")).check(&["--cmd", "samples/wide.cpp"]).refuses("is UTF-16");
}

#[cfg(target_os = "linux")]
#[test]
fn the_stack_is_as_large_as_the_memory_limit() {
    // Each call holds about 200 bytes, so this needs 40 MB.
    let deep = "#include <stdio.h>
        int depth(int n) { volatile char frame[160]; frame[0] = 0; return n ? depth(n - 1) + 1 + frame[0] : 0; }
        int main() { int n; scanf(\"%d\", &n); printf(\"%d\\n\", depth(n)); }";
    let desk = Desk::new();
    desk.pair("1", "200000", "200000").file("deep.c", deep);
    if is_installed("gcc") {
        assert!(
            Command::new("gcc").args(["samples/deep.c", "-o", "deep"]).current_dir(&desk.0).status().unwrap().success()
        );
        desk.check(&["--cmd", "./deep", "--memory-limit", "128"]).gives("AC");
        desk.check(&["--cmd", "./deep", "--memory-limit", "16"]).gives("MLE");
    }
    desk.pair("1", "", "65536").check(&["--cmd", "ulimit -s", "--memory-limit", "64"]).gives("AC");
}
