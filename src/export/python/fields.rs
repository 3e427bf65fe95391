//! Writes in Python how top-level assignments wait until they are read, and what is forgotten when fields change.
//!
//! Such a name is `None` until a function has given it its value. Each read tests that, which costs less than a call.

use super::Writer;
use super::text::{self, Assignment, Edit};
use crate::export::refresh::{self, Held, Kept};
use crate::lang::Place;
use crate::lang::spans::Token;
use crate::lang::tree::{Expression, ExpressionKind, FieldId, GlobalId, Runs};
use crate::lang::walk::Node;
use std::collections::{BTreeMap, BTreeSet};

impl Writer<'_> {
    /// Adds to the edits those that put a function around each lazy assignment, and a test at each read of it.
    pub(super) fn defer_assignments(&self, mut edits: Vec<Edit>) -> Vec<Edit> {
        let lazy_names: BTreeSet<&str> =
            refresh::lazy_globals(self.program).into_iter().map(|id| self.program.globals[id].name.as_str()).collect();
        let is_lazy = |assignment: &Assignment| assignment.names().iter().any(|name| lazy_names.contains(name));
        let mut lines = text::assignments(&self.spans, &self.program.as_python.statements);
        lines.retain(|(_, assignments)| assignments.iter().any(is_lazy));
        let lazy = lines.iter().flat_map(|(_, assignments)| assignments).filter(|&assignment| is_lazy(assignment));
        edits.extend(self.tested_reads(&lazy.flat_map(|assignment| self.calls(assignment)).collect()));

        let source = &self.program.source.text;
        for (bytes, assignments) in lines {
            let inside: Vec<Edit> = edits.extract_if(.., |edit| text::is_in(edit, &bytes)).collect();
            let written = |assignment: &Assignment| {
                let (target, value) = (assignment.target, assignment.value);
                let statement = format!("{} = {}", text::part(source, target, &[]), text::part(source, value, &inside));
                if !is_lazy(assignment) {
                    return statement;
                }
                let (function, names) = (self.function_of(assignment), assignment.names());
                let (blanked, names) = (names.join(" = "), names.join(", "));
                let heading = format!("{}def {function}():", self.decorator_of(assignment));
                format!("{blanked} = None\n{heading}\n    global {names}\n    {statement}\n    return {names}")
            };
            edits.push((bytes, assignments.iter().map(written).collect::<Vec<String>>().join("\n")));
        }
        edits
    }

    fn function_of(&self, assignment: &Assignment) -> String {
        self.names.own(&format!("work_out_{}", assignment.names()[0]))
    }

    /// A `@cache` function that reads a table must not give up the work on it halfway.
    fn decorator_of(&self, assignment: &Assignment) -> String {
        let mut globals = self.program.globals.iter().filter(|global| global.name == assignment.names()[0]);
        let calls_cache =
            globals.any(|global| global.uses.functions.iter().any(|&id| self.program.functions[id].is_cached));
        if calls_cache { format!("@{}\n", self.names.own("never_given_up")) } else { String::new() }
    }

    /// Each of its names, and the call that gives its value.
    fn calls<'t>(&self, assignment: &Assignment<'t>) -> Vec<(&'t str, String)> {
        let function = self.function_of(assignment);
        match assignment.names()[..] {
            [name] => vec![(name, format!("{function}()"))],
            ref names => {
                names.iter().enumerate().map(|(index, &name)| (name, format!("{function}()[{index}]"))).collect()
            }
        }
    }

    fn tested_reads(&self, calls: &BTreeMap<&str, String>) -> Vec<Edit> {
        let program = self.program;
        let tokens = self.spans.token_lists().into_iter().flatten();
        let mentions: BTreeMap<(&str, Place), &Token> =
            tokens.filter_map(|token| Some(((token.name()?, token.place), token))).collect();
        let tested = |node| {
            let Node::Expression(&Expression { kind: ExpressionKind::Global(id), place, .. }) = node else {
                return None;
            };
            let (name, call) = calls.get_key_value(program.globals[id].name.as_str())?;
            // The place of `+name` is that of its sign.
            let (_, token) = mentions.range((*name, place)..).next()?;
            Some((token.place, (token.bytes.clone(), format!("({call} if {name} is None else {name})"))))
        };
        // The tree may have one read twice, as for `divmod`.
        program.nodes().filter_map(tested).collect::<BTreeMap<Place, Edit>>().into_values().collect()
    }

    /// The function that `main` calls before each answer, if there is anything for it to do.
    pub(super) fn follow_fields(&self) -> Option<String> {
        let program = self.program;
        let lines = text::assignments(&self.spans, &self.program.as_python.statements);
        // The checker adds globals of its own, to unpack a tuple.
        let written: Vec<&str> = lines.iter().flat_map(|(_, all)| all).flat_map(Assignment::names).collect();
        let is_written = |id: &usize| written.contains(&program.globals[*id].name.as_str());
        let setup_of = |id: GlobalId| self.setups().find(|setup| setup.runs == Runs::For(id));
        let held = Held {
            has_search: !self.uses.questions.is_empty() && self.game.file.hooks().value.is_none(),
            functions: self.uses.functions.iter().copied().collect(),
            globals: self.uses.globals.iter().copied().filter(|id| is_written(id) || setup_of(*id).is_some()).collect(),
            fields: (0..program.fields.len()).collect(),
        };
        let mut globals = Vec::new();
        let mut body = String::new();
        let mut when_changed = |owner: &str, fields: &[FieldId], action: String| {
            let fields: String = fields.iter().map(|&field| format!(", {}", self.field_name(field))).collect();
            body += &format!("    if {}(\"{owner}\"{fields}):\n        {action}\n", self.names.own("has_changed"));
        };
        let forgetting = refresh::forgetting(self.problem, self.game, held);
        for &(kept, ref fields) in &forgetting {
            let (owner, action) = match kept {
                Kept::Global(id) if setup_of(id).is_some() => continue,
                // An inner function is made anew, with its cache.
                Kept::Cache(id) if program.functions[id].is_inner => continue,
                Kept::Search => (self.names.own("search"), ".memo.clear()"),
                Kept::Cache(id) => (program.functions[id].name.clone(), ".cache_clear()"),
                Kept::Global(id) => {
                    globals.push(program.globals[id].name.as_str());
                    (program.globals[id].name.clone(), " = None")
                }
            };
            when_changed(&owner, fields, format!("{owner}{action}"));
        }
        for setup in self.setups() {
            let Runs::For(global) = setup.runs else { continue };
            let own = forgetting.iter().find(|(kept, _)| matches!(*kept, Kept::Global(id) if id == global));
            let name = self.name_of(setup);
            let call = if self.recurses() {
                format!("{}({name})", self.names.own("with_deep_stack"))
            } else {
                format!("{name}()")
            };
            when_changed(&name, own.map_or(&[], |(_, fields)| fields), call);
        }
        if !globals.is_empty() {
            body.insert_str(0, &format!("    global {}\n", globals.join(", ")));
        }
        (!body.is_empty()).then(|| format!("def {}() -> None:\n{body}", self.names.own("follow_fields")))
    }
}
