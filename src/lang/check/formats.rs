//! Types what makes text of values: `str`, f-strings, `format` and `%`.

use super::expressions::Typed;
use super::inference::Checker;
use super::types::Ty;
use crate::lang::source::{Fault, fail};
use crate::lang::syntax::{Expr, ExprKind};
use crate::lang::tree::{Conversion, Expression, ExpressionKind};
use crate::lang::{Place, Type};

const SPECS: &str = "a format is a fill, `<` or `>`, a width and one of `d b o x s`, as in `{n:05b}` or `{s:.>8}`";
const PERCENTS: &str = "after `%` come `-` or `0`, a width and one of `d s x o`; for more, write an f-string";

/// Stands for a width in `{}` in the text of a spec.
const GIVEN_WIDTH: char = '*';

impl Checker<'_> {
    pub fn format(&mut self, pieces: &[Expr], place: Place) -> Result<Typed, Fault> {
        let pieces = pieces.iter().map(|piece| self.text_of(piece)).collect::<Result<_, _>>()?;
        Ok(self.typed(ExpressionKind::Format(pieces), Ty::Str, place))
    }

    /// `str(expression)`
    pub fn text_of(&mut self, expression: &Expr) -> Result<Expression, Fault> {
        let value = self.operand(expression)?;
        let place = expression.place;
        let word = |word: &str| Box::new(Expression { kind: ExpressionKind::Str(word.into()), ty: Type::Str, place });
        match self.types.outer(&value.ty) {
            Ty::Str => Ok(value.expression),
            Ty::Int | Ty::Unknown(_) => Ok(value.expression.converted(Conversion::IntToStr, Type::Str)),
            Ty::Bool => {
                let condition = Box::new(value.expression);
                let kind = ExpressionKind::Conditional { condition, then: word("True"), otherwise: word("False") };
                Ok(Expression { kind, ty: Type::Str, place })
            }
            _ => self.wrong_type(&value, "only a number or a bool becomes text; write `\" \".join(map(str, xs))`"),
        }
    }

    /// `format(value, spec)`
    pub fn with_spec(&mut self, value: &Expr, spec: &Expr) -> Result<Typed, Fault> {
        let place = spec.place;
        let call = |name: &str, arguments: Vec<Expr>| Expr::built_in(name, arguments, place);
        let constant = |kind| Expr::new(kind, place);
        let (mut text, mut width) = (String::new(), None);
        for piece in if let ExprKind::Format(pieces) = &spec.kind { pieces } else { std::slice::from_ref(spec) } {
            match &piece.kind {
                ExprKind::Str(more) => text += more,
                _ if width.is_none() && matches!(spec.kind, ExprKind::Format(_)) => {
                    text.push(GIVEN_WIDTH);
                    width = Some(call("format_width", vec![piece.clone()]));
                }
                _ => return fail(place, "write the format out, as in `f\"{n:0{width}b}\"`"),
            }
        }
        let Some(Spec { fill, is_left, has_zeros, digits, kind }) = Spec::parse(&text) else {
            return fail(place, SPECS);
        };
        let width = match digits {
            "" if width.is_none() => None,
            _ if digits == GIVEN_WIDTH.to_string() && width.is_some() => width,
            _ => Some(constant(ExprKind::Int(
                digits.parse().ok().filter(|_| width.is_none()).ok_or(Fault::new(place, SPECS))?,
            ))),
        };
        let value = self.operand(value)?;
        if self.types.is_unknown(&value.ty) {
            return Ok(self.typed(ExpressionKind::Blank, Ty::Str, place));
        }
        let is_text = self.types.outer(&value.ty) == Ty::Str;
        let value = self.alias(value);
        let in_base = |base| call("in_base", vec![call("int", vec![value.clone()]), constant(ExprKind::Int(base))]);
        let plain = match (kind, is_text) {
            _ if text.is_empty() => call("str", vec![value.clone()]),
            ("" | "s", true) if !has_zeros => value.clone(),
            ("" | "d", false) => call("str", vec![call("int", vec![value.clone()])]),
            ("b", false) => in_base(2),
            ("o", false) => in_base(8),
            ("x", false) => in_base(16),
            _ => return fail(place, SPECS),
        };
        let fill = constant(ExprKind::Str(fill.unwrap_or(if has_zeros { '0' } else { ' ' }).into()));
        self.expression(&match width {
            None => plain,
            Some(width) if has_zeros && is_left.is_none() => call("zfill", vec![plain, width]),
            Some(width) => call(if is_left.unwrap_or(is_text) { "ljust" } else { "rjust" }, vec![plain, width, fill]),
        })
    }

    /// `template % values`
    pub fn percent(&mut self, template: &Expression, mut values: Typed, place: Place) -> Result<Typed, Fault> {
        let ExpressionKind::Str(template) = &template.kind else {
            return fail(place, "before `%`, write the string out; or write an f-string: `f\"{a} {b}\"`");
        };
        let template = template.replace("%%", "\u{80}");
        let mut parts = template.split('%');
        let literal = |text: &str| Expr::new(ExprKind::Str(text.replace('\u{80}', "%")), place);
        let mut pieces = vec![literal(parts.next().unwrap_or_default())];
        let count = parts.clone().count();
        let ty = self.types.outer(&values.ty);
        if let Ty::Sequence(element) = &ty
            && count > 0
        {
            self.unpack_as_tuple(&mut values.expression, element, count);
            values.ty = Ty::Tuple(vec![Ty::clone(element); count].into());
        }
        let given = match self.types.outer(&values.ty) {
            Ty::Unknown(_) => return Ok(self.typed(ExpressionKind::Blank, Ty::Str, place)),
            Ty::Tuple(members) => Some(members.len()),
            _ => None,
        };
        if given.unwrap_or(1) != count {
            return fail(place, format!("the string has {count} places for values, but gets {}", given.unwrap_or(1)));
        }
        let steps = self.name_once("values", &mut values.expression);
        let values = self.alias(values);
        for (index, part) in (0..).zip(parts) {
            let (size, rest) =
                part.split_at(part.find(|letter: char| letter != '-' && !letter.is_ascii_digit()).unwrap_or(0));
            let member = ExprKind::Index(Box::new(values.clone()), Box::new(Expr::new(ExprKind::Int(index), place)));
            let value = if given.is_some() { Expr::new(member, place) } else { values.clone() };
            let left = size.strip_prefix('-').map(|width| format!("<{}", width.trim_start_matches('0')));
            let (value, spec) = match rest.chars().next() {
                Some('s') => (
                    Expr::built_in("str", vec![value], place),
                    left.unwrap_or(format!(">{}", size.trim_start_matches('0'))),
                ),
                Some('d' | 'i') => (value, format!("{}d", left.unwrap_or(size.into()))),
                Some(kind @ ('x' | 'o')) => (value, format!("{}{kind}", left.unwrap_or(size.into()))),
                _ => return fail(place, PERCENTS),
            };
            pieces.extend([Expr::built_in("format", vec![value, literal(&spec)], place), literal(&rest[1..])]);
        }
        pieces.retain(|piece| !matches!(&piece.kind, ExprKind::Str(text) if text.is_empty()));
        let text = self.format(&pieces, place)?;
        Ok(Typed { expression: text.expression.after(steps), ..text })
    }
}

/// What follows the `:` in an f-string.
struct Spec<'a> {
    fill: Option<char>,
    is_left: Option<bool>,
    has_zeros: bool,
    digits: &'a str,
    kind: &'a str,
}

impl Spec<'_> {
    fn parse(text: &str) -> Option<Spec<'_>> {
        let (fill, is_left, rest) = match text.rfind(['<', '>']) {
            Some(at @ (0 | 1)) => (text[..at].chars().next(), Some(text[at..].starts_with('<')), &text[at + 1..]),
            _ => (None, None, text),
        };
        let (digits, kind) =
            rest.split_at(rest.find(|letter: char| letter.is_ascii_alphabetic()).unwrap_or(rest.len()));
        let is_width = digits.chars().all(|digit| digit.is_ascii_digit() || digit == GIVEN_WIDTH);
        is_width.then(|| Spec {
            fill,
            is_left,
            has_zeros: digits.starts_with('0'),
            digits: digits.trim_start_matches('0'),
            kind,
        })
    }
}
