//! Random statements. Loops are short and stored lists are cut, so every program ends soon.

use super::{Access, Type, Variable, Writer};

/// How deep the expressions in a statement go.
const DEPTH: usize = 2;

impl Writer {
    pub(super) fn block(&mut self, depth: usize, most_statements: usize) {
        for _ in 0..=self.below(most_statements) {
            self.statement(depth);
        }
        if self.current.is_none() {
            self.report();
        }
    }

    fn statement(&mut self, depth: usize) {
        match self.below(if depth == 0 { 7 } else { 12 }) {
            0 => self.new_variable(),
            1 => self.new_list(),
            2 | 3 => self.change(),
            4 if self.one_in(3) => self.rearrange(),
            4 => self.unpack(),
            5 | 6 => self.report(),
            7 | 8 => self.branch(depth - 1),
            9 => self.while_loop(depth - 1),
            _ => self.for_loop(depth - 1),
        }
    }

    /// Makes some value part of the function's result.
    fn report(&mut self) {
        match self.current.clone() {
            Some(helper) if helper.is_generator && self.one_in(3) => {
                let items = self.iterable(&helper.result, DEPTH);
                self.line(&format!("yield from {items}"));
            }
            Some(helper) if helper.is_generator => {
                let value = self.value(&helper.result, DEPTH);
                self.line(&format!("yield {value}"));
            }
            Some(helper) => {
                let head = format!("if {}:", self.condition(1));
                let value = self.value(&helper.result, DEPTH);
                self.indented(&head, |this| this.line(&format!("return {value}")));
            }
            None => {
                let latest = self.scope[self.scope.len() - 1].ty.clone();
                let ty = if self.one_in(2) { latest } else { self.any_type(2) };
                let depth = self.below(DEPTH + 2);
                let value = self.value(&ty, depth);
                let shown = self.shown(&ty, &value);
                self.line(&format!("log += {shown} + ';'"));
            }
        }
    }

    /// A string that tells any two values of a type apart.
    pub(super) fn shown(&mut self, ty: &Type, value: &str) -> String {
        let item = self.name("e");
        match ty {
            Type::Int => format!("str({value})"),
            Type::Bool => format!("('T' if {value} else 'F')"),
            Type::Str => value.into(),
            Type::List(element) => {
                format!("'[' + ','.join({} for {item} in {value}) + ']'", self.shown(element, &item))
            }
            Type::Pair(first, second) => {
                let first = self.shown(first, &format!("{item}[0]"));
                let second = self.shown(second, &format!("{item}[1]"));
                format!("''.join({first} + '&' + {second} for {item} in [{value}])")
            }
        }
    }

    /// A value that stays small however often it is stored again.
    fn bounded(&mut self, ty: &Type) -> String {
        let value = self.value(ty, DEPTH);
        match ty {
            Type::Int if !self.one_in(4) => format!("{value} % 101 - 20"),
            Type::Str | Type::List(_) => format!("{value}[:6]"),
            _ => value,
        }
    }

    /// A value that mostly lies in a variable already, so that a submission may refer to it.
    fn named(&mut self, ty: &Type) -> String {
        match self.below(3) {
            0 => self.value(ty, 0),
            1 => format!("({} if {} else {})", self.value(ty, 0), self.condition(1), self.value(ty, 0)),
            _ => format!("[{}, {}][a % 2]", self.value(ty, 0), self.value(ty, 0)),
        }
    }

    fn new_variable(&mut self) {
        let ty = self.any_type(2);
        let value = if self.one_in(3) { self.named(&ty) } else { self.bounded(&ty) };
        let name = self.declare(&ty, Access::Assigned);
        self.line(&format!("{name} = {value}"));
    }

    fn new_list(&mut self) {
        let element = self.any_type(1);
        let items = self.iterable(&element, DEPTH);
        let last = self.value(&element, 0);
        let name = self.declare(&element.list(), Access::Changed);
        self.line(&format!("{name} = list({items})[:5] + [{last}]"));
        self.change();
    }

    fn unpack(&mut self) {
        let types = [self.any_type(1), self.any_type(0)];
        let value = match self.below(3) {
            0 if types[0] == types[1] => format!("[{}, {}]", self.bounded(&types[0]), self.bounded(&types[1])),
            _ => self.value(&Type::Pair(Box::new(types[0].clone()), Box::new(types[1].clone())), DEPTH),
        };
        let [first, second] = types.each_ref().map(|ty| self.declare(ty, Access::Assigned));
        self.line(&format!("{first}, {second} = {value}"));
        if types[0] == types[1] {
            self.line(&format!("{first}, {second} = {second}, {first}"));
        }
    }

