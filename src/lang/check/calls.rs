//! Finds the function that a call names, and matches its arguments.

use super::expressions::Typed;
use super::inference::{Checker, Holder};
use super::outline::parameter_names;
use super::types::Ty;
use crate::lang::library::{self, Builtin};
use crate::lang::source::{Fault, fail};
use crate::lang::syntax::{Call, Expr, ExprKind, Name};
use crate::lang::tree::{Expression, ExpressionKind, FunctionId};
use crate::spelling::did_you_mean;

impl Checker<'_> {
    pub fn call(&mut self, call: &Call) -> Result<Typed, Fault> {
        let Name { text: name, place } = &call.name;
        self.check_not_hidden(call)?;
        if self.outline.gives_iterator(call) {
            let message = format!(
                "what `{name}` gives can only be looped over, here; write `list({name}(...))` to make it a value"
            );
            return fail(*place, message);
        }
        if let Some(function) = self.outline.callee(call) {
            let arguments = self.arguments(function, call)?;
            let ty = self.type_of(Holder::Result(function));
            return Ok(self.typed(ExpressionKind::Call(function, arguments), ty, *place));
        }
        if library::find(library::FUNCTIONS, name).is_some() {
            return self.builtin(call);
        }
        let defined = self.outline.module.defs.iter().map(|def| def.name.text.as_str());
        let known = defined.chain(library::names(library::FUNCTIONS));
        let unknown = || format!("there is no function `{name}`{}", did_you_mean(name, known));
        fail(*place, library::missing_function(name).unwrap_or_else(unknown))
    }

    pub fn check_not_hidden(&self, call: &Call) -> Result<(), Fault> {
        let Name { text: name, place } = &call.name;
        if !call.is_qualified && self.is_variable(name) {
            return fail(
                *place,
                format!(
                    "`{name}` is a variable or a field here, so it cannot be called; rename that, or index it with `[]`"
                ),
            );
        }
        Ok(())
    }

    /// Checks the number and the names of the arguments of a built-in function or method, and notes that it is used.
    pub fn check_signature(&mut self, call: &Call, table: &'static [Builtin]) -> Result<&'static Builtin, Fault> {
        let Name { text: name, place } = &call.name;
        let Some(builtin) = library::find(table, name) else {
            let unknown = || format!("there is no method `{name}`{}", did_you_mean(name, library::names(table)));
            return fail(*place, library::missing_method(name).unwrap_or_else(unknown));
        };
        if let Some(spread) = call.arguments.iter().find(|argument| matches!(argument.kind, ExprKind::Spread(_))) {
            return fail(spread.place, library::NO_SPREAD);
        }
        let usage = builtin.usage;
        for (index, (keyword, _)) in call.keywords.iter().enumerate() {
            let text = &keyword.text;
            if text == "key" {
                return fail(keyword.place, library::NO_KEY_FUNCTION);
            }
            if builtin.keyword != Some(text) {
                return fail(keyword.place, format!("`{name}` has no `{text}=`; write `{usage}`"));
            }
            if index > 0 || call.arguments.len() > builtin.arguments.0 && name != "product" {
                return fail(keyword.place, format!("`{name}` has too many arguments; write `{usage}`"));
            }
        }
        let (fewest, most) = builtin.arguments;
        if !(fewest..=most).contains(&call.arguments.len()) {
            let problem = if call.arguments.len() < fewest { "few" } else { "many" };
            return fail(*place, format!("`{name}` has too {problem} arguments; write `{usage}`"));
        }
        self.scope.builtins.insert(builtin.name());
        Ok(builtin)
    }

    /// One argument for each parameter of a function of the file.
    pub fn arguments(&mut self, function: FunctionId, call: &Call) -> Result<Vec<Expression>, Fault> {
        let def = self.outline.defs[function];
        let names = parameter_names(def);
        let usage = format!("write `{}({})`", def.name.text, names.join(", "));
        let mut given = Vec::new();
        for argument in &call.arguments {
            match self.spread(argument)? {
                Some(values) => given.extend(values.into_iter().map(Some)),
                None => return Ok(Vec::new()),
            }
        }
        if given.len() > names.len() {
            return fail(call.name.place, format!("this call has too many arguments; {usage}"));
        }
        given.resize_with(names.len(), || None);
        for (keyword, value) in &call.keywords {
            match names.iter().position(|name| *name == keyword.text) {
                Some(index) if given[index].is_none() => given[index] = Some(self.expression(value)?),
                Some(_) => return fail(keyword.place, format!("`{}` is given twice; {usage}", keyword.text)),
                None => return fail(keyword.place, format!("there is no parameter `{}`; {usage}", keyword.text)),
            }
        }
        let mut arguments = Vec::new();
        for (index, (value, parameter)) in given.into_iter().zip(&def.parameters).enumerate() {
            let mut value = match (value, &parameter.default) {
                (Some(value), _) => value,
                (None, Some(default)) => self.expression(default)?,
                (None, None) => return fail(call.name.place, format!("this call lacks `{}`; {usage}", names[index])),
            };
            self.store(Holder::Local(function, index), &mut value)?;
            arguments.push(value.expression);
        }
        Ok(arguments)
    }

    /// An argument, or the members of `*tuple`. `None` while the tuple's type is not known.
    fn spread(&mut self, argument: &Expr) -> Result<Option<Vec<Typed>>, Fault> {
        let tuple = match &argument.kind {
            ExprKind::Spread(tuple) if matches!(tuple.kind, ExprKind::Name(_)) => self.expression(tuple)?,
            _ => return Ok(Some(vec![self.expression(argument)?])),
        };
        let members = match self.types.outer(&tuple.ty) {
            Ty::Tuple(members) => members,
            Ty::Unknown(_) => return Ok(None),
            _ => return self.wrong_type(&tuple, "`*` needs a tuple of known length; write the arguments out"),
        };
        let member = |(index, ty): (usize, &Ty)| {
            self.typed(ExpressionKind::Member(Box::new(tuple.expression.clone()), index), ty.clone(), argument.place)
        };
        Ok(Some(members.iter().enumerate().map(member).collect()))
    }
}
