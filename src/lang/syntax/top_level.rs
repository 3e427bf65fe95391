//! Parses what stands outside functions: `def`, imports and assignments.

use super::atoms::check_member;
use super::cursor::Parser;
use super::expressions::node;
use super::lexer::TokenKind;
use super::{Constant, Def, Expr, ExprKind, Module, Name, Parameter, Stmt, StmtKind};
use crate::lang::source::{Fault, fail};
use crate::lang::{Place, library, limits};
use std::mem::take;

const ONLY_DEFINITIONS: &str =
    "only `def`, imports and `name = value` can stand outside a function; move this into one";

impl Parser {
    pub fn module(mut self) -> Result<Module, Fault> {
        let mut module = Module { header: self.header(), ..Module::default() };
        let mut comments = Vec::new();
        while self.peek(0) != &TokenKind::End {
            let place = self.place();
            comments.extend(self.comments_up_to(place.line));
            if let Some(lines) = self.docstring() {
                comments.extend(lines);
                self.end_of_line()?;
                continue;
            }
            match self.symbol() {
                "def" | "@" => module.defs.push(self.def(take(&mut comments))?),
                "import" => self.import()?,
                "from" => module.imports.extend(self.import_from()?),
                "if" | "for" | "while" | "return" | "yield" => return fail(place, ONLY_DEFINITIONS),
                _ => self.constants(take(&mut comments), &mut module.constants)?,
            }
            if module.defs.len() + module.constants.len() > limits::DEFINITIONS {
                return fail(place, format!("a rule file may define at most {} names", limits::DEFINITIONS));
            }
        }
        Ok(module)
    }

    /// The comments that open the file, up to a blank line, and its docstring.
    fn header(&mut self) -> Vec<String> {
        let first_line = self.place().line;
        let mut header = Vec::new();
        loop {
            let next_line = if header.is_empty() { first_line } else { self.last_line + 1 };
            match self.take_comment(|place| place.line < first_line && place.line <= next_line) {
                Some(comment) => header.push(comment.text),
                None => break,
            }
        }
        if let Some(lines) = self.docstring() {
            header.extend(lines);
            self.advance();
        }
        header
    }

    fn comments_up_to(&mut self, line: u32) -> Vec<String> {
        std::iter::from_fn(|| self.take_comment(|place| place.line <= line)).map(|comment| comment.text).collect()
    }

    fn def(&mut self, mut comments: Vec<String>) -> Result<Def, Fault> {
        let cache = if self.symbol() == "@" { Some(self.decorator()?) } else { None };
        self.expect("def")?;
        let name = self.name()?;
        let parameters = self.parameters()?;
        if self.eat("->") {
            self.type_hint()?;
        }
        comments.extend(self.comments_up_to(self.place().line));
        let mut body = self.block()?;
        if let Some(Stmt { kind: StmtKind::Docstring(lines), .. }) = body.first_mut() {
            comments.append(lines);
        }
        Ok(Def { name, parameters, body, comments, cache, calls: take(&mut self.calls) })
    }

    fn decorator(&mut self) -> Result<Place, Fault> {
        let place = self.place();
        self.advance();
        let decorator = self.dotted_name()?;
        match decorator.text.trim_start_matches("functools.") {
            "cache" => {}
            "lru_cache" if self.eat("(") => {
                if self.eat_token(&TokenKind::Name("maxsize".into())) {
                    self.expect("=")?;
                }
                if !self.eat(")") {
                    self.expression()?;
                    self.expect(")")?;
                }
            }
            "lru_cache" => {}
            _ => return fail(decorator.place, "the only decorator is `@cache`"),
        }
        self.end_of_line()?;
        Ok(place)
    }

