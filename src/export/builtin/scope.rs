//! The variables of a built-in game's submission, and what a recipe's terms mean among them.

use super::plan::Plan;
use crate::export::driver::field_type;
use crate::export::tree::{Expr, Type, Variable};
use crate::games::{List, Shape, Term};
use crate::problem::layout;

pub fn number(name: &str) -> Variable {
    Variable::local(name, Type::Unsigned)
}

pub fn found() -> Variable {
    Variable::local("found", Type::Object("Moves".into()))
}

impl Plan<'_> {
    pub fn value_type(&self) -> Type {
        if self.game.recipes.is_wide { Type::Wide } else { Type::Unsigned }
    }

    /// The object of the recipes' setup.
    pub fn object(&self) -> Variable {
        let setup = self.main_recipe().and_then(|recipe| recipe.setup);
        Variable::local("game", Type::Object(setup.map_or("", |setup| setup.0).into()))
    }

    pub fn target(&self) -> Variable {
        Variable::local("target", self.value_type())
    }

    /// The rule's set, edges or code.
    pub fn rule_list(&self) -> Variable {
        match self.binding.game.list.unwrap_or(List::Set) {
            List::Code => Variable::local("code", Type::Word),
            list => Variable::local(list.name(), Type::Unsigned.list()),
        }
    }

    /// A pile of 2^64 or more is read as a word.
    fn pile_type(&self) -> Type {
        if self.is_huge { Type::Word } else { Type::Unsigned }
    }

    /// All the numbers of the position.
    pub fn position(&self) -> Variable {
        Variable::local(self.game.shape.plural(), self.pile_type().list())
    }

    /// The numbers of one part, as they are read.
    pub fn part(&self) -> Vec<Variable> {
        let names: &[&str] = match self.game.shape.width() {
            2 => &["a", "b"],
            _ if self.is_huge => &["digits"],
            _ => &["pile"],
        };
        names.iter().map(|name| Variable::local(*name, self.pile_type())).collect()
    }

    /// The variable that a field is read into. Its name is free in both languages, whatever the layout calls it.
    pub fn field(&self, field: usize) -> Variable {
        let binding = self.binding;
        if let Some(index) = binding.position.iter().position(|&at| at == field) {
            return match self.layout.fields[field].shape {
                _ if self.is_single => self.part().swap_remove(index),
                layout::Shape::Single => number(&format!("pile_{}", index + 1)),
                _ if binding.position.len() == 1 => self.position(),
                _ => Variable::local(["all_a", "all_b"][index], Type::Unsigned.list()),
            };
        }
        if let Some(index) = binding.settings.iter().position(|&at| at == Some(field)) {
            return number(binding.game.settings[index].name);
        }
        if binding.list == Some(field) {
            return self.rule_list();
        }
        Variable::local(self.other_name(field), field_type(self.layout, field))
    }

    /// For a count, or a field that is passed over.
    fn other_name(&self, field: usize) -> String {
        let name = &self.layout.fields[field].name;
        let is_plain = name.bytes().all(|letter| letter.is_ascii_lowercase());
        if !is_plain || self.layout.field_named(name) != Some(field) {
            format!("field_{}", field + 1)
        } else if name.len() == 1 && !["a", "b"].contains(&name.as_str()) {
            name.clone()
        } else if self.layout.is_count(field) {
            format!("{name}_count")
        } else {
            format!("unused_{name}")
        }
    }

    /// `result` is the type of the term, if it is a call.
    pub fn expr(&self, term: Term, result: Type) -> Expr {
        match term {
            Term::RuleNumber(name) => number(name).get(),
            Term::RuleList => self.rule_list().get(),
            Term::Pile => number("pile").get(),
            Term::A => self.part()[0].get(),
            Term::B => self.part()[1].get(),
            Term::Position => self.position().get(),
            Term::Moved if self.game.shape == Shape::Together => self.position().get().length(),
            Term::Moved => Expr::Number(self.game.shape.width() as i128),
            Term::IsNumbered => Expr::Bool(self.game.shape.is_numbered()),
            Term::Target => self.target().get(),
            Term::Found => found().get(),
            Term::Object => self.object().get(),
            Term::Number(number) => Expr::number(number),
            Term::Flag(flag) => Expr::Bool(flag),
            Term::Call(function, arguments) => Expr::call(function, self.arguments(arguments), result),
            Term::ListFrom(function, arguments) => {
                Expr::call(function, self.arguments(arguments), Type::Unsigned.list())
            }
            Term::Method(method, arguments) => Expr::method(&self.object(), method, self.arguments(arguments), result),
            Term::Not(inner) => Expr::Not(Box::new(self.expr(*inner, Type::Bool))),
            Term::IsNonzero(inner) => self.expr(*inner, Type::Unsigned).differs_from_zero(),
        }
    }

    pub fn arguments(&self, terms: &[Term]) -> Vec<Expr> {
        terms.iter().map(|&term| self.expr(term, Type::Unsigned)).collect()
    }
}
