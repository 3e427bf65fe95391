//! Parses imports. They are never needed, but may name only what there is.

use super::Name;
use super::cursor::Parser;
use super::lexer::TokenKind;
use crate::lang::library;
use crate::lang::source::{Fault, fail};
use crate::spelling::did_you_mean;

impl Parser {
    pub fn import(&mut self) -> Result<(), Fault> {
        if self.eat("from") {
            self.import_from()?;
        } else {
            self.advance();
            self.module_members()?;
            while self.eat(",") {
                self.module_members()?;
            }
        }
        if self.symbol() == "as" {
            return fail(self.place(), "an import cannot be renamed; use its own name");
        }
        Ok(())
    }

    fn import_from(&mut self) -> Result<(), Fault> {
        let members = self.module_members()?;
        self.expect("import")?;
        if self.symbol() == "*" {
            return fail(self.place(), "`*` would hide other names; remove this line: a rule file needs no imports");
        }
        let has_brackets = self.eat("(");
        let mut has_more = true;
        while has_more {
            let name = self.name()?;
            if let Some(members) = &members {
                check_member(&name, members)?;
            }
            self.imports.push(name);
            has_more = if has_brackets { self.has_more_before(")")? } else { self.eat(",") };
        }
        Ok(())
    }

    pub fn dotted_name(&mut self) -> Result<Name, Fault> {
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
}

/// Checks a name that is taken from a module with these members.
pub fn check_member(name: &Name, members: &[&str]) -> Result<(), Fault> {
    if members.contains(&name.text.as_str()) {
        return Ok(());
    }
    let unknown = || {
        let suggestion = did_you_mean(&name.text, members.iter().copied());
        format!("there is no `{}`; of this module there are only `{}`{suggestion}", name.text, members.join("`, `"))
    };
    fail(name.place, library::missing_function(&name.text).unwrap_or_else(unknown))
}