    fn parameters(&mut self) -> Result<Vec<Parameter>, Fault> {
        self.expect("(")?;
        let mut parameters: Vec<Parameter> = Vec::new();
        let mut has_more = !self.eat(")");
        while has_more {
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
                Some(value) if matches!(value.kind, ExprKind::None) => return fail(value.place, library::NO_NONE),
                Some(value) if !value.is_short_literal() => {
                    return fail(
                        value.place,
                        "a default must be a plain number, a bool or a short string; pass this in the call",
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

    fn dotted_name(&mut self) -> Result<Name, Fault> {
        let mut name = self.name()?;
        while self.eat(".") {
            name.text.push('.');
            name.text += &self.name()?.text;
        }
        Ok(name)
    }

    /// A module's name, and what it has: `None` for one of type hints.
    fn module_members(&mut self) -> Result<Option<Vec<&'static str>>, Fault> {
        let module = self.dotted_name()?;
        let members = library::module_members(&module.text);
        if members.is_none() && !library::HINT_MODULES.contains(&module.text.as_str()) {
            let about_name = match (self.symbol(), self.peek(1)) {
                ("import", TokenKind::Name(name)) => library::missing_function(name),
                _ => None,
            };
            return fail(module.place, about_name.unwrap_or_else(|| library::missing_module(&module.text)));
        }
        Ok(members)
    }

    fn import(&mut self) -> Result<(), Fault> {
        self.advance();
        self.module_members()?;
        while self.eat(",") {
            self.module_members()?;
        }
        self.end_of_import()
    }

    fn import_from(&mut self) -> Result<Vec<Name>, Fault> {
        self.advance();
        let members = self.module_members()?;
        self.expect("import")?;
        if self.symbol() == "*" {
            return fail(self.place(), "`*` would hide other names; remove this line: a rule file needs no imports");
        }
        let has_brackets = self.eat("(");
        let mut names = Vec::new();
        let mut has_more = true;
        while has_more {
            let name = self.name()?;
            if let Some(members) = &members {
                check_member(&name, members)?;
            }
            names.push(name);
            has_more = if has_brackets { self.has_more_before(")")? } else { self.eat(",") };
        }
        self.end_of_import()?;
        Ok(names)
    }

    fn end_of_import(&mut self) -> Result<(), Fault> {
        if self.symbol() == "as" {
            return fail(self.place(), "an import cannot be renamed; use its own name");
        }
        self.end_of_line()
    }

    /// The assignments of one line.
    fn constants(&mut self, mut comments: Vec<String>, constants: &mut Vec<Constant>) -> Result<(), Fault> {
        let mut statements = Vec::new();
        self.simple_statements(&mut statements)?;
        let mut pairs = Vec::new();
        for statement in statements {
            assignments(statement, &mut pairs)?;
        }
        let calls = take(&mut self.calls);
        for (name, value) in pairs.into_iter().take(limits::DEFINITIONS + 1) {
            constants.push(Constant { name, value, comments: take(&mut comments), calls: calls.clone() });
        }
        Ok(())
    }
}

/// Takes a top-level statement apart, into one value for each name.
fn assignments(statement: Stmt, pairs: &mut Vec<(Name, Expr)>) -> Result<(), Fault> {
    match statement.kind {
        StmtKind::Assign(targets, mut value) => {
            for target in targets {
                pair_up(&target, value, pairs)?;
                value = target;
            }
            Ok(())
        }
        StmtKind::Pass | StmtKind::Docstring(_) => Ok(()),
        StmtKind::Call(Expr { kind: ExprKind::Call(call), .. }) => {
            fail(statement.place, library::missing_function(&call.name.text).unwrap_or(ONLY_DEFINITIONS.into()))
        }
        _ => fail(statement.place, ONLY_DEFINITIONS),
    }
}

fn pair_up(target: &Expr, value: Expr, pairs: &mut Vec<(Name, Expr)>) -> Result<(), Fault> {
    let place = target.place;
    match (&target.kind, &value.kind) {
        (ExprKind::Name(name), _) => pairs.push((Name { text: name.clone(), place }, value)),
        (ExprKind::Tuple(targets), ExprKind::Tuple(values)) if targets.len() == values.len() => {
            for (target, value) in targets.iter().zip(values) {
                pair_up(target, value.clone(), pairs)?;
            }
        }
        (ExprKind::Tuple(targets) | ExprKind::List(targets), _) => {
            // The whole value gets a name, and the targets its members.
            let names: Vec<&str> = target.assigned_names().into_iter().map(|(name, _)| name).collect();
            let whole = format!("{}_unpacked", names.join("_"));
            let unpacked = ExprKind::Unpacked(Box::new(value), targets.len());
            pairs.push((Name { text: whole.clone(), place }, node(unpacked, place)?));
            for (index, target) in (0..).zip(targets).take(limits::DEFINITIONS) {
                let whole = node(ExprKind::Name(whole.clone()), place)?;
                let member = ExprKind::Index(Box::new(whole), Box::new(node(ExprKind::Int(index), place)?));
                pair_up(target, node(member, place)?, pairs)?;
            }
        }
        _ => {
            return fail(place, "a top-level list cannot be changed; build it in a function, and write `xs = build()`");
        }
    }
    Ok(())
}
