//! The judge problems that we know. `entries.txt` says how an entry is written.

mod rules;

use super::quote;
use crate::spelling::did_you_mean;
use rules::RULES;

/// The limits of an entry that states none. The memory is what its judge usually gives, if we know that.
const ASSUMED_SECONDS: f64 = 1.0;
const ASSUMED_MEGABYTES: f64 = 256.0;
const USUAL_MEGABYTES: [(&str, f64); 4] = [("poj-", 64.0), ("51nod-", 128.0), ("luogu-", 128.0), ("atcoder-", 1024.0)];

#[derive(Clone, Copy)]
pub struct Entry(&'static str);

pub fn entries() -> impl Iterator<Item = Entry> {
    let text = include_str!("entries.txt");
    text.split(if text.contains('\r') { "\r\n\r\n" } else { "\n\n" }).filter(|block| !block.starts_with('#')).map(Entry)
}

/// An id without its case and its punctuation, as people type it in many ways.
pub fn plain(id: &str) -> String {
    id.to_lowercase().replace(['-', '_', ' '], "")
}

/// The id as the catalogue spells it, and its entry.
pub fn find(id: &str) -> Result<(&'static str, Entry), String> {
    let (ids, wanted) = (|| entries().flat_map(|entry| entry.ids().map(move |id| (id, entry))), plain(id));
    ids().find(|known| plain(known.0) == wanted).ok_or_else(|| {
        let holder = ids().find(|known| wanted.len() > 2 && plain(known.0).contains(&wanted));
        let hint = holder.map_or_else(
            || did_you_mean(id, ids().map(|known| known.0)),
            |known| format!("; did you mean {}?", known.0),
        );
        format!("{} is not in the catalogue{hint} (`grundy problems` lists it)", quote(id.as_bytes()))
    })
}

impl Entry {
    /// The id, then its aliases.
    pub fn ids(self) -> impl Iterator<Item = &'static str> {
        self.0.lines().take(1).flat_map(str::split_whitespace)
    }

    pub fn summary(self) -> &'static str {
        self.0.lines().nth(1).unwrap_or_default()
    }

    pub fn options(self) -> String {
        self.0.lines().filter(|line| line.starts_with("--")).collect::<Vec<&str>>().join(" ")
    }

    pub fn notes(self) -> impl Iterator<Item = &'static str> {
        self.0.lines().filter_map(|line| line.strip_prefix("note: "))
    }

    /// Which of two readings of the statement the entry chose, if it had to choose.
    pub fn reading(self) -> Option<&'static str> {
        self.0.lines().find_map(|line| line.strip_prefix("reading: "))
    }

    /// The text of its rule file.
    pub fn rule(self) -> Option<&'static str> {
        RULES.iter().find(|&&(id, _)| self.ids().next() == Some(id)).map(|&(_, text)| text)
    }

    /// The limit, and whether it is assumed.
    fn limit(self, key: &str, assumed: f64) -> (f64, bool) {
        self.0
            .lines()
            .find_map(|line| line.strip_prefix(key)?.parse().ok())
            .map_or((assumed, true), |limit| (limit, false))
    }

    pub fn seconds(self) -> (f64, bool) {
        self.limit("seconds: ", ASSUMED_SECONDS)
    }

    pub fn megabytes(self) -> (f64, bool) {
        let usual = USUAL_MEGABYTES.iter().find(|(judge, _)| self.0.starts_with(judge));
        self.limit("megabytes: ", usual.map_or(ASSUMED_MEGABYTES, |&(_, megabytes)| megabytes))
    }
}
