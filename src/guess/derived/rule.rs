//! What the rule itself works out, since a formula is likely to need the same: its top-level names, its helpers, and its
//! expressions.

use super::super::search::term::{Term, TermRef, binary, number};
use super::super::search::{Definition, Input, Kind, costs};
use super::{Builder, Step};
use crate::lang::Type;
use crate::lang::tree::{Expression, ExpressionKind, Function, LocalId, Operator, Program};
use crate::lang::walk::Node;
use crate::pattern::vocabulary::Binary;
use crate::problem::Problem;
use std::sync::Arc;

impl Builder<'_> {
    pub(super) fn add_rule(&mut self) {
        let Some(program) = self.problem.rule_game().map(|game| game.file.program()) else { return };
        let largest = self.given.inputs.iter().map(|input| input.magnitude).fold(1.0, f64::max);
        let cost_of = |ty: &Type| if *ty == Type::Int { costs::NUMBER_OF_RULE } else { costs::LIST_OF_RULE };
        for global in
            program.globals.iter().filter(|global| !global.uses.fields.is_empty() && global.uses.questions.is_empty())
        {
            let step = Step { name: global.name.clone(), definition: Definition::default() };
            self.offer(&step, cost_of(&global.value.ty), largest, &[]);
        }
        for function in helpers_of(program) {
            let name = &function.name;
            let call = |argument: &str| match function.result {
                Type::Bool => format!("int({name}({argument}))"),
                _ => format!("{name}({argument})"),
            };
            let [x] = self.loop_names(["x"]);
            for input in self.given.inputs.clone() {
                let is_of_each = function.locals[0].ty == Type::Int && input.kind == Kind::List;
                let (expression, cost) = match is_of_each {
                    true => (format!("[{} for {x} in {}]", call(&x), input.name), costs::LIST_OF_RULE),
                    false => (call(&input.name), costs::NUMBER_OF_RULE),
                };
                let step = self.step(&format!("{}_{name}", input.name), &expression, &[]);
                self.offer(&step, cost, largest, &[&input.name]);
            }
        }
    }
}

/// The plain functions of one argument. One that searches, or calls itself through a memo, would only hide a brute force.
fn helpers_of(program: &Program) -> impl Iterator<Item = &Function> {
    let is_hook = |id: usize| program.hooks.of_states().chain(program.hooks.of_cases()).any(|hook| hook == id);
    let is_plain = |function: &Function| {
        let is_own = !function.is_built_in && !function.is_inner && !function.is_generator;
        is_own && !function.is_cached && !function.has_effects && function.uses.questions.is_empty()
    };
    let functions =
        program.functions.iter().enumerate().filter(move |&(id, _)| !is_hook(id)).map(|(_, function)| function);
    functions.filter(move |function| is_plain(function) && function.parameter_count == 1).take(costs::MAX_HELPERS)
}

/// The rule's expressions of several operations on these inputs. One other variable may be in each, as `Element(0)`.
pub fn terms_of_rule(problem: &Problem, inputs: &[Input]) -> Vec<TermRef> {
    let mut terms = Vec::new();
    let Some(program) = problem.rule_game().map(|game| game.file.program()) else { return terms };
    let formulas = [program.hooks.value, program.hooks.first_wins, program.hooks.fast_answer, program.hooks.valid];
    for (id, function) in program.functions.iter().enumerate() {
        let is_of_rule = !function.is_built_in && !formulas.contains(&Some(id));
        for node in Node::all_in(&function.body).filter(|_| is_of_rule) {
            let Node::Expression(value) = node else { continue };
            let term = Translation { program, function, inputs, variable: None }.term_of(value);
            let is_new = |term: &TermRef| term.parts().len() > costs::PARTS_OF_PLAIN_BODY && !terms.contains(term);
            terms.extend(term.filter(is_new));
        }
    }
    terms.truncate(costs::MAX_TERMS_IN_RULE);
    terms
}

struct Translation<'a> {
    program: &'a Program,
    function: &'a Function,
    inputs: &'a [Input],
    /// The local that `Element(0)` stands for.
    variable: Option<LocalId>,
}

impl Translation<'_> {
    fn term_of(&mut self, value: &Expression) -> Option<TermRef> {
        let input_named = |name: &str| {
            let place = self.inputs.iter().position(|input| input.name == name && input.kind == Kind::Number)?;
            Some(Arc::new(Term::Input(place)))
        };
        let (operation, left, right) = match &value.kind {
            _ if value.ty != Type::Int => return None,
            ExpressionKind::Int(constant) => return Some(number(*constant)),
            ExpressionKind::Field(field) => return input_named(&self.program.fields[*field].name),
            ExpressionKind::Local(local) => {
                let named = input_named(&self.function.locals[*local].name);
                return named
                    .or_else(|| (self.variable.get_or_insert(*local) == local).then(|| Arc::new(Term::Element(0))));
            }
            ExpressionKind::Binary(operator, left, right) => (operation_for(*operator)?, left, right),
            ExpressionKind::Min(left, right) => (Binary::Min, left, right),
            ExpressionKind::Max(left, right) => (Binary::Max, left, right),
            _ => return None,
        };
        Some(binary(operation, &self.term_of(left)?, &self.term_of(right)?))
    }
}

fn operation_for(operator: Operator) -> Option<Binary> {
    Some(match operator {
        Operator::Add => Binary::Add,
        Operator::Subtract => Binary::Subtract,
        Operator::Multiply => Binary::Multiply,
        Operator::FloorDivide => Binary::Divide,
        Operator::Modulo => Binary::Modulo,
        Operator::BitAnd => Binary::BitAnd,
        Operator::BitOr => Binary::BitOr,
        Operator::BitXor => Binary::Xor,
        _ => return None,
    })
}
