//! Writes in Python what a submission does when fields change.

use super::Writer;
use super::text::Edit;
use crate::export::refresh::{self, Held, Task};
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

impl Writer<'_> {
    fn deferred(&self) -> Vec<Deferred> {
        let mut deferred: Vec<Deferred> = Vec::new();
        let mut globals = self.program.globals.iter().enumerate().peekable();
        for statement in self.spans.statements() {
            let end = statement.0[statement.0.len() - 1].place;
            let mut own = Deferred { bytes: statement.bytes(), globals: Vec::new(), fields: BTreeSet::new() };
            while let Some((id, global)) = globals.next_if(|(_, global)| global.place < end) {
                // It also waits for whatever the statements that it reads wait for.
                let read =
                    deferred.iter().filter(|other| other.globals.iter().any(|id| global.uses.globals.contains(id)));
                own.fields.extend(read.flat_map(|other| &other.fields));
                own.fields.extend(global.uses.fields.range(..self.problem.layout.fields.len()));
                // The checker adds globals of its own, to unpack a tuple.
                own.globals.extend(statement.defined_names().any(|name| name == global.name).then_some(id));
            }
            deferred.extend(Some(own).filter(|own| !own.fields.is_empty()));
        }
        deferred
    }

    fn names_of(&self, statement: &Deferred) -> String {
        let names: Vec<&str> = statement.globals.iter().map(|&id| self.program.globals[id].name.as_str()).collect();
        names.join(", ")
    }

    fn function_of(&self, statement: &Deferred) -> String {
        self.names.own(&format!("work_out_{}", self.program.globals[statement.globals[0]].name))
    }

    /// Puts a function around each such statement.
    pub(super) fn defer_assignments(&self) -> Vec<Edit> {
        let around = |statement: &Deferred| {
            let Range { start, end } = statement.bytes;
            let (function, names) = (self.function_of(statement), self.names_of(statement));
            [(start..start, format!("def {function}():\n    ")), (end..end, format!("\n    return {names}"))]
        };
        self.deferred().iter().flat_map(around).collect()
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
        let held = Held {
            has_search: !self.uses.questions.is_empty() && self.game.file.hooks().value.is_none(),
            functions: self.uses.functions.iter().copied().collect(),
            assignments: deferred.iter().map(|statement| (statement, statement.fields.clone())).collect(),
            fields: (0..self.program.fields.len()).collect(),
        };
        for step in refresh::steps(self.problem, self.game, held) {
            let (owner, action) = match step.task {
                Task::ForgetSearch => (self.names.own("search"), ".memo.clear()".into()),
                Task::ForgetCache(id) => (self.program.functions[id].name.clone(), ".cache_clear()".into()),
                Task::WorkOut(statement) if self.recurses() => {
                    let launcher = self.names.own("with_deep_stack");
                    (self.names_of(statement), format!(" = {launcher}({})", self.function_of(statement)))
                }
                Task::WorkOut(statement) => (self.names_of(statement), format!(" = {}()", self.function_of(statement))),
            };
            body += &self.on_change(&owner, &step.fields, &format!("{owner}{action}"));
        }
        (!body.is_empty()).then(|| format!("def {}() -> None:\n{body}", self.names.own("follow_fields")))
    }

    /// Runs the statement for the first answer, and again whenever one of the fields has changed.
    fn on_change(&self, owner: &str, fields: &[FieldId], statement: &str) -> String {
        let layout = &self.problem.layout;
        if self.problem.framing() == Framing::One && layout.group.is_none() {
            return format!("    {statement}\n");
        }
        let arguments: String = fields.iter().map(|&field| format!(", {}", layout.fields[field].name)).collect();
        format!("    if {}(\"{owner}\"{arguments}):\n        {statement}\n", self.names.own("has_changed"))
    }
}
