//! Finds the function that a call names, and matches its arguments.

use super::expressions::{Typed, spread_out};
use super::inference::{Checker, Holder};
use super::outline::Origin;
use super::scope::Variable;
use super::types::Ty;
use crate::lang::library::{self, Builtin, FUNCTIONS};
use crate::lang::source::{Fault, fail};
use crate::lang::syntax::{Call, Expr, ExprKind, Name, member_call, unmarked};
use crate::lang::tree::{Block, Expression, ExpressionKind, FunctionId};
use crate::lang::walk::Node;
use crate::lang::{build, lower};
use crate::spelling::did_you_mean;

pub const NAME_A_PART: &str = "give that part a name, on a line before";

impl Checker<'_> {
    pub fn call(&mut self, call: &Call) -> Result<Typed, Fault> {
        let Name { text: name, place } = &call.name;
        self.check_not_hidden(call)?;
        if let Some(function) = self.outline.callee(call, self.scope.function) {
            return self.function_call(function, call);
        }
        if call.is_qualified || library::find(FUNCTIONS, name).is_some() {
            return self.builtin(call);
        }
        let defined = self.outline.module.defs.iter().map(|def| def.name.text.as_str());
        let known = defined.chain(library::names(FUNCTIONS));
        let unknown = || format!("there is no function `{name}`{}", did_you_mean(name, known));
        fail(*place, library::missing_function(name).unwrap_or_else(unknown))
    }

    pub fn function_call(&mut self, function: FunctionId, call: &Call) -> Result<Typed, Fault> {
        let arguments = self.arguments(function, call)?;
        let ty = self.type_of(Holder::Result(function));
        Ok(self.typed(ExpressionKind::Call(function, arguments), ty, call.name.place))
    }

    /// A call of a `lambda`, of a choice of functions, or of what a built-in was given as its function.
    pub fn application(&mut self, function: &Expr, call: &Call) -> Result<Typed, Fault> {
        let place = function.place;
        let named = |name: &str| {
            Box::new(Call { is_qualified: false, name: Name { text: name.into(), place }, ..call.clone() })
        };
        let applied =
            |function: &Expr| Expr::new(ExprKind::Apply(Box::new(function.clone()), Box::new(call.clone())), place);
        let kind = match &function.kind {
            ExprKind::Lambda(parameters, result) => return self.lambda_call(parameters, result, call),
            ExprKind::Name(name) => ExprKind::Call(named(name)),
            ExprKind::None => ExprKind::Call(Box::new(call.renamed("bool"))),
            ExprKind::Conditional(parts) => {
                ExprKind::Conditional(Box::new([parts[0].clone(), applied(&parts[1]), applied(&parts[2])]))
            }
            ExprKind::Attribute(object, name) if object.as_name() == Some("str") && !call.arguments.is_empty() => {
                let mut call = named(&name.text);
                ExprKind::Method(Box::new(call.arguments.remove(0)), call)
            }
            ExprKind::Attribute(object, name) => member_call((**object).clone(), named(&name.text)),
            _ => return fail(place, "a function is needed here: its name, or a `lambda`"),
        };
        self.expression_or_call(&Expr::new(kind, place))
    }

    fn lambda_call(&mut self, parameters: &[Name], result: &Expr, call: &Call) -> Result<Typed, Fault> {
        if parameters.len() != call.arguments.len() || !call.keywords.is_empty() {
            return fail(result.place, format!("this `lambda` must have {} parameters", call.arguments.len()));
        }
        let mut steps = Block::new();
        let mut values = self.expressions(&call.arguments)?;
        for (parameter, value) in parameters.iter().zip(&mut values) {
            if !matches!(value.expression.kind, ExpressionKind::Local(_)) {
                build::name_value(&mut self.scope.locals, &mut steps, unmarked(&parameter.text), &mut value.expression);
            }
        }
        let outer_count = self.scope.bound.len();
        let variable = |(name, value): (&Name, Typed)| Variable { name: name.text.clone(), value: Some(value) };
        self.scope.bound.extend(parameters.iter().zip(values).map(variable));
        let Typed { expression, ty } = self.expression(result)?;
        self.scope.bound.truncate(outer_count);
        Ok(Typed { expression: expression.after(steps), ty })
    }

    pub fn check_not_hidden(&self, call: &Call) -> Result<(), Fault> {
        let name = unmarked(&call.name.text);
        if !call.is_qualified && self.is_variable(&call.name.text) {
            let cause = format!("`{name}` is a variable or a field here, so it cannot be called");
            return fail(
                call.name.place,
                format!("{cause}; rename that, or index it with `[]`. A function cannot be passed to one of yours"),
            );
        }
        Ok(())
    }

    /// The row of a built-in function that is called rightly. One that only other built-ins call has none.
    pub fn row_of(&mut self, call: &Call) -> Result<Option<&'static Builtin>, Fault> {
        library::find(FUNCTIONS, &call.name.text).map(|_| self.check_signature(call, FUNCTIONS)).transpose()
    }

    /// `max(a, *b)` as a call with one list.
    pub fn without_spread(&self, call: &Call) -> Result<Option<Call>, Fault> {
        let Some(spread) = call.arguments.iter().find(|argument| argument.is_spread()) else { return Ok(None) };
        let mut whole = call.renamed(&format!("{}_of_all", call.name.text));
        if library::written(&whole.name.text).next().is_none() || !call.keywords.is_empty() {
            return fail(spread.place, format!("`{}` takes no `*` here; write the arguments out", call.name.text));
        }
        whole.arguments = vec![spread_out(&call.arguments, spread.place)];
        Ok(Some(whole))
    }

    /// Checks the number and the names of the arguments of a built-in function or method, and notes that it is used.
    pub fn check_signature(&mut self, call: &Call, table: &'static [Builtin]) -> Result<&'static Builtin, Fault> {
        let Name { text: name, place } = &call.name;
        let Some(builtin) = library::find(table, name) else {
            let unknown = || format!("there is no method `{name}`{}", did_you_mean(name, library::names(table)));
            return fail(*place, library::missing_method(name).unwrap_or_else(unknown));
        };
        let usage = builtin.usage;
        let (fewest, most) = builtin.arguments;
        for (index, (keyword, _)) in call.keywords.iter().enumerate() {
            let text = &keyword.text;
            let Some((position, _)) = builtin.keywords().find(|(_, known)| known == text) else {
                return fail(keyword.place, format!("`{name}` has no `{text}=`; write `{usage}`"));
            };
            let is_repeated = call.keywords[..index].iter().any(|(earlier, _)| earlier.text == *text);
            if is_repeated || position < call.arguments.len() && most != usize::MAX {
                return fail(keyword.place, format!("`{name}` has too many arguments; write `{usage}`"));
            }
        }
        if !(fewest..=most).contains(&call.arguments.len()) {
            let problem = if call.arguments.len() < fewest { "few" } else { "many" };
            return fail(*place, format!("`{name}` has too {problem} arguments; write `{usage}`"));
        }
        self.scope.builtins.insert(builtin.name());
        Ok(builtin)
    }

    /// One argument for each parameter of a function that is written in the language.
    pub fn arguments(&mut self, function: FunctionId, call: &Call) -> Result<Vec<Expression>, Fault> {
        let routine = self.routine(function);
        let def = &routine.def;
        let names = def.parameter_names();
        let usage = format!("write `{}({})`", def.name.text, names.join(", "));
        let mut given = Vec::new();
        for (index, argument) in call.arguments.iter().enumerate() {
            let ExprKind::Spread(items) = &argument.kind else {
                given.push(Some(self.argument(function, given.len(), argument)?));
                continue;
            };
            let others = given.len() + call.arguments.len() - index - 1 + call.keywords.len();
            match self.spread(items, names.len().saturating_sub(others))? {
                Some(values) => given.extend(values.into_iter().map(Some)),
                None => return Ok(Vec::new()),
            }
        }
        if given.len() > names.len() {
            return fail(call.name.place, format!("this call has too many arguments; {usage}"));
        }
        given.resize_with(names.len(), || None);
        for (keyword, value) in &call.keywords {
            let index = match names.iter().position(|name| *name == keyword.text) {
                Some(index) if given[index].is_none() => index,
                Some(_) => return fail(keyword.place, format!("`{}` is given twice; {usage}", keyword.text)),
                None => return fail(keyword.place, format!("there is no parameter `{}`; {usage}", keyword.text)),
            };
            let value = self.argument(function, index, value)?;
            given[index..].iter().flatten().for_each(|earlier| self.may_swap(&earlier.expression, &value.expression));
            given[index] = Some(value);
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

    /// A function that goes once through an iterator gets a list of its items.
    fn argument(&mut self, function: FunctionId, index: usize, argument: &Expr) -> Result<Typed, Fault> {
        let routine = self.routine(function);
        let Some(parameter) = routine.def.parameters.get(index) else { return self.expression(argument) };
        let takes_items = routine.origin == Origin::BuiltIn && parameter.name.text.ends_with("items");
        let as_list = |items: Expr| Expr::built_in("list", vec![items], argument.place);
        let is_range = matches!(&argument.kind, ExprKind::Call(call) if call.name.text == "range");
        if self.is_iterator(argument) && (takes_items || !is_range && lower::is_used_once(&routine.def, index)) {
            let list = self.expression(&as_list(argument.clone()))?;
            let is_drained =
                if takes_items { !routine.is_generator } else { lower::is_drained_first(&routine.def, index) };
            if !is_drained {
                self.demand_no_effects(Node::Expression(&list.expression), argument.place, "make a list of it first");
                if let (ExpressionKind::Reduce(_, items), true) = (&list.expression.kind, routine.is_generator) {
                    self.note_early(items);
                }
            }
            return Ok(list);
        }
        let value = if takes_items { self.operand(argument)? } else { return self.expression(argument) };
        if matches!(self.types.outer(&value.ty), Ty::List(_) | Ty::Sequence(_) | Ty::Unknown(_)) {
            return Ok(value);
        }
        let mut alias = self.alias(value);
        alias.bytes = argument.bytes.clone();
        self.expression(&as_list(alias))
    }

    /// The members of `*items`, of which a list must have `count`. `None` while its type is not known.
    fn spread(&mut self, items: &Expr, count: usize) -> Result<Option<Vec<Typed>>, Fault> {
        let mut tuple = self.unpackable(items)?;
        let members = match self.types.outer(&tuple.ty) {
            Ty::Tuple(members) => members.to_vec(),
            Ty::List(element) | Ty::Sequence(element) if count > 0 => {
                self.unpack_as_tuple(&mut tuple.expression, &element, count);
                vec![Ty::clone(&element); count]
            }
            Ty::Unknown(_) => return Ok(None),
            _ => return self.wrong_type(&tuple, "`*` needs a tuple or a list; write the arguments out"),
        };
        let mut steps = self.name_once("arguments", &mut tuple.expression);
        let member = |(index, ty): (usize, Ty)| {
            let whole = tuple.expression.clone().after(std::mem::take(&mut steps));
            self.typed(ExpressionKind::Member(Box::new(whole), index), ty, items.place)
        };
        Ok(Some(members.into_iter().enumerate().map(member).collect()))
    }
}
