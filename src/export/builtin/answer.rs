//! The statements that answer one position of a built-in game.

use super::plan::{Method, Plan};
use super::scope::{found, number};
use crate::export::Language;
use crate::export::driver::{self, Reply};
use crate::export::tree::{Expr, Home, Loop, Operator, Statement, Type, Variable};
use crate::games::{Huge, Recipe, Shape, Term};
use crate::problem::Ask;
use crate::problem::formats::Format;
use crate::problem::layout;

/// The place of a part in the position.
fn at() -> Variable {
    Variable::local("at", Type::Index)
}

pub struct Answer<'a> {
    plan: &'a Plan<'a>,
    fields: &'a [Variable],
    steps: Vec<Statement>,
}

impl Answer<'_> {
    pub fn of(plan: &Plan, fields: &[Variable], language: Language) -> (Vec<Statement>, Reply) {
        let mut answer = Answer { plan, fields, steps: Vec::new() };
        answer.gather_position();
        let result = answer.result();
        let reply = match (plan.ask, &plan.method) {
            (Ask::Winner, Method::Wins(_)) => Reply::Winner(result),
            (Ask::Winner, _) => Reply::Winner(result.differs_from_zero()),
            (Ask::Value, _) if plan.game.recipes.is_wide && language == Language::Cpp => {
                Reply::Printed(vec![Statement::PrintBy("print_wide".into(), vec![result])])
            }
            (Ask::Value | Ask::Count, _) => Reply::Text(result),
            (Ask::Moves(format), _) => Reply::Printed(vec![answer.print_moves(format, result)]),
        };
        (answer.steps, reply)
    }

    /// Gives the position each form that a recipe may ask for. Those that none does are dropped later.
    fn gather_position(&mut self) {
        let plan = self.plan;
        let position = plan.position();
        let fields: Vec<Expr> = plan.binding.position.iter().map(|&field| self.fields[field].get()).collect();
        if plan.layout.fields[plan.binding.position[0]].shape == layout::Shape::Single {
            self.steps.push(position.define(Expr::Listed(fields)));
        } else if fields.len() > 1 && !plan.streams() {
            let pushes = fields.iter().map(|list| Statement::Push(position.clone(), list.clone().at(at().get())));
            self.steps.push(position.define(Expr::Blank(position.kind.clone(), vec![Expr::ZERO])));
            self.steps.push(Statement::Repeat(Loop::Below(at(), fields[0].clone().length()), pushes.collect()));
        }
        if plan.is_single {
            self.steps.extend(self.prepare_part());
        } else if plan.game.shape == Shape::Pile && !plan.game.is_sum {
            self.steps.push(number("pile").define(position.get().at(Expr::ZERO)));
        }
    }

    /// What must be done with a part before its value can be asked for.
    fn prepare_part(&self) -> Vec<Statement> {
        let plan = self.plan;
        let period_less_one = match &plan.method {
            _ if !plan.is_huge || !matches!(plan.game.huge, Huge::Periodic) => None,
            Method::Periodic(table) => Some(Expr::number(table.period - 1)),
            _ => plan.game.recipes.huge_period_less_one.map(|term| plan.expr(term, Type::Unsigned)),
        };
        let stand_in = period_less_one.map(|period_less_one| {
            number("pile").define(Expr::call("stand_in", vec![plan.part()[0].get(), period_less_one], Type::Unsigned))
        });
        stand_in.into_iter().chain(plan.list_set()).collect()
    }

    /// Who wins, the value, or the number of moves found.
    fn result(&mut self) -> Expr {
        let plan = self.plan;
        match &plan.method {
            Method::Wins(wins) => plan.expr(wins.call, Type::Bool),
            Method::Values(value) => self.value(plan.expr(value.call, plan.value_type())),
            Method::Periodic(table) => self.value(table.value(number("pile").get())),
            Method::Winning(winning) => self.find_moves(vec![self.run(winning)]),
            Method::MovesTo { value, moves_to } => {
                let search = self.moves_to_zero(plan.expr(value.call, plan.value_type()), moves_to);
                self.find_moves(vec![search])
            }
        }
    }

    fn run(&self, recipe: &Recipe) -> Statement {
        Statement::Run(self.plan.expr(recipe.call, Type::Bool))
    }

    fn value(&mut self, of_part: Expr) -> Expr {
        if self.plan.is_single || !self.plan.game.is_sum {
            return of_part;
        }
        let sum = Variable::local("sum", self.plan.value_type());
        let add = [self.prepare_part(), vec![Statement::XorInto(sum.clone(), of_part)]].concat();
        self.steps.push(sum.define(Expr::ZERO));
        self.steps.push(if self.plan.streams() { self.for_each_part_read(add) } else { self.for_each_part(add) });
        sum.get()
    }

    fn for_each_part_read(&self, body: Vec<Statement>) -> Statement {
        let plan = self.plan;
        let position = &plan.binding.position;
        let mut part: Vec<Expr> = plan.part().iter().map(Variable::get).collect();
        if !position.is_sorted() {
            part.reverse();
        }
        let length = plan.layout.fields[position[0]].shape.length().expect("only a list streams");
        let parts = Loop::Below(number("part"), driver::number(length, self.fields));
        Statement::Repeat(parts, [vec![Statement::Read(part)], body].concat())
    }

    fn for_each_part(&self, body: Vec<Statement>) -> Statement {
        let position = self.plan.position().get();
        let part = self.plan.part();
        let mut parts = position.clone().length();
        let mut places = vec![at().get()];
        if part.len() == 2 {
            parts = parts.with(Operator::Divide, Expr::number(2));
            let first = Expr::number(2).with(Operator::Multiply, at().get());
            places = vec![first.clone(), first.with(Operator::Add, Expr::number(1))];
        }
        let take = part.iter().zip(places).map(|(number, place)| number.define(position.clone().at(place)));
        Statement::Repeat(Loop::Below(at(), parts), take.chain(body).collect())
    }

    /// A winning move changes the value of one part by the xor of all.
    fn moves_to_zero(&mut self, of_part: Expr, moves_to: &Recipe) -> Statement {
        let target = self.plan.target();
        let sum = self.value(of_part.clone());
        if self.plan.is_single {
            return Statement::when(sum.differs_from_zero(), vec![target.define(Expr::ZERO), self.run(moves_to)]);
        }
        let place = Variable { name: "at".into(), kind: Type::Index, home: Home::Member(found().name) };
        let search =
            vec![place.assign(at().get()), target.define(sum.clone().with(Operator::Xor, of_part)), self.run(moves_to)];
        let is_open = Expr::method(&found(), "is_open", Vec::new(), Type::Bool);
        self.for_each_part(vec![Statement::when(sum.differs_from_zero().with(Operator::And, is_open), search)])
    }

    fn find_moves(&mut self, search: Vec<Statement>) -> Expr {
        let room = if self.plan.ask.wants_all() { u64::MAX } else { 1 };
        self.steps.push(found().define(Expr::New("Moves".into(), vec![Expr::number(room)])));
        self.steps.extend(search);
        Expr::method(&found(), "count", Vec::new(), Type::Index)
    }

    fn print_moves(&self, format: &Format, count: Expr) -> Statement {
        let plan = self.plan;
        let wording = &plan.problem.wording;
        let Term::Call(function, arguments) = format.call else { unreachable!("a format is a function") };
        let heading = if format.is_headed { format!("{}\n", wording.win) } else { String::new() };
        let moves = vec![
            Statement::Print(vec![Expr::text(heading)]),
            Statement::PrintBy(function.into(), plan.arguments(arguments)),
        ];
        let mut without = Expr::text(format.none.unwrap_or(&wording.lose));
        if let Some(wins) = plan.wins_without_move() {
            without = plan.expr(wins.call, Type::Bool).choose(Expr::text(&wording.win), without);
        }
        Statement::If(count.with(Operator::Greater, Expr::ZERO), moves, vec![Statement::Print(vec![without])])
    }
}
