//! Parses what operators work on: names, literals, brackets, indices and calls.

use super::cursor::Parser;
use super::expressions::{Precedence, node};
use super::lexer::{Piece, Token, TokenKind};
use super::{Call, Clause, Comprehension, Expr, ExprKind, Name};
use crate::lang::library;
use crate::lang::source::{Fault, fail};
use crate::spelling::did_you_mean;

impl Parser {
    pub fn atom_with_suffixes(&mut self) -> Result<Expr, Fault> {
        let mut expression = self.atom()?;
        loop {
            expression = match self.symbol() {
                "[" => self.nested(|parser| parser.subscript(expression))?,
                "." => self.nested(|parser| parser.method(expression))?,
                "(" => return fail(self.place(), "only a function's name can be called; is a `*` or a `,` missing?"),
                _ => return Ok(expression),
            };
        }
    }

    fn atom(&mut self) -> Result<Expr, Fault> {
        let place = self.place();
        let kind = match self.peek(0) {
            TokenKind::Name(_) if self.peek(1) == &TokenKind::Symbol("(") => return self.nested(Parser::function_call),
            TokenKind::Str(_) => return self.strings(),
            TokenKind::Symbol("(") => return self.nested(|parser| parser.brackets(")")),
            TokenKind::Symbol("[") => return self.nested(|parser| parser.brackets("]")),
            TokenKind::Symbol("{") => return Err(self.set_or_dict()),
            TokenKind::Symbol("*") => {
                return fail(place, "`*` cannot unpack here; use slices and `+`, as in `xs[:i] + [x] + xs[i + 1:]`");
            }
            TokenKind::Name(name) => ExprKind::Name(name.clone()),
            TokenKind::Int(number) => ExprKind::Int(*number),
            TokenKind::Symbol("True") => ExprKind::Bool(true),
            TokenKind::Symbol("False") => ExprKind::Bool(false),
            TokenKind::Symbol("None") => ExprKind::None,
            _ => return Err(self.unexpected("a value")),
        };
        self.advance();
        node(kind, place)
    }

    fn set_or_dict(&mut self) -> Fault {
        let place = self.place();
        self.advance();
        let is_dict = self.symbol() == "}" || self.nested(Parser::expression).is_ok() && self.symbol() == ":";
        Fault::new(place, if is_dict { library::NO_DICTS } else { library::NO_SETS })
    }

    /// What stands in round or in square brackets.
    fn brackets(&mut self, closing: &'static str) -> Result<Expr, Fault> {
        let place = self.place();
        let is_round = closing == ")";
        let listed = if is_round { ExprKind::Tuple } else { ExprKind::List };
        self.advance();
        if self.eat(closing) {
            return node(listed(Vec::new()), place);
        }
        let first = self.expression()?;
        if is_round && self.eat(closing) {
            return Ok(first);
        }
        if self.symbol() == "for" {
            let inside = self.comprehension(first)?;
            self.expect(closing)?;
            return node(
                if is_round { ExprKind::Generator(inside) } else { ExprKind::ListComprehension(inside) },
                place,
            );
        }
        node(listed(self.items_after(first, closing)?), place)
    }

    fn items_after(&mut self, first: Expr, closing: &'static str) -> Result<Vec<Expr>, Fault> {
        let mut items = vec![first];
        while self.has_more_before(closing)? {
            items.push(self.expression()?);
            if self.symbol() == "for" {
                return fail(self.place(), "a tuple before `for` needs brackets: `(a, b) for ...`");
            }
        }
        Ok(items)
    }

    fn comprehension(&mut self, element: Expr) -> Result<Box<Comprehension>, Fault> {
        let mut clauses = Vec::new();
        loop {
            if self.eat("for") {
                let target = self.loop_target()?;
                self.expect("in")?;
                clauses.push(Clause::For(target, self.operation(Precedence::Or)?));
            } else if self.eat("if") {
                clauses.push(Clause::If(self.operation(Precedence::Or)?));
            } else {
                return Ok(Box::new(Comprehension { element, clauses }));
            }
        }
    }

    fn subscript(&mut self, row: Expr) -> Result<Expr, Fault> {
        let place = self.place();
        self.advance();
        let start = self.slice_bound()?;
        if self.symbol() == "," {
            return fail(self.place(), library::NO_KEYS);
        }
        let kind = if self.eat(":") {
            let stop = self.slice_bound()?;
            let step = if self.eat(":") { self.slice_bound()? } else { None };
            ExprKind::Slice(Box::new(row), Box::new([start, stop, step]))
        } else {
            ExprKind::Index(Box::new(row), Box::new(start.ok_or_else(|| self.unexpected("an index"))?))
        };
        self.expect("]")?;
        node(kind, place)
    }

