//! A folder to run `grundy` in, as a user runs it.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{fs, process};

/// A working folder for one test, with `samples/` to fill and `tmp/` as its temporary folder.
pub struct Desk(pub PathBuf);

pub struct Report {
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl Desk {
    pub fn new() -> Desk {
        static COUNT: AtomicUsize = AtomicUsize::new(0);
        let name = format!("desk-{}-{}", process::id(), COUNT.fetch_add(1, Ordering::Relaxed));
        let desk = Desk(Path::new(env!("CARGO_TARGET_TMPDIR")).join(name));
        for folder in ["samples", "tmp"] {
            fs::create_dir_all(desk.0.join(folder)).unwrap();
        }
        desk
    }

    pub fn file(&self, path: impl AsRef<Path>, content: impl AsRef<[u8]>) -> &Desk {
        let path = self.0.join("samples").join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
        self
    }

    pub fn pair(&self, name: &str, input: impl AsRef<[u8]>, answer: impl AsRef<[u8]>) -> &Desk {
        self.file(format!("{name}.in"), input).file(format!("{name}.out"), answer)
    }

    pub fn grundy(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(GRUNDY);
        command.args(arguments).current_dir(&self.0).env("TMPDIR", self.0.join("tmp")).stdin(Stdio::null());
        command
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        self.grundy(&[&["check"], arguments].concat())
    }

    pub fn is_tidy(&self) -> bool {
        fs::read_dir(self.0.join("tmp")).unwrap().next().is_none()
    }

    pub fn run(&self, arguments: &[&str]) -> Report {
        let report = feed(&mut self.grundy(arguments), "");
        assert!(self.is_tidy(), "a temporary file is left");
        report
    }

    pub fn check(&self, arguments: &[&str]) -> Report {
        self.run(&[&["check"], arguments].concat())
    }
}

pub const GRUNDY: &str = env!("CARGO_BIN_EXE_grundy");

pub fn feed(command: &mut Command, input: impl AsRef<[u8]>) -> Report {
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref());
    let output = std::thread::scope(|scope| {
        // A program may end before it has read everything.
        scope.spawn(move || stdin.write_all(input).ok());
        child.wait_with_output().unwrap()
    });
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Report { code: output.status.code().unwrap_or_else(|| panic!("{command:?}: {}: {err}", output.status)), out, err }
}

/// Splits at spaces, but not within single or double quotes.
pub fn words(line: &str) -> Vec<String> {
    let (mut words, mut rest) = (Vec::new(), line.trim());
    while !rest.is_empty() {
        let quote = rest.chars().next().filter(|first| "'\"".contains(*first));
        let body = &rest[usize::from(quote.is_some())..];
        let (word, after) = body.split_once(quote.unwrap_or(' ')).unwrap_or((body, ""));
        words.push(word.to_string());
        rest = after.trim_start();
    }
    words
}

pub fn grundy(arguments: &str, input: impl AsRef<[u8]>) -> Report {
    feed(Command::new(GRUNDY).args(words(arguments)), input)
}

/// The output of a run that must go well.
#[track_caller]
pub fn output(arguments: &str, input: impl AsRef<[u8]>) -> String {
    let report = grundy(arguments, input);
    assert_eq!((report.code, report.err.as_str()), (0, ""), "grundy {arguments}");
    report.out
}

/// The same, with `|` for each line end but the last.
#[track_caller]
pub fn answers(arguments: &str, input: impl AsRef<[u8]>) -> String {
    output(arguments, input).strip_suffix('\n').unwrap_or_default().replace('\n', "|")
}

fn catalogue_ids(has_rule_file: bool) -> Vec<String> {
    let problems = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/problems");
    let list = output("problems", "");
    let ids = list.lines().map(|line| line.split(' ').next().unwrap().to_string());
    ids.filter(|id| problems.join(id).is_dir() == has_rule_file).collect()
}

/// The catalogue's entries of built-in games.
pub fn problem_ids() -> Vec<String> {
    catalogue_ids(false)
}

/// The catalogue's entries with a rule file.
pub fn rule_problem_ids() -> Vec<String> {
    catalogue_ids(true)
}

/// Whether `tool` is there. If not, this says so, past the test runner's capture; in CI it is a failure.
pub fn has(tool: &str, is_there: bool) -> bool {
    assert!(is_there || std::env::var_os("GRUNDY_CI").is_none(), "CI lacks {tool}");
    if !is_there {
        std::io::stderr().write_all(format!("skipped for want of {tool}\n").as_bytes()).unwrap();
    }
    is_there
}

/// Marsaglia's xorshift.
pub struct Random(pub u64);

impl Random {
    pub fn upto(&mut self, most: u64) -> u64 {
        self.0 ^= self.0 << 13;
        self.0 ^= self.0 >> 7;
        self.0 ^= self.0 << 17;
        (u128::from(self.0) % (u128::from(most) + 1)) as u64
    }
}

pub fn spaced(numbers: &[u64]) -> String {
    numbers.iter().map(u64::to_string).collect::<Vec<_>>().join(" ")
}

impl Drop for Desk {
    fn drop(&mut self) {
        fs::remove_dir_all(&self.0).unwrap();
    }
}

impl Report {
    /// The words at `index` of the pairs' lines, joined by spaces.
    pub fn column(&self, index: usize) -> String {
        let rows = self.out.lines().filter(|line| !line.starts_with(' ') && !line.contains(" passed"));
        rows.filter_map(|row| row.split_whitespace().nth(index)).collect::<Vec<_>>().join(" ")
    }

    #[track_caller]
    pub fn gives(&self, verdicts: &str) -> &Report {
        let code = i32::from(verdicts.split(' ').any(|verdict| verdict != "AC"));
        assert_eq!((self.column(1).as_str(), self.code), (verdicts, code), "{}{}", self.out, self.err);
        self
    }

    #[track_caller]
    pub fn says(&self, text: &str) -> &Report {
        assert!(self.out.contains(text) || self.err.contains(text), "no {text:?} in:\n{}{}", self.out, self.err);
        self
    }

    #[track_caller]
    pub fn refuses(&self, text: &str) {
        assert_eq!((self.says(text).code, self.out.as_str()), (2, ""));
    }
}

pub fn utf16(text: &str) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
}
