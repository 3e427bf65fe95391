//! Reads numbers, strings and f-strings.

use super::lexer::{Lexer, Piece, is_in_name, stray, tokens_of_code};
use crate::lang::Place;
use crate::lang::source::{Fault, fail};

const ESCAPES: &[(char, char)] = &[
    ('n', '\n'),
    ('t', '\t'),
    ('r', '\r'),
    ('a', '\x07'),
    ('b', '\x08'),
    ('f', '\x0c'),
    ('v', '\x0b'),
    ('\\', '\\'),
    ('\'', '\''),
    ('"', '"'),
];

impl<'a> Lexer<'a> {
    /// The `1e9` of `int(1e9)` or `int(1e9 + 7)`. Next to it there may only be a sum that a float holds exactly.
    fn float_in_int(&mut self) -> Option<i64> {
        const EXACT_BELOW: f64 = (1u64 << f64::MANTISSA_DIGITS) as f64;
        let [.., name, bracket] = &self.tokens[..] else { return None };
        if name.name() != Some("int") || bracket.symbol() != "(" {
            return None;
        }
        let inside: String = self.letters.iter().take_while(|&&letter| letter != ')').collect();
        let (written, added) = inside.split_once(['+', '-']).unwrap_or((&inside, "0"));
        let float = written.trim_end().parse::<f64>().ok().filter(|_| written.contains(['e', 'E']))?;
        let added = added.trim().parse::<u32>().ok()?;
        let limit = if added == 0 { i64::MAX as f64 } else { EXACT_BELOW - f64::from(added) };
        if float.fract() != 0.0 || float >= limit {
            return None;
        }
        written.trim_end().chars().for_each(|_| _ = self.advance());
        Some(float as i64)
    }

    pub fn number(&mut self) -> Result<i64, Fault> {
        if let Some(number) = self.float_in_int() {
            return Ok(number);
        }
        let place = self.place;
        let written = self.take_while(is_in_name);
        let lower = written.to_ascii_lowercase();
        let (radix, digits) = match lower.get(..2) {
            Some("0x") => (16, &lower[2..]),
            Some("0o") => (8, &lower[2..]),
            Some("0b") => (2, &lower[2..]),
            _ => (10, lower.as_str()),
        };
        let has_exponent = digits.trim_matches(|letter: char| letter.is_ascii_digit()) == "e";
        if radix == 10 && (has_exponent || self.peek(0) == Some('.')) {
            return fail(place, "there are no floats; write a whole number, such as `10**9` for 1e9");
        }
        let bare = digits.replace('_', "");
        if bare.is_empty()
            || !bare.chars().all(|digit| digit.is_digit(radix))
            || digits.ends_with('_')
            || digits.contains("__")
        {
            return fail(place, format!("`{written}` is not a number; a product needs its `*`, as in `2 * n`"));
        }
        match i64::from_str_radix(&bare, radix) {
            Ok(number) if radix == 10 && number != 0 && bare.starts_with('0') => {
                fail(place, format!("a number cannot start with 0; write `{number}`"))
            }
            Ok(number) => Ok(number),
            Err(_) => fail(place, format!("this number does not fit in 64 bits; the largest is {}", i64::MAX)),
        }
    }

    /// Reads from the opening quote, which follows `prefix`.
    pub fn string(&mut self, prefix: &str, place: Place) -> Result<Vec<Piece>, Fault> {
        let prefix = prefix.to_ascii_lowercase();
        if !["", "u", "r", "f", "rf", "fr"].contains(&prefix.as_str()) {
            return fail(place, format!("a string cannot start with `{prefix}`; write \"text\" or f\"text {{name}}\""));
        }
        let has_code = prefix.contains('f');
        let mut inside = self.between_quotes(place)?;
        let mut pieces = Vec::new();
        let mut text = String::new();
        while let Some(letter) = inside.peek(0) {
            match letter {
                '\\' if !prefix.contains('r') => text.extend(inside.escape()?),
                '{' | '}' if has_code && (inside.eat("{{") || inside.eat("}}")) => text.push(letter),
                '}' if has_code => {
                    return fail(inside.place, "this `}` closes nothing; write `}}` for the sign itself");
                }
                '{' if has_code => {
                    pieces.push(Piece::Text(std::mem::take(&mut text)));
                    pieces.extend(inside.code(true)?);
                }
                _ => text.extend(inside.advance()),
            }
        }
        pieces.push(Piece::Text(text));
        Ok(pieces)
    }