    /// Unpacks a list into its own elements, in any order.
    fn rearrange(&mut self) {
        let element = self.any_type(1);
        let items = [(); 3].map(|()| self.bounded(&element));
        let list = self.declare(&element.list(), Access::Changed);
        self.line(&format!("{list} = [{}]", items.join(", ")));
        let targets = [(); 3].map(|()| format!("{list}[{}]", self.below(6) as i64 - 3));
        let value = self.pick(&["$", "$", "$ if a < b else $[::-1]", "$[2], $[0], $[1]"]).replace('$', &list);
        self.line(&format!("{} = {value}", targets.join(", ")));
        if self.current.is_none() {
            let shown = self.shown(&element.list(), &list);
            self.line(&format!("log += {shown}"));
        }
    }

    fn change(&mut self) {
        let candidates = self
            .scope
            .iter()
            .filter(|variable| matches!(variable.access, Access::Assigned | Access::Changed))
            .cloned()
            .collect();
        let Some(Variable { name, ty, access }) = self.pick_if_any(candidates) else { return self.new_variable() };
        let line = match &ty {
            Type::List(element) if access == Access::Changed => return self.change_list(&name, element),
            Type::Int if self.one_in(2) => {
                let operator = self.pick(&["+", "-", "^", "|", "&"]);
                format!("{name} {operator}= {}", self.value(&ty, DEPTH))
            }
            Type::Str if self.one_in(2) => format!("{name} += {}[:2]", self.value(&ty, 1)),
            _ if self.one_in(3) => format!("{name} = {}", self.named(&ty)),
            _ => format!("{name} = {}", self.bounded(&ty)),
        };
        self.line(&line);
    }

    fn change_list(&mut self, list: &str, element: &Type) {
        let index = self.pick(&[0, 0, -1, -1, -1, 1]);
        let line = match self.below(6) {
            0 => format!("{list}.append({})", self.bounded(element)),
            1 => format!("{list} += {}[:2]", self.value(&element.list(), 1)),
            2 => format!("{list}.sort(reverse={})", self.value(&Type::Bool, 0)),
            3 => {
                let popped = self.declare(element, Access::Assigned);
                self.line(&format!("{popped} = {list}.pop({index})"));
                format!("{list}.append({popped})")
            }
            4 if *element == Type::Int => format!("{list}[{index}] -= {}", self.value(element, 1)),
            _ => format!("{list}[{index}] = {}", self.bounded(element)),
        };
        self.line(&line);
    }

    fn branch(&mut self, depth: usize) {
        for keyword in &["if", "elif"][..=self.below(2)] {
            let head = format!("{keyword} {}:", self.condition(DEPTH));
            self.indented(&head, |this| {
                this.block(depth, 2);
                if this.loops > 0 && this.one_in(2) {
                    let jump = this.pick(&["break", "continue"]);
                    this.line(jump);
                }
            });
        }
        if self.one_in(2) {
            self.indented("else:", |this| this.block(depth, 2));
        }
    }

    fn loop_body(&mut self, depth: usize) {
        self.loops += 1;
        self.block(depth, 3);
        self.loops -= 1;
    }

    fn while_loop(&mut self, depth: usize) {
        let rounds = self.declare(&Type::Int, Access::ReadOnly);
        self.line(&format!("{rounds} = 0"));
        let head = format!("while {rounds} < 3 and ({rounds} == 0 or {}):", self.condition(1));
        self.indented(&head, |this| {
            this.line(&format!("{rounds} += 1"));
            this.loop_body(depth);
        });
    }

    fn for_loop(&mut self, depth: usize) {
        let outer = self.scope.clone();
        let clause = self.for_clause(1);
        // The body must not change what a lazy iterable reads.
        for variable in &mut self.scope {
            if clause.split(|letter: char| !letter.is_alphanumeric()).any(|word| word == variable.name) {
                variable.access = match variable.access {
                    Access::Changed | Access::Copied => Access::Copied,
                    Access::ReadOnly | Access::Assigned => Access::ReadOnly,
                };
            }
        }
        self.indented(&format!("{clause}:"), |this| this.loop_body(depth));
        self.scope = outer;
    }
}
