//! Parses what operators work on: names, literals, brackets, indices and calls.

use super::cursor::Parser;
use super::expressions::{Precedence, node};
use super::imports::check_member;
use super::lexer::{Piece, Token, TokenKind};
use super::{Call, Clause, Comprehension, Expr, ExprKind, Name};
use crate::lang::library;
use crate::lang::source::{Fault, fail};

impl Parser {
    pub fn atom_with_suffixes(&mut self) -> Result<Expr, Fault> {
        let start = self.offset();
        let mut expression = self.atom()?;
        loop {
            expression = self.spanned(start, expression);
            expression = match self.symbol() {
                "[" => self.nested(|parser| parser.subscript(expression))?,
                "." => self.nested(|parser| parser.method(expression))?,
                "(" => self.nested(|parser| parser.application(expression))?,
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
            TokenKind::Symbol("{") => return self.nested(Parser::braces),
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

    /// A set or a dict, as a call of `set` or of `dict` on its items.
    fn braces(&mut self) -> Result<Expr, Fault> {
        let place = self.place();
        self.advance();
        if self.eat("}") {
            return Ok(Expr::built_in("dict", Vec::new(), place));
        }
        let mut first = self.item()?;
        let is_dict = self.symbol() == ":";
        if is_dict {
            first = self.entry_of(first)?;
        }
        let items = if self.symbol() == "for" {
            let inside = self.comprehension(first)?;
            self.expect("}")?;
            ExprKind::Generator(inside)
        } else {
            let entry = |parser: &mut Parser| parser.item().and_then(|key| parser.entry_of(key));
            ExprKind::List(self.items_after(first, "}", if is_dict { entry } else { Parser::item })?)
        };
        node(Expr::built_in(if is_dict { "dict" } else { "set" }, vec![node(items, place)?], place).kind, place)
    }

    /// `key: value`, as a tuple.
    fn entry_of(&mut self, key: Expr) -> Result<Expr, Fault> {
        let place = key.place;
        self.expect(":")?;
        node(ExprKind::Tuple(vec![key, self.expression()?]), place)
    }

    fn item(&mut self) -> Result<Expr, Fault> {
        if self.symbol() == "**" {
            return fail(self.place(), "`**` cannot unpack a dict; write its entries out, or use `update`");
        }
        self.spread_or(Parser::expression)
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
        let first = self.item()?;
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
        node(listed(self.items_after(first, closing, Parser::item)?), place)
    }

    fn items_after(
        &mut self,
        first: Expr,
        closing: &'static str,
        item: fn(&mut Parser) -> Result<Expr, Fault>,
    ) -> Result<Vec<Expr>, Fault> {
        let mut items = vec![first];
        while self.has_more_before(closing)? {
            items.push(item(self)?);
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
        let mut start = self.slice_bound()?;
        if let Some(first) = start.take_if(|_| self.symbol() == ",") {
            let key = node(ExprKind::Tuple(self.items_after(first, "]", Parser::item)?), place)?;
            return node(ExprKind::Index(Box::new(row), Box::new(key)), place);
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
        node(ExprKind::Call(self.call(name)?), place)
    }

    /// A call of what stands in brackets, such as `(max if first else min)(a, b)`.
    fn application(&mut self, function: Expr) -> Result<Expr, Fault> {
        let place = self.place();
        if !matches!(function.kind, ExprKind::Conditional(_) | ExprKind::Lambda(..) | ExprKind::Name(_)) {
            return fail(place, "only a function can be called; is a `*` or a `,` missing?");
        }
        node(ExprKind::Apply(Box::new(function), self.call(Name { text: String::new(), place })?), place)
    }

    /// `object.name`, called or not, where the object may be a module.
    fn method(&mut self, object: Expr) -> Result<Expr, Fault> {
        self.advance();
        let name = self.name()?;
        let place = name.place;
        if let Some(members) = module_of(&object, &name) {
            check_member(&name, &members)?;
        }
        if self.symbol() != "(" {
            return node(ExprKind::Attribute(Box::new(object), name), place);
        }
        node(member_call(object, self.call(name)?), place)
    }

    fn call(&mut self, name: Name) -> Result<Box<Call>, Fault> {
        let (arguments, keywords) = Default::default();
        let mut call = Box::new(Call { name, is_qualified: false, arguments, keywords, offset: self.offset() });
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
        let argument = self.item()?;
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
                    Piece::Spec(spec) => {
                        let value = pieces.pop().expect("a spec follows its value");
                        pieces.push(self.with_spec(value, spec)?);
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
        match inner.peek(0) {
            TokenKind::End => Ok(expression),
            TokenKind::Symbol("!" | "=") => fail(inner.place(), "there is no `!r` or `=` inside `{}`; leave it out"),
            _ => Err(inner.unexpected("`}`")),
        }
    }

    /// `{value:spec}`, as a call of `format`.
    fn with_spec(&mut self, value: Expr, spec: Vec<Piece>) -> Result<Expr, Fault> {
        let place = value.place;
        let mut pieces = Vec::new();
        for piece in spec {
            pieces.push(match piece {
                Piece::Text(text) => node(ExprKind::Str(text), place)?,
                Piece::Code(tokens) => self.code_in_string(tokens)?,
                Piece::Spec(_) => return fail(place, "a width cannot have a format of its own"),
            });
        }
        node(Expr::built_in("format", vec![value, node(ExprKind::Format(pieces), place)?], place).kind, place)
    }
}

/// The names of the module that `object.name` is taken from. A variable may be called `string` too, and has methods.
fn module_of(object: &Expr, name: &Name) -> Option<Vec<&'static str>> {
    let members = library::module_members(object.as_name()?)?;
    let is_method = library::find(library::METHODS, &name.text).is_some();
    (members.contains(&name.text.as_str()) || !is_method).then_some(members)
}

/// `object.name(...)`, where the object may be a module.
pub fn member_call(object: Expr, mut call: Box<Call>) -> ExprKind {
    call.is_qualified = module_of(&object, &call.name).is_some();
    if call.is_qualified { ExprKind::Call(call) } else { ExprKind::Method(Box::new(object), call) }
}