    fn slice_bound(&mut self) -> Result<Option<Expr>, Fault> {
        if matches!(self.symbol(), ":" | "]") { Ok(None) } else { self.expression().map(Some) }
    }

    fn function_call(&mut self) -> Result<Expr, Fault> {
        let name = self.name()?;
        let place = name.place;
        self.calls.push(name.text.clone());
        node(ExprKind::Call(self.call(name)?), place)
    }

    /// `object.name(...)`, where the object may be a module.
    fn method(&mut self, object: Expr) -> Result<Expr, Fault> {
        self.advance();
        let name = self.name()?;
        let place = name.place;
        let members = match &object.kind {
            ExprKind::Name(module) => library::module_members(module),
            _ => None,
        };
        if let Some(members) = &members {
            check_member(&name, members)?;
        }
        if self.symbol() != "(" {
            return fail(place, format!("only a method can follow `.`, and it must be called: `.{}()`", name.text));
        }
        let mut call = self.call(name)?;
        call.is_qualified = members.is_some();
        node(if call.is_qualified { ExprKind::Call(call) } else { ExprKind::Method(Box::new(object), call) }, place)
    }

    fn call(&mut self, name: Name) -> Result<Box<Call>, Fault> {
        let mut call = Box::new(Call { name, is_qualified: false, arguments: Vec::new(), keywords: Vec::new() });
        self.advance();
        let mut has_more = !self.eat(")");
        while has_more {
            if matches!(self.peek(0), TokenKind::Name(_)) && self.peek(1) == &TokenKind::Symbol("=") {
                let keyword = self.name()?;
                self.advance();
                call.keywords.push((keyword, self.expression()?));
            } else if call.keywords.is_empty() {
                call.arguments.push(self.argument(call.arguments.is_empty())?);
            } else {
                return fail(self.place(), "put this argument before those that have a name");
            }
            has_more = self.has_more_before(")")?;
        }
        Ok(call)
    }

    fn argument(&mut self, is_first: bool) -> Result<Expr, Fault> {
        let place = self.place();
        if self.eat("*") {
            return node(ExprKind::Spread(Box::new(self.expression()?)), place);
        }
        let argument = self.expression()?;
        if self.symbol() != "for" {
            return Ok(argument);
        }
        let inside = self.comprehension(argument)?;
        if !is_first || self.symbol() == "," {
            return fail(
                place,
                "beside another argument, `x for x in xs` needs brackets of its own, and so does a tuple",
            );
        }
        node(ExprKind::Generator(inside), place)
    }

    /// Strings side by side, which are one string.
    fn strings(&mut self) -> Result<Expr, Fault> {
        let place = self.place();
        let mut pieces = Vec::new();
        let mut text = String::new();
        while let TokenKind::Str(written) = self.peek(0).clone() {
            self.advance();
            for piece in written {
                match piece {
                    Piece::Text(more) => text += &more,
                    Piece::Code(tokens) => {
                        if !text.is_empty() {
                            pieces.push(node(ExprKind::Str(std::mem::take(&mut text)), place)?);
                        }
                        pieces.push(self.code_in_string(tokens)?);
                    }
                }
            }
        }
        if pieces.is_empty() {
            return node(ExprKind::Str(text), place);
        }
        if !text.is_empty() {
            pieces.push(node(ExprKind::Str(text), place)?);
        }
        node(ExprKind::Format(pieces), place)
    }

    fn code_in_string(&mut self, tokens: Vec<Token>) -> Result<Expr, Fault> {
        let mut inner = Parser::new(tokens, Vec::new());
        inner.bracket_depth = self.bracket_depth;
        let expression = inner.nested(Parser::expressions)?;
        self.calls.append(&mut inner.calls);
        match inner.peek(0) {
            TokenKind::End => Ok(expression),
            TokenKind::Symbol(":" | "!" | "=") => {
                fail(inner.place(), "there are no format specs; put only a number or a string inside `{}`")
            }
            _ => Err(inner.unexpected("`}`")),
        }
    }
}

/// Checks a name that is taken from a module with these members.
pub fn check_member(name: &Name, members: &[&str]) -> Result<(), Fault> {
    if members.contains(&name.text.as_str()) {
        return Ok(());
    }
    let unknown = || {
        let suggestion = did_you_mean(&name.text, members.iter().copied());
        format!("of this module there are only `{}`{suggestion}", members.join("` and `"))
    };
    fail(name.place, library::missing_function(&name.text).unwrap_or_else(unknown))
}
