//! What a submission holds of a rule file, and under which names.

use super::helpers::sieve_pays;
use super::memo::{self, Memo};
use super::names::Names;
use super::ranges::{self, Callee, Entries, ValueRanges};
use super::syntax::Syntax;
use crate::export::Target;
use crate::export::extent::Extent;
use crate::export::question::Wanted;
use crate::export::refresh::{self, Held, Kept};
use crate::games::rule_file::Play;
use crate::lang::tree::{
    Expression, ExpressionKind, FieldId, FunctionId, GlobalId, Iterable, IterableKind, Question, Statement,
    StatementKind,
};
use crate::lang::walk::Node;
use crate::lang::{Program, Type};
use crate::problem::{Problem, RuleGame};
use std::collections::{BTreeMap, BTreeSet};

/// So many calls fit in a stack of 1 MB, also without optimisation.
const SHALLOW: i128 = 1100;
/// Stands for a count of cases that has no bound.
const MANY_CLEARINGS: f64 = 1e6;

/// Something at the top level of the file. They are named in this order, so a hook keeps its name.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Definition {
    Function(FunctionId),
    Field(FieldId),
    Global(GlobalId),
}

impl Definition {
    pub fn named_by(node: Node) -> Option<Definition> {
        match node {
            Node::Iterable(&Iterable { kind: IterableKind::Call(function, _), .. }) => {
                Some(Definition::Function(function))
            }
            Node::Expression(value) => match value.kind {
                ExpressionKind::Call(function, _) => Some(Definition::Function(function)),
                ExpressionKind::Field(field) => Some(Definition::Field(field)),
                ExpressionKind::Global(global) => Some(Definition::Global(global)),
                _ => None,
            },
            _ => None,
        }
    }
}

/// What answers the questions about positions.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Search {
    Winner,
    Value,
    /// The file's `value`.
    Formula,
    /// The winner, or a draw.
    Outcome,
}

pub struct Plan<'a> {
    pub program: &'a Program,
    pub syntax: Syntax,
    pub names: Names,
    pub wanted: Wanted,
    /// What is used, with its name in the submission.
    pub used: BTreeMap<Definition, String>,
    /// Each question that is asked, and whether of a position that may have parts.
    pub questions: BTreeSet<(Question, bool)>,
    pub search: Option<Search>,
    /// Those that are read through a function.
    pub lazy_globals: BTreeSet<GlobalId>,
    /// The functions that return a reference.
    pub lenders: BTreeSet<FunctionId>,
    /// What is forgotten when which fields change.
    pub forgetting: Vec<(Kept, Vec<FieldId>)>,
    pub memos: BTreeMap<Callee, Memo>,
    /// The end of the sieve, if factors are found by one.
    pub sieved: Option<i128>,
    /// Whether the bounds keep every recursion within the smallest stack.
    is_shallow: bool,
}

