//! Parses `def`, and a `lambda` that gets a name.

use super::cursor::Parser;
use super::lexer::TokenKind;
use super::{Cache, Def, Expr, ExprKind, Name, Parameter, Stmt, StmtKind};
use crate::lang::limits;
use crate::lang::source::{Fault, fail};

impl Parser {
    /// Gives its index among the `defs`.
    pub fn def(&mut self, mut comments: Vec<String>) -> Result<usize, Fault> {
        let cache = if self.symbol() == "@" { Some(self.decorator()?) } else { None };
        self.expect("def")?;
        let def = Def::new(self.name()?, self.parameters()?, Vec::new());
        let index = self.add_def(Def { cache, ..def })?;
        if self.eat("->") {
            self.type_hint()?;
        }
        comments.extend(self.comments_up_to(self.place().line));
        let outer = (self.function.replace(index), std::mem::take(&mut self.loop_depth));
        let mut body = self.block()?;
        (self.function, self.loop_depth) = outer;
        if let Some(Stmt { kind: StmtKind::Docstring(lines), .. }) = body.first_mut() {
            comments.append(lines);
        }
        (self.defs[index].body, self.defs[index].comments) = (body, comments);
        Ok(index)
    }

    fn add_def(&mut self, def: Def) -> Result<usize, Fault> {
        if self.function.is_none() && self.block_depth > 0 {
            return fail(def.name.place, "a function cannot be inside a top-level `if` or loop; move it out");
        }
        self.defs.push(Def { parent: self.function, ..def });
        Ok(self.defs.len() - 1)
    }

    /// `name = lambda ...` is a `def`.
    pub fn assignment(&mut self, targets: Vec<Expr>, value: Expr) -> Result<StmtKind, Fault> {
        let ([Expr { kind: ExprKind::Name(text), place, .. }], ExprKind::Lambda(names, result)) =
            (&targets[..], &value.kind)
        else {
            return Ok(StmtKind::Assign(targets, value));
        };
        let parameters = names.iter().map(|name| Parameter { name: name.clone(), default: None }).collect();
        let body = vec![Stmt::bare(StmtKind::Return(Some((**result).clone())), *place)];
        self.add_def(Def::new(Name { text: text.clone(), place: *place }, parameters, body)).map(StmtKind::Def)
    }

    /// `global` or `nonlocal`, and its names.
    pub fn declaration(&mut self) -> Result<(), Fault> {
        let is_global = self.symbol() == "global";
        self.advance();
        let mut names = vec![self.name()?];
        while self.eat(",") {
            names.push(self.name()?);
        }
        if let Some(def) = self.function.and_then(|index| self.defs.get_mut(index)) {
            if is_global { &mut def.globals } else { &mut def.nonlocals }.extend(names);
        }
        Ok(())
    }

    fn decorator(&mut self) -> Result<Cache, Fault> {
        let place = self.place();
        self.advance();
        let decorator = self.dotted_name()?;
        let is_bounded = match decorator.text.trim_start_matches("functools.") {
            "cache" => false,
            "lru_cache" if self.eat("(") => {
                if self.eat_token(&TokenKind::Name("maxsize".into())) {
                    self.expect("=")?;
                }
                let size = (self.symbol() != ")").then(|| self.expression()).transpose()?;
                self.expect(")")?;
                !size.is_some_and(|size| matches!(size.kind, ExprKind::None))
            }
            "lru_cache" => true,
            _ => return fail(decorator.place, "the only decorator is `@cache`"),
        };
        self.end_of_line()?;
        Ok(Cache { place, is_bounded })
    }

    fn parameters(&mut self) -> Result<Vec<Parameter>, Fault> {
        self.expect("(")?;
        let mut parameters: Vec<Parameter> = Vec::new();
        let mut has_more = !self.eat(")");
        while has_more {
            if matches!(self.symbol(), "*" | "**") {
                return fail(self.place(), "a function takes a fixed number of arguments; pass a tuple or a list");
            }
            let name = self.name()?;
            if parameters.iter().any(|earlier| earlier.name.text == name.text) {
                return fail(name.place, format!("two parameters are called `{}`; rename one", name.text));
            }
            if parameters.len() == limits::PARAMETERS {
                return fail(name.place, format!("a function may have {} parameters; use a list", limits::PARAMETERS));
            }
            if self.eat(":") {
                self.type_hint()?;
            }
            let default = if self.eat("=") { Some(self.expression()?) } else { None };
            match &default {
                Some(value) if !value.is_short_literal() && !is_float(value) => {
                    return fail(
                        value.place,
                        "a default must be a plain number, a bool, a short string or `None`; pass this in the call",
                    );
                }
                None if parameters.last().is_some_and(|earlier| earlier.default.is_some()) => {
                    return fail(name.place, "put this parameter before those that have a default");
                }
                _ => parameters.push(Parameter { name, default }),
            }
            has_more = self.has_more_before(")")?;
        }
        Ok(parameters)
    }
}

/// Whether it is `float("inf")` or `math.inf`, with or without a sign.
fn is_float(value: &Expr) -> bool {
    match &value.kind {
        ExprKind::Unary(_, inner) => is_float(inner),
        ExprKind::Attribute(_, name) => name.text == "inf",
        ExprKind::Call(call) => call.name.text == "float",
        _ => false,
    }
}
