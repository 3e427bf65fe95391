//! What a Python submission does when fields change: it forgets results, and works out top-level assignments anew.

use super::{Script, text};
use crate::export::Language;
use crate::export::link::words::words;
use crate::lang::tree::{FieldId, GlobalId};
use crate::problem::Framing;
use std::collections::BTreeSet;
use std::ops::Range;

/// A top-level statement that reads fields of the input. It cannot run before they have been read.
struct Deferred {
    bytes: Range<usize>,
    globals: Vec<GlobalId>,
    fields: BTreeSet<FieldId>,
}

impl Script<'_> {
    fn is_read(&self, field: FieldId) -> bool {
        field < self.problem.layout.fields.len()
    }

    fn deferred(&self) -> Vec<Deferred> {
        let mut statements: Vec<Deferred> = Vec::new();
        for (id, global) in self.program.globals.iter().enumerate() {
            let bytes = text::statement_at(&self.program.source.text, global.place.line);
            if statements.last().is_none_or(|last| last.bytes != bytes) {
                statements.push(Deferred { bytes, globals: Vec::new(), fields: BTreeSet::new() });
            }
            // It also waits for whatever the statements that it reads wait for.
            let (statement, earlier) = statements.split_last_mut().expect("there is one by now");
            let read = earlier.iter().filter(|other| other.globals.iter().any(|id| global.uses.globals.contains(id)));
            statement.fields.extend(read.flat_map(|other| &other.fields));
            statement.fields.extend(global.uses.fields.iter().filter(|&&field| self.is_read(field)));
            // The checker adds globals of its own, to unpack a tuple.
            let words = words(&self.program.source.text[statement.bytes.clone()], Language::Python);
            statement.globals.extend(words.iter().any(|word| word.text == global.name).then_some(id));
        }
        statements.retain(|statement| !statement.fields.is_empty());
        statements
    }

    fn names_of(&self, statement: &Deferred) -> String {
        let names: Vec<&str> = statement.globals.iter().map(|&id| self.program.globals[id].name.as_str()).collect();
        names.join(", ")
    }

    fn function_of(&self, statement: &Deferred) -> String {
        self.names.own(&format!("work_out_{}", self.program.globals[statement.globals[0]].name))
    }

    /// The user's text, with a function around each such statement.
    pub(super) fn with_assignments_deferred(&self) -> String {
        let mut text = self.program.source.text.clone();
        for statement in self.deferred().iter().rev() {
            let (function, names) = (self.function_of(statement), self.names_of(statement));
            let wrapped = format!("def {function}():\n    {}\n    return {names}", &text[statement.bytes.clone()]);
            text.replace_range(statement.bytes.clone(), &wrapped);
        }
        text
    }

    /// The function that `main` calls before each answer, if there is anything for it to do.
    pub(super) fn follow_fields(&self) -> Option<String> {
        let mut deferred = self.deferred();
        deferred.retain(|statement| statement.globals.iter().any(|id| self.uses.globals.contains(id)));
        let mut body = String::new();
        if !deferred.is_empty() {
            let names: Vec<String> = deferred.iter().map(|statement| self.names_of(statement)).collect();
            body += &format!("    global {}\n", names.join(", "));
        }
        if !self.uses.questions.is_empty() && !self.game.file.has_value() {
            body += &self.forget(&self.names.own("search"), "memo.clear", self.game.file.rule_fields());
        }
        for function in self.used_functions().filter(|function| function.is_cached) {
            body += &self.forget(&function.name, "cache_clear", function.uses.fields.iter().copied());
        }
        for statement in &deferred {
            let names = self.names_of(statement);
            let step = format!("{names} = {}()", self.function_of(statement));
            let changing = self.changing(statement.fields.iter().copied());
            body += &self.on_change(&names, &changing, &step);
        }
        (!body.is_empty()).then(|| format!("def {}() -> None:\n{body}", self.names.own("follow_fields")))
    }

    fn forget(&self, owner: &str, method: &str, fields: impl IntoIterator<Item = FieldId>) -> String {
        let changing = self.changing(fields);
        if changing.is_empty() {
            String::new()
        } else {
            self.on_change(owner, &changing, &format!("{owner}.{method}()"))
        }
    }

    /// The names of those of the fields that can differ from one answer to the next.
    fn changing(&self, fields: impl IntoIterator<Item = FieldId>) -> Vec<&str> {
        let layout = &self.problem.layout;
        let is_constant = |field: &FieldId| self.problem.framing() == Framing::One && layout.head().contains(field);
        let changing = fields.into_iter().filter(|&field| self.is_read(field) && !is_constant(&field));
        changing.map(|field| layout.fields[field].name.as_str()).collect()
    }

    /// Does the step for the first answer, and again whenever one of the fields has changed.
    fn on_change(&self, owner: &str, fields: &[&str], step: &str) -> String {
        if self.problem.framing() == Framing::One && self.problem.layout.group.is_none() {
            return format!("    {step}\n");
        }
        let arguments: String = fields.iter().map(|field| format!(", {field}")).collect();
        format!("    if {}(\"{owner}\"{arguments}):\n        {step}\n", self.names.own("has_changed"))
    }
}
