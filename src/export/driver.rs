//! The `main` of a submission: its framing, its layout and its answer.

use super::code::{Code, Language};
use super::plan::{Plan, Way};
use crate::games::{Huge, List, Recipe, Shape};
use crate::problem::layout::{Length, Repeat, Role};
use crate::problem::{Ask, Framing};
use std::ops::Range;

struct Driver<'a> {
    plan: &'a Plan<'a>,
    code: Code,
    /// The name of the position as a list.
    list: &'static str,
    /// Whether the answers to a case share a line.
    is_joined: bool,
    /// How each language reads a number.
    number: &'static str,
}

pub fn write(plan: &Plan, language: Language) -> String {
    let code = Code::new(language);
    let (is_joined, number) =
        (plan.problem.wording.join && plan.layout.group.is_some(), code.either("input.number()?", "read_number()"));
    let mut driver = Driver { plan, code, list: plan.game.shape.plural(), is_joined, number };
    driver.main();
    driver.code.finish()
}

impl Driver<'_> {
    fn main(&mut self) {
        let (layout, framing) = (self.plan.layout, self.plan.problem.framing.unwrap_or(Framing::Eof));
        self.code.line("fn solve(input: &mut Input, out: &mut impl Write) -> Option<()> {", "int main() {");
        self.constants();
        if !layout.reads_rule(0..layout.items.len()) {
            self.setup();
        }
        let counter = self.counter().filter(|_| framing != Framing::One);
        match framing {
            Framing::Count => {
                self.code.declare("u64", "cases", self.number);
                self.code.open_loop(counter, Some("cases"), "left");
            }
            Framing::Eof | Framing::Zeros => self.code.open_loop(counter, None, ""),
            Framing::One => {}
        }
        self.read(layout.head(), framing == Framing::Zeros);
        match layout.group {
            Some((_, repeat)) => self.queries(repeat, framing == Framing::One),
            None => self.answer(),
        }
        if framing != Framing::One {
            self.code.close();
        }
        let is_endless = framing == Framing::Eof && counter.is_none();
        self.code.line(if is_endless { "" } else { "Some(())" }, if framing == Framing::Eof { "" } else { "flush();" });
        self.code.close();
    }

    /// The variable that numbers the cases, if the prefix needs one.
    fn counter(&self) -> Option<&'static str> {
        let (problem, group) = (self.plan.problem, self.plan.layout.group);
        let has_many = problem.framing != Some(Framing::One) || group.is_some() && !self.is_joined;
        (has_many && problem.wording.prefix.contains("{}")).then_some("number")
    }

    /// The words, and the fields that the statement fixes.
    fn constants(&mut self) {
        let (Plan { game, rule, layout, problem, .. }, end) = (self.plan, self.line_end());
        if let Ask::Winner = self.plan.ask {
            let [lose, win] =
                [false, true].map(|wins| self.code.literal(&format!("{}{end}", problem.wording.word(wins))));
            let cpp = format!("const std::string words[] = {{{lose}, {win}}};");
            self.code.push(self.code.either(format!("let words = [{lose}, {win}];"), cpp), String::new());
        }
        for (index, setting) in game.settings.iter().enumerate() {
            if layout.items.iter().all(|item| item.role != Role::Setting(index)) {
                self.code.declare("const u64", setting.name, &self.code.number(rule.numbers[index]));
            }
        }
        let is_read = layout.items.iter().any(|item| item.is_rule() && !matches!(item.role, Role::Setting(_)));
        match game.list.filter(|_| !is_read) {
            Some(List::Code) => self.code.declare("const std::string", "code", &self.code.literal(&rule.code)),
            Some(_) if rule.is_endless() => {
                self.code.variable("List", "set");
                self.code.variable("u64", "listed");
            }
            Some(list) => self
                .code
                .list(list.name(), &rule.list.iter().map(|&member| self.code.number(member)).collect::<Vec<String>>()),
            None => {}
        }
    }

    fn line_end(&self) -> &'static str {
        if self.is_joined { "" } else { "\n" }
    }

    fn setup(&mut self) {
        if let Some((kind, arguments)) = self.plan.recipe.setup.split_once("::new") {
            let cpp = format!("{kind} game{};", self.code.snippet(arguments).replace("()", ""));
            self.code.line(format!("let game = &mut {};", self.plan.recipe.setup), cpp);
        }
    }

    /// A name that is free in both languages.
    fn name(&self, at: usize) -> String {
        let (plan, item) = (self.plan, &self.plan.layout.items[at]);
        let name = item.name.as_str();
        match item.role {
            Role::Position if item.length.is_some() => self.list.into(),
            Role::Position if plan.game.shape.width() == 2 => name.into(),
            Role::Position if !plan.is_single => format!("pile_{at}"),
            Role::Position => if plan.is_huge { "digits" } else { "pile" }.into(),
            Role::Successors => "edges".into(),
            Role::Other if name.len() == 1 && !"ab_".contains(name) => name.into(),
            Role::Other if name.chars().all(|letter| letter.is_ascii_lowercase()) => format!("{name}_count"),
            Role::Other => format!("count_{at}"),
            _ => name.into(),
        }
    }

    fn length(&self, length: Length) -> String {
        match length {
            Length::Fixed(length) => length.to_string(),
            Length::Of { item, less: 0 } => self.name(item),
            Length::Of { item, less } => format!("({} - {})", self.name(item), self.code.number(less)),
        }
    }

    /// Reads the items, but for a list that streams, and sets the game up if the rule is among them.
    fn read(&mut self, items: Range<usize>, zeros_end: bool) {
        let (layout, mut zeros) = (self.plan.layout, Vec::new());
        let token = self.code.either("read_token(input)?", "read_token()");
        for at in items.clone().filter(|at| !self.plan.streams() || at + 1 < layout.items.len()) {
            let (item, name) = (&layout.items[at], self.name(at));
            let is_text = item.role == Role::Code || item.role == Role::Position && self.plan.is_huge;
            match item.length.map(|length| self.length(length)) {
                None if is_text => self.code.declare("std::string", &name, token),
                None => self.code.declare("u64", &name, self.number),
                Some(vertices) if item.role == Role::Successors => self.successors(&vertices),
                Some(length) => {
                    let numbers = if item.width == 2 { format!("2 * {length}") } else { bare(&length).into() };
                    self.code.declare(
                        "List",
                        &name,
                        &self.code.either(format!("input.list({numbers})?"), format!("read_list({numbers})")),
                    );
                }
            }
            zeros.push(match item.length {
                Some(_) => self
                    .code
                    .either(format!("{name}.iter().all(|&each| each == 0)"), format!("{name} == List({name}.size())")),
                None => format!("{name} == {}", if is_text { "\"0\"" } else { "0" }),
            });
            if zeros_end && at + 1 == layout.fixed_end(items.clone()) {
                self.code.open_if(&zeros.join(" && "));
                self.code.same("break;");
                self.code.close();
            }
        }
        if layout.reads_rule(items) {
            self.setup();
        }
    }

    fn successors(&mut self, vertices: &str) {
        self.code.variable("List", "edges");
        let vertices = bare(vertices);
        self.code.line("", format!("edges.reserve(std::min<u64>({vertices}, 1000) * 1000);"));
        self.code
            .line(format!("for from in 0..{vertices} {{"), format!("for (u64 from = 0; from < {vertices}; from++) {{"));
        self.code.open_loop(None, Some(self.number), "degree");
        self.code.append("edges", "from");
        self.code.append("edges", self.number);
        self.code.close();
        self.code.close();
    }

    fn queries(&mut self, repeat: Repeat, are_cases: bool) {
        let counter = self.counter().filter(|_| are_cases);
        if self.is_joined {
            self.prefix();
        }
        let is_spaced = self.is_joined && !self.plan.problem.wording.gap.is_empty();
        if is_spaced {
            self.code.line("let mut gap = \"\";", "const char *gap = \"\";");
        }
        match repeat {
            Repeat::Times(length) => self.code.open_loop(counter, Some(bare(&self.length(length))), "queries"),
            Repeat::Zeros => self.code.open_loop(counter, None, ""),
            Repeat::Piles(first, last) => {
                let first = self.code.number(first);
                self.code.open_range("pile", &first, bare(&self.length(last)));
                counter.inspect(|counter| self.code.declare("u64", counter, &format!("pile - {first} + 1")));
            }
        }
        if !matches!(repeat, Repeat::Piles(..)) {
            self.read(self.plan.layout.query(), repeat == Repeat::Zeros);
        }
        self.answer();
        if is_spaced {
            self.code.same("gap = \" \";");
        }
        self.code.close();
        if self.is_joined {
            self.code.print(&["\n"], "");
        }
    }

    fn prefix(&mut self) {
        let prefix = &self.plan.problem.wording.prefix;
        match self.counter() {
            Some(counter) => self.code.print(&prefix.split("{}").collect::<Vec<&str>>(), counter),
            None => self.code.print(&[&prefix.replace("{}", "1")], ""),
        }
    }

    fn call(&self, recipe: Recipe) -> String {
        self.code.snippet(recipe.call)
    }

    fn answer(&mut self) {
        let (plan, wording, end) = (self.plan, &self.plan.problem.wording, self.line_end());
        self.shape_position();
        let result = match plan.way {
            Way::Wins => self.call(plan.recipe),
            Way::Winning => self.collect_moves(None),
            Way::Sum(None) if plan.is_single || plan.is_whole => self.call(plan.recipe),
            Way::Sum(None) => self.sum(),
            Way::Sum(moves_to) => self.collect_moves(moves_to),
        };
        if !self.is_joined {
            self.prefix();
        } else if !wording.gap.is_empty() {
            self.code.line("out.write_all(gap.as_bytes()).ok()?;", "print(gap);");
        }
        match plan.ask {
            Ask::Winner => {
                let wins = if matches!(plan.way, Way::Wins) { result } else { format!("{result} != 0") };
                self.code.line(
                    format!("out.write_all(words[usize::from({wins})].as_bytes()).ok()?;"),
                    format!("print(words[{wins}]);"),
                );
            }
            Ask::Value | Ask::Count => self.code.print(&["", end], &result),
            Ask::Moves(format) => {
                let moved = match plan.game.shape {
                    Shape::Together => self.code.either("piles.len()", "piles.size()").into(),
                    shape => shape.width().to_string(),
                };
                let call = format.call.replace("piles", self.list).replace("MOVED", &moved);
                let call = self.code.snippet(&call.replace("NUMBERED", &plan.game.shape.is_numbered().to_string()));
                self.code.open_if(&format!("{result} > 0"));
                if format.is_headed {
                    self.code.print(&[&format!("{}\n", wording.win)], "");
                }
                self.code.line(format!("{call}.ok()?;"), call.replace("out, ", "") + ";");
                self.code.print(&[end], "");
                self.code.same("} else {");
                self.code.print(&[&format!("{}{end}", format.none.unwrap_or(&wording.lose))], "");
                self.code.close();
            }
        }
    }

    /// Gives the position the form that the recipes and the format expect.
    fn shape_position(&mut self) {
        let (plan, shape) = (self.plan, self.plan.game.shape);
        let mut singles: Vec<String> = plan
            .layout
            .position()
            .filter(|&at| plan.layout.items[at].length.is_none())
            .map(|at| self.name(at))
            .collect();
        if plan.layout.is_swapped() && shape.width() == 2 {
            singles.reverse();
        }
        if plan.is_single && shape.width() == 1 {
            self.take_pile(plan.is_huge.then_some("digits"));
        }
        let walks_list =
            !plan.is_single || matches!(plan.way, Way::Sum(Some(_))) || plan.is_whole && shape != Shape::Pile;
        let is_shown = matches!(plan.ask, Ask::Moves(format) if format.call.contains("piles"));
        if !singles.is_empty() && (walks_list || is_shown) {
            self.code.list(self.list, &singles);
        }
        if shape == Shape::Pile && !plan.is_single {
            self.code.declare("u64", "pile", "piles[0]");
        }
    }

    /// Makes `pile` from its `digits`, if given, and makes sure that the set is listed that far.
    fn take_pile(&mut self, digits: Option<&str>) {
        let rule = &self.plan.rule;
        if let (Some(digits), Huge::Periodic) = (digits, self.plan.game.huge) {
            let top = self.plan.game.recipes.huge_period_less_one;
            self.code.declare("u64", "pile", &self.code.snippet(&format!("stand_in(&{digits}, {top})")));
        }
        if !rule.is_endless() {
            return;
        }
        self.code.open_if("pile > listed");
        self.code.line("listed = pile.saturating_mul(2);", "listed = std::max(pile, 2 * pile);");
        for (index, source) in rule.named_sources().enumerate() {
            let members = format!("{}(listed)", source.name);
            let cpp =
                format!("for (List more = {members}; !more.empty(); more.pop_back()) set.push_back(more.back());");
            if index == 0 {
                self.code.same(format!("set = {members};"))
            } else {
                self.code.line(format!("set.extend({members});"), cpp)
            }
        }
        rule.list.iter().for_each(|&member| self.code.append("set", &self.code.number(member)));
        self.code.same(format!("{}game = {};", self.code.either("*", ""), self.code.snippet(self.plan.recipe.setup)));
        self.code.close();
    }

    fn part_names(&self) -> &'static [&'static str] {
        if self.plan.game.shape.width() == 2 { &["a", "b"] } else { &["pile"] }
    }

    /// Opens a loop over the parts of the stored position.
    fn open_parts(&mut self) {
        let (list, names) = (self.list, self.part_names());
        let half = if names.len() == 2 { " / 2" } else { "" };
        self.code.line(
            format!("for at in 0..{list}.len(){half} {{"),
            format!("for (size_t at = 0; at < {list}.size(){half}; at++) {{"),
        );
        for (name, index) in names.iter().zip(if names.len() == 2 { ["2 * at", "2 * at + 1"] } else { ["at", ""] }) {
            self.code.declare("u64", name, &format!("{list}[{index}]"));
        }
    }

    fn value_kind(&self) -> &'static str {
        if self.plan.game.recipes.is_wide { "Wide" } else { "u64" }
    }

    fn sum(&mut self) -> String {
        let plan = self.plan;
        self.code.variable(self.value_kind(), "sum");
        match plan.layout.items.last().and_then(|item| item.length).filter(|_| plan.streams()) {
            Some(length) => {
                self.code.open_loop(None, Some(bare(&self.length(length))), "parts");
                self.part_names()
                    .iter()
                    .filter(|_| !plan.is_huge)
                    .for_each(|name| self.code.declare("u64", name, self.number));
            }
            None => self.open_parts(),
        }
        if !plan.is_single {
            self.take_pile(plan.is_huge.then(|| self.code.either("read_token(input)?", "read_token()")));
        }
        self.code.same(format!("sum ^= {};", self.call(plan.recipe)));
        self.code.close();
        "sum".into()
    }

    /// Fills `found` by the one recipe, or part by part with `moves_to`, and returns its count.
    fn collect_moves(&mut self, moves_to: Option<Recipe>) -> String {
        let (rust, cpp) = if self.plan.ask.wants_all() { ("u64::MAX", "~0ULL") } else { ("1", "1") };
        self.code.line(format!("let mut found = Moves::new({rust});"), format!("Moves found({cpp});"));
        let Some(moves_to) = moves_to else {
            self.code.same(self.call(self.plan.recipe) + ";");
            return "found.count()".into();
        };
        self.sum();
        self.open_parts();
        self.code.open_if("sum != 0 && found.is_open()");
        self.code.same("found.at = at;");
        self.code.declare(self.value_kind(), "target", &format!("sum ^ {}", self.call(self.plan.recipe)));
        self.code.same(self.call(moves_to) + ";");
        self.code.close();
        self.code.close();
        "found.count()".into()
    }
}

/// A length without its brackets.
fn bare(length: &str) -> &str {
    length.trim_matches(['(', ')'])
}
