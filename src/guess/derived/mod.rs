//! Inputs that are worked out from a case's fields, such as the depths in a tree or what the rule's own helpers give.
//!
//! Each is a few lines of the rule language. The solver runs those for the examples, and a formula that reads the input
//! is printed with the same lines.

mod graphs;
mod lists;
mod places;
mod rule;

pub use rule::terms_of_rule;

use super::fields::{Fields, kind_of};
use super::search::{Datum, Definition, Formula, Input, Kind, Role, free_name};
use super::trial::Trial;
use crate::games::rule_file::{Method, Solver};
use crate::oracle::{Budget, Printed};
use crate::problem::Problem;
use crate::problem::case::Case;
use crate::problem::rule_game::value_of;
use std::cell::RefCell;
use std::collections::{BTreeSet, HashMap};

/// An input is left out if it takes more steps on a probe than these, and these more for each element.
const STEPS: u64 = 3000;
const STEPS_PER_ELEMENT: u64 = 100;

/// A name, and the code that gives it its value.
#[derive(Clone)]
struct Step {
    name: String,
    definition: Definition,
}

/// A step that a formula may read.
struct Offer {
    step: Step,
    cost: usize,
    magnitude: f64,
    /// The names of lists that are worth going through beside it.
    beside: Vec<String>,
}

struct Builder<'a> {
    problem: &'a Problem,
    given: &'a mut Fields,
    taken: BTreeSet<String>,
    offers: Vec<Offer>,
}

impl Builder<'_> {
    fn given_of(&self, kind: Kind) -> Vec<Input> {
        self.given.inputs.iter().filter(|input| input.kind == kind && input.role == Role::Given).cloned().collect()
    }

    fn new_name(&mut self, wanted: &str) -> String {
        let name = free_name(wanted, |name| self.taken.contains(name));
        self.taken.insert(name.clone());
        name
    }

    /// What to call something of this input: with the input's name, if there are others of its kind.
    fn name_for(&self, what: &str, input: &Input) -> String {
        if self.given_of(input.kind).len() > 1 { format!("{what}_of_{}", input.name) } else { what.into() }
    }

    /// Names for the variables of a comprehension, which others may have too.
    fn loop_names<const COUNT: usize>(&self, wanted: [&str; COUNT]) -> [String; COUNT] {
        wanted.map(|wanted| free_name(wanted, |name| self.taken.contains(name)))
    }

    /// `NAME = expression`, after the steps that it needs.
    fn step(&mut self, wanted: &str, expression: &str, needs: &[&Step]) -> Step {
        let name = self.new_name(wanted);
        let mut definition = Definition::default();
        for need in needs {
            definition.extend(&need.definition);
        }
        definition.lines.push(format!("{name} = {expression}"));
        Step { name, definition }
    }

    /// A function. `text` is what follows its name.
    fn helper(&mut self, wanted: &str, purpose: &str, text: &str) -> Step {
        let name = self.new_name(wanted);
        let helpers = vec![(purpose.into(), format!("def {name}{text}"))];
        Step { name, definition: Definition { lines: Vec::new(), helpers } }
    }

    fn call(&mut self, wanted: &str, helper: &Step, arguments: &str, needs: &[&Step]) -> Step {
        self.step(wanted, &format!("{}({arguments})", helper.name), &[needs, &[helper]].concat())
    }

    fn offer(&mut self, step: &Step, cost: usize, magnitude: f64, beside: &[&String]) {
        let beside = beside.iter().map(|name| name.to_string()).collect();
        self.offers.push(Offer { step: step.clone(), cost, magnitude, beside });
    }
}

/// All the inputs of a case: its fields, and then the derived ones.
pub struct CaseInputs<'a> {
    pub problem: &'a Problem,
    pub given: Fields,
    pub inputs: Vec<Input>,
    /// The names of the rule file and of the steps.
    pub taken: BTreeSet<String>,
    /// For each derived input, a rule file whose answer it is.
    solvers: RefCell<Vec<Runner>>,
    known: RefCell<HashMap<Case, Vec<Datum>>>,
}

struct Runner {
    solver: Solver,
    hook: usize,
    kind: Kind,
}

