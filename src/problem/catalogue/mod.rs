//! The judge problems that we know. Each is one entry in a text file of this folder, with these lines in this order:
//!
//! | Line | Holds |
//! |---|---|
//! | `== ID ALIAS...` | its names. The next line says what the problem is |
//! | `--...` | the options that it stands for, with `--bounds` on a line of its own |
//! | `limits: 2 s, 256 MB` | the limits, if its judge states them |
//! | `note: ` | a remark; there may be several |
//! | `doubt: ` | which of its bounds are not the statement's |
//! | `reading: ` | the reading that it chose of an unclear statement |
//! | `rule:` | without `--game`: the lines of its rule file follow |
//! | `formula:` | the rest of that file follows. The tests set it against the bare rule above it |

use super::quote;
use crate::spelling::did_you_mean;

const FILES: [&str; 4] = [
    include_str!("built_in.txt"),
    include_str!("search.txt"),
    include_str!("short_formulas.txt"),
    include_str!("long_formulas.txt"),
];

/// The limits of an entry that states none. The memory is what its judge usually gives, if we know that.
const ASSUMED_SECONDS: f64 = 1.0;
const ASSUMED_MEGABYTES: f64 = 256.0;
const USUAL_MEGABYTES: [(&str, f64); 4] = [("poj-", 64.0), ("51nod-", 128.0), ("luogu-", 128.0), ("atcoder-", 1024.0)];

#[derive(Clone, Copy)]
pub struct Entry(&'static str);

pub fn entries() -> impl Iterator<Item = Entry> {
    FILES.into_iter().flat_map(|file| file.split("\n== ").skip(1)).map(Entry)
}

/// An id without its case and its punctuation, as people type it in many ways.
fn plain(id: &str) -> String {
    let mut plain = id.to_lowercase();
    plain.retain(|letter| !matches!(letter, '-' | '_' | ' '));
    plain
}

/// The id as the catalogue spells it, and its entry.
pub fn find(id: &str) -> Result<(&'static str, Entry), String> {
    let wanted = plain(id);
    let mut others = Vec::new();
    for (known, entry) in entries().flat_map(|entry| entry.ids().map(move |known| (known, entry))) {
        if plain(known) == wanted {
            return Ok((known, entry));
        }
        others.push(known);
    }
    let hint = match others.iter().find(|known| wanted.len() > 2 && plain(known).contains(&wanted)) {
        Some(known) => format!("; did you mean {known}?"),
        None => did_you_mean(id, others),
    };
    Err(format!("{} is not in the catalogue{hint} (`grundy problems` lists it)", quote(id.as_bytes())))
}

impl Entry {
    /// The lines above its rule file.
    fn head(self) -> impl Iterator<Item = &'static str> {
        self.0.lines().take_while(|&line| line != "rule:")
    }

    fn value_of(self, key: &str) -> Option<&'static str> {
        self.head().find_map(|line| line.strip_prefix(key))
    }

    /// The id, then its aliases.
    pub fn ids(self) -> impl Iterator<Item = &'static str> {
        self.0.lines().next().unwrap_or_default().split_ascii_whitespace()
    }

    pub fn summary(self) -> &'static str {
        self.head().nth(1).unwrap_or_default()
    }

    fn option_lines(self) -> impl Iterator<Item = &'static str> {
        self.head().filter(|line| line.starts_with("--"))
    }

    pub fn options(self) -> String {
        self.option_lines().collect::<Vec<&str>>().join(" ")
    }

    /// Whether each of the words is in an id, the summary or the options. The bounds would match almost any number.
    pub fn has_words(self, words: &str) -> bool {
        let options = self.option_lines().filter(|line| !line.starts_with("--bounds"));
        let texts: Vec<String> = self.ids().chain([self.summary()]).chain(options).map(plain).collect();
        words.split(' ').map(plain).all(|word| texts.iter().any(|text| text.contains(&word)))
    }

    /// Its remarks, the doubt among them.
    pub fn notes(self) -> impl Iterator<Item = &'static str> {
        self.head().filter_map(|line| line.strip_prefix("note: ")).chain(self.doubt_on_bounds())
    }

    /// Which of its bounds are not the statement's, if any.
    pub fn doubt_on_bounds(self) -> Option<&'static str> {
        self.value_of("doubt: ")
    }

    /// Which of two readings of the statement the entry chose, if it had to choose.
    pub fn reading(self) -> Option<&'static str> {
        self.value_of("reading: ")
    }

    /// The text of its rule file, with a blank line above the formula.
    pub fn rule(self) -> Option<String> {
        let mut lines = self.0.lines();
        lines.find(|&line| line == "rule:")?;
        Some(lines.flat_map(|line| [if line == "formula:" { "" } else { line }, "\n"]).collect())
    }

    fn stated_limits(self) -> Option<(f64, f64)> {
        let (seconds, megabytes) = self.value_of("limits: ")?.strip_suffix(" MB")?.split_once(" s, ")?;
        Some((seconds.parse().ok()?, megabytes.parse().ok()?))
    }

    /// The time limit, and whether it is assumed.
    pub fn seconds(self) -> (f64, bool) {
        self.stated_limits().map_or((ASSUMED_SECONDS, true), |(seconds, _)| (seconds, false))
    }

    /// The memory limit, and whether it is assumed.
    pub fn megabytes(self) -> (f64, bool) {
        let usual = USUAL_MEGABYTES.iter().find(|(judge, _)| self.0.starts_with(judge));
        let assumed = usual.map_or(ASSUMED_MEGABYTES, |&(_, megabytes)| megabytes);
        self.stated_limits().map_or((assumed, true), |(_, megabytes)| (megabytes, false))
    }
}
