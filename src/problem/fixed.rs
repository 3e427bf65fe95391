//! The fields that a statement fixes, from `--with`.

use super::expression::Expression;

#[derive(Clone, Default)]
pub struct Fixed {
    /// Each name once, with its text.
    fields: Vec<(String, String)>,
}

impl Fixed {
    /// From `NAME=VALUE` options. The last for a name holds.
    pub fn new(options: &[String]) -> Result<Fixed, String> {
        let mut fixed = Fixed::default();
        for option in options {
            match option.split_once('=') {
                Some((_, value)) if value.contains('=') => {
                    return Err(format!("give --with once for each field of {option:?}"));
                }
                Some((name, value)) => fixed.set(name.trim(), value.trim()),
                None => return Err(format!("--with takes NAME=VALUE, such as max=3, not {option:?}")),
            }
        }
        Ok(fixed)
    }

    pub fn set(&mut self, name: &str, text: &str) {
        self.fields.retain(|field| field.0 != name);
        self.fields.push((name.into(), text.into()));
    }

    /// The same fields, as the built-in games name them.
    pub fn in_lower_case(&self) -> Fixed {
        let mut lower = Fixed::default();
        for (name, text) in &self.fields {
            lower.set(&name.to_ascii_lowercase(), text);
        }
        lower
    }

    pub fn only(&self, is_kept: impl Fn(&str) -> bool) -> Fixed {
        Fixed { fields: self.fields.iter().filter(|field| is_kept(&field.0)).cloned().collect() }
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.fields.iter().map(|(name, text)| (name.as_str(), text.as_str()))
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.iter().map(|(name, _)| name)
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.iter().find(|field| field.0 == name).map(|(_, text)| text)
    }

    pub fn number(&self, name: &str) -> Result<Option<i128>, String> {
        let Some(text) = self.get(name) else { return Ok(None) };
        let refusal = || format!("--with {name} takes a whole number, such as 100, 2e5 or 2^31-1, not {text:?}");
        Expression::parse_constant(text).map(Some).ok_or_else(refusal)
    }
}
