//! Options as words, whether from the command line, an `options` file or the catalogue.

use crate::spelling::did_you_mean;
use std::ops::RangeInclusive;

/// The options that take no value.
const SWITCHES: [&str; 6] = ["--ignore-case", "--explain", "--join", "--json", "--help", "--version"];

pub const WHOLE: &str = "a whole number below 2^64, such as 100, 2e5 or 2^31-1";
pub const QUOTE: &str = " (a value with spaces needs quotes)";

/// The error for an operand too many.
pub fn unexpected(operand: &str) -> String {
    format!("unexpected argument {operand:?}{QUOTE}")
}

/// A number as statements write it: `100`, `2e5`, `2*10^5`, `2^31-1`.
pub fn parse_whole(text: &str) -> Option<u64> {
    let (product, less) = text.split_once('-').unwrap_or((text, "0"));
    let product = product.replace(['e', 'E'], "*10^").split('*').try_fold(1u128, |product, factor| {
        let (base, power) = factor.split_once('^').unwrap_or((factor, "1"));
        product.checked_mul(base.parse::<u128>().ok()?.checked_pow(power.parse().ok()?)?)
    });
    product?.checked_sub(less.parse().ok()?)?.try_into().ok()
}

/// Options that are taken out one by one; [`Args::finish`] refuses what is left.
#[derive(Default)]
pub struct Args {
    options: Vec<(String, Option<String>)>,
    pub operands: Vec<String>,
}

impl Args {
    /// Reads `--name value` and `--name=value`. All after `--` is an operand.
    pub fn new(words: impl IntoIterator<Item = String>) -> Args {
        let (mut args, mut words) = (Args::default(), words.into_iter());
        while let Some(word) = words.next() {
            match word.split_once('=') {
                _ if word == "--" => args.operands.extend(&mut words),
                _ if word == "-h" => args.options.push(("--help".into(), None)),
                _ if word == "-V" => args.options.push(("--version".into(), None)),
                _ if word == "-" || !word.starts_with('-') => args.operands.push(word),
                Some((name, value)) => args.options.push((name.into(), Some(value.into()))),
                None if SWITCHES.contains(&word.as_str()) => args.options.push((word, None)),
                None => args.options.push((word, words.next())),
            }
        }
        args
    }

    /// Splits text as a shell would: quotes group, a backslash escapes, and `#` starts a comment.
    pub fn split(text: &str) -> Result<Args, String> {
        let (mut words, mut word, mut quote) = (Vec::new(), None::<String>, None);
        let mut characters = text.trim_start_matches('\u{feff}').trim_end_matches('\u{1a}').chars().peekable();
        while let Some(character) = characters.next() {
            match (character, quote) {
                ('\\', None) if characters.next_if(|&next| next == '\n' || next == '\r').is_some() => {}
                ('\\', None) => word.get_or_insert_default().extend(characters.next()),
                ('\\', Some('"')) => {
                    let escaped = characters.next_if(|&next| next == '"' || next == '\\');
                    word.get_or_insert_default().push(escaped.unwrap_or('\\'));
                }
                ('\'' | '"', None) => (word, quote) = (Some(word.unwrap_or_default()), Some(character)),
                (_, Some(open)) if character == open => quote = None,
                ('#', None) if word.is_none() => while characters.next_if(|&c| c != '\n' && c != '\r').is_some() {},
                (_, None) if character.is_whitespace() => words.extend(word.take()),
                _ => word.get_or_insert_default().push(character),
            }
        }
        match quote {
            Some(open) => Err(format!("a {open} is not closed")),
            None => Ok(Args::new(words.into_iter().chain(word))),
        }
    }

    /// Puts `defaults` before these options, so that these override them.
    pub fn default_to(&mut self, defaults: Args) {
        self.options.splice(..0, defaults.options);
    }

    /// The options that are left, as words that give them again.
    pub fn option_words(&self) -> Vec<String> {
        self.options.iter().flat_map(|(name, value)| [Some(name), value.as_ref()]).flatten().cloned().collect()
    }

    pub fn has(&self, name: &str) -> bool {
        self.options.iter().any(|option| option.0 == name)
    }

    fn remove(&mut self, name: &str) -> Vec<Option<String>> {
        self.options.extract_if(.., |option| option.0 == name).map(|option| option.1).collect()
    }

    pub fn switch(&mut self, name: &str) -> Result<bool, String> {
        let given = self.remove(name);
        if given.iter().any(Option::is_some) { Err(format!("{name} takes no value")) } else { Ok(!given.is_empty()) }
    }

    pub fn values(&mut self, name: &str) -> Result<Vec<String>, String> {
        self.remove(name).into_iter().map(|value| value.ok_or_else(|| format!("{name} needs a value"))).collect()
    }

    /// The last value given.
    pub fn value(&mut self, name: &str) -> Result<Option<String>, String> {
        Ok(self.values(name)?.pop())
    }

    /// `kind` completes "takes ...".
    fn parsed<T>(&mut self, name: &str, kind: &str, parse: impl Fn(&str) -> Option<T>) -> Result<Option<T>, String> {
        self.value(name)?.map(|text| parse(&text).ok_or(format!("{name} takes {kind}, not {text:?}"))).transpose()
    }

    /// So many `units`, within `range`.
    pub fn amount(&mut self, name: &str, units: &str, range: RangeInclusive<f64>) -> Result<Option<f64>, String> {
        let kind = format!("{units} from {} to {}", range.start(), range.end());
        self.parsed(name, &kind, |text| text.parse().ok().filter(|amount| range.contains(amount)))
    }

    pub fn whole(&mut self, name: &str) -> Result<Option<u64>, String> {
        self.parsed(name, WHOLE, parse_whole)
    }

    pub fn choice<T: Copy>(&mut self, name: &str, choices: &[(&str, T)]) -> Result<Option<T>, String> {
        let names: Vec<&str> = choices.iter().map(|choice| choice.0).collect();
        self.parsed(name, &names.join("|"), |given| {
            choices.iter().find(|choice| choice.0.eq_ignore_ascii_case(given)).map(|choice| choice.1)
        })
    }

    /// Refuses an option that is in none of the `known` lists. This comes first, as such an option takes the next word
    /// for its value, and any other error may follow from that.
    pub fn refuse_unknown(&self, known: &[&str]) -> Result<(), String> {
        let known = || known.iter().flat_map(|names| names.split_whitespace());
        match self.options.iter().find(|option| !known().any(|name| name == option.0)) {
            Some((name, _)) => {
                // The dashes would make any two short names look alike.
                let hint = did_you_mean(name.trim_start_matches('-'), known().map(|name| &name[2..]));
                Err(format!("unknown option {name}{}", hint.replace("mean ", "mean --")))
            }
            None => Ok(()),
        }
    }

    /// The operands, of which there may be at most `most`.
    pub fn finish(self, most: usize) -> Result<Vec<String>, String> {
        if let Some((name, _)) = self.options.first() {
            return Err(format!("{name} does not apply here"));
        }
        match self.operands.get(most) {
            Some(extra) => Err(unexpected(extra)),
            None => Ok(self.operands),
        }
    }
}
