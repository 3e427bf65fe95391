//! Writes in Python the top-level statements that build or change variables: as functions, which run when they must.

use super::text::{self, Edit};
use super::{Writer, search};
use crate::lang::spans::{Spans, Token};
use crate::lang::tree::{FieldId, FunctionId, Runs, Setup};
use std::collections::BTreeSet;

const INDENT: &str = "    ";

impl Writer<'_> {
    /// Those that the answer needs.
    pub(super) fn setups(&self) -> impl Iterator<Item = &Setup> {
        self.program.as_python.setups.iter().filter(|setup| match setup.runs {
            Runs::For(global) => self.uses.globals.contains(&global),
            Runs::Before(hook) => self.uses.functions.contains(&hook),
        })
    }

    /// Under which name `main` keeps a field. If the file changes the field, that is not the file's name for it.
    pub(super) fn field_name(&self, field: FieldId) -> String {
        let name = &self.program.fields[field].name;
        match self.setups().any(|setup| setup.fields.contains(&field)) {
            true => self.names.own(&format!("given_{name}")),
            false => self.names.field(name),
        }
    }

    pub(super) fn name_of(&self, setup: &Setup) -> String {
        self.names.own(&match setup.runs {
            Runs::For(global) => format!("build_{}", self.program.globals[global].name),
            Runs::Before(hook) => format!("{}_anew", self.program.functions[hook].name),
        })
    }

    /// The name of a hook itself.
    pub(super) fn hook_name(&self, hook: FunctionId) -> String {
        let function = &self.program.functions[hook];
        if function.is_implicit { self.names.own("start") } else { function.name.clone() }
    }

    /// What `main` calls for a hook.
    pub(super) fn entry(&self, hook: FunctionId) -> String {
        let setup = self.setups().find(|setup| setup.runs == Runs::Before(hook));
        setup.map_or_else(|| self.hook_name(hook), |setup| self.name_of(setup))
    }

    /// `edits` are those of the whole text.
    pub(super) fn setup_function(&self, setup: &Setup, edits: &[Edit]) -> String {
        let program = self.program;
        let mut lines = Vec::new();
        for &id in &setup.fields {
            let field = &program.fields[id];
            lines.push(format!(
                "{} = {}",
                field.name,
                self.names.in_source(&search::copy(&self.field_name(id), &field.ty, 0))
            ));
        }
        lines.extend(setup.caches.iter().map(|&id| format!("{}.cache_clear()", program.functions[id].name)));
        lines
            .extend(setup.statements.iter().map(|bytes| text::edited_part(&program.source.text, bytes.clone(), edits)));
        if let Runs::Before(hook) = setup.runs {
            lines.push(format!("return {}()", self.hook_name(hook)));
        }
        let body = lines.join("\n") + "\n";
        let spans = Spans::of(&body);
        let names = spans.token_lists().into_iter().flatten().filter_map(Token::name);
        let is_top_level = |name: &&str| {
            program.globals.iter().any(|global| global.name == *name)
                || setup.fields.iter().any(|&id| program.fields[id].name == *name)
        };
        let functions = spans.statements().into_iter().filter_map(|statement| statement.function()?.name());
        let globals: Vec<&str> =
            names.filter(is_top_level).chain(functions).collect::<BTreeSet<&str>>().into_iter().collect();
        let heading =
            if globals.is_empty() { String::new() } else { format!("{INDENT}global {}\n", globals.join(", ")) };
        format!("def {}():\n{heading}{}", self.name_of(setup), as_body(&body, &spans))
    }
}

/// Statements, indented. A name that is `global` there may have no type hint.
fn as_body(statements: &str, spans: &Spans) -> String {
    let tokens = spans.token_lists()[0];
    let is_in_token = |byte: usize| tokens.iter().any(|token| token.bytes.start < byte && byte < token.bytes.end);
    let starts = [0].into_iter().chain(statements.trim_end().match_indices('\n').map(|(end, _)| end + 1));
    let starts = starts.filter(|&start| !is_in_token(start) && !statements[start..].starts_with('\n'));
    let mut edits: Vec<Edit> = starts.map(|start| (start..start, INDENT.into())).collect();
    for statement in tokens.split(|token| token.bytes.is_empty() || token.symbol() == ";") {
        if let [name, colon, rest @ ..] = statement
            && name.name().is_some()
            && colon.symbol() == ":"
            && let Some(sign) = rest.iter().find(|token| token.symbol() == "=")
        {
            edits.push((colon.bytes.start..sign.bytes.start, " ".into()));
        }
    }
    text::edited(statements, edits)
}
