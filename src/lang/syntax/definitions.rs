//! Parses `def`, and a `lambda` that gets a name.

use super::cursor::Parser;
use super::lexer::TokenKind;
use super::{Cache, Def, Expr, ExprKind, Name, Parameter, Stmt, StmtKind};
use crate::lang::limits;
use crate::lang::source::{Fault, fail};

impl Parser {
    /// The assignments that work out its defaults, and then the `def` itself.
    pub fn def(&mut self, mut comments: Vec<String>) -> Result<Vec<Stmt>, Fault> {
        let cache = if self.symbol() == "@" { Some(self.decorator()?) } else { None };
        self.expect("def")?;
        let mut def = Def::new(self.name()?, self.parameters()?, Vec::new());
        let mut statements = self.name_defaults(&mut def);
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
        statements.push(Stmt::bare(StmtKind::Def(index), self.defs[index].name.place));
        Ok(statements)
    }

    /// As in Python, a default is worked out once, where the `def` stands. Each that is no literal gets a variable.
    fn name_defaults(&self, def: &mut Def) -> Vec<Stmt> {
        let mut assignments = Vec::new();
        for Parameter { name, default } in &mut def.parameters {
            let Some(value) = default.as_mut().filter(|value| !value.is_short_literal()) else { continue };
            let variable = Expr::name(&self.unused_name(format!("{}_of_{}", name.text, def.name.text)), name.place);
            assignments.push(Stmt::assignment(variable.clone(), std::mem::replace(value, variable)));
        }
        assignments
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
            if default.is_none() && parameters.last().is_some_and(|earlier| earlier.default.is_some()) {
                return fail(name.place, "put this parameter before those that have a default");
            }
            parameters.push(Parameter { name, default });
            has_more = self.has_more_before(")")?;
        }
        Ok(parameters)
    }
}
