//! Parses the statements of a function, and puts the comments among them.

use super::cursor::Parser;
use super::expressions::{node, update_operator};
use super::lexer::{Piece, TokenKind};
use super::{Call, Expr, ExprKind, Name, Stmt, StmtKind};
use crate::lang::source::{Fault, fail};
use crate::lang::{Place, limits};

pub const NO_LOOP_ELSE: &str = "a loop cannot have an `else`; use `any(...)` or `all(...)`, or set a flag";

impl Parser {
    /// A `:` and the statements under it or beside it.
    pub fn block(&mut self) -> Result<Vec<Stmt>, Fault> {
        let colon = self.place();
        self.expect(":")?;
        if self.block_depth == limits::BLOCK_DEPTH {
            let limit = limits::BLOCK_DEPTH;
            return fail(colon, format!("blocks are nested more than {limit} deep; move some into a function"));
        }
        self.block_depth += 1;
        let mut block = Vec::new();
        if !self.eat_token(&TokenKind::Newline) {
            self.simple_statements(&mut block)?;
        } else if self.eat_token(&TokenKind::Indent) {
            self.indented_statements(&mut block)?;
        } else {
            return fail(colon, "no block follows this `:`; indent the lines that belong to it");
        }
        self.block_depth -= 1;
        Ok(block)
    }

    pub fn indented_statements(&mut self, block: &mut Vec<Stmt>) -> Result<(), Fault> {
        let column = self.place().column;
        while self.peek(0) != &TokenKind::Dedent {
            self.comments_above(1, block);
            if matches!(self.symbol(), "if" | "while" | "for") {
                block.push(self.statement(Parser::compound_statement)?);
            } else {
                self.simple_statements(block)?;
            }
        }
        self.comments_above(column, block);
        self.advance();
        Ok(())
    }

    /// Takes the comments before the next token's line, while they start at `column` or further right.
    fn comments_above(&mut self, column: u32, block: &mut Vec<Stmt>) {
        let line = self.place().line;
        loop {
            let last_line = self.last_line;
            let Some(comment) = self.take_comment(|place| place.line < line && place.column >= column) else { return };
            let follows_blank_line = comment.place.line > last_line + 1;
            let kind = StmtKind::Comment(comment.text);
            block.push(Stmt { kind, place: comment.place, comment: None, follows_blank_line });
        }
    }

    fn statement(&mut self, parse: fn(&mut Parser) -> Result<StmtKind, Fault>) -> Result<Stmt, Fault> {
        let place = self.place();
        let follows_blank_line = place.line > self.last_line + 1;
        let comment = self.take_comment(|at| at.line == place.line).map(|comment| comment.text);
        Ok(Stmt { kind: parse(self)?, place, comment, follows_blank_line })
    }

    fn compound_statement(&mut self) -> Result<StmtKind, Fault> {
        if self.eat("while") {
            return Ok(StmtKind::While(self.expression()?, self.loop_body()?));
        }
        if self.eat("for") {
            let target = self.loop_target()?;
            self.expect("in")?;
            return Ok(StmtKind::For(target, self.expressions()?, self.loop_body()?));
        }
        self.expect("if")?;
        let mut branches = vec![(self.expression()?, self.block()?)];
        while self.eat("elif") {
            branches.push((self.expression()?, self.block()?));
        }
        if !self.eat("else") {
            return Ok(StmtKind::If(branches, Vec::new()));
        }
        if self.symbol() == "if" {
            return fail(self.place(), "there is no `else if`; write `elif`");
        }
        Ok(StmtKind::If(branches, self.block()?))
    }

    fn loop_body(&mut self) -> Result<Vec<Stmt>, Fault> {
        self.loop_depth += 1;
        let body = self.block()?;
        self.loop_depth -= 1;
        if self.symbol() == "else" {
            return fail(self.place(), NO_LOOP_ELSE);
        }
        Ok(body)
    }

    /// The statements of one line.
    pub fn simple_statements(&mut self, block: &mut Vec<Stmt>) -> Result<(), Fault> {
        loop {
            block.push(self.statement(Parser::simple_statement)?);
            if !self.eat(";") || self.peek(0) == &TokenKind::Newline {
                return self.end_of_line();
            }
        }
    }

