//! Every option, once. Parsing, the check for unknown options and the help all read this table.

pub struct Spec {
    pub name: &'static str,
    /// What the help shows for its value; empty for a switch.
    pub value: &'static str,
    pub help: &'static str,
    pub scope: Scope,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scope {
    /// Says what the problem is, to every command that takes one. An `options` file may hold it.
    Problem,
    /// Says how programs are judged, to these commands. An `options` file may hold it too.
    Judging(&'static [&'static str]),
    /// Only on the command line of these commands.
    Commands(&'static [&'static str]),
    Everywhere,
}

const RUNNERS: &[&str] = &["check", "time", "stress"];
const LIMITED: &[&str] = &["check", "time", "stress", "export"];

const fn spec(name: &'static str, value: &'static str, help: &'static str, scope: Scope) -> Spec {
    Spec { name, value, help, scope }
}

use Scope::{Commands, Everywhere, Judging, Problem};

pub static OPTIONS: &[Spec] = &[
    spec("--problem", "ID|FOLDER", "a catalogue problem, such as hdu-3032, or a problem's folder", Problem),
    spec("--game", "TAG", "every case is this built-in game, and has no tag", Problem),
    spec("--rule", "FILE", "the game is this rule file", Problem),
    spec("--cases", "eof|count|zeros|one", "where the cases end", Problem),
    spec("--layout", "'n k a[n]'", "the order of a case's numbers and words", Problem),
    spec("--with", "NAME=VALUE", "a field that the statement fixes: max=3, set=2,3,5", Problem),
    spec("--bounds", "'n=1..1e5 a=1..1e9'", "the statement's bounds on the input", Problem),
    spec("--words", "digits|winner|zh", "print 1/0, First/Second or 先手/后手", Problem),
    spec("--win", "TEXT", "the word for a win of the first player", Problem),
    spec("--lose", "TEXT", "the word for a loss", Problem),
    spec("--draw", "TEXT", "the word for endless play, in a rule file's game", Problem),
    spec("--prefix", "'Case #{}: '", "goes before each answer; {} is the case's number", Problem),
    spec("--join", "", "the answers to a case's queries share one line", Problem),
    spec("--answer", "WHAT", "winner, value, move, moves, count, or a judge's own format", Problem),
    spec("--method", "auto|table|both", "auto: a formula if there is one; table: brute force; both: compare", Problem),
    spec("--explain", "", "also print the values, the xor and the winning move", Problem),
    spec("--table-limit", "N", "the largest pile that a built-in game may tabulate", Problem),
    spec("--time-limit", "SECONDS", "the wall time that a program may take", Judging(LIMITED)),
    spec("--memory-limit", "MB", "the memory that it may take", Judging(LIMITED)),
    spec("--compare", "tokens|lines|exact", "what must be the same in output and answer", Judging(RUNNERS)),
    spec("--ignore-case", "", "YES and yes are the same", Judging(RUNNERS)),
    spec("--tolerance", "1e-6", "real numbers are equal within this absolute or relative error", Judging(RUNNERS)),
    spec("--checker", "CMD", "judges the output, as CMD INPUT OUTPUT ANSWER", Judging(RUNNERS)),
    spec("--interactor", "CMD", "the program talks to it; it runs as CMD INPUT OUTPUT", Judging(RUNNERS)),
    spec("--protocol", "testlib|kattis", "how a checker or an interactor is called", Judging(RUNNERS)),
    spec("--brute", "CMD", "your brute force is the reference", Judging(&["generate", "time", "stress", "guess"])),
    spec("--cmd", "CMD", "the program to test, or its source file", Commands(RUNNERS)),
    spec("--sanitize", "", "build that source file with run-time checks", Commands(RUNNERS)),
    spec("--json", "", "the report as JSON", Commands(&["check"])),
    spec("--size", "SIZE", "how large the input is: tiny, small, max, ...", Commands(&["generate", "stress"])),
    spec("--seed", "N", "picks other random cases", Commands(&["generate", "time", "stress", "guess"])),
    spec("--seconds", "S", "how long to search", Commands(&["time", "stress", "guess"])),
    spec("--save", "DIR", "where a failing input is saved", Commands(&["time", "stress"])),
    spec("--count", "N", "how many pairs of files to write", Commands(&["generate"])),
    spec("--out", "DIR", "where to write them", Commands(&["generate"])),
    spec("--lang", "rust|cpp|python", "the submission's language", Commands(&["export"])),
    spec("--output", "FILE", "or -o: write it there; the extension gives the language", Commands(&["export"])),
    spec("--write", "", "add the formula to the rule file", Commands(&["guess"])),
    spec("--upto", "N", "the last pile", Commands(&["table", "pattern"])),
    spec("--from", "N", "the first pile", Commands(&["table", "pattern"])),
    spec("--width", "N", "the columns to fold the values by", Commands(&["pattern"])),
    spec("--svg", "FILE", "save a picture", Commands(&["pattern"])),
    spec("--help", "", "or -h: the command's options and its page of the manual", Everywhere),
    spec("--version", "", "or -V", Everywhere),
];

pub const SHORT_NAMES: [(&str, &str); 3] = [("-h", "--help"), ("-V", "--version"), ("-o", "--output")];

impl Spec {
    pub fn named(name: &str) -> Option<&'static Spec> {
        OPTIONS.iter().find(|spec| spec.name == name)
    }

    pub fn is_for(&self, command: &str) -> bool {
        self.commands().is_empty() || self.commands().contains(&command)
    }

    pub fn is_for_files(&self) -> bool {
        matches!(self.scope, Problem | Judging(_))
    }

    /// The commands that take it, if only some do.
    pub fn commands(&self) -> &'static [&'static str] {
        match self.scope {
            Problem | Everywhere => &[],
            Judging(commands) | Commands(commands) => commands,
        }
    }

    pub fn help_line(&self) -> String {
        format!("    {:31}{}\n", format!("{} {}", self.name, self.value), self.help)
    }
}

#[cfg(test)]
#[test]
fn the_usage_page_has_every_option() {
    let page = include_str!("../manual/usage.md").replace("\r\n", "\n");
    let missing: String = OPTIONS.iter().map(Spec::help_line).filter(|line| !page.contains(line)).collect();
    assert!(missing.is_empty(), "usage.md lacks:\n{missing}");
}
