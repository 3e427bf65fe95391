//! Where answers come from, and what they may cost.

mod budgets;
mod fast_answer;
mod fit;
mod formulas;

use crate::desk::{Desk, GRUNDY, Report};

const TAKE: &str = "def moves(n):\n    for take in (1, 2, 3):\n        if take <= n:\n            yield n - take\n";

struct Task(Desk);

impl Task {
    fn new(rule: &str, options: &str) -> Task {
        let desk = Desk::new();
        desk.file("task/rule.py", rule).file("task/options", options);
        Task(desk)
    }

    fn take_with(formula: &str, options: &str) -> Task {
        Task::new(&format!("{TAKE}\ndef first_wins():\n    return {formula}\n"), options)
    }

    fn run(&self, command: &str, more: &str) -> Report {
        crate::inputs::run(&self.0, &format!("{command} samples/task {more}"))
    }

    fn solve(&self, input: &str, more: &str) -> Report {
        self.0.file("cases.txt", input);
        self.run("", &format!("samples/cases.txt {more}"))
    }

    fn saved(&self) -> String {
        crate::inputs::tokens_in(&self.0, "samples/task/stress-1.in")
    }
}

fn holds_the_formula() -> String {
    format!("--cmd '{GRUNDY} samples/task'")
}

fn plays_take(cases: &str) -> String {
    format!("--cmd '{GRUNDY} --game bash --with max=3 --layout pile --cases {cases}'")
}
