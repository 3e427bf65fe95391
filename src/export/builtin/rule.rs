//! The statements that set up a built-in game's rule.

use super::plan::{Method, Plan};
use super::scope::number;
use crate::export::tree::{Expr, Loop, Operator, Statement, Type, Variable};
use crate::games::{List, Setup};

/// The pile up to which a set without end has been listed.
fn listed() -> Variable {
    number("listed")
}

impl Plan<'_> {
    /// What the statement fixes. Whatever no call uses is dropped later.
    pub fn fixed_rule(&self) -> Vec<Statement> {
        let mut statements = Vec::new();
        for (index, setting) in self.game.settings.iter().enumerate() {
            if self.binding.settings[index].is_none() {
                statements.push(number(setting.name).define(Expr::number(self.rule.numbers[index])));
            }
        }
        if let Some(list) = self.game.list.filter(|_| self.binding.list.is_none()) {
            let value = match list {
                List::Code => Expr::text(&self.rule.code),
                _ if self.rule.is_endless() || self.rule.list.is_empty() => {
                    Expr::Blank(Type::Unsigned.list(), vec![Expr::ZERO])
                }
                _ => Expr::Listed(self.rule.list.iter().map(|&member| Expr::number(member)).collect()),
            };
            statements.extend([self.rule_list().define(value), listed().define(Expr::ZERO)]);
        }
        if let Method::Periodic(table) = &self.method {
            statements.extend(table.definition());
        }
        statements
    }

    /// A new object for the rule as it is by then, if the recipes need one.
    pub fn new_object(&self) -> Option<Expr> {
        let Setup(name, arguments) = self.main_recipe()?.setup?;
        Some(Expr::New(name.into(), self.arguments(arguments)))
    }

    /// Lists a set without end at least as far as the pile. Doubling makes that rare.
    pub fn list_set(&self) -> Option<Statement> {
        let new_object = self.new_object().filter(|_| self.rule.is_endless())?;
        let pile = number("pile").get();
        let set = self.rule_list();
        let twice = Expr::number(2).with(Operator::Multiply, pile.clone());
        let can_double = pile.clone().with(Operator::Less, Expr::PowerOfTwo(Box::new(Expr::number(63))));
        let mut steps = vec![listed().assign(can_double.choose(twice, pile.clone()))];
        for (index, source) in self.rule.named_sources().enumerate() {
            let members = Expr::call(source.name, vec![listed().get()], set.kind.clone());
            if index == 0 {
                steps.push(set.assign(members));
                continue;
            }
            let more = Variable::local(format!("more_{index}"), set.kind.clone());
            let at = Variable::local("member", Type::Index);
            let push = Statement::Push(set.clone(), more.get().at(at.get()));
            steps.extend([more.define(members), Statement::Repeat(Loop::Below(at, more.get().length()), vec![push])]);
        }
        steps.extend(self.rule.list.iter().map(|&member| Statement::Push(set.clone(), Expr::number(member))));
        steps.push(self.object().assign(new_object));
        Some(Statement::when(pile.with(Operator::Greater, listed().get()), steps))
    }
}
