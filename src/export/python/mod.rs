//! A rule file as a Python submission: the user's own text, between a run time and a `main`.

mod fields;
mod names;
mod search;
mod setups;
mod text;

use super::driver::{Reply, Solution, field_type};
use super::question::{self, Wanted};
use super::tree::{Expr, Home, Main, Statement, Type, Variable};
use super::{Build, Contents, Language, print};
use crate::lang::library::{self, Origin};
use crate::lang::spans::{Spans, Token};
use crate::lang::tree::{Function, FunctionId, Question, Uses};
use crate::lang::{self, Program, Value};
use crate::problem::{Problem, RuleGame};
use names::Names;

pub const RUNTIME: &str = include_str!("runtime.py");

/// The run time has its own of these, which take their place in their modules.
const NEWER_THAN_3_8: [(&str, &str); 4] =
    [("functools", "cache"), ("functools", "lru_cache"), ("itertools", "pairwise"), ("math", "lcm")];

/// The source of `main`, in which our own names and those of Python keep clear of the user's.
pub fn main(problem: &Problem, main: &Main) -> String {
    let names = problem.rule_game().map(|game| Names::of(game.file.program()));
    print::python::main(main, &|name| names.as_ref().map_or(name.into(), |names| names.own(name)))
}

pub fn contents(problem: &Problem, game: &RuleGame) -> Result<Contents, String> {
    let program = game.file.program();
    let wanted = question::wanted(problem, game)?;
    let (spans, names) = (Spans::of(&program.source.text), Names::of(program));
    let writer = Writer { problem, game, program, spans, wanted, names, uses: uses(program, wanted) };
    let needs_values = wanted == Wanted::Value
        || writer.uses.questions.contains(&Question::Sg)
        || writer.uses.builtins.contains("parts");
    let mut runtime = RUNTIME.replace("  # noqa: F401", "") + &search::questions(&game.file, needs_values);
    if !writer.may_give_up_calls() {
        runtime = runtime.replace("def cache(", "def unused(").replace("def plain_cache(", "def cache(");
    }
    let follow_fields = writer.follow_fields();
    let solution = writer.solution(follow_fields.is_some());
    let sections = [writer.preamble(), Some(writer.user_text()), writer.implicit_start(), follow_fields];
    let ranks_sets = program.as_python.set_orders.iter().any(|set| set.is_nested);
    Ok(Contents {
        build: Build { language: Language::Python, has_only_arrays: false, has_deep_stack: true },
        heading: Vec::new(),
        library: vec![writer.names.in_source(&runtime) + &writer.imports()],
        calls: writer
            .uses
            .builtins
            .iter()
            .copied()
            .chain(ranks_sets.then_some("rank"))
            .map(|name| writer.names.own(name))
            .collect(),
        definitions: sections.into_iter().flatten().map(|section| format!("{}\n\n\n", section.trim_end())).collect(),
        solution,
        warnings: Vec::new(),
    })
}

/// All that the answer uses, with the functions that `main` and the solver call.
fn uses(program: &Program, wanted: Wanted) -> Uses {
    let hooks = &program.hooks;
    let (mut called, asks_solver) = match wanted {
        Wanted::Call(function) => (vec![function], !program.functions[function].uses.questions.is_empty()),
        _ => (hooks.start.into_iter().collect(), true),
    };
    if asks_solver {
        called.extend(hooks.value.or(hooks.moves).into_iter().chain(hooks.wins_at_end));
        called.extend(hooks.moves.filter(|_| wanted == Wanted::Count));
    }
    let mut all = Uses::default();
    for function in called {
        let uses = &program.functions[function].uses;
        all.functions.extend(uses.functions.iter().chain([&function]));
        all.globals.extend(&uses.globals);
        all.questions.extend(&uses.questions);
        all.builtins.extend(&uses.builtins);
    }
    all.questions.extend(asks_solver.then_some(Question::Wins));
    all
}

struct Writer<'a> {
    problem: &'a Problem,
    game: &'a RuleGame,
    program: &'a Program,
    spans: Spans,
    wanted: Wanted,
    names: Names,
    uses: Uses,
}