    /// Takes a string that is a whole statement, and gives its lines.
    pub fn docstring(&mut self) -> Option<Vec<String>> {
        let (TokenKind::Str(pieces), TokenKind::Newline) = (self.peek(0), self.peek(1)) else { return None };
        let [Piece::Text(text)] = pieces.as_slice() else { return None };
        let lines = text.trim().split(['\n', '\r']).map(|line| line.trim().to_owned()).collect();
        self.advance();
        Some(lines)
    }

    fn simple_statement(&mut self) -> Result<StmtKind, Fault> {
        if let Some(lines) = self.docstring() {
            return Ok(StmtKind::Docstring(lines));
        }
        let place = self.place();
        let keyword = self.symbol();
        match keyword {
            "break" | "continue" if self.loop_depth == 0 => {
                return fail(place, format!("`{keyword}` is outside a loop; to leave the function, write `return`"));
            }
            "def" | "@" => {
                return fail(place, "a function cannot be inside another; move it out, and pass it what it needs");
            }
            "import" | "from" => return fail(place, "an import cannot be inside a function; move it to the top"),
            "pass" | "break" | "continue" | "return" | "yield" | "del" => self.advance(),
            _ => return self.assignment_or_call(),
        }
        Ok(match keyword {
            "pass" => StmtKind::Pass,
            "break" => StmtKind::Break,
            "continue" => StmtKind::Continue,
            "return" if self.is_at_end_of_expression() => StmtKind::Return(None),
            "return" => StmtKind::Return(Some(self.expressions()?)),
            "yield" if self.eat("from") => StmtKind::YieldFrom(self.expression()?),
            "yield" => StmtKind::Yield(self.expressions()?),
            _ => StmtKind::Call(deletion(self.expressions()?, place)?),
        })
    }

    fn assignment_or_call(&mut self) -> Result<StmtKind, Fault> {
        let mut last = self.expressions()?;
        if let Some(operator) = update_operator(self.symbol()) {
            self.advance();
            return Ok(StmtKind::Update(last, operator, self.expressions()?));
        }
        if matches!(last.kind, ExprKind::Name(_)) && self.eat(":") {
            self.type_hint()?;
            self.expect("=")?;
            return Ok(StmtKind::Assign(vec![last], self.expressions()?));
        }
        let mut targets = Vec::new();
        while self.eat("=") {
            targets.push(std::mem::replace(&mut last, self.expressions()?));
        }
        match last.kind {
            _ if !targets.is_empty() => Ok(StmtKind::Assign(targets, last)),
            ExprKind::Call(_) | ExprKind::Method(..) => Ok(StmtKind::Call(last)),
            _ if !self.is_at_end_of_expression() => Err(self.unexpected("`=` or the end of the line")),
            _ => fail(last.place, "this value is not used; put `yield` or `return` before it, or assign it with `=`"),
        }
    }

    /// Passes a type hint, which means nothing here, as in Python.
    pub fn type_hint(&mut self) -> Result<(), Fault> {
        loop {
            match self.peek(0) {
                TokenKind::Name(_) | TokenKind::Str(_) | TokenKind::Symbol("None" | "...") => self.advance(),
                _ => return Err(self.unexpected("a type")),
            }
            while self.eat(".") {
                self.name()?;
            }
            let mut has_arguments = self.eat("[");
            while has_arguments {
                self.nested(Parser::type_hint)?;
                has_arguments = self.has_more_before("]")?;
            }
            if !self.eat("|") {
                return Ok(());
            }
        }
    }
}

/// `del xs[i]` as `xs.pop(i)`.
fn deletion(target: Expr, place: Place) -> Result<Expr, Fault> {
    let ExprKind::Index(list, index) = target.kind else {
        return fail(place, "`del` takes one element of a list; for more, write `xs = xs[:i] + xs[j:]`");
    };
    let name = Name { text: "pop".into(), place };
    let call = Call { name, is_qualified: false, arguments: vec![*index], keywords: Vec::new() };
    node(ExprKind::Method(list, Box::new(call)), place)
}