impl<'a> CaseInputs<'a> {
    pub fn new(problem: &'a Problem, mut given: Fields, trial: &Trial, probes: &[Case]) -> CaseInputs<'a> {
        let mut builder = Builder { problem, given: &mut given, taken: trial.names().clone(), offers: Vec::new() };
        builder.add_graphs();
        builder.add_lists();
        builder.add_places();
        builder.add_rule();
        let Builder { taken, offers, .. } = builder;
        let longest = given.inputs.iter().map(|input| input.longest).fold(1.0, f64::max) + 1.0;
        let mut inputs = given.inputs.clone();
        let mut solvers = Vec::new();
        for Offer { step: Step { name, definition }, cost, magnitude, beside } in offers {
            let Some(mut runner) = Runner::new(trial, &name, &definition) else { continue };
            if probes.iter().all(|probe| runner.run(problem, probe).is_some()) {
                let beside = (0..inputs.len()).filter(|&other| beside.contains(&inputs[other].name)).collect();
                let role = Role::Derived { cost, beside };
                inputs.push(Input {
                    name,
                    role,
                    definition,
                    kind: runner.kind,
                    magnitude,
                    longest,
                    may_be_empty: true,
                });
                solvers.push(runner);
            }
        }
        CaseInputs { problem, given, inputs, taken, solvers: solvers.into(), known: RefCell::default() }
    }

    /// What this formula needs of the data.
    pub fn data_for(&self, formula: &Formula, case: &Case) -> Result<Vec<Datum>, String> {
        let are_given_enough = formula.reads_only_first(self.given.inputs.len());
        if are_given_enough { self.given.data_of(self.problem, case) } else { self.data_of(case) }
    }

    /// An input that fails is blank here. A formula that reads it fails its trial.
    pub fn data_of(&self, case: &Case) -> Result<Vec<Datum>, String> {
        let given = self.given.data_of(self.problem, case)?;
        if given.len() == self.inputs.len() {
            return Ok(given);
        }
        let derive = |runner: &mut Runner| {
            let blank = if runner.kind == Kind::Number { Datum::Number(0) } else { Datum::List(Vec::new()) };
            runner.run(self.problem, case).unwrap_or(blank)
        };
        let mut known = self.known.borrow_mut();
        let derived =
            known.entry(case.clone()).or_insert_with(|| self.solvers.borrow_mut().iter_mut().map(derive).collect());
        Ok([&given[..], derived].concat())
    }
}

impl Runner {
    /// `None` if the code does not suit the types of the fields, or gives what the search cannot read.
    fn new(trial: &Trial, name: &str, definition: &Definition) -> Option<Runner> {
        let lines: String = definition.lines.iter().map(|line| format!("    {line}\n")).collect();
        let helpers: String = definition.helpers.iter().map(|(_, text)| format!("{text}\n")).collect();
        let game = trial.game_with(&format!("def fast_answer():\n{lines}    return {name}\n{helpers}")).ok()?;
        let hook = game.file.hooks().fast_answer?;
        let kind = kind_of(game.result_type(Some(hook))?)
            .filter(|kind| matches!(kind, Kind::Number | Kind::List | Kind::Word))?;
        Some(Runner { solver: game.solver(Method::Formula), hook, kind })
    }

    fn run(&mut self, problem: &Problem, case: &Case) -> Option<Datum> {
        for field in 0..case.values.len() {
            self.solver.set_field(field, &value_of(&problem.layout, case, field).ok()?);
        }
        let steps = STEPS + STEPS_PER_ELEMENT * case.bulk(0..case.values.len());
        let hook = self.hook;
        let number = |item: &Printed| if let &Printed::Number(number) = item { Some(number as i64) } else { None };
        match self.solver.within(&mut Budget::unlimited().with_steps(steps), |solver| solver.result_of(hook)).ok()? {
            Printed::Word(word) => Some(Datum::List(word.bytes().map(i64::from).collect())),
            Printed::Several(items) => items.iter().map(number).collect::<Option<_>>().map(Datum::List),
            single => number(&single).map(Datum::Number),
        }
    }
}