    /// Passes a whole string, and gives a lexer for its inside.
    fn between_quotes(&mut self, place: Place) -> Result<Lexer<'a>, Fault> {
        let quotes = ["\"\"\"", "'''", "\"", "'"].into_iter().find(|quotes| self.eat(quotes)).unwrap_or_default();
        let (start, offset) = (self.place, self.offset);
        let letters = self.letters;
        while !self.eat(quotes) {
            match self.advance() {
                Some('\\') if self.peek(0) != Some('\0') => _ = self.advance(),
                Some('\0') => return fail(place, stray('\0')),
                Some(letter) if letter != '\n' || quotes.len() > 1 => {}
                _ => return fail(place, format!("this string is never closed; end it with {quotes}")),
            }
        }
        let length = letters.len() - self.letters.len() - quotes.len();
        Ok(Lexer::new(&letters[..length], start, offset))
    }

    fn escape(&mut self) -> Result<Option<char>, Fault> {
        let place = self.place;
        self.advance();
        let next = self.peek(0).unwrap_or_default();
        if let Some(&(_, meaning)) = ESCAPES.iter().find(|(written, _)| *written == next) {
            self.advance();
            return Ok(Some(meaning));
        }
        match next {
            '\n' => {
                self.advance();
                Ok(None)
            }
            '0'..='7' => Ok(self.character_code(8, 3)),
            'x' if (1..=2).all(|ahead| self.peek(ahead).is_some_and(|digit| digit.is_ascii_hexdigit())) => {
                self.advance();
                Ok(self.character_code(16, 2))
            }
            'x' | 'u' | 'U' | 'N' => {
                fail(place, format!("`\\{next}` cannot be read here; write `\\\\` for a backslash"))
            }
            _ => Ok(Some('\\')),
        }
    }

    fn character_code(&mut self, radix: u32, most_digits: usize) -> Option<char> {
        let mut code = 0;
        for _ in 0..most_digits {
            let Some(digit) = self.peek(0).and_then(|letter| letter.to_digit(radix)) else { break };
            code = code * radix + digit;
            self.advance();
        }
        char::from_u32(code)
    }

    /// Reads `{expression}` or `{expression:spec}` in an f-string, by the rules of Python 3.8.
    fn code(&mut self, may_have_spec: bool) -> Result<Vec<Piece>, Fault> {
        let brace = self.place;
        self.advance();
        let (start, offset) = (self.place, self.offset);
        let letters = self.letters;
        let mut open_quote = None;
        let mut depth = 0;
        let has_spec = loop {
            let place = self.place;
            match self.advance() {
                None => {
                    return fail(brace, "this `{` is never closed; a string inside it needs the other kind of quotes");
                }
                Some('\\') => return fail(place, "`\\` cannot stand inside `{}`; give that string a name first"),
                Some('#') if open_quote.is_none() => return fail(place, "a comment cannot stand inside `{}`"),
                Some('}') if open_quote.is_none() && depth <= 0 => break false,
                Some(':') if open_quote.is_none() && depth <= 0 && may_have_spec => break true,
                Some('(' | '[' | '{') if open_quote.is_none() => depth += 1,
                Some(')' | ']' | '}') if open_quote.is_none() => depth -= 1,
                Some(quote @ ('"' | '\'')) if open_quote.is_none() => open_quote = Some(quote),
                letter if letter == open_quote => open_quote = None,
                _ => {}
            }
        };
        let length = letters.len() - self.letters.len() - 1;
        let code = Piece::Code(tokens_of_code(Lexer::new(&letters[..length], start, offset))?);
        Ok(if has_spec { vec![code, self.spec(brace)?] } else { vec![code] })
    }

    /// Reads on to the `}` that closes this `{`.
    fn spec(&mut self, brace: Place) -> Result<Piece, Fault> {
        let mut pieces = Vec::new();
        loop {
            pieces.push(Piece::Text(self.take_while(|letter| !matches!(letter, '{' | '}' | '\\'))));
            match self.peek(0) {
                Some('{') => pieces.extend(self.code(false)?),
                _ if self.eat("}") => return Ok(Piece::Spec(pieces)),
                _ => return fail(brace, "this `{` is never closed"),
            }
        }
    }
}
