//! Pieces of C++ or Rust source: an expression with what is known of it, and lines of statements.

use crate::lang::Type;

/// How tightly an expression binds, the loosest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rank {
    /// In Rust, statements and a value between braces.
    Block,
    Choice,
    Or,
    And,
    /// Also `!a`, which g++ wants in brackets inside a comparison.
    Comparison,
    /// Shifts, the operators on bits, and `as`. The languages rank them differently, so they always get brackets.
    Bits,
    Sum,
    Product,
    Prefix,
    /// In Rust, `*list`, whose `*` is left out before an index or a method.
    Lent,
    Term,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    /// A number or a string as it is written, which does not have our type yet: `int` or `const char*` in C++.
    Literal,
    /// A value that nothing else owns.
    Fresh,
    /// A variable or a part of one, which must be copied to be kept.
    Place,
    /// In Rust, a `&str`, a `&[T]` or a reference to a tuple.
    Reference,
}

#[derive(Clone)]
pub struct Code {
    pub text: String,
    pub ty: Type,
    pub rank: Rank,
    pub form: Form,
    /// Whether it names something that lives and stays the same to the end of the block.
    pub is_lasting: bool,
    /// Whether it is a number that cannot be negative.
    pub is_natural: bool,
    /// Its value, if it is made of constants alone.
    pub number: Option<i64>,
}

impl Code {
    pub fn new(text: impl Into<String>, ty: &Type, rank: Rank) -> Code {
        Code {
            text: text.into(),
            ty: ty.clone(),
            rank,
            form: Form::Fresh,
            is_lasting: false,
            is_natural: false,
            number: None,
        }
    }

    pub fn term(text: impl Into<String>, ty: &Type) -> Code {
        Code::new(text, ty, Rank::Term)
    }

    /// A variable that does not change.
    pub fn constant(name: impl Into<String>, ty: &Type) -> Code {
        Code { form: Form::Place, is_lasting: true, ..Code::term(name, ty) }
    }

    pub fn variable(name: impl Into<String>, ty: &Type) -> Code {
        Code { form: Form::Place, ..Code::term(name, ty) }
    }

    pub fn number(number: i64) -> Code {
        if number == i64::MIN {
            let code = Code::new(format!("{} - 1", number + 1), &Type::Int, Rank::Sum);
            return Code { form: Form::Literal, number: Some(number), ..code };
        }
        let rank = if number < 0 { Rank::Prefix } else { Rank::Term };
        let code = Code::new(number.to_string(), &Type::Int, rank);
        Code { form: Form::Literal, is_lasting: true, is_natural: number >= 0, number: Some(number), ..code }
    }

    pub fn truth(holds: bool) -> Code {
        Code::term(holds.to_string(), &Type::Bool)
    }

    pub fn natural(self) -> Code {
        Code { is_natural: true, ..self }
    }

    pub fn as_number(&self) -> Option<i64> {
        self.number.filter(|_| self.form == Form::Literal)
    }

    /// Its text, in brackets if it binds less tightly than this.
    pub fn at_least(&self, rank: Rank) -> String {
        match self.rank {
            own if own >= rank => self.text.clone(),
            Rank::Lent => self.text.trim_start_matches('*').into(),
            _ => format!("({})", self.text),
        }
    }

    pub fn negated(&self) -> Code {
        Code::new(format!("!{}", self.at_least(Rank::Prefix)), &Type::Bool, Rank::Comparison)
    }

    /// `self && other` or `self || other`.
    pub fn connected(&self, rank: Rank, other: &Code) -> Code {
        let operand = |code: &Code| if code.rank == rank { code.text.clone() } else { code.at_least(Rank::Comparison) };
        let symbol = if rank == Rank::And { "&&" } else { "||" };
        Code::new(format!("{} {symbol} {}", operand(self), operand(other)), &Type::Bool, rank)
    }
}

/// Whether values of the type are a few numbers, which cost nothing to copy.
pub fn is_plain(ty: &Type) -> bool {
    match ty {
        Type::Int | Type::Bool | Type::Nothing => true,
        Type::Tuple(_) | Type::Optional(_) => ty.parts().iter().all(is_plain),
        _ => false,
    }
}

/// Whether Rust reads such a value as a slice or a `&str`, and not by a reference to its own type.
pub fn is_slice(ty: &Type) -> bool {
    ty.element().is_some() || *ty == Type::Position
}

/// Statements, not yet indented.
#[derive(Clone, Default)]
pub struct Lines {
    pub text: String,
    /// Whether no path runs past their end.
    pub is_closed: bool,
    /// Whether they hold a comment, an `if` or a loop, and so need braces.
    pub is_compound: bool,
    /// If the last is a `return`: where that starts in the text, and its value.
    pub last_return: Option<(usize, String)>,
    /// If they are just an `if` on one line: its condition and its statement.
    pub only_if: Option<(String, String)>,
}

impl Lines {
    pub fn of(text: impl Into<String>) -> Lines {
        Lines { text: text.into() + "\n", ..Lines::default() }
    }

    pub fn closing(text: impl Into<String>) -> Lines {
        Lines { is_closed: true, ..Lines::of(text) }
    }

    pub fn returning(value: &str) -> Lines {
        Lines { last_return: Some((0, value.into())), ..Lines::closing(format!("return {value};")) }
    }

    pub fn compound(text: impl Into<String>) -> Lines {
        Lines { is_compound: true, ..Lines::of(text) }
    }

    pub fn add(&mut self, more: Lines) {
        if !more.text.is_empty() {
            self.last_return = more.last_return.map(|(start, value)| (self.text.len() + start, value));
            self.only_if = more.only_if.filter(|_| self.text.is_empty());
        }
        self.is_compound |= more.is_compound;
        self.text += &more.text;
        self.is_closed |= more.is_closed;
    }

    pub fn then(mut self, more: Lines) -> Lines {
        self.add(more);
        self
    }

    /// Indented, between braces.
    pub fn braced(&self) -> String {
        let indented = |line: &str| if line.is_empty() { "\n".into() } else { format!("    {line}\n") };
        format!("{{\n{}}}", self.text.lines().map(indented).collect::<String>())
    }

    /// The user's comment, in any script. Nothing in it can end the comment, carry it on, or hide code.
    pub fn comment(text: &str) -> Lines {
        let is_direction_mark = |letter: char| matches!(letter, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        let text = text.replace(|letter: char| letter.is_control() || is_direction_mark(letter), " ");
        let text = text.strip_prefix(' ').unwrap_or(&text).trim_end();
        let stop = if text.ends_with('\\') || text.ends_with("??/") { "." } else { "" };
        Lines::compound(format!("// {text}{stop}").trim_end())
    }

    pub fn comments(lines: &[String]) -> Lines {
        lines.iter().map(|line| Lines::comment(line)).collect()
    }
}

impl FromIterator<Lines> for Lines {
    fn from_iter<I: IntoIterator<Item = Lines>>(parts: I) -> Lines {
        parts.into_iter().fold(Lines::default(), Lines::then)
    }
}
