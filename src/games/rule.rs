//! The part of a case that says which moves are allowed.

use super::{Game, List, Refusal, SourceFile, sets};

/// Ranges take a set to at most this many members.
const MOST_IN_RANGES: u64 = 1_000_000;

#[derive(Clone, Default, PartialEq, Eq)]
pub struct Rule {
    /// The game's settings, in its order.
    pub numbers: [u64; 2],
    /// The members of a set as they were given, or the two ends of each edge.
    pub list: Vec<u64>,
    /// The named sets that are also in the set, as indices of [`sets::NAMED`].
    pub named: Vec<usize>,
    pub code: String,
    /// The largest pile to tabulate, in place of each game's own limit.
    pub table_limit: Option<u64>,
}

impl Rule {
    pub fn usual(game: &Game) -> Rule {
        let number = |index: usize| game.settings.get(index).and_then(|setting| setting.default).unwrap_or(0);
        Rule { numbers: [number(0), number(1)], ..Rule::default() }
    }

    /// Reads an octal code, or adds to the list from text such as `1,3..6` or `1,primes`. The error says what the
    /// text should have been.
    pub fn read(&mut self, list: List, text: &str) -> Result<(), String> {
        let mut items = text.split(',').map(str::trim);
        match list {
            List::Code => self.read_code(text),
            List::Set => items.try_for_each(|item| self.read_members(item)),
            List::Edges => {
                for item in items {
                    self.list.push(item.parse().map_err(|_| "numbers with commas between them")?);
                }
                if self.list.len() % 2 == 0 { Ok(()) } else { Err("two numbers for each edge".into()) }
            }
        }
    }

    fn read_code(&mut self, text: &str) -> Result<(), String> {
        let (whole, digits) = text.split_once('.').unwrap_or((text, ""));
        let is_octal = digits.bytes().all(|digit| (b'0'..=b'7').contains(&digit));
        if !is_octal || !matches!(whole, "" | "0" | "4") || whole.len() + digits.len() == 0 {
            return Err("an octal code such as 0.77 or 4.7: 0 or 4, a point, and digits from 0 to 7".into());
        }
        self.code = format!("{whole:0>1}.{digits}");
        Ok(())
    }

    /// Adds a number, a range or a named set to the set.
    fn read_members(&mut self, item: &str) -> Result<(), String> {
        if let Some(index) = sets::NAMED.iter().position(|named| named.name.eq_ignore_ascii_case(item)) {
            self.named.push(index);
            return Ok(());
        }
        let (first, last) = item.split_once("..").unwrap_or((item, item));
        match (first.parse::<u64>(), last.parse::<u64>()) {
            (Ok(first), Ok(last)) if first <= last => {
                if first < last && (last - first).saturating_add(self.list.len() as u64) >= MOST_IN_RANGES {
                    return Err(format!("ranges of at most {MOST_IN_RANGES} numbers in all"));
                }
                self.list.extend(first..=last);
                Ok(())
            }
            _ => {
                let names = sets::NAMED.map(|named| named.name).join(", ");
                Err(format!("numbers, ranges such as 2..9, or named sets ({names})"))
            }
        }
    }

    pub fn check_set(&self) -> Result<(), Refusal> {
        if self.list.contains(&0) { Err("the set holds 0, but a move must take something".into()) } else { Ok(()) }
    }

    /// Whether the set has no largest member.
    pub fn is_endless(&self) -> bool {
        !self.named.is_empty()
    }

    /// The set in ascending order: all the numbers given, and the members of its named sets up to `last`.
    pub fn members(&self, last: u64) -> Result<Vec<u64>, Refusal> {
        let mut members = self.list.clone();
        for named in self.named.iter().map(|&index| &sets::NAMED[index]) {
            if last > named.limit {
                return Err(format!("the set {} is listed up to {}, and this needs more", named.name, named.limit));
            }
            members.extend((named.members)(last));
        }
        members.sort_unstable();
        members.dedup();
        Ok(members)
    }

    /// Each named set's function from `last` to its members, which has the name of its file.
    pub fn named_sources(&self) -> impl Iterator<Item = SourceFile> {
        self.named.iter().map(|&index| sets::NAMED[index].source)
    }

    /// The `m` such that the set holds 1 to `m - 1` and no multiple of `m`.
    pub fn modulus(&self) -> Option<u64> {
        // The powers of primes are the densest named set, and the numbers given fill only so many of its gaps.
        let members = self.members(4 * self.list.len() as u64 + 64).ok()?;
        let run_from_one = members.iter().zip(1..).take_while(|&(&member, wanted)| member == wanted).count();
        let missing = run_from_one as u64 + 1;
        let lacks_multiples = |&index: &usize| sets::NAMED[index].holds_divisors && missing > 1;
        let has_no_multiple =
            self.named.iter().all(lacks_multiples) && self.list.iter().all(|member| member % missing != 0);
        has_no_multiple.then_some(missing)
    }

    /// The set, as `--with` takes it.
    pub fn show_set(&self) -> String {
        let names = self.named.iter().map(|&index| sets::NAMED[index].name.to_string());
        self.list.iter().map(u64::to_string).chain(names).collect::<Vec<String>>().join(",")
    }

    /// The table limit in force, where more takes mean more work. `piles_for(n)` is how far a table may go with `n`
    /// takes. The `takes` ascend, and one counts only from the pile that allows it.
    pub fn limit_for(&self, takes: impl Iterator<Item = u64>, piles_for: impl Fn(u64) -> u64) -> u64 {
        let limits = takes.zip(1..).map(|(take, count)| piles_for(count).max(take.saturating_sub(1)));
        self.table_limit.unwrap_or_else(|| limits.fold(piles_for(0), u64::min))
    }

    /// Refuses a pile past the table limit in force.
    pub fn check_table(&self, pile: u64, usual: u64) -> Result<(), Refusal> {
        let limit = self.table_limit.unwrap_or(usual);
        if pile > limit {
            return Err(format!("{pile} is out of reach: the table limit is {limit} (--table-limit raises it)"));
        }
        Ok(())
    }

    /// The same for a table of pairs, which no option takes past `most`.
    pub fn check_grid(&self, pair: &[u64], usual: u64, most: u64) -> Result<(), Refusal> {
        let side = pair[0].max(pair[1]);
        if side > most {
            return Err(format!("{side} is out of reach: a table of this game's values ends at {most} at the most"));
        }
        self.check_table(side, usual)
    }
}
