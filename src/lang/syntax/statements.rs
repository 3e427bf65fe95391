//! Parses the statements of a function, and puts the comments among them.

use super::cursor::Parser;
use super::expressions::{node, update_operator};
use super::lexer::{Piece, TokenKind};
use super::{Call, Expr, ExprKind, MARK, Stmt, StmtKind};
use crate::lang::source::{Fault, fail};
use crate::lang::{Place, limits};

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
            self.line(block)?;
        }
        self.comments_above(column, block);
        self.advance();
        Ok(())
    }

    /// The statements of one line, with their blocks.
    pub fn line(&mut self, block: &mut Vec<Stmt>) -> Result<(), Fault> {
        match self.symbol() {
            "if" | "while" | "for" => block.push(self.statement(Parser::compound_statement)?),
            "def" | "@" => block.push(self.statement(|parser| parser.def(Vec::new()).map(StmtKind::Several))?),
            _ => self.simple_statements(block)?,
        }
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
            let condition = self.expression()?;
            return self.loop_with(|body| StmtKind::While(condition, body));
        }
        if self.eat("for") {
            let target = self.loop_target()?;
            self.expect("in")?;
            let items = self.expressions()?;
            return self.loop_with(|body| StmtKind::For(target, items, body));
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

    /// Reads a loop's body and its `else`, which runs unless a `break` has set a flag.
    fn loop_with(&mut self, make: impl FnOnce(Vec<Stmt>) -> StmtKind) -> Result<StmtKind, Fault> {
        let place = self.place();
        self.loop_depth += 1;
        let mut body = self.block()?;
        self.loop_depth -= 1;
        let flag = Expr::name(&format!("ran_to_end{MARK}{}", self.offset()), place);
        if !self.eat("else") {
            return Ok(make(body));
        }
        let otherwise = self.block()?;
        let set_flag = |truth| Stmt::assignment(flag.clone(), Expr::new(ExprKind::Bool(truth), place));
        let has_break = before_each_break(&mut body, &set_flag(false));
        let the_loop = Stmt::bare(make(body), place);
        Ok(StmtKind::Several(if has_break {
            vec![set_flag(true), the_loop, Stmt::bare(StmtKind::If(vec![(flag, otherwise)], Vec::new()), place)]
        } else {
            [vec![the_loop], otherwise].concat()
        }))
    }

    fn simple_statements(&mut self, block: &mut Vec<Stmt>) -> Result<(), Fault> {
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
            "return" | "yield" if self.function.is_none() => {
                return fail(place, format!("`{keyword}` is outside a function; move this into one"));
            }
            "import" | "from" => return self.import().map(|()| StmtKind::Pass),
            "global" | "nonlocal" => return self.declaration().map(|()| StmtKind::Pass),
            "pass" | "break" | "continue" | "return" | "yield" | "del" | "assert" => self.advance(),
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
            "assert" => self.assertion(place)?,
            _ => deletion(self.expressions()?, place)?,
        })
    }

    fn assertion(&mut self, place: Place) -> Result<StmtKind, Fault> {
        let fails = node(ExprKind::Not(Box::new(self.expression()?)), place)?;
        let message = match self.eat(",").then(|| self.expression()).transpose()? {
            Some(Expr { kind: ExprKind::Str(text), .. }) => text.escape_debug().to_string().replace("\\'", "'"),
            _ => "this assertion is false".into(),
        };
        Ok(StmtKind::If(vec![(fails, vec![Stmt::bare(StmtKind::Fail(message), place)])], Vec::new()))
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
            let value = self.expressions()?;
            return self.assignment(vec![last], value);
        }
        let mut targets = Vec::new();
        while self.eat("=") {
            targets.push(std::mem::replace(&mut last, self.expressions()?));
        }
        match last.kind {
            _ if !targets.is_empty() => self.assignment(targets, last),
            ExprKind::Call(_) | ExprKind::Method(..) | ExprKind::Apply(..) => Ok(StmtKind::Call(last)),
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

/// Puts a statement before each `break` of the loop with this body. Tells whether there is one.
fn before_each_break(body: &mut [Stmt], first: &Stmt) -> bool {
    let mut has_break = false;
    for statement in body {
        let blocks = match &mut statement.kind {
            StmtKind::If(branches, otherwise) => branches.iter_mut().map(|(_, body)| body).chain([otherwise]).collect(),
            StmtKind::Several(block) => vec![block],
            StmtKind::Break => {
                statement.kind = StmtKind::Several(vec![first.clone(), Stmt::bare(StmtKind::Break, statement.place)]);
                has_break = true;
                continue;
            }
            _ => continue,
        };
        blocks.into_iter().for_each(|block| has_break |= before_each_break(block, first));
    }
    has_break
}

/// `del xs[i]` as `xs.pop(i)`, and `del xs[i:j]` as `xs[i:j] = []`.
fn deletion(target: Expr, place: Place) -> Result<StmtKind, Fault> {
    match target.kind {
        ExprKind::Index(list, index) => {
            let call = Call::built_in("pop", vec![*index], place);
            Ok(StmtKind::Call(node(ExprKind::Method(list, Box::new(call)), place)?))
        }
        ExprKind::Slice(..) => Ok(StmtKind::Assign(vec![target], node(ExprKind::List(Vec::new()), place)?)),
        _ => fail(place, "`del` takes one element or one slice; for a name, leave this line out"),
    }
}