impl Writer<'_> {
    fn used_functions(&self) -> impl Iterator<Item = &Function> {
        self.uses.functions.iter().map(|&function| &self.program.functions[function])
    }

    /// Whether calls can nest as deep as the input says. The search keeps a stack of its own, and mostly `@cache` does.
    fn recurses(&self) -> bool {
        let keeps_stack = |id: FunctionId| self.program.functions[id].is_cached && self.may_give_up_calls();
        self.uses.functions.iter().any(|&id| self.program.can_nest(id) && !keeps_stack(id))
    }

    /// Whether a call of a `@cache` function may be given up halfway, and made again.
    fn may_give_up_calls(&self) -> bool {
        let is_safe =
            |function: &Function| !function.has_effects && !matches!(function.result, lang::Type::Optional(_));
        self.used_functions().filter(|function| function.is_cached).all(is_safe)
    }

    /// Those that the file may leave out. The linker keeps the ones whose names it has.
    fn imports(&self) -> String {
        let used = library::FUNCTIONS.iter().filter(|function| self.uses.builtins.contains(function.name()));
        let functions = used.filter_map(|function| {
            if let Origin::Module(module) = function.origin { Some((module, function.name())) } else { None }
        });
        let constants =
            library::CONSTANTS.iter().map(|&(module, name, _)| (module, name)).filter(|&(_, name)| name != "digits");
        let members = functions.chain(constants).filter(|member| !NEWER_THAN_3_8.contains(member));
        let lists = self.spans.token_lists();
        let after = |name: &str| -> Vec<&str> {
            let pairs = lists.iter().flat_map(|list| [""].into_iter().chain(list.iter().map(Token::symbol)).zip(*list));
            pairs.filter(|(_, token)| token.name() == Some(name)).map(|(before, _)| before).collect()
        };
        // `maxsize=` is a keyword of `lru_cache`.
        let is_keyword = |pair: &[Token]| pair[0].name() == Some("maxsize") && pair[1].symbol() == "=";
        let keywords = lists.iter().flat_map(|list| list.windows(2)).filter(|pair| is_keyword(pair)).count();
        let plain = members
            .filter(|&(_, name)| name != "maxsize" || after(name).len() > keywords)
            .filter(|(_, name)| after(name).iter().any(|&before| before != ".") && !after(name).contains(&"import"));
        let qualified = lists.iter().flat_map(|list| list.windows(3)).filter_map(|three| {
            let module = three[0].name().filter(|_| three[1].symbol() == ".")?;
            library::module_members(module)?.contains(&three[2].name()?).then(|| format!("import {module}\n"))
        });
        plain.map(|(module, name)| format!("from {module} import {name}\n")).chain(qualified).collect()
    }

    /// What must hold before the user's text runs: its imports get our functions, and fixed fields their values.
    fn preamble(&self) -> Option<String> {
        let text = &self.program.source.text;
        let own = |name: &str| self.names.own(name);
        let words = self.spans.words();
        let mentions = |name: &str| words.iter().any(|word| &text[word.clone()] == name);
        let mut lines = Vec::new();
        for (module, name) in NEWER_THAN_3_8.into_iter().filter(|(module, name)| mentions(module) && mentions(name)) {
            lines.push(format!("{}.{name} = {}", own(module), own(name)));
        }
        if self.uses.builtins.contains("gcd") && text::has_gcd_of_many(&self.spans) {
            lines.push(format!("gcd = {}.gcd = {}", own("math"), own("gcd_of_all")));
        }
        lines.extend(self.recurses().then(|| format!("{}()", own("allow_recursion"))));
        for (field, value) in (self.problem.layout.fields.len()..).zip(&self.game.fixed) {
            let value = if let Value::Str(word) = value { print::python::literal(word) } else { value.to_string() };
            lines.push(format!("{} = {value}", self.field_name(field)));
        }
        (!lines.is_empty()).then(|| lines.join("\n"))
    }

    fn user_text(&self) -> String {
        let text = &self.program.source.text;
        let for_python_3_8 = text::replace_bit_count(&self.spans, &self.names.own("popcount"));
        let as_python = &self.program.as_python;
        let sets = text::order_sets(text, &as_python.set_orders, |name| self.names.own(name));
        let idle_calls = as_python.idle_calls.iter().map(|call| (call.clone(), "pass".into())).collect();
        let mut edits =
            self.defer_assignments([text::drop_future_imports(&self.spans), for_python_3_8, sets, idle_calls].concat());
        let setups: String = self.setups().map(|setup| format!("\n\n{}", self.setup_function(setup, &edits))).collect();
        let mut dropped = Vec::new();
        let top_level = self.spans.statements();
        for line in &as_python.statements {
            let mut inside = top_level.iter().filter(|statement| line.contains(&statement.bytes().start));
            // A `def` stays, as a call may need no default. A setup makes it anew with them.
            match inside.find(|statement| statement.function().is_some()) {
                Some(def) => text::defaults(def).into_iter().for_each(|value| text::replace(&mut edits, value, "None")),
                None => dropped.push(line.start..line.end + usize::from(text[line.end..].starts_with('\n'))),
            }
        }
        if self.problem.has_fast_answer {
            let globals = self.uses.globals.iter().map(|&global| self.program.globals[global].name.as_str());
            let used = self.used_functions().map(|function| function.name.as_str()).chain(globals).collect();
            let running: Vec<usize> =
                self.setups().flat_map(|setup| &setup.statements).map(|line| line.start).collect();
            dropped.extend(text::unused_definitions(&self.spans, used, &running));
        }
        dropped.into_iter().for_each(|bytes| text::replace(&mut edits, bytes, ""));
        format!("{}\n{setups}", text::edited(text, edits).trim_end())
    }

    fn start(&self) -> Option<&Function> {
        self.program.hooks.start.map(|start| &self.program.functions[start])
    }

    /// Where the file has no `start`: the fields that are named as the parameters of `moves`, or the piles as parts.
    fn implicit_start(&self) -> Option<String> {
        let start =
            self.start().filter(|start| start.is_implicit && self.used_functions().any(|used| used.is_implicit))?;
        let position = if start.uses.builtins.contains("parts") {
            let piles = &self.program.fields[*start.uses.fields.first()?];
            format!("{}({})", self.names.own("parts"), piles.name)
        } else {
            let parameters = self.program.functions[self.program.hooks.moves?].parameters();
            parameters.iter().map(|parameter| parameter.name.as_str()).collect::<Vec<&str>>().join(", ")
        };
        Some(format!("def {}() -> {}:\n    return {position}", self.names.own("start"), self.names.own("Position")))
    }

    fn solution(&self, follows_fields: bool) -> Solution {
        let layout = &self.problem.layout;
        let field =
            |at: usize| Variable { name: self.field_name(at), kind: field_type(layout, at), home: Home::Global };
        let mut steps = Vec::new();
        steps.extend(follows_fields.then(|| Statement::Run(self.call("follow_fields", Vec::new(), Type::Bool))));
        let reply = self.reply(&mut steps);
        Solution {
            fields: (0..layout.fields.len()).map(field).collect(),
            reads_last_record: false,
            at_start: Vec::new(),
            after_head: Vec::new(),
            steps,
            reply,
        }
    }

    /// A call of a function of ours.
    fn call(&self, name: &str, arguments: Vec<Expr>, result: Type) -> Expr {
        Expr::call(self.names.own(name), arguments, result)
    }

    /// The same call, made again with more stack if it needs that.
    fn deep(&self, call: Expr) -> Expr {
        match call {
            Expr::Call(call) if self.recurses() => {
                let result = call.result.clone();
                let lambda = Expr::call(format!("lambda: {}", call.name), call.arguments, result.clone());
                self.call("with_deep_stack", vec![lambda], result)
            }
            other => other,
        }
    }

    fn reply(&self, steps: &mut Vec<Statement>) -> Reply {
        let position = Type::Object("Position".into());
        let start = self.program.hooks.start.map_or_else(String::new, |start| self.entry(start));
        let start = Expr::call(start, Vec::new(), position.clone());
        let ask = |name: &str, position: Expr, result: Type| self.deep(self.call(name, vec![position], result));
        match self.wanted {
            Wanted::Call(function) => self.reply_by(function),
            Wanted::Winner => Reply::Winner(ask("wins", start, Type::Bool)),
            Wanted::Value => Reply::Text(ask("sg", start, Type::Signed)),
            Wanted::Count => Reply::Text(ask("count_winning_moves", start, Type::Signed)),
            Wanted::Outcome => {
                let position = Variable::local(self.names.own("position"), position);
                steps.push(position.define(self.deep(start)));
                let [wins, draws] = ["wins", "draws"].map(|name| ask(name, position.get(), Type::Bool));
                Reply::Outcome { wins, draws }
            }
        }
    }

    fn reply_by(&self, function: FunctionId) -> Reply {
        let call = |result: Type| self.deep(Expr::call(self.entry(function), Vec::new(), result));
        match self.program.functions[function].result {
            lang::Type::Bool => Reply::Winner(call(Type::Bool)),
            lang::Type::Int => Reply::Text(call(Type::Signed)),
            _ => Reply::Text(self.call("as_text", vec![call(Type::Word.list())], Type::Word)),
        }
    }
}
