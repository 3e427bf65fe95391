//! Translates a function of the rule file.

use super::code::{Code, Form, Lines, Rank, is_plain};
use super::flow;
use super::jumps::Jump;
use super::module::Procedure;
use super::plan::{Definition, Plan};
use super::scope::Translator;
use super::stack;
use super::syntax::Usage;
use crate::lang::Type;
use crate::lang::tree::{Function, FunctionId, StatementKind};
use crate::lang::walk::Node;

/// The function; or if it has `@cache`, the one that does its work.
pub fn translate(plan: &Plan, id: FunctionId, name: &str) -> Procedure {
    let function = &plan.program.functions[id];
    let syntax = &plan.syntax;
    let mut translator = Translator::new(plan, Some(Definition::Function(id)), &function.locals);
    translator.has_fixed_callback = function.is_recursive;
    let can_nest = plan.may_go_deep(id);
    translator.kept_free.extend(can_nest.then(|| name.into()));
    let (mut parameters, arguments, mut body) = translator.parameters(function, can_nest);
    let borrows = translator.take_at_hand(id);
    body.add(translator.keep_at_hand(Node::all_in(&function.body).collect()));
    translator.gives_nothing = function.result == Type::Nothing;
    let ends_by_itself = function.body.last().is_some_and(|last| matches!(last.kind, StatementKind::Return(None)));
    let is_end_left_out = translator.gives_nothing && ends_by_itself;
    body.add(translator.block(&function.body[..function.body.len() - usize::from(is_end_left_out)]));
    if !body.is_closed && !translator.gives_nothing {
        body.add(if function.is_generator { translator.jump(Jump::End) } else { syntax.fail() });
    }

    let mut result =
        if translator.lends { syntax.lent_type(&function.result) } else { syntax.type_name(&function.result) };
    if function.is_generator {
        result = "bool".into();
        parameters.push(callback(plan, function, translator.has_yielded || can_nest));
    }
    if can_nest {
        let callback = function.is_generator.then(|| syntax.pick("yield", "yield_").into());
        let own = arguments.into_iter().map(|argument| argument.text);
        let names: Vec<String> = own.chain(callback).chain(translator.pass_at_hand(id)).collect();
        body = stack::check(syntax, name, &names, &function.result).then(body);
    }
    let signature = if syntax.is_rust() {
        let attribute = if translator.may_store_in_vain { "#[allow(unused_assignments)]\n" } else { "" };
        if borrows.is_empty() {
            parameters.insert(0, "&self".into());
            let result = if translator.gives_nothing { String::new() } else { format!(" -> {result}") };
            format!("{attribute}fn {name}({}){result}", parameters.join(", "))
        } else {
            let parameters = [vec!["&'a self".into()], parameters, borrows].concat().join(", ");
            format!("{attribute}fn {name}<'a>({parameters}) -> &'a {}", syntax.referent_type(&function.result))
        }
    } else {
        let template = if function.is_generator && !function.is_recursive { "template <class Yield> " } else { "" };
        format!("{template}{result} {name}({})", parameters.join(", "))
    };
    let text = Lines::comments(&function.comments).text + &syntax.function(&signature, &body);
    Procedure { declarations: vec![(name.into(), signature)], text, is_generator: function.is_generator }
}

/// The last parameter of a generator. It gets each item, and returns true if it wants no more.
fn callback(plan: &Plan, function: &Function, is_read: bool) -> String {
    let syntax = &plan.syntax;
    let item = &function.result;
    let name = syntax.pick("yield", "yield_");
    let type_name = if syntax.is_rust() {
        let item = if *item == Type::Position { syntax.lent_type(item) } else { syntax.type_name(item) };
        format!("&mut {} FnMut({item}) -> bool", if function.is_recursive { "dyn" } else { "impl" })
    } else if function.is_recursive {
        format!("const std::function<bool({})>&", syntax.lent_type(item))
    } else {
        "Yield".into()
    };
    let name = if is_read { name } else { syntax.pick(name, "_") };
    syntax.typed_name(name, &type_name, Usage { is_read, is_changed: false })
}

impl Translator<'_> {
    /// Their declarations, their values, and the statements that copy those that the function changes.
    /// `are_passed_on` says that all are read, whatever the body does.
    pub fn parameters(&mut self, function: &Function, are_passed_on: bool) -> (Vec<String>, Vec<Code>, Lines) {
        let syntax = self.syntax;
        let mut declarations = Vec::new();
        let mut values = Vec::new();
        let mut copies = Lines::default();
        for (local, parameter) in function.parameters().iter().enumerate() {
            let ty = &parameter.ty;
            let usage = flow::usage(local, Node::all_in(&function.body), 0);
            if parameter.is_lent {
                let name = self.name_for(local, Usage::READ);
                let type_name = syntax.type_name(ty);
                declarations.push(syntax.pick(format!("{type_name}& {name}"), format!("{name}: &mut {type_name}")));
                let referent = Code::new(format!("*{name}"), ty, if is_plain(ty) { Rank::Prefix } else { Rank::Lent });
                values.push(Code::variable(name, ty));
                self.variables[local] =
                    Some(syntax.pick(values[local].clone(), Code { form: Form::Place, ..referent }));
                continue;
            }
            if usage.is_changed && self.try_reference(local, true, &function.body).is_some() {
                let value = syntax.lent_variable(&self.fresh_name(&format!("first_{}", parameter.name)), ty);
                declarations.push(syntax.typed_name(&value.text, &syntax.lent_type(ty), Usage::READ));
                copies.add(self.declare_pointer(local, usage, Some(&value)));
                values.push(value);
                continue;
            }
            let is_copied = usage.is_changed && syntax.is_rust() && !is_plain(ty);
            let outer = Usage {
                is_read: usage.is_read || are_passed_on || is_copied,
                is_changed: usage.is_changed && !is_copied,
            };
            let name = self.name_for(local, if is_copied { usage } else { outer });
            let type_name = if outer.is_changed { syntax.type_name(ty) } else { syntax.lent_type(ty) };
            declarations.push(syntax.typed_name(&name, &type_name, outer));
            let value = syntax.lent_variable(&name, ty);
            if is_copied {
                copies.add(syntax.declare(&name, &syntax.type_name(ty), usage, &syntax.stored(&value)));
            }
            self.variables[local] = Some(if usage.is_changed { Code::variable(name, ty) } else { value.clone() });
            values.push(value);
        }
        (declarations, values, copies)
    }
}
