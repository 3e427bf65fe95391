//! Sets, deques, dicts and optional values.

use super::code::{Code, Lines, Rank, is_plain};
use super::loops::Body;
use super::scope::{Item, Translator};
use crate::lang::library::{self, Operation, Takes};
use crate::lang::tree::{Expression, ExpressionKind, Iterable, IterableKind, Slot};
use crate::lang::{Missing, Type};

impl<'a> Translator<'a> {
    /// A built-in that changes its object.
    pub fn change(
        &mut self,
        steps: &mut Lines,
        operation: &Operation,
        object: &Slot,
        arguments: &[Expression],
        ty: &Type,
    ) -> Code {
        let syntax = self.syntax;
        let mut texts = Vec::new();
        for (takes, argument) in operation.takes[1..].iter().zip(arguments) {
            let value = self.operand_for(steps, object, argument);
            texts.push(match takes {
                Takes::NewItem => syntax.owned(&value).text,
                Takes::Item => syntax.sought(&value).text,
                _ => syntax.lent(&value),
            });
        }
        texts.insert(0, syntax.lent_to_change(&self.slot(steps, object)));
        Code::term(format!("{}({})", syntax.pick(operation.cpp, operation.rust), texts.join(", ")), ty)
    }

    /// A set, a deque or a dict of the items.
    pub fn collect_as(&mut self, steps: &mut Lines, items: &Iterable, ty: &Type) -> Code {
        let syntax = self.syntax;
        match &items.kind {
            IterableKind::Items(whole) | IterableKind::Entries(whole)
                if syntax.type_name(&whole.ty) == syntax.type_name(ty) =>
            {
                return self.expression(whole);
            }
            IterableKind::Items(Expression { kind: ExpressionKind::List(elements), .. })
                if ty.is_set() && !elements.is_empty() =>
            {
                let elements: Vec<String> =
                    self.expressions(elements).iter().map(|element| syntax.owned(element).text).collect();
                let listed = elements.join(", ");
                return Code::term(
                    syntax.pick(format!("{}{{{listed}}}", syntax.type_name(ty)), format!("BTreeSet::from([{listed}])")),
                    ty,
                );
            }
            IterableKind::Items(list) if ty.is_set() && items.whole_list().is_some() => {
                return syntax.call("set_of", &[self.expression(list)], ty);
            }
            _ => {}
        }
        let all = Code::variable(self.fresh_name("items"), ty);
        steps.add(syntax.declare_blank(&all.text, &syntax.type_name(ty), true));
        steps.add(self.each(items, None, &mut |this, item| {
            let helper = match ty {
                Type::Dict(..) => "add_entry",
                Type::Deque(_) => library::PUSH_BACK.rust,
                _ => library::ADD.rust,
            };
            Lines::of(format!(
                "{helper}({}, {});",
                syntax.lent_to_change(&all),
                syntax.owned(&this.value_of(item)).text
            ))
        }));
        Code::term(all.text, ty)
    }

    /// `dict[key]`, which adds no key.
    pub fn value_in(&self, dict: &Code, key: &Code, missing: Missing, ty: &Type) -> Code {
        let syntax = self.syntax;
        if let Missing::Number(default) = missing {
            return syntax.call("lookup_or", &[dict.clone(), syntax.sought(key), Code::number(default)], ty);
        }
        let value = syntax.referred(syntax.call("value_at", &[dict.clone(), syntax.sought(key)], ty).text, ty);
        self.part_of(dict, value, key.is_lasting)
    }

    pub fn keys_of(&self, dict: &Code) -> Code {
        self.syntax.call("keys_of", std::slice::from_ref(dict), &Type::list_of(self.syntax.element_type(&dict.ty)))
    }

    /// A loop over the keys, which looks each value up as it is by then.
    pub fn entries(&mut self, dict: &Expression, body: Body<'_, 'a>) -> Lines {
        let mut steps = Lines::default();
        let mut code = self.expression(dict);
        if !matches!(dict.kind, ExpressionKind::Local(_)) {
            code = self.keep(&mut steps, "table", code);
        }
        steps.then(self.go_through(&self.keys_of(&code), None, &mut |this, key| {
            let key = this.value_of(key);
            let value = this.value_in(&code, &key, Missing::Error, &dict.ty.parts()[1]);
            body(this, Item::Several(vec![Item::One(key), Item::One(value)]))
        }))
    }

    /// What an optional value holds.
    pub fn unwrapped(&self, optional: &Code, ty: &Type) -> Code {
        let (syntax, whole) = (self.syntax, optional.at_least(Rank::Term));
        let content = match syntax.is_rust() {
            false => Code::variable(format!("{whole}.content"), ty),
            true if is_plain(ty) => return Code::term(format!("{whole}.unwrap()"), ty),
            true => syntax.referred(format!("{whole}.as_ref().unwrap()"), ty),
        };
        self.part_of(optional, content, true)
    }
}
