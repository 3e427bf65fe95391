//! Calls of the built-ins that are written in the language.

use super::expressions::Typed;
use super::inference::Checker;
use super::iterables::Items;
use super::outline::{Origin, Routine};
use crate::lang::Place;
use crate::lang::library;
use crate::lang::source::{Fault, fail};
use crate::lang::syntax::{Call, Def, Expr, ExprKind, MARK, Stmt, StmtKind, StmtPart};
use crate::lang::tree::{ExpressionKind, FunctionId, IterableKind};
use crate::lang::walk::Node;
use std::collections::HashMap;
use std::rc::Rc;

enum Use {
    /// What the call comes to.
    WrittenOut(Expr),
    Copy(FunctionId),
}

impl Checker<'_> {
    pub fn written(&mut self, call: &Call) -> Result<Typed, Fault> {
        match self.use_of(call)? {
            Use::WrittenOut(value) => {
                let value = self.expression(&value)?;
                // For a count of 0, Python does not start the generator.
                if ["nsmallest", "nlargest"].contains(&call.name.text.as_str()) && self.is_iterator(&call.arguments[1])
                {
                    self.demand_no_effects(
                        Node::Expression(&value.expression),
                        call.name.place,
                        "make a list of it first",
                    );
                }
                Ok(value)
            }
            Use::Copy(function) => self.function_call(function, call),
        }
    }

    pub fn written_iterator(&mut self, call: &Call) -> Result<Items, Fault> {
        match self.use_of(call)? {
            Use::WrittenOut(items) => {
                let items = self.iterable(&items)?;
                if let (IterableKind::Call(_, arguments), "runs") = (&items.iterable.kind, call.name.text.as_str())
                    && let ExpressionKind::Reduce(_, keyed) = &arguments[0].kind
                {
                    self.note_early(keyed);
                    let advice = "make a list of the items and of their keys first";
                    self.demand_no_calls_with_effects(Node::Iterable(keyed), false, call.name.place, advice);
                }
                Ok(items)
            }
            Use::Copy(function) => self.generator_call(function, call),
        }
    }

    fn use_of(&mut self, call: &Call) -> Result<Use, Fault> {
        let place = call.name.place;
        let fitting =
            library::written(&call.name.text).find_map(|(def, is_inline)| Some((def, is_inline, given(def, call)?)));
        let Some((def, is_inline, given)) = fitting else {
            return fail(place, "these arguments do not go together here; `grundy help language` has what there is");
        };
        let spelt = if def.name.text == "runs" { "groupby" } else { def.name.text.trim_end_matches("_of_all") };
        self.scope.builtins.extend(library::find(library::FUNCTIONS, spelt).map(library::Builtin::name));
        let mut body = def.body.clone();
        if is_inline {
            let mark = format!("{MARK}{}.{}.{}", place.line, place.column, call.offset);
            Template { place, given, mark }.block(&mut body);
            let Some(StmtKind::Return(Some(value))) = body.pop().map(|last| last.kind) else {
                unreachable!("each returns last")
            };
            return Ok(Use::WrittenOut(if body.is_empty() {
                value
            } else {
                Expr::new(ExprKind::Block(body, Box::new(value)), place)
            }));
        }
        let next = self.outline.routines.len() + self.copies.len();
        let id = *self.copy_ids.entry((self.site(place, call.offset), &def.name.text)).or_insert(next);
        self.notes.used_copies.insert(id);
        if id == next {
            let mut copy = def.clone();
            let template = Template { place, given: HashMap::new(), mark: String::new() };
            template.block(&mut copy.body);
            copy.parameters
                .iter_mut()
                .filter_map(|parameter| parameter.default.as_mut())
                .for_each(|default| default.place = place);
            copy.name.place = place;
            let mut routine = Routine::new(copy, Origin::BuiltIn);
            routine.is_generator |=
                def.returned_values().iter().any(|value| matches!(value.kind, ExprKind::Generator(_)));
            self.copies.push(Rc::new(routine));
        }
        Ok(Use::Copy(id))
    }
}

/// What the call gives for each parameter, if it fits the function.
fn given<'a>(def: &'a Def, call: &'a Call) -> Option<HashMap<&'a str, &'a Expr>> {
    let names = def.parameter_names();
    let takes_all = call.arguments.len() <= names.len()
        && call.keywords.iter().all(|(keyword, _)| names[call.arguments.len()..].contains(&keyword.text.as_str()));
    let values = def.parameters.iter().enumerate().map(|(index, parameter)| {
        let name = parameter.name.text.as_str();
        Some((name, call.argument(index, name).or(parameter.default.as_ref())?))
    });
    values.collect::<Option<_>>().filter(|_| takes_all)
}

/// Makes a function of the library fit for one place of the file.
struct Template<'a> {
    place: Place,
    given: HashMap<&'a str, &'a Expr>,
    /// Follows the name of each variable, which keeps it apart from the file's.
    mark: String,
}

impl Template<'_> {
    fn block(&self, block: &mut [Stmt]) {
        for statement in block {
            statement.place = self.place;
            for part in statement.parts() {
                match part {
                    StmtPart::Expr(value, _) => self.expression(value),
                    StmtPart::Block(inner) => self.block(inner),
                }
            }
        }
    }

    fn expression(&self, value: &mut Expr) {
        if let Some(&given) = value.as_name().and_then(|name| self.given.get(name)) {
            return *value = given.clone();
        }
        value.children().into_iter().for_each(|child| self.expression(child));
        value.place = self.place;
        value.bytes.end = value.bytes.start;
        match &mut value.kind {
            ExprKind::Name(name) if name != "_" => *name += &self.mark,
            ExprKind::Lambda(parameters, _) => parameters.iter_mut().for_each(|name| name.text += &self.mark),
            ExprKind::Block(steps, _) => self.block(steps),
            ExprKind::Method(_, call) => call.name.place = self.place,
            ExprKind::Call(call) => {
                (call.name.place, call.is_qualified) = (self.place, true);
                call.keywords.iter_mut().for_each(|(keyword, _)| keyword.place = self.place);
                if let Some(&function) = self.given.get(call.name.text.as_str()) {
                    value.kind = ExprKind::Apply(Box::new(function.clone()), call.clone());
                }
            }
            _ => {}
        }
    }
}