impl<'a> Plan<'a> {
    /// The program is one [`crate::lang::by_value`].
    pub fn new(program: &'a Program, problem: &Problem, game: &RuleGame, wanted: Wanted, target: Target) -> Plan<'a> {
        let language = target.language;
        let mut plan = Plan {
            syntax: Syntax { language, state: program.state.clone() },
            program,
            names: Names::new(language),
            wanted,
            used: BTreeMap::new(),
            questions: BTreeSet::new(),
            search: None,
            lazy_globals: refresh::lazy_globals(program),
            lenders: super::references::lenders(program),
            forgetting: Vec::new(),
            memos: BTreeMap::new(),
            sieved: None,
            is_shallow: false,
        };
        plan.ask_for_main();
        plan.search = plan.choose_search(game.file.play);
        let hooks = plan.program.hooks;
        let searches = plan.search.is_some_and(|search| search != Search::Formula);
        plan.reach(hooks.value.filter(|_| plan.search == Some(Search::Formula)));
        plan.reach(hooks.moves.filter(|_| searches || wanted == Wanted::Count));
        plan.reach(hooks.wins_at_end.filter(|_| searches));
        plan.give_names();
        plan.forgetting = refresh::forgetting(problem, game, plan.held(problem));
        plan.fit_to_bounds(problem, game, target.megabytes);
        plan
    }

    fn held(&self, problem: &Problem) -> Held {
        let fields = 0..problem.layout.fields.len();
        Held {
            has_search: self.search.is_some_and(|search| search != Search::Formula),
            functions: self.functions().collect(),
            globals: self.globals().collect(),
            fields: fields.filter(|&field| self.used.contains_key(&Definition::Field(field))).collect(),
        }
    }

    fn fit_to_bounds(&mut self, problem: &Problem, game: &RuleGame, megabytes: f64) {
        let program = self.program;
        let main = if let Wanted::Call(function) = self.wanted { Some(function) } else { program.hooks.start };
        let of_states = program.hooks.of_states().filter(|&id| self.used.contains_key(&Definition::Function(id)));
        let entries = Entries { main, of_states: of_states.collect() };
        let ranges = ValueRanges::new(program, &ranges::of_fields(problem, game), &entries);
        let bytes = megabytes * f64::from(1 << 20);
        let numbers = Extent::assumed(problem).numbers();
        self.sieved = Some(ranges.largest_factored).filter(|&largest| sieve_pays(largest as f64, numbers, bytes));
        let bytes_left = bytes - self.sieved.unwrap_or(0) as f64;
        self.memos = memo::choose(self, &ranges, bytes_left, |callee| self.clearings(problem, callee));
        let nesting = self.functions().filter(|&id| program.can_nest(id));
        let depths: Option<Vec<i128>> = nesting.map(|id| ranges.depth(program, id)).collect();
        self.is_shallow = depths.is_some_and(|depths| depths.into_iter().fold(0, i128::saturating_add) <= SHALLOW);
    }

    /// How often its memo may be forgotten.
    fn clearings(&self, problem: &Problem, callee: Callee) -> f64 {
        let kept = match callee {
            Callee::Search => Kept::Search,
            Callee::Function(id) if self.keeps_results(id) => Kept::Cache(id),
            Callee::Function(_) => return MANY_CLEARINGS,
        };
        let Some((_, fields)) = self.forgetting.iter().find(|(other, _)| *other == kept) else { return 0.0 };
        let extent = Extent::stated(problem);
        let is_per_case = fields.iter().all(|field| problem.layout.head().contains(field));
        if is_per_case { extent.cases() } else { extent.answers() }.clamp(1.0, MANY_CLEARINGS)
    }

    fn ask_for_main(&mut self) {
        let questions: &[Question] = match self.wanted {
            Wanted::Call(function) => return self.reach(Some(function)),
            Wanted::Winner | Wanted::Count => &[Question::Wins],
            Wanted::Outcome => &[Question::Wins, Question::Draws],
            Wanted::Value => &[Question::Sg],
        };
        let has_parts = self.gives_parts(self.program.hooks.start);
        self.questions.extend(questions.iter().map(|&question| (question, has_parts)));
        self.reach(self.program.hooks.start);
    }

    pub fn gives_parts(&self, function: Option<FunctionId>) -> bool {
        function.is_some_and(|function| self.program.functions[function].result == Type::Position)
    }

    pub fn asks(&self, question: Question) -> bool {
        self.questions.iter().any(|&(asked, _)| asked == question)
    }

    /// Whether a winner or a value is asked of a position that may have parts.
    pub fn asks_about_parts(&self) -> bool {
        self.questions.iter().any(|&(question, has_parts)| has_parts && question != Question::Draws)
    }

    fn choose_search(&self, play: Play) -> Option<Search> {
        let hooks = &self.program.hooks;
        if play == Play::Loopy {
            (!self.questions.is_empty()).then_some(Search::Outcome)
        } else if !self.asks(Question::Wins) && !self.asks(Question::Sg) {
            None
        } else if hooks.value.is_some() {
            Some(Search::Formula)
        } else if self.asks(Question::Sg) || self.asks_about_parts() || self.gives_parts(hooks.moves) {
            Some(Search::Value)
        } else {
            Some(Search::Winner)
        }
    }

    /// Adds the function, and all that it uses.
    fn reach(&mut self, function: Option<FunctionId>) {
        let mut waiting: Vec<Definition> = function.map(Definition::Function).into_iter().collect();
        while let Some(definition) = waiting.pop() {
            if self.used.insert(definition, String::new()).is_some() {
                continue;
            }
            for node in nodes_of(self.program, definition) {
                waiting.extend(Definition::named_by(node));
                if let Node::Expression(Expression { kind: ExpressionKind::Ask(question, position), .. }) = node {
                    self.questions.insert((*question, position.ty == Type::Position));
                }
            }
        }
    }

    fn give_names(&mut self) {
        let mut taken = BTreeSet::new();
        for (definition, name) in &mut self.used {
            let is_taken = |name: &str| taken.contains(name);
            *name = match *definition {
                Definition::Function(id) => {
                    let wanted = &self.program.functions[id].name;
                    let is_own = self.program.hooks.of_states().chain(self.program.hooks.start).any(|hook| hook == id);
                    let is_hook = |name: &str| !is_own && ["moves", "start", "value", "wins_at_end"].contains(&name);
                    self.names.free_for_function(wanted, |name| is_taken(name) || is_hook(name))
                }
                Definition::Field(id) => self.names.free(&self.program.fields[id].name, is_taken),
                Definition::Global(id) => self.names.free_for_function(&self.program.globals[id].name, is_taken),
            };
            taken.insert(name.clone());
        }
    }

    pub fn name(&self, definition: Definition) -> &str {
        &self.used[&definition]
    }

    /// A name for a top-level variable of our own.
    pub fn own_name(&self, wanted: &str) -> String {
        self.names.free(wanted, |name| self.used.values().any(|used| used == name))
    }

    pub fn functions(&self) -> impl Iterator<Item = FunctionId> {
        (0..self.program.functions.len()).filter(|&id| self.used.contains_key(&Definition::Function(id)))
    }

    pub fn globals(&self) -> impl Iterator<Item = GlobalId> {
        (0..self.program.globals.len()).filter(|&id| self.used.contains_key(&Definition::Global(id)))
    }

    /// Whether the global is a number that the compiler can work out, with a name in capitals.
    pub fn is_constant(&self, global: GlobalId) -> bool {
        let global = &self.program.globals[global];
        !global.name.contains(char::is_lowercase) && global.value.ty == Type::Int && global.value.constant().is_some()
    }

    /// Whether a result of the function stays in its cache until the next answer.
    pub fn keeps_results(&self, function: FunctionId) -> bool {
        let forgets = |node| matches!(node, Node::Statement(&Statement { kind: StatementKind::Forget(id), .. }) if id == function);
        self.program.functions[function].is_cached && !self.program.nodes().any(forgets)
    }

    /// Whether the search keeps its states in a `std::map`, beside which a copy of a list costs little.
    pub fn has_map(&self) -> bool {
        self.memos.values().any(Memo::is_map)
    }

    /// Whether calls of the function can nest too deep for the stack that the program is given.
    pub fn may_go_deep(&self, function: FunctionId) -> bool {
        !self.is_shallow && self.program.can_nest(function)
    }
}

pub fn nodes_of(program: &Program, definition: Definition) -> Vec<Node<'_>> {
    match definition {
        Definition::Function(id) => Node::all_in(&program.functions[id].body).collect(),
        Definition::Global(id) => Node::Expression(&program.globals[id].value).and_below().collect(),
        Definition::Field(_) => Vec::new(),
    }
}
